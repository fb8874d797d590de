## The list of games

# Model-written translation, not yet checked by a native speaker.
games = Gry
games-own = Twoje gry
games-presets = Wbudowane
games-none-yet = Jeszcze żadnej. Wybierz „Dostosuj” przy grze najbliższej Twojej.
games-adapt = Dostosuj
games-edit = Edytuj
games-export = Pobierz jako TOML
games-import = Importuj plik TOML
games-file = Plik z zasadami
games-open-file = Otwórz w edytorze
games-not-imported = Nie można użyć tego pliku:
games-delete = Usuń grę
games-delete-hint = Jej turnieje zostaną, z zasadami, z którymi się zaczęły.
games-see-all = Zobacz zasady gier lub utwórz własną
games-changed-since = Od tamtego turnieju ta gra została zmieniona. Kopia zachowuje zasady tamtego turnieju.
games-use-current = Nowy turniej według obecnych zasad
games-other-ids = Więcej identyfikatorów gracza
games-brief = Best of { $best_of }, { $minutes } min
games-brief-pods = Stoliki { $seats }-osobowe, { $minutes } min
games-brief-draft = Draft, best of { $best_of }, { $minutes } min
games-brief-racing = Władca Pierścieni LCG, { $minutes } min na zespół
game-name-magic-draft = Magic: draft z boosterów
done-game-saved = Zapisano. Istniejące turnieje zachowują swoje zasady.
done-game-deleted = Gra została usunięta.
problem-unknown-game = Nie ma takiej gry. Mogła zostać usunięta.

## The editor

games-new = Własna gra
games-name = Nazwa gry
games-name-of-ours = { $name }, nasze zasady
games-name-of-copy = { $name } (kopia)
games-win = Wygrana
games-draw = Remis
games-modified-loss = Warunkowa przegrana
games-loss = Przegrana
games-tiebreaks = Tiebreakery, po kolei
games-tiebreak-place = Tiebreaker { $place }
games-no-tiebreak = Brak
games-raise = Przesuń wyżej z pozycji { $place }
games-seats = Gracze przy stoliku
games-seats-2 = 2
games-seats-3 = 3, gra wieloosobowa
games-seats-4 = 4, gra wieloosobowa
games-seats-5 = 5, gra wieloosobowa
games-best-of = Gry w meczu
games-turns-in-bracket = Dodatkowe tury w fazie pucharowej
games-drafting = Czas draftu (min)
games-building = Czas budowy talii (min)
games-deck-size = Liczba kart w talii
games-copies = Limit kopii jednej karty
games-or-more = Talia może mieć więcej kart
games-deck-hint = Gdy oba pola są puste, listy można oddawać, ale nie są sprawdzane.
games-kept = Pozostałe zasady są takie jak w grze wyjściowej. Turniej zachowuje zasady, z którymi się zaczął.
games-sample = Przykładowa tabela
games-sample-of = Zmyślony turniej: uczestników { $count }, rund { $rounds }. Punkty i tiebreakery zmieniają kolejność, ale nigdy wyniki.
games-was = było { $rank }
games-no-sample = Tabela wróci po poprawieniu zaznaczonych pól.
games-update-sample = Przelicz tabelę
games-not-saved = Nic nie zapisano.
games-see-mistakes = Popraw zaznaczone pola.
games-changed-meanwhile = Ktoś zmienił tę grę od otwarcia strony. Otwórz ją ponownie albo zapisz swoją wersję pod inną nazwą.
games-deleted-meanwhile = Ta gra została usunięta od otwarcia strony. Możesz zapisać swoją wersję jako nową.
games-open-again = Otwórz ponownie
games-save-as-new = Zapisz jako nową grę
games-not-a-number = Wpisz liczbę całkowitą, 0 lub większą.

## Mistakes in a ruleset

