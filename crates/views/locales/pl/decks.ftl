## Settings and rules in force

# Model-written translation, not yet checked by a native speaker.
tab-decks = Talie
deck-list = Lista talii
deck-lists = Listy talii
label-due = Gracze oddają listy
due-not-asked = Nie są wymagane
due-before = Przed rundą 1
due-during = Do końca turnieju
due-after = Także po turnieju
label-hero-format = Format turnieju
heroes-limited = Ograniczony: stali bohaterowie
heroes-extended = Rozszerzony: bohaterowie wybierani przed meczem
label-card-pool = Pula kart
pool-any = Dowolne wydanie
label-ride-deck-apart = Nowszy wariant: 50 kart i osobno ride deck, w którym może być crest
label-limited-battle = Turniej Limited, bez zasad budowania talii
label-list-sets = Tylko te zestawy
list-sets-hint = Po jednym w wierszu: nazwa lub początek numerów kart. Puste pole dopuszcza wszystkie.
label-list-releases = Daty premier
list-releases-hint = Np. „2027-03-05 VGD-B-BT02”. Zestaw jest legalny od tego dnia; liczy się data turnieju.
label-list-banned = Karty zakazane
list-banned-hint = Po jednej w wierszu: nazwa lub numer.
label-list-limited = Karty z limitem
list-limited-hint = Limit kopii, potem karta: „1 Nazwa karty”.
label-list-groups = Jedna z grupy
list-groups-hint = Po jednej grupie w wierszu: „Pierwsza karta | Druga karta”.
no-deck-rules = Te zasady nie mówią nic o taliach, więc listy są zapisywane, ale nie sprawdzane.
field-set = Zestaw
field-card = Karta
field-seat = Pozycja
field-heroes = Bohaterowie
about-due-before = Listy talii trzeba oddać przed rundą 1.
about-due-during = Listy talii trzeba oddać do końca turnieju.
about-due-after = Listy talii można oddać także po turnieju.
about-limited-battle = To turniej Limited, bez zasad budowania talii.
about-ride-deck-apart = Liczba kart w talii to { $size }, a osobno jest ride deck, w którym może być crest.
about-heroes-limited = Format ograniczony: ci sami bohaterowie w każdym meczu.
about-heroes-extended = Format rozszerzony: bohaterów wybiera się przed każdym meczem.
about-prefix = Tylko karty o numerach zaczynających się od { $prefix }.
about-sets = Tylko te zestawy: { $names }.
about-releases = Legalne od dnia premiery: { $names }.
about-banned = Zakazane: { $names }.
about-limited = Najwyżej: { $names }.
about-group = Tylko jedna z tych kart: { $names }.
did-set-decks = Zmieniono ustawienia talii.
problem-not-a-release = „{ $value }” to nie data i zestaw. Wpisz np. 2027-03-05 AB02.
problem-not-a-limit = „{ $value }” to nie liczba i karta. Wpisz np. 1 Nazwa karty.

## Card tables

card-tables = Bazy kart
card-tables-hint = Roundcall nie zawiera kart. Z bazą sprawdza nazwy, grade, triggery, nacje i limity; bez niej nadal sprawdza liczbę kart, kopie i bohaterów. Jedna baza służy wszystkim turniejom na tym serwerze. Listy już oddane zachowują dane z chwili oddania.
cards-of-vanguard = Vanguard
cards-of-lotr = Władca Pierścieni
cards-from-vanguard = Arkusz z kolumnami name, grade, trigger i sentinel, a opcjonalnie także number, nation, card_type, set i released.
cards-from-lotr = JSON z RingsDB. Jeśli masz internet, pobierze go polecenie „roundcall cards fetch ringsdb”.
table-has = Karty w bazie: { $count }.
table-none = Nie ma jeszcze bazy.
table-lacking = Serwer nie ma bazy kart tej gry, więc sprawdza mniej.
label-card-table = Baza do importu
owner-imports = Bazę może zaimportować tylko właściciel serwera.

## Handing in

label-deck-text = Wklej lub wpisz listę
deck-example =
    Ride deck
    1x Nazwa karty
    …
    Talia główna
    4x Nazwa karty
deck-example-race =
    Bohaterowie
    Imię bohatera
    …
    Talia
    3x Nazwa karty
