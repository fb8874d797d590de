//! Whether a fact from a file fits the state. `apply` trusts what it is given, so backups and records pass here first.

use std::collections::HashSet;

use super::Tournament;
use crate::engine::limits;
use crate::rounds::mending::{Mend, MendKind};
use crate::ruleset::Ruleset;
use crate::{Actor, DrawRef, EntrantId, Entry, Fact, ImportedRound, Limit, Match, MatchId, Settings, Stage};

/// Unix milliseconds up to the year 9999.
const INSTANTS: std::ops::Range<i64> = 0..253_402_300_800_000;

fn are_sound(stages: &[Stage]) -> bool {
    let sound = |stage: &Stage| {
        let places = stage.cut.map_or(2, |cut| cut.places as usize);
        matches!(stage.best_of, 1 | 3)
            && stage.minutes <= limits::MINUTES
            && stage.ending.checked().is_ok()
            && (2..=limits::ENTRANTS).contains(&places)
    };
    (1..=limits::STAGES).contains(&stages.len()) && stages.iter().all(sound)
}

fn suit(settings: &Settings, rules: &Ruleset) -> bool {
    let most_members = if rules.race.is_some() { limits::MEMBERS } else { crate::matches::teams::MOST_SEATS };
    are_sound(&settings.stages)
        && (1..=limits::BLOCKS).contains(&settings.blocks.into())
        && (1..=most_members).contains(&settings.team_size.into())
        && settings.race.is_some() == rules.race.is_some()
        && settings.floor.clone().checked().is_ok()
        && settings.decks.clone().checked().is_ok()
}

impl Tournament {
    /// As [`Tournament::replay`], for a journal from outside. The error is the version of the entry that does not fit.
    pub fn replay_checked(journal: Vec<Entry>) -> Result<Self, u64> {
        let mut tournament = Self::opened_by(journal.first().and_then(|first| first.facts.first())).ok_or(1u64)?;
        for (version, entry) in (1..).zip(journal) {
            let mut fits = entry.version == version && tournament.knows(&entry.actor);
            for fact in entry.facts.iter().skip(usize::from(version == 1)) {
                fits = fits && tournament.admits(fact);
                tournament.try_out(if fits { std::slice::from_ref(fact) } else { &[] });
            }
            if !fits {
                return Err(version);
            }
            tournament.history.push(entry);
        }
        Ok(tournament)
    }

    pub(crate) fn opened_by(first: Option<&Fact>) -> Option<Self> {
        let Fact::Created(creation) = first? else { return None };
        (creation.rules.check().is_ok() && suit(&creation.settings, &creation.rules))
            .then(|| Self::from_creation(creation))
    }

    pub(crate) fn has_entrant(&self, id: &EntrantId) -> bool {
        id.index() < self.entrants.ids_given()
    }

    fn lists(&self, id: &EntrantId) -> bool {
        self.has_entrant(id) && self.entrants.is_listed(*id)
    }

    fn knows(&self, actor: &Actor) -> bool {
        if let Actor::Entrant { entrant } = actor { self.has_entrant(entrant) } else { true }
    }

    fn is_next(&self, draw: &DrawRef) -> bool {
        draw.seed == self.seeds.len() - 1 && draw.stream < u64::MAX
    }

    /// New matches of that round, from the id at `first`, in which nobody sits who is `seated` already.
    fn can_add(&self, matches: &[Match], round: u32, first: usize, mut seated: HashSet<EntrantId>) -> bool {
        (first..).zip(matches).all(|(index, one)| {
            let winner = one.table().and_then(|table| table.result?.winner());
            (one.id, one.round) == (MatchId::at(index), round)
                && one.block < self.settings.blocks
                && one.entrants().iter().all(|id| self.lists(id) && seated.insert(*id))
                && winner.is_none_or(|winner| one.entrants().contains(&winner))
        })
    }

    fn is_bracket(&self, seats: Option<&Vec<Option<EntrantId>>>) -> bool {
        seats.is_none_or(|seats| {
            seats.len() > 1 && seats.len().is_power_of_two() && seats.iter().flatten().all(|id| self.lists(id))
        })
    }

    fn can_import(&self, stages: &[Stage], rounds: &[ImportedRound]) -> bool {
        let mut first = self.matches.len();
        let fits = |(number, round): (u32, &ImportedRound)| {
            first += round.matches.len();
            round.stage < stages.len()
                && self.can_add(&round.matches, number, first - round.matches.len(), HashSet::new())
                && self.is_bracket(round.bracket.as_ref())
        };
        self.rounds.is_empty()
            && are_sound(stages)
            && rounds.len() <= limits::ROUNDS as usize
            && rounds.is_sorted_by_key(|round| round.stage)
            && (1..).zip(rounds).all(fits)
    }

