//! Results as files: a picture, and a static site.

use utoipa_axum::router::OpenApiRouter;

use crate::server::state::App;
use crate::ui::feature::Feature;

pub(crate) const FEATURE: Feature = Feature { routes, forms: &[] };

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
