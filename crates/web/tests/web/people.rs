//! People, passes and seasons in the pages and the API.

use serde_json::{Value, json};

use crate::access::public_paths;
use crate::client::{Client, Event, FORM, OWNER, eventually};

async fn made(client: &Client, kind: &str, body: Value) -> Value {
    let answer = client.post(&format!("/api/v1/{kind}"), &[OWNER], body).await;
    assert_eq!(answer.status, 201, "{}", answer.text);
    answer.json()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

async fn people(client: &Client) -> Vec<Value> {
    client.get("/api/v1/people", &[OWNER]).await.json()["people"].as_array().unwrap().clone()
}

/// One round between names that are typed at the desk.
async fn night<'a>(client: &'a Client, settings: Value, names: &[&str]) -> Event<'a> {
    let event = client.create(settings).await;
    for name in names {
        assert_eq!(event.submit(&format!("type=add_one&name={name}")).await.status, 303);
    }
    event.play(1, "win").await;
    event.run(json!({"type": "close"})).await;
    event
}

#[tokio::test]
async fn no_public_page_or_document_has_a_childs_surname_a_contact_an_id_a_note_or_a_pass() {
    let client = Client::new().await;
    let details = json!({"name": "Zofia Quixotowa", "short_name": true, "contact": "q@example.test", "player_ids": {"Magic": "77123456"}, "notes": "Allergic"});
    let (child, season) = (
        made(&client, "people", details).await,
        made(&client, "seasons", json!({"name": "Spring", "points": {"win": 3}, "invitations": 2})).await,
    );
    let settings = json!({"name": "Friday", "rules": "vanguard", "season": season["id"], "entry": {"announcement": "Happy birthday, Zofia Quixotowa"}});
    let event = night(&client, settings, &["Zofia+Quixotowa", "Omar+Ali"]).await;
    event.run(json!({"type": "announce", "text": "Zofia Quixotowa has won"})).await;
    let (id, season) = (event.page.strip_prefix("/t/").unwrap(), text(&season["id"]));
    let omar = people(&client).await.into_iter().find(|one| one["name"] == "Omar Ali").unwrap();
    let of_event = public_paths()
        .map(|path| path.replace("{id}", id))
        .map(|path| path.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("1"));
    let of_season = [
        "/seasons/_",
        "/seasons/_/projector",
        "/api/v1/seasons/_/standings",
        "/shop/owner",
        "/shop/owner/wall",
        "/api/v1/shops/owner",
    ]
    .map(|path| path.replace('_', season));
    let mut seen = 0;
    for path in of_event
        .chain(of_season)
        .chain([format!("/pass/{}", text(&omar["code"]))])
        .filter(|path| !path.ends_with("/live"))
    {
        let page = client.get(&path, &[]).await.text;
        seen += usize::from(page.contains("Zofia Q."));
        for secret in ["uixotowa", "example.test", "77123456", "Allergic", text(&child["code"]), text(&child["id"])] {
            assert!(!page.contains(secret), "{path} has {secret}");
        }
    }
    assert!(seen > 10, "{seen}");
    for file in ["standings.csv", "results.csv", "standings.txt"] {
        let export = client.get(&format!("{}/exports/{file}", event.api), &[OWNER]).await.text;
        assert!(export.contains("Zofia Q.") && !export.contains("uixotowa"), "{file}");
    }
    assert!(!client.get(&format!("/seasons/{season}?q=quix"), &[]).await.text.contains("id=\"table\""));
}

