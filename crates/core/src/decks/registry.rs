//! Handing lists in, and accepting them. Floor rules 3.3.2.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Deck, Due, Judgement, Violation, Zone, judge, key};
use crate::engine::command::Decision;
use crate::engine::input;
use crate::entrants::{members, registration};
use crate::{Actor, Change, Duty, Entrant, EntrantId, Fact, Field, Refusal, Tournament, Uid, Who};

/// Whose deck: an entrant and, in a team, one of its members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeckSlot {
    pub entrant: EntrantId,
    pub member: Uid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandedIn {
    /// None for a list on paper.
    pub deck: Option<Arc<Deck>>,
    /// It is then locked.
    pub accepted: bool,
    /// For accepting it though flagged, or for unlocking it.
    pub reason: String,
    /// Its owner can hand in again, also after the deadline, until a list of theirs breaks no rule.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlocked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub entrant: Who,
    pub seat: Option<Who>,
    pub deck: Deck,
    /// It is the list that they have, read against a newer card table.
    pub read_again: bool,
}

impl Tournament {
    /// One for each of their people.
    pub fn slots_of(&self, entrant: &Entrant) -> impl Iterator<Item = DeckSlot> + use<> {
        let (members, entrant) = (self.seat_ids(entrant), entrant.id);
        members.into_iter().map(move |member| DeckSlot { entrant, member })
    }

    /// Only a team needs a `seat`.
    pub fn slot(&self, entrant: &Entrant, seat: Option<Who>) -> Result<DeckSlot, Refusal> {
        let ids = self.seat_ids(entrant);
        let seat = members::seat_among(&ids, seat.unwrap_or(Who::Number((ids.len() == 1).into())), Field::Seat)?;
        Ok(DeckSlot { entrant: entrant.id, member: ids[seat] })
    }

    /// Counted from 0. None for someone who is no longer in the team.
    pub fn seat_of(&self, slot: DeckSlot) -> Option<usize> {
        self.slots_of(&self.entrants()[slot.entrant]).position(|own| own == slot)
    }

    /// By ids, so that it is theirs whatever happens to numbers and seats before it is decided.
    pub fn handing_in(&self, slot: DeckSlot, deck: Deck) -> HandIn {
        HandIn {
            entrant: self.entrants()[slot.entrant].uid.into(),
            seat: Some(slot.member.into()),
            deck,
            read_again: false,
        }
    }

    /// Whether lists are held to any rules here.
    pub fn checks_decks(&self) -> bool {
        self.rules().deck.is_some() && self.settings().decks.constructed
    }

    pub fn deck(&self, slot: DeckSlot) -> Option<&Deck> {
        self.handed_in(slot)?.deck.as_deref()
    }

    /// As the public gets it. Deck builders put their user's full name in a title.
    pub fn published_deck(&self, slot: DeckSlot) -> Option<Deck> {
        self.deck(slot).map(|deck| Deck { title: self.publicly(&deck.title), ..deck.clone() })
    }

    /// Everyone's who has a place and has played or still may, by number.
    pub fn deck_slots(&self) -> impl Iterator<Item = DeckSlot> {
        let expected = |one: &&Entrant| !one.admission.waiting && (one.is_active() || one.was_paired());
        self.entrants().iter().filter(expected).flat_map(|entrant| self.slots_of(entrant))
    }

    pub fn missing_decks(&self) -> usize {
        if self.settings().decks.due == Due::NotAsked {
            0
        } else {
            self.deck_slots().filter(|&slot| self.handed_in(slot).is_none()).count()
        }
    }

    /// Whether players can still hand lists in themselves. The desk can for as long as the event is open.
    pub fn takes_decks(&self) -> bool {
        match self.settings().decks.due {
            Due::NotAsked => false,
            Due::Before => self.published_rounds() == 0 && !self.is_closed(),
            Due::During => !self.is_closed(),
            Due::After => true,
        }
    }

