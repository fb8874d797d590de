//! Playing a record again from its seeds, and saying where it departs from what they give.

use std::collections::{BTreeSet, HashMap};

use roundcall_pairing as pairing;
use serde::Serialize;

use super::{Record, RecordRow, RecordStep, rows};
use crate::draft::dealing;
use crate::rounds::drawing;
use crate::rounds::mending::{Mend, MendKind, Mending};
use crate::systems::cut;
use crate::{DrawRef, Entrant, EntrantId, Fact, Match, Reason, Tournament};

/// Tiebreaks are exact, but are written as floats.
const TOLERANCE: f64 = 1e-9;

/// Why a record does not verify. It serialises as a `kind` and the values that its message speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// That step, counted from 1, cannot follow those before it.
    Impossible {
        step: usize,
    },
    SeedMismatch,
    NotTheNotedHash,
    LateMix,
    SkippedDraw {
        round: u32,
    },
    PairedTooEarly {
        round: u32,
    },
    WrongField {
        round: u32,
    },
    NotOptimal {
        round: u32,
    },
    NotAsDrawn {
        round: u32,
    },
    OtherMethod {
        round: u32,
    },
    OutdatedDraft {
        round: u32,
    },
    NotAsDealt,
    WrongCut,
    Unfinished,
    WrongStandings {
        place: usize,
    },
}

/// Something that people decided and the seed did not. It is allowed, and listed for anyone to judge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Intervention {
    Imported {
        count: usize,
    },
    Redrawn {
        round: u32,
        reason: String,
    },
    RedrawnForField {
        round: u32,
    },
    Rematches {
        round: u32,
        count: usize,
    },
    Unproven {
        round: u32,
    },

    ByHand {
        round: u32,
        tables: String,
        reason: String,
    },
    Mended {
        round: u32,
        tables: String,
        reason: String,
    },
    Redone {
        round: u32,
        reason: String,
    },
    BracketMended {
        round: u32,
    },
    MendingUndone {
        round: u32,
    },
    Corrected {
        round: u32,
        table: u32,
        reason: String,
    },
    /// By a penalty, or by rescinding one.
    Ruled {
        round: u32,
        table: u32,
    },
    CorrectionUndone {
        round: u32,
        table: u32,
    },
    Byes {
        name: String,
        count: u8,
    },
    DealtAgain,
    Seeded,
    BlockChosen {
        name: String,
    },
    LeftOut {
        name: String,
    },
    CutWithdrawn,
    StructureChanged {
        round: u32,
    },
    Reopened,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verification {
    pub faults: Vec<Fault>,
    pub interventions: Vec<Intervention>,
    /// Rounds, mendings and cuts that came out the same when drawn again.
    pub draws: usize,
    pub mixed_in: Vec<String>,
}

struct Verifier {
    state: Tournament,
    found: Verification,
}

impl Record {
    /// `noted` is the first seed's hash, as someone wrote it down at the start.
    pub fn verify(&self, noted: Option<&str>) -> Verification {
        let Some(state) = Tournament::opened_by(self.steps.first().and_then(|first| first.facts.first())) else {
            return Verification { faults: vec![Fault::Impossible { step: 1 }], ..Verification::default() };
        };
        let mut verifier = Verifier { state, found: Verification::default() };
        let impossible = (1..).zip(&self.steps).find(|&(number, step)| !verifier.play(step, number == 1));
        let Verifier { state, mut found } = verifier;
        if let Some((step, _)) = impossible {
            found.faults.push(Fault::Impossible { step });
            return found;
        }
        let used = state.seeds().iter().map(|seed| (seed.hash(), seed.secret()));
        let same = |(own, written): (&RecordRow, &RecordRow)| {
            let close = own.tiebreaks.iter().all(|(name, value)| {
                written.tiebreaks.get(name).is_some_and(|other| (value - other).abs() < TOLERANCE)
            });
            close && RecordRow { tiebreaks: own.tiebreaks.clone(), ..written.clone() } == *own
        };
        let standings = rows(&state);
        let agreeing = standings.iter().zip(&self.standings).take_while(|&pair| same(pair)).count();
        let checks = [
            (used.eq(self.seeds.iter().map(|seed| (seed.hash.clone(), seed.seed))), Fault::SeedMismatch),
            (
                noted.is_none_or(|noted| noted.trim().eq_ignore_ascii_case(&state.seeds()[0].hash())),
                Fault::NotTheNotedHash,
            ),
            (state.is_closed() && state.draft().is_none() && state.require_all_results().is_ok(), Fault::Unfinished),
            (agreeing == standings.len().max(self.standings.len()), Fault::WrongStandings { place: agreeing + 1 }),
        ];
        found.faults.extend(checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault));
        found
    }
}

fn seated(matches: &[Match]) -> BTreeSet<EntrantId> {
    matches.iter().flat_map(Match::entrants).copied().collect()
}

