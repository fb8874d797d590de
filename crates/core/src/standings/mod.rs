//! Standings over complete rounds, in exact arithmetic. Floor rules 3.2.1.2.

pub(crate) mod column;
pub(crate) mod looking_back;
pub(crate) mod rates;
pub(crate) mod tiebreaks;
pub(crate) mod working;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use strum::EnumCount;

use self::column::Column;
use self::rates::Tally;
use self::tiebreaks::Definition;
use crate::ruleset::Tiebreak;
use crate::{Entrant, EntrantId, EntrantState, Outcome, Reason, Round, Split, Tournament};

pub use rates::{MatchCount, Rate};
pub use working::{Term, Working};

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// Best first, and equals by number. While there are blocks or divisions, one after another.
    pub rows: Vec<Standing>,
    /// The last complete round, or 0.
    pub after_round: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// Equals share one. While there are blocks, it is within the block.
    pub rank: usize,
    /// The rank if there were no blocks. Divisions never rank together.
    pub overall: usize,
    /// Their block or division, counted from 0. None where everyone ranks together.
    pub block: Option<u8>,
    /// By the time of these standings.
    pub has_left: bool,
    /// The qualifying rounds that they could have played.
    pub rounds: u32,
    /// In the playoff.
    pub seed: Option<usize>,
    pub points: u32,
    pub matches: MatchCount,
    /// Of the ruleset's columns. For display: the ranking used exact values.
    pub tiebreaks: Vec<f64>,
    /// The last qualifying stage reached. The figures are those at its end.
    pub stage: usize,
    pub playoff: Option<PlayoffRun>,
}

/// How far an entrant got in the playoff. Further ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayoffRun {
    /// Of their last match in the bracket, or 0 before any.
    pub round: u32,
    pub end: RunEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunEnd {
    Lost,
    LostButThird,
    WonAndLeft,
    Won,
}

/// Everyone's figures as they stood at the end of one qualifying stage, by entrant index.
struct Figures {
    stage: usize,
    tallies: Vec<Tally>,
    columns: Vec<Column>,
}

impl Figures {
    fn at_end_of(tournament: &Tournament, stage: usize) -> Self {
        let counted = Counted::up_to(tournament, stage);
        let (tallies, meetings) = Tally::all(tournament, &counted);
        let rules = tournament.rules();
        let column = |(_, definition): (_, Definition)| {
            if definition.leavers_freeze && definition.depth > 0 {
                return with_leavers_frozen(tournament, &counted, &tallies, definition);
            }
            let own = Column::of(
                tallies.iter().map(|tally| tally.rate(definition, rules, tally.had_left_by(u32::MAX)).exact),
            );
            (0..definition.depth).fold(own, |column, _| column.mean_over_opponents(&meetings, &tallies, definition))
        };
        let columns = rules.standings.definitions().map(column).collect();
        Self { stage, tallies, columns }
    }
}

/// Works the column out after each round that was someone's last, and keeps their figure from then.
fn with_leavers_frozen(
    tournament: &Tournament,
    counted: &Counted,
    tallies: &[Tally],
    definition: Definition,
) -> Column {
    let lasts: BTreeSet<u32> = tallies.iter().map(|tally| tally.last_played).collect();
    let mut by_depth: Vec<Column> = Vec::new();
    for round in lasts {
        let (then, meetings) = Tally::all(tournament, &counted.until(round));
        let rate =
            |(then, whole): (&Tally, &Tally)| then.rate(definition, tournament.rules(), whole.had_left_by(round)).exact;
        let (mut column, earlier) = (Column::of(then.iter().zip(tallies).map(rate)), std::mem::take(&mut by_depth));
        for depth in 0..definition.depth.into() {
            column = column.mean_over_opponents(&meetings, &then, definition);
            if let Some(earlier) = earlier.get::<usize>(depth) {
                column = column.keeping(earlier, |index| tallies[index].last_played < round);
            }
            by_depth.push(column.clone());
        }
    }
    by_depth.pop().unwrap_or_else(|| Column::of(std::iter::empty()))
}

/// The complete qualifying rounds up to the end of a stage.
struct Counted {
    by_round: Vec<bool>,
    double_loss: bool,
}

impl Counted {
    fn up_to(tournament: &Tournament, stage: usize) -> Self {
        let counts = |round: &Round| round.stage <= stage && round.is_complete() && !is_playoff(tournament, round);
        let by_round: Vec<bool> = tournament.rounds().iter().map(counts).collect();
        Self { by_round, double_loss: tournament.settings().stages[stage].system.counts_two_losses() }
    }

    fn until(&self, last: u32) -> Self {
        let by_round = (1..).zip(&self.by_round).map(|(round, &counts)| counts && round <= last).collect();
        Self { by_round, double_loss: self.double_loss }
    }

