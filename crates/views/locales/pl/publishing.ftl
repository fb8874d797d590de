## The picture and the static site

published-first = Pierwsze miejsce
published-joint-first = Pierwsze miejsce ex aequo
published-level = Pozostali ex aequo z pokazanymi: { $count }.
published-groups = Pominięte grupy: { $count }.
published-season-table = Tabela sezonu
published-up-to = Stan na { $date }
published-events = Turnieje
published-guest = Gość
published-about = O turnieju
published-format = System rozgrywek
published-no-standings = Gdy powstawała ta kopia, nie było jeszcze tabeli.
published-no-result = Jeszcze bez wyniku
published-record = Zapis zawiera wszystkie paringi i wyniki oraz ziarno, z którego losowano paringi. Każdy może go sprawdzić tym poleceniem:
published-with = Przygotowano w programie Roundcall

## Refusals
problem-site-too-large = Ten turniej jest za duży na stronę statyczną. Pobierz jego tabelę i wyniki jako arkusze.
