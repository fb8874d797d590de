//! An event that is run in another program. Each save of it replaces all the players and rounds.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::pools::{Carried, Moves};
use super::{NewEntrant, Sheet, import};
use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::entrants::eligibility::likeness;
use crate::entrants::{admission, codes, names, registration};
use crate::judging::penalties::Sanction;
use crate::people::short_name;
use crate::till::Amounts;
use crate::{
    Change, Changes, Command, CommandKind, Context, Entrant, EntrantId, Fact, Field, Refusal, Settings, System,
    Tournament, Uid,
};

/// Between an event's name and its divisions, in the name of a further pool's.
pub(crate) const POOL_MARK: &str = " · ";

/// Which part of which event is mirrored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Source {
    /// The event's in that program, or else a digest of its date and name.
    pub id: String,
    /// The divisions that play in this pool, from the youngest.
    pub pool: Vec<String>,
    /// Whether the last save was of the finished event.
    pub finished: bool,
    /// Whether other divisions of that event play in pools of their own.
    #[serde(default)]
    pub has_other_pools: bool,
    /// As the last save had it.
    #[serde(default)]
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Date>,
}

/// What a save says besides its rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub source: Source,
    pub name: String,
    /// One for each of the sheet's names, with their `player_id`.
    pub players: Vec<NewEntrant>,
    pub moves: Moves,
}

impl Source {
    /// For an event that has no id. Its name may be somebody's, and an id is public and never erased.
    pub fn id_from(date_and_name: &str) -> String {
        hex::encode(&Sha256::digest(date_and_name)[..12])
    }

    /// Whether that is a later state of this. Until its first round an event is one pool, which then goes on as the oldest.
    pub fn is_continued_by(&self, later: &Self) -> bool {
        self.id == later.id && self.pool.last().is_some_and(|oldest| later.pool.contains(oldest))
    }
}

impl Tournament {
    /// The settings and the officials of an event like this one, for another pool of the same save.
    pub fn for_pool(&self, save: &Save) -> (Changes, Vec<Command>) {
        let own = self.settings();
        let (choices, commands) = self.again_on(own.date.or(save.source.date).unwrap_or_default());
        let pool = save.source.pool.iter().map(|name| capitalised(name)).collect::<Vec<_>>().join(" + ");
        let name: String = own.name.chars().take(limits::NAME_CHARS.saturating_sub(pool.chars().count() + 3)).collect();
        let choices = Changes {
            name: Some(format!("{name}{POOL_MARK}{pool}")),
            date: Some(own.date),
            system: None,
            later_stages: None,
            ..choices
        };
        (choices, commands)
    }

    /// The one with that id of the other program's, unless a save has taken them out of this pool.
    pub fn mirrored(&self, player_id: &str) -> Option<&Entrant> {
        self.entrants().iter().find(|one| one.codes.player_id == player_id && !one.admission.waiting)
    }

    /// The player whose link that was, until a save took them out of this pool.
    pub fn moved_holder_of(&self, code: &str) -> Option<&Entrant> {
        let one = self.settings().mirror.as_ref().and_then(|_| self.ever_holder_of(code))?;
        // Every phone asks, and nearly all are still here.
        let is_here = self.entrants().is_listed(one.id) && !one.admission.waiting;
        Some(one).filter(|one| !is_here && !one.codes.player_id.is_empty() && !one.forgotten)
    }

    /// Whether another entry of that player's has had its link replaced, so that their earlier ones may be in the wrong hands.
    pub fn has_replaced_a_link_of(&self, player: &Entrant) -> bool {
        let is_theirs = |one: &&Entrant| one.uid != player.uid && one.codes.player_id == player.codes.player_id;
        self.entrants().ever().filter(is_theirs).any(|one| one.link_generation > 0)
    }

    pub fn mirrors_the_event_of(&self, save: &Save) -> bool {
        self.settings().mirror.as_ref().is_some_and(|own| own.id == save.source.id)
    }

    /// As that save would leave it, be it closed or not.
    pub(super) fn with_save(&self, sheet: &Sheet) -> Option<Self> {
        Some(self.with(&replace(self, &Context::for_preview(), sheet, sheet.source.as_ref()?).ok()?))
    }

    /// Whether that save has other tables or results.
    pub fn differs_from(&self, sheet: &Sheet) -> bool {
        self.with_save(sheet).is_none_or(|after| after.sheet_from(1) != self.sheet_from(1))
    }

