
## Age divisions.

division-named-junior = Junior
division-named-senior = Senior
division-named-masters = Masters
field-born = Rok urodzenia
field-division = Kategoria
use-born = Rok urodzenia
use-division = Kategoria
born-hint = Decyduje o kategorii wiekowej i nigdy nie jest publiczny.
division-by-year = Według roku urodzenia
desk-no-division = Bez roku urodzenia, a więc w najstarszej kategorii: { $count }
filter-no-division = Bez roku urodzenia
did-set-division = Ustawiono kategorię dla { $name }: { $division }.
label-one-pool = Kategorie wiekowe
one-pool-false = Grają osobno, chyba że któraś jest mała
one-pool-true = Grają razem, z osobnymi tabelami
plan-divisions = Kategorie wiekowe, każda z własną tabelą: { $names }.
plan-pools = Kategoria licząca mniej niż { $count } osób gra razem z sąsiednią.
plan-one-pool = Wszystkie grają razem.
plan-cut-by-division = Każda kategoria ma własną fazę pucharową: podana dotyczy największej, a pozostałe zależą od swojej liczebności.
advice-pools = Graczy w największej puli: { $count }. Zalecana dla niej liczba rund: { $rounds }.
chance-no-cut = W tej kategorii nie ma fazy pucharowej
champion-of = Kategorię { $division } wygrywa: { $name }.
leaders-of = Pierwsze miejsce w kategorii { $division }: { $names }.
own-place-in = Miejsce końcowe w kategorii { $division }: { $rank } z { $count }
problem-no-divisions = Te zasady nie mają kategorii wiekowych. Dla pliku TOM wybierz Pokémon.
problem-unknown-division = „{ $value }” nie jest kategorią. Do wyboru: { $divisions }.
problem-division-fixed = Po ustaleniu awansu nie można zmieniać kategorii.

## An event that mirrors a TOM file.

plan-mirror = Ten turniej odzwierciedla plik TOM. To TOM ustala paringi i przechowuje wyniki.
step-import-save = Ten turniej jest prowadzony w TOM
step-import-save-hint = Tam ustalaj paringi i wpisuj wyniki. Importuj tu każdy zapis, aby pokazać go na telefonach i ekranie.
label-save = Najnowszy zapis TOM (.tdf)
import-save = Importuj ten zapis
mirror-hint = Zastępuje tutejsze rundy i wyniki. Graczy rozpoznaje się po identyfikatorach, więc ich telefony nadal działają. Kategorie, które TOM paruje osobno, stają się osobnymi turniejami na liście turniejów.
did-import-save = Zaimportowano zapis z TOM. Rundy: { $count }.
done-save-unchanged = W tym zapisie nie ma nic nowego dla tego turnieju.
problem-is-mirror = Ten turniej odzwierciedla plik TOM. Wprowadź zmianę w TOM i zaimportuj jego zapis.
problem-other-mirror = Plik „{ $name }” dotyczy innego turnieju. Zastąpi ten turniej we wszystkich otwartych kategoriach (do usunięcia: graczy { $players }, rund { $rounds }, wyników { $results }). Kontynuuj, jeśli to pierwszy plik był błędny.
problem-older-save = W zapisie „{ $name }” brakuje części tego, co jest tutaj, lub ją zmieniono, licząc wszystkie kategorie (graczy { $players }, rund { $rounds }, wyników { $results }). Kontynuuj, jeśli zrobiono to w TOM, a w przeciwnym razie wybierz najnowszy zapis.{ $players ->
        [0] {""}
       *[other] {" "}Brakuje w nim: { $names }.
    }{ $forgotten ->
        [0] {""}
       *[other] {" "}Przywróci dane osób zapomnianych tutaj, a nieusuniętych w TOM.
    }
mirror-pools = Pozostałe kategorie są osobnymi turniejami. Zapis trafia do wszystkich, ale każdy ma własny zegar i zamyka się go osobno.
other-divisions = Inne kategorie
run-in-tom = Prowadzony w TOM? Zacznij od jego pliku
problem-already-mirrored = Ten plik to zapis turnieju „{ $name }”, który już tu jest. Zaimportuj go na pulpicie tamtego turnieju.
way-import-anyway = Importuj mimo to
way-new-from-save = Utwórz nowy turniej z pliku
close-unfinished = Zamknij przed końcem turnieju w TOM
done-save-for-others = Ten zapis nie wnosi nic nowego do tego turnieju. Pozostałe kategorie zaktualizowano.
done-save-but-closed = Zapis zaimportowano z wyjątkiem zamkniętej kategorii, która się od niego różni. Otwórz ją ponownie i jeszcze raz zaimportuj zapis.
run-in-tom-hint = Prowadzony w TOM? Utwórz turniej, a potem podaj jego plik na pulpicie.
mirror-emptied = W ostatnim zapisie nie ma nikogo z tego turnieju. Właściciel może go usunąć w Ustawieniach.
door-not-in-tom = Tej osoby nie ma w tym turnieju. Jeśli nie gra w innej kategorii, zapisz ją w TOM i zaimportuj zapis.
status-not-in-tom = Brak w pliku TOM
