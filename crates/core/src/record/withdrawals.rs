//! What has been taken away for good, and so must not come back with an older backup.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::entrants::forgetting::Erasure;
use crate::entrants::forgetting::typed::is_alias;
use crate::{Change, CommandKind, Context, Entrant, Entry, Fact, Official, Role, Secret, Tournament, Uid};

const NO_KEY: Secret = Secret([0; 32]);

/// Of one event. It is kept outside the journal, and holds no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawals {
    /// One that was made twice is here twice, since the name was typed again in between.
    erasures: Vec<Erasure>,
    /// How often each entrant's link has been replaced.
    links: BTreeMap<Uid, u32>,
    officials: BTreeMap<Uid, Standing>,
    /// The hashes of the seeds that have been published.
    seeds: BTreeSet<String>,
}

/// An official's latest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Standing {
    /// How often their invitation has been replaced.
    generation: u32,
    roles: BTreeSet<Role>,
    /// The time of the entry that gave them those roles. A backup that has it knows at least as much.
    since: Timestamp,
}

/// What was done to a backup so that nothing came back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Upheld {
    /// Names that were erased again.
    pub forgotten: usize,
    /// Entrants who play on, and need a name: the one that they had in the backup is among those.
    pub unnamed: usize,
    /// Officials who were revoked again, or lost a role.
    pub revoked: usize,
    /// Links and invitations that were replaced again.
    pub links: usize,
    /// Whether the event got a new seed, since the backup's had been published.
    pub new_seed: bool,
    /// Whether everyone got a new link, since the backup was an invited organiser's and the old ones are unknown here.
    pub new_links: bool,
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
            known.generation = one.generation.max(known.generation);
            if known.roles != one.roles || known.since == Timestamp::default() {
                let sets =
                    |fact: &Fact| matches!(fact, Fact::OfficialSet(change) if change.after.as_ref() == Some(one));
                let entry = tournament.history().rfind(|entry| entry.facts.iter().any(sets));
                (known.roles, known.since) = (one.roles.clone(), entry.map(|entry| entry.at).unwrap_or_default());
            }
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

    /// Whether a player's link or an official's invitation stops working with it.
    pub fn ends_a_link(&self) -> bool {
        matches!(self.command, Some(CommandKind::ReplaceLink | CommandKind::ReplaceInvitation | CommandKind::Revoke))
    }

    /// Whether a restore added it to a backup.
    pub fn upholds(&self) -> bool {
        matches!(self.facts.first(), Some(Fact::Upheld))
    }
}

impl Tournament {
    /// With no role that they have lost since, and no invitation that has been replaced.
    fn as_left(&self, official: &Official, latest: &Standing) -> Official {
        let gave_them = |entry: &Entry| {
            let is_theirs = |fact: &Fact| matches!(fact, Fact::OfficialSet(change) if change.after.iter().any(|one| one.uid == official.uid && one.roles == latest.roles));
            entry.at == latest.since && entry.facts.iter().any(is_theirs)
        };
        let mut roles =
            if self.history().any(gave_them) { official.roles.clone() } else { &official.roles & &latest.roles };
        if roles.is_empty() && official.serves() {
            // They may have another job by now. Someone else may be the backup's head judge.
            roles = latest.roles.iter().map(|&role| if role == Role::HeadJudge { Role::Judge } else { role }).collect();
        }
        Official { roles, generation: official.generation.max(latest.generation), ..official.clone() }
    }

    /// With the entry that a restore adds.
    pub(crate) fn with_upheld(&self, context: &Context, facts: Vec<Fact>) -> Self {
        let (facts, actor) = ([Fact::Upheld].into_iter().chain(facts).collect(), context.actor.clone());
        self.after(Entry { version: self.version() + 1, at: context.now, actor, command: None, facts })
    }

    /// A backup, with one more entry if it holds anything that has been withdrawn. No result in it changes: someone
    /// forgotten leaves at the next draw.
    pub fn upholding(self, withdrawn: &Withdrawals, context: &Context) -> (Self, Upheld) {
        let missed = beyond(&withdrawn.erasures, &self.erasures).into_iter();
        let erasures: Vec<_> = missed.flat_map(|one| self.meant_by(one).into_iter().chain([one.clone()])).collect();
        let erases = !erasures.is_empty();
        let (mut facts, mut upheld) = (Vec::from_iter(erases.then_some(Fact::Erased(erasures))), Upheld::default());
        for one in self.with(&facts).entrants().ever() {
            let behind = withdrawn.links.get(&one.uid).map_or(0, |latest| latest.saturating_sub(one.link_generation));
            upheld.links += usize::from(behind > 0);
            facts.extend((0..behind).map(|_| Fact::LinkReplaced { entrant: one.id }));
        }
        for before in self.officials() {
            let Some(after) = withdrawn.officials.get(&before.uid).map(|latest| self.as_left(before, latest)) else {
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
        let after = self.with_upheld(context, facts);
        if erases {
            upheld.forgotten = after.named_only_in(&self).len();
            let is_unnamed =
                |one: &&Entrant| !one.forgotten && one.name != self.entrants()[one.id].name && is_alias(&one.name);
            upheld.unnamed = after.entrants().iter().filter(is_unnamed).count();
        }
        (after, upheld)
    }

    fn with_link_key(&self, key: Secret) -> Self {
        let mut journal = self.journal();
        if let Some(Fact::Created(creation)) = journal.first_mut().and_then(|first| first.facts.first_mut()) {
            creation.link_key = key;
        }
        Self::replay(journal).unwrap_or_else(|| self.clone())
    }

    /// For a backup in the hands of someone who can be revoked.
    pub fn without_its_links(&self) -> Self {
        self.with_link_key(NO_KEY)
    }

    pub fn has_links(&self) -> bool {
        self.link_key() != NO_KEY
    }

    /// Those of the event that it came from, or without that new ones.
    pub fn with_links_of(&self, original: Option<&Self>, context: &Context) -> Self {
        self.with_link_key(original.map_or(Secret(context.link_key), Self::link_key))
    }
}