games-line = Wiersz { $line }
mistake-too-large = Zestaw zasad może mieć najwyżej { $most } B.
mistake-syntax = Nie da się tego odczytać jako TOML. Sprawdź, czy nie brakuje cudzysłowu, nawiasu lub znaku równości i czy klucz się nie powtarza.
mistake-unknown-key = W zestawie zasad nie ma takiego klucza. Sprawdź pisownię i sekcję.
mistake-missing = Brakuje tego klucza, a jest wymagany.
mistake-wrong-value = Wartość ma niewłaściwy typ lub wielkość.
mistake-choice = Użyj jednej z tych wartości: { $choices }.
mistake-fraction = Podaj wartość mniejszą niż 1, w cudzysłowie, np. "0.33" lub "1/3".
mistake-range = Podaj liczbę od { $least } do { $most }.
mistake-format = Ta wersja Roundcall czyta formaty od 1 do { $most }.
mistake-name = Nadaj grze nazwę o długości do { $most } znaków.
mistake-name-taken = Gra o nazwie „{ $name }” już istnieje. Wybierz inną nazwę.
mistake-win-is-no-more = Wygrana musi dawać więcej niż przegrana, która daje { $loss }.
mistake-one-game = W grze wieloosobowej i w wyścigu mecz to jedna gra.
mistake-no-pods = W wyścigu i w drafcie przy stoliku są dwie strony.
mistake-advice = Wiersze muszą rosnąć według „from”, a każdy zalecać od 1 do { $most } rund.
mistake-twice = Jeden tiebreaker występuje dwa razy.
mistake-head-to-head-last = Bezpośredni pojedynek musi być ostatni.
mistake-below-floor = Maksimum nie może być niższe niż minimum.
mistake-divisions = Podaj w „ages” od 2 do 8 kategorii o różnych nazwach, rosnąco według „up_to”, którego ostatnia nie ma. „season_starts” to miesiąc, od 1 do 12.
mistake-no-divisions = Wyścig ani draft nie mogą mieć kategorii wiekowych.

## A game's rules

games-two-players = Dwie strony przy stoliku.
games-pods = Stoliki { $seats }-osobowe lub możliwie zbliżone. Miejsca wyznaczają kolejność tur.
games-length = Best of { $best_of }, { $minutes } min.
games-race-minutes = Każdy zespół ma { $minutes } min. W rundzie można dać od { $least } do { $most }.
games-at-time = Po czasie
games-level-draw = Nierozstrzygnięty mecz eliminacji jest remisem.
games-level-both-lose = Nierozstrzygnięty mecz eliminacji przegrywają obie strony.
games-bracket-turns = Dodatkowe tury w fazie pucharowej: { $count }.
games-bracket-both-lose = W fazie pucharowej nierozstrzygnięty mecz przegrywają obie strony.
games-bracket-life-total = W fazie pucharowej nierozstrzygnięty mecz wygrywa gracz z większą liczbą punktów życia.
games-bracket-play-on = W fazie pucharowej gra się do wyłonienia zwycięzcy.
games-bracket-best-seed = W fazie pucharowej awansuje najwyżej rozstawiony z tych, którzy zostali w grze.
games-untimed-final = Finał nie ma limitu czasu.
games-divisions = Kategorie wiekowe
games-division-up-to = { $name }: wiek do { $age } lat.
games-division-rest = { $name }: wszyscy pozostali.
games-division-season = Wiek to rok końca sezonu minus rok urodzenia. Sezon zaczyna się { $month ->
        [1] w styczniu
        [2] w lutym
        [3] w marcu
        [4] w kwietniu
        [5] w maju
        [6] w czerwcu
        [7] w lipcu
        [8] w sierpniu
        [9] we wrześniu
        [10] w październiku
        [11] w listopadzie
       *[12] w grudniu
    }.
