## The picture and the static site

published-first = First place
published-joint-first = Joint first
published-level = { $count ->
        [one] One more shares a place shown here.
       *[other] { $count } more share a place shown here.
    }
published-groups = Groups not shown: { $count }.
published-season-table = Season table
published-up-to = Up to { $date }
published-events = Events
published-guest = Guest
published-about = About
published-format = How it is played
published-no-standings = There were no standings yet when this copy was made.
published-no-result = No result yet
published-record = The record holds every pairing and result, and the seed that the pairings were drawn from. Anyone can check it with this command:
published-with = Made with Roundcall

## Refusals
problem-site-too-large = This event is too large for a static site. Download its standings and results as spreadsheets instead.
