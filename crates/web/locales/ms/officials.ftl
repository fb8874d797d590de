# Model-written translation, not yet checked by a native speaker.

## Accounts

account = Akaun
organisers = Penganjur lain
organisers-hint = Setiap penganjur ada kata laluan dan pertandingan sendiri, dan tidak boleh mengakses milik orang lain. Anda juga tidak boleh mengakses milik mereka.
label-organiser-name = Nama penganjur baharu
invite = Jemput
no-password = Tiada kata laluan
new-password-link = Pautan kata laluan baharu
lock-out = Sekat akses
issued-link = Berikan pautan ini kepadanya. Ia menetapkan kata laluan sekali sahaja, sah selama sehari, dan tidak akan dipaparkan lagi:
api-tokens = Token API
api-tokens-hint = Token membolehkan program bertindak bagi pihak anda. Namanya dipaparkan dalam sejarah di sebelah nama anda.
label-token-name = Nama token baharu
new-token = Cipta token
issued-token = Salin token ini sekarang. Ia tidak akan dipaparkan lagi:
revoke = Tarik balik jemputan
problem-name-taken = Nama itu sudah digunakan oleh penganjur lain di pelayan ini.

## Officials

officials = Petugas
roles = Peranan
role-organiser = Penganjur
role-staff = Kakitangan
role-judge = Judge
role-head-judge = Ketua judge
role-appeals-judge = Judge rayuan
roles-hint = Kakitangan mengurus kaunter. Judge menyahut panggilan serta memberi masa tambahan dan penalti. Ketua judge melakukan kedua-dua tugas itu, mendengar rayuan, menghilangkan kelayakan dan menarik balik penalti. Penganjur juga mengubah tetapan dan meluluskan penghalauan.
holds-every-role = Mencipta pertandingan ini, dan memegang semua peranan
no-officials = Belum ada orang lain dilantik.
appoint = Lantik
label-headed-block = Blok bagi ketua judge
invitation = Jemputan
invitation-hint = Petugas ini mengimbasnya dengan telefon sendiri. Sesiapa yang memilikinya bertindak atas namanya, jadi jangan tunjukkan kepada orang lain.
hears-appeals = Mendengar rayuan
working-as = Anda bertugas sebagai { $name }.
did-appoint = Melantik { $name }: { $roles }.
did-set-roles = Menukar peranan { $name }: { $roles }.
did-revoke = Membatalkan jemputan { $name }.
did-replace-invitation = Menggantikan jemputan { $name }.
problem-unknown-official = Petugas itu tidak wujud.
problem-unknown-invitation = Jemputan ini telah dibatalkan atau diganti. Minta yang baharu daripada penganjur.
problem-no-role = Pilih sekurang-kurangnya satu peranan.
problem-head-judge-exists = { $name } sudah menjadi ketua judge di situ. Tukar peranannya dahulu.
problem-too-many = Itu akan melebihi had { $limit }.

## Entry

subpages = Halaman dalam bahagian ini
settings-event = Pertandingan
settings-entry = Penyertaan
field-starts = Waktu mula
field-announcement = Pengumuman
announcement-hint = Dipaparkan di halaman awam bersama tarikh, tempat dan format.
label-sign-up = Pesaing boleh mendaftar di halaman awam sebelum pusingan 1
field-cap = Had peserta
cap-hint = Pendaftar selebihnya menunggu, dan masuk mengikut giliran apabila ada kekosongan. Kosongkan jika tiada had.
label-nicknames = Pendaftar boleh memberi nama gelaran atau nama pasukan
label-check-in = Pasangkan hanya yang sudah melapor diri
eligibility = Siapa boleh bermain
eligibility-hint = Satu nama sebenar setiap baris, dilihat oleh pegawai sahaja. Pendaftaran mengikut senarai ini. Orang yang didaftarkan di meja urus, seperti orang yang sama nama dengan pegawai, tidak dipadankan sehingga anda memberi kebenaran.
label-barred = Disekat
label-invited = Dijemput (jika diisi, orang lain tidak boleh bermain)
save-lists = Simpan senarai
bar-barred = Dalam senarai sekatan
bar-not-invited = Tiada dalam senarai jemputan
bar-official = Senama dengan petugas, dan petugas tidak boleh bermain
bar-insider = Mengaku ada kaitan dengan penerbit atau tahu tentang kad yang belum dilancarkan
permit-hint = Pesaing ini tidak dipasangkan sehingga penganjur memberi izin. Jika tidak diizinkan, buang namanya.
permit = Beri izin
permitted = Bermain dengan izin: “{ $reason }”.
sign-up = Daftar
sign-up-full = Semua tempat sudah penuh. Sedang menunggu: { $count }.
join-waiting-list = Sertai senarai menunggu
places-in-all = Had peserta: { $count }
label-real-name = Nama penuh
field-nickname = Nama gelaran
field-nickname-teams = Nama pasukan
nickname-hint = Tidak wajib. Ia dipaparkan sebagai ganti nama penuh, dan mesti sopan.
field-contact = Telefon atau e-mel
contact-hint = Tidak wajib, dan untuk petugas sahaja.
label-insider = Adakah anda bekerja dengan penerbit, pernah mereka bentuk permainan ini dalam setahun lalu, atau tahu tentang kad yang belum dilancarkan?
yes = Ya
no = Tidak
actor-visitor = Borang pendaftaran
checked-in = Hadir
paid = Sudah bayar
admit = Beri tempat
filters = Papar hanya
filter-all = Semua
filter-absent = Belum lapor diri
filter-unpaid = Belum bayar
filter-waiting = Senarai menunggu
filter-held = Perlu izin
desk-absent = Belum lapor diri, jadi tidak dipasangkan: { $count }
desk-held-up = Perlu izin penganjur untuk bermain: { $count }
meeting = Tempat duduk taklimat pesaing
meeting-show = Papar tempat duduk taklimat pesaing ikut nama
meeting-hide = Sembunyikan tempat duduk taklimat pesaing
label-fixed-table = Meja tetap
fix-table = Tetapkan meja
label-awarded-byes = Bye yang diberi
award-byes = Beri
reason-bye-awarded = Bye yang diberi lebih awal.
did-set-entry = Menukar tetapan penyertaan.
did-set-eligibility = Menukar senarai sekatan atau jemputan.
did-permit = Mengizinkan { $name } bermain. Sebab: “{ $reason }”.
did-put-on-waiting-list = Memasukkan { $name } ke senarai menunggu.
did-admit = Memberi tempat kepada { $name }.
did-check-in = Menandakan { $name } hadir.
did-check-out = Menandakan { $name } tidak hadir.
did-mark-paid = Menandakan { $name } sudah membayar.
did-mark-unpaid = Menandakan { $name } belum membayar.
did-award-byes = Menetapkan bilangan bye yang diberi kepada { $name }: { $count }.
did-fix-table = Menetapkan { $name } di meja { $table }.
did-free-table = Membatalkan meja tetap { $name }.
field-entrant = Pesaing
field-table = Meja
problem-sign-up-closed = Pertandingan ini tidak menerima pendaftaran sendiri. Tanya di kaunter.
problem-sign-up-refused = Anda tidak boleh mendaftar untuk pertandingan ini dengan nama itu. Sila jumpa penganjur.
problem-nicknames-barred = Pertandingan ini menggunakan nama penuh sebenar, bukan nama gelaran atau nama pasukan.
problem-declaration-needed = Nyatakan sama ada anda ada kaitan dengan penerbit atau tahu tentang kad yang belum dilancarkan.
problem-not-eligible = { $count ->
        [1] { $name } tidak boleh bermain tanpa izin penganjur.
       *[other] { $count } peserta, termasuk { $name }, tidak boleh bermain tanpa izin penganjur.
    }
