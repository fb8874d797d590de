
## The door
tab-door = Pintu
label-door = Di pintu: { $amount }
door-hint = Sebahagian nama, Enter
door-changed = Fungsi kekunci di sini telah berubah.
door-regular = Ada dalam senarai anda
door-new = Orang baharu
door-entered = Sudah berdaftar
door-to-pay = Perlu dibayar: { $amount }
door-check-in = Lapor diri
door-pays-later = Lapor diri, bayar kemudian
door-through = Sudah hadir, dan tiada bayaran tertunggak.
door-count = Hadir dan sudah bayar: { $count }
door-expected = Belum hadir atau belum bayar: { $count }
door-to-desk = Pergi ke Urus
dismiss-absent = Gugurkan yang tidak hadir ({ $number })

## Money
tab-till = Bayaran
cash-up = Kira wang
print-cash-up = Kira wang
export-cash-up = Kira wang
whole-day = Sepanjang hari
day-hint = Hari berakhir pada pukul empat pagi. Bayaran atau pemulangan dikira pada hari ia dimasukkan.
on-other-days = Pada hari lain: { $parts }
nothing-taken = Tiada kutipan pada hari itu.
taken-in-all = Jumlah
method-cash = Tunai
method-card = Kad
method-credit = Kredit kedai
method-online = Dalam talian
method-free = Percuma
paid-by-cash = tunai { $amount }
paid-by-card = kad { $amount }
paid-by-credit = kredit kedai { $amount }
paid-by-online = dalam talian { $amount }
paid-by-free = { $amount } dikecualikan
account-owes = Tertunggak { $amount }
account-never-came = Sudah bayar tetapi tidak hadir
account-overpaid = Terlebih bayar { $amount }
nobody-owes = Tiada bayaran tertunggak.
to-settle = Perlu diselesaikan
counted-by = Dikira oleh
pay-part = Sebahagian…
label-method = Cara bayaran
take-payment = Terima
refund = Pulangkan
their-fee = Yurannya
own-owes = Perlu dibayar di kaunter: { $amount }
desk-owed = { $count } pesaing belum melunaskan { $amount }.

## Setting it up
settings-till = Yuran dan hadiah
fee-prizes-tables = Yuran, hadiah dan meja
field-fee = Yuran penyertaan
field-amount = Amaun
field-credit = Kredit kedai
field-share = % tabung
field-item = Barangan
field-customer-number = Nombor pelanggan dalam sistem kedai
no-fee = Percuma
label-currency = Mata wang
no-currency = Belum dipilih
label-prize-places = Tempat
label-prize-place = Tempat
prizes-hint = Setiap baris ialah hadiah bagi setiap tempat di dalamnya. Tabung ialah semua yuran yang dibayar, dan bahagian daripadanya diberi sebagai kredit kedai.
preview-pot = Tabung
preview-credit = Jumlah kredit diberi
preview-items = Jumlah barangan diberi
preview-over = Kredit itu melebihi kutipan yuran sebanyak { $amount }.

## Prizes
prizes = Hadiah
prize-credit = kredit { $amount }
prize-share = { $share }% daripada tabung
prize-place = Tempat ke-{ $places }
prize-places = Tempat { $places }, setiap satu
prize-win = Setiap kemenangan
prize-attendance = Untuk penyertaan
prize-collected = Sudah diambil
prize-put-right = Sudah dibetulkan
prize-had = Sudah mengambil { $prize }.
prize-to-give = Berikan { $prize }.
prize-to-take-back = Ambil semula { $prize }.
prizes-so-far = Ini untuk kemenangan setakat ini dan penyertaan. Hadiah tempat diberi selepas pusingan terakhir.
prizes-fees-first = Ada yuran yang tertunggak, dan bahagian tabung bertambah apabila ia dibayar. Kutip yuran itu dahulu.
no-winners = Belum ada yang memenangi hadiah.
label-tied-item = Tempat ke-{ $place } dikongsi. Siapa mendapat “{ $item }”?
item-not-given = Belum diputuskan
export-credit = Kredit kedai, mengikut nombor pelanggan
own-won = Anda memenangi
own-collect = Ambilnya di kaunter.
desk-items-tied = Hadiah bagi tempat yang dikongsi, yang belum diberikan kepada sesiapa: { $count }
desk-prize-changed = { $name } sudah mengambil hadiah yang berbeza daripada yang layak diterimanya sekarang.

