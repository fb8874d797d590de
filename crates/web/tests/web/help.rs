//! The handbook, and what the desk is told when phones cannot connect.

use serde_json::{Value, json};

use crate::client::{Client, OWNER};

async fn topics(client: &Client, language: &str, query: &str) -> Vec<Value> {
    let answer = client.get(&format!("/api/v1/handbook?q={query}"), &[("accept-language", language)]).await;
    answer.json().as_array().unwrap().clone()
}

#[tokio::test]
async fn the_handbook_has_the_same_topics_in_every_language() {
    let client = Client::new().await;
    let outline = |topics: &[Value]| topics.iter().map(|one| json!([one["id"], one["book"]])).collect::<Vec<_>>();
    let english = topics(&client, "en", "").await;
    assert!(english.len() > 40);
    for language in ["pl", "ms"] {
        let translated = topics(&client, language, "").await;
        assert_eq!(outline(&translated), outline(&english), "{language}");
        for (topic, original) in translated.iter().zip(&english) {
            assert!(topic["text"] != original["text"] && topic["text"] != "", "{language} {}", topic["id"]);
        }
    }
}

#[tokio::test]
async fn the_handbook_is_searched_without_case_or_accents_and_titles_come_first() {
    let client = Client::new().await;
    let found = topics(&client, "pl", "SPOZNIENIE").await;
    assert!(found[0]["title"].as_str().unwrap().starts_with("Spóźnienie"));
    assert_eq!(topics(&client, "pl", "sp%C3%B3%C5%BAnienie").await, found);
    assert!(topics(&client, "pl", "spoznienie+xylophone").await.is_empty());

    let event = client.event(&["Aina"]).await;
    let page = event.view("/handbook?q=przedluzenie", &[("accept-language", "pl")]).await.text;
    assert!(page.contains("<b>Przedłużenie") && !page.contains("<b>Rozmiary koszulek"));
}

#[tokio::test]
async fn the_desk_is_told_how_many_other_devices_have_got_through() {
    let client = Client::with_public_url(Some("http://venue.test".into())).await;
    let event = client.event(&["Aina"]).await;
    for this_computer in ["127.0.0.1:5000", "[::1]:5000", "[::ffff:127.0.0.1]:5000"] {
        client.hear_from(this_computer).await;
    }
    let unheard = json!({"addresses": ["http://venue.test"], "loopback_only": false, "port": 8080, "devices": 0, "last_heard": null});
    assert_eq!(event.read("/network").await, unheard);
    assert!(event.view("/desk/connect", &[OWNER]).await.text.contains("No other device has got through"));

    for phone in ["203.0.113.7:5000", "203.0.113.7:5001", "[::ffff:203.0.113.7]:5002", "203.0.113.8:5000"] {
        client.hear_from(phone).await;
    }
    let heard = event.read("/network").await;
    assert!(heard["devices"] == 2 && heard["last_heard"].is_string(), "{heard}");
    let page = event.view("/desk/connect", &[OWNER]).await.text;
    for part in ["Other devices that have got through: 2", "http://venue.test", "port 8080", "isolation", "hotspot"] {
        assert!(page.contains(part), "{part}");
    }
}

#[tokio::test]
async fn the_desk_is_told_when_the_server_listens_to_this_computer_alone() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    assert_eq!(event.read("/network").await["addresses"], json!([]));
    assert!(event.view("/desk/connect", &[OWNER]).await.text.contains("listens to this computer alone"));
}

#[tokio::test]
async fn the_apis_reference_has_every_route_and_command_and_needs_nothing_from_outside() {
    let client = Client::new().await;
    let (page, api) = (client.get("/reference", &[]).await.text, client.get("/api/v1/openapi.json", &[]).await.json());
    for (path, methods) in api["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            assert!(page.contains(&format!(">{} {path}<", method.to_uppercase())), "{method} {path}");
        }
    }
    // These come from a file have a route of their own, or are the server's.
    let elsewhere = ["import_sheet", "sign_up", "hand_in_deck", "join", "follow_people", "note_successor"];
    let commands = <roundcall_core::Command as strum::VariantNames>::VARIANTS.iter();
    let missing: Vec<_> = commands
        .filter(|name| !elsewhere.contains(name) && !page.contains(&format!("&#34;type&#34;: &#34;{name}&#34;")))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
    for rest in [" href=\"", " src=\""].iter().flat_map(|opening| page.split(opening).skip(1)) {
        let target = rest.split('"').next().unwrap();
        match target.strip_prefix('#') {
            Some(id) => assert!(page.contains(&format!(" id=\"{id}\"")), "{target}"),
            None => assert!(target.starts_with('/') && client.get(target, &[]).await.status.as_u16() < 400, "{target}"),
        }
    }
}
