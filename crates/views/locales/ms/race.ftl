## Set-up and rules

# Model-written translation, not yet checked by a native speaker.
# Race Against the Shadow. A message KEY-race stands in for KEY in a Race.

game-name-lotr-race = Race Against the Shadow
game-summary-race = The Lord of the Rings LCG: pasukan berlumba menamatkan satu senario, { $minutes } minit sepasukan
label-minutes-race = Minit sepasukan
field-minutes-race = Minit sepasukan
minutes-hint-race = Minit setiap pusingan boleh diubah semasa ia diumumkan.
minutes-a-team = { $minutes } minit sepasukan
label-pool = Senarai senario
pool-hint = Satu sebaris. Pemain melihatnya lebih awal supaya dapat membawa kadnya.
label-start_numbers = Nombor mula
start_numbers-lot = Diundi
start_numbers-seeded = Ditetapkan; pusingan 1 rawak
start_numbers-seeded-from-round-one = Ditetapkan; pusingan 1 ikut nombor
label-order = Dalam kumpulan mata
order-fold = Pertama lawan terakhir
order-halves = Separuh atas lawan separuh bawah
label-spread_byes = Bye kedua
spread_byes-false = Boleh, ikut buku peraturan
spread_byes-true = Hanya setelah semua mendapat bye
label-start-number = Nombor mula
set-number = Tetapkan nombor
set-number-hint = Menetapkan nombor mematikan undian nombor. Pasukan yang memegangnya mendapat nombor ini sebagai ganti. Nombor muktamad setelah pusingan 1 diumumkan.
about-race = Saiz pasukan: { $count }. Yang selesai dahulu menang, kecuali lawannya selesai dalam kumpulan fasa yang sama: ketika itu skor lebih rendah menang.
about-own-cards = Setiap pasukan membawa kad misi dan kad pertembungan sendiri untuk setiap senario, dan boleh menyemak sama ada dek pertembungan lawannya lengkap.
about-points-race = Menang { $win }, seri { $draw }, kalah diubah suai { $modified }, kalah { $loss }. Bye dikira menang.
about-numbers-lot = Nombor mula diundi, dan pusingan 1 dipasangkan secara rawak.
about-numbers-seeded = Penganjur memberi nombor mula, dan pusingan 1 dipasangkan secara rawak.
about-numbers-from-round-one = Penganjur memberi nombor mula, dan pusingan 1 dipasangkan mengikutnya.
about-order-fold = Dalam kumpulan mata, nombor pertama bertemu nombor terakhir, dengan mengelakkan saingan ulangan.
about-order-halves = Dalam kumpulan mata, separuh atas bertemu separuh bawah, dengan mengelakkan saingan ulangan.
about-byes-by-number = Bye diberi kepada yang bermata terendah, kemudian nombor mula terkecil.
about-byes-spread = Peraturan tersuai: tiada pasukan mendapat bye kedua selagi ada yang belum mendapat bye.
warn-advised-against = Buku peraturan tidak menggalakkan “{ $scenario }” dalam pertandingan kerana kesukarannya.
warn-outside-pool = “{ $scenario }” tiada dalam senarai yang diumumkan, jadi pasukan mungkin tidak membawa kadnya.
warn-second-bye = { $team } mendapat bye lagi. Buku peraturan membenarkannya; ia boleh dihalang dalam Tetapan.
reason-departs = Tidak dipasangkan ikut nombor mula, kerana itu akan menjadi saingan ulangan.
reason-bye-lowest-number = Bilangan pasukan ganjil: bye diberi kepada yang bermata terendah, kemudian nombor mula terkecil.
reason-bye-again = Bye sekali lagi: ia diberi kepada yang bermata terendah, kemudian nombor mula terkecil.
standings-hint-race = Pilih pasukan untuk melihat saingannya. Pasukan yang sama mata berkongsi kedudukan.
record-explained-race = Menang, kalah (termasuk kalah diubah suai) dan seri

## The desk

