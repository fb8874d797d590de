## Set-up

# Model-written translation, not yet checked by a native speaker.
label-system = Sistem
system-swiss = Swiss
system-double-loss = Kalah Mati Dua Kali
system-league = Liga: semua bertemu sekali
system-single-elimination = Kalah Mati
label-seats = Peserta
seats-1 = Pesaing individu
seats-2 = Pasukan berdua
seats-3 = Pasukan bertiga
label-level-match = Saingan pasukan yang terikat
level-match-draw = Dikira seri
level-match-representatives = Ikut permainan wakil pasukan
level-match-deciding-game = Ada permainan penentu
label-next = Selepas itu
next-none = Tiada lagi
next-playoff = Pusingan main habis
next-further = Peringkat Swiss lanjutan
next-further-playoff = Swiss lanjutan, kemudian pusingan main habis
further-stage = Peringkat lanjutan
label-cut-by = Dipilih
cut-by-rank = Ikut kedudukan
cut-by-nation = Ikut negara, kemudian kedudukan
cut-by-nation-then-lot = Ikut negara, kemudian undian
placement-seeded = Penempatan pilihan
placement-reseeded = Disusun semula setiap pusingan
placement-random = Penempatan rawak
third-place = Saingan tempat ketiga
third-place-false = Tidak
third-place-true = Ya
block = Blok { $number }
block-by-lot = Ikut undian
stage-number = Peringkat { $number }
as-representative = { $name } (wakil pasukan)
status-eliminated = Tersingkir

## Events and set-up

events = Pertandingan
to-events = Semua pertandingan
no-events = Belum ada pertandingan di sini. Tanya penganjur, atau kembali sebentar lagi.
no-events-staff = Belum ada pertandingan. Mulakan dengan “Pertandingan baharu”: nama dan permainan sudah memadai.
new-event = Pertandingan baharu
create-event = Cipta pertandingan
copy-event = Salin
copy-title = Anjurkan lagi
copy-hint = Memulakan pertandingan baharu dengan tetapan ini, tanpa pesaing.
import-sheet = Import helaian keputusan
import = Import
label-event-name = Nama pertandingan
label-game = Permainan
label-place = Tempat
label-date = Tarikh
label-minutes = Minit sepusingan
label-ending = Pusingan berakhir
label-count = Bilangan
label-sheet = Helaian keputusan
label-roster = Fail senarai pesaing
label-ruleset = Peraturan tersuai
sheet-hint = CSV, XLSX atau ODS, dengan lajur round, table, player1, player2 dan result. Pertandingan boleh disambung dari pusingan terakhirnya.
roster-hint = CSV, XLSX atau ODS: senarai nama, atau eksport daripada Google Forms atau penjual tiket. Anda menyemaknya sebelum sesiapa didaftarkan.
ruleset-hint = Fail TOML yang menggantikan peraturan permainan. Mulakan dengan output
minutes-hint = Had masa baharu berkuat kuasa apabila pemasa dimulakan selepas ini.
more-settings = Tetapan lanjut
as-the-rules-say = Ikut peraturan
best-of-1 = Terbaik daripada 1
best-of-3 = Terbaik daripada 3
game-summary = Terbaik daripada { $best_of }, { $minutes } minit sepusingan
ending-advised = Ikut saranan buku peraturan
ending-one-more = Selepas satu pusingan lebih daripada saranan
ending-rounds = Selepas bilangan pusingan yang ditetapkan
ending-one-undefeated = Apabila tinggal seorang pesaing tanpa kalah
ending-fewer-active = Apabila baki pesaing kurang daripada had
ending-fewer-undefeated = Apabila pesaing tanpa kalah kurang daripada had
ends-advised = Selepas bilangan pusingan yang disarankan.
ends-one-more = Selepas satu pusingan lebih daripada saranan.
ends-rounds = Selepas pusingan { $count }.
ends-one-undefeated = Apabila tinggal paling ramai seorang pesaing tanpa kalah.
ends-fewer-active = Apabila tinggal kurang daripada { $count } pesaing.
ends-fewer-undefeated = Apabila tinggal kurang daripada { $count } pesaing tanpa kalah.
advice-rounds = Untuk { $count } pesaing, { $rounds } pusingan disarankan.
advice-league = Untuk { $count } pesaing, sistem liga disarankan, dengan semua bertemu sekali: { $rounds } pusingan.
advice-playoff = Sebelum pusingan main habis, { $least } hingga { $most }.

