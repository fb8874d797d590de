
## The door
tab-door = Wejście
label-door = Przy wejściu: { $amount }
door-hint = Część nazwiska, Enter
door-changed = Działanie klawiszy w tym miejscu właśnie się zmieniło.
door-regular = Osoba z twojej listy
door-new = Nowa osoba
door-entered = Na liście
door-to-pay = Do zapłaty: { $amount }
door-check-in = Potwierdź obecność
door-pays-later = Potwierdź obecność, zapłaci później
door-through = Już jest i nie ma nic do zapłaty.
door-count = Obecni i rozliczeni: { $count }
door-expected = Jeszcze nieobecni lub bez opłaty: { $count }
door-to-desk = Przejdź do pulpitu
dismiss-absent = Wycofaj nieobecnych ({ $number })

## Money
tab-till = Kasa
cash-up = Rozliczenie
print-cash-up = Rozliczenie
export-cash-up = Rozliczenie
whole-day = Cały dzień
day-hint = Dzień kończy się o czwartej rano. Wpłata lub zwrot liczy się w dniu, w którym ją wpisano.
on-other-days = W inne dni: { $parts }
nothing-taken = Tego dnia nie było wpłat.
taken-in-all = Razem
method-cash = Gotówka
method-card = Karta
method-credit = Kredyt sklepowy
method-online = Online
method-free = Gratis
paid-by-cash = gotówka { $amount }
paid-by-card = karta { $amount }
paid-by-credit = kredyt sklepowy { $amount }
paid-by-online = online { $amount }
paid-by-free = darowano { $amount }
account-owes = Do zapłaty { $amount }
account-never-came = Opłacono, brak obecności
account-overpaid = Nadpłata { $amount }
nobody-owes = Nikt nie zalega z opłatą.
to-settle = Do rozliczenia
counted-by = Przeliczone przez
pay-part = Część…
label-method = Sposób zapłaty
take-payment = Przyjmij
refund = Zwróć
their-fee = Wpisowe tej osoby
own-owes = Do zapłaty u obsługi: { $amount }
desk-owed = Bez pełnej opłaty: { $count }. Do zapłaty łącznie { $amount }.

## Setting it up
settings-till = Wpisowe i nagrody
fee-prizes-tables = Wpisowe, nagrody i stoliki
field-fee = Wpisowe
field-amount = Kwota
field-credit = Kredyt sklepowy
field-share = % puli
field-item = Nagroda rzeczowa
field-customer-number = Numer klienta w twojej kasie
no-fee = Bez wpisowego
label-currency = Waluta
no-currency = Nie wybrano
label-prize-places = Miejsca
label-prize-place = Miejsce
prizes-hint = Wiersz to nagroda dla każdego z podanych miejsc. Pula to suma wpłaconego wpisowego, a udział w niej wydaje się jako kredyt sklepowy.
preview-pot = Pula
preview-credit = Kredyt łącznie
preview-items = Nagrody rzeczowe łącznie
preview-over = To o { $amount } więcej kredytu, niż wynosi wpisowe.

## Prizes
prizes = Nagrody
prize-credit = { $amount } kredytu
prize-share = { $share }% puli
prize-place = Miejsce { $places }
prize-places = Miejsca { $places }, każde
prize-win = Za każdą wygraną
prize-attendance = Za udział
prize-collected = Odebrano
prize-put-right = Wyrównano
prize-had = Odebrano: { $prize }.
prize-to-give = Do wydania: { $prize }.
prize-to-take-back = Do odebrania z powrotem: { $prize }.
prizes-so-far = To nagrody za dotychczasowe wygrane i za udział. Nagrody za miejsca pojawią się po ostatniej rundzie.
prizes-fees-first = Nie wszyscy zapłacili, a udziały w puli wzrosną po wpłatach. Najpierw przyjmij zaległe wpisowe.
no-winners = Nikt jeszcze nic nie wygrał.
label-tied-item = Miejsce { $place } jest dzielone. Kto dostaje „{ $item }”?
item-not-given = Nie rozstrzygnięto
export-credit = Kredyt sklepowy według numerów klientów
own-won = Twoja nagroda
own-collect = Odbierz ją u obsługi.
desk-items-tied = Nagrody rzeczowe za dzielone miejsca, które trzeba komuś przyznać: { $count }
desk-prize-changed = { $name }: odebrana nagroda różni się od tej, która należy się teraz.

