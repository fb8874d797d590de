//! What is wrong with a ruleset, as keys, codes and values.

use std::fmt;

use serde::Serialize;

/// Beyond this many, the file is most likely no ruleset at all.
const MOST: usize = 20;

/// Each is worded by `mistake-CODE`. The English here is the command line's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    #[error("a ruleset is at most {most} bytes")]
    TooLarge { most: usize },
    #[error("this cannot be read as TOML: {cause}")]
    Syntax { cause: String },
    #[error("is no key of a ruleset")]
    UnknownKey,
    #[error("is missing")]
    Missing,
    #[error("has a value that does not fit: {cause}")]
    WrongValue { cause: String },
    #[error("must be one of {choices}")]
    Choice { choices: String },
    #[error("must be less than 1, written like \"0.33\" or \"1/3\"")]
    Fraction,
    #[error("must be from {least} to {most}")]
    Range { least: u32, most: u32 },
    #[error("must be from 1 to {most}, the newest that this version reads")]
    Format { most: u32 },
    #[error("must be a name of 1 to {most} characters")]
    Name { most: usize },
    #[error("is the name of another game")]
    NameTaken { name: String },
    #[error("must be more than the {loss} of points.loss")]
    WinIsNoMore { loss: u32 },
    #[error("must be 1 in a pod or a race")]
    OneGame,
    #[error("must be 2 in a race or a draft")]
    NoPods,
    #[error("must rise by `from`, and advise 1 to {most} rounds")]
    Advice { most: u32 },
    #[error("names one twice")]
    Twice,
    #[error("must end with head-to-head, if it has it")]
    HeadToHeadLast,
    #[error("is below the floor")]
    BelowFloor,
    #[error(
        "must have 2 to 8 `ages` with different names, rising by `up_to`, which the last leaves out, and a month as `season_starts`"
    )]
    Divisions,
    #[error("cannot be in a race or a draft")]
    NoDivisions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// Such as `points.win`. Empty where it is about the whole text.
    pub key: String,
    /// None unless the ruleset came as TOML.
    pub line: Option<usize>,
    #[serde(flatten)]
    fault: Fault,
}

impl Mistake {
    pub fn code(&self) -> &'static str {
        (&self.fault).into()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        write!(f, "{}{}{}", self.key, if self.key.is_empty() { "" } else { " " }, self.fault)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("; "))]
pub struct RulesError(pub(super) Vec<Mistake>);

impl RulesError {
    pub const CODES: &[&str] = <Fault as strum::VariantNames>::VARIANTS;

    pub fn mistakes(&self) -> &[Mistake] {
        &self.0
    }

    pub(super) fn of(key: &str, line: Option<usize>, fault: Fault) -> Self {
        Self(vec![Mistake { key: key.into(), line, fault }])
    }

    pub(crate) fn name_taken(name: &str) -> Self {
        Self::of("game", None, Fault::NameTaken { name: name.into() })
    }

    pub(super) fn add(&mut self, key: &str, line: Option<usize>, fault: Fault) {
        self.join(Self::of(key, line, fault));
    }

    pub(crate) fn join(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.truncate(MOST);
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= MOST
    }

    /// That value, if there is no mistake.
    pub(crate) fn or_else<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}
