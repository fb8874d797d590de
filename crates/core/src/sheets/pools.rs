//! Sharing a save's pools out among the events that mirror it, and what they would lose by it.

use std::collections::{HashMap, HashSet};

use super::mirror::{Save, Source, recognised};
use super::{NewEntrant, Sheet};
use crate::entrants::names::fold;
use crate::people::{Identity, gives_away, short_name};
use crate::till::Amounts;
use crate::{Entrant, EntrantId, PersonId, Refusal, Tournament, Uid, Verdict};

const MOST_NAMED: usize = 5;

/// Between the events of one save, as when round 1 pairs the divisions apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// By their place among the save's players.
    pub(super) arriving: HashMap<usize, Carried>,
    /// With their ids in the save, by which their links find them.
    pub(super) leaving: Vec<(Uid, Option<String>)>,
    /// The places of those who may be a child whom the save lacks, under another name.
    pub(super) guarded: HashSet<usize>,
}

impl Moves {
    pub fn has_leavers(&self) -> bool {
        !self.leaving.is_empty()
    }
}

/// What is known of someone here, and not in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Carried {
    /// Under the name that the public knows them by.
    pub(super) entrant: NewEntrant,
    pub(super) identity: Option<Identity>,
    /// It counts for the prizes that they play for.
    pub(super) paid: Amounts,
}

impl Carried {
    /// A new person, who is shown so until the desk says otherwise.
    pub(super) fn by_an_initial(name: &str, person: Uid) -> Self {
        Self {
            entrant: NewEntrant { real_name: Some(name.into()), ..NewEntrant::named(short_name(name)) },
            identity: Some(Identity { person: PersonId(person), full_name: Some(name.into()) }),
            paid: Amounts::default(),
        }
    }

    fn of(event: &Tournament, one: &Entrant) -> Self {
        let entrant = NewEntrant {
            real_name: one.real_name.clone(),
            contact: one.contact.clone(),
            deck_code: Some(one.codes.deck_code.clone()).filter(|code| !code.is_empty()),
            ..NewEntrant::named(&one.name)
        };
        Self { entrant, identity: one.identity(None).cloned(), paid: event.paid_by(one.id) }
    }
}

pub struct Shares {
    /// One for each event. One whose divisions play elsewhere now gets an empty pool, and is there if they come back.
    pub taken: Vec<Sheet>,
    /// The pools that have no event yet.
    pub left: Vec<Sheet>,
}

/// How old the event's oldest division is among the pool's, if it is one of them.
fn claim(event: &Tournament, pool: &Sheet) -> Option<usize> {
    let oldest = event.settings().mirror.as_ref()?.pool.last()?;
    pool.source.as_ref()?.source.pool.iter().position(|division| division == oldest)
}

/// By their surname or their first name.
fn may_be(name: &str, child: &str) -> bool {
    let first_name = |name: &str| name.split(' ').next().map(fold);
    gives_away(name, child) || first_name(name) == first_name(child)
}

fn empty_pool(event: &Tournament, like: &Save) -> Sheet {
    let pool = event.settings().mirror.as_ref().map(|own| own.pool.clone()).unwrap_or_default();
    let source = Source { pool, has_other_pools: true, ..like.source.clone() };
    Sheet {
        source: Some(Save { source, name: like.name.clone(), players: vec![], moves: Moves::default() }),
        ..Sheet::default()
    }
}

/// The events come in the order of their making, and the pools from the youngest. Each pool goes to the event that has its
/// oldest division. If that leaves the first event none, it takes the oldest pool that is left.
pub fn share_out(events: &[&Tournament], pools: Vec<Sheet>) -> Result<Shares, Refusal> {
    let like = pools.first().and_then(|pool| pool.source.clone()).ok_or(Refusal::NoEntrantsGiven)?;
    let (mut taken, mut left) = (vec![None; events.len()], Vec::new());
    for pool in pools {
        let claims = events.iter().enumerate().rev().filter_map(|(place, event)| Some((place, claim(event, &pool)?)));
        match claims.max_by_key(|&(_, age)| age) {
            Some((place, _)) => taken[place] = Some(pool),
            None => left.push(pool),
        }
    }
    if let Some(first @ None) = taken.first_mut() {
        *first = left.pop();
    }
    let taken = taken.into_iter().zip(events).map(|(pool, event)| pool.unwrap_or_else(|| empty_pool(event, &like)));
    Ok(Shares { taken: taken.collect(), left }.with_moves(events))
}

