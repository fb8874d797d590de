//! What shows that a stored row is as it was written. It is no defence against someone who can write to the database.

use sha2::{Digest, Sha256};

pub(crate) fn checksum(parts: &[&[u8]]) -> i64 {
    let add = |hash: Sha256, part: &&[u8]| hash.chain_update((part.len() as u64).to_le_bytes()).chain_update(part);
    let digest = parts.iter().fold(Sha256::new(), add).finalize();
    digest.iter().take(8).fold(0, |sum, &byte| sum << 8 | i64::from(byte))
}
