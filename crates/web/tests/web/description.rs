//! The OpenAPI document. `conformance` holds every test's requests to it.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use crate::client::{Client, OWNER};
use crate::layers::files_in;

#[test]
fn no_two_types_have_one_name_in_the_document() {
    let mut named = BTreeMap::<String, Vec<_>>::new();
    for file in ["core", "files", "store", "views", "web"]
        .iter()
        .flat_map(|one| files_in(&Path::new("..").join(one).join("src")))
    {
        let source = std::fs::read_to_string(&file).unwrap();
        for derived in
            source.split("#[derive(").skip(1).filter(|rest| rest.split(')').next().unwrap().contains("ToSchema"))
        {
            let start = ["#[schema(as = ", "struct ", "enum "]
                .iter()
                .filter_map(|word| Some(derived.find(word)? + word.len()))
                .min();
            let name = derived[start.unwrap()..].split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            named.entry(name.into()).or_default().push(file.clone());
        }
    }
    assert!(named.len() > 100);
    named.retain(|name, files| files.len() > 1 && !name.is_empty());
    assert!(named.is_empty(), "{named:#?}");
}

#[tokio::test]
async fn a_route_that_tells_officials_more_declares_its_token() {
    let client = Client::new().await;
    let optional = client.conformance.operations().filter(|(.., one)| one["security"] == json!([{}, {"token": []}]));
    let names: Vec<_> = optional.map(|(.., one)| one["operationId"].as_str().unwrap()).collect();
    assert_eq!(
        names,
        [
            "export_game",
            "get_tournament",
            "list_decks",
            "get_deck",
            "list_entrants",
            "export",
            "get_round",
            "list_showings"
        ]
    );
}

#[tokio::test]
async fn asking_again_for_a_token_or_an_organiser_gets_the_first_answer() {
    let client = Client::new().await;
    let mut secrets = vec![];
    for (path, key, listed) in [("/api/v1/tokens", "one", 1), ("/api/v1/organisers", "two", 2)] {
        let (headers, named) = ([OWNER, ("idempotency-key", key)], json!({"name": "Piotr"}));
        let (first, again) = tokio::join!(client.post(path, &headers, &named), client.post(path, &headers, &named));
        assert_eq!((first.status.as_u16(), &first.text), (201, &again.text));
        assert_eq!(client.get(path, &[OWNER]).await.json().as_array().unwrap().len(), listed);
        assert_eq!(client.post(path, &headers, json!({"name": "Rafal"})).await.problem(), "422 key-reused");
        secrets.push(first.json()["token"].as_str().unwrap().to_owned());
    }
    let bearer = format!("Bearer {}", secrets[0]);
    assert_eq!(client.get(&format!("/password/{}", secrets[1]), &[]).await.status, 200);
    let by_another = [("authorization", bearer.as_str()), ("idempotency-key", "two")];
    assert_eq!(
        client.post("/api/v1/organisers", &by_another, json!({"name": "Piotr"})).await.problem(),
        "422 key-reused"
    );
    let id = client.get("/api/v1/tokens", &[OWNER]).await.json()[0]["id"].as_str().unwrap().to_owned();
    client.send("DELETE", &format!("/api/v1/tokens/{id}"), &[OWNER], "".into()).await;
    let again = client.post("/api/v1/tokens", &[OWNER, ("idempotency-key", "one")], json!({"name": "Piotr"})).await;
    assert_eq!(again.problem(), "410 link-spent");
    let stored =
        ["events.db", "events.db-wal"].map(|file| std::fs::read(client.folder.path().join(file)).unwrap()).concat();
    assert!(secrets.iter().all(|secret| !String::from_utf8_lossy(&stored).contains(secret)));
}
