//! The roster and the sheet that come with a new event, which are looked at before it is created.

use std::collections::HashSet;

use askama::Template;
use axum::response::{IntoResponse, Response};
use roundcall_core::entrants::names;
use roundcall_core::ruleset::Ruleset;
use roundcall_core::sheets::{NewEntrant, Sheet};
use roundcall_core::{Changes, Command, Context, Refusal, Tournament};
use roundcall_files::{Candidate, Flag, ReadSheet, Rows};
use serde::Deserialize;

use crate::server::commands::{refused_at_line, registration};
use crate::server::problem::Problem;
use crate::ui::fields::Fields;
use crate::ui::page::{Page, render};
use crate::ui::parts::roster_preview::{Preview, Reading};
use crate::ui::uploads::{self, Questions, Upload};

/// How the fields of the preview itself begin. It carries every other on to the next sending.
const OWN_FIELDS: [&str; 8] = ["roster", "sheet", "headings", "reading", "column-", "take-", "usual-", "then"];
const NEWCOMERS_NAMED: usize = 5;

pub(super) enum Prepared {
    /// With the pools that were read. The commands import only the last.
    Ready(Box<Changes>, Vec<Command>, Vec<ReadSheet>),
    Asking(Response),
}

#[derive(Template)]
#[template(path = "features/setup/templates/importing.html")]
struct Importing<'a> {
    page: &'a Page,
    carried: Vec<(&'a str, String)>,
    problem: Option<String>,
    sheet: Option<SheetPreview>,
    roster: Option<Preview>,
    remarks: Vec<String>,
    is_read: bool,
}

struct SheetPreview {
    questions: Questions,
    /// The encoding and tab that this page shows it read with.
    reading: String,
    problem: Option<String>,
    summary: Option<String>,
    left_out: Vec<String>,
}

#[derive(Deserialize)]
struct Form<'a> {
    then: &'a str,
    sheet_reading: &'a str,
}

/// The size of a Tag or a Trio Fight's teams, if that is what the roster holds.
fn seats_in(rows: &Rows) -> Option<u8> {
    let entrants = rows.candidates.iter().filter(|one| one.is_taken()).flat_map(|one| &one.entrant);
    let sizes: Vec<usize> =
        entrants.map(|one| one.members.len()).filter(|&size| size > 0).collect::<HashSet<_>>().into_iter().collect();
    if let [size @ (2 | 3)] = sizes[..] { Some(size as u8) } else { None }
}

/// Marks those on the roster whom the sheet lacks, and returns the sheet's names that the roster lacks. Whoever has played
/// is taken, or the sheet would enter them without their nickname.
fn compare<'a>(empty: &Tournament, reading: &mut Reading, rows: &mut Rows, sheet: &'a Sheet) -> Option<Vec<&'a str>> {
    // Only what a sheet's name is matched by, so that a fault elsewhere in a row does not stand in the way.
    let named = |one: &NewEntrant| NewEntrant {
        number: one.number,
        real_name: one.real_name.clone(),
        ..NewEntrant::named(&one.name)
    };
    let name = |one: &Candidate| one.entrant.as_ref().ok().map(|entrant| names::fold(&entrant.name));
    let mut known: HashSet<_> = rows.candidates.iter().filter(|one| one.is_taken()).map(name).collect();
    let may_play = |one: &&mut Candidate| {
        one.entrant.is_ok()
            && (one.is_taken()
                || matches!(one.flag, Some(Flag::Refunded | Flag::Unconfirmed)) && known.insert(name(one)))
    };
    let mut taken: Vec<_> = rows.candidates.iter_mut().filter(may_play).collect();
    let entrants = taken.iter().flat_map(|one| &one.entrant).map(named).collect();
    let mut event = empty.clone();
    event.execute(&Context::for_preview(), Command::Register { entrants }).ok()?;
    let found = event.entrants_in(sheet).ok()?;
    let playing: HashSet<usize> = found.iter().flatten().map(|id| id.index()).collect();
    for (place, one) in taken.iter_mut().enumerate() {
        if playing.contains(&place) {
            reading.insist_on(one.line);
        } else if one.is_taken() {
            one.flag = Some(Flag::InNoRound);
        }
    }
    Some(sheet.names.iter().zip(found).filter(|(_, id)| id.is_none()).map(|(name, _)| name.as_str()).collect())
}

/// The commands, once they have been tried on a copy of the empty event.
fn commands(
    mut event: Tournament,
    roster: Option<(&Reading, &Rows)>,
    sheet: Option<&ReadSheet>,
) -> Result<Vec<Command>, Problem> {
    let (context, mut commands) = (Context::for_preview(), Vec::new());
    if let Some((reading, rows)) = roster {
        let list = reading.taken(rows)?;
        if !list.is_empty() {
            commands.push(registration(&list));
            let done = event.execute(&context, registration(&list));
            done.map_err(|refusal| refused_at_line(&event, list, refusal).in_tab(reading.tab()))?;
        }
    }
    if let Some(ReadSheet { sheet, tab, .. }) = sheet {
        commands.push(Command::ImportSheet(sheet.clone()));
        let done = event.execute(&context, Command::ImportSheet(sheet.clone()));
        done.map_err(|refusal| Problem::from(refusal).in_tab(tab.as_deref().filter(|_| sheet.source.is_none())))?;
    }
    Ok(commands)
}

