## Set-up

label-system = System
system-swiss = Swiss
system-double-loss = Double-loss
system-league = Round robin: everyone meets once
system-single-elimination = Single elimination
label-seats = Entrants
seats-1 = Single players
seats-2 = Teams of two
seats-3 = Teams of three
label-level-match = A team match that is level
level-match-draw = Is a draw
level-match-representatives = Goes by the representatives’ game
level-match-deciding-game = Gets a deciding game
label-next = Afterwards
next-none = Nothing more
next-playoff = A playoff
next-further = A further Swiss stage
next-further-playoff = A further Swiss stage, then a playoff
further-stage = Further stage
label-cut-by = Chosen
cut-by-rank = By rank
cut-by-nation = By nation, then rank
cut-by-nation-then-lot = By nation, then lot
placement-seeded = Seeded
placement-reseeded = Reseeded every round
placement-random = Random
third-place = Match for third place
third-place-false = No
third-place-true = Yes
block = Block { $number }
block-by-lot = By lot
stage-number = Stage { $number }
as-representative = { $name } (representative)
status-eliminated = Out

## Events and set-up

events = Events
to-events = All events
no-events = There are no events here yet. Ask the organiser, or come back shortly.
no-events-staff = No events yet. Start with “New event”: a name and a game are enough.
new-event = New event
create-event = Create event
copy-event = Copy
copy-title = Run it again
copy-hint = Starts a new event with these settings and no players.
import-sheet = Import a results sheet
import = Import
label-event-name = Event name
label-game = Game
label-place = Place
label-date = Date
label-minutes = Minutes a round
label-ending = The rounds end
label-count = How many
label-sheet = Results sheet
label-roster = Roster file
label-ruleset = House rules
sheet-hint = CSV, XLSX or ODS, with the columns round, table, player1, player2 and result, and more players for pods. Play can go on from its last round. A TOM file (.tdf) gives an event that mirrors it.
roster-hint = CSV, XLSX or ODS: a list of names, or what Google Forms or a ticket shop exports. You check it before anyone is registered.
ruleset-hint = A TOML file that replaces the game’s rules. Start from the output of
minutes-hint = A new time limit applies from the next time that the clock is started.
more-settings = More settings
as-the-rules-say = As the rules say
best-of-1 = Best of 1
best-of-3 = Best of 3
game-summary = Best of { $best_of }, { $minutes } minutes a round
game-summary-pods = One game, { $minutes } minutes a round
ending-advised = As the rulebook advises
ending-one-more = After one round more than advised
ending-rounds = After a set number of rounds
ending-one-undefeated = When one player is undefeated
ending-fewer-active = When fewer than a set number remain
ending-fewer-undefeated = When fewer than a set number are undefeated
ends-advised = The rounds end after the advised number of rounds.
ends-one-more = The rounds end after one round more than advised.
ends-rounds = The rounds end after round { $count }.
ends-one-undefeated = The rounds end when at most one player is undefeated.
ends-fewer-active = The rounds end when fewer than { $count } players remain.
ends-fewer-undefeated = The rounds end when fewer than { $count } players are undefeated.
advice-rounds = For { $count } players, { $rounds ->
        [one] one round is
       *[other] { $rounds } rounds are
    } advised.
advice-league = For { $count } players a round robin is advised, in which everyone meets once: { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }.
advice-playoff = Before a playoff, { $least } to { $most }.

## Rules in force

about-title = Rules in force
house-rules = This event uses house rules, which differ from the game’s rulebook.
about-matches = Matches
about-draws-allowed = Players may agree to a draw.
about-draws-barred = Players may not agree to a draw.
about-points = Win { $win }, draw { $draw }, loss { $loss }. A bye counts as a win.
about-swiss = Swiss: no rematches, points as equal as possible, otherwise at random. Tiebreaks never steer a pairing.
about-ranking = Ranking
about-equals = Equals share a place.
about-rate = Win rates
seed-title = Fair draws
seed-explained = Every draw comes from a secret seed. Its fingerprint is public from the start and the seed itself at the end, so anyone can check that it was not swapped.
seed = Seed
seed-reopened = After reopening, a new seed
seed-hash = Fingerprint (SHA-256)
seed-mixed = Number mixed in
seed-draws = Draws made
seed-secret = Revealed when the event closes
label-mix = A number rolled in public
mix = Mix it in
mix-hint = Optional, once, after entry closes and before the first draw. Then not even you could have known the pairings beforehand.

## Settings and rules in force

settings-floor = Floor and time
field-level = Level
level-hint = How strictly penalties are given: 1 is a shop event, 3 a championship.
label-tables-out = Tables out of use
field-preparation = Minutes to prepare
field-turns = Extra turns
label-appendix-a = Appendix A: at time, more damage loses the game
label-official = An official event: players’ own pages show no clock
label-clock-on-phones = Show players their clock even in an official event
label-self-reporting = Players may report results from their own page
label-concessions = Players may concede
label-conferring = Team-mates may confer
did-set-floor = Changed the floor and time settings.
about-preparation = Minutes to prepare before each round: { $minutes }.
about-extra-turns = Extra turns after the one in progress at time: { $count }.
about-extra-turns-in-bracket = Extra turns in the playoff: { $count }.
about-appendix-a = A game unfinished at time is lost by the player with more damage (Appendix A).
about-unfinished = A game unfinished at time is a draw.
about-both-lose = A Swiss match unfinished at time is lost by both.
about-level = Penalties are given at level { $level }.
about-official = This is an official event, at level { $level }. Phones may not be used as timers.
about-no-concessions = Conceding is not allowed.
about-self-reporting = Players may report results from their own page.
about-slips = Results go to the desk.
about-conferring = Team-mates may confer.
about-no-conferring = Team-mates may not confer.
seats-hint = Two play a Tag Fight, and three a Trio Fight.
label-time-zone = Time zone
the-servers-zone = The server’s
