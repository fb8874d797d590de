## When phones cannot connect

connect-title = Telefony nie mogą się połączyć?
connect-heard = Inne urządzenia, które się połączyły: { $count }, ostatnio o { $time }. Serwer jest więc dostępny, a problem leży w telefonie lub jego sieci.
connect-unheard = Od uruchomienia serwera nie połączyło się żadne inne urządzenie.
connect-loopback = Serwer przyjmuje połączenia tylko z tego komputera. Uruchom go ponownie bez --host.
connect-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z Wi-Fi w lokalu lub z hotspotem.
connect-addresses = Telefony powinny otworzyć jeden z tych adresów. Kod QR zawiera pierwszy.
address-virtual = wygląda na VPN lub maszynę wirtualną
address-phones = telefony, które się tędy połączyły: { $count }
address-chosen = wybrany przez Ciebie
address-choose = Użyj tego
address-unchoose = Niech wybiera Roundcall
address-seen = Rozumiem
problem-address-gone = Ten komputer nie ma już tego adresu. Sprawdź ponownie i wybierz adres z listy.
desk-address-changed = Adres dla telefonów zmienił się z { $from } na { $to }. Wcześniejsze kody QR mogą nie działać, więc pokaż lub wydrukuj nowy.
desk-network-lost = Ten komputer stracił połączenie z siecią, więc telefony nie otworzą adresu { $from }. Pulpit działa jak zwykle.
connect-again = Sprawdź ponownie
connect-try = Spróbuj po kolei
connect-network = Połącz telefon z tą samą siecią Wi-Fi co ten komputer. Wyłącz w nim dane komórkowe i VPN, a jeśli ostrzeże o braku internetu, pozostań w tej sieci.
connect-http = Wpisz adres z http://, a nie https://, i z :{ $port } na końcu.
connect-firewall = Przepuść Roundcall lub port TCP { $port } przez zaporę tego komputera. W systemie Windows oznacz sieć jako prywatną; w macOS zezwól na połączenia przychodzące.
connect-isolation = W Wi-Fi dla gości urządzenia często się nie widzą. Poproś o dostęp do sieci dla pracowników lub o wyłączenie izolacji klientów („client isolation”).
connect-hotspot = Utwórz własną sieć hotspotem w telefonie lub routerem podróżnym i połącz z nią ten komputer. Internet nie jest potrzebny. Hotspot w telefonie obsłuży tylko około dziesięciu urządzeń.
connect-changed = Jeśli adres tego komputera się zmienił, stare kody QR nie działają. Gracze skanują nowy i wpisują kod ze swojej strony lub kartki.
connect-paper = Telefony tylko przyspieszają pracę: każdy turniej da się dokończyć z pulpitem i papierem.
sign-in-officials = Sędziowie i obsługa nie potrzebują hasła: otwierają swoje zaproszenie. Jeśli twoje przestało działać, zostało cofnięte lub wymienione – zapytaj organizatora.
save-entry = Zapisz ustawienia zapisów
nickname-hint-teams = Opcjonalna i nieobraźliwa. Imiona i nazwiska graczy też są jawne.
filter-in-doubt = Możliwe podwójne zgłoszenie
may-be = Ten zapis może dotyczyć tej samej osoby co { $names }. Jeśli tak, usuń jedno ze zgłoszeń.
someone-else = To ktoś inny
own-in-doubt = Ktoś o takim nazwisku jest już zgłoszony. Zgłoś się do organizatora, który przyzna ci miejsce.

## The manual

manual-help = Pomoc
manual-contents = Cały podręcznik
manual-in-english = Podręcznik jest po angielsku.
manual-glossary = W słowniczku są też polskie nazwy z ekranów.
