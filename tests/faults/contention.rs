//! Twenty clients ask for the same thing in the same instant.

use std::sync::Barrier;

use serde_json::{Value, json};

use crate::client::{Answer, Client};
use crate::server::Data;

const CLIENTS: usize = 20;

fn at_once(servers: &[Client], event: &str, command: impl Fn(usize) -> Value + Sync) -> Vec<Answer> {
    let start = Barrier::new(CLIENTS);
    let ask = |number: usize| {
        start.wait();
        servers[number % servers.len()].attempt(event, command(number))
    };
    std::thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|number| scope.spawn(move || ask(number))).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    })
}

fn contend(servers: &[Client]) {
    let event = servers[0].event_of_four();
    for round in 1..=2 {
        let before = servers[0].version(&event);
        let answers = at_once(servers, &event, |_| json!({"type": "pair_round", "round": round}));
        let count = |status| answers.iter().filter(|answer| answer.status == status).count();
        assert_eq!((count(200), count(409)), (1, CLIENTS - 1), "{answers:?}");
        assert_eq!(servers[0].run(&event, json!({"type": "publish_round", "round": round})), before + 2);

        let path = format!("/rounds/{round}");
        for table in 0..2 {
            let (before, id) = (servers[0].version(&event), &servers[0].read(&event, &path)["matches"][table]["id"]);
            let said = |number: usize| ["win", "loss", "draw"][number % 3];
            let answers = at_once(
                servers,
                &event,
                |number| json!({"type": "record_result", "match": id, "result": said(number)}),
            );
            let kept = &servers[0].read(&event, &path)["matches"][table]["result"];
            for (number, answer) in answers.iter().enumerate() {
                let expected = if kept == said(number) { (200, Value::Null) } else { (409, "result-differs".into()) };
                assert_eq!((answer.status, answer.json()["code"].clone()), expected);
            }
            assert!(servers.iter().all(|server| server.version(&event) == before + 1));
        }
        assert!(servers.iter().all(|server| server.read(&event, &path) == servers[0].read(&event, &path)));
    }
}

#[test]
fn of_twenty_clients_one_pairs_the_round_and_all_who_differ_from_the_first_result_are_told() {
    let data = Data::on_sqlite();
    let (_server, client) = data.serve(&[]);
    contend(&[client]);
}

mod needs_services {
    use super::*;

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn twenty_clients_fare_the_same_across_two_servers() {
        let data = Data::on_postgres();
        let ((_first, one), (_second, other)) = (data.serve(&[]), data.serve(&[]));
        contend(&[one, other]);
    }
}
