//! A shop's logo. Only its pixels are kept, in a small PNG of our own making, so nothing in an upload can ever run.

use std::io::Cursor;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};
use roundcall_core::people::Colour;

use crate::server::brand::logo_mark;
use crate::server::problem::Problem;
use crate::server::state::{App, blocking};
use crate::ui::page::Page;
use crate::ui::parts::shop;

const MOST_BYTES: usize = 8 << 20;
const LONGEST_SIDE: u32 = 6000;
const SIDE_KEPT: u32 = 256;

fn decode(bytes: &[u8]) -> Result<DynamicImage, ImageError> {
    let (mut reader, mut limits) = (ImageReader::new(Cursor::new(bytes)).with_guessed_format()?, Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let whole = DynamicImage::from_decoder(decoder)?;
    let is_large = whole.width().max(whole.height()) > SIDE_KEPT;
    let mut small = if is_large { whole.thumbnail(SIDE_KEPT, SIDE_KEPT) } else { whole };
    small.apply_orientation(orientation);
    Ok(small)
}

/// On white, unless hardly any of it would show there. It then looks the same in both themes and on paper.
fn on_a_ground(logo: &RgbaImage) -> RgbImage {
    let colour = |[red, green, blue, _]: [u8; 4]| Colour([red, green, blue]);
    let solid: Vec<_> = logo.pixels().filter(|pixel| pixel[3] > 127).map(|pixel| colour(pixel.0)).collect();
    let shows = solid.iter().filter(|one| one.contrast(Colour::WHITE) > 1.5).count() * 5 >= solid.len();
    let ground = if shows { Colour::WHITE } else { Colour::BLACK };
    RgbImage::from_fn(logo.width(), logo.height(), |x, y| {
        let pixel = logo[(x, y)].0;
        ground.mixed(colour(pixel), u16::from(pixel[3]) * 100 / 255).0.into()
    })
}

fn redrawn(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(Problem::too_large(MOST_BYTES));
    }
    let logo = decode(bytes).map_err(|error| match error {
        ImageError::Limits(_) => Problem::invalid("logo-too-large").with("most", LONGEST_SIDE),
        _ => Problem::invalid("not-a-logo"),
    })?;
    let mut png = Cursor::new(Vec::new());
    on_a_ground(&logo.into_rgba8()).write_to(&mut png, ImageFormat::Png).map_err(|_| Problem::invalid("not-a-logo"))?;
    Ok(png.into_inner())
}

/// None takes it away.
pub(super) async fn set(app: &App, account: &str, upload: Option<Vec<u8>>) -> Result<(), Problem> {
    let logo = match upload {
        Some(bytes) => blocking(move || redrawn(&bytes)).await?,
        None => vec![],
    };
    shop::change(app, account, |shop, _| Ok(shop.restyle(|look| look.logo = logo))).await.map(drop)
}

pub(super) async fn show(
    State(app): State<App>,
    Path(account): Path<String>,
    page: Page,
) -> Result<impl IntoResponse, Problem> {
    let logo = Some(shop::public(&app, &account).await?.look().logo.clone()).filter(|logo| !logo.is_empty());
    let logo = logo.ok_or_else(Problem::not_found)?;
    let keeps = if page.param("v") == logo_mark(&logo) { "max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, keeps)], logo))
}
