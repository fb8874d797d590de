## The forecast

forecast = Ramalan
see-forecast = Lihat ramalan
forecast-hint = Anggaran tempoh pertandingan dengan tetapan ini, dan apa yang diperlukan untuk mara.
forecast-again = Kemas kini
label-expected = Jangkaan peserta
forecast-length = Tempoh
forecast-finish = Tamat
forecast-chart = Rekod yang layak mara
forecast-record = Menang–kalah
forecast-through = Kekerapan mara
forecast-assumes = Andaian
forecast-method = Pertandingan disimulasikan { $runs } kali dengan kaedah pasangan sebenar. Peserta sama kuat dan tidak pernah gugur, semua negara, jika ada, sama kerap digunakan, dan satu daripada dua puluh saingan kelayakan berakhir seri. Setiap pusingan mengambil masa penuh, dengan { $minutes } minit antara pusingan, dikira dari sekarang atau dari pemasa pusingan 1. Angka yang dipaparkan ialah median.
duration = { $hours } jam { $minutes } min
between = { $least } hingga { $most }