/// Each table that has a result: its round, who sat there, and the verdict.
fn results_of(event: &Tournament) -> impl Iterator<Item = ((u32, Vec<EntrantId>), Verdict)> {
    let matches = event.rounds().iter().flat_map(|round| event.matches_in(round));
    matches.filter_map(|one| Some(((one.round, one.entrants().to_vec()), one.table()?.result?.verdict)))
}

impl Shares {
    /// Notes in each pool who comes to it from another event, and who goes. A closed event takes no part.
    fn with_moves(mut self, events: &[&Tournament]) -> Self {
        let mut saves: Vec<_> =
            self.taken.iter_mut().chain(&mut self.left).filter_map(|pool| pool.source.as_mut()).collect();
        let is_open = |&place: &usize| events.get(place).is_none_or(|event| !event.is_closed());
        for (from, event) in events.iter().enumerate().filter(|(place, _)| is_open(place)) {
            let mut placed: HashSet<_> =
                recognised(event, &saves[from].players).into_iter().flatten().map(|one| one.id).collect();
            for to in (0..saves.len()).filter(|&to| to != from).filter(is_open) {
                for (place, one) in recognised(event, &saves[to].players).into_iter().enumerate() {
                    let Some(one) = one.filter(|one| placed.insert(one.id)) else { continue };
                    let player_id = saves[to].players[place].player_id.clone();
                    saves[to].moves.arriving.insert(place, Carried::of(event, one));
                    saves[from].moves.leaving.push((one.uid, player_id));
                }
            }
            let lacking = event.entrants().iter().filter(|one| !placed.contains(&one.id) && !one.admission.waiting);
            for child in lacking.filter_map(|one| one.identity(None)?.full_name.as_deref()) {
                for save in &mut saves {
                    let players = save.players.iter().enumerate();
                    save.moves
                        .guarded
                        .extend(players.filter(|(_, one)| may_be(&one.name, child)).map(|(place, _)| place));
                }
            }
        }
        self
    }

    /// A wrong file, or an old one, looks just like a right one after something was taken back there. Only the desk can tell,
    /// and this is what to ask it. A closed event stays as it is, and so loses nothing.
    pub fn question(&self, events: &[&Tournament]) -> Option<Refusal> {
        let saves = || self.taken.iter().chain(&self.left).filter_map(|pool| pool.source.as_ref());
        let (save, everyone) =
            (saves().next()?, saves().flat_map(|save| save.players.clone()).collect::<Vec<NewEntrant>>());
        let is_of_another =
            events.iter().any(|event| event.settings().mirror.is_some() && !event.mirrors_the_event_of(save));
        let (mut lacking, mut rounds, mut results) = (Vec::new(), 0, 0);
        for (event, pool) in events.iter().zip(&self.taken).filter(|(event, _)| !event.is_closed()) {
            let staying: HashSet<_> = recognised(event, &everyone).into_iter().flatten().map(|one| one.id).collect();
            let listed = event.entrants().iter().filter(|one| !one.forgotten && !one.admission.waiting);
            lacking.extend(listed.filter(|one| !staying.contains(&one.id)).map(Entrant::real_names));
            let after = event.with_save(pool).filter(|_| !is_of_another);
            let kept: HashMap<_, _> = after.iter().flat_map(results_of).collect();
            results += results_of(event).filter(|(table, verdict)| kept.get(table) != Some(verdict)).count();
            rounds = event.rounds().len().saturating_sub(after.map_or(0, |after| after.rounds().len())).max(rounds);
        }
        let (name, players) = (save.name.clone(), lacking.len());
        let names = lacking[..players.min(MOST_NAMED)].join(", ") + if players > MOST_NAMED { "…" } else { "" };
        let forgotten = events.iter().flat_map(|event| event.entrants().iter()).filter(|one| one.forgotten).count();
        match is_of_another {
            true => Some(Refusal::OtherMirror { name, players, rounds, results }),
            false => (players + rounds + results > 0).then_some(Refusal::OlderSave {
                name,
                players,
                rounds,
                results,
                names,
                forgotten,
            }),
        }
    }
}