deck-text-hint = Po jednej karcie w wierszu (nazwa lub numer), pod nagłówkami „Ride deck” i „Talia główna”. Działa też JSON z Deck Log.
deck-text-hint-race = Po jednej karcie w wierszu, bohaterowie pod nagłówkiem „Bohaterowie”. Działają też tekst, BBCode, Markdown i JSON z RingsDB oraz .o8d z OCTGN.
label-deck-file = Albo wczytaj ją z pliku
check-deck = Sprawdź
hand-in = Oddaj tę listę
deck-privacy = Widzisz ją tylko Ty i ekipa turnieju, chyba że organizator opublikuje listy. Możesz ją zmieniać, dopóki nie zostanie przyjęta.
deck-locked = Ta lista została przyjęta i nie można jej już zmienić.
describe-cards = Opisz te karty, jak na papierowym formularzu
grade = Grade
grade-number = Grade { $grade }
card-type = Typ
trigger-unit = Zwykła jednostka
trigger-critical = Critical
trigger-draw = Draw
trigger-front = Front
trigger-heal = Heal
trigger-over = Over
trigger-stand = Stand
trigger-order = Order
trigger-crest = Crest
sentinel = Sentinel
zone-heroes = Bohaterowie
zone-ride = Ride deck
zone-main = Talia główna
zone-main-race = Talia
zone-aside = Niewliczane
deck-status-missing = Brak
deck-status-flagged = Łamie zasady
deck-status-handed-in = Oddana
deck-status-accepted = Przyjęta
deck-status-paper = Na papierze
decks-not-asked = Gracze nie muszą oddawać list. Zmienisz to na stronie „Opcje”.
accept-deck = Przyjmij i zablokuj
accept-legal = Przyjmij wszystkie legalne listy
accept-flagged = Przyjmij mimo to
unlock-deck = Odblokuj
receive-paper = Przyjęto na papierze
publish-decks = Opublikuj listy
hide-decks = Ukryj listy
desk-missing-decks = Brakujące listy talii: { $count }
heroes-for = Bohaterowie na rundę { $round }
hero-number = Bohater { $number }
save-heroes = Zapisz bohaterów
own-heroes = Bohaterowie i więcej
showings = Czym grano
showing-decks = Talie
showing-won = Wygrane mecze
showings-hint = Wolne losy się nie liczą. W zespole każdej talii przypisuje się wyniki zespołu.
no-decks = Nie ma listy do pokazania.
did-hand-in = Oddano listę talii ({ $name }).
did-receive-paper = Przyjęto listę talii na papierze ({ $name }).
did-accept-deck = Przyjęto listę talii ({ $name }).
did-accept-decks = Przyjęto listy talii: { $count }.
did-accept-flagged = Przyjęto listę talii ({ $name }). Powód: „{ $reason }”.
did-unlock-deck = Odblokowano listę talii ({ $name }). Powód: „{ $reason }”.
did-publish-decks = Opublikowano listy talii.
did-hide-decks = Ukryto listy talii.
did-choose-heroes = Bohaterowie na rundę { $round } ({ $name }): { $names }.
problem-deck-locked = Ta lista została przyjęta. Odblokować ją może tylko sędzia główny lub organizator.
problem-decks-not-taken = Teraz nie można tu oddać listy. Zapytaj obsługę.
problem-decks-private = Listy talii nie zostały opublikowane.
problem-empty-deck = Lista nie zawiera kart. Nie da się stąd otworzyć linku: wklej samą listę.
problem-no-deck = Nie oddano listy.
problem-deck-flagged = Ta lista łamie zasady, więc przyjąć ją może tylko organizator, podając powód.
problem-unreadable-lines = Listy nie zapisano. Niezrozumiałe wiersze: { $lines }. Pierwszy to „{ $value }”.
problem-heroes-fixed = Bohaterów wybiera się tylko w formacie rozszerzonym, przed startem wyścigu.
problem-hero-taken = Karta „{ $card }” nie może być w zespole dwa razy.
problem-hero-banned = Karta „{ $card }” jest zakazana na tym turnieju.

## The verdict

