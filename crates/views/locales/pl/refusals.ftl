# Model-written translation, not yet checked by a native speaker.
problem-title = Nie udało się
problem-file = Plik nie został użyty i nic się nie zmieniło: { $cause }.
problem-file-line = Nic się nie zmieniło z powodu wiersza { $line }: { $cause }.

## Ways out

way-table = Stolik { $number }
way-correct = Popraw stolik { $number }
way-allow-rematch = Dopuść rewanż
way-end-here = Zakończ turniej teraz

## Requests

problem-not-found = Nie ma takiej strony. Sprawdź adres.
problem-unknown-tournament = Na tym serwerze nie ma takiego turnieju. Sprawdź adres.
problem-unauthorized = Może to zrobić tylko ekipa tego turnieju. Zaloguj się, otwórz swoje zaproszenie lub wyślij ważny token.
problem-cross-site = Formularz pochodzi z innej witryny, więc został odrzucony.
problem-wrong-method = Ten adres nie przyjmuje żądań tego rodzaju.
problem-too-large = { $megabytes ->
    [0] Przekroczono limit { $kilobytes } kB, więc niczego nie odczytano.
   *[other] Przekroczono limit { $megabytes } MB, więc niczego nie odczytano.
}
problem-unreadable = Nie udało się odczytać żądania. Sprawdź adres i wysłane dane.
problem-malformed = Nie udało się zrozumieć żądania: { $cause }
problem-fault = Serwer nie zdołał tego dokończyć. Przyczynę widać w oknie serwera lub w pliku roundcall.log obok danych. Przed kolejną próbą sprawdź historię.
problem-key-reused = Tego klucza idempotencji użyto już w innym żądaniu.
problem-wrong-password = Hasło jest nieprawidłowe lub nie pasuje do tego imienia.
problem-bad-password = Hasło musi mieć od { $least } do { $most } { $most ->
        [one] znaku
        [few] znaków
        [many] znaków
       *[other] znaków
    }.
problem-link-spent = Ten link został już użyty albo wygasł. Zaloguj się lub uzyskaj nowy: uruchom Roundcall ponownie jego ikoną albo wpisz „roundcall reset-password”.
problem-unknown-rules = Nie ma zestawu zasad o tej nazwie. Listę pokazuje „roundcall rules list”.
problem-not-a-number = „{ $value }” nie jest liczbą całkowitą, która tu pasuje.
problem-not-a-date = To nie jest data. Wpisz ją w postaci 2027-01-31.
problem-not-a-score = „{ $value }” nie jest wynikiem. Wpisz gry w postaci 2-1 lub 1-1-1.

## Refused by the rules

field-name = Nazwa
field-place = Miejsce
field-nation = Nacja
field-reason = Powód
field-number = Numer
field-members = Członkowie zespołu
field-minutes = Czas rundy (min)
field-rounds = Rundy
field-count = Ile
field-value = Liczba do domieszania
problem-missing-text = Pole „{ $field }” nie może być puste.
problem-text-too-long = Pole „{ $field }” może mieć najwyżej { $limit } { $limit ->
        [one] znak
        [few] znaki
        [many] znaków
       *[other] znaków
    }.
problem-out-of-range = Pole „{ $field }” musi mieć wartość od { $least } do { $most }.
problem-bad-best-of = Mecz rozgrywa się w formacie best of 1 lub best of 3.
problem-bad-rules = Nie można użyć tego zestawu zasad: { $cause }
problem-no-entrants-given = Nie podano nikogo do zarejestrowania.
problem-impossible-score = Mecz best of { $best_of } nie może zakończyć się wynikiem { $score }.
problem-result-not-in-rules = Te zasady nie przewidują warunkowej przegranej.
problem-sheet-result-not-in-rules = Wiersz { $line } zawiera wynik, którego te zasady nie przewidują. Sprawdź, które zasady wybrano.
problem-sheet-name-ambiguous = Wiersz { $line }: więcej niż jeden uczestnik nazywa się „{ $name }”. Dodaj numer, np. „{ $name } #{ $number }”.
problem-sheet-names-one-twice = Wiersz { $line }: „{ $name }” to uczestnik zapisany w arkuszu także inaczej. Użyj jednej pisowni.
problem-too-many-stages = Turniej może mieć najwyżej { $limit } { $limit ->
        [one] etap
        [few] etapy
        [many] etapów
       *[other] etapów
    }.
