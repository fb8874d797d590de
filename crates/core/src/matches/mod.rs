//! A match: who sits where in one round, and how it ended.

pub mod end_of_time;
mod played;
pub(crate) mod pods;
pub(crate) mod reports;
pub(crate) mod results;
pub(crate) mod score;
pub(crate) mod state;
pub(crate) mod teams;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
use utoipa::ToSchema;

use crate::engine::limits;
use crate::race::RaceEnding;
use crate::{EntrantId, Games, MatchId, Score, SeatResults, Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    pub round: u32,
    /// Counted from 0.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub block: u8,
    pub seating: Seating,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    Table(Table),
    /// An imported bye has no reason.
    Bye {
        entrant: EntrantId,
        reason: Option<Reason>,
    },
    UnpairedLoss {
        entrant: EntrantId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub number: u32,
    pub entrants: Seated,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<Reason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<MatchResult>,
    /// The team that opens a race, drawn with the pairing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starter: Option<Side>,
}

/// In seat order.
pub type Seated = ArrayVec<[EntrantId; limits::SEATS]>;

/// At a table for two, one of its entrants: 0 or 1, an index into them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "u8")]
pub struct Side(u8);

impl Side {
    pub const FIRST: Self = Self(0);
    pub const BOTH: [Self; 2] = [Self(0), Self(1)];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 2 { Ok(Self(index)) } else { Err("a side is 0 or 1, an index into the match's entrants") }
    }
}

/// Why a table is not a first meeting on equal points, or why the bye went where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// An odd number had more points, so one of them was paired down.
    OddGroup,
    AvoidsRematch,
    /// The organiser allowed it, in a departure from the rulebook.
    Rematch,
    /// Some in the pod have sat together before, which needs no leave.
    MetBefore,
    /// The seat across the draft pod.
    OppositeSeat,
    /// Pairing by start number would have given a rematch, here or at another table.
    DepartsFromNumbers,
    ByeLowestPoints,
    /// The lowest points and, among those, the smallest start number.
    ByeLowestNumber,
    /// As `ByeLowestNumber`, though the team has had a bye before.
    ByeAgain,
    ByeFewestByes,
    ByeAvoidsRematch,
    /// It is their turn to sit out, or their opponent has left.
    ByeInLeague,
    /// The seat opposite in the bracket is empty.
    ByeEmptySeat,
    /// The best seeds skip the first round of a playoff in pods.
    ByeBestSeed,
    /// In a draft's round 1.
    ByeNobodyOpposite,
    ThirdPlace,
    ByeAwarded,
    /// The desk arranged it.
    ByHand,
    /// It replaced a table after a correction, a drop or an entry.
    Mended,
    /// The whole round was drawn again.
    Redone,
}

/// Stored by who won, so that it means the same whichever way round a table is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchResult {
    pub verdict: Verdict,
    /// From the winner's side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<Games>,
    /// The loser left without playing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit: bool,
    #[serde(default, skip_serializing_if = "Cause::is_played")]
    pub cause: Cause,
    /// What happened, where that is known of a race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceEnding>,
    /// Each seat's result, where that is known of a team match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<SeatResults>,
    /// In a drawn pod, those who lose all the same. In one that was won, those who were out before its end.
    #[serde(default, skip_serializing_if = "Seats::is_empty")]
    pub eliminated: Seats,
    /// It was drawn, and went to the best seed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_seed: bool,
}

/// How a result came about. The public is told only whether it was a forfeit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    #[default]
    Played,
    Penalty,
    Concession,
    Absence,
    Drop,
}

impl Cause {
    fn is_played(&self) -> bool {
        *self == Self::Played
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    WonBy(EntrantId),
    Draw,
    DoubleLoss,
    ModifiedLoss,
}

/// What a match came to for one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
    ModifiedLoss,
}

