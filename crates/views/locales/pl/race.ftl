## Set-up and rules

# Model-written translation, not yet checked by a native speaker.
# Race Against the Shadow. A message KEY-race stands in for KEY in a Race.

game-name-lotr-race = Wyścig przeciwko Cieniowi
game-summary-race = Władca Pierścieni LCG: zespoły ścigają się w jednym scenariuszu, { $minutes } min na zespół
label-minutes-race = Czas zespołu (min)
field-minutes-race = Czas zespołu (min)
minutes-hint-race = Czas w każdej rundzie można zmienić przy jej ogłaszaniu.
minutes-a-team = { $minutes } min na zespół
label-pool = Pula scenariuszy
pool-hint = Jeden w wierszu. Gracze widzą pulę z wyprzedzeniem, aby mogli przynieść karty.
label-start_numbers = Numery startowe
start_numbers-lot = Losowane
start_numbers-seeded = Nadane; runda 1 losowo
start_numbers-seeded-from-round-one = Nadane; runda 1 wg numerów
label-order = W grupie punktowej
order-fold = Pierwszy z ostatnim
order-halves = Górna połowa z dolną
label-spread_byes = Drugi wolny los
spread_byes-false = Możliwy, jak w regulaminie
spread_byes-true = Dopiero gdy każdy miał jeden
label-start-number = Numer startowy
set-number = Nadaj numer
set-number-hint = Nadanie numeru wyłącza losowanie numerów. Zespół, który go ma, dostaje w zamian obecny. Po ogłoszeniu rundy 1 numerów nie można zmieniać.
about-race = Liczba graczy w zespole: { $count }. Wygrywa ten, kto pierwszy ukończy scenariusz, chyba że rywale zrobią to w tej samej grupie faz: wtedy wygrywa niższy wynik.
about-own-cards = Każdy zespół przynosi własne karty wypraw i spotkań do każdego scenariusza i może sprawdzić, czy talia spotkań rywali jest kompletna.
about-points-race = Wygrana { $win }, remis { $draw }, warunkowa przegrana { $modified }, przegrana { $loss }. Wolny los liczy się jak wygrana.
about-numbers-lot = Numery startowe są losowane, a paringi rundy 1 losowe.
about-numbers-seeded = Numery startowe nadaje organizator, a paringi rundy 1 są losowe.
about-numbers-from-round-one = Numery startowe nadaje organizator i to z nich wynikają paringi rundy 1.
about-order-fold = W grupie punktowej pierwszy numer gra z ostatnim, z unikaniem rewanżów.
about-order-halves = W grupie punktowej górna połowa gra z dolną, z unikaniem rewanżów.
about-byes-by-number = O wolnym losie decyduje najmniejsza liczba punktów, a potem najniższy numer startowy.
about-byes-spread = Własna zasada: żaden zespół nie dostaje drugiego wolnego losu, dopóki inny nie miał żadnego.
warn-advised-against = Regulamin odradza scenariusz „{ $scenario }” na turnieju, bo jest zbyt trudny.
warn-outside-pool = Scenariusza „{ $scenario }” nie ma w ogłoszonej puli, więc zespoły mogą nie mieć jego kart.
warn-second-bye = Zespół { $team } znów ma wolny los. Regulamin na to pozwala; można temu zapobiec w Opcjach.
reason-departs = Inaczej niż według numerów startowych, bo oznaczałoby to rewanż.
reason-bye-lowest-number = Nieparzysta liczba zespołów: o wolnym losie decyduje najmniejsza liczba punktów, a potem najniższy numer startowy.
reason-bye-again = Kolejny wolny los: decyduje najmniejsza liczba punktów, a potem najniższy numer startowy.
standings-hint-race = Wybierz zespół, aby zobaczyć jego mecze. Zespoły z równą liczbą punktów dzielą miejsce.
record-explained-race = Wygrane, przegrane (także warunkowe) i remisy

## The desk

