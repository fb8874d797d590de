## The forecast

forecast = Prognoza
see-forecast = Zobacz prognozę
forecast-hint = Ile może potrwać turniej z tymi ustawieniami i czego trzeba do awansu.
forecast-again = Przelicz
label-expected = Spodziewana liczba uczestników
forecast-length = Czas trwania
forecast-finish = Koniec
forecast-chart = Jaki bilans daje awans
forecast-record = Wygrane–przegrane
forecast-through = Jak często dawał awans
forecast-assumes = Założenia
forecast-method = Prognoza rozgrywa turniej { $runs } { $runs ->
        [one] raz
        [few] razy
        [many] razy
       *[other] razy
    } z prawdziwym parowaniem. Uczestnicy są równie silni i nigdy się nie wycofują, ewentualne nacje występują równie często, a jeden na dwadzieścia meczów kwalifikacyjnych kończy się remisem. Każda runda trwa pełny czas, z przerwami po { $minutes } min, licząc od teraz lub od uruchomienia zegara rundy 1. Podane wartości to mediany.
duration = { $hours } godz. { $minutes } min
between = od { $least } do { $most }
