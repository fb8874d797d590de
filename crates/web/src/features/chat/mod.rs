//! Results as text: to paste into a chat, or posted to Discord.

use utoipa_axum::router::OpenApiRouter;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
