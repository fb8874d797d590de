//! An event that mirrors a TOM file.

use serde_json::{Value, json};

use crate::client::{Client, Event, OWNER};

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
    for command in [
        json!({"type": "drop", "entrant": 1}),
        json!({"type": "fix_table", "entrant": 1, "table": 21}),
        json!({"type": "rename", "entrant": 1, "name": "A. R."}),
    ] {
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
    assert!(event.upload("sheet", &before_round_1()).await.status.is_success());
    let codes = [event.code_of(4).await, event.code_of(5).await];
    event.run(json!({"type": "pay", "entrant": 4, "method": "cash"})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    assert_eq!(event.upload("sheet", &before_round_1()).await.problem(), "409 older-save");

    for (code, name) in codes.iter().zip(["Dita Nair", "Emeka Obi"]) {
        let moved = event.view(&format!("/me/{code}"), &[]).await;
        assert!(client.get(moved.header("location"), &[]).await.text.contains(name));
    }
    let juniors = events(&client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap();
    let till =
        client.get(&format!("/api/v1/tournaments/{}/till", juniors["id"].as_str().unwrap()), &[OWNER]).await.json();
    assert_eq!(till["owing"].as_array().unwrap().len(), 1, "{till}");
    assert_eq!(
        [&till["taken"]["cash"], &event.read("/till").await["taken"]["cash"]],
        [500, 0],
        "the fee goes with them"
    );
    assert_eq!(event.names().await.len(), 3);
}

#[tokio::test]
async fn whoever_came_through_the_door_before_the_first_save_takes_their_link_and_their_entry_to_their_pool() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
    event.submit("type=add_one&name=Dita+Nair&at_door=true&method=card").await;
    event.submit("type=add_one&name=Emeka+Obi&at_door=true&method=free").await;
    let own = format!("/me/{}", event.code_of(1).await);
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    assert_eq!(sizes(&client).await, ["Challenge 3", "Challenge · Junior 2"]);
    let moved = event.view(&own, &[]).await.header("location").to_owned();
    let till =
        client.get(&format!("/api/v1/tournaments/{}/till", moved.split('/').nth(2).unwrap()), &[OWNER]).await.json();
    assert_eq!((&till["taken"]["card"], &till["owing"]), (&json!(500), &json!([])));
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

/// Of the sample save: the event that it was imported into, and the address of the juniors' in the API.
async fn two_pools(client: &Client) -> (Event<'_>, String) {
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    let juniors = events(client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap();
    (event, format!("/api/v1/tournaments/{}", juniors["id"].as_str().unwrap()))
}

async fn sizes(client: &Client) -> Vec<String> {
    let mut all: Vec<_> = events(client)
        .await
        .iter()
        .map(|one| format!("{} {}", one["name"].as_str().unwrap(), one["entrants"]))
        .collect();
    all.sort();
    all
}

#[tokio::test]
async fn the_right_file_replaces_a_wrong_one_in_every_pool_from_either_desk_and_payments_stay() {
    let client = Client::new().await;
    let (event, juniors) = two_pools(&client).await;
    client.post(&format!("{juniors}/commands"), &[OWNER], json!({"type": "pay", "entrant": 1, "method": "cash"})).await;
    assert_eq!(event.upload("sheet", &of_another_day()).await.problem(), "409 other-mirror");
    for _ in 0..2 {
        assert!(
            client.post(&format!("{juniors}/sheet?replace=true"), &[OWNER], of_another_day()).await.status.is_success()
        );
    }
    assert_eq!(sizes(&client).await, ["Challenge 3", "Challenge · Junior 2"]);
    assert!(events(&client).await.iter().all(|one| one["date"] == "2026-03-15"));
    assert_eq!(client.get(&format!("{juniors}/till"), &[OWNER]).await.json()["owing"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn when_round_1_is_taken_back_everyone_is_in_the_first_event_until_it_is_paired_again() {
    let client = Client::new().await;
    let (event, juniors) = two_pools(&client).await;
    assert!(
        client.post(&format!("{juniors}/sheet?replace=true"), &[OWNER], before_round_1()).await.status.is_success()
    );
    assert_eq!(sizes(&client).await, ["Challenge 5", "Challenge · Junior 0"]);
    let today = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date();
    for api in [&event.api, &juniors] {
        client.post(&format!("{api}/commands"), &[OWNER], json!({"type": "configure", "date": today})).await;
    }
    let wall = client.get("/shop/owner/wall", &[]).await.text;
    assert!(wall.contains("Challenge") && !wall.contains("· Junior"), "an emptied pool is not on tonight");
    assert!(event.upload("sheet", SAVE).await.status.is_success());
    assert_eq!(sizes(&client).await, ["Challenge 3", "Challenge · Junior 2"]);
}

#[tokio::test]
async fn a_save_that_is_sent_again_after_a_later_one_gets_its_first_answer_and_changes_nothing() {
    let client = Client::new().await;
    let (event, juniors) = two_pools(&client).await;
    let send = async || {
        client
            .post(&format!("{juniors}/sheet?replace=true"), &[OWNER, ("idempotency-key", "one")], of_another_day())
            .await
            .json()
    };
    let first = send().await;
    event.upload("sheet", &of_another_day().replace("outcome=\"0\"", "outcome=\"2\"")).await;
    assert_eq!(send().await["version"], first["version"]);
    assert_eq!(event.read("/rounds/2").await["matches"][0]["result"], "loss");
}

#[tokio::test]
async fn a_closed_pool_stays_as_it_is_and_the_desk_is_told_if_the_save_differs_there() {
    let client = Client::new().await;
    let (event, juniors) = two_pools(&client).await;
    assert!(client.post(&format!("{juniors}/commands"), &[OWNER], json!({"type": "close"})).await.status.is_success());
    assert_eq!(event.upload("sheet", SAVE).await.json()["closed"], Value::Null);
    let corrected = SAVE.replace("outcome=\"3\"", "outcome=\"1\"");
    assert!(juniors.ends_with(event.upload("sheet", &corrected).await.json()["closed"][0].as_str().unwrap()));
    let form = [("type", &b"import_save"[..]), ("sheet", corrected.as_bytes())];
    let sent = client.post_parts(&format!("{}/desk/do", event.page), &form).await;
    assert!(client.get(sent.header("location"), &[OWNER]).await.text.contains("Reopen that one"));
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

fn before_round_1() -> String {
    format!("{}</tournament>", SAVE.split("<pods>").next().unwrap())
}

#[tokio::test]
async fn an_initial_a_nickname_the_officials_and_being_kept_out_of_discord_go_to_the_new_pool() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    let child = client.post("/api/v1/people", &[OWNER], json!({"name": "Didi Nair", "short_name": true})).await.json();
    let entrants = json!([{"person": child["id"], "player_id": "104"}, {"name": "Pika", "real_name": "Emeka Obi"}]);
    event.run(json!({"type": "register", "entrants": entrants})).await;
    event.appoint("Jola", "judge").await;
    let api = event.page.replace("/t/", "/api/v1/tournaments/");
    client.post(&format!("{api}/discord"), &[OWNER], json!({"kept_out": true})).await;
    assert!(event.upload("sheet", SAVE).await.status.is_success());

    let juniors = events(&client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap();
    let juniors = juniors["id"].as_str().unwrap();
    let page = client.get(&format!("/t/{juniors}/standings"), &[]).await.text;
    assert!(
        page.contains("Dita N.") && page.contains("Pika") && !page.contains("Nair") && !page.contains("Obi"),
        "{page}"
    );
    assert!(client.get(&format!("/api/v1/tournaments/{juniors}/officials"), &[OWNER]).await.text.contains("Jola"));
    assert_eq!(client.get("/api/v1/discord", &[OWNER]).await.json()["kept_out"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_part_payment_moves_once_though_the_save_is_sent_twice_at_once() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
    event.upload("sheet", &before_round_1()).await;
    event.run(json!({"type": "pay", "entrant": 4, "method": "cash", "amount": 200})).await;
    let (one, other) = tokio::join!(event.upload("sheet", SAVE), event.upload("sheet", SAVE));
    assert!(one.status.is_success() && other.status.is_success());
    assert_eq!(sizes(&client).await, ["Challenge 3", "Challenge · Junior 2"]);
    assert_eq!(client.get("/api/v1/cash-up", &[OWNER]).await.json()["taken"]["EUR"]["cash"], 200);
}

#[tokio::test]
async fn a_link_or_a_typed_code_follows_its_player_there_and_back_until_a_later_link_is_replaced() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    event.upload("sheet", &before_round_1()).await;
    let code = event.code_of(4).await;
    for save in [SAVE.into(), before_round_1()] {
        event.upload("sheet?replace=true", &save).await;
        for path in [format!("/me/{code}"), format!("/me?code={code}")] {
            let moved = event.view(&path, &[]).await;
            assert!(client.get(moved.header("location"), &[]).await.text.contains("Dita Nair"), "{path}");
        }
    }
    let entrants = event.read("/entrants").await;
    let dita = entrants["entrants"].as_array().unwrap().iter().find(|one| one["name"] == "Dita Nair").unwrap();
    event.run(json!({"type": "replace_link", "entrant": dita["number"]})).await;
    assert!(event.view(&format!("/me/{code}"), &[]).await.status.is_client_error());
}

#[tokio::test]
async fn next_week_has_one_entry_for_all_the_pools_and_the_door_takes_no_fee_from_someone_who_is_not_in_tom() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon", "fee": 500, "currency": "EUR"})).await;
    let today = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).strftime("%m/%d/%Y").to_string();
    for save in [before_round_1(), SAVE.replace("outcome=\"0\"", "outcome=\"2\"")] {
        let save = save.replace("03/08/2026", &today);
        client
            .post_parts(&format!("{}/desk/do", event.page), &[("type", b"import_save"), ("sheet", save.as_bytes())])
            .await;
    }
    let door = event.view("/desk/door?who=Omar+Said", &[OWNER]).await.text;
    assert!(door.contains("enter them in TOM") && !door.contains("add_one"));
    for one in events(&client).await {
        let path = format!("/api/v1/tournaments/{}/commands", one["id"].as_str().unwrap());
        assert!(client.post(&path, &[OWNER], json!({"type": "close"})).await.status.is_success());
    }
    assert_eq!(client.get("/", &[OWNER]).await.text.matches(r#"name="event""#).count(), 1);
    let next = client.post(&format!("{}/next-week", event.api), &[OWNER], "").await.json();
    let desk = client.get(&format!("/t/{}/desk", next["id"].as_str().unwrap()), &[OWNER]).await.text;
    assert!(desk.contains("Asha Rao") && desk.contains("Dita Nair"), "last week's players are those of every pool");
}

#[tokio::test]
async fn a_child_whose_id_and_surname_are_both_corrected_is_still_shown_by_an_initial() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
    let child = client.post("/api/v1/people", &[OWNER], json!({"name": "Dita Nair", "short_name": true})).await.json();
    event.run(json!({"type": "register", "entrants": [{"person": child["id"]}]})).await;
    for save in [before_round_1(), before_round_1().replace("Nair", "Menon").replace("\"104\"", "\"904\"")] {
        assert!(event.upload("sheet", &save).await.status.is_success());
    }
    let page = event.view("", &[]).await.text;
    assert!(page.contains("Dita M.") && !page.contains("Menon"));
}

#[tokio::test]
async fn whoever_may_be_a_child_that_a_save_lacks_is_shown_by_an_initial_too() {
    for typed in ["Didi Nair", "Dita Nayar"] {
        let client = Client::new().await;
        let event = client.create(json!({"name": "Challenge", "rules": "pokemon"})).await;
        let child = client.post("/api/v1/people", &[OWNER], json!({"name": typed, "short_name": true})).await.json();
        event.run(json!({"type": "register", "entrants": [{"person": child["id"]}]})).await;
        for _ in 0..2 {
            assert!(event.upload("sheet?replace=true", SAVE).await.status.is_success());
        }
        let juniors = events(&client).await.into_iter().find(|one| one["name"] != "Challenge").unwrap();
        let page = client.get(&format!("/t/{}/standings", juniors["id"].as_str().unwrap()), &[]).await.text;
        assert!(page.contains("Dita N.") && page.contains("Emeka Obi") && !page.contains("Nair"), "{typed}");
        let people = client.get("/api/v1/people?q=dita+nair", &[OWNER]).await.json();
        assert_eq!(people["people"][0]["short_name"], true, "and so in a season's table");
    }
}
