//! The languages: choosing one, its messages, and how it sorts names and writes numbers.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_collator::Collator;
use icu_locale_core::Locale;
use jiff::civil::Date;
use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_core::{Phase, Summary, Tournament};

/// Each one's code and its own name.
const LANGUAGES: &[(&str, &str)] = &[("en", "English"), ("pl", "Polski"), ("ms", "Bahasa Melayu")];

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    index: usize,
    /// A message `KEY-teams`, `KEY-race`, `KEY-pods` or, without deck rules, `KEY-unchecked` stands in for `KEY` in such an event.
    variants: &'static [&'static str],
}

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
    [const { OnceLock::new() }; Language::COUNT];

/// A test checks that every file parses and that no message is missing.
fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // Names are stored without direction marks, and these texts also go to terminals and JSON.
    bundle.set_use_isolating(false);
    for file in Locales::iter().filter(|path| path.starts_with(language.code())).filter_map(|path| Locales::get(&path))
    {
        let source = String::from_utf8_lossy(&file.data).into_owned();
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

impl Language {
    pub const ENGLISH: Self = Self { index: 0, variants: &[] };
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self { index, variants: &[] })
    }

    pub fn for_event(self, tournament: &Tournament) -> Self {
        let variants: &[&str] = match (tournament.is_race(), tournament.has_teams(), tournament.checks_decks()) {
            (_, _, true) if tournament.rules().has_pods() => &["pods"],
            (_, _, false) if tournament.rules().has_pods() => &["pods", "unchecked"],
            (true, _, true) => &["race", "teams"],
            (true, _, false) => &["race", "teams", "unchecked"],
            (false, true, true) => &["teams"],
            (false, true, false) => &["teams", "unchecked"],
            (false, false, true) => &[],
            (false, false, false) => &["unchecked"],
        };
        Self { variants, ..self }
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        self.index
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.index].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.index].1
    }

    pub fn coded(code: &str) -> Option<Self> {
        Self::all().into_iter().find(|language| language.code() == code)
    }

    /// The first of ours in an `Accept-Language` header.
    pub fn asked_for(accepted: &str) -> Option<Self> {
        fluent_langneg::accepted_languages::parse(accepted).iter().find_map(|tag| Self::coded(tag.language.as_str()))
    }

    pub fn t(self, key: impl AsRef<str>) -> Text {
        Text { language: self, key: key.as_ref().into(), args: Vec::new() }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self.index].get_or_init(|| bundle(self))
    }

    /// The message `GROUP-VARIANT`, for one of an enum's variants.
    pub fn word(self, group: &str, variant: impl Into<&'static str>) -> Text {
        self.t(format!("{group}-{}", variant.into()))
    }

    /// A message whose values are the members of a serialised refusal or finding.
    pub fn worded(self, key: String, values: &serde_json::Map<String, serde_json::Value>) -> Text {
        use serde_json::Value as Json;
        values.iter().fold(self.t(key), |text, (name, value)| match (name.clone(), value) {
            (name, Json::String(field)) if name == "field" => text.with(name, self.t(format!("field-{field}"))),
            (name, Json::String(words)) => text.with(name, words),
            (name, Json::Array(items)) => {
                text.with(name, items.iter().map(Json::to_string).collect::<Vec<_>>().join(", "))
            }
            (name, other) => text.with(name, other.as_i64().unwrap_or_default()),
        })
    }

    pub fn sort_by_name<T>(self, items: &mut [T], name: impl Fn(&T) -> &str) {
        let locale = Locale::try_from_str(self.code()).unwrap_or(Locale::UNKNOWN);
        match Collator::try_new(locale.into(), Default::default()) {
            Ok(collator) => items.sort_by(|a, b| collator.compare(name(a), name(b))),
            Err(_) => items.sort_by(|a, b| name(a).cmp(name(b))),
        }
    }

    /// A fraction of 1 as hundredths, to two places and without the sign.
    pub fn percent(self, fraction: f64) -> String {
        // The nudge rounds exact halves up, as the rulebook does, where the nearest float lies just below.
        self.decimal(&format!("{:.2}", fraction * 100.0 + 1e-9))
    }

    pub fn decimal(self, number: &str) -> String {
        if self.code() == "pl" { number.replace('.', ",") } else { number.into() }
    }

    /// A preset may have a name in each language, as `game-name-PRESET`. House rules keep the one that they were given.
    pub fn game(self, rules: &Ruleset, is_preset: bool) -> String {
        self.game_named(Preset::of_game(&rules.game).filter(|_| is_preset).map(|preset| preset.name), &rules.game)
    }

    /// The same in a list of events.
    pub fn game_in(self, summary: &Summary) -> String {
        self.game_named(summary.preset.as_deref(), &summary.game)
    }

    pub fn game_named(self, preset: Option<&str>, game: &str) -> String {
        let key = preset.map(|preset| format!("game-name-{preset}"));
        key.filter(|key| self.has(key)).map_or(game.into(), |key| self.t(key).to_string())
    }

    pub fn phase(self, phase: Phase) -> Text {
        match phase {
            Phase::Registration => self.t("state-registration"),
            Phase::Round { round, of: Some(rounds) } => self.t("round-of").with("round", round).with("rounds", rounds),
            Phase::Round { round, of: None } => self.t("round").with("round", round),
            Phase::CutFixed => self.t("step-cut-fixed"),
            Phase::Closed => self.t("state-closed"),
        }
    }

    pub fn date(self, date: Date) -> Text {
        let [day, month] = [date.day(), date.month()].map(i32::from);
        self.t("date").with("day", day).with("month", month).with("year", date.year().to_string())
    }
}

