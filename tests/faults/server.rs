//! A server's data, and its process.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use tempfile::TempDir;

use crate::client::{Client, TOKEN};
use crate::eventually;

pub(crate) fn provided(name: &str) -> String {
    std::env::var(name).expect("run this under .ci/with-postgres")
}

#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()));
    assert!(done.status.success(), "{command:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap().trim().into()
}

pub(crate) fn sql(url: &str, statements: &str) -> String {
    output_of(Command::new("psql").args(["--no-psqlrc", "--tuples-only", "--command", statements, url]))
}

/// It takes start, stop or restart. The last two are a crash: what was not written out is lost.
pub(crate) fn tell_postgres(to: &str) {
    output_of(Command::new(provided("ROUNDCALL_TEST_PG_CTL")).arg(to));
}

/// It outlasts any number of servers.
pub(crate) struct Data {
    folder: TempDir,
    /// As `--database` takes it.
    pub(crate) url: String,
}

impl Data {
    pub(crate) fn at(url: &str) -> Self {
        Self { folder: TempDir::new().unwrap(), url: url.into() }
    }

    pub(crate) fn on_sqlite() -> Self {
        Self::at("sqlite:events.db")
    }

    pub(crate) fn on_postgres() -> Self {
        Self::on_postgres_with("")
    }

    /// The options are those of `CREATE DATABASE`.
    pub(crate) fn on_postgres_with(options: &str) -> Self {
        let server = provided("ROUNDCALL_TEST_POSTGRES");
        let name = format!("test_{}", roundcall_store::random_token::<12>().unwrap());
        sql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name} {options}"));
        Self::at(&format!("{server}/{name}"))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// On this data. The wrapper is a command that turns into the program named after it.
    pub(crate) fn command(&self, wrapper: &[&str], words: &[&str]) -> Command {
        let words =
            [wrapper, &[env!("CARGO_BIN_EXE_roundcall")], words, &["--data", ".", "--database", &self.url]].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.folder()).env("ROUNDCALL_ADMIN_TOKEN", TOKEN);
        command
    }

    pub(crate) fn launch(&self, wrapper: &[&str], options: &[&str]) -> Server {
        let mut command = self.command(wrapper, &[&["--host", "127.0.0.1", "--port", "0"], options].concat());
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut process = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let (out, err) = (Output::of(process.stdout.take().unwrap()), Output::of(process.stderr.take().unwrap()));
        Server { process, out, err }
    }

    pub(crate) fn serve(&self, options: &[&str]) -> (Server, Client) {
        self.launch(&[], options).ready()
    }
}

/// Whether any file in that folder or below has those words, packed or not.
pub(crate) fn is_in_a_file(folder: &Path, words: &str) -> bool {
    std::fs::read_dir(folder).unwrap().flatten().map(|file| file.path()).any(|path| {
        let mut bytes = std::fs::read(&path).unwrap_or_default();
        let _ = flate2::read::GzDecoder::new(&*bytes.clone()).read_to_end(&mut bytes);
        if path.is_dir() { is_in_a_file(&path, words) } else { String::from_utf8_lossy(&bytes).contains(words) }
    })
}

/// Read as it comes, so that a full pipe never stops the server.
pub(crate) struct Output(Arc<Mutex<String>>, JoinHandle<()>);

impl Output {
    fn of(pipe: impl Read + Send + 'static) -> Self {
        let text = Arc::new(Mutex::new(String::new()));
        let growing = Arc::clone(&text);
        let keep = move |line: String| growing.lock().unwrap().push_str(&(line + "\n"));
        Self(text, std::thread::spawn(|| BufReader::new(pipe).lines().map_while(Result::ok).for_each(keep)))
    }

    pub(crate) fn text(&self) -> String {
        self.0.lock().unwrap().clone()
    }

    fn has_ended(&self) -> bool {
        self.1.is_finished()
    }

    /// The rest of the line.
    fn after(&self, words: &str) -> Option<String> {
        eventually(&format!("it printed {words}"), || self.has_ended() || self.text().contains(words));
        Some(self.text().split_once(words)?.1.lines().next()?.into())
    }
}

/// Dropping it kills it, without warning.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) out: Output,
    pub(crate) err: Output,
}

impl Server {
    pub(crate) fn ready(self) -> (Self, Client) {
        let address = self.out.after("On this computer  http://").expect("the server did not start");
        (self, Client(address.parse().unwrap()))
    }

    /// What it said in refusing to start.
    #[track_caller]
    pub(crate) fn refusal(mut self) -> String {
        assert_eq!(self.exit_status(), Some(2));
        self.err.text()
    }

    pub(crate) fn password_link(&self) -> String {
        format!("/password/{}", self.out.after("/password/").unwrap())
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        output_of(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]));
    }

    /// Waits for it to end, and for all that it printed.
    pub(crate) fn exit_status(&mut self) -> Option<i32> {
        eventually("the server ended", || self.out.has_ended() && self.err.has_ended());
        self.process.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        if std::thread::panicking() {
            eventually("its log ended", || self.err.has_ended());
            eprintln!("The server said:\n{}", self.err.text());
        }
    }
}
