//! What officials see of a table that is still playing: its time, and what has been noted of it.

use roundcall_core::{Match, Report, Score, SeatNo, Tournament};
use roundcall_views::history::Narrator;
use roundcall_views::language::Language;
use roundcall_views::matches;

use crate::ui::frame::TimeView;

#[derive(Default)]
pub(crate) struct TableStatus {
    pub(crate) time: Option<TimeView>,
    /// The extension, games forfeited, and who is out of a pod.
    pub(crate) notes: Vec<String>,
    pub(crate) reports: Vec<String>,
    pub(crate) clash: bool,
    /// What has been reported without dispute, which staff can confirm.
    pub(crate) reported: Option<Score>,
}

impl TableStatus {
    pub(crate) fn of(language: Language, tournament: &Tournament, one: &Match) -> Self {
        let Some(table) = one.table().filter(|_| one.is_open()) else { return Self::default() };
        let (notes, games) = (tournament.notes_of_those_in(one), tournament.games_forfeited(one));
        let name = |id| tournament.entrants().label(id);
        let extension = Narrator { language, tournament }.extension(notes.extension.seconds, notes.extension.turns);
        let out = tournament.seats_out(one);
        let forfeited = table.by_seat().filter(|&(seat, _)| games[seat.index()] > 0 || out.has(seat));
        let key = if table.is_pod() { "note-out-of-pod" } else { "note-game-forfeited" };
        let forfeited = forfeited.map(|(_, id)| language.t(key).with("name", name(id)).to_string());
        let report = |(side, id): (SeatNo, _)| {
            let Report { result, cause } = notes.reports[side.index()]?;
            let cause = cause.map(|cause| format!(" ({})", language.word("cause", cause))).unwrap_or_default();
            let claim = matches::claim(language, tournament, table, result) + &cause;
            Some(language.t("note-reported").with("name", name(id)).with("result", claim).to_string())
        };
        Self {
            time: tournament.time_at(one).map(|time| TimeView::of(language, tournament, time)),
            notes: Some(extension)
                .filter(|given| !given.is_empty())
                .map(|given| language.t("note-extension").with("given", given).to_string())
                .into_iter()
                .chain(forfeited)
                .collect(),
            reports: table.by_seat().filter_map(report).collect(),
            clash: notes.reports_clash(),
            reported: notes
                .reports
                .iter()
                .flatten()
                .next()
                .map(|report| report.result)
                .filter(|_| !notes.reports_clash()),
        }
    }
}
