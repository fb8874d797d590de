//! Erasing a person's name and contact while their results stand: the one rewrite of a journal.

mod eraser;
pub(crate) mod mentions;
pub(crate) mod typed;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use self::typed::{Bearer, is_alias};
use super::eligibility::likeness;
use super::{leaving, members};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::judging::officials;
use crate::{Entrant, Fact, Field, Refusal, Tournament, Uid, Who};

/// Whom to erase, in terms that hold in every backup of the event and give no name away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Erasure {
    Entrant(Uid),
    Member {
        team: Uid,
        member: Uid,
    },
    /// Wherever it stands as a name.
    Name(NameMark),
    /// Whoever has it in a backup, and is unknown here: the same person, entered before a restore took that back.
    Elsewhere(NameMark),
}

/// Recognises a name without holding it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameMark {
    fingerprint: String,
    /// Entrants whom it does not concern, though they or a member have that name.
    spared: Vec<Uid>,
}

fn called(entrant: &Entrant) -> impl Iterator<Item = &String> {
    let full_names = entrant.links.iter().filter_map(|(_, identity)| identity.full_name.as_ref());
    [&entrant.name]
        .into_iter()
        .chain(&entrant.real_name)
        .chain(entrant.members.iter().map(|member| &member.name))
        .chain(full_names)
}

/// By their own name, and not only a member's.
fn goes_by(entrant: &Entrant, like: &str) -> bool {
    [&entrant.name].into_iter().chain(&entrant.real_name).any(|name| likeness(name) == like)
}

impl Tournament {
    /// Of a name's likeness. The first seed's hash salts it, since every backup of the event has the same.
    fn fingerprint(&self, like: &str) -> String {
        hex::encode(&Sha256::new().chain_update(self.seeds()[0].hash()).chain_update(like).finalize()[..8])
    }

    fn removed(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().ever().filter(|one| !self.entrants().is_listed(one.id) && !one.forgotten)
    }

    /// Every name in the history that has not been erased, with whose it is.
    fn each_name(&self, mut visit: impl FnMut(Bearer, &str)) {
        for entry in self.history() {
            entry.clone().each_name(|bearer, name| {
                if !is_alias(name) && !matches!(bearer, Bearer::Contact(_)) {
                    visit(bearer, name);
                }
            });
        }
    }

    /// By their likeness.
    pub(crate) fn all_named(&self) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        self.each_name(|_, name| drop(found.insert(likeness(name), name.to_owned())));
        found
    }

    /// Everyone whom the history names and who has no page as an entrant or a member.
    pub fn others_named(&self) -> Vec<String> {
        let present: HashSet<_> = self.entrants().iter().flat_map(called).map(|name| likeness(name)).collect();
        let mut found = BTreeMap::new();
        self.each_name(|bearer, name| {
            let is_theirs_now = |id| {
                self.entrants().is_listed(id) && called(&self.entrants()[id]).any(|own| likeness(own) == likeness(name))
            };
            let is_kept = if bearer == Bearer::Listed {
                present.contains(&likeness(name))
            } else {
                bearer.entrant().is_some_and(is_theirs_now)
            };
            if !is_kept {
                found.entry(likeness(name)).or_insert_with(|| name.to_owned());
            }
        });
        found.into_values().collect()
    }

    /// Those whom a backup of this event names, and its own history does not.
    pub fn named_only_in(&self, backup: &Self) -> Vec<String> {
        let own = self.all_named();
        backup.all_named().into_iter().filter(|(like, _)| !own.contains_key(like)).map(|(_, name)| name).collect()
    }

    fn elsewhere(&self, name: &str) -> Erasure {
        let (like, mut spared) = (likeness(name), BTreeSet::new());
        self.each_name(|bearer, name| {
            spared.extend(bearer.entrant().filter(|_| likeness(name) == like).map(|id| self.entrants()[id].uid))
        });
        Erasure::Elsewhere(NameMark { fingerprint: self.fingerprint(&like), spared: spared.into_iter().collect() })
    }

    /// Those here whom an erasure that was made elsewhere is about, under other ids.
    pub(crate) fn meant_by(&self, erasure: &Erasure) -> Vec<Erasure> {
        let Erasure::Elsewhere(mark) = erasure else { return vec![] };
        let mut meant = Vec::new();
        self.each_name(|bearer, name| {
            let unknown = bearer.entrant().map(|id| self.entrants()[id].uid).filter(|uid| !mark.spared.contains(uid));
            let Some(uid) = unknown.filter(|_| self.fingerprint(&likeness(name)) == mark.fingerprint) else { return };
            let one = match bearer {
                Bearer::Member { id, .. } => Erasure::Member { team: uid, member: id },
                Bearer::Entrant(_) | Bearer::RealName(_) => Erasure::Entrant(uid),
                _ => return,
            };
            if !meant.contains(&one) {
                meant.push(one);
            }
        });
        meant
    }
}

