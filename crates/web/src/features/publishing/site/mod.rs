//! A static site. Its pages link to each other by relative paths made of fixed words and numbers, and have no script.

mod bracket;
mod decks;
mod event;
mod season;

use askama::Template;
use roundcall_core::people::Colour;
use roundcall_core::people::Shop;
use roundcall_files::{Zipped, is_readable_logo};
use roundcall_views::language::{Language, Text};

use crate::server::problem::Problem;

const INDEX: &str = "index.html";
const STYLES: &str = include_str!("../../../../assets/site.css");
/// What links have least contrast with in `site.css`: its light `--page` and its dark `--surface`.
const GROUNDS: [Colour; 2] = [Colour([0xf3, 0xf4, 0xf6]), Colour([0x1c, 0x20, 0x26])];

/// The name of the season that an event is shown in, and which of its events it is.
type InSeason<'a> = (&'a str, usize);

fn folder_of(index: usize) -> String {
    format!("event-{}/", index + 1)
}

pub(super) struct Site {
    zip: Zipped,
    language: Language,
    shop: String,
    has_logo: bool,
}

/// What the pages of one folder share.
struct Frame {
    language: Language,
    shop: String,
    has_logo: bool,
    /// Empty at the top of the zip.
    folder: String,
    season: Option<String>,
    name: String,
    details: Vec<String>,
    /// Each one's name and file.
    tabs: Vec<(Text, String)>,
}

impl Frame {
    fn t(&self, key: &str) -> Text {
        self.language.t(key)
    }

    fn root(&self) -> &str {
        if self.folder.is_empty() { "" } else { "../" }
    }
}

impl Site {
    pub(super) fn new(language: Language, shop: &Shop) -> Result<Self, Problem> {
        let (colour, logo) = (shop.look().colour.unwrap_or(Colour::DEFAULT), &shop.look().logo);
        let (ink, [light, dark]) = (colour.ink(), GROUNDS.map(|ground| colour.readable_on(ground, 4.6)));
        let own =
            format!(":root {{ --shop: {colour}; --on-shop: {ink}; --link-light: {light}; --link-dark: {dark}; }}");
        let (mut zip, has_logo) = (Zipped::default(), is_readable_logo(logo));
        zip.add("site.css", format!("{STYLES}\n{own}\n").as_bytes()).map_err(Problem::fault)?;
        if has_logo {
            zip.add("logo.png", logo).map_err(Problem::fault)?;
        }
        Ok(Self { zip, language, shop: shop.name().into(), has_logo })
    }

    fn frame(&self, name: &str, details: Vec<String>, season: Option<InSeason>) -> Frame {
        Frame {
            language: self.language,
            shop: self.shop.clone(),
            has_logo: self.has_logo,
            folder: season.map(|(_, index)| folder_of(index)).unwrap_or_default(),
            season: season.map(|(name, _)| name.into()),
            name: name.into(),
            details,
            tabs: vec![],
        }
    }

    fn add_file(&mut self, frame: &Frame, file: &str, content: &[u8]) -> Result<(), Problem> {
        self.zip.add(&format!("{}{file}", frame.folder), content).map_err(Problem::fault)
    }

    fn add_page(&mut self, frame: &Frame, file: &str, page: impl Template) -> Result<(), Problem> {
        self.add_file(frame, file, page.render()?.as_bytes())
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, Problem> {
        self.zip.finish().map_err(Problem::fault)
    }
}