deck-legal = Lista jest legalna.
deck-legal-so-far = Lista nie łamie żadnej z zasad, które dało się sprawdzić.
deck-unreadable = Wiersz { $line } jest niezrozumiały: „{ $text }”. Zapisz kartę tak: „3x Nazwa”.
deck-miscount = W wierszu { $line } jest „{ $text }”, a odczytanych kart jest { $read }. Sprawdź, czy żadnej nie brakuje.
deck-too-few-cards = Liczba kart w talii to { $count }, a musi wynosić co najmniej { $least }.
deck-wrong-size = Liczba kart w talii głównej to { $count }, a musi wynosić dokładnie { $size }.
deck-copies = { $card }: liczba kopii to { $count }, a limit wynosi { $most }.
deck-hero-count = Liczba bohaterów to { $count }, a musi wynosić od { $least } do { $most }. Wpisz ich pod nagłówkiem „Bohaterowie”.
deck-hero-twice = Karta „{ $card }” jest wśród bohaterów dwa razy.
deck-hero-twice-in-team = Karta „{ $card }” jest też bohaterem innej osoby z zespołu.
deck-not-a-hero = Karta „{ $card }” nie jest bohaterem.
deck-no-ride-deck = Brakuje ride decku. Wpisz jego karty pod nagłówkiem „Ride deck”.
deck-ride-deck = Ride deck musi mieć dokładnie po jednej jednostce grade { $grades }.
deck-not-a-unit = Karta „{ $card }” nie jest jednostką, więc nie może być w ride decku.
deck-trigger-count = Liczba triggerów to { $count }, a musi wynosić dokładnie { $size }.
deck-trigger-type = Liczba triggerów { $trigger } to { $count }, a limit wynosi { $most }.
deck-sentinels = Liczba kart sentinel to { $count }, a limit wynosi { $most }.
deck-nations = Talia może mieć jedną nację, a ta ma karty nacji: { $nations }.
deck-banned = Karta „{ $card }” jest zakazana na tym turnieju.
deck-limited = { $card }: liczba kopii to { $count }, a limit na tym turnieju wynosi { $most }.
deck-one-of-group = W talii może być tylko jedna z tych kart: { $cards }.
deck-outside-pool = Karty „{ $card }” nie ma w puli tego turnieju.
deck-not-released = Karta „{ $card }” jest legalna dopiero od { $day }.
deck-no-table = Nie ma bazy kart, więc nie sprawdzono nazw, nacji ani limitów podanych na kartach.
deck-unknown-card = Karty „{ $card }” nie ma w bazie, więc jej nie sprawdzono.
deck-near-miss = Karty „{ $card }” nie ma w bazie. Czy chodzi o „{ $suggestion }”?
deck-number-of-another = { $code } to numer karty „{ $card }”, a nie „{ $written }”. Wybrano kartę według numeru.
deck-undescribed = Karty bez podanego grade: { $count }. Bez tego nie można w pełni sprawdzić ride decku, triggerów ani kart sentinel.
deck-players-word = Grade, triggery i karty sentinel podane przez gracza przyjęto na słowo.
deck-pool = Karty z nieznanego zestawu, np. „{ $card }”: { $count }. Podaj ich numery, aby sprawdzić zgodność z pulą kart.

## Deck checks

