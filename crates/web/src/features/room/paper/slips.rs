//! Result slips, in cutting order.

use askama::Template;
use roundcall_core::{EntrantId, Match, SeatNo, Tournament};
use roundcall_views::{judging, matches};

use super::{Job, Qr};
use crate::server::problem::Problem;
use crate::ui::page::{Rendered, render};

#[derive(Template)]
#[template(path = "features/room/paper/templates/slips.html")]
struct Slips<'a> {
    job: &'a Job<'a>,
    title: String,
    /// `single`, `pod`, `team` or `race`.
    kind: &'static str,
    takes_games: bool,
    may_draw: bool,
    needs_winner: bool,
    /// Floor rules 6.2.2: whether team-mates may confer.
    note: String,
    sheets: Vec<Vec<Slip>>,
}

struct Slip {
    table: u32,
    /// It has its result already, as after a penalty.
    is_decided: bool,
    /// Each one's number and name, and the key of what there is to note of them.
    sides: Vec<(u32, String, Option<&'static str>)>,
    seats: Vec<[String; 2]>,
    qr: Option<Qr>,
}

/// Cut the whole pile and stack the strips, top on bottom, and the slips are in order.
fn in_cutting_order<T>(slips: Vec<T>, per_sheet: usize) -> Vec<Vec<T>> {
    let count = slips.len().div_ceil(per_sheet);
    let mut sheets: Vec<Vec<T>> = std::iter::repeat_with(Vec::new).take(count).collect();
    slips.into_iter().enumerate().for_each(|(place, slip)| sheets[place % count].push(slip));
    sheets
}

fn slip(job: &Job, tournament: &Tournament, one: &Match) -> Option<Result<Slip, Problem>> {
    let table = one.table()?;
    let (forfeited, out) = (tournament.games_forfeited(one), tournament.seats_out(one));
    let side = |(seat, id): (SeatNo, EntrantId)| {
        let notes = [
            (table.starter.map(Into::into) == Some(seat), "slip-starts"),
            (one.is_open() && table.is_pod() && out.has(seat), "slip-out"),
            (one.is_open() && forfeited[seat.index()] > 0, "slip-forfeited"),
        ];
        let note = notes.into_iter().find_map(|(holds, key)| holds.then_some(key));
        (tournament.entrants()[id].number, tournament.entrants()[id].name.clone(), note)
    };
    let seats = (0..tournament.settings().team_size.into())
        .filter(|_| tournament.has_seats())
        .map(|seat| matches::seated(tournament, table, seat));
    let qr = tournament
        .is_race()
        .then(|| Qr::of(&job.url(job.page.at.race_table(&tournament.code_of_table(one.id)))))
        .transpose();
    Some(qr.map(|qr| Slip {
        table: table.number,
        is_decided: !one.is_open(),
        sides: table.by_seat().map(side).collect(),
        seats: seats.collect(),
        qr,
    }))
}

pub(super) fn show(job: &Job) -> Rendered {
    let (tournament, round) = (job.tournament, job.round()?);
    let stage = tournament.stage_of(round);
    let (kind, per_sheet) = match () {
        () if tournament.is_race() => ("race", 3),
        () if tournament.has_seats() => ("team", 3),
        () if tournament.rules().has_pods() => ("pod", 4),
        () => ("single", 5),
    };
    let slips = job.matches(round).filter_map(|one| slip(job, tournament, one)).collect::<Result<_, _>>()?;
    render(Slips {
        job,
        title: job.round_title(round),
        kind,
        takes_games: stage.best_of > 1,
        may_draw: !stage.is_elimination(),
        needs_winner: tournament.matches_in(round).any(|one| tournament.needs_winner(one)),
        note: if tournament.has_seats() {
            judging::conferring(job.page.language, tournament).to_string()
        } else {
            String::new()
        },
        sheets: in_cutting_order(slips, per_sheet),
    })
}