step-pair-hint-race = Rozpoczęcie rundy ustala paringi i ogłasza je wraz ze scenariuszem. Każdy stolik sam uruchamia swój zegar.
publish = Ogłoś
confirm = Potwierdź
confirm-flag = Uznaj koniec czasu
entry-hint-race = Co się stało? Wybierz pod zespołem, który wygrał. Aby zmienić stolik, najpierw naciśnij Esc.
entry-finished = Ukończyli pierwsi
entry-others-eliminated = Rywale wyeliminowani
entry-others-out-of-time = Rywalom skończył się czas
entry-others-absent = Rywale nieobecni
entry-both-eliminated = Oba wyeliminowane w jednej rundzie gry
entry-stopped = Żaden nie ukończył
entry-both-absent = Oba nieobecne
entry-both-finished = Oba ukończyły w jednej grupie faz
entry-clock = Zegar tego stolika
stop-race = Przerwij mecz
label-seconds = Sekundy do dodania (minus odejmuje)
adjust-time = Skoryguj
link-of = Link zespołu { $name }
link-title = Prywatny link
link-hint = Daj go zeskanować tylko temu uczestnikowi. Otwiera jego własną stronę. Kod można też wpisać na stronie publicznej.
link-hint-race = Daj go zeskanować tylko temu zespołowi. Obsługuje zegar jego stolika w każdej rundzie. Kod można też wpisać na stronie publicznej.
replace-link = Wymień link
label-code = Twój kod otwiera Twoją stronę
label-code-race = Kod zespołu otwiera Wasz zegar
show-passes = Pokaż każde przełączenie

## A race

phases-1 = Zasoby, Planowanie
phases-2 = Wyprawa, Podróż
phases-3 = Spotkania, Walka, Odpoczynek
game-round = Runda gry { $round }
game-round-heading = Runda gry
race-starts = Zaczyna: { $team }
race-paused = Pauza
race-has-finished = Zespół { $team } ukończył scenariusz
race-scoring = Oba zespoły ukończyły
race-unconfirmed = Do potwierdzenia: { $what }
race-finished = zespół { $team } ukończył pierwszy
race-eliminated = zespół { $team } wyeliminowany
race-out-of-time = zespół { $team } przekroczył czas
race-absent = zespół { $team } nieobecny
race-both-finished = oba zespoły ukończyły, wyniki: { $first } i { $second }
race-score-of = { $team } { $score }
race-both-eliminated = oba zespoły wyeliminowane w jednej rundzie gry
race-stopped = żaden zespół nie ukończył
race-both-absent = oba zespoły nieobecne

## The clock

clock-needs-scripts = Zegar wymaga JavaScriptu. Użyjcie zegara szachowego i zgłoście wynik organizatorowi.
clock-offline = Brak połączenia. Grajcie dalej, nie zamykając strony: każde dotknięcie jest zapisywane.
cue-starts = Zaczynacie. Dotknijcie, gdy oba zespoły będą gotowe.
cue-second = Gracie jako drudzy.
cue-pass = Dotknijcie, aby przełączyć zegar
cue-last-turn = Ostatnia tura: ukończcie teraz albo dotknijcie, by przegrać.
cue-survive = Aby wygrać, ukończcie scenariusz lub przetrwajcie tę rundę gry. Dotykajcie po każdej grupie faz.
cue-finished = Ukończono
cue-eliminated = Wyeliminowani
we-finished = Ukończyliśmy
we-are-eliminated = Odpadliśmy
pause = Pauza
resume = Wznów
take-back = Cofnij
turn-over = Obróć górną połowę
flag-explained = Czas minął. Jeśli zespół zdążył przełączyć zegar na telefonie bez połączenia, poczekajcie na synchronizację.
verdict-win = Wygrywa zespół { $team }
confirm-waiting = Zespół { $team } musi to potwierdzić: przez swój link, swoim kodem poniżej lub u organizatora.
label-their-code = Ich kod
sheet-explained = Wygrywa niższy wynik. To suma zagrożenia, poległych bohaterów i obrażeń każdego gracza, plus 10 za każdą ukończoną rundę gry, minus punkty zwycięstwa.
sheet-threat = Końcowe zagrożenie
sheet-dead-heroes = Koszt zagrożenia poległych bohaterów
sheet-damage = Obrażenia żywych bohaterów
sheet-eliminated = Eliminacja (zagrożenie liczy się jako 50)
sheet-rounds = Ukończone rundy gry
sheet-victory = Punkty zwycięstwa
sheet-total = Wynik
sheet-save = Zapisz wynik
sheet-hand-in = Zgłoś wynik: { $team }
sheet-handed-in = Zastąp zgłoszony wynik

