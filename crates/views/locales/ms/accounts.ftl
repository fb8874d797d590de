## Accounts

# Model-written translation, not yet checked by a native speaker.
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

## Signing in

sign-in = Log masuk
sign-out = Log keluar
label-password = Kata laluan
label-your-name = Nama anda
your-name-hint = Dipaparkan dalam sejarah di sebelah setiap tindakan anda.
password-title = Tetapkan kata laluan
password-explained = Dengannya anda boleh mengendalikan pertandingan di pelayan ini. Pesaing tidak memerlukan akaun.
password-hint = Sekurang-kurangnya { $least } aksara.
password-save = Simpan dan teruskan
password-lost = Terlupa? Pada komputer yang menjalankan Roundcall, taip
password-not-set = Kata laluan belum ditetapkan. Buka pautan yang dipaparkan dalam tetingkap Roundcall semasa ia dimulakan.
password-lost-open = Terlupa? Pada komputer yang menjalankan Roundcall, mulakannya sekali lagi melalui ikonnya. Anda akan dilog masuk, dan boleh menetapkan yang baharu di Akaun.
password-not-set-open = Kata laluan belum ditetapkan. Pada komputer yang menjalankan Roundcall, mulakannya sekali lagi melalui ikonnya untuk log masuk.
password-optional = Pada komputer ini anda tidak memerlukannya. Tetapkan satu untuk log masuk pada telefon atau komputer lain. Nama yang anda berikan bersamanya dipaparkan dalam sejarah.
password-anew = Pada komputer ini anda boleh menetapkan yang baharu tanpa mengetahui yang lama. Semua pelayar lain kemudian dilog keluar.
change-password = Tukar kata laluan
label-current-password = Kata laluan semasa
label-new-password = Kata laluan baharu
password-changed = Kata laluan telah ditukar, dan semua pelayar lain telah dilog keluar.
problem-wrong-current-password = Itu bukan kata laluan semasa anda.

problem-name-taken = Nama itu sudah digunakan oleh orang lain yang log masuk ke pelayan ini.
sign-in-hint = Untuk penganjur dan petugasnya. Pesaing tidak memerlukan akaun.

## The shop’s staff
shop-staff = Petugas
no-staff = Belum ada petugas.
staff-hint = Pekerja log masuk dengan nama dan kata laluan sendiri. Mereka menyediakan, mengendalikan dan menutup pertandingan anda serta melihat senarai orang anda. Mereka tidak boleh memadam pertandingan, memulihkan sandaran, atau menggabung, melupakan atau mengeksport orang. Dalam pertandingan yang mereka sertai, mereka mengurus kaunter tanpa kuasa judge. Log keluar apabila anda menyerahkan komputer riba kepada mereka.
add-employee = Tambah petugas
label-sees-cash-up = Boleh melihat kiraan wang
label-plays-as = Apabila bermain, dia ialah
plays-by-name = Sesiapa yang didaftarkan sebagai { $name }
remove-employee = Keluarkan daripada petugas
open-it-here = Buka pada komputer ini
problem-password-first = Tetapkan kata laluan anda sendiri dahulu. Apabila ada petugas, Roundcall bertanya siapa anda semasa dimulakan.
problem-owner-only = Hanya pemilik kedai boleh melakukannya.
problem-employee-plays = Anda bermain dalam pertandingan ini, jadi ini hanya untuk pegawainya.
problem-unknown-employee = Dia bukan petugas anda.

done-employee-removed = Dikeluarkan. Dia telah dilog keluar di semua tempat, dan pegawai yang dijemputnya memerlukan pautan baharu.
employee-name-hint = Seperti yang digunakannya untuk menyertai pertandingan.
invitation-not-yours = Pautan ini dibuat oleh orang lain. Gantikannya untuk mendapat pautan yang boleh anda tunjukkan.
invitation-lapsed = Pautan ini tamat apabila petugas yang membuatnya dikeluarkan. Gantikannya.
