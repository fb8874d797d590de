
## The list
people = Osoby
regulars = Stali gracze
find-a-person = Znajdź osobę
no-people = Nikogo tu jeszcze nie ma. Każdy wpisany w pulpicie trafia na tę listę, gdy zagra.
events-count = { $count ->
        [one] { $count } turniej
        [few] { $count } turnieje
       *[other] { $count } turniejów
    }
last-played = ostatnio { $date }
add-person = Dodaj osobę
import-people = Zaimportuj listę
import-people-hint = CSV, XLSX lub ODS z kolumną imion i nazwisk. Najpierw zobaczysz, co się zmieni.
export-people = Eksport i druk
people-to-add = Nowe osoby: { $count }
people-to-change = Zmienione: { $count }
people-unchanged = Bez zmian: { $count }
still-forgetting = Dane zapomnianej osoby są jeszcze w uszkodzonym turnieju lub w pliku. Roundcall próbuje dalej: zobacz Kopie zapasowe.

## One person
person-details = Dane
label-short-name = Pokazuj publicznie jako „{ $name }”, w każdym turnieju
short-name-hint = Jeśli nazwisko jest pierwsze, postaw po nim przecinek: „Nowak, Anna”.
label-spellings = Inne pisownie, po jednej w wierszu
field-staff-notes = Notatki obsługi
field-game = Gra
field-player-id = Identyfikator gracza
label-player-id = Identyfikator w { $game }
label-suspended-until = Zawieszenie do dnia (włącznie)
suspended-until = Zawieszenie do { $date }
person-private = Publiczne jest tylko imię i nazwisko.
career-record = Wygrane, przegrane, remisy
career-titles = Pierwsze miejsca
career-opponents = Przeciwnicy
career-empty = Jeszcze żadnego rozegranego turnieju.
place-of = { $rank } z { $count }
not-closed = Niezamknięty
their-data = Dane tej osoby: kopia albo usunięcie
copy-of-data = Pobierz kopię danych
copy-of-data-hint = Wszystko, co o tej osobie zapisano, także notatki obsługi, w jednym pliku do przekazania.
forget-person-hint = Zapomnienie trwale usuwa tę osobę z tej listy oraz z każdego turnieju, sezonu i automatycznej kopii. Wyniki przeciwników zostają.
also-a-name = W niektórych turniejach to nazwisko nie jest przypisane do osoby. Najpierw je połącz, inaczej tam zostanie.

## Duplicates and names
duplicates = Możliwe duplikaty
duplicates-found = Niektóre osoby mogą być na liście dwa razy.
see-duplicates = Przejrzyj
duplicates-hint = Te osoby mają podobne nazwiska lub ten sam identyfikator w grze i nigdy nie były w jednym turnieju. Scalenie można cofnąć na stronie osoby.
no-duplicates = Nie widać nikogo, kto byłby na liście dwa razy.
merge-as = Scal jako { $name }
two-people = To dwie różne osoby
merge-title = Dwa razy na liście?
merge-hint = Scalona osoba staje się osobą { $name }, razem ze swoimi turniejami, a obie karty działają.
merge = Scal
merged-with = Scalono z: { $name }
unmerge = Cofnij scalenie
names-unlinked = Nazwiska w twoich turniejach nieprzypisane do osób z listy: { $count }.
link-names = Połącz nazwiska z osobami
link-names-hint = Wskaż, kim jest każde nazwisko, a zostanie tej osobie zaliczone w każdym turnieju, w którym występuje. Nic się nie zmieni, dopóki nie naciśniesz przycisku na końcu.
link-these = Połącz te nazwiska
no-names-unlinked = Każde nazwisko, które grało, jest połączone z osobą.
new-person = Nowa osoba
only-a-name = Tylko nazwisko
check-this-name = Sprawdź

## At the desk
add-as-new = Dodaj „{ $name }” jako nową osobę
entered-already = Już na liście
last-players = Gracze z zeszłego tygodnia
last-players-teams = Zespoły z zeszłego tygodnia
add-ticked = Zapisz zaznaczonych
label-who-is = Kim jest { $name }
their-page = Strona osoby
forget-regular-hint = { $name } jest na liście osób. Aby usunąć tę osobę z listy i ze wszystkich turniejów, zrób to na jej stronie.
label-passes = Stali gracze mogą zapisać się i zgłosić obecność swoją kartą
bar-suspended = Zawieszenie
bar-qualified = Ma już zaproszenie do finału
bar-lookalike = Nazwisko jest podobne do nazwiska osoby, która nie może grać
did-link = { $name }: połączono z osobą.
did-unlink = { $name } to teraz tylko nazwisko.

## Passes
pass = Karta gracza
passes = Karty graczy
my-pass = Moja karta
print-passes = Drukuj karty
paper-back = Wróć
pass-hint = Działa we wszystkich twoich turniejach. Kto ją ma, może grać jako ta osoba.
pass-card-line = Zeskanuj, aby się zapisać i znaleźć stolik. Jeśli się nie otwiera, wpisz kod na stronie sklepu.
replace-pass = Wymień zgubioną kartę
label-pass-code = Kod z twojej karty gracza
open-pass = Otwórz
pass-join = Zapisz się
pass-check-in = Jestem na miejscu
pass-no-and-join = Nie, zapisuję się
pass-yes-and-ask = Tak, proszę o zgodę
pass-entered = Jesteś na liście.
pass-waiting = Czekasz na miejsce.
pass-ask = Aby się zapisać, zgłoś się do obsługi.
my-history = Moja historia
pass-keep = Zachowaj tę stronę w telefonie i nikomu jej nie pokazuj. Jeśli ją zgubisz, obsługa wyda ci nową.

## What was done
done-saved = Zapisano.
done-saved-but-behind = Zapisano. Turniej, którego nie da się teraz otworzyć, zostanie uzupełniony później.
done-person-added = Dodano.
done-merged = Scalono.
done-unmerged = To znów dwie osoby.
done-kept-apart = Nie będą już proponowane.
done-pass-replaced = To nowa karta. Stara już nie działa.
done-forgotten = Ta osoba została wszędzie usunięta.
done-linked = Nazwiska zostały połączone.
done-linked-but-some = Część nazwisk została: w ich turniejach ta osoba ma już miejsce albo turniej jest uszkodzony.
done-people-imported = Lista została zaimportowana.

## Refusals
problem-unknown-person = Nie ma takiej osoby. Mogła zostać usunięta.
problem-unknown-pass = Żadna karta nie ma tego kodu. Mogła zostać wymieniona: zapytaj obsługę.
problem-same-person = Nie można scalić osoby z nią samą.
problem-team-is-no-person = Zespół nie jest osobą. Wskaż, o którego członka chodzi.
problem-played-together = Obie osoby mają miejsce w „{ $name }”, więc to dwie różne osoby.
problem-person-entered = { $name } ma już miejsce w tym turnieju.
problem-changed-meanwhile = Ktoś to zmienił od otwarcia strony. Otwórz ją ponownie, aby zobaczyć obecny stan.
last-place = ostatnio { $rank }. miejsce
invited-players = Zaproszeni
did-link-many = Nazwiska połączone z osobami: { $count }.