problem-unknown-entrant = Żaden gracz nie ma numeru { $number }.
problem-unknown-match = Nie ma takiego meczu. Być może rundę wylosowano ponownie.
problem-unknown-round = Runda { $round } nie istnieje lub nie została jeszcze ogłoszona.
problem-unknown-entry = W historii nie ma takiego wpisu.
problem-closed = Turniej jest zamknięty. Wznów go, aby coś zmienić.
problem-too-many-entrants = Turniej może mieć najwyżej { $limit } { $limit ->
        [one] uczestnika
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    }.
problem-number-taken = Numer { $number } jest już zajęty.
problem-already-paired = { $name } jest już w paringach. Zamiast usuwać, wybierz „Wycofaj”.
problem-too-few-entrants = Runda wymaga co najmniej dwóch graczy.
problem-too-many-rounds = Turniej może mieć najwyżej { $limit } { $limit ->
        [one] rundę
        [few] rundy
        [many] rund
       *[other] rund
    }.
problem-round-exists = Runda { $round } została już sparowana.
problem-not-next-round = Następna jest runda { $next }.
problem-open-matches = { $count ->
        [one] Stolik { $tables } nie ma wyniku w rundzie { $round }.
        [few] { $count } stoliki nie mają wyniku w rundzie { $round }: { $tables }.
        [many] { $count } stolików nie ma wyniku w rundzie { $round }: { $tables }.
       *[other] { $count } stolików nie ma wyniku w rundzie { $round }: { $tables }.
    }
problem-draft-pending = Runda { $round } jest nadal w podglądzie. Najpierw ją ogłoś lub odrzuć.
problem-draft-outdated = Od losowania rundy { $round } zmienili się gracze, ich punkty lub stoliki, więc trzeba ją naprawić lub wylosować ponownie.
problem-not-published = Runda { $round } nie została jeszcze ogłoszona.
problem-already-published = Runda { $round } jest już ogłoszona. Najpierw cofnij jej ogłoszenie.
problem-round-over = Runda { $round } jest już zakończona.
problem-stage-over = Ten etap dobiegł końca. Aby grać dalej, zmień warunek jego zakończenia.
problem-rematch-needed = Rundy { $round } nie da się sparować bez { $count ->
        [one] rewanżu
        [few] { $count } rewanżów
        [many] { $count } rewanżów
       *[other] { $count } rewanżów
    }. Zgoda na to jest odstępstwem od regulaminu, a gracze zobaczą oznaczenie.
