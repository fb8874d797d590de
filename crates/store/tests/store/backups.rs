use std::io::Write;
use std::sync::Arc;

use roundcall_core::decks::Game;
use roundcall_core::people::{Details, Shop};
use roundcall_core::{Actor, Context, PersonId, Refusal, Uid};
use roundcall_store::{Backup, OWNER, Outcome, RequestKey, Store, StoreError, UPLOADED_EVENT_BYTES};
use serde_json::{Value, json};

use crate::cards::table;
use crate::machine::{
    BEGIN, Machine, PASSWORD, as_file, create, event_of_four, finish, invite, name_owner, register, restore, run,
    saved, saved_from, unpacked,
};

/// The file with its content changed, and a checksum that fits.
fn edited(file: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut content = serde_json::from_str(&unpacked(file)).unwrap();
    edit(&mut content);
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(content.to_string().as_bytes()).unwrap();
    packed.finish().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_while_commands_run_is_whole_and_has_all_that_was_answered_before_it() {
    let (machine, _store, live) = event_of_four(Machine::new().await).await;
    let (command_line, (_elsewhere, other)) = (machine.database().await.unwrap(), Machine::new().await.serving().await);
    let desk = Arc::clone(&live);
    let typing = tokio::spawn(async move {
        for number in 5..65 {
            desk.execute(Actor::Program, register(&[&format!("Player {number}")]), None).await.unwrap();
            // Forgetting replaces the whole journal, which a backup must never see half done.
            if number % 10 == 0 {
                run(&desk, json!({"type": "forget", "entrant": number})).await;
            }
        }
    });
    for only in [Some(live.id()), None].into_iter().cycle().take(12) {
        let answered = live.read().version();
        let file = saved_from(&command_line, only).await;
        restore(&other, OWNER, &file, true).await.unwrap();
        assert!(other.tournament(live.id()).await.unwrap().read().version() >= answered);
    }
    typing.await.unwrap();
}

#[tokio::test]
async fn an_event_restored_elsewhere_keeps_its_codes_and_goes_on_to_the_same_draw() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    run(&live, json!({"type": "appoint", "name": "Jan", "roles": ["judge"]})).await;
    run(&live, json!({"type": "replace_link", "entrant": 1})).await;
    live.execute(Actor::Program, BEGIN, None).await.unwrap();
    finish(&live, 1).await;
    let (_elsewhere, other) = Machine::new().await.serving().await;
    let piotr = invite(&other, "Piotr").await;
    assert_eq!(restore(&other, &piotr, &saved(&store, Some(live.id())).await, false).await.unwrap()[0].id, live.id());

    let copy = other.tournament(live.id()).await.unwrap();
    assert_eq!(copy.account(), piotr);
    assert!(other.accounts().named("").await.unwrap().is_some_and(|owner| !owner.can_sign_in));
    for event in [&live, &copy] {
        run(event, json!({"type": "pair_round", "round": 2})).await;
    }
    let (here, there) = (live.read(), copy.read());
    assert!(here.entrants().iter().all(|one| there.holder_of(&here.code_of(one)).unwrap().name == one.name));
    assert!(there.invited_by(&here.invitation_of(&here.officials()[0])).is_some());
    assert_eq!(there.history().next_back().unwrap().facts, here.history().next_back().unwrap().facts);
}

#[tokio::test]
async fn a_server_restored_elsewhere_keeps_its_passwords_api_tokens_and_card_tables_but_no_session() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    name_owner(&store, "Ola", "the owner's password").await;
    let piotr = invite(&store, "Piotr").await;
    let token = store.accounts().new_api_token(&piotr, "Stream", None).await.unwrap();
    let session = store.accounts().sign_in("Piotr", PASSWORD).await.unwrap().unwrap();
    store.cards().import(&table(Game::Lotr, &["Old Ferryman"])).await.unwrap();

    let (_elsewhere, other) = Machine::new().await.serving().await;
    restore(&other, OWNER, &saved(&store, None).await, false).await.unwrap();
    let accounts = other.accounts();
    assert!(accounts.sign_in("Ola", "the owner's password").await.unwrap().is_some());
    assert!(accounts.sign_in("piotr", PASSWORD).await.unwrap().is_some());
    assert_eq!(accounts.holder_of_api_token(&token).await.unwrap().unwrap().0.id, piotr);
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
    assert!(other.cards().table(Game::Lotr).await.unwrap().unwrap().has("Old Ferryman"));
    assert_eq!(other.tournament(live.id()).await.unwrap().read().journal(), live.read().journal());
}

