
## The table
seasons = Musim
season = Musim
no-season = Tiada
no-seasons = Belum ada musim. Musim menjumlahkan mata daripada banyak pertandingan, dalam apa jua permainan.
new-season = Musim baharu
season-table = Jadual
season-events = Pertandingan dan jemputan
season-rules = Peraturan
season-projector = Projektor
season-empty = Jadual diisi apabila pertandingannya ditutup.
season-counted = Selepas { $count } pertandingan.
season-unlinked = Nama dalam musim ini yang belum dipautkan, jadi belum memperoleh mata: { $count }.
season-for-attendance = { $count } untuk penyertaan.
season-for-win = { $count } untuk setiap kemenangan sebelum peringkat kalah mati.
season-for-draw = { $count } untuk setiap seri.
season-for-places = Mengikut kedudukan: { $places }.
season-best = Bilangan pertandingan terbaik setiap orang yang dikira: { $count }.
season-invites = Dijemput ke peringkat akhir daripada setiap pertandingan: { $count }.
earned-by = tempat { $rank }, menang { $won }, seri { $drawn }
not-among-best = bukan antara yang terbaik
whole-table = Jadual penuh

## Rules
label-season-name = Nama musim
scheme-league = Liga
scheme-friendly = Utamakan kehadiran
scheme-circuit = Mengikut kedudukan
scheme-own = Angka saya sendiri
scheme-figures = Angka
label-attendance = Untuk penyertaan
label-win = Untuk kemenangan
label-draw = Untuk seri
label-places-points = Untuk tempat pertama, kedua dan seterusnya
field-points = Mata
field-best = Pertandingan terbaik yang dikira
best-hint = Kosong untuk semua.
field-invitations = Jemputan daripada setiap pertandingan
invitations-hint = Untuk siri kelayakan dengan peringkat akhir.
label-bar-invited = Pemegang jemputan tidak boleh bermain dalam kelayakan lain
label-final = Ini peringkat akhir musim, untuk yang dijemput
count-earlier = Kira juga pertandingan terdahulu ini
create-season = Cipta musim
preview-table = Pratonton
preview-title = Bagaimana rupanya
preview-of = Dengan mata ini, bagi { $count } pertandingan lalu.
preview-empty = Setelah pertandingan dengan orang anda ditutup, jadualnya mengikut mata ini dipaparkan di sini.
delete-season = Padam musim
delete-season-hint = Jadual, jemputan dan malam yang diimport ke dalamnya akan hilang. Pertandingannya kekal.

## Events and invitations
season-no-events = Belum ada pertandingan. Pilih musim ini semasa menyediakan pertandingan, atau tambah pertandingan terdahulu di sini.
label-add-event = Tambah pertandingan
take-out = Keluarkan
imported = Diimport
the-final = Akhir
remove-night-hint = Keputusannya hilang, dan hanya kembali daripada fail.
invited-to-final = Dijemput ke peringkat akhir
no-invitations = Setiap kelayakan memberi jemputannya apabila ditutup.
decline = Mereka menolak
declined = Menolak jemputan
final-hint = Untuk peringkat akhir, sediakan pertandingan dalam musim ini dan tandakan bahawa ia peringkat akhir. Inilah senarai jemputannya.

## A night from another program
import-night = Import pertandingan lepas
label-night-kind = Kandungan fail
night-standings = Kedudukan akhir
night-results = Keputusan setiap saingan: { $game }
label-night-teams = Setiap baris kedudukan ialah pasukan, dengan ahlinya
label-night-file = Fail
night-file-hint = CSV, XLSX atau ODS. Kedudukan akhir memberi mata untuk penyertaan dan kedudukan, tetapi tidak untuk kemenangan.
match-names = Padankan nama
who-is-who = Siapa yang mana
count-night = Kira malam ini
places-by-order = Fail tiada lajur kedudukan, jadi kedudukan mengikut susunan barisnya.
night-namesakes = Baris yang sama nama tidak dapat dibezakan, dan tidak akan memperoleh mata: { $count }. Ejakannya berbeza dalam fail.

## What was done
done-season-created = Musim sudah sedia. Pilihnya semasa menyediakan pertandingan.
done-season-deleted = Musim telah dipadam.
done-event-added = Pertandingan itu kini dalam musim ini.
done-event-taken-out = Ia tidak lagi dikira di sini.
done-declined = Jemputan ditolak, dan berpindah kepada yang seterusnya dalam pertandingan itu jika ada.
done-declining-undone = Penolakan itu telah dibatalkan.
done-night-imported = Malam itu dikira dalam jadual.

## Refusals
problem-unknown-season = Musim itu tiada.
problem-holds-no-invitation = Mereka tidak memegang jemputan dalam musim ini.
problem-night-imported = “{ $name }” pada hari itu sudah ada dalam musim ini. Buangnya dahulu, atau beri nama lain kepada yang ini.
label-season-follows = Menggantikan musim
season-follows-hint = Musim itu tamat dan jadualnya kekal. Pertandingan mingguannya diteruskan dalam musim ini, termasuk yang sudah disediakan tetapi belum bermula. Peringkat akhirnya kekal.
season-ended = Musim ini sudah tamat. Musim seterusnya sedang berjalan.
start-next-season = Mulakan musim seterusnya
done-season-follows = Musim baharu bermula. Pertandingan mingguan dikira di dalamnya mulai sekarang.
the-seasons-table = Jadual musim