step-pair-hint-race = Apabila dimulakan, pasangan dibuat dan diumumkan bersama senarionya. Setiap meja memulakan pemasa sendiri.
publish = Umumkan
confirm = Sahkan
confirm-flag = Sahkan masa tamat
entry-hint-race = Apa yang berlaku? Pilih di bawah pasukan yang menang. Untuk meja lain, tekan Esc dahulu.
entry-finished = Selesai dahulu
entry-others-eliminated = Lawan tersingkir
entry-others-out-of-time = Lawan kehabisan masa
entry-others-absent = Lawan tidak hadir
entry-both-eliminated = Kedua-dua tersingkir dalam satu pusingan permainan
entry-stopped = Tiada yang selesai
entry-both-absent = Kedua-dua tidak hadir
entry-both-finished = Kedua-dua selesai dalam satu kumpulan fasa
entry-clock = Pemasa meja ini
stop-race = Hentikan saingan
label-seconds = Saat untuk ditambah (negatif menolak)
adjust-time = Laraskan
link-of = Pautan { $name }
link-title = Pautan peribadi
link-hint = Biar pemiliknya sahaja mengimbasnya. Ia membuka halamannya sendiri. Kodnya juga boleh ditaip di halaman awam.
link-hint-race = Biar pasukan ini sahaja mengimbasnya. Ia mengawal pemasa meja mereka dalam setiap pusingan. Kodnya juga boleh ditaip di halaman awam.
replace-link = Gantikan pautan
label-code = Kod anda membuka halaman anda sendiri
label-code-race = Kod pasukan anda membuka pemasa anda
show-passes = Papar setiap serahan giliran

## A race

phases-1 = Sumber, Perancangan
phases-2 = Misi, Perjalanan
phases-3 = Pertembungan, Tempur, Pemulihan
game-round = Pusingan permainan { $round }
game-round-heading = Pusingan permainan
race-starts = Pasukan yang memulakan: { $team }
race-paused = Dijeda
race-has-finished = { $team } selesai
race-scoring = Kedua-dua selesai
race-unconfirmed = Belum disahkan: { $what }
race-finished = { $team } selesai dahulu
race-eliminated = { $team } tersingkir
race-out-of-time = { $team } kehabisan masa
race-absent = { $team } tidak hadir
race-both-finished = kedua-dua selesai, dengan skor { $first } dan { $second }
race-score-of = { $score } bagi { $team }
race-both-eliminated = kedua-dua tersingkir dalam satu pusingan permainan
race-stopped = tiada yang selesai
race-both-absent = kedua-dua tidak hadir

## The clock

clock-needs-scripts = Pemasa memerlukan JavaScript. Gunakan jam catur, dan laporkan keputusan kepada penganjur.
clock-offline = Tiada sambungan. Teruskan bermain dengan halaman ini terbuka: setiap ketikan disimpan.
cue-starts = Anda mula. Ketik apabila kedua-dua pasukan sedia.
cue-second = Anda main kedua.
cue-pass = Ketik untuk serah giliran
cue-last-turn = Giliran terakhir: selesaikan sekarang, atau ketik untuk kalah.
cue-survive = Untuk menang, selesaikan atau bertahan sepanjang pusingan permainan ini. Ketik selepas setiap kumpulan fasa.
cue-finished = Selesai
cue-eliminated = Tersingkir
we-finished = Kami selesai
we-are-eliminated = Kami tersingkir
pause = Jeda
resume = Sambung
take-back = Undur
turn-over = Pusingkan separuh atas
flag-explained = Masa tamat. Jika pasukan sempat menyerah giliran pada telefon tanpa sambungan, tunggu telefon itu disegerakkan.
verdict-win = { $team } menang
confirm-waiting = { $team } mesti mengesahkannya: melalui pautan sendiri, dengan kod mereka di bawah, atau dengan penganjur.
label-their-code = Kod mereka
sheet-explained = Skor lebih rendah menang. Skor ialah ancaman, wira terkorban dan kecederaan setiap pemain, campur 10 bagi setiap pusingan permainan yang selesai, tolak mata kemenangan.
sheet-threat = Ancaman akhir
sheet-dead-heroes = Kos ancaman wira terkorban
sheet-damage = Kecederaan wira yang hidup
sheet-eliminated = Tersingkir (ancaman dikira 50)
sheet-rounds = Pusingan permainan selesai
sheet-victory = Mata kemenangan
sheet-total = Skor
sheet-save = Simpan keputusan
sheet-hand-in = Hantar skor { $team }
sheet-handed-in = Gantikan skor yang dihantar

