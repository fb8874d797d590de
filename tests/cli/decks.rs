//! `deck check` and `cards`. All the cards are invented.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use roundcall_core::decks::Game;
use roundcall_core::ruleset::Preset;
use roundcall_store::Database;
use serde_json::Value;

use crate::{Folder, Run};

pub(crate) const RINGS: &str = r#"[
    {"code": "90001", "name": "Old Ferryman", "type_code": "hero", "deck_limit": 1},
    {"code": "90002", "name": "Only Oar", "type_code": "attachment", "deck_limit": 1}
]"#;
pub(crate) const SHEET: &str = "name,grade,trigger,sentinel\nMoth Courier,2,,no\n";
const CHECK: &str = "deck check list.txt --rules lotr-race";

/// One hero and 50 cards, which are legal but for a card's own limit.
pub(crate) fn race_list() -> String {
    let ponies: String = ('A'..='P').map(|letter| format!("3x Pony {letter}\n")).collect();
    format!("Heroes\nOld Ferryman\nDeck\n2x Only Oar\n{ponies}")
}

#[test]
fn a_legal_list_passes_and_is_told_what_was_not_checked() {
    let out = Folder::with(&[("list.txt", &race_list())]).out(CHECK);
    assert!(out.starts_with("Legal, as far as could be checked.\nunchecked   There is no card table"), "{out}");
}

#[test]
fn an_illegal_list_exits_with_1_and_names_each_rule() {
    let list = race_list().replace("3x Pony A", "1x Pony A");
    let run = Folder::with(&[("list.txt", &list), ("cards.json", RINGS)]).run(&format!("{CHECK} --cards cards.json"));
    assert_eq!((run.status, &*run.err), (1, ""));
    let wanted = [
        "Not legal.",
        "deck-size   The deck needs at least 50 cards, and has 48.",
        "copies      Only Oar: 2 copies, and the limit is 1.",
    ];
    assert_eq!(run.out.lines().take(3).collect::<Vec<_>>(), wanted);
}

#[test]
fn the_json_form_has_the_same_verdict_and_status() {
    let folder = Folder::with(&[("list.txt", &race_list()), ("cards.json", RINGS)]);
    let legal: Value = serde_json::from_str(&folder.out(&format!("{CHECK} --format json"))).unwrap();
    assert!(
        legal["legal"] == true && legal["problems"][0].is_null() && legal["unchecked"][0]["code"] == "no-table",
        "{legal}"
    );
    let run = folder.run(&format!("{CHECK} --format json --cards cards.json"));
    let illegal: Value = serde_json::from_str(&run.out).unwrap();
    assert!(run.status == 1 && illegal["legal"] == false, "{illegal}");
    let problem = serde_json::json!({"code": "copies", "message": "Only Oar: 2 copies, and the limit is 1."});
    assert_eq!(illegal["problems"].as_array().unwrap(), &[problem]);
}

#[test]
fn what_cannot_be_judged_exits_with_2_and_gives_no_verdict() {
    let bare = Preset::named("magic").unwrap().toml.split("[deck]").next().unwrap();
    let smudged = "Main deck\n4x Moth Courier\n\nsome teapots\n";
    let folder = Folder::with(&[
        ("list.txt", &race_list()),
        ("smudged.txt", smudged),
        ("cards.json", RINGS),
        ("bare.toml", bare),
    ]);
    for (args, words) in [
        ("smudged.txt --format json", "line 4: \"some teapots\""),
        ("absent.txt", "absent.txt"),
        ("list.txt --cards cards.json", "another game's cards"),
        ("list.txt --cards smudged.txt", "smudged.txt"),
        ("list.txt --rules bare.toml", "no [deck] section"),
        ("list.txt --rules magic --cards cards.json", "have no card table"),
        ("cards.json --rules magic", "Export the deck as text"),
    ] {
        let run = folder.run(&format!("deck check {args}"));
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(words), "{args}: {}", run.err);
    }
}