## Ids and deck codes
field-deck-code = Kod dek
label-player-ids = Minta ID setiap pemain dengan penerbit permainan
label-deck-codes = Minta kod dek
codes-hint = Untuk pegawai sahaja. Boleh ditambah kemudian.
save-codes = Simpan ID dan kod
filter-no-player-id = Tiada ID pemain
filter-no-deck-code = Tiada kod dek
desk-missing-player-ids = Tanpa ID pemain: { $count }
desk-missing-deck-codes = Tanpa kod dek: { $count }
export-publisher-players = Pemain, dengan ID dan kod dek
export-publisher-results = Keputusan, dengan ID
publisher-hint = Fail dengan ID adalah untuk ditaip semula ke dalam program penerbit. Roundcall tidak memuat naik apa-apa.
use-paid = Dibayar
use-player-id = ID pemain
use-deck-code = Kod dek

## History
did-pay = { $name } membayar: { $parts }.
did-let-in-free = { $name } bermain secara percuma.
did-end-free = { $name } tidak lagi bermain secara percuma.
did-refund = Bayaran { $name } dipulangkan: { $parts }.
did-collect = { $name } mengambil { $prize }.
did-uncollect = { $name } belum mengambil hadiah.
did-give-item = { $name } mendapat barangan bagi tempat ke-{ $place }.
did-open-item = Barangan bagi tempat ke-{ $place } belum diputuskan semula.
did-dismiss-many = Yang tidak hadir digugurkan: { $count }.
did-set-fee = Yuran ialah { $amount }.
did-set-currency = Mata wang ialah { $currency }.
did-set-prizes = Hadiah diubah.
did-set-codes = ID atau kod dek { $name } diubah.

## Refusals
problem-unknown-currency = Itu bukan kod mata wang. Gunakan kod seperti EUR, PLN atau MYR.
problem-currency-fixed = Yuran sudah dibayar dalam mata wang pertandingan ini. Pulangkannya sebelum menukar mata wang.
problem-nothing-owed = { $name } tiada tunggakan, jadi tiada bayaran diterima.
problem-more-than-owed = Itu melebihi tunggakan { $name }, jadi tiada bayaran diterima.
problem-has-paid = { $name } sudah membayar. Pulangkan bayarannya dahulu, atau gugurkannya untuk menyimpan yuran itu.
problem-no-prize = { $name } tiada hadiah untuk diambil.
problem-not-tied = Mereka tidak berkongsi tempat ke-{ $place }, atau tempat itu tiada barangan.
problem-not-an-amount = “{ $value }” bukan amaun dalam mata wang ini. Tulis seperti { $example }.
problem-not-places = “{ $value }” bukan tempat atau julat seperti 5-8.
problem-no-places = Setiap baris hadiah memerlukan tempat, dari 1 hingga { $most }.
problem-place-twice = Tempat ke-{ $place } ada dalam dua baris hadiah.

did-pay-many = Bayaran melalui tiket: { $count }.
tickets-of-entered = Sudah berdaftar, dan akan mendapat bayaran atau kod daripada fail ini: { $count }
takings-hidden = Jumlah kutipan hanya untuk pemilik kedai dan mereka yang dipilihnya. Untuk memulangkan bayaran, cari namanya.

label-by-the-door = Jika ada yuran, pasangkan hanya yang sudah melapor diri
added-are-here = Sesiapa yang anda taip atau tandakan di sini dikira hadir. Bagi yang belum tiba, nyahtanda “Hadir”.
label-preview-entrants = Pratonton untuk bilangan pesaing
label-preview-rounds = Pratonton untuk bilangan pusingan
problem-no-currency = Pilih mata wang. Kedai anda akan menggunakannya untuk pertandingan seterusnya.
end-free = Kenakan yuran semula
door-owes-from = { $name } masih berhutang { $amount } untuk { $event }, { $date }.
door-shown-as = Di khalayak: { $name }
