## The list of games

# Model-written translation, not yet checked by a native speaker.
games = Permainan
games-own = Permainan anda
games-presets = Terbina dalam
games-none-yet = Belum ada. Pilih “Ubah suai” di sebelah permainan yang paling hampir dengan permainan anda.
games-adapt = Ubah suai
games-edit = Sunting
games-export = Muat turun sebagai TOML
games-import = Import fail TOML
games-file = Fail set peraturan
games-open-file = Buka dalam penyunting
games-not-imported = Fail itu tidak dapat digunakan:
games-delete = Padam permainan
games-delete-hint = Pertandingannya kekal, dengan peraturan asal masing-masing.
games-see-all = Lihat peraturan permainan, atau cipta sendiri
games-changed-since = Permainan ini telah diubah sejak pertandingan itu. Salinan mengekalkan peraturan pertandingan itu.
games-use-current = Pertandingan baharu dengan peraturan terkini
games-other-ids = ID pemain yang lain
games-brief = Terbaik daripada { $best_of }, { $minutes } min
games-brief-pods = Pod { $seats } orang, { $minutes } min
games-brief-draft = Draf booster, terbaik daripada { $best_of }, { $minutes } min
games-brief-racing = The Lord of the Rings LCG, { $minutes } min sepasukan
game-name-magic-draft = Draf booster Magic
done-game-saved = Disimpan. Pertandingan sedia ada mengekalkan peraturannya.
done-game-deleted = Permainan telah dipadam.
problem-unknown-game = Permainan itu tiada. Mungkin ia telah dipadam.

## The editor

games-new = Permainan anda sendiri
games-name = Nama permainan
games-name-of-ours = { $name }, peraturan kami
games-name-of-copy = { $name } (salinan)
games-win = Menang
games-draw = Seri
games-modified-loss = Kalah diubah suai
games-loss = Kalah
games-tiebreaks = Pemecah seri, mengikut susunan
games-tiebreak-place = Pemecah seri { $place }
games-no-tiebreak = Tiada
games-raise = Naikkan dari tempat { $place }
games-seats = Pesaing semeja
games-seats-2 = 2
games-seats-3 = 3, dalam pod
games-seats-4 = 4, dalam pod
games-seats-5 = 5, dalam pod
games-best-of = Permainan dalam satu saingan
games-turns-in-bracket = Giliran tambahan dalam pusingan main habis
games-drafting = Minit untuk draf
games-building = Minit membina dek
games-deck-size = Kad dalam dek
games-copies = Had salinan satu kad
games-or-more = Dek boleh ada lebih banyak kad
games-deck-hint = Jika kedua-duanya kosong, senarai diserahkan tetapi tidak disemak.
games-kept = Peraturan lain kekal seperti dalam permainan asal. Pertandingan mengekalkan peraturan yang digunakan semasa ia bermula.
games-sample = Contoh kedudukan
games-sample-of = Pertandingan rekaan dengan { $count } peserta dan { $rounds } pusingan. Mata dan pemecah seri mengubah susunan, bukan keputusan.
games-was = asalnya { $rank }
games-no-sample = Kedudukan dipaparkan semula setelah medan yang ditanda dibetulkan.
games-update-sample = Kemas kini kedudukan
games-not-saved = Tiada apa-apa disimpan.
games-see-mistakes = Betulkan medan yang ditanda.
games-changed-meanwhile = Seseorang telah mengubah permainan ini sejak anda membukanya. Buka semula, atau simpan versi anda dengan nama lain.
games-deleted-meanwhile = Permainan ini telah dipadam sejak anda membukanya. Anda boleh menyimpan versi anda sebagai permainan baharu.
games-open-again = Buka semula
games-save-as-new = Simpan sebagai permainan baharu
games-not-a-number = Taip nombor bulat, 0 atau lebih.

## Mistakes in a ruleset