games-division-pools = Kategorie mają osobne tabele i awanse. Kategoria, w której graczy jest mniej niż { $count }, ma paringi wspólne z sąsiednią.
games-draft = Draft
games-draft-pods = Liczba graczy przy stole draftowym jest możliwie bliska { $count }.
games-draft-minutes = { $drafting } min na draft i { $building } min na budowę talii.
games-draft-inside = Każdy gra tylko z tymi, z którymi draftował.
games-deck-unchecked = Listy można oddawać, ale nie są sprawdzane.
games-deck-exactly = Liczba kart: dokładnie { $count }.
games-deck-at-least = Liczba kart: co najmniej { $count }.
games-deck-copies = Kopie jednej karty: najwyżej { $count }.
games-deck-copies-by-number = Kopie karty o jednym numerze: najwyżej { $count }.
games-deck-exceptions = Niektóre karty mają własny limit albo nie mają go wcale. Wymienia je wyeksportowany plik zasad.
games-deck-zone-any = { $zone }: dowolna liczba kart.
games-deck-zone-exactly = { $zone }: dokładnie { $count }.
games-deck-zone = { $zone }: od { $least } do { $most } kart.
games-deck-heroes = Oprócz nich bohaterowie: od { $least } do { $most }.
games-deck-ride = Jednostki w ride decku: { $count }.
games-deck-triggers = Triggery: dokładnie { $count }.
games-deck-sentinels = Karty sentinel: najwyżej { $count }.
games-deck-one-nation = Jedna nacja.
games-attendance = Zalecana liczba rund
games-league = Każdy z każdym
games-before-playoff = Przed fazą pucharową
games-top = Top

## Where a preset comes from. Each line of a message is one statement.

games-origins = Skąd pochodzą te zasady
games-primary = Od autorów zasad
games-secondary = Ze źródeł wtórnych
games-ours = Nasza interpretacja
games-tried = Porównanie z prawdziwymi turniejami

games-primary-vanguard =
    Regulamin turniejowy (floor rules), wersja 1.2: punkty, czasy, rundy i tiebreakery.
    Angielskie Comprehensive Rules z tamtego czasu: budowa talii.
games-ours-vanguard =
    Współczynnik wygranych zaokrągla się połówkami w górę, a jego minimum to 0,33, nie 1/3.
    Wolny los nie dodaje przeciwnika, ale we własnym współczynniku jest wygraną.
    Przeciwnik spotkany dwa razy liczy się dwa razy, a równy wynik oznacza wspólne miejsce.
    Regulamin podaje zakres rund przed fazą pucharową i kończy się na 1024 graczach. Dalej idziemy przez podwajanie.

games-primary-vanguard-standard = Regulamin turniejowy (floor rules), wersja 1.2: punkty, rundy i tiebreakery.
games-secondary-vanguard-standard = Postać talii, czasy i to, co dzieje się po czasie, są takie, jak podawano dla mistrzostw Bushiroad 2025/26. Nie powołujemy się tu na żaden dokument.
games-ours-vanguard-standard = { games-ours-vanguard }

games-primary-lotr-race =
    Zasady Wyścigu przeciwko Cieniowi do gry Władca Pierścieni LCG: punkty, czasy, paringi i wolny los.
    Podstawowe zasady gry: budowa talii.
games-ours-lotr-race =
    Zespół to dwóch graczy, chyba że turniej stanowi inaczej.
    W grupie punktowej pierwszy numer gra z ostatnim.
    Zasady nie podają tiebreakera, więc równy wynik oznacza wspólne miejsce.
    Nie zabraniają drugiego wolnego losu, więc Roundcall tylko przed nim ostrzega.
    Każde podwojenie liczby uczestników to jedna zalecana runda więcej.

games-primary-magic = Magic Tournament Rules, punkt 2.4: co dzieje się po czasie.
games-secondary-magic = Rundy i awanse to Załącznik E do Tournament Rules, według streszczeń programistów.
games-ours-magic =
    Bez fazy pucharowej każde podwojenie liczby graczy to jedna zalecana runda więcej, a do czterech graczy gra się ligę.
    Runda przegrana bez przeciwnika liczy się jako 0–2, a wynik podany bez liczby gier nie dodaje gier.
games-tried-magic = Tiebreakery odtwarzają każdy wiersz opublikowanych tabel, które sprawdziliśmy.

games-primary-magic-draft = Magic Tournament Rules, punkty 2.4 i 7.6 oraz Załącznik B, których części przeczytaliśmy w serwisie sędziów: co dzieje się po czasie, losowe stoły draftowe, gra w obrębie stołu i czas na budowę talii.
games-secondary-magic-draft =
    Wielkości stołów draftowych pochodzą z forum sędziów i z poradnika jednego sklepu.
    { games-secondary-magic }
