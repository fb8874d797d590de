## Settings and rules in force

# Model-written translation, not yet checked by a native speaker.
tab-decks = Dek
deck-list = Senarai dek
deck-lists = Senarai dek
label-due = Pesaing menghantar senarai
due-not-asked = Tidak diminta
due-before = Sebelum pusingan 1
due-during = Sebelum pertandingan tamat
due-after = Juga selepas pertandingan
label-hero-format = Format
heroes-limited = Terhad: wira yang sama
heroes-extended = Lanjutan: wira dipilih setiap saingan
label-card-pool = Kad yang dibenarkan
pool-any = Mana-mana edisi
label-ride-deck-apart = Bentuk baharu: 50 kad, serta ride dek berasingan yang boleh mengandungi crest
label-limited-battle = Pertandingan Limited, tanpa peraturan dek
label-list-sets = Set ini sahaja
list-sets-hint = Satu setiap baris: namanya, atau awalan nombor kadnya. Kosongkan untuk membenarkan semua.
label-list-releases = Tarikh pelancaran
list-releases-hint = Contohnya “2027-03-05 VGD-B-BT02”. Set sah mulai hari itu, mengikut tarikh pertandingan.
label-list-banned = Kad yang dilarang
list-banned-hint = Satu setiap baris, dengan nama atau nombor.
label-list-limited = Kad terhad
list-limited-hint = Had salinan, kemudian kadnya: “1 Nama kad”.
label-list-groups = Satu daripada kumpulan
list-groups-hint = Satu kumpulan setiap baris: “Kad pertama | Kad kedua”.
no-deck-rules = Peraturan ini tidak menyebut tentang dek, jadi senarai disimpan tetapi tidak disemak.
field-set = Set
field-card = Kad
field-seat = Posisi
field-heroes = Wira
about-due-before = Senarai dek mesti dihantar sebelum pusingan 1.
about-due-during = Senarai dek mesti dihantar sebelum pertandingan tamat.
about-due-after = Senarai dek boleh dihantar selepas pertandingan.
about-limited-battle = Ini pertandingan Limited, tanpa peraturan pembinaan dek.
about-ride-deck-apart = Dek mempunyai { $size } kad, serta ride dek berasingan yang boleh mengandungi crest.
about-heroes-limited = Format terhad: wira yang sama dalam setiap saingan.
about-heroes-extended = Format lanjutan: wira dipilih sebelum setiap saingan.
about-prefix = Hanya kad yang nombornya bermula dengan { $prefix }.
about-sets = Set ini sahaja: { $names }.
about-releases = Sah mulai tarikh pelancaran: { $names }.
about-banned = Dilarang: { $names }.
about-limited = Paling banyak: { $names }.
about-group = Hanya satu daripada: { $names }.
did-set-decks = Menukar tetapan dek.
problem-not-a-release = “{ $value }” bukan tarikh dan set. Tulis seperti 2027-03-05 AB02.
problem-not-a-limit = “{ $value }” bukan bilangan dan kad. Tulis seperti 1 Nama kad.

## Card tables

card-tables = Jadual kad
card-tables-hint = Roundcall tidak disertakan dengan kad. Dengan jadual, ia menyemak nama, grade, trigger, negara dan had; tanpanya, ia masih menyemak bilangan, salinan dan wira. Satu jadual digunakan untuk semua pertandingan di pelayan ini. Senarai yang sudah dihantar mengekalkan maklumat ketika itu.
cards-of-vanguard = Vanguard
cards-of-lotr = The Lord of the Rings
cards-from-vanguard = Helaian dengan lajur name, grade, trigger dan sentinel, serta number, nation, card_type, set dan released jika ada.
cards-from-lotr = JSON RingsDB. Jika ada internet, dapatkannya dengan “roundcall cards fetch ringsdb”.
table-has = Kad dalam jadual: { $count }.
table-none = Belum ada jadual.
table-lacking = Pelayan tiada jadual kad untuk permainan ini, jadi semakannya terhad.
label-card-table = Jadual untuk diimport
owner-imports = Hanya pemilik pelayan boleh mengimport jadual.

## Handing in

label-deck-text = Tampal atau taip senarai
deck-example =
    Ride dek
    1x Nama kad
    …
    Dek utama
    4x Nama kad
deck-example-race =
    Wira
    Nama wira
    …
    Dek
    3x Nama kad
