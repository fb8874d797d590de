//! What the pages say and offer about calls, penalties and closing.

use serde_json::json;

use crate::client::{Client, FORM, OWNER};

const NAMES: [&str; 4] = ["Aina", "Borys", "Chen", "Dewi"];

fn penalty(entrant: u64, penalty: &str) -> serde_json::Value {
    json!({"type": "penalize", "entrant": entrant, "infraction": "other", "penalty": penalty})
}

#[tokio::test]
async fn a_players_page_keeps_what_is_open_about_them_into_the_next_round() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    let (code, judge) = (event.code_of(1).await, event.appoint("Jan", "judge").await);
    event.play(1, "win").await;
    event.run_as(&code, json!({"type": "call_judge"})).await;
    event.run(penalty(1, "warning")).await;
    event.run_as(&code, json!({"type": "appeal", "penalty": 1})).await;
    event.run(penalty(1, "match-loss")).await;
    event.run_as(&judge, penalty(1, "disqualification")).await;
    event.run(json!({"type": "begin_round", "round": 2})).await;
    let page = event.view(&format!("/me/{code}"), &[]).await.text;
    for shown in ["A judge has been called", "has been appealed", "Appeal this penalty", "Proposed", ">Call a judge<"] {
        assert!(page.contains(shown), "{shown}: {page}");
    }
    event.run(json!({"type": "withdraw_call", "call": 1})).await;
    assert!(event.view(&format!("/me/{code}"), &[]).await.text.contains("dismissed the call"));
}

#[tokio::test]
async fn an_official_can_enter_an_appeal_of_a_ruling_or_a_penalty() {
    let client = Client::new().await;
    let event = client.event(&NAMES[..2]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "call_judge", "table": 1})).await;
    event.run(json!({"type": "close_call", "call": 1, "ruling": "It resolves"})).await;
    event.run(penalty(1, "warning")).await;
    let table = event.view("/desk/floor/tables/1", &[OWNER]).await.text;
    assert_eq!(["Aina", "Borys"].map(|name| table.matches(&format!("Enter an appeal for {name}")).count()), [2, 1]);
    let entered = event.after(&format!("type=appeal&call=1&entrant={}", event.id_of(2).await)).await;
    assert!(entered.contains("Appeals waiting for a decision: 1"), "{entered}");
}

#[tokio::test]
async fn the_desk_names_no_champion_while_a_disqualification_is_proposed() {
    let client = Client::new().await;
    let event = client.event(&NAMES[..2]).await;
    event.run(json!({"type": "configure", "system": "single-elimination"})).await;
    event.play(1, "win").await;
    event.run_as(&event.appoint("Jan", "judge").await, penalty(1, "disqualification")).await;
    let desk = event.view("/desk", &[OWNER]).await.text;
    assert!(
        desk.contains("Proposed penalties waiting") && !desk.contains("Champion") && !desk.contains("\"close\""),
        "{desk}"
    );
    assert_eq!(event.attempt(json!({"type": "close"})).await.problem(), "409 still-to-decide");
}

#[tokio::test]
async fn a_loss_with_no_match_left_is_offered_the_one_just_played() {
    let client = Client::new().await;
    let event = client.event(&NAMES[..2]).await;
    event.play(1, "win").await;
    let [winner, _] = event.seated_at(1).await;
    let desk = event.after(&format!("type=penalize&entrant={winner}&infraction=other&penalty=match-loss")).await;
    assert_eq!(desk.matches("Apply it to the match of round 1").count(), 2, "in the notice and as a line: {desk}");
    event.after("type=apply_penalty&penalty=1").await;
    assert_eq!(event.read("/rounds/1").await["matches"][0]["result"], "loss");
}

#[tokio::test]
async fn rescinding_offers_the_results_that_the_desk_does_and_staff_cannot_overturn_the_penalty() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Top 2", "rules": "magic", "system": "single-elimination"})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(penalty(event.seated_at(1).await[0], "match-loss")).await;
    let list = event.view("/desk/floor/penalties", &[OWNER]).await.text;
    let offered: Vec<_> = list.split("<option value=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(offered, ["", "2-0", "2-1", "1-0", "0-2", "1-2", "0-1"]);

    let staff = format!("Bearer {}", event.appoint("Mei", "staff").await);
    let panel = event.view("/desk?table=1", &[("authorization", &staff)]).await.text;
    assert!(
        panel.contains("A penalty decided table 1") && panel.contains("\"1-2\"") && !panel.contains("\"2-1\""),
        "{panel}"
    );
}