deck-check = Kontrola talii
deck-checks = Kontrole talii
at-random = Losowo
start-check = Rozpocznij kontrolę
check-hint = W miarę możliwości sprawdzaj przed grą, a nie w jej trakcie.
check-open = W toku
check-finished = Ta kontrola jest zakończona.
check-proxy = Przy tym stoliku jest w użyciu proxy od sędziego: { $card }.
label-finding = Co stwierdzono (tylko dla ekipy turnieju)
label-time-back = Minuty do oddania
no-penalty = Bez kary
finish-check = Zakończ kontrolę
sleeves = Koszulki i karty
sleeves-opaque = Nieprzezroczyste, jednakowe i nieuszkodzone
sleeves-layers = Najwyżej trzy warstwy
sleeves-outer = Bez przezroczystych koszulek zewnętrznych z nadrukiem
sleeves-size = Do 6 mm większe od zawartości (zalecane)
sleeves-ride = Ride deck ma inne koszulki
sleeves-marked = Bez znaczonych kart; podpisane za zgodą sędziego głównego
proxies = Karty proxy
proxies-hint = Proxy wykonuje tylko sędzia i na koniec je odbiera.
issue-proxy = Zapisz proxy
return-proxy = Potwierdź zwrot
proxy-returned = Zwrócono
desk-proxies-out = Niezwrócone proxy: { $count }
did-start-check = Rozpoczęto kontrolę talii w rundzie { $round }, stolik { $table }.
did-start-random-check = Rozpoczęto losową kontrolę talii w rundzie { $round }, stolik { $table }.
did-finish-check = Zakończono kontrolę talii w rundzie { $round }, stolik { $table }.
did-give-time-back = Oddano czas w rundzie { $round }, stolik { $table }: { $given }.
did-issue-proxy = Wykonano proxy karty „{ $card }” ({ $name }).
did-return-proxy = Odebrano proxy karty „{ $card }” ({ $name }).
problem-no-table-to-check = Wszystkie stoliki, przy których trwa gra, już sprawdzono w tej rundzie.
problem-unknown-check = Nie ma takiej kontroli talii.
problem-check-finished = Ta kontrola talii jest już zakończona.
problem-unknown-proxy = Nie ma takiego proxy.
deck-status-unknown-cards = Ma nieznane karty
read-decks-again = Sprawdź ponownie z tabelą kart
notice-handed-in = Lista została oddana.
notice-flagged = Łamie zasady: popraw ją i oddaj ponownie.
notice-heroes = Zapisano bohaterów.
problem-unknown-hero = W tabeli kart nie ma bohatera „{ $card }”.
problem-misspelt-hero = W tabeli kart nie ma bohatera „{ $card }”. Czy chodziło o „{ $suggestion }”?
list-releases-hint-race = Na przykład „2027-03-05 Nazwa dodatku”. Dodatek jest dozwolony od tego dnia, według daty turnieju.
deck-no-table-race = Brak tabeli kart, więc nie sprawdzono nazw ani własnych limitów kart.
deck-no-rules = Ta lista nie jest sprawdzana: nie ma tu zasad budowy talii.
deck-status-handed-in-unchecked = Oddana, niesprawdzona
accept-legal-unchecked = Przyjmij wszystkie listy
deck-status-unlocked = Odblokowana
notice-flagged-late = Lista łamie zasady i nie można jej już tu zmienić. Zgłoś się do sędziego.
notice-no-heroes = { $name }: brak wybranych bohaterów.
check-by = Ten stolik sprawdza już: { $name }.
did-cancel-check = Odrzucono kontrolę talii: runda { $round }, stolik { $table }.
problem-seat-twice = Jedno miejsce podano dwa razy.
deck-text-hint-unchecked = Po jednej karcie w wierszu, z liczbą sztuk.
deck-example-unchecked = 4x Lantern Squire
notice-list-kept = { $name } zachowuje listę talii „{ $before }” jako ta sama osoba. Dla zmiennika oddaj jego własną listę.
desk-other-nation = Lista talii: { $name } to { $nation }, a przy awansie liczyłaby się inna nacja.
problem-no-heroes = Gracz { $seat } ({ $name }) nie miałby żadnego bohatera, więc niczego nie zapisano.

## Zones, and lists from deck builders

