//! A roster's preview: its columns to change and its rows to tick, before anyone is registered.

use std::collections::{BTreeMap, HashMap, HashSet};

use roundcall_core::engine::limits;
use roundcall_core::entrants::names;
use roundcall_core::till::Ticket;
use roundcall_core::{Refusal, Tournament};
use roundcall_files::{Candidate, Flag, Layout, Lined, Roster, Rows, Use};
use roundcall_views::language::Language;
use roundcall_views::refusals::file_cause;
use serde::Deserialize;

use crate::server::problem::Problem;
use crate::ui::fields::{Fields, Ticked};
use crate::ui::page::Page;
use crate::ui::uploads::{self, Questions, Upload};

/// Of the rows with nothing doubtful about them. Every other is shown.
const PLAIN_ROWS_SHOWN: usize = 300;
const COLUMNS_SHOWN: usize = 256;
const NAMESAKES_COMPARED: usize = 32;

/// A roster's rows, with those marked whom that event has already.
pub(crate) fn rows_for(tournament: &Tournament, roster: &Roster) -> Rows {
    let mut contacts: HashMap<String, Vec<Option<String>>> = HashMap::new();
    for one in tournament.entrants().iter() {
        contacts.entry(names::fold(&one.name)).or_default().push(one.contact.as_deref().map(names::fold));
    }
    // A namesake with a contact of their own is somebody else.
    roster.rows(|one| {
        let own = one.contact.as_deref().map(names::fold);
        let mut theirs = contacts.get(&names::fold(&one.name)).into_iter().flatten().take(NAMESAKES_COMPARED);
        theirs.any(|theirs| own.is_none() || theirs.is_none() || *theirs == own)
    })
}

/// What the rows of those who are registered already would add to them. A name that several have adds nothing.
pub(crate) fn tickets_in(tournament: &Tournament, rows: &Rows, taken: &Lined) -> Vec<Ticket> {
    let (mut by_name, taken) = (HashMap::new(), taken.iter().map(|&(line, _)| line).collect::<HashSet<_>>());
    for one in tournament.entrants().iter().filter(|one| !one.forgotten) {
        by_name.entry(names::fold(&one.name)).and_modify(|only| *only = None).or_insert(Some(one.uid));
    }
    let ticket = |row: &Candidate| {
        let one =
            row.entrant.clone().ok().filter(|_| row.flag == Some(Flag::Registered) && !taken.contains(&row.line))?;
        let entrant = (*by_name.get(&names::fold(&one.name))?)?.into();
        Some(Ticket { entrant, paid: one.paid, player_id: one.player_id, deck_code: one.deck_code })
    };
    let mut tickets: Vec<_> = rows.candidates.iter().filter_map(ticket).collect();
    let gaining: HashSet<_> =
        tournament.news_in(tickets.clone()).into_iter().flatten().map(|one| one.entrant).collect();
    tickets.retain(|one| gaining.contains(&one.entrant));
    tickets
}

fn refusal(tournament: &Tournament, one: &Candidate) -> Option<Refusal> {
    tournament.refusal_of(one.entrant.as_ref().ok()?)
}

/// Why that row cannot be registered.
pub(crate) fn row_problem(tournament: &Tournament, one: &Candidate, language: Language) -> Option<String> {
    match &one.entrant {
        Ok(_) => refusal(tournament, one).map(|refusal| Problem::from(refusal).message(language)),
        Err(roundcall_files::Problem::MissingName) => Some(language.t("row-no-name").to_string()),
        Err(problem) => Some(file_cause(problem, language)),
    }
}

#[derive(Deserialize)]
struct Form<'a> {
    headings: Option<bool>,
    /// What the rows that were shown had been read with: the tab, the encoding and heading row, and the columns' uses.
    reading: &'a str,
    column: Vec<&'a str>,
    /// By line: what was ticked, and what would have been had nobody touched it.
    take: Ticked<usize>,
    usual: BTreeMap<usize, bool>,
}

