//! Everything that can be asked of a tournament. The pages and the API send the same commands.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sheet::{NewEntrant, Sheet};
use crate::{Actor, Ending, Fact, MatchId, Refusal, Score, Tournament};
use crate::{clock, drawing, import, registration, results, rounds, seeds, settings, undo};

/// Entrants are named by their numbers. A `result` is from the side of the match's first entrant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Changes the settings that are given. The last three apply to the stage being played.
    Configure {
        name: Option<String>,
        place: Option<String>,
        /// Null takes the date away.
        #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<String>, format = Date)]
        date: Option<Option<Date>>,
        best_of: Option<u8>,
        minutes: Option<u32>,
        ending: Option<Ending>,
    },
    /// Enters all of them or none. A late entrant joins the next round with no points.
    Register {
        entrants: Vec<NewEntrant>,
    },
    Rename {
        entrant: u32,
        name: String,
    },
    /// Takes out an entrant who was never paired.
    Remove {
        entrant: u32,
    },
    /// Leaves the event. An open match in a published round is lost.
    Drop {
        entrant: u32,
    },
    /// Brings back someone who dropped, from the next round on.
    Reinstate {
        entrant: u32,
    },
    /// Mixes a number rolled in public into the seed, before its first draw.
    MixIntoSeed {
        value: String,
    },
    /// Draws a round as a draft that only staff see.
    PairRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
    },
    /// Replaces a draft. Both draws stay in the history. If fewer than two are left, or the ending has been reached
    /// since, the draft is only withdrawn.
    RedrawRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
    },
    DiscardDraft {
        round: u32,
    },
    PublishRound {
        round: u32,
    },
    StartClock {
        round: u32,
    },
    /// Does what is left of pairing, publishing and starting the clock.
    BeginRound {
        round: u32,
        #[serde(default)]
        allow_rematch: bool,
    },
    /// Refused if the match has a different result.
    RecordResult {
        #[serde(rename = "match")]
        match_id: MatchId,
        /// `win`, `loss`, `draw`, `double-loss`, or games as `2-1` or `1-1-1`.
        #[schema(value_type = String, example = "win")]
        result: Score,
    },
    CorrectResult {
        #[serde(rename = "match")]
        match_id: MatchId,
        #[schema(value_type = String, example = "loss")]
        result: Score,
        reason: String,
    },
    /// Takes back the history entry of that version.
    Undo {
        entry: u64,
    },
    /// Ends the event and reveals its seed.
    Close {},
    /// Opens a closed event again, under a new seed.
    Reopen {},
    /// Comes from an uploaded file, never from JSON.
    #[serde(skip)]
    ImportSheet(Sheet),
}

/// Tells a null field from a missing one.
fn given<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

/// All that a decision needs from the outside world.
#[derive(Clone, Debug)]
pub struct Context {
    pub actor: Actor,
    pub now: Timestamp,
    /// Fresh random bytes, used only when a new seed is needed.
    pub entropy: [u8; 32],
}

/// The facts that a command comes to. None means that things already are as it asks.
pub(crate) type Decision = Result<Vec<Fact>, Refusal>;

impl Tournament {
    /// Works out what a command would change, without changing anything.
    pub fn decide(&self, context: &Context, command: Command) -> Decision {
        if self.is_closed() && !matches!(command, Command::Reopen {} | Command::Close {} | Command::Undo { .. }) {
            return Err(Refusal::Closed);
        }
        match command {
            Command::Configure { name, place, date, best_of, minutes, ending } => {
                settings::configure(self, settings::Changes { name, place, date, best_of, minutes, ending })
            }
            Command::Register { entrants } => registration::register(self, entrants),
            Command::Rename { entrant, name } => registration::rename(self, entrant, &name),
            Command::Remove { entrant } => registration::remove(self, entrant),
            Command::Drop { entrant } => registration::drop_out(self, entrant),
            Command::Reinstate { entrant } => registration::reinstate(self, entrant),
            Command::MixIntoSeed { value } => seeds::mix_in(self, &value),
            Command::PairRound { round, allow_rematch } => drawing::pair(self, round, allow_rematch),
            Command::RedrawRound { round, allow_rematch } => drawing::redraw(self, round, allow_rematch),
            Command::DiscardDraft { round } => rounds::discard(self, round),
            Command::PublishRound { round } => rounds::publish(self, round),
            Command::StartClock { round } => clock::start(self, context.now, round),
            Command::BeginRound { round, allow_rematch } => rounds::begin(self, context.now, round, allow_rematch),
            Command::RecordResult { match_id, result } => results::record(self, match_id, result),
            Command::CorrectResult { match_id, result, reason } => results::correct(self, match_id, result, &reason),
            Command::Undo { entry } => undo::undo(self, context, entry),
            Command::Close {} => seeds::close(self),
            Command::Reopen {} => Ok(seeds::reopen(self, context).into_iter().collect()),
            Command::ImportSheet(sheet) => import::import(self, &sheet),
        }
    }

    /// Decides and applies at once, for a tournament that lives only in memory.
    pub fn execute(&mut self, context: &Context, command: Command) -> Result<(), Refusal> {
        let facts = self.decide(context, command)?;
        if !facts.is_empty() {
            self.apply(self.next_entry(context, facts));
        }
        Ok(())
    }
}
