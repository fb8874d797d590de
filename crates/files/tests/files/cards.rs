//! Card tables. Every card is invented.

use roundcall_core::decks::{Game, Kind, Trigger};
use roundcall_core::engine::limits;

use crate::{read_cards, refusal};

pub(crate) const VANGUARD: &str = "number,name,grade,nation,card_type,trigger,sentinel,set,released
Z-AA01/001EN,\"Ember Tyrant, Orsolo\",3,Ember,Normal Unit,,false,Z-AA01,2031-04-01
Z-AA01/002EN,Herbal Hare,0,,Trigger Unit,Heal,false,Z-AA01,
AA-3,Ash Wall,1,Ember,Blitz Order,-,true,Z-AA01,
";

pub(crate) const RINGS: &str = r#"[
{"code":"90001","name":"Ysoldë","type_code":"hero","deck_limit":1,"pack_name":"Old Roads","octgnid":"a-1","text":"…"},
{"code":"99003","name":"(MotK) Ferryman","type_code":"hero","deck_limit":1,"octgnid":"a-3"},
{"code":"90002","name":"Ysoldë","type_code":"ally","deck_limit":"3","pack_name":"Far Fords","octgnid":null},
{"code":"90003","name":"Ferryman","type_code":"ally","deck_limit":3.0,"pack_name":"Old Roads","octgnid":"a-3"},
{"code":"90004","name":"Pact","type_code":"contract","pack_name":"Old Roads","octgnid":"a-4"}]"#;

#[test]
fn a_sheet_gives_what_vanguards_rules_ask_of_each_card() {
    let table = read_cards(VANGUARD.as_bytes()).unwrap();
    let [tyrant, hare, wall] = table.cards() else { panic!("{table:?}") };
    assert_eq!((table.game, tyrant.traits.grade, &*tyrant.traits.nation), (Game::Vanguard, Some(3), "Ember"));
    assert_eq!((&*tyrant.printing.code, tyrant.printing.released), ("Z-AA01/001EN", "2031-04-01".parse().ok()));
    assert_eq!((hare.traits.trigger, &*hare.traits.nation, hare.traits.sentinel), (Some(Trigger::Heal), "", false));
    assert_eq!((wall.traits.kind, wall.traits.trigger, wall.traits.sentinel), (Some(Kind::Order), None, true));
}

#[test]
fn a_sheet_may_be_spelled_as_people_type_it() {
    let typed = "My cards\n\nNama;Gred;Trigger;Sentinel\nHare;0,0;Heal Trigger;\nWall;１;None;✓\nGate;1;crit;Ya\n";
    let table = read_cards(typed.as_bytes()).unwrap();
    let read: Vec<_> =
        table.cards().iter().map(|card| (card.traits.grade, card.traits.trigger, card.traits.sentinel)).collect();
    assert_eq!(
        read,
        [(Some(0), Some(Trigger::Heal), false), (Some(1), None, true), (Some(1), Some(Trigger::Critical), true)]
    );
}

#[test]
fn a_nation_keeps_its_first_spelling() {
    let table = read_cards(VANGUARD.replace("1,Ember", "1,EMBER.")).unwrap();
    assert_eq!(table.cards()[2].traits.nation, "Ember");
}

#[test]
fn ringsdbs_json_gives_kinds_and_limits() {
    let table = read_cards(RINGS.as_bytes()).unwrap();
    let read: Vec<_> = table.titled("ysolde").map(|card| (card.traits.kind, card.traits.limit)).collect();
    assert_eq!((table.game, read), (Game::Lotr, vec![(Some(Kind::Hero), Some(1)), (Some(Kind::Ally), Some(3))]));
    assert!(table.has("90004") && !table.has("90005"));
}

#[test]
fn a_wrong_value_in_a_card_table_is_refused_with_its_line() {
    for (right, wrong) in [(",0,", ",low,"), ("Heal", "Sleep"), ("Heal,false", "Heal,?"), ("Herbal Hare", "")] {
        assert_eq!(refusal(read_cards(VANGUARD.replace(right, wrong).as_bytes())), Some((Some(3), "bad-card-value")));
    }
    assert_eq!(refusal(read_cards(RINGS.replace("3.0", "\"n/a\"").as_bytes())), Some((Some(5), "not-a-card-table")));
}

#[test]
fn a_card_table_that_is_incomplete_oversized_or_deeply_nested_is_refused() {
    let code = |file: &str| refusal(read_cards(file.as_bytes())).unwrap().1;
    assert_eq!(code("name,grade,sentinel\nHare,0,no"), "not-a-card-table");
    assert_eq!(code("[]"), "no-rows");
    assert_eq!(code(&format!("name,grade,trigger,sentinel\n{}", "A\n".repeat(limits::CARDS + 1))), "too-many-cards");
    assert_eq!(code(&format!("[{{\"deck_limit\":{}", "[".repeat(100_000))), "broken-json");
    assert_eq!(code(&format!("[{{\"text\":{}", "[".repeat(100_000))), "broken-json");
}