#[tokio::test]
async fn asking_for_a_table_that_a_colleague_is_checking_opens_that_check() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run_as(&event.appoint("Jan", "judge").await, json!({"type": "start_deck_check", "table": 1})).await;
    event.run(json!({"type": "start_deck_check", "table": 2})).await;
    let asked =
        event.submit(&format!("type=start_deck_check&table=1&back={}/desk/floor/checks/newest", event.page)).await;
    let led_to = client.get(asked.header("location"), &[OWNER]).await;
    let check = client.get(led_to.header("location"), &[OWNER]).await.text;
    assert!(check.contains("Table 1") && check.contains("Jan is already checking"), "{check}");
}

#[tokio::test]
async fn signing_out_forgets_every_link_that_was_opened_in_the_browser() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    let official = event.view(&format!("/join/{}", event.appoint("Jan", "judge").await), &[]).await.cookie();
    let player = event.view(&format!("/me/{}", event.code_of(1).await), &[]).await.cookie();
    let cookies = [client.set_password(&client.password_link, "Ola").await, official, player];
    let answer = client.post("/sign-out", &[("cookie", &cookies.join("; "))], "").await;
    let forgotten: Vec<_> = answer.headers.get_all("set-cookie").iter().map(|value| value.to_str().unwrap()).collect();
    for name in cookies.iter().filter_map(|cookie| cookie.split('=').next()) {
        assert!(
            forgotten.iter().any(|one| one.starts_with(&format!("{name}=;")) && one.ends_with("Max-Age=0")),
            "{name}"
        );
    }
}

#[tokio::test]
async fn an_organiser_changes_their_own_password_with_the_current_one() {
    let client = Client::new().await;
    let old = client.invite("Jan").await;
    let change = async |current: &str| {
        client
            .post("/account/password", &[("cookie", &old), FORM], format!("current={current}&password=figs+and+dates"))
            .await
    };
    assert_eq!(change("a+guess").await.status, 403);
    let new = change("plums+and+pears").await.cookie();
    assert_eq!(client.get("/api/v1/tokens", &[("cookie", &old)]).await.status, 401);
    let back = json!({"current": "figs and dates", "password": "plums and pears"});
    assert_eq!(client.post("/api/v1/password", &[("cookie", &new)], back).await.status, 204);
    assert_eq!(client.post("/sign-in", &[FORM], "name=Jan&password=plums+and+pears").await.status, 303);
}

#[tokio::test]
async fn a_judge_is_told_when_the_time_of_a_ruling_has_lapsed() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "call_judge", "table": 1})).await;
    event.finish(1, "win").await;
    event.run(json!({"type": "claim_call", "call": 1})).await;
    assert!(event.view("/desk/floor", &[OWNER]).await.text.contains("this gives it no time"));
    assert!(event.after("type=close_call&call=1&ruling=So&extra_minutes=2").await.contains("No time was given"));
}

#[tokio::test]
async fn the_appeal_of_a_ruling_says_that_a_penalty_stands_and_not_to_the_opponent() {
    let client = Client::new().await;
    let event = client.event(&NAMES[..2]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "call_judge", "table": 1})).await;
    event.run(penalty(1, "match-loss")).await;
    event.run(json!({"type": "close_call", "call": 1, "ruling": "It is a loss"})).await;
    event.run(json!({"type": "appeal", "call": 1, "entrant": 1})).await;
    let mut told = vec![];
    for path in
        [format!("/me/{}", event.code_of(1).await), format!("/me/{}", event.code_of(2).await), "/desk/floor".into()]
    {
        told.push(event.view(&path, &[OWNER]).await.text.contains("This appeal is of the ruling alone"));
    }
    assert_eq!(told, [true, false, true]);
}

#[tokio::test]
async fn a_slip_says_what_a_penalty_has_decided() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    event.run(json!({"type": "configure", "best_of": 3})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(penalty(event.seated_at(2).await[0], "match-loss")).await;
    event.run(penalty(event.seated_at(1).await[0], "game-loss")).await;
    let slips = event.view("/desk/print/slips", &[OWNER]).await.text;
    assert_eq!(["Already decided", "has forfeited a game"].map(|note| slips.matches(note).count()), [1, 1]);
}

#[tokio::test]
async fn a_score_that_leaves_out_a_game_loss_is_not_offered() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    event.run(json!({"type": "configure", "best_of": 3})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(penalty(event.seated_at(1).await[0], "game-loss")).await;
    let panel = event.view("/desk?table=1", &[OWNER]).await.text;
    let is_offered = |score| panel.contains(&format!("value=\"{score}\""));
    assert_eq!(["2-0", "1-0", "2-1", "0-2", "1-1"].map(is_offered), [false, false, true, true, true]);
    assert!(panel.contains("has forfeited a game"));
}
