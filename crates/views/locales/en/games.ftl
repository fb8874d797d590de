## The list of games

games = Games
games-own = Your own games
games-presets = Built in
games-none-yet = None yet. Choose “Adapt” beside the game that is nearest to yours.
games-adapt = Adapt
games-edit = Edit
games-export = Download as TOML
games-import = Import a TOML file
games-file = Ruleset file
games-open-file = Open it in the editor
games-not-imported = The file cannot be used:
games-delete = Delete the game
games-delete-hint = Its events stay, with the rules that they began with.
games-see-all = See each game’s rules, or make your own
games-changed-since = This game has been changed since that event. The copy keeps the rules that the event had.
games-use-current = New event by today’s rules
games-other-ids = More player ids
games-brief = Best of { $best_of }, { $minutes } min
games-brief-pods = Pods of { $seats }, { $minutes } min
games-brief-draft = Booster draft, best of { $best_of }, { $minutes } min
games-brief-racing = The Lord of the Rings LCG, { $minutes } min a team
game-name-magic-draft = Magic booster draft
done-game-saved = Saved. Events that exist already keep their rules.
done-game-deleted = The game was deleted.
problem-unknown-game = There is no such game. It may have been deleted.

## The editor

games-new = A game of your own
games-name = Name of the game
games-name-of-ours = { $name }, our rules
games-name-of-copy = { $name } (copy)
games-win = Win
games-draw = Draw
games-modified-loss = Modified loss
games-loss = Loss
games-tiebreaks = Tiebreaks, in order
games-tiebreak-place = Tiebreak { $place }
games-no-tiebreak = None
games-raise = Move up from place { $place }
games-seats = Players at a table
games-seats-2 = 2
games-seats-3 = 3, in pods
games-seats-4 = 4, in pods
games-seats-5 = 5, in pods
games-best-of = Games in a match
games-turns-in-bracket = Extra turns in a playoff
games-drafting = Minutes to draft
games-building = Minutes to build
games-deck-size = Cards in a deck
games-copies = Most copies of a card
games-or-more = A deck may have more cards
games-deck-hint = With both left empty, lists are handed in and not checked.
games-kept = All other rules stay as in the game that you started from. An event keeps the rules that it began with.
games-sample = Sample table
games-sample-of = An invented event of { $count } entrants and { $rounds } rounds. Points and tiebreaks change the order, never the results.
games-was = was { $rank }
games-no-sample = The table returns when the marked fields are put right.
games-update-sample = Update the table
games-not-saved = Nothing was saved.
games-see-mistakes = Put right the marked fields.
games-changed-meanwhile = Someone has changed this game since you opened it. Open it again, or save yours under another name.
games-deleted-meanwhile = This game has been deleted since you opened it. You can save yours as a new one.
games-open-again = Open it again
games-save-as-new = Save as a new game
games-not-a-number = Type a whole number, 0 or more.

## Mistakes in a ruleset

games-line = Line { $line }
mistake-too-large = A ruleset can have at most { $most } bytes.
mistake-syntax = This cannot be read as TOML. Look for a missing quotation mark, bracket or equals sign, or a key given twice.
mistake-unknown-key = A ruleset has no such key. Check its spelling and its section.
mistake-missing = This key is needed, and is missing.
mistake-wrong-value = The value is of the wrong kind or size.
mistake-choice = Use one of these: { $choices }.
mistake-fraction = Use a value below 1, in quotation marks, like "0.33" or "1/3".
mistake-range = Use a number from { $least } to { $most }.
mistake-format = This version of Roundcall reads formats 1 to { $most }.
mistake-name = Give the game a name of up to { $most } characters.
mistake-name-taken = There is a game called “{ $name }” already. Choose another name.
mistake-win-is-no-more = A win must give more than a loss, which gives { $loss }.
mistake-one-game = In a pod or a race, a match is one game.
mistake-no-pods = A race or a booster draft has two sides at a table.
mistake-advice = The rows must rise by “from”, and each advise 1 to { $most } rounds.
mistake-twice = A tiebreak is listed twice.
mistake-head-to-head-last = Head-to-head must come last.
mistake-below-floor = The ceiling cannot be below the floor.
mistake-divisions = Give 2 to 8 “ages” with different names, rising by “up_to”, which the last leaves out. “season_starts” is a month, from 1 to 12.
mistake-no-divisions = A race or a booster draft cannot have divisions.

