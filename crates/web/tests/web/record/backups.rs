//! Backups, deleting an event and forgetting a person.

use serde_json::json;

use crate::access::event_paths;
use crate::client::{Client, Event, FORM, OWNER, eventually};
use crate::decks::{LIST, hand_in};

#[tokio::test]
async fn a_downloaded_backup_restores_on_another_server_where_the_same_links_work() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "configure", "date": "2027-03-05"})).await;
    let own = format!("{}/me/{}", event.page, event.code_of(1).await);
    for (path, name) in [(format!("{}/backup", event.api), "friday"), ("/api/v1/backups".into(), "server")] {
        let (file, other) = (client.get(&path, &[OWNER]).await, Client::new().await);
        let disposition = file.header("content-disposition");
        assert!(
            disposition.starts_with(&format!("attachment; filename=\"{name}-"))
                && disposition.ends_with(".roundcall\"")
        );
        let restored = other.post_parts("/backups", &[("backup", &file.bytes)]).await;
        let report = other.get(restored.header("location"), &[OWNER]).await.text;
        assert!(report.contains(&format!("{}/desk", event.page)) && report.contains("Added."));
        assert!(report.contains("5 March 2027"), "one week's event is told from another's");
        assert!(other.get(&own, &[]).await.text.contains("Aina"));
    }
}

#[tokio::test]
async fn a_damaged_or_outdated_backup_is_refused_in_words_and_changes_nothing() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let file = event.download("/backup").await.bytes;
    event.upload("roster", "Borys").await;
    let restore = async |query, file: &[u8]| {
        client.send("POST", &format!("/api/v1/backups{query}"), &[OWNER], file.to_vec().into()).await
    };
    assert_eq!(restore("?replace=true", &file[..file.len() - 1]).await.problem(), "422 bad-backup");
    assert_eq!(restore("", &file).await.problem(), "409 event-exists");
    let refused = restore("", &file).await.json();
    assert_eq!([&refused["lost"], &refused["gained"]], [1, 0]);
    assert!(client.post_parts("/backups", &[("backup", &file)]).await.text.contains("“Friday” is here already"));
    assert_eq!(event.names().await, ["Aina", "Borys"]);
    client.post_parts("/backups", &[("backup", &file), ("replace", b"true")]).await;
    assert_eq!(event.names().await, ["Aina"]);
}

#[tokio::test]
async fn an_event_is_deleted_only_by_its_name_and_then_is_nowhere() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let (path, code) = (format!("{}/desk/settings/data", event.page), event.code_of(1).await);
    assert_eq!(client.post(&path, &[OWNER, FORM], "name=Fri").await.status, 422);
    assert!(client.get("/", &[OWNER]).await.text.contains(&event.page));
    assert_eq!(client.post(&path, &[OWNER, FORM], "name=+friday").await.header("location"), "/");
    assert!(!client.get("/", &[OWNER]).await.text.contains(&event.page));
    for path in paths(&event, &code) {
        assert_eq!(client.get(&path, &[OWNER]).await.status, 404, "{path}");
    }
}

/// Every page and document of the event, for number 1 and the first of everything else.
fn paths(event: &Event<'_>, code: &str) -> Vec<String> {
    let filled = |path: &str| {
        let path = path.replace("{id}", event.page.strip_prefix("/t/").unwrap()).replace("{code}", code);
        path.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("1")
    };
    event_paths().filter(|path| !path.ends_with("/me")).map(filled).collect()
}

async fn showing(client: &Client, event: &Event<'_>, words: &[&str]) -> Vec<String> {
    let mut showing = Vec::new();
    for path in paths(event, &event.code_of(1).await) {
        let answer = client.get(&path, &[OWNER]).await;
        assert!(!answer.status.is_server_error(), "{path}");
        if words.iter().any(|word| answer.text.to_lowercase().contains(word)) {
            showing.push(path);
        }
    }
    showing
}

