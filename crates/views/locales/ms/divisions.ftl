
## Age divisions.

division-named-junior = Junior
division-named-senior = Senior
division-named-masters = Masters
field-born = Tahun lahir
field-division = Kategori
use-born = Tahun lahir
use-division = Kategori
born-hint = Ia menentukan kategori umur, dan tidak pernah didedahkan.
division-by-year = Mengikut tahun lahir
desk-no-division = Tiada tahun lahir, jadi dalam kategori tertua: { $count }
filter-no-division = Tiada tahun lahir
did-set-division = Menetapkan kategori { $name }: { $division }.
label-one-pool = Kategori umur
one-pool-false = Bermain berasingan, kecuali yang kecil
one-pool-true = Bermain bersama, dengan kedudukan berasingan
plan-divisions = Kategori mengikut umur, dengan kedudukan berasingan: { $names }.
plan-pools = Kategori yang kurang daripada { $count } orang dipasangkan bersama kategori berikutnya.
plan-one-pool = Semuanya dipasangkan bersama.
plan-cut-by-division = Setiap kategori mempunyai saringannya sendiri: itu bagi yang terbesar, dan yang lain mengikut saiznya.
advice-pools = Kumpulan terbesar mempunyai { $count } pesaing, dan { $rounds } pusingan disarankan untuknya.
chance-no-cut = Tiada saringan dalam kategori ini
champion-of = Juara { $division }: { $name }.
leaders-of = Tempat pertama { $division }: { $names }.
own-place-in = Kedudukan akhir dalam { $division }: { $rank } daripada { $count }
problem-no-divisions = Peraturan ini tiada kategori umur. Untuk fail TOM, pilih Pokémon.
problem-unknown-division = “{ $value }” bukan kategori. Pilih daripada: { $divisions }.
problem-division-fixed = Kategori tidak boleh diubah setelah saringan ditetapkan.

## An event that mirrors a TOM file.

plan-mirror = Pertandingan ini mencerminkan fail TOM. TOM memasangkan pesaing dan menyimpan keputusannya.
step-import-save = Pertandingan ini dijalankan dalam TOM
step-import-save-hint = Pasangkan pesaing dan masukkan keputusan di sana. Import setiap simpanan di sini untuk memaparkannya pada telefon dan skrin.
label-save = Simpanan TOM yang terkini (.tdf)
import-save = Import simpanan ini
mirror-hint = Ia menggantikan pusingan dan keputusan di sini. Pesaing dipadankan mengikut id, jadi telefon mereka terus berfungsi. Kategori yang dipasangkan berasingan oleh TOM menjadi pertandingan tersendiri dalam senarai pertandingan.
did-import-save = Mengimport simpanan daripada TOM. Pusingan: { $count }.
done-save-unchanged = Simpanan itu tiada apa-apa yang baharu untuk pertandingan ini.
problem-is-mirror = Pertandingan ini mencerminkan fail TOM. Buat perubahan dalam TOM, dan import simpanannya.
problem-other-mirror = Fail “{ $name }” ialah milik pertandingan lain. Ia akan menggantikan pertandingan ini dalam semua kategori yang masih terbuka (dibuang: pesaing { $players }, pusingan { $rounds }, keputusan { $results }). Teruskan jika fail pertama yang salah.
problem-older-save = Simpanan “{ $name }” tiada atau mengubah sebahagian daripada yang ada di sini, dengan mengira semua kategori (pesaing { $players }, pusingan { $rounds }, keputusan { $results }). Teruskan jika itu dilakukan dalam TOM; jika tidak, pilih simpanannya yang terkini.{ $players ->
        [0] {""}
       *[other] {" "}Tiada di dalamnya: { $names }.
    }{ $forgotten ->
        [0] {""}
       *[other] {" "}Ia akan menamakan semula sesiapa yang dilupakan di sini tetapi tidak dibuang dalam TOM.
    }
mirror-pools = Kategori lain ialah pertandingan tersendiri. Fail simpanan sampai kepada semuanya, tetapi setiap satu ada jamnya sendiri dan ditutup berasingan.
other-divisions = Kategori lain
run-in-tom = Dijalankan dalam TOM? Mulakan dari failnya
problem-already-mirrored = Fail itu ialah simpanan “{ $name }”, yang sudah ada di sini. Import fail itu di halaman Urus pertandingan tersebut.
way-import-anyway = Import juga
way-new-from-save = Mulakan pertandingan baharu daripada fail
close-unfinished = Tutup sebelum TOM selesai
done-save-for-others = Simpanan itu tiada apa-apa yang baharu untuk pertandingan ini. Kategori lain telah dikemas kini.
done-save-but-closed = Simpanan telah diimport, kecuali dalam kategori yang sudah ditutup dan berbeza daripadanya. Buka semula kategori itu, dan import simpanan sekali lagi.
run-in-tom-hint = Dijalankan dalam TOM? Cipta pertandingan, kemudian berikan failnya di halaman Urus.
mirror-emptied = Simpanan terakhir tiada sesiapa untuk pertandingan ini. Pemilik boleh memadamnya di Tetapan.
door-not-in-tom = Dia tiada dalam pertandingan ini. Jika dia tidak bermain dalam kategori lain, daftarkannya dalam TOM dan import simpanannya.
status-not-in-tom = Tiada dalam fail TOM
