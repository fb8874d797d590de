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
problem-name-taken = Nama itu sudah digunakan oleh penganjur lain di pelayan ini.

## Signing in

sign-in = Log masuk
sign-out = Log keluar
sign-in-hint = Untuk penganjur. Pesaing tidak memerlukan akaun.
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
