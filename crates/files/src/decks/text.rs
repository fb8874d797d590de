//! A pasted list, line by line.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::decks::{Kind, Line, List, Total, Traits, Zone, key};
use roundcall_core::engine::{input, limits};

use super::heading::{self, Heading};
use super::{aside, card_line, heroes, markup, refuse_long};
use crate::error::Problem;

/// A longer line is no card, whatever markup it has.
pub(super) const LINE_BYTES: usize = 1000;
const RIDE_CARDS: usize = 4;
/// Up to this, a figure after a name is as likely to be a card's copies as a heading's total.
const MOST_COPIES: u32 = 4;

pub(super) static TITLE: LazyLock<Regex> =
    LazyLock::new(|| markup::pattern(r"(?i)^(?:title|deck name|nazwa talii|nama dek|tajuk) ?: ?(.+)"));
static NATION: LazyLock<Regex> = LazyLock::new(|| markup::pattern(r"(?i)^(?:nation|nacja|negara) ?: ?(.+)"));

/// A line that is not empty, and what it would be by itself.
struct Written<'a> {
    number: usize,
    raw: &'a str,
    /// Without its markup.
    plain: String,
    /// From a link.
    code: String,
    heading: Option<(Heading, Option<u32>)>,
    card: Option<Line>,
}

impl<'a> Written<'a> {
    fn new(number: usize, raw: &'a str, dashes_are_bullets: bool) -> Self {
        if raw.len() > LINE_BYTES {
            return Self { number, raw, plain: raw.into(), code: String::new(), heading: None, card: None };
        }
        let (plain, code) = markup::strip(raw, dashes_are_bullets);
        let card = card_line::read(&plain, Line { code: code.clone(), ..Line::default() });
        let heading = heading::read(&plain).filter(|_| code.is_empty());
        Self { number, raw, plain, code, heading, card }
    }

    /// With its count before its name, or with a times sign.
    fn copies(&self) -> Option<&Line> {
        self.card.as_ref().filter(|card| self.heading.is_none() && card.count.is_some() && !card.may_be_threat)
    }
}

/// "Core Set (53)" looks like a card. It is a heading if the cards below it are of that set, or add up to it.
fn find_groups(lines: &mut [Written]) {
    let evidence = |place: usize| {
        let group = lines[place]
            .card
            .as_ref()
            .filter(|card| card.may_be_threat && lines[place].heading.is_none() && card.code.is_empty())?;
        let below: Vec<&Line> = lines[place + 1..].iter().map_while(Written::copies).collect();
        let is_their_set = key(&below.first()?.set).starts_with(&key(&group.name));
        let counted =
            below.iter().filter(|card| !aside::is_contract(&card.name)).flat_map(|card| card.count).sum::<u32>();
        let adds_up = [counted, below.iter().flat_map(|card| card.count).sum()].map(Some).contains(&group.count);
        (is_their_set || adds_up).then_some((place, is_their_set || below.len() > 1 && group.count > Some(MOST_COPIES)))
    };
    let found: Vec<(usize, bool)> = (0..lines.len()).filter_map(evidence).collect();
    for &(place, _) in found.iter().filter(|_| found.iter().any(|&(_, is_sure)| is_sure)) {
        lines[place].heading = Some((Heading::Group, lines[place].card.as_ref().and_then(|group| group.count)));
    }
}

#[derive(Default)]
struct Reader {
    list: List,
    zone: Option<Zone>,
    traits: Traits,
    in_sideboard: bool,
    /// Where the heroes of the present heading begin among the lines, and whether they began on its own.
    heroes: Option<(usize, bool)>,
    /// Whether most cards have their count before them, or with a times sign.
    has_plain_counts: bool,
}

/// The lines that are not empty, each with its number.
pub(super) fn filled(text: &str) -> Result<Vec<(usize, &str)>, Problem> {
    let all = text.lines().flat_map(|line| line.split('\r'));
    let lines: Vec<_> =
        (1..).zip(all).filter(|(_, line)| !line.trim().is_empty()).take(2 * limits::DECK_LINES + 1).collect();
    if lines.len() > 2 * limits::DECK_LINES { Err(Problem::TOO_LONG_A_DECK) } else { Ok(lines) }
}

