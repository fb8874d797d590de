//! Automatic backups, and deleting and forgetting.

use std::path::Path;
use std::sync::Arc;

use roundcall_core::people::Details;
use roundcall_core::{Actor, Command, PersonId, Uid};
use roundcall_store::{BACKUP_EXTENSION, Live, OWNER, Progress, Store, StoreError, Trouble};
use serde_json::json;

use crate::machine::{
    BEGIN, Machine, create, event_of_four, finish, holding, ids, invite, register, restore, run, saved,
};

/// Oldest first.
fn files_in(folder: &Path, live: &Live, are_latest: bool) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).into_iter().flatten().map(|file| file.unwrap().path()).collect();
    let fits = |path: &str| {
        path.contains(live.id()) && path.ends_with(BACKUP_EXTENSION) && path.contains(".latest.") == are_latest
    };
    paths.retain(|path| path.to_str().is_some_and(fits));
    paths.sort();
    paths.iter().filter_map(|path| std::fs::read(path).ok()).collect()
}

/// Those of its steps.
fn kept_in(folder: &Path, live: &Live) -> Vec<Vec<u8>> {
    files_in(folder, live, false)
}

/// It waits for those that are due, as no command does.
async fn archived(store: &Store, live: &Live) -> Vec<Vec<u8>> {
    store.catch_up().await;
    kept_in(store.archive().folder(), live)
}

async fn is_backed_up(store: &Store, live: &Live) -> bool {
    archived(store, live).await.last() == Some(&saved(store, Some(live.id())).await)
}

/// Returns what its backup holds.
async fn publish(store: &Store, live: &Arc<Live>, round: u32) -> Vec<u8> {
    run(live, json!({"type": "begin_round", "round": round, "allow_rematch": true})).await;
    assert!(is_backed_up(store, live).await);
    saved(store, Some(live.id())).await
}

#[tokio::test]
async fn each_published_round_is_backed_up_and_an_events_last_five_are_kept() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let other = create(&store, vec![register(&["Ewa", "Farid"])], None).await.unwrap();
    let others = publish(&store, &other, 1).await;
    run(&live, json!({"type": "configure", "ending": {"after": "rounds", "rounds": 8}})).await;
    let mut made = Vec::new();
    for round in 1..=7 {
        made.push(publish(&store, &live, round).await);
        finish(&live, round).await;
    }
    assert!(archived(&store, &live).await == made[2..] && archived(&store, &other).await == [others]);
}

#[tokio::test]
async fn the_last_results_the_closing_and_each_change_after_it_are_backed_up() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    run(&live, json!({"type": "configure", "ending": {"after": "rounds", "rounds": 1}})).await;
    publish(&store, &live, 1).await;
    run(&live, json!({"type": "record_result", "match": 1, "result": "win"})).await;
    assert!(!is_backed_up(&store, &live).await);
    for command in [
        json!({"type": "record_result", "match": 2, "result": "win"}),
        json!({"type": "close"}),
        json!({"type": "announce", "text": "Thank you"}),
        json!({"type": "reopen"}),
    ] {
        run(&live, command.clone()).await;
        assert!(is_backed_up(&store, &live).await, "{command}");
    }
}

#[tokio::test]
async fn an_event_that_is_made_from_a_sheet_is_backed_up() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    publish(&store, &live, 1).await;
    finish(&live, 1).await;
    let imported = create(&store, vec![Command::ImportSheet(live.read().published_sheet())], None).await.unwrap();
    assert!(is_backed_up(&store, &imported).await);
}

#[tokio::test]
async fn a_backup_that_fails_stops_no_round_is_told_and_is_made_later_even_after_a_restart() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let (other, folder) = (create(&store, vec![], None).await.unwrap(), store.archive().folder().to_owned());
    store.catch_up().await;
    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "a file in the folder's place").unwrap();
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    store.catch_up().await;
    assert!(matches!(store.archive().troubles(Some(live.id()))[..], [Trouble::BackupFailed { .. }]));
    assert!(store.archive().troubles(Some(other.id())).is_empty());
    drop(store);

    std::fs::remove_file(&folder).unwrap();
    let store = machine.open().await.unwrap();
    assert!(is_backed_up(&store, &live).await && store.archive().troubles(None).is_empty());
}