    pub fn takes_deck_of(&self, slot: DeckSlot) -> bool {
        let is_unlocked = self.handed_in(slot).is_some_and(|list| list.unlocked);
        self.takes_decks() || is_unlocked && !self.is_closed()
    }

    /// By the event's rules as they are now, and beside the team-mates' decks.
    pub fn judge_deck(&self, slot: DeckSlot, deck: &Deck) -> Judgement {
        let (Some(rules), settings) = (&self.rules().deck, self.settings()) else { return Judgement::without_rules() };
        let begun =
            || self.history().find(|entry| entry.facts.iter().any(|fact| matches!(fact, Fact::RoundPublished { .. })));
        let day = settings.date.or_else(|| {
            Some(
                begun()
                    .or(self.history().next_back())?
                    .at
                    .to_zoned_datetime(settings.zone().unwrap_or(jiff::tz::TimeZone::UTC))
                    .date(),
            )
        });
        let mut found = judge(deck, rules, &settings.decks, day);
        if settings.decks.constructed && !settings.decks.extended {
            let mates = self
                .slots_of(&self.entrants()[slot.entrant])
                .filter(|&other| other != slot)
                .filter_map(|other| self.deck(other));
            let taken: Vec<String> =
                mates.flat_map(|mate| mate.in_zone(Zone::Heroes)).map(|hero| key(&hero.name)).collect();
            let shared = deck.in_zone(Zone::Heroes).filter(|hero| taken.contains(&key(&hero.name)));
            found.violations.extend(shared.map(|hero| Violation::HeroTwiceInTeam { card: hero.name.clone() }));
        }
        found
    }

    /// The nation of the list that speaks for them, if they are entered under another.
    pub fn other_nation(&self, entrant: &Entrant) -> Option<String> {
        let deck = self.deck(self.slots_of(entrant).nth(self.representative_of(entrant))?)?;
        self.nation_named(&deck.nation).filter(|listed| !listed.is_empty() && entrant.nation.as_ref() != Some(listed))
    }

    pub fn is_flagged(&self, slot: DeckSlot) -> bool {
        self.deck(slot).is_some_and(|deck| !self.judge_deck(slot, deck).violations.is_empty())
    }

    pub fn is_unclear(&self, slot: DeckSlot) -> bool {
        self.deck(slot).is_some_and(|deck| deck.notation.is_some() && self.judge_deck(slot, deck).is_unclear())
    }

    pub fn may_see_decks(&self, actor: &Actor, entrant: EntrantId) -> bool {
        *actor == Actor::Entrant { entrant } || self.may_see_every_deck(actor)
    }

    pub fn may_see_every_deck(&self, actor: &Actor) -> bool {
        let is_official = self.holds(actor, Duty::Serve) && !matches!(actor, Actor::Employee { plays: true, .. });
        self.settings().decks.published || is_official
    }
}

fn set(tournament: &Tournament, slot: DeckSlot, after: HandedIn) -> Vec<Fact> {
    let change = Change::of(tournament.handed_in(slot).cloned(), Some(after));
    change.map(|change| Fact::DeckSet { slot, change }).into_iter().collect()
}

fn named(tournament: &Tournament, who: Who, seat: Option<Who>) -> Result<DeckSlot, Refusal> {
    tournament.slot(tournament.entrants().find(who)?, seat)
}

fn require_unlocked(tournament: &Tournament, slot: DeckSlot) -> Result<(), Refusal> {
    if tournament.handed_in(slot).is_some_and(|known| known.accepted) { Err(Refusal::DeckLocked) } else { Ok(()) }
}

