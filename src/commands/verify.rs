use std::path::PathBuf;

use roundcall_core::record::{Record, Unreadable};

use crate::failure::{Failure, Outcome};
use crate::files::{in_file, read_up_to};
use crate::output;

/// Far more than the record of the largest event.
const MOST_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The public record of a closed event
    record: PathBuf,
    /// The seed's fingerprint as you noted it from the Rules page at the start
    #[arg(long, value_name = "FINGERPRINT", value_parser = fingerprint)]
    hash: Option<String>,
}

fn fingerprint(text: &str) -> Result<String, &'static str> {
    let digits: String = text.split_whitespace().collect();
    if digits.len() == 64 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        Ok(digits)
    } else {
        Err("a fingerprint is 64 hexadecimal digits")
    }
}

pub(crate) fn run(Args { record: path, hash }: Args) -> Outcome {
    let bytes = read_up_to(&path, MOST_BYTES)?;
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let record = Record::from_json(json).map_err(|error| match error {
        Unreadable::Newer => in_file(&path, "this record was written by a newer Roundcall: upgrade to verify it"),
        Unreadable::Malformed(error) => in_file(&path, format!("this is not a whole Roundcall record: {error}")),
    })?;
    let verification = record.verify(hash.as_deref());
    output::print(&roundcall_views::record::explain_verification(&record, &verification))?;
    if verification.faults.is_empty() { Ok(()) } else { Err(Failure::No) }
}