#[tokio::test]
async fn what_a_crash_left_half_written_goes_at_the_next_start() {
    let machine = Machine::new().await;
    let partial = machine.folder().join("backups/abc-20260101-120000.000.roundcall.partial");
    std::fs::create_dir(machine.folder().join("backups")).and_then(|()| std::fs::write(&partial, "half")).unwrap();
    let _store = machine.open().await.unwrap();
    for _ in 0..3000 {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        if !partial.exists() {
            return;
        }
    }
    panic!("it is still there");
}

#[tokio::test]
async fn a_second_folder_gets_every_backup_is_missed_while_away_and_then_catches_up_with_erasures_too() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let drive = tempfile::tempdir().unwrap();
    let (stick, pocket) = (drive.path().join("stick"), drive.path().join("pocket"));
    let first = publish(&store, &live, 1).await;
    for unusable in [stick.as_path(), store.archive().folder()] {
        assert!(matches!(store.archive().set_second_folder(Some(unusable.into())).await, Err(StoreError::File { .. })));
    }
    std::fs::create_dir(&stick).unwrap();
    store.archive().set_second_folder(Some(stick.clone())).await.unwrap();
    store.catch_up().await;
    assert!(kept_in(&stick, &live) == [first]);
    drop(store);

    std::fs::rename(&stick, &pocket).unwrap();
    let store = machine.open().await.unwrap();
    let live = store.tournament(live.id()).await.unwrap();
    finish(&live, 1).await;
    run(&live, json!({"type": "forget", "entrant": 2})).await;
    let second = publish(&store, &live, 2).await;
    assert!(matches!(store.archive().troubles(Some(live.id()))[..], [Trouble::SecondFolderFailed { .. }]));
    // The place where it is mounted is no stick.
    std::fs::create_dir(&stick).unwrap();
    store.catch_up().await;
    assert_eq!(store.archive().troubles(None).len(), 1);

    std::fs::remove_dir(&stick).unwrap();
    std::fs::rename(&pocket, &stick).unwrap();
    store.catch_up().await;
    assert!(kept_in(&stick, &live)[1..] == [second] && holding(&stick, "Borys").is_empty());
    assert!(store.archive().troubles(None).is_empty());
}

#[tokio::test]
async fn someone_forgotten_leaves_every_automatic_backup_and_each_still_restores() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    for round in 1..=2 {
        publish(&store, &live, round).await;
        finish(&live, round).await;
    }
    let unreadable = store.archive().folder().join(format!("{}-20260101-120000.000.roundcall", live.id()));
    std::fs::write(unreadable, "Borys").unwrap();
    run(&live, json!({"type": "forget", "entrant": 2})).await;
    assert_eq!(holding(machine.folder(), "Borys"), Vec::<&Path>::new());
    for (round, file) in (1..=2).zip(archived(&store, &live).await) {
        let (_elsewhere, other) = Machine::new().await.serving().await;
        restore(&other, OWNER, &file, false).await.unwrap();
        let event = other.tournament(live.id()).await.unwrap().read();
        assert_eq!((event.published_rounds(), event.entrants().numbered(2).unwrap().name.as_str()), (round, "#2"));
    }
}

#[tokio::test]
async fn what_a_restore_replaces_is_backed_up_first() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let earlier = saved(&store, Some(live.id())).await;
    live.execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
    let replaced = saved(&store, Some(live.id())).await;
    restore(&store, OWNER, &earlier, true).await.unwrap();
    assert!(archived(&store, &live).await == [replaced, earlier]);
}

#[tokio::test]
async fn deleting_an_event_takes_its_automatic_backups_and_leaves_the_others() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let other = create(&store, vec![register(&["Ewa", "Farid"])], None).await.unwrap();
    for event in [&live, &other] {
        publish(&store, event, 1).await;
    }
    store.delete(live.id()).await.unwrap();
    assert_eq!([archived(&store, &live).await.len(), archived(&store, &other).await.len()], [0, 1]);
    let late = live.execute(Actor::Program, register(&["Hana"]), None).await;
    assert!(matches!(late, Err(StoreError::UnknownTournament)));
    assert!(matches!(store.delete(live.id()).await, Err(StoreError::UnknownTournament)));
    drop(store);

    assert_eq!(ids(&machine.open().await.unwrap()).await, [other.id()]);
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

