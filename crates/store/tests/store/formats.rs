//! A backup and a database of each format ever written must open. Beside them is what they held when they were made.

use std::path::PathBuf;

use roundcall_core::decks::Game;
use roundcall_core::people::{Details, Shop};
use roundcall_core::ruleset::Preset;
use roundcall_core::seasons::SeasonRules;
use roundcall_core::{Actor, Changes, Context, JOURNAL_FORMAT, PersonId, SeasonId, Uid};
use roundcall_store::{OWNER, Store};
use serde_json::{Value, json};

use crate::cards::table;
use crate::machine::{Machine, PASSWORD, create, finish, ids, invite, name_owner, register, restore, run, saved};

pub(crate) fn fixture(format: u32, ending: &str) -> PathBuf {
    format!("{}/tests/store/fixtures/format-{format}.{ending}", env!("CARGO_MANIFEST_DIR")).into()
}

/// Each event's owner and version, and a line for each place: rank, name, points and code.
async fn events_of(store: &Store) -> Value {
    let mut events = json!({});
    for id in ids(store).await {
        let live = store.tournament(&id).await.unwrap();
        let event = live.read();
        let places = event.standings().rows.iter().map(|row| {
            let entrant = &event.entrants()[row.entrant];
            format!("{}. {} {} {}", row.rank, entrant.name, row.points, event.code_of(entrant))
        });
        events[live.id()] =
            json!({"account": live.account(), "version": event.version(), "standings": places.collect::<Vec<_>>()});
    }
    events
}

pub(crate) async fn assert_whole(store: &Store, format: u32) {
    let known: Value = serde_json::from_slice(&std::fs::read(fixture(format, "json")).unwrap()).unwrap();
    assert_eq!(events_of(store).await, known["events"]);
    for name in ["Ola", "Piotr"] {
        assert!(store.accounts().sign_in(name, PASSWORD).await.unwrap().is_some());
    }
    assert!(store.accounts().holder_of_api_token(known["token"].as_str().unwrap()).await.unwrap().is_some());
    assert!(store.cards().table(Game::Lotr).await.unwrap().unwrap().has("Old Ferryman"));
    assert_eq!(store.nights(OWNER).await.unwrap().len(), 1);
    if let Some(pass) = known["pass"].as_str() {
        let shop = store.shop(OWNER).await.unwrap();
        let (id, person) = shop.holder_of(pass).unwrap();
        assert_eq!(
            (&*person.details.name, shop.played(id).count(), &*shop.seasons()[0].1.rules.name),
            ("Aina Yusof", 1, "Spring")
        );
    }
    for id in ids(store).await {
        let live = store.tournament(&id).await.unwrap();
        run(&live, json!({"type": "close"})).await;
        assert_eq!(live.read().record().unwrap().verify(None).faults, []);
    }
}

#[tokio::test]
async fn a_backup_of_each_format_opens_whole() {
    for format in 1..=JOURNAL_FORMAT {
        let (_machine, store) = Machine::new().await.serving().await;
        restore(&store, OWNER, &std::fs::read(fixture(format, "roundcall")).unwrap(), false).await.unwrap();
        assert_whole(&store, format).await;
    }
}

#[tokio::test]
async fn a_database_of_each_format_opens_whole() {
    for format in 1..=JOURNAL_FORMAT {
        let machine = Machine::on_sqlite();
        std::fs::copy(fixture(format, "sqlite"), machine.file()).unwrap();
        assert_whole(&machine.open().await.unwrap(), format).await;
    }
}

#[tokio::test]
#[ignore = "run once for each new format; it refuses to write over an old one"]
async fn write_the_fixtures_of_the_present_format() {
    let (machine, store) = Machine::on_sqlite().serving().await;
    name_owner(&store, "Ola", PASSWORD).await;
    let piotr = invite(&store, "Piotr").await;
    let token = store.accounts().new_api_token(&piotr, "Stream", None).await.unwrap();
    store.cards().import(&table(Game::Lotr, &["Old Ferryman"])).await.unwrap();

    let swiss = create(&store, vec![register(&["Aina", "Łukasz Żak", "陈美玲", "Dewi", "Ewa"])], None).await.unwrap();
    for command in [
        json!({"type": "appoint", "name": "Jan", "roles": ["judge"]}),
        json!({"type": "mix_into_seed", "value": "4 2 6"}),
        json!({"type": "replace_link", "entrant": 1}),
        json!({"type": "pair_round", "round": 1}),
        json!({"type": "redraw_round", "round": 1, "reason": "Shown too early"}),
        json!({"type": "publish_round", "round": 1}),
        json!({"type": "call_judge", "table": 1, "note": "A card fell"}),
        json!({"type": "close_call", "call": 1, "ruling": "Play on", "seconds": 60}),
        json!({"type": "penalize", "entrant": 2, "infraction": "marked-cards", "penalty": "warning", "note": "Sleeves"}),
        json!({"type": "announce", "text": "Lunch at one"}),
    ] {
        run(&swiss, command).await;
    }
    finish(&swiss, 1).await;
    run(&swiss, json!({"type": "drop", "entrant": 5})).await;
    run(&swiss, json!({"type": "begin_round", "round": 2})).await;
    finish(&swiss, 2).await;
    run(&swiss, json!({"type": "forget", "entrant": 4})).await;

    let add = |shop: &Shop, context: &Context| {
        let (id, rules) = (Uid::fresh(context, 0), SeasonRules { name: "Spring".into(), ..SeasonRules::default() });
        let edits = [
            shop.add(context, PersonId(id), Details::named("Aina Yusof"))?,
            shop.add_season(SeasonId(id), rules, context.now)?,
        ];
        Ok((edits.concat(), id))
    };
    let id = store.change_shop(OWNER, add).await.unwrap();
    run(&swiss, json!({"type": "link_people", "links": [{"entrant": 1, "person": id}]})).await;
    run(&swiss, json!({"type": "configure", "season": id})).await;
    let pass = store.shop(OWNER).await.unwrap().find(PersonId(id)).unwrap().1.pass.clone();

    let (rules, choices) =
        (Preset::named("lotr-race").unwrap().rules(), Changes { name: Some("Mill race".into()), ..Changes::default() });
    let teams = vec![register(&["Otters", "Herons"])];
    let race = store.create(&piotr, Actor::Program, rules, choices, teams, None).await.unwrap();
    run(&race, json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"})).await;
    run(&race, json!({"type": "race", "match": 1, "action": "start"})).await;
    run(&race, json!({"type": "record_race", "match": 1, "ending": {"how": "finished", "team": 0}})).await;

    machine.tamper(&format!("VACUUM INTO '{}'", fixture(JOURNAL_FORMAT, "sqlite").display())).await;
    std::fs::write(fixture(JOURNAL_FORMAT, "roundcall"), saved(&store, None).await).unwrap();
    let known = json!({"token": token, "pass": pass, "events": events_of(&store).await});
    std::fs::write(fixture(JOURNAL_FORMAT, "json"), format!("{known:#}\n")).unwrap();
}
