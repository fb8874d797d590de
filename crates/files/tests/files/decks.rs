//! Deck lists. Every card is invented.

use roundcall_core::decks::{CardTable, Deck, Reading, Traits, Trigger};
use roundcall_core::engine::limits;
use roundcall_files::write_deck;

use crate::cards::{RINGS, VANGUARD};
use crate::{read_cards, read_deck, refusal};

pub(crate) const PLAIN: &str =
    "Fords\n\nHeroes (starting threat: 9)\nYsolde\n\nAllies: (5)\n2x Ysolde\n3 Ferryman\nTotal Cards: (5)";
pub(crate) const BBCODE: &str = "[b]Fords[/b]\n[i]Main Deck[/i]\n[b]Hero (1)[/b]
[url=http://cards.example/card/90001]Ysoldë[/url] [i](Old Roads)[/i]\n[b]Ally (5)[/b]
3x [url=http://cards.example/card/90003]Ferryman[/url] [i](Old Roads)[/i]
2x Ysoldë [http://cards.example/card/90002] (Far Fords)
1  Heroes,  5  Cards\nCards up to Far Fords\nDeck built on [url=http://cards.example]RingsDB[/url].";
pub(crate) const MARKDOWN: &str =
    "#Fords\n##*Main Deck*\n###Hero (1)\n*  [Ysoldë](http://cards.example/card/90001) _(Old Roads)_
###Ally (5)\n* 3x [Ferryman](http://cards.example/card/90003) _(Old Roads)_\n- 2x **Ysoldë**";
pub(crate) const RINGS_DB: &str =
    r#"{"name":"Fords","heroes":{"90001":1},"slots":{"90001":1,"90002":"2","90003":3.0},"sideslots":[]}"#;
pub(crate) const OCTGN: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<deck game="g"><section name="Hero"><card qty="1" id="a-1">Ysolde</card><card qty="1" id="a-4">Pact</card></section>
<section name="Ally"><card qty="3" id="a-3">Boatman</card><card qty="2" id="b">Ysold&#235;</card></section>
<section name="Encounter"><card qty="9" id="c">Wolf</card></section><notes><![CDATA[<b>]]></notes></deck>"#;
pub(crate) const DECK_LOG: &str = r#"{"title":"Embers","deck_param2":"Ember","sub_list":[],
"p_list":[{"card_number":"Z-AA01/001EN","num":1,"name":"Ember Tyrant, Orsolo","grade":"3"}],
"list":[{"card_number":"Z-AA01/002EN","num":4,"name":"Herbal Hare"},{"card_number":"AA-3","num":2,"name":"Ash Wall"}]}"#;

pub(crate) fn table(file: &str) -> CardTable {
    read_cards(file.as_bytes()).unwrap()
}

pub(crate) fn reading(list: &str, cards: Option<&str>) -> Reading {
    read_deck(list.as_bytes()).unwrap().read_against(cards.map(table).as_ref())
}

/// Such as `Fords; Heroes 1 Ysoldë; line 4`: any title, the cards, and the unreadable lines.
pub(crate) fn told(list: &str, cards: Option<&str>) -> String {
    let Reading { deck, unreadable, .. } = reading(list, cards);
    let cards = deck.cards.iter().map(|card| format!("{:?} {} {}", card.zone, card.count, card.name));
    let title = Some(deck.title.clone()).filter(|title| !title.is_empty());
    let all = title.into_iter().chain(cards).chain(unreadable.iter().map(|(number, _)| format!("line {number}")));
    all.collect::<Vec<_>>().join("; ")
}

#[test]
fn every_form_of_a_race_list_reads_as_the_same_deck() {
    let cards = "Heroes 1 Ysoldë; Main 3 Ferryman; Main 2 Ysoldë";
    for list in [PLAIN, BBCODE, MARKDOWN, RINGS_DB, &format!("```json\n{RINGS_DB}\n```\n"), &PLAIN.replace('\n', "\r")]
    {
        assert_eq!(told(list, Some(RINGS)), format!("Fords; {cards}"), "{list}");
    }
    assert_eq!(told(OCTGN, Some(RINGS)), format!("{cards}; Aside 1 Pact; Aside 9 Wolf"));
    assert_eq!(told(RINGS_DB, None), "Fords; Heroes 1 90001; Main 2 90002; Main 3 90003");
}

#[test]
fn deck_logs_json_gives_the_ride_deck_and_the_nation() {
    assert_eq!(told(DECK_LOG, None), "Embers; Ride 1 Ember Tyrant, Orsolo; Main 2 Ash Wall; Main 4 Herbal Hare");
    assert_eq!(reading(DECK_LOG, None).deck.nation, "Ember");
}

#[test]
fn a_count_and_a_number_are_read_in_their_usual_spellings() {
    let counts = "4x @|4 @|4X @|4 x @|4× @|x4 @|4x@|4 - @|4\t@|4,\"@\"|(4) @|[4x] @|• 4\u{a0}@|- 4x @|@ x4|@ ×4|@ X 4|@ 4x|\
                  @ (4)|@ [x4]|@ - 4|@: 4|@\t4|\"@\",4|@ x4 (First Light)|4x @ [First Light]|G3: 4x @|4x G3 @";
    for line in counts.split('|').map(|line| line.replace('@', "Ember Tyrant, Orsolo")) {
        assert_eq!(told(&line, None), "Main 4 Ember Tyrant, Orsolo", "{line}");
    }
    for line in "4 @|4x @ Herbal Hare|4x Herbal Hare (@)|Herbal Hare [@] x4|@ x4|@\tHerbal Hare\t4|@ - Herbal Hare - 4"
        .split('|')
    {
        let deck = reading(&line.replace('@', "z-aa01/002en"), Some(VANGUARD)).deck;
        assert_eq!(write_deck(&deck), "Main deck\n4x Herbal Hare [Z-AA01/002EN]\n", "{line}");
    }
    assert_eq!(reading("4 Hare VGD-B-ZZ01/7", None).deck.cards[0].code, "VGD-B-ZZ01/7");
    assert_eq!(told("2 AA-3", Some(VANGUARD)), "Main 2 Ash Wall");
    assert_eq!(told("1 Xeno \"Ace\"", None), "Main 1 Xeno \"Ace\"");
}

#[test]
fn a_player_describes_a_card_on_its_line_or_by_a_heading() {
    let traits = |list| reading(list, None).deck.cards[0].traits.clone();
    for list in [
        "4x Hare {grade 0, heal}",
        "4x Hare (G0, Heal Trigger)",
        "Grade 0 (4)\n4 Hare [Heal]",
        "Heal triggers:\n4 Hare [G0]",
    ] {
        assert_eq!((traits(list).grade, traits(list).trigger), (Some(0), Some(Trigger::Heal)), "{list}");
    }
    for list in ["4x Wall {g1, sentinel}", "G1 x4\n4 Wall (PG)", "Sentinels\nGrade 1 - Wall x4"] {
        assert_eq!(traits(list), Traits { grade: Some(1), sentinel: true, ..Traits::default() }, "{list}");
    }
}

#[test]
fn a_ride_deck_needs_no_counts_and_ends_at_a_grade_heading_once_full() {
    let list = "Ride Line:\nG0: Egg\nGrade 1 - Squire\nGrade 2\nKnight\n1x Tyrant (G3)\n== Grade 3 ==\n3 Tyrant";
    assert_eq!(told(list, None), "Ride 1 Tyrant; Ride 1 Knight; Ride 1 Squire; Ride 1 Egg; Main 3 Tyrant");
}

#[test]
fn a_sideboard_keeps_the_headings_under_it_and_a_contract_does_not() {
    let list = "Contract (1)\nPact\nAlly (3)\n3x Ferryman\nSideboard\nHero (1)\nBrannoc\nAlly (2)\n2x Guide\nMain deck\n1x Lamp";
    assert_eq!(told(list, None), "Main 3 Ferryman; Main 1 Lamp; Aside 1 Brannoc; Aside 1 Pact; Aside 2 Guide");
}

#[test]
fn a_first_line_is_the_title_unless_it_is_a_card() {
    assert_eq!(told("Fords (v2)\n3 Ferryman", None), "Fords (v2); Main 3 Ferryman");
    assert_eq!(told("3 Hunters\nAllies\n3 Ferryman", Some(RINGS)), "3 Hunters; Main 3 Ferryman");
    assert_eq!(told("3 Ferryman\nHeroes\nYsolde", Some(RINGS)), "Heroes 1 Ysoldë; Main 3 Ferryman");
    assert_eq!(told("4 Z-AA01/002EN\nOrders", None), "Main 4 Z-AA01/002EN");
    let deck = reading("Deck name: 4x Fun\nNation: Ember\n4 Hare", None).deck;
    assert_eq!((&*deck.title, &*deck.nation, deck.cards.len()), ("4x Fun", "Ember", 1));
}

#[test]
fn a_remark_beside_a_hero_is_no_second_hero_and_another_programs_json_is_no_list() {
    let list = "Heroes\nYsolde, main quester\nBrannoc, wren\nAllies\n2 Dove, the swift (Far Fords, second copy)";
    assert_eq!(reading(list, None).unreadable, [(2, "Ysolde, main quester".into())]);
    assert!(read_deck(br#"[{"Name": "Hare", "Count": 4}]"#).is_err());
}

#[test]
fn what_a_card_is_counts_however_its_note_is_spelled() {
    let traits = |note: &str| reading(&format!("Main deck\n4 Hare ({note})"), None).deck.cards[0].traits.clone();
    for note in ["Sentinel-PG", "Perfect Guard", "Sentinel/PG", "Sentinel PG"] {
        assert!(traits(note).sentinel, "{note}");
    }
    for note in ["Draw/Sentinel", "Draw-PG", "Draw Trigger, Perfect Guard", "Draw-Trigger PG"] {
        assert!(
            traits(note).sentinel && traits(note).trigger == traits("Draw").trigger && traits(note).trigger.is_some()
        );
    }
    assert_eq!(traits("Grade 1 Sentinel").grade, Some(1));
    assert_eq!(traits("Order of the Owl"), traits("Far Fords"));
}

#[test]
fn a_heading_may_have_its_cards_on_its_own_line() {
    let inline = "Heroes: Ysolde (3), Brannoc (4)\nAllies: 3 Hare, 2x Dove, the Swift\nEvents: 1 Gale";
    let below = "Heroes\nYsolde\nBrannoc\nAllies\n3 Hare\n2 Dove, the Swift\nEvents\n1 Gale";
    assert_eq!(reading(inline, None).unreadable, []);
    assert_eq!(told(inline, None), told(below, None));
}

#[test]
fn a_line_that_is_not_understood_is_shown_as_written_with_its_number() {
    let lines = [
        "Ysolde (Far Fords)",
        "0x Hare",
        "100x Hare",
        "-1 Hare",
        "4x",
        "4x Hare {fast}",
        "2x Hare, 2x Dove",
        "2 Hare, 4 Dove",
        "2x Hare, ace in the hole",
        "2x Hare - good for questing",
        "1x Hare (GB8 Stride)",
        "2 Hare / 4 Dove",
        "Hare (2), Dove (4)",
        "Heroes (Ysolde)",
        "Total: 4x Hare",
        "-? 4x Hare",
    ];
    for line in lines {
        assert_eq!(reading(&format!("Allies\n\n{line}"), Some(RINGS)).unreadable, [(3, line.into())]);
    }
    assert_eq!(told(&OCTGN.replace("\"9\"", "\"many\""), None).rsplit("; ").next(), Some("line 4"));
    assert_eq!(reading(&RINGS_DB.replace("3.0", "2.5"), None).unreadable.len(), 1);
}

#[test]
fn a_written_deck_reads_back_the_same() {
    let race = [PLAIN, BBCODE, MARKDOWN, RINGS_DB].map(|list| (list, RINGS));
    for (list, cards) in race.into_iter().chain([(DECK_LOG, VANGUARD)]) {
        for title in ["", "Fords", "Heroes", "4x Fun", "3 Ferryman", "Title: **Mine**"] {
            let deck = Deck { title: title.into(), ..reading(list, Some(cards)).deck };
            assert_eq!(reading(&write_deck(&deck), Some(cards)).deck, deck);
        }
        // What the player said of unknown cards is left to their form.
        let cards = |deck: Deck| {
            let mut cards: Vec<_> = deck
                .cards
                .iter()
                .map(|card| format!("{:?}", (card.zone, card.count, &card.name, &card.printings)))
                .collect();
            cards.sort();
            cards
        };
        let deck = reading(list, None).deck;
        assert_eq!(cards(reading(&write_deck(&deck), None).deck), cards(deck));
    }
}

#[test]
fn a_list_that_is_damaged_oversized_or_deeply_nested_is_refused() {
    let refused = |list: &str| refusal(read_deck(list.as_bytes())).unwrap();
    assert_eq!(refused(&DECK_LOG[..DECK_LOG.len() - 1]), (Some(3), "broken-json"));
    assert_eq!(refused(&OCTGN.replace("</notes>", "")), (Some(4), "broken-xml"));
    let cards = format!("<deck>{}</deck>", "<card qty='1'>A</card>".repeat(limits::DECK_LINES + 1));
    for long in
        ["a".repeat(limits::DECK_BYTES + 1), "1x A\n".repeat(limits::DECK_LINES + 1), "Allies\n".repeat(30_000), cards]
    {
        assert_eq!(refused(&long).1, "deck-too-long");
    }
    assert_eq!(refused(&"{\"list\":".repeat(30_000)).1, "broken-json");
    assert_eq!(refused("<!DOCTYPE deck [<!ENTITY a 'b'>]><deck>&a;</deck>").1, "broken-xml");
    let nested = ["<a>", "<a b='/>'>", "<a><!--</a>-->"].map(|tag| tag.repeat(10_000));
    let wide = format!("<deck{}/>", (0..20_000).map(|number| format!(" a{number}=''")).collect::<String>());
    for other in nested.iter().map(String::as_str).chain([&wide, "%PDF-1.7", "{}", "<html/>"]) {
        assert_eq!(refused(other).1, "not-a-deck");
    }
}
