//! Who hears of a change.

use std::time::Duration;

use axum::body::BodyDataStream;
use futures_util::{FutureExt, StreamExt};
use serde_json::{Value, json};

use crate::client::{Client, Event, Headers, OWNER};

const NAMES: [&str; 6] = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"];

struct Stream(BodyDataStream);

impl Stream {
    /// Past its opening message.
    async fn of(client: &Client, event: &Event<'_>, page: &str, headers: Headers<'_>) -> Self {
        let mut stream = Self(client.follow(&format!("{}{page}/live", event.page), headers).await);
        assert_eq!(stream.next().await.unwrap()["version"], event.read("").await["version"]);
        stream
    }

    async fn of_entrant(client: &Client, event: &Event<'_>, number: u64) -> Self {
        Self::of(client, event, &format!("/me/{}", event.code_of(number).await), &[]).await
    }

    /// The next message that is no heartbeat, or none at the stream's end.
    async fn news(&mut self) -> Option<Value> {
        loop {
            let message = self.0.next().await?.unwrap();
            let news: Value = serde_json::from_slice(message.strip_prefix(b"data: ").unwrap()).unwrap();
            if news["version"].is_u64() {
                return Some(news);
            }
        }
    }

    async fn next(&mut self) -> Option<Value> {
        tokio::time::timeout(Duration::from_secs(60), self.news()).await.expect("no news")
    }

    /// All are told in one go, so this is certain once anyone else has heard.
    fn is_quiet(&mut self) -> bool {
        self.news().now_or_never().is_none()
    }
}

async fn in_round_one(client: &Client) -> Event<'_> {
    let event = client.event(&NAMES).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event
}

#[tokio::test]
async fn a_result_wakes_its_table_and_the_desk_reaches_the_public_as_badges_and_wakes_no_other_entrant() {
    let client = Client::new().await;
    let event = in_round_one(&client).await;
    let ([first, second], [elsewhere, _]) = (event.seated_at(1).await, event.seated_at(2).await);
    let mut woken = vec![Stream::of(&client, &event, "/desk", &[OWNER]).await];
    for number in [first, second] {
        woken.push(Stream::of_entrant(&client, &event, number).await);
    }
    let mut other = Stream::of_entrant(&client, &event, elsewhere).await;
    let mut english = Stream::of(&client, &event, "", &[]).await;
    let mut polish = Stream::of(&client, &event, "", &[("accept-language", "pl")]).await;

    let version = event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    for stream in &mut woken {
        let news = stream.next().await.unwrap();
        assert!(news["version"] == version && news["badges"].is_null(), "{news}");
    }
    let (english, polish) = (english.next().await.unwrap(), polish.next().await.unwrap());
    let (page, badge) = (event.view("", &[]).await.text, &english["badges"][0]);
    assert!(badge["tone"] == "win" && page.contains(&format!("data-badge={}", badge["key"])), "{badge}");
    assert_ne!(polish["badges"][0]["text"], badge["text"]);
    assert!(other.is_quiet());
}

#[tokio::test]
async fn a_search_for_one_player_hears_of_their_result_but_not_of_others_or_of_their_call_for_a_judge() {
    let client = Client::new().await;
    let event = in_round_one(&client).await;
    let [number, _] = event.seated_at(1).await;
    let path = format!("{}/live?players={number}", event.page);
    assert!(event.view(&format!("?q=%23{number}"), &[]).await.text.contains(&format!("data-live=\"{path}\"")));
    let (mut searching, mut desk) =
        (Stream(client.follow(&path, &[]).await), Stream::of(&client, &event, "/desk", &[OWNER]).await);
    searching.next().await.unwrap();
    event.run_as(&event.code_of(number).await, json!({"type": "call_judge"})).await;
    let elsewhere = event.run(json!({"type": "record_result", "match": 2, "result": "win"})).await;
    while desk.next().await.unwrap()["version"] != elsewhere {}
    assert!(searching.is_quiet());
    let own = event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    assert_eq!(searching.next().await.unwrap()["version"], own);
}

