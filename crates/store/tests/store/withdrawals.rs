//! What has been erased, revoked, replaced or published does not come back with a backup.

use roundcall_core::record::Upheld;
use roundcall_core::{Actor, Role};
use roundcall_store::{OWNER, Outcome, StoreError};
use serde_json::json;

use crate::machine::{BEGIN, Machine, create, event_of_four, finish, holding, register, restore, run, saved};

#[tokio::test]
async fn a_restore_brings_back_no_revoked_official_lost_role_or_replaced_link() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    for (name, roles) in
        [("Jan", &["judge"][..]), ("Kim", &["judge", "organiser"]), ("Lev", &["staff"]), ("Mia", &["staff"])]
    {
        run(&live, json!({"type": "appoint", "name": name, "roles": roles})).await;
    }
    let (file, before) = (saved(&store, Some(live.id())).await, live.read());
    for command in [
        json!({"type": "revoke", "official": 1}),
        json!({"type": "set_roles", "official": 2, "roles": ["judge"]}),
        json!({"type": "replace_invitation", "official": 3}),
        json!({"type": "replace_link", "entrant": 1}),
        json!({"type": "replace_link", "entrant": 1}),
    ] {
        run(&live, command).await;
    }
    let restored = restore(&store, OWNER, &file, true).await.unwrap();
    assert_eq!(restored[0].upheld, Upheld { revoked: 2, links: 2, ..Upheld::default() });

    let (latest, now) = (live.read(), store.tournament(live.id()).await.unwrap().read());
    let are_in = before.officials().iter().map(|one| now.invited_by(&before.invitation_of(one)).is_some());
    assert_eq!(are_in.collect::<Vec<_>>(), [false, true, false, true]);
    assert_eq!(now.officials()[1].roles, [Role::Judge].into());
    let opens = |event: &roundcall_core::Tournament| {
        now.holder_of(&event.code_of(event.entrants().numbered(1).unwrap())).is_some()
    };
    assert_eq!([opens(&before), opens(&latest)], [false, true]);
    assert_eq!(restore(&store, OWNER, &file, false).await.unwrap()[0].outcome, Outcome::Unchanged);
}

#[tokio::test]
async fn a_revocation_that_was_undone_is_not_made_again() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    run(&live, json!({"type": "appoint", "name": "Jan", "roles": ["judge"]})).await;
    let file = saved(&store, Some(live.id())).await;
    let revoked = run(&live, json!({"type": "revoke", "official": 1})).await;
    run(&live, json!({"type": "undo", "entry": revoked})).await;
    assert_eq!(restore(&store, OWNER, &file, true).await.unwrap()[0].upheld, Upheld::default());
}

#[tokio::test]
async fn someone_forgotten_stays_so_through_any_order_of_restores_and_after_the_event_was_deleted() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let without = saved(&store, Some(live.id())).await;
    live.execute(Actor::Program, register(&["Zofia Wrona", "Iga Sowa"]), None).await.unwrap();
    run(&live, json!({"type": "appoint", "name": "Jan Kruk", "roles": ["judge"]})).await;
    let with = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "forget", "entrant": 5})).await;
    run(&live, json!({"type": "rename", "entrant": 6, "name": "Owl"})).await;
    for name in ["Iga Sowa", "Jan Kruk"] {
        run(&live, json!({"type": "forget_name", "name": name})).await;
    }
    assert!(matches!(restore(&store, OWNER, &with, false).await, Err(StoreError::EventExists(_))));
    for file in [Some(&without), Some(&with), None, Some(&with)] {
        match file {
            Some(file) => drop(restore(&store, OWNER, file, true).await.unwrap()),
            None => store.delete(live.id()).await.unwrap(),
        }
        store.catch_up().await;
        let journal = store.tournament(live.id()).await.map(|live| format!("{:?}", live.read().journal()));
        for name in ["Wrona", "Sowa", "Kruk"] {
            assert!(
                holding(machine.folder(), name).is_empty() && !journal.iter().any(|all| all.contains(name)),
                "{name}"
            );
        }
    }
    assert_eq!(store.tournament(live.id()).await.unwrap().read().entrants().len(), 6);
}

#[tokio::test]
async fn an_event_restored_from_before_its_closing_goes_on_under_a_new_seed_and_still_verifies() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    let file = saved(&store, Some(live.id())).await;
    finish(&live, 1).await;
    run(&live, json!({"type": "close"})).await;
    assert!(restore(&store, OWNER, &file, true).await.unwrap()[0].upheld.new_seed);

    let again = store.tournament(live.id()).await.unwrap();
    assert!(!again.read().is_closed() && again.read().seed().hash() != live.read().seed().hash());
    finish(&again, 1).await;
    run(&again, json!({"type": "begin_round", "round": 2})).await;
    finish(&again, 2).await;
    run(&again, json!({"type": "close"})).await;
    assert_eq!(again.read().record().unwrap().verify(Some(&live.read().seed().hash())).faults, []);
}

#[tokio::test]
async fn an_official_stays_revoked_through_a_backup_from_before_their_appointment_and_then_one_from_after() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let before = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "appoint", "name": "Jan", "roles": ["organiser"]})).await;
    let after = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "revoke", "official": 1})).await;
    for file in [&before, &after, &before, &after] {
        restore(&store, OWNER, file, true).await.unwrap();
        assert!(store.tournament(live.id()).await.unwrap().read().officials().iter().all(|one| !one.serves()));
    }
}

