//! When a stage is over. Floor rules 3.2.1.1 and 3.2.2.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::settings;
use crate::draft::pod_sizes;
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::ruleset::{doublings, league_rounds, sure_rounds};
use crate::systems::bracket;
use crate::{Changes, Entrant, EntrantState, Field, Refusal, Split, Stage, System, Tournament};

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

/// What a stage's ending comes to for one block.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    AfterRound(u32),
    Undefeated { at_most: usize },
    Active { at_most: usize },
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
    /// The entrants in the largest block, by which rounds are advised. It holds still from the stage's first round, so drops
    /// do not shorten it.
    pub fn field_size(&self) -> usize {
        let Some(first) = self.round(self.first_round()).filter(|first| first.published) else {
            return self.expected_field();
        };
        if self.blocks() == 1 {
            first.seats
        } else {
            (0..self.blocks()).map(|block| self.began_with(block)).max().unwrap_or_default()
        }
    }

    fn expected_field(&self) -> usize {
        let count = self.active().count();
        let largest = match (self.split(), self.settings().draft) {
            (Split::Divisions, _) if self.pairs_by_division() => self.division_sizes(self.active()).into_iter().max(),
            (Split::Divisions, _) => {
                let pools = self.pools_now();
                let size = |&pool: &u8| self.active().filter(|one| self.pool_among(&pools, one) == Some(pool)).count();
                pools.iter().map(size).max()
            }
            (Split::DraftPods, Some(draft)) if self.stage_index() == 0 => {
                pod_sizes(count, draft.pod.into()).first().copied()
            }
            _ => None,
        };
        largest.unwrap_or(count.div_ceil(self.blocks().into()))
    }

    /// How many of that block sat in the stage's first round.
    fn began_with(&self, block: u8) -> usize {
        let opening = self.round(self.first_round()).into_iter().flat_map(|first| self.matches_in(first));
        opening.filter(|one| one.block == block).map(|one| one.entrants().len()).sum()
    }

    /// The number of the stage's last round, where that is known in advance.
    pub fn planned_rounds(&self) -> Option<u32> {
        self.planned_for(|| self.field_size())
    }

    fn planned_for(&self, size: impl Fn() -> usize) -> Option<u32> {
        let rounds = match (self.stage().system, self.stage().ending) {
            (System::SingleElimination, _) => {
                (0..self.blocks()).map(|block| self.bracket_rounds(block, &size)).max()?
            }
            _ if self.settings().mirror.is_some() => return None,
            (System::League, Ending::Rounds { rounds }) => rounds.min(league_rounds(size())),
            (System::League, _) => league_rounds(size()),
            (_, Ending::Rounds { rounds }) => rounds,
            (System::Swiss, Ending::Advised {}) => self.advised_rounds(size()),
            (System::Swiss, Ending::OneMore {}) => self.advised_rounds(size()) + 1,
            _ => return None,
        };
        Some((self.first_round() - 1 + rounds).min(limits::ROUNDS))
    }

    /// How many that block's bracket has.
    fn bracket_rounds(&self, block: u8, size: impl Fn() -> usize) -> u32 {
        let opening = self.round(self.first_round()).and_then(|first| first.brackets.get(usize::from(block)));
        let seats = opening.map(Vec::len).or_else(|| Some(self.finalists_of(block)?.len())).unwrap_or_else(size);
        if self.rules().has_pods() {
            bracket::pods::rounds(seats, self.rules().matches.seats.into())
        } else {
            doublings(seats)
        }
    }

    /// The round of that block's final.
    pub fn final_round_of(&self, block: u8) -> Option<u32> {
        self.stage().is_elimination().then(|| self.first_round() - 1 + self.bracket_rounds(block, || self.field_size()))
    }

    /// Whether no round is planned after the one that was last published.
    pub fn has_played_the_last_round(&self) -> bool {
        let (played, planned) = (self.published_rounds(), self.planned_rounds());
        self.next_stage().is_none() && played >= self.first_round() && planned.is_some_and(|planned| played >= planned)
    }

    /// A draft's pods all play the rounds of a usual one, however they came out.
    pub fn advised_rounds(&self, size: usize) -> u32 {
        if let Some(draft) =
            self.settings().draft.filter(|_| self.split() == Split::DraftPods && self.stage_index() == 0)
        {
            return doublings(draft.pod.into()).min(league_rounds(size));
        }
        let playoff = self.next_stage().is_some_and(Stage::is_elimination);
        let advice = self.rules().advice_before_playoff(size).filter(|_| playoff && !self.rules().advises_league(size));
        advice.map_or_else(|| self.rules().advised_rounds(size), |advice| advice.rounds)
    }

    /// The field by which a cut is advised: everyone, or the largest division.
    pub fn size_for_the_cut(&self) -> usize {
        match self.round(self.first_round()).filter(|first| first.published) {
            _ if self.split() == Split::Divisions => self.attendance().into_iter().max().unwrap_or_default(),
            Some(first) if self.split() == Split::DraftPods => first.seats,
            None if self.split() == Split::DraftPods => self.active().count(),
            _ => self.field_size() * usize::from(self.blocks()),
        }
    }

    /// By division, those who have played or are about to.
    pub(crate) fn attendance(&self) -> Vec<usize> {
        let came = |one: &&Entrant| self.seated_after(one, 0) || self.state_of(one) == EntrantState::In;
        self.division_sizes(self.entrants().iter().filter(came))
    }

    /// The rounds that are sure to find everyone a new opponent, if the stage plans more. Meetings from an earlier
    /// stage can make it fewer.
    pub fn rounds_without_rematch(&self) -> Option<u32> {
        let size = self.field_size();
        let by_points = self.stage().system.has_advised_rounds() && size > 1 && !self.rules().has_pods();
        Some(self.first_round() - 1 + sure_rounds(size)).filter(|&sure| by_points && self.planned_rounds() > Some(sure))
    }

    /// The places that the rules advise for the playoff that follows, if it has others.
    pub fn other_cut_advised(&self) -> Option<u32> {
        let planned = self.next_stage().filter(|next| next.is_elimination() && self.stage_index() == 0)?.cut?;
        let advised = self.rules().advice_before_playoff(self.size_for_the_cut())?.places;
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
        // A draft's pods rank together, so the last one left in theirs has byes while another plays.
        let others_play = || {
            let sizes = (0..self.blocks()).map(|pod| self.active().filter(|one| self.is_in_block(one, pod)).count());
            self.split() == Split::DraftPods && active().next().is_some() && sizes.max() > Some(1)
        };
        if self.blocks() > 1 && active().nth(1).is_none() && !others_play() {
            return true;
        }
        match self.stop_of(block) {
            Stop::AfterRound(last) => played >= last,
            Stop::Undefeated { at_most } => undefeated() <= at_most,
            Stop::Active { at_most } => active().count() <= at_most,
        }
    }

    pub(crate) fn stop_of(&self, block: u8) -> Stop {
        // The floor rules' blocks play as many rounds as each other, since they compete for the same cut.
        let has_own_length = self.blocks() > 1 && (!self.has_blocks() || self.stage().system == System::League);
        let planned = if has_own_length { self.planned_for(|| self.began_with(block)) } else { self.planned_rounds() };
        let under = |count: u32| count.saturating_sub(1) as usize;
        match (planned, self.stage().ending) {
            (Some(planned), _) => Stop::AfterRound(planned),
            (_, Ending::OneUndefeated {}) => Stop::Undefeated { at_most: 1 },
            (_, Ending::FewerActive { count }) => Stop::Active { at_most: under(count) },
            (_, Ending::FewerUndefeated { count }) => Stop::Undefeated { at_most: under(count) },
            _ => match self.next_stage().and_then(|next| next.cut) {
                Some(cut) => Stop::Undefeated {
                    at_most: self.places_by_group(cut).get(usize::from(block)).copied().unwrap_or_default(),
                },
                None => Stop::Active { at_most: 1 },
            },
        }
    }

    /// Whether a later ending would allow another round.
    pub(crate) fn can_play_on(&self) -> bool {
        let has_two = |block| self.active().filter(|entrant| self.is_in_block(entrant, block)).nth(1).is_some();
        self.stage().system.pairs_by_points()
            && self.settings().mirror.is_none()
            && self.published_rounds() < limits::ROUNDS
            && (0..self.blocks()).any(has_two)
    }

    /// A round that earned no more than a loss is a defeat: a missed one, and in Vanguard a draw.
    pub(crate) fn is_undefeated(&self, entrant: &Entrant, rounds: u32) -> bool {
        let (points, block) = (self.rules().points, self.first_block_of(entrant).unwrap_or_default());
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
