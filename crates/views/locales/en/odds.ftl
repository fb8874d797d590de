## The chance of making the cut

odds-title = Will I make the cut?
odds-title-teams = Will we make the cut?
odds-pending = Working it out…
odds-unknown = It is too early to tell.
odds-no-cut = Your division has no cut.
odds-now-in = You are in, whatever the results.
odds-now-out = Not this time, unless others drop out.
odds-now-chance = Your chance is { $chance }.
odds-win-in = Win and you are in.
odds-win-out = Even a win is not enough.
odds-win-chance = Win, and it is { $chance }.
odds-draw-in = Draw and you are in.
odds-draw-out = Draw and you are out.
odds-draw-chance = Draw, and it is { $chance }.
odds-loss-in = Lose and you are still in.
odds-loss-out = Lose and you are out.
odds-loss-chance = Lose, and it is { $chance }.
odds-percent = { $percent }%
odds-about = about { $percent }%
odds-under = under { $percent }%
odds-over = over { $percent }%
odds-hint = This takes every match as even, and assumes that nobody else drops.
odds-line = Top { $places } cut
odds-line-level = Top { $places } cut · { $count } level on the line
label-odds = Show players their chance of making the cut, and its line in the standings
odds-no-end = That cannot be told, since the number of rounds is not set.
