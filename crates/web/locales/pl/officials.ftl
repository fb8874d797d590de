# Model-written translation, not yet checked by a native speaker.

## Accounts

account = Konto
organisers = Inni organizatorzy
organisers-hint = Każdy ma własne hasło i turnieje, bez dostępu do cudzych. Ty też nie masz dostępu do ich turniejów.
label-organiser-name = Nazwa nowego organizatora
invite = Zaproś
no-password = Brak hasła
new-password-link = Nowy link do hasła
lock-out = Zablokuj
issued-link = Przekaż ten link tej osobie. Pozwala raz ustawić hasło, w ciągu doby, i nie pojawi się ponownie:
api-tokens = Tokeny API
api-tokens-hint = Token pozwala programowi działać w Twoim imieniu. W historii jego nazwa widnieje obok Twojej.
label-token-name = Nazwa nowego tokenu
new-token = Utwórz token
issued-token = Skopiuj ten token teraz. Nie pojawi się ponownie:
revoke = Unieważnij
problem-name-taken = Inny organizator na tym serwerze ma już tę nazwę.

## Officials

officials = Ekipa
roles = Funkcje
role-organiser = Organizator
role-staff = Obsługa
role-judge = Sędzia
role-head-judge = Sędzia główny
role-appeals-judge = Sędzia odwoławczy
roles-hint = Obsługa prowadzi pulpit. Sędziowie przyjmują wezwania, dodają czas i nakładają kary. Sędzia główny robi jedno i drugie, rozpatruje odwołania, dyskwalifikuje i anuluje kary. Organizator ponadto zmienia ustawienia i zatwierdza usunięcie z sali.
holds-every-role = Pełni wszystkie funkcje, bo to konto utworzyło turniej
no-officials = Nie wyznaczono nikogo więcej.
appoint = Wyznacz
label-headed-block = Grupa sędziego głównego
invitation = Zaproszenie
invitation-hint = Ta osoba skanuje je własnym telefonem. Kto je ma, działa w jej imieniu, więc nie pokazuj go nikomu innemu.
hears-appeals = Rozpatruje odwołania
working-as = Działasz jako { $name }.
did-appoint = Nadano funkcje ({ $name }): { $roles }.
did-set-roles = Zmieniono funkcje ({ $name }): { $roles }.
did-revoke = Unieważniono zaproszenie: { $name }.
did-replace-invitation = Wymieniono zaproszenie: { $name }.
problem-unknown-official = W ekipie turnieju nie ma takiej osoby.
problem-unknown-invitation = To zaproszenie unieważniono lub wymieniono. Poproś organizatora o nowe.
problem-no-role = Wybierz co najmniej jedną funkcję.
problem-head-judge-exists = { $name } pełni tam już funkcję sędziego głównego. Najpierw zmień funkcje tej osoby.
problem-too-many = To przekroczyłoby limit, który wynosi { $limit }.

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

## When phones cannot connect

connect-title = Telefony nie mogą się połączyć?
connect-heard = Inne urządzenia, które się połączyły: { $count }, ostatnio o { $time }. Serwer jest więc dostępny, a problem leży w telefonie lub jego sieci.
connect-unheard = Od uruchomienia serwera nie połączyło się żadne inne urządzenie.
connect-loopback = Serwer przyjmuje połączenia tylko z tego komputera. Uruchom go ponownie bez --host.
connect-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z Wi-Fi w lokalu lub z hotspotem.
connect-addresses = Na telefonie otwórz jeden z tych adresów. Najpewniej zadziała pierwszy.
connect-again = Sprawdź ponownie
connect-try = Spróbuj po kolei
connect-network = Połącz telefon z tą samą siecią Wi-Fi co ten komputer. Wyłącz w nim dane komórkowe i VPN, a jeśli ostrzeże o braku internetu, pozostań w tej sieci.
connect-http = Wpisz adres z http://, a nie https://, i z :{ $port } na końcu.
connect-firewall = Przepuść Roundcall lub port TCP { $port } przez zaporę tego komputera. W systemie Windows oznacz sieć jako prywatną; w macOS zezwól na połączenia przychodzące.
connect-isolation = W Wi-Fi dla gości urządzenia często się nie widzą. Poproś o dostęp do sieci dla pracowników lub o wyłączenie izolacji klientów („client isolation”).
connect-hotspot = Utwórz własną sieć hotspotem w telefonie lub routerem podróżnym i połącz z nią ten komputer. Internet nie jest potrzebny. Hotspot w telefonie obsłuży tylko około dziesięciu urządzeń.
connect-changed = Jeśli adres tego komputera się zmienił, stare kody QR nie działają. Gracze skanują nowy i wpisują kod ze swojej strony lub kartki.
connect-paper = Telefony tylko przyspieszają pracę: każdy turniej da się dokończyć z pulpitem i papierem.
sign-in-officials = Sędziowie i obsługa nie potrzebują hasła: otwierają swoje zaproszenie. Jeśli twoje przestało działać, zostało cofnięte lub wymienione – zapytaj organizatora.
save-entry = Zapisz ustawienia zapisów
nickname-hint-teams = Opcjonalna i nieobraźliwa. Imiona i nazwiska graczy też są jawne.
filter-in-doubt = Możliwe podwójne zgłoszenie
may-be = Ten zapis może dotyczyć tej samej osoby co { $names }. Jeśli tak, usuń jedno ze zgłoszeń.
someone-else = To ktoś inny
own-in-doubt = Ktoś o takim nazwisku jest już zgłoszony. Zgłoś się do organizatora, który przyzna ci miejsce.
