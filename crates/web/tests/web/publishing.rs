//! The picture and the static site.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use roundcall_core::people::Colour;
use roundcall_files::{Picture, PictureLine, Place, Shape};
use roundcall_store::{Database, Store};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Answer, Client, Event, OWNER};
use crate::decks::{LIST, hand_in};
use crate::server::privacy::assert_hides;

const CHILD: &str = "Zofia Quixotowa";

fn unpacked(answer: &Answer) -> BTreeMap<String, String> {
    assert_eq!(answer.header("content-type"), "application/zip", "{}", answer.text);
    let mut zip = zip::ZipArchive::new(Cursor::new(&answer.bytes)).unwrap();
    let read = |at| {
        let (mut file, mut bytes) = (zip.by_index(at).unwrap(), vec![]);
        file.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(file.name_raw()).into(), String::from_utf8_lossy(&bytes).into())
    };
    (0..zip::ZipArchive::new(Cursor::new(&answer.bytes)).unwrap().len()).map(read).collect()
}

/// As its organiser gets it, who could be told the most.
async fn site(event: &Event<'_>) -> BTreeMap<String, String> {
    unpacked(&event.view("/site.zip", &[OWNER]).await)
}

fn names_in(site: &BTreeMap<String, String>) -> String {
    site.keys().cloned().collect::<Vec<_>>().join(" ")
}

fn assert_site_hides(site: &BTreeMap<String, String>, secrets: &[&str]) {
    site.iter().for_each(|(file, text)| assert_hides(file, text, secrets));
}

async fn made(client: &Client, kind: &str, body: Value) -> String {
    client.post(&format!("/api/v1/{kind}"), &[OWNER], body).await.json()["id"].as_str().unwrap().into()
}

/// Its names are typed at the desk, and so are people.
async fn friday<'a>(client: &'a Client, more: Value, names: &[&str]) -> Event<'a> {
    let mut settings = json!({"name": "Friday", "rules": "vanguard", "date": "2026-03-06"});
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let event = client.create(settings).await;
    for name in names {
        event.after(&serde_urlencoded::to_string([("type", "add_one"), ("name", name)]).unwrap()).await;
    }
    event
}

/// One round, in which the lower number wins at each table.
async fn play(event: &Event<'_>) {
    play_round(event, 1).await;
}

async fn play_round(event: &Event<'_>, round: u32) {
    event.run(json!({"type": "begin_round", "round": round})).await;
    for one in event.read(&format!("/rounds/{round}")).await["matches"].as_array().unwrap() {
        let [first, second] = [0, 1].map(|side| one["entrants"][side]["number"].as_u64());
        let result = if first < second { "win" } else { "loss" };
        event.run(json!({"type": "record_result", "match": one["id"], "result": result})).await;
    }
}

async fn close(event: &Event<'_>) {
    event.run(json!({"type": "close", "dismiss": true})).await;
}

fn place(rank: usize, name: &str, figure: &str) -> Place {
    Place { rank, name: name.into(), figure: figure.into(), has_medal: true, ..Place::default() }
}

fn expected(heading: &str, players: &str, lines: Vec<PictureLine>) -> Picture {
    let details = ["Cardfight!! Vanguard", "6 March 2026", players].into_iter().filter(|line| !line.is_empty());
    Picture {
        shape: Shape::Wide,
        shop: String::new(),
        colour: Colour::DEFAULT.0,
        logo: vec![],
        title: "Friday".into(),
        details: details.map(Into::into).collect(),
        heading: heading.into(),
        lines,
        footnote: String::new(),
    }
}

fn won_by(champion: &str, second: &str) -> Picture {
    let champion = PictureLine::Champion("Champion".into(), place(1, champion, "1–0–0 · 1 pt"));
    expected("Final standings", "2 players", vec![champion, PictureLine::Place(place(2, second, "0–1–0 · 0 pts"))])
}