    /// For an event that lives only in memory, so that it can be paired and cut from where the save left it.
    pub fn stop_mirroring(&mut self) {
        self.setup.settings.mirror = None;
    }
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// What the next save would take away again is not done here at all.
pub(crate) fn require_untouched(tournament: &Tournament, command: CommandKind, facts: &[Fact]) -> Result<(), Refusal> {
    use CommandKind as C;
    let is_the_sources = |fact: &Fact| match fact {
        Fact::PenaltySet(change) => {
            change.after.iter().any(|one| one.entrant.is_some() && one.sanction >= Sanction::GameLoss)
        }
        Fact::Configured { before, after } => before.mirror != after.mirror,
        Fact::Registered { .. } | Fact::Removed { .. } | Fact::Restored { .. } | Fact::AgeSet { .. } => true,
        Fact::Dropped { .. } | Fact::Reinstated { .. } | Fact::Reported { .. } | Fact::Conceded { .. } => true,
        Fact::RoundPaired { .. } | Fact::RoundMended(_) | Fact::SheetImported { .. } | Fact::CutFixed(_) => true,
        Fact::ResultSet { .. } | Fact::MatchMoved { .. } => true,
        _ => false,
    };
    let is_under_way =
        tournament.settings().mirror.as_ref().is_some_and(|source| !source.finished) && !tournament.is_closed();
    if is_under_way && command == C::Forget && !facts.is_empty() {
        return Err(Refusal::IsMirror);
    }
    let is_exempt = matches!(command, C::Forget | C::ForgetName | C::FollowPeople | C::Reopen | C::Configure)
        || facts.contains(&Fact::RoundsCleared);
    let is_left_to_it = matches!(command, C::FixTable | C::AwardByes | C::Admit | C::Rename) && !facts.is_empty();
    match tournament.settings().mirror.is_some() && !is_exempt && (is_left_to_it || facts.iter().any(is_the_sources)) {
        true => Err(Refusal::IsMirror),
        false => Ok(()),
    }
}

/// A name, as it may have been typed in a hurry at the door.
fn as_typed(name: &str) -> String {
    likeness(&name.replace(['\'', '’', '.'], "").replace('-', " "))
}

/// By their ids, and then by name among those whose id is not there. One that was corrected leaves the year of birth as it was.
pub(super) fn recognised<'a>(tournament: &'a Tournament, players: &[NewEntrant]) -> Vec<Option<&'a Entrant>> {
    let (mut by_id, mut by_name) = (HashMap::new(), HashMap::<String, Vec<&Entrant>>::new());
    let ids: HashSet<_> = players.iter().filter_map(|player| player.player_id.as_deref()).collect();
    for one in tournament.entrants().iter().filter(|one| !one.forgotten) {
        match &*one.codes.player_id {
            id if ids.contains(id) => _ = by_id.insert(id, one),
            _ => by_name.entry(as_typed(&one.real_names())).or_default().push(one),
        }
    }
    let known = |player: &NewEntrant| {
        let fits =
            |one: &&Entrant| one.codes.player_id.is_empty() || one.age.born.is_some() && one.age.born == player.born;
        let named = || by_name.remove(&as_typed(&player.name)).filter(|all| all.len() == 1)?.pop().filter(fits);
        by_id.remove(player.player_id.as_deref()?).or_else(named)
    };
    let mut known: Vec<_> = players.iter().map(known).collect();
    // A child who was taken for a newcomer would be shown in full.
    let mut children: Vec<_> = by_name
        .into_values()
        .flatten()
        .filter(|one| one.name != one.real_names() && one.name == short_name(&one.real_names()))
        .collect();
    children.sort_by_key(|one| one.id);
    let first_name = |name: &str| name.split(' ').next().map(names::fold);
    for child in children.into_iter().filter(|one| one.age.born.is_some()) {
        let is_like = |&place: &usize| {
            known[place].is_none()
                && players[place].born == child.age.born
                && first_name(&players[place].name) == first_name(&child.name)
        };
        if let [only] = (0..players.len()).filter(is_like).collect::<Vec<_>>()[..] {
            known[only] = Some(child);
        }
    }
    known
}

/// Players neither enter nor report here.
fn mirroring(tournament: &Tournament, save: &Save) -> Result<Settings, Refusal> {
    let (mut settings, id) = (tournament.settings().clone(), input::optional_text(Field::Value, &save.source.id)?);
    if settings.mirror.is_none() {
        (settings.entry.sign_up, settings.entry.passes, settings.entry.check_in, settings.entry.queue) =
            (false, false, false, 0);
        (settings.floor.self_reporting, settings.floor.concessions) = (false, false);
        settings.stages[0].system = System::Swiss;
    }
    // A date that was changed here stays, until it is changed there.
    if settings.mirror.as_ref().is_none_or(|own| own.date != save.source.date) {
        settings.date = save.source.date.or(settings.date);
    }
    Ok(Settings { mirror: Some(Source { id, ..save.source.clone() }), ..settings })
}

