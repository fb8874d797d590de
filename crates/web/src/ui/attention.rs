//! The desk's standing lines: what is still to be put right, each with the way to do it.

use roundcall_core::systems::cut::Review;
use roundcall_core::{Attention, CommandKind, Duty, PenaltyId, Tournament, Uid};
use roundcall_views::history::Narrator;
use roundcall_views::language::{Language, Text};
use serde_json::Value;

use super::page::Page;
use crate::server::addresses::At;
use crate::server::network::AddressChange;
use crate::server::ways::WayOut;

const MOST_DISMISSED: usize = 500;

pub(crate) struct Line {
    pub(crate) id: String,
    pub(crate) text: String,
    pub(crate) ways: Vec<WayOut>,
}

pub(crate) fn lines(page: &Page, tournament: &Tournament, all: Vec<Attention>) -> Vec<Line> {
    let line = |one: Attention| {
        let Ok(Value::Object(mut values)) = serde_json::to_value(&one) else { return None };
        if let Attention::Owed { amount, .. } = one {
            values.insert("amount".into(), page.money(&tournament.settings().currency, amount).into());
        }
        let code = values.get("code")?.as_str()?;
        let mut text = page.language.worded(format!("desk-{code}"), &values).to_string();
        if let (Attention::CutOutdated { .. }, Some(review)) = (&one, tournament.review_of_cut()) {
            text = format!("{} {text}", cut_review(page.language, tournament, &review));
        }
        if let Attention::Clash { match_id, .. } = &one {
            text = format!(
                "{} {text}",
                Narrator { language: page.language, tournament }.clash(tournament.find_match(*match_id)?)?
            );
        }
        let (duty, ways) = ways(&page.at, tournament, &one);
        let about = ["entrant", "penalty", "match"].into_iter().find_map(|name| values.get(name));
        let id = about.map_or(code.into(), |about| format!("{code}-{}", about.to_string().trim_matches('"')));
        Some(Line {
            id,
            text,
            ways: if tournament.holds(&page.actor, duty) {
                ways.into_iter()
                    .filter(|way| way.is_for(tournament, &page.actor))
                    .map(|way| way.bound_to(tournament))
                    .collect()
            } else {
                vec![]
            },
        })
    };
    all.into_iter().filter_map(line).collect()
}

pub(crate) fn address_line(page: &Page, tournament: &Tournament, AddressChange { from, to }: AddressChange) -> Line {
    let text = match &to {
        Some(to) => page.t("desk-address-changed").with("from", from).with("to", to),
        None => page.t("desk-network-lost").with("from", from),
    };
    let seen = WayOut {
        fields: vec![("address".into(), to.unwrap_or_default())],
        duty: Duty::Desk,
        ..WayOut::to("address-seen", page.at.address_seen())
    };
    let ways = [WayOut::to("connect-title", page.at.connect()), seen];
    let ways = ways.into_iter().filter(|way| way.is_for(tournament, &page.actor)).collect();
    Line { id: "address-changed".into(), text: text.to_string(), ways }
}

