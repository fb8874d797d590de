use serde_json::json;

use crate::access::event_paths;
use crate::client::{Client, FORM, OWNER};
use crate::decks::{LIST, hand_in};

const DESK_PAGES: [&str; 5] = ["/desk", "/desk/players", "/desk/standings", "/desk/history", "/desk/settings"];

async fn signed_in_cookie(client: &Client) -> String {
    let answer = client.post(&client.password_link, &[FORM], "name=Ola&password=plums+and+pears").await;
    assert!(answer.header("set-cookie").contains("HttpOnly; SameSite=Lax"));
    answer.header("set-cookie").split(';').next().unwrap().into()
}

#[tokio::test]
async fn a_stranger_is_sent_to_sign_in_and_changes_nothing() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    for path in DESK_PAGES.into_iter().chain(["/desk/live"]) {
        assert!(event.view(path, &[]).await.header("location").starts_with("/sign-in?next="), "{path}");
    }
    let (desk, api) = (&event.page, &event.api);
    for path in [format!("{desk}/desk/do"), "/new".into(), format!("{api}/roster"), format!("{api}/sheet")] {
        assert_eq!(client.post(&path, &[FORM], "type=close").await.status, 401, "{path}");
    }
    assert_eq!(client.get(&format!("{api}/history"), &[]).await.status, 401);
    assert_eq!(event.read("").await["version"], 2);
}

#[tokio::test]
async fn a_form_from_another_site_is_refused_though_the_browser_is_signed_in() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let (path, cookie) = (format!("{}/desk/do", event.page), signed_in_cookie(&client).await);
    let from =
        async |origin| client.post(&path, &[FORM, ("cookie", &cookie), ("origin", origin)], "type=close").await.status;
    assert_eq!(from("http://elsewhere.test").await, 403);
    assert_eq!(from("null").await, 403);
    assert_eq!(event.read("").await["closed"], false);
    assert_eq!(from("http://venue.test").await, 303);
    assert_eq!(event.read("").await["closed"], true);
}

#[tokio::test]
async fn signing_in_leads_only_to_pages_of_this_server() {
    let client = Client::new().await;
    signed_in_cookie(&client).await;
    for (next, wanted) in
        [("/new", "/new"), ("//elsewhere.test", "/"), ("/%5Celsewhere.test", "/"), ("/%0d%0aX:1", "/")]
    {
        let answer = client.post("/sign-in", &[FORM], format!("password=plums+and+pears&next={next}")).await;
        assert_eq!(answer.header("location"), wanted);
    }
}

#[tokio::test]
async fn a_wrong_password_or_a_spent_link_gives_no_session() {
    let client = Client::new().await;
    signed_in_cookie(&client).await;
    let wrong = client.post("/sign-in", &[FORM], "password=guess").await;
    let spent = client.post(&client.password_link, &[FORM], "name=Eve&password=another+password").await;
    assert_eq!([wrong.status, spent.status], [403, 410]);
    assert_eq!([wrong.header("set-cookie"), spent.header("set-cookie")], ["", ""]);
}

#[tokio::test]
async fn names_are_text_on_every_page_under_a_strict_policy() {
    let markup = "<img src=x>\"'{ $name }";
    let client = Client::new().await;
    let event = client.event(&[markup, "Borys"]).await;
    event.run(json!({"type": "configure", "name": markup, "place": markup})).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "record_result", "match": 1, "result": "win"})).await;
    event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": markup})).await;
    let public = ["", "?q=%3Cimg+src=x%3E", "/standings", "/players/1", "/about", "/desk?table=1&done=6"];
    for path in public.into_iter().chain(DESK_PAGES) {
        let page = event.view(path, &[OWNER]).await;
        assert!(
            page.text.contains("&#60;img src=x&#62;&#34;&#39;{ $name }") && !page.text.contains("<img src=x"),
            "{path}"
        );
        assert!(page.header("content-security-policy").starts_with("default-src 'none'; script-src 'self';"));
    }
}

