//! The notice of what a form has just done, with any warning that follows from it.

use std::collections::HashMap;

use roundcall_core::decks::DeckSlot;
use roundcall_core::entrants::names;
use roundcall_core::judging::penalties::{Force, Sanction};
use roundcall_core::{
    Actor, CommandKind, Entrant, EntrantId, EntrantState, Entry, Fact, Match, Reason, Round, Tournament,
};
use roundcall_files::LeftOut;
use roundcall_store::Receipt;
use roundcall_views::history::Narrator;
use roundcall_views::language::{Language, Text};

use super::attention;
use super::page::Page;
use crate::server::addresses::At;
use crate::server::ways::WayOut;

/// How many late joiners a warning names.
const NAMED: usize = 5;
const LINES_NAMED: usize = 200;

pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) warnings: Vec<String>,
    pub(crate) undo: Option<u64>,
    pub(crate) offers: Vec<WayOut>,
}

/// The value of `?done=`. A form sent again is told what it did the first time.
pub(crate) fn naming(receipt: Receipt) -> String {
    if receipt.changed || receipt.was_done { receipt.version.to_string() } else { "nothing".into() }
}

/// The same for a pasted list, with the lines that were left out of it.
pub(crate) fn leaving_out(receipt: Receipt, lines: &[LeftOut]) -> String {
    lines
        .iter()
        .filter(|one| one.why.leaves_a_line_out())
        .take(LINES_NAMED)
        .fold(naming(receipt), |done, one| format!("{done}.{}", one.line))
}

/// `?done=` names the history entry.
pub(crate) fn notice(page: &Page, tournament: &Tournament) -> Option<Notice> {
    if let Some(text) = page.did().or((page.param("done") == "nothing").then(|| page.t("notice-unchanged"))) {
        return Some(Notice { text: text.to_string(), warnings: vec![], undo: None, offers: vec![] });
    }
    let mut numbers = page.param("done").split('.').map_while(|number| number.parse::<u64>().ok());
    let entry = tournament.entry(numbers.next()?)?;
    let lines = Some(numbers.map(|line| line.to_string()).collect::<Vec<_>>().join(", ")).filter(|all| !all.is_empty());
    if tournament.is_undone(entry.version) {
        let text =
            page.t("notice-undone-since").with("what", Narrator { language: page.language, tournament }.what(entry));
        return Some(Notice { text: text.to_string(), warnings: vec![], undo: None, offers: vec![] });
    }
    // The call's own card shows it, and a notice would cover the button that comes next.
    if matches!(&entry.facts[..], [Fact::CallSet(change)] if change.after.as_ref().is_some_and(|call| call.stage == roundcall_core::judging::calls::CallStage::Claimed))
    {
        return None;
    }
    let warnings = entry.facts.iter().flat_map(|fact| warnings(page.language, tournament, fact));
    Some(Notice {
        text: Narrator { language: page.language, tournament }.what(entry),
        warnings: warnings
            .chain(lines.map(|lines| page.t("lines-left-out").with("lines", lines)))
            .chain(over_the_cap(page.language, tournament, entry))
            .map(|text| text.to_string())
            .chain(after_the_cut(page.language, tournament, entry))
            .collect(),
        offers: offers(&page.at, tournament, entry)
            .into_iter()
            .filter(|way| way.is_for(tournament, &page.actor))
            .map(|way| way.bound_to(tournament))
            .collect(),
        undo: tournament.offers_undo(&page.actor, entry).then_some(entry.version),
    })
}

/// On a player's own page: only what they did themselves, and only where the page would not show that it worked.
pub(crate) fn own(page: &Page, tournament: &Tournament, entrant: EntrantId) -> Option<Notice> {
    let entry = tournament.entry(page.number("done")?).filter(|entry| entry.actor == Actor::Entrant { entrant })?;
    let (key, warnings) = match entry.facts.first()? {
        Fact::DeckSet { slot, .. } => {
            let advice = if tournament.takes_deck_of(*slot) { "notice-flagged" } else { "notice-flagged-late" };
            ("notice-handed-in", tournament.is_flagged(*slot).then(|| page.t(advice)).into_iter().collect())
        }
        Fact::CodesSet { .. } => ("done-saved", vec![]),
        Fact::HeroesChosen { round, .. } => {
            ("notice-heroes", without_heroes(page.language, tournament, entrant, *round))
        }
        _ => return None,
    };
    let warnings = warnings.iter().map(Text::to_string).collect();
    Some(Notice { text: page.t(key).to_string(), warnings, undo: None, offers: vec![] })
}

fn without_heroes(language: Language, tournament: &Tournament, team: EntrantId, round: u32) -> Vec<Text> {
    let slots =
        tournament.slots_of(&tournament.entrants()[team]).filter(|&slot| tournament.heroes_in(slot, round).is_empty());
    slots
        .map(|slot| {
            language.t("notice-no-heroes").with("name", roundcall_views::decks::owner(language, tournament, slot))
        })
        .collect()
}

