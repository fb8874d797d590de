//! Who may reach each route. Which commands each may then send is core's table.

mod table;

use std::collections::BTreeSet;

use serde_json::json;

use self::table::Who::{
    AppealsJudge, Employee, Entrant, HeadJudge, Judge, Organiser, OtherAccount, Owner, Revoked, Staff, Stranger,
};
use self::table::{ANYONE, ROUTES, Route, Who};
use crate::client::{Answer, Client, Event, FORM, OWNER, eventually};

/// The route as the router has it.
fn pattern(route: &str) -> String {
    let route = route.split('?').next().unwrap().replace("{race}", "{id}");
    match route.rsplit_once('/').unwrap() {
        (start, _) if start.ends_with("/print") => format!("{start}/{{kind}}"),
        (start, _) if start.ends_with("/exports") => format!("{start}/{{file}}"),
        _ => route,
    }
}

/// Every page and document of an event, for whoever it is.
pub(crate) fn event_paths() -> impl Iterator<Item = &'static str> {
    let read = ROUTES.iter().filter_map(|route| route.0.strip_prefix("GET "));
    read.filter(|path| path.contains("{id}") && !path.contains("/join/"))
}

/// The paths that anyone may read without holding a secret.
pub(crate) fn public_paths() -> impl Iterator<Item = &'static str> {
    let open = ROUTES.iter().filter(|route| route.1 == ANYONE).filter_map(|route| route.0.strip_prefix("GET "));
    open.filter(|path| {
        *path == "/" || path.contains("{id}") && !path.contains("{code}") || path.ends_with("tournaments")
    })
}

fn is_refusal(answer: &Answer) -> bool {
    [401, 403].contains(&answer.status.as_u16()) || answer.header("location").starts_with("/sign-in?next=")
}

/// What a browser and what a program sends, for each person.
async fn passes(client: &Client, event: &Event<'_>) -> Vec<(Who, &'static str, String)> {
    let bearer = |who, token: &str| (who, "authorization", format!("Bearer {token}"));
    let mut passes = vec![(Stranger, "accept", "*/*".into()), bearer(Entrant, &event.code_of(1).await)];
    for (who, role) in [
        (Revoked, "organiser"),
        (Staff, "staff"),
        (Judge, "judge"),
        (AppealsJudge, "appeals-judge"),
        (HeadJudge, "head-judge"),
        (Organiser, "organiser"),
    ] {
        let invitation = event.appoint(&format!("{who:?}"), role).await;
        let cookie = event.view(&format!("/join/{invitation}"), &[]).await.cookie();
        passes.extend([bearer(who, &invitation), (who, "cookie", cookie)]);
    }
    event.run(json!({"type": "revoke", "official": 1})).await;
    let owner = client.set_password(&client.password_link, "Ola").await;
    for (who, cookie) in
        [(OtherAccount, client.invite("Piotr").await), (Employee, client.hire("Zofia").await), (Owner, owner)]
    {
        passes.extend([bearer(who, &client.api_token(&cookie, "Tests").await), (who, "cookie", cookie)]);
    }
    passes
}

