## The chance of making the cut

odds-title = Czy awansuję?
odds-title-teams = Czy awansujemy?
odds-pending = Trwa liczenie…
odds-unknown = Jeszcze za wcześnie, by to ocenić.
odds-no-cut = W Twojej kategorii nie ma awansów.
odds-now-in = Awans jest pewny bez względu na wyniki.
odds-now-out = Nie tym razem, chyba że inni się wycofają.
odds-now-chance = Szansa na awans: { $chance }.
odds-win-in = Wygrana daje awans.
odds-win-out = Nawet wygrana nie wystarczy.
odds-win-chance = Wygrana daje { $chance } szans.
odds-draw-in = Remis daje awans.
odds-draw-out = Remis nie wystarczy.
odds-draw-chance = Remis daje { $chance } szans.
odds-loss-in = Nawet porażka daje awans.
odds-loss-out = Porażka przekreśla awans.
odds-loss-chance = Porażka zostawia { $chance } szans.
odds-percent = { $percent }%
odds-about = około { $percent }%
odds-under = mniej niż { $percent }%
odds-over = ponad { $percent }%
odds-hint = Zakładamy, że w każdym meczu szanse są równe i że nikt więcej się nie wycofa.
odds-line = Granica awansu: top { $places }
odds-line-level = Granica awansu: top { $places } · ex aequo na granicy: { $count }
label-odds = Pokazuj graczom szansę na awans, a w klasyfikacji jego granicę
odds-no-end = Nie da się tego ocenić, bo liczba rund nie jest ustalona.