#[tokio::test]
async fn a_revocation_that_was_undone_on_another_laptop_stays_undone() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    run(&live, json!({"type": "appoint", "name": "Jan", "roles": ["judge"]})).await;
    let revoked = run(&live, json!({"type": "revoke", "official": 1})).await;
    let (_elsewhere, other) = Machine::new().await.serving().await;
    restore(&other, OWNER, &saved(&store, Some(live.id())).await, false).await.unwrap();
    run(&other.tournament(live.id()).await.unwrap(), json!({"type": "undo", "entry": revoked})).await;
    restore(&store, OWNER, &saved(&other, Some(live.id())).await, false).await.unwrap();
    assert!(store.tournament(live.id()).await.unwrap().read().officials()[0].serves());
}

#[tokio::test]
async fn someone_whose_entry_a_restore_took_back_is_forgotten_there_too_whether_or_not_they_were_entered_again() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    let before = saved(&store, Some(live.id())).await;
    let late = json!([{"name": "Zofia Wrona", "contact": "wrona@example.org"}, {"name": "Iga Sowa", "contact": "sowa@example.org"}]);
    run(&live, json!({"type": "register", "entrants": late})).await;
    let after = saved(&store, Some(live.id())).await;
    restore(&store, OWNER, &before, true).await.unwrap();
    let live = store.tournament(live.id()).await.unwrap();
    live.execute(Actor::Program, register(&["Zofia Wrona"]), None).await.unwrap();
    run(&live, json!({"type": "forget", "entrant": 5})).await;
    run(&live, json!({"type": "forget_name", "name": "Iga Sowa"})).await;
    let is_nowhere =
        || ["Wrona", "wrona@", "Sowa", "sowa@"].iter().all(|text| holding(machine.folder(), text).is_empty());
    assert!(is_nowhere());
    assert_eq!(restore(&store, OWNER, &after, true).await.unwrap()[0].upheld.forgotten, 2);
    assert!(is_nowhere());

    // Her own choice to come back stands.
    let live = store.tournament(live.id()).await.unwrap();
    live.execute(Actor::Program, register(&["Zofia Wrona"]), None).await.unwrap();
    let file = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "announce", "text": "Lunch"})).await;
    assert_eq!(restore(&store, OWNER, &file, true).await.unwrap()[0].upheld, Upheld::default());
}

#[tokio::test]
async fn a_member_stays_forgotten_in_a_backup_from_when_a_substitute_had_their_seat() {
    let (machine, store) = Machine::new().await.serving().await;
    let live = create(&store, vec![], None).await.unwrap();
    let members = |first| json!([{"name": first}, {"name": "Borys"}, {"name": "Chen"}]);
    run(&live, json!({"type": "configure", "team_size": 3})).await;
    run(&live, json!({"type": "register", "entrants": [{"name": "Reds", "members": members("Zofia Wrona")}]})).await;
    let replaced = run(&live, json!({"type": "set_members", "entrant": 1, "members": members("Nina")})).await;
    let file = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "undo", "entry": replaced})).await;
    run(&live, json!({"type": "forget", "entrant": 1, "seat": 1})).await;
    assert_eq!(restore(&store, OWNER, &file, true).await.unwrap()[0].upheld.forgotten, 1);
    assert!(holding(machine.folder(), "Wrona").is_empty() && !holding(machine.folder(), "Nina").is_empty());
}

#[tokio::test]
async fn a_restore_counts_only_the_names_that_it_erased_and_says_who_now_needs_one() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let file = saved(&store, Some(live.id())).await;
    run(&live, json!({"type": "rename", "entrant": 1, "name": "Aina Lee"})).await;
    run(&live, json!({"type": "appoint", "name": "Jan", "roles": ["judge"]})).await;
    for name in ["Aina", "Jan"] {
        run(&live, json!({"type": "forget_name", "name": name})).await;
    }
    assert_eq!(
        restore(&store, OWNER, &file, true).await.unwrap()[0].upheld,
        Upheld { forgotten: 1, unnamed: 1, ..Upheld::default() }
    );
}

#[tokio::test]
async fn a_backup_without_links_gets_those_of_the_automatic_backups_and_otherwise_new_ones_and_says_so() {
    let (machine, store, live) = event_of_four(Machine::new().await).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    store.catch_up().await;
    let (mut file, code) = (Vec::new(), live.read().code_of(live.read().entrants().numbered(1).unwrap()));
    roundcall_store::write_event(&mut file, live.id(), OWNER, &live.read().without_its_links()).unwrap();
    drop(store);
    machine.tamper("DELETE FROM journals WHERE version = 2").await;
    let store = machine.open().await.unwrap();
    for new_links in [false, true] {
        assert_eq!(restore(&store, OWNER, &file, true).await.unwrap()[0].upheld.new_links, new_links);
        let event = store.tournament(live.id()).await.unwrap().read();
        assert!(event.has_links() && event.holder_of(&code).is_none() == new_links);
        store.delete(live.id()).await.unwrap();
    }
}
