//! An event that mirrors a TOM file.

use serde_json::{Value, json};

use crate::client::{Client, OWNER};

pub(crate) const SAVE: &str = include_str!("../../../files/tests/files/two-pools.tdf");

async fn events(client: &Client) -> Vec<Value> {
    client.get("/api/v1/tournaments", &[OWNER]).await.json()["tournaments"].as_array().unwrap().clone()
}

#[tokio::test]
async fn each_pool_is_one_event_however_often_it_is_imported_and_phones_keep_working() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    let own = format!("/me/{}", event.code_of(1).await);
    for _ in 0..2 {
        assert!(event.upload("sheet", &SAVE.replace("outcome=\"0\"", "outcome=\"2\"")).await.status.is_success());
    }
    let mut names: Vec<_> = events(&client).await.iter().map(|one| one["name"].to_string()).collect();
    names.sort();
    assert_eq!(names, ["\"Challenge · Junior\"", "\"Challenge\""]);
    assert_eq!(event.read("/standings").await["standings"][0]["name"], "Cato Lim");
    assert!(event.view(&own, &[]).await.text.contains("Asha Rao"));
    for command in [json!({"type": "drop", "entrant": 1}), json!({"type": "fix_table", "entrant": 1, "table": 21})] {
        assert_eq!(event.attempt(command).await.problem(), "409 is-mirror");
    }
    assert!(!event.view("/desk/players/1", &[OWNER]).await.text.contains("fix_table"));
    let cut_short: String = SAVE.split_inclusive('\n').take(9).collect();
    assert!(event.upload("sheet", &cut_short).await.text.contains("line 9"));
}

#[tokio::test]
async fn a_year_of_birth_is_not_public_and_a_regular_is_not_asked_for_it_again() {
    let client = Client::new().await;
    let first = client.create(json!({"name": "First", "rules": "pokemon"})).await;
    first.submit("type=add_one&name=Dita+Nair&born=1961").await;
    first.submit("type=add_one&name=Emeka+Obi").await;
    first.play(1, "win").await;
    for page in ["", "/standings", "/players/1", "/projector"] {
        let text = first.view(page, &[]).await.text;
        assert!(text.contains("Dita Nair") && !text.contains(">1961") && !text.contains("\"1961\""), "{page}");
    }
    first.run(json!({"type": "close"})).await;
    let second = client.create(json!({"name": "Second", "rules": "pokemon"})).await;
    second.submit("type=add_one&name=Dita+Nair").await;
    assert_eq!(second.read("/entrants").await["entrants"][0]["born"], 1961);
}

#[tokio::test]
async fn whoever_goes_to_another_pool_with_round_1_keeps_their_link_and_does_not_pay_again() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
    let before_round_1 = format!("{}</tournament>", SAVE.split("<pods>").next().unwrap());
    assert!(event.upload("sheet", &before_round_1).await.status.is_success());
    let codes = [event.code_of(4).await, event.code_of(5).await];
    event.run(json!({"type": "pay", "entrant": 4, "method": "cash"})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    assert_eq!(event.upload("sheet", &before_round_1).await.problem(), "409 older-save");

    for (code, name) in codes.iter().zip(["Dita Nair", "Emeka Obi"]) {
        let moved = event.view(&format!("/me/{code}"), &[]).await;
        assert!(client.get(moved.header("location"), &[]).await.text.contains(name));
    }
    let juniors = events(&client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap();
    let till =
        client.get(&format!("/api/v1/tournaments/{}/till", juniors["id"].as_str().unwrap()), &[OWNER]).await.json();
    assert_eq!(till["owing"].as_array().unwrap().len(), 1, "{till}");
}

#[tokio::test]
async fn the_pools_of_one_save_lead_to_each_other_and_a_code_works_in_either() {
    let client = Client::new().await;
    let masters = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    masters.upload("sheet", SAVE).await;
    let all = events(&client).await;
    let juniors = all.iter().find(|one| one["name"] == "Challenge · Junior").unwrap()["id"].as_str().unwrap();
    assert!(masters.view("/desk", &[OWNER]).await.text.contains(&format!("/t/{juniors}/desk")));
    assert!(masters.view("", &[]).await.text.contains("Other divisions"));
    assert!(!masters.view("/about", &[]).await.text.contains("oncede"));
    let code = masters.code_of(1).await;
    let found = client.get(&format!("/t/{juniors}/me?code={code}"), &[]).await;
    assert_eq!(found.header("location"), format!("{}/me/{code}", masters.page));
}

#[tokio::test]
async fn one_save_makes_no_second_event_and_no_other_desk_offers_to_drop_its_players() {
    let client = Client::new().await;
    let first = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    assert!(first.upload("sheet", SAVE).await.status.is_success());
    let other = client.create(json!({"name": "Again", "rules": "pokemon"})).await;
    assert!(other.view("/desk", &[OWNER]).await.text.contains("import_save"), "next week's event takes a save too");
    assert_eq!(other.upload("sheet", SAVE).await.problem(), "409 already-mirrored");
    let form = [("name", &b"Once more"[..]), ("rules", b"pokemon"), ("sheet", SAVE.as_bytes())];
    let refused = client.post_parts("/new", &form).await.text;
    assert!(refused.contains("is a save of “Challenge”") && refused.contains(&first.page), "{refused}");
    assert_eq!(events(&client).await.len(), 3);

    other.submit("type=add_one&name=Cato+Lim").await;
    let desk = other.view("/desk", &[OWNER]).await.text;
    assert!(desk.contains("Cato Lim is still") && !desk.contains("Drop there"));
}

/// The same players on another day, in a file with another id.
fn of_another_day() -> String {
    SAVE.replace("26-03-000001", "26-03-000002").replace("03/08/2026", "03/15/2026")
}

#[tokio::test]
async fn the_right_file_replaces_a_wrong_one_and_its_other_pools_unless_they_have_taken_money() {
    for has_paid in [false, true] {
        let client = Client::new().await;
        let event =
            client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
        event.upload("sheet", SAVE).await;
        let wrong = events(&client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap()["id"].clone();
        if has_paid {
            let path = format!("/api/v1/tournaments/{}/commands", wrong.as_str().unwrap());
            let paid = client.post(&path, &[OWNER], json!({"type": "pay", "entrant": 1, "method": "cash"})).await;
            assert!(paid.status.is_success());
        }
        assert_eq!(event.upload("sheet", &of_another_day()).await.problem(), "409 other-mirror");
        assert!(events(&client).await.iter().any(|one| one["id"] == wrong));
        for _ in 0..2 {
            assert!(event.upload("sheet?replace=true", &of_another_day()).await.status.is_success());
        }
        let all = events(&client).await;
        assert_eq!(all.iter().filter(|one| one["date"] == "2026-03-15").count(), 2);
        assert_eq!(all.len(), 2 + usize::from(has_paid));
    }
}

#[tokio::test]
async fn a_save_that_is_old_in_one_pool_changes_no_other() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    let newer_but_for_the_juniors =
        SAVE.replace("outcome=\"0\"", "outcome=\"2\"").replace("outcome=\"3\"", "outcome=\"0\"");
    event.upload("sheet", SAVE).await;
    let before = event.read("/rounds/2").await;
    assert_eq!(event.upload("sheet", &newer_but_for_the_juniors).await.problem(), "409 older-save");
    assert_eq!(event.read("/rounds/2").await, before);
}
