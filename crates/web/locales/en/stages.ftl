## Set-up

label-system = System
system-swiss = Swiss
system-double-loss = Double-loss
system-league = League: everyone meets once
system-single-elimination = Single elimination
label-seats = Entrants
seats-1 = Single players
seats-2 = Tag Fight: teams of two
seats-3 = Trio Fight: teams of three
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

## The plan, as players read it

plan-swiss = Swiss.
plan-further = Further Swiss rounds, with results carried over.
plan-double-loss = Double-loss: a second loss eliminates, and a draw is a loss for both.
plan-league = A league: everyone meets once.
plan-single-elimination = Single elimination: a match without a winner is lost by both.
plan-ends = The rounds end: { $ending }
plan-until-one = Play goes on until one is left.
plan-until-places = Play goes on until the undefeated are no more than the places.
plan-by-number = A seeded bracket goes by entrants’ numbers.
plan-seeded = The bracket is seeded by rank.
plan-reseeded = The best seed left meets the worst, in every round.
plan-random = The bracket is drawn at random.
plan-third-place = A match decides third place.
plan-blocks = { $count } blocks pair, rank and qualify apart, and share the places equally.
plan-seats = Teams of { $count }: each seat plays the same seat opposite, and more seats won takes the match.
plan-level-draw = A level match is a draw, or in a bracket gets a deciding game.
plan-level-representatives = A level match goes by the game between the representatives.
plan-level-deciding-game = A level match gets a deciding game.
cut-rank = The best { $count } by rank go on.
cut-nation = Up to { $count } go on: those who won every round, then those with one loss whose nation the fewest of the undefeated play, then by rank.
cut-nation-then-lot = Up to { $count } go on: those who won every round, then those with one loss whose nation the fewest of the undefeated play, then by lot.
rate-effective = A win rate counts the rounds up to a second loss. For someone who left before that, it adds one round for each loss still missing, up to the rounds played.
reason-bye-in-league = The league has no opponent for them this round.
reason-bye-empty-seat = The seat opposite in the bracket is empty.

## The cut

step-cut = This stage is over
step-cut-hint = See who goes on and why, leave out anyone who declines, and fix the list.
step-cut-fixed = The cut is fixed
step-final-untimed = If a final runs out of time, both lose and there is no champion, so we advise playing it untimed.
see-cut = See the cut
cut-title = Who goes on
cut-count = Certain now: { $count }.
cut-tie = Level on the line: { $count }. Places left for them: { $places }, to be filled by a recorded lot.
cut-provisional = The stage is not over, so this can still change; fixing the list ends the stage now.
cut-hint = Once the list is fixed, no correction or drop changes it or the seeds.
cut-nations-missing = Nations still missing: { $count }. The list cannot be fixed without them.
fix-cut = Fix the list
fix-cut-by-lot = Draw the lot and fix the list
chance-in = In
chance-tied = On the line
chance-out = Not in
chance-left-out = Left out
tier-won-every-round = won every round
tier-one-loss = one loss; undefeated with this nation: { $count }
tier-more-losses = more than one round not won
give-nation = Give the nation
leave-out = Leave out
put-back = Put back

## The bracket

tab-bracket = Bracket
finalists = Finalists
finalist-seed = Seed
by-lot = By lot
lost-the-lot = Level on the line, and not drawn: { $names }.
no-bracket = This page fills in by itself once it is known who plays.
level-final = Final
level-semifinals = Semifinals
level-quarterfinals = Quarterfinals
level-last = Last { $count }
seat-empty = Empty seat
seat-undecided = To be decided
champion = Champion: { $name }
no-champion = Nobody won the bracket, so there is no champion.

## Team matches

versus = { $first } against { $second }
by-deciding-game = settled by a deciding game
entry-seats-won = Won { $count ->
        [one] seat
       *[other] seats
    } { $seats }
entry-seats-and-decider = Won seat { $seats } and the deciding game
entry-seats-drawn = Draw: { $name } won seat { $seats }
entry-seat-by-seat = Seat by seat, with draws and games
entry-seats-side = Each result is from the side of { $name }.
label-decider = Deciding game, if one was played
notice-two-teams = { $name } is in more than one team, unless that is two people.

