//! Who wins what.

use roundcall_core::till::Prizes;
use roundcall_core::{Attention, Ending, Refusal};
use serde_json::{Value, json};

use crate::event::Event;

/// Asha and Cato share first place, and Bruno and Dita third.
const LEVEL: &str = "1 Asha win Bruno \n 1 Cato win Dita";

/// After those games, with a pot of 1,001 for each entrant.
fn played_for(prizes: Value, rounds: u32, games: &str) -> Event {
    let mut event = Event::vanguard().ending(Ending::Rounds { rounds }).after(games);
    event.must(command!(configure, fee: 1001, prizes: prizes));
    let owing: Vec<_> = event.owing().map(|(one, _)| one.number).collect();
    for number in owing {
        event.must(command!(pay, entrant: number, method: "cash"));
    }
    event
}

fn won(event: &Event) -> Vec<String> {
    let line = |one: &roundcall_core::till::Winner| {
        format!("{} {} {}", event.entrants().label(one.entrant), one.due.credit, one.due.items.join("+"))
    };
    event.winnings().winners.iter().map(|one| line(one).trim().into()).collect()
}

#[test]
fn equals_split_the_credit_and_shares_of_the_places_that_they_cover_rounded_down() {
    let event = played_for(json!({"places": [{"share": 40}, {"credit": 300}, {"credit": 101}]}), 1, LEVEL);
    assert_eq!(won(&event), ["Asha 950", "Cato 950", "Bruno 50", "Dita 50"]);
}

#[test]
fn a_bye_is_a_win_and_places_wait_for_the_last_round() {
    let prizes = json!({"places": [{"credit": 900}], "win": {"item": "Pack"}, "attendance": {"credit": 50}});
    assert_eq!(
        won(&played_for(prizes, 2, "1 Asha win Bruno \n 1 Cato bye")),
        ["Asha 50 Pack", "Cato 50 Pack", "Bruno 50"]
    );
}

#[test]
fn the_disqualified_get_nothing_and_the_others_move_up() {
    let mut event =
        played_for(json!({"places": [{"credit": 900}], "attendance": {"credit": 50}}), 1, "1 Asha win Bruno");
    event.penalize("Asha", "disqualification");
    assert_eq!(won(&event), ["Bruno 950"]);
}

#[test]
fn a_tie_over_an_item_is_put_to_the_organiser_and_the_last_one_follows() {
    let mut event = played_for(json!({"places": [{"item": "Playmat"}, {"item": "Sleeves"}]}), 1, LEVEL);
    assert!(won(&event).is_empty() && event.attention().contains(&Attention::ItemsTied { count: 2 }));
    assert_eq!(
        event.refusal(command!(give_item, place: 1, entrant: event.entrant("Dita").number)),
        Refusal::NotTied { place: 1 }
    );
    event.must(command!(give_item, place: 1, entrant: event.entrant("Cato").number));
    assert_eq!((won(&event), event.attention()), (vec!["Asha 0 Sleeves".into(), "Cato 0 Playmat".into()], vec![]));
}

#[test]
fn equals_who_each_get_the_same_item_need_no_choice() {
    let event = played_for(json!({"places": [{"item": "Pack"}, {"item": "Pack"}]}), 1, LEVEL);
    assert_eq!((won(&event), event.attention()), (vec!["Asha 0 Pack".into(), "Cato 0 Pack".into()], vec![]));
}

#[test]
fn a_correction_that_changes_a_collected_prize_is_on_the_desk_until_it_is_put_right() {
    let mut event = played_for(json!({"places": [{"credit": 900}]}), 1, "1 Asha win Bruno");
    event.must(command!(collect_prize, entrant: 1));
    assert!(event.ignores(command!(collect_prize, entrant: 1)));
    event.correct("1 Asha loss");
    assert_eq!(
        event.attention(),
        [Attention::PrizeChanged { entrant: event.entrant("Asha").uid, name: "Asha".into() }]
    );
    event.must(command!(collect_prize, entrant: 1));
    assert_eq!((won(&event), event.attention()), (vec!["Bruno 900".into()], vec![]));
}

#[test]
fn a_preview_counts_every_place_win_and_entrant() {
    let prizes: Prizes = serde_json::from_value(
        json!({"places": [{"share": 40}], "win": {"item": "Pack"}, "attendance": {"credit": 50}}),
    )
    .unwrap();
    let preview = prizes.preview(500, 15, None).unwrap();
    assert_eq!((preview.pot, preview.credit, preview.items["Pack"]), (7500, 3000 + 750, 4 * 8));
}

#[test]
fn while_play_goes_on_the_desk_is_told_only_of_a_prize_that_is_no_longer_due() {
    let mut event = played_for(json!({"win": {"item": "Pack"}}), 3, LEVEL);
    event.must(command!(collect_prize, entrant: 1));
    event.play_to_form(2, "");
    assert!(!event.attention().iter().any(|one| matches!(one, Attention::PrizeChanged { .. })));
    event.correct("1 Asha loss");
    event.correct("2 Asha loss");
    assert!(event.attention().iter().any(|one| matches!(one, Attention::PrizeChanged { .. })));
}
