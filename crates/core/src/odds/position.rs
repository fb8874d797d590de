//! An event as the odds see it: plain numbers by entrant index, read once.

use super::NoOdds;
use super::figures::Figure;
use super::ways::{self, Way};
use crate::engine::limits;
use crate::ruleset::{Ruleset, Tiebreak, doublings};
use crate::setup::ending::Stop;
use crate::standings::rates::Tally;
use crate::systems::league;
use crate::{CutRule, Entrant, EntrantState, Match, Seating, Split, System, Table, Tournament, Verdict};

#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) opponent: u32,
    pub(super) round: u8,
    pub(super) is_repeat: bool,
    pub(super) won: bool,
}

/// Notes that those sit together.
pub(super) fn meet(met: &mut [Vec<Meeting>], seated: &[usize], round: u32, winner: Option<usize>) {
    for &own in seated {
        for &other in seated.iter().filter(|&&other| other != own) {
            let opponent = other as u32;
            let is_repeat = met[own].iter().any(|earlier| earlier.opponent == opponent);
            met[own].push(Meeting { opponent, round: round as u8, is_repeat, won: winner == Some(own) });
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Player {
    /// Where they are paired.
    pub(super) block: usize,
    /// Where they rank.
    pub(super) group: usize,
    /// False for a latecomer whose block is still to be drawn, and is guessed here.
    pub(super) is_placed: bool,
    pub(super) is_ranked: bool,
    pub(super) is_in_stage: bool,
    /// They go on if they rank high enough.
    pub(super) is_candidate: bool,
    /// They are paired, unless losses put them out.
    pub(super) plays: bool,
    /// In double-loss, they are among those left until their second loss.
    pub(super) counts_as_left: bool,
    /// The last round for which they were awarded a bye.
    pub(super) byes_until: u32,
    pub(super) small_pods: u32,
    /// Their open table, and their seat at it.
    pub(super) seat: Option<(usize, usize)>,
}

pub(super) struct OpenTable {
    pub(super) seated: Vec<usize>,
    pub(super) likely: Vec<Way>,
    pub(super) possible: Vec<Way>,
}

pub(super) struct Block {
    pub(super) stop: Stop,
    /// The most rounds that can follow the latest.
    pub(super) rounds_left: u32,
    /// In a league, who sits with whom in each of those.
    pub(super) schedule: Option<Vec<Vec<Vec<usize>>>>,
    pub(super) size: usize,
}

impl Block {
    /// Where results decide the ending, a guess.
    pub(super) fn rounds_expected(&self) -> u32 {
        match self.stop {
            Stop::AfterRound(_) => self.rounds_left,
            Stop::Undefeated { .. } | Stop::Active { .. } => self.rounds_left.min(doublings(self.size) + 1),
        }
    }
}

pub(super) struct Position<'a> {
    pub(super) rules: &'a Ruleset,
    /// The latest that was published.
    pub(super) round: u32,
    /// Of the stage.
    pub(super) first_round: u32,
    pub(super) double_loss: bool,
    pub(super) is_draft: bool,
    pub(super) head_to_head: bool,
    pub(super) draws: f64,
    pub(super) players: Vec<Player>,
    /// With the results that there are.
    pub(super) tallies: Vec<Tally>,
    /// Before each round up to the latest, where leavers keep their figures.
    pub(super) earlier: Vec<Vec<Tally>>,
    /// In order of round, with those at the open tables.
    pub(super) met: Vec<Vec<Meeting>>,
    pub(super) open: Vec<OpenTable>,
    /// By number of seats, for tables that are yet to be paired.
    pub(super) likely: Vec<Vec<Way>>,
    pub(super) blocks: Vec<Block>,
    /// By group.
    pub(super) places: Vec<usize>,
    pub(super) figures: Vec<Figure>,
}

fn indexes(seating: &Seating) -> Vec<usize> {
    seating.entrants().iter().map(|id| id.index()).collect()
}

fn matches(tournament: &Tournament) -> impl Iterator<Item = &Match> {
    tournament.rounds().iter().flat_map(|round| tournament.matches_in(round))
}

fn draws_so_far(tournament: &Tournament) -> f64 {
    let (mut drawn, mut all) = (0, 0);
    for result in matches(tournament).filter_map(|one| one.table()?.result) {
        let at_time = tournament.rules().matches.both_lose_at_time && !result.forfeit;
        drawn += u32::from(result.verdict == Verdict::Draw || result.verdict == Verdict::DoubleLoss && at_time);
        all += 1;
    }
    f64::from(drawn) / f64::from(all.max(1))
}

fn players(tournament: &Tournament) -> Vec<Player> {
    let (mut players, pools) = (vec![Player::default(); tournament.entrants().ids_given()], tournament.pools_now());
    for one in tournament.entrants().iter() {
        let placed = match tournament.blocks() {
            1 => Some(0),
            _ => tournament.block_of(one).or_else(|| tournament.pool_among(&pools, one)),
        };
        let block = placed.or(one.chosen_block).unwrap_or_default().min(tournament.blocks() - 1);
        let group = tournament.ranked_group_of(one).unwrap_or(block).min(tournament.ranked_groups() - 1);
        let plays = matches!(tournament.state_of(one), EntrantState::In | EntrantState::Eliminated);
        players[one.id.index()] = Player {
            block: block.into(),
            group: group.into(),
            is_placed: placed.is_some(),
            plays,
            counts_as_left: plays || tournament.left_with_the_win(one) || tournament.left_too_soon(one),
            byes_until: if tournament.has_awarded_bye(one, 1) { one.admission.byes.into() } else { 0 },
            ..Player::default()
        };
    }
    for row in &tournament.standings().rows {
        let (one, player) = (&tournament.entrants()[row.entrant], &mut players[row.entrant.index()]);
        player.is_ranked = true;
        player.is_in_stage = one.stage == tournament.stage_index() && one.is_active();
        player.is_candidate = player.is_in_stage && !one.left_out;
    }
    players
}

/// The most of them who can be undefeated once the latest round is over.
fn most_undefeated(tournament: &Tournament, field: &[&Entrant]) -> usize {
    let (round, points) = (tournament.published_rounds(), tournament.rules().points);
    let level_earns = points.draw > points.loss && !tournament.stage().system.eliminates()
        || points.modified_loss > Some(points.loss);
    let mut tables = std::collections::HashSet::new();
    let can_be = |one: &&&Entrant| match tournament.open_table(one) {
        Some((open, _)) => tournament.is_undefeated(one, round - 1) && (level_earns || tables.insert(open.id)),
        None => tournament.is_undefeated(one, round),
    };
    field.iter().filter(can_be).count()
}

fn block(tournament: &Tournament, players: &[Player], block: u8) -> Result<Block, NoOdds> {
    let (round, system, stop) = (tournament.published_rounds(), tournament.stage().system, tournament.stop_of(block));
    let field: Vec<_> = tournament.active().filter(|one| players[one.id.index()].block == usize::from(block)).collect();
    let fewest = if tournament.split() == Split::DraftPods { 1 } else { 2 };
    let rounds_left = match stop {
        _ if field.len() < fewest => 0,
        Stop::AfterRound(last) => last.saturating_sub(round),
        Stop::Undefeated { at_most } if most_undefeated(tournament, &field) <= at_most => 0,
        Stop::Active { at_most } if field.len() <= at_most => 0,
        // Only drops would end it.
        Stop::Active { .. } if !system.counts_two_losses() => return Err(NoOdds::LengthUnknown),
        Stop::Undefeated { .. } | Stop::Active { .. } => limits::ROUNDS.saturating_sub(round),
    };
    let scheduled = |later| league::seatings(tournament, block, round + later).iter().map(indexes).collect();
    let schedule = (system == System::League).then(|| (1..=rounds_left).map(scheduled).collect());
    Ok(Block { stop, rounds_left, schedule, size: field.len() })
}

/// That someone has conceded a pod or been penalised in it is not public, so only those who left cannot win.
fn open_table(tournament: &Tournament, one: &Match, table: &Table, draws: f64) -> OpenTable {
    let mut playing: Vec<bool> = table.entrants.iter().map(|&id| tournament.entrants()[id].is_active()).collect();
    if playing.iter().filter(|&&plays| plays).count() < 2 {
        playing.fill(true);
    }
    let (likely, possible) = (ways::likely(tournament, &playing, draws), ways::possible(tournament, playing.len()));
    OpenTable { seated: indexes(&one.seating), likely, possible }
}

impl<'a> Position<'a> {
    /// Of an event without a draft.
    pub(super) fn of(tournament: &'a Tournament, cut: CutRule, draws: Option<f64>) -> Result<Self, NoOdds> {
        let (rules, round) = (tournament.rules(), tournament.published_rounds());
        if tournament.rounds().iter().any(|earlier| earlier.number < round && !earlier.is_complete()) {
            return Err(NoOdds::EarlierRoundOpen);
        }
        let draws = draws.filter(|rate| (0.0..=1.0).contains(rate)).unwrap_or_else(|| draws_so_far(tournament));
        let mut players = players(tournament);
        let (mut met, mut open) = (vec![Vec::new(); players.len()], Vec::new());
        for (one, table) in matches(tournament).filter_map(|one| Some((one, one.table()?))) {
            let seated = indexes(&one.seating);
            meet(&mut met, &seated, one.round, table.result.and_then(|result| Some(result.winner()?.index())));
            for (seat, &index) in seated.iter().enumerate() {
                players[index].small_pods += u32::from(seated.len() < rules.matches.seats.into());
                players[index].seat = one.is_open().then_some((open.len(), seat));
            }
            open.extend(one.is_open().then(|| open_table(tournament, one, table, draws)));
        }
        let blocks = (0..tournament.blocks()).map(|index| block(tournament, &players, index));
        let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
        if tournament.has_blocks() {
            let unplaced = players.iter_mut().filter(|player| !player.is_placed);
            unplaced.for_each(|player| player.is_candidate &= blocks.iter().any(|block| block.rounds_left > 0));
        }
        let tallies = Tally::so_far(tournament, round);
        let frozen_rounds = (0..round).filter(|_| rules.standings.leavers_freeze);
        let rounds = round + blocks.iter().map(Block::rounds_expected).max().unwrap_or_default();
        let figure = |(_, definition)| Figure::new(definition, rules, &tallies, round, rounds);
        Ok(Self {
            rules,
            round,
            first_round: tournament.first_round(),
            double_loss: tournament.stage().system.counts_two_losses(),
            is_draft: tournament.split() == Split::DraftPods,
            head_to_head: rules.standings.tiebreaks.contains(&Tiebreak::HeadToHead),
            draws,
            players,
            earlier: frozen_rounds.map(|last| Tally::so_far(tournament, last)).collect(),
            met,
            open,
            likely: (0..=limits::SEATS).map(|seats| ways::likely(tournament, &vec![true; seats], draws)).collect(),
            blocks,
            places: tournament.places_by_group(cut),
            figures: rules.standings.definitions().map(figure).collect(),
            tallies,
        })
    }

    /// Whether no results can bring another round.
    pub(super) fn is_last_round(&self) -> bool {
        self.blocks.iter().all(|block| block.rounds_left == 0)
    }

    /// Floor rules 3.2.2.1.
    pub(super) fn last_left_ranks_first(&self) -> bool {
        self.double_loss && self.rules.standings.last_left_first
    }

    /// Someone with no result in a later stage ranks below all who have one, whatever their points.
    pub(super) fn has_reached_stage(&self, tally: &Tally) -> bool {
        self.first_round == 1 || tally.last_played >= self.first_round
    }

    /// How many combinations of those ways the open tables have.
    pub(super) fn combinations(&self, ways: impl Fn(&OpenTable) -> &[Way]) -> usize {
        self.open.iter().fold(1, |count, table| count.saturating_mul(ways(table).len()))
    }
}
