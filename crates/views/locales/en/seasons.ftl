
## The table
seasons = Seasons
season = Season
no-season = None
no-seasons = No seasons yet. A season adds up points over many events, of any games.
new-season = New season
season-table = Table
season-events = Events and invitations
season-rules = Rules
season-projector = Projector
season-empty = The table fills as its events are closed.
season-counted = { $count ->
        [one] After { $count } event.
       *[other] After { $count } events.
    }
season-unlinked = Names in this season that are no person, and so earn nothing yet: { $count }.
season-for-attendance = { $count } for taking part.
season-for-win = { $count } for each win before the playoff.
season-for-draw = { $count } for each draw.
season-for-places = By place: { $places }.
season-best = Each person’s best events count: { $count }.
season-invites = Invited to the final from each event: { $count }.
earned-by = place { $rank }, won { $won }, drawn { $drawn }
not-among-best = not among their best
whole-table = The whole table

## Rules
label-season-name = Name of the season
scheme-league = League
scheme-friendly = Turning up counts most
scheme-circuit = By places
scheme-own = My own figures
scheme-figures = The figures
label-attendance = For taking part
label-win = For a win
label-draw = For a draw
label-places-points = For first place, second, and so on
field-points = Points
field-best = Best events that count
best-hint = Empty for all.
field-invitations = Invitations from each event
invitations-hint = For a series of qualifiers with a final.
label-bar-invited = Whoever holds an invitation may not play in the other qualifiers
label-final = It is the season’s final, for the invited
count-earlier = Count these earlier events too
create-season = Create the season
preview-table = Preview
preview-title = How it would look
preview-of = { $count ->
        [one] With these points, over { $count } past event.
       *[other] With these points, over { $count } past events.
    }
preview-empty = Once an event with your people is closed, its table by these points shows here.
delete-season = Delete the season
delete-season-hint = Its table, its invitations and the nights imported into it go. Its events stay.

## Events and invitations
season-no-events = No events yet. Choose this season when you set one up, or add an earlier one here.
label-add-event = Add an event
take-out = Take out
imported = Imported
the-final = Final
remove-night-hint = Its results go, and come back only from the file.
invited-to-final = Invited to the final
no-invitations = Each qualifier gives its invitations when it is closed.
decline = They decline
declined = Declined
final-hint = For the final, set up an event in this season and tick that it is the final. These are then its invitation list.

## A night from another program
import-night = Import a night
label-night-kind = What the file holds
night-standings = Final standings
night-results = Every match’s result: { $game }
label-night-teams = Each row of the standings is a team, with its members
label-night-file = File
night-file-hint = CSV, XLSX or ODS. Final standings earn points for taking part and for places, and none for wins.
match-names = Match the names
who-is-who = Who is who
count-night = Count this night
places-by-order = The file has no column of places, so they are the order of its rows.
night-namesakes = Rows that share a name cannot be told apart, and would earn nothing: { $count }. Spell them differently in the file.

## What was done
done-season-created = The season is ready. Choose it when you set up an event.
done-season-deleted = The season was deleted.
done-event-added = The event is in this season.
done-event-taken-out = It no longer counts here.
done-declined = The invitation was declined, and passes to the next in that event if there is one.
done-declining-undone = It is as if they had not declined.
done-night-imported = The night counts in the table.

## Refusals
problem-unknown-season = There is no such season.
problem-holds-no-invitation = They hold no invitation in this season.
problem-night-imported = “{ $name }” of that day is in this season already. Remove it first, or give this one another name.
label-season-follows = Takes over from
season-follows-hint = That season ends and keeps its table. Its weekly events go on in this one, also any that are set up and have not begun. Its final stays.
season-ended = This season has ended. The next one is on.
start-next-season = Start the next season
done-season-follows = The new season is on. The weekly events count in it from now on.
the-seasons-table = The season’s table