#[track_caller]
fn assert_shows(answer: Answer, picture: &Picture) {
    assert_eq!(answer.header("content-type"), "image/png", "{}", answer.text);
    assert!(answer.bytes == picture.png().unwrap(), "it is not {picture:#?}");
}

#[tokio::test]
async fn the_picture_is_a_title_card_then_the_standings_so_far_and_has_a_champion_only_while_closed() {
    let client = Client::new().await;
    let event = friday(&client, json!({}), &["Aina", "Borys"]).await;
    assert_shows(event.view("/picture.png", &[]).await, &expected("", "", vec![]));

    play(&event).await;
    let lines = [place(1, "Aina", "1–0–0 · 1 pt"), place(2, "Borys", "0–1–0 · 0 pts")]
        .map(|place| PictureLine::Place(Place { has_medal: false, ..place }));
    let so_far = expected("Standings after round 1", "2 players", lines.into());
    assert_shows(event.view("/picture.png", &[]).await, &so_far);

    close(&event).await;
    let square = Picture { shape: Shape::Square, ..won_by("Aina", "Borys") };
    assert_shows(event.download("/picture.png?shape=square").await, &square);
    assert_eq!(event.download("/picture.png?shape=round").await.status, 400);
    event.run(json!({"type": "reopen"})).await;
    assert_shows(event.view("/picture.png", &[]).await, &so_far);
}

#[tokio::test]
async fn a_picture_is_in_the_language_that_its_address_names_or_else_the_askers() {
    let client = Client::new().await;
    let event = friday(&client, json!({}), &[]).await;
    let asked = event.view("/picture.png", &[("accept-language", "pl")]).await.bytes;
    assert!(asked == event.view("/picture.png?language=pl", &[("accept-language", "ms")]).await.bytes);
    assert!(asked != event.view("/picture.png", &[]).await.bytes);
}

#[tokio::test]
async fn equals_share_first_place_and_those_who_find_no_room_are_counted() {
    let client = Client::new().await;
    let names: Vec<_> = (1..=10).map(|number| format!("Player {number}")).collect();
    let event = friday(&client, json!({}), &[]).await;
    event.upload("roster", &format!("name\n{}", names.join("\n"))).await;
    event.play(1, "double-loss").await;
    close(&event).await;
    let joint = |name: &String| {
        PictureLine::Champion("Joint first".into(), Place { is_shared: true, ..place(1, name, "0–1–0 · 0 pts") })
    };
    let picture = expected("Final standings", "10 players", names[..8].iter().map(joint).collect());
    let footnote = "2 more share a place shown here.".into();
    assert_shows(event.view("/picture.png", &[]).await, &Picture { footnote, ..picture });
}

#[tokio::test]
async fn a_brackets_winner_who_is_disqualified_leaves_no_champion() {
    let client = Client::new().await;
    let event = friday(&client, json!({"system": "single-elimination"}), &["Aina", "Borys"]).await;
    play(&event).await;
    event.run(json!({"type": "penalize", "entrant": 1, "infraction": "cheating"})).await;
    close(&event).await;
    let picture = expected(
        "Final standings",
        "1 player",
        vec![PictureLine::Place(Place { has_medal: false, ..place(1, "Borys", "") })],
    );
    let footnote = "Nobody won the bracket, so there is no champion.".into();
    assert_shows(event.view("/picture.png", &[]).await, &Picture { footnote, ..picture });
    let site = site(&event).await;
    assert_hides("index.html", &site["index.html"], &["Aina", "Champion"]);
    assert!(site["bracket.html"].contains("no champion"));
}

#[tokio::test]
async fn a_name_that_is_shortened_or_forgotten_is_not_sent_from_a_kept_file() {
    let client = Client::new().await;
    let child = made(&client, "people", json!({"name": CHILD})).await;
    let event = friday(&client, json!({}), &[CHILD, "Omar Ali"]).await;
    play(&event).await;
    close(&event).await;
    assert_shows(event.view("/picture.png", &[]).await, &won_by(CHILD, "Omar Ali"));
    assert!(site(&event).await["index.html"].contains(CHILD));

    client.post(&format!("/api/v1/people/{child}"), &[OWNER], json!({"short_name": true})).await;
    assert_shows(event.view("/picture.png", &[]).await, &won_by("Zofia Q.", "Omar Ali"));
    assert_site_hides(&site(&event).await, &["uixotowa"]);

    event.run(json!({"type": "forget", "entrant": 2})).await;
    assert_shows(event.view("/picture.png", &[]).await, &won_by("Zofia Q.", &event.names().await[1]));
    assert_site_hides(&site(&event).await, &["Omar"]);
}