games-ours-magic-draft =
    Zasady mierzą czas każdego wyboru, a nie całego draftu, więc 40 minut to nasza liczba.
    To, że w rundzie 1 gra się z osobą siedzącą naprzeciwko, podajemy z pamięci, bez sprawdzenia.
    Zalecane rundy są takie jak w constructed, także gdy faza pucharowa jest draftem.
    { games-ours-magic }

games-primary-commander = Zasady i poradnik TopDeck.gg, z których przeczytaliśmy początkowe części: punkty, jedna gra na rundę i trzej przeciwnicy dodawani za wolny los.
games-secondary-commander =
    Współczynnik wygranych, jego minimum i zalecane rundy są jak w TopDeck.gg, według streszczeń programistów.
    75 minut i faza pucharowa pochodzą z takich streszczeń sędziowskiego Multiplayer Addendum oraz TopDeck.gg.
games-ours-commander =
    Przeciwnik spotkany dwa razy liczy się raz. Wywnioskowaliśmy to z opublikowanych tabel.
    TopDeck.gg rozstrzyga dalsze remisy własnym współczynnikiem, grami wygranymi przez przeciwników i losowaniem. Tutaj równy wynik oznacza wspólne miejsce.
    Nikt nie dostaje wolnego losu: zamiast tego stoliki są mniejsze.
games-tried-commander = W dwóch turniejach, łącznie 269 miejsc, żadne nie było błędne, ale wzór dopasowano właśnie do nich. Trzeci, z 16 graczami, zgadza się tylko przy innym ustawieniu.

games-caution-pokemon = Sankcjonowane turnieje League Challenge i League Cup trzeba prowadzić w TOM, programie wydawcy.
games-primary-pokemon = Kopia TCG Tournament Handbook ze stycznia 2026: dodatkowe tury i to, że nierozstrzygnięty mecz jest remisem.
games-secondary-pokemon = Punkty, czasy, tiebreakery, zalecane rundy i kategorie wiekowe pochodzą z dwóch fanowskich programów: OpenTourney i Ciphermaniac.
games-ours-pokemon =
    Za wycofanego uznajemy tego, kto nie ma wyniku w ostatniej rundzie.
    Te programy stawiają spóźnionych na końcu, a ostatnie remisy rozstrzygają losowaniem. Tutaj tak nie jest, a równy wynik oznacza wspólne miejsce.
    Do trzech graczy gra się ligę.
games-tried-pokemon = W sześciu prawdziwych grupach, łącznie 103 miejsca, żadne nie było błędne, a rozstawienie zgadzało się w 120 ze 122 oficjalnych drabinek top 8. Żadna z nich nie sprawdziła maksimum, zaokrąglania ani bezpośredniego pojedynku.

games-primary-lorcana = Kopia Tournament Rules z czerwca 2026: punkty, czasy, dodatkowe tury, rundy i awanse.
games-secondary-lorcana = Tournament Rules nie podają tiebreakerów. Te tutaj, ich minimum i wolny los pochodzą z notatek fanowskiego programu OpenTourney.
games-ours-lorcana =
    Zasady dopuszczają od 50 do 60 minut, a my przyjmujemy 50.
    Bez fazy pucharowej każde podwojenie liczby graczy to jedna zalecana runda więcej, a do czterech graczy gra się ligę.
games-tried-lorcana = Nie znaleźliśmy opublikowanego turnieju, na którym można by sprawdzić te zasady.

games-primary-one-piece = Początek strony jednych oficjalnych mistrzostw drużynowych z 2023 roku: jedna gra, 30 minut i przegrana obu stron po czasie.
games-secondary-one-piece = Tiebreakery i ich minimum pochodzą z jednego fanowskiego programu.
games-ours-one-piece =
    Nie znaleźliśmy oficjalnej punktacji. Trzy punkty za wygraną, zero za remis i wolny los jako wygrana to nasz wybór.
    Tak samo gra do wyłonienia zwycięzcy w fazie pucharowej.
    Każde podwojenie liczby graczy to jedna zalecana runda więcej, a do czterech graczy gra się ligę.
games-tried-one-piece = { games-tried-lorcana }
