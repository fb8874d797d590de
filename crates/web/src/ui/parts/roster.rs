//! The list of entrants at the desk.

use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Admission, EligibilityCheck, Entrant, EntrantState, Tournament, Uid};
use roundcall_views::entrants::{members, nations};
use roundcall_views::language::Text;
use roundcall_views::systems::divisions;

use crate::ui::forms::Kind;
use crate::ui::page::Page;
use crate::ui::paging::{PER_PAGE, Paged};

pub(crate) struct Roster {
    pub(crate) active: usize,
    pub(crate) dropped: usize,
    pub(crate) begun: bool,
    /// Nobody is entered or dropped here.
    pub(crate) is_mirror: bool,
    pub(crate) check_in: bool,
    /// Whether someone who is typed in is checked in by that.
    pub(crate) checks_in_at_once: bool,
    /// Whether the seats for the players' meeting are shown. None once that is past.
    pub(crate) meeting: Option<bool>,
    /// The lists that can be shown alone, with how many each has.
    pub(crate) filters: Vec<(&'static str, usize)>,
    pub(crate) nations: Option<Vec<String>>,
    pub(crate) rows: Paged<PlayerRow>,
    /// Whether the box for a name has anyone to suggest.
    pub(crate) has_regulars: bool,
    pub(crate) has_teams: bool,
    pub(crate) last: Option<LastPlayers>,
}

/// Those who played last time, or are invited to a final, and have not entered.
pub(crate) struct LastPlayers {
    /// None for the invited.
    pub(crate) occasion: Option<String>,
    /// Each one's id, name, members, and what the form sends for them.
    pub(crate) rows: Vec<(String, String, String, String)>,
}

fn last_players(page: &Page, tournament: &Tournament) -> Option<LastPlayers> {
    let invited = tournament.invited_players().map(|all| (None, all));
    let offered = invited.or_else(|| tournament.last_players().map(|(night, all)| (Some(night), all)));
    let (night, mut all) = offered.filter(|(_, all)| !all.is_empty() && tournament.published_rounds() == 0)?;
    page.language.sort_by_name(&mut all, |one| &one.name);
    let eligibility = EligibilityCheck::of(tournament);
    let row = |one: NewEntrant| {
        let id = one.person.or(one.members.iter().find_map(|member| member.person))?;
        let apart = one.person.and_then(|id| {
            super::shop::telling_apart(page.language, tournament.shop(), id, page.actor.is_of_the_shop())
        });
        let mut people =
            one.members.iter().map(|member| (member.person, &member.name)).chain([(one.person, &one.name)]);
        let bar = people.find_map(|(person, name)| eligibility.bar_of_person(person?, name));
        let notes = apart.into_iter().chain(bar.map(|bar| page.word("bar", bar).to_string()));
        let members = one.members.iter().map(|member| member.name.clone()).chain(notes).collect::<Vec<_>>().join(", ");
        Some((id.to_string(), one.name.clone(), members, serde_json::to_string(&one).ok()?))
    };
    let occasion = night.map(|night| format!("{}, {}", night.name, page.language.date(night.day)));
    Some(LastPlayers { occasion, rows: all.into_iter().take(PER_PAGE).filter_map(row).collect() })
}

pub(crate) struct PlayerRow {
    pub(crate) id: Uid,
    pub(crate) number: u32,
    pub(crate) name: String,
    /// With the nation or the division.
    pub(crate) members: String,
    pub(crate) eliminated: bool,
    pub(crate) namesake: bool,
    pub(crate) active: bool,
    pub(crate) was_paired: bool,
    pub(crate) admission: Admission,
    pub(crate) bar: Option<Text>,
    pub(crate) disqualified: bool,
    /// The table that dropping now would forfeit.
    pub(crate) playing_at: Option<u32>,
    /// The table that reinstating them could open again, and whether they would stay out without that.
    pub(crate) replayable: Option<(u32, bool)>,
    /// They have a seat in a published round, so their check-in stands.
    pub(crate) has_played: bool,
    /// For a sign-up in doubt, those whom it may be.
    pub(crate) may_be: String,
    /// Empty if they owe nothing.
    pub(crate) owes: String,
}

const FILTERS: [&str; 8] =
    ["no-division", "absent", "unpaid", "waiting", "in-doubt", "held", "no-player-id", "no-deck-code"];

fn is_among(filter: &str, tournament: &Tournament, eligibility: &EligibilityCheck, entrant: &Entrant) -> bool {
    let expected = tournament.settings().entry.check_in && !entrant.admission.waiting;
    match filter {
        "absent" => tournament.state_of(entrant) == EntrantState::NotCheckedIn,
        "no-division" => entrant.is_active() && tournament.divisions().is_some() && entrant.age.division.is_none(),
        "no-player-id" => tournament.lacks_codes(entrant)[0],
        "no-deck-code" => tournament.lacks_codes(entrant)[1],
        "unpaid" if tournament.takes_money() => tournament.owed_by(entrant) > 0,
        "unpaid" => entrant.is_active() && expected && !entrant.admission.paid,
        "waiting" => entrant.is_active() && entrant.admission.waiting && !entrant.admission.in_doubt,
        "in-doubt" => entrant.is_active() && entrant.admission.in_doubt,
        "held" => entrant.is_active() && !entrant.was_paired() && eligibility.bar(entrant).is_some(),
        _ => true,
    }
}

impl Roster {
    pub(crate) fn of(page: &Page, tournament: &Tournament, mut listed: Vec<&Entrant>) -> Self {
        let eligibility = EligibilityCheck::of(tournament);
        listed.retain(|entrant| is_among(page.param("show"), tournament, &eligibility, entrant));
        let count =
            |filter| tournament.entrants().iter().filter(|one| is_among(filter, tournament, &eligibility, one)).count();
        let (active, round) =
            (tournament.entrants().iter().filter(|entrant| entrant.is_active()).count(), tournament.published_rounds());
        let row = |entrant: &Entrant| PlayerRow {
            id: entrant.uid,
            number: entrant.number,
            name: entrant.name.clone(),
            admission: entrant.admission.clone(),
            bar: eligibility.bar(entrant).filter(|_| !entrant.was_paired()).map(|bar| page.word("bar", bar)),
            disqualified: entrant.disqualified,
            members: [
                entrant.real_name.clone().filter(|_| !tournament.has_teams()).unwrap_or_default(),
                members(page.language, tournament, entrant),
                entrant.nation.clone().unwrap_or_default(),
                entrant
                    .age
                    .division
                    .and_then(|division| divisions::name(page.language, tournament, division))
                    .unwrap_or_default(),
            ]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · "),
            eliminated: matches!(tournament.state_of(entrant), EntrantState::Eliminated | EntrantState::MissedCut)
                && tournament.had_a_cut(entrant),
            replayable: tournament
                .replayable(entrant)
                .and_then(|one| Some((one.table()?.number, tournament.is_eliminated(entrant)))),
            has_played: tournament.matches_of(entrant).any(|one| one.round <= round),
            may_be: match entrant.admission.in_doubt {
                true => tournament.labels(&tournament.namesakes_of(entrant).map(|one| one.id).collect::<Vec<_>>()),
                false => String::new(),
            },
            namesake: tournament.entrants().has_namesake(entrant),
            active: entrant.is_active(),
            was_paired: entrant.was_paired(),
            owes: Some(tournament.owed_by(entrant))
                .filter(|&owed| owed > 0)
                .map(|owed| page.money(&tournament.settings().currency, owed))
                .unwrap_or_default(),
            playing_at: tournament
                .matches_of(entrant)
                .find(|one| one.round == round && one.is_open())
                .and_then(|one| Some(one.table()?.number)),
        };
        Self {
            active: tournament.places_taken(),
            check_in: tournament.settings().entry.check_in,
            checks_in_at_once: tournament.settings().entry.check_in && Kind::of(tournament).is_on,
            meeting: (round == 0).then_some(tournament.settings().entry.meeting),
            filters: FILTERS
                .into_iter()
                .map(|filter| (filter, count(filter)))
                .filter(|&(filter, count)| count > 0 || page.param("show") == filter)
                .collect(),
            dropped: tournament.entrants().len() - active,
            begun: round > 0,
            is_mirror: tournament.settings().mirror.is_some(),
            has_regulars: tournament.shop().people().next().is_some(),
            has_teams: tournament.has_teams(),
            last: last_players(page, tournament),
            nations: nations(tournament),
            rows: Paged::of(page, listed, row),
        }
    }
}
