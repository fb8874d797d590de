//! Calls and penalties as pages show them.

use roundcall_core::judging::calls::{self, Call, CallStage};
use roundcall_core::judging::penalties::{Aftermath, Penalty};
use roundcall_core::{Duty, Entrant, Match, Score, Tournament, Uid};
use roundcall_views::history::Narrator;
use roundcall_views::{judging, matches};

use crate::ui::page::Page;

pub(crate) struct CallRow<'a> {
    pub(crate) call: &'a Call,
    pub(crate) place: String,
    pub(crate) match_id: Option<roundcall_core::MatchId>,
    pub(crate) names: String,
    pub(crate) judge: String,
    /// The judge's ruling, or the penalty that is appealed.
    pub(crate) ruling: String,
    pub(crate) head_judge: String,
    pub(crate) is_mine: bool,
    pub(crate) can_decide: bool,
    /// Set where it is not of the latest round.
    pub(crate) earlier_round: Option<u32>,
    /// Those for whom an appeal can be entered.
    pub(crate) appellants: Vec<(Uid, String)>,
    /// What its appellant was given in that round, which overruling the ruling does not lift.
    pub(crate) other_penalties: String,
    /// For overruling a penalty that decided a match.
    pub(crate) results: Vec<(String, String)>,
    /// The minutes earned so far. None where the table can get no more time.
    pub(crate) minutes: Option<u32>,
}

impl<'a> CallRow<'a> {
    pub(crate) fn of(page: &Page, tournament: &Tournament, call: &'a Call) -> Self {
        let narrator = Narrator { language: page.language, tournament };
        let seated = tournament.match_of_call(call).map_or(&[][..], Match::entrants);
        let penalty = call.penalty.and_then(|id| tournament.penalty(id));
        let round = tournament.match_of_call(call).map_or(tournament.published_rounds(), |one| one.round);
        let others =
            call.appellant.filter(|_| penalty.is_none()).into_iter().flat_map(|id| tournament.penalties_of(id));
        let others = others.filter(|one| one.round == round && tournament.can_appeal(one));
        Self {
            call,
            place: narrator.place_of(call),
            match_id: tournament.match_of_call(call).map(|one| one.id),
            names: seated.iter().map(|&id| tournament.entrants().label(id)).collect::<Vec<_>>().join(" – "),
            judge: call.judge.as_ref().map(|judge| narrator.who(judge)).unwrap_or_default(),
            ruling: penalty.map_or_else(
                || call.ruling.clone(),
                |one| format!("{} – {}", judging::offender(tournament, one), judging::penalty(page.language, one)),
            ),
            head_judge: call.final_word.as_ref().map(|word| narrator.who(&word.by)).unwrap_or_default(),
            is_mine: call.judge.as_ref() == Some(&page.actor),
            can_decide: tournament.may_hear(&page.actor, call),
            earlier_round: tournament
                .match_of_call(call)
                .map(|one| one.round)
                .filter(|&round| round < tournament.published_rounds()),
            appellants: tournament.may_appeal(call).map(|one| (one.uid, tournament.entrants().label(one.id))).collect(),
            other_penalties: others.map(|one| judging::penalty(page.language, one)).collect::<Vec<_>>().join("; "),
            results: penalty.map(|one| results_after(page, tournament, one)).unwrap_or_default(),
            minutes: tournament.can_extend(call).then(|| calls::time_earned(call.since, page.now) / 60),
        }
    }

    pub(crate) fn is(&self, stage: &str) -> bool {
        <&str>::from(self.call.stage) == stage
    }
}

/// How many calls, appeals and proposals nobody has taken up.
pub(crate) fn waiting(tournament: &Tournament) -> usize {
    let calls = tournament.calls().iter().filter(|call| matches!(call.stage, CallStage::Waiting | CallStage::Appealed));
    calls.count() + tournament.penalties().iter().filter(|penalty| penalty.is_proposed()).count()
}

pub(crate) struct PenaltyRow<'a> {
    pub(crate) penalty: &'a Penalty,
    pub(crate) offender: String,
    pub(crate) what: String,
    pub(crate) by: String,
    pub(crate) waits: bool,
    pub(crate) can_confirm: bool,
    pub(crate) can_rescind: bool,
    /// Who can have an appeal of it entered for them.
    pub(crate) appellant: Option<Uid>,
    pub(crate) is_appealed: bool,
    /// The round whose match it could take, if the viewer may make it.
    pub(crate) could_take: Option<u32>,
    pub(crate) results: Vec<(String, String)>,
}

/// What its match can come to once it is rescinded, as values and words. The first is what happens by itself.
pub(crate) fn results_after(page: &Page, tournament: &Tournament, penalty: &Penalty) -> Vec<(String, String)> {
    let Some((one, aftermath)) = tournament.aftermath(penalty) else { return vec![] };
    let Some((table, result)) = one.table().and_then(|table| Some((table, table.result?))) else { return vec![] };
    let stays = |result| {
        page.t("rescind-result").with("result", matches::clause(page.language, tournament, table, result)).to_string()
    };
    let by_itself = match aftermath {
        Aftermath::StillForced(_) => return vec![],
        Aftermath::Unchanged => stays(result),
        Aftermath::Restored(played) => stays(played),
        Aftermath::Reopened => page.t("rescind-reopen").to_string(),
        Aftermath::NeedsResult => String::new(),
    };
    let choice = |score: Score| (score.to_string(), matches::claim(page.language, tournament, table, score));
    [(String::new(), by_itself)].into_iter().chain(tournament.possible_results(one).all().map(choice)).collect()
}

impl<'a> PenaltyRow<'a> {
    pub(crate) fn of(page: &Page, tournament: &Tournament, penalty: &'a Penalty) -> Self {
        let can_confirm =
            penalty.is_proposed() && tournament.may_impose(&page.actor, penalty.sanction, penalty.entrant);
        let overrules = tournament.holds_over(&page.actor, Duty::Overrule, penalty.entrant);
        Self {
            penalty,
            offender: judging::offender(tournament, penalty),
            what: judging::penalty(page.language, penalty),
            by: Narrator { language: page.language, tournament }.who(&penalty.by),
            waits: tournament.awaits_a_match(penalty),
            can_confirm,
            can_rescind: can_confirm || overrules && (penalty.stands() || penalty.is_proposed()),
            appellant: penalty
                .entrant
                .filter(|_| tournament.can_appeal(penalty))
                .map(|id| tournament.entrants()[id].uid),
            is_appealed: tournament.appeal_of(penalty.id).is_some_and(|call| call.is_open()),
            could_take: tournament
                .could_take(penalty)
                .filter(|_| tournament.holds(&page.actor, Duty::Judge))
                .map(|(one, _)| one.round),
            results: results_after(page, tournament, penalty),
        }
    }

    /// Newest first.
    pub(crate) fn all_of(page: &Page, tournament: &'a Tournament, entrant: &Entrant) -> Vec<Self> {
        tournament.penalties_of(entrant.id).rev().map(|one| Self::of(page, tournament, one)).collect()
    }
}
