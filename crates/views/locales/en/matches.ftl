## Team matches

versus = { $first } against { $second }
by-deciding-game = settled by a deciding game
entry-seats-won = Won { $count ->
        [one] seat
       *[other] seats
    } { $seats }
entry-seats-and-decider = Won seat { $seats } and the deciding game
entry-seats-drawn = Draw: { $name } won seat { $seats }
entry-seat-by-seat = Seat by seat, with draws and games
entry-seats-side = Each result is from the side of { $name }.
label-decider = Deciding game, if one was played
notice-two-teams = { $name } is in more than one team, unless that is two people.
notice-two-seats = { $name } is in one team twice, unless that is two people.
