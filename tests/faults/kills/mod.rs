//! The process is killed while it writes.

mod chores;
mod upgrade;

use std::time::Duration;

use crate::server::Data;
use crate::writers::Writers;

/// How long each server lives.
fn lifetimes() -> impl Iterator<Item = Duration> {
    crate::random_numbers().take(kills_wanted()).map(|number| Duration::from_micros(number % 120_000))
}

fn kills_wanted() -> usize {
    crate::setting("ROUNDCALL_KILLS", 8) as usize
}

fn kill_again_and_again(data: Data) {
    let (mut server, mut client) = data.serve(&[]);
    let (mut writers, mut unanswered) = (Writers::new(client), 0);
    for lifetime in lifetimes() {
        // However slow the machine, every server has acknowledged something.
        assert!(writers.0.iter_mut().all(|writer| writer.write(client)));
        let kill = || {
            std::thread::sleep(lifetime);
            drop(server);
        };
        writers.work(|_, writer| writer.write_until_it_fails(client), kill);
        (server, client) = data.serve(&[]);
        unanswered += writers.check(client);
    }
    writers.settle(client);
    let (kills, acknowledged) = (lifetimes().count(), writers.acknowledged());
    println!("{kills} kills, {acknowledged} commands acknowledged, {unanswered} found saved but unanswered");
}

#[test]
fn a_kill_loses_nothing_acknowledged_and_leaves_nothing_half_done() {
    kill_again_and_again(Data::on_sqlite());
}

mod needs_services {
    use super::*;

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_kill_loses_nothing_on_postgres_either() {
        kill_again_and_again(Data::on_postgres());
    }

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn when_one_of_two_servers_dies_the_other_carries_on_and_takes_its_clients() {
        let data = Data::on_postgres();
        let (_survivor, steady) = data.serve(&[]);
        let mut writers = Writers::new(steady);
        for lifetime in lifetimes().take(8) {
            let (server, doomed) = data.serve(&[]);
            let work = |number: usize, writer: &mut crate::writers::Writer| {
                if number.is_multiple_of(2) {
                    writer.write_until_it_fails(doomed);
                }
                assert!((0..15).all(|_| writer.write(steady)), "the survivor failed a request");
            };
            writers.work(work, || {
                std::thread::sleep(lifetime);
                drop(server);
            });
            assert_eq!(writers.check(steady), 0);
        }
        writers.settle(steady);
    }
}
