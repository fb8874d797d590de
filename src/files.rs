//! Reading the files that a command is given.

use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};

use roundcall_core::engine::limits;
use roundcall_files::{Encoding, File, FileError, LeftOut};
use roundcall_views::language::Language;

use crate::failure::{Failure, Outcome};
use crate::output;

const LEFT_OUT_SHOWN: usize = 50;

#[derive(clap::Args)]
pub(crate) struct Choices {
    /// Of the text files that are not UTF-8 and have no byte-order mark, such as windows-1250
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
    /// Which tab of a workbook to read, where several would fit
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,
}

/// A file, and how to read it.
pub(crate) struct Given {
    path: PathBuf,
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
    pub(crate) tab: Option<String>,
}

impl Choices {
    /// One option serves all of a command's files. Beside a file that needs it, those in UTF-8 stay so, as does a sheet
    /// that `pair` wrote beside a roster from Excel.
    pub(crate) fn open<const N: usize>(&self, paths: [Option<&Path>; N]) -> Outcome<[Option<Given>; N]> {
        let mut files = [const { None }; N];
        for (file, path) in files.iter_mut().zip(paths) {
            let given = |path: &Path| read(path).map(|bytes| self.given(path.into(), bytes));
            *file = path.map(given).transpose()?;
        }
        let is_utf8 = |file: &Given| str::from_utf8(&file.bytes).is_ok() && !file.bytes.contains(&0);
        if !files.iter().flatten().all(is_utf8) {
            files.iter_mut().flatten().filter(|file| is_utf8(file)).for_each(|file| file.encoding = None);
        }
        Ok(files)
    }

    pub(crate) fn given(&self, path: PathBuf, bytes: Vec<u8>) -> Given {
        Given { path, bytes, encoding: self.encoding, tab: self.tab.clone() }
    }
}

impl Given {
    pub(crate) fn read<T>(&self, reader: impl FnOnce(File) -> Result<T, FileError>) -> Outcome<T> {
        reader(File { bytes: &self.bytes, encoding: self.encoding, tab: self.tab.as_deref() })
            .map_err(|error| self.fault(error))
    }

    pub(crate) fn fault(&self, cause: impl Display) -> Failure {
        in_file(&self.path, cause)
    }

    /// Says which tab was taken, and which lines were left out.
    pub(crate) fn report(&self, tab: Option<&str>, lines: &[LeftOut]) {
        if let Some(tab) = tab.filter(|_| self.tab.is_none() && File::new(&self.bytes).tabs().len() > 1) {
            output::note(&format!("{}: {}", self.path.display(), Language::ENGLISH.t("tab-read").with("tab", tab)));
        }
        for one in lines.iter().take(LEFT_OUT_SHOWN) {
            output::note(&format!(
                "{}: {}",
                self.path.display(),
                roundcall_views::refusals::left_out(one, Language::ENGLISH)
            ));
        }
        if lines.len() > LEFT_OUT_SHOWN {
            output::note(&format!(
                "{}: Further lines left out: {}.",
                self.path.display(),
                lines.len() - LEFT_OUT_SHOWN
            ));
        }
    }
}

pub(crate) fn in_file(path: &Path, cause: impl Display) -> Failure {
    Failure::BadInput(format!("{}: {cause}", path.display()))
}

/// Reads one byte past the limit at most, which is enough for the readers to refuse it.
pub(crate) fn read(path: &Path) -> Outcome<Vec<u8>> {
    read_up_to(path, limits::UPLOAD_BYTES)
}

pub(crate) fn read_up_to(path: &Path, most: usize) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(|error| in_file(path, error))?;
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| in_file(path, error))?;
    Ok(bytes)
}
