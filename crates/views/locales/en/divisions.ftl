
## Age divisions.

division-named-junior = Junior
division-named-senior = Senior
division-named-masters = Masters
field-born = Year of birth
field-division = Division
use-born = Year of birth
use-division = Division
born-hint = It decides the age division, and is never public.
division-by-year = By the year of birth
desk-no-division = Without a year of birth, and so in the oldest division: { $count }
filter-no-division = No year of birth
did-set-division = Set the division of { $name }: { $division }.
label-one-pool = Age divisions
one-pool-false = Play apart, unless one is small
one-pool-true = Play together, and are ranked apart
plan-divisions = Divisions by age, each ranked apart: { $names }.
plan-pools = A division of fewer than { $count } is paired with the next.
plan-one-pool = All are paired together.
plan-cut-by-division = Each division has its own cut: that is the largest one’s, and the others go by their size.
advice-pools = The largest pool has { $count } players, and the rounds advised for it are { $rounds }.
chance-no-cut = No cut in this division
champion-of = { $division } champion: { $name }.
leaders-of = First in { $division }: { $names }.
own-place-in = Final place in { $division }: { $rank } of { $count }
problem-no-divisions = These rules have no age divisions. For a TOM file, choose Pokémon.
problem-unknown-division = “{ $value }” is not a division. Choose from: { $divisions }.
problem-division-fixed = The divisions cannot change once the cut is fixed.

## An event that mirrors a TOM file.

plan-mirror = This event mirrors a TOM file. TOM pairs it and keeps its results.
step-import-save = This event is run in TOM
step-import-save-hint = Pair and enter results there. Import each save here to show it on phones and the wall.
label-save = TOM’s latest save (.tdf)
import-save = Import this save
mirror-hint = It replaces the rounds and results here. Players are matched by their ids, so their phones keep working. Divisions that TOM pairs apart become events of their own, under Events.
did-import-save = Imported a save from TOM. Rounds: { $count }.
done-save-unchanged = That save has nothing new for this event.
problem-is-mirror = This event mirrors a TOM file. Make the change in TOM, and import its save.
problem-other-mirror = That file, “{ $name }”, is of another event. It would replace this one, in all divisions that are open (taken away: players { $players }, rounds { $rounds }, results { $results }). Go on if it was the first file that was wrong.
problem-older-save = That save, “{ $name }”, lacks or changes some of what is here, counting all divisions (players { $players }, rounds { $rounds }, results { $results }). Go on if that was done in TOM, and otherwise choose its latest save.{ $players ->
        [0] {""}
       *[other] {" "}Not in it: { $names }.
    }{ $forgotten ->
        [0] {""}
       *[other] {" "}It will name again anyone whom you have forgotten here and not removed in TOM.
    }
mirror-pools = The other divisions are events of their own. A save reaches them all, but each has its own clock and is closed by itself.
other-divisions = Other divisions
run-in-tom = Is it run in TOM? Start from its file
problem-already-mirrored = That file is a save of “{ $name }”, which is here already. Import it on that event’s desk.
way-import-anyway = Import it all the same
way-new-from-save = Start a new event from a file
close-unfinished = Close before TOM has finished
done-save-for-others = That save had nothing new for this event. The other divisions are brought up to date.
done-save-but-closed = The save is imported, except in a division that is closed and differs from it. Reopen that one, and import the save again.
run-in-tom-hint = Is it run in TOM? Create the event, and then give its file on the desk.
mirror-emptied = The last save has nobody for this event. The owner can delete it, under Settings and then Backup.
door-not-in-tom = They are not in this event. If they play in no other division, enter them in TOM and import its save.
status-not-in-tom = Not in TOM’s file