deck-text-hint = Satu kad setiap baris, dengan nama atau nombor, di bawah tajuk “Ride dek” dan “Dek utama”. JSON Deck Log juga boleh digunakan.
deck-text-hint-race = Satu kad setiap baris, dengan wira di bawah tajuk “Wira”. Teks, BBCode, Markdown dan JSON RingsDB, serta .o8d OCTGN, juga boleh digunakan.
label-deck-file = Atau baca daripada fail
check-deck = Semak
hand-in = Hantar senarai ini
deck-privacy = Hanya anda dan petugas dapat melihatnya, kecuali penganjur menerbitkan senarai dek. Anda boleh mengubahnya selagi ia belum diterima.
deck-locked = Senarai ini sudah diterima, dan tidak boleh diubah lagi.
describe-cards = Isi butiran kad ini, seperti pada borang kertas
grade = Grade
grade-number = Grade { $grade }
card-type = Jenis
trigger-unit = Unit normal
trigger-critical = Critical
trigger-draw = Draw
trigger-front = Front
trigger-heal = Heal
trigger-over = Over
trigger-stand = Stand
trigger-order = Order
trigger-crest = Crest
sentinel = Sentinel
zone-heroes = Wira
zone-ride = Ride dek
zone-main = Dek utama
zone-main-race = Dek
zone-aside = Tidak dikira
deck-status-missing = Belum dihantar
deck-status-flagged = Langgar peraturan
deck-status-handed-in = Dihantar
deck-status-accepted = Diterima
deck-status-paper = Borang kertas
decks-not-asked = Pesaing tidak diminta menghantar senarai. Ubahnya di bahagian Tetapan.
accept-deck = Terima dan kunci
accept-legal = Terima semua senarai yang sah
accept-flagged = Terima juga
unlock-deck = Buka kunci
receive-paper = Borang kertas diterima
publish-decks = Terbitkan senarai
hide-decks = Sembunyikan senarai
desk-missing-decks = Senarai dek yang belum dihantar: { $count }
heroes-for = Wira untuk pusingan { $round }
hero-number = Wira { $number }
save-heroes = Simpan wira
own-heroes = Wira dan lain-lain
showings = Apa yang dimainkan
showing-decks = Dek
showing-won = Saingan dimenangi
showings-hint = Bye tidak dikira. Dalam pasukan, setiap dek mengambil keputusan pasukannya.
no-decks = Tiada senarai untuk dipaparkan.
did-hand-in = Menghantar senarai dek { $name }.
did-receive-paper = Menerima senarai dek { $name } pada borang kertas.
did-accept-deck = Menerima senarai dek { $name }.
did-accept-decks = Senarai dek yang diterima: { $count }.
did-accept-flagged = Menerima senarai dek { $name }. Sebab: “{ $reason }”.
did-unlock-deck = Membuka kunci senarai dek { $name }. Sebab: “{ $reason }”.
did-publish-decks = Menerbitkan senarai dek.
did-hide-decks = Menyembunyikan senarai dek.
did-choose-heroes = Wira { $name } untuk pusingan { $round }: { $names }.
problem-deck-locked = Senarai itu sudah diterima. Hanya ketua judge atau penganjur boleh membuka kuncinya.
problem-decks-not-taken = Senarai tidak boleh dihantar dari sini sekarang. Tanya di kaunter.
problem-decks-private = Senarai dek belum diterbitkan.
problem-empty-deck = Senarai ini tiada kad. Pautan tidak boleh dibuka dari sini: tampal senarai itu sendiri.
problem-no-deck = Belum ada senarai yang dihantar.
problem-deck-flagged = Senarai itu melanggar peraturan, jadi hanya penganjur boleh menerimanya, dengan memberi sebab.
problem-unreadable-lines = Senarai tidak disimpan kerana baris ini tidak difahami: { $lines }. Yang pertama ialah “{ $value }”.
problem-heroes-fixed = Wira hanya dipilih dalam format lanjutan, sebelum perlumbaan bermula.
problem-hero-taken = { $card } tidak boleh berulang dalam satu pasukan.
problem-hero-banned = { $card } dilarang dalam pertandingan ini.

## The verdict