impl From<Score> for Outcome {
    fn from(score: Score) -> Self {
        match score {
            Score::WonBy(seat) if seat.index() == 0 => Self::Win,
            Score::DrawWithout(seats) if seats.iter().any(|seat| seat.index() == 0) => Self::Loss,
            Score::Games(_) => score.word().into(),
            Score::Win => Self::Win,
            Score::Loss | Score::DoubleLoss | Score::WonBy(_) => Self::Loss,
            Score::ModifiedLoss => Self::ModifiedLoss,
            Score::Draw | Score::DrawWithout(_) => Self::Draw,
        }
    }
}

/// A finished match from one entrant's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub round: u32,
    /// Everyone else at the table.
    pub opponents: Seated,
    pub outcome: Outcome,
    pub games: Games,
}

impl Played {
    pub(crate) fn is_bye(&self) -> bool {
        self.opponents.is_empty() && self.outcome == Outcome::Win
    }

    pub(crate) fn missed(round: u32) -> Self {
        Self { round, opponents: Seated::new(), outcome: Outcome::Loss, games: Games::new(0, 2, 0) }
    }
}

impl MatchResult {
    fn plain(verdict: Verdict, games: Option<Games>, cause: Cause) -> Self {
        let (forfeit, eliminated) = (matches!(cause, Cause::Absence | Cause::Drop), Seats::default());
        Self { verdict, games, forfeit, cause, race: None, seats: None, eliminated, by_seed: false }
    }

    /// A seat that the table lacks wins nothing.
    pub fn from_score(score: Score, table: &Table) -> Self {
        let won_by = |seat: usize| table.entrants.get(seat).map_or(Verdict::DoubleLoss, |&id| Verdict::WonBy(id));
        let (verdict, winners_side) = match score.word() {
            Score::Win => (won_by(0), score),
            Score::Loss => (won_by(1), score.flipped()),
            Score::WonBy(seat) => (won_by(seat.index()), score),
            Score::DoubleLoss => (Verdict::DoubleLoss, score),
            Score::ModifiedLoss => (Verdict::ModifiedLoss, score),
            Score::Draw | Score::DrawWithout(_) | Score::Games(_) => (Verdict::Draw, score),
        };
        Self { eliminated: score.eliminated(), ..Self::plain(verdict, winners_side.games(), Cause::Played) }
    }

    /// A match that was not played out, with who lost it. None while two are left. A best of three counts as 0–2, and as
    /// no games if both lose.
    pub(crate) fn unplayed(table: &Table, losers: Seats, best_of: u8, cause: Cause) -> Option<Self> {
        let mut left = table.without(losers);
        let verdict = left.next().map_or(Verdict::DoubleLoss, Verdict::WonBy);
        let games = (best_of > 1 && verdict != Verdict::DoubleLoss).then_some(Games::new(best_of / 2 + 1, 0, 0));
        left.next().is_none().then(|| Self::plain(verdict, games, cause))
    }

    /// A draw, once it has gone to the best seed.
    pub(crate) fn taken_by(self, best: EntrantId) -> Self {
        Self { by_seed: true, eliminated: self.eliminated, ..Self::plain(Verdict::WonBy(best), None, self.cause) }
    }

    /// The eliminated, where that bears on the result. Who left a pod that was won is not public.
    pub fn eliminated_from_draw(&self) -> Seats {
        if self.by_seed || self.verdict == Verdict::Draw { self.eliminated } else { Seats::default() }
    }

    pub fn winner(&self) -> Option<EntrantId> {
        if let Verdict::WonBy(winner) = self.verdict { Some(winner) } else { None }
    }

    /// At a table for two.
    pub fn score_for(&self, entrant: EntrantId) -> Score {
        let winners_side = |word| self.games.map_or(word, Score::Games);
        match self.verdict {
            Verdict::WonBy(winner) if winner == entrant => winners_side(Score::Win),
            Verdict::WonBy(_) => winners_side(Score::Win).flipped(),
            Verdict::Draw => winners_side(Score::Draw),
            Verdict::DoubleLoss => Score::DoubleLoss,
            Verdict::ModifiedLoss => Score::ModifiedLoss,
        }
    }
}