impl Verifier {
    /// False if the step cannot be applied at all.
    fn play(&mut self, step: &RecordStep, is_first: bool) -> bool {
        if !step.placed.iter().all(|(id, _)| self.state.has_entrant(id)) {
            return false;
        }
        step.placed.iter().for_each(|&(id, placed)| self.state.set_placed(id, placed));
        let mut drawn = None;
        for fact in step.facts.iter().skip(usize::from(is_first)) {
            // Anyone could read the seed of a closed event, so nothing may happen under it.
            if !self.state.is_valid(fact)
                || self.state.is_closed() && !matches!(fact, Fact::Reopened { .. } | Fact::NationSet { .. })
            {
                return false;
            }
            // Start numbers come from the start of round 1's stream, so that round is drawn before they change.
            if matches!(fact, Fact::Renumbered { by_lot: true, .. } | Fact::RoundPaired { .. }) && drawn.is_none() {
                drawn =
                    Some(drawing::draw(&self.state, self.state.rounds().len() as u32 + 1, true).unwrap_or_default());
            }
            self.check(fact, drawn.as_deref().unwrap_or_default(), step.undo);
            let noted = self.intervention(step, fact);
            self.found.interventions.extend(noted);
            self.state.try_out(std::slice::from_ref(fact));
        }
        true
    }

    fn require(&mut self, holds: bool, fault: Fault) -> bool {
        if !holds && !self.found.faults.contains(&fault) {
            self.found.faults.push(fault);
        }
        holds
    }

    /// A stream passed over could be a draw that was looked at and hidden.
    fn takes_next_stream(&mut self, draw: &DrawRef, round: u32) -> bool {
        self.require(draw.stream == self.state.seed().draws, Fault::SkippedDraw { round })
    }

    fn check(&mut self, fact: &Fact, drawn: &[Fact], is_undo: bool) {
        let round = self.state.rounds().len() as u32;
        match fact {
            Fact::MixedIntoSeed { value } => {
                self.require(self.state.can_mix_into_seed(), Fault::LateMix);
                self.found.mixed_in.push(value.clone());
            }
            Fact::Renumbered { by_lot: true, .. } => {
                self.require(drawn.contains(fact), Fault::NotAsDrawn { round: 1 });
            }
            Fact::RoundPaired { round, matches, draw, .. } => self.check_round(fact, *round, matches, draw, drawn),
            Fact::RoundPublished { .. } => {
                self.require(!self.state.draft_is_outdated(), Fault::OutdatedDraft { round });
            }
            Fact::RoundMended(mend) => self.check_mending(mend),
            Fact::DraftDealt { draw, .. } if !is_undo => {
                let same = dealing::deal(&self.state, draw.is_some()).is_ok_and(|facts| facts.contains(fact));
                self.found.draws += usize::from(self.require(same, Fault::NotAsDealt) && draw.is_some());
            }
            Fact::DraftDealt { change, .. } => {
                self.require(self.state.booster.earlier.contains(&change.after), Fault::NotAsDealt);
            }
            Fact::CutFixed(_) => {
                let same = cut::drawn(&self.state, true).is_ok_and(|facts| facts.contains(fact));
                self.found.draws += usize::from(self.require(same, Fault::WrongCut));
            }
            _ => {}
        }
    }

    fn check_round(&mut self, fact: &Fact, round: u32, matches: &[Match], draw: &DrawRef, drawn: &[Fact]) {
        let in_turn = self.state.require_all_results().is_ok() && !self.state.stage_is_over(round - 1);
        let best: Vec<Match> = drawn.iter().flat_map(Fact::matches_paired).cloned().collect();

        let is_valid = self.require(in_turn, Fault::PairedTooEarly { round })
            & self.takes_next_stream(draw, round)
            & (self.require(seated(matches) == seated(&best), Fault::WrongField { round })
                && self.require(self.cost(matches, round) <= self.cost(&best, round), Fault::NotOptimal { round }));
        if draw.method != self.state.method() {
            // Passing it as merely optimal would let anyone choose among the best pairings by naming another method.
            self.require(false, Fault::OtherMethod { round });
        } else if is_valid {
            self.found.draws += usize::from(self.require(drawn.contains(fact), Fault::NotAsDrawn { round }));
        }
    }

    /// For each block, by the criteria that do not depend on any draw. Pods are only drawn again.
    fn cost(&self, matches: &[Match], round: u32) -> Vec<pairing::Cost> {
        let state = &self.state;
        let of_block = |block| {
            let own: Vec<&Match> = matches
                .iter()
                .filter(|one| one.block == block && !one.reasons().contains(&Reason::ByeAwarded))
                .collect();
            let entrants: Vec<&Entrant> =
                own.iter().flat_map(|one| one.entrants()).map(|&id| &state.entrants()[id]).collect();
            let places: HashMap<EntrantId, usize> = entrants.iter().map(|one| one.id).zip(0..).collect();
            let table = |one: &&Match| {
                Some(pairing::Table { entrants: one.table()?.sides().map(|id| places[&id]), rematch: false, gap: None })
            };
            let bye = own.iter().find(|one| one.table().is_none()).map(|one| pairing::Bye {
                entrant: places[&one.entrants()[0]],
                reason: pairing::ByeReason::LowestPoints,
            });
            let mut cost = pairing::cost(
                &drawing::problem(state, &entrants, round),
                &pairing::Pairing { tables: own.iter().filter_map(table).collect(), bye, proven_best: true },
            );
            if state.settings().race.as_ref().is_some_and(|race| !race.spread_byes) {
                cost.earlier_byes = 0;
            }
            cost
        };
        (0..state.blocks())
            .filter(|_| state.stage().system.pairs_by_points() && !state.rules().has_pods())
            .map(of_block)
            .collect()
    }

