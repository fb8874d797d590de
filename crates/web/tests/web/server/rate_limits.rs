//! How often one may sign in, sign up and send commands from a phone.

use serde_json::json;

use crate::client::{Answer, Client, FORM, Headers};

const PASSWORD: &str = "plums+and+pears";

/// The first refusal, which must come after `allowed` requests or the few more that slow ones earn meanwhile.
async fn refusal_after(allowed: usize, send: impl AsyncFn(usize) -> Answer) -> Answer {
    for sent in 0..allowed + allowed / 4 {
        let answer = send(sent).await;
        if answer.status == 429 {
            assert!(sent >= allowed, "refused after {sent}");
            assert!((1..=61).contains(&answer.header("retry-after").parse::<u32>().unwrap()));
            return answer;
        }
    }
    panic!("never refused");
}

async fn sign_in(client: &Client, name: &str, password: &str, headers: Headers<'_>) -> Answer {
    client.post("/sign-in", &[&[FORM], headers].concat(), format!("name={name}&password={password}")).await
}

#[tokio::test]
async fn guessing_at_one_password_is_stopped_and_keeps_no_other_organiser_out() {
    let client = Client::new().await;
    client.set_password(&client.password_link, "Ola").await;
    client.invite("Piotr").await;
    // However the name is written, it is one account.
    let refused =
        refusal_after(30, async |sent| sign_in(&client, ["Ola", "OLA", ""][sent % 3], "guess", &[]).await).await;
    assert!(refused.text.contains("Try again in"));
    assert_eq!(sign_in(&client, "Piotr", PASSWORD, &[]).await.status, 303);
}

#[tokio::test]
async fn without_a_proxy_a_forwarded_address_is_not_believed() {
    let client = Client::new().await;
    let guess = async |sent| sign_in(&client, "", "guess", &[("x-forwarded-for", &format!("192.0.2.{sent}"))]).await;
    refusal_after(30, guess).await;
}

#[tokio::test]
async fn behind_a_proxy_only_the_address_that_it_added_counts_and_an_ipv6_network_is_one_address() {
    let client = Client::behind_proxy().await;
    let guess = async |from: &str| sign_in(&client, "", "guess", &[("x-forwarded-for", from)]).await;
    refusal_after(30, async |sent| guess(&format!("198.51.100.{sent}, 192.0.2.1")).await).await;
    assert_eq!(guess("192.0.2.1, 192.0.2.2").await.status, 403);
    refusal_after(30, async |sent| guess(&format!("2001:db8:0:1::{sent}")).await).await;
    assert_eq!(guess("2001:db8:0:2::1").await.status, 403);
    for (with_port, status) in
        [("192.0.2.1:5000", 429), ("[2001:db8:0:1::9]:5000", 429), ("[2001:db8:0:1::9]", 429), ("192.0.2.3:5000", 403)]
    {
        assert_eq!(guess(with_port).await.status, status, "{with_port}");
    }
}

#[tokio::test]
async fn an_entrant_who_keeps_calling_a_judge_is_stopped_but_not_their_opponent_or_the_desk() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let (call, code) = (json!({"type": "call_judge"}), event.code_of(1).await);
    let (path, bearer) = (format!("{}/commands", event.api), format!("Bearer {code}"));
    let refused = refusal_after(10, async |_| client.post(&path, &[("authorization", &bearer)], &call).await).await;
    assert_eq!(refused.problem(), "429 too-often");
    assert_eq!(client.post(&format!("{}/me/{code}/do", event.page), &[FORM], "type=call_judge").await.status, 429);

    event.run_as(&code, json!({"type": "withdraw_call", "call": 1})).await;
    event.run_as(&event.code_of(2).await, call).await;
    for _ in 0..15 {
        event.run(json!({"type": "call_judge", "table": 1})).await;
    }
}

#[tokio::test]
async fn one_address_may_send_a_large_halls_sign_ups_and_no_more() {
    let client = Client::behind_proxy().await;
    let settings = json!({"name": "Friday", "rules": "vanguard", "entry": {"sign_up": true}});
    let (event, other) = (client.create(settings.clone()).await, client.create(settings).await);
    let sign_up = async |api: &str, from, name| {
        client.post(&format!("{api}/sign-ups"), &[("x-forwarded-for", from)], json!({ "name": name })).await
    };
    // A form without a name counts too, and spares the test six thousand commits.
    let refused = refusal_after(6000, async |_| sign_up(&event.api, "192.0.2.1", "").await).await;
    assert_eq!(refused.problem(), "429 too-often");
    assert_eq!(sign_up(&event.api, "192.0.2.2", "Aina").await.status, 201);
    assert_eq!(sign_up(&other.api, "192.0.2.1", "Aina").await.status, 201);
}

#[tokio::test]
async fn every_kind_of_command_from_a_players_link_has_a_rate_whichever_way_it_comes() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "decks": {"due": "before"}})).await;
    event.upload("roster", "name\nAina\nBorys").await;
    let code = event.code_of(1).await;
    let bearer = format!("Bearer {code}");
    let send = async |path: &str, body: String| {
        client.post(&format!("{}/{path}", event.api), &[("authorization", &bearer)], body).await
    };
    refusal_after(30, async |sent| send("decks/1", format!("4x Page {sent}")).await).await;
    assert_eq!(
        client.post(&format!("{}/me/{code}/deck", event.page), &[FORM], "list=4x+Page&then=hand-in").await.status,
        429
    );
    let report = json!({"type": "report", "match": 1, "result": "win"});
    refusal_after(100, async |_| send("commands", report.to_string()).await).await;
    assert_eq!(client.post(&format!("{}/me/{code}/do", event.page), &[FORM], "type=drop&entrant=1").await.status, 429);
    assert_eq!(event.send_file("/decks/1", b"4x Page").await.status, 200);
}
