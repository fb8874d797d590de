//! The organiser's report. Floor rules 1.3.1.1 and 1.3.1.4. The publisher's own form is not known, so this is ours.

use askama::Template;
use roundcall_core::Fact;
use roundcall_core::judging::penalties::{Penalty, Sanction};
use roundcall_views::history::Narrator;
use roundcall_views::language::Text;
use roundcall_views::{judging, standings, systems};

use super::Job;
use super::lists::{Lines, standings_table};
use crate::ui::page::{Rendered, render};
use crate::ui::times::Zone;

#[derive(Template)]
#[template(path = "features/room/paper/templates/report.html")]
struct Report<'a> {
    job: &'a Job<'a>,
    title: String,
    facts: Vec<(Text, Vec<String>)>,
    /// Who was disqualified or ejected, and the particulars.
    removals: Vec<(String, String)>,
    lesser: Vec<(String, String)>,
    standings: Text,
    columns: Vec<(String, bool)>,
    blocks: Vec<(Option<String>, Lines)>,
    /// By rank: each name, id and deck code. Empty where the event has none.
    codes: Vec<[String; 4]>,
}

pub(super) fn show(job: &Job) -> Rendered {
    let (page, tournament, language) = (job.page, job.tournament, job.page.language);
    let (settings, narrator) = (tournament.settings(), Narrator { language, tournament });
    let standing = || tournament.penalties().iter().filter(|penalty| penalty.stands());
    let counts = Sanction::LADDER
        .into_iter()
        .chain([Sanction::Ejection])
        .map(|sanction| (sanction, standing().filter(|one| one.sanction == sanction).count()));
    let creator = tournament.creator().map(|name| format!("{name}: {}", page.t("role-organiser")));
    let officials = tournament
        .officials()
        .iter()
        .filter(|one| one.serves())
        .map(|one| format!("{}: {}", one.name, judging::roles(language, tournament, one)));
    let level = page
        .t(if settings.floor.official { "about-official" } else { "about-level" })
        .with("level", settings.floor.level);
    let first_round =
        tournament.history().find(|entry| entry.facts.iter().any(|fact| matches!(fact, Fact::RoundPublished { .. })));
    let begun = first_round
        .filter(|_| settings.date.is_none())
        .map(|entry| language.date(Zone::of(tournament).local(entry.at).date()).to_string());
    let facts = [
        (page.t("label-game"), vec![language.game(tournament.rules(), tournament.preset().is_some())]),
        (
            page.t("report-occasion"),
            [systems::occasion(language, tournament), begun.unwrap_or_default()]
                .into_iter()
                .filter(|line| !line.is_empty())
                .collect(),
        ),
        (page.t("label-system"), systems::plan(language, tournament).into_iter().chain([level.to_string()]).collect()),
        (page.t("tab-players"), vec![tournament.entrants().iter().filter(|one| one.was_paired()).count().to_string()]),
        (page.t("rounds"), vec![tournament.published_rounds().to_string()]),
        (page.t("officials"), creator.into_iter().chain(officials).collect()),
        (
            page.t("penalties"),
            counts
                .filter(|&(_, count)| count > 0)
                .map(|(sanction, count)| format!("{}: {count}", page.word("sanction", sanction)))
                .collect(),
        ),
        (page.t("seed-hash"), tournament.seeds().iter().map(|seed| seed.hash()).collect()),
    ];
    let told = |penalty: &Penalty| {
        let real_name = penalty
            .entrant
            .and_then(|id| tournament.entrants()[id].real_name.as_ref())
            .map(|name| format!(" ({name})"));
        let round = page.t("round").with("round", penalty.round).to_string();
        let particulars = [judging::penalty(language, penalty), round, narrator.who(&penalty.by), penalty.note.clone()];
        (
            judging::offender(tournament, penalty) + &real_name.unwrap_or_default(),
            particulars.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
        )
    };
    let (columns, blocks) = standings_table(job, job.tournament.standings());
    let with_codes = |(entrant, row): (&roundcall_core::Entrant, Option<&roundcall_core::standings::Standing>)| {
        let codes = tournament.codes_of(entrant);
        [row.map_or("–".into(), |row| row.overall.to_string()), entrant.real_names(), codes.player_id, codes.deck_code]
    };
    render(Report {
        job,
        codes: tournament.finishers().into_iter().filter(|_| tournament.has_codes()).map(with_codes).collect(),
        title: page.t(if tournament.is_closed() { "print-report" } else { "report-provisional" }).to_string(),
        facts: facts.into_iter().filter(|(_, lines): &(_, Vec<String>)| !lines.is_empty()).collect(),
        removals: standing().filter(|penalty| penalty.disqualifies()).map(told).collect(),
        lesser: standing().filter(|penalty| !penalty.disqualifies()).map(told).collect(),
        standings: standings::standings_title(language, tournament),
        columns,
        blocks,
    })
}
