//! A known roster, sheet or list, written in a random mix of styles, reads back as it was.

use encoding_rs::WINDOWS_1250;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use roundcall_core::decks::Zone;
use roundcall_files::{File, Layout, read_roster, read_sheet, write_sheet};

use crate::decks::reading;
use crate::properties::seeded;
use crate::{HEADINGS, taken};

const PEOPLE: [(&str, &str); 8] = [
    ("Iga", "Wrona"),
    ("Omar", "Haddad"),
    ("Łucja", "Bąk"),
    ("Nick", "O'Neil"),
    ("Mei", "Tan"),
    ("Nur a/p", "Devi"),
    ("Paweł", "Śliwa"),
    ("Kai", "Lis-Kos"),
];

/// A row of dice, of which each choice takes the next.
struct Dice(std::vec::IntoIter<Index>);

fn dice() -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), 200)
}

impl Dice {
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        let choices: Vec<_> = choices.split('|').collect();
        choices[self.0.next().unwrap().index(choices.len())]
    }

    fn flip(&mut self) -> bool {
        self.pick("yes|no") == "yes"
    }

    /// As some spreadsheet saves it, with the encoding that somebody has to name.
    fn save(&mut self, rows: &[Vec<String>]) -> (Vec<u8>, Option<roundcall_files::Encoding>) {
        let (separator, ending, wrapping) =
            (self.pick(",|;|\t"), self.pick("\n|\r\n|\n\n"), self.pick("@|\"@\"| @ | \"@\""));
        let width = rows.iter().map(Vec::len).max().filter(|_| self.flip()).unwrap_or(0);
        let line = |row: &Vec<String>| {
            let cells =
                (0..width.max(row.len())).map(|at| wrapping.replace('@', row.get(at).map_or("", String::as_str)));
            cells.collect::<Vec<_>>().join(separator) + ending
        };
        let text: String = rows.iter().map(line).collect();
        match self.pick("plain|marked|wide|paged") {
            "marked" => (format!("\u{feff}{text}").into(), None),
            "wide" => (format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(), None),
            "paged" => (WINDOWS_1250.encode(&text).0.into(), "windows-1250".parse().ok()),
            _ => (text.into(), None),
        }
    }
}

