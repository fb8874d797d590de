//! Getting into the field: signing up, the waiting list, checking in, and what is arranged for one entrant.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::command::Decision;
use crate::eligibility::{Bar, Screen};
use crate::sheet::{Member, NewEntrant};
use crate::{Change, Entrant, Fact, Field, Refusal, System, Tournament, input, limits, names, registration};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Admission {
    pub waiting: bool,
    pub checked_in: bool,
    pub paid: bool,
    /// They said at sign-up that they work for the publisher, designed the game or know unreleased cards.
    pub insider: bool,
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
}

impl Tournament {
    /// Whether they have a place, and have checked in where that is asked for.
    pub fn is_admitted(&self, entrant: &Entrant) -> bool {
        let Admission { waiting, checked_in, .. } = entrant.admission;
        !waiting && (checked_in || !self.settings().entry.check_in || self.seated_after(entrant, 0))
    }

    pub fn takes_sign_ups(&self) -> bool {
        self.settings().entry.sign_up && self.published_rounds() == 0 && !self.is_closed()
    }

    /// In the order in which they get a place.
    pub fn waiting_list(&self) -> Vec<&Entrant> {
        let mut waiting: Vec<_> =
            self.entrants().iter().filter(|one| one.is_active() && one.admission.waiting).collect();
        waiting.sort_by_key(|one| one.id);
        waiting
    }

    pub fn places_taken(&self) -> usize {
        self.entrants().iter().filter(|one| one.is_active() && !one.admission.waiting).count()
    }

    pub fn is_full(&self) -> bool {
        (1..=self.places_taken()).contains(&(self.settings().entry.cap as usize))
    }

    /// A bracket or a league has no room for a bye of one's own.
    pub(crate) fn has_awarded_bye(&self, entrant: &Entrant, round: u32) -> bool {
        u32::from(entrant.admission.byes) >= round
            && self.stage_index() == 0
            && matches!(self.stage().system, System::Swiss | System::DoubleLoss)
    }
}

pub(crate) fn sign_up(tournament: &Tournament, form: SignUp) -> Decision {
    let settings = tournament.settings();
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
    let joining =
        NewEntrant { nation: form.nation, members, contact: Some(form.contact), real_name, ..NewEntrant::named(name) };
    let entrants = registration::registrations(tournament, vec![joining])?;
    let entered = &entrants[0];
    let called = [&entered.name].into_iter().chain(&entered.real_name).map(String::as_str);
    // An official's namesake may enter, and the desk is asked about it.
    if let Some(Bar::Barred | Bar::NotInvited) = Screen::of(tournament).bar_on(called, &entered.members) {
        return Err(Refusal::SignUpRefused);
    }
    let admission = Admission { waiting: insider || tournament.is_full(), insider, ..Admission::default() };
    let held =
        Change::of(Admission::default(), admission).map(|change| Fact::AdmissionSet { entrant: entered.id, change });
    Ok([Fact::Registered { entrants }].into_iter().chain(held).collect())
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
fn require_way_in(tournament: &Tournament, entrant: &Entrant) -> Result<(), Refusal> {
    if tournament.is_admitted(entrant) { Ok(()) } else { registration::require_open_entry(tournament) }
}

pub(crate) fn check_in(tournament: &Tournament, number: u32, checked_in: Option<bool>, paid: Option<bool>) -> Decision {
    let entrant = registration::numbered(tournament, number)?;
    let checked_in = checked_in.or(paid.is_none().then_some(true));
    if checked_in == Some(true) {
        require_way_in(tournament, entrant)?;
    }
    Ok(changed(entrant, |admission| {
        admission.checked_in = checked_in.unwrap_or(admission.checked_in);
        admission.paid = paid.unwrap_or(admission.paid);
    }))
}

/// The desk may go over the cap.
pub(crate) fn admit(tournament: &Tournament, number: u32) -> Decision {
    let entrant = registration::numbered(tournament, number)?;
    require_way_in(tournament, entrant)?;
    Ok(changed(entrant, |admission| admission.waiting = false))
}

pub(crate) fn permit(tournament: &Tournament, number: u32, reason: &str) -> Decision {
    let (entrant, reason) = (registration::numbered(tournament, number)?, input::text(Field::Reason, reason)?);
    let has_place = !tournament.is_full() && require_way_in(tournament, entrant).is_ok();
    Ok(changed(entrant, |admission| {
        admission.permission = Some(reason);
        admission.waiting &= !has_place;
    }))
}

pub(crate) fn award_byes(tournament: &Tournament, number: u32, rounds: u8) -> Decision {
    let entrant = registration::numbered(tournament, number)?;
    input::within(Field::Rounds, rounds.into(), 0..=limits::AWARDED_BYES)?;
    if !matches!(tournament.settings().stages[0].system, System::Swiss | System::DoubleLoss) {
        return Err(Refusal::FixedSchedule);
    }
    Ok(changed(entrant, |admission| admission.byes = rounds))
}

pub(crate) fn fix_table(tournament: &Tournament, number: u32, table: Option<u32>) -> Decision {
    let entrant = registration::numbered(tournament, number)?;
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
pub(crate) fn with_promotions(tournament: &Tournament, mut facts: Vec<Fact>) -> Vec<Fact> {
    if tournament.published_rounds() > 0 || matches!(facts.first(), Some(Fact::Undid { .. })) {
        return facts;
    }
    let had_place = |id| tournament.entrants()[id].is_active() && !tournament.entrants()[id].admission.waiting;
    let (mut cap, mut freed) = (tournament.settings().entry.cap, 0);
    for fact in &facts {
        match fact {
            Fact::Configured { after, .. } => cap = after.entry.cap,
            Fact::Removed { entrants } => freed += entrants.iter().filter(|&&id| had_place(id)).count(),
            Fact::Dropped { entrant, .. } => freed += usize::from(had_place(*entrant)),
            _ => {}
        }
    }
    if freed > 0 || cap != tournament.settings().entry.cap {
        let free = if cap == 0 { usize::MAX } else { (cap as usize + freed).saturating_sub(tournament.places_taken()) };
        let cleared = |one: &&Entrant| !one.admission.insider || one.admission.permission.is_some();
        let next = tournament.waiting_list().into_iter().filter(cleared).take(free);
        facts.extend(next.flat_map(|entrant| changed(entrant, |admission| admission.waiting = false)));
    }
    facts
}
