//! The style sheet for a shop's colour. Each use gets the nearest shade that keeps its text readable.

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use roundcall_core::people::Colour;

use crate::server::problem::Problem;
use crate::ui::parts::shop::id_in;

/// A little over WCAG's 4.5, since browsers round.
const TEXT: f64 = 4.6;
const HEADER: f64 = 6.0;
const LINE: f64 = 3.0;

/// The tokens of `base.css` that the shop's colour meets.
struct Theme {
    surface: Colour,
    muted: Colour,
    /// What a link may lie on.
    grounds: [Colour; 4],
}

const fn rgb(value: u32) -> Colour {
    let [_, red, green, blue] = value.to_be_bytes();
    Colour([red, green, blue])
}

const LIGHT: Theme = Theme {
    surface: Colour::WHITE,
    muted: rgb(0x545b64),
    grounds: [rgb(0xe9ebee), rgb(0xdcf2e6), rgb(0xfcefcf), rgb(0xfde7e4)],
};
const DARK: Theme = Theme {
    surface: rgb(0x1b1e23),
    muted: rgb(0xa8b0ba),
    grounds: [rgb(0x282c33), rgb(0x15382a), rgb(0x3a2e11), rgb(0x44201c)],
};

impl Theme {
    fn tokens(&self, colour: Colour, band: Colour) -> String {
        let soft = colour.mixed(self.surface, 86).readable_on(self.muted, TEXT);
        let accent =
            self.grounds.into_iter().chain([soft]).fold(colour, |shade, ground| shade.readable_on(ground, TEXT));
        let (on_accent, on_band) = (accent.ink(), band.ink());
        format!(
            "--accent: {accent}; --on-accent: {on_accent}; --accent-soft: {soft}; --band: {band}; --on-band: {on_band};"
        )
    }
}

pub(super) async fn show(Path(colour): Path<String>) -> Result<impl IntoResponse, Problem> {
    let colour: Colour = id_in(&colour)?;
    let light = LIGHT.tokens(colour, colour.readable_on(colour.ink(), HEADER));
    let dark = DARK.tokens(colour, colour.mixed(DARK.surface, 45).readable_on(Colour::WHITE, HEADER));
    let on_paper = colour.readable_on(Colour::WHITE, LINE);
    let sheet = format!(
        ":root {{ --on-paper: {on_paper}; }}\n@media screen {{ :root {{ {light} }} }}\n\
         @media screen and (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"
    );
    Ok(([(header::CONTENT_TYPE, "text/css; charset=utf-8"), (header::CACHE_CONTROL, "max-age=86400")], sheet))
}
