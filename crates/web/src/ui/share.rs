//! The way to this server for other devices.

use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;

use super::page::link;
use crate::server::problem::Problem;
use crate::server::state::App;

/// The server's address for other devices.
pub(crate) struct Share {
    pub(crate) origin: String,
    /// False if the server listens on this machine alone, or has no network.
    pub(crate) reachable: bool,
}

impl Share {
    pub(crate) fn of(app: &App) -> Self {
        let shared = app.network.addresses().into_iter().next();
        Self { reachable: shared.is_some(), origin: shared.unwrap_or_else(|| app.site.local_url()) }
    }

    /// A QR code's picture or a projector's stream, with the address that the page shows, so that it follows a new one.
    pub(crate) fn dated(&self, path: &str) -> String {
        link(path, [("at", self.origin.as_str())])
    }
}

pub(crate) fn qr_image(app: &App, path: &str) -> Result<impl IntoResponse + use<>, Problem> {
    let code = QrCode::new(Share::of(app).origin + path).map_err(Problem::fault)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
