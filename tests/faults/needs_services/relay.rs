//! A stretch of network between a server and PostgreSQL, on loopback, that can be made to fail.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::server::Data;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Working,
    /// Connections are closed, old and new.
    Cut,
    /// Nothing gets through, and no connection that was used meanwhile ever works again.
    Silent,
    /// The same, but for word of other servers' commits.
    SilentButForWord,
    /// The next commit of a command arrives, and its connection then hears nothing more.
    LosingAReply,
}

struct Shared {
    line: Mutex<Line>,
    open: Mutex<Vec<TcpStream>>,
    has_ended: AtomicBool,
}

/// What has been seen on one connection.
#[derive(Default)]
struct Seen {
    listens: AtomicBool,
    writes: AtomicBool,
    is_deaf: AtomicBool,
}

pub(crate) struct Relay {
    shared: Arc<Shared>,
    address: SocketAddr,
    /// The same database by way of it, with a folder of its own.
    pub(crate) data: Data,
}

fn pass_on(shared: &Shared, seen: &Seen, mut from: &TcpStream, mut to: &TcpStream, is_reply: bool) {
    let mut bytes = [0; 64 * 1024];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        let says = |words: &str| !is_reply && bytes[..count].windows(words.len()).any(|part| part == words.as_bytes());
        seen.listens.fetch_or(says("LISTEN"), Ordering::SeqCst);
        // A statement's text is sent only once, but its values always are.
        let writes = says("\"facts\"") || seen.writes.load(Ordering::SeqCst) && !says("BEGIN");
        seen.writes.store(writes, Ordering::SeqCst);
        let mut line = shared.line.lock().unwrap();
        let is_silent =
            *line == Line::Silent || *line == Line::SilentButForWord && !seen.listens.load(Ordering::SeqCst);
        let is_lost = seen.is_deaf.fetch_or(is_silent, Ordering::SeqCst) || is_silent;
        if *line == Line::LosingAReply && writes && says("COMMIT") {
            seen.is_deaf.store(true, Ordering::SeqCst);
            *line = Line::Working;
        }
        drop(line);
        if !is_lost && to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}

impl Relay {
    pub(crate) fn to(data: &Data) -> Self {
        let (listener, postgres) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), data.url.split(['@', '/']).nth(3).unwrap());
        let (address, postgres) = (listener.local_addr().unwrap(), postgres.to_owned());
        let shared =
            Arc::new(Shared { line: Mutex::new(Line::Working), open: Mutex::default(), has_ended: false.into() });
        let relay = Self {
            shared: Arc::clone(&shared),
            address,
            data: Data::at(&data.url.replace(&postgres, &address.to_string())),
        };
        std::thread::spawn(move || {
            for near in listener.incoming().flatten().take_while(|_| !shared.has_ended.load(Ordering::SeqCst)) {
                let (line, Ok(far)) = (shared.line.lock().unwrap(), TcpStream::connect(&postgres)) else { continue };
                if *line == Line::Cut {
                    continue;
                }
                near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
                let mut open = shared.open.lock().unwrap();
                open.retain(|socket| socket.peer_addr().is_ok());
                open.push(near.try_clone().unwrap());
                let shared = Arc::clone(&shared);
                std::thread::spawn(move || {
                    let seen = Seen::default();
                    std::thread::scope(|scope| {
                        scope.spawn(|| pass_on(&shared, &seen, &far, &near, true));
                        pass_on(&shared, &seen, &near, &far, false);
                    });
                });
            }
        });
        relay
    }

    pub(crate) fn line(&self) -> Line {
        *self.shared.line.lock().unwrap()
    }

    pub(crate) fn set(&self, line: Line) {
        *self.shared.line.lock().unwrap() = line;
        for socket in self.shared.open.lock().unwrap().iter().filter(|_| line == Line::Cut) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.has_ended.store(true, Ordering::SeqCst);
        self.set(Line::Cut);
        let _ = TcpStream::connect(self.address);
    }
}
