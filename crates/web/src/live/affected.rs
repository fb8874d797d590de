//! Whom a change concerns.

use roundcall_core::judging::penalties::Sanction;
use roundcall_core::{EntrantId, Fact, MatchId, Tournament};

/// Who, besides officials, has to hear of a fact.
pub(super) enum Affected {
    Nobody,
    /// Only their own pages show it.
    Entrants(Vec<EntrantId>),
    /// Its badges change too.
    Match(MatchId),
    Everyone,
}

pub(super) fn affected_by(tournament: &Tournament, fact: &Fact) -> Affected {
    let seated = |id: Option<MatchId>| id.and_then(|id| tournament.any_match(id)).map_or(&[][..], |one| one.entrants());
    match fact {
        Fact::RoundPaired { .. }
        | Fact::OfficialSet(_)
        | Fact::Linked { .. }
        | Fact::EligibilitySet(_)
        | Fact::Absent { .. }
        | Fact::Undid { .. } => Affected::Nobody,
        Fact::TapSetAside { match_id, .. }
        | Fact::ClashHeard { match_id, .. }
        | Fact::ScoreSheetSet { match_id, .. }
        | Fact::TimeExtended { match_id, .. }
        | Fact::Reported { match_id, .. }
        | Fact::Conceded { match_id, .. } => Affected::Entrants(seated(Some(*match_id)).into()),
        Fact::CallSet(change) if let Some(call) = &change.after => {
            let moved_to = tournament.match_of_call(call).map(|one| one.id);
            Affected::Entrants(
                [seated(call.match_id), seated(moved_to), call.caller.as_slice(), call.appellant.as_slice()].concat(),
            )
        }
        Fact::PenaltySet(change)
            if let Some(penalty) = change.after.as_ref().filter(|one| one.sanction < Sanction::Disqualification) =>
        {
            Affected::Entrants([seated(penalty.served_at), penalty.entrant.as_slice()].concat())
        }
        Fact::DeckSet { slot, .. } | Fact::HeroesChosen { slot, .. } if !tournament.settings().decks.published => {
            Affected::Entrants(vec![slot.entrant])
        }
        Fact::NationSet { .. } if !tournament.settings().decks.published && tournament.cut().is_none() => {
            Affected::Nobody
        }
        // The others' shares of the pot are on their pages only at the end.
        Fact::PaidSet { .. } if tournament.settings().prizes.has_shares() && tournament.is_played_out() => {
            Affected::Everyone
        }
        Fact::PaidSet { entrant, .. } | Fact::Collected { entrant, .. } | Fact::CodesSet { entrant, .. } => {
            Affected::Entrants(vec![*entrant])
        }
        Fact::DeckCheckSet(change) => {
            Affected::Entrants(seated(change.after.as_ref().map(|check| check.match_id)).into())
        }
        Fact::ProxySet(change) => Affected::Entrants(change.after.iter().map(|proxy| proxy.entrant).collect()),
        Fact::AdmissionSet { entrant, change }
            if change.before.waiting == change.after.waiting
                && change.before.fixed_table == change.after.fixed_table =>
        {
            Affected::Entrants(vec![*entrant])
        }
        Fact::ResultSet { match_id, after: Some(_), .. } | Fact::RaceTapped { match_id, .. } => {
            // A complete round changes the standings, and a result in a bracket moves someone on.
            let round = tournament.find_match(*match_id).and_then(|one| tournament.round(one.round));
            let quiet = round.is_some_and(|round| !round.is_complete() && !tournament.stage_of(round).is_elimination());
            if quiet { Affected::Match(*match_id) } else { Affected::Everyone }
        }
        Fact::Created(_)
        | Fact::Configured { .. }
        | Fact::Announced(_)
        | Fact::AnnouncementEnds(_)
        | Fact::SuccessorOpened { .. }
        | Fact::MatchMoved { .. }
        | Fact::ItemGiven { .. }
        | Fact::Registered { .. }
        | Fact::Renamed { .. }
        | Fact::MembersSet { .. }
        | Fact::Renumbered { .. }
        | Fact::NationSet { .. }
        | Fact::RepresentativeSet { .. }
        | Fact::AgeSet { .. }
        | Fact::RoundsCleared
        | Fact::DraftDealt { .. }
        | Fact::DraftClockSet(_)
        | Fact::BlockChosen { .. }
        | Fact::LinkReplaced { .. }
        | Fact::Removed { .. }
        | Fact::Restored { .. }
        | Fact::Dropped { .. }
        | Fact::Reinstated { .. }
        | Fact::RoundsMissed { .. }
        | Fact::Forgotten { .. }
        | Fact::Erased(_)
        | Fact::Upheld
        | Fact::AdmissionSet { .. }
        | Fact::SheetImported { .. }
        | Fact::RoundMended(_)
        | Fact::DraftDiscarded { .. }
        | Fact::Explained { .. }
        | Fact::RoundPublished { .. }
        | Fact::RoundUnpublished { .. }
        | Fact::ClockSet { .. }
        | Fact::LimitSet { .. }
        | Fact::ResultSet { .. }
        | Fact::CutFixed(_)
        | Fact::CutWithdrawn
        | Fact::LeftOutSet { .. }
        | Fact::CallSet(_)
        | Fact::PenaltySet(_)
        | Fact::DeckSet { .. }
        | Fact::HeroesChosen { .. }
        | Fact::MixedIntoSeed { .. }
        | Fact::Closed
        | Fact::Reopened { .. } => Affected::Everyone,
    }
}
