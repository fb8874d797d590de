//! The settings pages for entry, for the floor and for the penalty catalogue.

use askama::Template;
use roundcall_core::judging::penalties::Sanction;
use roundcall_core::{Duty, EntryPolicy, FloorPolicy};
use roundcall_views::judging;

use super::policy_forms::written_tables;
use crate::server::auth::{self, Staff};
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/setup/templates/settings_entry.html")]
struct EntrySettings<'a> {
    page: Page,
    frame: Frame,
    entry: &'a EntryPolicy,
    barred: String,
    invited: String,
}

pub(super) async fn entry(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Organise)?;
    render(EntrySettings {
        frame: Frame::new(&page, &tournament, Side::Desk),
        entry: &tournament.settings().entry,
        barred: tournament.eligibility().barred.join("\n"),
        invited: tournament.eligibility().invited.join("\n"),
        page,
    })
}

#[derive(Template)]
#[template(path = "features/setup/templates/settings_floor.html")]
struct FloorSettings<'a> {
    page: Page,
    frame: Frame,
    floor: &'a FloorPolicy,
    tables_out: String,
    has_seats: bool,
    /// Whether the choices of Vanguard's floor rules are offered.
    has_floor_rules: bool,
    /// Each infraction's stored and shown name, and its penalties. The last row is empty, for a new one.
    catalogue: Vec<(&'a str, String, [Sanction; 3])>,
}

pub(super) async fn floor(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read();
    auth::require(&tournament, &actor, Duty::Organise)?;
    let settings = tournament.settings();
    let rows = settings
        .infractions
        .iter()
        .map(|one| (one.name.as_str(), judging::infraction(page.language, &one.name), one.penalties));
    render(FloorSettings {
        frame: Frame::new(&page, &tournament, Side::Desk),
        floor: &settings.floor,
        tables_out: written_tables(&settings.floor.tables_out),
        has_seats: tournament.has_seats(),
        has_floor_rules: tournament.rules().has_floor_rules(),
        catalogue: rows.chain([("", String::new(), [Sanction::Caution; 3])]).collect(),
        page,
    })
}
