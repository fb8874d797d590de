## The Share pages

chat-nothing-yet = Będzie co udostępnić, gdy pojawią się paringi rundy 1.
chat-picture = Obrazek do opublikowania
chat-picture-alt = Czołówka tabeli, ta sama co w tekście na tej stronie
chat-download-picture = Pobierz obrazek
chat-site = Strona na pamiątkę
chat-site-hint = Strony publiczne w jednym pliku zip. Otworzysz je z folderu lub dowolnego hostingu, bez Roundcall.
chat-download-site = Pobierz stronę
chat-copy = Kopiuj tekst
chat-paste-hint = Do wklejenia na dowolnym czacie.
chat-copied = Skopiowano. Wklej tekst na czacie.
chat-not-copied = Ta przeglądarka nie pozwoliła skopiować. Tekst jest zaznaczony, skopiuj go ręcznie.

## The texts

chat-pairings = Paringi rundy { $round }
chat-corrected = po korekcie
chat-table = Stolik { $table }: { $names }
chat-table-for-third = Stolik { $table }, o trzecie miejsce: { $names }
chat-bye = Wolny los: { $name }
chat-unpaired = Bez pary, z przegraną: { $name }
chat-more = … i jeszcze { $count }

## Discord

discord-about = Publikuj turnieje na Discordzie
discord-about-text = Roundcall może sam wysyłać na kanał paringi, tabele i zwycięzcę. Bez internetu wiadomości czekają, a turniej toczy się dalej.
discord-how = Na Discordzie otwórz ustawienia kanału, potem Integracje, Webhooki i Nowy webhook. Skopiuj adres URL webhooka i wklej go tutaj.
discord-webhook = Twój webhook
discord-address = Adres webhooka
discord-other-address = Inny adres webhooka (opcjonalnie)
discord-address-hint = Kto go zna, może pisać na twoim kanale. Nie zostanie już pokazany i nie trafia do kopii zapasowych.
discord-topics = Co jest wysyłane
discord-pairings = Paringi każdej rundy
discord-standings = Tabela po każdej rundzie
discord-champion = Zwycięzca, po zamknięciu turnieju
discord-language = Język wiadomości
discord-last-sent = Ostatnio wysłano: { $when }
discord-none-sent = Jeszcze nic nie wysłano.
discord-waiting = Czekają na wysłanie
discord-none-waiting = Żadna wiadomość nie czeka.
discord-test = Wyślij test
discord-test-message = To wiadomość testowa z Roundcall. Tu będą się pojawiać wiadomości z turniejów.
discord-remove = Usuń webhook
discord-events = Otwarte turnieje
discord-kept-out = Pomijany
discord-keep-out = Pomijaj
discord-let-in = Znów wysyłaj
done-discord-tested = Wiadomość testowa jest na kanale.
done-discord-removed = Webhook usunięty. Nic więcej nie zostanie wysłane.
problem-discord-address = To nie jest adres webhooka Discorda. Skopiuj go z Discorda: zaczyna się od https://discord.com/api/webhooks/.
problem-discord-off = To wersja demonstracyjna, która niczego nie wysyła na Discorda.
problem-discord-language = Roundcall nie ma takiego języka.
problem-discord-no-webhook = Sklep nie ma webhooka. Najpierw podaj jego adres.
problem-discord-changed = Sklep ma już inny webhook. Odśwież stronę, aby go zobaczyć.
problem-discord-unreachable = Nie udało się połączyć z Discordem. Sprawdź internet. Paringi i wyniki czekają na kolejną próbę.
problem-discord-busy = Discord nie przyjmuje teraz kolejnych wiadomości. Paringi i wyniki czekają na swoją kolej.
problem-discord-unanswered = Discord nie potwierdził ostatniej wiadomości, więc zajrzyj na kanał. Mogła dotrzeć, dlatego nie zostanie wysłana ponownie.
problem-discord-rejected = Discord odrzucił ostatnią wiadomość. Sprawdź reguły AutoMod kanału. Dla forum dopisz do adresu ?thread_id= i identyfikator wątku.
problem-discord-gone = Discord nie zna już tego webhooka, więc nic nie jest wysyłane. Utwórz nowy i podaj tu jego adres.
problem-discord-not-allowed = Ten serwer nie dopuszcza już tego adresu, więc nic nie jest wysyłane. Podaj adres z Discorda.
chat-download-square = W kwadracie