#[tokio::test]
async fn someone_forgotten_is_on_no_page_and_their_results_stand() {
    const WORDS: [&str; 4] = ["zofia", "wrona", "kestrel", "kestral"];
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "decks": {"due": "during"}})).await;
    let zofia = json!({"name": "Kestral", "real_name": "Zofia Wrona", "contact": "zofia@example.org"});
    event.run(json!({"type": "register", "entrants": [zofia, {"name": "Borys"}]})).await;
    hand_in(&client, &event, 1, LIST).await;
    for command in [
        json!({"type": "rename", "entrant": 1, "name": "Kestrel"}),
        json!({"type": "begin_round", "round": 1}),
        json!({"type": "announce", "text": "ZOFIA WRONA to the desk"}),
        json!({"type": "call_judge", "table": 1, "note": "Kestrel drew two"}),
        json!({"type": "close_call", "call": 1, "ruling": "Kestrel puts one back"}),
        json!({"type": "start_deck_check", "table": 1}),
        json!({"type": "finish_deck_check", "check": 1, "finding": "Kestrel has worn sleeves"}),
        json!({"type": "extend_time", "match": 1, "seconds": 60, "reason": "Kestrel changed sleeves"}),
        json!({"type": "penalize", "entrant": 1, "infraction": "marked-cards", "penalty": "warning", "note": "Told Zofia Wrona"}),
        json!({"type": "record_result", "match": 1, "result": "win"}),
        json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Kestrel signed the wrong line"}),
        json!({"type": "close"}),
    ] {
        event.run(command).await;
    }
    assert!(showing(&client, &event, &WORDS).await.len() > 20);
    let standings = event.download("/exports/standings.csv").await.text;

    assert_eq!(event.submit("type=forget&entrant=1&seat=").await.status, 303);
    assert_eq!(showing(&client, &event, &WORDS).await, [""; 0]);
    assert_eq!(event.download("/exports/standings.csv").await.text, standings.replace("Kestrel", "#1"));
    assert!(event.view("/record", &[]).await.text.contains("The record verifies"));
}

#[tokio::test]
async fn one_member_of_a_team_is_forgotten_and_the_others_stay() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    event.upload("roster", "team,player 1,player 2\nOtters,Aina,Zofia\nHerons,Chen,Dewi\n").await;
    assert_eq!(event.submit("type=forget&entrant=1&seat=2").await.status, 303);
    assert_eq!(showing(&client, &event, &["zofia"]).await, [""; 0]);
    assert!(event.download("/exports/roster.csv").await.text.contains("Otters,Aina,#1.2"));
}

#[tokio::test]
async fn deleting_an_event_again_after_a_lost_answer_leads_to_the_list_of_events() {
    let client = Client::new().await;
    let path = format!("{}/desk/settings/data", client.event(&["Aina"]).await.page);
    for _ in 0..2 {
        assert_eq!(client.post(&path, &[OWNER, crate::client::FORM], "name=Friday").await.header("location"), "/");
    }
}

#[tokio::test]
async fn an_official_is_forgotten_from_the_events_settings_and_is_then_on_no_page() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let judge = event.appoint("Jan Kruk", "judge").await;
    event.run_as(&judge, json!({"type": "penalize", "entrant": 1, "infraction": "other"})).await;
    assert_eq!(event.read("/others").await, json!(["Jan Kruk"]));
    assert!(event.view("/desk/settings/data", &[OWNER]).await.text.contains("<option>Jan Kruk</option>"));
    assert_eq!(event.submit("type=forget_name&name=Jan+Kruk").await.status, 303);
    assert_eq!(showing(&client, &event, &["kruk"]).await, [""; 0]);
}

#[tokio::test]
async fn an_invited_organisers_backup_leads_to_no_link_here_and_keeps_the_links_when_it_is_restored_here() {
    let (client, elsewhere) = (Client::new().await, Client::new().await);
    let event = client.event(&["Aina"]).await;
    let (own, invitation) = (event.code_of(1).await, event.appoint("Kim", "organiser").await);
    let file =
        client.get(&format!("{}/backup", event.api), &[("authorization", &format!("Bearer {invitation}"))]).await.bytes;
    elsewhere.post_parts("/backups", &[("backup", &file)]).await;
    let derived =
        elsewhere.get(&format!("{}/entrants", event.api), &[OWNER]).await.json()["entrants"][0]["code"].take();
    assert_eq!(event.view(&format!("/me/{}", derived.as_str().unwrap()), &[]).await.status, 404);

    event.upload("roster", "Borys").await;
    client.post_parts("/backups", &[("backup", &file), ("replace", b"true")]).await;
    assert_eq!((event.names().await.len(), event.code_of(1).await), (1, own));
}

#[tokio::test]
async fn after_a_restore_a_races_slip_opens_no_table_of_other_teams() {
    let (client, elsewhere) = (Client::new().await, Client::new().await);
    let race = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    elsewhere.post_parts("/backups", &[("backup", &race.download("/backup").await.bytes)]).await;
    for server in [&client, &elsewhere] {
        server.post(&format!("{}/roster", race.api), &[OWNER], "name\nOtters\nHerons\n").await;
        let begin = json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"});
        assert_eq!(server.post(&format!("{}/commands", race.api), &[OWNER], begin).await.status, 200);
    }
    let slip = format!("{}/table/{}", race.page, client.table_code(&race, 1).await);
    assert_eq!([client.get(&slip, &[]).await.status, elsewhere.get(&slip, &[]).await.status], [200, 404]);
}

