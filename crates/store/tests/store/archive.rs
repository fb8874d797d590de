//! Automatic backups, and deleting and forgetting.

use std::sync::Arc;
use std::time::Duration;

use roundcall_core::Actor;
use roundcall_store::{BACKUP_EXTENSION, Live, OWNER, Store, StoreError};
use serde_json::json;

use crate::machine::{BEGIN, Machine, create, event_of_four, finish, register, restore, run, saved};

/// Oldest first.
fn archived(store: &Store, live: &Live) -> Vec<Vec<u8>> {
    let files = std::fs::read_dir(store.database().backup_folder()).into_iter().flatten();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.to_str().is_some_and(|path| path.contains(live.id()) && path.ends_with(BACKUP_EXTENSION)));
    paths.sort();
    paths.iter().filter_map(|path| std::fs::read(path).ok()).collect()
}

/// Begins a round and waits for its backup, as no command does. Returns what the backup holds.
async fn publish(store: &Store, live: &Arc<Live>, round: u32) -> Vec<u8> {
    run(live, json!({"type": "begin_round", "round": round, "allow_rematch": true})).await;
    let file = saved(store, Some(live.id())).await;
    for _ in 0..2000 {
        let kept = archived(store, live);
        if kept.last() == Some(&file) && kept.len() <= 5 {
            return file;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("round {round} was not backed up, or nothing was pruned");
}

#[tokio::test]
async fn each_published_round_is_backed_up_and_an_events_last_five_are_kept() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let other = create(&store, vec![register(&["Ewa", "Farid"])], None).await.unwrap();
    let others = publish(&store, &other, 1).await;
    run(&live, json!({"type": "configure", "ending": {"after": "rounds", "rounds": 7}})).await;
    let mut made = Vec::new();
    for round in 1..=7 {
        made.push(publish(&store, &live, round).await);
        finish(&live, round).await;
    }
    assert!(archived(&store, &live) == made[2..] && archived(&store, &other) == [others]);
}

#[tokio::test]
async fn a_round_is_published_though_no_backup_can_be_written() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    std::fs::write(store.database().backup_folder(), "a file in the folder's place").unwrap();
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    finish(&live, 1).await;
}

#[tokio::test]
async fn what_a_restore_replaces_is_backed_up_first() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let earlier = saved(&store, Some(live.id())).await;
    live.execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
    let replaced = saved(&store, Some(live.id())).await;
    restore(&store, OWNER, &earlier, true).await.unwrap();
    assert!(archived(&store, &live) == [replaced]);
}

#[tokio::test]
async fn deleting_an_event_takes_its_automatic_backups_and_leaves_the_others() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let other = create(&store, vec![register(&["Ewa", "Farid"])], None).await.unwrap();
    for event in [&live, &other] {
        publish(&store, event, 1).await;
    }
    store.delete(live.id()).await.unwrap();
    assert_eq!([archived(&store, &live).len(), archived(&store, &other).len()], [0, 1]);
    let late = live.execute(Actor::Program, register(&["Hana"]), None).await;
    assert!(matches!(late, Err(StoreError::UnknownTournament)));
    assert!(matches!(store.delete(live.id()).await, Err(StoreError::UnknownTournament)));
    drop(store);

    let left = machine.open().await.unwrap().tournaments().await.unwrap();
    assert_eq!(left.iter().map(|live| live.id()).collect::<Vec<_>>(), [other.id()]);
}

#[tokio::test]
async fn someone_forgotten_stays_so_after_a_restart_and_the_event_goes_on() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    publish(&store, &live, 1).await;
    run(&live, json!({"type": "forget", "entrant": 2})).await;
    finish(&live, 1).await;
    drop(store);

    let again = machine.open().await.unwrap().tournament(live.id()).await.unwrap();
    assert_eq!(again.read().journal(), live.read().journal());
    assert!(!format!("{:?}", again.read().journal()).contains("Borys"));
    assert!(again.read().round(1).unwrap().is_complete());
}
