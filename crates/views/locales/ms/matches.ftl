## Team matches

versus = { $first } lawan { $second }
by-deciding-game = diputuskan dengan permainan penentu
entry-seats-won = Menang di { $count ->
       *[other] posisi
    } { $seats }
entry-seats-and-decider = Menang di posisi { $seats } dan permainan penentu
entry-seats-drawn = Seri: { $name } menang di posisi { $seats }
entry-seat-by-seat = Ikut posisi, dengan seri dan skor permainan
entry-seats-side = Setiap keputusan adalah dari pihak { $name }.
label-decider = Permainan penentu, jika ada
notice-two-teams = { $name } berada dalam lebih daripada satu pasukan, melainkan mereka dua orang berlainan.
notice-two-seats = { $name } tersenarai dua kali dalam satu pasukan, melainkan mereka dua orang berlainan.
