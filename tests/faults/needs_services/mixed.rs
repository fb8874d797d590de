//! Every kind of fault in a seeded order, while clients write to two servers.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::relay::{Line, Relay};
use super::surroundings::{Clock, Disk, Replica, restored_elsewhere};
use crate::client::{API, Client, OWNER, register};
use crate::server::{Data, Server, tell_postgres};
use crate::{eventually, random_numbers, setting};

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill,
    Crash,
    Cut,
    Silence,
    LostReply,
    GoingBack,
    FullDisk,
    Jump,
    Erasure,
}

const FAULTS: [Fault; 9] = {
    use Fault::*;
    [Kill, Crash, Cut, Silence, LostReply, GoingBack, FullDisk, Jump, Erasure]
};

struct Machine {
    relay: Relay,
    disk: Disk,
    clock: Clock,
    server: Mutex<Option<(Server, Client)>>,
}

impl Machine {
    fn on(data: &Data) -> Self {
        let relay = Relay::to(data);
        let machine =
            Self { disk: Disk::under(&relay.data), relay, clock: Clock::that_jumps(), server: Mutex::default() };
        machine.restart();
        machine
    }

    fn restart(&self) {
        let mut server = self.server.lock().unwrap();
        *server = None;
        *server = Some(self.relay.data.launch(&[self.disk.wrapper(), self.clock.wrapper()].concat(), &[]).ready());
    }

    fn client(&self) -> Client {
        self.server.lock().unwrap().as_ref().unwrap().1
    }
}

/// Enters one name after another, each until a server acknowledges it.
fn write(writer: usize, machines: &[Machine; 2], event: &str, acknowledged: &Mutex<Vec<String>>, ended: &AtomicBool) {
    let mut turns = machines.iter().cycle().skip(writer);
    for name in (0..).map(|number| format!("Player {writer}-{number}x")) {
        loop {
            sleep(Duration::from_millis(30));
            if ended.load(Ordering::SeqCst) {
                return;
            }
            let (route, headers) = (format!("POST {API}/{event}/commands"), [OWNER, ("Idempotency-Key", &name)]);
            match turns.next().unwrap().client().send(&route, &headers, register(&[&name]).to_string()) {
                Ok(answer) if answer.status == 200 => break,
                Ok(answer) => assert_eq!(answer.status, 503, "{answer:?}"),
                Err(error) => assert_ne!(error.kind(), std::io::ErrorKind::WouldBlock, "a request hung"),
            }
        }
        acknowledged.lock().unwrap().push(name);
    }
}

/// Sent until it is not answered with a 503.
fn insist(client: Client, route: &str, body: &str) -> crate::client::Answer {
    let mut answer = None;
    eventually(route, || answer.insert(client.send(route, &[OWNER], body).unwrap()).status != 503);
    answer.unwrap()
}

/// The writers stop also if the test fails.
struct Ending<'a>(&'a AtomicBool);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::SeqCst);
    }
}

