//! Which column of a results sheet holds what.

use crate::error::Problem;
use crate::table::{Column, Row, keys};

const ROUND: Column = Column {
    plain: &["round", "roundno", "roundnumber", "roundnum", "roundid", "runda", "nrrundy", "numerrundy", "pusingan"],
    vague: &["rnd", "rd", "r"],
};
const TABLE: Column = Column {
    plain: &["table", "tableno", "tablenumber", "stol", "stolik", "nrstolu", "meja", "nomeja"],
    vague: &["tbl", "board"],
};
#[rustfmt::skip]
const RESULT: Column = Column {
    plain: &["result", "wynik", "keputusan"],
    vague: &[
        "matchresult", "matchresults", "results", "resultstring", "outcome", "matchoutcome", "wynikmeczu", "wyniki", "rezultat",
        "keputusanperlawanan", "matchscore", "gamescore", "finalscore", "score", "games", "skor",
    ],
};
const GAMES: &[&str] = &["score", "games", "gamescore", "matchscore", "finalscore", "gamerecord", "skor", "gry"];
const WINNER: Column =
    Column { plain: &["winner", "matchwinner", "winnername", "wonby", "zwyciezca", "pemenang"], vague: &[] };
const DRAWS: Column = Column {
    plain: &["draws", "ties", "gamedraws", "gamesdrawn", "drawngames", "remisy"],
    vague: &["draw", "drawn", "tie", "seri", "d"],
};
const STAGE: Column = Column { plain: &["stage", "etap", "peringkat"], vague: &["phase", "faza", "fasa"] };
const SYSTEM: Column = Column { plain: &["system", "sistem"], vague: &[] };
const ELIMINATED: Column = Column { plain: &["eliminated", "wyeliminowani", "tersingkir"], vague: &[] };
const OMITTED: Column = Column { plain: &["omitted"], vague: &[] };

/// The first four are plain. A longer word comes before one that it begins with.
#[rustfmt::skip]
const PLAYERS: [&str; 17] = [
    "player", "gracz", "zawodnik", "pemain", "team", "druzyna", "zespol", "pasukan", "name", "nama", "fighter", "entrant",
    "competitor", "participant", "seat", "side", "p",
];
const SIDES: [[&str; 3]; 2] = [["1", "a", "one"], ["2", "b", "two"]];
const NAMES: [&str; 5] = ["", "name", "fullname", "nama", "displayname"];
#[rustfmt::skip]
const WINS: [&str; 15] = [
    "wins", "gamewins", "gameswon", "won", "games", "win", "score", "result", "w", "wygrane", "zwyciestwa", "wynik", "menang",
    "skor", "keputusan",
];
/// Headings that tell the two players apart without a number.
#[rustfmt::skip]
const OPPONENTS: [[&[&str]; 2]; 4] = [
    [
        &["player", "playername", "name", "team", "gracz", "zawodnik", "druzyna", "pemain", "nama", "pasukan"],
        &["opponent", "opponentname", "przeciwnik", "rywal", "lawan"],
    ],
    [&["home", "hometeam", "homeplayer"], &["away", "awayteam", "awayplayer"]],
    [&["white", "whiteplayer", "whitename"], &["black", "blackplayer", "blackname"]],
    [WINNER.plain, &["loser", "losername", "przegrany"]],
];
/// The first player's games, won and lost.
const WON_AND_LOST: [&[&str]; 2] = [
    &[
        "wins",
        "gamewins",
        "gameswon",
        "won",
        "w",
        "playerwins",
        "winnerwins",
        "winnerscore",
        "homescore",
        "wygrane",
        "menang",
    ],
    &[
        "losses",
        "gamelosses",
        "gameslost",
        "lost",
        "l",
        "opponentwins",
        "loserwins",
        "loserscore",
        "awayscore",
        "przegrane",
        "kalah",
    ],
];

/// Whether a heading is one of `things` of that side's player, as "P1 Wins" and "Wins A" are.
pub(super) fn is_of_side(key: &str, side: usize, things: &[&str]) -> bool {
    // Every cell of the first rows is asked, and nearly all end here.
    if !things.iter().any(|thing| key.starts_with(thing) || key.ends_with(thing)) {
        return false;
    }
    let is_thing = |rest: &str| things.contains(&rest);
    let leads = |rest: &str| SIDES[side].iter().any(|mark| rest.strip_prefix(mark).is_some_and(is_thing));
    let trails = |rest: &str| PLAYERS.iter().chain(&[""]).any(|word| rest.strip_suffix(word).is_some_and(is_thing));
    PLAYERS.iter().filter_map(|word| key.strip_prefix(word)).any(leads)
        || SIDES[side].iter().filter_map(|mark| key.strip_suffix(mark)).any(|rest| !rest.is_empty() && trails(rest))
}

pub(crate) fn has_results(keys: &[String]) -> bool {
    [ROUND, RESULT, WINNER].iter().any(|column| !column.places(keys).is_empty())
}