games-line = Baris { $line }
mistake-too-large = Saiz set peraturan paling besar { $most } bait.
mistake-syntax = Ini tidak dapat dibaca sebagai TOML. Cari tanda petik, kurungan atau tanda sama dengan yang tertinggal, atau kunci yang berulang.
mistake-unknown-key = Set peraturan tiada kunci ini. Semak ejaan dan bahagiannya.
mistake-missing = Kunci ini diperlukan, tetapi tiada.
mistake-wrong-value = Jenis atau saiz nilai ini salah.
mistake-choice = Gunakan salah satu daripada ini: { $choices }.
mistake-fraction = Gunakan nilai di bawah 1, dalam tanda petik, seperti "0.33" atau "1/3".
mistake-range = Gunakan nombor dari { $least } hingga { $most }.
mistake-format = Versi Roundcall ini membaca format 1 hingga { $most }.
mistake-name = Beri permainan ini nama, paling panjang { $most } aksara.
mistake-name-taken = Sudah ada permainan bernama “{ $name }”. Pilih nama lain.
mistake-win-is-no-more = Mata menang mesti melebihi mata kalah, iaitu { $loss }.
mistake-one-game = Dalam pod atau perlumbaan, satu saingan ialah satu permainan.
mistake-no-pods = Perlumbaan atau draf mempunyai dua pihak semeja.
mistake-advice = Baris mesti menaik mengikut “from”, dan setiap satu menyarankan 1 hingga { $most } pusingan.
mistake-twice = Satu pemecah seri tersenarai dua kali.
mistake-head-to-head-last = Pertemuan langsung mesti diletakkan terakhir.
mistake-below-floor = Nilai maksimum tidak boleh di bawah nilai minimum.
mistake-divisions = Beri 2 hingga 8 “ages” dengan nama berbeza, menaik mengikut “up_to”, yang tiada pada yang terakhir. “season_starts” ialah bulan, dari 1 hingga 12.
mistake-no-divisions = Perlumbaan atau draf tidak boleh mempunyai kategori umur.

## A game's rules

games-two-players = Dua pihak semeja.
games-pods = Pod { $seats } orang, atau sehampir yang mungkin. Kerusi menentukan susunan giliran.
games-length = Terbaik daripada { $best_of }, dalam { $minutes } minit.
games-race-minutes = Setiap pasukan mendapat { $minutes } minit. Satu pusingan boleh memberi { $least } hingga { $most }.
games-at-time = Apabila masa tamat
games-level-draw = Saingan kelayakan yang terikat dikira seri.
games-level-both-lose = Saingan kelayakan yang terikat dikira kalah bagi kedua-dua pihak.
games-bracket-turns = Giliran tambahan dalam pusingan main habis: { $count }.
games-bracket-both-lose = Dalam pusingan main habis, saingan yang terikat dikira kalah bagi kedua-dua pihak.
games-bracket-life-total = Dalam pusingan main habis, saingan yang terikat dimenangi oleh jumlah nyawa yang lebih tinggi.
games-bracket-play-on = Dalam pusingan main habis, permainan diteruskan sehingga ada pemenang.
games-bracket-best-seed = Dalam pusingan main habis, pilihan tertinggi yang masih bermain akan mara.
games-untimed-final = Saingan akhir tiada had masa.
games-divisions = Kategori umur
games-division-up-to = { $name }: umur hingga { $age } tahun.
games-division-rest = { $name }: semua yang lain.
games-division-season = Umur ialah tahun musim berakhir tolak tahun lahir. Musim bermula pada bulan { $month ->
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
    }.
games-division-pools = Setiap kategori ada kedudukan dan senarai mara sendiri. Kategori yang kurang daripada { $count } orang dipasangkan bersama kategori sebelahnya.
games-draft = Draf booster
games-draft-pods = Saiz pod draf sehampir mungkin dengan { $count } orang.
games-draft-minutes = { $drafting } minit untuk draf, dan { $building } untuk membina dek.
games-draft-inside = Setiap pesaing hanya menentang mereka yang sepod draf dengannya.
games-deck-unchecked = Senarai boleh diserahkan, tetapi tidak disemak.
games-deck-exactly = Tepat { $count } kad.
games-deck-at-least = Sekurang-kurangnya { $count } kad.
games-deck-copies = Salinan satu kad: paling banyak { $count }.
games-deck-copies-by-number = Salinan bagi satu nombor kad: paling banyak { $count }.
games-deck-exceptions = Sesetengah kad mempunyai had sendiri, atau tiada had. Fail peraturan yang dieksport menyenaraikannya.
games-deck-zone-any = { $zone }: sebarang bilangan kad.
games-deck-zone-exactly = { $zone }: tepat { $count }.
games-deck-zone = { $zone }: { $least } hingga { $most } kad.
games-deck-heroes = Selain itu, { $least } hingga { $most } wira.
games-deck-ride = Unit dalam ride dek: { $count }.
games-deck-triggers = Trigger: tepat { $count }.
games-deck-sentinels = Sentinel: paling banyak { $count }.
games-deck-one-nation = Satu negara.
games-attendance = Pusingan yang disarankan
games-league = Liga
games-before-playoff = Sebelum main habis
games-top = Mara

