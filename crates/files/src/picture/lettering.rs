//! Text in any script, fitted to its place.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::Source;
use cosmic_text::{
    Align, Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, Family, FontSystem, Metrics, Shaping, Stretch,
    SwashCache, Weight, Wrap,
};
use roundcall_core::entrants::names;
use roundcall_core::people::Colour;

use super::canvas::{Area, Canvas};

const LINE_HEIGHT: f32 = 1.2;
/// Text shrinks by these steps, and is then cut.
const SHRINKING: [f32; 8] = [1.0, 0.92, 0.84, 0.76, 0.68, 0.6, 0.54, 0.48];
/// In pixels. Less cannot be read in a feed.
const SMALLEST: f32 = 19.0;

/// The built-in font, and the machine's for the letters that it lacks.
static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
    let built_in = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
    Mutex::new(FontSystem::new_with_fonts(built_in.map(|font| Source::Binary(Arc::new(font)))))
});

#[derive(Clone, Copy)]
pub(super) struct Style {
    size: f32,
    colour: Colour,
    weight: Weight,
    align: Align,
}

impl Style {
    pub(super) fn plain(size: f32, colour: Colour) -> Self {
        Self { size, colour, weight: Weight::NORMAL, align: Align::Left }
    }

    pub(super) fn bold(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::BOLD, ..Self::plain(size, colour) }
    }

    pub(super) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

pub(super) struct Lettering {
    fonts: MutexGuard<'static, FontSystem>,
    glyphs: SwashCache,
}

impl Lettering {
    pub(super) fn new() -> Self {
        Self { fonts: FONTS.lock().unwrap_or_else(PoisonError::into_inner), glyphs: SwashCache::new() }
    }

    fn fitted(&mut self, text: &str, area: Area, style: Style) -> Buffer {
        let font = Attrs::new().family(Family::Name("DejaVu Sans")).stretch(Stretch::SemiCondensed);
        let mut buffer = Buffer::new_empty(Metrics::relative(style.size, LINE_HEIGHT));
        buffer.set_size(Some(area.width), None);
        buffer.set_wrap(Wrap::Word);
        // Jawi writes its ga either way, and the built-in font has only the second.
        let text = names::tidy(text).replace('\u{762}', "\u{6ac}");
        buffer.set_text(&text, &font.weight(style.weight), Shaping::Advanced, Some(style.align));
        let lines_at = |size: f32| ((area.height / (size * LINE_HEIGHT)) as usize).max(1);
        for size in SHRINKING.map(|share| (style.size * share).max(SMALLEST.min(style.size))) {
            buffer.set_metrics(Metrics::relative(size, LINE_HEIGHT));
            buffer.shape_until_scroll(&mut self.fonts, false);
            if buffer.layout_runs().enumerate().all(|(at, line)| at < lines_at(size) && line.line_w <= area.width) {
                return buffer;
            }
        }
        buffer.set_wrap(Wrap::WordOrGlyph);
        buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines_at(buffer.metrics().font_size))));
        buffer.shape_until_scroll(&mut self.fonts, false);
        buffer
    }

    /// Halfway down the area. It returns the width that the text took.
    pub(super) fn write(&mut self, canvas: &mut Canvas, text: &str, area: Area, style: Style) -> f32 {
        let buffer = self.fitted(text, area, style);
        let (Metrics { font_size, line_height }, Colour([red, green, blue])) = (buffer.metrics(), style.colour);
        let top = area.y + (area.height - line_height * buffer.layout_runs().count() as f32) / 2.0;
        // Accents may reach a little beyond it, but a heap of them must not cover the next name.
        let bounds = area.inset(-font_size / 4.0, -font_size / 4.0);
        let [across, down] = [(bounds.x, bounds.width), (bounds.y, bounds.height)]
            .map(|(start, length)| start as i32..(start + length) as i32);
        for line in buffer.layout_runs() {
            // The library's own baseline moves with each script's font.
            let baseline = top + line.line_top + line_height / 2.0 + font_size * 0.36;
            for glyph in line.glyphs.iter().map(|glyph| glyph.physical((area.x, baseline), 1.0)) {
                self.glyphs.with_pixels(&mut self.fonts, glyph.cache_key, Color::rgb(red, green, blue), |x, y, ink| {
                    let (x, y) = (glyph.x + x, glyph.y + y);
                    if ink.a() > 0 && across.contains(&x) && down.contains(&y) {
                        canvas.blend(x, y, ink.as_rgba());
                    }
                });
            }
        }
        buffer.layout_runs().map(|line| line.line_w).fold(0.0, f32::max).min(area.width)
    }
}