#[test]
fn a_verdict_without_a_card_table_says_what_was_checked_and_what_was_not() {
    let folder = Folder::with(&[("list.txt", "1 Moth Queen (AAA) 1\n99 Island (AAA) 2\n")]);
    let out = folder.out("deck check list.txt --rules commander");
    for line in [
        "Legal, as far as could be checked.",
        "unchecked   Commander: no card is marked as one, so that was not checked. Put it under the heading “Commander”.",
        "unchecked   Colour identity.",
        "checked     Cards in all: exactly 100.",
    ] {
        assert!(out.lines().any(|own| own == line), "{line} is not in {out}");
    }
    let run = folder.run("deck check list.txt --rules pokemon --format json");
    let verdict: Value = serde_json::from_str(&run.out).unwrap();
    let codes =
        |part: &str| verdict[part].as_array().unwrap().iter().map(|one| one["code"].clone()).collect::<Vec<_>>();
    assert_eq!((run.status, codes("problems")), (1, vec!["deck-size".into(), "copies".into()]));
    assert_eq!(codes("checked"), ["deck-size", "copies", "copies"]);
    assert_eq!(codes("unchecked"), ["no-cards", "format", "basic-pokemon", "one-a-deck"]);
}

/// The names in the table that a server on the folder `events` would use.
fn stored(folder: &Folder, game: Game) -> Vec<String> {
    let table = tokio::runtime::Runtime::new().unwrap().block_on(async {
        let database = Database::open(&folder.0.path().join("events/roundcall.db")).await.unwrap();
        database.cards().table(game).await.unwrap()
    });
    table.iter().flat_map(|table| table.cards()).map(|card| card.name.clone()).collect()
}

#[test]
fn each_games_table_is_imported_and_a_bad_file_changes_nothing() {
    let folder = Folder::with(&[("cards.json", RINGS), ("cards.csv", SHEET), ("bad.csv", &SHEET.replace('2', "two"))]);
    assert!(folder.out("cards import cards.json --data events").starts_with("Imported 2 cards into "));
    folder.out("cards import cards.csv --data events");
    let run = folder.run("cards import bad.csv --data events");
    assert!(run.status == 2 && run.err.contains("bad.csv") && run.err.contains("line 2"), "{}", run.err);
    assert_eq!(stored(&folder, Game::Lotr), ["Old Ferryman", "Only Oar"]);
    assert_eq!(stored(&folder, Game::Vanguard), ["Moth Courier"]);
}

/// The address of a stand-in for RingsDB, which answers one request.
pub(crate) fn stand_in(status: &'static str, body: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/cards/", listener.local_addr().unwrap());
    // Not joined, so that a child that never asks fails the test instead of hanging it.
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let head: Vec<_> =
            BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        assert_eq!(head[0], "GET /cards/ HTTP/1.1");
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len())
            .unwrap();
    });
    url
}

fn fetch(folder: &Folder, destination: &str, status: &'static str, body: &'static str) -> Run {
    let mut command = folder.command(&format!("cards fetch ringsdb --url {} {destination}", stand_in(status, body)));
    for proxy in ["all_proxy", "http_proxy", "https_proxy"] {
        command.env_remove(proxy).env_remove(proxy.to_uppercase());
    }
    Run::of(&mut command)
}

#[test]
fn a_fetched_table_is_saved_or_imported() {
    let folder = Folder::with(&[]);
    let saved = fetch(&folder, "--output cards.json --data events", "200 OK", RINGS);
    assert_eq!((saved.status, saved.out.trim()), (0, "Saved 2 cards to cards.json."), "{}", saved.err);
    assert_eq!(std::fs::read_to_string(folder.0.path().join("cards.json")).unwrap(), RINGS);
    assert!(!folder.0.path().join("events").exists());

    let imported = fetch(&folder, "--data events", "200 OK", RINGS);
    assert!(imported.status == 0 && imported.out.starts_with("Imported 2 cards"), "{}", imported.err);
    assert_eq!(stored(&folder, Game::Lotr), ["Old Ferryman", "Only Oar"]);
}

#[test]
fn a_failed_fetch_names_the_address_and_leaves_the_old_table() {
    let folder = Folder::with(&[("cards.json", RINGS)]);
    folder.out("cards import cards.json --data events");
    for (status, body, words) in [
        ("503 Service Unavailable", "[]", "status: 503"),
        ("200 OK", "<html><body>Sign in to the venue's network</body></html>", "sign in"),
        ("200 OK", r#"{"error": "Come back later"}"#, "did not answer with RingsDB"),
    ] {
        for destination in ["--data events", "--output cards.json"] {
            let run = fetch(&folder, destination, status, body);
            assert!(
                run.status == 2 && run.err.contains("http://127.0.0.1:") && run.err.contains(words),
                "{body}: {}",
                run.err
            );
        }
    }
    assert_eq!(std::fs::read_to_string(folder.0.path().join("cards.json")).unwrap(), RINGS);
    assert_eq!(stored(&folder, Game::Lotr), ["Old Ferryman", "Only Oar"]);
}
