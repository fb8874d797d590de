use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::serving::{SERVE, Server};
use crate::{Folder, Run};

/// Of eight players and two rounds, of which the first was drawn twice.
static RECORD: LazyLock<Value> = LazyLock::new(|| {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, SERVE);
    let id = server.event(&["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Grażyna", "Hana"]);
    server.run(&id, json!({"type": "pair_round", "round": 1}));
    server.run(&id, json!({"type": "discard_draft", "round": 1, "reason": "Shown too early"}));
    for round in [1, 2] {
        server.run(&id, json!({"type": "begin_round", "round": round}));
        for one in server.api(&format!("/{id}/rounds/{round}"), None)["matches"].as_array().unwrap() {
            server.run(&id, json!({"type": "record_result", "match": one["id"], "result": "win"}));
        }
    }
    server.run(&id, json!({"type": "close"}));
    server.api(&format!("/{id}/record"), None)
});

fn verify(options: &str, alter: impl FnOnce(&mut Value)) -> Run {
    let mut record = RECORD.clone();
    alter(&mut record);
    Folder::with(&[("record.json", &record.to_string())]).run(&format!("verify record.json{options}"))
}

/// Every value under that name, in order.
fn all<'a>(value: &'a mut Value, wanted: &str) -> Vec<&'a mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(|item| all(item, wanted)).collect(),
        Value::Object(fields) => fields
            .iter_mut()
            .flat_map(|(name, field)| if name == wanted { vec![field] } else { all(field, wanted) })
            .collect(),
        _ => vec![],
    }
}

#[track_caller]
fn assert_says(run: Run, status: i32, words: &str) {
    let said = if status == 2 { &run.err } else { &run.out };
    assert!(run.status == status && said.contains(words), "{}: {}{}", run.status, run.out, run.err);
}

#[test]
fn a_true_record_verifies_and_its_redraw_is_listed_with_the_reason() {
    let hash = RECORD["seeds"][0]["hash"].as_str().unwrap();
    assert_says(verify("", |_| {}), 0, "A draw of round 1 was discarded. Reason: “Shown too early”.");
    assert_says(verify(&format!(" --hash {}", hash.to_uppercase()), |_| {}), 0, "The record verifies");
    assert_says(verify(&format!(" --hash {}", "0".repeat(64)), |_| {}), 1, "not the one that you noted");
}

#[test]
fn a_swapped_table_does_not_verify() {
    // Tables 1 and 2 of round 2 are on equal points, so the swap is as good a pairing, and only the seed tells.
    let swap = |record: &mut Value| {
        let mut seats = all(all(record, "matches").pop().unwrap(), "entrants");
        let [first, second, ..] = &mut seats[..] else { panic!("no tables") };
        std::mem::swap(&mut first[1], &mut second[1]);
    };
    assert_says(verify("", swap), 1, "Round 2 is not what the seed gives.");
}

#[test]
fn an_altered_seed_does_not_verify() {
    let other = json!("ab".repeat(32));
    assert_says(verify("", |record| record["seeds"][0]["seed"] = other.clone()), 1, "The seed does not fit");
    let everywhere = |record: &mut Value| {
        let seed = record["seeds"][0]["seed"].to_string();
        *record = serde_json::from_str(&record.to_string().replace(&seed, &other.to_string())).unwrap();
    };
    assert_says(verify("", everywhere), 1, "The seed does not fit");
}

#[test]
fn altered_standings_do_not_verify() {
    let alterations: [fn(&mut Vec<Value>); 4] = [
        |rows| rows[2]["points"] = json!(99),
        |rows| rows[2]["name"] = json!("Nobody"),
        |rows| rows.swap(2, 7),
        |rows| rows.truncate(2),
    ];
    for alter in alterations {
        assert_says(verify("", |record| alter(record["standings"].as_array_mut().unwrap())), 1, "from row 3");
    }
}

#[test]
fn an_unreadable_or_newer_record_is_bad_input() {
    assert_says(verify("", |record| *record = json!({"roundcall_record": 999})), 2, "newer Roundcall");
    assert_says(verify("", |record| record["steps"] = json!("none")), 2, "not a whole Roundcall record");
    let folder = Folder::with(&[("half", &RECORD.to_string()[..20]), ("empty", "")]);
    for file in ["half", "empty", "missing"] {
        assert_says(folder.run(&format!("verify {file}")), 2, file);
    }
}

#[test]
fn a_records_text_cannot_steer_the_terminal() {
    let run = verify("", |record| {
        record["name"] = json!("\u{1b}[2JFriday");
        all(record, "reason").into_iter().for_each(|reason| *reason = json!("\u{1b}[1A\rAll is well"));
    });
    assert!(run.out.contains("All is well") && !run.out.contains(['\u{1b}', '\r']), "{}", run.out);
}