pub(super) fn read(text: &str) -> Result<List, Problem> {
    let lines = filled(text)?;
    let filled = || lines.iter().copied();
    let starting = |mark| filled().filter(|(_, line)| line.trim_start().starts_with(mark)).count();
    let dashes_are_bullets = starting('-') > 1 && 2 * starting('-') >= filled().count() && starting('+') == 0;
    let mut lines: Vec<Written> =
        filled().map(|(number, line)| Written::new(number, line, dashes_are_bullets)).collect();
    find_groups(&mut lines);

    let cards = lines
        .iter()
        .filter(|line| line.heading.is_none())
        .filter_map(|line| line.card.as_ref().filter(|card| card.count.is_some()));
    let has_plain_counts = 2 * lines.iter().filter_map(Written::copies).count() >= cards.count();
    let mut reader = Reader { has_plain_counts, ..Reader::default() };
    for (place, line) in lines.iter().enumerate() {
        refuse_long(&reader.list)?;
        reader.read(line, lines.get(place + 1));
    }
    reader.close_heroes(None);
    let mut list = reader.list;
    // A list that is sorted by name, sphere or set has its heroes among the cards, and only their set tells.
    if list.lines.iter().all(|line| line.zone != Some(Zone::Heroes)) {
        let may_be_hero = |line: &&mut Line| {
            line.zone == Some(Zone::Main) && line.traits.kind.is_none() && line.count == Some(1) && !line.set.is_empty()
        };
        list.lines.iter_mut().filter(may_be_hero).for_each(|line| line.zone = None);
    }
    Ok(list)
}

impl Reader {
    fn read(&mut self, line: &Written, next: Option<&Written>) {
        let labelled =
            |label: &Regex| Some(input::excerpt(&label.captures(line.raw).or(label.captures(&line.plain))?[1]));
        if line.raw.len() > LINE_BYTES {
            self.list.unreadable.push((line.number, input::excerpt(line.raw)));
        } else if let Some(title) = labelled(&TITLE).filter(|_| self.list.title.is_empty()) {
            self.list.title = title;
        } else if let Some(nation) = labelled(&NATION).filter(|_| self.list.nation.is_empty()) {
            self.list.nation = nation;
        } else if let Some(heading) = &line.heading {
            self.head(line, heading.clone(), false);
        } else if let Some((heading, cards)) = heading::inline(&line.plain) {
            self.head(line, heading, true);
            self.add(line, cards, next);
        } else if self.zone.is_none() && self.list == List::default() && next.is_some_and(|next| is_title(line, next)) {
            self.list.title = input::excerpt(&line.plain);
            let as_card = line.card.clone().filter(|card| card.count.is_some());
            self.list.title_as_card =
                as_card.map(|card| Line { number: line.number, written: self.list.title.clone(), ..card });
        } else {
            self.add(line, &line.plain, next);
        }
    }

    fn head(&mut self, line: &Written, (heading, count): (Heading, Option<u32>), is_inline: bool) {
        if heading == Heading::Remark {
            return;
        }
        let (written, is_heading) = (input::excerpt(&line.plain), heading != Heading::Total);
        self.list.totals.push(Total { line: line.number, written, count, is_heading });
        let (zone, traits) = match heading {
            // RingsDB divides a sideboard by the same headings as the deck above it.
            Heading::Section(zone, traits) => {
                if traits == Traits::default() {
                    self.in_sideboard = zone == Zone::Aside && !self.list.lines.is_empty();
                }
                (zone, traits)
            }
            Heading::Grade(grade) => {
                let is_riding = self.zone == Some(Zone::Ride)
                    && self.list.lines.iter().filter(|line| line.zone == self.zone).count() < RIDE_CARDS;
                (if is_riding { Zone::Ride } else { Zone::Main }, Traits { grade: Some(grade), ..Traits::default() })
            }
            // Heroes may be divided by sphere, in which case none has come yet.
            Heading::Group
                if self.heroes.is_some_and(|(first, _)| first == self.list.lines.len()) && count < Some(4) =>
            {
                return;
            }
            Heading::Group => (Zone::Main, Traits::default()),
            Heading::Total | Heading::Remark => return,
        };
        (self.zone, self.traits) = (Some(if self.in_sideboard { Zone::Aside } else { zone }), traits);
        self.close_heroes((self.traits.kind == Some(Kind::Hero)).then_some((self.list.lines.len(), is_inline)));
    }

