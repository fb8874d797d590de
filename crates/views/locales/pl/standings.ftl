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
no-opponents-so-zero = Brak przeciwników, więc 0
exactly = Dokładnie { $fraction }. O kolejności decyduje ta niezaokrąglona wartość.
tiebreak-owp = Procent wygranych przeciwników
tiebreak-owp-short = OWP %
tiebreak-owp-method = Średnia współczynników wygranych przeciwników: punkty zdobyte ÷ punkty możliwe.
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
tiebreak-ogwp-method = Średni procent gier wygranych przez przeciwników.
rate-completed = Współczynnik wygranych obejmuje wszystkie zakończone rundy, także u wycofanych.
rate-played = Współczynnik wygranych obejmuje rundy, w których uczestnik ma wynik.
rate-played-without-byes = Współczynnik wygranych to wygrane i połowa remisów, podzielone przez rozegrane rundy. Wolnych losów się nie liczy.
rate-rounded = Zaokrągla się go do { $places } { $places ->
        [one] miejsca
        [few] miejsc
        [many] miejsc
       *[other] miejsc
    } po przecinku, połówki w górę.
rate-floor = Współczynnik niższy niż minimum liczy się jako { $floor }.
rate-no-bye = Wolny los nie dodaje przeciwnika.
rate-byes = Przeciwnicy dodawani za wolny los, każdy z wartością minimalną: { $count }.
rate-ceiling = Współczynnik osoby wycofanej liczy się najwyżej jako { $most }.
rate-distinct = Przeciwnik spotkany dwa razy liczy się raz.
rate-means-rounded = Liczba miejsc po przecinku, do których zaokrągla się średnią: { $places }.
rate-frozen = Kto się wycofa, zachowuje swoje ówczesne wskaźniki.
rate-means-rounded-to-even = Liczba miejsc po przecinku, do których zaokrągla się średnią, połówki do parzystej: { $places }.
tiebreak-head-to-head = Bezpośredni pojedynek
tiebreak-head-to-head-method = Gdy nadal remisują dokładnie dwie osoby, wyżej jest ta, która wygrała więcej meczów między nimi.
corrected-since-cut = Jeden z poniższych wyników później poprawiono.