deck-legal = Senarai ini sah.
deck-legal-so-far = Senarai ini tidak melanggar mana-mana peraturan yang dapat disemak.
deck-unreadable = Baris { $line } tidak difahami: “{ $text }”. Tulis kad seperti “3x Nama”.
deck-miscount = Baris { $line } menyatakan “{ $text }”, tetapi kad yang dibaca berjumlah { $read }. Pastikan tiada yang tertinggal.
deck-too-few-cards = Dek memerlukan sekurang-kurangnya { $least } kad, tetapi ada { $count }.
deck-wrong-size = Dek utama memerlukan tepat { $size } kad, tetapi ada { $count }.
deck-copies = { $card }: { $count } salinan, sedangkan hadnya { $most }.
deck-hero-count = Dek memerlukan { $least } hingga { $most } wira, tetapi ada { $count }. Tulis wira di bawah tajuk “Wira”.
deck-hero-twice = { $card } tersenarai dua kali sebagai wira.
deck-hero-twice-in-team = { $card } juga wira rakan sepasukan.
deck-not-a-hero = { $card } bukan wira.
deck-no-ride-deck = Tiada ride dek. Tulis kadnya di bawah tajuk “Ride dek”.
deck-ride-deck = Ride dek memerlukan tepat satu unit bagi setiap grade { $grades }.
deck-not-a-unit = { $card } bukan unit, jadi tidak boleh berada dalam ride dek.
deck-trigger-count = Dek memerlukan tepat { $size } trigger, tetapi ada { $count }.
deck-trigger-type = Ada { $count } trigger { $trigger }, sedangkan hadnya { $most }.
deck-sentinels = Ada { $count } sentinel, sedangkan hadnya { $most }.
deck-nations = Dek hanya boleh ada satu negara, tetapi dek ini ada kad daripada: { $nations }.
deck-banned = { $card } dilarang dalam pertandingan ini.
deck-limited = { $card }: { $count } salinan, sedangkan pertandingan ini membenarkan { $most }.
deck-one-of-group = Hanya satu daripada kad ini boleh berada dalam dek: { $cards }.
deck-outside-pool = { $card } bukan antara kad yang dibenarkan dalam pertandingan ini.
deck-not-released = { $card } tidak sah sebelum { $day }.
deck-no-table = Tiada jadual kad, jadi nama, negara dan had pada kad itu sendiri tidak disemak.
deck-unknown-card = “{ $card }” tiada dalam jadual kad, jadi tidak disemak.
deck-near-miss = “{ $card }” tiada dalam jadual kad. Adakah maksud anda “{ $suggestion }”?
deck-number-of-another = { $code } ialah nombor “{ $card }”, bukan “{ $written }”. Kad dipilih mengikut nombor.
deck-undescribed = Kad yang belum diisi grade: { $count }. Selagi belum diisi, ride dek, trigger dan sentinel tidak disemak sepenuhnya.
deck-players-word = Grade, trigger dan sentinel yang diisi oleh pesaing dianggap betul.
deck-pool = Kad yang setnya tidak diketahui, seperti “{ $card }”: { $count }. Berikan nombornya untuk menyemak sama ada kad itu dibenarkan.

## Deck checks

