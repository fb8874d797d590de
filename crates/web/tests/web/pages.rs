//! The pages as a browser without scripts gets them.

use serde_json::json;

use crate::api::TWO_ROUNDS;
use crate::client::{Client, OWNER};

fn in_order(text: &str, parts: &[&str]) -> bool {
    parts.iter().try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

#[tokio::test]
async fn the_language_follows_the_browser_until_one_is_chosen() {
    let client = Client::new().await;
    let polish = ("accept-language", "de-DE,pl-PL;q=0.8,en;q=0.5");
    assert!(client.get("/", &[polish]).await.text.contains("<html lang=\"pl\">"));
    assert!(client.get("/", &[("accept-language", "de")]).await.text.contains("<html lang=\"en\">"));
    let chosen = client.get("/language/ms?back=/sign-in", &[polish]).await;
    assert_eq!(chosen.header("location"), "/sign-in");
    let cookie = ("cookie", chosen.header("set-cookie").split(';').next().unwrap());
    assert!(client.get("/", &[polish, cookie]).await.text.contains("<html lang=\"ms\">"));
}

#[tokio::test]
async fn names_sort_by_the_languages_collation() {
    let client = Client::new().await;
    let event = client.event(&["Marek", "Łata", "Lucyna"]).await;
    assert!(in_order(&event.view("", &[("accept-language", "pl")]).await.text, &["Lucyna", "Łata", "Marek"]));
    assert!(in_order(&event.view("", &[]).await.text, &["Łata", "Lucyna", "Marek"]));
}

#[tokio::test]
async fn search_ignores_case_and_accents() {
    let client = Client::new().await;
    let event = client.event(&["Łukasz Żak", "Borys"]).await;
    let found = event.view("?q=zak+LUKASZ", &[]).await.text;
    assert!(found.contains("Łukasz Żak") && !found.contains("Borys"));
}

#[tokio::test]
async fn a_namesake_is_accepted_with_a_warning_and_both_show_their_numbers() {
    let client = Client::new().await;
    let event = client.event(&["Ahmad", "Borys"]).await;
    let done = event.submit("type=add_one&name=Ahmad").await;
    assert!(client.get(done.header("location"), &[OWNER]).await.text.contains("More than one player is called Ahmad"));
    assert!(in_order(&event.view("", &[]).await.text, &["Ahmad #1", "Ahmad #3"]));
}

#[tokio::test]
async fn a_form_sent_twice_counts_once() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    for form in
        ["key=view&type=add_one&name=Borys", "key=view&type=add_one&name=Borys", "key=view&type=add_one&name=Chen"]
    {
        event.submit(form).await;
    }
    assert_eq!(event.read("").await["entrants"], 3);
}

#[tokio::test]
async fn a_refusal_links_to_the_tables_without_a_result() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.submit("type=record_result&match=1&result=win").await;
    let refused = event.submit("type=close").await;
    assert_eq!(refused.status, 409);
    assert!(in_order(&refused.text, &["Table 2 has no result in round 1.", "table=2\">Table 2</a>"]));
}

#[tokio::test]
async fn a_players_page_shows_each_opponent_their_rate_the_floor_and_the_mean() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.upload("sheet", TWO_ROUNDS).await;
    let steps = ["Aina", "2 ÷ 2", "100.00%", "Dewi", "0 ÷ 2", "floor", "33.00%", "133.00% ÷ 2", "66.50%", "133/200"];
    assert!(in_order(&event.view("/players/2", &[]).await.text, &steps));
}

#[tokio::test]
async fn a_long_list_comes_in_pages_or_whole() {
    let client = Client::new().await;
    let names: Vec<_> = (1..=450).map(|number| format!("Player {number:03}")).collect();
    let event = client.event(&names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    for (query, count) in [("", 200), ("?page=3", 50), ("?page=99", 50), ("?page=0", 200), ("?page=all", 450)] {
        assert_eq!(event.view(query, &[]).await.text.matches("<li>Player").count(), count, "{query}");
    }
}

#[tokio::test]
async fn a_pairing_keeps_the_points_that_it_went_by_after_a_correction() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen"]).await;
    event.upload("sheet", "round,player1,player2,result\n1,Aina,Borys,win\n1,Chen,,bye\n").await;
    event.run(json!({"type": "begin_round", "round": 2})).await;
    event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Misread"})).await;
    assert!(in_order(&event.view("?q=borys", &[]).await.text, &["Borys", "0 pts", "Bye", "corrected afterwards"]));
}

#[tokio::test]
async fn an_import_points_out_a_name_that_first_appears_after_round_one() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    event.upload("sheet", &TWO_ROUNDS.replace("Borys,Dewi", "Borys,Dwei")).await;
    assert!(event.view("/desk?done=3", &[OWNER]).await.text.contains("First seen after round 1: Dwei."));
}

#[tokio::test]
async fn the_settings_form_shows_the_stages_that_it_saved() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let form = "type=configure&name=A&system=double-loss&blocks=2&next=further-playoff&further-places=12&further-rounds=2\
                &playoff-places=6&playoff-by=nation&playoff-minutes=70&placement=random&third_place=true";
    event.submit(form).await;
    let stages = &event.read("").await["stages"];
    assert_eq!([&stages[1]["ending"]["rounds"], &stages[2]["minutes"], &stages[2]["cut"]["places"]], [2, 70, 6]);
    let page = event.view("/desk/settings", &[OWNER]).await.text;
    for chosen in ["double-loss", "further-playoff", "nation", "random", "true"] {
        assert!(page.contains(&format!("value=\"{chosen}\" selected")), "{chosen}");
    }
    assert!(in_order(&page, &["further-places", "value=\"12\"", "playoff-places", "value=\"6\"", "value=\"70\""]));
}

