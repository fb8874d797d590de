//! Fees, the door, and ids and deck codes.

use roundcall_core::till::Method;
use roundcall_core::{Attention, Command, EntrantState, Refusal, When};
use serde_json::json;

use crate::event::{Event, at, begin, undo};

pub(super) fn charging(fee: u32, names: &str) -> Event {
    let mut event = Event::vanguard().with(names);
    event.must(command!(configure, fee: fee));
    event
}

fn owing(event: &Event) -> String {
    event.owing().map(|(one, owed)| format!("{} {owed}", one.name)).collect::<Vec<_>>().join(", ")
}

fn taken(event: &Event) -> [i64; 4] {
    Method::PAYING.map(|method| event.taken().by(method))
}

#[test]
fn a_fee_is_paid_in_parts_and_never_more_and_a_refund_goes_back_by_each_method() {
    let mut event = charging(500, "Asha Bruno");
    event.must(command!(pay, entrant: 1, method: "cash", amount: 200));
    assert_eq!(
        event.refusal(command!(pay, entrant: 1, method: "card", amount: 301)),
        Refusal::MoreThanOwed { name: "Asha".into() }
    );
    event.must(command!(pay, entrant: 1, method: "card"));
    assert_eq!(event.refusal(command!(pay, entrant: 1, method: "card")), Refusal::NothingOwed { name: "Asha".into() });
    assert_eq!((taken(&event), owing(&event)), ([200, 300, 0, 0], "Bruno 500".into()));

    event.must(command!(refund, entrant: 1));
    assert_eq!((taken(&event), owing(&event)), ([0; 4], "Asha 500, Bruno 500".into()));
    assert!(event.ignores(command!(refund, entrant: 1)));
}

#[test]
fn free_settles_what_is_left_and_adds_nothing_even_if_the_fee_rises() {
    let mut event = charging(500, "Asha");
    event.must(command!(pay, entrant: 1, method: "free"));
    event.must(command!(configure, fee: 700));
    assert_eq!((event.pot(), owing(&event)), (0, String::new()));
}

#[test]
fn someone_who_left_before_being_paired_owes_nothing_and_someone_who_played_does() {
    let mut event = charging(500, "Asha Bruno Cato");
    event.drop_out("Cato");
    event.must(begin(1));
    event.drop_out("Bruno");
    assert_eq!(owing(&event), "Asha 500, Bruno 500");
}

#[test]
fn closing_leaves_what_is_owed_on_the_desk_and_it_can_be_paid_and_undone_afterwards() {
    let mut event = charging(500, "Asha Bruno");
    event.play(1);
    event.must(command!(close));
    assert!(event.attention().contains(&Attention::Owed { count: 2, amount: 1000 }));
    let paid = event.must(command!(pay, entrant: 1, method: "cash"));
    event.must(command!(pay, entrant: 2, method: "card"));
    event.must(undo(paid));
    assert_eq!((taken(&event), event.is_closed()), ([0, 500, 0, 0], true));
}

#[test]
fn a_payment_after_midnight_is_in_the_evenings_cash_up_and_a_refund_in_its_own_days() {
    let mut event = charging(500, "Asha");
    event.at("03:59:00").must(command!(pay, entrant: 1, method: "cash"));
    event.at("04:00:00").must(command!(refund, entrant: 1));
    assert_eq!(["2031-03-07", "2031-03-08"].map(|day| event.taken_on(day.parse().unwrap()).total()), [500, -500]);
}

#[test]
fn arriving_checks_in_and_pays_in_one_entry_and_brings_back_someone_who_was_dismissed() {
    let mut event = charging(500, "Asha Bruno Cato").entry_by(json!({"check_in": true}));
    event.must(command!(pay, entrant: 3, method: "online"));
    event.must(command!(arrive, entrant: 1, method: "cash"));
    event.must(command!(dismiss_absent));
    assert_eq!((event.still_in(), owing(&event)), ("Asha".into(), String::new()));
    assert_eq!(event.paid_and_absent().map(|one| &*one.name).collect::<Vec<_>>(), ["Cato"]);

    let late = event.must(command!(arrive, entrant: 2, method: "card"));
    assert_eq!((event.still_in(), taken(&event)), ("Asha, Bruno".into(), [500, 500, 0, 500]));
    event.must(undo(late));
    assert_eq!((event.state_of(event.entrant("Bruno")), taken(&event)), (EntrantState::Dropped, [500, 0, 0, 500]));
}

