//! What the history says of officials, entry and the floor.

use serde_json::{Value, json};

use crate::client::{Client, Event, FORM, OWNER};
use crate::decks::{LIST, hand_in, with_a_fifth_copy};

const TEN: &[&str] = &["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hadi", "Iga", "Jun"];

#[tokio::test]
async fn an_officials_name_is_on_what_they_do_even_after_they_are_revoked() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    let (staff, judge) = (event.appoint("Sara", "staff").await, event.appoint("Jan", "judge").await);
    let script = client.api_token(&client.set_password(&client.password_link, "Ola").await, "Script").await;
    let code = event.code_of(1).await;
    let start = event.run_as(&staff, json!({"type": "begin_round", "round": 1})).await - 1;
    event.run_as(&code, json!({"type": "call_judge"})).await;
    let phone = event.view(&format!("/join/{judge}"), &[]).await.cookie();
    let ruling = "type=close_call&call=1&ruling=Play+on";
    client.post(&format!("{}/desk/do", event.page), &[FORM, ("cookie", &phone)], ruling).await;
    event.run_as(&judge, json!({"type": "penalize", "entrant": 2, "infraction": "late"})).await;
    event.run_as(&script, json!({"type": "revoke", "official": 2})).await;

    let history = event.read(&format!("/history?after={start}")).await;
    let who: Vec<_> = history["entries"].as_array().unwrap().iter().map(|entry| &entry["who"]).collect();
    assert_eq!(who, ["Sara", "Aina, from their own page", "Jan", "Jan", "Ola (Script)"]);
    assert_eq!(event.read("/penalties").await[0]["by"], "Jan");
    assert!(event.view(&format!("/me/{code}"), &[]).await.text.contains("Ruling by Jan:"));
}

/// Runs commands, and checks the English sentence of each.
async fn tell(event: &Event<'_>, steps: &[(Option<&str>, Value, &str)]) {
    for (token, command, wanted) in steps {
        let version = match token {
            Some(token) => event.run_as(token, command.clone()).await,
            None => event.run(command.clone()).await,
        };
        let history = event.read(&format!("/history?after={}", version - 1)).await;
        let what = history["entries"][0]["what"].as_str().unwrap();
        assert!(what.contains(wanted), "{command} is told as {what:?}");
    }
}

/// A missing message shows as its key, and a missing value as its name in braces.
async fn assert_told_in_every_language(client: &Client, event: &Event<'_>) {
    // "no-show" is a key, and plain English too.
    let is_no_word = |key: &String| key.contains('-') && key != "no-show";
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../views/locales/en")).unwrap();
    let english: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let keys: Vec<String> =
        english.lines().filter_map(|line| Some(line.split_once(" =")?.0.into())).filter(is_no_word).collect();
    for language in ["en", "pl", "ms"] {
        let history = client.get(&format!("{}/history", event.api), &[OWNER, ("accept-language", language)]).await;
        for entry in history.json()["entries"].as_array().unwrap() {
            let [who, what] = ["who", "what"].map(|part| entry[part].as_str().unwrap());
            let text = format!("{who} {what}");
            let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
            let shows_key = words.any(|word| word.starts_with("did-") || keys.iter().any(|key| key == word));
            assert!(!who.is_empty() && !what.is_empty() && !shows_key && !text.contains('{'), "{language}: {entry}");
        }
    }
}

#[tokio::test]
async fn the_history_tells_of_officials_and_entry() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.run(json!({"type": "configure", "entry": {"sign_up": true, "cap": 2}})).await;
    client.post(&format!("{}/sign-ups", event.api), &[], json!({"name": "Chen"})).await;
    let catalogue = json!([{"name": "Singing", "penalties": ["caution", "warning", "game-loss"]}]);
    #[rustfmt::skip]
    let steps = [
        (None, json!({"type": "appoint", "name": "Jan", "roles": ["judge", "staff"]}), "Appointed Jan: Staff, Judge."),
        (None, json!({"type": "set_roles", "official": 1, "roles": ["organiser", "head-judge"]}), "Jan: Organiser, Head judge."),
        (None, json!({"type": "delegate_appeals", "official": 1, "appeals": true}), "Appeals judge"),
        (None, json!({"type": "replace_invitation", "official": 1}), "Replaced the invitation of Jan."),
        (None, json!({"type": "revoke", "official": 1}), "Revoked the invitation of Jan."),
        (None, json!({"type": "configure", "entry": {"check_in": true}}), "Changed the entry settings."),
        (None, json!({"type": "configure", "floor": {"level": 2}}), "Changed the floor and time settings."),
        (None, json!({"type": "configure", "infractions": catalogue}), "Changed the penalty catalogue."),
        (None, json!({"type": "set_eligibility", "barred": ["Aina"]}), "Changed the barred or invitation list."),
        (None, json!({"type": "permit", "entrant": 1, "reason": "A namesake"}), "Gave Aina permission to play."),
        (None, json!({"type": "admit", "entrant": 3}), "Gave Chen a place."),
        (None, json!({"type": "check_in", "entrant": 1, "checked_in": true, "paid": true}), "Checked in Aina. Marked Aina as paid."),
        (None, json!({"type": "check_in", "entrant": 1, "checked_in": false, "paid": false}), "not here. Marked Aina as not paid."),
        (None, json!({"type": "award_byes", "entrant": 2, "rounds": 1}), "awarded byes of Borys to 1."),
        (None, json!({"type": "fix_table", "entrant": 2, "table": 7}), "Fixed Borys at table 7."),
        (None, json!({"type": "fix_table", "entrant": 2}), "Freed Borys from a fixed table."),
        (None, json!({"type": "penalize", "entrant": 2, "infraction": "Singing"}), "Penalty for Borys. Warning: Singing."),
    ];
    tell(&event, &steps).await;
    assert!(event.read("/history").await.to_string().contains("Put Chen on the waiting list."));
    assert_told_in_every_language(&client, &event).await;
}

