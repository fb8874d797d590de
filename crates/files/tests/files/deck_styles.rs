//! Lists as forums and RingsDB write them. The cards are invented, but for those that are set aside by their titles.

use roundcall_core::decks::{self, Zone};
use roundcall_core::ruleset::Preset;

use crate::cards::RINGS;
use crate::decks::{reading, table, told};

const MEANT: &str = "Heroes 1 Brannoc; Heroes 1 Ysolde; Main 3 Ferryman; Main 2 Lamp";

fn miscounts(list: &str) -> Vec<(usize, u32)> {
    reading(list, None).miscounts.iter().map(|one| (one.line, one.read)).collect()
}

#[test]
fn heroes_may_share_a_line_and_have_their_threat_beside_them() {
    for heroes in [
        "Heroes: Ysolde, Brannoc",
        "Heroes (2) - Ysolde / Brannoc",
        "Heroes:\nYsolde (Old Roads, 9) & Brannoc (8)",
        "Hero 1: Ysolde\nHero 2: Brannoc",
        "Heroes: Ysolde | Brannoc",
        "Heroes\nYsolde (9) Brannoc (8)",
        "Heroes\n(9) Ysolde\n(8) Brannoc",
        "Heroes\nYsolde (9) Spirit\nBrannoc (8) = 17 starting threat",
        "Heroes (17)\nYsolde (9)\nBrannoc - 8",
        "Heroes\n-Ysolde (Spirit) (9)\n-Brannoc, threat 8",
        "Heroes\n1. Ysolde [9]\n2. Brannoc (8 threat)\nStarting threat: 17",
    ] {
        let list = format!("{heroes}\nCards\n3x Ferryman\n2x Lamp");
        assert_eq!((told(&list, None), miscounts(&list)), (MEANT.into(), vec![]), "{heroes}");
    }
    assert_eq!(told("Heroes: Ysolde, Brannoc\n3x Ferryman\n2x Lamp", None), MEANT);
    assert_eq!(told("Heroes\nYsolde\nBrannoc\n1x Ferryman\n2x Ferryman\n2x Lamp", None), MEANT);
    assert_eq!(
        told("Ysolde (9)\n3x Ferryman\n2x Ysolde", Some(RINGS)),
        "Heroes 1 Ysoldë; Main 3 Ferryman; Main 2 Ysoldë"
    );
}

#[test]
fn a_heading_of_a_type_a_sphere_or_a_set_is_no_card_however_its_total_is_written() {
    let headings = "Allies (Total: 5)|Spirit (5)|Lore - 5|Tactics: 5 cards|5 Allies|Events.|Attachments ( 5 )|Neutral [5]|ALLIES x5|\
                    Spirit allies (5)|Leadership cards|5 Lore cards|== Events (5 total) ==|Old Roads (5)|Events/Attachments (5)|5 Allies (2 unique)|5x Events|// Allies";
    for heading in headings.split('|') {
        let list = format!("Heroes\nYsolde\nBrannoc\n{heading}\n3x Ferryman\n2x Lamp");
        assert_eq!((told(&list, None), miscounts(&list)), (MEANT.into(), vec![]), "{heading}");
    }
    assert_eq!(
        told("Ferryman (3)\nLamp (2)\n1x Spirit of Order", None),
        "Main 3 Ferryman; Main 2 Lamp; Main 1 Spirit of Order"
    );
}

#[test]
fn a_stated_total_that_the_cards_do_not_come_to_is_pointed_out() {
    assert_eq!(miscounts("Allies (7)\n3x Ferryman\n2x Guide\nEvents (1)\n3x Frost\nTotal: 9"), [(1, 5), (6, 8)]);
    assert_eq!(miscounts("Allies (5)\nSpirit (3)\n3x Ferryman\nLore (2)\n2x Guide\n1 Hero, 5 Cards"), []);
}

#[test]
fn no_heading_but_the_main_decks_ends_a_sideboard() {
    for heading in ["Cards (3)", "Spirit (3)", "Allies", "3 Events", "Old Roads (3)"] {
        let list = format!("Allies\n3x Ferryman\nSideboard\n{heading}\n3x Lamp (Old Roads)");
        assert_eq!(told(&list, None), "Main 3 Ferryman; Aside 3 Lamp", "{heading}");
    }
}

#[test]
fn a_sideboard_is_known_by_its_word_and_a_contracts_heading_has_one_card() {
    for heading in
        ["Sideboard (optional):\n", "SB:\n", "Maybe:\n", "Possible sideboard\n", "// Sideboard\n", "Sideboard: "]
    {
        assert_eq!(
            told(&format!("Allies\n3x Ferryman\n{heading}Lamp x3"), None),
            "Main 3 Ferryman; Aside 3 Lamp",
            "{heading}"
        );
    }
    assert_eq!(told("Contract: Pact\n1x Lamp\n3x Ferryman", None), "Main 3 Ferryman; Main 1 Lamp; Aside 1 Pact");
}

#[test]
fn a_line_that_may_be_a_heading_or_a_card_is_pointed_out() {
    for heading in ["Songs (4)", "Resources:"] {
        assert_eq!(
            told(&format!("Allies\n3x Ferryman\n{heading}\n2x Lamp"), None),
            "Main 3 Ferryman; Main 2 Lamp; line 3"
        );
    }
    assert_eq!(told("Heroes\nYsolde\nResources:\n2x Lamp", None), "Heroes 1 Ysolde; Main 2 Lamp; line 3");
    assert_eq!(reading("Heroes\nYsolde\nBrannoc - Salt and Stone 4", None).deck.count_in(Zone::Heroes), 2);
}

