//! The champion, the wall, link previews, and the shop's own look.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use roundcall_core::people::Colour;
use serde_json::{Value, json};

use crate::client::{Client, Event, FORM, OWNER, eventually};

const FOUR: [&str; 4] = ["Aina", "Borys", "Chen", "Dewi"];

async fn night<'a>(client: &'a Client, settings: Value, names: &[&str]) -> Event<'a> {
    let event = client.create(settings).await;
    for name in names {
        event.submit(&format!("type=add_one&name={name}")).await;
    }
    event
}

async fn closed_podiums(event: &Event<'_>) -> Value {
    event.run(json!({"type": "close", "dismiss": true})).await;
    event.read("/podium").await["podiums"].clone()
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|one| &one[field]).collect()
}

#[tokio::test]
async fn a_closed_event_opens_on_its_champion_and_their_path_and_a_reopened_one_does_not() {
    let client = Client::new().await;
    let event =
        night(&client, json!({"name": "Cup", "rules": "vanguard", "system": "single-elimination"}), &FOUR).await;
    event.play(1, "win").await;
    event.play(2, "loss").await;
    assert_eq!(event.read("/podium").await["podiums"], json!([]));
    let (podium, last) = (&closed_podiums(&event).await[0], &event.read("/rounds/2").await["matches"][0]["entrants"]);
    assert_eq!((&podium["champion"]["name"], &podium["champion"]["matches"]["won"]), (&last[1]["name"], &json!(2)));
    assert_eq!(each(&podium["path"], "name"), ["Semifinals", "Final"]);
    assert_eq!((&podium["path"][1]["opponents"], &podium["places"][0]["name"]), (&last[0]["name"], &last[0]["name"]));
    let has_champion = async |path| event.view(path, &[]).await.text.contains("class=\"champion\"");
    assert_eq!(
        [has_champion("").await, has_champion("/projector").await, has_champion("?round=1").await],
        [true, true, false]
    );
    event.run(json!({"type": "reopen"})).await;
    assert!(!has_champion("").await);
}

#[tokio::test]
async fn nobody_is_champion_of_a_shared_first_place_an_unfinished_playoff_or_an_event_without_play() {
    let client = Client::new().await;
    for system in ["swiss", "single-elimination"] {
        let event = night(&client, json!({"name": "Short", "rules": "vanguard", "system": system}), &FOUR).await;
        event.play(1, "win").await;
        let podium = &closed_podiums(&event).await[0];
        assert_eq!((&podium["champion"], &podium["path"]), (&Value::Null, &json!([])), "{system}");
        assert_eq!(each(&podium["places"], "rank")[0], 1);
    }
    assert_eq!(closed_podiums(&client.event(&FOUR).await).await, json!([]));
}

#[tokio::test]
async fn a_disqualified_winner_is_not_on_the_podium() {
    let client = Client::new().await;
    let event =
        night(&client, json!({"name": "Cup", "rules": "vanguard", "system": "single-elimination"}), &FOUR[..2]).await;
    event.play(1, "win").await;
    let winner = event.read("/rounds/1").await["matches"][0]["entrants"][0].clone();
    let penalty = json!({"type": "penalize", "entrant": winner["number"], "infraction": "other", "penalty": "disqualification", "note": "Cheating"});
    event.run(penalty).await;
    assert!(!each(&closed_podiums(&event).await, "champion").iter().any(|one| one["name"] == winner["name"]));
}

