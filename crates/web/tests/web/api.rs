use serde_json::json;

use crate::client::{Client, OWNER};

const FOUR: &[&str] = &["Aina", "Borys", "Chen", "Dewi"];
pub(crate) const TWO_ROUNDS: &str = "round,table,player1,player2,result
1,1,Aina,Borys,win
1,2,Chen,Dewi,win
2,1,Aina,Chen,win
2,2,Borys,Dewi,win
";

#[tokio::test]
async fn a_draft_is_for_staff_only() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    event.run(json!({"type": "pair_round", "round": 1})).await;
    assert_eq!(event.read("/rounds/1").await["published"], false);
    assert_eq!(client.get(&format!("{}/rounds/1", event.api), &[]).await.problem(), "404 unknown-round");
    for page in ["", "?round=1", "/players/1"] {
        assert!(!event.view(page, &[]).await.text.contains("data-badge"), "{page} shows the draft");
    }
}

#[tokio::test]
async fn a_match_gives_its_result_as_a_word_and_its_games_from_the_first_side() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen"]).await;
    event.run(json!({"type": "configure", "best_of": 3})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "record_result", "match": 1, "result": "1-2"})).await;
    let matches = &event.read("/rounds/1").await["matches"];
    assert_eq!(matches[0]["result"], "loss");
    assert_eq!(matches[0]["games"], json!({"won": 1, "lost": 2, "drawn": 0}));
    assert!(matches[0]["ends_at"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    assert_eq!([&matches[1]["table"], &matches[1]["result"]], [&json!(null), &json!("bye")]);
    assert_eq!(matches[1]["reasons"], json!(["bye-lowest-points"]));
}

#[tokio::test]
async fn every_error_is_a_problem_document_with_a_stable_code() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    let commands = format!("{}/commands", event.api);
    let create = async |settings| client.post("/api/v1/tournaments", &[OWNER], settings).await;
    let answers = [
        (client.post(&commands, &[], "{}").await, "401 unauthorized"),
        (client.post(&commands, &[("authorization", "Bearer guess")], "{}").await, "401 unauthorized"),
        (client.post(&commands, &[OWNER], "{").await, "400 malformed"),
        (client.post(&commands, &[OWNER, ("content-length", "99999999")], "{}").await, "413 too-large"),
        (client.get(&commands, &[OWNER]).await, "405 wrong-method"),
        (client.get("/api/v1/nothing", &[]).await, "404 not-found"),
        (client.get("/api/v1/tournaments/nothing", &[]).await, "404 unknown-tournament"),
        (client.get(&format!("{}/rounds/one", event.api), &[]).await, "400 unreadable"),
        (event.attempt(json!({"type": "drop", "entrant": 1, "extra": 1})).await, "400 malformed"),
        (event.attempt(json!({"type": "drop", "entrant": 9})).await, "404 unknown-entrant"),
        (event.attempt(json!({"type": "rename", "entrant": 1, "name": " "})).await, "422 missing-text"),
        (event.attempt(json!({"type": "pair_round", "round": 2})).await, "409 not-next-round"),
        (create(json!({"name": "A", "rules": "chess"})).await, "422 unknown-rules"),
        (create(json!({"name": "A", "rules": {"format": 1}})).await, "422 bad-rules"),
        (create(json!({"name": "A", "rules": "magic", "rounds": 65})).await, "422 out-of-range"),
    ];
    for (answer, wanted) in answers {
        assert_eq!(answer.problem(), wanted);
    }
}

#[tokio::test]
async fn a_refusal_names_what_is_in_the_way() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let problem = event.attempt(json!({"type": "pair_round", "round": 2})).await.json();
    assert_eq!(problem["detail"], "2 tables have no result in round 1: 1, 2.");
    assert_eq!(problem["tables"], json!([1, 2]));
}

#[tokio::test]
async fn a_repeated_key_gets_the_first_answer_and_does_nothing() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    let (path, headers) = (format!("{}/commands", event.api), [OWNER, ("idempotency-key", "late")]);
    let register = |name| json!({"type": "register", "entrants": [{ "name": name }]});
    let first = client.post(&path, &headers, register("Ewa")).await;
    assert_eq!(client.post(&path, &headers, register("Ewa")).await.text, first.text);
    assert_eq!(client.post(&path, &headers, register("Farid")).await.problem(), "422 key-reused");
    assert_eq!(event.read("").await["entrants"], 5);
}

#[tokio::test]
async fn the_seed_is_public_only_once_the_event_is_closed_and_fits_its_hash() {
    use sha2::{Digest, Sha256};
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    let before = event.read("").await["seeds"][0].clone();
    assert_eq!(before["seed"], json!(null));
    event.run(json!({"type": "close"})).await;
    let seed = hex::decode(client.get(&event.api, &[]).await.json()["seeds"][0]["seed"].as_str().unwrap()).unwrap();
    assert_eq!(before["hash"], hex::encode(Sha256::digest(seed)));
}