problem-not-a-table = Dla wolnego losu ani przegranej bez przeciwnika nie wpisuje się wyniku.
problem-result-differs = Stolik { $table } ma już inny wynik, który zachowano. Jeśli jest błędny, popraw go.
problem-no-result-yet = Stolik { $table } nie ma jeszcze wyniku do poprawienia.
problem-rounds-begun = Arkusz można zaimportować tylko przed sparowaniem pierwszej rundy.
problem-seed-in-use = Liczbę można domieszać tylko raz, przed pierwszym losowaniem.
problem-cannot-be-undone = Wpisu tego rodzaju nie można cofnąć.
problem-already-undone = To już cofnięto.
problem-changed-since = Później zmieniono to ponownie. Najpierw cofnij późniejszą zmianę.
problem-later-round-paired = Nie można tego cofnąć, bo na tej podstawie sparowano rundę { $round }. Nadal można poprawić błędny wynik i przywrócić uczestnika.
problem-results-entered = Runda { $round } ma już wyniki. Najpierw je cofnij.
problem-clock-running = Zegar rundy { $round } został uruchomiony. Najpierw to cofnij.
problem-too-often = Zbyt wiele prób. Spróbuj ponownie za { $seconds } s.
problem-replaced = Turniej został właśnie przywrócony lub zmieniony w całości. Nic nie zrobiono; spróbuj ponownie.
problem-storage = { $cause ->
    [disk-full] Dysk serwera jest pełny, więc tego nie wykonano. Wszystko, co potwierdzono wcześniej, jest bezpieczne, a kopię każdego turnieju nadal można pobrać. Zwolnij miejsce i spróbuj ponownie.
    [database-away] Baza danych serwera nie odpowiada. Spróbuj ponownie za chwilę. Jeśli wysłano zmianę, mogła mimo to zostać zapisana; wysłana dwa razy, policzy się raz.
   *[other] Nie udało się tego zapisać ani odczytać. Przyczynę widać w oknie serwera lub w pliku roundcall.log obok danych. Usuń ją i spróbuj ponownie; to, co wysłano dwa razy, policzy się raz.
}
problem-entrant-gone = Tego gracza nie ma już w turnieju.
problem-entrant-gone-teams = Tej drużyny nie ma już w turnieju.
problem-member-gone = Tej osoby nie ma już w drużynie.
problem-unknown-nation = „{ $value }” nie jest żadną z nacji: { $nations }.
problem-outdated = Nic nie zrobiono: to się zmieniło, odkąd strona to pokazała. Sprawdź i spróbuj ponownie.
problem-not-the-open-match = Tamten mecz się skończył i trwa już inny. Niczego nie poddano.
problem-winner-needed = Mecz fazy pucharowej musi mieć zwycięzcę. Przy remisie po czasie wygrywa gracz z większą liczbą punktów życia, a gdy i te są równe, decyduje ich następna zmiana.
problem-penalty-decided = O wyniku przy stoliku { $table } zdecydowała kara. Zwycięzcę może zmienić tylko sędzia główny, najlepiej anulując karę.
problem-still-decided = O wyniku przy stoliku { $table } nadal decyduje inna kara, więc nie można go wybrać. Nie podawaj wyniku.
problem-took-no-match = Ta kara nie dotyczy żadnego meczu, więc nie ma wyniku do wybrania.
problem-forfeit-stands = { $name }: mecz przy stoliku { $table } w rundzie { $round } został przegrany przez wycofanie się. Nie można go wznowić, bo turniej toczy się dalej albo przeciwnik też się wycofał. Możesz przywrócić z tą przegraną, a potem poprawić wynik.
problem-too-late = Każda opuszczona runda to przegrana, więc dla { $name } byłyby to dwie i koniec gry. Aby dopuścić do gry, napraw rundę i przydziel w niej stolik albo wolny los.
problem-already-entered = { $name } jest już na liście. Inna osoba o tym imieniu i nazwisku musi podać własny kontakt albo zgłosić się do organizatorów.
problem-check-in-stands = { $name } ma już przydzielony mecz, więc obecności nie można cofnąć. W razie nieobecności wycofaj z turnieju.
problem-team-does-not-fit = Drużyna { $name } zgłosiła graczy: { $given }, co nie pasuje do wielkości drużyny { $count }. Najpierw zmień jej skład albo ją usuń.
problem-stage-not-finished = Ten etap jeszcze się nie zakończył.
problem-no-handbook = Ta gra nie ma tu podręcznika.
problem-at-line = Nic się nie zmieniło z powodu wiersza { $line }: { $cause }
way-reinstate-anyway = Przywróć z przegraną
way-replay = Wznów mecz przy stoliku { $number }
way-see = Pokaż
way-withdraw-cut = Wycofaj listę
way-league = Zagraj każdy z każdym

## Refusals

