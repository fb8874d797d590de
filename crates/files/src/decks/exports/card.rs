//! One card of an export: `4x Name (SET) 12 *F* [Ramp]`, `4 Name SET 12` or `4 Name (AB01-012)`.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Line, Notation, Zone, key};
use roundcall_core::engine::limits;
use roundcall_core::entrants::names;

use super::heading::{self, Heading};
use crate::decks::{is_count, pattern};

/// A capital X after a space belongs to the name.
static COUNT_FIRST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(\d{1,4})(?:[xX×*] ?| [x×] | ?[|,;:] ?| - | )|[x×](\d{1,4}) )"));
static COUNT_LAST: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?: [xX×] ?| ?[|;] ?)(\d{1,4})$"));
/// A finish, Archidekt's colour tag, Moxfield's tags, Deckstats' comment, and MTGGoldfish's variant.
static MARKS: LazyLock<Regex> = LazyLock::new(|| pattern(r" (?:\*[A-Za-z]+\*|\^[^^]*\^|<[^<>]*>|# ?[!A-Za-z].*$)"));
static SQUARE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([^\[\]]*)\]"));
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+?) ?\(([^()]*)\)(?: ([^ ()]*\d[^ ()]*))?$"));
/// Live marks a foil with PH.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(.+?)( \(?[A-Za-z0-9-]{2,8}\)?)? #?([A-Za-z]{0,4}\d{1,3}[a-z]?)(?:/\w+)?(?: PH| RH)?$")
});
/// An alternative art's ending makes no other card of it.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)[(\[]?\b([a-z]{1,4}\d{0,2}) ?[-–] ?(\d{3})(?:[_-][a-z]\d{1,2})?\b[)\]]?"));
/// A spreadsheet's further cells, a second card, or a remark after the printing.
static MORE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[;|]|,[A-Za-z]+\d*,|, ?\d{1,2}x? \w\w|(?:^| )\d{1,2}x[ A-Z]|(?:\)| [A-Z]{3}) \d{1,4} "));

/// These end a name, and look like a set's code.
const SUFFIXES: [&str; 7] = ["EX", "GX", "VMAX", "VSTAR", "BREAK", "LEGEND", "V-UNION"];

pub(super) struct Card {
    pub(super) line: Line,
    /// Its first, in Archidekt.
    pub(super) category: Option<String>,
    /// The zone that its own line gives it.
    pub(super) marked: Option<Heading>,
}

fn take_count(text: &mut String) -> Option<u32> {
    let found = COUNT_FIRST.captures(text).or_else(|| COUNT_LAST.captures(text))?;
    let (count, range) = (found.iter().skip(1).flatten().next()?.as_str().parse().ok()?, found.get(0)?.range());
    text.replace_range(range, "");
    Some(count)
}

fn zone_marked(word: &str) -> Option<Heading> {
    let is_zone = |heading: &Heading| matches!(heading, Heading::Zone(_) | Heading::Companion);
    // With a figure it is a set's code.
    heading::read(word).filter(|(_, count)| count.is_none()).map(|(heading, _)| heading).filter(is_zone)
}

fn print(line: &mut Line, set: &str, place: Option<&str>) {
    line.set = set.to_uppercase();
    line.code = place.map(|place| format!("{} {place}", line.set)).unwrap_or_default();
}