/// The headings of the screens that take turns, and the names beside the clocks.
async fn wall(client: &Client) -> (Vec<String>, Vec<String>) {
    let page = client.get("/shop/owner/wall", &[]).await.text;
    let between = |opening: &str, from: &str, to: &str| {
        let text = |part: &str| {
            let inner = part.split_once(from).unwrap().1.split_once(to).unwrap().0;
            ["<span>", "</span>", "<small>", "</small>"]
                .iter()
                .fold(inner.to_owned(), |text, tag| text.replace(tag, " "))
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        page.split(opening).skip(1).map(text).collect()
    };
    (between("class=\"screen ", "<h2>", "</h2>"), between("id=\"tile-", "<b>", "</b>"))
}

#[tokio::test]
async fn the_wall_goes_from_pairings_to_open_tables_standings_and_the_champion_and_keeps_every_clock() {
    let client = Client::new().await;
    assert_eq!(wall(&client).await, (vec!["Nothing is on just now.".into()], vec![]));
    let first = night(&client, json!({"name": "First", "rules": "vanguard"}), &FOUR).await;
    let second = night(&client, json!({"name": "Second", "rules": "commander"}), &["Ewa", "Farid", "Gosia"]).await;
    client.create(json!({"name": "Next year", "rules": "magic", "date": "2999-01-01"})).await;
    assert_eq!(wall(&client).await.0, ["First 4 players", "Second 3 players"]);

    first.run(json!({"type": "pair_round", "round": 1})).await;
    assert_eq!(wall(&client).await.0, ["First 4 players", "Second 3 players"]);
    first.run(json!({"type": "begin_round", "round": 1})).await;
    assert_eq!(
        wall(&client).await,
        (vec!["First Round 1 · Tables, by name".into()], vec!["First".into(), "Second".into()])
    );
    first.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    assert_eq!(wall(&client).await.0, ["First Round 1 · Still playing", "Second 3 players"]);

    first.finish(1, "win").await;
    second.run(json!({"type": "begin_round", "round": 1})).await;
    assert_eq!(wall(&client).await.0, ["Second Round 1 · Tables, by name"]);
    second.submit("type=set_time_left&round=1&minutes=10&seconds=0").await;
    assert_eq!(wall(&client).await.0, ["First Standings after round 1", "Second Round 1 · Still playing"]);

    first.play(2, "win").await;
    first.run(json!({"type": "close"})).await;
    let (screens, clocks) = wall(&client).await;
    assert_eq!(screens, ["First Results", "First Final standings", "Second Round 1 · Still playing"]);
    assert_eq!(clocks, ["Second"]);
}

#[tokio::test]
async fn the_wall_has_neither_another_shops_event_nor_one_of_long_ago() {
    let client = Client::new().await;
    let piotr = client.invite("Piotr").await;
    client.post("/api/v1/tournaments", &[("cookie", &piotr)], json!({"name": "His", "rules": "magic"})).await;
    let old = night(&client, json!({"name": "Typed in late", "rules": "vanguard", "date": "2020-01-01"}), &FOUR).await;
    old.play(1, "win").await;
    old.run(json!({"type": "close"})).await;
    assert_eq!(wall(&client).await.0, ["Nothing is on just now."]);
    assert_eq!(client.get("/shop/nobody/wall", &[]).await.status, 404);
}

#[tokio::test]
async fn a_public_page_has_a_link_preview_whose_text_stays_text_and_the_desk_has_none() {
    let client = Client::with_public_url(Some("https://cards.example".into())).await;
    let event = client.create(json!({"name": "\"><b>Cup", "rules": "vanguard"})).await;
    let page = event.view("", &[]).await.text;
    assert!(page.contains("og:title\" content=\"&#34;&#62;&#60;b&#62;Cup\""), "{page}");
    assert!(page.contains(&format!("og:image\" content=\"https://cards.example{}/picture.png", event.page)));
    assert!(!event.view("/desk", &[OWNER]).await.text.contains("og:"));
}

fn picture(side: u32, format: ImageFormat, pixel: impl Fn(u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(side, 8, |x, _| Rgba(pixel(x))).write_to(&mut file, format).unwrap();
    file.into_inner()
}

async fn logo_from(client: &Client, file: Vec<u8>) -> Result<Vec<u8>, String> {
    let answer = client.send("POST", "/api/v1/shop/logo", &[OWNER], file.into()).await;
    if answer.status != 200 {
        return Err(answer.problem());
    }
    let logo = client.get(answer.json()["logo"].as_str().unwrap(), &[]).await;
    assert_eq!(logo.header("content-type"), "image/png");
    Ok(logo.bytes.to_vec())
}

#[tokio::test]
async fn a_logo_keeps_nothing_of_its_file_but_a_few_pixels() {
    let client = Client::new().await;
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let file = [picture(1024, format, |_| [200, 0, 0, 255]), b"<script>alert(1)</script>".into()].concat();
        let logo = logo_from(&client, file).await.unwrap();
        assert!(!logo.windows(6).any(|part| part == b"script"));
        assert_eq!(image::load_from_memory(&logo).unwrap().width(), 256);
    }
    let whole = picture(64, ImageFormat::Png, |x| [x as u8, 0, 0, 255]);
    for (file, refusal) in [
        (b"<svg xmlns=\"http://www.w3.org/2000/svg\" onload=\"alert(1)\"/>".into(), "422 not-a-logo"),
        (vec![], "422 not-a-logo"),
        (whole[..whole.len() / 2].into(), "422 not-a-logo"),
        (picture(6001, ImageFormat::Png, |_| [0; 4]), "422 logo-too-large"),
        (vec![0; 9 << 20], "413 too-large"),
    ] {
        assert_eq!(logo_from(&client, file).await.unwrap_err(), refusal);
    }
    assert_eq!(client.get("/shop/owner/logo.png", &[]).await.status, 200);
    client.post("/shop/owner/look", &[OWNER, FORM], "type=no_logo").await;
    assert_eq!(client.get("/shop/owner/logo.png", &[]).await.status, 404);
}

#[tokio::test]
async fn a_logo_without_a_ground_gets_the_one_on_which_it_shows() {
    let client = Client::new().await;
    for (ink, ground) in [(255, 0), (20, 255)] {
        let file = picture(16, ImageFormat::Png, |x| [ink, ink, ink, if x < 8 { 0 } else { 255 }]);
        let logo = image::load_from_memory(&logo_from(&client, file).await.unwrap()).unwrap().into_rgb8();
        assert_eq!([logo[(0, 0)][0], logo[(15, 0)][0]], [ground, ink]);
    }
}

#[tokio::test]
async fn the_shops_look_is_on_its_pages_the_wall_and_paper_and_in_its_backup_but_not_on_anothers() {
    let client = Client::new().await;
    let event = client.event(&FOUR).await;
    event.play(1, "win").await;
    assert_eq!(
        client.post("/api/v1/shop", &[OWNER], json!({"name": "Lost", "colour": "plum"})).await.problem(),
        "422 not-a-colour"
    );
    assert_eq!(client.get("/api/v1/shop", &[OWNER]).await.json()["name"], "");
    client.post("/api/v1/shop", &[OWNER], json!({"name": "Dragon Den", "colour": "#7A1F5C"})).await;
    let logo = logo_from(&client, picture(16, ImageFormat::Png, |_| [9; 4])).await.unwrap();
    let own = ["", "/projector", "/desk", "/desk/print/standings", "/desk/print/poster"]
        .map(|path| event.page.clone() + path);
    for path in own.iter().map(String::as_str).chain(["/", "/shop/owner", "/shop/owner/wall", "/shop/owner/poster"]) {
        let page = client.get(path, &[OWNER]).await.text;
        assert!(
            ["Dragon Den", "/shop/owner/logo.png?v=", "/colours/7a1f5c"].iter().all(|part| page.contains(part)),
            "{path}"
        );
    }
    let piotr = client.invite("Piotr").await;
    assert!(!client.get("/", &[("cookie", &piotr)]).await.text.contains("Dragon Den"));

    let (backup, elsewhere) = (client.get("/api/v1/backups/own", &[OWNER]).await.bytes, Client::new().await);
    assert_eq!(elsewhere.send("POST", "/api/v1/backups", &[OWNER], backup.into()).await.status, 200);
    assert_eq!(elsewhere.get("/shop/owner/logo.png", &[]).await.bytes, logo);
    eventually(async || elsewhere.get(&event.page, &[]).await.text.contains("/colours/7a1f5c")).await;
}

#[tokio::test]
async fn text_keeps_its_contrast_whatever_the_colour() {
    let (client, base) = (Client::new().await, include_str!("../../assets/base.css"));
    let token = |sheet: &str, name: &str, theme: usize| {
        let value = sheet.split(&format!("--{name}: #")).nth(theme + 1).unwrap().split(';').next().unwrap();
        if value == "fff" { Colour::WHITE } else { value.parse::<Colour>().unwrap() }
    };
    let levels = [0x00, 0x44, 0x77, 0xbb, 0xff];
    for colour in (0..125).map(|at| Colour([levels[at % 5], levels[at / 5 % 5], levels[at / 25]])) {
        let sheet = client.get(&format!("/colours/{}", &colour.to_string()[1..]), &[]).await.text;
        for theme in [0, 1] {
            let (own, fixed) = (|name| token(&sheet, name, theme), |name| token(base, name, theme));
            let grounds = ["page", "surface", "sunken", "good-soft", "warn-soft", "danger-soft"].map(fixed);
            let on_accent =
                grounds.into_iter().chain(["on-accent", "accent-soft"].map(own)).map(|ground| (own("accent"), ground));
            let on_soft = ["ink", "muted"].map(|text| (fixed(text), own("accent-soft")));
            for (text, ground) in on_accent.chain(on_soft).chain([(own("on-band"), own("band"))]) {
                assert!(text.contrast(ground) >= 4.5, "{colour}: {text} on {ground}");
            }
        }
    }
}

#[tokio::test]
async fn a_players_page_ends_on_their_place_their_record_and_what_the_night_did_to_their_season() {
    let client = Client::new().await;
    let rules = json!({"name": "Spring", "points": {"attendance": 1, "win": 3}});
    let season = client.post("/api/v1/seasons", &[OWNER], rules).await.json()["id"].clone();
    let own = async |event: &Event<'_>, number| {
        let code = event.code_of(number).await;
        let asked = client.get(&format!("{}/me", event.api), &[("authorization", &format!("Bearer {code}"))]).await;
        (asked.json()["night"].clone(), event.view(&format!("/me/{code}"), &[]).await.text)
    };
    let won_by = async |winner, date| {
        let settings = json!({"name": "Friday", "rules": "vanguard", "season": season, "date": date});
        let event = night(&client, settings, &FOUR[..2]).await;
        event.run(json!({"type": "begin_round", "round": 1})).await;
        event.finish(1, if event.seated_at(1).await[0] == winner { "win" } else { "loss" }).await;
        assert_eq!(own(&event, winner).await.0, Value::Null);
        event.run(json!({"type": "close"})).await;
        event
    };
    let (first, second) = (won_by(1, "2026-03-06").await, won_by(2, "2026-03-13").await);

    let (ended, page) = own(&second, 2).await;
    let moved = json!({"season": season, "season_name": "Spring", "name": "Borys", "gained": 4, "points": 5, "rank": 1, "rank_before": 2});
    let matches = json!({"won": 1, "lost": 0, "drawn": 0});
    assert_eq!(
        ended,
        json!({"rank": 1, "of": 2, "division": null, "champion": true, "matches": matches, "seasons": [moved]})
    );
    for said in ["You are the champion!", "4 points more, for a total of 5.", "Up from place 2 to place 1."] {
        assert!(page.contains(said), "{said}");
    }
    // Nor is an event beside it an earlier one.
    won_by(1, "2026-03-13").await;
    let third = won_by(2, "2026-03-20").await;
    won_by(2, "2026-03-20").await;
    let before_that_day = own(&second, 2).await.0["seasons"][0]["rank"].clone();
    assert_eq!((&own(&third, 2).await.0["seasons"][0]["rank_before"], before_that_day), (&json!(2), json!(2)));
    // A later night does not change what an earlier one did.
    let (ended, page) = own(&first, 2).await;
    assert_eq!([&ended["rank"], &ended["seasons"][0]["points"]], [2, 1]);
    assert!(page.contains("New in the table, in place 2.") && !page.contains("You are the champion!"));

    client
        .post(
            &format!("/api/v1/seasons/{}", season.as_str().unwrap()),
            &[OWNER],
            json!({"name": "Spring", "points": {"attendance": 7}}),
        )
        .await;
    assert_eq!(own(&first, 2).await.0["seasons"][0]["gained"], 7);
}

