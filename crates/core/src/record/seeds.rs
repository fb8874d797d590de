//! The secret seed behind every draw: its hash is public from the start, and closing reveals it.

use roundcall_pairing::Draw;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::engine::command::Decision;
use crate::engine::input;
use crate::{Context, Fact, Field, Refusal, Tournament};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    /// The seed that a number typed on the command line stands for.
    pub fn from_number(number: u64) -> Self {
        Self(Sha256::digest(number.to_string()).into())
    }
}

/// Keeps seeds out of logs.
impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    secret: Secret,
    pub mixed_in: Option<String>,
    /// Draws made from it, discarded ones too.
    pub draws: u64,
    pub(crate) revealed: bool,
}

/// Which random stream made a draw, and by which version of the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct DrawRef {
    /// An index into the tournament's seeds.
    pub seed: usize,
    pub stream: u64,
    pub method: u32,
}

impl Seed {
    pub(crate) fn new(secret: Secret) -> Self {
        Self { secret, mixed_in: None, draws: 0, revealed: false }
    }

    /// SHA-256 of the seed's 32 bytes, in hexadecimal.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(self.secret.0))
    }

    pub(crate) fn secret(&self) -> Secret {
        self.secret
    }

    pub fn revealed(&self) -> Option<String> {
        self.revealed.then(|| hex::encode(self.secret.0))
    }

    fn key(&self) -> [u8; 32] {
        match &self.mixed_in {
            Some(value) => Sha256::new().chain_update(self.secret.0).chain_update(value).finalize().into(),
            None => self.secret.0,
        }
    }
}

impl Tournament {
    /// The version of the method that draws its rounds. Pods have their own.
    pub(crate) fn method(&self) -> u32 {
        if self.rules().has_pods() { roundcall_pairing::pods::METHOD } else { roundcall_pairing::METHOD }
    }

    pub(crate) fn next_draw(&self) -> (DrawRef, Draw) {
        let seed = self.seed();
        let draw = DrawRef { seed: self.seeds().len() - 1, stream: seed.draws, method: self.method() };
        (draw, Draw::new(&seed.key(), draw.stream))
    }

    /// Once only, and before any draw, or the organiser could try numbers until a pairing suits.
    pub fn can_mix_into_seed(&self) -> bool {
        !self.is_closed() && self.seed().draws == 0 && self.seed().mixed_in.is_none()
    }
}

pub(crate) fn mix_in(tournament: &Tournament, value: &str) -> Decision {
    let value = input::text(Field::Value, value)?;
    if tournament.can_mix_into_seed() { Ok(vec![Fact::MixedIntoSeed { value }]) } else { Err(Refusal::SeedInUse) }
}

/// The old seed is public by now, so further draws need a new one.
pub(crate) fn reopen(tournament: &Tournament, context: &Context) -> Option<Fact> {
    tournament.is_closed().then_some(Fact::Reopened { seed: Secret(context.entropy) })
}
