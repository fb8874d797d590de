## Everywhere

# Model-written translation, not yet checked by a native speaker.
language = Język
messages = Komunikaty
sections = Sekcje
dismiss = Zamknij
offline = Brak połączenia z turniejem. Strona może być nieaktualna; ponawianie próby…
unsent = Serwer nie odpowiedział. Sprawdź połączenie i spróbuj ponownie: dwukrotne wysłanie liczy się raz.
save = Zapisz
cancel = Anuluj
print = Drukuj
undo = Cofnij
pages = Strony
previous = Poprzednia
next = Następna
show-all = Pokaż wszystko
showing = { $first }–{ $last } z { $total }
find-your-name = Znajdź siebie
find-a-name = Szukaj na liście
nobody-found = Nikt nie pasuje do „{ $query }”. Wpisz część imienia lub nazwiska.
date = { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

## An event's frame

public-page = Strona publiczna
tab-pairings = Paringi
tab-standings = Tabela
tab-about = Zasady
tab-desk = Pulpit
tab-players = Gracze
tab-history = Historia
tab-settings = Opcje
state-registration = Zapisy
state-closed = Zakończony
round = Runda { $round }
round-of = Runda { $round } z { $rounds }
round-heading = Runda
rounds = Rundy
playoff = Faza pucharowa
clock-until = Do { $time }
clock-over = Koniec czasu
notice-unchanged = Tak już było. Nic się nie zmieniło.
notice-namesake = Więcej niż jeden gracz nazywa się { $name }, więc widać ich numery.
notice-late-joiners = Po raz pierwszy dopiero po rundzie 1: { $names }. Jeśli to zaskakuje, ktoś może być zapisany w arkuszu na dwa sposoby.
share-title = Śledź na telefonie
share-qr = Kod QR z adresem strony publicznej
share-hint = Telefony muszą być w tej samej sieci co serwer turnieju.
share-unreachable = Telefony nie połączą się z tym adresem. Podłącz ten komputer do sieci i uruchom Roundcall bez --host.
