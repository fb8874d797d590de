//! Seeded random events of every kind, whose odds are held against the exact standings.

use std::collections::HashMap;

use roundcall_core::odds::Odds;
use roundcall_core::ruleset::Tiebreak;
use roundcall_core::simulation::Dice;
use roundcall_core::systems::cut::Chance;
use roundcall_core::{Changes, Command, Ending, EntrantId, Match, Score, Secret, Step, System, Tournament};
use roundcall_pairing::Draw;
use serde_json::json;

use crate::event::{Event, preset};

const KINDS: &[&str] = &[
    "vanguard",
    "magic",
    "pokemon",
    "commander",
    "one-piece",
    "double-loss",
    "league",
    "blocks",
    "divisions",
    "draft",
    "teams",
    "head-to-head",
    "frozen-double-loss",
];

struct Trial {
    event: Event,
    draw: Draw,
    name: String,
}

impl Trial {
    fn of(kind: &str, seed: u8) -> Self {
        let mut draw = Draw::new(&[seed; 32], 0);
        let mut rules = preset(match kind {
            "double-loss" | "blocks" | "teams" => "vanguard",
            "league" => "magic",
            "divisions" | "head-to-head" | "frozen-double-loss" => "pokemon",
            "draft" => "magic-draft",
            game => game,
        });
        if kind == "head-to-head" {
            rules.standings.tiebreaks = vec![Tiebreak::HeadToHead];
        }
        let (mut changes, mut size) = (Changes::default(), 7 + draw.below(6));
        changes.ending = Some(Ending::Rounds { rounds: 3 + draw.below(2) as u32 });
        match kind {
            "double-loss" => (changes.system, changes.ending) = (Some(System::DoubleLoss), None),
            "frozen-double-loss" => {
                (changes.system, changes.ending) = (Some(System::DoubleLoss), Some(Ending::Rounds { rounds: 6 }))
            }
            "league" => (changes.system, changes.ending, size) = (Some(System::League), None, 5 + draw.below(2)),
            "blocks" => (changes.blocks, size) = (Some(2), size + 6),
            "divisions" | "draft" => size += 14,
            "teams" => changes.team_size = Some(3),
            _ => {}
        }
        let mut event = Event::new(rules, seed).set(changes).top(4);
        let entrant = |number: usize| {
            let members: Vec<_> =
                (0..3).filter(|_| kind == "teams").map(|seat| json!({ "name": format!("M{number}.{seat}") })).collect();
            let division = (kind == "divisions").then_some(["junior", "masters"][number % 2]);
            json!({ "name": format!("P{number}"), "division": division, "members": members })
        };
        event.must(command!(register, entrants: (0..size).map(entrant).collect::<Vec<_>>()));
        Self { event, draw, name: format!("{kind}, seed {seed}") }
    }

    fn open(&self) -> Vec<Match> {
        self.event.matches(self.event.published_rounds()).filter(|one| one.is_open()).cloned().collect()
    }

    /// Whether there was a round to begin.
    fn begin(&mut self) -> bool {
        let Step::Pair { round } = self.event.next_step() else { return false };
        self.event.must(command!(begin_round, round: round, allow_rematch: true));
        true
    }

    /// Any results, and now and then a drop or a disqualification, until so many tables are left.
    fn play_down_to(&mut self, tables: usize) {
        while let Some(one) = self.open().get(tables) {
            let all = results(&self.event, one);
            let number = self.event.entrants()[one.entrants()[0]].number;
            self.event.must(record(one, all[self.draw.below(all.len())]));
            // It may be refused for someone who is out already.
            let _ = match self.draw.below(30) {
                0 | 1 => self.event.attempt(command!(drop, entrant: number)),
                2 => self
                    .event
                    .attempt(command!(penalize, entrant: number, infraction: "other", penalty: "disqualification")),
                _ => continue,
            };
        }
    }

    /// Plays the whole stage, and returns the event as it was at the start of each round.
    fn play_out(&mut self) -> Vec<Event> {
        let mut starts = Vec::new();
        while self.begin() {
            starts.push(self.event.clone());
            self.play_down_to(0);
        }
        starts
    }
}

