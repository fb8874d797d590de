
## The list
people = People
regulars = Regulars
find-a-person = Find a person
no-people = Nobody yet. Whoever you type in at the desk joins this list once they have played.
events-count = { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
last-played = last on { $date }
add-person = Add a person
import-people = Import a list
import-people-hint = CSV, XLSX or ODS, with a column of names. You see what it would change first.
export-people = Export and print
people-to-add = New: { $count }
people-to-change = Changed: { $count }
people-unchanged = Nothing to change: { $count }
still-forgetting = Someone who was forgotten is still in a damaged event or in a file. Roundcall keeps trying: see Backups.

## One person
person-details = Details
label-short-name = Show them in public as “{ $name }”, in every event
short-name-hint = If the family name comes first, put a comma after it: “Tan, Wei Ming”.
label-spellings = Other spellings, one a line
field-staff-notes = Staff notes
field-game = Game
field-player-id = Player’s id
label-player-id = Id in { $game }
label-suspended-until = Suspended up to and including
suspended-until = Suspended until { $date }
person-private = Only the name is ever public.
career-record = Won, lost, drawn
career-titles = First places
career-opponents = Opponents
career-empty = No event played yet.
place-of = { $rank } of { $count }
not-closed = Not closed
their-data = Their data: a copy, or forgetting
copy-of-data = Download their copy
copy-of-data-hint = All that is held about them, staff notes too, as one file to give to them.
forget-person-hint = Forgetting erases them for good from this list and from every event, season and automatic backup. Their opponents’ results stand.
also-a-name = Some events have this name without knowing whose it is. Link it first, or it stays there.

## Duplicates and names
duplicates = Likely duplicates
duplicates-found = Some people may be on the list twice.
see-duplicates = Review them
duplicates-hint = These have similar names or the same id in a game, and were never in one event. A merge can be undone on the person’s page.
no-duplicates = Nobody seems to be on the list twice.
merge-as = Merge as { $name }
two-people = They are two people
merge-title = On the list twice?
merge-hint = Whoever you merge becomes { $name }, with their events, and both passes work.
merge = Merge
merged-with = Merged with { $name }
unmerge = Undo the merge
names-unlinked = Names in your events that are nobody on this list: { $count }.
link-names = Link names to people
link-names-hint = Say who each name is, and it counts for them in every event where it stands. Nothing changes until you press the button at the end.
link-these = Link these names
no-names-unlinked = Every name that has played is linked to a person.
new-person = A new person
only-a-name = Only a name
check-this-name = Check

## At the desk
add-as-new = Add “{ $name }” as someone new
entered-already = Entered
last-players = Last week’s players
last-players-teams = Last week’s teams
add-ticked = Enter those ticked
label-who-is = Who { $name } is
their-page = Their page
forget-regular-hint = { $name } is on the list of people. To erase them there and in all their events, forget them on their own page.
label-passes = Regulars may join and check in with their passes
bar-suspended = Suspended
bar-qualified = Holds an invitation to the final already
bar-lookalike = The name is close to that of someone who may not play
did-link = { $name } was linked to a person.
did-unlink = { $name } is now only a name.

## Passes
pass = Pass
passes = Passes
my-pass = My pass
print-passes = Print passes
paper-back = Back
pass-hint = It works at all your events. Whoever has it can play as them.
pass-card-line = Scan this to join and to find your table. If it does not open, type the code on the shop’s page.
replace-pass = Replace a lost pass
label-pass-code = The code on your pass
open-pass = Open
pass-join = Join
pass-check-in = I am here
pass-no-and-join = No, and I join
pass-yes-and-ask = Yes, ask the organiser
pass-entered = You are in.
pass-waiting = You are waiting for a place.
pass-ask = To join, ask at the desk.
my-history = My history
pass-keep = Keep this page on your phone, and show it to nobody. If you lose it, the desk gives you a new one.

## What was done
done-saved = Saved.
done-saved-but-behind = Saved. An event that cannot be opened just now will follow when it can.
done-person-added = Added.
done-merged = Merged.
done-unmerged = They are two people again.
done-kept-apart = They will not be offered again.
done-pass-replaced = This is their new pass. The old one no longer works.
done-forgotten = They have been forgotten everywhere.
done-linked = The names are linked.
done-linked-but-some = Some names are left: in their events that person has a place already, or the event is damaged.
done-people-imported = The list was imported.

## Refusals
problem-unknown-person = There is no such person. They may have been forgotten.
problem-unknown-pass = No pass has this code. It may have been replaced: ask at the desk.
problem-same-person = Nobody can be merged with themselves.
problem-team-is-no-person = A team is no person. Say which of its members is meant.
problem-played-together = Both have a place in “{ $name }”, so they are two people.
problem-person-entered = { $name } has a place in this event already.
problem-changed-meanwhile = Someone has changed this since the page was opened. Open it again to see how it is now.
last-place = place { $rank } last time
invited-players = Those invited
did-link-many = Names linked to people: { $count }.
