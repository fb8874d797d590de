//! The notice of what a form has just done, with any warning that follows from it.

use std::collections::HashMap;

use roundcall_core::sheet::Member;
use roundcall_core::{Actor, EntrantId, Entry, Fact, Reason, Round, Tournament, names};

use super::page::Page;
use crate::i18n::{Language, Text};
use crate::sentences::Narrator;

/// How many late joiners a warning names.
const NAMED: usize = 5;

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) warnings: Vec<Text>,
    pub(super) undo: Option<u64>,
    /// What to do about it next: a label, and the query of the mending page.
    pub(super) offers: Vec<(Text, String)>,
}

/// `?done=` names the history entry.
pub(super) fn notice(page: &Page, tournament: &Tournament) -> Option<Notice> {
    if page.param("done") == "nothing" {
        return Some(Notice {
            text: page.t("notice-unchanged").to_string(),
            warnings: vec![],
            undo: None,
            offers: vec![],
        });
    }
    let entry = tournament.entry(page.number("done")?)?;
    // The call's own card shows it, and a notice would cover the button that comes next.
    if matches!(&entry.facts[..], [Fact::CallSet(change)] if change.after.as_ref().is_some_and(|call| call.stage == roundcall_core::calls::CallStage::Claimed))
    {
        return None;
    }
    Some(Notice {
        text: Narrator { language: page.language, tournament }.what(entry),
        warnings: entry.facts.iter().flat_map(|fact| warnings(page.language, tournament, fact)).collect(),
        offers: offers(page.language, tournament, entry),
        undo: tournament.offers_undo(&page.actor, entry).then_some(entry.version),
    })
}

/// On a player's own page: only what they did themselves, and only where the page would not show that it worked.
pub(super) fn own(page: &Page, tournament: &Tournament, entrant: EntrantId) -> Option<Notice> {
    let entry = tournament.entry(page.number("done")?).filter(|entry| entry.actor == Actor::Entrant { entrant })?;
    let (key, is_flagged) = match entry.facts.first()? {
        Fact::DeckSet { slot, .. } => ("notice-handed-in", tournament.is_flagged(*slot)),
        Fact::HeroesChosen { .. } => ("notice-heroes", false),
        _ => return None,
    };
    let warnings = is_flagged.then(|| page.t("notice-flagged")).into_iter().collect();
    Some(Notice { text: page.t(key).to_string(), warnings, undo: None, offers: vec![] })
}

/// Ways to bring the round being played into line with what has just changed.
fn offers(language: Language, tournament: &Tournament, entry: &Entry) -> Vec<(Text, String)> {
    let Some(round) = tournament.mendable_round().ok().filter(|round| !round.is_complete()) else { return vec![] };
    let offer = |label, query: String| (language.t(label).with("round", round.number), query);
    let number = |id| tournament.entrants()[id].number;
    match &entry.facts[..] {
        [Fact::ResultSet { match_id, before: Some(_), .. }]
        | [Fact::PenaltySet(_), Fact::ResultSet { match_id, before: Some(_), .. }, ..]
            if tournament.any_match(*match_id).is_some_and(|one| one.round < round.number) =>
        {
            vec![offer("offer-mend", "how=affected".into()), offer("offer-redo", "how=redo".into())]
        }
        [Fact::Registered { entrants }] if entrants.len() == 1 => {
            vec![offer("offer-seat", format!("entrant={}", number(entrants[0].id)))]
        }
        [Fact::AdmissionSet { entrant, change }]
            if change.after.checked_in && !tournament.entrants()[*entrant].was_paired() =>
        {
            vec![offer("offer-seat", format!("entrant={}", number(*entrant)))]
        }
        [Fact::Reinstated { entrant }] | [Fact::PenaltySet(_), Fact::Reinstated { entrant }, ..] => {
            vec![offer("offer-seat", format!("how=reinstate&entrant={}", number(*entrant)))]
        }
        _ => vec![],
    }
}

fn warnings(language: Language, tournament: &Tournament, fact: &Fact) -> Vec<Text> {
    let entrants = tournament.entrants();
    match fact {
        Fact::Registered { entrants: joined } => {
            let namesake = joined.iter().find(|one| entrants.has_namesake(&entrants[one.id]));
            let namesake = namesake.map(|one| language.t("notice-namesake").with("name", &one.name));
            namesake
                .into_iter()
                .chain(in_two_teams(language, tournament, joined.iter().flat_map(|team| &team.members)))
                .collect()
        }
        Fact::MembersSet { after, .. } => in_two_teams(language, tournament, after.iter()).into_iter().collect(),
        Fact::SheetImported { .. } => {
            let names: Vec<_> = tournament.late_joiners().take(NAMED).map(|one| entrants.label(one.id)).collect();
            (!names.is_empty())
                .then(|| language.t("notice-late-joiners").with("names", names.join(", ")))
                .into_iter()
                .collect()
        }
        Fact::RoundMended(mend) if mend.round <= tournament.published_rounds() => vec![language.t("notice-reprint")],
        Fact::RoundPublished { round, .. } => {
            tournament.round(*round).map(|round| round_warnings(language, tournament, round)).unwrap_or_default()
        }
        _ => vec![],
    }
}

/// Floor rules 6.1. Two people may share a name, so this can only warn.
fn in_two_teams<'a>(
    language: Language,
    tournament: &Tournament,
    mut people: impl Iterator<Item = &'a Member>,
) -> Option<Text> {
    let mut seats: HashMap<String, usize> = HashMap::new();
    for member in tournament.entrants().iter().flat_map(|team| &team.members) {
        *seats.entry(names::fold(&member.name)).or_default() += 1;
    }
    let twice = people.find(|member| seats.get(&names::fold(&member.name)).is_some_and(|&count| count > 1))?;
    Some(language.t("notice-two-teams").with("name", &twice.name))
}

/// What the organiser should know of a Race round. None of it is a reason to refuse.
pub(super) fn round_warnings(language: Language, tournament: &Tournament, round: &Round) -> Vec<Text> {
    let again = tournament.matches_in(round).filter(|one| one.reasons().contains(&Reason::ByeAgain));
    let mut warnings: Vec<Text> = again
        .map(|bye| language.t("warn-second-bye").with("team", tournament.entrants().label(bye.entrants()[0])))
        .collect();
    if let Some((announced, settings)) = round.race.as_ref().zip(tournament.settings().race.as_ref()) {
        let scenario = &announced.scenario;
        warnings.extend(advised_against(language, tournament, scenario));
        warnings.extend(
            settings.is_outside_pool(scenario).then(|| language.t("warn-outside-pool").with("scenario", scenario)),
        );
    }
    warnings
}

pub(super) fn pool_warnings(language: Language, tournament: &Tournament) -> Vec<Text> {
    let pool = tournament.settings().race.iter().flat_map(|race| &race.scenarios);
    pool.filter_map(|scenario| advised_against(language, tournament, scenario)).collect()
}

fn advised_against(language: Language, tournament: &Tournament, scenario: &str) -> Option<Text> {
    let rules = tournament.rules().race.as_ref()?;
    rules.advises_against(scenario).then(|| language.t("warn-advised-against").with("scenario", scenario))
}