## A game's rules

games-two-players = Two sides at a table.
games-pods = Pods of { $seats }, or as near as the numbers allow. Seats are the turn order.
games-length = Best of { $best_of }, in { $minutes } minutes.
games-race-minutes = Each team has { $minutes } minutes. A round may give from { $least } to { $most }.
games-at-time = At time
games-level-draw = A qualifying match that is level is a draw.
games-level-both-lose = A qualifying match that is level is a loss for both.
games-bracket-turns = Extra turns in a playoff: { $count }.
games-bracket-both-lose = In a playoff, a level match is a loss for both.
games-bracket-life-total = In a playoff, a level match goes to the higher life total.
games-bracket-play-on = In a playoff, play goes on until there is a winner.
games-bracket-best-seed = In a playoff, the best seed who is still in goes on.
games-untimed-final = The final has no time limit.
games-divisions = Divisions
games-division-up-to = { $name }: aged up to { $age }.
games-division-rest = { $name }: everyone else.
games-division-season = An age is the year in which the season ends, less the year of birth. A season starts in { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }.
games-division-pools = Divisions rank and cut apart. One of fewer than { $count } is paired together with its neighbour.
games-draft = Booster draft
games-draft-pods = Draft pods are as near to { $count } players as can be.
games-draft-minutes = { $drafting } minutes to draft, and { $building } to build.
games-draft-inside = Everyone plays only those whom they drafted with.
games-deck-unchecked = Lists can be handed in, and are not checked.
games-deck-exactly = Exactly { $count } cards.
games-deck-at-least = At least { $count } cards.
games-deck-copies = Copies of one card: at most { $count }.
games-deck-copies-by-number = Copies of one card number: at most { $count }.
games-deck-exceptions = Some cards have a limit of their own, or none. The exported ruleset lists them.
games-deck-zone-any = { $zone }: any number of cards.
games-deck-zone-exactly = { $zone }: exactly { $count }.
games-deck-zone = { $zone }: { $least } to { $most } cards.
games-deck-heroes = Besides them, { $least } to { $most } heroes.
games-deck-ride = Units in the ride deck: { $count }.
games-deck-triggers = Triggers: exactly { $count }.
games-deck-sentinels = Sentinels: at most { $count }.
games-deck-one-nation = One nation.
games-attendance = Advised rounds
games-league = Round robin
games-before-playoff = Before a playoff
games-top = Top cut

## Where a preset comes from. Each line of a message is one statement.

games-origins = Where these rules come from
games-primary = From the rules’ makers
games-secondary = From secondary sources
games-ours = Our reading
games-tried = Held against real events

games-primary-vanguard =
    The floor rules, version 1.2: points, times, rounds and tiebreaks.
    The English Comprehensive Rules of that time: how a deck is built.
games-ours-vanguard =
    A win rate is rounded half up, and its floor is 0.33, not 1/3.
    A bye adds no opponent, but is a win in one’s own rate.
    Someone met twice counts twice, and equals share a place.
    The floor rules give a range of rounds before a playoff, and stop at 1,024 players. We go on by doubling.

games-primary-vanguard-standard = The floor rules, version 1.2: points, rounds and tiebreaks.
games-secondary-vanguard-standard = The deck form, the times and what happens at time are those reported for Bushiroad’s 2025/26 championships. We cite no document for them.
games-ours-vanguard-standard = { games-ours-vanguard }

games-primary-lotr-race =
    The Race Against the Shadow rules for The Lord of the Rings: The Card Game: points, times, pairing and the bye.
    The game’s core rules: how a deck is built.
