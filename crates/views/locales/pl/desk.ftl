## The desk

step-register = Zapisz graczy
step-register-hint = Do rozpoczęcia rundy 1 potrzeba dwóch zgłoszeń.
step-pair-hint = Rozpoczęcie rundy losuje paringi, ogłasza je i uruchamia zegar.
step-round-complete = Runda { $round } zakończona
step-still-in = W turnieju pozostaje { $count } { $count ->
        [one] gracz
        [few] graczy
        [many] graczy
       *[other] graczy
    }.
step-redraw = Podgląd paringów jest nieaktualny
step-publish = Runda { $round } jest w podglądzie
step-publish-hint = Gracze jeszcze go nie widzą. Każde losowanie jest jawnie liczone, także odrzucone.
step-start-clock = Runda { $round } ogłoszona
step-start-clock-hint = Uruchom zegar, gdy gracze zajmą miejsca.
step-results = Gra trwa przy { $open } z { $tables } { $tables ->
        [one] stolika
        [few] stolików
        [many] stolików
       *[other] stolików
    }
step-close = Rozegrano wszystkie rundy
step-closed = Turniej zakończony
leaders = Pierwsze miejsce: { $names }
results-in = Wpisane wyniki
begin-round = Rozpocznij rundę { $round }
pair-draft = Podgląd paringów
publish-and-start = Ogłoś i uruchom zegar
publish-only = Tylko ogłoś
draw-again = Sparuj ponownie
discard-draft = Odrzuć podgląd
start-clock = Uruchom zegar
play-on = Rozegraj jeszcze rundę
close = Zamknij turniej
close-early = Zakończ teraz
close-hint = Zamknięcie zatwierdza tabelę. Turniej można potem wznowić.
reopen = Wznów turniej
reopen-hint = Znów będzie można zmieniać wyniki i rozgrywać rundy.
draft = Podgląd
label-table = Wynik w rundzie { $round }
open-table = Otwórz
enter-result = Wynik
correct = Popraw
entry-double-loss = Obie strony przegrywają
entry-recorded = Stolik { $table } ma już wynik: { $result }. Aby go poprawić, podaj powód i wybierz właściwy.
entry-drop = Wycofaj: { $name }
entry-drop-with-loss = Wycofaj: { $name } (przegrywa)
entry-hint = Naciśnij klawisz wyniku. Aby zmienić stolik, najpierw naciśnij Esc.
entry-held = Wpisywanie wstrzymano, a klawisze naciśnięte od wystąpienia problemu pominięto. Naciśnij Esc, aby kontynuować.
entry-earlier-round = Oglądasz rundę { $round }, a nie tę, która trwa.
entry-back = Wróć do bieżącej rundy
label-reason = Powód
reason-hint = Na przykład: źle odczytana kartka
other-score = Inny wynik
label-games = { $name }: gry wygrane, przegrane i zremisowane
undone = Cofnięto
other-rounds = Pokaż:
points-before-round = Punkty to stan sprzed tej rundy.
reinstate-at-table = Przywróć przy stoliku { $number }
reinstate-with-loss = Przywróć z przegraną
notice-forfeit-stands = Przegrana walkowerem w rundzie { $round } pozostaje.
notice-known-as = { $other } też nazywa się { $name }. Jeśli to ta sama osoba, cofnij to.
notice-list-set-aside = Lista talii ({ $name }) zniknęła z drużyny razem z tą osobą. Jeśli chodziło tylko o pisownię, cofnij to i zachowaj część nazwiska.
desk-in-doubt = Zapisy, które mogą dotyczyć osób już zgłoszonych: { $count }
desk-no-table = { $name } nie ma stolika w rundzie { $round }.
desk-forfeit-stands = { $name } wraca do gry, ale nadal ma przegraną walkowerem przy stoliku { $table }.
desk-cut-outdated = Lista obowiązuje, chyba że przed ogłoszeniem następnej rundy wycofasz ją i zatwierdzisz ponownie.
desk-may-run-out = Przy liczbie uczestników { $count } i liczbie rund { $rounds } w systemie szwajcarskim może zabraknąć nowych przeciwników. Rundy, w których na pewno się znajdą: { $sure }.
desk-other-cut-advised = Przy liczbie graczy { $count } zasady zalecają awans najlepszych { $places }.
advice-playoff-rounds = Przed fazą pucharową: { $rounds }.
advice-places = Zalecana liczba awansujących: { $places }.
missed-round = Runda { $round } została opuszczona i liczy się jako przegrana.
did-miss = { $name }: opuszczona runda { $round } liczy się jako przegrana.
about-last-left = Pierwsze miejsce zajmuje ten, kto jako ostatni pozostanie w grze. O reszcie decydują:

## What a page's scripts say about a key or a form that came to nothing.

key-means-nothing = Klawisz „{ $key }” nic tu nie znaczy.
key-space = Spacja
table-has-other-match = Przy tym stoliku jest teraz inny mecz.
send-again = Wyślij ponownie
name-refused = Nie dodano: „{ $name }”.
name-unanswered = Nie wiadomo, czy dodano: „{ $name }”.
name-unfinished = Jeszcze nie wysłano: „{ $name }”.
name-edit = Popraw
desk-winner-left = { $name }: rezygnacja po zwycięstwie, a od tego czasu wrócił rywal. Przywróć do gry, aby to rozegrać; inaczej rozstrzyga tabela.

table-hint = Stolik lub nazwisko, Enter
no-such-table = W rundzie { $round } nie ma stolika ani gracza „{ $table }”.
picks-more = Jest ich więcej. Naciśnij Esc i wpisz dłuższy fragment.
entry-drops-after = Wycofuje się po tym meczu
entry-recorded-by = Wpisane przez: { $name }, { $time }.
problem-kept-by = Zachowany wynik: { $kept }, wpisany przez: { $kept_by }.
format-rounds = { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[other] { $count } rund
    }
format-top = top { $count }
format-playoff = potem faza pucharowa
