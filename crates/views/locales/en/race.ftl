## Set-up and rules

# Race Against the Shadow. A message KEY-race stands in for KEY in a Race.

game-name-lotr-race = Race Against the Shadow
game-summary-race = The Lord of the Rings LCG: teams race through one scenario, { $minutes } minutes a team
label-minutes-race = Minutes a team
field-minutes-race = Minutes a team
minutes-hint-race = Each round’s minutes can be changed as it is published.
minutes-a-team = { $minutes } minutes a team
label-pool = Scenario pool
pool-hint = One a line. Players see it in advance, so that they can bring the cards.
label-start_numbers = Start numbers
start_numbers-lot = Drawn by lot
start_numbers-seeded = Seeded; round 1 at random
start_numbers-seeded-from-round-one = Seeded; round 1 by number
label-order = Within a score group
order-fold = First against last
order-halves = Top half against bottom half
label-spread_byes = A second bye
spread_byes-false = Possible, as the rulebook has it
spread_byes-true = Only when all have had one
label-start-number = Start number
set-number = Set the number
set-number-hint = Setting a number turns the lot off. A team that has it gets this one in exchange. Numbers are fixed once round 1 is published.
about-race = Team size: { $count }. The first to finish wins, unless the other finishes in the same phase group: then the lower score wins.
about-own-cards = Each team brings its own quest and encounter cards for every scenario, and may check that its opponents’ encounter deck is complete.
about-points-race = Win { $win }, draw { $draw }, modified loss { $modified }, loss { $loss }. A bye counts as a win.
about-numbers-lot = Start numbers are drawn by lot, and round 1 is random.
about-numbers-seeded = The organiser gives the start numbers, and round 1 is random.
about-numbers-from-round-one = The organiser gives the start numbers, and round 1 goes by them.
about-order-fold = Within a score group, the first number meets the last, avoiding rematches.
about-order-halves = Within a score group, the top half meets the bottom half, avoiding rematches.
about-byes-by-number = The bye goes to the lowest points, then the smallest start number.
about-byes-spread = House rule: no team has a second bye while another has had none.
warn-advised-against = The rulebook advises against “{ $scenario }” in a tournament, for its difficulty.
warn-outside-pool = “{ $scenario }” is not in the announced pool, so teams may not have its cards.
warn-second-bye = { $team } has a bye again. The rulebook allows that; Settings can prevent it.
reason-departs = Not the pairing by start number, which would have given a rematch.
reason-bye-lowest-number = The count is odd: the bye goes to the lowest points, then the smallest start number.
reason-bye-again = A further bye: it goes to the lowest points, then the smallest start number.
standings-hint-race = Choose a team to see its matches. Teams on equal points share a place.
record-explained-race = Wins, losses (modified ones too) and draws

## The desk

step-pair-hint-race = Starting pairs the round and publishes it with its scenario. Each table starts its own clock.
publish = Publish
confirm = Confirm
confirm-flag = Confirm the flag
entry-hint-race = What happened? Choose under the team that won. For another table, press Esc first.
entry-finished = Finished first
entry-others-eliminated = Opponents eliminated
entry-others-out-of-time = Opponents out of time
entry-others-absent = Opponents absent
entry-both-eliminated = Both eliminated in one round
entry-stopped = Neither finished
entry-both-absent = Both absent
entry-both-finished = Both finished in one phase group
entry-clock = This table’s clock
stop-race = Stop the match
label-seconds = Seconds to add (minus takes away)
adjust-time = Adjust
link-of = Link of { $name }
link-title = Private link
link-hint = Let them scan it, and nobody else. It opens their own page. The code can also be typed on the public page.
link-hint-race = Let this team scan it, and nobody else. It works the clock of their table in every round. The code can also be typed on the public page.
replace-link = Replace the link
label-code = Your code opens your own page
label-code-race = Your team’s code opens your clock
show-passes = Show every pass

## A race

phases-1 = Resource, Planning
phases-2 = Quest, Travel
phases-3 = Encounter, Combat, Refresh
game-round = Game round { $round }
game-round-heading = Game round
race-starts = Starting team: { $team }
race-paused = Paused
race-has-finished = { $team } finished
race-scoring = Both finished
race-unconfirmed = To be confirmed: { $what }
race-finished = { $team } finished first
race-eliminated = { $team } eliminated
race-out-of-time = { $team } ran out of time
race-absent = { $team } absent
race-both-finished = both finished, scoring { $first } and { $second }
race-score-of = { $score } for { $team }
race-both-eliminated = both eliminated in one game round
race-stopped = neither finished
race-both-absent = both absent

