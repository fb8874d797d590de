actor-program = API token
result-win = { $first } beat { $second }
result-forfeit = { $first } won, as { $second } left
result-draw = { $first } and { $second } drew
result-double-loss = { $first } and { $second } both lost
result-modified-loss = { $first } and { $second } both took a modified loss
did-create = Created the event, for { $game }.
did-set-name = Renamed the event to “{ $name }”.
did-set-place-or-date = Changed the place or date.
did-set-best-of = Set matches to best of { $count }.
did-set-minutes = Set rounds to { $minutes } minutes.
did-set-ending = Changed when the rounds end. { $ending }
did-register = Registered { $names }.
did-register-many = Registered { $count } players.
did-rename = Renamed { $before } to { $after }.
did-remove = Removed { $names }.
did-remove-many = Removed { $count } players.
did-drop = Dropped { $name }.
did-reinstate = Reinstated { $name }.
did-import = Imported { $count ->
        [one] one round
       *[other] { $count } rounds
    } from a results sheet.
did-pair = Paired round { $round }.
did-discard = Discarded the pairings of round { $round }.
did-publish = Published round { $round }.
did-start-clock = Started the clock of round { $round }, for { $minutes } minutes.
did-record = Round { $round }, table { $table }: { $result }.
did-correct = Corrected round { $round }, table { $table }: { $result }. Before: { $before }. Reason: “{ $reason }”.
did-mix = Mixed { $value } into the seed.
did-close = Closed the event.
did-reopen = Reopened the event.
did-undo = Undid: { $what }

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
did-set-season = Made it count for a season.
did-leave-season = Took it out of its season.
did-set-settings = Changed the settings.