## History

actor-link = { $name }, z własnej strony
did-set-minutes-race = Ustawiono czas każdego zespołu na { $minutes } min.
did-set-pool = Zmieniono pulę scenariuszy.
did-draw-numbers = Wylosowano numery startowe.
did-set-number = Nadano zespołowi { $name } numer { $number }.
did-replace-link = Wymieniono link: { $name }. Poprzedni już nie działa.
did-announce = Ogłoszono rundę { $round }: { $scenario }, { $minutes } min na zespół.
tap-start = uruchomiono zegar
tap-pass = zespół { $team } przełączył zegar
tap-pause = wstrzymano zegar
tap-resume = wznowiono odliczanie
tap-stop = przerwano mecz
tap-take-back = cofnięto ostatnie dotknięcie
tap-score = wynik zespołu { $team }: { $score }
tap-adjust = { $time } dla zespołu { $team } ({ $reason })

## Refusals

field-scenario = Scenariusz
field-scenarios = Scenariusze w puli
field-seconds = Sekundy
problem-not-allowed = Twoja rola na tym turnieju na to nie pozwala.
problem-unknown-code = Nikt nie ma tego kodu. Mógł zostać wymieniony: zapytaj obsługę.
problem-score-missing = Do wyniku trzeba podać zespół oraz sumę lub jej składniki.
problem-bad-best-of-race = Wyścig to jedna gra.
problem-not-a-race = To dotyczy tylko wyścigu z własnym zegarem.
problem-no-round-clock = W Wyścigu nie ma zegara rundy: każdy stolik uruchamia własny.
problem-numbers-fixed = Po ogłoszeniu rundy 1 numerów nie można zmieniać.
problem-race-not-started = Wyścig jeszcze się nie zaczął.
problem-race-not-now = W tym momencie wyścigu nie można tego zrobić.
problem-race-out-of-step = Ten telefon wyprzedził zegar stolika, więc dotknięcie pominięto. Sprawdźcie, czyja jest tura.
problem-race-over = Ten wyścig ma już wynik.
problem-time-not-up = Ten zespół ma jeszcze czas.
problem-nothing-to-confirm = Nie ma takiego wyniku do potwierdzenia. Być może cofnięto go przy stoliku.
problem-other-team-confirms = Musi to potwierdzić drugi zespół lub organizator.
problem-too-many-taps = Wyścig może mieć najwyżej { $limit } { $limit ->
        [one] dotknięcie
        [few] dotknięcia
        [many] dotknięć
       *[other] dotknięć
    }. Wynik musi wpisać organizator.
wrong-code = To nie jest kod zespołu { $team }.
way-type-code = Wpisz kod
race-clash = Runda { $round }, stolik { $table }. Dotknięcia, które dotarły za późno: { $count }. Według tego telefonu: { $what }.
own-clash = Organizatorzy już o tym wiedzą. Podejdźcie do nich, jeśli wynik lub zegar się nie zgadza.
desk-clash = Zapytaj przy stoliku i popraw, jeśli mają rację.
hear-clash = Załatwione
phone-away = Telefon przy stoliku jest poza zasięgiem i może mieć niewysłane dotknięcia. Spójrz na niego przed rozstrzygnięciem wyścigu.
did-set-aside = Runda { $round }, stolik { $table }: dotknięcie dotarło za późno ({ $what }).
did-hear-clash = Załatwiono spóźnione dotknięcia: runda { $round }, stolik { $table }.
did-keep-sheet = Zapisano liczby z karty punktacji.
sheet-figures = Zagrożenie { $threat }, za poległych bohaterów { $dead }, obrażenia { $damage }.
sheet-rest = Ukończone rundy: { $rounds }, punkty zwycięstwa: { $victory }.
notice-race-stands = Zegar wyścigu jest zatrzymany. Drużyny wznowią go, gdy będą gotowe.
problem-sheets-differ = Karty punktacji nie sumują się do tych wyników.