## Where a preset comes from. Each line of a message is one statement.

games-origins = Sumber peraturan ini
games-primary = Daripada penggubal peraturan
games-secondary = Daripada sumber sekunder
games-ours = Tafsiran kami
games-tried = Dibandingkan dengan pertandingan sebenar

games-primary-vanguard =
    Peraturan pertandingan (floor rules), versi 1.2: mata, masa, pusingan dan pemecah seri.
    Comprehensive Rules bahasa Inggeris pada masa itu: pembinaan dek.
games-ours-vanguard =
    Kadar menang dibundarkan dengan nilai separuh ke atas, dan nilai minimumnya 0.33, bukan 1/3.
    Bye tidak menambah pihak lawan, tetapi dikira menang dalam kadar sendiri.
    Pihak lawan yang ditemui dua kali dikira dua kali, dan pesaing yang terikat berkongsi kedudukan.
    Peraturan itu memberi julat pusingan sebelum pusingan main habis, dan berhenti pada 1,024 pesaing. Kami meneruskannya secara gandaan dua.

games-primary-vanguard-standard = Peraturan pertandingan (floor rules), versi 1.2: mata, pusingan dan pemecah seri.
games-secondary-vanguard-standard = Bentuk dek, masa dan apa yang berlaku apabila masa tamat adalah seperti yang dilaporkan bagi kejohanan Bushiroad 2025/26. Kami tidak merujuk sebarang dokumen untuknya.
games-ours-vanguard-standard = { games-ours-vanguard }

games-primary-lotr-race =
    Peraturan Race Against the Shadow bagi The Lord of the Rings LCG: mata, masa, pasangan dan bye.
    Peraturan asas permainan: pembinaan dek.
games-ours-lotr-race =
    Satu pasukan ialah dua pemain, kecuali pertandingan menetapkan sebaliknya.
    Dalam satu kumpulan mata, nombor pertama bertemu nombor terakhir.
    Peraturan tidak menyebut pemecah seri, jadi pasukan yang terikat berkongsi kedudukan.
    Bye kedua tidak dilarang, jadi Roundcall hanya memberi amaran.
    Satu lagi pusingan disarankan setiap kali bilangan peserta berganda dua.

games-primary-magic = Magic Tournament Rules, seksyen 2.4: apa yang berlaku apabila masa tamat.
games-secondary-magic = Pusingan dan bilangan mara ialah Lampiran E Tournament Rules, menurut ringkasan pembangun perisian.
games-ours-magic =
    Tanpa pusingan main habis, satu lagi pusingan disarankan setiap kali bilangan pesaing berganda dua, dan empat orang atau kurang bermain liga.
    Pusingan yang kalah tanpa pihak lawan dikira 0–2, dan keputusan tanpa skor tidak menambah permainan.
games-tried-magic = Pemecah seri ini menghasilkan semula setiap baris kedudukan terbitan yang kami cuba.

games-primary-magic-draft = Magic Tournament Rules, seksyen 2.4 dan 7.6 serta Lampiran B, yang kami baca sebahagiannya di laman para judge: apa yang berlaku apabila masa tamat, pod rawak, bermain dalam pod sendiri, dan masa membina dek.
games-secondary-magic-draft =
    Saiz pod diambil daripada forum judge dan panduan sebuah kedai.
    { games-secondary-magic }