fn trials(seeds: u8) -> impl Iterator<Item = Trial> {
    KINDS.iter().flat_map(move |kind| (0..seeds).map(move |seed| Trial::of(kind, seed)))
}

fn record(one: &Match, result: Score) -> Command {
    Command::RecordResult { match_id: one.id, result, drops: vec![] }
}

fn results(event: &Tournament, one: &Match) -> Vec<Score> {
    let in_pod = ["draw-without-1", "double-loss"].into_iter().filter(|_| one.entrants().len() > 2);
    event.possible_results(one).all().chain(in_pod.map(|written| written.parse().unwrap())).collect()
}

/// By the cut that the desk would fix.
fn shares(event: &Tournament) -> HashMap<EntrantId, f64> {
    let proposal = event.proposal().unwrap();
    let count =
        |block, chance| proposal.candidates.iter().filter(|one| (one.block, one.chance) == (block, chance)).count();
    let share = |block: u8, chance| match chance {
        Chance::In => 1.0,
        Chance::Tied => {
            (proposal.places[usize::from(block)] - count(block, Chance::In)) as f64 / count(block, chance) as f64
        }
        Chance::Out | Chance::LeftOut | Chance::Dropped => 0.0,
    };
    proposal.candidates.iter().map(|one| (one.entrant, share(one.block, one.chance))).collect()
}

/// The event after each combination of those results at those tables, with the results.
fn endings(event: &Event, open: &[Match], of: &impl Fn(&Match) -> Vec<Score>) -> Vec<Event> {
    let Some((first, rest)) = open.split_first() else { return vec![event.clone()] };
    let after = |result| {
        let mut event = event.clone();
        event.must(record(first, result));
        endings(&event, rest, of)
    };
    of(first).into_iter().flat_map(after).collect()
}

/// Those of the last round, with so many tables open. Where results decide the ending, some have none.
fn last_rounds(seeds: u8, tables: usize) -> impl Iterator<Item = Trial> {
    trials(seeds).filter_map(move |mut trial| {
        trial.event = trial.play_out().pop()?;
        trial.play_down_to(tables);
        let is_over = |end: &Event| matches!(end.next_step(), Step::Cut { .. });
        let level = |one: &Match| {
            [Score::Win, Score::Loss, Score::Draw]
                .into_iter()
                .filter(|&score| score != Score::Loss || one.entrants().len() == 2)
                .collect()
        };
        endings(&trial.event, &trial.open(), &level).iter().all(is_over).then_some(trial)
    })
}

fn assert_adds_up(event: &Event, odds: &Odds, name: &str) {
    let (places, sum) =
        (shares(event).values().sum::<f64>(), odds.prospects.iter().map(|one| one.chance.value()).sum::<f64>());
    assert!((sum - places).abs() < 1e-3, "{name}: {sum} for {places} places");
}

#[test]
fn once_every_result_is_in_the_odds_are_the_cut_of_the_exact_standings() {
    for mut trial in trials(8) {
        trial.play_out();
        for places in [2, 4, 6] {
            let event =
                trial.event.clone().ending(Ending::Rounds { rounds: trial.event.published_rounds() }).top(places);
            let (odds, wanted) = (event.odds(), shares(&event));
            assert_adds_up(&event, &odds, &trial.name);
            assert!(
                odds.prospects.iter().all(|one| one.chance.value() == wanted[&one.entrant]),
                "{}, top {places}",
                trial.name
            );
        }
    }
}