zone-commander = Dowódca
zone-leader = Lider
zone-sideboard = Sideboard
zone-don = DON!!
deck-example-names = Nazwa karty
deck-example-printings = Nazwa karty ABC 123
deck-example-numbers = Nazwa karty (AB01-123)
deck-text-hint-names = Wklej tekst wyeksportowany z kreatora talii albo wpisz po jednej karcie w wierszu: liczbę sztuk i pełną angielską nazwę.
deck-text-hint-printings = Wklej tekst wyeksportowany z kreatora talii albo wpisz po jednej karcie w wierszu: liczbę sztuk, angielską nazwę, zestaw i numer.
deck-text-hint-numbers = Wklej tekst wyeksportowany z kreatora talii albo wpisz po jednej karcie w wierszu: liczbę sztuk i numer, z nazwą lub bez.
problem-not-an-export = To nie jest lista talii albo jest uszkodzona. Wyeksportuj talię jako tekst, po jednej karcie w wierszu.
deck-status-unclear = Do obejrzenia
no-card-table = Roundcall nie zna kart tej gry. Sprawdza liczbę kart, kopie i karty wpisane tutaj, ale nie zakazy wydawcy.
rules-ride-deck-apart = Te zasady używają nowszego wariantu: talia główna ({ $size }) i osobno ride deck, w którym może być crest.
list-sets-hint-numbers = Po jednym w wierszu: początek numerów kart. Puste pole dopuszcza wszystkie.
list-releases-hint-numbers = Data, potem początek numerów zestawu: „2027-03-05 AB02”.
list-releases-hint-names = Data, potem zestaw: „2027-03-05 ABC”.
list-banned-hint-numbers = Po jednej w wierszu: numer.
list-banned-hint-names = Po jednej w wierszu: pełna angielska nazwa.
deck-wrong-total = Łączna liczba kart w talii to { $count }, a musi wynosić dokładnie { $size }.
deck-no-zone = { $heading }: brak na liście. Wpisz pod nagłówkiem „{ $heading }”.
deck-too-few-in-zone = { $heading }: liczba kart to { $count }, a musi wynosić co najmniej { $least }.
deck-too-many-in-zone = { $heading }: liczba kart to { $count }, a limit wynosi { $most }.
deck-unmarked = { $heading }: żadna karta nie jest tak oznaczona, więc tego nie sprawdzono. Wpisz ją pod nagłówkiem „{ $heading }”.
deck-implied =
    { $zone ->
        [commander] Nie oznaczono dowódcy, więc uznano za niego to, co lista podaje osobno. Jeśli to błąd, użyj nagłówka „{ $heading }”.
        [leader] Nie oznaczono lidera, więc uznano za niego pierwszą kartę. Jeśli to błąd, użyj nagłówka „{ $heading }”.
        [sideboard] Karty po pustym wierszu uznano za sideboard. Jeśli należą do talii, usuń ten wiersz.
        [aside] Talia jest pełna przed pustym wierszem, więc kart po nim nie wliczono. Jeśli należą do talii, usuń ten wiersz.
       *[main] Karty po pustym wierszu wliczono do talii. Jeśli to sideboard, wpisz je pod nagłówkiem „Sideboard”; jeśli nie, usuń ten wiersz.
    }
deck-not-counted = Karty, które lista podaje poza talią i których nie wliczono: { $count }.
deck-unnumbered = Karty bez numeru, np. „{ $card }”: { $count }. Kopie liczy się według numerów, więc ich nie sprawdzono.
deck-unnamed = Ten turniej ogranicza kartę „{ $card }” według nazwy, czego nie dało się sprawdzić dla kart z samym numerem.

## What a verdict covers

what-was-checked = Co sprawdzono
checked = Sprawdzono
not-checked = Nie sprawdzono
deck-no-cards = Czy karty istnieją i są poprawnie zapisane: ta gra nie ma bazy kart.
deck-no-pool = Zestawy i daty premier tego turnieju, bo karta mogła wyjść w kilku zestawach.
deck-needs-cards =
    { $what ->
        [companion] Warunek karty companion.
        [commander] Czy dowódca może nim być i czy dwaj mogą być partnerami.
        [colour-identity] Tożsamość kolorystyczna.
        [leader] Czy lider nim jest oraz czy karty mają jego kolory i spełniają jego warunki.
        [inks] Najwyżej dwa kolory atramentu.
        [basic-pokemon] Co najmniej jeden Basic Pokémon.
        [one-a-deck] Karty, z których talia może mieć tylko jedną, np. ACE SPEC i Radiant Pokémon.
        [drafted] Czy to karty, które gracz wydraftował lub otworzył.
       *[format] Czy każda karta jest legalna w formacie, oraz zakazy, których turniej nie wymienia.
    }
checked-size = Karty w talii głównej: dokładnie { $size }.
checked-least-size = Karty w talii: co najmniej { $size }.
checked-total = Karty łącznie: dokładnie { $size }.
checked-zone-exactly = { $heading }: dokładnie { $most }.
checked-zone-between = { $heading }: od { $least } do { $most }.
checked-zone-at-most = { $heading }: najwyżej { $most }.
checked-zone-at-least = { $heading }: co najmniej { $least }.
checked-copies = Kopie o jednej nazwie: najwyżej { $most }.
checked-copies-of-number = Kopie o jednym numerze: najwyżej { $most }.
checked-own-limits = Wyjątki od tego limitu wymienione w zasadach.
checked-heroes = Liczba bohaterów i to, czy żaden się nie powtarza.
checked-ride-deck = Ride deck.
checked-triggers = Triggery.
checked-sentinels = Karty sentinel.
checked-nation = Jedna nacja.
checked-names = Nazwy i limity podane na kartach, według bazy kart.
checked-pool = Pula kart tego turnieju.
checked-restrictions = Karty zakazane lub ograniczone na tym turnieju.
