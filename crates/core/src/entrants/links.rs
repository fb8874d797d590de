//! Entrants' private codes and officials' invitations. They are derived, not stored, so one can be shown again or replaced.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use subtle::ConstantTimeEq;

use crate::engine::command::Decision;
use crate::{Context, Entrant, EntrantId, Entry, Fact, Match, MatchId, Official, Tournament, Uid, Who};

/// Letters and digits that are hard to confuse when typed from a screen.
pub const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// Fifty bits. The characters after them spell the holder's id, so that checking a code takes one hash.
const ENTRANT_CHARS: usize = 10;

/// An official can do far more harm, and scans their code rather than typing it.
const OFFICIAL_CHARS: usize = 20;

const TABLE_CHARS: usize = 14;

const ID_CHARS: usize = 6;

/// A typed code without case, spaces or dashes, and the id that follows its secret.
fn read(typed: &str, secret_chars: usize) -> Option<(Vec<u8>, usize)> {
    let code = typed.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    let code: Vec<u8> = code.take(secret_chars + ID_CHARS).collect();
    let digit = |byte: &u8| ALPHABET.iter().position(|known| known == byte);
    let index = code.get(secret_chars..)?.iter().rev().try_fold(0, |index, byte| Some(index * 32 + digit(byte)?))?;
    Some((code, index))
}

impl Tournament {
    fn derive(&self, kind: &str, (uid, index): (Uid, usize), generation: u32, secret_chars: usize) -> String {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.link_key().0).expect("HMAC takes a key of any length");
        mac.update(format!("{kind} {} {generation}", uid.0).as_bytes());
        let secret = mac.finalize().into_bytes().into_iter().take(secret_chars).map(usize::from);
        let id = std::iter::successors(Some(index), |rest| Some(rest / 32).filter(|&rest| rest > 0));
        secret.chain(id).map(|digit| char::from(ALPHABET[digit % 32])).collect()
    }

    pub fn code_of(&self, entrant: &Entrant) -> String {
        self.derive("entrant", (entrant.uid, entrant.id.index()), entrant.link_generation, ENTRANT_CHARS)
    }

    pub fn invitation_of(&self, official: &Official) -> String {
        self.derive("official", (official.uid, official.id.index()), official.generation, OFFICIAL_CHARS)
    }

    /// For the slip of a race. It is longer than an entrant's, so that neither is taken for the other.
    pub fn code_of_table(&self, id: MatchId) -> String {
        // After a restore, a match of the same id may seat other teams.
        let seated = || self.any_match(id).into_iter().flat_map(Match::entrants);
        let mut teams = seated().fold(0, |all, &team| all ^ self.entrants()[team].uid.randomness());
        if teams == 0 && self.matches_when_restored.is_some_and(|before| id.index() >= before) {
            teams = seated().fold(0, |all, team| all << 16 ^ (team.index() as u64 + 1));
        }
        self.derive("table", (Uid(teams << 32 | id.index() as u64), id.index()), 0, TABLE_CHARS)
    }

    /// For a backup that takes the place of a later state. Teams whose ids only count would get the slips printed since.
    pub fn with_new_slips(self, context: &Context) -> Self {
        let only_count = self.entrants().ever().any(|one| one.uid.randomness() == 0);
        if self.rules().has_round_clock() || !only_count || self.matches_when_restored.is_some() {
            return self;
        }
        let (version, actor) = (self.version() + 1, context.actor.clone());
        self.after(Entry { version, at: context.now, actor, command: None, facts: vec![Fact::Upheld] })
    }

    pub fn table_coded(&self, typed: &str) -> Option<&Match> {
        let (code, index) = read(typed, TABLE_CHARS)?;
        let found = self.find_match(MatchId::at(index)).filter(|one| {
            !self.rules().has_round_clock() && one.table().is_some() && one.round <= self.published_rounds()
        });
        found.filter(|one| self.code_of_table(one.id).as_bytes().ct_eq(&code).into())
    }

    pub fn holder_of(&self, typed: &str) -> Option<&Entrant> {
        self.ever_holder_of(typed).filter(|one| self.entrants().is_listed(one.id))
    }

    /// The same, though they have been removed.
    pub(crate) fn ever_holder_of(&self, typed: &str) -> Option<&Entrant> {
        let ((code, index), entrants) = (read(typed, ENTRANT_CHARS)?, self.entrants());
        let id = (index < entrants.ids_given()).then(|| EntrantId::at(index))?;
        Some(&entrants[id]).filter(|entrant| self.code_of(entrant).as_bytes().ct_eq(&code).into())
    }

    /// None once they have been revoked.
    pub fn invited_by(&self, typed: &str) -> Option<&Official> {
        let (code, index) = read(typed, OFFICIAL_CHARS)?;
        self.officials().get(index).filter(|one| one.serves() && self.invitation_of(one).as_bytes().ct_eq(&code).into())
    }
}

pub(crate) fn replace(tournament: &Tournament, who: Who) -> Decision {
    Ok(vec![Fact::LinkReplaced { entrant: tournament.entrants().find(who)?.id }])
}