#[tokio::test]
async fn a_pass_joins_in_one_tap_finds_the_table_and_can_be_typed() {
    let client = Client::new().await;
    let (person, event) = (made(&client, "people", json!({"name": "Ala Nowak"})).await, client.event(&["Omar"]).await);
    let (code, id) = (text(&person["code"]), event.page.strip_prefix("/t/").unwrap());
    let bearer = format!("Bearer {code}");
    let holder = [("authorization", bearer.as_str())];
    assert_eq!(client.get(&format!("{}/me", event.api), &holder).await.problem(), "403 not-allowed");
    assert_eq!(client.get("/api/v1/pass", &holder).await.json()["events"][0]["offer"], "join");

    let joined = client.post(&format!("/pass/{code}"), &[FORM], format!("event={id}")).await;
    assert_eq!(joined.header("location"), format!("{}/me/{}", event.page, event.code_of(2).await));
    assert_eq!(client.post(&format!("{}/join", event.api), &holder, "{}").await.json()["offer"], "entered");
    assert_eq!(event.names().await, ["Omar", "Ala Nowak"]);

    event.run(json!({"type": "begin_round", "round": 1})).await;
    let typed = format!("{}-{}", &code[..5].to_uppercase(), &code[5..]);
    assert_eq!(event.view(&format!("/me?code={typed}"), &[]).await.header("location"), joined.header("location"));
    let page = client.get(client.get(&format!("/pass?code={typed}"), &[]).await.header("location"), &[]).await;
    assert!(page.text.contains("Table 1"));
    assert_eq!(client.get("/pass", &[("cookie", &page.cookie())]).await.header("location"), format!("/pass/{code}"));

    client.post(&format!("/api/v1/people/{}/pass", text(&person["id"])), &[OWNER], "{}").await;
    assert_eq!(client.get(&format!("{}/me", event.api), &holder).await.status, 401);
    assert_eq!(client.get(&format!("/pass/{code}"), &[]).await.status, 404);
}

#[tokio::test]
async fn a_visitor_cannot_sign_up_as_a_person_by_their_id() {
    let client = Client::new().await;
    let person = made(&client, "people", json!({"name": "Ala Nowak"})).await;
    let event =
        client.create(json!({"name": "Tag", "rules": "vanguard", "team_size": 2, "entry": {"sign_up": true}})).await;
    let form = json!({"members": [{"person": person["id"]}, {"name": "Omar"}]});
    assert_eq!(client.post(&format!("{}/sign-ups", event.api), &[], form).await.problem(), "403 not-allowed");
}

#[tokio::test]
async fn what_is_sent_twice_adds_one_and_a_stale_page_overwrites_nothing() {
    let client = Client::new().await;
    let keyed = [OWNER, ("idempotency-key", "once")];
    for _ in 0..2 {
        client.post("/api/v1/people", &keyed, json!({"name": "Ala Nowak"})).await;
        client.post("/seasons/new", &[OWNER, FORM], "key=once&name=Spring&scheme=circuit&shown=league&win=3").await;
    }
    let seasons = client.get("/api/v1/seasons", &[OWNER]).await.json()["seasons"].clone();
    assert_eq!(
        (people(&client).await.len(), seasons.as_array().unwrap().len(), &seasons[0]["points"]["places"][0]),
        (1, 1, &json!(10))
    );

    let path = format!("/people/{}", text(&people(&client).await[0]["id"]));
    let save = async |contact: &str| {
        client
            .post(&path, &[OWNER, FORM], format!("type=save&revision=1&name=Ala+Nowak&contact={contact}"))
            .await
            .status
    };
    assert_eq!([save("first").await, save("first").await, save("second").await], [303, 303, 409]);
    let changed = client.post(&format!("/api/v1{path}"), &[OWNER], json!({"notes": "Tall"})).await.json();
    assert_eq!((&changed["contact"], &changed["notes"]), (&json!("first"), &json!("Tall")));
}

#[tokio::test]
async fn the_desk_can_say_that_a_regulars_name_is_someone_new() {
    let client = Client::new().await;
    let (regular, event) = (made(&client, "people", json!({"name": "Omar Ali"})).await, client.event(&["Mei"]).await);
    for _ in 0..2 {
        event.submit("type=add_one&name=Omar+Ali&person=new&key=once").await;
    }
    let suggested = client.get(&format!("{}/regulars?q=omar", event.api), &[OWNER]).await.json()["regulars"].clone();
    assert_eq!(
        (&suggested[0]["person"], &suggested[0]["entered"], &suggested[1]["entered"]),
        (&regular["id"], &json!(false), &json!(true))
    );
    assert_eq!((people(&client).await.len(), event.names().await.len()), (2, 2));
}