/// With who may take them.
fn ways(at: &At, tournament: &Tournament, one: &Attention) -> (Duty, Vec<WayOut>) {
    let see = |page: String| (Duty::Serve, vec![WayOut::to("way-see", page)]);
    match one {
        Attention::Undecided { .. } | Attention::Appealed { .. } | Attention::Proposed { .. } => see(at.floor()),
        Attention::Checking { .. } => see(at.checks()),
        Attention::Unserved { penalty, round: Some(round), .. } => (Duty::Judge, vec![applying(at, *penalty, *round)]),
        Attention::Unserved { .. } => see(at.penalties()),
        Attention::Clash { match_id, round, table } => {
            let open = WayOut::to_table(at, *round, *table);
            (Duty::Serve, vec![open, WayOut::sending("hear-clash", at, CommandKind::HearClash, &[("match", match_id)])])
        }
        Attention::HeldUp { .. } => see(at.entrants() + "?show=held"),
        Attention::InDoubt { .. } => see(at.entrants() + "?show=in-doubt"),
        Attention::Absent { .. } => {
            (Duty::Serve, vec![WayOut::to("way-see", at.entrants() + "?show=absent"), dismissing(at, tournament)])
        }
        Attention::NoDivision { .. } => see(at.entrants() + "?show=no-division"),
        Attention::MissingPlayerIds { .. } => see(at.entrants() + "?show=no-player-id"),
        Attention::MissingDeckCodes { .. } => see(at.entrants() + "?show=no-deck-code"),
        Attention::QueueReady { .. } => (
            Duty::Organise,
            Vec::from_iter(tournament.successor().map(|next| WayOut::to("next-queue", At::event(next).desk()))),
        ),
        Attention::TableOut { match_id, .. } => {
            (Duty::Serve, vec![WayOut::to("move-match", at.floor_table(match_id) + "?open=move")])
        }
        Attention::PastLastTable { .. } => (Duty::Organise, vec![WayOut::to("tab-settings", at.floor_settings())]),
        Attention::Owed { .. } => (Duty::Desk, vec![WayOut::to("cash-up", at.till())]),
        Attention::PrizeChanged { entrant, .. } => {
            (Duty::Desk, vec![WayOut::to("prizes", format!("{}#winner-{entrant}", at.prizes()))])
        }
        Attention::ItemsTied { .. } => (Duty::Desk, vec![WayOut::to("prizes", at.prizes())]),
        Attention::MissingDecks { .. } => see(at.desk_decks() + "?show=missing"),
        Attention::ProxiesOut { .. } => see(at.checks()),
        Attention::NoTable { entrant, round, .. } => {
            (Duty::Desk, vec![WayOut::to_mend("offer-seat", at, &format!("entrant={entrant}")).numbered(*round)])
        }
        Attention::ForfeitStands { entrant, table, .. } => (Duty::Desk, vec![replaying(at, *entrant, *table)]),
        Attention::WinnerLeft { entrant, .. } => {
            (Duty::Desk, vec![WayOut::sending("reinstate", at, CommandKind::Reinstate, &[("entrant", entrant)])])
        }
        Attention::OtherNation { entrant, .. } => (Duty::Desk, vec![WayOut::to("way-see", at.entrant(entrant))]),
        Attention::CutOutdated { entry } => {
            let withdraw = match tournament.draft() {
                Some(draft) => {
                    WayOut::sending("discard-draft", at, CommandKind::DiscardDraft, &[("round", &draft.number)])
                }
                None => WayOut::sending("way-withdraw-cut", at, CommandKind::Undo, &[("entry", entry)]),
            };
            (Duty::Organise, vec![withdraw])
        }
        Attention::MayRunOut { can_be_league, .. } => {
            let league =
                can_be_league.then(|| WayOut::posting("way-league", at, vec![("type".into(), "play_league".into())]));
            (Duty::Organise, league.into_iter().chain([WayOut::to_settings(at)]).collect())
        }
        Attention::OtherCutAdvised { .. } => (Duty::Organise, vec![WayOut::to_settings(at)]),
    }
}

/// It names them, so that someone who has signed up since stays.
pub(crate) fn dismissing(at: &At, tournament: &Tournament) -> WayOut {
    let absent: Vec<_> = tournament.absentees().map(|one| one.uid.to_string()).take(MOST_DISMISSED).collect();
    let count = absent.len() as u32;
    WayOut::sending("dismiss-absent", at, CommandKind::DismissAbsent, &[("entrants", &Value::from(absent))])
        .numbered(count)
}

pub(crate) fn applying(at: &At, penalty: PenaltyId, round: u32) -> WayOut {
    WayOut::sending("apply-penalty", at, CommandKind::ApplyPenalty, &[("penalty", &penalty)]).numbered(round)
}

pub(crate) fn replaying(at: &At, entrant: Uid, table: u32) -> WayOut {
    WayOut::sending("way-replay", at, CommandKind::Reinstate, &[("entrant", &entrant), ("replay", &true)])
        .numbered(table)
}

/// Whether the list of those who went on follows from the results as they are now.
pub(crate) fn cut_review(language: Language, tournament: &Tournament, review: &Review) -> String {
    let naming = |key, ids: &[_]| (!ids.is_empty()).then(|| language.t(key).with("names", tournament.labels(ids)));
    let same_people = review.would_enter.is_empty() && review.would_leave.is_empty();
    let sentences: [Option<Text>; 4] = [
        Some(language.t(if review.still_follows() { "cut-follows" } else { "cut-differs" })),
        naming("cut-would-enter", &review.would_enter),
        naming("cut-would-leave", &review.would_leave),
        (same_people && review.seeds_differ).then(|| language.t("cut-seeds-differ")),
    ];
    sentences.iter().flatten().map(Text::to_string).collect::<Vec<_>>().join(" ")
}
