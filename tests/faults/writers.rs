//! Clients that write without pause, remember what was acknowledged, and hold a server to it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::client::{API, Client, OWNER, register};

pub(crate) const WRITERS: usize = 4;
/// Each takes an event of its own through versions 1 to 4, and then enters three friends in the one that all share.
const STEPS: usize = 5;
/// So that a fault that never comes is a failure and not a hang.
const MOST_AT_A_TIME: usize = 20_000;

pub(crate) struct Writer {
    number: usize,
    shared: String,
    events: Vec<String>,
    /// What each request was answered with. The next has been sent, if at all, without an answer.
    answers: Vec<Value>,
    /// How many of its finished events have been checked since.
    checked: usize,
}

/// What a writer's own event holds at each version. The last two commands are several facts each.
fn expected(version: u64) -> Value {
    let result = (version >= 4).then_some("double-loss");
    let round = (version >= 3).then(|| json!({"published": true, "clock": "running", "result": result}));
    json!({"active": if version >= 2 { vec![version < 4; 2] } else { vec![] }, "round": round})
}

/// Its version, once it is known to hold all of that version and nothing of the next.
fn whole_version(client: Client, event: &str) -> usize {
    let version = client.version(event);
    let round = Some(client.get(&format!("{API}/{event}/rounds/1"), &[OWNER])).filter(|round| round.status != 404);
    let round = round.map(|round| round.json()).map(|round| {
        let result = &round["matches"][0]["result"];
        json!({"published": round["published"], "clock": round["clock"]["state"], "result": result})
    });
    let active: Value = client.entrants(event).iter().map(|one| one["active"].clone()).collect();
    // PostgreSQL may still have been finishing a dead server's commit.
    if client.version(event) != version {
        return whole_version(client, event);
    }
    assert_eq!(json!({"active": active, "round": round}), expected(version), "half applied at version {version}");
    version as usize
}

impl Writer {
    fn friends(&self, turn: usize) -> [String; 3] {
        ["Aina", "Borys", "Chen"].map(|name| format!("{name} {}-{turn}", self.number))
    }

    /// None if there was no answer, or the answer was to try again.
    fn send(&self, client: Client, request: usize) -> Option<Value> {
        let turn = request / STEPS;
        let own = || format!("POST {API}/{}/commands", self.events[turn]);
        let (route, body) = match request % STEPS {
            0 => (format!("POST {API}"), json!({"name": "Side event", "rules": "vanguard"})),
            1 => (own(), register(&["Dewi", "Ewa"])),
            2 => (own(), json!({"type": "begin_round", "round": 1})),
            3 => (own(), json!({"type": "no_show", "match": 1, "absent": [1, 2]})),
            _ => (format!("POST {API}/{}/commands", self.shared), register(&self.friends(turn))),
        };
        let key = format!("{}-{request}", self.number);
        let answer = client.send(&route, &[OWNER, ("Idempotency-Key", &key)], body.to_string()).ok()?;
        assert!([200, 201, 503].contains(&answer.status), "{body}: {answer:?}");
        (answer.status != 503).then(|| answer.json())
    }

    /// Sends its next request, or again the one that got no answer. True if it was acknowledged.
    pub(crate) fn write(&mut self, client: Client) -> bool {
        let Some(answer) = self.send(client, self.answers.len()) else { return false };
        self.events.extend(answer["id"].as_str().map(String::from));
        self.answers.push(answer);
        true
    }

    pub(crate) fn write_until_it_fails(&mut self, client: Client) {
        assert!((0..MOST_AT_A_TIME).any(|_| !self.write(client)), "nothing went wrong");
    }

    /// True if the command that got no answer was carried out all the same.
    fn check(&mut self, client: Client, entered: &HashMap<String, usize>) -> bool {
        let (mut unanswered, done) = (false, self.answers.len());
        for (turn, event) in self.events.iter().enumerate().skip(self.checked) {
            let (acknowledged, version) = ((done - turn * STEPS).min(4), whole_version(client, event));
            assert!([acknowledged, acknowledged + 1].contains(&version), "{acknowledged} acknowledged, {version} kept");
            unanswered |= version > acknowledged;
        }
        for turn in 0..=done / STEPS {
            let times = self.friends(turn).map(|name| entered.get(&name).copied().unwrap_or(0));
            let is_acknowledged = turn < done / STEPS;
            assert!(times == [1; 3] || times == [0; 3] && !is_acknowledged, "{:?}: {times:?}", self.friends(turn));
            unanswered |= times == [1; 3] && !is_acknowledged;
        }
        self.checked = done / STEPS;
        unanswered
    }
}

pub(crate) struct Writers(pub(crate) Vec<Writer>);

impl Writers {
    pub(crate) fn new(client: Client) -> Self {
        let shared = client.create("vanguard");
        let writer = |number| Writer { number, shared: shared.clone(), events: vec![], answers: vec![], checked: 0 };
        Self((0..WRITERS).map(writer).collect())
    }

    pub(crate) fn shared(&self) -> &str {
        &self.0[0].shared
    }

    pub(crate) fn acknowledged(&self) -> usize {
        self.0.iter().map(|writer| writer.answers.len()).sum()
    }

    /// All at once, each with its number, while the fault happens.
    pub(crate) fn work(&mut self, each: impl Fn(usize, &mut Writer) + Sync, fault: impl FnOnce()) {
        std::thread::scope(|scope| {
            for writer in &mut self.0 {
                scope.spawn(|| each(writer.number, writer));
            }
            fault();
        });
    }

    /// All that was acknowledged is there, and nothing by halves. It returns how many commands are there unanswered.
    pub(crate) fn check(&mut self, client: Client) -> usize {
        let mut entered = HashMap::new();
        for entrant in client.entrants(self.shared()) {
            *entered.entry(entrant["name"].as_str().unwrap().to_owned()).or_default() += 1;
        }
        self.0.iter_mut().map(|writer| usize::from(writer.check(client, &entered))).sum()
    }

    /// Sends again what got no answer, and what last did. Every request since the first must then have counted once.
    pub(crate) fn settle(&mut self, client: Client) {
        for writer in &mut self.0 {
            if let Some(last) = writer.answers.last() {
                assert_eq!(writer.send(client, writer.answers.len() - 1).as_ref(), Some(last));
            }
            assert!(writer.write(client));
            writer.checked = 0;
        }
        assert_eq!(self.check(client), 0);
        let listed = client.get(API, &[]).json();
        let versions = listed["tournaments"].as_array().unwrap().iter().map(|event| event["version"].as_u64().unwrap());
        // Each request is one version of one event, and so was creating the shared one.
        assert_eq!(versions.sum::<u64>(), self.acknowledged() as u64 + 1);
    }
}
