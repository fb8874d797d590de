//! The rewrite itself: first the places that hold their names, then what was written about them.

use std::collections::HashSet;

use super::mentions::{Mentions, Name};
use super::typed::{Bearer, Typed, is_alias};
use super::{Erasure, NameMark};
use crate::entrants::eligibility::likeness;
use crate::{Entrant, EntrantId, Entry, Fact, Tournament, Uid};

/// Stands in for a text that was about them alone.
const GONE: &str = "…";
/// Stands in for someone who has no number.
const NOBODY: &str = "#";

/// One member of a team, and every spelling that they had there.
struct Member {
    team: EntrantId,
    id: Uid,
    alias: String,
    spellings: HashSet<String>,
}

struct Eraser<'a> {
    tournament: &'a Tournament,
    entrants: HashSet<EntrantId>,
    members: Vec<Member>,
    marks: Vec<&'a NameMark>,
}

impl<'a> Eraser<'a> {
    fn new(tournament: &'a Tournament, erasures: &'a [Erasure], journal: &mut [Entry]) -> Self {
        let mut eraser = Self { tournament, entrants: HashSet::new(), members: vec![], marks: vec![] };
        let known = |uid: &Uid| tournament.entrants().ever_known_as(*uid);
        for erasure in erasures {
            match erasure {
                Erasure::Entrant(uid) => eraser.entrants.extend(known(uid).map(|one| one.id)),
                Erasure::Member { team, member } => {
                    eraser.members.extend(known(team).map(|team| Member::of(team, *member, journal)))
                }
                Erasure::Name(mark) => eraser.marks.push(mark),
                Erasure::Elsewhere(_) => {}
            }
        }
        eraser
    }

    fn is_marked(&self, entrant: Option<EntrantId>, name: &str) -> bool {
        let uid = entrant.map(|id| self.tournament.entrants()[id].uid);
        self.marks.iter().any(|mark| {
            uid.is_none_or(|uid| !mark.spared.contains(&uid))
                && mark.fingerprint == self.tournament.fingerprint(&likeness(name))
        })
    }

    /// What takes the place of that name, if it is one of theirs.
    fn alias(&self, bearer: Bearer, name: &str) -> Option<String> {
        let entrant = bearer.entrant();
        let own = entrant.map_or(NOBODY.into(), |id| format!("#{}", self.tournament.entrants()[id].number));
        let mut in_team = self.members.iter().filter(|member| Some(member.team) == entrant);
        let is_theirs = entrant.is_some_and(|id| self.entrants.contains(&id)) || self.is_marked(entrant, name);
        match bearer {
            _ if is_alias(name) => None,
            Bearer::Entrant(_) => is_theirs.then_some(own),
            // A team's contact is one of its people's, and its real name is all of theirs.
            Bearer::RealName(_) | Bearer::Contact(_) => (is_theirs || in_team.next().is_some()).then_some(own),
            Bearer::Member { seat, .. } if is_theirs => Some(format!("{own}.{}", seat + 1)),
            Bearer::Offender(_) if is_theirs => Some(own),
            Bearer::Member { team, id, .. } => {
                let mates = &self.tournament.entrants()[team].members;
                let is_a_mates = mates.iter().any(|mate| mate.id == id && mate.name == name);
                let is_them = |one: &&Member| one.spellings.contains(&likeness(name)) && (one.id == id || !is_a_mates);
                in_team.find(is_them).map(|member| member.alias.clone())
            }
            Bearer::Offender(_) => {
                in_team.find(|member| member.spellings.contains(&likeness(name))).map(|member| member.alias.clone())
            }
            Bearer::Official(id) => is_theirs.then(|| format!("#J{id}")),
            Bearer::Organiser => {
                let account = name.rsplit_once(" (").map_or(name, |(account, _token)| account);
                (is_theirs || self.is_marked(None, account)).then_some(own)
            }
            // Whether it goes depends on who else bears it.
            Bearer::Listed => is_theirs.then_some(own),
        }
    }