/// A list that breaks a rule is taken, and flagged. In a team, the representative's deck gives the nation.
pub(crate) fn hand_in(
    tournament: &Tournament,
    actor: &Actor,
    HandIn { entrant, seat, deck, read_again }: HandIn,
) -> Decision {
    let slot = named(tournament, entrant, seat)?;
    require_unlocked(tournament, slot)?;
    if matches!(actor, Actor::Entrant { .. }) && !tournament.takes_deck_of(slot) {
        return Err(Refusal::DecksNotTaken);
    }
    if deck.cards.is_empty() {
        return Err(Refusal::EmptyDeck);
    }
    let (owner, nation) = (&tournament.entrants()[slot.entrant], input::optional_text(Field::Nation, &deck.nation)?);
    let is_nation = !nation.is_empty() && tournament.nation_named(&nation).is_some();
    // Once results are known, a player could pick the nation that gets them through a cut.
    let may_declare = !matches!(actor, Actor::Entrant { .. })
        || !tournament.seated_after(owner, 0)
        || owner.nation.is_none() && tournament.judge_deck(slot, &deck).violations.is_empty();
    let declares = is_nation && may_declare && tournament.seat_of(slot) == Some(tournament.representative_of(owner));
    let nation = if declares { registration::set_nation(tournament, entrant, &nation)? } else { vec![] };
    let unlock = tournament.handed_in(slot).filter(|known| known.unlocked);
    let unlock = unlock.filter(|_| read_again || !tournament.judge_deck(slot, &deck).violations.is_empty());
    let (reason, unlocked) = (unlock.map(|known| known.reason.clone()).unwrap_or_default(), unlock.is_some());
    Ok([set(tournament, slot, HandedIn { deck: Some(Arc::new(deck)), accepted: false, reason, unlocked }), nation]
        .concat())
}

/// Registration is complete when an official receives the form.
pub(crate) fn receive_paper(tournament: &Tournament, who: Who, seat: Option<Who>) -> Decision {
    let slot = named(tournament, who, seat)?;
    if tournament.deck(slot).is_some() {
        require_unlocked(tournament, slot)?;
    }
    Ok(set(tournament, slot, HandedIn { deck: None, accepted: true, reason: String::new(), unlocked: false }))
}

pub(crate) fn accept(tournament: &Tournament, actor: &Actor, who: Who, seat: Option<Who>, reason: &str) -> Decision {
    let (slot, reason) = (named(tournament, who, seat)?, input::optional_text(Field::Reason, reason)?);
    let known = tournament.handed_in(slot).ok_or(Refusal::NoDeck)?;
    if known.accepted {
        return Ok(vec![]);
    }
    if tournament.is_flagged(slot) && (reason.is_empty() || !tournament.holds(actor, Duty::Organise)) {
        return Err(Refusal::DeckFlagged);
    }
    Ok(set(tournament, slot, HandedIn { accepted: true, reason, unlocked: false, ..known.clone() }))
}

/// Not one that was unlocked, whose owner has yet to hand in.
pub(crate) fn accept_legal(tournament: &Tournament) -> Decision {
    let waiting = tournament.deck_slots().filter_map(|slot| {
        Some((slot, tournament.handed_in(slot).filter(|known| !known.accepted && !known.unlocked)?))
    });
    let legal = waiting.filter(|&(slot, _)| {
        !tournament.is_flagged(slot)
            && !tournament.is_unclear(slot)
            && !tournament.deck(slot).is_some_and(Deck::has_unknown_cards)
    });
    Ok(legal
        .flat_map(|(slot, known)| {
            set(tournament, slot, HandedIn { accepted: true, reason: String::new(), unlocked: false, ..known.clone() })
        })
        .collect())
}

pub(crate) fn unlock(tournament: &Tournament, who: Who, seat: Option<Who>, reason: &str) -> Decision {
    let (slot, reason) = (named(tournament, who, seat)?, input::text(Field::Reason, reason)?);
    let known = tournament.handed_in(slot).ok_or(Refusal::NoDeck)?;
    Ok(if known.unlocked {
        vec![]
    } else {
        set(tournament, slot, HandedIn { accepted: false, reason, unlocked: true, ..known.clone() })
    })
}
