//! Where things go: the shop and the title on the shop's colour, and the places on a dark panel.

use cosmic_text::Align;
use roundcall_core::people::Colour;

use super::canvas::{Area, Canvas};
use super::lettering::{Lettering, Style};
use super::{Picture, PictureLine, Place, Shape, logo};

const MARGIN: f32 = 44.0;
const NIGHT: Colour = Colour([0x0c, 0x0f, 0x14]);
const GOLD: Colour = Colour([0xf7, 0xc9, 0x48]);
const MEDALS: [Colour; 3] = [GOLD, Colour([0xd3, 0xd9, 0xe0]), Colour([0xdf, 0x9d, 0x66])];
/// WCAG's highest level, since a feed shows the picture small.
const CONTRAST: f64 = 7.0;

struct Drawing {
    canvas: Canvas,
    lettering: Lettering,
    /// The shop's.
    colour: Colour,
    panel: Colour,
}

pub(super) fn draw(picture: &Picture, colour: Colour) -> Option<Canvas> {
    let mut rest = match picture.shape {
        Shape::Wide => Area::sized(1200.0, 630.0),
        Shape::Square => Area::sized(1080.0, 1080.0),
    };
    let (canvas, panel) = (Canvas::new(rest)?, colour.mixed(NIGHT, 90));
    let mut drawing = Drawing { canvas, lettering: Lettering::new(), colour, panel };
    if picture.lines.is_empty() {
        drawing.ground(rest);
        drawing.title(picture, rest.inset(72.0, 60.0), 1.5, &picture.details);
        return Some(drawing.canvas);
    }
    let (banner, details) = match picture.shape {
        Shape::Wide => (rest.take_left(460.0), picture.details.clone()),
        Shape::Square => (rest.take_top(330.0), vec![picture.details.join(" · ")]),
    };
    drawing.ground(banner);
    drawing.title(picture, banner.inset(MARGIN, 38.0), 1.0, &details);
    drawing.canvas.fill(rest, 0.0, panel);
    drawing.list(picture, rest.inset(MARGIN, 26.0));
    Some(drawing.canvas)
}

impl Drawing {
    fn write(&mut self, text: &str, area: Area, style: Style) -> f32 {
        self.lettering.write(&mut self.canvas, text, area, style)
    }

    /// A hand of cards in the corner, in shades that lead away from the ink and so only add contrast.
    fn ground(&mut self, area: Area) {
        self.canvas.fill(area, 0.0, self.colour);
        let (away, height) = (self.colour.ink().ink(), area.width.min(area.height) * 0.62);
        let foot = (area.x + area.width - height * 0.05, area.y + area.height + height * 0.7);
        for (degrees, percent) in [(-42.0, 8), (-24.0, 16), (-6.0, 24)] {
            self.canvas.card(foot, height, degrees, self.colour.mixed(away, percent));
        }
    }

    fn title(&mut self, picture: &Picture, mut area: Area, scale: f32, details: &[String]) {
        let (ink, logo) = (self.colour.ink(), logo::read(&picture.logo));
        if logo.is_some() || !picture.shop.is_empty() {
            let mut shop = area.take_top(84.0 * scale);
            if let Some(logo) = logo {
                // A wordmark gets a wider tile. Most logos are made for white paper, and the rest were put on black.
                let wide = (logo.width() as f32 / logo.height() as f32)
                    .clamp(1.0, if picture.shop.is_empty() { 4.5 } else { 2.5 });
                let is_on_black = logo
                    .pixel(0, 0)
                    .is_some_and(|corner| [corner.red(), corner.green(), corner.blue(), !corner.alpha()] == [0; 4]);
                let tile = shop.take_left(shop.height * wide);
                self.canvas.fill(tile, 16.0 * scale, if is_on_black { Colour::BLACK } else { Colour::WHITE });
                self.canvas.image(&logo, tile.inset(8.0 * scale, 8.0 * scale));
                shop.take_left(18.0 * scale);
            }
            self.write(&picture.shop, shop, Style::bold(28.0 * scale, ink));
        }
        for line in details.iter().rev() {
            self.write(line, area.take_bottom(36.0 * scale), Style::plain(26.0 * scale, ink));
        }
        self.write(&picture.title, area.inset(0.0, 12.0), Style::bold(60.0 * scale, ink));
    }

