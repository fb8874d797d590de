## The desk

step-register = Enter the players
step-register-hint = Round 1 can start once there are two.
step-pair-hint = Starting pairs the round, publishes it and starts the clock.
step-round-complete = Round { $round } is complete
step-still-in = { $count } players are still in.
step-redraw = The preview is out of date
step-publish = Round { $round } is a preview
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
pair-draft = Preview pairings
publish-and-start = Publish and start the clock
publish-only = Publish only
draw-again = Re-pair
discard-draft = Discard the preview
start-clock = Start the clock
play-on = Play one more round
close = Close the event
close-early = Finish now
close-hint = Closing makes the standings final. You can reopen the event.
reopen = Reopen the event
reopen-hint = Results can be changed and rounds played again.
draft = Preview
label-table = Result in round { $round }
open-table = Open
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

## What a page's scripts say about a key or a form that came to nothing.

key-means-nothing = The key “{ $key }” means nothing here.
key-space = Space
table-has-other-match = This table now has another match.
send-again = Send again
name-refused = “{ $name }” was not added.
name-unanswered = “{ $name }” may not have been added.
name-unfinished = “{ $name }” has not been sent yet.
name-edit = Edit
desk-winner-left = { $name } left as the winner, and a rival is back since. Reinstate { $name } to play it out, or else the standings decide.

table-hint = Table or name, Enter
no-such-table = Round { $round } has no table or player “{ $table }”.
picks-more = There are more. Press Esc, and type more of the name.
entry-drops-after = Drops after this match
entry-recorded-by = It was entered by { $name } at { $time }.
problem-kept-by = Kept: { $kept }, entered by { $kept_by }.
format-rounds = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
format-top = top { $count }
format-playoff = then a playoff
