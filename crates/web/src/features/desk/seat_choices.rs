//! A team match at the desk: one key for each way in which its seats can be won and lost.

use roundcall_core::{Match, Score, Side, Tournament};

use super::result_panel::{Choice, Choices, keys_of};
use crate::ui::page::Page;

pub(super) fn choices(page: &Page, tournament: &Tournament, one: &Match) -> Choices {
    let size = usize::from(tournament.settings().team_size);
    // Clean sweeps come first, so that keys 1 and 2 mean what they do in any match.
    let mut patterns: Vec<u32> = (0..1 << size).collect();
    patterns.sort_by_key(|wins| std::cmp::Reverse(wins.count_ones()));
    let choice = |side: Side, wins: u32, decided: bool| {
        let own = |score: Score| if side == Side::FIRST { score } else { score.flipped() };
        let seats: Vec<Score> =
            (0..size).map(|seat| own(if wins >> seat & 1 == 1 { Score::Win } else { Score::Loss })).collect();
        let decider = decided.then(|| own(Score::Win));
        let winner = tournament.settle_seats(one, &seats, decider).ok()?.winner();
        let won: Vec<String> =
            (0..size).filter(|seat| wins >> seat & 1 == 1).map(|seat| (seat + 1).to_string()).collect();
        let label = match (winner, decided) {
            (None, _) => {
                page.t("entry-seats-drawn").with("name", tournament.entrants().label(one.entrants()[side.index()]))
            }
            (Some(_), true) => page.t("entry-seats-and-decider"),
            (Some(_), false) => page.t("entry-seats-won"),
        };
        let value = serde_json::to_string(&(&seats, decider)).ok()?;
        let label = label.with("count", won.len()).with("seats", won.join(", ")).to_string();
        Some((winner, Choice { key: None, field: "seats", value, label }))
    };
    let all = |side| {
        patterns
            .iter()
            .flat_map(|&wins| [false, true].map(|decided| choice(side, wins, decided)))
            .flatten()
            .collect::<Vec<_>>()
    };
    let wins = Side::BOTH.map(|side| {
        let won = all(side).into_iter().filter(|(winner, _)| *winner == Some(one.entrants()[side.index()]));
        keys_of(side).zip(won).map(|(key, (_, choice))| Choice { key, ..choice }).collect()
    });
    let drawn = all(Side::FIRST).into_iter().filter(|(winner, _)| winner.is_none());
    let both_lose = Choice {
        key: None,
        field: "result",
        value: Score::DoubleLoss.into(),
        label: page.t("entry-double-loss").to_string(),
    };
    let mut level: Vec<Choice> =
        drawn.map(|(_, choice)| choice).chain((!tournament.needs_winner(one)).then_some(both_lose)).collect();
    let keys: &[u8] = if level.len() == 1 { &[9] } else { &[0, 8, 9] };
    level.iter_mut().zip(keys).for_each(|(choice, &key)| choice.key = Some(key));
    (wins, level)
}
