//! Whom each piece of typed text in a journal concerns.

use crate::{Actor, EntrantId, Entry, MatchId, OfficialId, Uid};

/// What each subject's `erase` says of a text.
pub(crate) enum Typed {
    /// It is someone's name.
    Name(Bearer),
    /// It is about one entrant, or about one `person` in a team or outside the event.
    About {
        entrant: Option<EntrantId>,
        person: String,
    },
    /// It is about the entrants at those tables, and those others.
    Among(Vec<MatchId>, Vec<EntrantId>),
    General,
}

pub(crate) type Visit<'a> = &'a mut dyn FnMut(Typed, &mut String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bearer {
    Entrant(EntrantId),
    /// An entrant's real name and their contact go altogether once they are left empty.
    RealName(EntrantId),
    /// Their id with the publisher and their deck code too.
    Contact(EntrantId),
    Member {
        team: EntrantId,
        id: Uid,
        seat: usize,
    },
    /// Of a penalty, with their team if they have one.
    Offender(Option<EntrantId>),
    Official(OfficialId),
    /// The account or the API token that did something.
    Organiser,
    /// On the barred or the invitation list.
    Listed,
}

impl Typed {
    pub(crate) fn of(entrant: EntrantId) -> Self {
        Self::About { entrant: Some(entrant), person: String::new() }
    }

    pub(crate) fn at(table: MatchId) -> Self {
        Self::Among(vec![table], vec![])
    }
}

impl Bearer {
    pub(super) fn entrant(self) -> Option<EntrantId> {
        match self {
            Self::Entrant(id) | Self::RealName(id) | Self::Contact(id) | Self::Member { team: id, .. } => Some(id),
            Self::Offender(team) => team,
            Self::Official(_) | Self::Organiser | Self::Listed => None,
        }
    }
}

/// What stands in for an erased name, such as `#12`, `#12.1` or `#J2`. Nothing at all counts too.
pub(crate) fn is_alias(name: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || ['.', 'J'].contains(&c);
    name.is_empty() || name.strip_prefix('#').is_some_and(|rest| rest.chars().all(is_mark))
}

impl Actor {
    pub(crate) fn erase(&mut self, visit: Visit) {
        if let Self::Organiser { name } | Self::Employee { name, .. } = self {
            visit(Typed::Name(Bearer::Organiser), name);
        }
    }
}

impl Entry {
    /// With nothing left that anyone typed about people.
    pub fn without_texts(mut self) -> Self {
        self.each_text(&mut |_, text| text.clear());
        self
    }

    pub(super) fn each_text(&mut self, visit: Visit) {
        self.actor.erase(visit);
        self.facts.iter_mut().for_each(|fact| fact.subject().erase(fact, visit));
    }

    pub(super) fn each_name(&mut self, mut visit: impl FnMut(Bearer, &mut String)) {
        self.each_text(&mut |typed, text| {
            if let Typed::Name(bearer) = typed {
                visit(bearer, text);
            }
        });
    }
}
