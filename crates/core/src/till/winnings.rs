//! Who has won what, and handing it over.

use std::collections::{HashMap, HashSet};

use super::{Award, Prize, Prizes};
use crate::engine::command::Decision;
use crate::engine::limits;
use crate::standings::Standing;
use crate::{Change, EntrantId, Fact, Refusal, Step, Tournament, Who};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Winnings {
    /// The best first, and last anyone who collected and has no place now.
    pub winners: Vec<Winner>,
    pub ties: Vec<ItemTie>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    pub entrant: EntrantId,
    /// Among those who played. None while play goes on.
    pub place: Option<u32>,
    pub due: Award,
    /// What they were handed.
    pub collected: Option<Award>,
}

impl Winner {
    /// Whether they have had just what is due.
    pub fn has_collected(&self) -> bool {
        self.collected.is_some() && !self.differs()
    }

    /// They have collected something else than is due now.
    pub fn differs(&self) -> bool {
        self.collected
            .as_ref()
            .is_some_and(|had| !had.beyond(&self.due).is_nothing() || !self.due.beyond(had).is_nothing())
    }
}

/// An item whose place is shared by several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemTie {
    pub place: u32,
    pub division: Option<u8>,
    pub item: String,
    pub among: Vec<EntrantId>,
    /// The organiser's choice.
    pub given_to: Option<EntrantId>,
    /// False if it follows from the other choices.
    pub needs_a_choice: bool,
}

/// Each division's places come after all of the one before.
fn stored_at(division: Option<u8>, place: u32) -> u32 {
    u32::from(division.unwrap_or_default()) * limits::PRIZE_PLACES + place
}

impl Winnings {
    pub fn of(&self, entrant: EntrantId) -> Option<&Winner> {
        self.winners.iter().find(|one| one.entrant == entrant)
    }

    pub fn open_ties(&self) -> impl Iterator<Item = &ItemTie> {
        self.ties.iter().filter(|tie| tie.needs_a_choice && tie.given_to.is_none())
    }
}

impl Tournament {
    pub fn has_prizes(&self) -> bool {
        !self.settings().prizes.is_none() || !self.till.collected.is_empty()
    }

    /// An item may name a child.
    pub fn prizes_in_public(&self) -> Prizes {
        let mut all = self.settings().prizes.clone();
        all.places
            .iter_mut()
            .chain([&mut all.win, &mut all.attendance])
            .for_each(|prize| prize.item = self.publicly(&prize.item));
        all
    }

    /// No round is left to play. Places have prizes only then.
    pub fn is_played_out(&self) -> bool {
        matches!(self.next_step(), Step::Close { .. } | Step::Closed)
    }

    pub fn pot(&self) -> u64 {
        self.taken().total().try_into().unwrap_or_default()
    }

    fn pot_of(&self, division: u8) -> u64 {
        let own = self.entrants().iter().filter(|one| self.division_of(one) == Some(division));
        own.map(|one| self.paid_by(one.id).total()).sum::<i64>().try_into().unwrap_or_default()
    }

    /// The items of the places from `first` on, which those equals cover: who gets which, and which are put to the organiser.
    fn items_among(
        &self,
        equals: &[EntrantId],
        (division, first): (Option<u8>, u32),
        prizes: &[Prize],
    ) -> (Vec<(EntrantId, String)>, Vec<ItemTie>) {
        let mut items: Vec<(u32, &String)> = (first..).zip(prizes).map(|(place, prize)| (place, &prize.item)).collect();
        items.retain(|(_, item)| !item.is_empty());
        let for_each = |items: &[(u32, &String)], people: usize| {
            items.len() == people && items.windows(2).all(|pair| pair[0].1 == pair[1].1)
        };
        if items.is_empty() || for_each(&items, equals.len()) {
            return (equals.iter().zip(items).map(|(&id, (_, item))| (id, item.clone())).collect(), vec![]);
        }
        let mut served = HashSet::new();
        let chosen = |&(place, _): &(u32, _)| {
            self.till
                .items_given
                .get(&stored_at(division, place))
                .copied()
                .filter(|id| equals.contains(id) && served.insert(*id))
        };
        let chosen: Vec<_> = items.iter().map(chosen).collect();
        let left: Vec<_> = items.iter().zip(&chosen).filter(|(_, to)| to.is_none()).map(|(&item, _)| item).collect();
        let mut rest = equals.iter().copied().filter(|id| !served.contains(id));
        let follows = for_each(&left, equals.len() - served.len());
        let tie = |((place, item), chosen): ((u32, &String), Option<EntrantId>)| ItemTie {
            place,
            division,
            item: item.clone(),
            among: equals.into(),
            given_to: chosen.or_else(|| rest.next().filter(|_| follows)),
            needs_a_choice: chosen.is_some() || !follows,
        };
        let ties: Vec<ItemTie> = items.into_iter().zip(chosen).map(tie).collect();
        (ties.iter().filter_map(|tie| Some((tie.given_to?, tie.item.clone()))).collect(), ties)
    }

    /// The disqualified get nothing, nor does someone who was never paired. Blocks that never merged are ranked as one.
    /// Each division has the places' prizes, and their shares are of its own fees.
    pub fn winnings(&self) -> Winnings {
        self.winnings_where(|_| true)
    }

