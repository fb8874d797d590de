//! What a request may cost, by who sends it.

use axum::body::{Body, Bytes};
use futures_util::future::join_all;
use serde_json::json;

use crate::client::{Client, FORM, OWNER};

#[tokio::test]
async fn a_body_is_refused_unread_by_the_limit_for_its_sender_and_route() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let code = event.code_of(1).await;
    let [player, judge] = [code.clone(), event.appoint("Jan", "judge").await].map(|token| format!("Bearer {token}"));
    let commands = format!("{}/commands", event.api);
    for (path, token, bytes, limit) in [
        (commands.clone(), player.as_str(), 65 << 10, "64 kB"),
        (commands.clone(), &judge, 65 << 10, "64 kB"),
        (format!("{}/me/{code}/do", event.page), "", 65 << 10, "64 kB"),
        (format!("{}/decks/1", event.api), &player, 2 << 20, "1 MB"),
        (commands, OWNER.1, 33 << 20, "32 MB"),
        ("/api/v1/backups".into(), OWNER.1, 257 << 20, "roundcall restore FILE"),
    ] {
        let untouched = futures_util::stream::poll_fn(|_| -> std::task::Poll<Option<std::io::Result<Bytes>>> {
            panic!("it was read")
        });
        let headers = [("authorization", token), ("content-length", &bytes.to_string())];
        let answer = client.send("POST", &path, &headers, Body::from_stream(untouched)).await;
        assert!(answer.status == 413 && answer.text.contains(limit), "{path}: {}", answer.text);
    }
}

#[tokio::test]
async fn a_body_that_does_not_say_its_length_is_cut_off_at_the_same_limit() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let player = format!("Bearer {}", event.code_of(1).await);
    for (path, header, limit) in [("commands", ("authorization", player.as_str()), 64), ("sign-ups", FORM, 16)] {
        let endless = futures_util::stream::repeat_with(|| Ok::<_, std::io::Error>(Bytes::from_static(&[b' '; 1024])));
        let answer = client.send("POST", &format!("{}/{path}", event.api), &[header], Body::from_stream(endless)).await;
        assert_eq!((answer.problem(), answer.json()["kilobytes"].clone()), ("413 too-large".into(), json!(limit)));
    }
}

#[tokio::test]
async fn the_desk_cannot_send_more_values_than_any_event_has() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let body = format!(r#"{{"type":"close","x":[{}0]}}"#, "[0],".repeat(800_000));
    assert_eq!(event.send_file("/commands", body.as_bytes()).await.problem(), "413 too-many-values");
}

#[tokio::test]
async fn strangers_who_ask_at_once_share_one_export_that_is_never_an_officials_or_out_of_date() {
    let client = Client::new().await;
    let names: Vec<_> = (0..501).map(|number| format!("Player {number}")).collect();
    let event = client.event(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    let export = format!("{}/exports/standings.csv", event.api);
    let files = join_all((0..5).map(|_| client.get(&export, &[]))).await;
    assert!(files.iter().all(|file| file.status == 200 && file.bytes == files[0].bytes));
    event.run(json!({"type": "rename", "entrant": 1, "name": "Zofia"})).await;
    assert!(client.get(&export, &[]).await.text.contains("Zofia"));

    let entrants = format!("{}/entrants", event.api);
    for _ in 0..2 {
        assert!(client.get(&entrants, &[OWNER]).await.text.contains("\"code\""));
        assert!(!client.get(&entrants, &[]).await.text.contains("\"code\""));
    }
}

#[tokio::test]
async fn events_are_listed_a_page_at_a_time_and_in_the_api_all_at_once_unless_a_page_is_asked_for() {
    let client = Client::new().await;
    for number in 0..201 {
        client.create(json!({"name": format!("Night {number}."), "rules": "magic"})).await;
    }
    let listed = async |query| client.get(&format!("/api/v1/tournaments{query}"), &[]).await.json();
    for (query, count) in [("", 201), ("?page=1", 200), ("?page=2", 1), ("?page=4000000000", 0)] {
        let list = listed(query).await;
        assert_eq!((list["tournaments"].as_array().unwrap().len(), &list["total"]), (count, &json!(201)), "{query}");
    }
    assert_eq!(listed("?page=2").await["tournaments"][0]["name"], "Night 0.");
    for (query, count) in [("", 50), ("?show=all&page=5", 1), ("?show=all&page=all", 201)] {
        assert_eq!(client.get(&format!("/{query}"), &[]).await.text.matches(">Night ").count(), count);
    }
}
