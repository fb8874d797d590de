## Everywhere

language = Language
messages = Messages
sections = Sections
dismiss = Dismiss
offline = No connection to the event. This page may be out of date; trying again…
unsent = The server did not answer. Check the connection and try again: sending twice counts once.
save = Save
cancel = Cancel
print = Print
undo = Undo
pages = Pages
previous = Previous
next = Next
show-all = Show all
showing = { $first }–{ $last } of { $total }
find-your-name = Find your name
find-a-name = Find a name
nobody-found = Nobody here matches “{ $query }”. Try part of the name.
date = { $day } { $month ->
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
    } { $year }

## Signing in

sign-in = Sign in
sign-out = Sign out
sign-in-hint = For the organiser. Players need no account.
label-password = Password
label-your-name = Your name
your-name-hint = The history shows it beside everything that you do.
password-title = Set your password
password-explained = It lets you run events on this server. Players need no account.
password-hint = At least { $least } characters.
password-save = Save and continue
password-lost = Lost it? On the computer that runs Roundcall, type
password-not-set = No password is set yet. Open the link that Roundcall printed in its window when it started.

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
sheet-hint = CSV, XLSX or ODS, with the columns round, table, player1, player2 and result. Play can go on from its last round.
roster-hint = CSV, XLSX or ODS: a list of names, or what Google Forms or a ticket shop exports. You check it before anyone is registered.
ruleset-hint = A TOML file that replaces the game’s rules. Start from the output of
minutes-hint = A new time limit applies from the next time that the clock is started.
more-settings = More settings
as-the-rules-say = As the rules say
best-of-1 = Best of 1
best-of-3 = Best of 3
game-summary = Best of { $best_of }, { $minutes } minutes a round
ending-advised = As the rulebook advises
ending-one-more = After one round more than advised
ending-rounds = After a set number of rounds
ending-one-undefeated = When one player is undefeated
ending-fewer-active = When fewer than a set number remain
ending-fewer-undefeated = When fewer than a set number are undefeated
ends-advised = After the advised number of rounds.
ends-one-more = After one round more than advised.
ends-rounds = After round { $count }.
ends-one-undefeated = When at most one player is undefeated.
ends-fewer-active = When fewer than { $count } players remain.
ends-fewer-undefeated = When fewer than { $count } players are undefeated.
advice-rounds = For { $count } players, { $rounds ->
        [one] one round is
       *[other] { $rounds } rounds are
    } advised.
advice-league = For { $count } players a league is advised, in which everyone meets once: { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }.
advice-playoff = Before a playoff, { $least } to { $most }.

## An event's frame

public-page = Public page
tab-pairings = Pairings
tab-standings = Standings
tab-about = Rules
tab-desk = Desk
tab-players = Players
tab-history = History
tab-settings = Settings
state-registration = Registration
state-closed = Finished
round = Round { $round }
round-of = Round { $round } of { $rounds }
round-heading = Round
rounds = Rounds
playoff = Playoff
clock-until = Until { $time }
clock-over = Time is up
notice-unchanged = That was already so. Nothing changed.
notice-namesake = More than one player is called { $name }, so their numbers are shown.
notice-late-joiners = First seen after round 1: { $names }. If that is a surprise, the sheet may spell someone two ways.
share-title = Follow on a phone
share-qr = QR code of the public page’s address
share-hint = Phones must be on the same network as this event.
share-unreachable = Phones cannot reach this address. Connect this computer to a network, and start Roundcall without --host.

## Pairings

