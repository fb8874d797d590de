//! Lists as deck builders export them. The cards are invented, but for basic lands and Energy.

use proptest::prelude::*;
use roundcall_core::DeckPolicy;
use roundcall_core::decks::{DeckRules, Reading, Zone, judge};
use roundcall_core::ruleset::Preset;
use roundcall_files::{File, FileError, write_deck};

use crate::refusal;

fn rules(game: &str) -> DeckRules {
    Preset::named(game).unwrap().rules().deck.unwrap()
}

fn reading(game: &str, text: &str) -> Result<Reading, FileError> {
    Ok(File::new(&text).read_deck_for(Some(&rules(game)))?.read_against(None))
}

/// Every card with its zone, unless that is the main deck. The list must also read the same once it is written again.
fn cards(game: &str, text: &str) -> String {
    let Reading { deck, unreadable, miscounts } = reading(game, text).unwrap();
    assert!(unreadable.is_empty() && miscounts.is_empty(), "{unreadable:?} {miscounts:?}");
    let again = reading(game, &write_deck(&deck)).unwrap().deck;
    assert_eq!((&again.title, &again.cards), (&deck.title, &deck.cards), "{}", write_deck(&deck));
    let lines = deck.cards.iter().map(|card| {
        let zone = if card.zone == Zone::Main { String::new() } else { format!("{} ", <&str>::from(card.zone)) };
        let code =
            if card.code.is_empty() || card.code == card.name { String::new() } else { format!("#{}", card.code) };
        format!("{zone}{} {}{code}", card.count, card.name)
    });
    lines.collect::<Vec<_>>().join("; ")
}

fn implied(game: &str, text: &str) -> Option<Zone> {
    reading(game, text).unwrap().deck.implied
}

fn unreadable(game: &str, text: &str) -> Vec<usize> {
    reading(game, text).unwrap().unreadable.into_iter().map(|(line, _)| line).collect()
}

#[test]
fn arena_has_headings_and_writes_a_companion_twice() {
    let text = "About\nName Night Post\n\nCompanion\n1 Owl, Sky Clerk (AAA) 9\n\nDeck\n4 Moth Courier (2X2) 117\n\
                56 Island (AAA) 250\n\nSideboard\n1 Owl, Sky Clerk (AAA) 9\n2 Ebb /// Flow (BB1) 3";
    let read =
        "56 Island#AAA 250; 4 Moth Courier#2X2 117; sideboard 2 Ebb /// Flow#BB1 3; sideboard 1 Owl, Sky Clerk#AAA 9";
    assert_eq!(cards("magic", text), read);
    assert_eq!(reading("magic", text).unwrap().deck.title, "Night Post");
    assert_eq!(cards("magic", "Companion\n1 Owl\n\nDeck\n60 Island"), "60 Island; sideboard 1 Owl");
}

#[test]
fn a_sideboard_follows_a_heading_a_mark_or_a_blank_line() {
    for text in [
        "4 Moth\n56 Island\n\n2 Ebb/Flow\n1 Owl\n",
        "4 Moth\r\n\r\n56 Island\r\n\r\n\r\n\r\n2 Ebb/Flow\r\n\r\n1 Owl",
        "4 Moth\n\n56 Island\n\n2 Ebb/Flow\n1 Owl",
        "4 Moth\n56 Island\nSB: 2 Ebb/Flow\nSB:  1 Owl",
        "4 Moth\n\n56 Island\n\nSIDEBOARD:\n2 Ebb/Flow\n\n1 Owl",
        "//Main\n4 [AAA#12] Moth\n56 Island\n\n//Sideboard\n// against fliers\n2 Ebb/Flow\n1 Owl",
        "4 Creatures\nMoth x4\nLands (56)\n56\tIsland\nSideboard (3)\n\nInstants\n2x Ebb/Flow\n\nCreatures\n- 1 Owl",
    ] {
        assert_eq!(cards("magic", text), "56 Island; 4 Moth; sideboard 2 Ebb/Flow; sideboard 1 Owl", "{text}");
    }
}

#[test]
fn a_blank_line_that_may_not_begin_a_sideboard_is_said_to_be_in_doubt() {
    for (text, zone) in [
        ("60 Island\n\n16 Swamp", Some(Zone::Sideboard)),
        ("59 Island\n\n15 Swamp", Some(Zone::Sideboard)),
        ("36 Island\n\n24 Swamp", None),
        ("59 Island\n\n16 Swamp", Some(Zone::Main)),
        ("48 Island\n\n12 Swamp", Some(Zone::Main)),
        ("30 Island\n\n29 Forest\n\n15 Swamp", Some(Zone::Main)),
        ("30 Island\n\n30 Forest\n\n20 Swamp", Some(Zone::Main)),
    ] {
        assert_eq!(implied("magic", text), zone, "{text}");
    }
    assert_eq!(cards("lorcana", "60 Microbots\n\n4 Moth"), "60 Microbots; 4 Moth");
}

