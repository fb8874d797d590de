//! Seasons and qualifier series.

use roundcall_core::people::Choice;
use roundcall_core::seasons::{Finisher, Night};
use roundcall_core::{Actor, Ineligible, Refusal, SeasonId};
use roundcall_store::OWNER;
use serde_json::json;

use crate::machine::run;
use crate::shop::{Premises, attempt, bars, play, type_in};

async fn decline(shop: &Premises, season: SeasonId, name: &str) -> Option<Refusal> {
    let id = shop.id(name).await;
    shop.change(move |shop, context| shop.decline(season, id, context.now)).await
}

#[tokio::test]
async fn the_table_has_each_persons_best_closed_events_and_follows_reopening_correcting_and_deleting() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"attendance": 1, "win": 3, "places": [10]}, "best": 2})).await;
    let first = shop.night(json!({"season": season}), "Ala, Omar").await;
    let second = shop.night(json!({"season": season}), "Omar, Ala").await;
    shop.night(json!({"season": season}), "Ala, Mei").await;
    shop.night(json!({}), "Mei, Ala").await;
    assert_eq!(shop.table(season).await, "1 Ala 28, 2 Omar 15, 3 Mei 1");

    run(&first, json!({"type": "reopen"})).await;
    assert_eq!(shop.table(season).await, "1 Ala 15, 2 Omar 14, 3 Mei 1");
    run(&first, json!({"type": "correct_result", "match": 1, "result": "draw", "reason": "Misheard"})).await;
    run(&first, json!({"type": "close"})).await;
    assert_eq!(shop.table(season).await, "1 Ala 25, 1 Omar 25, 3 Mei 1");
    shop.store.delete(second.id()).await.unwrap();
    shop.store.set_season(OWNER, &Actor::Program, first.id(), None).await.unwrap();
    assert_eq!(shop.table(season).await, "1 Ala 14, 2 Mei 1");
    assert_eq!(
        attempt(&first, json!({"type": "configure", "season": season, "name": "Other"})).await,
        Some(Refusal::Closed)
    );
}

#[tokio::test]
async fn each_member_earns_what_the_team_does_and_the_disqualified_and_the_unpaired_nothing() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"attendance": 1, "win": 3}})).await;
    let teams = shop.event(json!({"season": season, "team_size": 2})).await;
    type_in(&teams, "Owls: Ala & Omar, Voles: Mei & Kai").await;
    run(&teams, json!({"type": "begin_round", "round": 1})).await;
    let owls_sit_first = teams.read().find_match(roundcall_core::MatchId(1)).unwrap().entrants()[0].index() == 0;
    let seats = if owls_sit_first { "win" } else { "loss" };
    run(&teams, json!({"type": "record_seats", "match": 1, "seats": [seats, seats]})).await;
    run(&teams, json!({"type": "close"})).await;
    assert_eq!(shop.table(season).await, "1 Ala 4, 1 Omar 4, 3 Kai 1, 3 Mei 1");

    let solo = shop.event(json!({"season": season})).await;
    type_in(&solo, "Kai, Mei").await;
    play(&solo, 1).await;
    type_in(&solo, "Ala").await;
    let infraction = solo.read().settings().infractions[0].name.clone();
    run(&solo, json!({"type": "penalize", "entrant": 2, "infraction": infraction, "penalty": "disqualification", "note": "Seen"})).await;
    run(&solo, json!({"type": "close"})).await;
    assert_eq!(shop.table(season).await, "1 Kai 5, 2 Ala 4, 2 Omar 4, 4 Mei 1");
}

#[tokio::test]
async fn wins_in_a_playoff_earn_its_places_and_no_points_of_their_own() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"win": 3, "places": [100]}})).await;
    let live = shop.event(json!({"season": season, "system": "single-elimination"})).await;
    type_in(&live, "Ala, Omar").await;
    play(&live, 1).await;
    run(&live, json!({"type": "close"})).await;
    assert_eq!(shop.table(season).await, "1 Ala 100, 2 Omar 0");
    assert_eq!(shop.shop().await.career(shop.id("Ala").await).matches.won, 1);
}

#[tokio::test]
async fn a_declined_invitation_passes_to_the_next_in_its_event_who_holds_none() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {}, "invitations": 1})).await;
    shop.night(json!({"season": season}), "Ala, Omar, Mei, Kai").await;
    shop.night(json!({"season": season}), "Ala, Omar, Kai, Mei").await;
    assert_eq!(shop.invited(season).await, "Ala, Omar");
    assert_eq!(decline(&shop, season, "Kai").await, Some(Refusal::HoldsNoInvitation));
    for _ in 0..2 {
        assert_eq!(decline(&shop, season, "Ala").await, None);
    }
    assert_eq!(shop.invited(season).await, "Omar, Mei");
    shop.night(json!({"season": season}), "Ala, Mei, Kai, Omar").await;
    assert_eq!(shop.invited(season).await, "Omar, Mei, Kai");

    let ala = shop.id("Ala").await;
    shop.change(move |shop, _| shop.take_back_declining(season, ala)).await;
    assert_eq!(shop.invited(season).await, "Ala, Omar, Mei");
}