fn cells(text: &str) -> Vec<String> {
    text.split(',').map(String::from).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_roster(people in subsequence(PEOPLE.to_vec(), 2..8), dice in dice()) {
        let mut dice = Dice(dice.into_iter());
        let (headings, pattern) = dice.pick(
            "Name=F L|First,Last=F,L|Last Name,First Name=L,F|Nazwisko,Imię=L,F|What is your name?=F L|TeamPlayers1Name=F L|\
             Buyer name,Attendee first name,Attendee last name=Odile Bak,F,L|Team,Player=Owls,F L",
        ).split_once('=').unwrap();
        let (before, value) = dice.pick("Rank=1|Timestamp=2031-03-01 09:15|Order #=901|Deck name=Embers").split_once('=').unwrap();
        let row = |(first, last): (&str, &str), status: &str| {
            let names = pattern.split(',').map(|cell| match cell { "F" => first.into(), "L" => last.into(), "F L" => format!("{first} {last}"), other => other.into() });
            [value.into()].into_iter().chain(names).chain([status.into()]).collect::<Vec<String>>()
        };
        let mut rows = vec![cells(dice.pick("|Harbour Cup|Names for Friday")), cells(&format!("{before},{headings},{}", dice.pick("Status|Attendee Status")))];
        for &person in &people {
            rows.push(row(person, dice.pick("|Attending|Paid|Checked In")));
            rows.extend(dice.flip().then(|| row(("Jan", "Sowa"), dice.pick("Refunded|Cancelled|Not Attending"))));
        }
        rows.push(cells(dice.pick("|Total,12|TOTAL")));
        let (bytes, encoding) = dice.save(&rows);
        let read = taken(read_roster(File { encoding, ..File::new(&bytes) }, Layout::default())).unwrap();
        let wanted: Vec<_> = people.iter().map(|(first, last)| format!("{first} {last}")).collect();
        prop_assert_eq!(read.into_iter().map(|one| one.name).collect::<Vec<_>>(), wanted);
    }

    #[test]
    fn a_sheet(games in vec((0..3_u8, 0..3_u8), 12), rounds in 1..4_usize, dice in dice()) {
        let mut dice = Dice(dice.into_iter());
        let (headings, pattern) = dice.pick(
            "Player 1,Player 2,Match Results=A,B,x - y|Player A,Player B,P1-Wins,P2-Wins=A,B,x,y|Gracz 1,Wynik,Gracz 2=A,x:y,B|\
             Player,Wins,Player,Wins=A,x,B,y|Player,Opponent,Wins,Losses,Draws=A,B,x,y,0|Player 2,Score,Score,Player 1=B,y,x,A",
        ).split_once('=').unwrap();
        let (remark, table, subtitle) = (dice.pick("| (# Points)| (# pts)"), dice.pick("#|Table #"), dice.pick("|Round #|RUNDA #|Round # pairings"));
        let (round_heading, repeats) = (if subtitle.is_empty() { "Round," } else { "" }, dice.flip());
        let (mut rows, mut wanted, mut games) = (vec![cells(dice.pick("|Harbour Cup"))], HEADINGS.to_owned(), games.into_iter());
        for round in 1..=rounds {
            rows.push(cells(&subtitle.replace('#', &round.to_string())));
            rows.extend((round == 1 || repeats).then(|| cells(&format!("{round_heading}Table,{headings}"))));
            for (place, (won, lost)) in (0..4).zip(&mut games) {
                let [first, second] = [place, 4 + (place + round) % 4].map(|index| format!("{} {}", PEOPLE[index].0, PEOPLE[index].1));
                let remark = remark.replace('#', &(3 * round).to_string());
                let written = pattern.split(',').map(|cell| match cell {
                    "A" => format!("{first}{remark}"),
                    "B" => format!("{second}{remark}"),
                    score => score.replace('x', &won.to_string()).replace('y', &lost.to_string()),
                });
                let start = subtitle.is_empty().then(|| round.to_string()).into_iter();
                rows.push(start.chain([table.replace('#', &(place + 1).to_string())]).chain(written).collect());
                wanted += &format!("{round},{},{first},{second},{won}-{lost}\n", place + 1);
            }
        }
        let (bytes, encoding) = dice.save(&rows);
        prop_assert_eq!(write_sheet(&read_sheet(File { encoding, ..File::new(&bytes) }).unwrap().sheet), wanted);
    }

    #[test]
    fn a_list(heroes in subsequence(vec!["Ysoldë", "Brannoc", "Old Tam"], 1..4), counts in vec(1..4_u32, 6), dice in dice()) {
        let mut dice = Dice(dice.into_iter());
        let (bullet, hero) = (dice.pick("|- |* |• "), dice.pick("@|@ (9)|1x @|@ (Old Roads)|@ (Old Roads) (11)"));
        let named: Vec<_> = heroes.iter().map(|name| hero.replace('@', name)).collect();
        let mut lines = vec![dice.pick("|Fords|3x Core Set Fords|<3 Fords").to_owned()];
        lines.push(dice.pick("Heroes: |Heroes\n|HEROES:\n|[b]Heroes (threat 27)[/b]\n").to_owned() + &named.join(dice.pick(", | / |\n")));
        let card = dice.pick("#x @|# @|@ x#|@ (XYZ)x#|#x @ (Old Roads)|#x  @ (#12) (Old Roads)");
        let names = ["Ash Wall", "Ferryman", "Guide, Unseen", "Lamp", "Sudden Frost", "Zephyr"];
        for (names, counts) in names.chunks(2).zip(counts.chunks(2)) {
            let heading = dice.pick("@|@ (#)|@ (Total: #)|@ - #|@: # cards|# @|@.").replace('@', dice.pick("Allies|Events|Spirit|Lore|Attachments"));
            lines.push(heading.replace('#', &counts.iter().sum::<u32>().to_string()));
            lines.extend(names.iter().zip(counts).map(|(name, count)| format!("{bullet}{}", card.replacen('#', &count.to_string(), 1).replace('@', name))));
        }
        lines.push(dice.pick("|Sideboard\n3x Spare|Sideboard\nSpirit (3)\n3x Spare|Campaign (1)\n1x Old Scar").into());
        let text = lines.join(dice.pick("\n|\r\n|\n\n"));
        let read = reading(&text, None);
        let in_zone = |zone| read.deck.in_zone(zone).map(|card| (&*card.name, card.count)).collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(in_zone(Zone::Heroes), heroes.iter().map(|&name| (name, 1)).collect(), "{}", text);
        prop_assert_eq!(in_zone(Zone::Main), names.into_iter().zip(counts).collect(), "{}", text);
        prop_assert!(read.unreadable.is_empty() && read.miscounts.is_empty(), "{}", text);
    }
}
