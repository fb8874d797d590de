## Entry

subpages = Pages of this section
settings-event = Event
settings-entry = Entry
field-starts = Starting time
field-announcement = Announcement
announcement-hint = The public page shows it with the date, place and format.
label-sign-up = Players may sign up on the public page, until round 1
field-cap = Places
cap-hint = Further sign-ups wait, and move up in order when a place is freed. Empty is no limit.
label-nicknames = Those who sign up may give a nickname or team name
label-check-in = Pair only those who have checked in
eligibility = Who may play
eligibility-hint = One real name a line, seen by officials only. Sign-up goes by them. Someone entered at the desk, like an official’s namesake, is not paired until you give permission.
label-barred = Barred
label-invited = Invited (if there are any, nobody else may play)
save-lists = Save the lists
bar-barred = On the barred list
bar-not-invited = Not on the invitation list
bar-official = Has the name of an official, and officials may not play
bar-insider = Declared a link to the publisher or knowledge of unreleased cards
permit-hint = They are not paired until the organiser gives permission. Otherwise remove them.
permit = Give permission
permitted = Plays by permission: “{ $reason }”.
sign-up = Sign up
sign-up-full = All places are taken. Already waiting: { $count }.
join-waiting-list = Join the waiting list
places-in-all = Places: { $count }
label-real-name = Full name
field-nickname = Nickname
field-nickname-teams = Team name
nickname-hint = Optional. It is shown in place of the full name, and must not offend.
field-contact = Phone or e-mail
contact-hint = Optional, and for officials only.
label-insider = Do you work for the publisher, did you design the game in the past year, or do you know unreleased cards?
yes = Yes
no = No
actor-visitor = Sign-up form
checked-in = Here
paid = Paid
admit = Give a place
filters = Show only
filter-all = All
filter-absent = Not checked in
filter-unpaid = Not paid
filter-waiting = Waiting list
filter-held = Need permission
desk-absent = Not checked in, and so not paired: { $count }
desk-held-up = Need the organiser’s permission to play: { $count }
meeting = Seats for the players’ meeting
meeting-show = Show seats by name for the players’ meeting
meeting-hide = Hide the seats for the players’ meeting
label-fixed-table = Fixed table
fix-table = Set the table
label-awarded-byes = Awarded byes
award-byes = Award
reason-bye-awarded = A bye awarded in advance.
did-set-entry = Changed the entry settings.
did-set-eligibility = Changed the barred or invitation list.
did-permit = Gave { $name } permission to play. Reason: “{ $reason }”.
did-put-on-waiting-list = Put { $name } on the waiting list.
did-admit = Gave { $name } a place.
did-check-in = Checked in { $name }.
did-check-out = Marked { $name } as not here.
did-mark-paid = Marked { $name } as paid.
did-mark-unpaid = Marked { $name } as not paid.
did-award-byes = Set the awarded byes of { $name } to { $count }.
did-fix-table = Fixed { $name } at table { $table }.
did-free-table = Freed { $name } from a fixed table.
field-entrant = Player
field-table = Table
problem-sign-up-closed = This event is not taking sign-ups. Ask at the desk.
problem-sign-up-refused = You cannot sign up for this event under that name. Please see the organiser.
problem-nicknames-barred = This event uses full real names, not nicknames or team names.
problem-declaration-needed = Say whether you are linked to the publisher or know unreleased cards.
problem-not-eligible = { $count ->
        [one] { $name } may not play without the organiser’s permission.
       *[other] { $count } entrants, { $name } among them, may not play without the organiser’s permission.
    }
problem-table-taken = Table { $table } is out of use, or fixed for someone else.
problem-not-tables = “{ $value }” is not a table or a range. Write them like 4, 10-12.
did-clear-namesake = Found { $name } to be someone else than their namesake.
problem-never-came = { $name } never checked in, and this stage has no seat for them. Remove those who did not come first.

## Players

players-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
dropped-count = and { $count } dropped
label-add-player = Add a player
add-player-hint = A name, then Enter
late-entry-hint = A late arrival joins the next round with no points, unless you seat them in this one.
add = Add
add-many = Paste a list or upload a roster
label-paste = One name a line
add-list = Add these players
upload = Upload
rename = Rename
remove = Remove
drop = Drop
drop-hint = Dropping someone who is still at a table loses them that match. If it was played, enter its result first.
edit = QR and details
reinstate = Reinstate
status-champion = Champion
status-dropped = Dropped
status-namesake = Same name
notice-over-cap = That makes { $count }, and the cap is { $cap }.
