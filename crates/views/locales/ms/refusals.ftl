# Model-written translation, not yet checked by a native speaker.
problem-title = Tidak berjaya
problem-file = Fail tidak digunakan, dan tiada perubahan: { $cause }.
problem-file-line = Tiada perubahan, disebabkan baris { $line }: { $cause }.

## Ways out

way-table = Meja { $number }
way-correct = Betulkan meja { $number }
way-allow-rematch = Benarkan saingan ulangan
way-end-here = Tamatkan pertandingan di sini

## Requests

problem-not-found = Halaman ini tidak wujud. Semak alamatnya.
problem-unknown-tournament = Pertandingan itu tiada di pelayan ini. Semak alamatnya.
problem-unauthorized = Hanya petugas pertandingan ini boleh melakukannya. Log masuk, buka jemputan anda, atau hantar token yang sah.
problem-cross-site = Borang ini datang dari laman lain, jadi ia ditolak.
problem-wrong-method = Alamat ini tidak menerima permintaan jenis itu.
problem-too-large = { $megabytes ->
    [0] Saiznya melebihi had { $kilobytes } kB, jadi tiada apa yang dibaca.
   *[other] Saiznya melebihi had { $megabytes } MB, jadi tiada apa yang dibaca.
}
problem-unreadable = Permintaan tidak dapat dibaca. Semak alamat dan data yang dihantar.
problem-malformed = Permintaan tidak dapat difahami: { $cause }
problem-fault = Pelayan tidak dapat menyelesaikannya. Puncanya tertera dalam tetingkap pelayan, atau dalam roundcall.log di sebelah data. Semak sejarah sebelum mencuba lagi.
problem-key-reused = Kunci idempotensi ini sudah digunakan untuk permintaan lain.
problem-wrong-password = Kata laluan salah, atau tidak sepadan dengan nama itu.
problem-bad-password = Kata laluan mesti mempunyai { $least } hingga { $most } aksara.
problem-link-spent = Pautan ini sudah digunakan atau telah tamat tempoh. Log masuk, atau dapatkan yang baharu: mulakan Roundcall sekali lagi melalui ikonnya, atau taip “roundcall reset-password”.
problem-unknown-rules = Tiada set peraturan dengan nama itu. “roundcall rules list” menyenaraikannya.
problem-not-a-number = “{ $value }” bukan nombor bulat yang sesuai di sini.
problem-not-a-date = Itu bukan tarikh. Tulis seperti 2027-01-31.
problem-not-a-score = “{ $value }” bukan skor. Tulis seperti 2-1 atau 1-1-1.

## Refused by the rules

