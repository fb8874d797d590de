## The chance of making the cut

odds-title = Adakah saya akan mara?
odds-title-teams = Adakah kami akan mara?
odds-pending = Sedang dikira…
odds-unknown = Masih terlalu awal untuk diketahui.
odds-no-cut = Kategori anda tiada peringkat seterusnya.
odds-now-in = Anda pasti mara, apa pun keputusannya.
odds-now-out = Bukan kali ini, kecuali ada yang menarik diri.
odds-now-chance = Peluang anda { $chance }.
odds-win-in = Jika menang, anda mara.
odds-win-out = Menang pun tidak mencukupi.
odds-win-chance = Jika menang, peluang anda { $chance }.
odds-draw-in = Jika seri, anda mara.
odds-draw-out = Jika seri, anda tidak mara.
odds-draw-chance = Jika seri, peluang anda { $chance }.
odds-loss-in = Jika kalah pun, anda mara.
odds-loss-out = Jika kalah, anda tidak mara.
odds-loss-chance = Jika kalah, peluang anda { $chance }.
odds-percent = { $percent }%
odds-about = kira-kira { $percent }%
odds-under = kurang daripada { $percent }%
odds-over = lebih daripada { $percent }%
odds-hint = Setiap saingan dianggap seimbang, dan tiada lagi yang menarik diri.
odds-line = Garisan mara: { $places } terbaik
odds-line-level = Garisan mara: { $places } terbaik · { $count } seri di garisan
label-odds = Tunjukkan peluang mara kepada pesaing, dan garisannya dalam kedudukan
odds-no-end = Ia tidak dapat diketahui, kerana bilangan pusingan tidak ditetapkan.
