//! Public pages are made once for all who ask together, and must still be right for each.

use std::io::Read;

use serde_json::json;

use crate::client::{Client, Event, OWNER};

const SHARED: [&str; 2] = ["", "/standings"];

async fn in_round_two(client: &Client) -> Event<'_> {
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.play(1, "win").await;
    event.run(json!({"type": "begin_round", "round": 2})).await;
    event
}

/// Their code, and the cookie that opening their page leaves.
async fn phone_of(event: &Event<'_>, number: u64) -> (String, String) {
    let code = event.code_of(number).await;
    let cookie = event.view(&format!("/me/{code}"), &[]).await.cookie();
    (code, cookie)
}

#[tokio::test]
async fn visitors_who_ask_together_get_one_rendering() {
    let client = Client::new().await;
    let event = in_round_two(&client).await;
    for path in SHARED {
        // A page holds the millisecond at which it was made. A busy machine may part one pair of requests, but not all.
        let mut is_shared = false;
        for _ in 0..10 {
            let first = event.view(path, &[]).await.text;
            tokio::time::sleep(std::time::Duration::from_millis(2)).await;
            is_shared |= event.view(path, &[]).await.text == first;
        }
        assert!(is_shared, "{path}");
    }
}

#[tokio::test]
async fn the_my_page_tab_is_only_for_a_phone_that_has_one_names_no_code_and_leads_to_its_own() {
    let client = Client::new().await;
    let event = in_round_two(&client).await;
    let (phones, tab) = ([phone_of(&event, 1).await, phone_of(&event, 2).await], format!("href=\"{}/me\"", event.page));
    for path in SHARED {
        for (code, cookie) in &phones {
            let page = event.view(path, &[("cookie", cookie)]).await;
            assert!(page.text.contains(&tab) && page.header("set-cookie").is_empty());
            assert!(phones.iter().all(|(code, _)| !page.text.contains(code)));
            assert!(!event.view(path, &[]).await.text.contains(&tab));
            let followed = event.view("/me", &[("cookie", cookie)]).await;
            assert_eq!(followed.header("location"), format!("{}/me/{code}", event.page));
        }
    }
    let typed = event.view(&format!("/me?code={}", phones[1].0), &[("cookie", &phones[0].1)]).await;
    assert!(typed.header("location").ends_with(&phones[1].0));
    assert_eq!(event.view("/me", &[]).await.status, 404);

    event.run(json!({"type": "replace_link", "entrant": 1})).await;
    assert!(!event.view("", &[("cookie", &phones[0].1)]).await.text.contains(&tab));
    assert_eq!(event.view("/me", &[("cookie", &phones[0].1)]).await.status, 404);
}

#[tokio::test]
async fn no_two_visitors_get_one_key_for_the_sign_up_form() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "entry": {"sign_up": true}})).await;
    let mut keys = std::collections::HashSet::new();
    for _ in 0..5 {
        let page = event.view("", &[]).await.text;
        let key = page.split_once("name=\"key\" value=\"").unwrap().1.split('"').next().unwrap();
        assert!(keys.insert(key.to_owned()));
    }
}

#[tokio::test]
async fn each_visitor_gets_their_own_language_and_encoding() {
    let client = Client::new().await;
    let event = in_round_two(&client).await;
    for path in SHARED {
        for language in ["en", "pl", "ms", "en"] {
            let (asked, marked) = (("accept-language", language), format!("<html lang=\"{language}\">"));
            let (packed, mut text) = (event.view(path, &[asked, ("accept-encoding", "gzip")]).await, String::new());
            flate2::read::GzDecoder::new(&packed.bytes[..]).read_to_string(&mut text).unwrap();
            assert!(packed.header("content-encoding") == "gzip" && text.contains(&marked));
            assert!(event.view(path, &[asked]).await.text.contains(&marked));
        }
    }
}

#[tokio::test]
async fn each_visitor_gets_the_event_round_and_search_that_they_asked_for() {
    let client = Client::new().await;
    let (event, other) = (in_round_two(&client).await, client.event(&["Zofia"]).await);
    for (path, heading) in [("", "<h2>Round 2"), ("?round=1", "<h2>Round 1"), ("?round=2", "<h2>Round 2")] {
        assert!(event.view(path, &[]).await.text.contains(heading), "{path}");
        assert!(other.view(path, &[]).await.text.contains("Zofia"));
    }
    assert!(event.view("?q=Nobody", &[]).await.text.contains("Nobody"));
    assert!(!event.view("", &[]).await.text.contains("Nobody"));
}

#[tokio::test]
async fn a_page_is_never_older_than_the_last_command() {
    let client = Client::new().await;
    let event = in_round_two(&client).await;
    for number in 0..5 {
        let text = format!("Notice {number}");
        let version = event.run(json!({"type": "announce", "text": text})).await;
        for path in SHARED {
            let page = event.view(path, &[]).await.text;
            assert!(page.contains(&text) && page.contains(&format!("data-version=\"{version}\"")));
        }
    }
}

#[tokio::test]
async fn only_officials_get_the_link_to_the_desk_whoever_asked_first() {
    let client = Client::new().await;
    let event = in_round_two(&client).await;
    let (desk, invitation) = (format!("{}/desk", event.page), event.appoint("Jan", "judge").await);
    let judge = event.view(&format!("/join/{invitation}"), &[]).await.cookie();
    for path in SHARED {
        for official in [OWNER, ("cookie", &judge), OWNER] {
            assert!(event.view(path, &[official]).await.text.contains(&desk));
            assert!(!event.view(path, &[]).await.text.contains(&desk));
        }
    }
}
