//! A result as people write it: from one side of the table.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::pods::{SeatNo, Seats};
use crate::engine::limits;

/// Games from one side's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Games {
    pub won: u8,
    pub lost: u8,
    pub drawn: u8,
}

impl Games {
    pub const fn new(won: u8, lost: u8, drawn: u8) -> Self {
        Self { won, lost, drawn }
    }

    pub fn flipped(self) -> Self {
        Self::new(self.lost, self.won, self.drawn)
    }
}

/// A result from the first entrant's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Score {
    Win,
    Loss,
    Draw,
    DoubleLoss,
    ModifiedLoss,
    Games(Games),
    /// In a pod, the seat that won.
    WonBy(SeatNo),
    /// A drawn pod, and the seats that had been eliminated by then.
    DrawWithout(Seats),
}

impl Score {
    /// The same result without its games. More games won takes the match (floor rules 5.1).
    pub fn word(self) -> Self {
        match self {
            Self::Games(games) => match games.won.cmp(&games.lost) {
                Ordering::Greater => Self::Win,
                Ordering::Less => Self::Loss,
                Ordering::Equal => Self::Draw,
            },
            Self::DrawWithout(_) => Self::Draw,
            word => word,
        }
    }

    /// A draw, for all but those seats.
    pub fn drawn(eliminated: Seats) -> Self {
        if eliminated.is_empty() { Self::Draw } else { Self::DrawWithout(eliminated) }
    }

    pub fn eliminated(self) -> Seats {
        if let Self::DrawWithout(seats) = self { seats } else { Seats::default() }
    }

    pub fn games(self) -> Option<Games> {
        match self {
            Self::Games(games) => Some(games),
            _ => None,
        }
    }

    /// The same result from the other side.
    pub fn flipped(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Games(games) => Self::Games(games.flipped()),
            level => level,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => f.write_str("win"),
            Self::Loss => f.write_str("loss"),
            Self::Draw => f.write_str("draw"),
            Self::DoubleLoss => f.write_str("double-loss"),
            Self::ModifiedLoss => f.write_str("modified-loss"),
            Self::Games(Games { won, lost, drawn: 0 }) => write!(f, "{won}-{lost}"),
            Self::Games(Games { won, lost, drawn }) => write!(f, "{won}-{lost}-{drawn}"),
            Self::WonBy(seat) => seat.fmt(f),
            Self::DrawWithout(seats) => {
                f.write_str("draw-without")?;
                seats.iter().try_for_each(|seat| write!(f, "-{seat}"))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a result: use win, loss, draw, double-loss, modified-loss, games such as 2-1, or in a pod the winner's seat or draw-without-1-3"
)]
pub struct UnknownScore(pub String);

/// Reads exactly what `Display` writes, and `2-1-0`. Readers of files accept looser spellings.
impl FromStr for Score {
    type Err = UnknownScore;

    fn from_str(text: &str) -> Result<Self, UnknownScore> {
        let count = |part: &str| part.parse().ok().filter(|&games| games <= limits::GAMES && !part.starts_with('+'));
        let unknown = || UnknownScore(text.chars().take(limits::NAME_CHARS).collect());
        if let Some(seats) = text.strip_prefix("draw-without-") {
            return seats.split('-').map(SeatNo::written).collect::<Option<_>>().map(Self::drawn).ok_or_else(unknown);
        }
        Ok(match text {
            "win" => Self::Win,
            "loss" => Self::Loss,
            "draw" => Self::Draw,
            "double-loss" => Self::DoubleLoss,
            "modified-loss" => Self::ModifiedLoss,
            _ => match text.splitn(4, '-').map(count).collect::<Option<Vec<u8>>>().as_deref() {
                Some(&[won, lost]) => Self::Games(Games::new(won, lost, 0)),
                Some(&[won, lost, drawn]) => Self::Games(Games::new(won, lost, drawn)),
                _ => SeatNo::written(text).map(Self::WonBy).ok_or_else(unknown)?,
            },
        })
    }
}

impl TryFrom<String> for Score {
    type Error = UnknownScore;

    fn try_from(text: String) -> Result<Self, UnknownScore> {
        text.parse()
    }
}

impl From<Score> for String {
    fn from(score: Score) -> Self {
        score.to_string()
    }
}