#[tokio::test]
async fn restoring_a_server_brings_back_no_old_password_revoked_token_or_locked_out_organiser() {
    let (_machine, store) = Machine::new().await.serving().await;
    let accounts = store.accounts();
    name_owner(&store, "Ola", PASSWORD).await;
    let piotr = invite(&store, "Piotr").await;
    let tokens = [
        accounts.new_api_token(OWNER, "Stream", None).await.unwrap(),
        accounts.new_api_token(&piotr, "Website", None).await.unwrap(),
    ];
    let file = saved(&store, None).await;
    accounts.revoke_api_token(OWNER, &accounts.api_tokens(OWNER).await.unwrap()[0].id).await.unwrap();
    accounts.lock_out(&piotr).await.unwrap();
    name_owner(&store, "Ola", "another password").await;

    restore(&store, OWNER, &file, true).await.unwrap();
    for (name, token) in ["Ola", "Piotr"].into_iter().zip(tokens) {
        assert_eq!(accounts.sign_in(name, PASSWORD).await.unwrap(), None);
        assert_eq!(accounts.holder_of_api_token(&token).await.unwrap(), None, "{name}");
    }
    assert!(accounts.sign_in("Ola", "another password").await.unwrap().is_some());
}

#[tokio::test]
async fn a_truncated_or_bit_flipped_backup_is_refused() {
    /// Gzip's header has a time and other notes, which nothing reads.
    const HEADER: usize = 10;
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let file = saved(&store, Some(live.id())).await;
    for at in 0..file.len() {
        assert!(matches!(Backup::open(as_file(&file[..at])), Err(StoreError::BadBackup)), "cut at {at}");
    }
    for at in HEADER..file.len() {
        let mut flipped = file.clone();
        flipped[at] ^= 1 << (at % 8);
        // A few bits of the packing are spare.
        match Backup::open(as_file(&flipped)) {
            Ok(_) => assert_eq!(unpacked(&flipped), unpacked(&file), "flipped at {at}"),
            Err(error) => assert!(matches!(error, StoreError::BadBackup), "flipped at {at}"),
        }
    }
}

#[tokio::test]
async fn a_backup_that_is_newer_or_makes_no_sense_is_refused_and_changes_nothing() {
    let (_machine, store, _live) = event_of_four(Machine::new().await).await;
    create(&store, vec![register(&["Ewa"])], None).await.unwrap();
    let file = saved(&store, None).await;
    let (_elsewhere, other, _) = event_of_four(Machine::new().await).await;
    let before = saved(&other, None).await;
    let attempt = async |place: &str, value: Value| {
        restore(&other, OWNER, &edited(&file, |content| *content.pointer_mut(place).unwrap() = value), true).await
    };
    for version in ["/roundcall_backup", "/journal_format"] {
        assert!(matches!(attempt(version, json!(999)).await, Err(StoreError::FromNewerVersion)));
    }
    for (place, value) in [
        ("/events/1/id", json!("../up")),
        ("/events/1/account", json!("nobody")),
        ("/events/1/journal", json!([])),
        ("/events/1/journal/1/version", json!(7)),
    ] {
        assert!(matches!(attempt(place, value).await, Err(StoreError::BadBackup)), "{place}");
    }
    assert_eq!(saved(&other, None).await, before);
    assert_eq!(attempt("/roundcall_backup", json!(1)).await.unwrap().len(), 2);
}

#[tokio::test]
async fn a_server_whose_organiser_has_a_namesake_here_is_refused_whole() {
    let (_machine, store, _live) = event_of_four(Machine::new().await).await;
    let (_elsewhere, other) = Machine::new().await.serving().await;
    name_owner(&store, "Ola", PASSWORD).await;
    for server in [&store, &other] {
        server.accounts().invite("Piotr", None).await.unwrap();
    }
    let before = saved(&other, None).await;
    assert!(matches!(restore(&other, OWNER, &saved(&store, None).await, true).await, Err(StoreError::NameTaken)));
    assert_eq!(saved(&other, None).await, before);
}

#[tokio::test]
async fn a_backup_replaces_an_event_unasked_only_if_it_has_all_that_the_event_has() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let earlier = saved(&store, Some(live.id())).await;
    live.execute(Actor::Program, register(&["Ewa"]), None).await.unwrap();
    let later = saved(&store, Some(live.id())).await;
    let entrants = async || store.tournament(live.id()).await.unwrap().read().entrants().len();

    let refused = restore(&store, OWNER, &earlier, false).await;
    assert!(matches!(refused, Err(StoreError::EventExists(all)) if all[0].name == "Friday"));
    assert_eq!(entrants().await, 5);
    assert_eq!(restore(&store, OWNER, &earlier, true).await.unwrap()[0].outcome, Outcome::Replaced { lost: 1 });
    assert_eq!(entrants().await, 4);
    for outcome in [Outcome::Updated, Outcome::Unchanged] {
        assert_eq!(restore(&store, OWNER, &later, false).await.unwrap()[0].outcome, outcome);
        assert_eq!(entrants().await, 5);
    }
}

#[tokio::test]
async fn only_an_upload_has_a_limit_on_what_it_unpacks_to() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let text = unpacked(&saved(&store, Some(live.id())).await);
    let (start, rest) = text.split_once(r#""journal":"#).unwrap();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write!(packed, r#"{start}"journal":{}{rest}"#, " ".repeat(UPLOADED_EVENT_BYTES as usize)).unwrap();
    let file = packed.finish().unwrap();
    assert!(matches!(Backup::uploaded(as_file(&file)), Err(StoreError::BackupTooLarge)));
    assert!(Backup::open(as_file(&file)).is_ok());
}

