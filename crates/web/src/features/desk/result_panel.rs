//! The panel that opens on a table's number or a player's name: both names, and a key for each result.
//! Odd keys are wins for the left side and even keys for the right; all are on the number pad. In a pod the key is
//! the winner's seat.

use roundcall_core::race::RaceEnding;
use roundcall_core::{
    Cause, Duty, Entrant, Match, MatchId, PossibleResults, Round, Score, Search, SeatNo, Side, Table, Tournament, Uid,
};
use roundcall_views::history::Narrator;
use roundcall_views::matches;

use super::seat_choices;
use crate::ui::page::Page;
use crate::ui::parts::picks::Picks;
use crate::ui::parts::score_sheets::{self, SheetView};

pub(super) struct ResultPanel {
    pub(super) match_id: MatchId,
    pub(super) table: u32,
    /// Two, or a pod's in turn order.
    pub(super) sides: Vec<Contender>,
    pub(super) is_pod: bool,
    /// Results that favour neither side.
    pub(super) level: Vec<Choice>,
    /// The result so far, which only a correction replaces.
    pub(super) recorded: Option<String>,
    /// Who entered that, and when.
    pub(super) entered_by: Option<(String, String)>,
    pub(super) by_penalty: bool,
    /// Whether the viewer may enter it, or else correct it.
    pub(super) may_choose: bool,
    pub(super) takes_games: bool,
    /// The commands that enter and that correct a choice.
    pub(super) commands: [&'static str; 2],
    pub(super) race: Option<RacePanel>,
    /// In a team match, who plays in each seat, and what a seat can come to for the left side.
    pub(super) seats: Vec<String>,
    pub(super) seat_choices: Vec<Choice>,
}

pub(super) struct RacePanel {
    pub(super) sheets: [SheetView; 2],
    /// Whether the table has a clock that staff can work.
    pub(super) has_clock: bool,
    pub(super) in_play: bool,
    pub(super) can_take_back: bool,
    pub(super) paused: bool,
}

pub(super) struct Contender {
    pub(super) id: Uid,
    pub(super) label: String,
    pub(super) active: bool,
    pub(super) wins: Vec<Choice>,
    /// Of a pod that is still playing.
    pub(super) is_out: bool,
    pub(super) has_forfeited_a_game: bool,
    /// In the draw that is recorded.
    pub(super) was_eliminated: bool,
}

pub(super) struct Choice {
    pub(super) key: Option<u8>,
    pub(super) field: &'static str,
    pub(super) value: String,
    pub(super) label: String,
}

/// The choices for the left side, the right side and neither.
pub(super) type Choices = ([Vec<Choice>; 2], Vec<Choice>);

pub(super) fn keys_of(side: Side) -> impl Iterator<Item = Option<u8>> {
    (1 + side.index() as u8..9).step_by(2).map(Some)
}

fn score_choices(page: &Page, PossibleResults { wins, level, .. }: PossibleResults) -> Choices {
    let choice = |key, word: &str, score: Score, side: Side| Choice {
        key,
        field: "result",
        value: if side == Side::FIRST { score } else { score.flipped() }.to_string(),
        label: match score.games() {
            Some(games) => format!("{} {}", page.t(word), matches::games(games)),
            None => page.t(word).to_string(),
        },
    };
    let wins = Side::BOTH
        .map(|side| keys_of(side).zip(&wins).map(|(key, &score)| choice(key, "outcome-win", score, side)).collect());
    let level = level.into_iter().map(|score| match (score, score.games()) {
        (Score::DoubleLoss, _) => choice(Some(9), "entry-double-loss", score, Side::FIRST),
        (_, Some(games)) if games.won == 0 => choice(Some(8), "outcome-draw", score, Side::FIRST),
        _ => choice(Some(0), "outcome-draw", score, Side::FIRST),
    });
    (wins, level.collect())
}

fn pod_choices(page: &Page, tournament: &Tournament, one: &Match, table: &Table) -> (Vec<Vec<Choice>>, Vec<Choice>) {
    let choice = |key, word: &str, score: Score| Choice {
        key: Some(key),
        field: "result",
        value: score.to_string(),
        label: page.t(word).to_string(),
    };
    let possible = tournament.possible_results(one).wins;
    let win = |(seat, _): (SeatNo, _)| {
        Vec::from_iter(
            possible
                .contains(&Score::WonBy(seat))
                .then(|| choice(seat.index() as u8 + 1, "outcome-win", Score::WonBy(seat))),
        )
    };
    let draw = choice(0, if tournament.needs_winner(one) { "entry-draw-by-seed" } else { "outcome-draw" }, Score::Draw);
    (table.by_seat().map(win).collect(), vec![draw])
}

fn seat_outcomes(page: &Page, tournament: &Tournament, one: &Match) -> Vec<Choice> {
    let ([wins, losses], level) = score_choices(page, tournament.possible_games(one));
    let lost = |choice: Choice| {
        let games = choice.value.parse().ok().and_then(Score::games).map(matches::games).unwrap_or_default();
        Choice { label: format!("{} {games}", page.t("outcome-loss")), ..choice }
    };
    wins.into_iter().chain(losses.into_iter().map(lost)).chain(level).collect()
}

/// Asks what happened, and shows the points that follow from it.
fn race_choices(page: &Page, tournament: &Tournament) -> Choices {
    let choice = |key, (word, ending): (&str, RaceEnding)| {
        let [first, second] = tournament.rules().points.for_both(ending.score());
        let value = serde_json::to_string(&ending).unwrap_or_default();
        Choice { key, field: "ending", value, label: format!("{} ({first}\u{2060}–\u{2060}{second})", page.t(word)) }
    };
    let wins = Side::BOTH.map(|side| {
        let team = side.other();
        let endings = [
            ("entry-finished", RaceEnding::Finished { team: side }),
            ("entry-others-eliminated", RaceEnding::Eliminated { team }),
            ("entry-others-out-of-time", RaceEnding::OutOfTime { team }),
            ("entry-others-absent", RaceEnding::Absent { team }),
        ];
        keys_of(side).zip(endings).map(|(key, ending)| choice(key, ending)).collect()
    });
    let level = vec![
        choice(Some(0), ("entry-both-eliminated", RaceEnding::BothEliminated {})),
        choice(Some(9), ("entry-stopped", RaceEnding::Stopped {})),
        choice(None, ("entry-both-absent", RaceEnding::BothAbsent {})),
    ];
    (wins, level)
}

/// What the box was given.
pub(super) enum Asked {
    Nothing,
    Table(Box<ResultPanel>),
    /// A name that is at several.
    Several(Picks),
}

impl Asked {
    pub(super) fn of(page: &Page, tournament: &Tournament, round: &Round) -> Self {
        let (number, search) = (page.number::<u32>("table"), Search::new(page.param("table")));
        let seats = |table: &Table, fits: fn(&Entrant, &Search) -> bool| {
            !search.is_empty() && table.entrants.iter().any(|&id| fits(&tournament.entrants()[id], &search))
        };
        let with = |fits| -> Vec<_> {
            let tables = tournament.matches_in(round).filter_map(|one| Some((one, one.table()?)));
            tables
                .filter(|(_, table)| number.map_or_else(|| seats(table, fits), |number| table.number == number))
                .collect()
        };
        let mut found = Some(with(Entrant::is_begun_by))
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| with(Entrant::is_found_by_staff));
        found.sort_by_key(|(one, _)| !one.is_open());
        let pick = |&(_, table): &(_, &Table)| {
            let result = table.result.map(|result| matches::clause(page.language, tournament, table, result));
            let names = matches::versus(page.language, tournament, table);
            (page.with("table", table.number), format!("{}: {names}", table.number), result.unwrap_or_default())
        };
        match found[..] {
            [] => Self::Nothing,
            [(one, table)] => Self::Table(ResultPanel::of(page, tournament, one, table).into()),
            _ => Self::Several(Picks::of(found.iter().map(pick))),
        }
    }
}

