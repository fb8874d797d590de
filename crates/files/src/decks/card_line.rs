//! One card of a pasted list: `4x Name`, `Name x4`, `4 D-BT01/001EN`, `1x Name (Set) {grade 0, heal}`.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Kind, Line, Traits};
use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use super::heading::trigger;
use super::markup::pattern;

const MOST_REMARKS: usize = 3;

static COUNT_FIRST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(\d{1,4}) ?[×*] ?|(\d{1,4})x ?|(\d{1,4}) ?[xX] |[xX×] ?(\d{1,4}) |x(\d{1,2})\B|(\d{1,4})(?: ?[|,;:] ?| - | )|[(\[][xX×]?(\d{1,2})[xX×]?[)\]] )",
    )
});
static COUNT_LAST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?: [xX×*] ?(\d{1,4})|×(\d{1,4})|x(\d)| (\d{1,4}) ?[xX×]|(?: ?[|;,:=] ?| [-–] )(\d{1,2})| ?[(\[] ?[xX×]?(\d{1,2})[xX×]? ?[)\]])$",
    )
});
/// RingsDB's place of a card in its set, and a hero's threat in so many words.
static ASIDES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i) ?\(#\d+\)| ?[-–,(\[]? ?(?:\d+ threat(?: cost)?|threat(?: cost)?:? \d+)[)\]]?$"));
/// What follows `VGD-B` is not known, so anything may.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)[\[(]?\b(VGD-B[\w/-]*|[a-z]{1,3}-[a-z0-9]+/[a-z0-9]+|[a-z]+\d+/[a-z]*\d+[a-z]*|\d{5,8})\b[\])]?")
});
/// How a written deck gives a number, whatever its shape.
static LAST_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r" \[([^\s\[\]]+\d[^\s\[\]]*)\]$"));
static SET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*?\S) ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\])$"));
static GRADE_FIRST: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:grade ?|gred ?|g)(\d)(?: ?[:|–-] ?| )"));
/// Left in a name, it shows that the line has a second card.
static TIMES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(^|[ ,;])(\d+[x×]|[x×]\d+)([ ,;]|$)|[,;/+&] ?\d{1,2} \D|\d[)\]][,;]"));
static BRACKETS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}"));
static G_UNIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[( ](stride|g[ -]?guardian|g[ -]unit)\)"));
static TRAITS: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?\{([^{}]*)\}"));

/// Cuts the count off either end, unless the line has one already.
fn take_count(text: &mut String, line: &mut Line) -> Option<()> {
    let found = COUNT_FIRST.captures(text).or_else(|| COUNT_LAST.captures(text)).filter(|_| line.count.is_none())?;
    let (count, whole) = (found.iter().skip(1).flatten().next()?.as_str().parse().ok()?, found.get(0)?);
    (line.count, line.may_be_threat) = (
        Some(count),
        (whole.start() > 0 || text.starts_with(['(', '['])) && !whole.as_str().contains(['x', 'X', '×', '*']),
    );
    text.replace_range(whole.range(), "");
    Some(())
}

fn add_trait(traits: &mut Traits, word: &str) -> Option<()> {
    let grade = ["grade", "gred", "g"].iter().find_map(|start| word.strip_prefix(start)?.trim().parse().ok());
    match word {
        _ if grade.is_some() => traits.grade = grade,
        "sentinel" | "pg" => traits.sentinel = true,
        "order" => traits.kind = Some(Kind::Order),
        "crest" => traits.kind = Some(Kind::Crest),
        other => traits.trigger = Some(trigger(other)?),
    }
    Some(())
}

/// All of them or none.
fn add_traits(traits: &mut Traits, words: &str) -> Option<()> {
    let mut added = traits.clone();
    let joined = names::fold(words).replace("perfect guard", "pg").replace("grade ", "g").replace("gred ", "g");
    let mut words =
        joined.split([',', '/', '-', '+', '&', ' ']).filter(|word| !["", "trigger"].contains(word)).peekable();
    words.peek()?;
    words.try_for_each(|word| add_trait(&mut added, word))?;
    *traits = added;
    Some(())
}

