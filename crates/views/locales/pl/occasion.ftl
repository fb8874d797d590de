
## The shop's look
look-title = Logo i kolor
look-hint = Pojawią się na twoich stronach, ekranie sali, wydrukach i udostępnianych obrazkach. Każdy kolor się nada: tam, gdzie tekst byłby nieczytelny, zmienia się jego odcień.
label-colour = Kolor
use-colour = Użyj
usual-colour = Przywróć zwykły kolor
label-logo = Logo
use-logo = Wyślij logo
remove-logo = Usuń logo
problem-not-a-colour = Zapisz kolor jako # i sześć cyfr szesnastkowych, na przykład #7a1f5c.
problem-not-a-logo = Tego pliku nie da się odczytać jako obrazka. Logo to plik PNG, JPEG, WebP lub GIF; SVG, HEIC lub PDF zapisz najpierw w jednym z tych formatów.
problem-logo-too-large = Ten obrazek jest za duży. Najdłuższy dozwolony bok logo, w pikselach: { $most }.

## Results
tab-results = Wyniki
champions-path = Droga do mistrzostwa
whole-bracket = Cała drabinka
share-results = Udostępnij
share-results-hint = Obrazek, tekst na czat i strona do zachowania.
fairness-hint = Paringi losuje program. Każdy może je potem sprawdzić i zobaczyć, co zmieniono ręcznie.
see-fairness = Jak to sprawdzić

## The wall
wall = Ekran sali
wall-hint = Jeden ekran dla wszystkich dzisiejszych turniejów. Nikt nie musi go obsługiwać.
wall-still-playing = Wciąż grają

## A player's own night
night-champion = Mistrzostwo jest twoje!
move-gained = +{ $count } pkt, razem { $points }.
move-nothing = Suma punktów bez zmian: { $points }.
move-up = Awans z miejsca { $before } na miejsce { $rank }.
move-stays = Miejsce w tabeli: { $rank }.
move-enters = Debiut w tabeli na miejscu { $rank }.
