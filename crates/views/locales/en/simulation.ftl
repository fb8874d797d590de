## The forecast

forecast = Forecast
see-forecast = See the forecast
forecast-hint = How long these settings are likely to run, and what it takes to reach the cut.
forecast-again = Update
label-expected = Players expected
forecast-length = Length
forecast-finish = Finish
forecast-chart = Which records reach the cut
forecast-record = Won–lost
forecast-through = How often they went on
forecast-assumes = What it assumes
forecast-method = It plays the event { $runs } times with the real pairing. Entrants are evenly matched and never drop, any nations are equally common, and one qualifying match in twenty is drawn. Every round takes its full time, with { $minutes } minutes between rounds, counted from now or from round 1’s clock. Figures are medians.
duration = { $hours } h { $minutes } min
between = { $least } to { $most }