fn by_name(text: &str, card: &mut Card) -> String {
    let folded = names::fold(text);
    if ["*cmdr*", "!commander"].iter().any(|mark| folded.contains(mark)) {
        card.marked = Some(Heading::Zone(Zone::Commander));
    }
    // In Archidekt the first category decides whether a card is in the deck.
    if let Some(first) =
        SQUARE.captures_iter(text).last().and_then(|found| Some(found[1].split(',').next()?.to_owned()))
    {
        let category = first.split('{').next().unwrap_or_default();
        let is_out = first.contains("{noDeck}").then_some(Heading::Zone(Zone::Aside));
        // A player's "Tokens" are cards that make them, unless Archidekt says that they are outside the deck.
        let named = zone_marked(category)
            .filter(|&zone| zone != Heading::Zone(Zone::Aside) || key(category).starts_with("maybe"));
        (card.marked, card.category) = (card.marked.or(named).or(is_out), Some(category.to_owned()));
    }
    let mut name = names::tidy(&MARKS.replace_all(&SQUARE.replace_all(text, ""), ""));
    while let Some(found) = BRACKETED.captures(&name) {
        let (inside, place) = (&found[2], found.get(3).map(|place| place.as_str()));
        if let Some(marked) = zone_marked(inside).filter(|_| place.is_none()) {
            card.marked = Some(marked);
        } else if is_code(inside) && card.line.set.is_empty() {
            print(&mut card.line, inside, place);
        }
        name = found[1].to_owned();
    }
    name
}

fn is_code(word: &str) -> bool {
    let has_one_case = word == word.to_uppercase() || word == word.to_lowercase();
    (2..=8).contains(&word.len()) && has_one_case && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

fn by_printing(text: &str, line: &mut Line) -> String {
    let mut name = text.to_owned();
    if let Some(found) = PLACE.captures(text) {
        let word = found.get(2).map_or("", |word| word.as_str());
        let set = word.trim_matches([' ', '(', ')']);
        // Live's set of basic Energy is called Energy, and Limitless gives those cards a number and no set.
        let is_repeated = !set.is_empty() && found[1].ends_with(set);
        let is_short = set.len() <= 5 || set.contains(|c: char| !c.is_ascii_alphabetic());
        let is_set = is_code(set) && is_short && !SUFFIXES.contains(&set.to_uppercase().as_str());
        if is_set || is_repeated || word.contains('(') {
            print(line, set, Some(&found[3]));
            name = found[1].to_owned();
        } else {
            name = format!("{}{word}", &found[1]);
        }
    }
    // What a card says in brackets, such as whose research it is, is no part of its name.
    BRACKETED.captures(&name).map_or(name.clone(), |found| found[1].to_owned())
}

/// None if it has two cards' numbers.
fn by_number(text: &str, line: &mut Line) -> Option<String> {
    let mut codes = NUMBER.captures_iter(text).map(|found| format!("{}-{}", found[1].to_uppercase(), &found[2]));
    line.code = codes.next().unwrap_or_default();
    codes.all(|code| code == line.code).then(|| NUMBER.replace_all(text, "").into_owned())
}

/// None if the text is no card. A card has no count where the line gives none.
pub(super) fn read(text: &str, notation: Notation) -> Option<Card> {
    let mut rest = text.to_owned();
    let line = Line { count: take_count(&mut rest), ..Line::default() };
    let mut card = Card { line, category: None, marked: None };
    let rest = unquoted(&rest);
    let name = match notation {
        Notation::Names => by_name(rest, &mut card),
        Notation::Printings => by_printing(rest, &mut card.line),
        Notation::Numbers => by_number(rest, &mut card.line)?,
    };
    let line = &mut card.line;
    line.name = names::tidy(name.trim_matches(['|', ',', ';', ':', '-', '–', ' ']));
    if [&line.name, line.code.split('-').next().unwrap_or_default()].iter().any(|word| key(word) == "don") {
        card.marked = Some(Heading::Zone(Zone::Don)).filter(|_| notation == Notation::Numbers).or(card.marked);
    }
    let fits = [&line.name, &line.code].iter().all(|text| text.chars().count() <= limits::NAME_CHARS);
    let is_named = line.name.contains(char::is_alphabetic) || line.name.is_empty() && !line.code.is_empty();
    let is_one_card = !MORE.is_match(&line.name) && !text.starts_with('-');
    (fits && is_named && is_one_card && line.count.as_ref().is_none_or(is_count)).then_some(card)
}

/// Without the quotes of a spreadsheet's cell.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(text)
}
