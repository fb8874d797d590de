# Model-written translation, not yet checked by a native speaker.

## Everywhere

language = Język
messages = Komunikaty
sections = Sekcje
dismiss = Zamknij
offline = Brak połączenia z turniejem. Strona może być nieaktualna; ponawianie próby…
unsent = Serwer nie odpowiedział. Sprawdź połączenie i spróbuj ponownie: dwukrotne wysłanie liczy się raz.
save = Zapisz
cancel = Anuluj
print = Drukuj
undo = Cofnij
pages = Strony
previous = Poprzednia
next = Następna
show-all = Pokaż wszystko
showing = { $first }–{ $last } z { $total }
find-your-name = Znajdź siebie
find-a-name = Szukaj na liście
nobody-found = Nikt nie pasuje do „{ $query }”. Wpisz część imienia lub nazwiska.
date = { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

## Signing in

sign-in = Zaloguj się
sign-out = Wyloguj się
sign-in-hint = Dla organizatora. Gracze nie potrzebują konta.
label-password = Hasło
label-your-name = Twoje imię
your-name-hint = Pojawi się w historii przy każdej Twojej czynności.
password-title = Ustaw hasło
password-explained = Pozwala prowadzić turnieje na tym serwerze. Gracze nie potrzebują konta.
password-hint = Co najmniej { $least } { $least ->
        [one] znak
        [few] znaki
        [many] znaków
       *[other] znaków
    }.
password-save = Zapisz i przejdź dalej
password-lost = Nie pamiętasz hasła? Na komputerze, na którym działa Roundcall, wpisz
password-not-set = Nie ustawiono jeszcze hasła. Otwórz link, który Roundcall wyświetlił w swoim oknie po uruchomieniu.

## Events and set-up

events = Turnieje
to-events = Wszystkie turnieje
no-events = Nie ma tu jeszcze turniejów. Zapytaj organizatora lub wróć za chwilę.
no-events-staff = Nie ma jeszcze turniejów. Wybierz „Nowy turniej”: wystarczą nazwa i gra.
new-event = Nowy turniej
create-event = Utwórz turniej
copy-event = Kopiuj
copy-title = Powtórz turniej
copy-hint = Tworzy nowy turniej z tymi ustawieniami, bez uczestników.
import-sheet = Importuj arkusz wyników
import = Importuj
label-event-name = Nazwa turnieju
label-game = Gra
label-place = Miejsce
label-date = Data
label-minutes = Czas rundy (min)
label-ending = Rundy kończą się
label-count = Ile
label-sheet = Arkusz wyników
label-roster = Plik z listą uczestników
label-ruleset = Własne zasady
sheet-hint = CSV, XLSX lub ODS z kolumnami round, table, player1, player2 i result. Grę można kontynuować od ostatniej rundy arkusza.
roster-hint = CSV, XLSX lub ODS: lista nazwisk albo eksport z Formularzy Google lub systemu biletowego. Sprawdzisz go, zanim ktokolwiek zostanie zapisany.
ruleset-hint = Plik TOML, który zastępuje zasady gry. Zacznij od wyniku polecenia
minutes-hint = Nowy limit czasu obowiązuje od następnego uruchomienia zegara.
more-settings = Więcej ustawień
as-the-rules-say = Zgodnie z zasadami
best-of-1 = Best of 1
best-of-3 = Best of 3
game-summary = Best of { $best_of }, { $minutes } min na rundę
ending-advised = Zgodnie z zaleceniem regulaminu
ending-one-more = Po zalecanej liczbie rund i jednej dodatkowej
ending-rounds = Po ustalonej liczbie rund
ending-one-undefeated = Gdy zostanie jeden gracz bez porażki
ending-fewer-active = Gdy uczestników zostanie mniej, niż ustalono
ending-fewer-undefeated = Gdy niepokonanych będzie mniej, niż ustalono
ends-advised = Po zalecanej liczbie rund.
ends-one-more = Po zalecanej liczbie rund i jednej dodatkowej.
ends-rounds = Po rundzie { $count }.
ends-one-undefeated = Gdy zostanie najwyżej jeden gracz bez porażki.
ends-fewer-active = Gdy liczba graczy spadnie poniżej { $count }.
ends-fewer-undefeated = Gdy liczba graczy bez porażki spadnie poniżej { $count }.
advice-rounds = Dla { $count } { $count ->
        [one] gracza
        [few] graczy
        [many] graczy
       *[other] graczy
    } zaleca się { $rounds } { $rounds ->
        [one] rundę
        [few] rundy
        [many] rund
       *[other] rund
    }.
advice-league = Dla { $count } { $count ->
        [one] uczestnika
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    } zaleca się ligę, w której każdy gra z każdym raz: { $rounds } { $rounds ->
        [one] runda
        [few] rundy
        [many] rund
       *[other] rund
    }.
advice-playoff = Przed fazą pucharową: od { $least } do { $most }.

## An event's frame

public-page = Strona publiczna
tab-pairings = Paringi
tab-standings = Tabela
tab-about = Zasady
tab-desk = Pulpit
tab-players = Gracze
tab-history = Historia
tab-settings = Opcje
state-registration = Zapisy
state-closed = Zakończony
round = Runda { $round }
round-of = Runda { $round } z { $rounds }
round-heading = Runda
rounds = Rundy
playoff = Faza pucharowa
clock-until = Do { $time }
clock-over = Koniec czasu
notice-unchanged = Tak już było. Nic się nie zmieniło.
notice-namesake = Więcej niż jeden gracz nazywa się { $name }, więc widać ich numery.
notice-late-joiners = Po raz pierwszy dopiero po rundzie 1: { $names }. Jeśli to zaskakuje, ktoś może być zapisany w arkuszu na dwa sposoby.
share-title = Śledź na telefonie
share-qr = Kod QR z adresem strony publicznej
share-hint = Telefony muszą być w tej samej sieci co serwer turnieju.
share-unreachable = Telefony nie połączą się z tym adresem. Podłącz ten komputer do sieci i uruchom Roundcall bez --host.

## Pairings

table = Stolik
order = Kolejność
by-table = Wg stolików
by-name = Alfabetycznie
no-pairings = Paringi pojawią się tu same, gdy tylko runda 1 zostanie ogłoszona.
not-proven-best = Układ był zbyt złożony, by dowieść, że lepsze paringi nie istnieją.
points-short = { $count } pkt
outcome-win = Wygrana
outcome-loss = Przegrana
outcome-draw = Remis
outcome-bye = Wolny los
outcome-forfeit = Walkower
outcome-modified-loss = Warunkowa przegrana
reason-odd-group = Różne punkty: wyżej była nieparzysta liczba graczy, więc jednego sparowano w dół.
reason-avoids-rematch = Różne punkty, aby uniknąć rewanżu.
reason-corrected-since = Punkty z chwili parowania: wcześniejszy wynik poprawiono później.
reason-rematch = Rewanż dopuszczony przez organizatora jako odstępstwo od regulaminu.
reason-bye-lowest-points = Nieparzysta liczba uczestników: wolny los jest losowany wśród mających najmniej punktów.
reason-bye-fewest-byes = Nieparzysta liczba uczestników: wolny los dostaje uczestnik z najmniejszą liczbą punktów spośród tych, którzy mieli go najrzadziej.
reason-bye-avoids-rematch = Nieparzysta liczba uczestników: wolny los przypada tutaj, aby uniknąć rewanżu.

## Standings

no-standings = Tabela pojawi się po zakończeniu rundy 1.
standings-after = Tabela po rundzie { $round }
final-standings = Tabela końcowa
standings-hint = Wybierz uczestnika, aby zobaczyć, z czego wynika jego miejsce.
standings-stages = Wyżej są ci, którzy doszli do dalszego etapu. Faza pucharowa zmienia kolejność, ale nigdy liczby.
rank = Miejsce
player = Gracz
points = Punkty
points-heading = Pkt
record = W–P–R
record-explained = Wygrane, przegrane i remisy
workings = Tiebreakery krok po kroku
floored = minimum
mean = Średnia
outcome = Wynik
no-opponents = Brak przeciwników, więc minimum
exactly = Dokładnie { $fraction }. O kolejności decyduje ta niezaokrąglona wartość.
tiebreak-owp = Procent wygranych przeciwników
tiebreak-owp-short = OWP %
tiebreak-owp-method = Średnia współczynników wygranych przeciwników: punkty zdobyte ÷ punkty możliwe. Wolny los nie dodaje przeciwnika.
tiebreak-oowp = Procent wygranych przeciwników przeciwników
tiebreak-oowp-short = OOWP %
tiebreak-oowp-method = Średnia z wartości OWP % wszystkich przeciwników. Wybierz uczestnika, aby zobaczyć jego wyliczenie.
tiebreak-omwp = Procent meczów wygranych przez przeciwników
tiebreak-omwp-short = OMW %
tiebreak-omwp-method = { tiebreak-owp-method }
tiebreak-gwp = Procent wygranych gier
tiebreak-gwp-short = GW %
tiebreak-gwp-method = 3 punkty za wygraną grę i 1 za remis, z 3 możliwych w każdej rozegranej grze. Wolny los liczy się jako 2–0.
tiebreak-ogwp = Procent gier wygranych przez przeciwników
tiebreak-ogwp-short = OGW %
tiebreak-ogwp-method = Średni procent gier wygranych przez przeciwników. Wolny los nie dodaje przeciwnika.
rate-completed = Współczynnik wygranych obejmuje wszystkie zakończone rundy, także u wycofanych.
rate-played = Współczynnik wygranych obejmuje rundy, w których uczestnik ma wynik.
rate-rounded = Zaokrągla się go do { $places } { $places ->
        [one] miejsca
        [few] miejsc
        [many] miejsc
       *[other] miejsc
    } po przecinku, połówki w górę.
rate-floor = Współczynnik niższy niż minimum liczy się jako { $floor }.

## Rules in force

about-title = Obowiązujące zasady
house-rules = Ten turniej ma własne zasady, inne niż regulamin gry.
about-matches = Mecze
about-draws-allowed = Gracze mogą uzgodnić remis.
about-draws-barred = Gracze nie mogą uzgodnić remisu.
about-points = Wygrana { $win }, remis { $draw }, przegrana { $loss }. Wolny los liczy się jak wygrana.
about-swiss = System szwajcarski: bez rewanżów, punkty możliwie równe, poza tym losowo. Tiebreakery nigdy nie wpływają na paringi.
about-ranking = Klasyfikacja
about-equals = Równy wynik oznacza wspólne miejsce.
about-rate = Współczynniki wygranych
seed-title = Uczciwe losowania
seed-explained = Każde losowanie wynika z tajnego ziarna. Jego odcisk jest jawny od początku, a samo ziarno na końcu, więc każdy może sprawdzić, że go nie podmieniono.
seed = Ziarno losowania
seed-reopened = Nowe ziarno po wznowieniu
seed-hash = Odcisk (SHA-256)
seed-mixed = Domieszana liczba
seed-draws = Liczba losowań
seed-secret = Zostanie ujawnione po zamknięciu turnieju
label-mix = Liczba wylosowana publicznie
mix = Domieszaj
mix-hint = Opcjonalnie, jeden raz, po zamknięciu zapisów i przed pierwszym losowaniem. Wtedy nawet Ty nie możesz znać paringów z góry.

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

## The desk

step-register = Zapisz graczy
step-register-hint = Do rozpoczęcia rundy 1 potrzeba dwóch.
step-pair-hint = Rozpoczęcie rundy losuje paringi, ogłasza je i uruchamia zegar.
step-round-complete = Runda { $round } zakończona
step-still-in = W turnieju pozostaje { $count } { $count ->
        [one] gracz
        [few] graczy
        [many] graczy
       *[other] graczy
    }.
step-redraw = Szkic jest nieaktualny
step-publish = Runda { $round } jest szkicem
step-publish-hint = Gracze jeszcze go nie widzą. Każde losowanie jest jawnie liczone, także odrzucone.
step-start-clock = Runda { $round } ogłoszona
step-start-clock-hint = Uruchom zegar, gdy gracze zajmą miejsca.
step-results = Gra trwa przy { $open } z { $tables } { $tables ->
        [one] stolika
        [few] stolików
        [many] stolików
       *[other] stolików
    }
step-close = Rozegrano wszystkie rundy
step-closed = Turniej zakończony
leaders = Pierwsze miejsce: { $names }
results-in = Wpisane wyniki
begin-round = Rozpocznij rundę { $round }
pair-draft = Sparuj jako szkic
publish-and-start = Ogłoś i uruchom zegar
publish-only = Tylko ogłoś
draw-again = Losuj ponownie
discard-draft = Odrzuć szkic
start-clock = Uruchom zegar
play-on = Rozegraj jeszcze rundę
close = Zamknij turniej
close-early = Zakończ teraz
close-hint = Zamknięcie zatwierdza tabelę i ujawnia ziarno losowania. Turniej można potem wznowić.
reopen = Wznów turniej
reopen-hint = Znów będzie można zmieniać wyniki i rozgrywać rundy. Kolejne losowania użyją nowego ziarna.
draft = Szkic
label-table = Wynik w rundzie { $round }
table-hint = Nr stolika, Enter
open-table = Otwórz
no-such-table = W rundzie { $round } nie ma stolika „{ $table }”.
enter-result = Wynik
correct = Popraw
entry-double-loss = Obie strony przegrywają
entry-recorded = Stolik { $table } ma już wynik: { $result }. Aby go poprawić, podaj powód i wybierz właściwy.
entry-drop = Wycofaj: { $name }
entry-drop-with-loss = Wycofaj: { $name } (przegrywa)
entry-hint = Naciśnij klawisz wyniku. Aby zmienić stolik, najpierw naciśnij Esc.
entry-held = Wpisywanie wstrzymano, a klawisze naciśnięte od wystąpienia problemu pominięto. Naciśnij Esc, aby kontynuować.
entry-earlier-round = Oglądasz rundę { $round }, a nie tę, która trwa.
entry-back = Wróć do bieżącej rundy
label-reason = Powód
reason-hint = Na przykład: źle odczytana kartka
other-score = Inny wynik
label-games = { $name }: gry wygrane, przegrane i zremisowane
undone = Cofnięto
other-rounds = Pokaż:
points-before-round = Punkty to stan sprzed tej rundy.
reinstate-at-table = Przywróć przy stoliku { $number }
reinstate-with-loss = Przywróć z przegraną
notice-forfeit-stands = Przegrana walkowerem w rundzie { $round } pozostaje.
notice-known-as = { $other } też nazywa się { $name }. Jeśli to ta sama osoba, cofnij to.
notice-list-set-aside = Lista talii ({ $name }) zniknęła z drużyny razem z tą osobą. Jeśli chodziło tylko o pisownię, cofnij to i zachowaj część nazwiska.
desk-in-doubt = Zapisy, które mogą dotyczyć osób już zgłoszonych: { $count }
desk-no-table = { $name } nie ma stolika w rundzie { $round }.
desk-forfeit-stands = { $name } wraca do gry, ale nadal ma przegraną walkowerem przy stoliku { $table }.
desk-cut-outdated = Lista obowiązuje, chyba że przed ogłoszeniem następnej rundy wycofasz ją i zatwierdzisz ponownie.
desk-may-run-out = Przy liczbie uczestników { $count } i liczbie rund { $rounds } w systemie szwajcarskim może zabraknąć nowych przeciwników. Rundy, w których na pewno się znajdą: { $sure }.
desk-other-cut-advised = Przy liczbie graczy { $count } zasady zalecają awans najlepszych { $places }.
advice-playoff-rounds = Przed fazą pucharową: { $rounds }.
advice-places = Zalecana liczba awansujących: { $places }.
missed-round = Runda { $round } została opuszczona i liczy się jako przegrana.
did-miss = { $name }: opuszczona runda { $round } liczy się jako przegrana.
about-last-left = Pierwsze miejsce zajmuje ten, kto jako ostatni pozostanie w grze. O reszcie decydują:
change-password = Zmień hasło
label-current-password = Obecne hasło
label-new-password = Nowe hasło
password-changed = Hasło zmieniono, a pozostałe przeglądarki wylogowano.
problem-wrong-current-password = To nie jest twoje obecne hasło.