deck-check = Semakan dek
deck-checks = Semakan dek
at-random = Rawak
start-check = Mulakan semakan
check-hint = Seboleh-bolehnya, semak sebelum permainan bermula, bukan di tengah permainan.
check-open = Sedang berjalan
check-finished = Semakan ini sudah selesai.
check-proxy = Kad proksi daripada judge digunakan di meja ini: { $card }.
label-finding = Hasil semakan (untuk petugas sahaja)
label-time-back = Minit untuk diganti
no-penalty = Tiada penalti
finish-check = Tamatkan semakan
sleeves = Sarung dan kad
sleeves-opaque = Legap, semuanya serupa dan tidak rosak
sleeves-layers = Paling banyak tiga lapis
sleeves-outer = Tiada sarung luar lut sinar yang bercetak
sleeves-size = Beza dengan isinya dalam lingkungan 6 mm (digalakkan)
sleeves-ride = Sarung ride dek berbeza
sleeves-marked = Tiada kad bertanda; kad bertandatangan mendapat izin ketua judge
proxies = Kad proksi
proxies-hint = Hanya judge membuat kad proksi, dan mengambilnya semula setelah tamat.
issue-proxy = Rekod kad proksi
return-proxy = Sahkan pemulangan
proxy-returned = Dipulangkan
desk-proxies-out = Kad proksi yang belum dipulangkan: { $count }
did-start-check = Memulakan semakan dek dalam pusingan { $round }, meja { $table }.
did-start-random-check = Memulakan semakan dek secara rawak: pusingan { $round }, meja { $table }.
did-finish-check = Menamatkan semakan dek dalam pusingan { $round }, meja { $table }.
did-give-time-back = Menggantikan masa meja { $table } dalam pusingan { $round }: { $given }.
did-issue-proxy = Membuat kad proksi { $card } untuk { $name }.
did-return-proxy = Menerima semula kad proksi { $card } daripada { $name }.
problem-no-table-to-check = Semua meja yang masih bermain sudah disemak dalam pusingan ini.
problem-unknown-check = Semakan dek itu tidak wujud.
problem-check-finished = Semakan dek itu sudah selesai.
problem-unknown-proxy = Kad proksi itu tidak wujud.
deck-status-unknown-cards = Ada kad tidak dikenali
read-decks-again = Semak semula dengan jadual kad
notice-handed-in = Senarai anda telah diserahkan.
notice-flagged = Ia melanggar peraturan; betulkan dan serahkannya semula.
notice-heroes = Wira telah disimpan.
problem-unknown-hero = Jadual kad tiada wira bernama “{ $card }”.
problem-misspelt-hero = Jadual kad tiada wira bernama “{ $card }”. Adakah anda maksudkan “{ $suggestion }”?
list-releases-hint-race = Contohnya “2027-03-05 Nama pek”. Pek sah mulai hari itu, mengikut tarikh pertandingan.
deck-no-table-race = Tiada jadual kad, jadi nama dan had kad sendiri tidak disemak.
deck-no-rules = Senarai ini tidak disemak: tiada peraturan dek di sini.
deck-status-handed-in-unchecked = Diserahkan, tidak disemak
accept-legal-unchecked = Terima semua senarai
deck-status-unlocked = Dibuka kunci
notice-flagged-late = Ia melanggar peraturan, dan tidak boleh diubah di sini lagi. Sila jumpa judge.
notice-no-heroes = { $name } belum mempunyai wira.
check-by = { $name } sudah pun memeriksa meja ini.
did-cancel-check = Menolak pemeriksaan dek pusingan { $round }, meja { $table }.
problem-seat-twice = Satu tempat duduk dinamakan dua kali.
deck-text-hint-unchecked = Satu kad setiap baris, dengan bilangannya.
deck-example-unchecked = 4x Lantern Squire
notice-list-kept = { $name } mengekalkan senarai dek “{ $before }”, sebagai orang yang sama. Untuk pemain gantian, serahkan senarainya sendiri.
desk-other-nation = Senarai dek { $name } ialah { $nation }, bukan negara yang akan digunakan untuk kelayakan.
problem-no-heroes = Pemain { $seat } ({ $name }) tidak akan mempunyai wira, jadi tiada apa yang disimpan.

## Zones, and lists from deck builders