#[tokio::test]
async fn the_history_tells_of_the_clock_calls_reports_and_penalties() {
    let client = Client::new().await;
    let event = client.event(TEN).await;
    let judge = event.appoint("Jan", "judge").await;
    event.run(json!({"type": "configure", "best_of": 3})).await;
    event.run(json!({"type": "pair_round", "round": 1})).await;
    event.run(json!({"type": "publish_round", "round": 1})).await;
    let mut first = Vec::new();
    for table in 1..=5 {
        first.push(event.seated_at(table).await[0]);
    }
    let code = event.code_of(first[0]).await;
    let (player, judge) = (Some(code.as_str()), Some(judge.as_str()));
    let penalty = |table: usize, penalty| json!({"type": "penalize", "entrant": first[table - 1], "infraction": "other", "penalty": penalty});
    #[rustfmt::skip]
    let steps = [
        (None, json!({"type": "start_preparation", "round": 1}), "round 1"),
        (None, json!({"type": "start_clock", "round": 1}), "Ended the preparation"),
        (None, json!({"type": "pause_clock", "round": 1}), "Paused the clock of round 1."),
        (None, json!({"type": "resume_clock", "round": 1}), "Resumed the clock of round 1."),
        (None, json!({"type": "set_time_limit", "round": 1}), "Lifted the time limit of round 1."),
        (None, json!({"type": "set_time_limit", "round": 1, "minutes": 40}), "Set round 1 to 40 minutes."),
        (judge, json!({"type": "extend_time", "match": 1, "seconds": 90, "turns": 2, "reason": "Deck check"}), "+1:30, 2 extra turns"),
        (player, json!({"type": "call_judge"}), "Table 1: called a judge."),
        (judge, json!({"type": "claim_call", "call": 1}), "Table 1: took the call."),
        (judge, json!({"type": "close_call", "call": 1, "ruling": "Play on", "seconds": 120}), "Table 1: ruled “Play on”."),
        (player, json!({"type": "appeal", "call": 1}), "Table 1: appealed"),
        (None, json!({"type": "decide_appeal", "call": 1, "upheld": true, "ruling": "Yes"}), "upheld the ruling"),
        (judge, json!({"type": "call_judge", "spectator": true}), "Away from the tables: entered a spectator’s report."),
        (judge, json!({"type": "withdraw_call", "call": 2}), "withdrew the call."),
        (judge, penalty(1, "warning"), "Warning: Other."),
        (player, json!({"type": "appeal", "penalty": 1}), "appealed"),
        (None, json!({"type": "decide_appeal", "call": 3, "upheld": false, "ruling": "No"}), "overruled the judge"),
        (None, json!({"type": "rescind", "penalty": 1, "reason": "Appeal"}), "Rescinded the penalty"),
        (judge, penalty(2, "disqualification"), "Proposed a penalty"),
        (None, json!({"type": "rescind", "penalty": 2, "reason": "No proof"}), "Turned down the penalty"),
        (judge, penalty(2, "disqualification"), "Proposed a penalty"),
        (None, json!({"type": "confirm_penalty", "penalty": 3}), "Confirmed the penalty"),
        (judge, penalty(3, "match-loss"), "Match loss: Other."),
        (None, json!({"type": "rescind", "penalty": 4, "reason": "Wrong player"}), "table 3 is open again."),
        (judge, penalty(3, "match-loss"), "Match loss: Other."),
        (None, json!({"type": "rescind", "penalty": 5, "reason": "Wrong player", "result": "2-0"}), "Before:"),
        (None, json!({"type": "eject", "person": "Larry", "note": "Loud"}), "Penalty for Larry. Ejection."),
        (player, json!({"type": "report", "match": 1, "result": "1-1", "cause": "time"}), "reported for round 1, table 1"),
        (player, json!({"type": "report", "match": 1, "result": "2-1"}), "reported for round 1, table 1"),
        (player, json!({"type": "concede", "game": true}), "conceded a game."),
        (player, json!({"type": "concede"}), "conceded the match."),
        (judge, json!({"type": "no_show", "match": 4, "absent": [first[3]]}), "no-show in round 1, table 4."),
        (judge, json!({"type": "record_result", "match": 5, "result": "2-0"}), "table 5"),
        (judge, penalty(5, "game-loss"), "Game loss: Other."),
        (None, json!({"type": "begin_round", "round": 2}), "An earlier penalty"),
    ];
    tell(&event, &steps).await;
    assert_told_in_every_language(&client, &event).await;
}