#[tokio::test]
async fn a_standing_opens_into_its_arithmetic() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    event.upload("sheet", TWO_ROUNDS).await;
    let owp = &event.read("/standings/2").await["workings"][0];
    let dewi =
        json!({"number": 4, "name": "Dewi", "round": 2, "earned": 0, "possible": 2, "floored": true, "value": 0.33});
    assert_eq!(owp["terms"][1], dewi);
    assert_eq!(owp["fraction"], "133/200");
}

#[tokio::test]
async fn a_broken_upload_names_its_line_and_changes_nothing() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    let refused = event.upload("sheet", &TWO_ROUNDS.replace("Chen,win", "Chen,02-Jan")).await;
    assert_eq!((refused.problem().as_str(), &refused.json()["line"]), ("422 result-is-date", &json!(4)));
    assert_eq!(event.upload("roster", "name,number\nEwa,9\nFarid,1\n").await.problem(), "409 number-taken");
    assert_eq!(event.read("").await["version"], 2);
}

#[tokio::test]
async fn the_history_tells_who_did_what_and_an_entry_is_undone_by_its_version() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    let entry = event.run(json!({"type": "drop", "entrant": 2})).await;
    event.run(json!({"type": "undo", "entry": entry})).await;
    let entries = &event.read("/history?after=2").await["entries"];
    assert_eq!([&entries[0]["who"], &entries[0]["what"]], ["API token", "Dropped Borys."]);
    assert_eq!(entries[0]["undone"], true);
    assert_eq!(entries[1]["what"], "Undid: Dropped Borys.");
    assert_eq!(event.read("/entrants").await["entrants"][1]["active"], true);
}

#[tokio::test]
async fn a_changed_preset_is_shown_as_house_rules() {
    let client = Client::new().await;
    let mut rules = client.get("/api/v1/rules", &[]).await.json()["vanguard"].clone();
    let same = client.create(json!({"name": "A", "rules": rules})).await;
    rules["points"]["win"] = 3.into();
    let changed = client.create(json!({"name": "B", "rules": rules})).await;
    assert!(!same.view("/about", &[]).await.text.contains("house rules"));
    assert!(changed.view("/about", &[]).await.text.contains("house rules"));
}

#[tokio::test]
async fn the_description_defines_every_schema_that_it_refers_to() {
    let answer = Client::new().await.get("/api/v1/openapi.json", &[]).await;
    let schemas = &answer.json()["components"]["schemas"];
    let references: Vec<_> = answer.text.split("#/components/schemas/").skip(1).collect();
    assert!(references.len() > 20);
    for name in references.iter().filter_map(|rest| rest.split('"').next()) {
        assert!(schemas[name].is_object(), "{name} is not defined");
    }
    assert!(schemas["Command"].to_string().contains("record_result"));
    assert!(!schemas["Command"].to_string().contains("import_sheet"));
}

#[tokio::test]
async fn a_parameter_is_described_as_in_the_path_exactly_when_it_is() {
    let described = Client::new().await.get("/api/v1/openapi.json", &[]).await.json();
    let mut queries = 0;
    for (path, methods) in described["paths"].as_object().unwrap() {
        for parameter in methods.as_object().unwrap().values().filter_map(|one| one["parameters"].as_array()).flatten()
        {
            let name = parameter["name"].as_str().unwrap();
            assert_eq!(parameter["in"] == "path", path.contains(&format!("{{{name}}}")), "{name} of {path}");
            queries += usize::from(parameter["in"] == "query");
        }
    }
    assert!(queries > 10);
}

#[tokio::test]
async fn a_drafts_pods_and_clock_are_public_and_its_standings_can_be_had_by_pod() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Draft", "rules": "magic-draft"})).await;
    let entrants: Vec<_> = (1..=14).map(|number| json!({"name": format!("P{number}")})).collect();
    event.run(json!({"type": "register", "entrants": entrants})).await;
    event.run(json!({"type": "deal_draft"})).await;
    event.run(json!({"type": "start_draft_clock", "clock": "building"})).await;
    let draft = client.get(&format!("{}/draft", event.api), &[]).await.json();
    assert_eq!((&draft["pods"][1][5]["seat"], &draft["clock"]["clock"]), (&json!(6), &json!("building")));
    event.play(1, "2-0").await;
    let rows = &event.read("/standings?by_pod=true").await["standings"];
    assert_eq!([&rows[7]["block"], &rows[8]["block"], &rows[8]["rank"]], [1, 2, 1]);
}