#[test]
fn moxfields_finishes_and_tags_are_no_part_of_a_name() {
    let text = "1 Moth Courier (PLST) MH2-123 *F* #Ramp #!Card draw\n1 Owl // Owl's Nest (SLD) 1494★ *E*\n\
                1 +2 Ladle (AAA) 5p\n1 Borrowing 100,000 Spoons (BBB)\n1 X Marks It <showcase> [CCC] (F)";
    let read = "1 +2 Ladle#AAA 5p; 1 Borrowing 100,000 Spoons; 1 Moth Courier#PLST MH2-123; \
                1 Owl // Owl's Nest#SLD 1494★; 1 X Marks It";
    assert_eq!(cards("magic", text), read);
    assert_eq!(cards("magic", "1 Old Mill, 4 p.m."), "1 Old Mill, 4 p.m.");
}

#[test]
fn archidekts_first_category_says_where_a_card_is() {
    let lines = [
        ("Commander", "1x Queen, of Moths (aaa) 1 *F* [Commander{top}] ^Have,#37d67a^"),
        ("Maybeboard", "1x Kettle (aaa) 2 [Maybeboard{noDeck}{noPrice},Ramp]"),
        ("Card draw", "1x Owl (aaa) 3 [Card draw,Maybeboard{noDeck}{noPrice}]"),
        ("Cut", "1x Ladle (aaa) 4 [Cut{noDeck}]"),
        ("Tokens", "1x Hive (aaa) 5 [Tokens]"),
    ];
    let read =
        "commander 1 Queen, of Moths#AAA 1; 1 Hive#AAA 5; 1 Owl#AAA 3; aside 1 Kettle#AAA 2; aside 1 Ladle#AAA 4";
    assert_eq!(cards("commander", &lines.map(|(_, card)| card).join("\n")), read);
    assert_eq!(cards("commander", &lines.map(|(heading, card)| format!("{heading}\n{card}")).join("\n\n")), read);
}

#[test]
fn a_commander_is_marked_or_set_apart() {
    for (text, is_implied) in [
        ("Commander\n1 Queen\n\nDeck\n99 Island", false),
        ("// COMMANDER\nQueen\n\n99 Island", false),
        ("Commander: Queen\n99 Island", false),
        ("99 Island\n1 Queen *CMDR*", false),
        ("99 Island\n1 Queen # !Commander", false),
        ("99 Island\n\n1 Queen", true),
        ("99 Island\nSideboard\n1 Queen", true),
        ("1 Queen\n\n99 Island", true),
    ] {
        assert_eq!(cards("commander", text), "commander 1 Queen; 99 Island", "{text}");
        assert_eq!(implied("commander", text).is_some(), is_implied, "{text}");
    }
    let partners = "98 Island\n\nSIDEBOARD:\n1 Owl\n\n1 King\n1 Queen";
    assert_eq!(cards("commander", partners), "commander 1 King; commander 1 Queen; 98 Island; aside 1 Owl");
    assert_eq!(cards("commander", "1 Queen\n99 Island"), "99 Island; 1 Queen");
    assert_eq!(implied("commander", "1 Queen\n99 Island\n\n1 Owl"), Some(Zone::Aside));
}

#[test]
fn magic_onlines_own_file_is_read() {
    let dek = r#"<?xml version="1.0" encoding="utf-8"?>
        <Deck><NetDeckID>0</NetDeckID>
          <Cards CatID="1" Quantity="99" Sideboard="false" Name="Island" Annotation="0" />
          <Cards CatID="2" Quantity="1" Sideboard="true" Name="D&#xFB;n&apos;s Queen" />
        </Deck>"#;
    assert_eq!(cards("magic", dek), "99 Island; sideboard 1 Dûn's Queen");
    assert_eq!(cards("commander", dek), "commander 1 Dûn's Queen; 99 Island");
    assert_eq!(unreadable("magic", &dek.replace("99", "many")), [3]);
    assert_eq!(refusal(reading("magic", &dek[..150])).map(|(_, code)| code), Some("broken-xml"));
}

