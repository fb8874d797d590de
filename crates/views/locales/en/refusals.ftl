problem-title = That did not work
problem-file = The file was not used, and nothing changed: { $cause }.
problem-file-line = Nothing changed, because of line { $line }: { $cause }.

## Ways out

way-table = Table { $number }
way-correct = Correct table { $number }
way-allow-rematch = Allow a rematch
way-end-here = End the event here

## Requests

problem-not-found = There is no such page. Check the address.
problem-unknown-tournament = There is no such event on this server. Check the address.
problem-unauthorized = Only this event’s officials can do this. Sign in, open your invitation, or send a valid token.
problem-cross-site = This form came from another site, so it was refused.
problem-wrong-method = This address does not take that kind of request.
problem-too-large = { $megabytes ->
    [0] That is over the limit of { $kilobytes } kB, so nothing was read.
   *[other] That is over the limit of { $megabytes } MB, so nothing was read.
}
problem-unreadable = The request could not be read. Check the address and what was sent.
problem-malformed = The request could not be understood: { $cause }
problem-fault = The server could not finish this. The cause is in its window, or in roundcall.log beside the data. Check the history before trying again.
problem-key-reused = This idempotency key was already used for another request.
problem-wrong-password = That is not the password, or not the name that goes with it.
problem-bad-password = A password has from { $least } to { $most } characters.
problem-link-spent = This link was already used or has expired. Sign in, or get a new one: start Roundcall again by its icon, or type “roundcall reset-password”.
problem-unknown-rules = There is no ruleset of that name. “roundcall rules list” shows them.
problem-not-a-number = “{ $value }” is not a whole number that fits here.
problem-not-a-date = That is not a date. Write it like 2027-01-31.
problem-not-a-score = “{ $value }” is not a score. Write the games like 2-1 or 1-1-1.

## Refused by the rules

field-name = Name
field-place = Place
field-nation = Nation
field-reason = Reason
field-number = Number
field-members = Team members
field-minutes = Minutes a round
field-rounds = Rounds
field-count = How many
field-value = The number to mix in
problem-missing-text = “{ $field }” cannot be empty.
problem-text-too-long = “{ $field }” can have at most { $limit } characters.
problem-out-of-range = “{ $field }” must be from { $least } to { $most }.
problem-bad-best-of = A match is best of 1 or best of 3.
problem-bad-rules = The ruleset cannot be used: { $cause }
problem-no-entrants-given = There are no names to register.
problem-impossible-score = A best of { $best_of } cannot end { $score }.
problem-result-not-in-rules = These rules have no modified loss.
problem-sheet-result-not-in-rules = Line { $line } has a result that these rules do not have. Check which rules you chose.
problem-sheet-name-ambiguous = Line { $line }: more than one player is called “{ $name }”. Add the number, as in “{ $name } #{ $number }”.
problem-sheet-names-one-twice = Line { $line }: “{ $name }” is a player whom the sheet also writes another way. Use one spelling.
problem-too-many-stages = An event can have at most { $limit } stages.
problem-unknown-entrant = No player has the number { $number }.
problem-unknown-match = There is no such match. Its round may have been re-paired.
problem-unknown-round = Round { $round } does not exist, or is not published yet.
problem-unknown-entry = The history has no such entry.
problem-closed = The event is closed. Reopen it to change anything.
problem-too-many-entrants = An event can have at most { $limit } players.
problem-number-taken = The number { $number } is already taken.
problem-already-paired = { $name } has already been paired. Drop them instead.
problem-too-few-entrants = A round needs at least two players.
problem-too-many-rounds = An event can have at most { $limit } rounds.
problem-round-exists = Round { $round } has already been paired.
problem-not-next-round = The next round is round { $next }.
problem-open-matches = { $count ->
        [one] Table { $tables } has no result in round { $round }.
       *[other] { $count } tables have no result in round { $round }: { $tables }.
    }
