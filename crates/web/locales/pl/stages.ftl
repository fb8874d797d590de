# Model-written translation, not yet checked by a native speaker.

## Set-up

label-system = System
system-swiss = Szwajcarski
system-double-loss = Do dwóch porażek
system-league = Liga: każdy z każdym
system-single-elimination = Pucharowy
label-seats = Uczestnicy
seats-1 = Pojedynczy gracze
seats-2 = Tag Fight: zespoły 2-osobowe
seats-3 = Trio Fight: zespoły 3-osobowe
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

## The plan, as players read it

plan-swiss = System szwajcarski.
plan-further = Kolejne rundy systemem szwajcarskim, z zachowaniem wyników.
plan-double-loss = Do dwóch porażek: druga porażka eliminuje, a remis to porażka obu stron.
plan-league = Liga: każdy gra z każdym raz.
plan-single-elimination = System pucharowy: mecz bez zwycięzcy przegrywają obie strony.
plan-ends = Rundy kończą się: { $ending }
plan-until-one = Gra trwa, aż zostanie jeden uczestnik.
plan-until-places = Gra trwa, aż niepokonanych będzie nie więcej niż miejsc dających awans.
plan-by-number = O rozstawieniu w drabince decydują numery uczestników.
plan-seeded = O rozstawieniu w drabince decydują miejsca w tabeli.
plan-reseeded = W każdej rundzie najwyżej rozstawiony z pozostałych uczestników gra z najniżej rozstawionym.
plan-random = Drabinka jest losowana.
plan-third-place = O trzecim miejscu decyduje mecz.
plan-blocks = { $count ->
        [one] { $count } grupa ma
        [few] { $count } grupy mają
        [many] { $count } grup ma
       *[other] { $count } grup ma
    } osobne paringi, tabele i awanse. Z każdej awansuje tyle samo uczestników.
plan-seats = Zespoły { $count }-osobowe: grają ze sobą osoby z tych samych pozycji, a mecz wygrywa zespół, który zwycięży na większej liczbie pozycji.
plan-level-draw = Równy wynik meczu oznacza remis, a w drabince grę rozstrzygającą.
plan-level-representatives = Przy równym wyniku meczu decyduje gra reprezentantów.
plan-level-deciding-game = Równy wynik meczu oznacza grę rozstrzygającą.
cut-rank = { $count ->
        [one] Awans daje pierwsze miejsce
        [few] Awans dają { $count } pierwsze miejsca
        [many] Awans daje { $count } pierwszych miejsc
       *[other] Awans daje { $count } pierwszych miejsc
    } w tabeli.
cut-nation = Awansuje najwyżej { $count } { $count ->
        [one] uczestnik
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    }: najpierw ci z kompletem wygranych, potem ci z jedną porażką, których nacją gra najmniej niepokonanych, a dalej decyduje miejsce w tabeli.
cut-nation-then-lot = Awansuje najwyżej { $count } { $count ->
        [one] uczestnik
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    }: najpierw ci z kompletem wygranych, potem ci z jedną porażką, których nacją gra najmniej niepokonanych, a dalej decyduje losowanie.
rate-effective = Współczynnik wygranych obejmuje rundy do drugiej porażki włącznie. Przy wcześniejszym wycofaniu dolicza się po jednej rundzie za każdą brakującą porażkę, najwyżej do liczby rozegranych rund.
reason-bye-in-league = Liga nie ma w tej rundzie przeciwnika dla tego uczestnika.
reason-bye-empty-seat = Miejsce naprzeciwko w drabince jest puste.

## The cut

