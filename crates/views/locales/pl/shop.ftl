
## Home
when-tonight = Dziś
when-coming = Wkrótce
when-left-open = Wciąż otwarte
when-past = Minione turnieje
weekly = Co tydzień
weekly-next = Następny: { $date }
same-as-last-week = Tak jak tydzień temu
find-an-event = Znajdź turniej
events-found = Znalezione turnieje
all-events = Wszystkie turnieje
no-past-events = Tu trafiają zamknięte turnieje.
no-event-found = Żaden turniej nie ma „{ $query }” w nazwie, miejscu, grze ani dacie.

## The shop's page
shop-page = Strona sklepu
what-is-on = Co się dzieje
nothing-on = W tej chwili nic się nie dzieje.
how-to-join = Jak dołączyć
how-to-join-text = Jeśli masz kartę gracza, otwórz ją i naciśnij „Zapisz się”. Jeśli nie, otwórz turniej i zapisz się albo podaj nazwisko obsłudze.
shop-qr = Jeden kod do wszystkich turniejów
shop-qr-hint = Prowadzi do tej strony, dopóki ten komputer zachowa swój adres. Pulpit powie, gdy się on zmieni.
print-shop-poster = Drukuj plakat
shop-poster-line = Zeskanuj, aby zobaczyć dzisiejsze turnieje i tabelę sezonu
label-shop-name = Nazwa twojego sklepu
