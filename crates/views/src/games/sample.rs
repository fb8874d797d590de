//! The standings of a small invented event, which show what points and tiebreaks do.

use roundcall_core::ruleset::{Points, Ruleset};
use roundcall_core::sheets::NewEntrant;
use roundcall_core::simulation::Dice;
use roundcall_core::standings::{MatchCount, Standing};
use roundcall_core::{Changes, Command, Context, Ending, Fact, Refusal, Secret, Tournament};

use crate::language::{Language, Text};

const NAMES: [&str; 14] =
    ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hugo", "Igor", "Jola", "Kim", "Lena", "Mei", "Omar"];
/// An odd number, so that there are byes.
const FEWEST: usize = 9;
const ROUNDS: u32 = 4;
/// Tried in turn for an event with a draw in it.
const SEEDS: u64 = 20;

pub struct Sample {
    pub title: Text,
    /// Each tiebreak's short name and its full one.
    pub columns: Vec<(Text, Text)>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub rank: usize,
    /// The rank by the rules that the editing began with.
    pub was: usize,
    pub name: String,
    pub points: u32,
    pub matches: MatchCount,
    pub tiebreaks: Vec<String>,
}

fn played(rules: &Ruleset, seed: u64) -> Result<Tournament, Refusal> {
    let context = Context { entropy: Secret::from_number(seed).0, ..Context::for_preview() };
    let choices =
        Changes { name: Some("-".into()), ending: Some(Ending::Rounds { rounds: ROUNDS }), ..Changes::default() };
    let mut event = Tournament::create(&context, rules.clone(), choices)?;
    // Three tables, one of them short of a player.
    let count = (3 * usize::from(rules.matches.seats)).saturating_sub(1).max(FEWEST);
    let entrants = NAMES.into_iter().take(count).map(NewEntrant::named).collect();
    event.execute(&context, Command::Register { entrants })?;
    Dice::new(Secret::from_number(seed)).play_out(&mut event, &context, true)?;
    Ok(event)
}

/// Its pairings and results depend on how a match is played, and not on what it scores.
fn invented(rules: &Ruleset) -> Result<Tournament, Refusal> {
    let points = Points { win: 3, draw: 1, loss: 0, modified_loss: rules.points.modified_loss.map(|_| 1) };
    let plain = Ruleset { game: "-".into(), points, draft: None, divisions: None, deck: None, ..rules.clone() };
    for seed in 1..SEEDS {
        let event = played(&plain, seed)?;
        if event.standings().rows.iter().any(|row| row.matches.drawn > 0) {
            return Ok(event);
        }
    }
    played(&plain, SEEDS)
}

/// The same results, by those rules' points and tiebreaks.
fn ranked(event: &Tournament, rules: &Ruleset) -> Option<Vec<Standing>> {
    let mut journal = event.journal();
    let Fact::Created(creation) = journal.first_mut()?.facts.first_mut()? else { return None };
    (creation.rules.points, creation.rules.standings) = (rules.points, rules.standings.clone());
    Some(Tournament::replay(journal)?.standings().rows.clone())
}

impl Sample {
    /// None if either has a mistake, other than in its name.
    pub fn of(language: Language, rules: &Ruleset, before: &Ruleset) -> Option<Self> {
        [rules, before].iter().try_for_each(|&one| Ruleset { game: "-".into(), ..one.clone() }.check()).ok()?;
        let event = invented(rules).ok()?;
        let (now, earlier) = (ranked(&event, rules)?, ranked(&event, before)?);
        let row = |one: &Standing| Row {
            rank: one.rank,
            was: earlier.iter().find(|other| other.entrant == one.entrant).map_or(one.rank, |other| other.rank),
            name: event.entrants()[one.entrant].name.clone(),
            points: one.points,
            matches: one.matches,
            tiebreaks: one.tiebreaks.iter().map(|&value| language.percent(value)).collect(),
        };
        let columns = rules.standings.columns().map(|tiebreak| {
            (language.t(format!("tiebreak-{}-short", tiebreak.name())), language.word("tiebreak", tiebreak))
        });
        Some(Self {
            title: language.t("games-sample-of").with("count", now.len()).with("rounds", event.rounds().len()),
            columns: columns.collect(),
            rows: now.iter().map(row).collect(),
        })
    }
}
