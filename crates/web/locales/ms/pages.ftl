# Model-written translation, not yet checked by a native speaker.

## Everywhere

language = Bahasa
messages = Mesej
sections = Bahagian
dismiss = Tutup
offline = Tiada sambungan ke pertandingan. Halaman ini mungkin tidak terkini; sedang mencuba lagi…
unsent = Pelayan tidak menjawab. Semak sambungan dan cuba lagi: hantar dua kali tetap dikira sekali.
save = Simpan
cancel = Batal
print = Cetak
undo = Buat asal
pages = Halaman
previous = Sebelumnya
next = Seterusnya
show-all = Papar semua
showing = { $first }–{ $last } daripada { $total }
find-your-name = Cari nama anda
find-a-name = Cari nama
nobody-found = Tiada nama yang sepadan dengan “{ $query }”. Cuba sebahagian nama.
date = { $day } { $month ->
        [1] Januari
        [2] Februari
        [3] Mac
        [4] April
        [5] Mei
        [6] Jun
        [7] Julai
        [8] Ogos
        [9] September
        [10] Oktober
        [11] November
       *[12] Disember
    } { $year }

## Signing in

sign-in = Log masuk
sign-out = Log keluar
sign-in-hint = Untuk penganjur. Pesaing tidak memerlukan akaun.
label-password = Kata laluan
label-your-name = Nama anda
your-name-hint = Dipaparkan dalam sejarah di sebelah setiap tindakan anda.
password-title = Tetapkan kata laluan
password-explained = Dengannya anda boleh mengendalikan pertandingan di pelayan ini. Pesaing tidak memerlukan akaun.
password-hint = Sekurang-kurangnya { $least } aksara.
password-save = Simpan dan teruskan
password-lost = Terlupa? Pada komputer yang menjalankan Roundcall, taip
password-not-set = Kata laluan belum ditetapkan. Buka pautan yang dipaparkan dalam tetingkap Roundcall semasa ia dimulakan.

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

## An event's frame

public-page = Halaman awam
tab-pairings = Pasangan
tab-standings = Kedudukan
tab-about = Peraturan
tab-desk = Urus
tab-players = Pesaing
tab-history = Sejarah
tab-settings = Tetapan
state-registration = Pendaftaran
state-closed = Tamat
round = Pusingan { $round }
round-of = Pusingan { $round } daripada { $rounds }
round-heading = Pusingan
rounds = Pusingan
playoff = Pusingan main habis
clock-until = Hingga { $time }
clock-over = Masa tamat
notice-unchanged = Memang sudah begitu. Tiada perubahan.
notice-namesake = Lebih daripada seorang pesaing bernama { $name }, jadi nombor mereka dipaparkan.
notice-late-joiners = Mula muncul selepas pusingan 1: { $names }. Jika ini tidak dijangka, helaian mungkin mengeja satu nama dengan dua cara.
share-title = Ikuti di telefon
share-qr = Kod QR alamat halaman awam
share-hint = Telefon mesti berada dalam rangkaian yang sama dengan pertandingan ini.
share-unreachable = Telefon tidak dapat mencapai alamat ini. Sambungkan komputer ini ke rangkaian, dan mulakan Roundcall tanpa --host.

## Pairings

table = Meja
order = Susunan
by-table = Ikut meja
by-name = Ikut nama
no-pairings = Pasangan akan muncul di sini secara automatik sebaik sahaja pusingan 1 diumumkan.
not-proven-best = Keadaannya terlalu rumit untuk membuktikan bahawa tiada pasangan yang lebih baik.
points-short = { $count } mata
outcome-win = Menang
outcome-loss = Kalah
outcome-draw = Seri
outcome-bye = Bye
outcome-forfeit = Tanpa bertanding
outcome-modified-loss = Kalah diubah suai
reason-odd-group = Mata berbeza: bilangan pesaing di atas ganjil, jadi seorang dipasangkan ke bawah.
reason-avoids-rematch = Mata berbeza, untuk mengelakkan saingan ulangan.
reason-corrected-since = Mata seperti semasa dipasangkan: keputusan terdahulu dibetulkan selepas itu.
reason-rematch = Saingan ulangan yang dibenarkan penganjur, menyimpang daripada buku peraturan.
reason-bye-lowest-points = Bilangan pesaing ganjil: bye diundi dalam kalangan yang bermata terendah.
reason-bye-fewest-byes = Bilangan pesaing ganjil: bye diberi kepada yang bermata terendah antara mereka yang paling sedikit mendapat bye.
reason-bye-avoids-rematch = Bilangan pesaing ganjil: bye diberi di sini untuk mengelakkan saingan ulangan.

