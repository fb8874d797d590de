//! The process is killed while it writes.

use std::time::Duration;

use crate::server::Data;
use crate::writers::Writers;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

/// How long each server lives. The seed settles that, but not where the system's scheduler has got to by then.
fn lifetimes() -> impl Iterator<Item = Duration> {
    let mut state = setting("ROUNDCALL_SEED", 1);
    (0..setting("ROUNDCALL_KILLS", 8)).map(move |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Duration::from_micros((state >> 33) % 120_000)
    })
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
