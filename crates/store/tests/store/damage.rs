//! A changed byte is noticed, and costs only its own event.

use roundcall_core::Actor;
use roundcall_core::decks::Game;
use roundcall_store::{Listing, OWNER, Outcome, Progress, Store, StoreError};
use serde_json::json;

use crate::cards::table;
use crate::machine::{BEGIN, Machine, create, event_of_four, holding, ids, invite, register, restore, run, saved};

const ONE_LETTER: &str = "UPDATE journals SET body = replace(body, 'Borys', 'Boris')";

async fn faults(store: &Store) -> usize {
    store.database().check(&Progress::default()).await.unwrap().faults.len()
}

#[tokio::test]
async fn any_change_to_a_journal_sets_its_event_aside_and_the_others_run_back_up_and_restore() {
    for harm in [
        ONE_LETTER,
        "UPDATE journals SET format = 1 WHERE version = 2",
        "DELETE FROM journals WHERE version = 2",
        "DELETE FROM journals WHERE version = 3",
        "UPDATE tournaments SET version = 2 WHERE version = 3",
        "UPDATE tournaments SET account = (SELECT max(id) FROM accounts WHERE id <> 'owner') WHERE version = 3",
    ] {
        let (machine, store, damaged) = event_of_four(Machine::new().await).await;
        run(&damaged, json!({"type": "announce", "text": "Lunch"})).await;
        let whole = create(&store, vec![], None).await.unwrap();
        store.accounts().invite("Piotr", None).await.unwrap();
        assert_eq!(faults(&store).await, 0);
        drop(store);
        machine.tamper(harm).await;

        let store = machine.open().await.unwrap();
        assert!(matches!(store.tournament(damaged.id()).await, Err(StoreError::Damaged { .. })), "{harm}");
        let listed = store.list(Listing::default()).await.unwrap();
        assert_eq!(listed.iter().map(|one| one.is_damaged).collect::<Vec<_>>(), [false, true]);
        assert_eq!(faults(&store).await, 1);
        store.tournament(whole.id()).await.unwrap().execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
        let (_elsewhere, other) = Machine::new().await.serving().await;
        restore(&other, OWNER, &saved(&store, None).await, false).await.unwrap();
        assert_eq!(ids(&other).await, [whole.id()]);
    }
}

#[tokio::test]
async fn a_damaged_event_is_restored_over_only_when_asked_by_its_own_organiser_and_its_rows_are_saved_first() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    store.catch_up().await;
    let (file, piotr, backed_up) = (saved(&store, Some(live.id())).await, invite(&store, "Piotr").await, live.read());
    run(&live, json!({"type": "announce", "text": "Only in the rows"})).await;
    drop(store);
    machine.tamper(ONE_LETTER).await;

    let store = machine.open().await.unwrap();
    assert!(matches!(restore(&store, &piotr, &file, true).await, Err(StoreError::Refused(_))));
    assert!(matches!(restore(&store, OWNER, &file, false).await, Err(StoreError::DamagedExists { .. })));
    let newer_and_cut = store.archive().folder().join(format!("{}-20990101-120000.000.roundcall", live.id()));
    std::fs::write(newer_and_cut, &file[..100]).unwrap();
    assert_eq!(faults(&store).await, 2);
    assert_eq!(store.recover(live.id(), Actor::Program, true).await.unwrap().events[0].outcome, Outcome::Recovered);
    assert_eq!(store.tournament(live.id()).await.unwrap().read().journal(), backed_up.journal());
    assert_eq!(holding(store.archive().folder(), "Only in the rows").len(), 1);
    assert!(!store.list(Listing::default()).await.unwrap()[0].is_damaged);

    run(&store.tournament(live.id()).await.unwrap(), json!({"type": "forget", "entrant": 1})).await;
    let is_salvage = |path: &std::path::PathBuf| path.extension().is_some_and(|ending| ending == "damaged");
    assert!(
        holding(machine.folder(), "Aina").is_empty()
            && holding(machine.folder(), "round_paired").iter().any(is_salvage)
    );
}

#[tokio::test]
async fn an_event_that_is_damaged_on_disk_while_it_runs_is_written_anew_from_memory() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    machine.tamper(ONE_LETTER).await;
    assert_eq!(faults(&store).await, 1);
    run(&live, json!({"type": "announce", "text": "Lunch"})).await;
    store.catch_up().await;
    drop(store);
    assert_eq!(
        machine.open().await.unwrap().tournament(live.id()).await.unwrap().read().journal(),
        live.read().journal()
    );
}

#[tokio::test]
async fn a_damaged_event_can_be_deleted() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    drop(store);
    machine.tamper(ONE_LETTER).await;
    let store = machine.open().await.unwrap();
    store.delete(live.id()).await.unwrap();
    assert!(ids(&store).await.is_empty() && holding(machine.folder(), "Aina").is_empty());
}

#[tokio::test]
async fn a_changed_summary_is_made_again_and_a_changed_card_table_is_not_served() {
    let (machine, store, _live) = event_of_four(Machine::new().await).await;
    store.cards().import(&table(Game::Lotr, &["Old Ferryman"])).await.unwrap();
    drop(store);
    machine.tamper("UPDATE tournaments SET summary = replace(summary, 'Fri', 'Fry'); UPDATE card_tables SET body = replace(body, 'Old', 'Odd')").await;
    let store = machine.open().await.unwrap();
    assert_eq!(store.list(Listing::default()).await.unwrap()[0].summary.name, "Friday");
    assert!(matches!(store.cards().table(Game::Lotr).await, Err(StoreError::DamagedCards(_))));
    assert_eq!(faults(&store).await, 1);
}

#[tokio::test]
async fn an_event_whose_own_row_is_damaged_is_the_owners_to_recover_and_leaves_no_rows_behind() {
    for column in ["generation", "account"] {
        let (machine, store, live) = event_of_four(Machine::on_sqlite()).await;
        let (file, piotr) = (saved(&store, Some(live.id())).await, invite(&store, "Piotr").await);
        store.delete(live.id()).await.unwrap();
        restore(&store, &piotr, &file, false).await.unwrap();
        store.catch_up().await;
        drop(store);
        machine.tamper(&format!("PRAGMA foreign_keys = OFF; UPDATE tournaments SET {column} = 'x' || {column}")).await;

        let store = machine.open().await.unwrap();
        store.recover(live.id(), Actor::Program, true).await.unwrap();
        assert_eq!(store.owner_of(live.id()).await.unwrap() == OWNER, column == "account");
        assert!(holding(store.archive().folder(), "Borys").iter().any(|path| path.extension().unwrap() == "damaged"));
        run(&store.tournament(live.id()).await.unwrap(), json!({"type": "forget", "entrant": 2})).await;
        assert!(holding(machine.folder(), "Borys").is_empty(), "{column}");
    }
}