## Standings

no-standings = Kedudukan dipaparkan setelah pusingan 1 selesai.
standings-after = Kedudukan selepas pusingan { $round }
final-standings = Kedudukan akhir
standings-hint = Pilih nama untuk melihat pengiraan kedudukannya.
standings-stages = Pesaing yang mara lebih jauh berkedudukan lebih tinggi. Pusingan main habis mengubah susunan, bukan angka.
rank = Kedudukan
player = Pesaing
points = Mata
points-heading = Mata
record = M–K–S
record-explained = Menang, kalah dan seri
workings = Pemecah seri, langkah demi langkah
floored = minimum
mean = Purata
outcome = Keputusan
no-opponents = Tiada pihak lawan, jadi nilai minimum
exactly = Tepatnya { $fraction }. Kedudukan menggunakan nilai yang tidak dibundarkan ini.
tiebreak-owp = Peratus pusingan menang pihak lawan
tiebreak-owp-short = OWP %
tiebreak-owp-method = Purata kadar menang pihak lawan: mata diperoleh ÷ mata maksimum. Bye tidak menambah pihak lawan.
tiebreak-oowp = Peratus pusingan menang pihak lawan pihak lawan
tiebreak-oowp-short = OOWP %
tiebreak-oowp-method = Purata OWP % setiap pihak lawan. Pilih nama untuk melihat pengiraannya.
tiebreak-omwp = Peratus saingan menang pihak lawan
tiebreak-omwp-short = OMW %
tiebreak-omwp-method = { tiebreak-owp-method }
tiebreak-gwp = Peratus permainan menang
tiebreak-gwp-short = GW %
tiebreak-gwp-method = 3 mata bagi permainan yang dimenangi dan 1 bagi yang seri, daripada 3 bagi setiap permainan. Bye dikira 2–0.
tiebreak-ogwp = Peratus permainan menang pihak lawan
tiebreak-ogwp-short = OGW %
tiebreak-ogwp-method = Purata peratus permainan menang pihak lawan. Bye tidak menambah pihak lawan.
rate-completed = Kadar menang mengira setiap pusingan yang selesai, termasuk bagi pesaing yang telah gugur.
rate-played = Kadar menang mengira pusingan yang pesaing itu mempunyai keputusan.
rate-rounded = Kadar dibundarkan kepada { $places } tempat perpuluhan, dengan nilai separuh dibundarkan ke atas.
rate-floor = Kadar di bawah nilai minimum dikira sebagai { $floor }.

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

## Players

players-count = { $count } pesaing
dropped-count = dan { $count } gugur
label-add-player = Tambah pesaing
add-player-hint = Nama, kemudian Enter
late-entry-hint = Pesaing yang lewat menyertai pusingan seterusnya tanpa mata, kecuali anda menempatkannya dalam pusingan ini.
add = Tambah
add-many = Tampal senarai atau muat naik fail
label-paste = Satu nama sebaris
add-list = Tambah pesaing ini
upload = Muat naik
rename = Tukar nama
remove = Buang
drop = Gugurkan
drop-hint = Pesaing yang digugurkan semasa masih di meja akan kalah saingan itu. Jika sudah dimainkan, masukkan keputusannya dahulu.
edit = QR dan butiran
reinstate = Masukkan semula
status-champion = Juara
status-dropped = Gugur
status-namesake = Nama sama

## The desk