    /// Without working out everyone else's, since a whole hall asks at once.
    pub fn winnings_of(&self, entrant: EntrantId) -> Option<Winner> {
        self.winnings_where(|id| id == entrant).winners.pop()
    }

    fn winnings_where(&self, is_wanted: impl Fn(EntrantId) -> bool) -> Winnings {
        if !self.has_prizes() {
            return Winnings::default();
        }
        let (prizes, pot, is_over) = (&self.settings().prizes, self.pot(), self.is_played_out());
        let mut rows: Vec<&Standing> = self.standings().rows.iter().collect();
        rows.retain(|row| self.seated_after(&self.entrants()[row.entrant], 0));
        let division = |row: &Standing| row.block.filter(|_| !self.has_blocks());
        rows.sort_by_key(|row| (division(row), row.overall));
        let pots: HashMap<_, _> = rows
            .iter()
            .filter_map(|row| division(row))
            .collect::<HashSet<_>>()
            .into_iter()
            .map(|division| (division, self.pot_of(division)))
            .collect();
        let (mut all, mut above, mut counting) = (Winnings::default(), 0, None);
        for equals in rows.chunk_by(|a, b| (division(a), a.overall) == (division(b), b.overall)) {
            if std::mem::replace(&mut counting, division(equals[0])) != counting {
                above = 0;
            }
            let own_pot = counting.map_or(pot, |division| pots[&division]);
            if !equals.iter().any(|row| is_wanted(row.entrant)) {
                above += equals.len();
                continue;
            }
            let covered = prizes.places.get(above..).filter(|_| is_over).unwrap_or_default();
            let (covered, place) = (&covered[..covered.len().min(equals.len())], above as u32 + 1);
            let credit = covered.iter().map(|prize| prize.worth(own_pot)).sum::<u64>() / equals.len() as u64;
            let (items, ties) =
                self.items_among(&equals.iter().map(|row| row.entrant).collect::<Vec<_>>(), (counting, place), covered);
            for row in equals.iter().filter(|row| is_wanted(row.entrant)) {
                let own = items.iter().filter(|(id, _)| *id == row.entrant).map(|(_, item)| item.clone());
                let mut due = Award { credit, items: own.collect() };
                due.add(&prizes.win, self.qualifying_wins(row.entrant), pot);
                due.add(&prizes.attendance, 1, pot);
                let collected = self.till.collected.get(&row.entrant).cloned();
                all.winners.push(Winner { entrant: row.entrant, place: is_over.then_some(place), due, collected });
            }
            all.ties.extend(ties);
            above += equals.len();
        }
        let placed: HashSet<_> = all.winners.iter().map(|one| one.entrant).collect();
        let unplaced = self.till.collected.iter().filter(|&(&id, _)| is_wanted(id) && !placed.contains(&id));
        all.winners.extend(unplaced.map(|(&entrant, had)| Winner {
            entrant,
            place: None,
            due: Award::default(),
            collected: Some(had.clone()),
        }));
        all.winners.retain(|one| !one.due.is_nothing() || one.differs());
        all
    }

    /// Those of a round that is still going on too, for whoever leaves before it ends.
    fn qualifying_wins(&self, entrant: EntrantId) -> u32 {
        let qualifies = |round| self.round(round).is_some_and(|round| !self.stage_of(round).is_elimination());
        let played = self.played_by(&self.entrants()[entrant]);
        played.filter(|one| one.outcome == crate::Outcome::Win && qualifies(one.round)).count() as u32
    }
}

/// Notes that they have had what is due now, or with `collected` false that they have had nothing.
pub(crate) fn collect(tournament: &Tournament, who: Who, collected: bool) -> Decision {
    let entrant = tournament.entrants().find(who)?.id;
    let (winnings, before) = (tournament.winnings(), tournament.till.collected.get(&entrant).cloned());
    let after = match winnings.of(entrant) {
        _ if !collected => None,
        Some(winner) if winner.has_collected() => return Ok(vec![]),
        Some(winner) => Some(winner.due.clone()).filter(|due| !due.is_nothing()),
        None => return Err(Refusal::NoPrize { name: tournament.entrants().label(entrant) }),
    };
    Ok(Vec::from_iter(Change::of(before, after).map(|change| Fact::Collected { entrant, change })))
}

/// Each of the equals gets one item at most, so any other that they were given is open again.
pub(crate) fn give_item(tournament: &Tournament, place: u32, who: Option<Who>) -> Decision {
    let (to, ties) =
        (who.map(|who| tournament.entrants().find(who)).transpose()?.map(|one| one.id), tournament.winnings().ties);
    let fitting = ties.iter().filter(|tie| tie.place == place && to.is_none_or(|to| tie.among.contains(&to)));
    let tie = fitting.min_by_key(|tie| tie.given_to.is_none()).ok_or(Refusal::NotTied { place })?;
    let given = |place| tournament.till.items_given.get(&stored_at(tie.division, place)).copied();
    let others = ties
        .iter()
        .filter(|other| other.place != place && other.among == tie.among && to.is_some() && given(other.place) == to);
    let set = |(place, after)| {
        Change::of(given(place), after).map(|change| Fact::ItemGiven { place: stored_at(tie.division, place), change })
    };
    Ok(others.map(|other| (other.place, None)).chain([(place, to)]).filter_map(set).collect())
}
