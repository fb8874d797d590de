//! The manual's shell examples, run as a reader would paste them.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{pages, parts, root};
use crate::decks::{RINGS, SHEET, race_list, stand_in};
use crate::{Folder, Run};

/// What stands in for a source tree and for systemd. A server that is started is stopped once it answers.
const SHELL: &str = r#"
set -eo pipefail
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
cargo() {
    roundcall "${@:4}" &
    curl -sf --retry 60 --retry-delay 1 --retry-connrefused "http://127.0.0.1:$ROUNDCALL_PORT/healthz"
    kill $! && wait $!
}
systemd-run() {
    cargo run --release -- serve --data events
    while [ "$1" != /usr/local/bin/roundcall ]; do shift; done
    roundcall "${@:2}"
}
"#;

fn examples(text: &str) -> Vec<String> {
    let read: Vec<_> = parts(text).collect();
    let example = |pair: &[Event]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), Event::Text(code)] if &**kind == "sh" => {
            Some(code.to_string())
        }
        _ => None,
    };
    read.windows(2).filter_map(example).collect()
}

fn run(example: &str) -> Run {
    let list = race_list().replace("2x Only Oar", "1x Only Oar\n1x Pony Q");
    let folder = Folder::with(&[("list.txt", &list), ("cards.json", RINGS), ("vanguard.csv", SHEET)]);
    folder.write("wyniki.csv", b"round,player1,player2,result\n1,\xa3ukasz,Aina,win\n");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let example = example
        .replace("8080", &port)
        .replace("/var/lib/roundcall", "events")
        .replace("fetch ringsdb", &format!("fetch ringsdb --url {}", stand_in("200 OK", RINGS)));
    let programs = Path::new(env!("CARGO_BIN_EXE_roundcall")).parent().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("{SHELL}{example}")]).current_dir(folder.0.path()).env_clear();
    shell
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .env("HOME", folder.0.path());
    Run::of(shell.envs([("ROUNDCALL_HOST", "127.0.0.1"), ("ROUNDCALL_PORT", &port), ("BROWSER", "true")]))
}

#[test]
#[ignore = "needs bash, curl, jq and openssl"]
fn every_shell_example_for_users_runs_without_an_error() {
    let for_users = pages().into_iter().filter(|(page, _)| !page.starts_with(root().join("docs/dev")));
    let all: Vec<_> = for_users.flat_map(|(_, text)| examples(&text)).collect();
    for example in &all {
        let run = run(example);
        // `curl` does not fail when the API refuses.
        assert!(run.status == 0 && !run.out.contains("\"code\":"), "{example}\n{}\n{}", run.out, run.err);
    }
    assert!(all.len() > 6);
}