field-name = Nama
field-place = Lokasi
field-nation = Negara
field-reason = Sebab
field-number = Nombor
field-members = Ahli pasukan
field-minutes = Minit sepusingan
field-rounds = Pusingan
field-count = Bilangan
field-value = Nombor untuk dicampurkan
problem-missing-text = “{ $field }” tidak boleh kosong.
problem-text-too-long = “{ $field }” tidak boleh melebihi { $limit } aksara.
problem-out-of-range = “{ $field }” mestilah dari { $least } hingga { $most }.
problem-bad-best-of = Saingan mestilah terbaik daripada 1 atau terbaik daripada 3.
problem-bad-rules = Set peraturan tidak dapat digunakan: { $cause }
problem-no-entrants-given = Tiada nama untuk didaftarkan.
problem-impossible-score = Saingan terbaik daripada { $best_of } tidak boleh berakhir { $score }.
problem-result-not-in-rules = Peraturan ini tidak mempunyai kalah diubah suai.
problem-sheet-result-not-in-rules = Baris { $line } mengandungi keputusan yang tiada dalam peraturan ini. Semak peraturan yang anda pilih.
problem-sheet-name-ambiguous = Baris { $line }: lebih daripada seorang pesaing bernama “{ $name }”. Tambah nombornya, seperti “{ $name } #{ $number }”.
problem-sheet-names-one-twice = Baris { $line }: “{ $name }” ialah pesaing yang turut ditulis dengan cara lain dalam helaian. Gunakan satu ejaan.
problem-too-many-stages = Pertandingan tidak boleh melebihi { $limit } peringkat.
problem-unknown-entrant = Tiada pesaing bernombor { $number }.
problem-unknown-match = Saingan itu tidak wujud. Pusingannya mungkin telah diundi semula.
problem-unknown-round = Pusingan { $round } tidak wujud, atau belum diumumkan.
problem-unknown-entry = Catatan itu tiada dalam sejarah.
problem-closed = Pertandingan telah ditutup. Buka semula untuk membuat perubahan.
problem-too-many-entrants = Pertandingan tidak boleh melebihi { $limit } pesaing.
problem-number-taken = Nombor { $number } sudah digunakan.
problem-already-paired = { $name } sudah dipasangkan. Gugurkan pesaing ini sahaja.
problem-too-few-entrants = Satu pusingan memerlukan sekurang-kurangnya dua pesaing.
problem-too-many-rounds = Pertandingan tidak boleh melebihi { $limit } pusingan.
problem-round-exists = Pusingan { $round } sudah dipasangkan.
problem-not-next-round = Pusingan seterusnya ialah pusingan { $next }.
problem-open-matches = { $count ->
        [1] Meja { $tables } belum ada keputusan dalam pusingan { $round }.
       *[other] { $count } meja belum ada keputusan dalam pusingan { $round }: { $tables }.
    }