step-cut = Etap zakończony
step-cut-hint = Sprawdź, kto awansuje i dlaczego, pomiń rezygnujących i zatwierdź listę.
step-cut-fixed = Lista awansów zatwierdzona
step-final-untimed = Jeśli w finale skończy się czas, obie strony przegrywają i nie ma zwycięzcy, dlatego zalecamy grę bez limitu czasu.
see-cut = Zobacz awanse
cut-title = Kto awansuje
cut-count = Pewne awanse: { $count }.
cut-tie = Remis na granicy awansu: { $count }. Wolne miejsca dla nich: { $places }; rozstrzygnie zapisane losowanie.
cut-provisional = Etap trwa, więc to może się jeszcze zmienić; zatwierdzenie listy od razu go kończy.
cut-hint = Po zatwierdzeniu żadna poprawka ani wycofanie nie zmieni listy ani rozstawienia.
cut-nations-missing = Brakujące nacje: { $count }. Bez nich nie można zatwierdzić listy.
fix-cut = Zatwierdź listę
fix-cut-by-lot = Losuj i zatwierdź listę
chance-in = Awans
chance-tied = Na granicy
chance-out = Bez awansu
chance-left-out = Pominięto
tier-won-every-round = komplet wygranych
tier-one-loss = jedna porażka; niepokonani z tą nacją: { $count }
tier-more-losses = więcej niż jedna runda bez wygranej
give-nation = Podaj nację
leave-out = Pomiń
put-back = Przywróć

## The bracket

tab-bracket = Drabinka
finalists = Finaliści
finalist-seed = Rozstawienie
by-lot = Z losowania
lost-the-lot = Remis na granicy awansu i przegrane losowanie: { $names }.
no-bracket = Ta strona wypełni się sama, gdy będzie wiadomo, kto gra.
level-final = Finał
level-semifinals = Półfinały
level-quarterfinals = Ćwierćfinały
level-last = Top { $count }
seat-empty = Puste miejsce
seat-undecided = Do ustalenia
champion = Turniej wygrywa: { $name }
no-champion = Nikt nie wygrał drabinki, więc nie ma zwycięzcy.

## Team matches

versus = { $first } kontra { $second }
by-deciding-game = po grze rozstrzygającej
entry-seats-won = Wygrana na { $count ->
        [one] pozycji
        [few] pozycjach
        [many] pozycjach
       *[other] pozycjach
    } { $seats }
entry-seats-and-decider = Wygrana na pozycji { $seats } i w grze rozstrzygającej
entry-seats-drawn = Remis: { $name } wygrywa na pozycji { $seats }
entry-seat-by-seat = Każda pozycja osobno, z remisami i grami
entry-seats-side = Strona, dla której podajesz wyniki: { $name }.
label-decider = Gra rozstrzygająca, jeśli była
notice-two-teams = { $name } jest w więcej niż jednym zespole, chyba że to dwie różne osoby.

## The forecast

forecast = Prognoza
see-forecast = Zobacz prognozę
forecast-hint = Ile może potrwać turniej z tymi ustawieniami i czego trzeba do awansu.
forecast-again = Przelicz
label-expected = Spodziewana liczba uczestników
forecast-length = Czas trwania
forecast-finish = Koniec
forecast-chart = Jaki bilans daje awans
forecast-record = Wygrane–przegrane
forecast-through = Jak często dawał awans
forecast-assumes = Założenia
forecast-method = Prognoza rozgrywa turniej { $runs } { $runs ->
        [one] raz
        [few] razy
        [many] razy
       *[other] razy
    } z prawdziwym parowaniem. Uczestnicy są równie silni i nigdy się nie wycofują, sześć nacji występuje równie często, a jeden na dwadzieścia meczów kwalifikacyjnych kończy się remisem. Każda runda trwa pełny czas, z przerwami po { $minutes } min, licząc od teraz lub od uruchomienia zegara rundy 1. Podane wartości to mediany.
duration = { $hours } godz. { $minutes } min
between = od { $least } do { $most }

## History

did-set-structure = Zmieniono system, etapy lub zasady gry zespołowej.
did-set-nation = Ustawiono nację ({ $name }): { $nation }.
did-set-representative = Zmieniono osobę reprezentującą zespół { $name }.
did-set-block = Ustawiono grupę ({ $name }): { $block }.
did-leave-out = Pominięto przy awansie: { $name }.
did-put-back = Przywrócono do grona mogących awansować: { $name }.
did-fix-cut = Zatwierdzono listę awansów ({ $count }) i rozstawienie.
did-draw-lot = Spośród { $count } { $count ->
        [one] uczestnika
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    } na granicy awansu wylosowano: { $names }.
did-mend = Obsadzono na nowo stoliki rundy { $round }, których dotyczyła zmiana.

