//! The seeds, as pages show them.

use roundcall_core::{Seed, Tournament};

pub(crate) struct SeedView {
    pub(crate) hash: String,
    pub(crate) mixed_in: Option<String>,
    pub(crate) revealed: Option<String>,
    pub(crate) draws: u64,
}

pub(crate) fn seeds(tournament: &Tournament) -> Vec<SeedView> {
    let view = |seed: &Seed| SeedView {
        hash: seed.hash(),
        mixed_in: seed.mixed_in.clone(),
        revealed: seed.revealed(),
        draws: seed.draws,
    };
    tournament.seeds().iter().map(view).collect()
}
