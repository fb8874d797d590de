#![allow(clippy::unwrap_used)]

mod backups;
mod decks;
mod manual;
mod odds;
mod offline;
mod opening;
mod serving;
mod verify;

use std::process::Command;

use tempfile::TempDir;

/// A folder in which the binary is run.
struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
    }
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_roundcall"));
        command.args(args.split(' ')).current_dir(self.0.path());
        command
    }

    fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args))
    }

    fn out(&self, args: &str) -> String {
        let run = self.run(args);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out
    }
}
