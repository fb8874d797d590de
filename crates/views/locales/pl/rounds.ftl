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

## The clock

clock-preparing = Przygotowanie
clock-untimed = Bez limitu czasu
start-preparation = Rozpocznij przygotowanie
begin-untimed = Rozpocznij finał bez limitu czasu
time-limit = Limit czasu
label-limit = Czas tej rundy (min)
limit-hint = Puste pole znosi limit. Ogłoś każdą zmianę.
extra-turns = { $count } { $count ->
        [one] dodatkowa tura
        [few] dodatkowe tury
        [many] dodatkowych tur
       *[other] dodatkowych tur
    }
did-skip-preparation = Zakończono przygotowanie i rozpoczęto grę w rundzie { $round }.
did-pause-clock = Wstrzymano zegar rundy { $round }.
did-resume-clock = Wznowiono odliczanie w rundzie { $round }.
did-set-limit = Ustawiono czas rundy { $round } na { $minutes } min.
did-lift-limit = Zniesiono limit czasu rundy { $round }.
did-extend = Przedłużenie w rundzie { $round }, stolik { $table }: { $given }. Powód: „{ $reason }”.
problem-clock-not-started = Zegar rundy { $round } nie został uruchomiony.
problem-match-over = Stolik { $table } ma już wynik.
end-of-time = Koniec czasu
time-by-seat = Przejdź te kroki dla każdej pozycji, na której trwa gra, a potem wpisz wyniki pozycji na pulpicie.
time-turn = Rozegrajcie turę { $turn }. Ostatnia to tura { $last }.
time-turn-hint = Tura trwająca w chwili końca czasu to tura 0.
time-turn-ended = Tura zakończona
time-games = Ile gier wygrała każda ze stron?
time-damage = Przerwijcie grę. Ile kart jest w każdej strefie obrażeń?
time-play-on = Obrażenia są równe. Dokończcie turę i policzcie ponownie.
time-record = Zapisz ten wynik
time-game-ended = Mecz rozstrzygnął się w grze
time-again = Zacznij od nowa
time-not-up = Czas tego stołu jeszcze nie minął.
time-damage-was = Obrażenia:
time-card-turns-free = Tura przyznana przez kartę się nie liczy.
time-card-turns-count = Tura przyznana przez kartę też się liczy.
time-life = Przerwij grę. Ile punktów życia ma każdy z graczy?
time-life-level = Punkty życia są równe. Grajcie do ich następnej zmiany i policzcie ponownie.
about-life-total = W fazie pucharowej remisowy mecz wygrywa wtedy gracz z większą liczbą punktów życia.

## Mending

mend = Napraw rundę
mend-draft = Napraw szkic
mend-hint = Każdą zmianę zobaczysz przed wprowadzeniem, a potem możesz ją cofnąć. Gracze widzą, które stoliki zmieniono.
preview = Zobacz zmianę
mend-affected = Napraw stoliki po zmianie
mend-affected-hint = Po poprawieniu wyniku, wycofaniu lub dopisaniu uczestnika: najlepsze paringi w obecnej sytuacji, ze zmianą jak najmniejszej liczby stolików. Zakończone mecze zostają.
mend-enter = Spóźniony zapis
mend-enter-hint = Dopisuje uczestnika do tej rundy. Opuszczone rundy nie dają punktów.
mend-seat = Posadź uczestnika bez stolika
mend-seat-hint = Dla kogoś, kto jest na liście, ale przez spóźnienie nie trafił do paringów.
mend-reinstate = Przywróć
mend-reinstate-hint = Przywraca wycofanego uczestnika do tej rundy, najkrótszym ciągiem zmian przy stolikach.
mend-swap = Zamień dwóch graczy
mend-swap-hint = Każdy przejmuje miejsce lub wolny los drugiego.
mend-make = Utwórz stolik
mend-make-hint = Sadza dwóch uczestników razem. Ich dotychczasowi przeciwnicy grają ze sobą.
mend-break = Rozwiąż stolik
mend-break-hint = Obie strony mają przegraną bez przeciwnika, dopóki znów ich nie posadzisz.
mend-redo = Powtórz rundę
mend-redo-hint = Losuje wszystkie stoły od nowa. Wyniki rundy przepadają, a zegar trzeba uruchomić ponownie.
label-and = Oraz
label-late-seat = W tej rundzie
late-loss = Przegrana
late-bye = Wolny los
late-against-bye = Gra z tym, kto ma wolny los
mend-before = Teraz
mend-after = Po zmianie
mend-no-table = Brak stolika.
mend-drawn-anew = Nowe losowanie, którego nie można zobaczyć z góry.
mend-nothing = Żaden stolik nie wymaga zmiany.
mend-results-lost = Wyniki, które przepadną: { $count }.
mend-rematches = Rewanże, czyli odstępstwa od regulaminu: { $count }.
mend-reason-hint = Trafi do historii i publicznego zapisu turnieju.
mend-apply = Wprowadź zmianę
mend-keep = Zachowaj paringi
offer-mend = Napraw rundę { $number }
offer-redo = Powtórz rundę { $number }
offer-seat = Posadź w rundzie { $number }
seating-table = Stolik { $table }: { $first } i { $second }.
seating-bye = { $name } ma wolny los.
seating-loss = { $name } ma przegraną bez przeciwnika.
reason-by-hand = Sparowano ręcznie.
reason-mended = Zmieniono po wylosowaniu rundy.
reason-redone = Rundę wylosowano ponownie.
did-mend-affected = Naprawiono stoliki rundy { $round }, których dotyczyła zmiana. Powód: „{ $reason }”.
did-redo = Wylosowano ponownie rundę { $round }. Powód: „{ $reason }”.
did-mend-by-hand = Zmieniono ręcznie rundę { $round }. Powód: „{ $reason }”.
problem-fixed-schedule = W lidze i drabince stoliki wynikają z terminarza, więc nie można tam tego zmienić.
problem-preview-outdated = Runda zmieniła się od czasu podglądu. Zobacz zmianę jeszcze raz.
problem-not-in-round = { $name } nie może grać w tej rundzie z powodu wycofania, odpadnięcia lub braku miejsca.
problem-cannot-meet = Wybierz dwóch różnych graczy z jednej grupy.
problem-already-seated = { $name } jest już przy stoliku { $table }.
problem-no-bye = W tej rundzie nikt nie ma wolnego losu do oddania.
problem-which-entrant = „{ $value }” nie wskazuje dokładnie jednego gracza. Wybierz z listy lub wpisz numer.
mend-penalties = Kary z tych stołów, które przejdą na następny mecz: { $count }.
mend-namesake = Ktoś o tym imieniu i nazwisku jest już zapisany. Jeśli to ta sama osoba, wróć i posadź ją zamiast zapisywać ponownie.
reason-kept = Różne punkty: ten stolik zachowano przy poprawianiu rundy.
notice-reprint = Powiadom graczy, a jeśli używasz papieru, wydrukuj te stoliki ponownie.
mend-other-ways = Inne sposoby poprawienia rundy
play-now = Zacznij grę teraz
begin-timed = Rozpocznij z zegarem
time-left = Pozostały czas
set-time-left = Ustaw pozostały czas
label-minutes-left = Pozostałe minuty
label-and-seconds = I sekundy
whose-time = Czyj zegar
why-set = Dlaczego
did-set-time-left = Ustawiono pozostały czas rundy { $round }.
new-table = Runda { $round }, stolik { $table }: { $name } kontra { $opponent }.