impl ResultPanel {
    fn of(page: &Page, tournament: &Tournament, one: &Match, table: &Table) -> Self {
        let (match_id, takes_games) = (one.id, tournament.best_of(one) > 1);
        let listed = |(wins, level): Choices| (Vec::from(wins), level);
        let ((wins, level), commands) = if tournament.is_race() {
            (listed(race_choices(page, tournament)), ["record_race"; 2])
        } else if tournament.has_seats() {
            (listed(seat_choices::choices(page, tournament, one)), ["record_seats"; 2])
        } else if table.is_pod() {
            (pod_choices(page, tournament, one, table), ["record_result", "correct_result"])
        } else {
            let (mut wins, mut level) = listed(score_choices(page, tournament.possible_results(one)));
            // They go once the keys are given out, so that no key changes its meaning.
            for choices in wins.iter_mut().chain([&mut level]) {
                choices.retain(|choice| {
                    choice.value.parse().is_ok_and(|score| tournament.counts_forfeited_games(one, score))
                });
            }
            ((wins, level), ["record_result", "correct_result"])
        };
        // Staff can still give a penalty's match its games.
        let is_bound = !tournament.may_overturn(&page.actor, table);
        let level = if is_bound { vec![] } else { level };
        let contender = |((seat, id), wins)| {
            let wins =
                if is_bound && table.result.and_then(|result| result.winner()) != Some(id) { vec![] } else { wins };
            let entrant = &tournament.entrants()[id];
            Contender {
                id: entrant.uid,
                label: tournament.entrants().label(id),
                active: entrant.is_active(),
                wins,
                is_out: tournament.seats_out(one).has(seat),
                has_forfeited_a_game: takes_games && tournament.games_forfeited(one)[seat.index()] > 0,
                was_eliminated: table.result.is_some_and(|result| result.eliminated.has(seat)),
            }
        };
        let seat = |seat: usize| {
            let [first, second] = matches::seated(tournament, table, seat);
            format!("{}: {}", seat + 1, page.t("versus").with("first", first).with("second", second))
        };
        let state = tournament.race(match_id);
        Self {
            match_id,
            table: table.number,
            entered_by: tournament
                .entry_of_result(match_id)
                .filter(|_| table.result.is_some())
                .map(|entry| (Narrator { language: page.language, tournament }.who(&entry.actor), page.when(entry.at))),
            sides: table.by_seat().zip(wins).map(contender).collect(),
            is_pod: table.is_pod(),
            level,
            recorded: table.result.map(|result| matches::clause(page.language, tournament, table, result)),
            by_penalty: table.result.is_some_and(|result| result.cause == Cause::Penalty),
            may_choose: table.result.is_none() || tournament.holds(&page.actor, Duty::Desk),
            takes_games: takes_games && !tournament.has_seats(),
            seats: (0..tournament.settings().team_size.into()).filter(|_| tournament.has_seats()).map(seat).collect(),
            seat_choices: seat_outcomes(page, tournament, one),
            commands,
            race: tournament.is_race().then(|| RacePanel {
                sheets: score_sheets::views(tournament, one, table),
                has_clock: state.is_some() && table.result.is_none(),
                can_take_back: tournament.may_take_back(&page.actor, one, page.now),
                in_play: state.as_ref().is_some_and(|state| state.in_play()),
                paused: state.as_ref().is_some_and(|state| state.paused),
            }),
        }
    }

    pub(super) fn command(&self) -> &'static str {
        self.commands[usize::from(self.recorded.is_some())]
    }

    /// In a pod, the row of letters two below the seats' numbers.
    pub(super) fn drop_key(&self, seat: &usize) -> char {
        (if self.is_pod { "asdfg" } else { "/*" }).chars().nth(*seat).unwrap_or_default()
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.sides.iter().flat_map(|side| &side.wins).chain(&self.level)
    }
}
