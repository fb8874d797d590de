## Set-up

# Model-written translation, not yet checked by a native speaker.
label-system = System
system-swiss = Szwajcarski
system-double-loss = Do dwóch porażek
system-league = Każdy z każdym (round robin)
system-single-elimination = Pucharowy
label-seats = Uczestnicy
seats-1 = Pojedynczy gracze
seats-2 = Zespoły 2-osobowe
seats-3 = Zespoły 3-osobowe
label-level-match = Równy wynik meczu zespołów
level-match-draw = Oznacza remis
level-match-representatives = Decyduje gra reprezentantów
level-match-deciding-game = Wymaga gry rozstrzygającej
label-next = Potem
next-none = Nic więcej
next-playoff = Faza pucharowa
next-further = Kolejny etap szwajcarski
next-further-playoff = Kolejny etap szwajcarski i faza pucharowa
further-stage = Kolejny etap
label-cut-by = Awans
cut-by-rank = Wg miejsca
cut-by-nation = Wg nacji, potem miejsca
cut-by-nation-then-lot = Wg nacji, potem losowo
placement-seeded = Z rozstawieniem
placement-reseeded = Rozstawiana co rundę
placement-random = Losowa
third-place = Mecz o trzecie miejsce
third-place-false = Nie
third-place-true = Tak
block = Grupa { $number }
block-by-lot = Losowo
stage-number = Etap { $number }
as-representative = { $name } (reprezentuje zespół)
status-eliminated = Poza grą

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
sheet-hint = CSV, XLSX lub ODS z kolumnami round, table, player1, player2 i result, a dla stolików wieloosobowych z dalszymi graczami. Grę można kontynuować od ostatniej rundy arkusza. Z pliku TOM (.tdf) powstaje turniej, który go odzwierciedla.
roster-hint = CSV, XLSX lub ODS: lista nazwisk albo eksport z Formularzy Google lub systemu biletowego. Sprawdzisz go, zanim ktokolwiek zostanie zapisany.
ruleset-hint = Plik TOML, który zastępuje zasady gry. Zacznij od wyniku polecenia
minutes-hint = Nowy limit czasu obowiązuje od następnego uruchomienia zegara.
more-settings = Więcej ustawień
as-the-rules-say = Zgodnie z zasadami
best-of-1 = Best of 1
best-of-3 = Best of 3
game-summary = Best of { $best_of }, { $minutes } min na rundę
game-summary-pods = Jedna gra, { $minutes } min na rundę
ending-advised = Zgodnie z zaleceniem regulaminu
ending-one-more = Po zalecanej liczbie rund i jednej dodatkowej
ending-rounds = Po ustalonej liczbie rund
ending-one-undefeated = Gdy zostanie jeden gracz bez porażki
ending-fewer-active = Gdy uczestników zostanie mniej, niż ustalono
ending-fewer-undefeated = Gdy niepokonanych będzie mniej, niż ustalono
ends-advised = Rozgrywa się zalecaną liczbę rund.
ends-one-more = Rozgrywa się zalecaną liczbę rund i jedną dodatkową.
ends-rounds = Rundy kończą się po rundzie { $count }.
ends-one-undefeated = Rundy kończą się, gdy zostanie najwyżej jeden gracz bez porażki.
ends-fewer-active = Rundy kończą się, gdy liczba graczy spadnie poniżej { $count }.
ends-fewer-undefeated = Rundy kończą się, gdy liczba graczy bez porażki spadnie poniżej { $count }.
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

## Rules in force

about-title = Obowiązujące zasady
house-rules = Ten turniej ma własne zasady, inne niż regulamin gry.
about-matches = Mecze
about-draws-allowed = Gracze mogą uzgodnić remis.
about-draws-barred = Gracze nie mogą uzgodnić remisu.
about-points = Wygrana { $win }, remis { $draw }, przegrana { $loss }. Wolny los liczy się jak wygrana.
about-swiss = System szwajcarski: bez rewanżów, punkty możliwie równe, poza tym losowo. Tiebreakery nigdy nie wpływają na paringi.
about-ranking = Klasyfikacja
about-equals = Remis w klasyfikacji oznacza wspólne miejsce.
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

## Settings and rules in force

# Model-written translation, not yet checked by a native speaker.
settings-floor = Sala i czas
field-level = Poziom
level-hint = Określa surowość kar: 1 to turniej sklepowy, 3 to mistrzostwa.
label-tables-out = Stoliki wyłączone z użytku
field-preparation = Czas przygotowania (min)
field-turns = Dodatkowe tury
label-appendix-a = Załącznik A: po czasie grę przegrywa ten, kto ma więcej obrażeń
label-official = Turniej oficjalny: strony graczy nie pokazują zegara
label-clock-on-phones = Pokazuj graczom zegar także na turnieju oficjalnym
label-self-reporting = Gracze mogą zgłaszać wyniki na swojej stronie
label-concessions = Gracze mogą się poddawać
label-conferring = Członkowie zespołu mogą się naradzać
did-set-floor = Zmieniono ustawienia sali i czasu.
about-preparation = Czas na przygotowanie przed każdą rundą: { $minutes } min.
about-extra-turns = Dodatkowe tury po tej, która trwa w chwili końca czasu: { $count }.
about-extra-turns-in-bracket = Dodatkowe tury w fazie pucharowej: { $count }.
about-appendix-a = Grę niedokończoną w czasie przegrywa ten, kto ma więcej obrażeń (Załącznik A).
about-unfinished = Gra niedokończona w czasie jest remisem.
about-both-lose = Mecz szwajcarski niedokończony w czasie przegrywają obie strony.
about-level = Kary są nakładane według poziomu { $level }.
about-official = To turniej oficjalny poziomu { $level }. Nie wolno mierzyć czasu telefonem.
about-no-concessions = Nie wolno się poddawać.
about-self-reporting = Gracze mogą zgłaszać wyniki na swojej stronie.
about-slips = Wyniki zgłasza się obsłudze.
about-conferring = Członkowie zespołu mogą się naradzać.
about-no-conferring = Członkowie zespołu nie mogą się naradzać.
seats-hint = Dwie osoby to Tag Fight, a trzy to Trio Fight.
label-time-zone = Strefa czasowa
the-servers-zone = Jak na serwerze
