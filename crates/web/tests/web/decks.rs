//! Deck lists, card tables and deck settings. All the cards are invented.

use serde_json::{Value, json};

use crate::access::public_paths;
use crate::client::{Answer, Client, Event, FORM, OWNER};
use crate::server::privacy::assert_hides;

pub(crate) const LIST: &str = "Ride deck
1x Paper Egg {grade 0}
1x Lantern Squire {grade 1}
1x Lantern Knight {grade 2}
1x Lantern Dragon {grade 3}
Main deck
3x Lantern Dragon {grade 3}
4x Kettle Colossus {grade 3}
3x Lantern Knight {grade 2}
4x Teapot Duellist {grade 2}
4x Moth Courier {grade 2}
4x Umbrella Guard {grade 1, sentinel}
4x Inkwell Scout {grade 1}
4x Sudden Drizzle {grade 1, order}
4x Spark Sprite {grade 0, critical}
4x Ember Imp {grade 0, critical}
3x Curious Crane {grade 0, draw}
4x Herbal Hare {grade 0, heal}
1x Comet Whale {grade 0, over}";

const TABLE: &str = "name,grade,trigger,sentinel,nation
Moth Courier,2,,no,Paper Realm
Teapot Duellist,2,,no,Tin Coast
";

pub(crate) fn with_a_fifth_copy() -> String {
    LIST.replace("4x Moth", "5x Moth")
}

/// As the owner.
pub(crate) async fn hand_in(client: &Client, event: &Event<'_>, number: u64, list: &str) -> Answer {
    client.post(&format!("{}/decks/{number}", event.api), &[OWNER], list).await
}

async fn asking_for_lists(client: &Client) -> Event<'_> {
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.run(json!({"type": "configure", "decks": {"due": "during"}})).await;
    event
}

fn form(fields: &[(&str, &str)]) -> String {
    let encoded = |value: &str| value.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    fields.iter().map(|(name, value)| format!("{name}={}", encoded(value))).collect::<Vec<_>>().join("&")
}

/// From that player's own page.
async fn send_form(client: &Client, event: &Event<'_>, number: u64, fields: &[(&str, &str)]) -> Answer {
    client.post(&format!("{}/me/{}/deck", event.page, event.code_of(number).await), &[FORM], form(fields)).await
}

fn codes(findings: &Value) -> Vec<&str> {
    findings.as_array().unwrap().iter().map(|finding| finding["code"].as_str().unwrap()).collect()
}

fn assert_shows(answer: &Answer, parts: &[&str]) {
    for part in parts {
        assert!(answer.text.contains(part), "no {part} in {}", answer.text);
    }
}

/// Of Aina's list, from a stranger and from Borys.
async fn assert_private(client: &Client, event: &Event<'_>) {
    let (id, code) = (event.page.strip_prefix("/t/").unwrap(), event.code_of(2).await);
    let bearer = format!("Bearer {code}");
    let public = public_paths().map(|path| path.replace("{id}", id).replace("{number}", "1").replace("{n}", "1"));
    let pages =
        [&format!("/me/{code}"), &format!("/me/{code}/deck"), "/desk/decks", "/desk/decks/1", "/desk/floor/checks/1"];
    let routes = ["/me", "/decks/1", "/showings", "/deck-checks", "/history"];
    let others = pages
        .map(|path| format!("{}{path}", event.page))
        .into_iter()
        .chain(routes.map(|path| format!("{}{path}", event.api)));
    for path in public.chain(others) {
        for headers in [&[][..], &[("authorization", bearer.as_str())]] {
            assert_hides(&path, &client.get(&path, headers).await.text, &["Lantern", "Night Lights", "Paper Realm"]);
        }
    }
}