field-block = Grupa
field-blocks = Grupy
field-places = Liczba awansujących
field-representative = Reprezentant
way-correct-anyway = Popraw i cofnij tamto
problem-bad-stages = System pucharowy nie ma grup i jest ostatnim etapem. Każdy inny dalszy etap rozgrywa się systemem szwajcarskim.
problem-race-is-swiss = Wyścig to jeden etap systemem szwajcarskim, bez grup.
problem-places-uneven = Liczba awansujących musi dzielić się równo na { $blocks } { $blocks ->
        [one] grupę
        [few] grupy
        [many] grup
       *[other] grup
    }.
problem-wrong-seats = Mecz wymaga tu wyników z { $count } pozycji.
problem-wrong-team-size = Wielkość zespołu wynosi tu { $count }, a liczba podanych osób to { $given }. Wielkość ustawia się w Opcjach.
problem-structure-fixed = Z tym ustawieniem sparowano już rundy, więc nie można go zmienić.
problem-entry-closed = Obsada tego etapu jest już ustalona. Do rozpoczętej ligi, drabinki ani etapu po awansie nie można dołączyć.
problem-block-fixed = { $name } jest już w paringach jednej z grup.
problem-no-next-stage = Po tym etapie nie ma kolejnego. Fazę pucharową można dodać w zakładce „Opcje”.
problem-nothing-played = Nie rozegrano jeszcze żadnej rundy tego etapu.
problem-nation-missing = Awans według nacji wymaga ich podania, a { $name } nie ma nacji. Łącznie brakuje: { $count }.
problem-tie-on-the-line = Na granicy awansu remisuje { $count } { $count ->
        [one] uczestnik
        [few] uczestników
        [many] uczestników
       *[other] uczestników
    }. Rozstrzygnij to losowaniem.
problem-would-undo = To zmienia obsadę rundy { $round }. Na razie nic nie zmieniono. { $count ->
        [0] Ta runda zostałaby obsadzona od nowa.
       *[other] Stoliki obsadzone od nowa: { $tables }.
    }{ $later ->
        [0] {""}
       *[other] {" "}Późniejsze rundy zostałyby wycofane.
    } { $results ->
        [0] Żaden inny wynik nie przepadnie.
       *[other] Wyniki, które przepadną: { $results }.
    }
problem-cut-rests-on-it = Na tej podstawie zatwierdzono listę awansów. Najpierw cofnij jej zatwierdzenie albo popraw wynik.
problem-decider-needed = Wyniki na pozycjach nie rozstrzygają meczu, więc potrzebny jest wynik gry rozstrzygającej.
problem-decider-not-needed = Wyniki na pozycjach przesądzają o meczu, więc nie ma gry rozstrzygającej.
problem-sheet-has-no-blocks = Arkusz wyników nie ma grup, więc nie można go zaimportować do turnieju z grupami.
status-third = Trzecie miejsce
forecast-records-hint = Bilanse mają różną długość, gdy uczestnicy odpadają albo etap w części symulacji kończy się wcześniej.
cut-follows = Lista awansujących nadal wynika z rezultatów.
cut-differs = Lista awansujących nie wynika już z rezultatów.
cut-would-enter = Teraz z awansem lub w remisie na granicy: { $names }.
cut-would-leave = Teraz bez awansu lub w remisie na granicy: { $names }.
cut-seeds-differ = Awansowaliby ci sami, ale z innym rozstawieniem.
cut-stands = Gra toczy się dalej, więc lista obowiązuje. Aby ją zmienić, cofnij w Historii późniejsze rundy, a potem listę.
standings-overall = Cały turniej
standings-of-stage = { $stage }: klasyfikacja po rundzie { $round }
standings-at-cut = Stan z chwili zakończenia tego etapu.
problem-too-many-values = To zawiera więcej wartości niż { $most }, więc niczego nie odczytano.
problem-bad-time-zone = To nie jest strefa czasowa. Wpisz ją w postaci Europe/Warsaw.
