## This computer

computer = This computer
quit = Quit
quit-hint = Closing the browser leaves Roundcall running, so that phones still reach it. Quitting loses nothing.
quit-in-play = An event is under way. Phones and the projector lose it until Roundcall is started again, and the round’s clock runs on.
quit-now = Quit Roundcall
quit-title = Roundcall is quitting
quit-advice = Everything is saved, and you can close this tab. To go on, start Roundcall by its icon.
problem-cannot-quit = This server was started from a terminal or as a service. Stop it there.
data-place = Where your data is
data-events = Events and accounts:
data-backups = Automatic backups:
data-stays = Upgrading or uninstalling Roundcall leaves these as they are. To move to another computer, use a backup.
not-started = Roundcall could not start
not-started-advice = Put that right, and start Roundcall again. If it is about a file, see that the disk has room and that you may write to that folder.
not-started-in-use = Roundcall is already running on this data, from a terminal or as an older version. Close that window, and start Roundcall again.
quit-advice-backups-behind = Everything is saved on this computer, but the backups are behind. Before you move to another laptop, start Roundcall again and open Backups.
