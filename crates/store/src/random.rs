//! Randomness from the operating system.

use roundcall_core::entrants::links::ALPHABET;

use crate::StoreError;

pub(crate) fn random_bytes<const N: usize>() -> Result<[u8; N], StoreError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| StoreError::Internal(format!("no randomness: {error}")))?;
    Ok(bytes)
}

/// Five random bits a character.
pub fn random_token<const N: usize>() -> Result<String, StoreError> {
    Ok(as_token(&random_bytes::<N>()?))
}

pub(crate) fn as_token(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}
