## Komputer ini

computer = Komputer ini
quit = Tamatkan
quit-hint = Menutup pelayar tidak menghentikan Roundcall, supaya telefon masih dapat mencapainya. Tiada apa-apa yang hilang apabila ia ditamatkan.
quit-in-play = Satu pertandingan sedang berlangsung. Telefon dan projektor terputus daripadanya sehingga Roundcall dimulakan semula, dan jam pusingan terus berjalan.
quit-now = Tamatkan Roundcall
quit-title = Roundcall sedang ditamatkan
quit-advice = Semuanya telah disimpan, dan anda boleh menutup tab ini. Untuk meneruskan, mulakan Roundcall melalui ikonnya.
problem-cannot-quit = Pelayan ini dimulakan dari terminal atau sebagai perkhidmatan. Hentikannya di sana.
data-place = Tempat data anda
data-events = Acara dan akaun:
data-backups = Sandaran automatik:
data-stays = Menaik taraf atau menyahpasang Roundcall tidak mengubahnya. Untuk berpindah ke komputer lain, gunakan sandaran.
not-started = Roundcall tidak dapat dimulakan
not-started-advice = Betulkan punca itu, dan mulakan Roundcall semula. Jika ia berkenaan fail, pastikan cakera mempunyai ruang dan anda boleh menulis ke folder itu.
not-started-in-use = Roundcall sudah berjalan dengan data ini, dari terminal atau sebagai versi lama. Tutup tetingkap itu, dan mulakan Roundcall semula.
quit-advice-backups-behind = Semuanya telah disimpan pada komputer ini, tetapi sandaran belum dikemas kini. Sebelum berpindah ke komputer riba lain, mulakan Roundcall semula dan buka Sandaran.