/// A roster as its form asks for it to be read.
pub(crate) struct Reading {
    upload: Upload,
    has_headings: Option<bool>,
    roster: Result<Roster, Problem>,
    signature: String,
    /// Whether the page that sent the form showed this very reading.
    pub(crate) was_shown: bool,
    /// The ticks that somebody changed, by line. They outlast a change of columns.
    chosen: BTreeMap<usize, bool>,
    /// All the ticks that the page showed. They count, though the event may have changed since.
    shown: BTreeMap<usize, bool>,
}

pub(crate) struct Preview {
    pub(crate) questions: Questions,
    pub(crate) has_headings: Option<bool>,
    pub(crate) reading: String,
    pub(crate) problem: Option<String>,
    /// Each one's heading, a cell of it and its use.
    pub(crate) columns: Vec<(String, String, Use)>,
    pub(crate) offered: Vec<Use>,
    pub(crate) notes: Vec<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) unlisted: usize,
}

pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) taken: bool,
    pub(crate) usual: bool,
    pub(crate) name: String,
    pub(crate) details: String,
    pub(crate) flag: Option<String>,
    pub(crate) problem: Option<String>,
}

impl Reading {
    pub(crate) fn of(upload: Upload, fields: &Fields, teams: bool, event: &Tournament) -> Result<Self, Problem> {
        let form: Form = fields.read()?;
        let file = upload.file()?;
        let mut roster =
            roundcall_files::read_roster(file, Layout { teams, has_headings: form.headings }).map(|roster| {
                roster
                    .charging(event.settings().fee, &event.settings().currency)
                    .with_ages(event.rules().divisions.is_some())
            });
        let tab = format!("{:?};", roster.as_ref().ok().and_then(|roster| roster.tab.as_ref()));
        // Another encoding or heading row may give other columns, which are then guessed afresh.
        let mut signature = format!("{tab}{:?};{:?};", file.encoding, form.headings);
        if let Ok(roster) = &mut roster {
            if form.reading.starts_with(&signature) && !form.column.is_empty() {
                roster.choose(form.column.iter().map(|word| word.parse().unwrap_or(Use::Ignore)));
            }
            signature +=
                &roster.uses().iter().take(COLUMNS_SHOWN).map(|used| used.name()).collect::<Vec<_>>().join(",");
        }
        let ticks = form.usual.iter().map(|(&line, &usual)| (line, usual, form.take.0.contains(&line)));
        let shown = ticks.clone().map(|(line, _, taken)| (line, taken)).collect();
        let changed = ticks.filter(|(_, usual, taken)| usual != taken && form.reading.starts_with(&tab));
        Ok(Self {
            has_headings: form.headings,
            roster: roster.map_err(Problem::from),
            was_shown: signature == form.reading,
            chosen: changed.map(|(line, _, taken)| (line, taken)).collect(),
            shown,
            signature,
            upload,
        })
    }

    pub(crate) fn tab(&self) -> Option<&str> {
        self.roster.as_ref().ok()?.tab.as_deref()
    }

    /// Refused while the file cannot be read, or its columns are in doubt.
    pub(crate) fn rows(&self, tournament: &Tournament) -> Result<Rows, Problem> {
        let roster = self.roster.as_ref().map_err(Problem::clone)?;
        roster.require_clear()?;
        Ok(rows_for(tournament, roster))
    }

    fn is_taken(&self, one: &Candidate) -> bool {
        self.chosen.get(&one.line).copied().unwrap_or(one.is_taken())
    }

    /// All who are ticked, or the first fault among them.
    pub(crate) fn taken(&self, rows: &Rows) -> Result<Lined, Problem> {
        Ok(rows.divided(|one| self.shown.get(&one.line).copied().unwrap_or(one.is_taken()))?.0)
    }

    /// Ticks that line, whatever the form says.
    pub(crate) fn insist_on(&mut self, line: usize) {
        self.chosen.insert(line, true);
        self.shown.insert(line, true);
    }

    pub(crate) fn has_members(&self) -> bool {
        let count = |wanted| self.roster.iter().flat_map(Roster::uses).filter(|&&used| used == wanted).count();
        count(Use::Member) > 0 || count(Use::FirstName) > 1
    }