    /// Every name that goes, and every name that someone keeps.
    fn names(&self, journal: &mut [Entry]) -> Vec<Name> {
        let (tournament, mut all, mut seen) = (self.tournament, Vec::new(), HashSet::new());
        let mut note = |bearer: Bearer, text: &str, alias: Option<String>| {
            let entrant = bearer.entrant();
            let is_of_team = matches!(bearer, Bearer::Entrant(_) | Bearer::RealName(_)) && tournament.has_teams();
            if !is_alias(text) && seen.insert((entrant, text.to_owned(), alias.is_some())) {
                let has_parts = !is_of_team && !matches!(bearer, Bearer::Contact(_));
                all.push(Name { text: text.into(), entrant, has_parts, alias });
            }
        };
        let (mut depleted, mut gone, mut former) = (HashSet::new(), HashSet::new(), Vec::new());
        for entry in journal {
            entry.each_name(|bearer, name| match self.alias(bearer, name) {
                Some(alias) => {
                    depleted.extend(bearer.entrant().filter(|_| matches!(bearer, Bearer::Member { .. })));
                    gone.insert(likeness(name));
                    note(bearer, name, Some(alias))
                }
                None if bearer == Bearer::Organiser => note(bearer, name, None),
                None => former.push((bearer, name.clone())),
            });
        }
        // What others were once called is theirs too, unless it was the very name that goes.
        for (bearer, name) in former.iter().filter(|(_, name)| !gone.contains(&likeness(name))) {
            if !matches!(bearer, Bearer::Entrant(id) | Bearer::RealName(id) if depleted.contains(id)) {
                note(*bearer, name, None);
            }
        }
        let officials = tournament.officials().iter().map(|one| (Bearer::Official(one.id), &one.name));
        let entrants = tournament.entrants().ever().flat_map(|one| {
            let own = [(Bearer::Entrant(one.id), Some(&one.name)), (Bearer::RealName(one.id), one.real_name.as_ref())];
            // A team's own names may hold that of a member who goes.
            let own = own.into_iter().filter(|_| !depleted.contains(&one.id));
            let own = own.chain([(Bearer::Contact(one.id), one.contact.as_ref())]);
            let members = one.members.iter().enumerate();
            own.filter_map(|(bearer, text)| Some((bearer, text?)))
                .chain(members.map(|(seat, mate)| (Bearer::Member { team: one.id, id: mate.id, seat }, &mate.name)))
        });
        let kept = officials.chain(entrants).filter(|(bearer, name)| self.alias(*bearer, name).is_none());
        kept.for_each(|(bearer, name)| note(bearer, name, None));
        all
    }

    fn rewrite(&self, journal: &mut [Entry]) {
        let names = self.names(journal);
        let mentions = Mentions::of(&names);
        let of_entrants = names.iter().filter(|name| name.alias.is_none() && name.entrant.is_some());
        let kept: HashSet<_> = of_entrants.map(|name| likeness(&name.text)).collect();
        let gone: Vec<_> = names.iter().filter_map(|name| Some((likeness(&name.text), name.alias.as_ref()?))).collect();
        let mut erase = |typed: Typed, text: &mut String| match typed {
            _ if text.is_empty() => {}
            // A name on a list stays while it also admits or bars someone else.
            Typed::Name(Bearer::Listed) => {
                let like = likeness(text);
                if let Some((_, alias)) = gone.iter().find(|(name, _)| *name == like && !kept.contains(name)) {
                    text.clone_from(alias);
                }
            }
            Typed::Name(bearer) => match (self.alias(bearer, text), bearer) {
                (Some(_), Bearer::RealName(_) | Bearer::Contact(_)) => text.clear(),
                (Some(alias), _) => *text = alias,
                // A team that signed up without a name of its own is called after its people.
                (None, Bearer::Entrant(id) | Bearer::RealName(id)) if self.tournament.has_teams() => {
                    mentions.erase(text, &[id])
                }
                (None, _) => mentions.erase(text, &[]),
            },
            Typed::About { entrant, person } => {
                let is_theirs = entrant.is_some_and(|id| self.entrants.contains(&id));
                if is_theirs || self.alias(Bearer::Offender(entrant), &person).is_some() {
                    *text = GONE.into();
                } else {
                    mentions.erase(text, entrant.as_slice());
                }
            }
            Typed::Among(tables, others) => {
                let seated =
                    tables.iter().filter_map(|&id| self.tournament.any_match(id)).flat_map(|one| one.entrants());
                mentions.erase(text, &seated.copied().chain(others).collect::<Vec<_>>());
            }
            Typed::General => mentions.erase(text, &[]),
        };
        journal.iter_mut().for_each(|entry| entry.each_text(&mut erase));
    }
}

impl Member {
    /// An id that was given by seat may once have been a mate's, so a mate's name is none of their spellings.
    fn of(team: &Entrant, id: Uid, journal: &mut [Entry]) -> Self {
        let mut spellings = HashSet::new();
        for entry in journal {
            entry.each_name(|bearer, name| {
                if matches!(bearer, Bearer::Member { team: of, id: own, .. } if of == team.id && own == id) {
                    spellings.insert(likeness(name));
                }
            });
        }
        let (own, mates): (Vec<_>, Vec<_>) = team.members.iter().enumerate().partition(|(_, one)| one.id == id);
        spellings.retain(|name| mates.iter().all(|(_, mate)| likeness(&mate.name) != *name));
        spellings.extend(own.iter().map(|(_, one)| likeness(&one.name)));
        let alias = format!("#{}.{}", team.number, own.first().map_or(0, |(seat, _)| seat + 1));
        Self { team: team.id, id, alias, spellings }
    }
}

impl Entry {
    pub fn erases(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Forgotten { .. } | Fact::Erased(_)))
    }
}

impl Tournament {
    /// The event with that entry added. If it forgets someone, the whole journal must be stored anew.
    pub fn after(&self, entry: Entry) -> Self {
        let (erases, mut after) = (entry.erases(), self.clone());
        after.apply(entry);
        if !erases {
            return after;
        }
        let mut journal = after.journal();
        Eraser::new(&after, &after.erasures[self.erasures.len()..], &mut journal).rewrite(&mut journal);
        Self::replay(journal).unwrap_or(after)
    }
}