#[tokio::test]
async fn home_has_tonight_first_then_what_is_coming_and_finds_past_events_and_repeats_one_once() {
    let client = Client::new().await;
    let last_week = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date() - jiff::Span::new().days(7);
    let past =
        night(&client, json!({"name": "Żabka cup", "rules": "magic", "date": last_week}), &["Ala", "Omar"]).await;
    client.create(json!({"name": "Now on", "rules": "magic"})).await;
    client.create(json!({"name": "Far off", "rules": "magic", "date": "2099-01-01"})).await;
    let home = client.get("/", &[OWNER]).await.text;
    let places = ["Now on", "Same as last week", "Far off", "Past events"].map(|text| home.find(text).unwrap());
    assert!(places.is_sorted(), "{places:?}");
    let found = client.get("/?q=CUP+zabka", &[OWNER]).await.text;
    assert!(found.contains("Żabka cup") && !found.contains("Far off"));
    assert_eq!(client.get("/api/v1/tournaments?q=%27+or+%25", &[]).await.json()["total"], 0);

    let again = async || {
        client.post("/again", &[OWNER, FORM], format!("event={}", &past.page[3..])).await.header("location").to_owned()
    };
    let desk = again().await;
    assert_eq!(again().await, desk);
    assert!(client.get(&desk, &[OWNER]).await.text.contains("Last week’s players"));
    assert!(!client.get("/", &[OWNER]).await.text.contains("Same as last week"));
}

#[tokio::test]
async fn a_night_run_elsewhere_counts_by_its_results_or_its_standings_once_its_names_are_matched() {
    let client = Client::new().await;
    let season = made(
        &client,
        "seasons",
        json!({"name": "Spring", "points": {"attendance": 1, "win": 3, "places": [10]}, "invitations": 1}),
    )
    .await;
    let (season, ala) = (text(&season["id"]), made(&client, "people", json!({"name": "Ala Nowak"})).await);
    let table = async || {
        let rows = client.get(&format!("/api/v1/seasons/{season}/standings"), &[]).await.json()["standings"].clone();
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| format!("{} {}", text(&row["name"]), row["points"]))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let sheet = "round,player1,player2,result\n1,Nowak Ala,Omar Ali,2-0\n";
    let imported = client
        .post(&format!("/api/v1/seasons/{season}/nights?name=Cup&date=2026-03-05&rules=magic"), &[OWNER], sheet)
        .await
        .json();
    assert_eq!((table().await, &imported["unlinked"][0]["name"]), ("Ala Nowak 14".into(), &json!("Omar Ali")));
    client.post("/api/v1/people/names", &[OWNER], json!({"names": [{"name": "Omar Ali", "person": "new"}]})).await;

    let (path, file) = (format!("/seasons/{season}/import"), b"Rank,Name\n1,Omar Ali\n2,A. Nowak\n");
    let parts: [(&str, &[u8]); 3] = [("name", b"Open"), ("date", b"2026-03-12"), ("file", file)];
    assert!(client.post_parts(&path, &parts).await.text.contains("1. Omar Ali · 2. A. Nowak"));
    assert_eq!(table().await, "Ala Nowak 14, Omar Ali 1");
    let omar = people(&client).await.into_iter().find(|one| one["name"] == "Omar Ali").unwrap();
    let chosen: [(&str, &[u8]); 5] = [
        ("typed-0", b"A. Nowak"),
        ("is-0", text(&ala["id"]).as_bytes()),
        ("typed-1", b"Omar Ali"),
        ("is-1", text(&omar["id"]).as_bytes()),
        ("confirm", b"true"),
    ];
    assert_eq!(client.post_parts(&path, &[&parts[..], &chosen].concat()).await.status, 303);
    assert_eq!(table().await, "Ala Nowak 15, Omar Ali 12");
    let declined = client
        .post(&format!("/api/v1/seasons/{season}/invitations/{}/decline", text(&omar["id"])), &[OWNER], "")
        .await
        .json();
    assert_eq!((declined["invitations"].as_array().unwrap().len(), &declined["declined"][0]), (1, &omar["id"]));
}

#[tokio::test]
async fn a_persons_copy_has_their_notes_penalties_and_matches_and_their_pass_shows_no_penalty() {
    let client = Client::new().await;
    let person = made(&client, "people", json!({"name": "Ala Nowak", "notes": "Tall"})).await;
    let event = client.event(&["Omar"]).await;
    event.run(json!({"type": "register", "entrants": [{"person": person["id"]}]})).await;
    event.play(1, "win").await;
    let infraction = event.read("").await["infractions"][0]["name"].clone();
    event.run(json!({"type": "penalize", "entrant": 2, "infraction": infraction, "penalty": "warning", "note": "Shuffled badly"})).await;
    event.run(json!({"type": "close"})).await;
    let copy = client.get(&format!("/api/v1/people/{}/copy", text(&person["id"])), &[OWNER]).await.text;
    assert!(["Tall", "Shuffled badly", "Omar"].iter().all(|held| copy.contains(held)), "{copy}");
    assert!(client.get(&format!("/people/{}", text(&person["id"])), &[OWNER]).await.text.contains("Warning"));
    let own = client.get(&format!("/pass/{}", text(&person["code"])), &[]).await.text;
    assert!(own.contains("Friday") && !own.contains("Warning") && !own.contains("Tall"));
}