#[tokio::test]
async fn qualifiers_invite_in_the_order_of_their_days_and_a_bare_name_is_invited_once_and_barred() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {}, "invitations": 1})).await;
    shop.night(json!({"season": season, "date": "2026-03-20"}), "Ala, Mei").await;
    shop.night(json!({"season": season, "date": "2026-03-13"}), "Ala, Omar").await;
    assert_eq!(shop.invited(season).await, "Ala, Mei");

    let season = shop.season(json!({"points": {}, "invitations": 1, "bar_invited": true})).await;
    for (other, bar) in [("Kai", None), ("Ewa", Some(Ineligible::Qualified))] {
        let live = shop.event(json!({"season": season})).await;
        run(&live, json!({"type": "register", "entrants": [{"name": "Win Nerby"}, {"name": other}]})).await;
        assert_eq!(bars(&live).await, [bar, None]);
        if bar.is_some() {
            run(&live, json!({"type": "permit", "entrant": 1, "reason": "For practice"})).await;
        }
        play(&live, 1).await;
        run(&live, json!({"type": "close"})).await;
    }
    assert_eq!(shop.invited(season).await, "Win Nerby, Ewa");
}

#[tokio::test]
async fn a_tie_on_the_line_is_settled_by_a_lot_that_reopening_does_not_draw_again() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {}, "invitations": 1})).await;
    let live = shop.event(json!({"season": season})).await;
    type_in(&live, "Ala, Omar, Mei, Kai, Ewa, Jan, Wei, Siti").await;
    play(&live, 1).await;
    let mut winners = vec![];
    for _ in 0..4 {
        run(&live, json!({"type": "close"})).await;
        winners.push(shop.invited(season).await);
        run(&live, json!({"type": "reopen"})).await;
        assert_eq!(shop.invited(season).await, "");
    }
    winners.dedup();
    assert!(winners.len() == 1 && !winners[0].is_empty() && !winners[0].contains(','), "{winners:?}");
}

#[tokio::test]
async fn the_invited_are_barred_from_other_qualifiers_and_are_the_finals_invitation_list() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {}, "invitations": 1, "bar_invited": true})).await;
    shop.night(json!({"season": season}), "Ala Nowak, Omar Ali").await;
    let (second, last) =
        (shop.event(json!({"season": season})).await, shop.event(json!({"season": season, "final": true})).await);
    for live in [&second, &last] {
        type_in(live, "Ala Nowak, Omar Ali").await;
    }
    assert_eq!(
        (bars(&second).await, bars(&last).await),
        (vec![Some(Ineligible::Qualified), None], vec![None, Some(Ineligible::NotInvited)])
    );
    decline(&shop, season, "Ala Nowak").await;
    assert_eq!(
        (bars(&second).await, bars(&last).await),
        (vec![None, Some(Ineligible::Qualified)], vec![Some(Ineligible::NotInvited), None])
    );
}

#[tokio::test]
async fn imported_standings_give_attendance_and_places_once_and_keep_no_persons_name() {
    let shop = Premises::new().await;
    let (season, ala) = (
        shop.season(json!({"points": {"attendance": 1, "win": 3, "places": [10, 6]}})).await,
        shop.add("Ala Nowak").await,
    );
    let import = async |id: &str, omar: Choice| {
        let finishers = [("A. Nowak", Some(1)), ("Omar", Some(2)), ("Mei", Some(2)), ("Kai", None)]
            .map(|(name, rank)| Finisher { names: vec![name.into()], rank });
        let night = Night::of_standings(finishers.into()).unwrap().imported(
            id.repeat(16),
            "Store cup",
            "2026-03-05".parse().unwrap(),
            season,
            jiff::Timestamp::now(),
        );
        let choices = [("A. Nowak", Choice::Person(ala)), ("Omar", omar), ("Mei", Choice::New), ("Kai", Choice::New)]
            .map(|(name, choice)| (name.to_owned(), choice));
        shop.change(move |shop, context| shop.import_night(context, &night?, &choices)).await
    };
    assert_eq!(import("a", Choice::Person(ala)).await, Some(Refusal::PersonEntered { name: "Omar".into() }));
    assert_eq!((import("a", Choice::New).await, import("a", Choice::New).await), (None, None));
    assert_eq!(import("b", Choice::New).await, Some(Refusal::NightImported { name: "Store cup".into() }));
    assert_eq!(shop.table(season).await, "1 Ala Nowak 11, 2 Mei 7, 2 Omar 7");
    assert!(!serde_json::to_string(shop.shop().await.nights_of(season)[0]).unwrap().contains("Nowak"));
}
