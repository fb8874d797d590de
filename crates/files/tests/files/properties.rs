use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use roundcall_core::entrants::names;
use roundcall_core::sheets::{RowKind, Sheet, SheetRound, SheetRow};
use roundcall_core::{Games, Score};
use roundcall_files::{File, Layout, Use, read_pasted, read_roster, write_csv, write_deck, write_sheet};

use crate::cards::{RINGS, VANGUARD};
use crate::decks::{BBCODE, DECK_LOG, MARKDOWN, OCTGN, PLAIN, RINGS_DB, table};
use crate::roster_columns::{BY_PERSON, FORM, TICKETS};
use crate::{TEAMS, read_cards, read_deck, read_sheet, roster_names, taken, workbooks};

const SUBTITLED: &str =
    "Round 1,Player,Wins,Player,Wins,Winner\nTable 1,Iga (0 pts),2,Mei (0 pts),1,Iga\nFinal\n1,Iga,,Mei,,\n";
const SHEET: &str = "sep=,\nround,table,player1,player2,result,stage\n1,1,\"Wrona, Iga\",Łucja,2-1,a\n1,,Mei,,bye,\n\
                     2,1,Mei,Łucja,win,playoff\n2,,Mei,,drop,\n";
const ROSTER: &str = "number;name;nation\n1;Łucja;North\n2;\"Omar\";\n";

fn read_every_way(bytes: &[u8]) {
    let _ = (
        read_sheet(bytes),
        roster_names(bytes),
        taken(read_roster(File::new(bytes), TEAMS)),
        File::new(bytes).readings(),
    );
    let _ = [true, false].map(|teams| taken(read_pasted(&String::from_utf8_lossy(bytes), teams)));
    let cards = read_cards(bytes).unwrap_or_else(|_| table(RINGS));
    for list in [bytes, PLAIN.as_bytes()].into_iter().flat_map(read_deck) {
        write_deck(&list.read_against(Some(&cards)).deck);
    }
}

fn edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec((any::<Index>(), prop_oneof![any::<u8>(), select(&b"\",;\t\n\r'-<>/&09"[..])]), 1..6)
}