games-ours-magic-draft =
    Peraturan mengehadkan masa setiap pilihan dan bukan seluruh draf, jadi 40 minit itu angka kami.
    Pusingan 1 menentang tempat duduk bertentangan adalah daripada ingatan, dan tidak disemak.
    Pusingan yang disarankan sama seperti format constructed, walaupun pusingan main habis menggunakan draf.
    { games-ours-magic }

games-primary-commander = Peraturan dan panduan TopDeck.gg, yang kami baca bahagian awalnya: mata, satu permainan sepusingan, dan tiga pihak lawan yang ditambah oleh bye.
games-secondary-commander =
    Kadar menang, nilai minimumnya dan pusingan yang disarankan mengikut TopDeck.gg, menurut ringkasan pembangun perisian.
    Tempoh 75 minit dan pusingan main habis diambil daripada ringkasan sedemikian bagi Multiplayer Addendum para judge dan TopDeck.gg.
games-ours-commander =
    Pihak lawan yang ditemui dua kali dikira sekali. Kami menyimpulkannya daripada kedudukan yang diterbitkan.
    TopDeck.gg memecahkan seri seterusnya dengan kadar sendiri, permainan menang pihak lawan dan undian. Di sini pesaing yang terikat berkongsi kedudukan.
    Tiada sesiapa mendapat bye: sebaliknya pod dikecilkan.
games-tried-commander = Tiada kedudukan yang salah dalam dua pertandingan berjumlah 269 kedudukan, tetapi formula ini dipadankan dengan kedua-duanya. Yang ketiga, dengan 16 pesaing, hanya sepadan dengan tetapan lain.

games-caution-pokemon = League Challenge dan League Cup yang diiktiraf mesti dijalankan dalam TOM, program penerbit sendiri.
games-primary-pokemon = Salinan TCG Tournament Handbook Januari 2026: giliran tambahan, dan saingan yang terikat dikira seri.
games-secondary-pokemon = Mata, masa, pemecah seri, pusingan yang disarankan dan kategori umur diambil daripada dua program buatan peminat, OpenTourney dan Ciphermaniac.
games-ours-pokemon =
    Pesaing dianggap telah gugur jika tiada keputusan dalam pusingan terakhir.
    Program itu meletakkan pesaing lewat di bawah, dan memecahkan seri terakhir dengan undian. Di sini kedua-duanya tidak dibuat, dan pesaing yang terikat berkongsi kedudukan.
    Tiga orang atau kurang bermain liga.
games-tried-pokemon = Tiada kedudukan yang salah dalam enam kumpulan sebenar berjumlah 103 kedudukan, dan penempatan pilihan betul dalam 120 daripada 122 carta rasmi 8 terbaik. Tiada satu pun menguji nilai maksimum, pembundaran atau pertemuan langsung.

games-primary-lorcana = Salinan Tournament Rules Jun 2026: mata, masa, giliran tambahan, pusingan dan bilangan mara.
games-secondary-lorcana = Tournament Rules tidak menyebut pemecah seri. Pemecah seri ini, nilai minimumnya dan bye diambil daripada nota program buatan peminat, OpenTourney.
games-ours-lorcana =
    Peraturan membenarkan 50 hingga 60 minit, dan kami memilih 50.
    Tanpa pusingan main habis, satu lagi pusingan disarankan setiap kali bilangan pesaing berganda dua, dan empat orang atau kurang bermain liga.
games-tried-lorcana = Kami tidak menemui pertandingan terbitan untuk menguji peraturan ini.

games-primary-one-piece = Bahagian awal halaman satu kejohanan berpasukan rasmi pada 2023: satu permainan, 30 minit, dan kedua-dua pihak kalah apabila masa tamat.
games-secondary-one-piece = Pemecah seri dan nilai minimumnya diambil daripada satu program buatan peminat.
games-ours-one-piece =
    Kami tidak menemui mata rasmi. Tiga untuk menang, sifar untuk seri, dan bye sebagai menang ialah pilihan kami.
    Begitu juga bermain sehingga ada pemenang dalam pusingan main habis.
    Satu lagi pusingan disarankan setiap kali bilangan pesaing berganda dua, dan empat orang atau kurang bermain liga.
games-tried-one-piece = { games-tried-lorcana }
