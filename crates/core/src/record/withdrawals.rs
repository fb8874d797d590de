//! What has been taken away for good, and so must not come back with an older backup.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::entrants::forgetting::Erasure;
use crate::{Change, Context, Entry, Fact, Official, Role, Secret, Tournament, Uid};

/// Of one event. It is kept outside the journal, and holds no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawals {
    /// One that was made twice is here twice, since the name was typed again in between.
    erasures: Vec<Erasure>,
    /// How often each entrant's link has been replaced.
    links: BTreeMap<Uid, u32>,
    /// How often each official's invitation has been, and their latest roles.
    officials: BTreeMap<Uid, (u32, BTreeSet<Role>)>,
    /// The hashes of the seeds that have been published.
    seeds: BTreeSet<String>,
}

/// What was done to a backup so that nothing came back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Upheld {
    /// People who were forgotten again.
    pub forgotten: usize,
    /// Officials who were revoked again, or lost a role.
    pub revoked: usize,
    /// Links and invitations that were replaced again.
    pub links: usize,
    /// Whether the event got a new seed, since the backup's had been published.
    pub new_seed: bool,
}

/// Those of `all` that `done` does not account for.
fn beyond<'a>(all: &'a [Erasure], done: &[Erasure]) -> Vec<&'a Erasure> {
    let mut done: Vec<_> = done.iter().collect();
    let mut is_done =
        |one: &&Erasure| done.iter().position(|other| other == one).map(|at| done.swap_remove(at)).is_some();
    all.iter().filter(|one| !is_done(one)).collect()
}

impl Withdrawals {
    /// Adds the event's. Those of people whom it does not know stay. It returns whether an erasure is new.
    pub fn note(&mut self, tournament: &Tournament) -> bool {
        let new: Vec<_> = beyond(&tournament.erasures, &self.erasures).into_iter().cloned().collect();
        for one in tournament.entrants().ever().filter(|one| one.link_generation > 0) {
            let known = self.links.entry(one.uid).or_default();
            *known = one.link_generation.max(*known);
        }
        for one in tournament.officials() {
            let known = self.officials.entry(one.uid).or_default();
            *known = (one.generation.max(known.0), one.roles.clone());
        }
        self.seeds.extend(tournament.seeds().iter().filter(|seed| seed.revealed).map(|seed| seed.hash()));
        self.erasures.extend_from_slice(&new);
        !new.is_empty()
    }
}

impl Entry {
    /// Whether it can change the event's [`Withdrawals`].
    pub fn withdraws(&self) -> bool {
        let withdraws = |fact: &Fact| matches!(fact, Fact::LinkReplaced { .. } | Fact::OfficialSet(_) | Fact::Closed);
        self.erases() || self.facts.iter().any(withdraws)
    }

    /// Whether a restore added it to a backup.
    pub fn upholds(&self) -> bool {
        matches!(self.facts.first(), Some(Fact::Upheld))
    }
}

/// No role that they have lost since, and no invitation that has been replaced.
fn as_left(official: &Official, (generation, latest): &(u32, BTreeSet<Role>)) -> Official {
    let mut roles = &official.roles & latest;
    if roles.is_empty() && official.serves() {
        // They have another job by now. Someone else may be the backup's head judge.
        roles = latest.iter().map(|&role| if role == Role::HeadJudge { Role::Judge } else { role }).collect();
    }
    Official { roles, generation: official.generation.max(*generation), ..official.clone() }
}

impl Tournament {
    fn repeating(&self, erasure: &Erasure) -> Option<Fact> {
        let known = |uid: &Uid| self.entrants().ever_known_as(*uid);
        Some(match erasure {
            Erasure::Entrant(uid) => Fact::Forgotten { entrant: known(uid)?.id, seat: None },
            Erasure::Member { team, member } => {
                let seat = known(team)?.members.iter().position(|one| one.id == *member)?;
                Fact::Forgotten { entrant: known(team)?.id, seat: Some(seat as u8) }
            }
            Erasure::Name(mark) => Fact::NameForgotten(mark.clone()),
        })
    }

    /// A backup, with one more entry if it holds anything that has been withdrawn. No result in it changes: someone
    /// forgotten leaves at the next draw.
    pub fn upholding(self, withdrawn: &Withdrawals, context: &Context) -> (Self, Upheld) {
        let erasures = beyond(&withdrawn.erasures, &self.erasures);
        let mut facts: Vec<_> = erasures.into_iter().filter_map(|erasure| self.repeating(erasure)).collect();
        let mut upheld = Upheld { forgotten: facts.len(), ..Upheld::default() };
        for one in self.with(&facts).entrants().ever() {
            let behind = withdrawn.links.get(&one.uid).map_or(0, |latest| latest.saturating_sub(one.link_generation));
            upheld.links += usize::from(behind > 0);
            facts.extend((0..behind).map(|_| Fact::LinkReplaced { entrant: one.id }));
        }
        for before in self.officials() {
            let Some(after) = withdrawn.officials.get(&before.uid).map(|latest| as_left(before, latest)) else {
                continue;
            };
            upheld.revoked += usize::from(after.roles != before.roles);
            upheld.links += usize::from(after.generation != before.generation);
            facts.extend(Change::of(Some(before.clone()), Some(after)).map(Fact::OfficialSet));
        }
        upheld.new_seed = !self.is_closed() && withdrawn.seeds.contains(&self.seed().hash());
        if upheld.new_seed {
            facts.extend([Fact::Closed, Fact::Reopened { seed: Secret(context.entropy) }]);
        }
        if facts.is_empty() {
            return (self, upheld);
        }
        facts.insert(0, Fact::Upheld);
        let (version, actor) = (self.version() + 1, context.actor.clone());
        (self.after(Entry { version, at: context.now, actor, command: None, facts }), upheld)
    }

    fn key_of_copies(&self) -> Secret {
        Secret(Sha256::new().chain_update(self.link_key().0).chain_update("copy").finalize().into())
    }

    fn with_link_key(&self, key: Secret) -> Self {
        let mut journal = self.journal();
        if let Some(Fact::Created(creation)) = journal.first_mut().and_then(|first| first.facts.first_mut()) {
            creation.link_key = key;
        }
        Self::replay(journal).unwrap_or_else(|| self.clone())
    }

    /// For a backup in the hands of someone who can be revoked: no link that follows from it works in this event.
    pub fn without_its_links(&self) -> Self {
        self.with_link_key(self.key_of_copies())
    }

    /// Such a backup gets the links back when it is restored over the event that it came from.
    pub fn with_links_of(self, original: &Self) -> Self {
        if self.link_key() == original.key_of_copies() { self.with_link_key(original.link_key()) } else { self }
    }
}
