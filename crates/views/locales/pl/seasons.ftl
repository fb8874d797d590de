
## The table
seasons = Sezony
season = Sezon
no-season = Brak
no-seasons = Nie ma jeszcze sezonów. Sezon sumuje punkty z wielu turniejów, w dowolne gry.
new-season = Nowy sezon
season-table = Tabela
season-events = Turnieje i zaproszenia
season-rules = Zasady
season-projector = Projektor
season-empty = Tabela wypełnia się, gdy jej turnieje są zamykane.
season-counted = { $count ->
        [one] Po { $count } turnieju.
       *[other] Po { $count } turniejach.
    }
season-unlinked = Nazwiska w tym sezonie nieprzypisane do osób, więc na razie bez punktów: { $count }.
season-for-attendance = { $count } za udział.
season-for-win = { $count } za każdą wygraną przed fazą pucharową.
season-for-draw = { $count } za każdy remis.
season-for-places = Za kolejne miejsca: { $places }.
season-best = Liczba najlepszych turniejów, które się liczą: { $count }.
season-invites = Zaproszeń do finału z każdego turnieju: { $count }.
earned-by = miejsce { $rank }, wygrane { $won }, remisy { $drawn }
not-among-best = poza najlepszymi
whole-table = Cała tabela

## Rules
label-season-name = Nazwa sezonu
scheme-league = Liga
scheme-friendly = Liczy się przede wszystkim udział
scheme-circuit = Według miejsc
scheme-own = Własne wartości
scheme-figures = Wartości
label-attendance = Za udział
label-win = Za wygraną
label-draw = Za remis
label-places-points = Za pierwsze miejsce, drugie i kolejne
field-points = Punkty
field-best = Liczone najlepsze turnieje
best-hint = Puste oznacza wszystkie.
field-invitations = Zaproszenia z każdego turnieju
invitations-hint = Dla serii eliminacji z finałem.
label-bar-invited = Kto ma zaproszenie, nie może grać w pozostałych eliminacjach
label-final = To finał sezonu, dla zaproszonych
count-earlier = Policz też te wcześniejsze turnieje
create-season = Utwórz sezon
preview-table = Podgląd
preview-title = Jak by to wyglądało
preview-of = { $count ->
        [one] Przy tej punktacji, z { $count } minionego turnieju.
       *[other] Przy tej punktacji, z { $count } minionych turniejów.
    }
preview-empty = Gdy zamkniesz turniej z osobami z listy, pojawi się tu tabela według tej punktacji.
delete-season = Usuń sezon
delete-season-hint = Znikną jego tabela, zaproszenia i zaimportowane wieczory. Jego turnieje zostaną.

## Events and invitations
season-no-events = Nie ma jeszcze turniejów. Wybierz ten sezon przy tworzeniu turnieju albo dodaj tu wcześniejszy.
label-add-event = Dodaj turniej
take-out = Wyłącz z sezonu
imported = Zaimportowany
the-final = Finał
remove-night-hint = Jego wyniki znikną i wrócą tylko z pliku.
invited-to-final = Zaproszeni do finału
no-invitations = Każda eliminacja przyznaje zaproszenia, gdy zostanie zamknięta.
decline = Rezygnuje
declined = Rezygnacja
final-hint = Aby rozegrać finał, utwórz turniej w tym sezonie i zaznacz, że jest finałem. To będzie jego lista zaproszonych.

## A night from another program
import-night = Zaimportuj wieczór
label-night-kind = Co zawiera plik
night-standings = Klasyfikację końcową
night-results = Wyniki wszystkich meczów: { $game }
label-night-teams = Każdy wiersz klasyfikacji to zespół z członkami
label-night-file = Plik
night-file-hint = CSV, XLSX lub ODS. Klasyfikacja końcowa daje punkty za udział i za miejsca, ale nie za wygrane.
match-names = Dopasuj nazwiska
who-is-who = Kto jest kim
count-night = Policz ten wieczór
places-by-order = Plik nie ma kolumny miejsc, więc wynikają one z kolejności wierszy.
night-namesakes = Wierszy o tym samym nazwisku nie da się odróżnić i nie dostałyby punktów: { $count }. Zapisz je w pliku różnie.

## What was done
done-season-created = Sezon jest gotowy. Wybierz go przy tworzeniu turnieju.
done-season-deleted = Sezon został usunięty.
done-event-added = Turniej należy do tego sezonu.
done-event-taken-out = Już się tu nie liczy.
done-declined = Zaproszenie odrzucono. Przechodzi na następną osobę z tego turnieju, jeśli taka jest.
done-declining-undone = Rezygnacja została cofnięta.
done-night-imported = Wieczór liczy się w tabeli.

## Refusals
problem-unknown-season = Nie ma takiego sezonu.
problem-holds-no-invitation = Ta osoba nie ma zaproszenia w tym sezonie.
problem-night-imported = „{ $name }” z tego dnia jest już w tym sezonie. Najpierw go usuń albo nadaj temu inną nazwę.
label-season-follows = Zastępuje sezon
season-follows-hint = Tamten sezon kończy się i zachowuje swoją tabelę. Jego cotygodniowe turnieje trafią do tego, także te już utworzone, ale nierozpoczęte. Jego finał zostaje.
season-ended = Ten sezon się zakończył. Trwa następny.
start-next-season = Rozpocznij następny sezon
done-season-follows = Nowy sezon trwa. Od teraz liczą się w nim cotygodniowe turnieje.
the-seasons-table = Tabela sezonu
