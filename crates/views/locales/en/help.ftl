## When phones cannot connect

connect-title = Phones cannot connect?
connect-heard = Other devices that have got through: { $count }, most recently at { $time }. So the server can be reached, and the trouble is with the phone or its network.
connect-unheard = No other device has got through since the server started.
connect-loopback = The server listens to this computer alone. Start it again without --host.
connect-no-network = This computer is on no network. Join the venue’s wifi or a hotspot.
connect-addresses = Phones should open one of these. The QR code holds the first.
address-virtual = looks like a VPN or a virtual machine
address-phones = phones that have come in by it: { $count }
address-chosen = chosen by you
address-choose = Use this one
address-unchoose = Let Roundcall choose
address-seen = Understood
problem-address-gone = This computer no longer has that address. Check again, and choose one from the list.
desk-address-changed = The address for phones has changed from { $from } to { $to }. QR codes from before may lead nowhere, so show or print the new one.
desk-network-lost = This computer has left its network, so phones cannot reach { $from }. The desk works as usual.
connect-again = Check again
connect-try = What to try, in order
connect-network = Put the phone on the same wifi as this computer. Turn off its mobile data and any VPN, and stay on the wifi if it warns that there is no internet.
connect-http = Type the address with http://, not https://, and with :{ $port } at its end.
connect-firewall = Let Roundcall, or TCP port { $port }, through this computer’s firewall. On Windows, mark the network as private; on macOS, allow incoming connections.
connect-isolation = Guest wifi often keeps its devices from seeing each other. Ask for the staff network, or for “client isolation” to be switched off.
connect-hotspot = Make a network of your own with a phone’s hotspot or a travel router, and join this computer to it. It needs no internet. A phone’s hotspot takes only about ten devices.
connect-changed = If this computer’s address has changed, old QR codes lead nowhere. Players scan the new one and type the code from their page or card.
connect-paper = Phones only make it faster: the desk and paper can finish any event.
sign-in-officials = Judges and staff need no password: they open their invitation. If yours has stopped working, it was revoked or replaced, so ask the organiser.
save-entry = Save the entry settings
nickname-hint-teams = Optional, and it must not offend. The players’ own names are public too.
filter-in-doubt = May have entered twice
may-be = This sign-up may be the same as { $names }. If so, remove one of them.
someone-else = It is someone else
own-in-doubt = Someone of your name has already entered. Please see the desk, which will give you your place.

## The manual

manual-help = Help
manual-contents = All of the manual
manual-in-english = The manual is in English.
manual-glossary = Its glossary has the screens’ words in each language.
