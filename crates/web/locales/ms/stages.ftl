# Model-written translation, not yet checked by a native speaker.

## Set-up

label-system = Sistem
system-swiss = Swiss
system-double-loss = Kalah Mati Dua Kali
system-league = Liga: semua bertemu sekali
system-single-elimination = Kalah Mati
label-seats = Peserta
seats-1 = Pesaing individu
seats-2 = Tag Fight: pasukan berdua
seats-3 = Trio Fight: pasukan bertiga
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

## The plan, as players read it

plan-swiss = Sistem Swiss.
plan-further = Pusingan Swiss lanjutan, dengan keputusan dibawa ke hadapan.
plan-double-loss = Kalah Mati Dua Kali: tersingkir pada kekalahan kedua, dan seri bermakna kedua-dua kalah.
plan-league = Liga: semua bertemu sekali.
plan-single-elimination = Kalah Mati: jika saingan tiada pemenang, kedua-dua pihak kalah.
plan-ends = Pusingan berakhir: { $ending }
plan-until-one = Pertandingan diteruskan sehingga tinggal satu peserta.
plan-until-places = Pertandingan diteruskan sehingga bilangan yang tanpa kalah tidak melebihi tempat untuk mara.
plan-by-number = Penempatan pilihan dalam jadual mengikut nombor peserta.
plan-seeded = Pesaing pilihan dalam jadual disusun mengikut kedudukan.
plan-reseeded = Pada setiap pusingan, pesaing pilihan tertinggi yang masih ada bertemu yang terendah.
plan-random = Jadual diundi secara rawak.
plan-third-place = Tempat ketiga ditentukan melalui satu saingan.
plan-blocks = { $count } blok mempunyai pasangan, kedudukan dan kelayakan sendiri, dan berkongsi tempat sama rata.
plan-seats = Pasukan { $count } orang: setiap pemain bertemu lawan di posisi yang sama, dan pasukan yang menang di lebih banyak posisi memenangi saingan.
plan-level-draw = Saingan yang terikat dikira seri, tetapi dalam jadual kalah mati ada permainan penentu.
plan-level-representatives = Saingan yang terikat diputuskan oleh permainan antara wakil pasukan.
plan-level-deciding-game = Saingan yang terikat diputuskan dengan permainan penentu.
cut-rank = { $count } yang teratas dalam kedudukan akan mara.
cut-nation = Sehingga { $count } akan mara: yang menang setiap pusingan, kemudian yang kalah sekali dan negaranya paling sedikit digunakan oleh peserta tanpa kalah, kemudian ikut kedudukan.
cut-nation-then-lot = Sehingga { $count } akan mara: yang menang setiap pusingan, kemudian yang kalah sekali dan negaranya paling sedikit digunakan oleh peserta tanpa kalah, kemudian ikut undian.
rate-effective = Kadar menang mengira pusingan hingga kekalahan kedua. Bagi yang gugur sebelum itu, satu pusingan ditambah untuk setiap kekalahan yang belum berlaku, setakat bilangan pusingan yang telah dimainkan.
reason-bye-in-league = Tiada lawan untuk mereka dalam pusingan liga ini.
reason-bye-empty-seat = Tempat pihak lawan dalam jadual kosong.

## The cut

step-cut = Peringkat ini telah tamat
step-cut-hint = Lihat siapa yang mara dan sebabnya, kecualikan yang menarik diri, dan tetapkan senarai.
step-cut-fixed = Senarai mara telah ditetapkan
step-final-untimed = Jika masa tamat dalam saingan akhir, kedua-dua kalah dan tiada juara, jadi kami sarankan ia dimainkan tanpa had masa.
see-cut = Lihat senarai mara
cut-title = Siapa yang mara
cut-count = Sudah pasti: { $count }.
cut-tie = Seri di garisan: { $count }. Tempat yang tinggal untuk mereka: { $places }, ditentukan melalui undian yang direkodkan.
cut-provisional = Peringkat ini belum tamat, jadi senarai masih boleh berubah; menetapkannya akan menamatkan peringkat sekarang.
cut-hint = Setelah ditetapkan, senarai dan susunan pesaing pilihan tidak berubah walaupun ada pembetulan atau yang gugur.
cut-nations-missing = Negara yang belum diisi: { $count }. Senarai tidak dapat ditetapkan tanpanya.
fix-cut = Tetapkan senarai
fix-cut-by-lot = Undi dan tetapkan senarai
chance-in = Mara
chance-tied = Terikat
chance-out = Tidak mara
chance-left-out = Dikecualikan
tier-won-every-round = menang setiap pusingan
tier-one-loss = kalah sekali; peserta tanpa kalah dengan negara ini: { $count }
tier-more-losses = lebih daripada satu pusingan tidak dimenangi
give-nation = Isi negara
leave-out = Kecualikan
put-back = Kembalikan

## The bracket

tab-bracket = Jadual
finalists = Finalis
finalist-seed = Pesaing pilihan
by-lot = Undian
lost-the-lot = Terikat di garis kelayakan, dan tidak terpilih dalam undian: { $names }.
no-bracket = Halaman ini diisi secara automatik setelah diketahui siapa yang bermain.
level-final = Saingan akhir
level-semifinals = Separuh akhir
level-quarterfinals = Suku akhir
level-last = { $count } terbaik
seat-empty = Tempat kosong
seat-undecided = Belum ditentukan
champion = Juara: { $name }
no-champion = Tiada pemenang dalam jadual ini, jadi tiada juara.

## Team matches

versus = { $first } lawan { $second }
by-deciding-game = diputuskan dengan permainan penentu
entry-seats-won = Menang di { $count ->
       *[other] posisi
    } { $seats }
