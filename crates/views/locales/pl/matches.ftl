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
notice-two-seats = { $name } jest w jednym zespole dwa razy, chyba że to dwie różne osoby.
