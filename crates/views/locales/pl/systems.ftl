## The plan, as players read it

plan-swiss = System szwajcarski.
plan-further = Kolejne rundy systemem szwajcarskim, z zachowaniem wyników.
plan-double-loss = Do dwóch porażek: druga porażka eliminuje, a remis to porażka obu stron.
plan-league = Liga: każdy gra z każdym raz.
plan-single-elimination = System pucharowy: mecz bez zwycięzcy przegrywają obie strony.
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
plan-played = Rozegrane rundy: { $count }.
plan-needs-winner = System pucharowy: każdy mecz musi mieć zwycięzcę.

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
