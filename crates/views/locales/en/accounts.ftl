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

## Signing in

sign-in = Sign in
sign-out = Sign out
label-password = Password
label-your-name = Your name
your-name-hint = The history shows it beside everything that you do.
password-title = Set your password
password-explained = It lets you run events on this server. Players need no account.
password-hint = At least { $least } characters.
password-save = Save and continue
password-lost = Lost it? On the computer that runs Roundcall, type
password-not-set = No password is set yet. Open the link that Roundcall printed in its window when it started.
password-lost-open = Lost it? On the computer that runs Roundcall, start it again by its icon. That signs you in, and Account then sets a new one.
password-not-set-open = No password is set. On the computer that runs Roundcall, start it again by its icon, which signs you in.
password-optional = On this computer you need none. Set one to sign in on a phone or another computer. The name that you give with it appears in the history.
password-anew = On this computer you can set a new one without knowing the old. Every other browser is then signed out.
change-password = Change the password
label-current-password = Current password
label-new-password = New password
password-changed = The password is changed, and every other browser is signed out.
problem-wrong-current-password = That is not your current password.

problem-name-taken = Someone else who signs in to this server has that name.
sign-in-hint = For the organiser and their staff. Players need no account.

## The shop’s staff
shop-staff = Staff
no-staff = No employees yet.
staff-hint = Employees sign in with their own name and password. They set up, run and close any of your events and see your people. They cannot delete events, restore backups, or merge, forget or export people. In an event that they play in, they have the desk and none of a judge’s powers. Sign out when you leave the laptop to them.
add-employee = Add an employee
label-sees-cash-up = Sees the cash-up
label-plays-as = When they play, they are
plays-by-name = Whoever is entered as { $name }
remove-employee = Remove from the staff
open-it-here = Open it on this computer
problem-password-first = Set a password of your own first. Once you have staff, starting Roundcall asks who you are.
problem-owner-only = Only the shop’s owner can do this.
problem-employee-plays = You play in this event, so this is for its officials only.
problem-unknown-employee = They are not on your staff.

done-employee-removed = Removed. They are signed out everywhere, and any officials whom they invited need new links.
employee-name-hint = As they would enter an event.
invitation-not-yours = Someone else made this link. Replace it to get one that you can show.
invitation-lapsed = This link ended when the employee who made it was removed. Replace it.