#[tokio::test]
async fn a_damaged_event_says_so_and_leads_to_its_last_good_backup_which_a_stale_page_cannot_restore_twice() {
    let first = Client::new().await;
    let event = first.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    first.until_backed_up().await;
    let (client, id) = (first.damaged("Borys", "Boris").await, event.page.strip_prefix("/t/").unwrap());
    assert_eq!(client.get(&format!("{}/entrants", event.api), &[]).await.problem(), "503 event-damaged");
    assert!(client.get(&event.page, &[]).await.text.contains("href=\"/backups\""));
    assert!(client.get("/", &[OWNER]).await.text.contains(">Damaged<"));
    assert!(client.get("/backups", &[OWNER]).await.text.contains("Its last good backup is from"));
    assert_eq!(client.post(&format!("{}/recovery", event.api), &[OWNER], "").await.problem(), "409 damaged-exists");

    let recover = async || client.post(&format!("/backups/damaged/{id}"), &[OWNER, FORM], "").await;
    assert!(
        client.get(recover().await.header("location"), &[OWNER]).await.text.contains("It was damaged, and runs again.")
    );
    let result = json!({"type": "record_result", "match": 1, "result": "win"});
    let version = client.post(&format!("{}/commands", event.api), &[OWNER], result).await.json()["version"].take();
    assert_eq!(recover().await.header("location"), "/backups");
    assert_eq!(client.get(&event.api, &[]).await.json()["version"], version);
}

#[tokio::test]
async fn the_desk_and_nobody_else_is_told_of_a_backup_that_fails() {
    let client = Client::new().await;
    std::fs::write(client.folder.path().join("backups"), "a file in the folder's place").unwrap();
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    eventually(async || event.view("/desk", &[OWNER]).await.text.contains("An automatic backup failed")).await;
    assert_eq!(event.read("").await["troubles"][0]["code"], "backup-failed");
    assert!(
        !event.view("", &[]).await.text.contains("backup")
            && !client.get(&event.api, &[]).await.text.contains("backup")
    );
}

#[tokio::test]
async fn a_second_folder_is_a_whole_path_to_one_that_exists() {
    let (client, stick) = (Client::new().await, tempfile::tempdir().unwrap());
    let name =
        async |path: String| client.post("/api/v1/backups/second-folder", &[OWNER], json!({ "path": path })).await;
    assert_eq!(name("stick".into()).await.problem(), "422 folder-not-whole");
    assert_eq!(name(stick.path().join("gone").display().to_string()).await.problem(), "422 folder-unusable");
    assert_eq!(name(format!("\"{}\"", stick.path().display())).await.status, 204);
    assert_eq!(
        client.get("/api/v1/backups/state", &[OWNER]).await.json()["second_folder"],
        stick.path().to_str().unwrap()
    );
}

#[tokio::test]
async fn another_laptop_restores_a_stick_from_its_page_or_its_api() {
    let (old, stick) = (Client::new().await, tempfile::tempdir().unwrap());
    let (event, folder) = (old.event(&["Aina", "Borys"]).await, json!({"path": stick.path()}));
    let restore = async |new: &Client| new.post("/api/v1/backups/from-folder", &[OWNER], folder.clone()).await;
    assert_eq!(restore(&Client::new().await).await.problem(), "422 no-backups-there");
    old.post("/api/v1/backups/second-folder", &[OWNER], folder.clone()).await;
    let is_copied = |file: std::io::Result<std::fs::DirEntry>| {
        let name = file.unwrap().file_name().into_string().unwrap();
        name.starts_with(event.page.strip_prefix("/t/").unwrap()) && name.ends_with(".roundcall")
    };
    eventually(async || stick.path().read_dir().unwrap().any(is_copied)).await;

    let (by_api, by_page) = (Client::new().await, Client::new().await);
    assert_eq!(restore(&by_api).await.status, 200);
    assert_eq!(by_api.get(&event.api, &[]).await.json()["name"], "Friday");
    let form = serde_urlencoded::to_string([("path", stick.path())]).unwrap();
    let report = by_page.post("/backups/from-folder", &[OWNER, FORM], form).await;
    assert!(by_page.get(report.header("location"), &[OWNER]).await.text.contains(&format!("{}/desk", event.page)));
}

