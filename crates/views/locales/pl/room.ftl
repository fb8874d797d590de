## Paper

# Model-written translation, not yet checked by a native speaker.
tab-print = Druk
paper = Wydruki
paper-size = Format
range-from = Od
range-to = Do
range-hint = Aby dodrukować część, podaj numery stolików, a dla kartek graczy i list talii numery graczy.
print-names = Paringi alfabetycznie
print-tables = Paringi wg stolików
print-slips = Kartki wyników
print-standings = Tabela
print-bracket = Drabinka
print-cards = Kartki graczy z QR
print-poster = Plakat
print-deck-form = Pusty formularz talii
print-decks = Listy talii
print-report = Raport organizatora
print-back = Wróć do pulpitu
print-hint = Drukuj w skali 100%, bez nagłówków i stopek przeglądarki.
print-nothing = W tym zakresie nie ma nic do wydrukowania.
revision = Wersja { $number }
slips-hint = Przetnij cały plik wzdłuż przerywanych linii i połóż każdy stosik na tym poniżej: kartki ułożą się po kolei.
slip-games = Wygrane
slip-drawn = Remisy
slip-signature = Podpis
slip-drop = Wycofaj
slip-extension = Dod. czas
slip-decider = Wygrana w grze rozstrz.
slip-starts = zaczyna
slip-finished = Ukończyli scenariusz
slip-eliminated = Odpadli
slip-out-of-time = Po czasie
slip-score = Wynik, gdy oba ukończą
slip-stopped = Przerwany przez ekipę
slip-clock = Zegar stolika
actor-table = Kartka stolika
confirm-at-table = Potwierdza to swoim kodem zespół, który nie wygrał, albo robi to obsługa.
cards-hint = Każda kartka otwiera własną stronę gracza, więc nie dawaj jej nikomu innemu.
card-line = Twoja strona. Zachowaj ją dla siebie.
poster-line = Zeskanuj: paringi, zegar i tabela
poster-wifi = Wi-Fi:
form-count = Kopie
form-number = Nr lub zestaw
form-trigger = Trigger
form-order = Kolejno: zwykłe jednostki od najwyższego grade, triggery wg typu, potem ordery.
report-provisional = Raport wstępny
report-occasion = Data i miejsce
report-removals = Dyskwalifikacje i usunięcia z sali
report-none = Brak.

## The projector

projector = Projektor
projector-hint = Zegar i stoliki wszystkich graczy; strony zmieniają się same. Między rundami widać tabelę.
open-projector = Otwórz stronę projektora
projector-tables = Stoliki, alfabetycznie
projector-sound = Dźwięk na koniec czasu
full-screen = Pełny ekran
label-announce = Ogłoszenie na projektor i wszystkie telefony
announce = Ogłoś
take-down = Zdejmij ogłoszenie
did-announce-text = Ogłoszono: „{ $text }”.
did-take-announcement-down = Zdjęto ogłoszenie.
