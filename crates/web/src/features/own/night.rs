//! How an entrant's night ended, and what it did to their season.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use roundcall_core::people::Shop;
use roundcall_core::standings::MatchCount;
use roundcall_core::{Entrant, Tournament, Uid};
use roundcall_store::Live;
use roundcall_views::language::{Language, Text};
use roundcall_views::seasons::{Move, moves};
use roundcall_views::systems::podium;
use serde::Serialize;
use tokio::sync::Mutex;
use utoipa::ToSchema;

use crate::server::problem::Problem;
use crate::server::state::{App, blocking};

type Moves = Arc<HashMap<Uid, Vec<Move>>>;

/// By event, while its shop stays the same, so that a hall of phones costs three season tables and not three each.
#[derive(Default)]
pub(super) struct SeasonMoves(Mutex<HashMap<String, (Weak<Shop>, Moves)>>);

impl SeasonMoves {
    pub(super) async fn of(&self, app: &App, live: &Live) -> Result<Moves, Problem> {
        let counts = |event: &Tournament| event.is_closed() && event.settings().season.is_some();
        if !counts(&live.read()) {
            return Ok(Moves::default());
        }
        let (shop, event) = (app.store.shop(live.account()).await?, live.id().to_owned());
        let (read, mut known) = (Arc::downgrade(&shop), self.0.lock().await);
        if let Some((_, found)) = known.get(&event).filter(|(of, _)| of.ptr_eq(&read)) {
            return Ok(Arc::clone(found));
        }
        let found = Arc::new(blocking(move || Ok(moves(&shop, &event))).await?);
        known.retain(|_, (of, _)| of.strong_count() > 0);
        known.insert(live.id().into(), (read, Arc::clone(&found)));
        Ok(found)
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = OwnNight)]
pub(super) struct Night {
    pub(super) rank: usize,
    /// How many rank with them: everyone, or their division or block.
    of: usize,
    division: Option<String>,
    pub(super) champion: bool,
    /// The playoff's too. A bye is a win.
    pub(super) matches: MatchCount,
    /// One for each of a team's members. Empty in an event of no season.
    pub(super) seasons: Vec<Move>,
}

impl Night {
    /// None until the event is closed, and for someone who has no place in it.
    pub(super) fn of(language: Language, tournament: &Tournament, entrant: &Entrant, moves: &Moves) -> Option<Self> {
        let standings = tournament.is_closed().then(|| tournament.standings())?;
        let row = standings.row_of(entrant.id)?;
        let group = standings.rows.chunk_by(|a, b| a.block == b.block).find(|rows| rows[0].block == row.block)?;
        Some(Self {
            rank: row.rank,
            of: group.len(),
            division: row.block.map(|block| roundcall_views::systems::group_name(language, tournament, block)),
            champion: podium::champion(tournament, group) == Some(row),
            matches: podium::whole_record(tournament, entrant),
            seasons: moves.get(&entrant.uid).cloned().unwrap_or_default(),
        })
    }

    pub(super) fn place(&self, language: Language) -> Text {
        let place = language.t(if self.division.is_some() { "own-place-in" } else { "own-place" });
        place
            .with("division", self.division.as_deref().unwrap_or_default())
            .with("rank", self.rank)
            .with("count", self.of)
    }
}
