//! When a stage is over. Floor rules 3.2.1.1 and 3.2.2.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::settings;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::ruleset::{doublings, league_rounds, sure_rounds};
use crate::{Changes, Entrant, Field, Refusal, Stage, System, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "after", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ending {
    /// As the system has it. Swiss: the rounds advised for the size of the stage's first. Double-loss: when one is left
    /// or, before a cut, the undefeated are no more than its places.
    Advised {},
    /// One more than advised, so that someone with one loss can still win.
    OneMore {},
    /// When the stage has had this many rounds.
    Rounds { rounds: u32 },
    /// When at most one entrant is undefeated.
    OneUndefeated {},
    /// When fewer than `count` are still in the event.
    FewerActive { count: u32 },
    /// When fewer than `count` are undefeated.
    FewerUndefeated { count: u32 },
}

impl Ending {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        match self {
            Self::Rounds { rounds } => input::within(Field::Rounds, rounds, 1..=limits::ROUNDS).map(|_| self),
            Self::FewerActive { count } | Self::FewerUndefeated { count } => {
                input::within(Field::Count, count, 2..=limits::ENTRANTS as u32).map(|_| self)
            }
            Self::Advised {} | Self::OneMore {} | Self::OneUndefeated {} => Ok(self),
        }
    }
}

impl Tournament {
    /// The entrants a block by which rounds are advised. It holds still from the stage's first round, so drops do not
    /// shorten it.
    pub fn field_size(&self) -> usize {
        let Some(first) = self.round(self.first_round()).filter(|first| first.published) else {
            return self.active().count().div_ceil(self.blocks().into());
        };
        let seats =
            |block| self.matches_in(first).filter(|one| one.block == block).map(|one| one.entrants().len()).sum();
        if self.blocks() == 1 { first.seats } else { (0..self.blocks()).map(seats).max().unwrap_or_default() }
    }

    /// The number of the stage's last round, where that is known in advance.
    pub fn planned_rounds(&self) -> Option<u32> {
        let rounds = match (self.stage().system, self.stage().ending) {
            (System::SingleElimination, _) => {
                let opening =
                    self.round(self.first_round()).and_then(|first| first.brackets.iter().map(Vec::len).max());
                let chosen = || (0..self.blocks()).filter_map(|block| Some(self.finalists_of(block)?.len())).max();
                doublings(opening.or_else(chosen).unwrap_or_else(|| self.field_size()))
            }
            (System::League, Ending::Rounds { rounds }) => rounds.min(league_rounds(self.field_size())),
            (System::League, _) => league_rounds(self.field_size()),
            (_, Ending::Rounds { rounds }) => rounds,
            (System::Swiss, Ending::Advised {}) => self.advised_rounds(),
            (System::Swiss, Ending::OneMore {}) => self.advised_rounds() + 1,
            _ => return None,
        };
        Some((self.first_round() - 1 + rounds).min(limits::ROUNDS))
    }

    /// Whether no round is planned after the one that was last published.
    pub fn has_played_the_last_round(&self) -> bool {
        let (played, planned) = (self.published_rounds(), self.planned_rounds());
        self.next_stage().is_none() && played >= self.first_round() && planned.is_some_and(|planned| played >= planned)
    }

    fn advised_rounds(&self) -> u32 {
        let (size, playoff) = (self.field_size(), self.next_stage().is_some_and(Stage::is_elimination));
        let advice = self.rules().advice_before_playoff(size).filter(|_| playoff && !self.rules().advises_league(size));
        advice.map_or_else(|| self.rules().advised_rounds(size), |advice| advice.rounds)
    }

    /// The rounds that are sure to find everyone a new opponent, if the stage plans more. Meetings from an earlier
    /// stage can make it fewer.
    pub fn rounds_without_rematch(&self) -> Option<u32> {
        let size = self.field_size();
        let by_points = self.stage().system.has_advised_rounds() && size > 1;
        Some(self.first_round() - 1 + sure_rounds(size)).filter(|&sure| by_points && self.planned_rounds() > Some(sure))
    }

    /// The places that the rules advise for the playoff that follows, if it has others.
    pub fn other_cut_advised(&self) -> Option<u32> {
        let planned = self.next_stage().filter(|next| next.is_elimination() && self.stage_index() == 0)?.cut?;
        let advised = self.rules().advice_before_playoff(self.field_size() * usize::from(self.blocks()))?.places;
        advised.filter(|&places| places != planned.places)
    }

    /// Whether the stage's ending is reached once `played` rounds of the event are complete.
    pub(crate) fn stage_is_over(&self, played: u32) -> bool {
        if played < self.first_round() {
            false
        } else if self.stage().is_elimination() {
            self.brackets().all(|bracket| bracket.seatings(played + 1).is_empty())
        } else {
            (0..self.blocks()).all(|block| self.block_is_over(block, played))
        }
    }

    pub(crate) fn block_is_over(&self, block: u8, played: u32) -> bool {
        if played < self.first_round() {
            return false;
        }
        let active = || self.active().filter(|entrant| self.is_in_block(entrant, block));
        let undefeated = || active().filter(|entrant| self.is_undefeated(entrant, played)).count();
        if self.blocks() > 1 && active().nth(1).is_none() {
            return true;
        }
        match (self.stage().system, self.planned_rounds(), self.stage().ending) {
            (System::League, planned, _) if self.blocks() > 1 => {
                let opening = self.round(1).into_iter().flat_map(|first| self.matches_in(first));
                let seats = opening.filter(|one| one.block == block).map(|one| one.entrants().len()).sum();
                played >= league_rounds(seats) || Some(played) >= planned
            }
            (_, Some(planned), _) => played >= planned,
            (_, _, Ending::OneUndefeated {}) => undefeated() <= 1,
            (_, _, Ending::FewerActive { count }) => active().count() < count as usize,
            (_, _, Ending::FewerUndefeated { count }) => undefeated() < count as usize,
            _ => match self.next_stage().and_then(|next| next.cut) {
                Some(cut) => undefeated() <= cut.places as usize / usize::from(self.blocks()),
                None => active().nth(1).is_none(),
            },
        }
    }

    /// Whether a later ending would allow another round.
    pub(crate) fn can_play_on(&self) -> bool {
        let has_two = |block| self.active().filter(|entrant| self.is_in_block(entrant, block)).nth(1).is_some();
        self.stage().system.pairs_by_points()
            && self.published_rounds() < limits::ROUNDS
            && (0..self.blocks()).any(has_two)
    }

    /// A round that earned no more than a loss is a defeat: a missed one, and in Vanguard a draw.
    fn is_undefeated(&self, entrant: &Entrant, rounds: u32) -> bool {
        let (points, block) = (self.rules().points, self.block_of(entrant).unwrap_or_default());
        let earned = self.played_by(entrant).filter(|one| one.round <= rounds && points.of(one.outcome) > points.loss);
        earned.count() == self.rounds().iter().filter(|round| round.number <= rounds && round.is_open_to(block)).count()
    }
}

/// A stage that has a round to come already is left alone, or a stale page could shorten it.
pub(crate) fn play_on(tournament: &Tournament) -> Decision {
    if !tournament.stage_is_over(tournament.published_rounds()) {
        return Ok(vec![]);
    }
    let ending = Some(Ending::Rounds { rounds: tournament.published_rounds() + 2 - tournament.first_round() });
    settings::configure(tournament, Changes { ending, ..Changes::default() })
}
