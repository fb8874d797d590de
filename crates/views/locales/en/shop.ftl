
## Home
when-tonight = Tonight
when-coming = Coming
when-left-open = Still open
when-past = Past events
weekly = Every week
weekly-next = Next on { $date }
same-as-last-week = Same as last week
find-an-event = Find an event
events-found = Events found
all-events = All events
no-past-events = Closed events are kept here.
no-event-found = No event has “{ $query }” in its name, place, game or date.

## The shop's page
shop-page = Shop’s page
what-is-on = What is on
nothing-on = Nothing is on just now.
how-to-join = How to join
how-to-join-text = With a pass, open it and tap Join. Otherwise open the event to sign up, or give your name at the desk.
shop-qr = One code for all your events
shop-qr-hint = It leads to this page for as long as this computer keeps its address. The desk says when that changes.
print-shop-poster = Print a poster
shop-poster-line = Scan for tonight’s events and the season’s table
label-shop-name = Your shop’s name