## Refusals

field-block = Grupa
field-blocks = Grupy
field-places = Liczba awansujących
field-representative = Reprezentant
way-correct-anyway = Popraw i cofnij tamto
problem-bad-stages = System pucharowy nie ma grup i jest ostatnim etapem. Każdy inny dalszy etap rozgrywa się systemem szwajcarskim.
problem-race-is-swiss = Wyścig to jeden etap systemem szwajcarskim, bez grup.
problem-places-uneven = Liczba awansujących musi dzielić się równo na { $blocks } { $blocks ->
        [one] grupę
        [few] grupy
        [many] grup
       *[other] grup
    }.
problem-wrong-seats = Mecz wymaga tu wyników z { $count } pozycji.
problem-wrong-team-size = Wielkość zespołu wynosi tu { $count }, a liczba podanych osób to { $given }. Wielkość ustawia się w Opcjach.
problem-structure-fixed = Z tym ustawieniem sparowano już rundy, więc nie można go zmienić.
problem-entry-closed = Obsada tego etapu jest już ustalona. Do rozpoczętej ligi, drabinki ani etapu po awansie nie można dołączyć.
problem-block-fixed = { $name } jest już w paringach jednej z grup.
problem-no-next-stage = Po tym etapie nie ma kolejnego. Fazę pucharową można dodać w zakładce „Opcje”.
problem-nothing-played = Nie rozegrano jeszcze żadnej rundy tego etapu.
problem-nation-missing = Awans według nacji wymaga ich podania, a { $name } nie ma nacji. Łącznie brakuje: { $count }.
problem-tie-on-the-line = Na granicy awansu remisuje { $count } { $count ->
        [one] uczestnik
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    }. Rozstrzygnij to losowaniem.
problem-would-undo = To zmienia obsadę rundy { $round }. Na razie nic nie zmieniono. { $count ->
        [0] Ta runda zostałaby obsadzona od nowa.
       *[other] Stoliki obsadzone od nowa: { $tables }.
    }{ $later ->
        [0] {""}
       *[other] {" "}Późniejsze rundy zostałyby wycofane.
    } { $results ->
        [0] Żaden inny wynik nie przepadnie.
       *[other] Wyniki, które przepadną: { $results }.
    }
problem-cut-rests-on-it = Na tej podstawie zatwierdzono listę awansów. Najpierw cofnij jej zatwierdzenie albo popraw wynik.
problem-decider-needed = Wyniki na pozycjach nie rozstrzygają meczu, więc potrzebny jest wynik gry rozstrzygającej.
problem-decider-not-needed = Wyniki na pozycjach przesądzają o meczu, więc nie ma gry rozstrzygającej.
problem-sheet-has-no-blocks = Arkusz wyników nie ma grup, więc nie można go zaimportować do turnieju z grupami.
status-third = Trzecie miejsce
plan-played = Rozegrane rundy: { $count }.
forecast-records-hint = Bilanse mają różną długość, gdy uczestnicy odpadają albo etap w części symulacji kończy się wcześniej.
cut-follows = Lista awansujących nadal wynika z rezultatów.
cut-differs = Lista awansujących nie wynika już z rezultatów.
cut-would-enter = Teraz z awansem lub w remisie na granicy: { $names }.
cut-would-leave = Teraz bez awansu lub w remisie na granicy: { $names }.
cut-seeds-differ = Awansowaliby ci sami, ale z innym rozstawieniem.
cut-stands = Gra toczy się dalej, więc lista obowiązuje. Aby ją zmienić, cofnij w Historii późniejsze rundy, a potem listę.
standings-overall = Cały turniej
standings-of-stage = { $stage }: klasyfikacja po rundzie { $round }
standings-at-cut = Stan z chwili zakończenia tego etapu.
plan-needs-winner = System pucharowy: każdy mecz musi mieć zwycięzcę.
