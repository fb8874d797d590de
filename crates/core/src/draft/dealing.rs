//! Dealing players into pods with seat numbers, and round 1 across the table.

use std::collections::HashSet;

use crate::engine::command::Decision;
use crate::{Change, Entrant, EntrantId, EntrantState, Fact, Reason, Refusal, Seating, Table, Tournament};

/// A round keeps a bit for each.
pub(super) const MOST_PODS: usize = u128::BITS as usize;

/// Each pod's entrants, by seat. Someone who leaves keeps theirs, so that nobody else's number changes.
pub type DraftPods = Vec<Vec<EntrantId>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftSeat {
    /// Counted from 0, as blocks are.
    pub pod: u8,
    /// Counted from 1.
    pub seat: usize,
}

/// As near to the `usual` size as can be, with at most one odd. Of two ways that are as near, the one with fewer pods.
pub fn pod_sizes(players: usize, usual: usize) -> Vec<usize> {
    let sizes = |pods: usize| {
        let mut sizes: Vec<usize> = (0..pods).map(|pod| 2 * ((players / 2 + pods - 1 - pod) / pods)).collect();
        sizes[pods - 1] += players % 2;
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes
    };
    let distance = |sizes: &Vec<usize>| sizes.iter().map(|size| size.abs_diff(usual).pow(2)).sum::<usize>();
    let fewest = (players / usual).max(1);
    // Pods of two are no draft.
    let ways = [fewest, fewest + 1].into_iter().filter(|&pods| pods == fewest || players >= 4 * pods).map(sizes);
    ways.min_by_key(|sizes| (distance(sizes), sizes.len())).unwrap_or_default()
}

impl Tournament {
    /// Empty until they are dealt.
    pub fn draft_pods(&self) -> &[Vec<EntrantId>] {
        if self.settings().draft.is_some() { &self.booster.pods } else { &[] }
    }

    pub fn draft_seat(&self, entrant: EntrantId) -> Option<DraftSeat> {
        let in_pod = |(pod, seats): (u8, &Vec<EntrantId>)| {
            Some(DraftSeat { pod, seat: seats.iter().position(|&id| id == entrant)? + 1 })
        };
        (0..).zip(self.draft_pods()).find_map(in_pod)
    }

    /// Each pod's seats that are still taken, with their numbers.
    pub fn drafters(&self) -> Vec<Vec<(usize, &Entrant)>> {
        let is_there = |(_, one): &(usize, &Entrant)| {
            self.entrants().is_listed(one.id) && (self.state_of(one) == EntrantState::In || self.seated_after(one, 0))
        };
        let seats =
            |pod: &Vec<EntrantId>| (1..).zip(pod.iter().map(|&id| &self.entrants()[id])).filter(is_there).collect();
        self.draft_pods().iter().map(seats).collect()
    }

    /// Those who are in the event and in no pod.
    pub fn not_dealt(&self) -> Vec<&Entrant> {
        let dealt: HashSet<&EntrantId> = self.draft_pods().iter().flatten().collect();
        self.active().filter(|one| !dealt.contains(&one.id)).collect()
    }

    /// From the deal until round 1 is published.
    pub fn is_drafting(&self) -> bool {
        !self.draft_pods().is_empty() && self.published_rounds() == 0 && !self.is_closed()
    }
}

/// A latecomer takes a new last seat: in a pod that is odd, or else in the smallest. Four or more who do not fit get
/// pods of their own.
pub(crate) fn deal(tournament: &Tournament, again: bool) -> Decision {
    let (rules, before) = (tournament.settings().draft.ok_or(Refusal::NotADraft)?, tournament.booster.pods.clone());
    if tournament.published_rounds() > 0 {
        return Err(Refusal::DraftIsOver);
    }
    if !again && !before.is_empty() {
        let (mut after, mut sizes) = (before.clone(), tournament.drafters().iter().map(Vec::len).collect::<Vec<_>>());
        let mut late: Vec<EntrantId> = tournament.not_dealt().iter().map(|one| one.id).collect();
        let free: usize = sizes.iter().map(|&size| usize::from(rules.pod).saturating_sub(size)).sum();
        let own = pod_sizes(late.len(), rules.pod.into());
        if late.len() >= 4.max(free + 1) && after.len() + own.len() <= MOST_PODS {
            after.extend(own.into_iter().map(|size| late.drain(..size).collect()));
        }
        for late in late {
            let pod = (0..sizes.len())
                .min_by_key(|&pod| (sizes[pod] == 0, sizes[pod].is_multiple_of(2), sizes[pod]))
                .unwrap_or_default();
            after[pod].push(late);
            sizes[pod] += 1;
        }
        return Ok(Vec::from_iter(Change::of(before, after).map(|change| Fact::DraftDealt { change, draw: None })));
    }

    tournament.require_all_eligible()?;
    let mut players: Vec<EntrantId> = tournament.active().map(|one| one.id).collect();
    players.get(1).ok_or(Refusal::TooFewEntrants)?;
    let (sizes, (draw, mut stream)) = (pod_sizes(players.len(), rules.pod.into()), tournament.next_draw());
    if sizes.len() > MOST_PODS {
        return Err(Refusal::TooManyEntrants { limit: MOST_PODS * usize::from(rules.pod) });
    }
    stream.shuffle(&mut players);
    let mut players = players.into_iter();
    let after = sizes.into_iter().map(|size| players.by_ref().take(size).collect()).collect();
    Ok(vec![Fact::DraftDealt { change: Change { before, after }, draw: Some(draw) }])
}

/// Round 1 for those entrants. Whoever faces an empty seat plays another who does, and the last of them has the bye.
pub(crate) fn across_the_table(tournament: &Tournament, entrants: &[&Entrant]) -> Vec<Seating> {
    let mut unpaired: HashSet<EntrantId> = entrants.iter().map(|one| one.id).collect();
    let table =
        |pair: [EntrantId; 2], reason: Option<Reason>| Seating::Table(Table::between(pair, Vec::from_iter(reason)));
    let mut seatings = Vec::new();
    for pod in tournament.draft_pods() {
        let (near, far) = pod.split_at(pod.len() / 2);
        for pair in near.iter().zip(far).map(|(&near, &far)| [near, far]) {
            if pair.iter().all(|id| unpaired.contains(id)) {
                pair.iter().for_each(|id| _ = unpaired.remove(id));
                seatings.push(table(pair, Some(Reason::OppositeSeat)));
            }
        }
    }
    let rest: Vec<EntrantId> =
        tournament.draft_pods().iter().flatten().copied().filter(|id| unpaired.contains(id)).collect();
    seatings.extend(rest.chunks(2).map(|left| match *left {
        [first, second] => table([first, second], None),
        _ => Seating::Bye { entrant: left[0], reason: Some(Reason::ByeNobodyOpposite) },
    }));
    seatings
}
