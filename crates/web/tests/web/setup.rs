//! Each game's pages speak of its own rules alone, and each event's give its own time of day.

use serde_json::json;

use crate::client::{Client, FORM, OWNER};

#[tokio::test]
async fn no_page_of_a_magic_event_or_a_race_cites_the_floor_rules() {
    let client = Client::new().await;
    for rules in ["magic", "lotr-race"] {
        let event = client.create(json!({"name": "Night", "rules": rules})).await;
        event.run(json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]})).await;
        event.run(json!({"type": "begin_round", "round": 1, "scenario": (rules != "magic").then_some("Road")})).await;
        event.run(json!({"type": "start_deck_check", "table": 1})).await;
        let paths = "/about /handbook /desk/floor/handbook /desk/floor /desk/floor/tables/1 /desk/floor/tables/1/time \
                     /desk/floor/checks/1 /desk/floor/penalties/1 /desk/settings /desk/settings/floor /desk/settings/decks \
                     /desk/print/report /desk/print/slips";
        for path in paths.split_whitespace() {
            let page = event.view(path, &[OWNER]).await.text.to_lowercase();
            assert!(
                !["vanguard", "floor rules", "appendix a", "damage zone", "6 mm", "tag fight", "by nation"]
                    .iter()
                    .any(|words| page.contains(words)),
                "{rules} {path}"
            );
        }
        let has_handbook = event.view("/about", &[]).await.text.contains("/handbook");
        assert_eq!(has_handbook, rules != "magic");
    }
}

#[tokio::test]
async fn a_list_in_a_game_without_deck_rules_is_handed_in_and_not_checked() {
    let client = Client::new().await;
    let event = client
        .create(json!({"name": "Night", "rules": "magic", "decks": {"due": "before", "constructed": false}}))
        .await;
    event.run(json!({"type": "register", "entrants": [{"name": "Aina"}]})).await;
    let verdict = event.upload("decks/1", "4x Lantern Page").await.json()["verdict"].clone();
    assert_eq!((&verdict["legal"], &verdict["unchecked"][0]["code"]), (&json!(null), &json!("no-rules")));
    for path in ["/desk/decks", "/desk/decks/1"] {
        let page = event.view(path, &[OWNER]).await.text;
        assert!(page.contains("Handed in, not checked") && !page.contains(" legal"), "{path}");
    }
}

#[tokio::test]
async fn a_copy_of_an_event_takes_todays_preset() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Night", "rules": "magic"})).await;
    // As the first release stored it, when Magic had no rules of its own for the end of a match.
    let mut backup: serde_json::Value =
        serde_json::from_reader(flate2::read::GzDecoder::new(&event.download("/backup").await.bytes[..])).unwrap();
    backup["journal_format"] = 1.into();
    let created = &mut backup["events"][0]["journal"][0]["facts"][0]["created"];
    created["rules"]["format"] = 1.into();
    created["rules"]["matches"] = json!({"best_of": 3, "minutes": 50, "intentional_draws": true});
    created["settings"]["floor"]["extra_turns"] = 0.into();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    serde_json::to_writer(&mut packed, &backup).unwrap();
    client.send("POST", "/api/v1/backups?replace=true", &[OWNER], packed.finish().unwrap().into()).await;
    assert_eq!(event.read("").await["floor"]["extra_turns"], 0);

    let id = event.page.rsplit('/').next().unwrap();
    let made = client.post("/new", &[OWNER, FORM], format!("name=Again&rules=copy&copy={id}")).await;
    let path = made.header("location").replace("/t/", "/api/v1/tournaments/").replace("/desk", "");
    let copy = client.get(&path, &[OWNER]).await.json();
    assert_eq!((&copy["preset"], &copy["floor"]["extra_turns"]), (&json!("magic"), &json!(5)));
    assert_eq!(copy["rules"]["matches"]["level_in_bracket"], "life-total");
}

#[tokio::test]
async fn times_of_day_are_those_of_the_events_zone_or_else_name_the_servers() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let ends: jiff::Timestamp = event.read("/rounds/1").await["clock"]["ends_at"].as_str().unwrap().parse().unwrap();
    let servers = ends.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("Until %H:%M %Z<").to_string();
    assert!(event.view("", &[]).await.text.contains(&servers));

    let zone = |name| json!({"type": "configure", "time_zone": name});
    assert_eq!(event.attempt(zone("Asia/Atlantis")).await.problem(), "422 bad-time-zone");
    event.run(zone("asia/kuala_lumpur")).await;
    assert_eq!(event.read("").await["time_zone"], "Asia/Kuala_Lumpur");
    let theirs = (ends + jiff::SignedDuration::from_hours(8)).strftime("Until %H:%M<").to_string();
    for path in ["", "/projector", "/desk", "/desk/floor/tables/1"] {
        assert!(event.view(path, &[OWNER]).await.text.contains(&theirs), "{path}");
    }
}