#[tokio::test]
async fn every_route_lets_in_those_whom_the_table_names_and_nobody_else() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.submit("type=configure&name=Friday&system=swiss&next=playoff&playoff-places=2").await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    client.until_backed_up().await;
    event.run(json!({"type": "start_deck_check", "table": 1})).await;
    let passes = passes(&client, &event).await;
    let (code, invitation) = (event.code_of(1).await, event.appoint("Spare", "judge").await);
    let link = client.post("/api/v1/organisers", &[OWNER], json!({"name": "Rafal"})).await.json();
    let session = &passes.last().unwrap().2;
    let (race, table) = race_with_a_table_link(&client).await;
    let made = async |kind: &str, body| client.post(&format!("/api/v1/{kind}"), &[OWNER], body).await.json();
    let (person, twin) = (made("people", json!({"name": "Ewa"})).await, made("people", json!({"name": "Ewa"})).await);
    let season = made("seasons", json!({"name": "Spring", "points": {}})).await;
    let rules = crate::games::named("magic", "Tide Wars");
    let game = made("games", rules.clone()).await;
    made("staff", json!({"name": "Adam"})).await;
    let staff = client.get("/api/v1/staff", &[OWNER]).await.json();
    let values = [
        ("{employee}", staff[0]["id"].as_str().unwrap()),
        ("{person}", person["id"].as_str().unwrap()),
        ("{twin}", twin["id"].as_str().unwrap()),
        ("{pass}", person["code"].as_str().unwrap()),
        ("{season}", season["id"].as_str().unwrap()),
        ("{game}", game["id"].as_str().unwrap()),
        ("{rules}", &rules.to_string()),
        ("{shop}", "owner"),
        ("{colour}", "7a1f5c"),
        ("{night}", "none"),
        ("language/{code}", "language/pl"),
        ("join/{code}", &format!("join/{invitation}")),
        ("{race}/table/{code}", &format!("{}/table/{table}", race.page.strip_prefix("/t/").unwrap())),
        ("{event}", "none"),
        ("{code}", &code),
        ("{id}", event.page.strip_prefix("/t/").unwrap()),
        ("{session}", session.split_once('=').unwrap().1),
        ("{link}", link["token"].as_str().unwrap()),
        ("{file}", "clock.js"),
        ("{*file}", "none"),
        ("{official}", "2"),
        ("{token}", "none"),
        ("{account}", "none"),
        ("{number}", "1"),
        ("{entrant}", &event.id_of(1).await),
        ("{match}", "1"),
        ("{check}", "1"),
        ("{n}", "1"),
    ];
    let filled = |text: &str| values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
    let version = event.read("").await["version"].clone();

    let mut wrong = Vec::new();
    for &Route(route, admitted, status, body) in ROUTES {
        let (method, path) = route.split_once(' ').unwrap();
        let deletes = ["DELETE /api/v1/tournaments/{id}", "DELETE /api/v1/seasons/{season}"].contains(&route);
        if deletes {
            assert_eq!(event.read("").await["version"], version);
        }
        if path.ends_with("/recovery") {
            // Once its latest backup has all of it, there is nothing to recover.
            eventually(async || client.post(&filled(path), &[OWNER], "").await.status == 200).await;
        }
        for (who, header, value) in &passes[..passes.len() - usize::from(deletes)] {
            let mut address = filled(path);
            if path.contains("{opening}") {
                address = address.replace("{opening}", &client.accounts.new_opening().await.unwrap());
            }
            let answer = client.send(method, &address, &[FORM, (header, value)], filled(body).into()).await;
            // A program is told that its token is dead even where it needs none.
            let is_told = (*who, *header) == (Revoked, "authorization") && answer.status == 401;
            // Until the lists are published, there is no such thing for the public.
            let is_anothers = *who == OtherAccount
                && ["{person}", "{season}", "{game}", "{employee}"].iter().any(|own| path.contains(own));
            let is_hidden = (path.ends_with("/showings") || is_anothers) && answer.status == 404;
            let holds = match admitted.contains(who) {
                true => is_told || answer.status == status && !is_refusal(&answer),
                false => is_hidden || is_refusal(&answer),
            };
            if !holds {
                wrong.push(format!("{route} answers {} to {who:?} by {header}", answer.status));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    // These would change the event, or need another. Their subjects' tests see them succeed.
    let elsewhere = "restore restore_folder import_card_table quit set_discord test_discord import_game delete_game get_pass change_password decline_invitation set_logo get_bracket hand_in_deck \
                     get_draft get_finalists join report_presence get_record upload_sheet sign_up";
    assert_eq!(client.conformance.never_succeeded().join(" "), elsewhere);
}

/// Two races, and the code on the slip of the first.
async fn race_with_a_table_link(client: &Client) -> (Event<'_>, String) {
    let race = client.create(json!({"name": "Race", "rules": "lotr-race"})).await;
    race.upload("roster", "name\nOtters\nHerons\nVoles\nWrens\n").await;
    race.run(json!({"type": "begin_round", "round": 1, "scenario": "The Long Road"})).await;
    let code = client.table_code(&race, 1).await;
    (race, code)
}

#[tokio::test]
async fn a_tables_link_reaches_nothing_that_a_stranger_does_not_but_its_own_clock() {
    let client = Client::new().await;
    let (race, code) = race_with_a_table_link(&client).await;
    let bearer = format!("Bearer {code}");
    let table = [FORM, ("authorization", bearer.as_str())];
    let closed = ROUTES.iter().filter(|route| route.1 != ANYONE && !route.0.contains("{code}"));
    for Route(route, ..) in closed.filter(|route| {
        !route.0.ends_with("/commands") && !route.0.starts_with("POST /api/v1/tournaments/{id}/matches")
    }) {
        let route = route.replace("{id}", race.page.strip_prefix("/t/").unwrap()).replace("{game}", "u1");
        let route = route.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("1");
        let (method, path) = route.split_once(' ').unwrap();
        let answer = client.send(method, path, &table, "".into()).await;
        assert!(
            is_refusal(&answer) || answer.status == 404 && path.ends_with("/showings"),
            "{route}: {}",
            answer.status
        );
    }
    assert_eq!(race.view(&format!("/me/{code}"), &[]).await.status, 404);
    assert_eq!(race.view(&format!("/table/{}", race.code_of(1).await), &[]).await.status, 404);

    let commands = format!("{}/commands", race.api);
    race.run_as(&code, json!({"type": "race", "match": 1, "action": "start"})).await;
    assert_eq!(client.post(&format!("{}/matches/1/presence", race.api), &table, "").await.status, 204);
    for command in [
        json!({"type": "race", "match": 2, "action": "start"}),
        json!({"type": "race", "match": 1, "action": "stop"}),
        json!({"type": "race", "match": 1, "action": "confirm"}),
        json!({"type": "record_result", "match": 1, "result": "win"}),
        json!({"type": "drop", "entrant": 1}),
    ] {
        assert_eq!(client.post(&commands, &table, &command).await.problem(), "403 not-allowed", "{command}");
    }
}

#[tokio::test]
async fn the_table_has_every_route_and_no_other() {
    const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
    let sources = crate::layers::sources();
    let (_, addresses) = sources.iter().find(|(path, _)| path == "server/addresses.rs").unwrap();
    let mut served = BTreeSet::new();
    for call in sources.iter().flat_map(|(_, source)| source.split(".route(").skip(1)) {
        let (named, handlers) = call.trim_start().split_once(',').unwrap();
        let line = named
            .strip_prefix("route::")
            .map_or(named, |name| addresses.split_once(&format!("\n    {name}(")).unwrap().1);
        let path = line.split('"').nth(1).unwrap().replace("{match_id}", "{match}");
        let handlers = handlers.split([';', '}']).next().and_then(|rest| rest.split(".routes(").next()).unwrap();
        let methods: Vec<_> = METHODS.iter().filter(|method| handlers.contains(&format!("{method}("))).collect();
        assert!(!methods.is_empty(), "no method for {path}");
        served.extend(methods.iter().map(|method| format!("{} {path}", method.to_uppercase())));
    }
    let description = Client::new().await.get("/api/v1/openapi.json", &[]).await.json();
    for (path, item) in description["paths"].as_object().unwrap() {
        let methods = METHODS.iter().filter(|&&method| item[method].is_object());
        served.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    let listed = ROUTES.iter().map(|route| pattern(route.0)).collect();
    let differing: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "served or listed, but not both: {differing:#?}");
}

#[tokio::test]
async fn the_servers_owner_does_not_reach_another_organisers_event() {
    let client = Client::new().await;
    let piotr = client.invite("Piotr").await;
    let piotr = [("cookie", piotr.as_str())];
    let created = client.post("/api/v1/tournaments", &piotr, json!({"name": "His", "rules": "magic"})).await.json();
    let desk = format!("/t/{}/desk", created["id"].as_str().unwrap());
    assert_eq!(client.get(&desk, &piotr).await.status, 200);
    assert_eq!(client.get(&desk, &[OWNER]).await.status, 403);
}

#[tokio::test]
async fn an_invitation_or_a_code_opens_no_other_event() {
    let client = Client::new().await;
    let (own, other) = (client.event(&["Aina"]).await, client.event(&["Aina"]).await);
    let (invitation, code) = (own.appoint("Jan", "organiser").await, own.code_of(1).await);
    other.appoint("Jan", "organiser").await;
    assert_eq!(other.view(&format!("/join/{invitation}"), &[]).await.status, 404);
    assert_eq!(other.view(&format!("/me/{code}"), &[]).await.status, 404);
    for token in [invitation, code] {
        let (path, bearer) = (format!("{}/commands", other.api), format!("Bearer {token}"));
        assert_eq!(client.post(&path, &[("authorization", &bearer)], "{}").await.status, 401);
    }
}

#[tokio::test]
async fn a_judge_is_shown_neither_an_invitation_nor_an_entrants_code() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    let (invitation, code) = (event.appoint("Hana", "head-judge").await, event.code_of(1).await);
    let judge = format!("Bearer {}", event.appoint("Jan", "judge").await);
    for (path, secret) in [
        (format!("{}/desk/settings/officials?show=1", event.page), &invitation),
        (format!("{}/officials", event.api), &invitation),
        (format!("{}/entrants", event.api), &code),
    ] {
        assert!(client.get(&path, &[OWNER]).await.text.contains(secret), "{path}");
        assert!(!client.get(&path, &[("authorization", &judge)]).await.text.contains(secret), "{path}");
    }
}