entry-seats-and-decider = Menang di posisi { $seats } dan permainan penentu
entry-seats-drawn = Seri: { $name } menang di posisi { $seats }
entry-seat-by-seat = Ikut posisi, dengan seri dan skor permainan
entry-seats-side = Setiap keputusan adalah dari pihak { $name }.
label-decider = Permainan penentu, jika ada
notice-two-teams = { $name } berada dalam lebih daripada satu pasukan, melainkan mereka dua orang berlainan.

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
forecast-method = Pertandingan disimulasikan { $runs } kali dengan kaedah pasangan sebenar. Peserta sama kuat dan tidak pernah gugur, enam negara sama kerap digunakan, dan satu daripada dua puluh saingan kelayakan berakhir seri. Setiap pusingan mengambil masa penuh, dengan { $minutes } minit antara pusingan, dikira dari sekarang atau dari pemasa pusingan 1. Angka yang dipaparkan ialah median.
duration = { $hours } jam { $minutes } min
between = { $least } hingga { $most }

## History

did-set-structure = Menukar sistem, peringkat atau peraturan pasukan.
did-set-nation = Menetapkan negara bagi { $name }: { $nation }.
did-set-representative = Menukar wakil pasukan { $name }.
did-set-block = Menetapkan blok bagi { $name }: { $block }.
did-leave-out = Mengecualikan { $name } daripada senarai mara.
did-put-back = Mengembalikan { $name } sebagai calon untuk mara.
did-fix-cut = Menetapkan senarai { $count } peserta yang mara, dan susunan pesaing pilihan.
did-draw-lot = Undian antara { $count } peserta di garis kelayakan memilih: { $names }.
did-mend = Menyusun semula meja yang terjejas dalam pusingan { $round }.

## Refusals

field-block = Blok
field-blocks = Blok
field-places = Bilangan yang mara
field-representative = Wakil pasukan
way-correct-anyway = Betulkan dan buat asal semua itu
problem-bad-stages = Kalah Mati tidak mempunyai blok dan mesti menjadi peringkat terakhir. Peringkat lanjutan yang lain menggunakan sistem Swiss.
problem-race-is-swiss = Perlumbaan ialah satu peringkat Swiss, tanpa blok.
problem-places-uneven = Bilangan yang mara mesti boleh dibahagi sama rata antara { $blocks } blok.
problem-wrong-seats = Saingan di sini memerlukan keputusan bagi { $count } posisi.
problem-wrong-team-size = Saiz pasukan di sini ialah { $count }, tetapi pasukan ini menyenaraikan { $given }. Saiz boleh diubah dalam Tetapan.
problem-structure-fixed = Pusingan telah dipasangkan berdasarkan tetapan itu, jadi ia tidak boleh diubah lagi.
problem-entry-closed = Senarai pesaing peringkat ini telah ditetapkan. Tiada sesiapa boleh menyertai liga, jadual kalah mati atau peringkat selepas pemilihan finalis.
problem-block-fixed = { $name } sudah dipasangkan dalam satu blok.
problem-no-next-stage = Tiada peringkat selepas ini. Pusingan main habis boleh ditambah dalam Tetapan.
problem-nothing-played = Belum ada pusingan yang dimainkan dalam peringkat ini.
problem-nation-missing = Pilihan mengikut negara memerlukan negara bagi { $name }. Jumlah yang belum diisi: { $count }.
problem-tie-on-the-line = { $count } peserta terikat di garis kelayakan. Putuskan dengan undian.
problem-would-undo = Ini mengubah siapa yang bermain dalam pusingan { $round }. Belum ada yang diubah. { $count ->
        [0] Pusingan itu akan dipasangkan semula.
       *[other] Meja yang dipasangkan semula: { $tables }.
    }{ $later ->
        [0] {""}
       *[other] {" "}Pusingan selepasnya akan ditarik balik.
    } { $results ->
        [0] Tiada keputusan lain akan hilang.
       *[other] Keputusan yang akan hilang: { $results }.
    }
problem-cut-rests-on-it = Senarai mara ditetapkan berdasarkannya. Buat asal penetapan itu dahulu, atau betulkan keputusan.
problem-decider-needed = Saingan ini terikat selepas semua posisi, jadi keputusan permainan penentu diperlukan.
problem-decider-not-needed = Keputusan semua posisi sudah menentukan saingan ini, jadi tiada permainan penentu.
problem-sheet-has-no-blocks = Helaian keputusan tidak mempunyai blok, jadi tidak boleh diimport ke pertandingan yang mempunyai blok.
status-third = Tempat ketiga
plan-played = Pusingan dimainkan: { $count }.
forecast-records-hint = Panjang rekod berbeza apabila pesaing tersingkir, atau peringkat tamat lebih awal dalam sesetengah simulasi.
cut-follows = Senarai yang mara masih selaras dengan keputusan.
cut-differs = Senarai yang mara tidak lagi selaras dengan keputusan.
cut-would-enter = Kini layak, atau seri di garisan: { $names }.
cut-would-leave = Kini tidak layak, atau seri di garisan: { $names }.
cut-seeds-differ = Yang sama akan mara, dengan kedudukan pilihan yang lain.
cut-stands = Permainan telah diteruskan, jadi senarai itu kekal. Untuk mengubahnya, buat asal pusingan kemudian dan senarai itu dalam Sejarah.
standings-overall = Seluruh pertandingan
standings-of-stage = { $stage }: kedudukan selepas pusingan { $round }
standings-at-cut = Seperti ketika peringkat ini tamat.
plan-needs-winner = Kalah Mati: setiap saingan mesti mempunyai pemenang.
