//! A shop's logo and colour, and the shades of it that keep text readable.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Edit, Item, Shop};

/// The most that a stored logo takes. It is more than the largest that the server makes.
const LOGO_BYTES: usize = 512 * 1024;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);
    /// For a shop that has chosen none.
    pub const DEFAULT: Self = Self([0x0b, 0x6b, 0x66]);

    /// WCAG 2.2, "relative luminance".
    fn luminance(self) -> f64 {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        self.0.iter().zip([0.2126, 0.7152, 0.0722]).map(|(&part, share)| share * linear(f64::from(part) / 255.0)).sum()
    }

    /// From 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// Black or white, whichever is clearer on it. That is never less than 4.5 to 1.
    pub fn ink(self) -> Self {
        if self.contrast(Self::WHITE) >= self.contrast(Self::BLACK) { Self::WHITE } else { Self::BLACK }
    }

    pub fn mixed(self, other: Self, percent: u16) -> Self {
        let part = |at: usize| (u16::from(self.0[at]) * (100 - percent) + u16::from(other.0[at]) * percent + 50) / 100;
        Self([0, 1, 2].map(|at| part(at) as u8))
    }

    /// The nearest shade with that contrast on that ground, or else the clearest that there is.
    pub fn readable_on(self, ground: Self, contrast: f64) -> Self {
        let mut shades = (0..100).map(|percent| self.mixed(ground.ink(), percent));
        shades.find(|shade| shade.contrast(ground) >= contrast).unwrap_or(ground.ink())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", hex::encode(self.0))
    }
}

impl FromStr for Colour {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim().trim_start_matches('#');
        hex::FromHex::from_hex(digits).map(Self)
    }
}

impl TryFrom<String> for Colour {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub colour: Option<Colour>,
    /// A PNG that the server wrote, or empty.
    #[serde(with = "hex::serde")]
    pub logo: Vec<u8>,
    pub revision: u32,
}

impl Look {
    pub(super) fn is_valid(&self) -> bool {
        let is_a_logo = self.logo.starts_with(PNG_SIGNATURE) && self.logo.len() <= LOGO_BYTES;
        self.revision < i32::MAX as u32 && (self.logo.is_empty() || is_a_logo)
    }
}

impl Shop {
    pub fn look(&self) -> &Arc<Look> {
        &self.look
    }

    pub fn restyle(&self, change: impl FnOnce(&mut Look)) -> Vec<Edit> {
        let mut look = Look::clone(&self.look);
        change(&mut look);
        let is_new = look != *self.look;
        look.revision += 1;
        Vec::from_iter(is_new.then(|| Edit::Put(Item::Look(look.into()))))
    }
}
