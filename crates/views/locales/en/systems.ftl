## The plan, as players read it

plan-swiss = Swiss.
plan-further = Further Swiss rounds, with results carried over.
plan-double-loss = Double-loss: a second loss eliminates, and a draw is a loss for both.
plan-league = A round robin: everyone meets once.
plan-single-elimination = Single elimination: a match without a winner is lost by both.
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
reason-bye-in-league = The round robin has no opponent for them this round.
reason-bye-empty-seat = The seat opposite in the bracket is empty.
plan-played = Rounds played: { $count }.
plan-needs-winner = Single elimination: every match needs a winner.

## The cut

step-cut = This stage is over
step-cut-hint = See who goes on and why, leave out anyone who declines, and fix the list.
step-cut-fixed = The cut is fixed
step-final-untimed = If a final runs out of time, both lose and there is no champion, so we advise playing it untimed.
see-cut = See the top cut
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
