# Model-written translation, not yet checked by a native speaker.
# A message KEY-teams stands in for KEY where entrants are teams.

player-teams = Pasukan
tab-players-teams = Pasukan
players-count-teams = { $count } pasukan
find-your-name-teams = Cari pasukan atau nama anda
label-add-player-teams = Tambah pasukan
add-player-hint-teams = Pasukan: pemain, pemain
label-paste-teams = Satu pasukan sebaris, seperti “Pasukan: pemain, pemain”
add-list-teams = Tambah pasukan ini
roster-hint-teams = CSV, XLSX atau ODS, dengan lajur “Pasukan”, “Pemain 1”, “Pemain 2” dan, jika mahu, “Nombor”.
step-register-teams = Daftarkan pasukan
step-still-in-teams = { $count } pasukan masih bertanding.
advice-rounds-teams = Untuk { $count } pasukan, { $rounds } pusingan disarankan.
ending-one-undefeated-teams = Apabila tinggal satu pasukan tanpa kalah
ends-one-undefeated-teams = Pusingan berakhir apabila tinggal paling banyak satu pasukan tanpa kalah.
ends-fewer-active-teams = Pusingan berakhir apabila tinggal kurang daripada { $count } pasukan.
ends-fewer-undefeated-teams = Pusingan berakhir apabila tinggal kurang daripada { $count } pasukan tanpa kalah.
notice-namesake-teams = Lebih daripada satu pasukan bernama { $name }, jadi nombor mereka dipaparkan.
reason-odd-group-teams = Mata berbeza: bilangan pasukan di atas ganjil, jadi satu dipasangkan ke bawah.
did-register-many-teams = Mendaftarkan { $count } pasukan.
did-remove-many-teams = Membuang { $count } pasukan.
problem-too-few-entrants-teams = Satu pusingan memerlukan sekurang-kurangnya dua pasukan.
problem-unknown-entrant-teams = Tiada pasukan bernombor { $number }.
label-team-size = Pemain sepasukan
member-number = Pemain { $number }
save-members = Simpan pemain
did-set-members = Menukar pemain { $name }.
did-set-team-size = Menetapkan saiz pasukan kepada { $count }.
advice-league-teams = Untuk { $count } pasukan, liga disarankan, dengan setiap pasukan bertemu sekali. Pusingan: { $rounds }.
result-win-race = { $first } menewaskan { $second }
