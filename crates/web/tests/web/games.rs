//! The presets' pages, and a shop's own games.

use std::collections::BTreeMap;

use roundcall_core::ruleset::{PRESETS, Preset, Ruleset};
use serde_json::{Value, json};

use crate::client::{Answer, Client, FORM, OWNER};

pub(crate) fn named(preset: &str, name: &str) -> Value {
    json!(Ruleset { game: name.into(), ..Preset::named(preset).unwrap().rules() })
}

async fn own_game(client: &Client, preset: &str, name: &str) -> String {
    client.post("/api/v1/games", &[OWNER], named(preset, name)).await.json()["id"].as_str().unwrap().into()
}

async fn games(client: &Client) -> Vec<Value> {
    let listed = client.get("/api/v1/games", &[OWNER]).await.json();
    listed["games"].as_array().unwrap().iter().map(|game| game["rules"].clone()).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}

fn beside<'a>(answer: &'a Answer, key: &str) -> &'a str {
    between(between(&answer.text, &format!("<p id=\"mistake-{key}\""), "</p>").unwrap(), ">", "<").unwrap()
}

/// The editor, as a browser without scripts has it.
#[derive(Clone)]
struct Tab {
    action: String,
    fields: BTreeMap<String, String>,
}

impl Tab {
    fn of(answer: &Answer) -> Self {
        let form = between(&answer.text, "<form id=\"editor\"", "</form>").unwrap();
        let attribute = |tag: &str, name: &str| {
            let value = between(tag, &format!(" {name}=\""), "\"").unwrap_or_default();
            let escapes = [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
            escapes.iter().fold(value.to_owned(), |text, (from, to)| text.replace(from, to))
        };
        let inputs = form.split("<input").skip(1).filter_map(|rest| rest.split('>').next());
        let inputs = inputs.filter(|tag| !tag.contains("checkbox") || tag.contains("checked"));
        let lists = form.split("<select").skip(1).filter_map(|rest| rest.split("</select>").next()).map(|list| {
            let chosen = list.split("<option").find(|option| option.contains(" selected>")).unwrap_or_default();
            (attribute(list, "name"), attribute(chosen, "value"))
        });
        let fields = inputs.map(|tag| (attribute(tag, "name"), attribute(tag, "value"))).chain(lists).collect();
        Self { action: attribute(form, "action"), fields }
    }

    async fn open(client: &Client, path: &str) -> Self {
        Self::of(&client.get(path, &[OWNER]).await)
    }

    fn with(&self, typed: &[(&str, &str)]) -> Self {
        let mut tab = self.clone();
        tab.fields.extend(typed.iter().map(|&(name, text)| (name.into(), text.into())));
        tab
    }

    async fn send_as(&self, client: &Client, headers: &[(&str, &str)]) -> Answer {
        let headers = [headers, &[FORM]].concat();
        client.post(&self.action, &headers, serde_urlencoded::to_string(&self.fields).unwrap()).await
    }

    async fn send(&self, client: &Client) -> Answer {
        self.send_as(client, &[OWNER]).await
    }
}

#[tokio::test]
async fn anyone_reads_a_presets_page_and_its_events_link_to_it() {
    let client = Client::new().await;
    for preset in PRESETS {
        let page = client.get(&format!("/games/{}", preset.name), &[]).await.text;
        assert!(page.contains("Our reading") && !page.contains("/games/new"), "{}", preset.name);
        assert_eq!(page.contains("must be run in TOM"), preset.name == "pokemon");
        assert_eq!(client.get(&format!("/api/v1/games/{}/toml", preset.name), &[]).await.text, preset.toml);
    }
    let event = client.create(json!({"name": "Night", "rules": "magic-draft"})).await;
    let about = event.view("/about", &[("accept-language", "pl")]).await.text;
    assert!(about.contains("href=\"/games/magic-draft\"") && about.contains("Magic: draft z boosterów"));
    assert_eq!(client.get("/games/chess", &[]).await.status, 404);
}

#[tokio::test]
async fn every_key_of_every_preset_survives_the_editor_and_the_export() {
    let client = Client::new().await;
    for preset in PRESETS {
        let name = format!("<b>\"{}\" & 'ours'", preset.name);
        let tab = Tab::open(&client, &format!("/games/new?from={}", preset.name)).await;
        let saved = tab.with(&[("name", &name), ("figure-points.win", "7")]).send(&client).await;
        let page = saved.header("location").split('?').next().unwrap().to_owned();
        assert!(!client.get(&page, &[OWNER]).await.text.contains("<b>\""));
        let mut wanted = Ruleset { game: name, ..preset.rules() };
        wanted.points.win = 7;
        assert_eq!(Ruleset::from_toml(&client.get(&format!("/api/v1{page}/toml"), &[OWNER]).await.text), Ok(wanted));
    }
}

#[tokio::test]
async fn each_mistake_is_explained_beside_its_field_in_the_readers_language_and_what_was_typed_stays() {
    let client = Client::new().await;
    let wrong = [
        ("name", "disney  LORCANA"),
        ("figure-points.draw", "4"),
        ("figure-matches.seats", "4"),
        ("figure-matches.minutes", "99999999999"),
        ("figure-matches.extra_turns", "five"),
        ("figure-deck.size", "60"),
        ("figure-deck.copies", "0"),
        ("tiebreak-2", "gwp"),
    ];
    let tab = Tab::open(&client, "/games/new?from=magic").await.with(&wrong);
    for (language, range) in [("en", "from 0 to 3"), ("pl", "od 0 do 3"), ("ms", "dari 0 hingga 3")] {
        let answer = tab.send_as(&client, &[OWNER, ("accept-language", language)]).await;
        assert_eq!(answer.status, 422);
        assert!(beside(&answer, "points.draw").contains(range), "{language}");
        for key in "game matches.best_of matches.minutes matches.extra_turns deck.copies standings.tiebreaks".split(' ')
        {
            assert!(beside(&answer, key).ends_with('.'), "{language} {key}");
        }
        assert_eq!([beside(&answer, "points.win"), beside(&answer, "deck.size")], ["", ""]);
        assert!(wrong.iter().all(|&(name, text)| Tab::of(&answer).fields[name] == text));
    }
    assert!(games(&client).await.is_empty());
}

#[tokio::test]
async fn tiebreaks_are_moved_added_and_removed_without_scripts_and_only_saving_saves() {
    let client = Client::new().await;
    let tab = Tab::open(&client, "/games/new?from=magic").await;
    let moved = tab.with(&[("raise", "1"), ("tiebreak-2", ""), ("tiebreak-3", "head-to-head")]).send(&client).await;
    let sample = between(&moved.text, "<thead>", "</thead>").unwrap();
    assert!(sample.split_once("GW %").unwrap().1.contains("OMW %") && !sample.contains("OGW %"));
    assert!(games(&client).await.is_empty());
    Tab::of(&moved).send(&client).await;
    assert_eq!(games(&client).await[0]["standings"]["tiebreaks"], json!(["gwp", "omwp", "head-to-head"]));
}

#[tokio::test]
async fn deck_rules_are_added_and_taken_away_but_never_with_keys_that_the_page_does_not_show() {
    let client = Client::new().await;
    let mut rules = named("magic", "Tide Wars");
    rules["deck"] = json!(null);
    let id = client.post("/api/v1/games", &[OWNER], rules).await.json()["id"].as_str().unwrap().to_owned();
    let editor = format!("/games/{id}/edit");
    let sizes = [("figure-deck.size", "40"), ("figure-deck.copies", "3"), ("or_more", "true")];
    Tab::open(&client, &editor).await.with(&sizes).send(&client).await;
    let deck = games(&client).await[0]["deck"].clone();
    assert_eq!(json!([deck["size"], deck["copies"], deck["or_more"]]), json!([40, 3, true]));
    let emptied = [("figure-deck.size", ""), ("figure-deck.copies", "")];
    Tab::open(&client, &editor).await.with(&emptied).send(&client).await;
    assert!(games(&client).await[0]["deck"].is_null());
    let refused = Tab::open(&client, "/games/new?from=vanguard").await.with(&emptied).send(&client).await;
    assert_eq!(beside(&refused, "deck.size"), "Use a number from 1 to 999.");
}

#[tokio::test]
async fn a_form_sent_twice_counts_once_and_a_name_is_not_used_twice() {
    let client = Client::new().await;
    let tab = Tab::open(&client, "/games/new?from=lorcana").await;
    let previewed = Tab::of(&tab.with(&[("preview", "true")]).send(&client).await);
    let (first, again) = tokio::join!(tab.send(&client), previewed.send(&client));
    assert_eq!((first.status.as_u16(), first.header("location")), (303, again.header("location")));
    let another = Tab::open(&client, "/games/new?from=lorcana").await.send(&client).await;
    assert!(beside(&another, "game").contains("“Disney Lorcana, our rules” already"));

    let page = first.header("location").split('?').next().unwrap().to_owned();
    let renaming = Tab::open(&client, &format!("{page}/edit")).await.with(&[("name", " Ink  Night ")]);
    assert_eq!([renaming.send(&client).await.status, renaming.send(&client).await.status], [303, 303]);
    Tab::open(&client, &page.replace("/games/", "/games/new?from=")).await.send(&client).await;
    assert_eq!(games(&client).await, [named("lorcana", "Ink Night"), named("lorcana", "Ink Night (copy)")]);
}

#[tokio::test]
async fn a_stale_page_overwrites_and_deletes_nothing_and_can_be_saved_as_a_new_game() {
    let client = Client::new().await;
    let page = format!("/games/{}", own_game(&client, "magic", "Tide Wars").await);
    let tab = Tab::open(&client, &format!("{page}/edit")).await;
    tab.with(&[("name", "First")]).send(&client).await;
    let second = tab.with(&[("name", "Second")]);
    let refused = second.send(&client).await;
    assert!(refused.status == 409 && refused.text.contains("Someone has changed this game"));
    assert_eq!(client.post(&page, &[OWNER, FORM], "revision=1").await.status, 409);
    assert_eq!(games(&client).await, [named("magic", "First")]);

    assert_eq!(client.post(&page, &[OWNER, FORM], "revision=2").await.status, 303);
    let refused = second.send(&client).await;
    assert!(refused.status == 404 && refused.text.contains("formaction=\"/games/new\""));
    Tab { action: "/games/new".into(), ..Tab::of(&refused) }.send(&client).await;
    assert_eq!(games(&client).await, [named("magic", "Second")]);
}

#[tokio::test]
async fn an_event_keeps_the_rules_and_the_name_that_it_began_with_and_so_do_its_repeats() {
    let client = Client::new().await;
    let id = own_game(&client, "magic", "Tide Wars").await;
    let form = client.get(&format!("/new?game={id}"), &[OWNER]).await.text;
    assert!(between(&form, &format!("value=\"{id}\""), ">").unwrap().contains("checked"));
    let event = client.create(json!({"name": "Night", "rules": id})).await;
    let event_id = event.page.rsplit('/').next().unwrap();

    let mut changed = named("magic", "Tide Wars");
    changed["points"]["win"] = 5.into();
    client.post(&format!("/api/v1/games/{id}?seen=1"), &[OWNER], &changed).await;
    assert!(client.get(&format!("/new?copy={event_id}"), &[OWNER]).await.text.contains("has been changed since"));
    let rules_of = async |made: Answer| {
        let path = made.header("location").replace("/t/", "/api/v1/tournaments/").replace("/desk", "");
        client.get(&path, &[OWNER]).await.json()["rules"].clone()
    };
    let new = format!("name=New&rules={id}");
    assert_eq!(rules_of(client.post("/new", &[OWNER, FORM], &new).await).await, changed);

    assert_eq!(client.send("DELETE", &format!("/api/v1/games/{id}"), &[OWNER], "".into()).await.status, 204);
    assert_eq!(client.post("/new", &[OWNER, FORM], &new).await.status, 404);
    assert_eq!(event.read("").await["rules"], named("magic", "Tide Wars"));
    assert!(event.view("/about", &[]).await.text.contains("Tide Wars"));
    let again = client.post("/again", &[OWNER, FORM], format!("event={event_id}")).await;
    assert_eq!(rules_of(again).await, named("magic", "Tide Wars"));
}

#[tokio::test]
async fn an_employee_uses_the_shops_games_and_another_shop_has_no_such_game() {
    let client = Client::new().await;
    let id = own_game(&client, "magic", "Tide Wars").await;
    let tab = Tab::open(&client, &format!("/games/{id}/edit")).await.with(&[("name", "Taken over")]);
    client.set_password(&client.password_link, "Ola").await;
    let (zofia, piotr) = (client.hire("Zofia").await, client.invite("Piotr").await);
    for (cookie, creating, saving) in [(&zofia, 201, 403), (&piotr, 404, 404)] {
        let who = [("cookie", cookie.as_str())];
        let made = client.post("/api/v1/tournaments", &who, json!({"name": "Night", "rules": id})).await;
        assert_eq!([made.status, tab.send_as(&client, &who).await.status], [creating, saving]);
        assert_eq!(client.get("/games", &who).await.text.contains("Tide Wars"), cookie == &zofia);
    }
    assert!(!client.get("/games", &[]).await.text.contains("Tide Wars"));
    assert_eq!(games(&client).await, [named("magic", "Tide Wars")]);
}

#[tokio::test]
async fn a_file_opens_in_the_editor_or_is_imported_whole() {
    let client = Client::new().await;
    let file = Preset::named("pokemon").unwrap().toml;
    let opened = client.post_parts("/games", &[("ruleset", file.as_bytes())]).await;
    assert!(beside(&opened, "game").contains("already"));
    Tab::of(&opened).with(&[("name", "Pocket")]).send(&client).await;
    let (renamed, once) = (file.replace("Pokémon TCG", "Pocket II"), [OWNER, ("idempotency-key", "one")]);
    for _ in 0..2 {
        assert_eq!(client.post("/api/v1/game-imports", &once, &renamed).await.status, 201);
    }
    assert_eq!(games(&client).await, [named("pokemon", "Pocket"), named("pokemon", "Pocket II")]);
}

#[tokio::test]
async fn a_ruleset_is_refused_in_the_readers_language_wherever_it_is_sent() {
    let client = Client::new().await;
    let polish = [OWNER, FORM, ("accept-language", "pl")];
    for path in ["/games", "/new"] {
        for (file, words) in
            [("format%3D2%0Awinn%3D1", "Wiersz 2, winn: W zestawie"), ("%0A%0A%5Bpoints", "Wiersz 3: Nie da")]
        {
            let answer = client.post(path, &polish, format!("name=Night&ruleset={file}")).await;
            assert!(answer.status == 422 && answer.text.contains(words), "{path} {file}");
        }
    }
    let mut rules = named("magic", "Tide Wars");
    (rules["points"]["win"], rules["matches"]["minutes"]) = (101.into(), 0.into());
    for (path, body) in [("games", rules.clone()), ("tournaments", json!({"name": "Night", "rules": rules}))] {
        let problem = client.post(&format!("/api/v1/{path}"), &polish, body).await.json();
        assert!(problem["detail"].as_str().unwrap().contains("points.win: Podaj liczbę od 1 do 100. matches.minutes"));
        assert_eq!(
            (&problem["code"], &problem["mistakes"][1]["key"]),
            (&json!("bad-rules"), &json!("matches.minutes"))
        );
    }
}

#[tokio::test]
async fn rules_that_no_event_would_take_are_not_saved() {
    let client = Client::new().await;
    let mut rules = named("magic", "Tide Wars");
    rules["infractions"] = json!([{"name": " ", "penalties": ["caution", "warning", "game-loss"]}]);
    assert_eq!(client.post("/api/v1/games", &[OWNER], rules).await.status, 422);
    assert!(games(&client).await.is_empty());
}

#[tokio::test]
async fn a_night_that_was_run_elsewhere_can_be_ranked_by_an_own_game() {
    let client = Client::new().await;
    let id = own_game(&client, "magic", "Tide Wars").await;
    let season = client.post("/api/v1/seasons", &[OWNER], json!({"name": "Spring", "points": {}})).await.json();
    let season = format!("/seasons/{}", season["id"].as_str().unwrap());
    assert!(client.get(&format!("{season}/import"), &[OWNER]).await.text.contains(&id));
    let path = format!("/api/v1{season}/nights?name=Cup&date=2026-03-05&rules={id}");
    let imported = client.post(&path, &[OWNER], "round,table,player1,player2,result\n1,1,Aina,Borys,2-0\n").await;
    assert_eq!(imported.json()["unlinked"].as_array().unwrap().len(), 2);
}
