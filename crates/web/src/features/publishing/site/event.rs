//! An event's pages, with its standings, rounds and record.

use askama::Template;
use roundcall_core::{Round, Tournament};
use roundcall_views::language::Text;
use roundcall_views::{standings, systems};

use super::{Frame, INDEX, InSeason, Site, bracket, decks};
use crate::features::publishing::summary::{self, Group};
use crate::server::problem::Problem;
use crate::ui::parts::rows::MatchRow;
use crate::ui::parts::standing::StandingRow;

const ABOUT: &str = "about.html";
/// Of one division or block. Any more who share first place are in the table below.
const WINNERS_SHOWN: usize = 8;

#[derive(Template)]
#[template(path = "features/publishing/templates/standings.html")]
struct StandingsPage<'a> {
    frame: &'a Frame,
    title: Text,
    /// What each is called, their name, and a team's members.
    winners: Vec<(String, String, String)>,
    /// The event as a whole and each finished stage: a name, a file, and whether it is this one.
    views: Vec<(String, String, bool)>,
    hint: Option<Text>,
    /// False in an event that is one bracket.
    has_figures: bool,
    tiebreaks: Vec<(Text, Text)>,
    /// Each with a team's members.
    rows: Vec<(StandingRow, String)>,
}

#[derive(Template)]
#[template(path = "features/publishing/templates/round.html")]
struct RoundPage<'a> {
    frame: &'a Frame,
    round: &'a Round,
    rounds: u32,
    stage: Option<String>,
    rows: Vec<MatchRow>,
}

#[derive(Template)]
#[template(path = "features/publishing/templates/about.html")]
struct AboutPage<'a> {
    frame: &'a Frame,
    plan: Vec<String>,
    has_record: bool,
}

fn round_file(number: u32) -> String {
    format!("round-{number}.html")
}

fn standings_file(stage: Option<usize>) -> String {
    stage.map_or(INDEX.into(), |stage| format!("stage-{}.html", stage + 1))
}

fn winners(frame: &Frame, tournament: &Tournament) -> Vec<(String, String, String)> {
    let (groups, entrants, mut all) = (summary::groups(frame.language, tournament), tournament.entrants(), vec![]);
    for Group { rows, winners, title, .. } in groups {
        let ids = rows.iter().take(winners.min(WINNERS_SHOWN)).map(|row| row.entrant);
        all.extend(ids.map(|id| (title.clone(), entrants.label(id), summary::members(&entrants[id]))));
    }
    all
}

impl Site {
    pub(in crate::features::publishing) fn add_event(
        &mut self,
        tournament: &Tournament,
        season: Option<InSeason>,
    ) -> Result<(), Problem> {
        let (language, rounds) = (self.language.for_event(tournament), tournament.published_rounds());
        let (has_bracket, has_decks) = (tournament.bracket().is_some(), tournament.settings().decks.published);
        let tabs = [
            Some((language.t("tab-standings"), INDEX.into())),
            (rounds > 0).then(|| (language.t("rounds"), round_file(1))),
            has_bracket.then(|| (language.t("tab-bracket"), bracket::FILE.into())),
            has_decks.then(|| (language.t("tab-decks"), decks::FILE.into())),
            Some((language.t("published-about"), ABOUT.into())),
        ];
        let plain = self.frame(&tournament.name(), summary::event_details(language, tournament), season);
        let frame = &Frame { language, tabs: tabs.into_iter().flatten().collect(), ..plain };

        self.add_standings(frame, tournament)?;
        for round in (1..=rounds).filter_map(|number| tournament.round(number)) {
            let rows = tournament.matches_in(round).map(|one| MatchRow::of(language, tournament, one)).collect();
            let stage = systems::round_name(language, tournament, round);
            self.add_page(frame, &round_file(round.number), RoundPage { frame, round, rounds, stage, rows })?;
        }
        if has_bracket {
            self.add_bracket(frame, tournament)?;
        }
        if has_decks {
            self.add_decks(frame, tournament)?;
        }
        let has_record = tournament.is_closed();
        if has_record {
            self.add_file(frame, "record.json", &serde_json::to_vec(&tournament.record()?).map_err(Problem::fault)?)?;
        }
        self.add_page(frame, ABOUT, AboutPage { frame, plan: systems::plan(language, tournament), has_record })
    }

    fn add_standings(&mut self, frame: &Frame, tournament: &Tournament) -> Result<(), Problem> {
        let (language, finished) = (frame.language, tournament.stage_index());
        let stages = || [None].into_iter().chain((0..finished).map(Some));
        let names = |name: &str| ["-short", ""].map(|ending| language.t(format!("tiebreak-{name}{ending}"))).into();
        for stage in stages() {
            let (title, standings) = standings::standings(language, tournament, stage)?;
            let view = |other: Option<usize>| {
                let name = other.and_then(|index| systems::stage_name(language, tournament, index));
                (name.unwrap_or(language.t("standings-overall").to_string()), standings_file(other), other == stage)
            };
            let rows = standings.rows.iter().filter(|_| standings.after_round > 0).map(|row| {
                (StandingRow::of(language, tournament, row), summary::members(&tournament.entrants()[row.entrant]))
            });
            let page = StandingsPage {
                frame,
                title: if standings.after_round > 0 { title } else { language.t("tab-standings") },
                winners: if stage.is_none() { winners(frame, tournament) } else { vec![] },
                views: stages().map(view).collect(),
                hint: match stage {
                    Some(_) => Some(language.t("standings-at-cut")),
                    None => (finished > 0).then(|| language.t("standings-stages")),
                },
                has_figures: !tournament.settings().stages[0].is_elimination(),
                tiebreaks: tournament.rules().standings.columns().map(|tiebreak| names(tiebreak.name())).collect(),
                rows: rows.collect(),
            };
            self.add_page(frame, &standings_file(stage), page)?;
        }
        Ok(())
    }
}