fn take_grade(text: &mut String, traits: &mut Traits) {
    if let Some((grade, length)) = GRADE_FIRST.captures(text).map(|found| (found[1].parse().ok(), found[0].len())) {
        traits.grade = grade;
        text.replace_range(..length, "");
    }
}

/// Without separators at its ends, or the quotes of a spreadsheet's cell.
fn bare(text: &str) -> String {
    let text = text.trim_matches(['|', ',', ';', ':', '-', '–', '•', ' ']);
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inside| !inside.contains('"'));
    names::tidy(quoted.unwrap_or(text))
}

/// Whether it says more than a card, as "Guard, ace in the hole" does, or is of a G zone, which no ruleset has.
pub(super) fn is_in_doubt(text: &str) -> bool {
    let plain = BRACKETS.replace_all(text, "");
    let is_remark = |(name, after): (&str, &str)| {
        let words: Vec<&str> = after.split([',', ';']).next().unwrap_or_default().split_whitespace().take(2).collect();
        let is_small =
            |word: &&str| word.starts_with(char::is_lowercase) && !word.contains(|c: char| c.is_ascii_digit());
        name.contains(char::is_uppercase)
            && words.len() == 2
            && words.iter().all(is_small)
            && !["the", "and"].contains(&words[0])
    };
    let mut parts = [", ", " - ", " – "].into_iter().flat_map(|mark| plain.match_indices(mark));
    G_UNIT.is_match(text) || parts.any(|(at, mark)| is_remark((&plain[..at], &plain[at + mark.len()..])))
}

/// "3 Guard, 2 Scout, the Swift" is two.
pub(super) fn split(cards: &str) -> Vec<&str> {
    let is_counted = |&(at, _): &(usize, _)| cards[at + 1..].trim_start().starts_with(|c: char| c.is_ascii_digit());
    let ends: Vec<usize> = cards.match_indices([',', ';']).filter(is_counted).map(|(at, _)| at).collect();
    let starts = [0].into_iter().chain(ends.iter().map(|end| end + 1));
    starts.zip(ends.iter().copied().chain([cards.len()])).map(|(start, end)| cards[start..end].trim()).collect()
}

/// Fills in `line`, which brings its heading and any code from a link. None if the text is no card.
pub(super) fn read(text: &str, mut line: Line) -> Option<Line> {
    for given in TRAITS.captures_iter(text) {
        add_traits(&mut line.traits, &given[1])?;
    }
    let mut rest = ASIDES.replace_all(TRAITS.replace_all(text, "").trim(), "").into_owned();
    take_grade(&mut rest, &mut line.traits);
    take_count(&mut rest, &mut line);
    take_grade(&mut rest, &mut line.traits);
    let number = LAST_NUMBER.captures(&rest).or_else(|| NUMBER.captures(&rest));
    if let Some((code, range)) = number.and_then(|found| Some((found[1].to_uppercase(), found.get(0)?.range()))) {
        rest.replace_range(range, "");
        // `[G3]` has a number's shape.
        if add_traits(&mut line.traits, &code).is_none() {
            line.code = code;
        }
    }
    rest = bare(&rest);
    let remarked =
        |found: regex_lite::Captures| Some((found[1].to_owned(), found.get(2).or(found.get(3))?.as_str().to_owned()));
    // Of several, the last is the set: RingsDB puts it there.
    for _ in 0..MOST_REMARKS {
        let Some((name, remark)) = SET.captures(&rest).and_then(remarked) else { break };
        rest = name;
        if add_traits(&mut line.traits, &remark).is_none() && line.set.is_empty() && remark.parse::<u8>().is_err() {
            // A long one is the player's own remark, and no set.
            line.set = Some(remark).filter(|set| set.chars().count() <= limits::NAME_CHARS).unwrap_or_default();
        }
        take_count(&mut rest, &mut line);
    }
    take_count(&mut rest, &mut line);
    line.name = bare(&rest);
    let fits = [&line.name, &line.code, &line.set].iter().all(|text| text.chars().count() <= limits::NAME_CHARS);
    let is_named = line.name.chars().any(char::is_alphabetic) || line.name.is_empty() && !line.code.is_empty();
    let is_one_card = !TIMES.is_match(&line.name) && !text.starts_with('-');
    (fits && is_named && is_one_card && line.count.as_ref().is_none_or(super::is_count)).then_some(line)
}