step-register = Daftarkan pesaing
step-register-hint = Pusingan 1 boleh bermula setelah ada dua pesaing.
step-pair-hint = Apabila dimulakan, pasangan diundi dan diumumkan, dan pemasa berjalan.
step-round-complete = Pusingan { $round } selesai
step-still-in = { $count } pesaing masih bertanding.
step-redraw = Draf sudah lapuk
step-publish = Pusingan { $round } masih draf
step-publish-hint = Pesaing belum dapat melihatnya. Setiap undian dikira secara terbuka, termasuk yang dibuang.
step-start-clock = Pusingan { $round } telah diumumkan
step-start-clock-hint = Mulakan pemasa setelah pesaing duduk.
step-results = { $open } daripada { $tables } meja masih bermain
step-close = Semua pusingan telah dimainkan
step-closed = Pertandingan telah tamat
leaders = Tempat pertama: { $names }
results-in = Keputusan dimasukkan
begin-round = Mulakan pusingan { $round }
pair-draft = Pasangkan sebagai draf
publish-and-start = Umumkan dan mulakan pemasa
publish-only = Umumkan sahaja
draw-again = Cabut undi semula
discard-draft = Buang draf
start-clock = Mulakan pemasa
play-on = Main satu pusingan lagi
close = Tutup pertandingan
close-early = Tamatkan sekarang
close-hint = Penutupan memuktamadkan kedudukan dan mendedahkan benih rawak. Pertandingan boleh dibuka semula.
reopen = Buka semula pertandingan
reopen-hint = Keputusan boleh diubah dan pusingan boleh dimainkan lagi. Undian seterusnya menggunakan benih rawak baharu.
draft = Draf
label-table = Keputusan pusingan { $round }
table-hint = Nombor meja, Enter
open-table = Buka
no-such-table = Tiada meja “{ $table }” dalam pusingan { $round }.
enter-result = Keputusan
correct = Betulkan
entry-double-loss = Kedua-dua kalah
entry-recorded = Meja { $table } sudah ada keputusan: { $result }. Untuk membetulkannya, beri sebab dan pilih keputusan yang betul.
entry-drop = Gugurkan { $name }
entry-drop-with-loss = Gugurkan { $name } (kalah)
entry-hint = Tekan kekunci keputusan. Untuk meja lain, tekan Esc dahulu.
entry-held = Input ditahan, dan kekunci yang ditekan sejak masalah itu tidak digunakan. Tekan Esc untuk meneruskan.
entry-earlier-round = Anda sedang melihat pusingan { $round }, bukan yang sedang dimainkan.
entry-back = Kembali ke pusingan semasa
label-reason = Sebab
reason-hint = Contoh: slip tersalah baca
other-score = Skor lain
label-games = Permainan menang, kalah dan seri bagi { $name }
undone = Dibuat asal
other-rounds = Lihat:
points-before-round = Mata yang dipaparkan ialah mata sebelum pusingan ini.
reinstate-at-table = Masukkan semula di meja { $number }
reinstate-with-loss = Masukkan semula dengan kekalahan
notice-forfeit-stands = Kekalahan tanpa bermain dalam pusingan { $round } kekal.
notice-known-as = { $other } juga bernama { $name }. Jika itu orang yang sama, buat asal.
notice-list-set-aside = Senarai dek { $name } telah keluar daripada pasukan bersamanya. Jika hanya ejaan yang dimaksudkan, buat asal dan kekalkan sebahagian namanya.
desk-in-doubt = Pendaftaran yang mungkin orang yang sudah didaftarkan: { $count }
desk-no-table = { $name } tiada meja dalam pusingan { $round }.
desk-forfeit-stands = { $name } sudah kembali, dan masih kalah tanpa bermain di meja { $table }.
desk-cut-outdated = Senarai ini kekal, melainkan anda menariknya balik dan menetapkannya semula sebelum pusingan seterusnya diterbitkan.
desk-may-run-out = Dengan { $count } peserta, { $rounds } pusingan Swiss boleh kehabisan lawan baharu. Pusingan yang pasti mendapat lawan baharu: { $sure }.
desk-other-cut-advised = Untuk { $count } pesaing, peraturan mencadangkan { $places } teratas.
advice-playoff-rounds = Sebelum pusingan main habis, { $rounds }.
advice-places = Bilangan mara yang dicadangkan ialah { $places } teratas.
missed-round = Pusingan { $round } terlepas, dan dikira sebagai kekalahan.
did-miss = { $name } terlepas pusingan { $round }, yang dikira sebagai kekalahan.
about-last-left = Yang terakhir tinggal mendapat tempat pertama. Yang lain disusun mengikut:
change-password = Tukar kata laluan
label-current-password = Kata laluan semasa
label-new-password = Kata laluan baharu
password-changed = Kata laluan telah ditukar, dan semua pelayar lain telah dilog keluar.
problem-wrong-current-password = Itu bukan kata laluan semasa anda.