/// Ways to bring the latest round into line with what has just changed.
fn offers(at: &At, tournament: &Tournament, entry: &Entry) -> Vec<WayOut> {
    let (entrants, round) = (tournament.entrants(), tournament.mendable_round().ok());
    let mend = |label, query: String| round.map(|round| WayOut::to_mend(label, at, &query).numbered(round.number));
    let is_playing = round.is_some_and(|round| !round.is_complete());
    let unseated = |id: EntrantId| {
        let (entrant, round) = (&entrants[id], round.map_or(0, |round| round.number));
        let has_seat = tournament.matches_of(entrant).any(|one| one.round == round);
        // A round that is over can still give a bye in place of the loss for missing it.
        let matters = is_playing || tournament.missed_by(entrant).any(|missed| missed == round);
        (matters && !has_seat && tournament.may_play_in(entrant, round)).then_some(entrant.uid)
    };
    let offers = entry.facts.iter().flat_map(|fact| match fact {
        Fact::ResultSet { match_id, before: Some(_), after: Some(_), .. }
            if is_playing && tournament.any_match(*match_id).map(|one| one.round) < round.map(|round| round.number) =>
        {
            vec![mend("offer-mend", "how=affected".into()), mend("offer-redo", "how=redo".into())]
        }
        Fact::Registered { entrants } if entrants.len() == 1 => {
            vec![unseated(entrants[0].id).and_then(|id| mend("offer-seat", format!("entrant={id}")))]
        }
        Fact::AdmissionSet { entrant, .. }
            if matches!(entry.command, Some(CommandKind::CheckIn | CommandKind::Arrive | CommandKind::Admit)) =>
        {
            vec![unseated(*entrant).and_then(|id| mend("offer-seat", format!("entrant={id}")))]
        }
        Fact::PenaltySet(change) => {
            let now = change.after.as_ref().and_then(|given| tournament.penalty(given.id));
            vec![now.and_then(|now| Some(attention::applying(at, now.id, tournament.could_take(now)?.0.round)))]
        }
        Fact::Reinstated { entrant } => {
            let own = &entrants[*entrant];
            let table = |one: &Match| one.table().map_or(0, |table| table.number);
            let replay = tournament.replayable(own).map(|one| attention::replaying(at, own.uid, table(one)));
            let correct = tournament.forfeit_of(own).map(|one| WayOut::to_correct(at, one.round, table(one)));
            vec![
                replay.or(correct),
                unseated(*entrant).and_then(|id| mend("offer-seat", format!("how=reinstate&entrant={id}"))),
            ]
        }
        _ => vec![],
    });
    offers.flatten().collect()
}

/// The desk may go over it, but not unawares.
fn over_the_cap(language: Language, tournament: &Tournament, entry: &Entry) -> Option<Text> {
    let takes_a_place = |fact: &Fact| match fact {
        Fact::AdmissionSet { change, .. } => change.before.waiting && !change.after.waiting,
        _ => matches!(fact, Fact::Registered { .. } | Fact::Reinstated { .. } | Fact::Restored { .. }),
    };
    let cap =
        Some(tournament.settings().entry.places()).filter(|&cap| cap > 0 && entry.facts.iter().any(takes_a_place))?;
    let count = tournament.places_taken();
    (count > cap as usize).then(|| language.t("notice-over-cap").with("count", count).with("cap", cap))
}

/// What a change to a result from before the cut means for the list.
fn after_the_cut(language: Language, tournament: &Tournament, entry: &Entry) -> Option<String> {
    let is_earlier = |fact: &Fact| {
        matches!(fact, Fact::ResultSet { match_id, .. }
            if tournament.any_match(*match_id).is_some_and(|one| one.round < tournament.first_round()))
    };
    let review = entry.facts.iter().any(is_earlier).then(|| tournament.review_of_cut())??;
    let way_on = match tournament.published_rounds() >= tournament.first_round() {
        _ if review.still_follows() => String::new(),
        true => language.t("cut-stands").to_string(),
        false => language.t("desk-cut-outdated").to_string(),
    };
    Some(format!("{} {way_on}", attention::cut_review(language, tournament, &review)))
}

