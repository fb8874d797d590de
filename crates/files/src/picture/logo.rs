//! A shop's logo, which a restored backup may have damaged.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits};
use tiny_skia::{ColorU8, Pixmap};

/// In pixels. The server makes none larger.
const LONGEST_SIDE: u32 = 256;

pub(super) fn read(png: &[u8]) -> Option<Pixmap> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(png), ImageFormat::Png), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    limits.max_alloc = Some(8 << 20);
    reader.limits(limits);
    let image = reader.decode().ok()?.into_rgba8();
    let mut logo = Pixmap::new(image.width(), image.height())?;
    for (pixel, &image::Rgba([red, green, blue, alpha])) in logo.pixels_mut().iter_mut().zip(image.pixels()) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(logo)
}

pub fn is_readable_logo(png: &[u8]) -> bool {
    read(png).is_some()
}
