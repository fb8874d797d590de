## Entry

subpages = Strony tej sekcji
settings-event = Turniej
settings-entry = Zapisy
field-starts = Godzina rozpoczęcia
field-announcement = Ogłoszenie
announcement-hint = Widać je na stronie publicznej wraz z datą, miejscem i formatem.
label-sign-up = Gracze mogą zapisywać się na stronie publicznej, do rundy 1
field-cap = Liczba miejsc
cap-hint = Kolejni chętni trafiają na listę rezerwową i po kolei dostają zwolnione miejsca. Puste pole to brak limitu.
label-nicknames = Przy zapisie można podać pseudonim lub nazwę zespołu
label-check-in = Paruj tylko tych, którzy potwierdzili obecność
eligibility = Kto może grać
eligibility-hint = Jedno prawdziwe imię i nazwisko w wierszu; widzi je tylko obsługa. Zapisy kierują się tymi listami. Osoba wpisana przy pulpicie, podobnie jak imiennik kogoś z obsługi, nie dostanie pary, dopóki nie wyrazisz zgody.
label-barred = Wykluczeni
label-invited = Zaproszeni (jeśli są, nikt inny nie może grać)
save-lists = Zapisz listy
bar-barred = Na liście wykluczonych
bar-not-invited = Spoza listy zaproszonych
bar-official = Nazywa się tak jak ktoś z ekipy turnieju, a ekipa nie może grać
bar-insider = Deklaruje związek z wydawcą lub znajomość niewydanych kart
permit-hint = Bez zgody organizatora ten uczestnik nie trafi do paringów. Jeśli zgody nie będzie, usuń go.
permit = Udziel zgody
permitted = Gra za zgodą: „{ $reason }”.
sign-up = Zapisz się
sign-up-full = Wszystkie miejsca są zajęte. Na liście rezerwowej: { $count }.
join-waiting-list = Dołącz do listy rezerwowej
places-in-all = Miejsca: { $count }
label-real-name = Imię i nazwisko
field-nickname = Pseudonim
field-nickname-teams = Nazwa zespołu
nickname-hint = Opcjonalnie. Wyświetla się zamiast imienia i nazwiska i nie może nikogo obrażać.
field-contact = Telefon lub e-mail
contact-hint = Opcjonalnie, tylko dla ekipy turnieju.
label-insider = Czy pracujesz dla wydawcy, masz za sobą pracę nad tą grą w ostatnim roku lub znasz niewydane karty?
yes = Tak
no = Nie
actor-visitor = Formularz zapisów
checked-in = Jest
paid = Opłacono
admit = Przyznaj miejsce
filters = Pokaż tylko
filter-all = Wszyscy
filter-absent = Nieobecni
filter-unpaid = Bez opłaty
filter-waiting = Lista rezerwowa
filter-held = Czekają na zgodę
desk-absent = Bez potwierdzonej obecności, więc poza paringami: { $count }
desk-held-up = Czekają na zgodę organizatora na grę: { $count }
meeting = Miejsca na odprawie graczy
meeting-show = Pokaż miejsca na odprawie, alfabetycznie
meeting-hide = Ukryj miejsca na odprawie
label-fixed-table = Stały stolik
fix-table = Ustaw stolik
label-awarded-byes = Przyznane wolne losy
award-byes = Przyznaj
reason-bye-awarded = Wolny los przyznany z góry.
did-set-entry = Zmieniono ustawienia zapisów.
did-set-eligibility = Zmieniono listę wykluczonych lub zaproszonych.
did-permit = Udzielono zgody na grę: { $name }. Powód: „{ $reason }”.
did-put-on-waiting-list = Wpisano na listę rezerwową: { $name }.
did-admit = Przyznano miejsce: { $name }.
did-check-in = Potwierdzono obecność: { $name }.
did-check-out = Oznaczono nieobecność: { $name }.
did-mark-paid = Oznaczono opłatę: { $name }.
did-mark-unpaid = Oznaczono brak opłaty: { $name }.
did-award-byes = Ustawiono liczbę przyznanych wolnych losów ({ $name }): { $count }.
did-fix-table = Ustawiono stały stolik ({ $name }): { $table }.
did-free-table = Zwolniono stały stolik: { $name }.
field-entrant = Gracz
field-table = Stolik
problem-sign-up-closed = Ten turniej nie przyjmuje zapisów. Zapytaj obsługę.
problem-sign-up-refused = Nie możesz zapisać się na ten turniej z tymi danymi. Zgłoś się do organizatora.
problem-nicknames-barred = Na tym turnieju używa się prawdziwych imion i nazwisk, a nie pseudonimów ani nazw zespołów.
problem-declaration-needed = Zaznacz, czy masz związek z wydawcą lub znasz niewydane karty.
problem-not-eligible = { $count ->
        [one] { $name } nie może
        [few] { $count } uczestników, w tym { $name }, nie może
        [many] { $count } uczestników, w tym { $name }, nie może
       *[other] { $count } uczestników, w tym { $name }, nie może
    } grać bez zgody organizatora.
problem-table-taken = Stolik { $table } jest wyłączony z użytku lub przypisany na stałe komuś innemu.
problem-not-tables = „{ $value }” nie jest stolikiem ani zakresem. Wpisz je w postaci 4, 10-12.
did-clear-namesake = Ustalono, że { $name } to inna osoba niż imiennik.
problem-never-came = { $name } nie ma potwierdzonej obecności, a w tym etapie nie ma już miejsca. Najpierw usuń nieobecnych.

## Players

players-count = { $count } { $count ->
        [one] gracz
        [few] graczy
        [many] graczy
       *[other] graczy
    }
dropped-count = (wycofano: { $count })
label-add-player = Dodaj gracza
add-player-hint = Imię i nazwisko, potem Enter
late-entry-hint = Spóźnieni dołączają od następnej rundy, bez punktów, chyba że posadzisz ich w bieżącej.
add = Dodaj
add-many = Wklej listę lub prześlij plik
label-paste = Jedna osoba w wierszu
add-list = Dodaj tych graczy
upload = Prześlij
rename = Zmień nazwę
remove = Usuń
drop = Wycofaj
drop-hint = Wycofanie w trakcie meczu oznacza przegraną w tym meczu. Jeśli został rozegrany, najpierw wpisz wynik.
edit = QR i dane
reinstate = Przywróć
status-champion = Mistrzostwo
status-dropped = Wycofano
status-namesake = Ta sama nazwa
notice-over-cap = To już { $count }, a limit wynosi { $cap }.
