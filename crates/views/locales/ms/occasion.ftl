
## The shop's look
look-title = Logo dan warna
look-hint = Ia dipaparkan pada halaman anda, skrin dinding, cetakan dan gambar yang dikongsi. Apa-apa warna boleh digunakan: tonnya dilaraskan jika teks sukar dibaca.
label-colour = Warna
use-colour = Guna
usual-colour = Kembali ke warna asal
label-logo = Logo
use-logo = Muat naik logo
remove-logo = Buang logo
problem-not-a-colour = Tulis warna sebagai # dan enam digit perenambelasan, seperti #7a1f5c.
problem-not-a-logo = Fail itu bukan gambar yang boleh dibaca. Logo mestilah PNG, JPEG, WebP atau GIF; simpan SVG, HEIC atau PDF dalam salah satu format itu dahulu.
problem-logo-too-large = Gambar itu terlalu besar. Setiap sisi logo paling banyak { $most } piksel.

## Results
tab-results = Keputusan
champions-path = Laluan juara
whole-bracket = Carta penuh
share-results = Kongsi
share-results-hint = Gambar, teks untuk sembang, dan laman untuk disimpan.
fairness-hint = Pasangan diundi oleh program. Sesiapa sahaja boleh menyemaknya kemudian, dan melihat apa yang diubah secara manual.
see-fairness = Cara menyemak

## The wall
wall = Skrin dinding
wall-hint = Satu skrin untuk semua pertandingan malam ini. Ia tidak perlu disentuh.
wall-still-playing = Masih bermain

## A player's own night
night-champion = Anda juara!
move-gained = { $count } mata lagi, berjumlah { $points }.
move-nothing = Jumlah mata kekal { $points }.
move-up = Naik dari tempat ke-{ $before } ke tempat ke-{ $rank }.
move-stays = Di tempat ke-{ $rank }.
move-enters = Baharu dalam jadual, di tempat ke-{ $rank }.
