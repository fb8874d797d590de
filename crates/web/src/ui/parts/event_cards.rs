//! Events in a list, by when they are.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use roundcall_core::{Phase, Summary, When};
use roundcall_store::{Listed, Listing};
use roundcall_views::language::{Language, Text};

use crate::server::addresses::At;
use crate::server::problem::Problem;
use crate::server::state::App;

/// Any more that are open are found by search.
const MOST_OPEN: usize = 200;

pub(crate) struct EventCard {
    pub(crate) id: String,
    pub(crate) at: At,
    pub(crate) name: String,
    pub(crate) facts: Vec<String>,
    /// Empty if it has none.
    pub(crate) day: String,
    pub(crate) state: Text,
    pub(crate) closed: bool,
}

impl EventCard {
    pub(crate) fn of(language: Language, Listed { id, summary, is_damaged, .. }: Listed) -> Self {
        let count = if summary.has_teams { "players-count-teams" } else { "players-count" };
        let day = summary.date.or((summary.phase == Phase::Closed).then(|| summary.day(&TimeZone::system())));
        let day = day.map(|day| language.date(day).to_string()).unwrap_or_default();
        let facts = [
            language.game_in(&summary),
            language.t(count).with("count", summary.entrants).to_string(),
            day.clone(),
            summary.place,
        ];
        let is_known = !summary.name.is_empty();
        Self {
            at: At::event(&id),
            name: if is_known { summary.name } else { id.clone() },
            day,
            id,
            facts: facts.into_iter().filter(|fact| is_known && !fact.is_empty()).collect(),
            state: if is_damaged { language.t("state-damaged") } else { language.phase(summary.phase) },
            closed: is_damaged || summary.phase == Phase::Closed,
        }
    }
}

/// By the server's own time zone, for an event that has none.
pub(crate) fn when(summary: &Summary) -> When {
    summary.when(Timestamp::now(), &TimeZone::system())
}

/// Tonight's first, and what is coming by its date. Of the rest, the newest come first.
pub(crate) async fn open_events(app: &App, account: Option<&str>) -> Result<Vec<(When, Listed)>, Problem> {
    let listing =
        Listing { account, closed: Some(false), open_first: true, most: Some(MOST_OPEN), ..Listing::default() };
    let mut all: Vec<_> = app.store.list(listing).await?.into_iter().map(|one| (when(&one.summary), one)).collect();
    all.sort_by_key(|(when, one)| (*when, one.summary.date.filter(|_| *when == When::Coming)));
    Ok(all)
}

pub(crate) fn sections(language: Language, events: Vec<(When, Listed)>) -> Vec<(When, Vec<EventCard>)> {
    let section =
        |all: &[(When, Listed)]| (all[0].0, all.iter().map(|(_, one)| EventCard::of(language, one.clone())).collect());
    events.chunk_by(|first, second| first.0 == second.0).map(section).collect()
}