#[tokio::test]
async fn users_text_stays_text_on_paper_the_projector_and_the_record() {
    let markup = "<img src=x>\"'{ $name }";
    let client = Client::new().await;
    let playoff = json!([{"system": "single-elimination", "cut": {"places": 2}}]);
    let settings = json!({"name": markup, "place": markup, "rules": "vanguard", "rounds": 1, "later_stages": playoff});
    let event = client.create(settings).await;
    event.run(json!({"type": "register", "entrants": [{"name": markup}, {"name": "Borys"}]})).await;
    hand_in(&client, &event, 1, &LIST.replace("Moth Courier", "<img src=x>")).await;
    event.run(json!({"type": "announce", "text": markup})).await;
    event.run(json!({"type": "eject", "person": markup, "note": markup})).await;
    event.play(1, "win").await;
    event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": markup})).await;
    event.run(json!({"type": "fix_cut"})).await;
    event.play(2, "win").await;
    event.run(json!({"type": "close"})).await;
    let printed = event_paths().filter_map(|path| path.strip_prefix("/t/{id}")).filter(|path| path.contains("/print"));
    for path in printed.chain(["/projector", "/record", "/desk/settings/data"]) {
        let page = event.view(path, &[OWNER]).await;
        assert!(
            page.status == 200 && page.text.contains("&#60;img src=x&#62;") && !page.text.contains("<img src=x"),
            "{path}"
        );
        for odd in ["0", "-1", "4294967295", "99999999999999999999", "%ff"] {
            let odd = event.view(&format!("{path}?round={odd}&from={odd}&to=1&paper={odd}"), &[OWNER]).await;
            assert!(!odd.status.is_server_error(), "{path}");
        }
    }
    let preview = client
        .post_parts(&format!("{}/desk/import", event.page), &[("roster", b"name,<img src=x>\n<img src=x>,<img src=x>")])
        .await;
    assert!(preview.text.contains("take-2") && !preview.text.contains("<img src=x"));
}

#[tokio::test]
async fn no_query_or_form_makes_a_page_fail() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    for odd in ["0", "-1", "99999999999999999999", "4294967295", "%ff", "%00", ""] {
        let query = ["round", "page", "table", "done", "q", "by"].map(|name| format!("{name}={odd}")).join("&");
        for path in ["", "/standings"].into_iter().chain(DESK_PAGES) {
            assert_eq!(event.view(&format!("{path}?{query}"), &[OWNER]).await.status, 200, "{path}?{query}");
        }
        for kind in
            ["drop&entrant", "undo&entry", "begin_round&round", "record_result&result=win&match", "configure&date"]
        {
            assert!(event.submit(&format!("type={kind}={odd}")).await.status.is_client_error(), "{kind}={odd}");
        }
    }
}

#[tokio::test]
async fn more_entrants_than_the_limit_are_refused_whole() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let roster: String = (0..65_536).map(|number| format!("Player {number}\n")).collect();
    assert_eq!(event.upload("roster", &roster).await.problem(), "409 too-many-entrants");
    assert_eq!(event.read("").await["entrants"], 1);
}

#[tokio::test]
async fn a_teams_code_is_private_and_is_no_token_for_an_officials_work() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    event.upload("roster", "team,player 1,player 2\nOtters,Aina,Borys\nHerons,Chen,Dewi\n").await;
    event.run(json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"})).await;
    let code = event.read("/entrants").await["entrants"][0]["code"].as_str().unwrap().to_owned();
    for path in [event.page.clone(), format!("{}/players/1", event.page), format!("{}/entrants", event.api)] {
        assert!(!client.get(&path, &[]).await.text.contains(&code), "{path}");
    }
    assert_eq!(event.view("/desk/players/1/qr.svg", &[]).await.status, 303);

    let (bearer, commands) = (format!("Bearer {code}"), format!("{}/commands", event.api));
    let team = [("authorization", bearer.as_str())];
    let start = json!({"type": "race", "match": 1, "action": "start"});
    assert_eq!(client.post(&commands, &team, &start).await.status, 200);
    assert_eq!(client.post(&commands, &team, json!({"type": "close"})).await.problem(), "403 not-allowed");
    assert_eq!(client.get(&format!("{}/history", event.api), &team).await.status, 403);
    event.run(json!({"type": "replace_link", "entrant": 1})).await;
    assert_eq!(client.post(&commands, &team, &start).await.status, 401);
    assert_eq!(event.view(&format!("/me/{code}"), &[]).await.status, 404);
}
