# Model-written translation, not yet checked by a native speaker.
actor-program = Token API
result-win = { $first } menewaskan { $second }
result-forfeit = { $first } menang kerana { $second } gugur
result-draw = { $first } dan { $second } seri
result-double-loss = { $first } dan { $second } sama-sama kalah
result-modified-loss = { $first } dan { $second } sama-sama mendapat kalah diubah suai
did-create = Mencipta pertandingan untuk { $game }.
did-set-name = Menukar nama pertandingan kepada “{ $name }”.
did-set-place-or-date = Menukar tempat atau tarikh.
did-set-best-of = Menetapkan saingan kepada terbaik daripada { $count }.
did-set-minutes = Menetapkan masa pusingan kepada { $minutes } minit.
did-set-ending = Menukar syarat pusingan berakhir. { $ending }
did-register = Mendaftarkan { $names }.
did-register-many = Mendaftarkan { $count } pesaing.
did-rename = Menukar nama { $before } kepada { $after }.
did-remove = Membuang { $names }.
did-remove-many = Membuang { $count } pesaing.
did-drop = Menggugurkan { $name }.
did-reinstate = Memasukkan semula { $name }.
did-import = Mengimport { $count } pusingan daripada helaian keputusan.
did-pair = Memasangkan pusingan { $round }.
did-discard = Membuang pasangan pusingan { $round }.
did-publish = Mengumumkan pusingan { $round }.
did-start-clock = Memulakan pemasa pusingan { $round }, selama { $minutes } minit.
did-record = Pusingan { $round }, meja { $table }: { $result }.
did-correct = Membetulkan pusingan { $round }, meja { $table }: { $result }. Sebelumnya: { $before }. Sebab: “{ $reason }”.
did-mix = Mencampurkan { $value } ke dalam benih rawak.
did-close = Menutup pertandingan.
did-reopen = Membuka semula pertandingan.
did-undo = Membuat asal: { $what }

## History

did-set-structure = Menukar sistem, peringkat atau peraturan pasukan.
did-set-nation = Menetapkan negara bagi { $name }: { $nation }.
did-set-representative = Menukar wakil pasukan { $name }.
did-set-block = Menetapkan blok bagi { $name }: { $block }.
did-leave-out = Mengecualikan { $name } daripada senarai mara.
did-put-back = Mengembalikan { $name } sebagai calon untuk mara.
did-fix-cut = Menetapkan senarai { $count } peserta yang mara, dan susunan pesaing pilihan.
did-draw-lot = Undian antara { $count } peserta di garis kelayakan memilih: { $names }.
did-mend = Menyusun semula meja yang terjejas dalam pusingan { $round }.
did-set-season = Menjadikannya sebahagian daripada musim.
did-leave-season = Mengeluarkannya daripada musim.
did-set-settings = Menukar tetapan.
