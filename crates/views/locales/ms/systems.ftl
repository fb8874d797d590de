## The plan, as players read it

plan-swiss = Sistem Swiss.
plan-further = Pusingan Swiss lanjutan, dengan keputusan dibawa ke hadapan.
plan-double-loss = Kalah Mati Dua Kali: tersingkir pada kekalahan kedua, dan seri bermakna kedua-dua kalah.
plan-league = Liga: semua bertemu sekali.
plan-single-elimination = Kalah Mati: jika saingan tiada pemenang, kedua-dua pihak kalah.
plan-until-one = Pertandingan diteruskan sehingga tinggal satu peserta.
plan-until-places = Pertandingan diteruskan sehingga bilangan yang tanpa kalah tidak melebihi tempat untuk mara.
plan-by-number = Penempatan pilihan dalam jadual mengikut nombor peserta.
plan-seeded = Pesaing pilihan dalam jadual disusun mengikut kedudukan.
plan-reseeded = Pada setiap pusingan, pesaing pilihan tertinggi yang masih ada bertemu yang terendah.
plan-random = Jadual diundi secara rawak.
plan-third-place = Tempat ketiga ditentukan melalui satu saingan.
plan-blocks = { $count } blok mempunyai pasangan, kedudukan dan kelayakan sendiri, dan berkongsi tempat sama rata.
plan-seats = Pasukan { $count } orang: setiap pemain bertemu lawan di posisi yang sama, dan pasukan yang menang di lebih banyak posisi memenangi saingan.
plan-level-draw = Saingan yang terikat dikira seri, tetapi dalam jadual kalah mati ada permainan penentu.
plan-level-representatives = Saingan yang terikat diputuskan oleh permainan antara wakil pasukan.
plan-level-deciding-game = Saingan yang terikat diputuskan dengan permainan penentu.
cut-rank = { $count } yang teratas dalam kedudukan akan mara.
cut-nation = Sehingga { $count } akan mara: yang menang setiap pusingan, kemudian yang kalah sekali dan negaranya paling sedikit digunakan oleh peserta tanpa kalah, kemudian ikut kedudukan.
cut-nation-then-lot = Sehingga { $count } akan mara: yang menang setiap pusingan, kemudian yang kalah sekali dan negaranya paling sedikit digunakan oleh peserta tanpa kalah, kemudian ikut undian.
rate-effective = Kadar menang mengira pusingan hingga kekalahan kedua. Bagi yang gugur sebelum itu, satu pusingan ditambah untuk setiap kekalahan yang belum berlaku, setakat bilangan pusingan yang telah dimainkan.
reason-bye-in-league = Tiada lawan untuk mereka dalam pusingan liga ini.
reason-bye-empty-seat = Tempat pihak lawan dalam jadual kosong.
plan-played = Pusingan dimainkan: { $count }.
plan-needs-winner = Kalah Mati: setiap saingan mesti mempunyai pemenang.

## The cut

step-cut = Peringkat ini telah tamat
step-cut-hint = Lihat siapa yang mara dan sebabnya, kecualikan yang menarik diri, dan tetapkan senarai.
step-cut-fixed = Senarai mara telah ditetapkan
step-final-untimed = Jika masa tamat dalam saingan akhir, kedua-dua kalah dan tiada juara, jadi kami sarankan ia dimainkan tanpa had masa.
see-cut = Lihat senarai mara
cut-title = Siapa yang mara
cut-count = Sudah pasti: { $count }.
cut-tie = Seri di garisan: { $count }. Tempat yang tinggal untuk mereka: { $places }, ditentukan melalui undian yang direkodkan.
cut-provisional = Peringkat ini belum tamat, jadi senarai masih boleh berubah; menetapkannya akan menamatkan peringkat sekarang.
cut-hint = Setelah ditetapkan, senarai dan susunan pesaing pilihan tidak berubah walaupun ada pembetulan atau yang gugur.
cut-nations-missing = Negara yang belum diisi: { $count }. Senarai tidak dapat ditetapkan tanpanya.
fix-cut = Tetapkan senarai
fix-cut-by-lot = Undi dan tetapkan senarai
chance-in = Mara
chance-tied = Terikat
chance-out = Tidak mara
chance-left-out = Dikecualikan
tier-won-every-round = menang setiap pusingan
tier-one-loss = kalah sekali; peserta tanpa kalah dengan negara ini: { $count }
tier-more-losses = lebih daripada satu pusingan tidak dimenangi
give-nation = Isi negara
leave-out = Kecualikan
put-back = Kembalikan

## The bracket

tab-bracket = Carta
finalists = Finalis
finalist-seed = Pesaing pilihan
by-lot = Undian
lost-the-lot = Terikat di garis kelayakan, dan tidak terpilih dalam undian: { $names }.
no-bracket = Halaman ini diisi secara automatik setelah diketahui siapa yang bermain.
level-final = Saingan akhir
level-semifinals = Separuh akhir
level-quarterfinals = Suku akhir
level-last = { $count } terbaik
seat-empty = Tempat kosong
seat-undecided = Belum ditentukan
champion = Juara: { $name }
no-champion = Tiada pemenang dalam jadual ini, jadi tiada juara.
