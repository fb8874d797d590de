//! Single elimination. Only the first round's seats are stored; the rest follows from results. Floor rules 3.2.3, 3.2.5.

pub(crate) mod from_sheet;
pub(crate) mod mending;
pub mod pods;

use roundcall_pairing::Draw;

use crate::{EntrantId, Match, MatchId, Placement, Reason, Seating, Status, Table, Tournament};

pub(crate) use from_sheet::{lay_out, lay_out_pods};
pub(crate) use mending::{changes_later_rounds, mend};

/// The seats of a bracket's first round, in tree order. For pods, by seed.
pub type Opening = Vec<Option<EntrantId>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub block: u8,
    /// From the first round to the final. Neighbouring nodes feed one of the next level, unless it is reseeded,
    /// as pods always are.
    pub levels: Vec<Level>,
    pub third_place: Option<Node>,
    pub champion: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub round: u32,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// Two or a pod's. A seed who skips a round of pods is alone.
    pub seats: Vec<Seat>,
    /// Once published.
    pub match_id: Option<MatchId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Taken(EntrantId),
    /// Nobody was placed here, both lost the match before, or its winner left.
    Empty,
    Undecided,
}

impl Seat {
    pub fn entrant(self) -> Option<EntrantId> {
        if let Self::Taken(entrant) = self { Some(entrant) } else { None }
    }
}

/// The seeds of the smallest bracket for that many, in tree order: 1, 8, 4, 5, 2, 7, 3, 6.
pub fn seed_order(entrants: usize) -> Vec<usize> {
    let mut order = vec![1, 2];
    while order.len() < entrants {
        order = order.iter().flat_map(|&seed| [seed, 2 * order.len() + 1 - seed]).collect();
    }
    order
}

/// Seats beyond the last seed stay empty, which gives the top seeds their byes.
fn seated(by_seed: &[EntrantId], size: usize) -> Opening {
    seed_order(size).into_iter().map(|seed| by_seed.get(seed - 1).copied()).collect()
}

impl Tournament {
    /// For that block's finalists or, with no cut, all who entered.
    pub(crate) fn opening_seats(&self, block: u8, draw: &mut Draw) -> Opening {
        let entered = || self.active().filter(|one| self.is_in_block(one, block)).map(|entrant| entrant.id).collect();
        let mut by_seed = self.finalists_of(block).unwrap_or_else(entered);
        if self.stage().bracket.placement == Placement::Random {
            draw.shuffle(&mut by_seed);
        }
        self.opening_for(&by_seed)
    }

    fn opening_for(&self, by_seed: &[EntrantId]) -> Opening {
        if self.rules().has_pods() {
            by_seed.iter().copied().map(Some).collect()
        } else {
            seated(by_seed, by_seed.len())
        }
    }

    /// As the public may see it. None outside single elimination, and before the seats are known.
    pub fn bracket_of(&self, block: u8) -> Option<Bracket> {
        let is_seeded = self.stage().is_elimination() && self.stage().bracket.placement != Placement::Random;
        let foreseen = || is_seeded.then(|| self.finalists_of(block))?.map(|chosen| self.opening_for(&chosen));
        let first = self.round(self.first_round()).filter(|first| first.published);
        let opening = first.and_then(|first| first.brackets.get(usize::from(block)).cloned()).or_else(foreseen)?;
        // A division may have no playoff.
        (self.blocks() == 1 || opening.iter().any(Option::is_some))
            .then(|| self.bracket_from(block, &opening, self.published_rounds()))
    }

    /// One for each division that has one.
    pub fn brackets(&self) -> impl Iterator<Item = Bracket> {
        (0..self.blocks()).filter_map(|block| self.bracket_of(block))
    }

    /// The first, which without divisions is the only one.
    pub fn bracket(&self) -> Option<Bracket> {
        self.brackets().next()
    }

    pub fn is_champion(&self, entrant: EntrantId) -> bool {
        self.brackets().any(|bracket| bracket.champion == Seat::Taken(entrant))
    }

    /// Takes the rounds up to `known` as they were played, and works out those after.
    pub(crate) fn bracket_from(&self, block: u8, opening: &[Option<EntrantId>], known: u32) -> Bracket {
        let (levels, third_place, last) = match self.rules().has_pods() {
            true => self.pod_levels(block, opening, known),
            false => self.levels(opening, known),
        };
        let champion = last.filter(|seat| seat.entrant().is_none_or(|id| !self.entrants()[id].disqualified));
        let gone_home =
            || self.entrants().iter().find(|one| self.left_with_the_win(one) && self.is_in_block(one, block));
        let champion = match champion {
            None | Some(Seat::Empty) => gone_home().map_or(Seat::Empty, |one| Seat::Taken(one.id)),
            Some(seat) => seat,
        };
        Bracket { block, levels, third_place, champion }
    }