    fn has(&self, round: u32) -> bool {
        self.by_round[round as usize - 1]
    }
}

fn is_playoff(tournament: &Tournament, round: &Round) -> bool {
    tournament.stage_of(round).is_elimination()
}

/// The last qualifying stage in which an entrant has a counted result, and their playoff run.
fn progress(tournament: &Tournament, entrant: &Entrant, is_seeded: bool) -> (usize, Option<PlayoffRun>) {
    if tournament.stage_index() == 0 && !tournament.stage().is_elimination() {
        return (0, None);
    }
    let stayed = entrant.is_active() || tournament.left_with_the_win(entrant);
    let won = if stayed { RunEnd::Won } else { RunEnd::WonAndLeft };
    let chosen = is_seeded && tournament.settings().stages[entrant.stage].is_elimination();
    let (mut stage, mut playoff) = (0, chosen.then_some(PlayoffRun { round: 0, end: won }));
    for one in tournament.matches_of(entrant) {
        let Some(round) = tournament.round(one.round).filter(|round| round.is_complete()) else { continue };
        let is_win = || one.played_by(entrant.id).is_some_and(|played| played.outcome == Outcome::Win);
        if !is_playoff(tournament, round) {
            stage = round.stage;
        } else if !one.reasons().contains(&Reason::ThirdPlace) {
            playoff = Some(PlayoffRun { round: one.round, end: if is_win() { won } else { RunEnd::Lost } });
        } else if let Some(run) = playoff.as_mut().filter(|_| is_win()) {
            run.end = RunEnd::LostButThird;
        }
    }
    (stage, playoff)
}

/// Floor rules 3.2.2.1: in each block of a double-loss stage, the one who is left when nobody else is.
fn last_ones_left(tournament: &Tournament, tallies: &[Tally]) -> Vec<EntrantId> {
    if !tournament.rules().standings.last_left_first || !tournament.stage().system.counts_two_losses() {
        return vec![];
    }
    let matches = |one: &Entrant| tallies[one.id.index()].matches;
    // By complete rounds, like all else here.
    let is_left = |one: &&Entrant| {
        let is_there = matches!(tournament.state_of(one), EntrantState::In | EntrantState::Eliminated);
        (is_there || tournament.left_with_the_win(one) || tournament.left_too_soon(one)) && matches(one).lost < 2
    };
    let alone_in = |block| {
        let mut left = tournament.entrants().iter().filter(is_left).filter(|one| tournament.is_in_block(one, block));
        left.next().filter(|one| left.next().is_none() && matches(one) != MatchCount::default()).map(|one| one.id)
    };
    (0..tournament.blocks()).filter_map(alone_in).collect()
}

fn wins_over(tournament: &Tournament, own: &Standing, other: &Standing) -> usize {
    let counted = Counted::up_to(tournament, own.stage);
    let won = tournament.played_by(&tournament.entrants()[own.entrant]).filter(|one| one.outcome == Outcome::Win);
    won.filter(|one| counted.has(one.round) && one.opponents.contains(&other.entrant)).count()
}

/// Gives each its place in a list that is sorted, with equal neighbours sharing one.
fn places<T>(sorted: &[T], equal: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut places = Vec::with_capacity(sorted.len());
    for level in sorted.chunk_by(equal) {
        places.extend(std::iter::repeat_n(places.len() + 1, level.len()));
    }
    places
}

/// Puts rows that are in overall order into their blocks, and ranks each.
fn rank_apart(rows: &mut [Standing]) {
    rows.sort_by_key(|row| row.block.unwrap_or(u8::MAX));
    for block in rows.chunk_by_mut(|a, b| a.block == b.block) {
        let ranks = places(block, |a, b| a.overall == b.overall);
        block.iter_mut().zip(ranks).for_each(|(row, rank)| row.rank = rank);
    }
}

/// Counts each division's seeds from 1.
#[derive(Default)]
struct Seeding(HashMap<Option<u8>, usize>);

impl Seeding {
    fn next(&mut self, division: Option<u8>) -> usize {
        *self.0.entry(division).and_modify(|seed| *seed += 1).or_insert(1)
    }
}

impl Tournament {
    /// Whether they have a place in the standings even if they are never paired.
    pub(crate) fn ranks_unplayed(&self, entrant: &Entrant) -> bool {
        (entrant.is_active() || self.rules().standings.ranks_all_entered) && self.is_admitted(entrant)
    }
}