    fn can_mend(&self, mend: &Mend) -> bool {
        let Some(round) = self.rounds.last().filter(|last| last.number == mend.round) else { return false };
        let removed: HashSet<&MatchId> = mend.removed.iter().collect();
        let kept: Vec<&Match> = self.matches_in(round).filter(|one| !removed.contains(&one.id)).collect();
        let mut seated: HashSet<EntrantId> = kept.iter().flat_map(|one| one.entrants()).copied().collect();
        let mut returns = |&id: &MatchId| {
            self.any_match(id).is_some_and(|one| {
                one.round == mend.round && one.entrants().iter().all(|id| self.lists(id) && seated.insert(*id))
            })
        };
        kept.len() + mend.removed.len() == round.matches.len()
            && if mend.is_undo { mend.added.is_empty() } else { mend.restored.is_empty() }
            && (mend.kind == MendKind::Bracket) == self.stage_of(round).is_elimination()
            && removed.len() == mend.removed.len()
            && mend.restored.iter().all(&mut returns)
            && mend.draw.iter().all(|draw| self.is_next(draw))
            && self.can_add(&mend.added, mend.round, self.matches.len(), seated)
    }

    pub(crate) fn admits(&self, fact: &Fact) -> bool {
        let table = |id: &MatchId| self.any_match(*id).and_then(Match::table);
        let round = |number: &u32| self.round(*number).is_some();
        let is_free = |number| self.entrants.numbered(number).is_none() && number <= limits::NUMBER;
        match fact {
            Fact::Created(_) => false,
            Fact::Configured { after, .. } => suit(after, &self.rules) && after.stages.len() > self.stage_index(),
            Fact::Registered { entrants } => {
                let (mut numbers, mut uids) = (HashSet::new(), HashSet::new());
                (self.entrants.ids_given()..).zip(entrants).all(|(index, one)| {
                    one.id.index() == index
                        && is_free(one.number)
                        && numbers.insert(one.number)
                        && !self.entrants.has_had(one.uid)
                        && uids.insert(one.uid)
                        && one.representative != Some(0)
                        && one.members.len() <= limits::MEMBERS
                })
            }
            Fact::Renumbered { before, after, .. } => {
                let (mut numbers, moving): (_, HashSet<_>) =
                    (HashSet::new(), after.iter().map(|(id, _)| *id).collect());
                let is_left = |number| self.entrants.numbered(number).is_none_or(|holder| moving.contains(&holder.id));
                before.iter().all(|(id, _)| self.has_entrant(id))
                    && moving.len() == after.len()
                    && after.iter().all(|(id, number)| {
                        self.lists(id) && *number <= limits::NUMBER && is_left(*number) && numbers.insert(*number)
                    })
            }
            Fact::Renamed { entrant, .. } => self.lists(entrant),
            Fact::MembersSet { entrant, before, after } => {
                self.has_entrant(entrant) && before.len().max(after.len()) <= limits::MEMBERS
            }
            Fact::RepresentativeSet { entrant, before, after } => {
                self.has_entrant(entrant) && ![before, after].contains(&&Some(0))
            }
            Fact::BlockChosen { entrant, before, after } => {
                self.has_entrant(entrant) && *before.max(after) < Some(limits::BLOCKS as u8)
            }
            Fact::NationSet { entrant, .. }
            | Fact::LeftOutSet { entrant, .. }
            | Fact::LinkReplaced { entrant }
            | Fact::Dropped { entrant, .. }
            | Fact::Reinstated { entrant }
            | Fact::Forgotten { entrant, .. }
            | Fact::AdmissionSet { entrant, .. } => self.has_entrant(entrant),
            Fact::RoundsMissed { entrant, change } => {
                let is_sound = |missed: &Vec<u32>| {
                    missed.is_sorted_by(|a, b| a < b)
                        && missed.iter().all(|round| (1..=self.published_rounds()).contains(round))
                };
                self.has_entrant(entrant) && is_sound(&change.before) && is_sound(&change.after)
            }
            Fact::Removed { entrants } => entrants.iter().all(|id| self.lists(id) && !self.entrants[*id].was_paired()),
            Fact::Restored { entrants } => {
                entrants.iter().all(|id| self.has_entrant(id) && is_free(self.entrants[*id].number))
            }
            Fact::SheetImported { stages, rounds, dropped } => {
                self.can_import(stages, rounds) && dropped.iter().all(|(id, _)| self.has_entrant(id))
            }
            Fact::RoundPaired { round, stage, matches, draw, bracket, .. } => {
                (*round as usize, *stage) == (self.rounds.len() + 1, self.stage_index())
                    && *round <= limits::ROUNDS
                    && self.draft().is_none()
                    && self.is_next(draw)
                    && self.is_bracket(bracket.as_ref())
                    && self.can_add(matches, *round, self.matches.len(), HashSet::new())
            }
            Fact::RoundMended(mend) => self.can_mend(mend),
            Fact::CutFixed(cut) => {
                self.next_stage().is_some()
                    && self.draft().is_none()
                    && cut.draw.iter().all(|draw| self.is_next(draw))
                    && cut.finalists.iter().chain(&cut.tied).all(|id| self.lists(id))
            }
            Fact::CutWithdrawn => self.stage_index() > 0 && !self.stage_has_begun(),
            Fact::DraftDiscarded { round } => *round as usize == self.rounds.len() && self.stage_has_begun(),
            Fact::RoundPublished { round, race } => {
                self.draft().is_some_and(|draft| draft.number == *round)
                    && race.iter().all(|race| race.minutes <= limits::MINUTES)
            }
            Fact::RoundUnpublished { round } => *round > 0 && *round as usize == self.rounds.len(),
            Fact::ClockSet { round: number, .. } => round(number),
            Fact::LimitSet { round: number, change } => {
                round(number)
                    && ![change.before, change.after]
                        .iter()
                        .any(|limit| matches!(limit, Some(Limit::Minutes(minutes)) if *minutes > limits::MINUTES))
            }
            Fact::TimeExtended { match_id, seconds, turns, .. } => {
                let given = self.notes(*match_id).extension;
                let within = |given: u32, more, most| given.checked_add_signed(more).is_some_and(|sum| sum <= most);
                table(match_id).is_some()
                    && within(given.seconds, *seconds, limits::MINUTES * 60)
                    && within(given.turns, *turns, limits::EXTRA_TURNS)
            }
            Fact::Conceded { match_id, side, games } => {
                table(match_id).is_some()
                    && (-1..=1).contains(games)
                    && self.notes(*match_id).games_conceded[side.index()] < limits::GAMES
            }
            Fact::Reported { match_id, .. } | Fact::Absent { match_id } => table(match_id).is_some(),
            Fact::ResultSet { match_id, before, after, .. } => {
                self.find_match(*match_id).and_then(Match::table).is_some_and(|table| {
                    table.result == *before
                        && after
                            .and_then(|result| result.winner())
                            .is_none_or(|winner| table.entrants.contains(&winner))
                })
            }
            Fact::RaceTapped { match_id, place, tap, .. } => {
                INSTANTS.contains(&tap.at)
                    && self.race_log(*match_id).is_some_and(|log| *place <= log.len() && log.len() < limits::TAPS)
            }
            Fact::TapSetAside { match_id, tap, .. } => {
                INSTANTS.contains(&tap.at)
                    && self.race_log(*match_id).is_some_and(|log| log.set_aside.len() < limits::TAPS)
            }
            Fact::ClashHeard { match_id, .. } | Fact::ScoreSheetSet { match_id, .. } => {
                self.race_log(*match_id).is_some()
            }
            Fact::OfficialSet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= self.officials.len() && one.block < limits::BLOCKS as u8 && one.generation < u32::MAX
            }),
            Fact::CallSet(change) => change.before.iter().chain(&change.after).all(|call| {
                let mut actors = call.judge.iter().chain(call.final_word.as_ref().map(|word| &word.by));
                call.id.index() <= self.calls.len()
                    && call.caller.iter().chain(&call.appellant).all(|id| self.has_entrant(id))
                    && actors.all(|actor| self.knows(actor))
            }),
            Fact::PenaltySet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= self.penalties.len()
                    && one.entrant.iter().all(|id| self.has_entrant(id))
                    && self.knows(&one.by)
                    && one.displaced.and_then(|result| result.winner()).is_none_or(|winner| {
                        one.served_at
                            .and_then(|id| self.any_match(id))
                            .is_some_and(|at| at.entrants().contains(&winner))
                    })
            }),
            Fact::DeckSet { slot, change } => {
                let mut decks = change.before.iter().chain(&change.after).filter_map(|list| list.deck.as_deref());
                let total =
                    |deck: &crate::decks::Deck| deck.cards.iter().map(|card| u64::from(card.count)).sum::<u64>();
                self.has_entrant(&slot.entrant)
                    && decks.all(|deck| total(deck) <= limits::DECK_LINES as u64 * u64::from(limits::COPIES))
            }
            Fact::HeroesChosen { slot, .. } => self.has_entrant(&slot.entrant),
            Fact::DeckCheckSet(change) => change
                .before
                .iter()
                .chain(&change.after)
                .all(|one| one.id.index() <= self.deck_checks.len() && self.knows(&one.by)),
            Fact::ProxySet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= self.proxies.len() && self.has_entrant(&one.entrant) && self.knows(&one.by)
            }),
            Fact::Undid { entry } => self.entry(*entry).is_some_and(Entry::is_reversible),
            Fact::EligibilitySet(_)
            | Fact::Announced(_)
            | Fact::Explained { .. }
            | Fact::MixedIntoSeed { .. }
            | Fact::Closed => true,
            Fact::Reopened { .. } => self.is_closed(),
        }
    }
}
