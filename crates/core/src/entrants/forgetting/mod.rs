//! Erasing a person's name and contact while their results stand: the one rewrite of a journal.

mod eraser;
mod mentions;
pub(crate) mod typed;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use self::typed::{Bearer, is_alias};
use super::eligibility::likeness;
use super::{leaving, members, names};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::judging::officials;
use crate::{Entrant, Fact, Field, Refusal, Tournament, Uid, Who};

/// Whom to erase, in terms that hold in every backup of the event and give no name away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Erasure {
    Entrant(Uid),
    Member { team: Uid, member: Uid },
    Name(NameMark),
}

/// Recognises a name without holding it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameMark {
    fingerprint: String,
    /// Entrants who have that name too, or a member with it, and keep it.
    spared: Vec<Uid>,
}

fn called(entrant: &Entrant) -> impl Iterator<Item = &String> {
    [&entrant.name].into_iter().chain(&entrant.real_name).chain(entrant.members.iter().map(|member| &member.name))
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

    /// Everyone whom the history names and who has no page as an entrant or a member, in order.
    pub fn others_named(&self) -> Vec<String> {
        let present: std::collections::HashSet<_> =
            self.entrants().iter().flat_map(called).map(|name| likeness(name)).collect();
        let mut found = BTreeMap::new();
        for entry in self.history() {
            entry.clone().each_name(|bearer, name| {
                let is_kept = match bearer {
                    Bearer::Contact(_) => true,
                    Bearer::Listed => present.contains(&likeness(name)),
                    _ => bearer.entrant().is_some_and(|id| {
                        self.entrants().is_listed(id)
                            && called(&self.entrants()[id]).any(|own| own == name || likeness(own) == likeness(name))
                    }),
                };
                if !is_kept && !is_alias(name) {
                    found.entry(likeness(name)).or_insert_with(|| name.to_owned());
                }
            });
        }
        let mut others: Vec<_> = found.into_values().collect();
        others.sort_by_cached_key(|name| names::fold(name));
        others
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
    let twins = tournament.removed().filter(is_them).map(|twin| Fact::Forgotten { entrant: twin.id, seat: None });
    Ok([Fact::Forgotten { entrant: entrant.id, seat }].into_iter().chain(twins).chain(departure).collect())
}

/// One of [`Tournament::others_named`]. An official of that name is revoked.
pub(crate) fn forget_name(tournament: &Tournament, name: &str) -> Decision {
    let like = likeness(&input::text(Field::Name, name)?);
    let bears_it = |one: &&Entrant| called(one).any(|name| likeness(name) == like);
    let spared: Vec<_> = tournament.entrants().iter().filter(bears_it).map(|one| one.uid).collect();
    let fingerprint = tournament.fingerprint(&like);
    if !tournament.others_named().iter().any(|other| likeness(other) == like) {
        let is_it = |erasure: &Erasure| matches!(erasure, Erasure::Name(mark) if mark.fingerprint == fingerprint);
        return match () {
            () if !spared.is_empty() => Err(Refusal::HasOwnPage),
            () if tournament.erasures.iter().any(is_it) => Ok(vec![]),
            () => Err(Refusal::NeverNamed),
        };
    }
    let mut facts = vec![Fact::NameForgotten(NameMark { fingerprint, spared })];
    let removed = tournament.removed().filter(|one| goes_by(one, &like));
    facts.extend(removed.map(|one| Fact::Forgotten { entrant: one.id, seat: None }));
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
