//! A zip, written in memory a file at a time.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub struct Zipped(ZipWriter<Cursor<Vec<u8>>>);

impl Default for Zipped {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }
}

impl Zipped {
    /// The path is unpacked as it is given, so it must hold no user's text.
    pub fn add(&mut self, path: &str, content: &[u8]) -> io::Result<()> {
        self.0.start_file(path, SimpleFileOptions::default().unix_permissions(0o644))?;
        self.0.write_all(content)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
