//! No page offers a role a button or a link that it may not use.

use std::collections::BTreeSet;

use roundcall_core::ruleset::Preset;
use roundcall_core::{Actor, Changes, Context, OfficialId, Tournament};
use serde_json::{Value, json};

use crate::client::{Client, Event};

const ROLES: [&str; 5] = ["staff", "judge", "appeals-judge", "head-judge", "organiser"];

fn may_send(role: &str, form: &str) -> bool {
    let command = match form {
        "add_one" | "add_list" => "register",
        "record_scores" => "record_race",
        "play_league" | "show_meeting" => "configure",
        _ if form.starts_with("configure") => "configure",
        _ => form,
    };
    let context = Context { actor: Actor::Program, now: Default::default(), entropy: [1; 32], link_key: [2; 32] };
    let named = Changes { name: Some("Friday".into()), ..Changes::default() };
    let mut event = Tournament::create(&context, Preset::named("magic").unwrap().rules(), named).unwrap();
    let appoint = json!({"type": "appoint", "name": "Jan", "roles": [role]});
    event.execute(&context, serde_json::from_value(appoint).unwrap()).unwrap();
    event.may_send(&Actor::Official { official: OfficialId(1) }, command.parse().expect(form))
}

fn values<'a>(page: &'a str, after: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(after).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Follows every link at the desk, once for each kind of page.
async fn walk(client: &Client, event: &Event<'_>, invitations: &[String], faults: &mut BTreeSet<String>) {
    let desk = format!("{}/desk", event.page);
    let kind = |path: &str| {
        let parts = path[desk.len()..].split(['/', '?', '&', '=']);
        parts.filter(|part| part.chars().all(|c| c.is_ascii_lowercase() || c == '-')).collect::<Vec<_>>().join("/")
    };
    for (role, invitation) in ROLES.iter().zip(invitations) {
        let (mut waiting, mut seen) = (vec![desk.clone()], BTreeSet::new());
        while let Some(path) = waiting.pop() {
            if !seen.insert(kind(&path)) {
                continue;
            }
            let answer = client.get(&path, &[("authorization", &format!("Bearer {invitation}"))]).await;
            faults.extend((answer.status == 403).then(|| format!("{role} is led to {}", kind(&path))));
            let refused = values(&answer.text, r#"name="type" value=""#).filter(|form| !may_send(role, form));
            faults.extend(refused.map(|form| format!("{role} is offered {form} at {}", kind(&path))));
            let links = values(&answer.text, r#"<a class="button" href=""#).chain(values(&answer.text, r#" href=""#));
            waiting.extend(
                links
                    .filter(|link| link.starts_with(&desk))
                    .map(|link| link.replace("&amp;", "&").replace("&#38;", "&")),
            );
        }
    }
}

#[tokio::test]
async fn no_role_is_offered_what_it_may_not_do() {
    let (client, mut faults) = (Client::new().await, BTreeSet::new());
    let playoff = json!([{"system": "single-elimination", "cut": {"places": 2}}]);
    for (settings, scenario) in [
        (json!({"name": "Cup", "rules": "vanguard", "rounds": 1, "later_stages": playoff}), Value::Null),
        (json!({"name": "Race", "rules": "lotr-race", "rounds": 1}), json!("The Ford")),
    ] {
        let event = client.create(settings).await;
        let mut invitations = Vec::new();
        for role in ROLES {
            invitations.push(event.appoint(role, role).await);
        }
        let entrants = ["Aina", "Borys"].map(|name| json!({ "name": name }));
        for commands in [
            vec![
                json!({"type": "register", "entrants": entrants}),
                json!({"type": "configure", "decks": {"due": "during"}}),
            ],
            vec![json!({"type": "pair_round", "round": 1})],
            vec![
                json!({"type": "begin_round", "round": 1, "scenario": scenario}),
                json!({"type": "penalize", "entrant": 1, "infraction": "other"}),
                json!({"type": "start_deck_check", "table": 1}),
                json!({"type": "call_judge", "table": 1}),
            ],
            vec![json!({"type": "record_result", "match": 1, "result": "win"})],
            vec![json!({"type": "close", "dismiss": true})],
        ] {
            for command in commands {
                event.run(command).await;
            }
            walk(&client, &event, &invitations, &mut faults).await;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