#[tokio::test]
async fn an_event_that_is_restored_on_a_new_laptop_gets_an_automatic_backup_there() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let (_elsewhere, other) = Machine::new().await.serving().await;
    restore(&other, OWNER, &saved(&store, None).await, false).await.unwrap();
    assert!(is_backed_up(&other, &live).await);
}

#[tokio::test]
async fn any_change_is_backed_up_in_one_file_that_pushes_out_no_step() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let (round, folder) = (publish(&store, &live, 1).await, store.archive().folder());
    for text in 1..=7 {
        run(&live, json!({"type": "announce", "text": text.to_string()})).await;
        store.catch_up().await;
        assert!(files_in(folder, &live, true) == [saved(&store, Some(live.id())).await]);
    }
    assert!(kept_in(folder, &live) == [round]);
    finish(&live, 1).await;
    publish(&store, &live, 2).await;
    assert!(files_in(folder, &live, true).is_empty());
}

#[tokio::test]
async fn a_new_laptop_carries_on_from_the_stick_and_neither_laptop_writes_over_the_others() {
    let (_machine, old, live) = event_of_four(Machine::new().await).await;
    let (stick, piotr) = (tempfile::tempdir().unwrap(), invite(&old, "Piotr").await);
    old.archive().set_second_folder(Some(stick.path().into())).await.unwrap();
    old.change_shop(OWNER, |shop, _| Ok((shop.describe(Some("The Keep"), None)?, ()))).await.unwrap();
    publish(&old, &live, 1).await;
    run(&live, json!({"type": "record_result", "match": 1, "result": "win"})).await;
    let unbegun = create(&old, vec![register(&["Ewa"])], None).await.unwrap();
    old.catch_up().await;
    std::fs::write(stick.path().join(format!("{}-20990101-120000.000.roundcall", live.id())), "cut short").unwrap();

    let (_elsewhere, new) = Machine::new().await.serving().await;
    assert!(matches!(new.archive().set_second_folder(Some(stick.path().into())).await, Err(StoreError::OthersFolder)));
    new.restore_folder(stick.path(), Actor::Program, false, &Progress::default()).await.unwrap();
    for event in [&live, &unbegun] {
        assert_eq!(new.tournament(event.id()).await.unwrap().read().journal(), event.read().journal());
    }
    assert_eq!(new.shop(OWNER).await.unwrap().name(), "The Keep");
    assert_eq!(new.accounts().named("Piotr").await.unwrap().unwrap().id, piotr);
    assert_eq!(new.archive().second_folder().as_deref(), Some(stick.path()));

    run(&live, json!({"type": "announce", "text": "Only on the old laptop"})).await;
    old.catch_up().await;
    assert!(matches!(old.archive().troubles(None)[..], [Trouble::SecondFolderFailed { .. }]));
    assert!(holding(stick.path(), "Only on the old laptop").is_empty());

    old.restore_folder(stick.path(), Actor::Program, true, &Progress::default()).await.unwrap();
    assert!(!old.archive().troubles(None).iter().any(|one| matches!(one, Trouble::SecondFolderFailed { .. })));
}

#[tokio::test]
async fn a_stick_takes_new_results_though_the_old_laptops_clock_was_ahead() {
    let (_machine, old, live) = event_of_four(Machine::new().await).await;
    let stick = tempfile::tempdir().unwrap();
    old.archive().set_second_folder(Some(stick.path().into())).await.unwrap();
    publish(&old, &live, 1).await;
    old.archive().set_second_folder(None).await.unwrap();
    for file in std::fs::read_dir(stick.path()).unwrap().collect::<Result<Vec<_>, _>>().unwrap() {
        let ahead = file.file_name().into_string().unwrap().replacen("-20", "-21", 1);
        std::fs::rename(file.path(), stick.path().join(ahead)).unwrap();
    }
    let carry_on = async || {
        let (machine, store) = Machine::new().await.serving().await;
        store.restore_folder(stick.path(), Actor::Program, false, &Progress::default()).await.unwrap();
        let event = store.tournament(live.id()).await.unwrap();
        (machine, store, event)
    };
    let (_second, new, there) = carry_on().await;
    run(&there, json!({"type": "record_result", "match": 1, "result": "win"})).await;
    new.catch_up().await;
    assert_eq!(carry_on().await.2.read().journal(), there.read().journal());
}