#[tokio::test]
async fn the_history_tells_of_each_mending_and_of_its_undoing() {
    let client = Client::new().await;
    let event = client.event(TEN).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    let ([first, _], [second, _]) = (event.seated_at(1).await, event.seated_at(2).await);
    let mend = |mending| json!({"type": "mend", "mending": mending, "reason": "A slip"});
    let late = json!({"how": "enter", "entrant": {"name": "Kim"}, "with": "bye"});
    let steps = [
        (None, mend(json!({"how": "swap", "first": first, "second": second})), "by hand. Reason: “A slip”. Table 1:"),
        (None, mend(late), "Kim has a bye."),
        (None, mend(json!({"how": "break", "table": 3})), "has an unpaired loss."),
        (None, json!({"type": "register", "entrants": [{"name": "Lena"}, {"name": "Mei"}]}), "Lena"),
        (None, mend(json!({"how": "affected"})), "Fixed the affected tables of round 1."),
        (None, mend(json!({"how": "redo"})), "Drew round 1 again."),
    ];
    tell(&event, &steps).await;
    let entry = event.read("").await["version"].clone();
    tell(&event, &[(None, json!({"type": "undo", "entry": entry}), "Undid: Drew round 1 again.")]).await;
    assert_told_in_every_language(&client, &event).await;
}

#[tokio::test]
async fn the_history_tells_of_lists_checks_and_proxies_without_a_lists_cards() {
    let client = Client::new().await;
    let event = client.event(&TEN[..6]).await;
    tell(&event, &[(None, json!({"type": "configure", "decks": {"due": "during"}}), "Changed the deck settings.")])
        .await;
    for (number, list) in [(1, LIST), (2, &with_a_fifth_copy()), (3, LIST), (4, LIST)] {
        assert_eq!(hand_in(&client, &event, number, list).await.status, 200);
    }
    event.run(json!({"type": "begin_round", "round": 1})).await;
    #[rustfmt::skip]
    let steps = [
        (None, json!({"type": "accept_deck", "entrant": 1}), "Accepted the deck list of Aina."),
        (None, json!({"type": "accept_legal_decks"}), "Accepted deck lists: 2."),
        (None, json!({"type": "accept_deck", "entrant": 2, "reason": "A loan"}), "Accepted the deck list of Borys. Reason: “A loan”."),
        (None, json!({"type": "unlock_deck", "entrant": 1, "reason": "A slip"}), "Unlocked the deck list of Aina. Reason: “A slip”."),
        (None, json!({"type": "receive_paper_deck", "entrant": 5}), "Received the deck list of Ewa on paper."),
        (None, json!({"type": "start_deck_check", "table": 2}), "Started a deck check in round 1, table 2."),
        (None, json!({"type": "finish_deck_check", "check": 1, "seconds": 180}), "Finished the deck check in round 1, table 2. Gave table 2 in round 1 its time back: +3:00."),
        (None, json!({"type": "start_deck_check"}), "Started a deck check at random: round 1, table"),
        (None, json!({"type": "issue_proxy", "entrant": 3, "card": "Torn Kite"}), "Made a proxy of Torn Kite for Chen."),
        (None, json!({"type": "return_proxy", "proxy": 1}), "Got back the proxy of Torn Kite from Chen."),
        (None, json!({"type": "publish_decks", "published": true}), "Published the deck lists."),
        (None, json!({"type": "publish_decks", "published": false}), "Made the deck lists private."),
    ];
    tell(&event, &steps).await;
    let history = event.read("/history").await.to_string();
    assert!(history.contains("Handed in the deck list of Dewi.") && !history.contains("Lantern"), "{history}");
    assert_told_in_every_language(&client, &event).await;
}

#[tokio::test]
async fn the_history_tells_of_chosen_heroes() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Friday", "rules": "lotr-race", "decks": {"extended": true}})).await;
    let team = json!({"name": "Otters", "members": [{"name": "Aina"}, {"name": "Borys"}]});
    event.run(json!({"type": "register", "entrants": [team]})).await;
    let choice = json!({"type": "choose_heroes", "entrant": 1, "seat": 2, "heroes": ["Old Ferryman", "Reed Cutter"]});
    tell(&event, &[(None, choice, "Heroes of Otters: Borys for round 1: Old Ferryman, Reed Cutter.")]).await;
    assert_told_in_every_language(&client, &event).await;
}