#[tokio::test]
async fn a_list_is_private_to_its_owner_and_officials_until_it_is_published() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let list = format!("Night Lights\n{LIST}");
    let sent = send_form(&client, &event, 1, &[("list", &list), ("nation", "Paper Realm"), ("then", "hand-in")]).await;
    assert_eq!(sent.status, 303);
    assert_private(&client, &event).await;

    event.run(json!({"type": "begin_round", "round": 1})).await;
    let table = if event.seated_at(1).await.contains(&1) { 1 } else { 2 };
    event.run(json!({"type": "start_deck_check", "table": table})).await;
    event.run(json!({"type": "issue_proxy", "entrant": 1, "card": "Lantern Dragon"})).await;
    assert_private(&client, &event).await;

    let (code, judge) = (event.code_of(1).await, event.appoint("Jan", "judge").await);
    let (page, api) = (&event.page, &event.api);
    for (token, path) in [
        (&code, format!("{page}/me/{code}/deck")),
        (&code, format!("{api}/decks")),
        (&code, format!("{api}/decks/1")),
        (&judge, format!("{page}/desk/decks/{}", event.id_of(1).await)),
        (&judge, format!("{page}/desk/floor/checks/1")),
        (&judge, format!("{api}/decks")),
    ] {
        let answer = client.get(&path, &[("authorization", &format!("Bearer {token}"))]).await;
        assert_shows(&answer, &["Lantern Squire", "Night Lights", "Paper Realm"]);
    }

    event.run(json!({"type": "publish_decks", "published": true})).await;
    assert_shows(&event.view("/decks", &[]).await, &["What was played", "Paper Realm", "Aina"]);
    assert_shows(&event.view("/decks/1", &[]).await, &["Lantern Squire", "Night Lights"]);
    assert_eq!(client.get(&format!("{api}/showings"), &[]).await.json()[0]["name"], "Paper Realm");
    let public = client.get(&format!("{api}/decks/1"), &[]).await.json();
    assert_eq!(public["deck"]["title"], "Night Lights");
    assert!(public["status"].is_null() && public["verdict"].is_null(), "{public}");

    event.run(json!({"type": "publish_decks", "published": false})).await;
    assert_private(&client, &event).await;
}

#[tokio::test]
async fn a_list_is_handed_in_through_the_api_by_its_owner_or_the_desk_until_it_is_locked() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let path = format!("{}/decks/1", event.api);
    let send = async |token: &str, list: &str| {
        client.post(&path, &[("authorization", &format!("Bearer {token}"))], list).await
    };
    let code = event.code_of(1).await;

    let flagged = send(&code, &with_a_fifth_copy()).await.json();
    assert_eq!(flagged["status"], "flagged");
    assert_eq!(codes(&flagged["verdict"]["problems"]), ["deck-size", "copies"]);
    // Being able to read a list is no leave to replace it.
    event.run(json!({"type": "publish_decks", "published": true})).await;
    for other in [event.code_of(2).await, event.appoint("Jan", "judge").await] {
        assert_eq!(send(&other, LIST).await.problem(), "403 not-allowed");
    }
    let legal = send(&event.appoint("Sara", "staff").await, LIST).await.json();
    assert!(legal["status"] == "handed-in" && legal["verdict"]["legal"] == true, "{legal}");

    event.run(json!({"type": "accept_deck", "entrant": 1})).await;
    assert_eq!(send(&code, &with_a_fifth_copy()).await.problem(), "409 deck-locked");
    assert_eq!(event.read("/decks/1").await["deck"], legal["deck"]);
}

#[tokio::test]
async fn the_form_checks_a_list_without_keeping_it_and_hands_it_in_with_the_players_descriptions() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let list = LIST.replace(" {grade 0, heal}", "");
    let checked = send_form(&client, &event, 1, &[("list", &list), ("then", "check")]).await;
    assert_shows(&checked, &["Cards with no grade given", r#"name="grade-herbalhare""#]);
    assert_eq!(event.read("/decks/1").await["status"], "missing");

    let fields = [("list", &*list), ("grade-herbalhare", "0"), ("type-herbalhare", "heal"), ("then", "hand-in")];
    let sent = send_form(&client, &event, 1, &fields).await;
    assert_shows(
        &client.get(sent.header("location"), &[]).await,
        &["Handed in", "breaks no rule that could be checked"],
    );
    assert_eq!(event.read("/decks/1").await["deck"], hand_in(&client, &event, 2, LIST).await.json()["deck"]);

    let at_desk = form(&[("list", &with_a_fifth_copy()), ("then", "hand-in")]);
    assert_eq!(client.post(&format!("{}/desk/decks/3", event.page), &[OWNER, FORM], at_desk).await.status, 303);
    assert_eq!(event.read("/decks/3").await["status"], "flagged");
}

#[tokio::test]
async fn an_unreadable_line_is_named_by_its_number_and_nothing_is_kept() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let version = event.read("").await["version"].clone();
    let list = "Main deck\n4x Moth Courier\n\nsome teapots\n4x Ember Imp\nand a whale";

    let refused = hand_in(&client, &event, 1, list).await;
    assert_eq!(refused.problem(), "422 unreadable-lines");
    assert_shows(&refused, &["not understood: 4, 6. The first is “some teapots”."]);
    let checked = send_form(&client, &event, 1, &[("list", list)]).await;
    assert_shows(&checked, &["Line 4 is not understood: “some teapots”", "Line 6 is not understood: “and a whale”"]);
    let sent = send_form(&client, &event, 1, &[("list", list), ("then", "hand-in")]).await;
    assert_eq!(sent.status, 422);
    assert_shows(&sent, &["not understood: 4, 6."]);
    assert_eq!(event.read("").await["version"], version);
}