/// A sheet that raises no question goes straight in. A roster is always shown first.
pub(super) fn prepare(page: &Page, fields: &Fields, rules: Ruleset, mut choices: Changes) -> Result<Prepared, Problem> {
    let (form, roster) = (fields.read::<Form>()?, Upload::of(fields, "roster"));
    let sheet = (fields.has("sheet") || fields.has("sheet_kept")).then(|| Upload::or_empty(fields, "sheet"));
    if roster.is_none() && sheet.is_none() {
        return Ok(Prepared::Ready(choices.into(), vec![], vec![]));
    }
    let create = |choices: &Changes| Tournament::create(&Context::for_preview(), rules.clone(), choices.clone());
    let (mut empty, mut remarks) = (create(&choices)?, Vec::new());
    // Of a TOM file's pools, the new event takes the oldest.
    let mut pools = Vec::new();
    let read_sheet = |upload: &Upload| {
        pools = roundcall_files::read_sheets(upload.file()?)?;
        pools.pop().ok_or(Problem::from(Refusal::NoEntrantsGiven))
    };
    let read = sheet.as_ref().map(read_sheet);
    let is_first = !fields.has("sheet_kept");
    if let Some((upload, Err(problem))) = sheet.as_ref().zip(read.as_ref()).filter(|_| is_first) {
        upload.questions_for(problem.clone())?;
    }
    let good_sheet = read.as_ref().and_then(|read| read.as_ref().ok());

    // A roster of teams makes an event of teams, unless it only names each player's club.
    let as_teams = roster.map(|upload| Reading::of(upload, fields, true, &empty)).transpose()?;
    let seats = as_teams
        .as_ref()
        .filter(|reading| !empty.has_teams() && reading.has_members())
        .and_then(|reading| seats_in(&reading.rows(&empty).ok()?));
    if let Some(seats) = seats {
        choices.team_size = Some(seats);
        empty = create(&choices)?;
        remarks.push(page.t("seats-from-roster").with("count", seats));
    }
    let mut reading = match as_teams {
        Some(_) if !empty.has_teams() => Some(Reading::of(Upload::or_empty(fields, "roster"), fields, false, &empty)?),
        reading => reading,
    };
    let mut rows = reading.as_ref().map(|reading| reading.rows(&empty));
    if let (Some(reading), Some(Ok(rows)), Some(read)) = (&mut reading, &mut rows, good_sheet) {
        let newcomers = compare(&empty, reading, rows, &read.sheet).unwrap_or_default();
        let names = newcomers[..newcomers.len().min(NEWCOMERS_NAMED)].join(", ");
        remarks.extend(
            (!names.is_empty()).then(|| page.t("sheet-newcomers").with("count", newcomers.len()).with("names", names)),
        );
        let absent = rows.candidates.iter().filter(|one| one.flag == Some(Flag::InNoRound)).count();
        remarks.extend((absent > 0).then(|| page.t("ask-in-no-round").with("count", absent)));
    }

    let good_roster = reading.as_ref().zip(rows.as_ref().and_then(|rows| rows.as_ref().ok()));
    let is_read = good_sheet.is_some() == sheet.is_some() && good_roster.is_some() == reading.is_some();
    let encoding = sheet.as_ref().and_then(|upload| upload.file().ok()?.encoding);
    let sheet_reading = good_sheet.map(|read| format!("{encoding:?};{:?}", read.tab)).unwrap_or_default();
    let was_shown = reading.as_ref().is_none_or(|reading| reading.was_shown) && form.sheet_reading == sheet_reading;
    let needs_no_look = is_first && reading.is_none() && good_sheet.is_some_and(|read| read.left_out.is_empty());
    let mut problem = None;
    if needs_no_look || is_read && was_shown && form.then == "create" {
        match commands(empty.clone(), good_roster, good_sheet) {
            Ok(commands) => {
                pools.extend(read.and_then(Result::ok));
                return Ok(Prepared::Ready(choices.into(), commands, pools));
            }
            Err(refused) if needs_no_look => return Err(refused),
            Err(refused) => problem = Some(refused.message(page.language)),
        }
    }

    let sheet = sheet.zip(read).map(|(upload, read)| sheet_preview(page, &upload, &read, sheet_reading)).transpose()?;
    let roster = reading.zip(rows).map(|(reading, rows)| reading.preview(page, &empty, &rows)).transpose()?;
    let carried = fields.all().filter(|(name, _)| !OWN_FIELDS.iter().any(|own| name.starts_with(own)));
    let carried = carried.map(|(name, value)| (name, String::from_utf8_lossy(value).into_owned())).collect();
    let remarks = remarks.iter().map(ToString::to_string).collect();
    Ok(Prepared::Asking(render(Importing { page, carried, problem, sheet, roster, remarks, is_read })?.into_response()))
}

fn sheet_preview(
    page: &Page,
    upload: &Upload,
    read: &Result<ReadSheet, Problem>,
    reading: String,
) -> Result<SheetPreview, Problem> {
    let good = read.as_ref().ok();
    let questions = upload.questions(good.and_then(|read| read.tab.as_deref()))?;
    let summary = |ReadSheet { sheet, .. }: &ReadSheet| {
        page.t("sheet-holds").with("rounds", sheet.rounds.len()).with("names", sheet.names.len()).to_string()
    };
    Ok(SheetPreview {
        problem: read.as_ref().err().and_then(|problem| questions.about(problem, page.language)),
        summary: good.map(summary),
        left_out: good.map(|read| uploads::worded(&read.left_out, page.language)).unwrap_or_default(),
        questions,
        reading,
    })
}