## Ids and deck codes
field-deck-code = Kod talii
label-player-ids = Pytaj o identyfikator gracza u wydawcy gry
label-deck-codes = Pytaj o kod talii
codes-hint = Tylko dla obsługi. Można go dodać później.
save-codes = Zapisz identyfikator i kod
filter-no-player-id = Bez identyfikatora
filter-no-deck-code = Bez kodu talii
desk-missing-player-ids = Bez identyfikatora gracza: { $count }
desk-missing-deck-codes = Bez kodu talii: { $count }
export-publisher-players = Gracze z identyfikatorami i kodami talii
export-publisher-results = Wyniki z identyfikatorami
publisher-hint = Pliki z identyfikatorami służą do przepisania do programu wydawcy. Roundcall niczego tam nie wysyła.
use-paid = Zapłacono
use-player-id = Identyfikator gracza
use-deck-code = Kod talii

## History
did-pay = { $name } – wpłata: { $parts }.
did-let-in-free = { $name } gra bez opłaty.
did-end-free = { $name } nie gra już bez opłaty.
did-refund = { $name } – zwrot: { $parts }.
did-collect = { $name } – odebrano: { $prize }.
did-uncollect = { $name } – nagroda nieodebrana.
did-give-item = { $name } dostaje nagrodę rzeczową za miejsce { $place }.
did-open-item = Nagroda rzeczowa za miejsce { $place } znów czeka na decyzję.
did-dismiss-many = Wycofano nieobecnych: { $count }.
did-set-fee = Wpisowe wynosi { $amount }.
did-set-currency = Waluta: { $currency }.
did-set-prizes = Zmieniono nagrody.
did-set-codes = { $name } – zmieniono identyfikator lub kod talii.

## Refusals
problem-unknown-currency = To nie jest kod waluty. Podaj np. EUR, PLN albo MYR.
problem-currency-fixed = Wpisowe wpłacono już w walucie tego turnieju. Zwróć je, zanim ją zmienisz.
problem-nothing-owed = { $name } nie ma nic do zapłaty, więc niczego nie przyjęto.
problem-more-than-owed = { $name } ma do zapłaty mniej, więc niczego nie przyjęto.
problem-has-paid = { $name } ma opłacone wpisowe. Najpierw je zwróć albo wycofaj tę osobę, aby je zatrzymać.
problem-no-prize = { $name } nie ma nagrody do odebrania.
problem-not-tied = Ta osoba nie dzieli miejsca { $place } albo nie ma za nie nagrody rzeczowej.
problem-not-an-amount = „{ $value }” nie jest kwotą w tej walucie. Wpisz np. { $example }.
problem-not-places = „{ $value }” nie jest miejscem ani zakresem takim jak 5-8.
problem-no-places = Każdy wiersz nagród wymaga miejsc, od 1 do { $most }.
problem-place-twice = Miejsce { $place } występuje w dwóch wierszach nagród.

did-pay-many = Wpłaty z biletów: { $count }.
tickets-of-entered = Już zapisani, którzy dostaną z tego pliku wpłatę lub kody: { $count }
takings-hidden = Sumy widzi właściciel sklepu i osoby, które wskaże. Aby komuś zwrócić wpisowe, wyszukaj nazwisko.

label-by-the-door = Gdy jest wpisowe, paruj tylko tych, którzy potwierdzili obecność
added-are-here = Osoba wpisana lub zaznaczona tutaj ma potwierdzoną obecność. Jeśli jeszcze nie przyszła, odznacz „Jest”.
label-preview-entrants = Podgląd dla tylu uczestników
label-preview-rounds = Podgląd dla tylu rund
problem-no-currency = Wybierz walutę. Sklep zapamięta ją dla kolejnych turniejów.
end-free = Jednak pobierz opłatę
door-owes-from = { $name } ma zaległe wpisowe: { $amount } za turniej { $event }, { $date }.
door-shown-as = Publicznie: { $name }
