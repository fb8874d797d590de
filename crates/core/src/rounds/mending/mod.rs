//! Changing the latest round after it was drawn. Each mending can be previewed, needs a reason and can be undone.

pub(crate) mod automatic;
pub(crate) mod by_hand;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::tables::Hall;
use crate::engine::command::Decision;
use crate::engine::input;
use crate::entrants::latecomers;
use crate::judging::penalties;
use crate::sheets::NewEntrant;
use crate::{Context, DrawRef, Entrant, Fact, Field, Match, MatchId, Refusal, Round, Seating, Side, Tournament, Who};

/// Entrants are named by their numbers or their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "how", rename_all = "snake_case", deny_unknown_fields)]
pub enum Mending {
    /// The best pairing for the points and players as they are now, changing the fewest tables. Finished matches stay.
    Affected {},
    /// Draws the whole round again. Its results are lost.
    Redo {},
    /// Brings someone back into this round, by the shortest chain of table changes.
    Reinstate { entrant: Who },
    /// Registers a late arrival into this round.
    Enter { entrant: Box<NewEntrant>, with: LateSeat },
    /// The same for someone who is registered and has no table.
    Seat { entrant: Who, with: LateSeat },
    /// Each takes the other's seat. In one pod, that changes the turn order.
    Swap { first: Who, second: Who },
    /// Its entrants are left with an unpaired loss, until they are seated again.
    Break { table: u32 },
    /// Seats two together. The opponents whom they leave meet each other. In pods, the first joins the second.
    Make { first: Who, second: Who },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LateSeat {
    Loss,
    Bye,
    /// Against whoever has the bye.
    AgainstBye,
    /// In the last seat of the smallest pod that is still playing.
    InPod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MendKind {
    /// It followed from a corrected result in a bracket.
    Bracket,
    Affected,
    Redo,
    ByHand,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    pub round: u32,
    pub kind: MendKind,
    pub removed: Vec<MatchId>,
    pub added: Vec<Match>,
    /// Matches that an earlier mending removed, with their results.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restored: Vec<MatchId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draw: Option<DrawRef>,
    pub reason: String,
    /// It takes back the round's latest mending.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_undo: bool,
}

impl Mend {
    pub(crate) fn new(round: u32, kind: MendKind, removed: Vec<MatchId>, added: Vec<Match>) -> Self {
        Self { round, kind, removed, added, restored: vec![], draw: None, reason: String::new(), is_undo: false }
    }
}

/// What a mending would do.
pub struct Preview {
    /// The event as it would be, for naming those involved.
    pub after: Tournament,
    pub round: u32,
    pub removed: Vec<Match>,
    /// Empty for a redo, whose draw may not be seen in advance.
    pub added: Vec<Match>,
    /// Send it with the command, which is then refused if it would do anything else.
    pub fingerprint: String,
    facts: Vec<Fact>,
}

impl Preview {
    pub(crate) fn into_mend(self) -> Option<Mend> {
        self.facts.into_iter().find_map(|fact| if let Fact::RoundMended(mend) = fact { Some(mend) } else { None })
    }

    pub fn changes_nothing(&self) -> bool {
        self.facts.is_empty()
    }
}

/// A copy of the event on which a mending is worked out, one step after another.
struct Bench {
    tournament: Tournament,
    facts: Vec<Fact>,
    round: u32,
    reason: String,
}

impl Tournament {
    /// The latest round, if its tables can be changed. A league's and a bracket's follow from a schedule.
    pub fn mendable_round(&self) -> Result<&Round, Refusal> {
        let round = self.rounds().last().filter(|_| self.stage_has_begun()).ok_or(Refusal::NothingPlayed)?;
        if self.stage().system.pairs_by_points() { Ok(round) } else { Err(Refusal::FixedSchedule) }
    }

    pub fn preview(&self, mending: Mending) -> Result<Preview, Refusal> {
        self.work_out(&Context::for_preview(), mending, String::new())
    }

    fn work_out(&self, context: &Context, mending: Mending, reason: String) -> Result<Preview, Refusal> {
        let before = self.mendable_round()?;
        let is_redo = mending == Mending::Redo {};
        let mut bench = Bench { tournament: self.clone(), facts: Vec::new(), round: before.number, reason };
        match mending {
            Mending::Affected {} => automatic::affected(&mut bench)?,
            Mending::Redo {} => automatic::redo(&mut bench)?,
            Mending::Reinstate { entrant } => automatic::reinstate(&mut bench, entrant)?,
            Mending::Enter { entrant, with } => by_hand::enter(&mut bench, context, *entrant, with)?,
            Mending::Seat { entrant, with } => by_hand::seat(&mut bench, entrant, with)?,
            Mending::Swap { first, second } => by_hand::swap(&mut bench, first, second)?,
            Mending::Break { table } => by_hand::break_up(&mut bench, table)?,
            Mending::Make { first, second } => by_hand::make(&mut bench, first, second)?,
        }
        let Bench { tournament: after, facts, round, .. } = bench;
        if after.existing_round(round)?.seats == 0 {
            return Err(Refusal::TooFewEntrants);
        }
        latecomers::with_missed_rounds(self, facts.clone())?;
        let differing = |of: &Tournament, from: &Tournament| -> Vec<Match> {
            let matches = of.round(round).into_iter().flat_map(|round| of.matches_in(round));
            matches.filter(|one| from.find_match(one.id) != Some(one)).cloned().collect()
        };
        let (removed, added) = (differing(self, &after), if is_redo { vec![] } else { differing(&after, self) });
        let fingerprint = hex::encode(&Sha256::digest(format!("{removed:?}{added:?}"))[..8]);
        Ok(Preview { after, round, removed, added, fingerprint, facts })
    }
}

pub(crate) fn mend(
    tournament: &Tournament,
    context: &Context,
    mending: Mending,
    reason: &str,
    previewed: Option<&str>,
) -> Decision {
    let preview = tournament.work_out(context, mending, input::text(Field::Reason, reason)?)?;
    if previewed.is_some_and(|seen| seen != preview.fingerprint) {
        Err(Refusal::PreviewOutdated)
    } else {
        Ok(preview.facts)
    }
}

impl Bench {
    fn apply(&mut self, facts: Vec<Fact>) {
        self.tournament.try_out(&facts);
        self.facts.extend(facts);
    }

    fn matches(&self) -> impl Iterator<Item = &Match> {
        self.tournament.round(self.round).into_iter().flat_map(|round| self.tournament.matches_in(round))
    }

    fn match_of<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.tournament.matches_of(entrant).next_back().filter(|one| one.round == self.round)
    }

    /// Someone who is in the event and may play this round.
    fn player(&self, who: Who) -> Result<&Entrant, Refusal> {
        let (tournament, entrant) = (&self.tournament, self.tournament.entrants().find(who)?);
        let name = || tournament.entrants().label(entrant.id);
        if !tournament.may_play_in(entrant, self.round) {
            return Err(Refusal::NotInRound { name: name() });
        }
        if tournament.held_up().contains(&entrant) {
            return Err(Refusal::NotEligible { name: name(), count: 1 });
        }
        Ok(entrant)
    }

    /// Their own or, for a newcomer, the one that the desk chose, one with a bye to take, or the smallest.
    fn block_for(&self, entrant: &Entrant) -> u8 {
        let chosen = entrant.chosen_block.filter(|&block| self.matches().any(|one| one.block == block));
        let home = || {
            self.tournament.block_of(entrant).or_else(|| self.tournament.pool_among(&self.tournament.pools(), entrant))
        };
        let own = self.tournament.matches_of(entrant).next_back().map(|one| one.block).or(chosen).or_else(home);
        let resting = || self.matches().find(|one| one.has_drawn_bye()).map(|one| one.block);
        let size = |&block: &u8| self.matches().filter(|one| one.block == block).count();
        let smallest = || {
            self.matches().map(|one| one.block).collect::<std::collections::BTreeSet<_>>().into_iter().min_by_key(size)
        };
        own.filter(|_| self.tournament.blocks() > 1).or_else(resting).or_else(smallest).unwrap_or_default()
    }

    /// New tables take the numbers of those that they replace, and then the next free ones of their block.
    fn replace(&mut self, kind: MendKind, removed: Vec<MatchId>, wanted: Vec<(u8, Seating)>) {
        if removed.is_empty() && wanted.is_empty() {
            return;
        }
        let (tournament, round) = (&self.tournament, self.round);
        let numbered = || self.matches().filter_map(|one| Some((one, one.table()?.number)));
        let mut hall =
            Hall::new(tournament, numbered().filter(|(one, _)| !removed.contains(&one.id)).map(|(_, number)| number));
        let (draw, mut stream) = tournament.next_draw();
        let (mut added, least) = (Vec::new(), tournament.settings().floor.first_table);
        for (block, mut seating) in wanted {
            if let Seating::Table(table) = &mut seating {
                let of_block = || numbered().filter(|(one, _)| one.block == block);
                let freed = of_block().filter(|(one, _)| removed.contains(&one.id)).map(|(_, number)| number);
                let first = of_block().map(|(_, number)| number).min().unwrap_or(1).max(least);
                table.number = hall.take(
                    &table.entrants,
                    &mut Some(table.number)
                        .filter(|&own| own > 0)
                        .into_iter()
                        .chain(freed.filter(|&number| number >= least))
                        .chain(first..),
                );
                table.starter =
                    table.starter.or_else(|| tournament.rules().draws_a_starter().then(|| Side::BOTH[stream.below(2)]));
            }
            added.push(Match { id: MatchId::at(tournament.match_ids_given() + added.len()), round, block, seating });
        }
        let draw = (kind != MendKind::ByHand || tournament.rules().draws_a_starter()).then_some(draw);
        // A pod that gains or loses a seat is the same game, with the time that it was given.
        let extended = |new: &Match| {
            let number = new.table().filter(|_| kind == MendKind::ByHand && tournament.rules().has_pods())?.number;
            let (old, _) = numbered().find(|&(old, own)| own == number && removed.contains(&old.id))?;
            let given = Some(tournament.notes(old.id).extension).filter(|given| *given != Default::default())?;
            let (seconds, turns) = (given.seconds.try_into().ok()?, given.turns.try_into().ok()?);
            Some(Fact::TimeExtended { match_id: new.id, seconds, turns, reason: String::new() })
        };
        let extensions: Vec<Fact> = added.iter().filter_map(extended).collect();
        let mend = Mend { draw, reason: self.reason.clone(), ..Mend::new(round, kind, removed, added.clone()) };
        self.apply([Fact::RoundMended(mend)].into_iter().chain(extensions).collect());
        if round <= self.tournament.published_rounds() {
            self.apply(penalties::carried_over(&self.tournament, added.iter()));
        }
    }
}