/// Brings the list of entrants into line, and returns the one behind each player. Those who stay keep their private links.
fn with_players(state: &Tournament, context: &Context, save: &Save) -> Result<(Vec<Fact>, Vec<EntrantId>), Refusal> {
    let (known, day) =
        (recognised(state, &save.players), save.source.date.unwrap_or_else(|| state.day_of_ages(context)));
    let (Moves { arriving, leaving, guarded }, mut unknown) = (&save.moves, HashMap::new());
    // A regular is shown as they always are.
    for &place in guarded.iter().filter(|&&place| state.shop().called(&save.players[place].name).is_empty()) {
        unknown
            .insert(place, Carried::by_an_initial(&save.players[place].name, Uid::fresh(context, (1 << 29) + place)));
    }
    let carried = |place: usize| arriving.get(&place).or(unknown.get(&place));
    let entry = |place: usize| {
        carried(place).map_or_else(|| NewEntrant::named(&save.players[place].name), |one| one.entrant.clone())
    };
    let newcomers = (0..known.len()).filter(|&place| known[place].is_none()).map(entry).collect();
    let entrants = registration::registrations(state, context, newcomers)?;
    let mut fresh = entrants.iter().map(|one| one.id);
    let ids: Vec<EntrantId> =
        known.iter().filter_map(|known| known.map(|one| one.id).or_else(|| fresh.next())).collect();
    let mut facts = Vec::from_iter((!entrants.is_empty()).then_some(Fact::Registered { entrants }));
    for (place, &entrant) in ids.iter().enumerate() {
        let Some(carried) = carried(place) else { continue };
        let identity = Change::of(None, carried.identity.clone()).filter(|_| known[place].is_none());
        facts.extend(identity.map(|change| Fact::Linked { entrant, member: None, change }));
        if state.paid_by(entrant).is_nothing() {
            facts.extend(state.paid_set(context, entrant, carried.paid));
        }
    }
    for (uid, player_id) in leaving {
        let Ok(one) = state.entrants().find((*uid).into()) else { continue };
        facts.extend(codes::set(state, one.uid.into(), player_id.as_deref(), None)?);
        facts.extend(state.paid_set(context, one.id, Amounts::default()));
    }
    let entered = state.with(&facts);
    for (place, (player, one)) in save.players.iter().zip(ids.iter().map(|&id| &entered.entrants()[id])).enumerate() {
        let (entrant, after) = (one.id, input::text(Field::Name, &player.name)?);
        // A nickname stays, and an initial unless the name behind it has really changed.
        let real = one.real_names();
        let is_corrected = one.name == short_name(&real) && names::fold(&after) != names::fold(&real);
        if one.name == real && real != after || is_corrected {
            facts.push(Fact::Renamed { entrant, before: one.name.clone(), after });
        }
        let deck_code = arriving.get(&place).and_then(|carried| carried.entrant.deck_code.as_deref());
        facts.extend(codes::set(&entered, one.uid.into(), player.player_id.as_deref(), deck_code)?);
        facts.extend(admission::changed(one, |admission| admission.waiting = false));
        let age = state.age_from(day, player.born, player.division.as_deref())?;
        facts.extend(Change::of(one.age, age).map(|change| Fact::AgeSet { entrant, change }));
    }
    // Someone who has paid stays on the desk's list, without a place, until they are refunded.
    let staying: HashSet<&EntrantId> = ids.iter().collect();
    let gone = state.entrants().iter().map(|one| one.id).filter(|id| !staying.contains(id));
    let (entrants, owed): (Vec<_>, Vec<_>) = gone.partition(|&id| entered.require_refunded(id).is_ok());
    facts.extend((!entrants.is_empty()).then_some(Fact::Removed { entrants }));
    for entrant in owed {
        facts.extend(admission::changed(&state.entrants()[entrant], |admission| admission.waiting = true));
        facts.push(Fact::Dropped { entrant, after_round: 0, as_winner: false });
    }
    Ok((facts, ids))
}

pub(crate) fn replace(tournament: &Tournament, context: &Context, sheet: &Sheet, save: &Save) -> Decision {
    tournament.rules().divisions.as_ref().ok_or(Refusal::NoDivisions)?;
    let mut facts = Vec::from_iter(tournament.settings().mirror.as_ref().map(|_| Fact::RoundsCleared));
    let mut state = tournament.with(&facts);
    import::require_room(&state, sheet)?;

    let mut add = |state: &mut Tournament, more: Vec<Fact>| {
        state.try_out(&more);
        facts.extend(more);
    };
    let settings = Change::of(state.settings().clone(), mirroring(&state, save)?);
    add(
        &mut state,
        Vec::from_iter(
            settings.map(|Change { before, after }| Fact::Configured { before: before.into(), after: after.into() }),
        ),
    );
    let (players, ids) = with_players(&state, context, save)?;
    add(&mut state, players);
    let played = import::played(&state, sheet, &ids)?;
    add(&mut state, Vec::from_iter(played));
    let is_of_rounds =
        |fact: &Fact| matches!(fact, Fact::RoundsCleared | Fact::SheetImported { .. } | Fact::Dropped { .. });
    if facts.iter().all(is_of_rounds) && state.sheet_from(1) == tournament.sheet_from(1) {
        return Ok(vec![]);
    }
    // The desk's clock goes on for a round that is still being played.
    let playing = state.round_in_play().filter(|_| tournament.mirrors_the_event_of(save));
    if let Some(round) = playing.and_then(|playing| tournament.round(playing.number)) {
        facts.extend(Change::of(None, round.clock).map(|change| Fact::ClockSet { round: round.number, change }));
        facts.extend(Change::of(None, round.limit).map(|change| Fact::LimitSet { round: round.number, change }));
    }
    Ok(facts)
}
