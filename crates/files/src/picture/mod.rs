//! Results as a picture for social media. It needs no network, and no font on the machine.

mod canvas;
mod layout;
mod lettering;
mod logo;

use std::io;

use roundcall_core::people::Colour;

pub use self::logo::is_readable_logo;

/// All that a picture shows, so two that are equal look the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub shape: Shape,
    pub shop: String,
    pub colour: [u8; 3],
    /// A PNG. One that cannot be read is left out.
    pub logo: Vec<u8>,
    pub title: String,
    /// Up to three short lines under the title.
    pub details: Vec<String>,
    /// What the list is.
    pub heading: String,
    /// About ten fit. With none, the picture is a title card.
    pub lines: Vec<PictureLine>,
    pub footnote: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// 1200 by 630.
    Wide,
    /// 1080 by 1080.
    Square,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PictureLine {
    /// A division or a block, above its places.
    Group(String),
    Place(Place),
    /// What they are called, and who it is.
    Champion(String, Place),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub rank: usize,
    pub is_shared: bool,
    /// Whether one of the first three places earns its colour.
    pub has_medal: bool,
    pub name: String,
    /// A team's members.
    pub note: String,
    /// Their points, or how far they got.
    pub figure: String,
}

impl Picture {
    /// The first call reads the machine's fonts, and calls take turns at them.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        layout::draw(self, Colour(self.colour)).ok_or(io::ErrorKind::OutOfMemory)?.png()
    }
}