impl Standings {
    /// The same figures and order, with each of a draft's pods ranked on its own.
    pub fn by_draft_pod(&self, tournament: &Tournament) -> Self {
        let pod = |id| match tournament.split() {
            Split::DraftPods => tournament.first_block_of(&tournament.entrants()[id]),
            _ => tournament.draft_seat(id).map(|seat| seat.pod),
        };
        let mut rows: Vec<_> =
            self.rows.iter().map(|row| Standing { block: pod(row.entrant), ..row.clone() }).collect();
        rank_apart(&mut rows);
        Self { rows, after_round: self.after_round }
    }

    pub(crate) fn of(tournament: &Tournament) -> Self {
        // The disqualified have no place, and in most games nor has someone who never got as far as playing.
        let took_part = |one: &Entrant| tournament.ranks_unplayed(one) || tournament.seated_after(one, 0);
        let has_place = |entrant: &&Entrant| took_part(entrant) && !entrant.disqualified;
        let (ranked, finalists) = (tournament.entrants().iter().filter(has_place), tournament.playoff_seeds());
        let ranked: Vec<_> =
            ranked.map(|entrant| (entrant, progress(tournament, entrant, !finalists.is_empty()))).collect();
        let reached = |stage: &usize| ranked.iter().any(|(_, (last, _))| last == stage);
        let stages = (0..tournament.settings().stages.len()).filter(reached);
        let figures: Vec<Figures> = stages.map(|stage| Figures::at_end_of(tournament, stage)).collect();
        let mut seeded = Seeding::default();
        let division = |id: EntrantId| tournament.division_of(&tournament.entrants()[id]);
        let fixed_seeds: HashMap<EntrantId, usize> =
            finalists.iter().map(|&id| (id, seeded.next(division(id)))).collect();

        let mut keyed = Vec::with_capacity(ranked.len());
        for Figures { stage, tallies, columns } in &figures {
            let shown: Vec<_> = columns.iter().map(Column::approximations).collect();
            let last_left = last_ones_left(tournament, tallies);
            for &(entrant, (_, playoff)) in ranked.iter().filter(|(_, (last, _))| last == stage) {
                let block = tournament.ranked_group_of(entrant);
                let (entrant, stage) = (entrant.id, *stage);
                let Tally { points, matches, rounds, .. } = tallies[entrant.index()];
                let levels: [u32; Tiebreak::COUNT] =
                    std::array::from_fn(|place| columns.get(place).map_or(0, |column| column.level(entrant)));
                let tiebreaks = shown.iter().zip(levels).map(|(values, level)| values[level as usize]).collect();
                let seed = fixed_seeds.get(&entrant).copied();
                let row = Standing {
                    entrant,
                    rank: 0,
                    overall: 0,
                    block,
                    has_left: !tournament.entrants()[entrant].is_active(),
                    rounds,
                    seed,
                    points,
                    matches,
                    tiebreaks,
                    stage,
                    playoff,
                };
                keyed.push((
                    (Reverse(playoff), seed, Reverse((stage, last_left.contains(&entrant), points, levels)), false),
                    row,
                ));
            }
        }
        if tournament.rules().standings.tiebreaks.contains(&Tiebreak::HeadToHead) {
            keyed.sort_by_cached_key(|(key, row)| (row.block, *key));
            for level in keyed.chunk_by_mut(|a, b| (a.1.block, a.0) == (b.1.block, b.0)) {
                if let [first, second] = level {
                    let wins = [wins_over(tournament, &first.1, &second.1), wins_over(tournament, &second.1, &first.1)];
                    (first.0.3, second.0.3) = (wins[0] < wins[1], wins[1] < wins[0]);
                }
            }
        }
        // Cached, so that the keys are sorted and the far larger rows moved only once.
        keyed.sort_by_cached_key(|&(key, _)| key);
        if finalists.is_empty() && tournament.stage_index() > 0 {
            // Where a sheet gave none, a playoff's seeds are read from the qualifying figures.
            let mut finalists: Vec<_> = keyed.iter_mut().take_while(|(_, row)| row.playoff.is_some()).collect();
            finalists.sort_by_key(|(key, _)| key.2);
            finalists.into_iter().for_each(|(_, row)| row.seed = Some(seeded.next(division(row.entrant))));
        }
        let overall = places(&keyed, |a, b| a.0 == b.0);
        let mut rows: Vec<_> =
            keyed.into_iter().zip(overall).map(|((_, row), overall)| Standing { overall, ..row }).collect();
        rank_apart(&mut rows);
        if tournament.split() == Split::Divisions {
            rows.iter_mut().for_each(|row| row.overall = row.rank);
        }
        let last_complete = tournament.rounds().iter().rfind(|round| round.is_complete());
        Self { rows, after_round: last_complete.map_or(0, |round| round.number) }
    }

    pub fn row_of(&self, entrant: EntrantId) -> Option<&Standing> {
        self.rows.iter().find(|row| row.entrant == entrant)
    }
}
