//! The least or the most that a rate counts as.

use num_rational::Ratio;
use serde::{Deserialize, Serialize};

/// It keeps its spelling, since 0.33 is not 1/3 and players are shown which applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bound {
    text: String,
    value: Ratio<u64>,
}

impl Bound {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn value(&self) -> Ratio<u64> {
        self.value
    }
}

impl Default for Bound {
    fn default() -> Self {
        Self { text: "0".into(), value: Ratio::from_integer(0) }
    }
}

impl TryFrom<String> for Bound {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let whole = |digits: &str| digits.parse::<u64>().ok().filter(|_| digits.len() <= 6 && !digits.starts_with('+'));
        let parts = match (text.split_once('/'), text.strip_prefix("0.")) {
            (Some((above, below)), _) => whole(above).zip(whole(below)),
            (_, Some(places)) => whole(places).map(|above| (above, 10u64.pow(places.len() as u32))),
            _ => whole(&text).map(|above| (above, 1)),
        };
        match parts {
            Some((above, below)) if above < below => Ok(Self { text, value: Ratio::new(above, below) }),
            _ => Err(format!("\"{text}\" must be less than 1, written like \"0.33\" or \"1/3\"")),
        }
    }
}

impl From<Bound> for String {
    fn from(bound: Bound) -> Self {
        bound.text
    }
}
