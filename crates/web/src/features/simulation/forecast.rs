//! The forecast of an event's length, and of what it takes to reach the cut.

use askama::Template;
use jiff::SignedDuration;
use roundcall_core::Duty;
use roundcall_core::engine::limits;
use roundcall_core::simulation::forecast::{Forecast, RecordChance};
use roundcall_views::language::Text;
use roundcall_views::systems;

use super::api::forecast_for;
use crate::server::auth::Staff;
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

/// The size shown before enough have entered.
const USUAL_ENTRANTS: u32 = 32;

#[derive(Template)]
#[template(path = "features/simulation/templates/forecast.html")]
struct ForecastPage {
    page: Page,
    frame: Frame,
    plan: Vec<String>,
    forecast: Forecast,
    /// The least, median and most.
    lengths: [Text; 3],
    finish: String,
    /// A record and the percentage of those with it who went on.
    bars: Vec<(String, u32)>,
}

/// Down to the first record after the last that ever went on.
fn bars(records: &[RecordChance]) -> Vec<(String, u32)> {
    let shown = records.iter().rposition(|record| record.through > 0).map_or(0, |last| last + 2);
    let bar = |record: &RecordChance| {
        (format!("{}–{}", record.won, record.lost), (100 * record.through + record.seen / 2) / record.seen)
    };
    records.iter().take(shown).map(bar).collect()
}

pub(super) async fn show(_: Staff, Event(live): Event, page: Page) -> Rendered {
    let entered = Some(live.read().places_taken() as u32).filter(|&count| count >= 2).unwrap_or(USUAL_ENTRANTS);
    let forecast =
        forecast_for(&live, page.number("entrants").unwrap_or(entered.min(limits::FORECAST_ENTRANTS))).await?;
    let tournament = live.read();
    let length = |minutes: u32| page.t("duration").with("hours", minutes / 60).with("minutes", minutes % 60);
    let start = tournament.round(1).and_then(|first| first.clock).map_or(page.now, |clock| clock.started_at);
    let finish = start.checked_add(SignedDuration::from_mins(forecast.minutes.median.into())).unwrap_or(start);
    render(ForecastPage {
        frame: Frame::new(&page, &tournament, Side::Desk),
        plan: systems::plan(page.language, &tournament),
        lengths: [forecast.minutes.least, forecast.minutes.median, forecast.minutes.most].map(length),
        finish: page.zone.minute(roundcall_store::clock::on_the_wall(finish)),
        bars: bars(&forecast.records),
        forecast,
        page,
    })
}
