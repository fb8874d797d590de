//! A round's life: draft, published, complete.

pub(crate) mod blocks;
mod changes;
pub(crate) mod clock;
pub(crate) mod drawing;
pub mod mending;
pub(crate) mod pods;
pub mod room;
pub(crate) mod state;
pub(crate) mod tables;

use jiff::Timestamp;

use crate::engine::command::Decision;
use crate::engine::sharing::Part;
use crate::judging::penalties;
use crate::race::{self, Announcement};
use crate::systems::bracket::Opening;
use crate::{Clock, DrawRef, Entrant, EntrantId, Fact, Limit, Match, MatchId, Refusal, Seating, Tournament};

/// How many of the open tables a refusal lists.
const TABLES_NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub number: u32,
    /// An index into the settings' stages.
    pub stage: usize,
    pub published: bool,
    pub clock: Option<Clock>,
    /// In place of the stage's.
    pub limit: Option<Limit>,
    /// A published Race round's scenario and minutes.
    pub race: Option<Announcement>,
    /// None if the round was imported.
    pub draw: Option<DrawRef>,
    /// False where the field was too tangled to prove that no better pairing exists.
    pub proven_best: bool,
    pub tables: usize,
    /// Tables without a result.
    pub open: usize,
    /// Entrants seated, with the bye.
    pub seats: usize,
    /// In the first round of single elimination, by block.
    pub(crate) brackets: Vec<Opening>,
    /// In the first round of an imported playoff, which has no cut to give them.
    pub(crate) seeds: Vec<EntrantId>,
    /// A bit for each block that plays in it.
    pub(crate) blocks: u128,
    /// Tables in order, then those without one.
    pub(crate) matches: Part<Vec<MatchId>>,
    pub(crate) paired_for: Part<PairedFor>,
    /// What that was before each mending that stands, for undoing them.
    pub(crate) mended_from: Vec<Part<PairedFor>>,
}

/// What a round was drawn for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PairedFor {
    /// Who was active, by number, and on what points.
    pub(crate) field: Vec<(EntrantId, u32)>,
    pub(crate) awarded_byes: Vec<EntrantId>,
    pub(crate) fixed_tables: Vec<(EntrantId, u32)>,
    pub(crate) first_table: u32,
    pub(crate) tables_out: Vec<u32>,
    pub(crate) pools: Vec<u8>,
}

impl Round {
    pub fn is_complete(&self) -> bool {
        self.published && self.open == 0
    }
}

impl Tournament {
    pub fn draft(&self) -> Option<&Round> {
        self.rounds().last().filter(|round| !round.published)
    }

    pub fn published_rounds(&self) -> u32 {
        self.rounds().len() as u32 - u32::from(self.draft().is_some())
    }

    /// The last that was published, while it has an open table.
    pub fn round_in_play(&self) -> Option<&Round> {
        self.round(self.published_rounds()).filter(|round| !round.is_complete())
    }

    /// A drop, an entry, a correction, an arrangement or an earlier ending since the draw means that the draft cannot
    /// be published.
    pub fn draft_is_outdated(&self) -> bool {
        self.draft().is_some_and(|draft| {
            *draft.paired_for != self.paired_for(draft.number) || self.stage_is_over(draft.number - 1)
        })
    }

    /// The points that a round was paired on. A later correction does not change them.
    pub fn points_when_paired(&self, entrant: &Entrant, round: &Round) -> u32 {
        // The list is by number, and numbers are fixed before anyone has points.
        let field = &round.paired_for.field;
        // Numbers nearly always rise with ids, which need no look-up.
        let by_id = field.binary_search_by_key(&entrant.id, |&(id, _)| id);
        let place =
            by_id.or_else(|_| field.binary_search_by_key(&entrant.number, |&(id, _)| self.entrants()[id].number));
        place.map_or_else(|_| self.points_before(entrant, round.number), |place| field[place].1)
    }

    /// What that round would be drawn for now.
    pub(crate) fn paired_for(&self, round: u32) -> PairedFor {
        let entrants = || self.entrants().iter();
        PairedFor {
            field: self.field_before(round),
            awarded_byes: entrants().filter(|one| self.has_awarded_bye(one, round)).map(|one| one.id).collect(),
            fixed_tables: entrants().filter_map(|one| Some((one.id, one.admission.fixed_table?))).collect(),
            first_table: self.settings().floor.first_table,
            tables_out: self.settings().floor.tables_out.clone(),
            pools: self.pools_wanted(round),
        }
    }

    /// Round 1 rests on the pool that each entrant's division puts them in.
    fn pools_wanted(&self, round: u32) -> Vec<u8> {
        let pools = if round == 1 { self.pools_now() } else { vec![] };
        self.active().take_while(|_| pools.len() > 1).filter_map(|one| self.pool_among(&pools, one)).collect()
    }

    fn field_before(&self, round: u32) -> Vec<(EntrantId, u32)> {
        if self.stage().is_elimination() && round > self.first_round() {
            let seatings: Vec<_> = self.brackets().flat_map(|bracket| bracket.seatings(round)).collect();
            return seatings.iter().flat_map(Seating::entrants).map(|&id| (id, 0)).collect();
        }
        // Qualifying points mean nothing to a bracket, so correcting them must not outdate its draft.
        let points = self.all_points_before(if self.stage().is_elimination() { 1 } else { round });
        self.active().map(|entrant| (entrant.id, points[entrant.id.index()])).collect()
    }