/// A message and its values. It is plain text, which templates escape like any other.
#[derive(Clone, Debug)]
pub struct Text {
    language: Language,
    key: String,
    args: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    Words(String),
}

impl Text {
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl ToValue) -> Self {
        self.args.push((name.into(), value.to_value()));
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bundle = self.language.bundle();
        let variant =
            self.language.variants.iter().find_map(|variant| bundle.get_message(&format!("{}-{variant}", self.key)));
        let Some(pattern) = variant.or_else(|| bundle.get_message(&self.key)).and_then(|message| message.value())
        else {
            tracing::error!(key = %self.key, language = self.language.code(), "missing message");
            return f.write_str(&self.key);
        };
        let mut args = FluentArgs::new();
        for (name, value) in &self.args {
            match value {
                Value::Number(number) => args.set(name.as_ref(), *number),
                Value::Words(words) => args.set(name.as_ref(), FluentValue::from(words.as_str())),
            }
        }
        let mut errors = Vec::new();
        let mut text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        // An initial's full stop ends the sentence too.
        for (_, value) in &self.args {
            if let Value::Words(words) = value
                && words.ends_with('.')
            {
                text = text.replace(&format!("{words}."), words).into();
            }
        }
        // A quotation that ends in its own stop needs no second one.
        let is_stopped = |rest: &&str| [".”", "?”", "!”"].iter().any(|ending| rest.ends_with(ending));
        f.write_str(text.strip_suffix('.').filter(is_stopped).unwrap_or(&text))?;
        if !errors.is_empty() {
            tracing::error!(key = %self.key, language = self.language.code(), ?errors, "faulty message");
        }
        Ok(())
    }
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        (**self).to_value()
    }
}

macro_rules! values {
    (numbers: $($number:ty),+; words: $($words:ty),+) => {
        $(impl ToValue for $number {
            fn to_value(&self) -> Value {
                Value::Number(*self as f64)
            }
        })+
        $(impl ToValue for $words {
            fn to_value(&self) -> Value {
                Value::Words(self.to_string())
            }
        })+
    };
}

values!(numbers: u8, u16, i32, u32, i64, u64, usize; words: str, String, Text);
