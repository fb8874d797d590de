//! The door at which journals, records and rulesets of format 1 become today's. Nothing else knows of that format.

mod types;
mod upgrade;

use std::collections::HashMap;

pub use types::Entry as StoredEntry;
use upgrade::Upgrade;

use crate::judging::calls::CallStage;
use crate::judging::penalties::{Force, Sanction};
use crate::record::Record;
use crate::ruleset::{Handbook, PlayoffAdvice, Ruleset};
use crate::{Actor, Cause, CommandKind, Entry, Fact, Match, MatchId, MatchResult, PenaltyId, Seating};

/// Reads one journal's entries, in order from the first.
#[derive(Default)]
pub struct Reader {
    /// Every result that each match has had, with its cause. Later entries repeat them without one.
    results: HashMap<MatchId, Vec<MatchResult>>,
    /// The match at which each standing match loss or disqualification was served.
    losses: HashMap<PenaltyId, MatchId>,
}

impl Reader {
    pub fn entry(&mut self, stored: StoredEntry) -> Entry {
        let mut entry = stored.upgrade();
        self.complete(&mut entry.facts, entry.actor == Actor::Visitor);
        Entry { command: command_behind(&entry), ..entry }
    }

    fn complete(&mut self, facts: &mut [Fact], signed_up: bool) {
        let has = |is: fn(&Fact) -> bool| facts.iter().any(is);
        let is_undo = has(|fact| matches!(fact, Fact::Undid { .. }));
        let cause = match () {
            () if has(|fact| matches!(fact, Fact::Absent { .. })) => Cause::Absence,
            () if has(|fact| matches!(fact, Fact::Conceded { .. })) => Cause::Concession,
            () if has(|fact| matches!(fact, Fact::PenaltySet(_))) => Cause::Penalty,
            () if has(|fact| matches!(fact, Fact::Dropped { .. })) => Cause::Drop,
            () => Cause::Played,
        };
        for fact in facts {
            match fact {
                Fact::Created(creation) => upgrade_rules(&mut creation.rules),
                Fact::Registered { entrants } => entrants.iter_mut().for_each(|one| one.signed_up = signed_up),
                Fact::RoundMended(mend) => mend.added.iter_mut().for_each(|one| self.note_forfeit(one)),
                Fact::PenaltySet(change) if let Some(penalty) = &change.after => {
                    let lost =
                        penalty.served_at.filter(|_| penalty.stands() && penalty.sanction >= Sanction::MatchLoss);
                    self.losses.remove(&penalty.id);
                    self.losses.extend(lost.map(|at| (penalty.id, at)));
                }
                Fact::ResultSet { match_id, before, after, reason } => {
                    // A result with a reason is a correction, unless it is what another penalty still forces.
                    let still_forced = cause == Cause::Penalty && self.losses.values().any(|at| at == match_id);
                    let cause = if reason.is_none() || still_forced { cause } else { Cause::Played };
                    let known = self.results.entry(*match_id).or_default();
                    let as_known = |result: MatchResult| {
                        let bare = |one: &&MatchResult| MatchResult { cause: Cause::Played, ..**one } == result;
                        known.iter().rfind(bare).copied().unwrap_or(result)
                    };
                    let made = |result| MatchResult { cause, ..result };
                    (*before, *after) =
                        (before.map(as_known), if is_undo { after.map(as_known) } else { after.map(made) });
                    known.extend(*after);
                }
                _ => {}
            }
        }
    }

    /// A mended bracket seats someone who has left with their loss already entered.
    fn note_forfeit(&mut self, one: &mut Match) {
        if let Seating::Table(table) = &mut one.seating
            && let Some(result) = table.result.as_mut().filter(|result| result.forfeit)
        {
            result.cause = Cause::Drop;
            self.results.entry(one.id).or_default().push(*result);
        }
    }
}

pub(crate) fn record(json: &[u8]) -> serde_json::Result<Record> {
    let mut record = serde_json::from_slice::<types::Record>(json)?.upgrade();
    for fact in record.steps.iter_mut().flat_map(|step| &mut step.facts) {
        match fact {
            Fact::Created(creation) => upgrade_rules(&mut creation.rules),
            other => crate::record::hide_causes(other),
        }
    }
    Ok(record)
}