problem-draft-pending = Pusingan { $round } masih pratonton. Umumkan atau buang dahulu.
problem-draft-outdated = Pesaing, mata mereka atau meja telah berubah sejak pusingan { $round } diundi, jadi ia mesti dibaiki atau diundi semula.
problem-not-published = Pusingan { $round } belum diumumkan.
problem-already-published = Pusingan { $round } sudah diumumkan. Buat asal pengumuman itu dahulu.
problem-round-over = Pusingan { $round } sudah selesai.
problem-stage-over = Peringkat ini telah mencapai syarat tamatnya. Untuk terus bermain, ubah syarat itu.
problem-rematch-needed = Pusingan { $round } tidak dapat dipasangkan tanpa { $count } saingan ulangan. Membenarkannya menyimpang daripada buku peraturan, dan pesaing akan melihatnya ditandakan.
problem-not-a-table = Bye atau kalah tanpa pasangan tidak menerima keputusan.
problem-result-differs = Meja { $table } sudah ada keputusan lain, yang dikekalkan. Jika keputusan itu salah, betulkannya.
problem-no-result-yet = Meja { $table } belum ada keputusan untuk dibetulkan.
problem-rounds-begun = Helaian hanya boleh diimport sebelum pusingan pertama dipasangkan.
problem-seed-in-use = Nombor hanya boleh dicampurkan sekali, sebelum undian pertama.
problem-cannot-be-undone = Catatan jenis ini tidak boleh dibuat asal.
problem-already-undone = Tindakan itu sudah dibuat asal.
problem-changed-since = Perkara itu telah diubah lagi selepasnya. Buat asal perubahan yang terkemudian dahulu.
problem-later-round-paired = Tindakan itu tidak boleh dibuat asal kerana pusingan { $round } dipasangkan berdasarkannya. Keputusan yang salah masih boleh dibetulkan, dan pesaing boleh dimasukkan semula.
problem-results-entered = Pusingan { $round } sudah ada keputusan. Buat asal keputusan itu dahulu.
problem-clock-running = Pemasa pusingan { $round } telah dimulakan. Buat asal tindakan itu dahulu.
problem-too-often = Terlalu kerap. Cuba lagi dalam { $seconds } saat.
problem-replaced = Pertandingan baru sahaja dipulihkan atau diubah seluruhnya. Tiada apa-apa dilakukan; cuba lagi.
problem-storage = { $cause ->
    [disk-full] Cakera pelayan penuh, jadi ini tidak dilakukan. Semua yang disahkan sebelum ini selamat, dan sandaran setiap pertandingan masih boleh dimuat turun. Kosongkan ruang dan cuba lagi.
    [database-away] Pangkalan data pelayan tidak menjawab. Cuba lagi sebentar lagi. Jika anda sedang menyimpan sesuatu, ia mungkin telah disimpan juga; jika dihantar dua kali, ia dikira sekali sahaja.
   *[other] Ini tidak dapat disimpan atau dibaca. Puncanya tertera dalam tetingkap pelayan, atau dalam roundcall.log di sebelah data. Betulkannya dan cuba lagi; apa yang dihantar dua kali dikira sekali sahaja.
}
problem-entrant-gone = Pesaing itu tiada lagi dalam pertandingan.
problem-entrant-gone-teams = Pasukan itu tiada lagi dalam pertandingan.
problem-member-gone = Orang itu tiada lagi dalam pasukan.
problem-unknown-nation = “{ $value }” bukan salah satu negara ini: { $nations }.
problem-outdated = Tiada apa-apa dilakukan: perkara ini telah berubah sejak halaman anda menunjukkannya. Semak semula, kemudian cuba lagi.
problem-not-the-open-match = Saingan itu sudah tamat, dan saingan lain telah bermula. Tiada pengakuan kalah dibuat.
problem-winner-needed = Saingan main habis mesti ada pemenang. Jika seri apabila masa tamat, jumlah nyawa yang lebih tinggi menang; jika itu pun sama, perubahan nyawa seterusnya menentukannya.
problem-penalty-decided = Penalti telah menentukan meja { $table }. Hanya ketua judge boleh menukar pemenangnya, sebaiknya dengan menarik balik penalti itu.
problem-still-decided = Penalti lain masih menentukan meja { $table }, jadi keputusannya tidak boleh dipilih. Jangan berikan keputusan.
problem-took-no-match = Penalti itu tidak dikira dalam mana-mana saingan, jadi tiada keputusan untuk dipilih.
problem-forfeit-stands = { $name } kalah di meja { $table } dalam pusingan { $round } kerana menarik diri. Saingan itu tidak boleh dibuka semula, kerana pertandingan telah diteruskan atau lawannya juga telah pergi. Anda boleh memasukkannya semula dengan kekalahan itu, kemudian membetulkannya.
problem-too-late = Setiap pusingan yang terlepas ialah satu kekalahan, jadi { $name } akan kalah dua kali dan tersingkir. Untuk menerimanya, baiki pusingan ini dan berikan meja atau bye.
problem-already-entered = { $name } sudah mendaftar. Orang lain yang senama mesti memberi maklumat hubungan sendiri, atau bertanya di meja urus setia.
problem-check-in-stands = { $name } sudah dipadankan, jadi kehadirannya kekal. Tarik dia keluar jika dia sudah pergi.
problem-team-does-not-fit = { $name } telah mendaftar dengan { $given } pemain, yang tidak sepadan dengan saiz pasukan { $count }. Ubah atau buang pasukan itu dahulu.
problem-stage-not-finished = Peringkat itu belum tamat.
problem-no-handbook = Permainan ini tiada buku panduan di sini.
problem-at-line = Tiada apa-apa berubah, kerana baris { $line }: { $cause }
way-reinstate-anyway = Masukkan semula dengan kekalahan
way-replay = Buka semula meja { $number }
way-see = Lihat
way-withdraw-cut = Tarik balik senarai
way-league = Main liga sahaja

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
problem-too-many-values = Ia mengandungi lebih daripada { $most } nilai, jadi tiada apa yang dibaca.
problem-bad-time-zone = Itu bukan zon waktu. Tulis seperti Asia/Kuala_Lumpur.
