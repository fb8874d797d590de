//! A closed event's record: how to check it, and what people decided in it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use roundcall_views::record;

use crate::server::state::{App, Event, blocking};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};

#[derive(Template)]
#[template(path = "features/record/templates/record.html")]
struct RecordPage {
    page: Page,
    frame: Frame,
    draws: usize,
    faults: Vec<String>,
    interventions: Vec<String>,
}

pub(super) async fn show(State(app): State<App>, Event(live): Event, page: Page) -> Rendered {
    let (mut verified, event) = (app.verified.lock().await, live.read_knowing().await?);
    // A reason may name a child of any of the shop's events.
    let version =
        BuildHasherDefault::<DefaultHasher>::default().hash_one((event.version(), event.shop().hidden_names()));
    let this = Arc::downgrade(&live);
    let found = match verified.as_ref().filter(|(event, known, _)| event.ptr_eq(&this) && *known == version) {
        Some((.., found)) => Arc::clone(found),
        None => {
            let found = blocking(move || {
                let record = event.record()?;
                Ok(Arc::new(record.verify(None)))
            });
            Arc::clone(&verified.insert((this, version, found.await?)).2)
        }
    };
    render(RecordPage {
        frame: Frame::new(&page, &live.read(), Side::Public),
        draws: found.draws,
        faults: record::faults(page.language, &found),
        interventions: record::interventions(page.language, &found),
        page,
    })
}