#[tokio::test]
async fn a_site_holds_nothing_that_is_not_public_yet_or_ever() {
    let client = Client::new().await;
    let details = json!({"name": CHILD, "short_name": true, "contact": "Private contact", "notes": "Private note"});
    made(&client, "people", details).await;
    let settings = json!({"fee": 4321, "currency": "EUR", "entry": {"nicknames": true}, "decks": {"due": "during"}});
    let event = friday(&client, settings, &[CHILD]).await;
    let others = json!([
        {"name": "Otter", "real_name": "Private Realname", "contact": "Private address", "nation": "Stoicheia"},
        {"name": "Chen", "player_id": "Private77", "paid": {"method": "card"}},
        {"name": "Dewi"},
    ]);
    event.run(json!({"type": "register", "entrants": others})).await;
    event.run(json!({"type": "set_eligibility", "barred": ["Private Barred"]})).await;
    event.run(json!({"type": "penalize", "entrant": 3, "infraction": "marked-cards", "penalty": "warning", "note": "Private sleeves"})).await;
    assert_eq!(hand_in(&client, &event, 1, &format!("Deck of {CHILD}\n{LIST}")).await.status, 200);
    let (code, invitation) = (event.code_of(1).await, event.appoint("Judy", "judge").await);
    let never = ["Private", "uixotowa", "43.21", "arked", &code, &invitation];

    play(&event).await;
    event.run(json!({"type": "pair_round", "round": 2})).await;
    let early = site(&event).await;
    assert_eq!(names_in(&early), "about.html index.html round-1.html site.css");
    assert!(early["round-1.html"].contains("Otter") && early["index.html"].contains("Zofia Q."));

    event.run(json!({"type": "discard_draft", "round": 2, "reason": "Time to go"})).await;
    event.run(json!({"type": "configure", "decks": {"due": "during", "published": true}})).await;
    close(&event).await;
    let (late, record) = (site(&event).await, event.download("/record").await);
    assert_eq!(names_in(&late), "about.html deck-1.html decks.html index.html record.json round-1.html site.css");
    assert!(late["deck-1.html"].contains("Kettle Colossus") && late["deck-1.html"].contains("Deck of Zofia Q."));
    for published in [event.view("/decks/1", &[]).await, client.get(&format!("{}/decks", event.api), &[]).await] {
        assert!(published.text.contains("Deck of Zofia Q.") && !published.text.contains("uixotowa"));
    }
    assert_eq!(late["record.json"], record.text);
    assert_site_hides(&late, &never);
    assert_site_hides(&early, &never);
    assert_site_hides(&early, &["Kettle", "Stoicheia", record.json()["seeds"][0]["seed"].as_str().unwrap()]);
}

#[tokio::test]
async fn an_event_that_is_named_after_a_child_in_it_shows_only_their_initial_wherever_it_is_named() {
    let client = Client::new().await;
    let child = made(&client, "people", json!({"name": CHILD})).await;
    let season = made(&client, "seasons", json!({"name": "Spring", "points": {"win": 3}})).await;
    let named = json!({"name": format!("{CHILD} cup"), "place": format!("At {CHILD} home"), "season": season});
    let event = friday(&client, named, &[CHILD, "Omar Ali"]).await;
    play(&event).await;
    close(&event).await;
    client.post(&format!("/api/v1/people/{child}"), &[OWNER], json!({"short_name": true})).await;

    assert_site_hides(&site(&event).await, &["uixotowa"]);
    assert_site_hides(&unpacked(&client.get(&format!("/seasons/{season}/site.zip"), &[OWNER]).await), &["uixotowa"]);
    let id = event.page.strip_prefix("/t/").unwrap();
    let paths =
        crate::access::public_paths().map(|path| path.replace("{id}", id)).filter(|path| !path.ends_with("/live"));
    for path in paths
        .map(|path| path.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("1"))
        .chain([format!("/seasons/{season}")])
    {
        let answer = client.get(&path, &[]).await;
        assert_hides(&path, &format!("{} {}", answer.header("content-disposition"), answer.text), &["uixotowa"]);
    }
    assert_eq!(client.get(&event.api, &[]).await.json()["name"], "Zofia Q. cup");
}

