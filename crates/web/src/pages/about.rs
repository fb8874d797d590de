//! The rules in force, the seed's hash, and the way to this page.

use askama::Template;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use roundcall_core::ruleset::RateRounds;
use roundcall_core::{Seed, System, Tournament};

use super::frame::{Frame, Side};
use super::page::{Page, Rendered, render};
use crate::app::{App, Event};
use crate::i18n::{Language, Text};
use crate::problem::Problem;
use crate::{conduct, sentences, structure};

#[derive(Template)]
#[template(path = "about.html")]
struct About {
    page: Page,
    frame: Frame,
    house_rules: bool,
    announcement: String,
    /// A heading and its lines.
    rules: Vec<(Text, Vec<String>)>,
    seeds: Vec<SeedView>,
    share: Share,
}

pub(super) struct SeedView {
    pub(super) hash: String,
    pub(super) mixed_in: Option<String>,
    pub(super) revealed: Option<String>,
    pub(super) draws: u64,
}

pub(super) fn seeds(tournament: &Tournament) -> Vec<SeedView> {
    let view = |seed: &Seed| SeedView {
        hash: seed.hash(),
        mixed_in: seed.mixed_in.clone(),
        revealed: seed.revealed(),
        draws: seed.draws,
    };
    tournament.seeds().iter().map(view).collect()
}

/// The server's address for other devices.
pub(super) struct Share {
    pub(super) origin: String,
    /// False if the server listens on this machine alone, or has no network.
    pub(super) reachable: bool,
}

impl Share {
    pub(super) fn of(app: &App) -> Self {
        let shared = app.site.shared_urls().into_iter().next();
        Self { reachable: shared.is_some(), origin: shared.unwrap_or_else(|| app.site.local_url()) }
    }
}

pub(super) fn advice(language: Language, tournament: &Tournament) -> Vec<Text> {
    let (rules, count) = (tournament.rules(), tournament.field_size());
    if count < 2 || tournament.stage().system != System::Swiss {
        return vec![];
    }
    let key = if rules.advises_league(count) { "advice-league" } else { "advice-rounds" };
    let advice = rules.advice_before_playoff(count);
    let playoff = advice.map(|advice| match advice.range {
        Some([least, most]) => language.t("advice-playoff").with("least", least).with("most", most),
        None => language.t("advice-playoff-rounds").with("rounds", advice.rounds),
    });
    let places =
        advice.and_then(|advice| advice.places).map(|places| language.t("advice-places").with("places", places));
    [language.t(key).with("count", count).with("rounds", rules.advised_rounds(count))]
        .into_iter()
        .chain(playoff)
        .chain(places)
        .collect()
}

/// How a match-win rate is worked out under these rules.
pub(super) fn rate_rules(language: Language, tournament: &Tournament) -> Vec<Text> {
    let rules = &tournament.rules().standings;
    let divisor = match rules.rounds {
        RateRounds::Completed if tournament.settings().stages[0].system == System::DoubleLoss => {
            language.t("rate-effective")
        }
        RateRounds::Completed => language.t("rate-completed"),
        RateRounds::Played => language.t("rate-played"),
    };
    let rounding = rules.decimals.map(|places| language.t("rate-rounded").with("places", places));
    let floor = language.t("rate-floor").with("floor", language.decimal(rules.floor.text()));
    if rules.tiebreaks.is_empty() { vec![] } else { [divisor].into_iter().chain(rounding).chain([floor]).collect() }
}

fn rules_in_force(language: Language, tournament: &Tournament) -> Vec<(Text, Vec<String>)> {
    let t = |key: &'static str| language.t(key);
    let lines = |texts: Vec<Text>| texts.iter().map(Text::to_string).collect::<Vec<_>>();
    let (settings, rules) = (tournament.settings(), tournament.rules());
    let by_points = matches!(settings.stages[0].system, System::Swiss | System::DoubleLoss);
    let points = rules.points;
    let tiebreaks =
        rules.standings.tiebreaks.iter().map(|tiebreak| language.t(format!("tiebreak-{}", tiebreak.name())));
    let order = (1..).zip([t("points")].into_iter().chain(tiebreaks)).map(|(place, name)| format!("{place}. {name}"));
    let last_left = settings.stages[0].system == System::DoubleLoss && rules.standings.last_left_first;
    let last_left = last_left.then(|| t("about-last-left").to_string());
    let draws = if rules.matches.intentional_draws { t("about-draws-allowed") } else { t("about-draws-barred") };
    let race = settings.race.as_ref();
    let pairing = race.map_or_else(
        || by_points.then(|| t("about-swiss")).into_iter().collect(),
        |race| sentences::race_pairing(language, race).into(),
    );
    let play = match race {
        Some(_) => vec![t("about-race").with("count", settings.team_size), t("about-own-cards")],
        None => vec![draws],
    };
    let all = [
        (t("label-date"), lines(settings.date.map(|date| language.date(date)).into_iter().collect())),
        (t("field-starts"), Some(settings.entry.starts.clone()).filter(|time| !time.is_empty()).into_iter().collect()),
        (t("label-place"), Some(settings.place.clone()).filter(|place| !place.is_empty()).into_iter().collect()),
        (t("label-game"), vec![language.game(rules, tournament.preset().is_some())]),
        (t("label-pool"), race.map(|race| race.scenarios.clone()).unwrap_or_default()),
        (t("label-system"), [structure::plan(language, tournament), lines(advice(language, tournament))].concat()),
        (
            t("about-matches"),
            lines(
                [play, conduct::time_rules(language, tournament), conduct::floor_rules(language, tournament)].concat(),
            ),
        ),
        (t("tab-decks"), lines(crate::decks::policy(language, tournament))),
        (
            t("points"),
            lines(vec![
                t("about-points")
                    .with("win", points.win)
                    .with("draw", points.draw)
                    .with("loss", points.loss)
                    .with("modified", points.modified_loss.unwrap_or_default()),
            ]),
        ),
        (t("tab-pairings"), lines(pairing)),
        (t("about-ranking"), last_left.into_iter().chain(order).chain([t("about-equals").to_string()]).collect()),
        (t("about-rate"), lines(rate_rules(language, tournament))),
    ];
    // In an event that is one bracket, points and rates mean nothing.
    let shown = if settings.stages[0].is_elimination() { 8 } else { all.len() };
    all.into_iter().take(shown).filter(|(_, lines)| !lines.is_empty()).collect()
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    render(About {
        frame: Frame::new(&page, live.id(), &tournament, Side::Public),
        house_rules: tournament.preset().is_none(),
        announcement: tournament.settings().entry.announcement.clone(),
        rules: rules_in_force(page.language, &tournament),
        seeds: seeds(&tournament),
        share: Share::of(&app),
        page,
    })
}

pub(super) fn qr_image(app: &App, path: &str) -> Result<impl IntoResponse + use<>, Problem> {
    let code = QrCode::new(Share::of(app).origin + path).map_err(Problem::fault)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

pub(super) async fn qr_code(State(app): State<App>, Event(live): Event) -> Result<impl IntoResponse, Problem> {
    qr_image(&app, &format!("/t/{}", live.id()))
}
