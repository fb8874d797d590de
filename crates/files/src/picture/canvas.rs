//! The pixels, and the few shapes that a picture is made of.

use std::io;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use roundcall_core::people::Colour;
use tiny_skia::{FillRule, FilterQuality, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) x: f32,
    pub(super) y: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// Each `take` cuts a strip off that side and returns it.
impl Area {
    pub(super) fn sized(width: f32, height: f32) -> Self {
        Self { x: 0.0, y: 0.0, width, height }
    }

    pub(super) fn inset(self, across: f32, down: f32) -> Self {
        let (width, height) = (self.width - 2.0 * across, self.height - 2.0 * down);
        Self { x: self.x + across, y: self.y + down, width, height }
    }

    /// In its middle.
    pub(super) fn square(self, side: f32) -> Self {
        self.inset((self.width - side) / 2.0, (self.height - side) / 2.0)
    }

    pub(super) fn take_top(&mut self, height: f32) -> Self {
        (self.y, self.height) = (self.y + height, self.height - height);
        Self { y: self.y - height, height, ..*self }
    }

    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.y + self.height, height, ..*self }
    }

    pub(super) fn take_left(&mut self, width: f32) -> Self {
        (self.x, self.width) = (self.x + width, self.width - width);
        Self { x: self.x - width, width, ..*self }
    }

    pub(super) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.x + self.width, width, ..*self }
    }
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn rounded(Area { x, y, width, height }: Area, radius: f32) -> Option<Path> {
    // With its handles this far from the corner, a cubic curve is as good as a quarter circle.
    let (right, bottom, handle, mut path) = (x + width, y + height, radius * 0.448, PathBuilder::new());
    path.move_to(x, y + radius);
    path.cubic_to(x, y + handle, x + handle, y, x + radius, y);
    path.line_to(right - radius, y);
    path.cubic_to(right - handle, y, right, y + handle, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.cubic_to(x + handle, bottom, x, bottom - handle, x, bottom - radius);
    path.close();
    path.finish()
}

/// It is opaque once its ground is filled.
pub(super) struct Canvas(Pixmap);

impl Canvas {
    pub(super) fn new(whole: Area) -> Option<Self> {
        Pixmap::new(whole.width as u32, whole.height as u32).map(Self)
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour, transform: Transform) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    pub(super) fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.fill_path(rounded(area, radius), colour, Transform::identity());
    }

    /// A playing card, turned about a point below it as in a hand.
    pub(super) fn card(&mut self, (x, y): (f32, f32), height: f32, degrees: f32, colour: Colour) {
        let card = Area { x: x - height * 0.36, y: y - height * 1.6, width: height * 0.72, height };
        self.fill_path(rounded(card, height * 0.06), colour, Transform::from_rotate_at(degrees, x, y));
    }

    /// Drawn as two halves, on a grid of 100 whose middle is 0.
    pub(super) fn trophy(&mut self, square: Area, colour: Colour) {
        let (mut cup, mut handle) = (PathBuilder::new(), PathBuilder::new());
        cup.move_to(-1.0, 8.0);
        cup.line_to(27.0, 8.0);
        cup.cubic_to(27.0, 40.0, 22.0, 56.0, 5.0, 62.0);
        cup.cubic_to(5.0, 74.0, 8.0, 80.0, 21.0, 82.0);
        cup.line_to(21.0, 92.0);
        cup.line_to(-1.0, 92.0);
        handle.move_to(25.0, 19.0);
        handle.line_to(42.0, 19.0);
        handle.cubic_to(42.0, 38.0, 33.0, 47.0, 18.0, 49.0);
        let (cup, handle, scale) = (cup.finish(), handle.finish(), square.width / 100.0);
        for across in [scale, -scale] {
            let placed = Transform::from_row(across, 0.0, 0.0, scale, square.x + square.width / 2.0, square.y);
            self.fill_path(cup.clone(), colour, placed);
            if let Some(handle) = &handle {
                self.0.stroke_path(handle, &paint(colour), &Stroke { width: 6.0, ..Stroke::default() }, placed, None);
            }
        }
    }

    /// As large as fits, in its own proportions.
    pub(super) fn image(&mut self, image: &Pixmap, area: Area) {
        let (width, height) = (image.width() as f32, image.height() as f32);
        let scale = (area.width / width).min(area.height / height);
        let Area { x, y, .. } = area.inset((area.width - width * scale) / 2.0, (area.height - height * scale) / 2.0);
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        self.0.draw_pixmap(0, 0, image.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, x, y), None);
    }

    pub(super) fn blend(&mut self, x: i32, y: i32, [red, green, blue, alpha]: [u8; 4]) {
        let (Ok(x), Ok(y), width) = (usize::try_from(x), usize::try_from(y), self.0.width() as usize) else { return };
        let Some(pixel) = self.0.data_mut().chunks_exact_mut(4).nth(y * width + x).filter(|_| x < width) else {
            return;
        };
        for (under, over) in pixel.iter_mut().zip([red, green, blue]) {
            *under = ((u32::from(*under) * u32::from(255 - alpha) + u32::from(over) * u32::from(alpha)) / 255) as u8;
        }
    }

    pub(super) fn png(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(self.0.data(), self.0.width(), self.0.height(), ExtendedColorType::Rgba8)
            .map_err(io::Error::other)?;
        Ok(png)
    }
}