    fn list(&mut self, picture: &Picture, mut area: Area) {
        let (scale, accent) = (area.height / 578.0, self.colour.readable_on(self.panel, CONTRAST));
        self.write(&picture.heading, area.take_top(40.0 * scale), Style::bold(27.0 * scale, Colour::WHITE));
        area.take_top(8.0 * scale);
        if !picture.footnote.is_empty() {
            self.write(&picture.footnote, area.take_bottom(28.0 * scale), Style::plain(19.0 * scale, accent));
        }
        let champions = picture.lines.iter().filter(|line| matches!(line, PictureLine::Champion(..))).count();
        let rows = |line: &PictureLine| match line {
            PictureLine::Group(_) => 0.7,
            PictureLine::Place(_) => 1.0,
            PictureLine::Champion(..) if champions == 1 => 2.7,
            PictureLine::Champion(..) => 1.9,
        };
        let row = (area.height / picture.lines.iter().map(rows).sum::<f32>()).min(76.0 * scale);
        for line in &picture.lines {
            let strip = area.take_top(row * rows(line)).inset(0.0, row * 0.055);
            match line {
                PictureLine::Group(name) => drop(self.write(name, strip, Style::bold(row * 0.44, accent))),
                PictureLine::Place(place) => self.place(place, strip, accent),
                PictureLine::Champion(title, place) => self.champion(title, place, strip),
            }
        }
    }

    fn place(&mut self, place: &Place, mut area: Area, accent: Colour) {
        let (height, ground) = (area.height, self.panel.mixed(Colour::WHITE, 8));
        let (accent, soft) = (accent.readable_on(ground, CONTRAST), Colour::WHITE.mixed(ground, 20));
        self.canvas.fill(area, height * 0.2, ground);
        let disc = area.take_left(height * 1.25).square(height * 0.76);
        let medal = MEDALS.get(place.rank.wrapping_sub(1)).filter(|_| place.has_medal);
        if let Some(&medal) = medal {
            self.canvas.fill(disc, disc.width / 2.0, medal);
        }
        let rank = format!("{}{}", if place.is_shared { "=" } else { "" }, place.rank);
        let size = height * if place.is_shared { 0.38 } else { 0.46 };
        let style = Style::bold(size, if medal.is_some() { NIGHT } else { accent });
        self.write(&rank, disc.inset(0.0, height * 0.1), style.aligned(Align::Center));
        area.take_right(height * 0.35);
        self.figure(&place.figure, &mut area, Style::plain(height * 0.42, soft));
        if !place.note.is_empty() {
            let note = area.take_bottom(height * 0.44).inset(0.0, height * 0.02);
            self.write(&place.note, Area { y: note.y - height * 0.04, ..note }, Style::plain(height * 0.32, soft));
        }
        let size = (height * 0.54).min(area.height * 0.8);
        self.write(&place.name, area.inset(0.0, (area.height - size * 1.2) / 2.0), Style::bold(size, Colour::WHITE));
    }

    fn champion(&mut self, title: &str, place: &Place, mut area: Area) {
        let height = area.height.min(170.0);
        self.canvas.fill(area, height * 0.12, GOLD);
        self.canvas.trophy(area.take_left(height).square(height * 0.68), NIGHT);
        area.take_right(22.0);
        area = area.inset(0.0, (area.height - height * 0.82) / 2.0);
        let small = (height * 0.17).max(16.0);
        let mut above = area.take_top(small * 1.3);
        self.figure(&place.figure, &mut above, Style::plain(small, NIGHT));
        self.write(&title.to_uppercase(), above, Style::bold(small, NIGHT.mixed(GOLD, 22)));
        if !place.note.is_empty() {
            self.write(&place.note, area.take_bottom(small * 1.3), Style::plain(small, NIGHT));
        }
        self.write(&place.name, area, Style::bold((height * 0.44).min(area.height * 0.82), NIGHT));
    }

    /// At the right of the area, which loses that much.
    fn figure(&mut self, text: &str, area: &mut Area, style: Style) {
        let room = { *area }.take_right(area.width * 0.4);
        let taken = self.write(text, room, style.aligned(Align::Right));
        area.take_right(taken + 16.0);
    }
}
