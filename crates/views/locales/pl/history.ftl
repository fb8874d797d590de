# Model-written translation, not yet checked by a native speaker.
actor-program = Token API
result-win = wygrywa { $first }, przegrywa { $second }
result-forfeit = wygrywa { $first }, { $second } wycofuje się
result-draw = { $first } i { $second } remisują
result-double-loss = { $first } i { $second } przegrywają
result-modified-loss = { $first } i { $second } otrzymują warunkową przegraną
did-create = Utworzono turniej, gra: { $game }.
did-set-name = Zmieniono nazwę turnieju na „{ $name }”.
did-set-place-or-date = Zmieniono miejsce lub datę.
did-set-best-of = Ustawiono format meczów: best of { $count }.
did-set-minutes = Ustawiono czas rundy na { $minutes } min.
did-set-ending = Zmieniono warunek zakończenia rund. { $ending }
did-register = Zarejestrowano: { $names }.
did-register-many = Zarejestrowano { $count } { $count ->
        [one] gracza
        [few] graczy
        [many] graczy
       *[other] graczy
    }.
did-rename = Zmieniono nazwę z „{ $before }” na „{ $after }”.
did-remove = Usunięto: { $names }.
did-remove-many = Usunięto { $count } { $count ->
        [one] gracza
        [few] graczy
        [many] graczy
       *[other] graczy
    }.
did-drop = Wycofano: { $name }.
did-reinstate = Przywrócono: { $name }.
did-import = Zaimportowano { $count } { $count ->
        [one] rundę
        [few] rundy
        [many] rund
       *[other] rund
    } z arkusza wyników.
did-pair = Sparowano rundę { $round }.
did-discard = Odrzucono paringi rundy { $round }.
did-publish = Ogłoszono rundę { $round }.
did-start-clock = Uruchomiono zegar rundy { $round } na { $minutes } min.
did-record = Runda { $round }, stolik { $table }: { $result }.
did-correct = Poprawiono wynik w rundzie { $round }, stolik { $table }: { $result }. Wcześniej: { $before }. Powód: „{ $reason }”.
did-mix = Domieszano liczbę { $value } do ziarna losowania.
did-close = Zamknięto turniej.
did-reopen = Wznowiono turniej.
did-undo = Cofnięto: { $what }

## History

did-set-structure = Zmieniono system, etapy lub zasady gry zespołowej.
did-set-nation = Ustawiono nację ({ $name }): { $nation }.
did-set-representative = Zmieniono osobę reprezentującą zespół { $name }.
did-set-block = Ustawiono grupę ({ $name }): { $block }.
did-leave-out = Pominięto przy awansie: { $name }.
did-put-back = Przywrócono do grona mogących awansować: { $name }.
did-fix-cut = Zatwierdzono listę awansów ({ $count }) i rozstawienie.
did-draw-lot = Spośród { $count } { $count ->
        [one] uczestnika
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    } na granicy awansu wylosowano: { $names }.
did-mend = Obsadzono na nowo stoliki rundy { $round }, których dotyczyła zmiana.
did-set-season = Zaliczono turniej do sezonu.
did-leave-season = Wyłączono turniej z sezonu.
did-set-settings = Zmieniono ustawienia.