#[tokio::test]
async fn each_division_has_its_champion_and_nobody_a_year_of_birth() {
    let client = Client::new().await;
    let event = friday(&client, json!({"rules": "pokemon"}), &[]).await;
    let entrants = [("Aina", 1961), ("Borys", 1961), ("Chen", 2017), ("Dewi", 2017)];
    let entrants = entrants.map(|(name, born)| json!({"name": name, "born": born}));
    event.run(json!({"type": "register", "entrants": entrants})).await;
    for round in 1..=3 {
        play_round(&event, round).await;
    }
    close(&event).await;
    let mut site = site(&event).await;
    assert_eq!(site["index.html"].matches("class=\"winner\"").count(), 2);
    // Its seeds and times may have those digits by chance.
    let record = site.remove("record.json").unwrap();
    assert_hides("record.json", &record, &[":1961", ":2017"]);
    let words = site.values().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
    assert_eq!(words.filter(|word| ["1961", "2017"].contains(word)).count(), 0);
}

#[tokio::test]
async fn a_users_text_stays_text_and_names_no_file() {
    let client = Client::new().await;
    let event = friday(&client, json!({"name": "../<script>\"é"}), &["<script>a", "../../b"]).await;
    play(&event).await;
    close(&event).await;
    let answer = client.get(&format!("{}/site.zip", event.api), &[("accept-language", "pl")]).await;
    assert_eq!(answer.header("content-disposition"), "attachment; filename=\"script-e-site.zip\"");
    let mut site = unpacked(&answer);
    assert_eq!(names_in(&site), "about.html index.html record.json round-1.html site.css");
    site.remove("record.json");
    assert_site_hides(&site, &["<script"]);
    assert!(site["index.html"].contains("Tabela końcowa") && site["index.html"].contains("script&#62;a"));
}

#[tokio::test]
async fn a_seasons_site_has_its_closed_events_and_of_an_imported_night_names_only_those_in_the_table() {
    let client = Client::new().await;
    made(&client, "people", json!({"name": CHILD, "short_name": true})).await;
    let season = made(&client, "seasons", json!({"name": "Spring", "points": {"attendance": 1, "win": 3}})).await;
    let api = format!("/api/v1/seasons/{season}");
    let card = Picture { title: "Spring".into(), details: vec!["Season".into()], ..expected("", "", vec![]) };
    assert_shows(client.get(&format!("{api}/picture.png"), &[]).await, &card);

    let event = friday(&client, json!({"season": season}), &[CHILD, "Omar Ali"]).await;
    play(&event).await;
    close(&event).await;
    friday(&client, json!({"season": season, "name": "Still open"}), &["Omar Ali"]).await;
    let night = format!("place,name\n1,Private Stranger\n2,{CHILD}\n");
    let imported = client.post(&format!("{api}/nights?name=Cup&date=2026-03-01"), &[OWNER], night).await;
    assert!(imported.status.is_success(), "{}", imported.text);

    let site = unpacked(&client.get(&format!("{api}/site.zip"), &[OWNER]).await);
    let of_event = "event-2/about.html event-2/index.html event-2/record.json event-2/round-1.html";
    assert_eq!(names_in(&site), format!("event-1/index.html {of_event} index.html site.css"));
    assert!(
        ["index.html", "event-1/index.html", "event-2/index.html"].iter().all(|file| site[*file].contains("Zofia Q."))
    );
    assert!(site["event-1/index.html"].contains("Guest"));
    assert_site_hides(&site, &["uixotowa", "Private", "Still open"]);

    let lines = [place(1, "Zofia Q.", "5 pts"), place(2, "Omar Ali", "1 pt")].map(PictureLine::Place).into();
    let details = vec!["2 events".into(), "Up to 6 March 2026".into()];
    let table = Picture { heading: "Season table".into(), lines, details, ..card };
    assert_shows(client.get(&format!("/seasons/{season}/picture.png"), &[]).await, &table);

    assert_eq!(client.get(&format!("{api}/site.zip"), &[]).await.status, 401);
    let another = client.invite("Piotr").await;
    assert_eq!(client.get(&format!("{api}/site.zip"), &[("cookie", &another)]).await.problem(), "404 unknown-season");
}