## Rules in force

about-title = Peraturan yang berkuat kuasa
house-rules = Pertandingan ini menggunakan peraturan tersuai, yang berbeza daripada buku peraturan permainan.
about-matches = Saingan
about-draws-allowed = Pesaing boleh bersetuju untuk seri.
about-draws-barred = Pesaing tidak boleh bersetuju untuk seri.
about-points = Menang { $win }, seri { $draw }, kalah { $loss }. Bye dikira menang.
about-swiss = Sistem Swiss: tiada saingan ulangan, mata sedekat mungkin, selebihnya secara rawak. Pemecah seri tidak mempengaruhi pasangan.
about-ranking = Penentuan kedudukan
about-equals = Pesaing yang terikat berkongsi kedudukan.
about-rate = Kadar menang
seed-title = Undian yang adil
seed-explained = Setiap undian berasal daripada benih rawak yang dirahsiakan. Cap jarinya diumumkan dari awal dan benih itu sendiri pada akhirnya, jadi sesiapa pun boleh menyemak bahawa ia tidak ditukar.
seed = Benih rawak
seed-reopened = Benih rawak baharu selepas dibuka semula
seed-hash = Cap jari (SHA-256)
seed-mixed = Nombor yang dicampurkan
seed-draws = Bilangan undian
seed-secret = Didedahkan apabila pertandingan ditutup
label-mix = Nombor yang diundi secara terbuka
mix = Campurkan
mix-hint = Tidak wajib, sekali sahaja, selepas pendaftaran ditutup dan sebelum undian pertama. Dengan itu anda sendiri pun tidak mungkin tahu pasangan lebih awal.

## Settings and rules in force

# Model-written translation, not yet checked by a native speaker.
settings-floor = Dewan dan masa
field-level = Tahap
level-hint = Ketegasan penalti: 1 untuk pertandingan di kedai, 3 untuk kejohanan.
label-tables-out = Meja yang tidak digunakan
field-preparation = Minit persiapan
field-turns = Giliran tambahan
label-appendix-a = Lampiran A: apabila masa tamat, yang lebih banyak kelukaan kalah permainan
label-official = Pertandingan rasmi: halaman pesaing tidak memaparkan pemasa
label-clock-on-phones = Papar pemasa kepada pesaing walaupun dalam pertandingan rasmi
label-self-reporting = Pesaing boleh melaporkan keputusan dari halaman sendiri
label-concessions = Pesaing boleh mengaku kalah
label-conferring = Rakan sepasukan boleh berbincang
did-set-floor = Menukar tetapan dewan dan masa.
about-preparation = Masa persiapan sebelum setiap pusingan: { $minutes } minit.
about-extra-turns = Giliran tambahan selepas giliran yang sedang berjalan ketika masa tamat: { $count }.
about-appendix-a = Jika permainan belum selesai ketika masa tamat, pesaing yang lebih banyak kelukaan kalah (Lampiran A).
about-unfinished = Permainan yang belum selesai ketika masa tamat dikira seri.
about-level = Penalti diberi mengikut Tahap { $level }.
about-official = Ini pertandingan rasmi Tahap { $level }. Telefon tidak boleh dijadikan pemasa.
about-no-concessions = Mengaku kalah tidak dibenarkan.
about-self-reporting = Pesaing boleh melaporkan keputusan dari halaman sendiri.
about-slips = Keputusan dilaporkan di kaunter.
about-conferring = Rakan sepasukan boleh berbincang.
about-no-conferring = Rakan sepasukan tidak boleh berbincang.
seats-hint = Berdua ialah Tag Fight, dan bertiga ialah Trio Fight.