zone-commander = Komander
zone-leader = Ketua
zone-sideboard = Sideboard
zone-don = DON!!
deck-example-names = Nama kad
deck-example-printings = Nama kad ABC 123
deck-example-numbers = Nama kad (AB01-123)
deck-text-hint-names = Tampal eksport teks daripada pembina dek anda, atau tulis satu kad setiap baris: bilangannya, kemudian nama penuhnya dalam bahasa Inggeris.
deck-text-hint-printings = Tampal eksport teks daripada pembina dek anda, atau tulis satu kad setiap baris: bilangan, nama Inggeris, set dan nombornya.
deck-text-hint-numbers = Tampal eksport teks daripada pembina dek anda, atau tulis satu kad setiap baris: bilangan dan nombornya, dengan atau tanpa nama.
problem-not-an-export = Ini bukan senarai dek, atau ia rosak. Eksport dek sebagai teks, satu kad setiap baris.
deck-status-unclear = Perlu dilihat
no-card-table = Roundcall tidak mengenali kad permainan ini. Ia menyemak saiz, salinan dan kad yang anda senaraikan di sini, tetapi bukan larangan penerbit.
rules-ride-deck-apart = Peraturan ini menggunakan bentuk baharu: { $size } kad, serta ride dek berasingan yang boleh mengandungi crest.
list-sets-hint-numbers = Satu setiap baris: awalan nombor kadnya. Kosongkan untuk membenarkan semua.
list-releases-hint-numbers = Tarikh, kemudian awalan nombor set: “2027-03-05 AB02”.
list-releases-hint-names = Tarikh, kemudian set: “2027-03-05 ABC”.
list-banned-hint-numbers = Satu setiap baris, dengan nombor.
list-banned-hint-names = Satu setiap baris, dengan nama penuh dalam bahasa Inggeris.
deck-wrong-total = Dek memerlukan tepat { $size } kad kesemuanya, tetapi ada { $count }.
deck-no-zone = { $heading }: tiada dalam senarai. Tulis di bawah tajuk “{ $heading }”.
deck-too-few-in-zone = { $heading }: sekurang-kurangnya { $least } kad diperlukan, tetapi ada { $count }.
deck-too-many-in-zone = { $heading }: { $count } kad, sedangkan hadnya { $most }.
deck-unmarked = { $heading }: tiada kad ditanda sedemikian, jadi ia tidak disemak. Tulis di bawah tajuk “{ $heading }”.
deck-implied =
    { $zone ->
        [commander] Tiada komander ditanda, jadi kad yang diasingkan dalam senarai dianggap komander. Jika salah, gunakan tajuk “{ $heading }”.
        [leader] Tiada ketua ditanda, jadi kad pertama dianggap ketua. Jika salah, gunakan tajuk “{ $heading }”.
        [sideboard] Kad selepas baris kosong dianggap sideboard. Jika kad itu dalam dek, buang baris tersebut.
        [aside] Dek sudah penuh sebelum baris kosong, jadi kad selepasnya tidak dikira. Jika kad itu dalam dek, buang baris tersebut.
       *[main] Kad selepas baris kosong dikira dalam dek. Jika itu sideboard, tulis di bawah tajuk “Sideboard”; jika bukan, buang baris tersebut.
    }
deck-not-counted = Kad yang disenaraikan di luar dek dan tidak dikira: { $count }.
deck-unnumbered = Kad tanpa nombor, seperti “{ $card }”: { $count }. Salinan dikira mengikut nombor, jadi salinannya tidak disemak.
deck-unnamed = Pertandingan ini mengehadkan “{ $card }” mengikut nama, yang tidak dapat disemak bagi kad yang hanya ada nombor.

## What a verdict covers

what-was-checked = Apa yang disemak
checked = Disemak
not-checked = Tidak disemak
deck-no-cards = Sama ada kad itu wujud dan dieja dengan betul: tiada jadual kad untuk permainan ini.
deck-no-pool = Set dan tarikh pelancaran pertandingan ini, kerana kad mungkin dicetak dalam beberapa set.
deck-needs-cards =
    { $what ->
        [companion] Syarat kad companion.
        [commander] Sama ada komander itu layak, dan dua komander boleh berpasangan.
        [colour-identity] Identiti warna.
        [leader] Sama ada ketua itu kad ketua, dan kad lain mengikut warna serta teksnya.
        [inks] Paling banyak dua warna dakwat.
        [basic-pokemon] Sekurang-kurangnya satu Basic Pokémon.
        [one-a-deck] Kad yang hanya boleh ada satu dalam dek, seperti ACE SPEC dan Radiant Pokémon.
        [drafted] Sama ada ini kad yang didraf atau dibuka oleh pesaing.
       *[format] Sama ada setiap kad sah dalam format, dan larangan yang tidak disenaraikan oleh pertandingan.
    }
checked-size = Kad dalam dek utama: tepat { $size }.
checked-least-size = Kad dalam dek: sekurang-kurangnya { $size }.
checked-total = Jumlah kad: tepat { $size }.
checked-zone-exactly = { $heading }: tepat { $most }.
checked-zone-between = { $heading }: { $least } hingga { $most }.
checked-zone-at-most = { $heading }: paling banyak { $most }.
checked-zone-at-least = { $heading }: sekurang-kurangnya { $least }.
checked-copies = Salinan bagi satu nama: paling banyak { $most }.
checked-copies-of-number = Salinan bagi satu nombor kad: paling banyak { $most }.
checked-own-limits = Pengecualian had itu yang disebut dalam peraturan.
checked-heroes = Bilangan wira, dan tiada yang berulang.
checked-ride-deck = Ride dek.
checked-triggers = Trigger.
checked-sentinels = Sentinel.
checked-nation = Satu negara.
checked-names = Nama dan had pada kad, mengikut jadual kad.
checked-pool = Kad yang dibenarkan dalam pertandingan ini.
checked-restrictions = Kad yang dilarang atau dihadkan dalam pertandingan ini.