#[tokio::test]
async fn a_replaced_event_takes_no_more_commands_and_its_requests_count_afresh() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let (file, key) = (saved(&store, Some(live.id())).await, || Some(RequestKey::new(b"key", b"Ewa")));
    live.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap();
    let watching = live.watch();
    restore(&store, OWNER, &file, true).await.unwrap();
    assert!(watching.has_changed().unwrap() && live.is_retired());
    assert!(matches!(live.execute(Actor::Program, BEGIN, None).await, Err(StoreError::Replaced)));
    let restored = store.tournament(live.id()).await.unwrap();
    assert!(restored.execute(Actor::Program, register(&["Ewa"]), key()).await.unwrap().changed);
}

#[tokio::test]
async fn of_two_organisers_restoring_one_event_at_once_only_one_gets_it() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let file = saved(&store, Some(live.id())).await;
    let (_elsewhere, other) = Machine::new().await.serving().await;
    let piotr = invite(&other, "Piotr").await;
    let (first, second) = tokio::join!(restore(&other, OWNER, &file, false), restore(&other, &piotr, &file, false));
    assert_ne!(first.is_ok(), second.is_ok());
}

#[tokio::test]
async fn an_organiser_restores_neither_a_whole_server_nor_over_anothers_event() {
    let (_machine, store, live) = event_of_four(Machine::new().await).await;
    let piotr = invite(&store, "Piotr").await;
    for only in [None, Some(live.id())] {
        let refused = restore(&store, &piotr, &saved(&store, only).await, true).await;
        assert!(matches!(refused, Err(StoreError::Refused(Refusal::NotAllowed))));
    }
}

#[tokio::test]
async fn a_servers_backup_replaces_no_card_table_that_is_here() {
    let (_machine, store) = Machine::new().await.serving().await;
    store.cards().import(&table(Game::Lotr, &["Old Ferryman"])).await.unwrap();
    let file = saved(&store, None).await;
    store.cards().import(&table(Game::Lotr, &["New Ferryman"])).await.unwrap();
    restore(&store, OWNER, &file, true).await.unwrap();
    assert!(store.cards().table(Game::Lotr).await.unwrap().unwrap().has("New Ferryman"));
}

#[tokio::test]
async fn coming_back_from_another_laptop_keeps_its_new_password_and_both_laptops_changes_to_a_person() {
    let ((_one, first), (_two, second)) = (Machine::new().await.serving().await, Machine::new().await.serving().await);
    let (_three, strangers) = Machine::new().await.serving().await;
    name_owner(&first, "Ola", "plums and pears").await;
    let add = |shop: &Shop, context: &Context| {
        let id = PersonId(Uid::fresh(context, 0));
        Ok((shop.add(context, id, Details::named("Cora Diaz"))?, id))
    };
    first.change_shop(OWNER, add).await.unwrap();
    let cora = first.shop(OWNER).await.unwrap().called("Cora Diaz")[0];
    restore(&second, OWNER, &saved(&first, None).await, false).await.unwrap();

    let details = async |store: &Store| store.shop(OWNER).await.unwrap().person(cora).unwrap().1.details.clone();
    let edit = async |store: &Store, details: Details| {
        store.change_shop(OWNER, move |shop, _| Ok((shop.edit(cora, details, None)?, ()))).await.unwrap();
    };
    edit(&second, Details { short_name: true, ..details(&second).await }).await;
    edit(&first, Details { customer_number: "77".into(), ..details(&first).await }).await;
    name_owner(&second, "Ola", "figs and quinces").await;
    for password in ["a stranger's first", "a stranger's second", "a stranger's third"] {
        name_owner(&strangers, "Ola", password).await;
    }
    let older = saved(&first, None).await;
    for file in [saved(&second, None).await, saved(&strangers, None).await, older] {
        restore(&first, OWNER, &file, false).await.unwrap();
    }
    let both = Details { short_name: true, customer_number: "77".into(), ..Details::named("Cora Diaz") };
    assert_eq!(details(&first).await, both);
    assert!(first.accounts().change_password(OWNER, "figs and quinces", "dates and limes").await.unwrap().is_some());
}

#[tokio::test]
async fn a_link_that_one_laptop_replaced_stays_so_on_the_other_after_moving_there_and_back() {
    let (_machine, first, live) = event_of_four(Machine::new().await).await;
    let (_elsewhere, second) = Machine::new().await.serving().await;
    restore(&second, OWNER, &saved(&first, None).await, false).await.unwrap();
    run(&second.tournament(live.id()).await.unwrap(), json!({"type": "replace_link", "entrant": 1})).await;
    run(&live, json!({"type": "announce", "text": "Lunch"})).await;
    restore(&second, OWNER, &saved(&first, None).await, true).await.unwrap();

    let back = saved(&second, None).await;
    for outcome in [Outcome::Updated, Outcome::Unchanged] {
        assert_eq!(restore(&first, OWNER, &back, false).await.unwrap()[0].outcome, outcome);
    }
    let journal = async |store: &Store| store.tournament(live.id()).await.unwrap().read().journal();
    assert_eq!(journal(&first).await, journal(&second).await);
}
