## Accounts

# Model-written translation, not yet checked by a native speaker.
account = Konto
organisers = Inni organizatorzy
organisers-hint = Każdy ma własne hasło i turnieje, bez dostępu do cudzych. Ty też nie masz dostępu do ich turniejów.
label-organiser-name = Nazwa nowego organizatora
invite = Zaproś
no-password = Brak hasła
new-password-link = Nowy link do hasła
lock-out = Zablokuj
issued-link = Przekaż ten link tej osobie. Pozwala raz ustawić hasło, w ciągu doby, i nie pojawi się ponownie:
api-tokens = Tokeny API
api-tokens-hint = Token pozwala programowi działać w Twoim imieniu. W historii jego nazwa widnieje obok Twojej.
label-token-name = Nazwa nowego tokenu
new-token = Utwórz token
issued-token = Skopiuj ten token teraz. Nie pojawi się ponownie:
revoke = Unieważnij

## Signing in

sign-in = Zaloguj się
sign-out = Wyloguj się
label-password = Hasło
label-your-name = Twoje imię
your-name-hint = Pojawi się w historii przy każdej Twojej czynności.
password-title = Ustaw hasło
password-explained = Pozwala prowadzić turnieje na tym serwerze. Gracze nie potrzebują konta.
password-hint = Co najmniej { $least } { $least ->
        [one] znak
        [few] znaki
        [many] znaków
       *[other] znaków
    }.
password-save = Zapisz i przejdź dalej
password-lost = Nie pamiętasz hasła? Na komputerze, na którym działa Roundcall, wpisz
password-not-set = Nie ustawiono jeszcze hasła. Otwórz link, który Roundcall wyświetlił w swoim oknie po uruchomieniu.
password-lost-open = Nie pamiętasz? Na komputerze, na którym działa Roundcall, uruchom go ponownie jego ikoną. Zostaniesz zalogowany, a nowe hasło ustawisz na stronie Konto.
password-not-set-open = Hasło nie jest ustawione. Na komputerze, na którym działa Roundcall, uruchom go ponownie jego ikoną, aby się zalogować.
password-optional = Na tym komputerze hasło nie jest potrzebne. Ustaw je, aby logować się na telefonie lub innym komputerze. Podane przy tym imię pojawia się w historii.
password-anew = Na tym komputerze możesz ustawić nowe hasło bez znajomości starego. Wszystkie inne przeglądarki zostaną wtedy wylogowane.
change-password = Zmień hasło
label-current-password = Obecne hasło
label-new-password = Nowe hasło
password-changed = Hasło zmieniono, a pozostałe przeglądarki wylogowano.
problem-wrong-current-password = To nie jest twoje obecne hasło.

problem-name-taken = Inna osoba logująca się na tym serwerze ma już tę nazwę.
sign-in-hint = Dla organizatora i jego ekipy. Gracze nie potrzebują konta.

## The shop’s staff
shop-staff = Ekipa
no-staff = Nie ma jeszcze pracowników.
staff-hint = Pracownicy logują się własnym imieniem i hasłem. Zakładają, prowadzą i zamykają twoje turnieje oraz widzą twoje osoby. Nie mogą usuwać turniejów, przywracać kopii ani scalać, zapominać czy eksportować osób. W turnieju, w którym grają, mają pulpit, ale nie uprawnienia sędziego. Wyloguj się, gdy zostawiasz im laptop.
add-employee = Dodaj pracownika
label-sees-cash-up = Widzi rozliczenie
label-plays-as = Gdy gra, jest osobą
plays-by-name = Zapisaną jako { $name }
remove-employee = Usuń z ekipy
open-it-here = Otwórz na tym komputerze
problem-password-first = Najpierw ustaw własne hasło. Gdy masz ekipę, Roundcall po uruchomieniu pyta, kim jesteś.
problem-owner-only = Może to zrobić tylko właściciel sklepu.
problem-employee-plays = Grasz w tym turnieju, więc to jest dostępne tylko dla jego obsługi.
problem-unknown-employee = Tej osoby nie ma w twojej ekipie.

done-employee-removed = Usunięto. Ta osoba została wszędzie wylogowana, a zaproszona przez nią obsługa potrzebuje nowych linków.
employee-name-hint = Tak, jak zapisuje się na turniej.
invitation-not-yours = Ten link utworzył ktoś inny. Wymień go, aby móc go pokazać.
invitation-lapsed = Ten link wygasł, gdy usunięto pracownika, który go utworzył. Wymień go.
