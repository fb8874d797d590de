//! Entrants' private codes. They are derived, not stored, so one can be shown again or replaced.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use subtle::ConstantTimeEq;

use crate::command::Decision;
use crate::{Entrant, EntrantId, Fact, Tournament, registration};

/// Letters and digits that are hard to confuse when typed from a screen.
pub const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// Fifty bits. The characters after them spell the entrant's id, so that checking a code takes one hash.
const SECRET_CHARS: usize = 10;
const ID_CHARS: usize = 6;

impl Tournament {
    pub fn code_of(&self, entrant: &Entrant) -> String {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.link_key().0).expect("HMAC takes a key of any length");
        mac.update(format!("entrant {} {}", entrant.id.index(), entrant.link_generation).as_bytes());
        let secret = mac.finalize().into_bytes().into_iter().take(SECRET_CHARS).map(usize::from);
        let id = std::iter::successors(Some(entrant.id.index()), |rest| Some(rest / 32).filter(|&rest| rest > 0));
        secret.chain(id).map(|digit| char::from(ALPHABET[digit % 32])).collect()
    }

    /// Case, spaces and dashes do not matter.
    pub fn holder_of(&self, typed: &str) -> Option<&Entrant> {
        let code = typed.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
        let code: Vec<u8> = code.take(SECRET_CHARS + ID_CHARS).collect();
        let digit = |byte: &u8| ALPHABET.iter().position(|known| known == byte);
        let index =
            code.get(SECRET_CHARS..)?.iter().rev().try_fold(0, |index, byte| Some(index * 32 + digit(byte)?))?;
        let entrants = self.entrants();
        let id = (index < entrants.ids_given()).then(|| EntrantId::at(index)).filter(|&id| entrants.is_listed(id))?;
        Some(&entrants[id]).filter(|entrant| self.code_of(entrant).as_bytes().ct_eq(&code).into())
    }
}

pub(crate) fn replace(tournament: &Tournament, number: u32) -> Decision {
    Ok(vec![Fact::LinkReplaced { entrant: registration::numbered(tournament, number)?.id }])
}
