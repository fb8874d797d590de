//! A shop's employees. What each route lets them do is in the table of access.

use serde_json::json;

use crate::client::{Client, FORM, OWNER};

async fn shop_with(name: &str) -> (Client, String, String) {
    let client = Client::new().await;
    client.set_password(&client.password_link, "Ola").await;
    let cookie = client.hire(name).await;
    let id = client.get("/api/v1/staff", &[OWNER]).await.json()[0]["id"].as_str().unwrap().to_owned();
    (client, cookie, format!("/api/v1/staff/{id}"))
}

#[tokio::test]
async fn an_employees_event_is_the_shops_and_the_history_names_them_also_once_they_are_removed() {
    let (client, cookie, employee) = shop_with("Zofia Lis").await;
    let token = format!("Bearer {}", client.api_token(&cookie, "Till").await);
    let created = client.post("/new", &[FORM, ("cookie", &cookie)], "name=Friday&rules=vanguard").await;
    let (desk, history) = (created.header("location"), created.header("location").to_owned() + "/history");

    client.send("DELETE", &employee, &[OWNER], "".into()).await;
    assert!(client.get(&history, &[OWNER]).await.text.contains("Zofia Lis"));
    assert!(client.get(desk, &[("cookie", &cookie)]).await.header("location").starts_with("/sign-in"));
    assert_eq!(client.get("/api/v1/people", &[("authorization", &token)]).await.status, 401);
    assert_eq!(client.post("/sign-in", &[FORM], "name=Zofia+Lis&password=plums+and+pears").await.status, 403);
}

#[tokio::test]
async fn the_takings_are_shown_to_an_employee_from_when_the_owner_says_so() {
    let (client, cookie, employee) = shop_with("Zofia").await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "fee": 500})).await;
    let sees = async || {
        let till = client.get(&format!("{}/till", event.api), &[("cookie", &cookie)]).await.json();
        (till["taken"].is_object(), client.get("/cash-up", &[("cookie", &cookie)]).await.status == 200)
    };
    assert_eq!(sees().await, (false, false));
    client.post(&employee, &[OWNER], json!({"sees_cash_up": true})).await;
    assert_eq!(sees().await, (true, true));
}

#[tokio::test]
async fn an_employee_who_plays_has_the_desk_and_no_penalties_deck_lists_or_seed() {
    let (client, cookie, _) = shop_with("Zofia Lis").await;
    let (event, theirs) = (client.event(&["Aina", "zofia lis"]).await, [("cookie", cookie.as_str())]);
    let run = async |command| client.post(&format!("{}/commands", event.api), &theirs, command).await.status;
    assert_eq!(run(json!({"type": "begin_round", "round": 1})).await, 200);
    assert_eq!(run(json!({"type": "penalize", "entrant": 1, "infraction": "other", "penalty": "warning"})).await, 403);
    for path in ["/desk/decks/1", "/desk/print/decks"] {
        assert_eq!(event.view(path, &theirs).await.status, 403, "{path}");
    }
    assert_eq!(client.get(&format!("{}/backup", event.api), &theirs).await.problem(), "403 employee-plays");
}

#[tokio::test]
async fn staff_need_an_owner_with_a_password_and_then_starting_the_program_signs_nobody_in() {
    let client = Client::new().await;
    assert_eq!(client.post("/api/v1/staff", &[OWNER], json!({"name": "Zofia"})).await.problem(), "409 password-first");
    let (client, ..) = shop_with("Zofia").await;
    let opened = client.get(&format!("/open/{}", client.accounts.new_opening().await.unwrap()), &[]).await;
    assert_eq!((opened.header("location"), opened.header("set-cookie")), ("/sign-in", ""));
}

#[tokio::test]
async fn no_role_is_ticked_for_a_new_official() {
    let client = Client::new().await;
    let page = client.event(&["Aina"]).await.view("/desk/settings/officials", &[OWNER]).await.text;
    assert!(page.contains("role-judge") && !page.contains("checked"));
}

#[tokio::test]
async fn an_employee_is_shown_only_invitations_that_end_with_their_job() {
    let (client, cookie, employee) = shop_with("Zofia").await;
    let (event, theirs) = (client.event(&["Aina"]).await, [("cookie", cookie.as_str())]);
    event.appoint("Jan", "judge").await;
    client
        .post(
            &format!("{}/commands", event.api),
            &theirs,
            json!({"type": "appoint", "name": "Friend", "roles": ["organiser"]}),
        )
        .await;
    let listed = client.get(&format!("{}/officials", event.api), &theirs).await.json();
    assert!(listed["officials"][0]["invitation"].is_null());
    let friend = listed["officials"][1]["invitation"].as_str().unwrap();
    event.run_as(friend, json!({"type": "appoint", "name": "Friend of a friend", "roles": ["staff"]})).await;
    let further = event.read("/officials").await["officials"][2]["invitation"].as_str().unwrap().to_owned();

    client.send("DELETE", &employee, &[OWNER], "".into()).await;
    for code in [friend, &further] {
        assert_eq!(
            client.get(&format!("{}/till", event.api), &[("authorization", &format!("Bearer {code}"))]).await.status,
            401
        );
    }
    event.run(json!({"type": "replace_invitation", "official": 2})).await;
    let renewed = event.read("/officials").await["officials"][1]["invitation"].as_str().unwrap().to_owned();
    event.run_as(&renewed, json!({"type": "announce", "text": "Back"})).await;
}
