//! The forms of the entry and floor settings, the eligibility lists and the penalty catalogue.

use std::collections::BTreeMap;

use roundcall_core::judging::penalties::{Infraction, Sanction};
use roundcall_core::{Changes, Command, Eligibility, Ending, EntryChanges, FloorChanges, System};
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::fields::Ticked;
use crate::ui::forms::{CommandForm, Kind, lines, numbers};

#[derive(Deserialize)]
pub(super) struct Entry {
    announcement: String,
    starts: String,
    sign_up: bool,
    passes: bool,
    cap: Option<u32>,
    check_in: bool,
    nicknames: bool,
    player_ids: bool,
    deck_codes: bool,
    queue: Option<u32>,
}

impl CommandForm for Entry {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let entry = EntryChanges {
            announcement: Some(self.announcement),
            starts: Some(self.starts),
            sign_up: Some(self.sign_up),
            passes: Some(self.passes),
            cap: Some(self.cap.unwrap_or_default()),
            check_in: Some(self.check_in),
            nicknames: Some(self.nicknames),
            meeting: None,
            player_ids: Some(self.player_ids),
            deck_codes: Some(self.deck_codes),
            queue: Some(self.queue.unwrap_or_default()),
        };
        Ok(Command::Configure(Changes { entry: Some(entry), ..Changes::default() }))
    }
}

#[derive(Deserialize)]
pub(super) struct Meeting {
    meeting: bool,
}

impl CommandForm for Meeting {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let entry = EntryChanges { meeting: Some(self.meeting), ..EntryChanges::default() };
        Ok(Command::Configure(Changes { entry: Some(entry), ..Changes::default() }))
    }
}

/// The same form as [`numbers`] reads.
pub(super) fn written_tables(tables: &[u32]) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    tables.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
}

#[derive(Deserialize)]
pub(super) struct Floor {
    level: Option<u8>,
    official: bool,
    clock_on_phones: bool,
    self_reporting: bool,
    odds: bool,
    concessions: bool,
    preparation: Option<u32>,
    extra_turns: Option<u8>,
    appendix_a: bool,
    conferring: bool,
    tables_out: String,
    first_table: Option<u32>,
    last_table: Option<u32>,
}

impl CommandForm for Floor {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let floor = FloorChanges {
            level: self.level,
            official: Some(self.official),
            clock_on_phones: Some(self.clock_on_phones),
            self_reporting: Some(self.self_reporting),
            odds: Some(self.odds),
            concessions: Some(self.concessions),
            preparation: Some(self.preparation.unwrap_or_default()),
            extra_turns: Some(self.extra_turns.unwrap_or_default()),
            appendix_a: Some(self.appendix_a),
            conferring: Some(self.conferring),
            tables_out: Some(numbers(&self.tables_out, "not-tables")?),
            first_table: Some(self.first_table.unwrap_or(1)),
            last_table: Some(self.last_table.unwrap_or_default()),
        };
        Ok(Command::Configure(Changes { floor: Some(floor), ..Changes::default() }))
    }
}

#[derive(Deserialize)]
pub(super) struct Lists {
    barred: String,
    invited: String,
}

impl CommandForm for Lists {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let [barred, invited] = [self.barred, self.invited].map(|list| lines(&list).map(String::from).collect());
        Ok(Command::SetEligibility(Eligibility { barred, invited }))
    }
}

/// Each map is by row. A row without a name, or with its box ticked, is left out.
#[derive(Deserialize)]
pub(super) struct Catalogue {
    name: BTreeMap<usize, Option<String>>,
    level1: BTreeMap<usize, Sanction>,
    level2: BTreeMap<usize, Sanction>,
    level3: BTreeMap<usize, Sanction>,
    remove: Ticked<usize>,
}

impl CommandForm for Catalogue {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let kept = self.name.into_iter().filter(|(row, _)| !self.remove.0.contains(row));
        let infraction = |(row, name): (usize, Option<String>)| {
            let levels = [&self.level1, &self.level2, &self.level3];
            Some(Infraction {
                name: name?,
                penalties: levels.map(|level| *level.get(&row).unwrap_or(&Sanction::Caution)),
            })
        };
        Ok(Command::Configure(Changes {
            infractions: Some(kept.filter_map(infraction).collect()),
            ..Changes::default()
        }))
    }
}

#[derive(Deserialize)]
pub(super) struct League {}

impl CommandForm for League {
    fn command(self, _: Kind) -> Result<Command, Problem> {
        let (system, ending) = (Some(System::League), Some(Ending::Advised {}));
        Ok(Command::Configure(Changes { system, ending, ..Changes::default() }))
    }
}
