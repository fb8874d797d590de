## When phones cannot connect

connect-title = Telefon tidak dapat bersambung?
connect-heard = Peranti lain yang berjaya bersambung: { $count }, kali terakhir pada { $time }. Jadi pelayan boleh dicapai, dan masalahnya pada telefon itu atau rangkaiannya.
connect-unheard = Belum ada peranti lain yang berjaya bersambung sejak pelayan dimulakan.
connect-loopback = Pelayan hanya menerima sambungan dari komputer ini. Mulakannya semula tanpa --host.
connect-no-network = Komputer ini tiada dalam mana-mana rangkaian. Sambung ke wifi tempat pertandingan atau hotspot.
connect-addresses = Telefon perlu membuka salah satu alamat ini. Kod QR mengandungi yang pertama.
address-virtual = kelihatan seperti VPN atau mesin maya
address-phones = telefon yang telah masuk melaluinya: { $count }
address-chosen = dipilih oleh anda
address-choose = Guna yang ini
address-unchoose = Biar Roundcall memilih
address-seen = Faham
problem-address-gone = Komputer ini tidak lagi mempunyai alamat itu. Semak semula dan pilih satu daripada senarai.
desk-address-changed = Alamat untuk telefon telah berubah daripada { $from } kepada { $to }. Kod QR yang lama mungkin tidak berfungsi, jadi tunjukkan atau cetak yang baharu.
desk-network-lost = Komputer ini terputus daripada rangkaiannya, jadi telefon tidak dapat mencapai { $from }. Meja urus setia berfungsi seperti biasa.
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

## The manual

manual-help = Bantuan
manual-contents = Seluruh manual
manual-in-english = Manual ini dalam bahasa Inggeris.
manual-glossary = Glosarinya turut memuatkan istilah skrin dalam bahasa Melayu.