#[test]
fn in_a_last_round_safe_is_never_wrong_and_is_exact_at_tables_for_two_without_games() {
    let mut promises = 0;
    for trial in last_rounds(3, 2) {
        let (event, odds) = (&trial.event, trial.event.odds());
        let ends: Vec<_> = endings(event, &trial.open(), &|one| results(event, one))
            .into_iter()
            .map(|end| (shares(&end), end))
            .collect();
        let is_exact = odds.samples.is_none()
            && !event.rules().has_pods()
            && !event.rules().standings.tiebreaks.contains(&Tiebreak::Gwp);
        for one in &odds.prospects {
            let own = |end: &Event| end.played_by(&end.entrants()[one.entrant]).last().unwrap().outcome;
            let won =
                ends.iter().filter(|(_, end)| one.by_result.is_some() && own(end) == roundcall_core::Outcome::Win);
            let given = [
                (Some(one.chance), ends.iter().collect::<Vec<_>>()),
                (one.by_result.map(|given| given.win), won.collect()),
            ];
            for (chance, ends) in given.into_iter().filter_map(|(chance, ends)| Some((chance?, ends))) {
                for (said, share) in [(chance.is_safe(), 1.0), (chance.is_out(), 0.0)] {
                    let holds = ends.iter().all(|(shares, _)| shares[&one.entrant] == share);
                    assert!(if is_exact { said == holds } else { !said || holds }, "{}: {one:?}", trial.name);
                    promises += usize::from(said);
                }
            }
        }
    }
    assert!(promises > 100);
}

#[test]
fn in_a_last_round_the_chances_are_those_of_trying_every_win() {
    for trial in last_rounds(2, 3) {
        let (event, odds) = (&trial.event, trial.event.odds_for(4, 0.0));
        let wins = |one: &Match| {
            let is_usual = |score: &Score| {
                score.word() != Score::Draw
                    && *score != Score::DoubleLoss
                    && score.games().is_none_or(|games| games.won + games.lost > 1)
            };
            event.possible_results(one).all().filter(is_usual).collect()
        };
        let ends: Vec<_> = endings(event, &trial.open(), &wins).iter().map(|end| shares(end)).collect();
        for one in &odds.prospects {
            let wanted = ends.iter().map(|shares| shares[&one.entrant]).sum::<f64>() / ends.len() as f64;
            assert!((one.chance.value() - wanted).abs() < 0.02, "{}: {one:?}, wanted {wanted}", trial.name);
        }
    }
}

#[test]
fn nobody_who_is_safe_before_the_last_round_misses_the_cut_and_the_chances_add_up() {
    let mut promises = 0;
    for mut trial in trials(1) {
        let starts = trial.play_out();
        trial.event = starts[starts.len().saturating_sub(2)].clone().top(6);
        trial.play_down_to(1);
        let (start, odds) = (trial.event.clone(), trial.event.odds());
        assert_adds_up(&start, &odds, &trial.name);
        for _ in 0..6 {
            trial.event = start.clone();
            trial.play_down_to(0);
            trial.play_out();
            let shares = shares(&trial.event);
            for one in odds
                .prospects
                .iter()
                .filter(|one| one.chance.is_safe() && trial.event.entrants()[one.entrant].is_active())
            {
                assert_eq!(shares[&one.entrant], 1.0, "{}", trial.name);
                promises += 1;
            }
        }
    }
    assert!(promises > 10);
}

#[test]
fn with_rounds_to_come_the_chances_are_those_of_playing_the_event_out() {
    const RUNS: u64 = 250;
    for kind in ["magic", "pokemon", "double-loss", "league"] {
        let mut trial = Trial::of(kind, 1);
        let starts = trial.play_out();
        let start = &starts[starts.len().saturating_sub(3)];
        let (odds, mut made) = (start.odds_for(4, 0.05), HashMap::<EntrantId, f64>::new());
        for run in 0..RUNS {
            let (mut dice, mut event) = (Dice::new(Secret::from_number(run)), start.clone());
            loop {
                dice.results(&event).into_iter().for_each(|result| _ = event.must(result));
                let Step::Pair { round } = event.next_step() else { break };
                // Each draw takes the seed's next stream, so that the runs are paired by different lots.
                event.must(command!(pair_round, round: round, allow_rematch: true));
                (0..run % 12).for_each(|_| _ = event.must(command!(redraw_round, round: round, allow_rematch: true)));
                event.must(dice.begin(&event, round, true));
            }
            shares(&event).into_iter().for_each(|(id, share)| *made.entry(id).or_default() += share / RUNS as f64);
        }
        assert!(odds.samples.is_some());
        for one in &odds.prospects {
            assert!((one.chance.value() - made[&one.entrant]).abs() < 0.11, "{kind}: {one:?}, {}", made[&one.entrant]);
        }
    }
}
