//! What a feature gives to the router.

use utoipa_axum::router::OpenApiRouter;

use super::forms::FormReader;
use crate::server::state::App;

pub(crate) struct Feature {
    /// Its pages and its part of the API.
    pub(crate) routes: fn() -> OpenApiRouter<App>,
    /// Those of its forms that are more than a command's own fields, by their `type`.
    pub(crate) forms: &'static [(&'static str, FormReader)],
}
