
## Home
when-tonight = Malam ini
when-coming = Akan datang
when-left-open = Masih terbuka
when-past = Pertandingan lalu
weekly = Setiap minggu
weekly-next = Seterusnya pada { $date }
same-as-last-week = Sama seperti minggu lepas
find-an-event = Cari pertandingan
events-found = Pertandingan yang ditemui
all-events = Semua pertandingan
no-past-events = Pertandingan yang ditutup disimpan di sini.
no-event-found = Tiada pertandingan dengan “{ $query }” dalam nama, tempat, permainan atau tarikhnya.

## The shop's page
shop-page = Halaman kedai
what-is-on = Apa yang berlangsung
nothing-on = Tiada pertandingan buat masa ini.
how-to-join = Cara menyertai
how-to-join-text = Jika ada pas, bukanya dan ketik Sertai. Jika tidak, buka pertandingan untuk mendaftar, atau beri nama anda di kaunter.
shop-qr = Satu kod untuk semua pertandingan anda
shop-qr-hint = Ia membawa ke halaman ini selagi komputer ini mengekalkan alamatnya. Kaunter memberitahu apabila alamat berubah.
print-shop-poster = Cetak poster
shop-poster-line = Imbas untuk pertandingan malam ini dan jadual musim
label-shop-name = Nama kedai anda
