//! The process is killed while it backs up, restores, forgets and deletes.

use std::collections::BTreeMap;

use serde_json::json;

use crate::client::{API, Client, OWNER, register};
use crate::eventually;
use crate::server::{Data, is_in_a_file, output_of};

/// In the life of one event, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Create,
    Register,
    Pair,
    BackUp,
    Announce,
    Forget,
    Restore,
    Delete,
}

const STEPS: [Step; 8] = {
    use Step::*;
    [Create, Register, Pair, BackUp, Announce, Forget, Restore, Delete]
};

#[derive(Default)]
struct Chores {
    acknowledged: usize,
    event: String,
    /// Of the whole server.
    backup: Vec<u8>,
}

fn name_in(life: usize) -> String {
    format!("Zuzanna No{life}x")
}

impl Chores {
    fn next(&self) -> (usize, Step) {
        (self.acknowledged / STEPS.len(), STEPS[self.acknowledged % STEPS.len()])
    }

    /// True if it was acknowledged.
    fn step(&mut self, client: Client) -> bool {
        let ((life, step), event) = (self.next(), &self.event);
        let command = |body: serde_json::Value| (format!("POST {API}/{event}/commands"), body.to_string().into_bytes());
        let (route, body) = match step {
            Step::Create => (format!("POST {API}"), br#"{"name": "Friday", "rules": "vanguard"}"#.into()),
            Step::Register => command(register(&[&name_in(life), "Borys"])),
            Step::Pair => command(json!({"type": "begin_round", "round": 1})),
            Step::BackUp => ("GET /api/v1/backups".into(), vec![]),
            Step::Announce => command(json!({"type": "announce", "text": "Lunch"})),
            Step::Forget => command(json!({"type": "forget", "entrant": 1})),
            Step::Restore => ("POST /api/v1/backups?replace=true".into(), self.backup.clone()),
            Step::Delete => (format!("DELETE {API}/{event}"), vec![]),
        };
        let key = self.acknowledged.to_string();
        let Ok(answer) = client.send(&route, &[OWNER, ("Idempotency-Key", &key)], body) else { return false };
        assert!(answer.status < 300 || step == Step::Delete && answer.status == 404, "{step:?}: {answer:?}");
        match step {
            Step::Create => self.event = answer.json()["id"].as_str().unwrap().into(),
            Step::BackUp => self.backup = answer.bytes,
            _ => {}
        }
        self.acknowledged += 1;
        true
    }

    /// What was acknowledged holds. The next step has happened whole or not at all.
    fn check(&self, client: Client, data: &Data) {
        let ((life, next), listed) = (self.next(), client.get(API, &[]).json()["tournaments"].clone());
        let events = listed.as_array().unwrap().len();
        assert!(events == 1 || events == 0 && [Step::Create, Step::Delete].contains(&next), "{next:?}: {listed}");
        let shown = client.get(&format!("{API}/{}/entrants", self.event), &[OWNER]);
        if shown.status == 200 && next > Step::Register {
            let is_named = shown.text.contains(&name_in(life));
            assert!(next == Step::Forget || is_named == (next < Step::Forget), "{next:?}: {shown:?}");
            let details = client.get(&format!("{API}/{}", self.event), &[OWNER]);
            let may_be_either = [Step::Announce, Step::Restore].contains(&next);
            assert!(may_be_either || details.text.contains("Lunch") == (next == Step::Forget), "{next:?}");
        }
        if let Some(erased) = if next > Step::Forget { Some(life) } else { life.checked_sub(1) } {
            eventually("the name was in no file", || !is_in_a_file(data.folder(), &name_in(erased)));
        }
    }
}

fn kill_again_and_again(data: Data) {
    let (mut chores, mut during) = (Chores::default(), BTreeMap::<_, usize>::new());
    let (mut server, mut client) = data.serve(&[]);
    for lifetime in super::lifetimes() {
        // However slow the machine, every server gets one step further.
        assert!(chores.step(client));
        std::thread::scope(|scope| {
            scope.spawn(|| while chores.step(client) {});
            std::thread::sleep(lifetime);
            drop(server);
        });
        *during.entry(chores.next().1).or_default() += 1;
        (server, client) = data.serve(&[]);
        chores.check(client, &data);
    }
    assert!(output_of(&mut data.command(&[], &["check"])).ends_with("All is whole."));
    println!("{} kills, {} steps acknowledged; kills during {during:?}", super::kills_wanted(), chores.acknowledged);
}

#[test]
fn a_kill_leaves_a_backup_a_restore_or_an_erasure_done_or_not_begun() {
    kill_again_and_again(Data::on_sqlite());
}

mod needs_services {
    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_kill_leaves_them_so_on_postgres_too() {
        super::kill_again_and_again(super::Data::on_postgres());
    }
}
