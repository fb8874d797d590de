
## The list
people = Orang
regulars = Pemain tetap
find-a-person = Cari orang
no-people = Belum ada sesiapa. Sesiapa yang ditaip di kaunter masuk ke senarai ini setelah bermain.
events-count = { $count } pertandingan
last-played = terakhir pada { $date }
add-person = Tambah orang
import-people = Import senarai
import-people-hint = CSV, XLSX atau ODS dengan lajur nama. Anda melihat perubahannya dahulu.
export-people = Eksport dan cetak
people-to-add = Baharu: { $count }
people-to-change = Diubah: { $count }
people-unchanged = Tiada perubahan: { $count }
still-forgetting = Seseorang yang dilupakan masih ada dalam pertandingan yang rosak atau dalam fail. Roundcall terus mencuba: lihat Sandaran.

## One person
person-details = Butiran
label-short-name = Paparkan kepada umum sebagai “{ $name }”, dalam setiap pertandingan
short-name-hint = Jika nama keluarga di hadapan, letakkan koma selepasnya: “Tan, Wei Ming”.
label-spellings = Ejaan lain, satu sebaris
field-staff-notes = Nota kakitangan
field-game = Permainan
field-player-id = ID pemain
label-player-id = ID dalam { $game }
label-suspended-until = Digantung hingga dan termasuk
suspended-until = Digantung hingga { $date }
person-private = Hanya nama yang dipaparkan kepada umum.
career-record = Menang, kalah, seri
career-titles = Tempat pertama
career-opponents = Lawan
career-empty = Belum bermain dalam mana-mana pertandingan.
place-of = { $rank } daripada { $count }
not-closed = Belum ditutup
their-data = Data mereka: salinan atau lupakan
copy-of-data = Muat turun salinan mereka
copy-of-data-hint = Semua yang disimpan tentang mereka, termasuk nota kakitangan, dalam satu fail untuk diberikan kepada mereka.
forget-person-hint = Melupakan memadam mereka secara kekal daripada senarai ini serta setiap pertandingan, musim dan sandaran automatik. Keputusan lawan mereka kekal.
also-a-name = Sesetengah pertandingan mempunyai nama ini tanpa mengetahui pemiliknya. Pautkannya dahulu, atau ia kekal di sana.

## Duplicates and names
duplicates = Kemungkinan pendua
duplicates-found = Sesetengah orang mungkin tersenarai dua kali.
see-duplicates = Semak
duplicates-hint = Mereka mempunyai nama yang serupa atau ID permainan yang sama, dan tidak pernah menyertai pertandingan yang sama. Gabungan boleh dibatalkan pada halaman orang itu.
no-duplicates = Nampaknya tiada sesiapa yang tersenarai dua kali.
merge-as = Gabung sebagai { $name }
two-people = Mereka dua orang berbeza
merge-title = Tersenarai dua kali?
merge-hint = Orang yang digabungkan menjadi { $name }, bersama pertandingannya, dan kedua-dua pas berfungsi.
merge = Gabung
merged-with = Digabungkan dengan { $name }
unmerge = Batalkan gabungan
names-unlinked = Nama dalam pertandingan anda yang bukan sesiapa dalam senarai ini: { $count }.
link-names = Pautkan nama kepada orang
link-names-hint = Nyatakan pemilik setiap nama, dan ia dikira untuk mereka dalam setiap pertandingan yang mengandunginya. Tiada apa-apa berubah sehingga anda menekan butang di hujung.
link-these = Pautkan nama-nama ini
no-names-unlinked = Setiap nama yang pernah bermain telah dipautkan kepada seseorang.
new-person = Orang baharu
only-a-name = Nama sahaja
check-this-name = Semak

## At the desk
add-as-new = Tambah “{ $name }” sebagai orang baharu
entered-already = Sudah didaftarkan
last-players = Pesaing minggu lepas
last-players-teams = Pasukan minggu lepas
add-ticked = Daftarkan yang ditanda
label-who-is = Siapa { $name }
their-page = Halaman mereka
forget-regular-hint = { $name } ada dalam senarai orang. Untuk memadam mereka di sana dan dalam semua pertandingan, lupakan mereka pada halaman mereka.
label-passes = Pemain tetap boleh menyertai dan melapor diri dengan pas mereka
bar-suspended = Digantung
bar-qualified = Sudah memegang jemputan ke peringkat akhir
bar-lookalike = Nama ini hampir sama dengan nama seseorang yang tidak boleh bermain
did-link = { $name } dipautkan kepada seseorang.
did-unlink = { $name } kini nama sahaja.

## Passes
pass = Pas
passes = Pas
my-pass = Pas saya
print-passes = Cetak pas
paper-back = Kembali
pass-hint = Ia berfungsi di semua pertandingan anda. Sesiapa yang memegangnya boleh bermain sebagai mereka.
pass-card-line = Imbas untuk menyertai dan mencari meja anda. Jika tidak terbuka, taip kod pada halaman kedai.
replace-pass = Ganti pas yang hilang
label-pass-code = Kod pada pas anda
open-pass = Buka
pass-join = Sertai
pass-check-in = Saya sudah tiba
pass-no-and-join = Tidak, dan saya sertai
pass-yes-and-ask = Ya, tanya penganjur
pass-entered = Anda sudah didaftarkan.
pass-waiting = Anda sedang menunggu tempat.
pass-ask = Untuk menyertai, tanya di kaunter.
my-history = Sejarah saya
pass-keep = Simpan halaman ini pada telefon anda, dan jangan tunjukkan kepada sesiapa. Jika hilang, kaunter akan memberi yang baharu.

## What was done
done-saved = Disimpan.
done-saved-but-behind = Disimpan. Pertandingan yang tidak dapat dibuka sekarang akan dikemas kini kemudian.
done-person-added = Ditambah.
done-merged = Digabungkan.
done-unmerged = Mereka dua orang semula.
done-kept-apart = Mereka tidak akan dicadangkan lagi.
done-pass-replaced = Ini pas baharu mereka. Yang lama tidak lagi berfungsi.
done-forgotten = Mereka telah dilupakan di semua tempat.
done-linked = Nama-nama telah dipautkan.
done-linked-but-some = Beberapa nama masih tinggal: dalam pertandingannya orang itu sudah mempunyai tempat, atau pertandingan itu rosak.
done-people-imported = Senarai telah diimport.

## Refusals
problem-unknown-person = Orang itu tiada. Mereka mungkin telah dilupakan.
problem-unknown-pass = Tiada pas dengan kod ini. Ia mungkin telah diganti: tanya di kaunter.
problem-same-person = Seseorang tidak boleh digabungkan dengan dirinya sendiri.
problem-team-is-no-person = Pasukan bukan seorang individu. Nyatakan ahli yang dimaksudkan.
problem-played-together = Kedua-duanya mempunyai tempat dalam “{ $name }”, jadi mereka dua orang berbeza.
problem-person-entered = { $name } sudah mempunyai tempat dalam pertandingan ini.
problem-changed-meanwhile = Seseorang telah mengubahnya sejak halaman dibuka. Buka semula untuk melihat keadaannya sekarang.
last-place = tempat ke-{ $rank } kali terakhir
invited-players = Mereka yang dijemput
did-link-many = Nama yang dipautkan kepada orang: { $count }.