#[tokio::test]
async fn the_standings_as_text_mention_nobody_in_a_chat() {
    let client = Client::new().await;
    let event = client.event(&["@everyone", "*Borys*"]).await;
    event.play(1, "win").await;
    let text = event.download("/exports/standings.txt").await.text;
    assert!(text.replace('\u{200b}', "").contains("@everyone") && !text.contains("@everyone") && !text.contains('*'));
}

#[tokio::test]
async fn the_wall_has_a_draft_past_midnight_a_races_scenario_and_a_weekends_champion() {
    let client = Client::new().await;
    let days_ago = |days: i8| {
        jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date() - jiff::Span::new().days(days)
    };
    let draft = night(&client, json!({"name": "Draft", "rules": "magic-draft", "date": days_ago(1)}), &FOUR).await;
    assert_eq!(wall(&client).await.0, ["Nothing is on just now."]);
    draft.run(json!({"type": "deal_draft"})).await;
    assert_eq!(wall(&client).await.1, ["Draft"]);

    let cup = night(&client, json!({"name": "Cup", "rules": "vanguard", "date": days_ago(2)}), &FOUR[..2]).await;
    cup.play(1, "win").await;
    cup.run(json!({"type": "close"})).await;
    assert!(wall(&client).await.0.contains(&"Cup Results".into()));

    let race = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    race.run(json!({"type": "register", "entrants": [{"name": "Gondor"}, {"name": "Rohan"}]})).await;
    race.run(json!({"type": "begin_round", "round": 1, "scenario": "The Old Ford"})).await;
    assert!(client.get("/shop/owner/wall", &[]).await.text.contains("The Old Ford"));
}