table = Table
order = Order
by-table = By table
by-name = By name
no-pairings = The pairings will appear here by themselves as soon as round 1 is published.
not-proven-best = This field was too tangled to prove that no better pairing exists.
points-short = { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
outcome-win = Win
outcome-loss = Loss
outcome-draw = Draw
outcome-bye = Bye
outcome-forfeit = Forfeit
outcome-modified-loss = Modified loss
reason-odd-group = Unequal points: an odd number stood higher, so one was paired down.
reason-avoids-rematch = Unequal points, to avoid a rematch.
reason-corrected-since = Points as they were when paired: an earlier result was corrected afterwards.
reason-rematch = A rematch allowed by the organiser, departing from the rulebook.
reason-bye-lowest-points = The count is odd: the bye is drawn among those with the lowest points.
reason-bye-fewest-byes = The count is odd: the bye goes to the lowest points among those with the fewest byes.
reason-bye-avoids-rematch = The count is odd: the bye goes here to avoid a rematch.

## Standings

no-standings = The standings appear when round 1 is complete.
standings-after = Standings after round { $round }
final-standings = Final standings
standings-hint = Choose a name to see the arithmetic behind its place.
standings-stages = Those who reached a later stage rank higher. A playoff changes the order, never the figures.
rank = Place
player = Player
points = Points
points-heading = Pts
record = W–L–D
record-explained = Wins, losses and draws
workings = Tiebreaks, step by step
floored = floor
mean = Mean
outcome = Result
no-opponents = No opponents, so the floor
exactly = Exactly { $fraction }. The ranking uses this unrounded value.
tiebreak-owp = Opponents’ win percentage
tiebreak-owp-short = OWP %
tiebreak-owp-method = The mean of the opponents’ win rates: points earned ÷ points possible. A bye adds no opponent.
tiebreak-oowp = Opponents’ opponents’ win percentage
tiebreak-oowp-short = OOWP %
tiebreak-oowp-method = The mean of each opponent’s own opponents’ win percentage. Choose a name to see theirs.
tiebreak-omwp = Opponents’ match-win percentage
tiebreak-omwp-short = OMW %
tiebreak-omwp-method = { tiebreak-owp-method }
tiebreak-gwp = Game-win percentage
tiebreak-gwp-short = GW %
tiebreak-gwp-method = 3 points a game won and 1 a game drawn, out of 3 for each game played. A bye counts as 2–0.
tiebreak-ogwp = Opponents’ game-win percentage
tiebreak-ogwp-short = OGW %
tiebreak-ogwp-method = The mean of the opponents’ game-win percentages. A bye adds no opponent.
rate-completed = A win rate counts every completed round, also for someone who left.
rate-played = A win rate counts the rounds in which the player has a result.
rate-rounded = It is rounded half up to { $places } decimal places.
rate-floor = No rate counts as less than the floor of { $floor }.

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

## Players

players-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
dropped-count = and { $count } dropped
label-add-player = Add a player
add-player-hint = A name, then Enter
late-entry-hint = A late arrival joins the next round with no points, unless you seat them in this one.
add = Add
add-many = Paste a list or upload a roster
label-paste = One name a line
add-list = Add these players
upload = Upload
rename = Rename
remove = Remove
drop = Drop
drop-hint = Dropping someone who is still at a table loses them that match. If it was played, enter its result first.
edit = QR and details
reinstate = Reinstate
status-champion = Champion
status-dropped = Dropped
status-namesake = Same name

## The desk

step-register = Enter the players
step-register-hint = Round 1 can start once there are two.
step-pair-hint = Starting pairs the round, publishes it and starts the clock.
step-round-complete = Round { $round } is complete
step-still-in = { $count } players are still in.
step-redraw = The draft is out of date
step-publish = Round { $round } is a draft
step-publish-hint = Players cannot see it yet. Every draw is counted in public, discarded ones too.
step-start-clock = Round { $round } is published
step-start-clock-hint = Start the clock when the players are seated.
step-results = { $open } of { $tables } { $tables ->
        [one] table
       *[other] tables
    } still playing
step-close = All rounds are played
step-closed = The event is finished
leaders = First place: { $names }
results-in = Results entered
begin-round = Start round { $round }
pair-draft = Pair as a draft
publish-and-start = Publish and start the clock
publish-only = Publish only
draw-again = Draw again
discard-draft = Discard the draft
start-clock = Start the clock
play-on = Play one more round
close = Close the event
close-early = Finish now
close-hint = Closing makes the standings final and reveals the seed. You can reopen the event.
reopen = Reopen the event
reopen-hint = Results can be changed and rounds played again. Further draws use a new seed.
draft = Draft
label-table = Result in round { $round }
table-hint = Table number, Enter
open-table = Open
no-such-table = Round { $round } has no table “{ $table }”.
enter-result = Result
correct = Correct
entry-double-loss = Both lose
entry-recorded = Table { $table } already has a result: { $result }. To correct it, give a reason and choose the right one.
entry-drop = Drop { $name }
entry-drop-with-loss = Drop { $name } (loses)
entry-hint = Press a result’s key. For another table, press Esc first.
entry-held = Typing is on hold, and keys typed since the problem were not used. Press Esc to go on.
entry-earlier-round = You are looking at round { $round }, not the one being played.
entry-back = Back to the current round
label-reason = Reason
reason-hint = For example: the slip was misread
other-score = Another score
label-games = Games that { $name } won, lost and drew
undone = Undone
other-rounds = Show:
points-before-round = Points are those before this round.
reinstate-at-table = Reinstate at table { $number }
reinstate-with-loss = Reinstate with the loss
notice-forfeit-stands = Their unplayed loss in round { $round } stands.
notice-known-as = { $other } has the name { $name } too. If that is the same person, undo this.
notice-list-set-aside = The deck list of { $name } has left the team with them. If only the spelling was meant, undo this and keep part of the name.
desk-in-doubt = Sign-ups that may be someone who has already entered: { $count }
desk-no-table = { $name } has no table in round { $round }.
desk-forfeit-stands = { $name } is back, and still has the unplayed loss at table { $table }.
desk-cut-outdated = The list stands, unless you withdraw the cut and fix it again before the next round is published.
desk-may-run-out = With { $count } entered, { $rounds } Swiss rounds can run out of new opponents. Rounds that are sure to find them: { $sure }.
desk-other-cut-advised = For { $count } players, the rules advise a top { $places }.
advice-playoff-rounds = Before a playoff, { $rounds }.
advice-places = The advised cut is a top { $places }.
missed-round = Round { $round } was missed, and counts as a loss.
did-miss = { $name } missed round { $round }, which counts as a loss.
about-last-left = The last one left is first. The rest rank by:
change-password = Change the password
label-current-password = Current password
label-new-password = New password
password-changed = The password is changed, and every other browser is signed out.
problem-wrong-current-password = That is not your current password.
