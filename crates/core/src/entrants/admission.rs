//! Getting into the field: signing up, the waiting list, checking in, and what is arranged for one entrant.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::eligibility::{EligibilityCheck, Ineligible};
use super::{codes, names, namesakes, registration};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::sheets::{Member, NewEntrant};
use crate::{Change, Context, Entrant, EntrantId, Fact, Field, Refusal, Tournament, Who};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Admission {
    pub waiting: bool,
    pub checked_in: bool,
    pub paid: bool,
    /// They said at sign-up that they work for the publisher, designed the game or know unreleased cards.
    pub insider: bool,
    /// Their sign-up matches someone who had entered, and they wait until the desk admits or removes them.
    pub in_doubt: bool,
    /// The organiser's reason for letting them play in spite of a bar.
    pub permission: Option<String>,
    /// Awarded for this many first rounds.
    pub byes: u8,
    pub fixed_table: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SignUp {
    /// A player's full real name. A team gives its `members` instead.
    pub name: String,
    /// Or a team's name, where the organiser allows them. A single player's real name is then for officials only.
    pub nickname: String,
    /// For officials only.
    pub contact: String,
    pub nation: Option<String>,
    pub members: Vec<Member>,
    /// Needed at levels 2 and 3. Floor rules 1.2.4.
    pub insider: Option<bool>,
    /// This and the next are kept where the event asks for them, for officials only.
    pub player_id: String,
    pub deck_code: String,
    /// The year, in a game with age divisions. For officials only.
    pub born: Option<u32>,
}

impl Tournament {
    /// Whether they have a place, and have checked in where that is asked for.
    pub fn is_admitted(&self, entrant: &Entrant) -> bool {
        let Admission { waiting, checked_in, .. } = entrant.admission;
        !waiting && (checked_in || !self.settings().entry.check_in || self.seated_after(entrant, 0))
    }

    pub fn takes_sign_ups(&self) -> bool {
        self.settings().entry.sign_up && self.published_rounds() == 0 && !self.is_closed() && !self.has_handed_over()
    }

    /// In the order in which they get a place.
    pub fn waiting_list(&self) -> Vec<&Entrant> {
        let mut waiting: Vec<_> = self
            .entrants()
            .iter()
            .filter(|one| one.is_active() && one.admission.waiting && !one.admission.in_doubt)
            .collect();
        waiting.sort_by_key(|one| one.id);
        waiting
    }

    pub fn places_taken(&self) -> usize {
        self.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting).count()
    }

    pub fn is_full(&self) -> bool {
        (1..=self.places_taken()).contains(&(self.settings().entry.places() as usize))
    }

    /// A bracket or a league has no room for a bye of one's own.
    pub(crate) fn has_awarded_bye(&self, entrant: &Entrant, round: u32) -> bool {
        u32::from(entrant.admission.byes) >= round && self.stage_index() == 0 && self.stage().system.pairs_by_points()
    }
}

pub(crate) fn sign_up(tournament: &Tournament, context: &Context, form: SignUp) -> Decision {
    let settings = tournament.settings();
    if tournament.has_handed_over() {
        return Err(Refusal::QueueFull);
    }
    if !tournament.takes_sign_ups() {
        return Err(Refusal::SignUpClosed);
    }
    let nickname = input::optional_text(Field::Nickname, &form.nickname)?;
    if !nickname.is_empty() && !settings.entry.nicknames {
        return Err(Refusal::NicknamesBarred);
    }
    let insider = form.insider.or((settings.floor.level == 1).then_some(false)).ok_or(Refusal::DeclarationNeeded)?;
    let real_name = match &form.members[..] {
        _ if !tournament.has_teams() => input::text(Field::Name, &form.name)?,
        [] => return Err(Refusal::MissingText { field: Field::Members }),
        members => {
            let joined = members.iter().map(|member| names::tidy(&member.name)).collect::<Vec<_>>().join(" & ");
            joined.chars().take(limits::NAME_CHARS).collect()
        }
    };
    let (name, real_name) = if nickname.is_empty() { (real_name, None) } else { (nickname, Some(real_name)) };
    let members = if tournament.has_teams() { form.members } else { vec![] };
    let joining = NewEntrant {
        born: form.born,
        nation: form.nation,
        members,
        contact: Some(form.contact),
        real_name,
        ..NewEntrant::named(name)
    };
    let age = crate::divisions::given(tournament, context, EntrantId::at(tournament.entrants().ids_given()), &joining)?;
    let entrants = registration::registrations(tournament, context, vec![joining])?;
    let entered = &entrants[0];
    let in_doubt = namesakes::is_in_doubt(tournament, entered)?;
    let waiting = insider || in_doubt || tournament.is_full();
    let admission = Admission { waiting, insider, in_doubt, ..Admission::default() };
    let held =
        Change::of(Admission::default(), admission).map(|change| Fact::AdmissionSet { entrant: entered.id, change });
    let (player_id, deck_code) =
        (settings.entry.player_ids.then_some(&*form.player_id), settings.entry.deck_codes.then_some(&*form.deck_code));
    let codes = codes::given(entered.id, player_id, deck_code)?;
    Ok([Fact::Registered { entrants }].into_iter().chain(held).chain(codes).chain(age).collect())
}