    fn check_mending(&mut self, mend: &Mend) {
        let next = mend.draw.is_none_or(|draw| self.takes_next_stream(&draw, mend.round));
        let mending = match mend.kind {
            MendKind::Affected if !mend.is_undo => Mending::Affected {},
            MendKind::Redo if !mend.is_undo => Mending::Redo {},
            _ => return,
        };
        let expected = self.state.preview(mending).ok().and_then(|preview| preview.into_mend());
        let same = expected.is_some_and(|expected| {
            (&expected.removed, &expected.added, expected.draw) == (&mend.removed, &mend.added, mend.draw)
        });
        self.found.draws += usize::from(next && self.require(same, Fault::NotAsDrawn { round: mend.round }));
    }

    fn intervention(&self, step: &RecordStep, fact: &Fact) -> Vec<Intervention> {
        let (state, label) = (&self.state, |id: &EntrantId| self.state.entrants().label(*id));
        let explained = step
            .facts
            .iter()
            .find_map(|fact| if let Fact::Explained { reason } = fact { Some(reason.clone()) } else { None });
        vec![match fact {
            Fact::SheetImported { .. }
                if state.settings().mirror.is_some()
                    && self.found.interventions.iter().any(|one| matches!(one, Intervention::Imported { .. })) =>
            {
                return vec![];
            }
            Fact::SheetImported { rounds, .. } => Intervention::Imported { count: rounds.len() },
            Fact::DraftDiscarded { round } if explained.is_none() && state.draft_is_outdated() => {
                Intervention::RedrawnForField { round: *round }
            }
            Fact::DraftDiscarded { round } => {
                Intervention::Redrawn { round: *round, reason: explained.unwrap_or_default() }
            }
            Fact::RoundPaired { round, matches, proven_best, .. } => {
                let (round, count) =
                    (*round, matches.iter().filter(|one| one.reasons().contains(&Reason::Rematch)).count());
                let notes = [
                    (count > 0).then_some(Intervention::Rematches { round, count }),
                    (!proven_best).then_some(Intervention::Unproven { round }),
                ];
                return notes.into_iter().flatten().collect();
            }
            Fact::RoundMended(mend) => {
                let seating = |one: &Match| one.entrants().iter().map(label).collect::<Vec<_>>().join(" – ");
                let (round, reason, tables) =
                    (mend.round, mend.reason.clone(), mend.added.iter().map(seating).collect::<Vec<_>>().join("; "));
                match mend.kind {
                    _ if mend.is_undo => Intervention::MendingUndone { round },
                    MendKind::ByHand => Intervention::ByHand { round, tables, reason },
                    MendKind::Affected => Intervention::Mended { round, tables, reason },
                    MendKind::Redo => Intervention::Redone { round, reason },
                    MendKind::Bracket => Intervention::BracketMended { round },
                }
            }
            Fact::ResultSet { match_id, before: Some(_), after, reason } if after.is_some() || reason.is_some() => {
                let place = state.any_match(*match_id).and_then(|one| Some((one.round, one.table()?.number)));
                let (round, table) = place.unwrap_or_default();
                match reason.clone() {
                    Some(reason) => Intervention::Corrected { round, table, reason },
                    None if step.undo => Intervention::CorrectionUndone { round, table },
                    None => Intervention::Ruled { round, table },
                }
            }
            Fact::AdmissionSet { entrant, change }
                if change.after.byes != state.entrants()[*entrant].admission.byes =>
            {
                Intervention::Byes { name: label(entrant), count: change.after.byes }
            }
            Fact::Renumbered { by_lot: false, .. }
                if !step.undo && !self.found.interventions.contains(&Intervention::Seeded) =>
            {
                Intervention::Seeded
            }
            Fact::BlockChosen { entrant, after: Some(_), .. } => Intervention::BlockChosen { name: label(entrant) },
            Fact::LeftOutSet { entrant, left_out: true } => Intervention::LeftOut { name: label(entrant) },
            Fact::CutWithdrawn => Intervention::CutWithdrawn,
            Fact::DraftDealt { draw: Some(_), .. } if state.booster.deals > 0 => Intervention::DealtAgain,
            Fact::Configured { after, .. }
                if state.published_rounds() > 0
                    && (&after.stages, &after.race, after.draft)
                        != (&state.settings().stages, &state.settings().race, state.settings().draft) =>
            {
                Intervention::StructureChanged { round: state.published_rounds() }
            }
            Fact::Reopened { .. } => Intervention::Reopened,
            _ => return vec![],
        }]
    }
}