#[test]
fn live_and_limitless_give_each_card_its_set_and_number() {
    let text = "Pokémon: 3\n4 Mothling AAA 12 PH\n2 Mothra ex PR-SV 27\n1 Owlet V CRZ-GG GG10\n\n\
                Trainer (9)\n4 Clerk's Orders (Ysolde) bbb 172\n4 Teagear 3.0\n1 X Kettle\n\n\
                Energy: 3\n8 Basic {G} Energy Energy 1\n3 Basic {R} Energy SVE 2\n2 Water Energy 3\n\nTotal Cards: 29";
    let read = "8 Basic {G} Energy#ENERGY 1; 3 Basic {R} Energy#SVE 2; 4 Clerk's Orders#BBB 172; 4 Mothling#AAA 12; \
                2 Mothra ex#PR-SV 27; 1 Owlet V#CRZ-GG GG10; 4 Teagear 3.0; 2 Water Energy; 1 X Kettle";
    assert_eq!(cards("pokemon", text), read);
    let short = reading("pokemon", &text.replace("Cards: 29", "Cards: 60")).unwrap().miscounts;
    assert_eq!(short.iter().map(|one| (&*one.written, one.read)).collect::<Vec<_>>(), [("Total Cards: 60", 29)]);
}

#[test]
fn a_lorcana_name_keeps_its_version() {
    let text = "4 Moth - Night Courier\n3 Owl - of the Old Mill\n2 Kettle - Experiment 626\n1 Sing, sing a song";
    let read = "2 Kettle - Experiment 626; 4 Moth - Night Courier; 3 Owl - of the Old Mill; 1 Sing, sing a song";
    assert_eq!(cards("lorcana", text), read);
}

#[test]
fn a_one_piece_list_goes_by_numbers_and_begins_with_its_leader() {
    assert_eq!(
        cards("one-piece", "1xZZ01-001\n4xZZ01-016\n2xzz01-016_p1\n3xP-084"),
        "leader 1 ZZ01-001; 3 P-084; 6 ZZ01-016"
    );
    for text in [
        "1 ZZ01-001 Capt.D.Kettle\n4 ZZ01-016 Cook\n10 DON!!",
        "Leader\n1 Capt.D.Kettle (ZZ01-001)\n\nCharacter (4)\n4 Cook (ZZ01-016)\n\nDON!! (10)\n10 DON!!",
        "Cook [ZZ01-016] x4\nLeader: Capt.D.Kettle ZZ01-001\nDON!! x10",
    ] {
        assert_eq!(
            cards("one-piece", text),
            "leader 1 Capt.D.Kettle#ZZ01-001; 4 Cook#ZZ01-016; don 10 DON!!",
            "{text}"
        );
    }
    assert_eq!(cards("one-piece", "4xZZ01-016\n1xZZ01-001"), "1 ZZ01-001; 4 ZZ01-016");
}

#[test]
fn a_first_line_that_is_no_card_is_the_title() {
    for text in ["5 Colour Moths\nDeck\n60 Island", "Title: 5 Colour Moths\n60 Island"] {
        assert_eq!(reading("magic", text).unwrap().deck.title, "5 Colour Moths");
    }
    assert_eq!(cards("magic", "Night Post\n\n60 Island"), "60 Island");
}

#[test]
fn a_line_that_is_not_one_counted_card_is_pointed_out() {
    let text = "4 Moth\nOwl\n4 Kettle, 4 Ladle\n0 Hive\n100 Island\n-1 Moth\n4;Forest;AAA;12\n4\n9 Swamp (AAA) 7 foil";
    assert_eq!(unreadable("magic", text), [2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(unreadable("one-piece", "1xZZ01-001 4xZZ01-016"), [1]);
    assert_eq!(refusal(reading("magic", r#"{"list": []}"#)), Some((None, "not-a-deck")));
    assert_eq!(refusal(reading("magic", &"1 Moth\n".repeat(401))), Some((None, "deck-too-long")));
}

#[test]
fn the_races_contracts_are_cards_like_any_other_elsewhere() {
    assert_eq!(cards("magic", "4 Fellowship\n4 Tom Bombadil\n4 Heroes"), "4 Fellowship; 4 Heroes; 4 Tom Bombadil");
}

proptest! {
    #[test]
    fn no_text_makes_reading_or_judging_an_export_fail(
        text in r"((1|99|4x|SB:|Commander|Companion|Sideboard|Leader|About|Name|Deck|Tokens|DON!!|ZZ01-001|É|♀|[ (){}\[\]*^#/:,-]|\PC) ?\n{0,2}){0,40}",
        game in prop::sample::select(&["magic", "magic-draft", "commander", "pokemon", "one-piece"][..]),
    ) {
        if let Ok(read) = reading(game, &text) {
            prop_assert!(judge(&read.deck, &rules(game), &DeckPolicy::default(), None).is_legal().is_some());
            prop_assert!(reading(game, &write_deck(&read.deck)).is_ok());
        }
    }
}
