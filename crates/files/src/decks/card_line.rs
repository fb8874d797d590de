//! One card of a pasted list: `4x Name`, `Name x4`, `4 D-BT01/001EN`, `1x Name (Set) {grade 0, heal}`.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Kind, Line, Traits};
use roundcall_core::{limits, names};

use super::heading::trigger;
use super::markup::pattern;

static COUNT_FIRST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(\d{1,4}) ?[×*] ?|(\d{1,4})x ?|(\d{1,4}) ?[xX] |[xX×] ?(\d{1,4}) |(\d{1,4})(?: ?[|,;:] ?| - | ))")
});
static COUNT_LAST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?: [xX×*] ?(\d{1,4})|×(\d{1,4})| (\d{1,4}) ?[xX×]| ?[|;,:] ?(\d{1,2})| \([xX×]?(\d{1,2})\))$")
});
/// What follows `VGD-B` is not known, so anything may.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)[\[(]?\b(VGD-B[\w/-]*|[a-z]{1,3}-[a-z0-9]+/[a-z0-9]+|\d{5,8})\b[\])]?"));
static SET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*?\S) \(((?:[^()]|\([^()]*\))+)\)$"));
static TRAITS: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?\{([^{}]*)\}"));

/// Cuts the count off either end.
fn take_count(text: &mut String) -> Option<u32> {
    let found = COUNT_FIRST.captures(text).or_else(|| COUNT_LAST.captures(text))?;
    let (count, range) = (found.iter().skip(1).flatten().next()?.as_str().parse().ok(), found.get(0)?.range());
    text.replace_range(range, "");
    count
}

fn add_trait(traits: &mut Traits, word: &str) -> Option<()> {
    let grade = ["grade", "gred", "g"].iter().find_map(|start| word.strip_prefix(start)?.trim().parse().ok());
    match word {
        _ if grade.is_some() => traits.grade = grade,
        "sentinel" => traits.sentinel = true,
        "order" => traits.kind = Some(Kind::Order),
        "crest" => traits.kind = Some(Kind::Crest),
        other => traits.trigger = Some(trigger(other)?),
    }
    Some(())
}

/// Fills in `line`, which brings its heading and any code from a link. None if the text is no card.
pub(super) fn read(text: &str, mut line: Line) -> Option<Line> {
    for given in TRAITS.captures_iter(text) {
        names::fold(&given[1]).split(',').try_for_each(|word| add_trait(&mut line.traits, word.trim()))?;
    }
    let mut rest = TRAITS.replace_all(text, "").trim().to_owned();
    line.count = take_count(&mut rest);
    if let Some((code, range)) =
        NUMBER.captures(&rest).and_then(|found| Some((found[1].to_uppercase(), found.get(0)?.range())))
    {
        line.code = code;
        rest.replace_range(range, "");
    }
    rest = names::tidy(rest.trim_matches(['|', ',', ';', ':', '-', '–', '"', ' ']));
    if let Some((name, set)) = SET.captures(&rest).map(|found| (found[1].to_owned(), found[2].to_owned())) {
        (rest, line.set) = (name, set);
    }
    line.count = line.count.or_else(|| take_count(&mut rest));
    line.name = rest.trim().into();
    let fits = [&line.name, &line.code, &line.set].iter().all(|text| text.chars().count() <= limits::NAME_CHARS);
    let is_named = line.name.chars().any(char::is_alphabetic) || line.name.is_empty() && !line.code.is_empty();
    (fits && is_named && !text.starts_with('-') && line.count.as_ref().is_none_or(super::is_count)).then_some(line)
}