problem-table-taken = Meja { $table } tidak digunakan, atau dikhaskan untuk orang lain.
problem-not-tables = “{ $value }” bukan nombor atau julat meja. Tulis seperti 4, 10-12.

## When phones cannot connect

connect-title = Telefon tidak dapat bersambung?
connect-heard = Peranti lain yang berjaya bersambung: { $count }, kali terakhir pada { $time }. Jadi pelayan boleh dicapai, dan masalahnya pada telefon itu atau rangkaiannya.
connect-unheard = Belum ada peranti lain yang berjaya bersambung sejak pelayan dimulakan.
connect-loopback = Pelayan hanya menerima sambungan dari komputer ini. Mulakannya semula tanpa --host.
connect-no-network = Komputer ini tiada dalam mana-mana rangkaian. Sambung ke wifi tempat pertandingan atau hotspot.
connect-addresses = Buka salah satu alamat ini di telefon. Yang pertama paling mungkin berjaya.
connect-again = Semak semula
connect-try = Cuba mengikut urutan ini
connect-network = Sambungkan telefon ke wifi yang sama dengan komputer ini. Matikan data mudah alih dan sebarang VPN, dan kekal pada wifi itu walaupun ada amaran tiada internet.
connect-http = Taip alamat dengan http://, bukan https://, dan dengan :{ $port } di hujungnya.
connect-firewall = Benarkan Roundcall, atau port TCP { $port }, melalui tembok api komputer ini. Pada Windows, tandakan rangkaian sebagai peribadi; pada macOS, benarkan sambungan masuk.
connect-isolation = Wifi tetamu sering menghalang peranti daripada berhubung sesama sendiri. Minta rangkaian kakitangan, atau minta “client isolation” dimatikan.
connect-hotspot = Buat rangkaian sendiri dengan hotspot telefon atau penghala mudah alih, dan sambungkan komputer ini kepadanya. Internet tidak diperlukan. Hotspot telefon hanya menampung kira-kira sepuluh peranti.
connect-changed = Jika alamat komputer ini berubah, kod QR lama tidak berfungsi lagi. Pesaing perlu mengimbas yang baharu dan menaip kod daripada halaman atau kad mereka.
connect-paper = Telefon hanya mempercepat urusan: mana-mana pertandingan boleh diselesaikan dengan kaunter dan kertas.
sign-in-officials = Judge dan kakitangan tidak perlukan kata laluan: mereka membuka jemputan mereka. Jika jemputan anda tidak lagi berfungsi, ia telah dibatalkan atau diganti; tanya penganjur.
save-entry = Simpan tetapan penyertaan
nickname-hint-teams = Pilihan, dan tidak boleh menyinggung. Nama pemain juga dipaparkan kepada umum.
filter-in-doubt = Mungkin mendaftar dua kali
may-be = Pendaftaran ini mungkin sama dengan { $names }. Jika ya, buang salah satu.
someone-else = Ini orang lain
own-in-doubt = Seseorang yang sama nama dengan anda sudah mendaftar. Sila ke meja urus, yang akan memberi anda tempat.