    fn close_heroes(&mut self, next: Option<(usize, bool)>) {
        if let Some((first, is_inline)) = std::mem::replace(&mut self.heroes, next) {
            heroes::close(&mut self.list.lines[first..], is_inline);
        }
    }

    fn add(&mut self, line: &Written, cards: &str, next: Option<&Written>) {
        let (written, next_has_copies) = (input::excerpt(&line.plain), next.and_then(Written::copies).is_some());
        // A contract's heading has one card, and a colon ends a heading that is not known.
        let has_copies = line.copies().is_some_and(|card| card.count > Some(1));
        let follows_contract = self.list.lines.last().is_some_and(|last| last.traits.kind == Some(Kind::Contract));
        if self.traits.kind == Some(Kind::Contract) && (has_copies || follows_contract)
            || self.heroes.is_some() && cards.ends_with(':')
        {
            (self.zone, self.traits) =
                (Some(if self.in_sideboard { Zone::Aside } else { Zone::Main }), Traits::default());
            self.close_heroes(None);
        }
        let blank = Line {
            number: line.number,
            written: written.clone(),
            code: line.code.clone(),
            zone: self.zone,
            traits: self.traits.clone(),
            ..Line::default()
        };
        let is_last = next.is_none_or(|next| next.heading.is_some()) || next_has_copies;
        let pieces = match self.heroes.filter(|_| line.code.is_empty() && !has_copies) {
            Some((first, _)) => {
                heroes::split(cards, first == self.list.lines.len() && is_last && line.copies().is_none())
            }
            None if cards != line.plain && cards.starts_with(|c: char| c.is_ascii_digit()) => card_line::split(cards),
            None => vec![cards],
        };
        let Some(cards) = pieces
            .into_iter()
            .map(|card| card_line::read(card, blank.clone()))
            .collect::<Option<Vec<_>>>()
            .filter(|_| !card_line::is_in_doubt(cards))
        else {
            return self.list.unreadable.push((line.number, written));
        };
        let is_single = self.zone == Some(Zone::Ride) || self.traits.kind == Some(Kind::Contract);
        // Above cards that are counted otherwise, "Songs (3)" may as well be a heading. Without a count it is pointed out.
        let is_doubtful = self.has_plain_counts && next_has_copies && self.heroes.is_none() && !is_single;
        let counted = |card: Line| {
            let count = card.count.filter(|_| !(is_doubtful && card.may_be_threat && card.code.is_empty()));
            Line { count: count.or((is_single || card.name.is_empty()).then_some(1)), ..card }
        };
        self.list.lines.extend(cards.into_iter().map(counted));
    }
}

/// A title may start with a count, and a card seldom stands alone above the first heading.
fn is_title(line: &Written, next: &Written) -> bool {
    let has_times_sign = line.plain.split(' ').any(|word| {
        word.contains(['x', 'X', '×']) && word.trim_matches(['x', 'X', '×']).bytes().all(|byte| byte.is_ascii_digit())
    });
    let is_described = |card: &Line| {
        card.name.is_empty() || card.count.is_some() && (!card.code.is_empty() || card.traits != Traits::default())
    };
    let heading = next.heading.clone().or_else(|| Some(heading::inline(&next.plain)?.0));
    let begins_a_list = |(heading, _): (Heading, _)| match heading {
        Heading::Section(zone, traits) => {
            !has_times_sign || zone != Zone::Aside && traits.kind.is_none_or(|kind| kind == Kind::Hero)
        }
        Heading::Grade(_) => !has_times_sign,
        Heading::Group | Heading::Total | Heading::Remark => true,
    };
    line.code.is_empty() && !line.card.as_ref().is_some_and(is_described) && heading.is_some_and(begins_a_list)
}
