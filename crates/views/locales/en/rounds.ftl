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

## The clock

clock-preparing = Preparation
clock-untimed = No time limit
start-preparation = Start the preparation
begin-untimed = Start the final untimed
time-limit = Time limit
label-limit = Minutes for this round
limit-hint = Empty lifts the limit. Announce any change.
extra-turns = { $count ->
        [one] one extra turn
       *[other] { $count } extra turns
    }
did-skip-preparation = Ended the preparation and started play in round { $round }.
did-pause-clock = Paused the clock of round { $round }.
did-resume-clock = Resumed the clock of round { $round }.
did-set-limit = Set round { $round } to { $minutes } minutes.
did-lift-limit = Lifted the time limit of round { $round }.
did-extend = Gave table { $table } in round { $round }: { $given }. Reason: “{ $reason }”.
problem-clock-not-started = The clock of round { $round } has not been started.
problem-match-over = Table { $table } already has a result.
end-of-time = End of time
time-by-seat = Go through this for each seat that is still playing, then enter the seats at the desk.
time-turn = Play turn { $turn }. The last is turn { $last }.
time-turn-hint = The turn in progress at time is turn 0.
time-turn-ended = That turn has ended
time-games = How many games has each won?
time-damage = Stop play. How many cards are in each damage zone?
time-play-on = Damage is level. Play to the end of the turn, then count again.
time-record = Record this result
time-game-ended = The match ended in play
time-again = Start again
time-not-up = This table’s time is not up yet.
time-damage-was = Damage:
time-card-turns-free = A turn granted by a card does not count.
time-card-turns-count = A turn granted by a card counts too.
time-life = Stop play. What is each player’s life total?
time-life-level = Life is level. Play on until it changes, then count again.
time-until-decided = Play on until the match has a winner.
about-life-total = In a playoff, a match that is level then goes to the higher life total.
about-untimed-final = The final has no time limit.
about-play-on = In the playoff, a level match is played on until it has a winner.

## Mending

mend = Fix pairings
mend-draft = Fix the preview
mend-hint = You see each change before it is made, and can undo it afterwards. Players see which tables were changed.
preview = See the change
mend-affected = Fix the tables affected
mend-affected-hint = After a corrected result, a drop or an entry: the best pairing as things now stand, with the fewest tables changed. Finished matches stay.
mend-enter = Late entry
mend-enter-hint = Registers someone into this round. Rounds that they missed earn nothing.
mend-seat = Seat someone without a table
mend-seat-hint = For someone who is registered, and came too late to be paired.
mend-reinstate = Reinstate
mend-reinstate-hint = Brings someone who was dropped back into this round, by the shortest chain of table changes.
mend-swap = Swap two players
mend-swap-hint = Each takes the other’s seat, or the bye.
mend-make = Make a table
mend-make-hint = Seats two together. The opponents whom they leave meet each other.
mend-break = Break a table
mend-break-hint = Both have an unpaired loss until you seat them again.
mend-redo = Re-pair the round
mend-redo-hint = Draws every table again. The round’s results are lost, and you start its clock again.
label-and = And
label-late-seat = In this round
late-loss = A loss
late-bye = A bye
late-against-bye = Plays whoever has the bye
mend-before = Now
mend-after = Afterwards
mend-no-table = No table.
mend-drawn-anew = A new draw, which cannot be seen in advance.
mend-nothing = No table needs to change.
mend-results-lost = Results that would be taken away: { $count }.
mend-rematches = Rematches, which depart from the rulebook: { $count }.
mend-reason-hint = It goes into the history and the public record.
mend-apply = Make this change
mend-keep = Keep the pairings
offer-mend = Fix round { $number }
offer-redo = Re-pair round { $number }
offer-seat = Seat in round { $number }
seating-table = Table { $table }: { $first } and { $second }.
seating-bye = { $name } has a bye.
seating-loss = { $name } has an unpaired loss.
reason-by-hand = Paired by hand.
reason-mended = Changed after the round was drawn.
reason-redone = The round was re-paired.
did-mend-affected = Fixed the affected tables of round { $round }. Reason: “{ $reason }”.
did-redo = Drew round { $round } again. Reason: “{ $reason }”.
did-mend-by-hand = Changed round { $round } by hand. Reason: “{ $reason }”.
problem-fixed-schedule = A round robin’s and a bracket’s tables follow from their schedule, so this cannot be changed there.
problem-preview-outdated = The round has changed since you looked. Look at the change again.
problem-not-in-round = { $name } cannot play in this round: they have left, are out, or have no place yet.
problem-cannot-meet = Choose two different players of one block.
problem-already-seated = { $name } is already at table { $table }.
problem-no-bye = Nobody has a bye to give up in this round.
problem-which-entrant = “{ $value }” is not exactly one player. Choose from the list, or type their number.
mend-penalties = Penalties at those tables, which will count against the next match instead: { $count }.
mend-namesake = Someone of that name is already registered. If it is the same person, use “Seat someone without a table”.
reason-kept = Points differ: this table was kept when the pairings were fixed.
notice-reprint = Tell the players, and print those tables again if you use paper.
mend-other-ways = Other ways to fix pairings
play-now = Start play now
begin-timed = Start it with the clock
time-left = Time left
set-time-left = Set the time left
label-minutes-left = Minutes left
label-and-seconds = And seconds
whose-time = Whose clock
why-set = Why it is set
did-set-time-left = Set the time left in round { $round }.
new-table = Round { $round }, table { $table }: { $name } against { $opponent }.
mend-reason-no-table = A latecomer needed a table
