//! The public pages from which an event or a season is taken elsewhere: as a picture, as text and as a site.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::response::Response;
use roundcall_core::SeasonId;
use roundcall_store::discord::Topic;
use sha2::{Digest, Sha256};

use super::api::{self, ChatText};
use crate::server::problem::Problem;
use crate::server::state::{App, Event};
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, link, render};
use crate::ui::page_cache::PageCache;
use crate::ui::parts::shop::id_in;

struct Offers {
    texts: Vec<ChatText>,
    /// None until there are standings.
    picture: Option<String>,
    /// None for someone who may not make it.
    site: Option<String>,
}

impl Offers {
    fn new(texts: Vec<ChatText>, picture: &str, site: Option<String>) -> Self {
        // Its address changes with the standings, so that a page which is left open shows the new one.
        let ranked = texts.iter().find(|one| one.topic != Topic::Pairings);
        let picture = ranked.map(|one| link(picture, [("of", &*hex::encode(&Sha256::digest(&one.text)[..4]))]));
        Self { texts, picture, site }
    }
}

#[derive(Template)]
#[template(path = "features/chat/templates/event.html")]
struct EventPage {
    page: Page,
    frame: Frame,
    offers: Offers,
}

pub(super) async fn event(
    State(app): State<App>,
    Extension(cache): Extension<Arc<PageCache>>,
    Event(live): Event,
    page: Page,
) -> Result<Response, Problem> {
    cache.page(&live, page, |live, page| {
        let event = live.read();
        render(EventPage {
            frame: Frame::new(&page, &event, Side::Public).without_matches(&page.at),
            offers: Offers::new(
                api::of_event(&app, page.language, live.id(), &event),
                &page.at.picture(),
                Some(page.at.site()),
            ),
            page,
        })
    })
}

#[derive(Template)]
#[template(path = "features/chat/templates/season.html")]
struct SeasonPage {
    page: Page,
    id: SeasonId,
    account: String,
    name: String,
    offers: Offers,
}

pub(super) async fn season(State(app): State<App>, Path(id): Path<String>, page: Page) -> Rendered {
    let id = id_in(&id)?;
    let (account, shop) = app.store.shop_with_season(id).await?;
    let texts = api::of_season(&app, page.language, id).await?;
    let site = (page.account.as_ref() == Some(&account)).then(|| page.at.season_site(&id));
    let offers = Offers::new(texts, &page.at.season_picture(&id), site);
    let page = page.dressed_as(&app, &account, &shop);
    render(SeasonPage { name: shop.season(id)?.rules.name.clone(), id, account, offers, page })
}