#[tokio::test]
async fn a_long_seasons_oldest_events_have_only_their_places_and_no_real_name_behind_a_nickname() {
    let client = Client::new().await;
    let season = made(&client, "seasons", json!({"name": "Spring", "points": {"win": 3}})).await;
    let entrants = json!([{"name": "Otter", "real_name": "Private Realname"}, {"name": "Borys"}]);
    for _ in 0..101 {
        let event = friday(&client, json!({"season": season, "entry": {"nicknames": true}}), &[]).await;
        event.run(json!({"type": "register", "entrants": entrants})).await;
        play(&event).await;
        close(&event).await;
    }
    let site = unpacked(&client.get(&format!("/seasons/{season}/site.zip"), &[OWNER]).await);
    let files_of = |folder| site.keys().filter(|file| file.starts_with(folder)).count();
    assert_eq!(["event-1/", "event-2/", "event-101/"].map(files_of), [1, 4, 4]);
    assert_site_hides(&site, &["Private"]);
}

async fn with_logo(logo: Vec<u8>) -> Client {
    let [first, folder] = [(); 2].map(|()| TempDir::new().unwrap());
    let store = Store::new(Database::open(&first.path().join("events.db")).await.unwrap()).unwrap();
    let restyled = store.change_shop(roundcall_store::OWNER, |shop, _| {
        Ok((shop.restyle(|look| (look.colour, look.logo) = (Some(Colour([255, 230, 0])), logo)), ()))
    });
    restyled.await.unwrap();
    store.close().await;
    // A copy, since the first store holds its lock until its own tasks end.
    std::fs::copy(first.path().join("events.db"), folder.path().join("events.db")).unwrap();
    Client::within(folder, |_| {}).await
}

#[tokio::test]
async fn both_have_the_shops_colour_and_its_logo_unless_that_is_damaged() {
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::new(40, 20).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let whole = png.into_inner();
    for (logo, is_shown) in [(whole[..20].to_vec(), false), (whole, true)] {
        let client = with_logo(logo.clone()).await;
        let event = friday(&client, json!({}), &[]).await;
        let card = Picture { colour: [255, 230, 0], logo, ..expected("", "", vec![]) };
        assert_shows(event.view("/picture.png", &[]).await, &card);
        let site = site(&event).await;
        assert!(site["site.css"].contains("--shop: #ffe600; --on-shop: #000000"));
        assert_eq!([site.contains_key("logo.png"), site["index.html"].contains("logo.png")], [is_shown; 2]);
    }
}

#[tokio::test]
async fn a_kept_site_is_free_and_having_new_ones_made_is_limited() {
    let client = Client::new().await;
    let event = friday(&client, json!({}), &[]).await;
    for _ in 0..50 {
        assert_eq!(event.view("/site.zip", &[]).await.status, 200);
    }
    for change in 0..200 {
        event.run(json!({"type": "configure", "name": format!("Friday {change}")})).await;
        if event.view("/site.zip", &[]).await.status == 429 {
            return assert!(change > 20);
        }
    }
    panic!("there was no limit");
}