#[tokio::test]
async fn a_new_database_writes_over_nothing_of_the_old_one_and_either_folder_brings_every_organiser_back() {
    let (machine, old, _live) = event_of_four(Machine::on_sqlite()).await;
    let (stick, piotr) = (tempfile::tempdir().unwrap(), invite(&old, "Piotr").await);
    let name = async |store: &Store, account: &str, name: &'static str| {
        store.change_shop(account, move |shop, _| Ok((shop.describe(Some(name), None)?, ()))).await.unwrap();
    };
    old.archive().set_second_folder(Some(stick.path().into())).await.unwrap();
    name(&old, OWNER, "The Keep").await;
    name(&old, &piotr, "The Mill").await;
    old.catch_up().await;
    old.archive().set_second_folder(None).await.unwrap();

    // All of the data folder but the database.
    let broken = Machine::on_sqlite();
    for kept in ["backups", "second-backup-name.txt"] {
        std::fs::rename(machine.folder().join(kept), broken.folder().join(kept)).unwrap();
    }
    std::fs::write(broken.folder().join("second-backup-folder.txt"), stick.path().to_str().unwrap()).unwrap();
    let empty = broken.open().await.unwrap();
    name(&empty, OWNER, "Too soon").await;
    empty.catch_up().await;
    assert!(matches!(empty.archive().troubles(None)[..], [Trouble::SecondFolderFailed { .. }]));

    let mut files = std::fs::read_dir(broken.folder()).unwrap().map(|file| file.unwrap().path());
    let aside = files.find(|path| path.to_str().unwrap().contains("backups-before-")).unwrap();
    for folder in [&*aside, stick.path()] {
        let (_elsewhere, new) = Machine::new().await.serving().await;
        new.restore_folder(folder, Actor::Program, false, &Progress::default()).await.unwrap();
        assert_eq!(new.accounts().named("Piotr").await.unwrap().unwrap().id, piotr);
        assert_eq!(new.shop(OWNER).await.unwrap().name(), "The Keep");
        assert_eq!(new.shop(&piotr).await.unwrap().name(), "The Mill");
    }
}

#[tokio::test]
async fn restoring_someone_who_was_forgotten_into_a_new_database_costs_neither_folder_its_people() {
    let (machine, old) = Machine::on_sqlite().serving().await;
    for name in ["Cora Diaz", "Zenon Kruczek"] {
        let add = old.change_shop(OWNER, move |shop, context| {
            Ok((shop.add(context, PersonId(Uid::fresh(context, 0)), Details::named(name))?, ()))
        });
        add.await.unwrap();
    }
    old.change_shop(OWNER, |shop, _| Ok((shop.forget(shop.called("Zenon Kruczek")[0])?, ()))).await.unwrap();
    old.catch_up().await;
    let (file, broken) = (saved(&old, None).await, Machine::on_sqlite());
    std::fs::rename(machine.folder().join("backups"), broken.folder().join("backups")).unwrap();

    let new = broken.open().await.unwrap();
    restore(&new, OWNER, &file, false).await.unwrap();
    for _ in 0..2 {
        new.catch_up().await;
    }
    let folders = std::fs::read_dir(broken.folder()).unwrap().map(|file| file.unwrap().path());
    let folders: Vec<_> =
        folders.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("backups")).collect();
    assert!(folders.len() == 2 && folders.iter().all(|folder| !holding(folder, "Cora Diaz").is_empty()), "{folders:?}");
}

#[tokio::test]
async fn a_replaced_link_is_backed_up_at_once_is_never_lost_and_makes_no_event_tonights() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    run(&live, json!({"type": "begin_round", "round": 1})).await;
    store.catch_up().await;
    let (before, changed_at) = (saved(&store, Some(live.id())).await, live.read().summary().changed_at);
    let steps = files_in(store.archive().folder(), &live, false).len();
    run(&live, json!({"type": "replace_link", "entrant": 1})).await;
    store.catch_up().await;
    assert_eq!(files_in(store.archive().folder(), &live, false).len(), steps + 1);
    assert_eq!(live.read().summary().changed_at, changed_at);

    restore(&store, OWNER, &before, true).await.unwrap();
    assert_eq!(store.archive().troubles(Some(live.id())), []);
}