#[tokio::test]
async fn a_season_that_takes_over_gets_the_weekly_night_and_the_old_table_stays() {
    let client = Client::new().await;
    let winter = made(&client, "seasons", json!({"name": "Winter", "points": {"win": 7}})).await;
    let winter = text(&winter["id"]);
    let past = night(&client, json!({"name": "Friday", "rules": "magic", "season": winter}), &["Ala", "Omar"]).await;
    let form = client.get(&format!("/seasons/new?follows={winter}"), &[OWNER]).await.text;
    assert!(form.contains(r#"name="win" value="7""#) && form.contains(&format!(r#"value="{winter}" selected"#)));
    let ahead = client.create(json!({"name": "Saturday", "rules": "magic", "season": winter})).await;
    let spring = client.post("/seasons/new", &[OWNER, FORM], format!("name=Spring&follows={winter}")).await;
    let spring = spring.header("location").split(['/', '?']).nth(2).unwrap();

    let next = client.post(&format!("/api/v1/tournaments/{}/next-week", &past.page[3..]), &[OWNER], "").await.json();
    let next = client.get(&format!("/api/v1/tournaments/{}", text(&next["id"])), &[OWNER]).await.json();
    assert_eq!([&next["season"], &ahead.read("").await["season"]], [spring; 2]);
    let copy = client.get(&format!("/new?copy={}", &past.page[3..]), &[OWNER]).await.text;
    assert!(copy.contains(&format!(r#"value="{spring}" selected"#)) && !copy.contains("Winter"));
    assert!(client.get(&format!("/seasons/{winter}"), &[]).await.text.contains("This season has ended"));
    let table = client.get(&format!("/api/v1/seasons/{winter}/standings"), &[]).await.json();
    assert_eq!(table["standings"][0]["points"], 7);

    for later in [winter, spring] {
        let circle = client.post(&format!("/api/v1/seasons/{winter}"), &[OWNER], json!({"follows": later})).await;
        assert_eq!(circle.problem(), "404 unknown-season");
    }
    client
        .post(&format!("/api/v1/seasons/{spring}"), &[OWNER], json!({"name": "Spring", "points": {}, "follows": null}))
        .await;
    assert!(client.get("/new", &[OWNER]).await.text.contains("Winter"));
    assert_eq!(ahead.read("").await["season"], winter);

    let summer = json!({"name": "Summer", "points": {}, "follows": winter});
    let first = made(&client, "seasons", summer.clone()).await;
    assert_eq!(client.post("/api/v1/seasons", &[OWNER], summer).await.problem(), "409 changed-meanwhile");
    assert_eq!(ahead.read("").await["season"], first["id"]);
    assert!(ahead.read("/history").await.to_string().contains("Made it count for a season."));
    client.send("DELETE", &format!("/api/v1/seasons/{}", text(&first["id"])), &[OWNER], "".into()).await;
    assert_eq!(ahead.read("").await["season"], winter);
}

#[tokio::test]
async fn figures_that_are_typed_under_a_scheme_stand() {
    let client = Client::new().await;
    assert!(client.get("/seasons/new", &[OWNER]).await.text.contains(r#"name="shown" value="league""#));
    client.post("/seasons/new", &[OWNER, FORM], "name=Winter&scheme=league&shown=league&win=3&places=10,6").await;
    assert_eq!(client.get("/api/v1/seasons", &[OWNER]).await.json()["seasons"][0]["points"]["places"], json!([10, 6]));
}

#[tokio::test]
async fn a_child_is_shortened_on_their_first_night_from_their_page_or_from_the_list() {
    let client = Client::new().await;
    let (event, other) =
        (client.create(json!({"name": "Kids", "rules": "magic"})).await, client.event(&["Omar"]).await);
    for name in ["Zofia Quill", "Tymon Wrobel", "Ala Nowak"] {
        event.submit(&format!("type=add_one&name={name}")).await;
    }
    let page = event.view("/desk/players/1", &[OWNER]).await.text;
    let person = page.split("id=\"shorten-").nth(1).unwrap().split('"').next().unwrap();
    for _ in 0..2 {
        assert_eq!(event.submit(&format!("type=shorten&person={person}")).await.status, 303);
    }
    made(&client, "people", json!({"name": "Tymon Wrobel", "short_name": true})).await;
    assert_eq!(
        (event.names().await, people(&client).await.len()),
        (["Zofia Q.", "Tymon W.", "Ala Nowak"].map(String::from).into(), 2)
    );

    other.run(json!({"type": "announce", "text": "Zofia Quill to the desk"})).await;
    event.run(json!({"type": "announce", "text": "Mr Quill and Mr Nowak have lost a quill"})).await;
    assert_eq!(other.read("").await["announcement"], "Zofia Q. to the desk");
    assert_eq!(event.read("").await["announcement"], "Mr Q. and Mr Nowak have lost a quill");
    other.run(json!({"type": "announce", "text": "Mr Quill, Zofia is at the desk"})).await;
    assert_eq!(other.read("").await["announcement"], "Mr Q., Zofia is at the desk");

    event.submit("type=announce&text=Mrs+Quill+to+the+desk&everywhere=true").await;
    assert_eq!(other.read("").await["announcement"], "Mrs Q. to the desk");
    other.run(json!({"type": "announce", "text": "On 3 May: mr wrobel, Mrs Wrobell and the Wrobels."})).await;
    assert_eq!(other.read("").await["announcement"], "On 3 May: mr W., Mrs W. and the W.");
    other.run(json!({"type": "announce", "text": "tymon wrobal, TymonWrobel and the wrobels"})).await;
    assert_eq!(other.read("").await["announcement"], "tymon W., W. and the W.");
    other.submit("type=add_one&name=Tymon+Wrobell").await;
    assert_eq!(other.names().await, ["Omar", "Tymon W."]);
    other.play(1, "win").await;
    other.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Zofia Quill saw it"})).await;
    other.run(json!({"type": "close"})).await;
    for record in [other.view("/record", &[]).await.text, other.read("/record").await.to_string()] {
        assert!(record.contains("Zofia Q. saw it") && !record.contains("Quill"));
    }

    event.run(json!({"type": "forget", "entrant": 1})).await;
    eventually(async || !client.get("/api/v1/people", &[OWNER]).await.text.contains("Quill")).await;
}

#[tokio::test]
async fn namesakes_are_told_apart_by_their_notes_for_the_shops_staff_alone() {
    let client = Client::new().await;
    for notes in ["The tall one", "Plays green"] {
        made(&client, "people", json!({"name": "Dan Lee", "notes": notes})).await;
    }
    let event = client.create(json!({"name": "Friday", "rules": "magic", "fee": 500})).await;
    let door = event.view("/desk/door?who=dan", &[OWNER]).await.text;
    assert!(door.contains("The tall one") && door.contains("Plays green"));
    let (path, official) =
        (format!("{}/regulars?q=dan", event.api), format!("Bearer {}", event.appoint("Jan", "staff").await));
    assert!(client.get(&path, &[OWNER]).await.text.contains("The tall one"));
    let theirs = client.get(&path, &[("authorization", &official)]).await.text;
    assert!(theirs.contains("Dan Lee") && !theirs.contains("The tall one"));
}

#[tokio::test]
async fn a_finals_desk_offers_those_invited_and_the_days_other_events() {
    let client = Client::new().await;
    let series = made(&client, "seasons", json!({"name": "Series", "points": {}, "invitations": 1})).await;
    let qualifier =
        night(&client, json!({"name": "Qualifier", "rules": "magic", "season": series["id"]}), &["Ala", "Omar"]).await;
    let places = qualifier.read("/standings").await["standings"].take();
    let last = client.create(json!({"name": "Final", "rules": "magic", "season": series["id"], "final": true})).await;
    let side = client.event(&["Ewa"]).await;
    let desk = last.view("/desk", &[OWNER]).await.text;
    assert_eq!([0, 1].map(|place| desk.contains(text(&places[place]["name"]))), [true, false]);
    assert!(desk.contains("Those invited") && desk.contains(&format!("{}/desk", side.page)));
}

#[tokio::test]
async fn linking_reaches_an_event_that_has_not_begun_and_so_does_forgetting() {
    let client = Client::new().await;
    let coming = client.event(&["Chen Lim"]).await;
    let person = made(&client, "people", json!({"name": "Chen Lim"})).await;
    client
        .post("/api/v1/people/names", &[OWNER], json!({"names": [{"name": "Chen Lim", "person": person["id"]}]}))
        .await;
    client.send("DELETE", &format!("/api/v1/people/{}", text(&person["id"])), &[OWNER], "".into()).await;
    assert_eq!(coming.names().await, ["#1"]);
    let history = coming.read("/history").await;
    assert!(history["entries"].as_array().unwrap().iter().any(|entry| entry["who"] == "Roundcall"));
}

#[tokio::test]
async fn a_childs_surname_spoils_no_ordinary_word_unless_they_are_likely_to_be_meant() {
    let client = Client::new().await;
    for name in ["Ada Little", "Bo Peters", "Cy Winter", "Di Quillfeather"] {
        made(&client, "people", json!({"name": name, "short_name": true})).await;
    }
    let event = client.event(&["Omar"]).await;
    let said = async |text: &str| {
        event.run(json!({"type": "announce", "text": text})).await;
        event.read("").await["announcement"].clone()
    };
    let plain = "Peter is a little late for the winter league. Winner first.";
    assert_eq!(said(plain).await, plain);
    for name in ["Bo+Peters", "Cy+Winter", "Di+Quillfeather"] {
        event.submit(&format!("type=add_one&name={name}")).await;
    }
    assert_eq!(said("Peter is the winner, says mrs quilfeather").await, "Peter is the winner, says mrs Q.");
}

#[tokio::test]
async fn forgetting_a_child_in_one_event_keeps_the_person_whom_the_organiser_added() {
    let client = Client::new().await;
    let child = made(&client, "people", json!({"name": "Zofia Quill", "short_name": true})).await;
    let event = client.event(&["Omar"]).await;
    event.run(json!({"type": "register", "entrants": [{"person": child["id"]}]})).await;
    event.run(json!({"type": "forget", "entrant": 2})).await;
    // A change to the list waits until the events are in step with it.
    made(&client, "people", json!({"name": "Ala Nowak"})).await;
    assert_eq!(client.get(&format!("/api/v1/people/{}", text(&child["id"])), &[OWNER]).await.status, 200);
}

#[tokio::test]
async fn a_child_is_shortened_though_the_other_laptop_merged_them_and_both_next_seasons_can_be_changed() {
    let (one, other) = (Client::new().await, Client::new().await);
    let carry = async |from: &Client, to: &Client| {
        let file = from.get("/api/v1/backups", &[OWNER]).await.bytes;
        assert_eq!(to.post_parts("/backups", &[("backup", &file)]).await.status, 303);
    };
    let (zofia, zosia) = (
        made(&one, "people", json!({"name": "Zofia Quill", "contact": "old@example.test", "notes": "Owes a mat"}))
            .await,
        made(&one, "people", json!({"name": "Zosia Quill"})).await,
    );
    let winter = made(&one, "seasons", json!({"name": "Winter", "points": {}})).await;
    carry(&one, &other).await;
    one.post(&format!("/api/v1/people/{}/merge", text(&zosia["id"])), &[OWNER], json!({"from": zofia["id"]})).await;
    other
        .post(
            &format!("/api/v1/people/{}", text(&zofia["id"])),
            &[OWNER],
            json!({"name": "Zofia Quill", "contact": "new@example.test", "short_name": true}),
        )
        .await;
    one.post(&format!("/api/v1/people/{}", text(&zosia["id"])), &[OWNER], json!({"name": "Zosia Quill", "notes": ""}))
        .await;
    let next = json!({"name": "Spring", "points": {}, "follows": winter["id"]});
    let springs = [made(&one, "seasons", next.clone()).await, made(&other, "seasons", next).await];

    carry(&other, &one).await;
    carry(&one, &other).await;
    for client in [&one, &other] {
        assert!(people(client).await.iter().all(|person| person["short_name"] == true));
    }
    let kept = people(&one).await.remove(0);
    assert_eq!([&kept["name"], &kept["contact"], &kept["notes"]], ["Zosia Quill", "new@example.test", ""]);
    for spring in springs {
        let renamed = one
            .post(
                &format!("/api/v1/seasons/{}", text(&spring["id"])),
                &[OWNER],
                json!({"name": "May", "points": {}, "follows": winter["id"]}),
            )
            .await;
        assert_eq!(renamed.status, 200);
    }
}