#[test]
fn dismissing_by_name_leaves_whoever_has_come_or_signed_up_since() {
    let mut event = charging(500, "Asha Bruno Cato").entry_by(json!({"check_in": true}));
    event.must(command!(arrive, entrant: 1));
    event.must(command!(dismiss_absent, entrants: [1, 2]));
    assert_eq!(event.entrants().iter().map(|one| one.is_active()).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn nobody_is_removed_with_their_money_in_the_till_and_its_currency_stays() {
    let mut event = charging(500, "Asha");
    event.must(command!(configure, currency: "pln"));
    event.must(command!(pay, entrant: 1, method: "cash"));
    assert_eq!(event.refusal(command!(remove, entrant: 1)), Refusal::HasPaid { name: "Asha".into() });
    assert_eq!(event.refusal(command!(configure, currency: "EUR")), Refusal::CurrencyFixed);
}

#[test]
fn the_paid_tick_is_no_payment() {
    let mut event = Event::vanguard().with("Asha");
    event.must(command!(check_in, entrant: 1, paid: true));
    assert!(event.entrant("Asha").admission.paid && !event.has_till());
}

#[test]
fn the_same_event_next_week_has_the_fee_the_prizes_and_the_tables() {
    let mut event = charging(500, "Asha").floor(json!({"first_table": 9, "last_table": 16}));
    event.must(command!(configure, currency: "MYR", prizes: json!({"places": [{"share": 40}]})));
    let next = Event::vanguard().set(event.again_on("2031-03-15".parse().unwrap()).0);
    let [own, next] =
        [event, next].map(|one| one.settings().clone()).map(|one| (one.fee, one.currency, one.prizes, one.floor));
    assert_eq!(own, next);
}

#[test]
fn sign_up_keeps_only_the_codes_that_are_asked_for_and_the_desk_is_told_who_lacks_them() {
    let mut event = Event::vanguard().with("Asha").entry_by(json!({"sign_up": true, "player_ids": true}));
    let form = roundcall_core::SignUp {
        name: "Bruno".into(),
        player_id: "007".into(),
        deck_code: "AB".into(),
        ..Default::default()
    };
    event.by(&roundcall_core::Actor::Visitor).must(Command::SignUp(form));
    let codes = &event.entrant("Bruno").codes;
    assert_eq!((&*codes.player_id, &*codes.deck_code), ("007", ""));
    assert!(event.attention().contains(&Attention::MissingPlayerIds { count: 1 }));
}

#[test]
fn a_player_gives_their_own_codes_until_they_are_paired_and_forgetting_erases_them() {
    let mut event = Event::vanguard().with("Asha Bruno").entry_by(json!({"player_ids": true}));
    event.by_player("Asha").must(command!(set_codes, entrant: 1, player_id: "ZX-4471"));
    assert_eq!(event.refusal(command!(set_codes, entrant: 2, player_id: "1")), Refusal::NotAllowed);
    event.by_owner().play(1);
    assert_eq!(event.by_player("Asha").refusal(command!(set_codes, entrant: 1, player_id: "1")), Refusal::NotAllowed);
    event.by_owner().must(command!(forget, entrant: 1));
    assert!(!serde_json::to_string(&event.journal()).unwrap().contains("ZX-4471"));
}

#[test]
fn a_no_show_owes_until_the_event_begins_without_them_and_can_still_pay() {
    let mut event = charging(500, "Asha Bruno Cato").entry_by(json!({"check_in": true}));
    for entrant in [1, 2] {
        event.must(command!(arrive, entrant: entrant, method: "cash"));
    }
    assert_eq!(owing(&event), "Cato 500");
    event.must(begin(1));
    assert_eq!(owing(&event), "");
    event.must(command!(pay, entrant: 3, method: "online"));
    assert_eq!(event.pot(), 1500);
}

#[test]
fn a_refund_is_not_undone_into_another_currency() {
    let mut event = charging(500, "Asha");
    event.must(command!(configure, currency: "EUR"));
    event.must(command!(pay, entrant: 1, method: "cash"));
    let refund = event.must(command!(refund, entrant: 1));
    event.must(command!(configure, currency: "JPY"));
    assert_eq!(event.refusal(undo(refund)), Refusal::ChangedSince);
}

#[test]
fn a_ticket_tops_up_what_was_paid_online_also_after_a_payment_that_was_undone() {
    let mut event = charging(500, "Asha");
    let mistake = event.must(command!(pay, entrant: 1, method: "cash"));
    event.must(undo(mistake));
    for amount in [200, 200, 500] {
        event.must(
            command!(take_tickets, tickets: [json!({"entrant": 1, "paid": {"method": "online", "amount": amount}})]),
        );
        assert_eq!(taken(&event), [0, 0, 0, amount]);
    }
}

#[test]
fn only_play_makes_an_event_that_was_left_open_tonights_again() {
    let mut event = charging(500, "Asha Bruno Cato Dita");
    event.must(command!(configure, date: "2020-03-06"));
    event.must(begin(1));
    let when = |event: &Event| event.summary().when(at("23:30:00"), &jiff::tz::TimeZone::UTC);
    event.at("23:00:00").must(command!(pay, entrant: 1, method: "cash"));
    event.must(command!(announce, text: "A coat was left behind"));
    assert_eq!(when(&event), When::LeftOpen);
    event.record("1 Asha win");
    assert_eq!(when(&event), When::Tonight);
}