/// Format 1 advised every game by Vanguard's table of rounds, and had no key for a handbook.
pub(crate) fn upgrade_rules(rules: &mut Ruleset) {
    if rules.format != 1 {
        return;
    }
    rules.format = 2;
    let is_vanguard = rules.game.contains("Vanguard")
        || rules.deck.as_ref().is_some_and(|deck| deck.cards == Some(crate::decks::Game::Vanguard));
    let usual = rules.race.as_ref().map(|_| Handbook::Race).or(is_vanguard.then_some(Handbook::Vanguard));
    rules.handbook = rules.handbook.or(usual);
    if rules.pairing.before_playoff.is_empty() {
        let row = |from, rounds, most: u32| PlayoffAdvice { from, rounds, range: Some([most - 2, most]), places: None };
        let doubled = (6..16).map(|rounds| row((1 << rounds) + 1, rounds, rounds));
        rules.pairing.before_playoff = [row(9, 4, 5), row(17, 5, 5)].into_iter().chain(doubled).collect();
    }
}

/// An entry's first fact was what it was for, and the rest followed from that.
fn command_behind(entry: &Entry) -> Option<CommandKind> {
    use CommandKind as C;
    let has = |is: fn(&Fact) -> bool| entry.facts.iter().any(is);
    Some(match entry.facts.first()? {
        Fact::Created(_) => return None,
        Fact::Undid { .. } => C::Undo,
        _ if entry.actor == Actor::Visitor => C::SignUp,
        _ if has(|fact| matches!(fact, Fact::SheetImported { .. })) => C::ImportSheet,
        Fact::PenaltySet(change) => match (&change.before, change.after.as_ref().map(|after| after.force)) {
            _ if has(|fact| matches!(fact, Fact::CallSet(_))) => C::DecideAppeal,
            (_, Some(Force::Rescinded)) => C::Rescind,
            (Some(_), _) => C::ConfirmPenalty,
            (None, _) => C::Penalize,
        },
        Fact::ResultSet { before: Some(_), .. } => C::CorrectResult,
        _ if has(|fact| matches!(fact, Fact::RoundMended(_))) => C::Mend,
        Fact::Configured { .. } => C::Configure,
        Fact::Registered { .. } => C::Register,
        Fact::Renamed { .. } => C::Rename,
        Fact::MembersSet { .. } => C::SetMembers,
        Fact::Renumbered { by_lot: false, .. } => C::SetNumber,
        Fact::NationSet { .. } => C::SetNation,
        Fact::RepresentativeSet { .. } => C::SetRepresentative,
        Fact::BlockChosen { .. } => C::SetBlock,
        Fact::LeftOutSet { .. } => C::LeaveOut,
        Fact::LinkReplaced { .. } => C::ReplaceLink,
        Fact::Removed { .. } => C::Remove,
        Fact::Dropped { .. } => C::Drop,
        Fact::Reinstated { .. } => C::Reinstate,
        Fact::Renumbered { .. } | Fact::RoundPaired { .. } => C::PairRound,
        Fact::DraftDiscarded { .. } => C::DiscardDraft,
        Fact::RoundPublished { .. } => C::PublishRound,
        Fact::CutFixed(_) => C::FixCut,
        Fact::Announced(_) => C::Announce,
        Fact::Forgotten { .. } => C::Forget,
        Fact::ClockSet { .. } => C::StartClock,
        Fact::LimitSet { .. } => C::SetTimeLimit,
        Fact::TimeExtended { .. } => C::ExtendTime,
        Fact::OfficialSet(_) => C::SetRoles,
        Fact::EligibilitySet(_) => C::SetEligibility,
        Fact::AdmissionSet { change, .. } if change.before.permission != change.after.permission => C::Permit,
        Fact::AdmissionSet { change, .. } if change.before.byes != change.after.byes => C::AwardByes,
        Fact::AdmissionSet { .. } => C::CheckIn,
        Fact::Reported { .. } => C::Report,
        Fact::Conceded { .. } => C::Concede,
        Fact::Absent { .. } => C::NoShow,
        Fact::CallSet(change) => match change.after.as_ref().map(|call| call.stage) {
            Some(CallStage::Appealed) => C::Appeal,
            Some(CallStage::Final) => C::DecideAppeal,
            _ => C::CloseCall,
        },
        Fact::DeckSet { change, .. } if change.after.iter().any(|list| list.accepted) => C::AcceptDeck,
        Fact::DeckSet { change, .. } if change.before.iter().any(|list| list.accepted) => C::UnlockDeck,
        Fact::DeckSet { .. } => C::HandInDeck,
        Fact::HeroesChosen { .. } => C::ChooseHeroes,
        Fact::DeckCheckSet(_) => C::FinishDeckCheck,
        Fact::ProxySet(_) => C::IssueProxy,
        Fact::RaceTapped { .. } => C::Race,
        Fact::MixedIntoSeed { .. } => C::MixIntoSeed,
        Fact::Closed => C::Close,
        Fact::Reopened { .. } => C::Reopen,
        _ => C::RecordResult,
    })
}