impl Seating {
    pub fn entrants(&self) -> &[EntrantId] {
        match self {
            Self::Table(table) => &table.entrants,
            Self::Bye { entrant, .. } | Self::UnpairedLoss { entrant } => std::slice::from_ref(entrant),
        }
    }

    /// Tables in order, then those without one.
    pub(crate) fn place(&self) -> u32 {
        if let Self::Table(table) = self { table.number } else { u32::MAX }
    }
}

impl Table {
    /// Not yet numbered.
    pub(crate) fn between(entrants: impl IntoIterator<Item = EntrantId>, reasons: Vec<Reason>) -> Self {
        Self { number: 0, entrants: entrants.into_iter().collect(), reasons, result: None, starter: None }
    }

    /// Each seat's entrant and, once that is settled, what the match came to for them.
    pub fn seats(&self) -> impl Iterator<Item = (EntrantId, Option<Outcome>)> {
        self.entrants.into_iter().map(|id| (id, self.result.map(|result| self.score_under(result, id).into())))
    }

    /// The view of a table for two, which is all that `Side` and `Score` speak of.
    pub fn sides(&self) -> [EntrantId; 2] {
        [self.entrants[0], self.entrants[1]]
    }

    /// What that result comes to for one entrant.
    pub(crate) fn score_under(&self, result: MatchResult, entrant: EntrantId) -> Score {
        let is_out = !result.eliminated.is_empty() && self.without(result.eliminated).all(|id| id != entrant);
        if is_out { Score::Loss } else { result.score_for(entrant) }
    }

    /// The result from the first entrant's side or, in a pod, by seat.
    pub fn score(&self) -> Option<Score> {
        let result = self.result?;
        Some(match result.verdict {
            Verdict::WonBy(winner) if self.is_pod() => Score::WonBy(self.seat_of(winner)?),
            Verdict::Draw if self.is_pod() => Score::drawn(result.eliminated),
            _ => result.score_for(self.entrants[0]),
        })
    }

    /// Everyone else, in seat order.
    pub fn opponents_of(&self, entrant: EntrantId) -> Seated {
        self.entrants.into_iter().filter(|&id| id != entrant).collect()
    }

    pub fn side_of(&self, entrant: EntrantId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.entrants[side.index()] == entrant)
    }

    pub fn opponent_of(&self, entrant: EntrantId) -> EntrantId {
        self.entrants[usize::from(self.entrants[0] == entrant)]
    }
}

impl Match {
    /// Its place in its round.
    pub(crate) fn order(&self) -> (u8, u32, u32) {
        (self.block, self.seating.place(), self.id.0)
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.seating {
            Seating::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn entrants(&self) -> &[EntrantId] {
        self.seating.entrants()
    }

    pub fn reasons(&self) -> &[Reason] {
        match &self.seating {
            Seating::Table(table) => &table.reasons,
            Seating::Bye { reason, .. } => reason.as_slice(),
            Seating::UnpairedLoss { .. } => &[],
        }
    }

    /// A bye that someone else could have had, unlike an awarded one.
    pub fn has_drawn_bye(&self) -> bool {
        matches!(self.seating, Seating::Bye { reason, .. } if reason != Some(Reason::ByeAwarded))
    }

    pub fn is_open(&self) -> bool {
        self.table().is_some_and(|table| table.result.is_none())
    }

    /// None while the match is open. A bye counts as two games to none, and a result given as a word as no games.
    pub fn played_by(&self, entrant: EntrantId) -> Option<Played> {
        let (opponents, score) = match &self.seating {
            Seating::Table(table) => (table.opponents_of(entrant), table.score_under(table.result?, entrant)),
            Seating::Bye { .. } => (Seated::new(), Score::Games(Games::new(2, 0, 0))),
            Seating::UnpairedLoss { .. } => (Seated::new(), Score::Games(Games::new(0, 2, 0))),
        };
        Some(Played { round: self.round, opponents, outcome: score.into(), games: score.games().unwrap_or_default() })
    }
}
