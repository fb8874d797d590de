//! Sharing a save's pools out among the events that mirror it, and what they would lose by it.

use std::collections::{HashMap, HashSet};

use super::mirror::{Save, Source, recognised};
use super::{NewEntrant, Sheet};
use crate::till::{Amounts, Method};
use crate::{Command, Entrant, EntrantId, Refusal, Tournament, Uid, Verdict};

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

fn empty_pool(event: &Tournament, like: &Save) -> Sheet {
    let pool = event.settings().mirror.as_ref().map(|own| own.pool.clone()).unwrap_or_default();
    let source = Source { pool, has_other_pools: true, ..like.source.clone() };
    Sheet { source: Some(Save { source, name: like.name.clone(), players: vec![] }), ..Sheet::default() }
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
    Ok(Shares { taken: taken.collect(), left })
}

/// Each table that has a result: its round, who sat there, and the verdict.
fn results_of(event: &Tournament) -> impl Iterator<Item = ((u32, Vec<EntrantId>), Verdict)> {
    let matches = event.rounds().iter().flat_map(|round| event.matches_in(round));
    matches.filter_map(|one| Some(((one.round, one.entrants().to_vec()), one.table()?.result?.verdict)))
}

/// Someone whose division plays in another event from now on.
pub struct Move {
    /// The events' places. Those of the pools that are left follow the others.
    pub from: usize,
    pub to: usize,
    pub entrant: Uid,
    pub player_id: String,
    pub paid: Amounts,
}

impl Shares {
    pub fn moves(&self, events: &[&Tournament]) -> Vec<Move> {
        let saves: Vec<_> = self.taken.iter().chain(&self.left).filter_map(|pool| pool.source.as_ref()).collect();
        let is_open = |&place: &usize| events.get(place).is_none_or(|event| !event.is_closed());
        let mut moves = Vec::new();
        for (from, event) in events.iter().enumerate().filter(|(place, _)| is_open(place)) {
            let mut placed: HashSet<_> =
                recognised(event, &saves[from].players).into_iter().flatten().map(|one| one.id).collect();
            for to in (0..saves.len()).filter(|&to| to != from).filter(is_open) {
                for (player, one) in saves[to].players.iter().zip(recognised(event, &saves[to].players)) {
                    let (Some(player_id), Some(one)) = (player.player_id.clone(), one) else { continue };
                    if placed.insert(one.id) {
                        moves.push(Move { from, to, entrant: one.uid, player_id, paid: event.paid_by(one.id) });
                    }
                }
            }
        }
        moves
    }

    /// A wrong file, or an old one, looks just like a right one after something was taken back there. Only the desk can tell,
    /// and this is what to ask it. A closed event stays as it is, and so loses nothing.
    pub fn question(&self, events: &[&Tournament]) -> Option<Refusal> {
        let saves = || self.taken.iter().chain(&self.left).filter_map(|pool| pool.source.as_ref());
        let (save, everyone) =
            (saves().next()?, saves().flat_map(|save| save.players.clone()).collect::<Vec<NewEntrant>>());
        let is_of_another =
            events.iter().any(|event| event.settings().mirror.is_some() && !event.mirrors_the_event_of(save));
        let (mut players, mut rounds, mut results) = (0, 0, 0);
        for (event, pool) in events.iter().zip(&self.taken).filter(|(event, _)| !event.is_closed()) {
            let staying: HashSet<_> = recognised(event, &everyone).into_iter().flatten().map(|one| one.id).collect();
            let listed = event.entrants().iter().filter(|one| !one.forgotten && !one.admission.waiting);
            players += listed.filter(|one| !staying.contains(&one.id)).count();
            let after = event.with_save(pool).filter(|_| !is_of_another);
            let kept: HashMap<_, _> = after.iter().flat_map(results_of).collect();
            results += results_of(event).filter(|(table, verdict)| kept.get(table) != Some(verdict)).count();
            rounds = event.rounds().len().saturating_sub(after.map_or(0, |after| after.rounds().len())).max(rounds);
        }
        let name = save.name.clone();
        match is_of_another {
            true => Some(Refusal::OtherMirror { name, players, rounds, results }),
            false => (players + rounds + results > 0).then_some(Refusal::OlderSave { name, players, rounds, results }),
        }
    }
}

impl Tournament {
    /// What brings a newcomer's fee along from their earlier pool, so that it counts for the prizes that they play for.
    /// None where they have paid here too, or owe less here: that is for the desk to settle.
    pub fn payments_for(&self, Move { player_id, paid, .. }: &Move) -> Vec<Command> {
        let fits = |one: &&Entrant| self.paid_by(one.id).is_nothing() && paid.total() <= self.owed_by(one).into();
        let Some(one) = self.mirrored(player_id).filter(fits) else { return vec![] };
        let is_settled = paid.total() == i64::from(self.owed_by(one));
        let parts = paid.parts().filter(|&(method, _)| method != Method::Free || !is_settled);
        parts
            .map(|(method, amount)| Command::Pay { entrant: one.uid.into(), method, amount: amount.try_into().ok() })
            .collect()
    }
}
