//! The part of a new event's form about the door and the room.

use roundcall_core::{Changes, EntryChanges, FloorChanges, Settings};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::App;

#[derive(Deserialize)]
pub(super) struct NightForm {
    /// It counts only with a fee.
    pub(super) by_the_door: bool,
    pub(super) first_table: Option<u32>,
    pub(super) last_table: Option<u32>,
    pub(super) queue: Option<u32>,
}

impl NightForm {
    pub(super) fn of(earlier: Option<&Settings>) -> Self {
        let has_range = |own: &&Settings| own.floor.first_table > 1 || own.floor.last_table > 0;
        let floor = earlier.filter(has_range).map(|own| &own.floor);
        Self {
            by_the_door: earlier.is_none_or(|own| own.fee == 0 || own.entry.check_in),
            first_table: floor.map(|floor| floor.first_table),
            last_table: floor.map(|floor| floor.last_table),
            queue: earlier.map(|own| own.entry.queue),
        }
    }

    /// With no tables given, it takes those that the shop's other events of its day leave free.
    pub(super) async fn onto(self, app: &App, account: &str, mut choices: Changes) -> Result<Changes, Problem> {
        let queue = self.queue.unwrap_or_default();
        let (first, last) = match (self.first_table, self.last_table) {
            (None, None) => Room::on(app, account, choices.date.flatten(), choices.time_zone.clone())
                .await?
                .free_tables(queue as usize),
            (first, last) => (first.unwrap_or(1), last.unwrap_or_default()),
        };
        let (entry, floor) = (choices.entry.take().unwrap_or_default(), choices.floor.take().unwrap_or_default());
        let check_in = (choices.fee > Some(0)).then_some(self.by_the_door).or(entry.check_in);
        Ok(Changes {
            entry: Some(EntryChanges { check_in, queue: Some(queue), ..entry }),
            floor: Some(FloorChanges { first_table: Some(first), last_table: Some(last), ..floor }),
            ..choices
        })
    }
}