## The clock

clock-needs-scripts = The clock needs JavaScript. Use a chess clock, and report the result at the desk.
clock-offline = No connection. Play on with this page open: every tap is kept.
cue-starts = You start. Tap when both teams are ready.
cue-second = You play second.
cue-pass = Tap to pass the clock
cue-last-turn = Your last turn: finish now, or tap to lose.
cue-survive = Finish, or last this game round, to win. Tap after each phase group.
cue-finished = Finished
cue-eliminated = Eliminated
we-finished = We finished
we-are-eliminated = We are eliminated
pause = Pause
resume = Resume
take-back = Take back
turn-over = Turn the upper half round
flag-explained = Time is up. If the team passed in time on a phone with no connection, wait for it to catch up.
verdict-win = Win for { $team }
confirm-waiting = { $team } must confirm this: on their own link, with their code below, or at the desk.
label-their-code = Their code
sheet-explained = The lower score wins. It is each player’s threat, dead heroes and damage, plus 10 a completed round, less victory points.
sheet-threat = Final threat
sheet-dead-heroes = Dead heroes’ threat cost
sheet-damage = Damage on living heroes
sheet-eliminated = Eliminated (threat counts as 50)
sheet-rounds = Rounds completed
sheet-victory = Victory points
sheet-total = Score
sheet-save = Save the result
sheet-hand-in = Hand in the score of { $team }
sheet-handed-in = Replace the score handed in

## History

actor-link = { $name }, from their own page
did-set-minutes-race = Set each team’s time to { $minutes } minutes.
did-set-pool = Changed the scenario pool.
did-draw-numbers = Drew the start numbers.
did-set-number = Gave { $name } the number { $number }.
did-replace-link = Replaced the link of { $name }. The old one no longer works.
did-announce = Published round { $round }: { $scenario }, { $minutes } minutes a team.
tap-start = clock started
tap-pass = { $team } passed the clock
tap-pause = clock paused
tap-resume = clock resumed
tap-stop = match stopped
tap-take-back = last tap taken back
tap-score = { $team } scored { $score }
tap-adjust = { $time } for { $team } ({ $reason })

## Refusals

field-scenario = Scenario
field-scenarios = Scenarios in the pool
field-seconds = Seconds
problem-not-allowed = Your role in this event does not allow that.
problem-unknown-code = Nobody has this code. It may have been replaced: ask at the desk.
problem-score-missing = A score needs its team, and a total or a sheet.
problem-bad-best-of-race = A race is a single game.
problem-not-a-race = That is only for a race with a clock of its own.
problem-no-round-clock = A Race has no round clock: each table starts its own.
problem-numbers-fixed = Numbers are fixed once round 1 is published.
problem-race-not-started = The race has not started.
problem-race-not-now = That is not possible at this point of the race.
problem-race-out-of-step = This phone was ahead of the table’s clock, so its tap was not used. Check whose turn it is.
problem-race-over = The race already has a result.
problem-time-not-up = That team still has time.
problem-nothing-to-confirm = There is no such result to confirm. The table may have taken it back.
problem-other-team-confirms = The other team or the desk must confirm this.
problem-too-many-taps = A race can have at most { $limit } taps. Enter its result at the desk.
wrong-code = That is not the code of { $team }.
way-type-code = Type a code
race-clash = Round { $round }, table { $table }: taps that came too late to count: { $count }. By that phone: { $what }.
own-clash = The desk has been told. Go there if the result or the clock is wrong.
desk-clash = Ask the table, and correct it if they are right.
hear-clash = It is dealt with
phone-away = The table’s phone is away, and may hold taps that have not arrived. Look at it before you settle this race.
did-set-aside = Round { $round }, table { $table }: a tap came too late to count ({ $what }).
did-hear-clash = Dealt with the late taps of round { $round }, table { $table }.
did-keep-sheet = The score sheet’s figures are kept.
sheet-figures = Threat { $threat }, dead heroes { $dead }, damage { $damage }.
sheet-rest = Rounds { $rounds }, victory points { $victory }.
notice-race-stands = The race’s clock is paused. The teams resume it when they are ready.
problem-sheets-differ = The score sheets do not add up to those scores.
