## Ten komputer

computer = Ten komputer
quit = Zakończ
quit-hint = Po zamknięciu przeglądarki Roundcall działa dalej, aby telefony nadal miały do niego dostęp. Zakończenie niczego nie usuwa.
quit-in-play = Trwa turniej. Telefony i projektor stracą do niego dostęp do ponownego uruchomienia programu Roundcall, a czas rundy biegnie dalej.
quit-now = Zakończ Roundcall
quit-title = Roundcall kończy działanie
quit-advice = Wszystko jest zapisane i możesz zamknąć tę kartę. Aby kontynuować, uruchom Roundcall jego ikoną.
problem-cannot-quit = Ten serwer uruchomiono z terminala lub jako usługę. Tam też trzeba go zatrzymać.
data-place = Gdzie są Twoje dane
data-events = Turnieje i konta:
data-backups = Automatyczne kopie zapasowe:
data-stays = Aktualizacja ani odinstalowanie programu Roundcall ich nie zmienia. Aby przenieść się na inny komputer, użyj kopii zapasowej.
not-started = Nie udało się uruchomić programu Roundcall
not-started-advice = Usuń tę przyczynę i uruchom Roundcall ponownie. Jeśli chodzi o plik, sprawdź, czy na dysku jest miejsce i czy możesz zapisywać w tym folderze.
not-started-in-use = Roundcall już działa na tych danych, z terminala lub w starszej wersji. Zamknij tamto okno i uruchom Roundcall ponownie.
quit-advice-backups-behind = Wszystko jest zapisane na tym komputerze, ale kopie zapasowe są nieaktualne. Przed przeniesieniem na inny laptop uruchom Roundcall ponownie i otwórz kopie zapasowe.
