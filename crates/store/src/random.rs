//! Randomness from the operating system.

use crate::StoreError;

pub(crate) fn random_bytes<const N: usize>() -> Result<[u8; N], StoreError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| StoreError::Internal(format!("no randomness: {error}")))?;
    Ok(bytes)
}

/// Five random bits a character, from letters and digits that are hard to confuse when typed from a screen.
pub fn random_token<const N: usize>() -> Result<String, StoreError> {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    Ok(random_bytes::<N>()?.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
}