games-ours-lotr-race =
    A team is two players, unless the event says otherwise.
    Within a score group, the first number meets the last.
    The rules name no tiebreak, so equals share a place.
    They do not bar a second bye, so Roundcall only warns of one.
    One more round is advised each time that the field doubles.

games-primary-magic = The Magic Tournament Rules, section 2.4: what happens at time.
games-secondary-magic = The rounds and the cut are Appendix E of the Tournament Rules, as developers’ summaries give it.
games-ours-magic =
    Without a playoff, one more round is advised each time that the field doubles, and four or fewer play a round robin.
    A round lost without an opponent counts as 0–2, and a result given without a score adds no games.
games-tried-magic = The tiebreaks reproduce every row of the published standings that we tried.

games-primary-magic-draft = The Magic Tournament Rules, sections 2.4 and 7.6 and Appendix B, of which we read parts on the judges’ site: what happens at time, random pods, play inside the pod, and the time to build.
games-secondary-magic-draft =
    The sizes of pods are from a judges’ forum and a shop’s guide.
    { games-secondary-magic }
games-ours-magic-draft =
    The rules time each pick and not the whole draft, so the 40 minutes are ours.
    That round 1 faces the opposite seat is from memory, and was not checked.
    The advised rounds are those of constructed play, also where the playoff is drafted.
    { games-ours-magic }

games-primary-commander = TopDeck.gg’s rules and guide, of which we read the opening parts: the points, one game a round, and the three opponents that a bye adds.
games-secondary-commander =
    The win rate, its floor and the advised rounds are TopDeck.gg’s, as developers’ summaries give them.
    The 75 minutes and the playoffs are from such summaries of the judges’ Multiplayer Addendum and of TopDeck.gg.
games-ours-commander =
    Someone met twice counts once. We worked that out from published standings.
    TopDeck.gg breaks further ties by one’s own rate, the opponents’ game wins and lot. Here equals share a place.
    Nobody gets a bye: pods are made smaller instead.
games-tried-commander = No place was wrong in two events of 269 places in all, but the formula was fitted to those. A third, of 16 players, fits only with another setting.

games-caution-pokemon = Sanctioned League Challenges and League Cups must be run in TOM, the publisher’s own program.
games-primary-pokemon = A copy of the TCG Tournament Handbook of January 2026: the extra turns, and that a level match is a tie.
games-secondary-pokemon = The points, times, tiebreaks, advised rounds and age divisions are from two fan-made programs, OpenTourney and Ciphermaniac.
games-ours-pokemon =
    Someone has left if they have no result in the last round.
    Those programs rank latecomers last, and settle the last ties by lot. Here neither is done, and equals share a place.
    Three or fewer play a round robin.
games-tried-pokemon = No place was wrong in six real pools of 103 places in all, and the seeds were right in 120 of 122 official top-8 brackets. None of those tested the ceiling, the rounding or head-to-head.

games-primary-lorcana = A copy of the Tournament Rules of June 2026: the points, times, extra turns, rounds and cut.
games-secondary-lorcana = The Tournament Rules name no tiebreaks. These, their floor and the bye are from the notes of a fan-made program, OpenTourney.
games-ours-lorcana =
    The rules allow 50 to 60 minutes, and we take 50.
    Without a playoff, one more round is advised each time that the field doubles, and four or fewer play a round robin.
games-tried-lorcana = We found no published event to try these rules on.

games-primary-one-piece = The opening part of the page of one official team championship, in 2023: one game, 30 minutes, and a loss for both at time.
games-secondary-one-piece = The tiebreaks and their floor are from one fan-made program.
games-ours-one-piece =
    We found no official points. Three for a win, none for a draw, and a bye as a win are ours.
    So is playing on in a playoff until there is a winner.
    One more round is advised each time that the field doubles, and four or fewer play a round robin.
games-tried-one-piece = { games-tried-lorcana }
