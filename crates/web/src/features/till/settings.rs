//! An event's fee and prizes, and what they would come to.

use askama::Template;
use roundcall_core::{Changes, Command, Duty};
use roundcall_views::till;
use serde::Deserialize;

use crate::server::auth::{self, Staff};
use crate::server::problem::Problem;
use crate::server::state::Event;
use crate::ui::fields::Fields;
use crate::ui::forms::Kind;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::prize_form::PrizeForm;

#[derive(Template)]
#[template(path = "features/till/templates/settings.html")]
struct TillSettings {
    page: Page,
    frame: Frame,
    form: PrizeForm,
    /// 0 where the attendance decides.
    rounds: u32,
}

pub(super) async fn show(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read_knowing().await?;
    auth::require(&tournament, &actor, Duty::Organise)?;
    let rounds =
        if let roundcall_core::Ending::Rounds { rounds } = tournament.settings().stages[0].ending { rounds } else { 0 };
    render(TillSettings {
        frame: Frame::new(&page, &tournament, Side::Desk),
        form: PrizeForm::of(Some(tournament.settings()), tournament.shop().currency()),
        rounds,
        page,
    })
}

/// A closed event's fee stays.
pub(super) fn read(fields: &Fields, kind: Kind) -> Result<Command, Problem> {
    let form = fields.read::<PrizeForm>()?;
    Ok(Command::Configure(match kind.closed && fields.has("only_prizes") {
        true => Changes { prizes: form.as_typed(Changes::default())?.prizes, ..Changes::default() },
        false => form.onto(Changes::default())?,
    }))
}

#[derive(Deserialize)]
struct Attendance {
    expected: Option<u32>,
    expected_rounds: Option<u32>,
    /// A queue has just so many.
    queue: Option<u32>,
}

#[derive(Default, Template)]
#[template(path = "features/till/templates/preview.html")]
struct Preview {
    lines: Vec<(String, String)>,
    warning: Option<String>,
}

fn worked_out(page: &Page, fields: &Fields) -> Result<Preview, Problem> {
    let (form, Attendance { expected, expected_rounds, queue }) = (fields.read::<PrizeForm>()?, fields.read()?);
    let (currency, Changes { fee, prizes, .. }) = (form.chosen_currency()?, form.as_typed(Changes::default())?);
    let Some((prizes, entrants)) = prizes.filter(|prizes| !prizes.is_none()).zip(queue.or(expected)) else {
        return Ok(Preview::default());
    };
    let (all, language) = (prizes.preview(fee.unwrap_or_default(), entrants, expected_rounds)?, page.language);
    let line = |key: &str, amount: u64| (amount > 0).then(|| (page.t(key).to_string(), page.money(&currency, amount)));
    let places = till::runs(&all.places).filter(|(_, award)| !award.is_nothing());
    let places = places.map(|(run, award)| (till::places(language, &run), till::award(language, &currency, award)));
    let items: Vec<_> = all.items.iter().map(|(item, &count)| till::times(item, count as usize)).collect();
    let items = (!items.is_empty()).then(|| (page.t("preview-items").to_string(), items.join(", ")));
    Ok(Preview {
        lines: queue
            .map(|size| (page.t("label-expected").to_string(), size.to_string()))
            .into_iter()
            .chain(line("preview-pot", all.pot))
            .chain(places)
            .chain(line("preview-credit", all.credit))
            .chain(items)
            .collect(),
        warning: (all.credit > all.pot)
            .then(|| page.t("preview-over").with("amount", page.money(&currency, all.credit - all.pot)).to_string()),
    })
}

/// A part of the form's page, which its script fetches. It works only from what it is sent.
pub(super) async fn preview(page: Page, fields: Fields) -> Rendered {
    render(
        worked_out(&page, &fields)
            .unwrap_or_else(|problem| Preview { lines: vec![], warning: Some(problem.message(page.language)) }),
    )
}