#[tokio::test]
async fn the_verdict_is_in_the_readers_language() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let (polish, list) = (("accept-language", "pl"), with_a_fifth_copy());
    let words = ["Moth Courier: liczba kopii to 5, a limit wynosi 4.", "Nie ma bazy kart"];
    let verdict = client.post(&format!("{}/decks/1/verdicts", event.api), &[OWNER, polish], &list).await;
    assert_shows(&verdict, &words);
    assert_eq!(codes(&verdict.json()["problems"]), ["deck-size", "copies"]);
    let page = format!("{}/me/{}/deck", event.page, event.code_of(1).await);
    assert_shows(&client.post(&page, &[FORM, polish], form(&[("list", &list)])).await, &words);
    assert_eq!(event.read("/decks/1").await["status"], "missing");
}

#[tokio::test]
async fn only_the_owner_imports_a_table_and_only_later_lists_are_read_against_it() {
    let client = Client::new().await;
    let event = asking_for_lists(&client).await;
    let earlier = hand_in(&client, &event, 1, LIST).await.json();
    assert!(codes(&earlier["verdict"]["unchecked"]).contains(&"no-table"));
    let tables = async || client.get("/api/v1/cards", &[OWNER]).await.json();
    let holding = |count: u32| json!([{"game": "vanguard", "cards": count}, {"game": "lotr", "cards": 0}]);

    let piotr = client.invite("Piotr").await;
    assert_eq!(client.post("/api/v1/cards", &[("cookie", &piotr)], TABLE).await.problem(), "403 not-allowed");
    assert_shows(&client.get("/cards", &[("cookie", &piotr)]).await, &["Only the server’s owner can import a table."]);
    assert_eq!(tables().await, holding(0));
    assert_eq!(client.post("/api/v1/cards", &[OWNER], TABLE).await.json(), holding(2)[0]);

    assert_eq!(event.read("/decks/1").await, earlier);
    let later = hand_in(&client, &event, 1, &LIST.replace("Ember Imp", "Moth Curier")).await;
    assert_eq!(codes(&later.json()["verdict"]["problems"]), ["nation"]);
    assert_shows(&later, &["Did you mean “Moth Courier”?"]);

    assert_eq!(client.post("/api/v1/cards", &[OWNER], "name\nAina\n").await.status, 422);
    assert_eq!(tables().await, holding(2));
    let longer = form(&[("table", &format!("{TABLE}Herbal Hare,0,heal,no,\n"))]);
    assert_eq!(client.post("/cards", &[OWNER, FORM], longer).await.status, 303);
    assert_shows(&client.get("/cards", &[OWNER]).await, &["Cards in the table: 3."]);
}

