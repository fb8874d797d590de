//! Reading the forms of the entry and floor settings, the eligibility lists and the penalty catalogue.

use roundcall_core::engine::{input, limits};
use roundcall_core::judging::penalties::{Infraction, Sanction};
use roundcall_core::{Changes, Eligibility, Ending, EntryChanges, FloorChanges, System};

use crate::server::problem::Problem;
use crate::ui::fields::Fields;

fn ticked(fields: &Fields, name: &str) -> Option<bool> {
    Some(fields.text(name) == "true")
}

pub(super) fn entry(fields: &Fields) -> Result<Changes, Problem> {
    let entry = EntryChanges {
        announcement: Some(fields.text("announcement").into()),
        starts: Some(fields.text("starts").into()),
        sign_up: ticked(fields, "sign_up"),
        cap: Some(fields.number("cap")?.unwrap_or_default()),
        check_in: ticked(fields, "check_in"),
        nicknames: ticked(fields, "nicknames"),
        meeting: None,
    };
    Ok(Changes { entry: Some(entry), ..Changes::default() })
}

pub(super) fn meeting(fields: &Fields) -> Changes {
    Changes {
        entry: Some(EntryChanges { meeting: ticked(fields, "meeting"), ..EntryChanges::default() }),
        ..Changes::default()
    }
}

/// Such as `4, 10-12`.
fn tables(typed: &str) -> Result<Vec<u32>, Problem> {
    let (typed, mut tables) =
        (typed.replace('–', "-").split('-').map(str::trim).collect::<Vec<_>>().join("-"), Vec::new());
    for part in typed.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let range = first.parse::<u32>().ok().zip(last.parse::<u32>().ok()).filter(|(first, last)| first <= last);
        let (first, last) = range.ok_or_else(|| Problem::invalid("not-tables").with("value", input::excerpt(part)))?;
        tables.extend((first..=last).take(limits::LISTED - tables.len()));
    }
    Ok(tables)
}

/// The same form as [`tables`] reads.
pub(super) fn written_tables(tables: &[u32]) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    tables.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
}

pub(super) fn floor(fields: &Fields) -> Result<Changes, Problem> {
    let floor = FloorChanges {
        level: fields.number("level")?,
        official: ticked(fields, "official"),
        clock_on_phones: ticked(fields, "clock_on_phones"),
        self_reporting: ticked(fields, "self_reporting"),
        concessions: ticked(fields, "concessions"),
        preparation: Some(fields.number("preparation")?.unwrap_or_default()),
        extra_turns: Some(fields.number("extra_turns")?.unwrap_or_default()),
        appendix_a: ticked(fields, "appendix_a"),
        conferring: ticked(fields, "conferring"),
        tables_out: Some(tables(fields.text("tables_out"))?),
    };
    Ok(Changes { floor: Some(floor), ..Changes::default() })
}

pub(super) fn eligibility(fields: &Fields) -> Eligibility {
    let list = |name| fields.text(name).lines().filter(|line| !line.trim().is_empty()).map(String::from).collect();
    Eligibility { barred: list("barred"), invited: list("invited") }
}

/// A row without a name, or with its box ticked, is left out.
pub(super) fn catalogue(fields: &Fields) -> Result<Changes, Problem> {
    let mut infractions = Vec::new();
    for row in 0..=limits::INFRACTIONS {
        let name = fields.text(&format!("name-{row}"));
        let at = |level| Ok::<_, Problem>(fields.choice(&format!("level{level}-{row}"))?.unwrap_or(Sanction::Caution));
        if !name.is_empty() && fields.text(&format!("remove-{row}")).is_empty() {
            infractions.push(Infraction { name: name.into(), penalties: [at(1)?, at(2)?, at(3)?] });
        }
    }
    Ok(Changes { infractions: Some(infractions), ..Changes::default() })
}

pub(super) fn league() -> Changes {
    Changes { system: Some(System::League), ending: Some(Ending::Advised {}), ..Changes::default() }
}
