//! Setting up a new event, and its settings afterwards.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use roundcall_core::people::{GameId, Shop};
use roundcall_core::ruleset::Ruleset;
use roundcall_core::{CutBy, Duty, SeasonId, Tournament};
use roundcall_views::games::Offered;
use roundcall_views::language::Text;
use roundcall_views::setup;
use serde::Deserialize;

use super::importing::{self, Prepared};
use super::night_form::NightForm;
use super::settings_form::{SettingsForm, Values};
use crate::server::addresses::At;
use crate::server::auth::{self, ShopStaff, Staff};
use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::{App, Event, blocking};
use crate::server::{commands, mirrors, queues};
use crate::ui::attention::{self, Line};
use crate::ui::fields::Fields;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::parts::prize_form::PrizeForm;

use crate::ui::parts::shop;

#[derive(Template)]
#[template(path = "features/setup/templates/new.html")]
struct NewEvent {
    page: Page,
    /// The key `copy` stands for the rules of the event being copied.
    games: Vec<Offered>,
    /// The own game of that event, if it has been changed since.
    changed: Option<GameId>,
    values: Values,
    /// Whether any of the games has them.
    has_nations: bool,
    has_floor_rules: bool,
    importing: bool,
    prizes: PrizeForm,
    night: NightForm,
    /// About the tables that tonight leaves free, if any are taken.
    proposal: Option<Text>,
    seasons: Vec<(String, String)>,
}

impl NewEvent {
    /// The one that the link named, or else the first.
    fn is_chosen(&self, game: &Offered) -> bool {
        let named = self.games.iter().find(|one| one.key == self.page.param("game"));
        named.or(self.games.first()).is_some_and(|one| one.key == game.key)
    }
}

pub(super) async fn new_form(State(app): State<App>, ShopStaff(organiser): ShopStaff, page: Page) -> Rendered {
    let shop = app.store.shop(&organiser.account).await?;
    let (games, values, earlier, changed) = match page.param("copy") {
        "" => (Offered::all(page.language, &shop), Values::default(), None, None),
        id => {
            let live = app.store.tournament(id).await?;
            organiser.require_own(&live)?;
            let earlier = live.read();
            let rules = earlier.rules_for_a_copy();
            let changed = shop.games().find(|(_, own)| own.rules.game == rules.game && own.rules != rules);
            let name = page.language.game(&rules, earlier.preset().is_some());
            let game = Offered { key: "copy".into(), name, rules };
            (vec![game], Values::copied(&earlier, &shop), Some(earlier.settings().clone()), changed.map(|(id, _)| id))
        }
    };
    let night = NightForm::of(earlier.as_ref());
    let room = Room::on(&app, &organiser.account, None, None).await?;
    let proposal =
        Some(room.free_tables(0)).filter(|&free| free != (1, 0) && night.first_table.is_none()).map(|free| {
            let names: Vec<_> = room.events().map(|event| event.settings().name.as_str()).collect();
            page.t("tables-proposed")
                .with("events", names.join(", "))
                .with("tables", setup::tables(page.language, free))
        });
    render(NewEvent {
        seasons: seasons(&shop, None),
        prizes: PrizeForm::of(earlier.as_ref(), shop.currency()),
        night,
        proposal,
        importing: !page.param("import").is_empty(),
        has_nations: games.iter().any(|game| game.rules.has_nations()),
        has_floor_rules: games.iter().any(|game| game.rules.has_floor_rules()),
        page,
        games,
        changed,
        values,
    })
}

/// The newest first. One that has ended is offered only to an event that is in it.
fn seasons(shop: &Shop, own: Option<SeasonId>) -> Vec<(String, String)> {
    let is_offered = |&(id, _): &(SeasonId, _)| own == Some(id) || shop.season_after(id).is_none();
    shop.seasons()
        .into_iter()
        .filter(is_offered)
        .map(|(id, season)| (id.to_string(), season.rules.name.clone()))
        .collect()
}