#[tokio::test]
async fn the_deck_settings_form_shows_what_it_saved_and_can_clear_it() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let untouched = event.read("").await["decks"].clone();
    let boxes = [
        ("sets", "First Light\nVGD-B-BT02"),
        ("releases", "2027-03-05 VGD-B-BT02"),
        ("banned", "Comet Whale"),
        ("limited", "1 Moth Courier"),
        ("groups", "Ember Imp | Spark Sprite"),
    ];
    let choices = "type=configure_decks&due=before&prefix=VGD-B&ride_deck_apart=on&limited_battle=on";
    assert_eq!(event.submit(&format!("{choices}&{}", form(&boxes))).await.status, 303);
    let saved = json!({
        "due": "before", "constructed": false, "ride_deck_apart": true, "extended": false, "published": false,
        "prefix": "VGD-B", "sets": ["First Light", "VGD-B-BT02"], "releases": [{"set": "VGD-B-BT02", "day": "2027-03-05"}],
        "banned": ["Comet Whale"], "limited": [{"card": "Moth Courier", "most": 1}], "groups": [["Ember Imp", "Spark Sprite"]],
    });
    assert_eq!(event.read("").await["decks"], saved);

    let page = event.view("/desk/settings/decks", &[OWNER]).await;
    let after = |name: &str| page.text.split_once(&format!("name=\"{name}\"")).unwrap().1.split_once('>').unwrap();
    for (name, text) in boxes {
        assert_eq!(after(name).1.split('<').next().unwrap(), text);
    }
    assert!(after("ride_deck_apart").0.contains("checked") && after("limited_battle").0.contains("checked"));
    assert_shows(&page, &[r#"value="before" selected"#, r#"value="VGD-B" selected"#]);
    assert_shows(&event.view("/about", &[]).await, &["Banned: Comet Whale.", "At most: 1× Moth Courier."]);

    for (line, words) in
        [("releases=soon", "“soon” is not a day and a set"), ("limited=one+Imp", "“one Imp” is not a number")]
    {
        assert_shows(&event.submit(&format!("type=configure_decks&{line}")).await, &[words]);
    }
    assert_eq!(event.read("").await["decks"], saved);
    event.submit("type=configure_decks&due=not-asked").await;
    assert_eq!(event.read("").await["decks"], untouched);
}

async fn event_of<'a>(client: &'a Client, rules: &str) -> Event<'a> {
    let event = client.create(json!({"name": "Night", "rules": rules, "decks": {"due": "during"}})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]})).await;
    event
}

#[tokio::test]
async fn the_deck_pages_of_a_game_without_a_card_table_have_nothing_of_the_games_with_one() {
    let client = Client::new().await;
    for (rules, list, shown) in [
        ("commander", "Commander\n1 Moth Queen\n\n99 Island", "Colour identity."),
        ("pokemon", "4 Mothling AAA 12\n56 Basic {G} Energy SVE 1", "ACE SPEC"),
        ("one-piece", "1xZZ01-001\n50xOP01-075", "Leader: exactly 1."),
    ] {
        let event = event_of(&client, rules).await;
        assert_eq!(hand_in(&client, &event, 1, list).await.json()["status"], "handed-in", "{rules}");
        assert_shows(&event.view("/desk/decks/1", &[OWNER]).await, &["Checked", "Not checked", shown]);
        let refused = hand_in(&client, &event, 2, r#"{"slots": {}}"#).await;
        assert_eq!(refused.problem(), "422 not-an-export");
        for path in ["decks", "decks/1", "decks/2", "settings/decks", "print/deck-form", "print/decks"] {
            let page = event.view(&format!("/desk/{path}"), &[OWNER]).await;
            assert_eq!(page.status, 200, "{path}");
            let foreign =
                ["Ride deck", "ride deck", "rigger", "VGD", "Hero", "Nation", "RingsDB", "Deck Log", "/cards\""];
            assert_hides(path, &page.text, &foreign);
        }
    }
}

#[tokio::test]
async fn a_list_with_two_readings_needs_a_look_and_says_why_in_each_language() {
    let client = Client::new().await;
    let (event, list) = (event_of(&client, "commander").await, "1 Moth Queen\n99 Island");
    let kept = hand_in(&client, &event, 1, list).await.json();
    assert!(kept["status"] == "unclear" && kept["verdict"]["legal"] == true, "{kept}");
    assert_shows(&event.view("/desk/decks", &[OWNER]).await, &["Needs a look: 1"]);
    for (language, words) in [("pl", "pod nagłówkiem „Dowódca”"), ("ms", "di bawah tajuk “Komander”")] {
        let path = format!("{}/decks/1/verdicts", event.api);
        assert_shows(&client.post(&path, &[OWNER, ("accept-language", language)], list).await, &[words]);
    }
    for heading in ["Dowódca", "Komander"] {
        let kept = hand_in(&client, &event, 1, &format!("{heading}\n1 Moth Queen\n\n99 Island")).await.json();
        assert_eq!(kept["status"], "handed-in");
    }
}

#[tokio::test]
async fn a_ride_deck_that_the_rules_put_apart_is_announced_and_is_no_setting() {
    let client = Client::new().await;
    let event = event_of(&client, "vanguard-standard").await;
    let page = event.view("/desk/settings/decks", &[OWNER]).await;
    assert!(page.text.contains("These rules use the later form") && !page.text.contains("ride_deck_apart"));
    assert_shows(&event.view("/about", &[]).await, &["A deck has 50 cards, and beside them a ride deck"]);
    assert_shows(&hand_in(&client, &event, 1, LIST).await, &["exactly 50 cards, and has 46"]);
}
