//! What a judge does at a table whose time is up, one step at a time. Floor rules 5.1, 5.2, 5.7 and Appendix A.

use std::cmp::Ordering;

use serde::Serialize;
use utoipa::ToSchema;

use crate::ruleset::LevelInBracket;
use crate::{Games, Match, Score, Stage, Tournament};

/// What the judge has seen so far. Pairs are in the order of the match's entrants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// Since time was called, counting the one that was in progress.
    pub turns_ended: u32,
    /// Won so far, in a best of three.
    pub games: Option<[u8; 2]>,
    /// Cards in the damage zones.
    pub damage: Option<[u8; 2]>,
    pub life: Option<[i32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub enum Instruction {
    /// The turn in progress at time is turn 0.
    PlayTurn {
        turn: u32,
        last: u32,
    },
    CountGames,
    CountDamage,
    /// Damage is level: finish the turn, and count again.
    PlayOn,
    CountLife,
    /// Life is level: play on until it changes, and count again.
    PlayUntilLifeChanges,
    /// The game's own rules have to give a winner.
    PlayUntilDecided,
    /// A pod is a draw between those who have not been eliminated.
    DrawAmongThoseLeft,
    /// From the first entrant's side. In a team match it is that one seat's.
    Record {
        #[schema(value_type = String)]
        result: Score,
    },
}

impl Tournament {
    /// After the turn in progress at time.
    pub fn extra_turns_in(&self, stage: &Stage) -> u8 {
        let own = self.rules().matches.extra_turns_in_bracket.filter(|_| stage.is_elimination());
        own.unwrap_or(self.settings().floor.extra_turns)
    }

    pub fn end_of_time(&self, one: &Match, seen: Situation) -> Instruction {
        let (floor, stage) =
            (&self.settings().floor, self.round(one.round).map_or(self.stage(), |round| self.stage_of(round)));
        let last = u32::from(self.extra_turns_in(stage)) + self.notes(one.id).extension.turns;
        if last > 0 && seen.turns_ended <= last {
            return Instruction::PlayTurn { turn: seen.turns_ended, last };
        }
        if one.entrants().len() > 2 {
            return Instruction::DrawAmongThoseLeft;
        }
        let Some([won, lost]) = (if stage.best_of == 1 { Some([0, 0]) } else { seen.games }) else {
            return Instruction::CountGames;
        };
        let [won, lost] = [won, lost].map(|games| games.min(stage.best_of / 2));
        let tiebreak = Some(self.rules().level_in_bracket()).filter(|_| won == lost && self.needs_winner(one));
        if tiebreak == Some(LevelInBracket::PlayOn) {
            return Instruction::PlayUntilDecided;
        }
        let by_life = tiebreak == Some(LevelInBracket::LifeTotal);
        let both_lose =
            if stage.is_elimination() { tiebreak.is_none() } else { self.rules().matches.both_lose_at_time };
        let games = match (won == lost && floor.appendix_a, seen.damage.map(|[own, theirs]| own.cmp(&theirs))) {
            _ if by_life => match seen.life.map(|[own, theirs]| own.cmp(&theirs)) {
                None => return Instruction::CountLife,
                Some(Ordering::Equal) => return Instruction::PlayUntilLifeChanges,
                Some(Ordering::Greater) => Games::new(won + 1, lost, 0),
                Some(Ordering::Less) => Games::new(won, lost + 1, 0),
            },
            (false, _) => Games::new(won, lost, 1),
            (true, None) => return Instruction::CountDamage,
            (true, Some(Ordering::Equal)) => return Instruction::PlayOn,
            (true, Some(Ordering::Less)) => Games::new(won + 1, lost, 0),
            (true, Some(Ordering::Greater)) => Games::new(won, lost + 1, 0),
        };
        let result = match Score::Games(games) {
            level if level.word() == Score::Draw && both_lose && !self.has_seats() => Score::DoubleLoss,
            score if stage.best_of == 1 => score.word(),
            score => score,
        };
        Instruction::Record { result }
    }
}