/// For someone who enters themselves. A namesake of an official or of someone barred may, and the desk is asked about it.
pub(crate) fn unless_barred(tournament: &Tournament, facts: Vec<Fact>) -> Decision {
    let Some(Fact::Registered { entrants }) = facts.first() else { return Ok(facts) };
    let after = tournament.with(&facts);
    match EligibilityCheck::of(&after).bar(&after.entrants()[entrants[0].id]) {
        None | Some(Ineligible::Official | Ineligible::Insider | Ineligible::Lookalike) => Ok(facts),
        Some(Ineligible::Barred | Ineligible::NotInvited | Ineligible::Suspended | Ineligible::Qualified) => {
            Err(Refusal::SignUpRefused)
        }
    }
}

pub(crate) fn changed(entrant: &Entrant, change: impl FnOnce(&mut Admission)) -> Vec<Fact> {
    let mut after = entrant.admission.clone();
    change(&mut after);
    Change::of(entrant.admission.clone(), after)
        .map(|change| Fact::AdmissionSet { entrant: entrant.id, change })
        .into_iter()
        .collect()
}

/// A league's schedule and a bracket take nobody once they have begun.
pub(crate) fn require_way_in(tournament: &Tournament, entrant: &Entrant) -> Result<(), Refusal> {
    if tournament.is_admitted(entrant) { Ok(()) } else { registration::require_open_entry(tournament) }
}

/// Once they have played, the way out is to drop.
pub(crate) fn require_unseated(tournament: &Tournament, entrant: &Entrant) -> Result<(), Refusal> {
    match tournament.seated_after(entrant, 0) || tournament.is_finalist(entrant.id) {
        true => Err(Refusal::CheckInStands { name: tournament.entrants().label(entrant.id) }),
        false => Ok(()),
    }
}

pub(crate) fn check_in(tournament: &Tournament, who: Who, checked_in: Option<bool>, paid: Option<bool>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    let checked_in = checked_in.or(paid.is_none().then_some(true));
    if checked_in == Some(true) {
        require_way_in(tournament, entrant)?;
    }
    if checked_in == Some(false) && tournament.settings().entry.check_in {
        require_unseated(tournament, entrant)?;
    }
    Ok(changed(entrant, |admission| {
        admission.checked_in = checked_in.unwrap_or(admission.checked_in);
        admission.paid = paid.unwrap_or(admission.paid);
    }))
}

/// The desk may go over the cap. A namesake whom it has cleared takes their turn for a place.
pub(crate) fn admit(tournament: &Tournament, who: Who) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    require_way_in(tournament, entrant)?;
    let waits = entrant.admission.in_doubt && tournament.is_full();
    Ok(changed(entrant, |admission| (admission.waiting, admission.in_doubt) = (waits, false)))
}

pub(crate) fn permit(tournament: &Tournament, who: Who, reason: &str) -> Decision {
    let (entrant, reason) = (tournament.entrants().find(who)?, input::text(Field::Reason, reason)?);
    let has_place = !tournament.is_full() && require_way_in(tournament, entrant).is_ok();
    Ok(changed(entrant, |admission| {
        admission.permission = Some(reason);
        admission.waiting &= !has_place || admission.in_doubt;
    }))
}

pub(crate) fn award_byes(tournament: &Tournament, who: Who, rounds: u8) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    input::within(Field::Rounds, rounds.into(), 0..=limits::AWARDED_BYES)?;
    if !tournament.settings().stages[0].system.pairs_by_points() {
        return Err(Refusal::FixedSchedule);
    }
    Ok(changed(entrant, |admission| admission.byes = rounds))
}

pub(crate) fn fix_table(tournament: &Tournament, who: Who, table: Option<u32>) -> Decision {
    let entrant = tournament.entrants().find(who)?;
    if let Some(table) = table.map(input::table).transpose()? {
        let holds = |other: &&Entrant| other.id != entrant.id && other.admission.fixed_table == Some(table);
        let taken = tournament.entrants().iter().filter(|other| other.is_active()).find(holds).is_some();
        if taken || tournament.settings().floor.tables_out.contains(&table) {
            return Err(Refusal::TableTaken { table });
        }
    }
    Ok(changed(entrant, |admission| admission.fixed_table = table))
}

/// Adds to a command's facts the places that it frees for the waiting list, before round 1.
pub(crate) fn with_promotions(tournament: &Tournament, mut facts: Vec<Fact>) -> Decision {
    let may_free = |fact: &Fact| match fact {
        Fact::AdmissionSet { change, .. } => change.before.waiting != change.after.waiting || change.before.in_doubt,
        Fact::Configured { .. } | Fact::Removed { .. } | Fact::Dropped { .. } => true,
        Fact::Reinstated { .. } | Fact::Restored { .. } | Fact::RoundUnpublished { .. } => true,
        _ => false,
    };
    let entry = &tournament.settings().entry;
    let has_queue = || entry.places() > 0 || tournament.entrants().iter().any(|one| one.admission.waiting);
    if !facts.iter().any(may_free) || tournament.published_rounds() > 1 || !has_queue() {
        return Ok(facts);
    }
    let after = tournament.with(&facts);
    let free = match after.settings().entry.places() as usize {
        _ if after.published_rounds() > 0 => 0,
        0 => usize::MAX,
        cap => cap.saturating_sub(after.places_taken()),
    };
    let cleared = |one: &&Entrant| !one.admission.insider || one.admission.permission.is_some();
    for next in after.waiting_list().into_iter().filter(cleared).take(free) {
        // An undo that put them back on the list would say so and do nothing.
        let demotes = |fact: &Fact| matches!(fact, Fact::AdmissionSet { entrant, change } if *entrant == next.id && !change.before.waiting);
        if facts.iter().any(demotes) {
            return Err(Refusal::ChangedSince);
        }
        facts.extend(changed(next, |admission| admission.waiting = false));
    }
    Ok(facts)
}