## History

actor-link = { $name }, dari halaman sendiri
did-set-minutes-race = Menetapkan masa setiap pasukan kepada { $minutes } minit.
did-set-pool = Menukar senarai senario.
did-draw-numbers = Mengundi nombor mula.
did-set-number = Memberi { $name } nombor { $number }.
did-replace-link = Menggantikan pautan { $name }. Pautan lama tidak berfungsi lagi.
did-announce = Mengumumkan pusingan { $round }: { $scenario }, { $minutes } minit sepasukan.
tap-start = pemasa dimulakan
tap-pass = { $team } menyerahkan jam
tap-pause = pemasa dijeda
tap-resume = pemasa disambung
tap-stop = saingan dihentikan
tap-take-back = ketikan terakhir diundur
tap-score = { $team } mendapat skor { $score }
tap-adjust = { $time } untuk { $team } ({ $reason })

## Refusals

field-scenario = Senario
field-scenarios = Senario dalam senarai
field-seconds = Saat
problem-not-allowed = Peranan anda dalam pertandingan ini tidak membenarkannya.
problem-unknown-code = Tiada sesiapa memiliki kod ini. Ia mungkin telah diganti: tanya di kaunter.
problem-score-missing = Skor memerlukan pasukannya, serta jumlah atau helaian skor.
problem-bad-best-of-race = Perlumbaan hanya satu permainan.
problem-not-a-race = Itu hanya untuk perlumbaan yang mempunyai pemasa sendiri.
problem-no-round-clock = Perlumbaan tiada pemasa pusingan: setiap meja memulakan pemasa sendiri.
problem-numbers-fixed = Nombor muktamad setelah pusingan 1 diumumkan.
problem-race-not-started = Perlumbaan belum bermula.
problem-race-not-now = Itu tidak boleh dilakukan pada ketika ini dalam perlumbaan.
problem-race-out-of-step = Telefon ini mendahului pemasa meja, jadi ketikannya tidak digunakan. Semak giliran siapa sekarang.
problem-race-over = Perlumbaan sudah ada keputusan.
problem-time-not-up = Pasukan itu masih ada masa.
problem-nothing-to-confirm = Tiada keputusan itu untuk disahkan. Meja itu mungkin telah menariknya balik.
problem-other-team-confirms = Pasukan lawan atau penganjur mesti mengesahkannya.
problem-too-many-taps = Perlumbaan tidak boleh melebihi { $limit } ketikan. Minta penganjur memasukkan keputusannya.
wrong-code = Itu bukan kod { $team }.
way-type-code = Taip kod
race-clash = Pusingan { $round }, meja { $table }: ketikan yang tiba terlalu lewat: { $count }. Menurut telefon itu: { $what }.
own-clash = Meja urus setia telah dimaklumkan. Pergi ke sana jika keputusan atau jam itu salah.
desk-clash = Tanya meja itu, dan betulkan jika mereka benar.
hear-clash = Sudah diselesaikan
phone-away = Telefon meja ini tiada sambungan, dan mungkin menyimpan ketikan yang belum tiba. Lihat telefon itu sebelum memutuskan perlumbaan ini.
did-set-aside = Pusingan { $round }, meja { $table }: satu ketikan tiba terlalu lewat ({ $what }).
did-hear-clash = Menyelesaikan ketikan lewat pusingan { $round }, meja { $table }.
did-keep-sheet = Angka pada helaian skor disimpan.
sheet-figures = Ancaman { $threat }, wira mati { $dead }, kecederaan { $damage }.
sheet-rest = Pusingan { $rounds }, mata kemenangan { $victory }.
notice-race-stands = Jam perlumbaan dijeda. Pasukan menyambungnya apabila sudah bersedia.
problem-sheets-differ = Jumlah helaian skor tidak sama dengan skor itu.
