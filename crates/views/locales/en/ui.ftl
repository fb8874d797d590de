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