problem-draft-pending = Round { $round } is still a preview. Publish or discard it first.
problem-draft-outdated = The players, their points or the tables have changed since round { $round } was paired, so it must be fixed or re-paired.
problem-not-published = Round { $round } is not published yet.
problem-already-published = Round { $round } is already published. Undo the publishing first.
problem-round-over = Round { $round } is already complete.
problem-stage-over = This stage has reached its ending. To play on, change when it ends.
problem-rematch-needed = Round { $round } cannot be paired without { $count ->
        [one] a rematch
       *[other] { $count } rematches
    }. Allowing that departs from the rulebook, and players will see it marked.
problem-not-a-table = A bye or an unpaired loss takes no result.
problem-result-differs = Table { $table } already has a different result, which was kept. If that one is wrong, correct it.
problem-no-result-yet = Table { $table } has no result to correct yet.
problem-rounds-begun = A sheet can only be imported before the first round is paired.
problem-seed-in-use = A number can be mixed in only once, and before the first draw.
problem-cannot-be-undone = An entry of this kind cannot be undone.
problem-already-undone = That has already been undone.
problem-changed-since = That has been changed again since. Undo the later change first.
problem-later-round-paired = That cannot be undone, because round { $round } was paired on it. A wrong result can still be corrected, and a player reinstated.
problem-results-entered = Round { $round } already has results. Undo those first.
problem-clock-running = The clock of round { $round } has been started. Undo that first.
problem-too-often = That was too often. Try again in { $seconds } s.
problem-replaced = The event was just restored or changed as a whole. Nothing was done; try again.
problem-storage = { $cause ->
    [disk-full] The server’s disk is full, so this was not done. Everything confirmed earlier is safe, and each event’s backup can still be downloaded. Make room and try again.
    [database-away] The server’s database does not answer. Try again in a moment. If you were saving something, it may have been saved all the same; sent twice, it counts once.
   *[other] This could not be saved or read. The cause is in the server’s window, or in roundcall.log beside the data. Put that right and try again; what is sent twice counts once.
}
problem-entrant-gone = That player is no longer in the event.
problem-entrant-gone-teams = That team is no longer in the event.
problem-member-gone = That person is no longer in the team.
problem-unknown-nation = “{ $value }” is not one of the nations: { $nations }.
problem-outdated = Nothing was done: this has changed since your page showed it. Look again, then try once more.
problem-not-the-open-match = That match is over, and another has begun. Nothing was conceded.
problem-winner-needed = A playoff match needs a winner. If games are level at time, the higher life total wins; if those are equal too, the next change of life decides.
problem-penalty-decided = A penalty decided table { $table }. Only the head judge can change who won, best by rescinding it.
problem-still-decided = Another penalty still decides table { $table }, so no result can be chosen for it. Leave the result out.
problem-took-no-match = That penalty counts against no match, so there is no result to choose.
problem-forfeit-stands = { $name } lost at table { $table } in round { $round } by leaving. That match cannot be opened again, since play has gone on or the opponent has left too. You can reinstate them with the loss, and then correct it.
problem-too-late = Each missed round is a loss, so { $name } would have two and be out. To let them in, fix the pairings and give them a table or a bye in it.
problem-already-entered = { $name } has already entered. Someone else of that name must give contact details of their own, or ask at the desk.
problem-check-in-stands = { $name } has already been paired, so the check-in stands. Drop them if they have gone.
problem-team-does-not-fit = { $name } has entered with { $given } players, which does not fit a team size of { $count }. Change that team or remove it first.
problem-stage-not-finished = That stage is not finished.
problem-no-handbook = This game has no handbook here.
problem-at-line = Nothing changed, because of line { $line }: { $cause }
way-reinstate-anyway = Reinstate with the loss
way-replay = Open table { $number } again
way-see = Show
way-withdraw-cut = Withdraw the cut
way-league = Play a round robin instead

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
problem-entry-closed = This stage’s field is fixed. Nobody can join a round robin, a bracket, or a stage after a cut, once it is set.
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
problem-too-many-values = That holds more than { $most } values, so nothing was read.
problem-bad-time-zone = That is not a time zone. Write it like Asia/Kuala_Lumpur.