    /// With the match for third place, and the seat that is left in the end.
    fn levels(&self, opening: &[Option<EntrantId>], known: u32) -> (Vec<Level>, Option<Node>, Option<Seat>) {
        let rules = self.stage().bracket;
        let mut seats: Vec<Seat> = opening.iter().map(|seat| seat.map_or(Seat::Empty, Seat::Taken)).collect();
        let mut seeds: Vec<_> =
            seed_order(opening.len()).into_iter().zip(opening).filter_map(|(seed, id)| Some(((*id)?, seed))).collect();
        seeds.sort();
        let (mut levels, mut third_place, mut round) = (Vec::<Level>::new(), None, self.first_round());
        while seats.len() > 1 {
            seats.iter_mut().for_each(|seat| *seat = self.if_present(*seat, round, known));
            if rules.placement == Placement::Reseeded && !levels.is_empty() {
                seats = reseeded(&seats, &seeds);
            }
            if let (2, true, Some(semifinals)) = (seats.len(), rules.third_place, levels.last()) {
                let loser = |node: &Node| self.if_present(self.outcome(node)[1], round, known);
                let losers = [loser(&semifinals.nodes[0]), loser(&semifinals.nodes[1])];
                third_place = (!losers.contains(&Seat::Empty)).then(|| self.node(&losers, round, known));
            }
            let nodes: Vec<Node> = seats.chunks_exact(2).map(|pair| self.node(pair, round, known)).collect();
            seats = nodes.iter().map(|node| self.outcome(node)[0]).collect();
            levels.push(Level { round, nodes });
            round += 1;
        }
        (levels, third_place, seats.first().copied())
    }

    /// Someone who withdrew leaves an empty seat, which nobody fills.
    fn if_present(&self, seat: Seat, round: u32, known: u32) -> Seat {
        let Some(entrant) = seat.entrant().map(|id| &self.entrants()[id]) else { return seat };
        let present = match entrant.status {
            _ if round <= known => self.seated_after(entrant, round - 1),
            Status::Dropped { after_round } => after_round >= round,
            Status::Active => true,
        };
        if present { seat } else { Seat::Empty }
    }

    fn node(&self, seats: &[Seat], round: u32, known: u32) -> Node {
        let ids: Vec<EntrantId> = seats.iter().filter_map(|seat| seat.entrant()).collect();
        let between =
            |one: &&Match| one.round == round && round <= known && ids.iter().all(|id| one.entrants().contains(id));
        let found = ids.first().and_then(|&first| self.matches_of(&self.entrants()[first]).find(between));
        Node { seats: seats.into(), match_id: found.map(|one| one.id) }
    }

    /// Who goes on from a node, and who lost there. A draw is a loss for both.
    fn outcome(&self, node: &Node) -> [Seat; 2] {
        let found = node.match_id.and_then(|id| self.any_match(id));
        if found.is_some_and(|one| matches!(one.seating, Seating::UnpairedLoss { .. })) {
            return [Seat::Empty; 2];
        }
        let mut there = node.seats.iter().copied().filter(|&seat| seat != Seat::Empty);
        match (there.next(), there.next(), found.and_then(|one| one.table()?.result)) {
            (alone, None, _) => [alone.unwrap_or(Seat::Empty), Seat::Empty],
            (Some(first), Some(second), Some(result)) => match result.winner().map(Seat::Taken) {
                Some(winner) => [winner, if winner == first { second } else { first }],
                None => [Seat::Empty; 2],
            },
            _ => [Seat::Undecided; 2],
        }
    }
}

/// `seeds` is sorted by entrant.
fn reseeded(seats: &[Seat], seeds: &[(EntrantId, usize)]) -> Vec<Seat> {
    if seats.contains(&Seat::Undecided) {
        return vec![Seat::Undecided; seats.len()];
    }
    let mut left: Vec<EntrantId> = seats.iter().filter_map(|seat| seat.entrant()).collect();
    left.sort_by_key(|id| seeds.binary_search_by_key(id, |&(id, _)| id).map(|place| seeds[place].1));
    seated(&left, seats.len()).into_iter().map(|seat| seat.map_or(Seat::Empty, Seat::Taken)).collect()
}

impl Bracket {
    /// That round's tables in tree order, the one for third place last. Empty once nobody is left to play.
    pub(crate) fn seatings(&self, round: u32) -> Vec<Seating> {
        let Some(level) = self.levels.iter().find(|level| level.round == round) else { return vec![] };
        let third_place = self.third_place.as_ref().filter(|_| level.nodes.len() == 1);
        let nodes =
            level.nodes.iter().map(|node| (node, None)).chain(third_place.map(|node| (node, Some(Reason::ThirdPlace))));
        let seating = |(node, reason): (&Node, Option<Reason>)| match node
            .seats
            .iter()
            .filter_map(|seat| seat.entrant())
            .collect::<Vec<_>>()[..]
        {
            [] => None,
            [entrant] if node.seats.len() == 1 => Some(Seating::Bye { entrant, reason: Some(Reason::ByeBestSeed) }),
            [entrant] => Some(Seating::Bye { entrant, reason: Some(Reason::ByeEmptySeat) }),
            ref seated => Some(Seating::Table(Table::between(seated.to_vec(), reason.into_iter().collect()))),
        };
        let seatings: Vec<Seating> = nodes.filter_map(seating).collect();
        if matches!(seatings[..], [Seating::Bye { .. }]) { vec![] } else { seatings }
    }
}
