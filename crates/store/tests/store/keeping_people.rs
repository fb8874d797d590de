//! People in backups, on other servers, and forgotten.

use roundcall_core::{Actor, Refusal};
use roundcall_store::{OWNER, Progress, Scope};
use serde_json::json;

use crate::machine::{Machine, holding, invite, restore, run, saved, unpacked};
use crate::shop::{Premises, attempt, names, refusal, type_in};

/// The automatic backups of the owner's people, oldest first.
async fn automatic(shop: &Premises) -> Vec<Vec<u8>> {
    shop.store.catch_up().await;
    let files = std::fs::read_dir(shop.store.archive().folder()).unwrap().map(|file| file.unwrap().path());
    let mut own: Vec<_> =
        files.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("peopleowner-")).collect();
    own.sort();
    own.iter().filter_map(|path| std::fs::read(path).ok()).collect()
}

async fn own_backup(shop: &Premises) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    shop.store.database().back_up(Scope::Account(OWNER), file.reopen().unwrap(), &Progress::default()).await.unwrap();
    std::fs::read(file.path()).unwrap()
}

#[tokio::test]
async fn a_backup_moved_to_another_laptop_keeps_the_people_the_seasons_and_the_passes() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"win": 3}})).await;
    let event = shop.night(json!({"season": season}), "Ala Nowak, Omar Ali").await;
    let pass = shop.shop().await.find(shop.id("Omar Ali").await).unwrap().1.pass.clone();
    let (of_event, of_people) = (saved(&shop.store, Some(event.id())).await, automatic(&shop).await.pop().unwrap());
    for files in [
        vec![saved(&shop.store, None).await],
        vec![own_backup(&shop).await],
        vec![of_event.clone(), of_people.clone()],
        vec![of_people, of_event],
    ] {
        let other = Premises::new().await;
        for file in files {
            restore(&other.store, OWNER, &file, false).await.unwrap();
        }
        assert_eq!(other.table(season).await, "1 Ala Nowak 3, 2 Omar Ali 0");
        assert_eq!(other.shop().await.holder_of(&pass).unwrap().1.details.name, "Omar Ali");
    }
}

#[tokio::test]
async fn one_organiser_gets_none_of_anothers_people_or_seasons() {
    let shop = Premises::new().await;
    let (person, season, piotr) =
        (shop.add("Ala Nowak").await, shop.season(json!({"points": {}})).await, invite(&shop.store, "Piotr").await);
    let (rules, choices) =
        (shop.event(json!({})).await.read().rules().clone(), serde_json::from_value(json!({"name": "His"})).unwrap());
    let his = shop.store.create(&piotr, Actor::Program, rules, choices, vec![], None).await.unwrap();
    assert_eq!(
        attempt(&his, json!({"type": "register", "entrants": [{"person": person}]})).await,
        Some(Refusal::UnknownPerson)
    );
    assert_eq!(attempt(&his, json!({"type": "configure", "season": season})).await, Some(Refusal::UnknownSeason));
    assert_eq!(
        refusal(restore(&shop.store, &piotr, &automatic(&shop).await.pop().unwrap(), true).await),
        Some(Refusal::NotAllowed)
    );
    assert_eq!((shop.store.shop(&piotr).await.unwrap().people().count(), shop.people().await), (0, "Ala Nowak".into()));
}

#[tokio::test]
async fn forgetting_a_person_reaches_every_event_list_and_file_and_no_backup_brings_them_back() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"win": 3}, "invitations": 1})).await;
    let played = shop.night(json!({"season": season}), "Zofia Quixotowa, Omar Ali").await;
    shop.edit("Zofia Quixotowa", |one| {
        (one.short_name, one.spellings, one.contact) =
            (true, vec!["Zosia Quixotowa".into()], "quixotowa@example.test".into())
    })
    .await;
    let (teams, undone, judged) =
        (shop.event(json!({"team_size": 2})).await, shop.event(json!({})).await, shop.event(json!({})).await);
    type_in(&teams, "Owls: Zofia Quixotowa & Omar Ali").await;
    type_in(&undone, "Zofia Quixotowa").await;
    run(&undone, json!({"type": "undo", "entry": 2})).await;
    run(&judged, json!({"type": "appoint", "person": shop.id("Zofia Quixotowa").await, "roles": ["judge"]})).await;
    run(&shop.event(json!({})).await, json!({"type": "set_eligibility", "barred": ["Zosia Quixotowa"]})).await;
    assert!(unpacked(&automatic(&shop).await.pop().unwrap()).contains("Quixotowa"));
    let before = saved(&shop.store, None).await;

    shop.forget("Zofia Quixotowa").await;
    assert!(!shop.store.is_still_forgetting(OWNER).await.unwrap());
    let is_nowhere = async |shop: &Premises| {
        assert!(!unpacked(&saved(&shop.store, None).await).contains("uixotowa"));
        assert!(unpacked(&automatic(shop).await.pop().unwrap()).contains("Omar Ali"));
        assert_eq!(holding(shop.machine.folder(), "uixotowa"), [""; 0].map(std::path::PathBuf::from));
        assert_eq!((shop.table(season).await, shop.invited(season).await), ("1 Omar Ali 0".into(), "Omar Ali".into()));
    };
    is_nowhere(&shop).await;
    assert_eq!(names(&played), "#1, Omar Ali");
    restore(&shop.store, OWNER, &before, true).await.unwrap();
    is_nowhere(&shop).await;
}

