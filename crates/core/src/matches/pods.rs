//! Pods: tables of more than two, where one seat can be out while the others play on.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::limits;
use crate::ruleset::LevelInBracket;
use crate::{Cause, EntrantId, Fact, Match, MatchResult, Refusal, Score, Side, Table, TableNotes, Tournament, Verdict};

/// A seat at any table. It is stored as an index into the table's entrants, and written counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct SeatNo(u8);

impl SeatNo {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..limits::SEATS as u8).map(Self)
    }

    /// As `Display` writes it.
    pub fn written(text: &str) -> Option<Self> {
        Self::all().find(|seat| text.as_bytes() == [b'1' + seat.0])
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for SeatNo {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::all().nth(index.into()).ok_or("a seat is an index into the match's entrants")
    }
}

impl From<Side> for SeatNo {
    fn from(side: Side) -> Self {
        Self(side.index() as u8)
    }
}

impl fmt::Display for SeatNo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// Some of a table's seats, stored as a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(u8);

impl Seats {
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn has(self, seat: SeatNo) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = SeatNo> {
        SeatNo::all().filter(move |&seat| self.has(seat))
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl FromIterator<SeatNo> for Seats {
    fn from_iter<T: IntoIterator<Item = SeatNo>>(seats: T) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

impl Table {
    pub fn is_pod(&self) -> bool {
        self.entrants.len() > 2
    }

    pub fn by_seat(&self) -> impl Iterator<Item = (SeatNo, EntrantId)> + Clone + use<> {
        let entrants = self.entrants;
        SeatNo::all().take(entrants.len()).map(move |seat| (seat, entrants[seat.index()]))
    }

    pub fn seat_of(&self, entrant: EntrantId) -> Option<SeatNo> {
        self.by_seat().find(|&(_, id)| id == entrant).map(|(seat, _)| seat)
    }

    pub(crate) fn seats_where(&self, is: impl Fn(EntrantId) -> bool) -> Seats {
        self.by_seat().filter(|&(_, id)| is(id)).map(|(seat, _)| seat).collect()
    }

    /// Everyone but those seats.
    pub fn without(&self, seats: Seats) -> impl Iterator<Item = EntrantId> + use<> {
        self.by_seat().filter(move |&(seat, _)| !seats.has(seat)).map(|(_, id)| id)
    }

    /// Whether it can be said of a table of this size. A draw takes two.
    pub(crate) fn can_have(&self, score: Score) -> bool {
        let is_there = |seat: SeatNo| seat.index() < self.entrants.len();
        match score {
            Score::WonBy(seat) => is_there(seat),
            Score::DrawWithout(seats) => seats.iter().all(is_there) && self.without(seats).count() > 1,
            Score::Win | Score::Draw | Score::DoubleLoss => true,
            Score::Loss | Score::ModifiedLoss | Score::Games(_) => !self.is_pod(),
        }
    }
}

impl Tournament {
    /// The seats that have conceded, been penalised or left, while the others play on.
    pub fn seats_out(&self, one: &Match) -> Seats {
        if one.is_open() { self.losers_under(one, &self.served_at(one).collect::<Vec<_>>()) } else { Seats::default() }
    }

    /// Without the reports of those who are out, since they can no longer change them.
    pub fn notes_of_those_in(&self, one: &Match) -> TableNotes {
        let mut notes = self.notes(one.id);
        if notes.reports.iter().any(Option::is_some) {
            self.seats_out(one).iter().for_each(|seat| notes.reports[seat.index()] = None);
        }
        notes
    }

    /// Whether they still have a game to play there.
    pub fn plays_on(&self, one: &Match, entrant: EntrantId) -> bool {
        one.is_open()
            && one.table().and_then(|table| table.seat_of(entrant)).is_some_and(|seat| !self.seats_out(one).has(seat))
    }

    /// The result that it comes to if those go out too. None while two play on.
    pub(crate) fn ended_without(&self, one: &Match, leaving: &[EntrantId], cause: Cause) -> Option<MatchResult> {
        let table = one.table()?;
        let out = self.seats_out(one).and(table.seats_where(|id| leaving.contains(&id)));
        MatchResult::unplayed(table, out, self.best_of(one), cause)
    }

    /// The same as a fact, for an open match.
    pub(crate) fn going_out(&self, one: &Match, entrant: EntrantId, cause: Cause) -> Option<Fact> {
        let after = Some(self.ended_without(one, &[entrant], cause)?);
        Some(Fact::ResultSet { match_id: one.id, before: None, after, reason: None })
    }

    /// What that score comes to there. Whoever is out cannot win and has no share in a draw.
    pub fn result_from(&self, one: &Match, score: Score) -> Result<MatchResult, Refusal> {
        let (table, out) = (one.table().ok_or(Refusal::NotATable)?, self.seats_out(one));
        // A win says nothing of the others, so correcting one keeps those out who were.
        let earlier = table.result.map(|known| known.eliminated).unwrap_or_default();
        let was_drawn = table.result.is_some_and(|known| known.eliminated_from_draw() == earlier);
        let score = if score.word() == Score::Draw && table.is_pod() {
            Score::drawn(score.eliminated().and(if was_drawn { out } else { out.and(earlier) }))
        } else {
            score
        };
        if !table.can_have(score) {
            return Err(Refusal::NotForThisTable { count: table.entrants.len() });
        }
        let mut result = MatchResult::from_score(score, table);
        if let Some(winner) = result.winner().filter(|_| table.is_pod()) {
            result.eliminated = out.and(earlier).iter().filter(|&seat| Some(seat) != table.seat_of(winner)).collect();
        }
        match result.winner().filter(|&id| table.without(out).all(|left| left != id)) {
            Some(id) => Err(Refusal::SeatIsOut { name: self.entrants().label(id) }),
            None => Ok(self.settled_by_seed(one, table, result)),
        }
    }

    /// In a bracket that gives a draw to the best seed.
    pub(crate) fn settled_by_seed(&self, one: &Match, table: &Table, result: MatchResult) -> MatchResult {
        let applies = self.rules().level_in_bracket() == LevelInBracket::BestSeed && self.needs_winner(one);
        let seed = |id: &EntrantId| self.playoff_seeds().iter().position(|seeded| seeded == id);
        // A pod's seats go by seed, however the seeds were drawn.
        let best = table.without(result.eliminated).min_by_key(|id| seed(id).filter(|_| !self.rules().has_pods()));
        match best.filter(|_| applies && result.verdict == Verdict::Draw) {
            Some(best) => result.taken_by(best),
            None => result,
        }
    }
}