#[derive(Default)]
pub(super) struct Columns {
    pub(super) round: Option<usize>,
    pub(super) table: Option<usize>,
    pub(super) players: Option<[usize; 2]>,
    pub(super) result: Option<usize>,
    /// Each player's games, or each one's own word for the result.
    pub(super) wins: Option<[usize; 2]>,
    pub(super) draws: Option<usize>,
    /// Both players' games in one cell, beside the result.
    pub(super) games: Option<usize>,
    /// The same, or the first player's matches so far. Nothing tells which.
    pub(super) record: Option<usize>,
    /// It is the first player's column too where the two are "Winner" and "Loser".
    pub(super) winner: Option<usize>,
    pub(super) stage: Option<usize>,
    pub(super) system: Option<usize>,
    pub(super) seeds: Option<[usize; 2]>,
    pub(super) omitted: Option<usize>,
    pub(super) repeated: Option<usize>,
    /// A pod's third to fifth seats, and their seeds.
    pub(super) further: [Option<usize>; 3],
    pub(super) further_seeds: [Option<usize>; 3],
    pub(super) eliminated: Option<usize>,
}

impl Columns {
    /// With how much the row looks like a sheet's headings.
    pub(super) fn of(row: &Row) -> Option<(usize, Self)> {
        // With a wrong separator, a whole line is one cell.
        row.cells.get(1)?;
        let (keys, mut repeated) = (keys(row), None);
        let all = |is_it: &dyn Fn(&str) -> bool| (0..keys.len()).filter(|&at| is_it(&keys[at])).collect::<Vec<_>>();
        let among = |words: &[&str]| all(&|key| words.contains(&key));
        let sided = |things: &[&str]| [0, 1].map(|side| all(&|key| is_of_side(key, side, things)));
        let twice = |words: &[&str]| words.iter().find_map(|word| <[usize; 2]>::try_from(among(&[word])).ok());
        let is_plain = |key: &str, side: usize| {
            PLAYERS[..4].iter().any(|word| key.strip_prefix(word).is_some_and(|rest| SIDES[side].contains(&rest)))
        };
        let mut both = |[first, second]: [Vec<usize>; 2]| {
            let found = [*first.first()?, *second.first()?];
            repeated = repeated.or(first.get(1).or(second.get(1)).copied());
            Some(found)
        };

        let ways = [[0, 1].map(|side| all(&|key| is_plain(key, side))), sided(&NAMES[1..]), sided(&NAMES)];
        let beside_opponent =
            OPPONENTS.iter().flat_map(|[own, other]| own.chunks(1).map(|word| [among(word), among(other)]));
        let players = ways.into_iter().chain(beside_opponent).find_map(&mut both).or_else(|| twice(OPPONENTS[0][0]));
        let (mut results, seeds) = (RESULT.places(&keys), both(sided(&["seed"])));
        let mut wins = WINS.chunks(1).find_map(|word| both(sided(word)));
        let is_beside = |[first, second]: [usize; 2], [own, other]: [usize; 2]| {
            own.abs_diff(other) > 1 || first.abs_diff(second) == 1
        };
        if wins.is_none() && results.len() != 1 {
            // Under one heading each, they come in the order of the players.
            let in_order = |pair: [usize; 2]| {
                if players.is_some_and(|[own, other]| own > other) { [pair[1], pair[0]] } else { pair }
            };
            let same = twice(&WINS).filter(|&pair| players.is_some_and(|players| is_beside(pair, players)));
            wins = same.map(in_order).or_else(|| both(WON_AND_LOST.map(among)));
            results.retain(|at| wins.is_none_or(|wins| !wins.contains(at)));
        }
        let mut one = |places: Vec<usize>| {
            repeated = repeated.or(places.get(1).copied());
            places.first().copied()
        };
        let games = among(GAMES).into_iter().filter(|at| !results.contains(at)).collect::<Vec<_>>();
        let columns = Self {
            games: games.first().copied().filter(|_| games.len() == 1),
            record: among(&["record", "matchrecord", "bilans", "rekod"]).first().copied(),
            round: one(ROUND.places(&keys)),
            table: one(TABLE.places(&keys)),
            result: one(results),
            winner: one(WINNER.places(&keys)),
            stage: one(STAGE.places(&keys)),
            draws: wins.and(DRAWS.places(&keys).first().copied()),
            system: SYSTEM.places(&keys).first().copied(),
            omitted: OMITTED.places(&keys).first().copied(),
            further: ["3", "4", "5"].map(|seat| {
                let is_its = |rest: &str| rest.strip_prefix(seat).is_some_and(|rest| NAMES.contains(&rest));
                one(all(&|key| PLAYERS.iter().any(|word| key.strip_prefix(word).is_some_and(is_its))))
            }),
            further_seeds: ["seed3", "seed4", "seed5"].map(|word| among(&[word]).first().copied()),
            eliminated: one(ELIMINATED.places(&keys)),
            players,
            wins,
            seeds,
            repeated,
        };
        let named =
            [columns.round, columns.table, columns.result, columns.winner, columns.stage, wins.map(|pair| pair[0])];
        let weight = named.into_iter().flatten().count() + 2 * usize::from(players.is_some());
        (weight > 1).then_some((weight, columns))
    }

    pub(super) fn missing(&self) -> Option<Problem> {
        match self {
            Self { players: None, .. } => Some(Problem::NoPlayerColumns),
            Self { result: None, wins: None, winner: None, .. } => Some(Problem::NoResultColumn),
            _ => None,
        }
    }

    /// Those of the players and of the result.
    pub(super) fn of_the_match(&self) -> impl Iterator<Item = usize> {
        self.players
            .into_iter()
            .chain(self.wins)
            .flatten()
            .chain(self.further.into_iter().flatten())
            .chain(self.result)
            .chain(self.winner)
    }
}
