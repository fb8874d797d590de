use std::path::PathBuf;

use roundcall_core::{DeckPolicy, decks};
use roundcall_views::decks::verdict::VerdictDocument;
use roundcall_views::language::Language;

use crate::failure::{Failure, Outcome};
use crate::files::{Choices, in_file};
use crate::inputs::ruleset;
use crate::output;

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Say whether a deck list is legal, which rules it breaks, and what was not checked
    Check {
        /// A deck builder's text export, Magic Online's .dek, RingsDB's or Deck Log's JSON, or OCTGN's .o8d
        list: PathBuf,
        /// A card table: RingsDB's JSON, or a sheet of Vanguard cards
        #[arg(long, value_name = "FILE")]
        cards: Option<PathBuf>,
        /// A preset's name (see `roundcall rules list`) or a TOML file
        #[arg(long, default_value = "vanguard", value_name = "NAME|FILE")]
        rules: String,
        /// Allow only cards whose numbers start with this: VGD-B for D-Standard
        #[arg(long, default_value = "", hide_default_value = true, value_name = "TEXT")]
        prefix: String,
        /// The later Vanguard form: 50 cards and a ride deck beside them
        #[arg(long)]
        ride_deck_apart: bool,
        #[command(flatten)]
        choices: Choices,
        #[arg(long, value_enum, default_value_t = Format::Table)]
        format: Format,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Format {
    Table,
    Json,
}

pub(crate) fn run(Args::Check { list, cards, rules, prefix, ride_deck_apart, choices, format }: Args) -> Outcome {
    let deck_rules =
        ruleset(&rules)?.deck.ok_or_else(|| Failure::BadInput(format!("the rules {rules} have no [deck] section")))?;
    let [written, cards] = choices.open([Some(&list), cards.as_deref()])?;
    let table = cards.map(|file| {
        if deck_rules.lists.is_some() {
            return Err(file.fault(format!("the rules {rules} have no card table: leave out --cards")));
        }
        let table = file.read(roundcall_files::read_cards)?;
        let fits = deck_rules.cards.is_none_or(|game| game == table.game);
        if fits {
            Ok(table)
        } else {
            Err(file.fault(format!("these are another game's cards than those of the rules {rules}: add --rules")))
        }
    });
    let written = written.map(|file| match file.read(|list| Ok(list.read_deck_for(Some(&deck_rules))))? {
        // Their own wording advises other games' files.
        Err(error) if deck_rules.lists.is_some() && ["not-a-deck", "broken-xml"].contains(&error.problem.code()) => {
            Err(file.fault(Language::ENGLISH.t("problem-not-an-export")))
        }
        read => read.map_err(|error| file.fault(error)),
    });
    let written = written.transpose()?.unwrap_or_default();
    let reading = written.read_against(table.transpose()?.as_ref());
    if !reading.unreadable.is_empty() {
        let lines: Vec<_> = reading.unreadable.iter().map(|(line, text)| format!("line {line}: \"{text}\"")).collect();
        let heroes = if deck_rules.heroes.is_some() { ", and heroes under the heading \"Heroes\"" } else { "" };
        return Err(in_file(
            &list,
            format!("write each card like \"4x Name\"{heroes}. Not understood:\n{}", lines.join("\n")),
        ));
    }
    if reading.deck.cards.is_empty() {
        return Err(in_file(&list, "there are no cards in it"));
    }
    if deck_rules.heroes.is_none() && reading.deck.count_in(decks::Zone::Heroes) > 0 {
        output::note(&format!(
            "This list has heroes, which the rules {rules} do not know. Did you mean --rules lotr-race?"
        ));
    }
    let (policy, today) = (
        DeckPolicy { prefix, ride_deck_apart, ..DeckPolicy::default() },
        jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date(),
    );
    let verdict = VerdictDocument::in_english(&decks::judge(&reading.deck, &deck_rules, &policy, Some(today)));
    let verdict = verdict.noting(Language::ENGLISH, &reading.miscounts);
    verdict.notes.iter().for_each(|note| output::note(&note.message));
    match format {
        Format::Json => output::json(&verdict)?,
        Format::Table => {
            let problems = verdict.problems.iter().map(|problem| format!("{:<11} {}", problem.code, problem.message));
            let unchecked = verdict.unchecked.iter().map(|gap| format!("{:<11} {}", "unchecked", gap.message));
            let checked = verdict.checked.iter().map(|check| format!("{:<11} {}", "checked", check.message));
            let heading = match (verdict.problems.is_empty(), verdict.unchecked.is_empty()) {
                (true, true) => "Legal.",
                (true, false) => "Legal, as far as could be checked.",
                (false, _) => "Not legal.",
            };
            output::print(
                &[heading.into()]
                    .into_iter()
                    .chain(problems)
                    .chain(unchecked)
                    .chain(checked)
                    .collect::<Vec<String>>()
                    .join("\n"),
            )?;
        }
    }
    if verdict.problems.is_empty() { Ok(()) } else { Err(Failure::No) }
}