fn mangled(bytes: &[u8], edits: &[(Index, u8)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (at, byte) in edits {
        *at.get_mut(&mut bytes) = *byte;
    }
    bytes
}

/// Tidy names, made of what a reader or a spreadsheet could take for something else.
pub(crate) fn name() -> impl Strategy<Value = String> {
    let pieces =
        ["'", "\"", "=", "+", "-", "–", "@", ",", ";", "|", " ", "bye", "ż", "陈", "1.", "a", "(3 pts)", "(0)"];
    let joined = vec(select(pieces.to_vec()), 1..5).prop_map(|pieces| names::tidy(&pieces.concat()));
    joined.prop_filter("a name is not empty", |name| !name.is_empty())
}

fn score() -> impl Strategy<Value = Option<Score>> {
    let words = select(vec![Score::Win, Score::Loss, Score::Draw, Score::DoubleLoss, Score::ModifiedLoss]);
    let games = (0..=20_u8, 0..=20_u8, 0..=20_u8).prop_map(|(won, lost, drawn)| Games::new(won, lost, drawn));
    proptest::option::of(prop_oneof![words, games.prop_map(Score::Games)])
}

fn sheet() -> impl Strategy<Value = Sheet> {
    (btree_set(name(), 4), name(), vec(score(), 1..4)).prop_map(|(names, stage, scores)| {
        let round = |(index, score)| {
            let table = RowKind::table(Some(1), [0, 1], score);
            let kinds = [table, RowKind::Bye(2), RowKind::UnpairedLoss(3)];
            let rows = (2 + 3 * index..).zip(kinds).map(|(line, kind)| SheetRow { line, kind }).collect();
            SheetRound { stage: stage.clone(), system: None, rows }
        };
        // An open match can only be in the last round.
        let played = scores.iter().position(Option::is_none).map_or(scores.len(), |open| open + 1);
        let rounds = scores.into_iter().take(played).enumerate().map(round).collect();
        Sheet { names: names.into_iter().collect(), rounds, ..Sheet::default() }
    })
}

/// Lines of a list, each with whether it has a word that no heading or remark has.
fn list_lines() -> impl Strategy<Value = Vec<(String, bool)>> {
    let pieces = "4|4x| x2|×| | | |\t|(|)|[|]|{|}|:|,|-|*|#|\"|[b]|Heroes|Ride deck|Sideboard|Grade 1|Total|heal|Z-AA01/002EN|90003|ż|Ferryman";
    let piece = prop_oneof![4 => select(pieces.split('|').collect::<Vec<_>>()), 1 => Just("Quillon")];
    vec(vec(piece, 0..6).prop_map(|pieces| (pieces.concat(), pieces.contains(&"Quillon"))), 1..8)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..100)) {
        read_every_way(&bytes);
    }

    #[test]
    fn mangled_text_never_panics(text in select(vec![SHEET, SUBTITLED, ROSTER]), edits in edits()) {
        read_every_way(&mangled(text.as_bytes(), &edits));
    }

    #[test]
    fn a_mangled_upload_never_panics_however_it_is_read(
        text in select(vec![FORM, TICKETS, BY_PERSON, ROSTER]),
        edits in edits(),
        encoding in proptest::option::of(select(&["utf-8", "windows-1250", "utf-16le", "big5"][..])),
        has_headings: Option<bool>,
        teams: bool,
        uses in vec(select(&Use::ALL[..]), 0..15),
    ) {
        let (bytes, encoding) = (mangled(text.as_bytes(), &edits), encoding.map(|label| label.parse().unwrap()));
        if let Ok(mut roster) = read_roster(File { encoding, ..File::new(&bytes) }, Layout { teams, has_headings }) {
            roster.rows(|_| false);
            roster.choose(uses.into_iter());
            roster.rows(|one| one.name.len() == 9);
        }
    }

    #[test]
    fn mangled_lists_and_card_tables_never_panic(
        text in select(vec![PLAIN, BBCODE, MARKDOWN, RINGS_DB, DECK_LOG, OCTGN, RINGS, VANGUARD]),
        edits in edits(),
        end: Index,
    ) {
        read_every_way(&mangled(text.as_bytes(), &edits));
        read_every_way(&text.as_bytes()[..end.index(text.len())]);
    }

    #[test]
    fn arbitrary_text_never_panics(start in select(vec!["", "{", "[", "<deck>", "```", "4x "]), text in "(\\PC|\n){0,60}") {
        read_every_way(format!("{start}{text}").as_bytes());
    }

    #[test]
    fn no_line_of_a_text_list_is_silently_lost(lines in list_lines(), with_table: bool) {
        let text = lines.iter().map(|(line, _)| line.as_str()).collect::<Vec<_>>().join("\n");
        prop_assume!(!text.trim_start().starts_with('{'));
        let list = read_deck(text.as_bytes()).unwrap();
        let reading = list.read_against(with_table.then(|| table(RINGS)).as_ref());
        let shown = |number| reading.unreadable.iter().any(|&(shown, _)| shown == number);
        let cards: Vec<_> = list.title_as_card.iter().chain(&list.lines).filter(|line| !shown(line.number)).collect();
        let is_card = |number| cards.iter().any(|line| line.number == number);
        let is_heading = |number| list.totals.iter().any(|one| one.line == number && (one.written.contains("Sideboard") || one.count.is_some()));
let others = (1..).zip(&lines).filter(|&(number, _)| !is_heading(number)).filter(|&(number, (_, matters))| *matters && !shown(number) && !is_card(number));
        prop_assert!(others.count() <= usize::from(list.title.contains("Quillon")));
        // Each of those cards is counted in the deck, but for one that became the title.
        let titled = usize::from(!reading.deck.title.is_empty() && (list.title.is_empty() || list.title_as_card.is_some()));
        let copies: u32 = cards.iter().skip(titled).map(|line| line.count.unwrap_or(1)).sum();
        prop_assert_eq!(reading.deck.cards.iter().map(|card| card.count).sum::<u32>(), copies);
    }

    #[test]
    fn a_written_sheet_reads_back_the_same(sheet in sheet()) {
        prop_assert_eq!(read_sheet(write_sheet(&sheet).as_bytes()), Ok(sheet));
    }

    #[test]
    fn a_written_roster_reads_back_the_same(names in vec(name(), 1..5), columns in 1..=2_usize) {
        let rows = names.iter().map(|name| [name.as_str(), ""]);
        let rows = [["name", "nation"]].into_iter().chain(rows);
        let text = write_csv(rows.map(|row| row[..columns].iter().map(|&cell| cell.into()).collect()));
        prop_assert_eq!(roster_names(text), Ok(names));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn mangled_workbooks_never_panic(is_ods: bool, edits in edits(), part: Index) {
        let file = if is_ods { workbooks::ods() } else { workbooks::xlsx() }.unwrap();
        read_every_way(&mangled(&file, &edits));
        // Damage inside the archive gets past its checksums, to the XML.
        let marker = *part.get(if is_ods { &["<table:"][..] } else { &["<sheetData", "<sst", "<cellXfs", "<sheets"] });
        let damage = |text: String| String::from_utf8_lossy(&mangled(text.as_bytes(), &edits)).into_owned();
        read_every_way(&workbooks::edited(&file, |text| if text.contains(marker) { damage(text) } else { text }).unwrap());
    }
}