fn warnings(language: Language, tournament: &Tournament, fact: &Fact) -> Vec<Text> {
    let entrants = tournament.entrants();
    match fact {
        Fact::Registered { entrants: joined } => {
            let namesake = joined.iter().find(|one| entrants.has_namesake(&entrants[one.id]));
            let namesake = namesake.map(|one| language.t("notice-namesake").with("name", &one.name));
            // Someone who signed up under a nickname is easily typed in again.
            let known_as = || {
                let [one] = &joined[..] else { return None };
                let other = tournament.namesakes_of(&entrants[one.id]).find(|_| !tournament.has_teams())?;
                Some(language.t("notice-known-as").with("name", &one.name).with("other", entrants.label(other.id)))
            };
            let people = joined.iter().flat_map(|team| &team.members).map(|member| &*member.name);
            namesake.or_else(known_as).into_iter().chain(in_two_teams(language, tournament, people)).collect()
        }
        Fact::MembersSet { entrant, before, after } => {
            let gone = before.iter().filter(|old| after.iter().all(|new| new.id != old.id));
            let had_list =
                gone.filter(|old| tournament.handed_in(DeckSlot { entrant: *entrant, member: old.id }).is_some());
            let lists = had_list.map(|old| language.t("notice-list-set-aside").with("name", &old.name));
            let renamed = before
                .iter()
                .filter(|old| tournament.handed_in(DeckSlot { entrant: *entrant, member: old.id }).is_some());
            let kept = renamed
                .filter_map(|old| Some((old, after.iter().find(|new| new.id == old.id && new.name != old.name)?)));
            let kept =
                kept.map(|(old, new)| language.t("notice-list-kept").with("name", &new.name).with("before", &old.name));
            lists
                .chain(kept)
                .chain(in_two_teams(language, tournament, after.iter().map(|member| &*member.name)))
                .collect()
        }
        Fact::Reinstated { entrant } => {
            let lost = tournament.forfeit_of(&entrants[*entrant]);
            lost.map(|one| language.t("notice-forfeit-stands").with("round", one.round)).into_iter().collect()
        }
        Fact::PenaltySet(change)
            if let Some((given, id)) = change.after.as_ref().and_then(|one| Some((one, one.entrant?))) =>
        {
            let was_out = change.before.as_ref().is_some_and(|before| before.disqualifies());
            let key = match tournament.state_of(&entrants[id]) {
                _ if tournament.penalty(given.id).is_some_and(|now| tournament.awaits_a_match(now)) => {
                    "notice-penalty-waits"
                }
                _ if !was_out || given.force != Force::Rescinded || given.sanction < Sanction::Disqualification => {
                    return vec![];
                }
                EntrantState::Dropped => "notice-still-dropped",
                EntrantState::Eliminated => "notice-still-eliminated",
                EntrantState::MissedCut => "notice-still-missed-cut",
                _ => return vec![],
            };
            vec![language.t(key).with("name", entrants.label(id))]
        }
        Fact::CallSet(change) => {
            let ruled = change.after.iter().filter(|call| call.time_lapsed && !call.is_open());
            ruled.map(|_| language.t("notice-time-lapsed")).collect()
        }
        Fact::DeckCheckSet(change) => {
            let finished = change
                .after
                .iter()
                .filter(|check| !check.is_open() && tournament.find_match(check.match_id).is_some_and(Match::is_open));
            let stands = finished.filter_map(|check| tournament.race(check.match_id)).filter(|race| race.paused);
            stands.map(|_| language.t("notice-race-stands")).collect()
        }
        Fact::Configured { before, after } if before.stages != after.stages && tournament.stage_has_begun() => {
            let short = tournament.rounds_without_rematch().zip(tournament.planned_rounds());
            let warning = |(sure, rounds)| {
                language
                    .t("desk-may-run-out")
                    .with("count", tournament.field_size())
                    .with("rounds", rounds)
                    .with("sure", sure)
            };
            short.map(warning).into_iter().collect()
        }
        Fact::SheetImported { .. } => {
            let warning = |key, who: Vec<&Entrant>| {
                let names: Vec<_> = who.iter().take(NAMED).map(|one| entrants.label(one.id)).collect();
                (!names.is_empty())
                    .then(|| language.t(key).with("names", names.join(", ") + if who.len() > NAMED { "…" } else { "" }))
            };
            let late = warning("notice-late-joiners", tournament.late_joiners().collect());
            late.into_iter().chain(warning("notice-in-no-round", tournament.in_no_round().collect())).collect()
        }
        Fact::Closed => {
            let (count, owed) = tournament.owed();
            let amount = roundcall_views::till::money(language, &tournament.settings().currency, owed);
            Vec::from_iter((owed > 0).then(|| language.t("desk-owed").with("count", count).with("amount", amount)))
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
    mut people: impl Iterator<Item = &'a str>,
) -> Option<Text> {
    let mut teams: HashMap<String, Vec<EntrantId>> = HashMap::new();
    for team in tournament.entrants().iter() {
        team.members.iter().for_each(|member| teams.entry(names::fold(&member.name)).or_default().push(team.id));
    }
    people.find_map(|name| match teams.get(&names::fold(name))?[..] {
        [first, .., last] => {
            Some(language.t(if first == last { "notice-two-seats" } else { "notice-two-teams" }).with("name", name))
        }
        _ => None,
    })
}

/// What the organiser should know of a Race round. None of it is a reason to refuse.
pub(crate) fn round_warnings(language: Language, tournament: &Tournament, round: &Round) -> Vec<Text> {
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

pub(crate) fn pool_warnings(language: Language, tournament: &Tournament) -> Vec<Text> {
    let pool = tournament.settings().race.iter().flat_map(|race| &race.scenarios);
    pool.filter_map(|scenario| advised_against(language, tournament, scenario)).collect()
}

fn advised_against(language: Language, tournament: &Tournament, scenario: &str) -> Option<Text> {
    let rules = tournament.rules().race.as_ref()?;
    rules.advises_against(scenario).then(|| language.t("warn-advised-against").with("scenario", scenario))
}