#[tokio::test]
async fn a_refused_restore_names_every_event_at_stake_and_each_desk_then_lists_what_it_lost() {
    let client = Client::new().await;
    let events = [client.event(&["Aina"]).await, client.create(json!({"name": "Saturday", "rules": "magic"})).await];
    let saved = async || client.get("/api/v1/backups", &[OWNER]).await.bytes;
    let older = saved().await;
    for event in &events {
        event.run(json!({"type": "register", "entrants": [{"name": "Zenon"}]})).await;
    }
    let (newer, refusal) = (saved().await, client.post_parts("/backups", &[("backup", &older)]).await.text);
    assert!(refusal.contains("“Friday” is here already") && refusal.contains("changes: 1 (Saturday)"), "{refusal}");

    client.post_parts("/backups", &[("backup", &older), ("replace", b"true")]).await;
    for event in &events {
        assert_eq!(event.read("/losses").await["changes"][0]["what"], "Registered Zenon.");
        assert!(event.view("/desk", &[OWNER]).await.text.contains("one change was lost"));
    }
    client.post_parts("/backups", &[("backup", &newer), ("replace", b"true")]).await;
    assert_eq!(events[0].read("/losses").await["changes"], json!([]));
}

#[tokio::test]
async fn what_a_restore_replaced_is_dismissed_only_once_seen_and_names_nobody_who_is_forgotten() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let file = client.get(&format!("{}/backup", event.api), &[OWNER]).await.bytes;
    let person = client.post("/api/v1/people", &[OWNER], json!({"name": "Zenon Kruczek"})).await.json()["id"].clone();
    let mut seen = Vec::new();
    for entrant in [json!({"name": "Borys"}), json!({"person": person})] {
        event.run(json!({"type": "register", "entrants": [entrant]})).await;
        client.post_parts("/backups", &[("backup", &file), ("replace", b"true")]).await;
        seen.push(event.read("/losses").await["ever"].clone());
    }
    let delete = async |path: String| client.send("DELETE", &path, &[OWNER], "".into()).await;
    assert_eq!(delete(format!("{}/losses?ever={}", event.api, seen[0])).await.problem(), "409 outdated");

    let is_named = async || {
        let pages = [
            client.get(&format!("{}/losses", event.api), &[OWNER]).await,
            event.view("/desk/settings/data", &[OWNER]).await,
        ];
        pages.map(|page| page.text.contains("Kruczek"))
    };
    assert_eq!(is_named().await, [true; 2]);
    assert_eq!(delete(format!("/api/v1/people/{}", person.as_str().unwrap())).await.status, 204);
    assert_eq!(is_named().await, [false; 2]);
}

#[tokio::test]
async fn forgetting_a_player_whom_a_restore_took_out_leaves_an_official_of_the_same_name() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let add = async |contact: &str| {
        client.post("/api/v1/people", &[OWNER], json!({"name": "Jan Nowak", "contact": contact})).await.json()["id"]
            .clone()
    };
    let (player, judge) = (add("jan@example.test").await, add("nowak@example.test").await);
    let file = client.get(&format!("{}/backup", event.api), &[OWNER]).await.bytes;
    event.run(json!({"type": "register", "entrants": [{"person": player}]})).await;
    client.post_parts("/backups", &[("backup", &file), ("replace", b"true")]).await;
    event.run(json!({"type": "appoint", "person": judge, "roles": ["judge"]})).await;
    let before = event.read("/officials").await;
    let path = format!("/api/v1/people/{}", player.as_str().unwrap());
    assert_eq!(client.send("DELETE", &path, &[OWNER], "".into()).await.status, 204);
    assert_eq!(event.read("/officials").await, before);
    assert!(!event.read("/losses").await.to_string().contains("Nowak"));
}

#[tokio::test]
async fn a_backup_from_before_the_names_were_linked_shows_no_child_in_full() {
    let client = Client::new().await;
    let event = client.event(&["Zofia Quill", "Omar Ali"]).await;
    event.play(1, "win").await;
    let file = client.get(&format!("{}/backup", event.api), &[OWNER]).await.bytes;
    let child =
        client.post("/api/v1/people", &[OWNER], json!({"name": "Zofia Quill", "short_name": true})).await.json();
    event.run(json!({"type": "link_people", "links": [{"entrant": 1, "person": child["id"]}]})).await;
    for _ in 0..2 {
        assert_eq!(client.post_parts("/backups", &[("backup", &file), ("replace", b"true")]).await.status, 303);
        assert_eq!(event.names().await, ["Zofia Q.", "Omar Ali"]);
    }
    event.run(json!({"type": "close"})).await;
    for path in ["", "/standings", "/record"] {
        assert!(!event.view(path, &[]).await.text.contains("Quill"), "{path}");
    }
    assert!(!event.read("/record").await.to_string().contains("Quill"));
}