/// Besides the settings and the files.
#[derive(Deserialize)]
struct NewForm<'a> {
    /// A preset's name, an own game's id, or `copy`.
    rules: &'a str,
    copy: &'a str,
}

fn chosen_rules(shop: &Shop, fields: &Fields, named: &str, copied: Option<&Tournament>) -> Result<Ruleset, Problem> {
    match (fields.file("ruleset"), copied) {
        (Some(file), _) => Ok(Ruleset::from_toml(&String::from_utf8_lossy(file))?),
        (None, Some(earlier)) => Ok(earlier.rules_for_a_copy()),
        (None, None) => shop::rules_named(shop, named),
    }
}

pub(super) async fn create(
    State(app): State<App>,
    ShopStaff(organiser): ShopStaff,
    page: Page,
    fields: Fields,
) -> Result<Response, Problem> {
    let NewForm { rules, copy } = fields.read()?;
    let copied = if rules == "copy" { Some(app.store.tournament(copy).await?) } else { None };
    copied.iter().try_for_each(|live| organiser.require_own(live))?;
    let shop = app.store.shop(&organiser.account).await?;
    let rules = chosen_rules(&shop, &fields, rules, copied.as_ref().map(|live| live.read()).as_deref())?;
    let mut choices = fields.read::<SettingsForm>()?.changes(&rules)?;
    // The form hides that choice for such a game, but may hold what was chosen for another.
    for stage in choices.later_stages.iter_mut().flatten().filter(|_| !rules.has_nations() && copied.is_none()) {
        stage.cut.by = CutBy::Rank;
    }
    if let Some(live) = copied {
        choices = live.read().with_policies(choices);
    }
    choices = fields.read::<PrizeForm>()?.onto(choices)?;
    choices = fields.read::<NightForm>()?.onto(&app, &organiser.account, choices).await?;
    let (key, own_rules) = (fields.request_key(), rules.clone());
    let prepared = blocking(move || importing::prepare(&page, &fields, own_rules, choices)).await?;
    let (choices, commands, pools) = match prepared {
        Prepared::Ready(choices, commands, pools) => (*choices, commands, pools),
        Prepared::Asking(page) => return Ok(page),
    };
    let mut turn = None;
    if let Some(oldest) = pools.last().filter(|pool| pool.sheet.source.is_some()) {
        turn = Some(mirrors::turn().await);
        mirrors::require_unmirrored(&app, &organiser.account, &oldest.sheet).await?;
    }
    let imported = !commands.is_empty();
    let live = app.store.create(&organiser.account, organiser.actor.clone(), rules, choices, commands, key).await?;
    drop(turn);
    if pools.len() > 1 {
        mirrors::import(&app, &live, (organiser.actor, commands::typed(None)), pools, |_| false).await?;
    }
    let notice = if imported { format!("?done={}", live.read().version()) } else { String::new() };
    shop::adopt_currency(&app, &live).await;
    queues::open_next(&app, &live).await;

    Ok(Redirect::to(&(At::event(live.id()).desk() + &notice)).into_response())
}

#[derive(Template)]
#[template(path = "features/setup/templates/settings.html")]
struct SettingsPage {
    page: Page,
    frame: Frame,
    id: String,
    values: Values,
    advice: Vec<Text>,

    has_cut: bool,
    seasons: Vec<(String, String)>,

    warnings: Vec<Text>,
    lines: Vec<Line>,
}

pub(super) async fn settings(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let tournament = live.read_knowing().await?;
    auth::require(&tournament, &actor, Duty::Organise)?;
    render(SettingsPage {
        frame: Frame::new(&page, &tournament, Side::Desk),
        id: live.id().into(),
        values: Values::current(&tournament),
        advice: setup::advice(page.language, &tournament),

        warnings: crate::ui::notices::pool_warnings(page.language, &tournament),
        lines: attention::lines(&page, &tournament, tournament.about_the_plan()),
        seasons: seasons(tournament.shop(), tournament.settings().season),
        has_cut: tournament.next_stage().is_some(),

        page,
    })
}
