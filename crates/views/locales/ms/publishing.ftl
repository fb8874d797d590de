## The picture and the static site

published-first = Tempat pertama
published-joint-first = Tempat pertama bersama
published-level = { $count } lagi berkongsi tempat yang ditunjukkan di sini.
published-groups = Kumpulan yang tidak ditunjukkan: { $count }.
published-season-table = Kedudukan musim
published-up-to = Sehingga { $date }
published-events = Pertandingan
published-guest = Tetamu
published-about = Perihal
published-format = Cara ia dimainkan
published-no-standings = Belum ada kedudukan semasa salinan ini dibuat.
published-no-result = Belum ada keputusan
published-record = Rekod ini mengandungi setiap pasangan dan keputusan, serta benih rawak yang digunakan untuk mengundi pasangan. Sesiapa sahaja boleh menyemaknya dengan arahan ini:
published-with = Dibuat dengan Roundcall

## Refusals
problem-site-too-large = Pertandingan ini terlalu besar untuk laman statik. Muat turun kedudukan dan keputusannya sebagai hamparan.
