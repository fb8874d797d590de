## Accounts

account = Account
organisers = Other organisers
organisers-hint = Each has a password and events of their own, and reaches nobody else’s. You do not reach theirs.
label-organiser-name = New organiser’s name
invite = Invite
no-password = No password
new-password-link = New password link
lock-out = Lock out
issued-link = Give them this link. It sets their password once, within a day, and is not shown again:
api-tokens = API tokens
api-tokens-hint = A token lets a program act for you. The history shows its name beside yours.
label-token-name = New token’s name
new-token = Make a token
issued-token = Copy this token now. It is not shown again:
revoke = Revoke
problem-name-taken = Another organiser on this server has that name.

## Officials

officials = Officials
roles = Roles
role-organiser = Organiser
role-staff = Staff
role-judge = Judge
role-head-judge = Head judge
role-appeals-judge = Appeals judge
roles-hint = Staff run the desk. Judges take calls and give time and penalties. A head judge does both, hears appeals, disqualifies and rescinds. An organiser also changes settings and consents to ejections.
holds-every-role = Created the event, and holds every role
no-officials = Nobody else has been appointed.
appoint = Appoint
label-headed-block = A head judge’s block
invitation = Invitation
invitation-hint = They scan this on their own phone. Whoever has it acts under their name, so show it to nobody else.
hears-appeals = Hears appeals
working-as = You are working as { $name }.
did-appoint = Appointed { $name }: { $roles }.
did-set-roles = Changed the roles of { $name }: { $roles }.
did-revoke = Revoked the invitation of { $name }.
did-replace-invitation = Replaced the invitation of { $name }.
problem-unknown-official = There is no such official.
problem-unknown-invitation = This invitation was revoked or replaced. Ask the organiser for a new one.
problem-no-role = Choose at least one role.
problem-head-judge-exists = { $name } is the head judge there already. Change their roles first.
problem-too-many = That would be over the limit of { $limit }.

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
eligibility-hint = One name a line, seen by officials only. Sign-up refuses them. Someone entered at the desk, like an official’s namesake, is not paired until you give permission.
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

## When phones cannot connect

connect-title = Phones cannot connect?
connect-heard = Other devices that have got through: { $count }, most recently at { $time }. So the server can be reached, and the trouble is with the phone or its network.
connect-unheard = No other device has got through since the server started.
connect-loopback = The server listens to this computer alone. Start it again without --host.
connect-no-network = This computer is on no network. Join the venue’s wifi or a hotspot.
connect-addresses = Phones should open one of these. The first is the likeliest.
connect-again = Check again
connect-try = What to try, in order
connect-network = Put the phone on the same wifi as this computer. Turn off its mobile data and any VPN, and stay on the wifi if it warns that there is no internet.
connect-http = Type the address with http://, not https://, and with :{ $port } at its end.
connect-firewall = Let Roundcall, or TCP port { $port }, through this computer’s firewall. On Windows, mark the network as private; on macOS, allow incoming connections.
connect-isolation = Guest wifi often keeps its devices from seeing each other. Ask for the staff network, or for “client isolation” to be switched off.
connect-hotspot = Make a network of your own with a phone’s hotspot or a travel router, and join this computer to it. It needs no internet. A phone’s hotspot takes only about ten devices.
connect-changed = If this computer’s address has changed, old QR codes lead nowhere. Players scan the new one and type the code from their page or card.
connect-paper = Phones only make it faster: the desk and paper can finish any event.