#[tokio::test]
async fn a_rounds_last_result_and_a_new_round_wake_everyone_and_a_draft_only_the_desk() {
    let client = Client::new().await;
    let event = in_round_one(&client).await;
    let result = |id: u32| json!({"type": "record_result", "match": id, "result": "win"});
    event.run(result(1)).await;
    event.run(result(2)).await;
    let mut desk = Stream::of(&client, &event, "/desk", &[OWNER]).await;
    let finished = event.seated_at(1).await[0];
    let mut hall = [Stream::of(&client, &event, "", &[]).await, Stream::of_entrant(&client, &event, finished).await];
    for (command, is_public) in [
        (result(3), true),
        (json!({"type": "pair_round", "round": 2}), false),
        (json!({"type": "publish_round", "round": 2}), true),
    ] {
        let version = event.run(command).await;
        assert_eq!(desk.next().await.unwrap()["version"], version);
        for stream in &mut hall {
            if is_public {
                let news = stream.next().await.unwrap();
                assert!(news["version"] == version && news["badges"].is_null(), "{news}");
            }
            assert!(stream.is_quiet());
        }
    }
}

#[tokio::test]
async fn a_stream_that_falls_far_behind_is_ended_and_the_others_go_on() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    let (mut unread, mut read) =
        (Stream::of(&client, &event, "", &[]).await, Stream::of(&client, &event, "", &[]).await);
    for number in 0..18 {
        let version = event.run(json!({"type": "announce", "text": format!("Notice {number}")})).await;
        assert_eq!(read.next().await.unwrap()["version"], version);
    }
    while unread.next().await.is_some() {}
}

#[tokio::test]
async fn deleting_an_event_ends_its_streams() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    let mut stream = Stream::of(&client, &event, "", &[]).await;
    client.send("DELETE", &event.api, &[OWNER], Default::default()).await;
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn a_revoked_officials_stream_ends_though_they_have_an_account_too() {
    let client = Client::new().await;
    let event = in_round_one(&client).await;
    let invitation = event.appoint("Jan", "judge").await;
    let cookies =
        format!("{}; {}", event.view(&format!("/join/{invitation}"), &[]).await.cookie(), client.invite("Jan").await);
    let mut stream = Stream::of(&client, &event, "/desk", &[("cookie", &cookies)]).await;
    event.run(json!({"type": "revoke", "official": 1})).await;
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn so_does_that_of_a_link_that_was_replaced() {
    let client = Client::new().await;
    let event = in_round_one(&client).await;
    let mut stream = Stream::of_entrant(&client, &event, 1).await;
    event.run(json!({"type": "replace_link", "entrant": 1})).await;
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn word_of_a_new_round_tells_each_phone_its_table_and_a_draft_tells_none() {
    let client = Client::new().await;
    let event = client.event(&NAMES[..5]).await;
    let mut streams = Vec::new();
    for number in 1..=5 {
        let mut following = Stream(client.follow(&format!("{}/live?players={number}", event.page), &[]).await);
        following.next().await;
        streams.push([Stream::of_entrant(&client, &event, number).await, following]);
    }
    event.run(json!({"type": "pair_round", "round": 1})).await;
    event.run(json!({"type": "announce", "text": "Soon"})).await;
    for stream in streams.iter_mut().flatten() {
        assert!(stream.next().await.unwrap()["tables"].is_null());
    }
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let mut expected = vec![Value::Null; 5];
    for table in [1, 2] {
        let [one, other] = event.seated_at(table).await.map(|number| number as usize - 1);
        for (own, theirs) in [(one, other), (other, one)] {
            expected[own] = json!([format!("Round 1, table {table}: {} against {}.", NAMES[own], NAMES[theirs])]);
        }
    }
    for (both, expected) in streams.iter_mut().zip(expected) {
        for stream in both {
            assert_eq!(stream.next().await.unwrap()["tables"], expected);
        }
    }
}
