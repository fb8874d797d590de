//! A shop's events of one day, which share its tables and its players.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use roundcall_core::{Summary, Tournament, Uid, When};
use roundcall_store::{Listing, Live};

use super::problem::Problem;
use super::state::App;

const MOST_LISTED: usize = 200;

/// Of the others, only the newest are compared with an event.
pub(crate) const MOST_COMPARED: usize = 12;

/// The day on which it wants its tables. None for tonight, which takes in one that has run past midnight.
fn day_of(summary: &Summary) -> Option<Date> {
    let zone = TimeZone::system();
    (summary.when(Timestamp::now(), &zone) != When::Tonight).then(|| summary.day(&zone))
}

/// The ids of the open events that share a day with one like that, or with None of tonight's. The newest come first.
pub(crate) async fn ids_beside(app: &App, account: &str, own: Option<&Summary>) -> Result<Vec<String>, Problem> {
    let listing = Listing {
        account: Some(account),
        closed: Some(false),
        open_first: true,
        most: Some(MOST_LISTED),
        ..Listing::default()
    };
    let (all, day) = (app.store.list(listing).await?, own.and_then(day_of));
    Ok(all.into_iter().filter(|one| !one.is_damaged && day_of(&one.summary) == day).map(|one| one.id).collect())
}

/// Each after its id.
pub(crate) struct Room(pub(crate) Vec<(String, Tournament)>);

/// What an event has in common with another.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Overlap {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) tables: Vec<u32>,
    pub(crate) players: Vec<InBoth>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct InBoth {
    pub(crate) here: Uid,
    pub(crate) there: Uid,
    /// Of their open match there.
    pub(crate) table: Option<u32>,
    /// Which round that is, since a line outlasts it.
    round: u32,
}

impl Room {
    async fn of(app: &App, ids: impl Iterator<Item = String>) -> Self {
        let mut all = Vec::new();
        for id in ids.take(MOST_COMPARED) {
            // One that cannot be read must not stop this one's desk.
            if let Ok(event) = async { app.store.tournament(&id).await?.read_knowing().await }.await {
                all.push((id, event));
            }
        }
        Self(all)
    }

    /// Without that event itself.
    pub(crate) async fn around(app: &App, live: &Live) -> Self {
        let own = live.read().summary();
        let ids = match own.when(Timestamp::now(), &TimeZone::system()) {
            When::Tonight | When::Coming => ids_beside(app, live.account(), Some(&own)).await.unwrap_or_default(),
            When::LeftOpen | When::Past => vec![],
        };
        Self::of(app, ids.into_iter().filter(|id| id != live.id())).await
    }

    /// Today, without a date.
    pub(crate) async fn on(
        app: &App,
        account: &str,
        date: Option<Date>,
        time_zone: Option<String>,
    ) -> Result<Self, Problem> {
        let planned = Summary { date, time_zone, created_at: Timestamp::now(), ..Summary::default() };
        Ok(Self::of(app, ids_beside(app, account, Some(&planned)).await?.into_iter()).await)
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Tournament> {
        self.0.iter().map(|(_, event)| event)
    }

    /// The last is 0 where the range has no end.
    pub(crate) fn free_tables(&self, entrants: usize) -> (u32, u32) {
        roundcall_core::rounds::room::free_tables(self.events(), entrants)
    }

    /// The event that is playing there. One that shares other tables with it too may be in another room.
    pub(crate) fn holder_of(&self, own: &Tournament, table: u32) -> Option<&str> {
        let other =
            self.events().find(|other| other.has_a_match_at(table) && own.tables_shared_with(other).is_empty())?;
        Some(&other.settings().name)
    }

    pub(crate) fn overlaps(&self, own: &Tournament) -> Vec<Overlap> {
        let with = |(id, other): &(String, Tournament)| {
            let in_both = |(here, there): (&roundcall_core::Entrant, &roundcall_core::Entrant)| InBoth {
                here: here.uid,
                there: there.uid,
                table: other.open_table(there).map(|(_, table)| table.number),
                round: other.published_rounds(),
            };
            let players = own.also_in(other).into_iter().map(in_both).collect();
            Overlap { id: id.clone(), name: other.name(), tables: own.tables_shared_with(other), players }
        };
        self.0.iter().map(with).filter(|one| !one.tables.is_empty() || !one.players.is_empty()).collect()
    }
}

/// Nothing while the database is away.
pub(crate) async fn overlaps_of(app: &App, live: &Live) -> Option<Vec<Overlap>> {
    if app.store.database().is_away() {
        return None;
    }
    let room = Room::around(app, live).await;
    Some(if room.0.is_empty() { vec![] } else { room.overlaps(&live.read_knowing().await.ok()?) })
}