#[tokio::test]
async fn an_event_that_comes_back_after_someone_was_forgotten_loses_their_name() {
    let shop = Premises::new().await;
    shop.add("Zofia Quixotowa").await;
    let event = shop.night(json!({}), "Zofia Quixotowa, Omar Ali").await;
    let file = saved(&shop.store, Some(event.id())).await;
    shop.store.delete(event.id()).await.unwrap();
    assert_eq!(shop.people().await, "Zofia Quixotowa");
    shop.forget("Zofia Quixotowa").await;
    restore(&shop.store, OWNER, &file, false).await.unwrap();
    assert_eq!(
        (names(&shop.store.tournament(event.id()).await.unwrap()), shop.people().await),
        ("#1, Omar Ali".into(), "Omar Ali".into())
    );
}

#[tokio::test]
async fn someone_forgotten_in_their_only_event_leaves_the_list_and_a_regular_stays_on_it() {
    let shop = Premises::new().await;
    shop.night(json!({}), "Omar Ali, Mei Lim").await;
    shop.add("Added ByHand").await;
    let event = shop.night(json!({}), "Zofia Quixotowa, Omar Ali, Added ByHand").await;
    for entrant in [1, 2, 3] {
        run(&event, json!({"type": "forget", "entrant": entrant})).await;
    }
    shop.store.catch_up().await;
    assert_eq!(shop.people().await, "Added ByHand, Mei Lim, Omar Ali");
    assert_eq!(shop.shop().await.played(shop.id("Omar Ali").await).count(), 1);
}

#[tokio::test]
async fn a_restore_brings_back_no_replaced_pass_and_loses_no_later_change() {
    let shop = Premises::new().await;
    let id = shop.add("Ala Nowak").await;
    let (file, old) = (own_backup(&shop).await, shop.shop().await.find(id).unwrap().1.pass.clone());
    shop.store.replace_pass(OWNER, &Actor::Program, id, None).await.unwrap();
    shop.add("Omar Ali").await;
    restore(&shop.store, OWNER, &file, true).await.unwrap();
    assert!(shop.shop().await.holder_of(&old).is_none());
    assert_eq!(shop.people().await, "Ala Nowak, Omar Ali");
}

#[tokio::test]
async fn a_damaged_person_is_not_served_is_reported_and_comes_back_with_the_automatic_backup() {
    let shop = Premises::new().await;
    shop.night(json!({}), "Ala Nowak, Omar Ali").await;
    let (file, Premises { machine, store }) = (automatic(&shop).await.pop().unwrap(), shop);
    store.close().await;
    drop(store);
    machine.tamper("UPDATE shop_items SET body = replace(body, 'Nowak', 'Nowax')").await;
    let (machine, store) = machine.serving().await;
    let shop = Premises { machine, store };
    assert_eq!(shop.people().await, "Omar Ali");
    assert_eq!(shop.store.database().check(&Progress::default()).await.unwrap().faults.len(), 1);
    restore(&shop.store, OWNER, &file, false).await.unwrap();
    assert_eq!(shop.shop().await.played(shop.id("Ala Nowak").await).count(), 1);
    assert_eq!(shop.store.database().check(&Progress::default()).await.unwrap().faults, [""; 0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn needs_services_two_servers_see_the_same_people_and_none_comes_back_when_the_database_goes_back() {
    let (machine, store) = Machine::on_postgres().await.serving().await;
    let first = Premises { machine, store };
    let (machine, store) = first.machine.beside().serving().await;
    let second = Premises { machine, store };
    let season = first.season(json!({"points": {"win": 3}})).await;
    first.night(json!({"season": season}), "Ala Nowak, Omar Ali").await;
    second.add("Zofia Quixotowa").await;
    assert_eq!(
        (second.table(season).await, first.people().await),
        ("1 Ala Nowak 3, 2 Omar Ali 0".into(), "Ala Nowak, Omar Ali, Zofia Quixotowa".into())
    );

    first
        .machine
        .tamper(
            "CREATE TABLE earlier_items AS SELECT * FROM shop_items; CREATE TABLE earlier_shops AS SELECT * FROM shops",
        )
        .await;
    first.forget("Zofia Quixotowa").await;
    first.add("Lost Again").await;
    assert_eq!(second.people().await, "Ala Nowak, Lost Again, Omar Ali");
    let back = "DELETE FROM shop_items; DELETE FROM shops; INSERT INTO shop_items SELECT * FROM earlier_items; INSERT INTO shops SELECT * FROM earlier_shops";
    first.machine.tamper(back).await;
    second.add("Mei Lim").await;
    assert_eq!([first.people().await, second.people().await], ["Ala Nowak, Mei Lim, Omar Ali"; 2]);
    assert!(!unpacked(&saved(&first.store, None).await).contains("Quixotowa"));
}