#[test]
fn bullets_set_codes_and_a_count_without_a_space_are_ordinary() {
    for line in [
        "Lamp (XYZ)x3",
        "Lampx3",
        "Lamp(3)",
        "· 3x Lamp [XYZ]",
        "-Lamp x3",
        "x3Lamp",
        "3x  Lamp (#12) (Old Roads)",
        "– 3 Lamp",
    ] {
        assert_eq!(told(&format!("Attachments\n{line}"), None), "Main 3 Lamp", "{line}");
    }
    assert_eq!(told("-3x Ferryman\n-2x Lamp", None), "Main 3 Ferryman; Main 2 Lamp");
    assert_eq!(told("Allies\n-3x Ferryman\n-2x Lamp\n+5x Guide", None), "line 2; line 3; line 4");
}

#[test]
fn ringsdbs_exports_read_alike_in_every_order() {
    for cards in [
        "Hero (1)\nYsoldë (Old Roads)\nAlly (3)\n3x  Ferryman (Old Roads)\nContract (0)\n1x  Pact (Old Roads)",
        "Old Roads (4)\n1x  Ysoldë (#1) (Old Roads)\n3x  Ferryman (#3) (Old Roads)\n1x  Pact (#4) (Old Roads)",
        "Spirit (4)\n3x  Ferryman (Old Roads)\n1x  Ysoldë (Old Roads)\nNeutral (0)\n1x  Pact (Old Roads)",
        "Cards (4)\n3x  Ferryman (Old Roads)\n1x  Pact (Old Roads)\n1x  Ysoldë (Old Roads)",
    ] {
        for title in ["3x Core Set Dwarves", "<3 Dwarves", "{WIP} Dwarves"] {
            let list = format!("{title}\n\nMain Deck\n\n{cards}\n\n1  Hero,  3  Cards\nCards up to Old Roads");
            assert_eq!(
                told(&list, Some(RINGS)),
                format!("{title}; Heroes 1 Ysoldë; Main 3 Ferryman; Aside 1 Pact"),
                "{list}"
            );
        }
    }
}

#[test]
fn contracts_campaign_cards_and_cards_without_a_cost_are_not_counted_in_any_format() {
    let text = "Heroes (1)\n1x Ysolde\nAllies (2)\n3x Ferryman\n3x Ranger of the North\nCampaign (1)\n1x Old Scar";
    assert_eq!(reading(text, None).deck.count_in(Zone::Main), 3);
    let octgn = r#"<deck><section name="Hero"><card qty="1">Forth, The Three Hunters!</card><card qty="1">Ysolde</card></section></deck>"#;
    assert_eq!(told(octgn, None), "Heroes 1 Ysolde; Aside 1 Forth, The Three Hunters!");
    let cards = r#"[{"code":"1","name":"Stray Hound","type_code":"ally","cost":"-"},{"code":"2","name":"Old Scar","type_code":"treasure"}]"#;
    assert_eq!(told("Allies\n3x Stray Hound\n1x Old Scar", Some(cards)), "Aside 3 Stray Hound; Aside 1 Old Scar");
}

#[test]
fn every_printing_in_ringsdbs_feed_counts_with_its_own_release_day() {
    let feed = r#"[{"code":"90003","name":"Ferryman","type_code":"ally","pack_name":"Old Roads","packs":[
        {"pack_name":"Old Roads","octgnid":"a-3","date_release":"2031-01-10"},
        {"pack_name":"New Roads","octgnid":"b-3","date_release":"2035-06-01"},
        {"pack_name":"Promos","octgnid":null,"date_release":null}]}]"#;
    let (deck, rules) =
        (reading("3x Ferryman", Some(feed)).deck, Preset::named("lotr-race").unwrap().rules().deck.unwrap());
    let is_restricted = |set: &str, day: &str| {
        let policy = roundcall_core::DeckPolicy { sets: vec![set.into()], ..Default::default() };
        decks::judge(&deck, &rules, &policy, day.parse().ok()).violations.iter().any(|one| one.code() == "restricted")
    };
    let asked = [
        ("Old Roads", "2032-01-01"),
        ("New Roads", "2036-01-01"),
        ("New Roads", "2032-01-01"),
        ("Far Fords", "2036-01-01"),
    ];
    assert_eq!(asked.map(|(set, day)| is_restricted(set, day)), [false, false, true, true]);
    assert!(table(feed).has("b-3"));
}

#[test]
fn a_set_after_a_hero_is_no_part_of_the_name_and_a_few_copies_in_brackets_make_no_heading() {
    assert_eq!(told("Heroes\nYsolde - Old Roads\nBrannoc | Old Roads\nCards\n3x Ferryman\n2x Lamp", None), MEANT);
    assert_eq!(
        reading("Main deck\n3x Ferryman\nQuartz (3)\n2x Lamp\n1x Rope", None).unreadable,
        [(3, "Quartz (3)".into())]
    );
}

#[test]
fn a_stand_trigger_of_an_older_format_is_a_trigger() {
    let list = crate::read_deck("4x Herbal Hare [STAND]").unwrap();
    assert_eq!((&*list.lines[0].name, list.lines[0].traits.trigger), ("Herbal Hare", Some(decks::Trigger::Stand)));
}

#[test]
fn a_grade_with_its_total_before_it_is_a_heading_and_a_long_remark_spoils_no_card() {
    for heading in ["5 Grade 3", "5 Grade3", "5x G3s", "5 grade 3 cards"] {
        let list = format!("Main deck\n{heading}\n3 Ferryman\n2 Lamp ({})", "a long remark ".repeat(20));
        assert_eq!((told(&list, None), miscounts(&list)), ("Main 3 Ferryman; Main 2 Lamp".into(), vec![]), "{heading}");
    }
    assert_eq!(told("Main deck\n4 Grade 3 Ferryman", None), "Main 4 Ferryman");
}