#[tokio::test]
async fn a_tag_fight_has_a_key_for_every_way_to_win() {
    let client = Client::new().await;
    for (level, keys, label) in [
        ("deciding-game", "1352469", "Won seat 1 and the deciding game"),
        ("representatives", "13249", "Won seat 2"),
        ("draw", "12089", "Draw: "),
    ] {
        let event =
            client.create(json!({"name": "A", "rules": "vanguard", "team_size": 2, "level_match": level})).await;
        event.upload("roster", "name\nOtters\nHerons\n").await;
        event.run(json!({"type": "begin_round", "round": 1})).await;
        let page = event.view("/desk?table=1", &[OWNER]).await.text;
        let shown: String = page.split("data-key=\"").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(shown.replace(['/', '*'], ""), keys);
        assert!(page.contains(label), "{level}");
    }
}

#[tokio::test]
async fn an_announcement_is_on_the_projector_and_every_phone_until_it_is_taken_down() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let own = format!("/me/{}", event.code_of(1).await);
    for (text, shown) in [("Lunch+at+one", true), ("", false)] {
        assert_eq!(event.submit(&format!("type=announce&text={text}")).await.status, 303);
        for path in ["", "/projector", "/standings", &own] {
            assert_eq!(event.view(path, &[]).await.text.contains("Lunch at one"), shown, "{path}");
        }
        assert_eq!(event.read("").await["announcement"], text.replace('+', " "));
    }
}

#[tokio::test]
async fn a_table_that_a_mending_keeps_says_why_its_points_differ() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.play(1, "win").await;
    event.run(json!({"type": "begin_round", "round": 2})).await;
    event.run(json!({"type": "record_result", "match": 3, "result": "win"})).await;
    // Each table now has a winner against a loser. One is finished, so the other cannot change either.
    event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Misread"})).await;
    event.run(json!({"type": "mend", "mending": {"how": "affected"}, "reason": "Misread"})).await;
    let page = event.view("", &[]).await.text;
    assert_eq!(page.matches("was kept when").count() + page.matches("as they were when paired").count(), 2, "{page}");
}

#[tokio::test]
async fn a_races_rules_tell_teams_to_bring_the_scenarios_cards_and_that_they_may_check_their_opponents() {
    let client = Client::new().await;
    for (rules, told) in [("lotr-race", true), ("vanguard", false)] {
        let event = client.create(json!({"name": "Friday", "rules": rules})).await;
        let page = event.view("/about", &[]).await.text;
        for words in ["brings its own quest and encounter cards", "encounter deck is complete"] {
            assert_eq!(page.contains(words), told, "{rules}: {words}");
        }
    }
}

#[tokio::test]
async fn the_desk_warns_of_an_open_appeal_before_the_next_round() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.play(1, "win").await;
    event.run(json!({"type": "penalize", "entrant": 1, "infraction": "other", "penalty": "warning"})).await;
    event.run(json!({"type": "appeal", "entrant": 1, "penalty": 1})).await;
    assert!(event.view("/desk", &[OWNER]).await.text.contains("Appeals waiting for a decision: 1"));
    let entry = event.run(json!({"type": "decide_appeal", "call": 1, "upheld": true, "ruling": "It stands."})).await;
    let page = event.view(&format!("/desk?done={entry}"), &[OWNER]).await.text;
    assert!(!page.contains("may change a result"));
    assert!(page.contains("“It stands.”") && !page.contains("”."), "a quoted stop is not doubled: {page}");
}

#[tokio::test]
async fn before_round_one_the_desk_states_the_rounds_chosen_rather_than_the_advice() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "rounds": 2})).await;
    let entrants = ["A", "B", "C", "D", "E"].map(|name| json!({"name": name}));
    event.run(json!({"type": "register", "entrants": entrants})).await;
    let page = event.view("/desk", &[OWNER]).await.text;
    assert!(page.contains("The rounds end after round 2") && !page.contains("advised"), "{page}");
}

#[tokio::test]
async fn a_changed_table_is_marked_on_the_projector_and_the_desk_is_told_to_print_it_again() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    assert!(!event.view("/projector", &[]).await.text.contains(">changed<"));
    let mending = json!({"how": "swap", "first": event.seated_at(1).await[0], "second": event.seated_at(2).await[0]});
    let entry = event.run(json!({"type": "mend", "mending": mending, "reason": "Siblings"})).await;
    assert_eq!(event.view("/projector", &[]).await.text.matches(">changed<").count(), 4);
    assert!(event.view(&format!("/desk?done={entry}"), &[OWNER]).await.text.contains("print those tables again"));
}

#[tokio::test]
async fn a_players_page_gives_their_place_once_the_event_is_closed() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.play(1, "win").await;
    let own = format!("/me/{}", event.code_of(event.seated_at(1).await[1]).await);
    assert!(!event.view(&own, &[]).await.text.contains("Final place"));
    event.run(json!({"type": "close"})).await;
    assert!(event.view(&own, &[]).await.text.contains("Final place: 2 of 2"));
}

#[tokio::test]
async fn the_floor_shows_the_tables_of_the_block_chosen() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "vanguard", "blocks": 2})).await;
    let entrants = ["A", "B", "C", "D"].map(|name| json!({"name": name}));
    event.run(json!({"type": "register", "entrants": entrants})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    for (block, shown) in [(0, [true, true]), (1, [true, false]), (2, [false, true])] {
        let page = event.view(&format!("/desk/floor?show={block}"), &[OWNER]).await.text;
        assert_eq!([1, 2].map(|id| page.contains(&format!("id=\"match-{id}\""))), shown, "block {block}");
    }
}