    /// In the latest published round.
    pub fn match_at(&self, table: u32) -> Option<&Match> {
        self.matches_in(self.round(self.published_rounds())?)
            .find(|one| one.table().is_some_and(|own| own.number == table))
    }

    /// Whether any two of them have.
    pub(crate) fn met_before(&self, seated: &[EntrantId], round: u32) -> bool {
        let mut earlier =
            seated.iter().flat_map(|&id| self.matches_of(&self.entrants()[id])).filter(|one| one.round < round);
        earlier.any(|one| one.entrants().iter().filter(|id| seated.contains(id)).count() > 1)
    }

    /// Counted from 1. It rises whenever the round's published tables change, so that stale paper can be told.
    pub fn revision_of(&self, round: u32) -> usize {
        let mut published = false;
        let changes = |fact: &&Fact| match fact {
            Fact::RoundPublished { round: number, .. } | Fact::RoundUnpublished { round: number }
                if *number == round =>
            {
                published = matches!(fact, Fact::RoundPublished { .. });
                published
            }
            Fact::RoundMended(mend) => published && mend.round == round,
            Fact::MatchMoved { match_id, .. } => self.any_match(*match_id).is_some_and(|one| one.round == round),
            _ => false,
        };
        self.history().flat_map(|entry| &entry.facts).filter(changes).count().max(1)
    }

    pub(crate) fn existing_round(&self, round: u32) -> Result<&Round, Refusal> {
        self.round(round).ok_or(Refusal::UnknownRound { round })
    }

    pub(crate) fn existing_draft(&self, round: u32) -> Result<&Round, Refusal> {
        Some(self.existing_round(round)?).filter(|draft| !draft.published).ok_or(Refusal::AlreadyPublished { round })
    }

    /// Refuses while a published match is open.
    pub(crate) fn require_all_results(&self) -> Result<(), Refusal> {
        let Some(round) = self.rounds().iter().find(|round| round.published && round.open > 0) else {
            return Ok(());
        };
        let open = self.matches_in(round).filter(|one| one.is_open()).filter_map(|one| one.table());
        let tables = open.map(|table| table.number).take(TABLES_NAMED).collect();
        Err(Refusal::OpenMatches { round: round.number, count: round.open, tables })
    }

    pub(crate) fn require_no_draft(&self) -> Result<(), Refusal> {
        self.draft().map_or(Ok(()), |draft| Err(Refusal::DraftPending { round: draft.number }))
    }
}

pub(crate) fn publish(tournament: &Tournament, round: u32, scenario: Option<&str>, minutes: Option<u32>) -> Decision {
    if tournament.existing_round(round)?.published {
        return Ok(vec![]);
    }
    if tournament.draft_is_outdated() {
        return Err(Refusal::DraftOutdated { round });
    }
    tournament.require_all_eligible()?;
    let published = Fact::RoundPublished { round, race: race::announce(tournament, scenario, minutes)? };
    let matches = tournament.matches_in(tournament.existing_round(round)?);
    Ok([vec![published], penalties::carried_over(tournament, matches)].concat())
}

pub(crate) fn discard(tournament: &Tournament, round: u32) -> Decision {
    tournament.existing_draft(round)?;
    Ok(vec![Fact::DraftDiscarded { round }])
}

pub(crate) fn begin(
    tournament: &Tournament,
    now: Timestamp,
    round: u32,
    allow_rematch: bool,
    scenario: Option<&str>,
    minutes: Option<u32>,
    untimed: bool,
) -> Decision {
    let has_clock = tournament.rules().has_round_clock();
    let mut facts = match tournament.round(round) {
        Some(begun) if begun.clock.is_some() => return Ok(vec![]),
        Some(begun) if begun.is_complete() && has_clock => return Err(Refusal::RoundOver { round }),
        Some(_) => publish(tournament, round, scenario, minutes)?,
        None => {
            let race = race::announce(tournament, scenario, minutes)?;
            let paired = drawing::pair(tournament, round, allow_rematch)?;
            let served = penalties::carried_over(tournament, paired.iter().flat_map(Fact::matches_paired));
            [paired, vec![Fact::RoundPublished { round, race }], served].concat()
        }
    };
    if has_clock {
        let drawn_with =
            facts.iter().find_map(|fact| if let Fact::LimitSet { change, .. } = fact { change.after } else { None });
        let limit = drawn_with.or(tournament.round(round).and_then(|draft| draft.limit));
        facts.extend(clock::limit(round, limit, Limit::Lifted).filter(|_| untimed));
        facts.push(clock::prepared(tournament, now, round));
    }
    Ok(facts)
}

impl Fact {
    pub(crate) fn matches_paired(&self) -> &[Match] {
        if let Self::RoundPaired { matches, .. } = self { matches } else { &[] }
    }
}

/// Adds the reason for discarding a draft, which the public record lists.
pub(crate) fn explained(mut facts: Vec<Fact>, reason: Option<&str>) -> Decision {
    let reason = crate::engine::input::optional_text(crate::Field::Reason, reason.unwrap_or_default())?;
    facts.extend((!reason.is_empty()).then_some(Fact::Explained { reason }));
    Ok(facts)
}