    pub(crate) fn preview(
        &self,
        page: &Page,
        tournament: &Tournament,
        rows: &Result<Rows, Problem>,
    ) -> Result<Preview, Problem> {
        let (questions, roster) = (self.upload.questions(self.tab())?, self.roster.as_ref().ok());
        let problem = rows.as_ref().err().and_then(|problem| match problem.of_file() {
            Some(roundcall_files::Problem::NoNameColumn) => Some(page.t("choose-name-column").to_string()),
            _ => questions.about(problem, page.language),
        });
        let column = |roster: &Roster, place: usize, used: Use| {
            let heading = roster.headings.get(place).filter(|heading| !heading.is_empty()).cloned();
            (
                heading.unwrap_or_else(|| page.t("column-number").with("number", place + 1).to_string()),
                roster.sample(place).into(),
                used,
            )
        };
        let uses = roster.map_or(&[][..], Roster::uses);
        let is_offered = |used: &Use| match used {
            Use::Born | Use::Division => tournament.rules().divisions.is_some(),
            Use::Paid => tournament.settings().fee > 0,
            Use::Team | Use::Member | Use::Representative => tournament.has_teams() || uses.contains(used),
            _ => true,
        };
        let candidates = rows.as_ref().map_or(&[][..], |rows| &rows.candidates);
        let is_plain =
            |one: &&Candidate| one.flag.is_none() && one.entrant.is_ok() && refusal(tournament, one).is_none();
        let (plain, doubtful): (Vec<_>, Vec<_>) = candidates.iter().partition(is_plain);
        let is_listed =
            |(place, one): &(usize, &Candidate)| *place < PLAIN_ROWS_SHOWN || self.chosen.contains_key(&one.line);
        let listed = doubtful
            .into_iter()
            .take(limits::LISTED)
            .chain(plain.into_iter().enumerate().filter(is_listed).map(|(_, one)| one));
        let listed: Vec<Row> = listed.map(|one| self.row(page, tournament, one)).collect();
        let gaining =
            rows.as_ref().map(|rows| tickets_in(tournament, rows, &vec![]).len()).ok().filter(|&count| count > 0);
        Ok(Preview {
            has_headings: self.has_headings,
            reading: self.signature.clone(),
            columns: uses
                .iter()
                .take(COLUMNS_SHOWN)
                .enumerate()
                .filter_map(|(place, &used)| Some(column(roster?, place, used)))
                .collect(),
            offered: Use::ALL.into_iter().filter(is_offered).collect(),
            notes: rows
                .iter()
                .flat_map(|rows| uploads::worded(&rows.notes, page.language))
                .chain(gaining.map(|count| page.t("tickets-of-entered").with("count", count).to_string()))
                .collect(),
            unlisted: candidates.len() - listed.len(),
            rows: listed,
            questions,
            problem,
        })
    }

    fn row(&self, page: &Page, tournament: &Tournament, one: &Candidate) -> Row {
        let entrant = one.entrant.clone().unwrap_or_default();
        let members = entrant.members.iter().map(|member| member.name.as_str()).collect::<Vec<_>>().join(", ");
        let number = entrant.number.map(|number| format!("#{number}"));
        let paid = entrant.paid.map(|paid| {
            let amount = page.money(&tournament.settings().currency, paid.amount.unwrap_or(tournament.settings().fee));
            page.word("paid-by", paid.method).with("amount", amount).to_string()
        });
        let details = [
            number,
            entrant.real_name,
            Some(members).filter(|all| !all.is_empty()),
            entrant.nation,
            entrant.contact,
            paid,
            entrant.player_id,
            entrant.deck_code,
        ];
        Row {
            line: one.line,
            taken: self.is_taken(one),
            usual: one.is_taken(),
            name: entrant.name,
            details: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            flag: one.flag.map(|flag| page.word("flag", flag).to_string()),
            problem: row_problem(tournament, one, page.language),
        }
    }
}