## The forecast

forecast = Forecast
see-forecast = See the forecast
forecast-hint = How long these settings are likely to run, and what it takes to reach the cut.
forecast-again = Update
label-expected = Entrants expected
forecast-length = Length
forecast-finish = Finish
forecast-chart = Which records reach the cut
forecast-record = Won–lost
forecast-through = How often they went on
forecast-assumes = What it assumes
forecast-method = It plays the event { $runs } times with the real pairing. Entrants are evenly matched and never drop, six nations are equally common, and one qualifying match in twenty is drawn. Every round takes its full time, with { $minutes } minutes between rounds, counted from now or from round 1’s clock. Figures are medians.
duration = { $hours } h { $minutes } min
between = { $least } to { $most }

## History

did-set-structure = Changed the system, stages or team rules.
did-set-nation = Set the nation of { $name }: { $nation }.
did-set-representative = Changed the representative of { $name }.
did-set-block = Set the block of { $name }: { $block }.
did-leave-out = Left { $name } out of the cut.
did-put-back = Put { $name } back among those who can go on.
did-fix-cut = Fixed the list of { $count } who go on, and their seeds.
did-draw-lot = A lot among { $count } on the line chose: { $names }.
did-mend = Seated the affected tables of round { $round } anew.

## Refusals

field-block = Block
field-blocks = Blocks
field-places = How many go on
field-representative = Representative
way-correct-anyway = Correct it and undo those
problem-bad-stages = Single elimination has no blocks and is the last stage. Any other later stage is Swiss.
problem-race-is-swiss = A Race is one Swiss stage, without blocks.
problem-places-uneven = The number who go on must divide equally among the { $blocks } blocks.
problem-wrong-seats = A match here takes { $count } seat results.
problem-wrong-team-size = The team size here is { $count }, and this team lists { $given }. The size is under Settings.
problem-structure-fixed = Rounds have been paired on that setting, so it can no longer change.
problem-entry-closed = This stage’s field is fixed. Nobody can join a league, a bracket, or a stage after a cut, once it is set.
problem-block-fixed = { $name } has already been paired in a block.
problem-no-next-stage = No stage follows this one. Settings can add a playoff.
problem-nothing-played = No round of this stage has been played yet.
problem-nation-missing = A cut by nation needs the nation of { $name }. Missing in all: { $count }.
problem-tie-on-the-line = { $count } are level on the line. Settle it by lot.
problem-would-undo = This changes who plays in round { $round }. Nothing has been changed yet. { $count ->
        [0] That round would be seated anew.
       *[other] Tables seated anew: { $tables }.
    }{ $later ->
        [0] {""}
       *[other] {" "}The rounds after it would be withdrawn.
    } { $results ->
        [0] No other result would be lost.
       *[other] Results that would be lost: { $results }.
    }
problem-cut-rests-on-it = The cut was fixed on that. Undo the cut first, or correct the result.
problem-decider-needed = The seats leave this match level, so it needs the result of a deciding game.
problem-decider-not-needed = The seats settle this match, so it has no deciding game.
problem-sheet-has-no-blocks = A results sheet has no blocks, so it cannot be imported into an event that has.
status-third = Third place
plan-played = Rounds played: { $count }.
forecast-records-hint = Records differ in length where entrants are eliminated, or the stage ends sooner in some runs.
cut-follows = The list of those who went on still follows from the results.
cut-differs = The list of those who went on no longer follows from the results.
cut-would-enter = Now in, or level on the line: { $names }.
cut-would-leave = Now out, or level on the line: { $names }.
cut-seeds-differ = The same would go on, with other seeds.
cut-stands = Play has gone on, so it stands. To change it, undo the later rounds and then the cut in the History.
standings-overall = Whole event
standings-of-stage = { $stage }: standings after round { $round }
standings-at-cut = As they were when this stage ended.
plan-needs-winner = Single elimination: every match needs a winner.