#[test]
#[ignore = "needs PostgreSQL, libfaketime and user namespaces"]
fn through_any_mix_of_faults_the_servers_agree_nothing_goes_untold_or_counts_twice_and_the_backup_restores() {
    let data = Data::on_postgres();
    let machines = [Machine::on(&data), Machine::on(&data)];
    let events = [(); 2].map(|()| machines[0].client().event_of_four());
    let (acknowledged, ended, mut random) =
        ([(); 2].map(|()| Mutex::default()), AtomicBool::new(false), random_numbers());
    let (mut roll, mut told, mut deck) = (|| random.next().unwrap(), String::new(), Vec::new());
    let count = || acknowledged.iter().map(|names: &Mutex<Vec<_>>| names.lock().unwrap().len()).sum::<usize>();
    let wait_for_writes = || {
        let before = count();
        eventually("the writers went on", || count() > before + 8);
    };
    let faults = setting("ROUNDCALL_FAULTS", FAULTS.len() as u64);

    std::thread::scope(|scope| {
        let _ending = Ending(&ended);
        for writer in 0..4 {
            let (machines, events, acknowledged, ended) = (&machines, &events, &acknowledged, &ended);
            scope.spawn(move || write(writer, machines, &events[writer / 2], &acknowledged[writer / 2], ended));
        }
        for number in 0..faults {
            if deck.is_empty() {
                deck = FAULTS.to_vec();
            }
            let (fault, machine) = (deck.swap_remove(roll() as usize % deck.len()), &machines[roll() as usize % 2]);
            let (lasts, event) = (Duration::from_millis(roll() % 4000), &events[roll() as usize % 2]);
            let command = |body: serde_json::Value| {
                insist(machine.client(), &format!("POST {API}/{event}/commands"), &body.to_string())
            };
            println!("{number}: {fault:?}");
            match fault {
                Fault::Kill => machine.restart(),
                Fault::Crash => tell_postgres("restart"),
                Fault::Cut | Fault::Silence => {
                    machine.relay.set(if matches!(fault, Fault::Cut) { Line::Cut } else { Line::Silent });
                    sleep(lasts);
                    machine.relay.set(Line::Working);
                }
                Fault::LostReply => {
                    machine.relay.set(Line::LosingAReply);
                    eventually("a reply was lost", || machine.relay.line() == Line::Working);
                }
                Fault::GoingBack => {
                    let replica = Replica::of(&data);
                    wait_for_writes();
                    replica.take_over_from(&data);
                    for event in &events {
                        let route = format!("GET {API}/{event}/losses");
                        told.extend(machines.iter().map(|machine| insist(machine.client(), &route, "").text));
                    }
                }
                Fault::FullDisk => {
                    machine.disk.fill(0);
                    // An event that is closed wants an automatic backup.
                    let created =
                        insist(machine.client(), &format!("POST {API}"), r#"{"name": "Side", "rules": "magic"}"#);
                    let commands = format!("POST {API}/{}/commands", created.json()["id"].as_str().unwrap());
                    assert_eq!(insist(machine.client(), &commands, r#"{"type": "close"}"#).status, 200);
                    wait_for_writes();
                    machine.disk.make_room();
                }
                Fault::Jump => machine.clock.set(roll() as i64 % 200_000 - 100_000),
                Fault::Erasure => {
                    let name = format!("Gone {number}x");
                    command(register(&[&name]));
                    let listed = insist(machine.client(), &format!("GET {API}/{event}/entrants"), "").json();
                    let entrant =
                        listed["entrants"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap();
                    assert_eq!(command(json!({"type": "forget", "entrant": entrant["number"]})).status, 200);
                }
            }
            wait_for_writes();
        }
    });

    machines.iter().for_each(|machine| machine.client().wait_until_ready());
    let elsewhere = restored_elsewhere(&data, &[]);
    let ((_third, restored), mut lost) = (elsewhere.serve(&[]), 0);
    for (event, acknowledged) in events.iter().zip(&acknowledged) {
        let entrants = restored.entrants(event);
        for machine in &machines {
            assert!(
                insist(machine.client(), &format!("GET {API}/{event}/entrants"), "").json()["entrants"]
                    == json!(entrants)
            );
            assert_eq!(machine.client().version(event), restored.version(event));
        }
        let mut times = HashMap::<_, usize>::new();
        entrants.iter().for_each(|one| *times.entry(one["name"].as_str().unwrap()).or_default() += 1);
        assert!(times.iter().all(|(name, &times)| times == 1 && !name.starts_with("Gone")));
        for name in acknowledged.lock().unwrap().iter().filter(|name| !times.contains_key(name.as_str())) {
            assert!(told.contains(name), "{name} was acknowledged, and lost without a word");
            lost += 1;
        }
    }
    assert!(lost > 0 || faults < FAULTS.len() as u64);
    println!("{faults} faults, {} commands acknowledged, {lost} rolled back and told", count());
}
