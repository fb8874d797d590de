# Model-written translation, not yet checked by a native speaker.
# A message KEY-teams stands in for KEY where entrants are teams.

player-teams = Zespół
tab-players-teams = Zespoły
players-count-teams = { $count } { $count ->
        [one] zespół
        [few] zespoły
        [many] zespołów
       *[other] zespołów
    }
find-your-name-teams = Znajdź swój zespół lub siebie
label-add-player-teams = Dodaj zespół
add-player-hint-teams = Zespół: gracz, gracz
label-paste-teams = Jeden zespół w wierszu, w postaci „Zespół: gracz, gracz”
add-list-teams = Dodaj te zespoły
roster-hint-teams = CSV, XLSX lub ODS z kolumnami „Zespół”, „Gracz 1”, „Gracz 2” oraz opcjonalnie „Numer”.
step-register-teams = Zapisz zespoły
step-still-in-teams = W turnieju { $count ->
        [one] pozostaje { $count } zespół
        [few] pozostają { $count } zespoły
        [many] pozostaje { $count } zespołów
       *[other] pozostaje { $count } zespołów
    }.
advice-rounds-teams = Dla { $count } { $count ->
        [one] zespołu
        [few] zespołów
        [many] zespołów
       *[other] zespołów
    } zaleca się { $rounds } { $rounds ->
        [one] rundę
        [few] rundy
        [many] rund
       *[other] rund
    }.
ending-one-undefeated-teams = Gdy zostanie jeden zespół bez porażki
ends-one-undefeated-teams = Rundy kończą się, gdy zostanie najwyżej jeden zespół bez porażki.
ends-fewer-active-teams = Rundy kończą się, gdy liczba zespołów spadnie poniżej { $count }.
ends-fewer-undefeated-teams = Rundy kończą się, gdy liczba zespołów bez porażki spadnie poniżej { $count }.
notice-namesake-teams = Więcej niż jeden zespół nazywa się { $name }, więc widać ich numery.
reason-odd-group-teams = Różne punkty: wyżej była nieparzysta liczba zespołów, więc jeden sparowano w dół.
did-register-many-teams = Zarejestrowano { $count } { $count ->
        [one] zespół
        [few] zespoły
        [many] zespołów
       *[other] zespołów
    }.
did-remove-many-teams = Usunięto { $count } { $count ->
        [one] zespół
        [few] zespoły
        [many] zespołów
       *[other] zespołów
    }.
problem-too-few-entrants-teams = Runda wymaga co najmniej dwóch zespołów.
problem-unknown-entrant-teams = Żaden zespół nie ma numeru { $number }.
label-team-size = Liczba graczy w zespole
member-number = Gracz { $number }
save-members = Zapisz skład
did-set-members = Zmieniono skład zespołu { $name }.
did-set-team-size = Ustawiono liczbę graczy w zespole na { $count }.
advice-league-teams = Przy tej liczbie zespołów ({ $count }) zaleca się ligę, w której każdy gra z każdym raz. Liczba rund: { $rounds }.
result-win-race = wygrywa zespół { $first }, przegrywa zespół { $second }
