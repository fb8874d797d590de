//! A kill spares the system's cache and a power cut does not, so this watches the system calls instead.

use crate::client::register;
use crate::server::Data;

const CALLS: &str = "trace=pwrite64,pwritev,write,writev,sendto,sendmsg,fsync,fdatasync";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Log {
    Untouched,
    Written,
    Flushed,
}

/// The state of the write-ahead log as each answer began, counting only what was written since the one before.
fn at_each_answer(trace: &str) -> Vec<Log> {
    let (mut answers, mut log, mut flushing) = (vec![], Log::Untouched, None);
    for (thread, call) in trace.lines().filter_map(|line| line.split_once(' ')) {
        let name = call.trim_start().split('(').next().unwrap();
        if call.contains("\"HTTP/1.") {
            answers.push(std::mem::replace(&mut log, Log::Untouched));
            flushing = None;
        } else if call.contains(".db-wal>") && name.ends_with("sync") {
            flushing = Some(thread).filter(|_| log == Log::Written);
        } else if call.contains(".db-wal>") {
            (log, flushing) = (Log::Written, None);
        }
        // A call that another thread's interrupts ends on a later line.
        if flushing == Some(thread) && !call.ends_with("<unfinished ...>") {
            (log, flushing) = (if call.ends_with("= 0") { Log::Flushed } else { log }, None);
        }
    }
    answers
}

#[test]
#[ignore = "needs strace"]
fn each_command_is_written_and_flushed_before_its_answer() {
    let data = Data::on_sqlite();
    let strace = ["strace", "-D", "-f", "-y", "-e", CALLS, "-o", "trace"];
    let (mut server, client) = data.launch(&strace, &[]).ready();
    // None calls for an automatic backup, which would write in between.
    let event = client.create("vanguard");
    for number in 0..25 {
        client.run(&event, register(&[format!("Player {number}")]));
    }
    client.version(&event);
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));

    let answers = at_each_answer(&std::fs::read_to_string(data.folder().join("trace")).unwrap());
    assert_eq!(answers, [&[Log::Flushed; 26][..], &[Log::Untouched]].concat());
}