/// `seat` counts from 1, and names one member of a team. Without it, the whole entrant is forgotten.
pub(crate) fn forget(tournament: &Tournament, who: Who, seat: Option<Who>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let ids: Vec<_> = entrant.members.iter().map(|member| member.id).collect();
    let seat = seat.map(|seat| members::seat_among(&ids, seat, Field::Seat)).transpose()?.map(|seat| seat as u8);
    let leaves = seat.is_none() && !tournament.is_closed();
    let departure = if leaves { leaving::drop_out(tournament, who)? } else { vec![] };
    // Someone who was entered twice, or removed and entered again, is in the history twice.
    let is_them = |other: &&Entrant| {
        let differ = |own: &Option<String>, theirs: &Option<String>| {
            own.as_ref().zip(theirs.as_ref()).is_some_and(|(own, theirs)| likeness(own) != likeness(theirs))
        };
        seat.is_none()
            && [&other.name].into_iter().chain(&other.real_name).any(|name| goes_by(entrant, &likeness(name)))
            && !differ(&entrant.contact, &other.contact)
            && !differ(&entrant.real_name, &other.real_name)
    };
    let mut more: Vec<_> = tournament.removed().filter(is_them).map(|twin| Erasure::Entrant(twin.uid)).collect();
    let mut names: Vec<_> = called(entrant).collect();
    if let Some(seat) = seat {
        let own = &entrant.members[usize::from(seat)].name;
        for team in tournament.removed() {
            let same = team.members.iter().filter(|one| likeness(&one.name) == likeness(own));
            more.extend(same.map(|one| Erasure::Member { team: team.uid, member: one.id }));
        }
        names = [own]
            .into_iter()
            .chain(entrant.identity(Some(ids[usize::from(seat)])).and_then(|one| one.full_name.as_ref()))
            .collect();
    }
    more.extend(names.into_iter().filter(|name| !is_alias(name)).map(|name| tournament.elsewhere(name)));
    Ok([Fact::Forgotten { entrant: entrant.id, seat }, Fact::Erased(more)].into_iter().chain(departure).collect())
}

/// An official of that name is revoked. The history need not hold it, since a backup may.
pub(crate) fn forget_name(tournament: &Tournament, name: &str) -> Decision {
    let like = likeness(&input::text(Field::Name, name)?);
    let bears_it = |one: &&Entrant| called(one).any(|name| likeness(name) == like);
    let spared = tournament.entrants().iter().filter(bears_it).map(|one| one.uid).collect();
    let mark = NameMark { fingerprint: tournament.fingerprint(&like), spared };
    if !tournament.others_named().iter().any(|other| likeness(other) == like) {
        if !mark.spared.is_empty() {
            return Err(Refusal::HasOwnPage);
        }
        if tournament.erasures.contains(&Erasure::Name(mark.clone())) {
            return Ok(vec![]);
        }
    }
    let removed = tournament.removed().filter(|one| goes_by(one, &like)).map(|one| Erasure::Entrant(one.uid));
    let mut facts =
        vec![Fact::Erased([Erasure::Name(mark), tournament.elsewhere(name)].into_iter().chain(removed).collect())];
    for official in tournament.officials().iter().filter(|one| likeness(&one.name) == like) {
        facts.extend(officials::revoke(tournament, official.id)?);
    }
    Ok(facts)
}

/// Nobody can be called to a table by a name that has been erased.
pub(crate) fn departures(tournament: &Tournament) -> Decision {
    let forgotten = tournament.entrants().iter().filter(|one| one.forgotten);
    Ok(forgotten.map(|one| leaving::drop_out(tournament, one.uid.into())).collect::<Result<Vec<_>, _>>()?.concat())
}

/// For a draw: whoever was forgotten and is still in leaves first.
pub(crate) fn without_the_forgotten(tournament: &Tournament, draw: impl FnOnce(&Tournament) -> Decision) -> Decision {
    let left = if tournament.require_all_results().is_ok() { departures(tournament)? } else { vec![] };
    let drawn = draw(&tournament.with(&left))?;
    Ok(if drawn.is_empty() || left.is_empty() { drawn } else { [left, drawn].concat() })
}
