## Everywhere

# Model-written translation, not yet checked by a native speaker.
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
