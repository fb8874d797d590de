## Paper

# Model-written translation, not yet checked by a native speaker.
tab-print = Cetak
paper = Kertas
paper-size = Saiz
range-from = Dari
range-to = Hingga
range-hint = Untuk mencetak semula sebahagian, isi nombor meja. Bagi kad pesaing dan senarai dek, isi nombor pesaing.
print-names = Pasangan ikut nama
print-tables = Pasangan ikut meja
print-slips = Slip keputusan
print-standings = Kedudukan
print-bracket = Jadual kalah mati
print-cards = Kad QR pesaing
print-poster = Poster
print-deck-form = Borang dek kosong
print-decks = Senarai dek
print-report = Laporan penganjur
print-back = Kembali ke halaman Urus
print-hint = Cetak pada 100%, tanpa pengepala dan pengaki pelayar.
print-nothing = Tiada apa untuk dicetak dalam julat itu.
revision = Versi { $number }
slips-hint = Potong seluruh timbunan mengikut garis putus-putus, dan letakkan setiap longgok di atas longgok di bawahnya: slip akan tersusun mengikut urutan.
slip-games = Menang
slip-drawn = Seri
slip-signature = T/tangan
slip-drop = Gugur
slip-extension = Lanjutan
slip-decider = Menang permainan penentu
slip-starts = mula
slip-finished = Senario selesai
slip-eliminated = Tersingkir
slip-out-of-time = Masa tamat
slip-score = Skor, jika sama selesai
slip-stopped = Dihentikan petugas
slip-clock = Pemasa meja ini
actor-table = Slip meja
confirm-at-table = Pasukan yang tidak menang mengesahkannya dengan kod mereka, atau kaunter yang mengesahkannya.
cards-hint = Setiap kad membuka halaman pesaing itu sendiri, jadi jangan berikan kepada orang lain.
card-line = Halaman anda sendiri. Jangan kongsikannya.
poster-line = Imbas untuk pasangan, pemasa dan kedudukan
poster-wifi = Wifi:
form-count = Bil.
form-number = No. atau set
form-trigger = Trigger
form-order = Ikut urutan: unit normal dari grade tertinggi, trigger ikut jenis, kemudian order.
report-provisional = Laporan sementara
report-occasion = Tarikh dan tempat
report-removals = Kehilangan kelayakan dan penghalauan
report-none = Tiada.

## The projector

projector = Projektor
projector-hint = Pemasa dan meja setiap pesaing, dengan halaman yang bertukar sendiri. Antara pusingan, ia memaparkan kedudukan.
open-projector = Buka halaman projektor
projector-tables = Meja, ikut nama
projector-sound = Bunyi apabila masa tamat
full-screen = Skrin penuh
label-announce = Pengumuman, untuk projektor dan semua telefon
announce = Umumkan
take-down = Turunkan pengumuman
did-announce-text = Mengumumkan “{ $text }”.
did-take-announcement-down = Menurunkan pengumuman.
