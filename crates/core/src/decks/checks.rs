//! Deck checks at the table, and the proxies that judges make. Floor rules 3.3.3, 2.2 and 2.1.3.

use jiff::Timestamp;
use roundcall_pairing::Draw;
use serde::{Deserialize, Serialize};

use crate::engine::command::Decision;
use crate::engine::{input, limits};
use crate::judging::penalties::{self, NewPenalty};
use crate::race;
use crate::rounds::clock;
use crate::{
    Actor, Change, CheckId, Context, EntrantId, Fact, Field, Match, MatchId, ProxyId, Refusal, Tournament, Who,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckCheck {
    pub id: CheckId,
    pub match_id: MatchId,
    pub at_random: bool,
    pub by: Actor,
    pub started_at: Timestamp,
    /// What was found, for officials only. None while it goes on.
    pub finding: Option<String>,
    pub cancelled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proxy {
    pub id: ProxyId,
    pub entrant: EntrantId,
    pub card: String,
    pub by: Actor,
    pub returned: bool,
}

impl DeckCheck {
    pub fn is_open(&self) -> bool {
        self.finding.is_none() && !self.cancelled
    }

    /// All the time that it has taken, in whole minutes.
    pub fn minutes_taken(&self, now: Timestamp) -> u32 {
        (now.duration_since(self.started_at).as_secs().clamp(1, i64::from(limits::MINUTES) * 60) as u32).div_ceil(60)
    }
}

impl Tournament {
    pub fn deck_check(&self, id: CheckId) -> Option<&DeckCheck> {
        self.deck_checks().get(id.index())
    }

    /// The one that is going on at that table.
    pub fn open_check(&self, at: MatchId) -> Option<&DeckCheck> {
        self.deck_checks().iter().rfind(|check| check.match_id == at && check.is_open())
    }

    /// The minutes that finishing it should give back. None where the table can get none, or lost none as its clock stood.
    pub fn time_owed(&self, check: &DeckCheck, now: Timestamp) -> Option<u32> {
        let one = self.find_match(check.match_id).filter(|one| one.is_open() && check.is_open())?;
        self.race(one.id).is_none().then(|| check.minutes_taken(now))
    }

    pub fn proxy(&self, id: ProxyId) -> Option<&Proxy> {
        self.proxies().get(id.index())
    }
}

fn set_check(tournament: &Tournament, after: DeckCheck) -> Vec<Fact> {
    Change::of(tournament.deck_check(after.id).cloned(), Some(after)).map(Fact::DeckCheckSet).into_iter().collect()
}

/// A random table is one of those still playing and not yet checked this round. It is not drawn from the event's seed,
/// so that nobody can know it in advance. A race is paused, and its teams resume it.
pub(crate) fn start_check(tournament: &Tournament, context: &Context, table: Option<u32>) -> Decision {
    input::room(tournament.deck_checks().len(), limits::CALLS)?;
    let checks = |one: &Match| {
        let id = one.id;
        tournament.deck_checks().iter().filter(move |check| check.match_id == id && !check.cancelled)
    };
    let found = match table {
        Some(table) => tournament.match_at(table).ok_or(Refusal::UnknownTable { table })?,
        None => {
            let playing = tournament
                .round(tournament.published_rounds())
                .into_iter()
                .flat_map(|round| tournament.matches_in(round));
            let unchecked: Vec<&Match> = playing.filter(|one| one.is_open() && checks(one).next().is_none()).collect();
            unchecked
                .get(Draw::new(&context.entropy, 0).below(unchecked.len()))
                .copied()
                .ok_or(Refusal::NoTableToCheck)?
        }
    };
    if tournament.open_check(found.id).is_some() {
        return Ok(vec![]);
    }
    let (id, by) = (CheckId::at(tournament.deck_checks().len()), context.actor.clone());
    let started = set_check(
        tournament,
        DeckCheck {
            id,
            match_id: found.id,
            at_random: table.is_none(),
            by,
            started_at: context.now,
            finding: None,
            cancelled: false,
        },
    );
    Ok([started, race::pause(tournament, context.now, found)?].concat())
}

pub(crate) fn cancel_check(tournament: &Tournament, check: &DeckCheck) -> Vec<Fact> {
    set_check(tournament, DeckCheck { cancelled: true, ..check.clone() })
}

/// Gives the time back, unless the table has finished, and with it any penalty. In a race it goes to the team on
/// the clock.
pub(crate) fn finish_check(
    tournament: &Tournament,
    context: &Context,
    id: CheckId,
    finding: &str,
    seconds: u32,
    penalty: Option<&NewPenalty>,
) -> Decision {
    let check = tournament.deck_check(id).ok_or(Refusal::UnknownCheck)?;
    if !check.is_open() {
        return Err(Refusal::CheckFinished);
    }
    let finding = input::optional_text(Field::Note, finding)?;
    let playing = tournament.find_match(check.match_id).is_some_and(Match::is_open);
    let give = || match tournament.race(check.match_id) {
        Some(race) => race::adjust(
            tournament,
            context.now,
            check.match_id,
            race.active(),
            seconds.try_into().unwrap_or(i32::MAX),
            None,
        ),
        None => clock::give(tournament, check.match_id, seconds, 0, String::new()),
    };
    let time = (playing && seconds > 0).then(give).transpose()?;
    let seated = tournament.any_match(check.match_id).map_or(&[][..], Match::entrants);
    if let Some(offender) = penalty.map(|new| tournament.entrants().find(new.entrant)).transpose()?
        && !seated.contains(&offender.id)
    {
        return Err(Refusal::NotPlaying);
    }
    let penalty = penalty.map(|new| penalties::penalize(tournament, &context.actor, new)).transpose()?;
    Ok([
        set_check(tournament, DeckCheck { finding: Some(finding), ..check.clone() }),
        time.unwrap_or_default(),
        penalty.unwrap_or_default(),
    ]
    .concat())
}

fn set_proxy(tournament: &Tournament, after: Proxy) -> Vec<Fact> {
    Change::of(tournament.proxy(after.id).cloned(), Some(after)).map(Fact::ProxySet).into_iter().collect()
}

pub(crate) fn issue_proxy(tournament: &Tournament, actor: &Actor, who: Who, card: &str) -> Decision {
    input::room(tournament.proxies().len(), limits::LISTED)?;
    let (entrant, card) = (tournament.entrants().find(who)?.id, input::text(Field::Card, card)?);
    Ok(set_proxy(
        tournament,
        Proxy { id: ProxyId::at(tournament.proxies().len()), entrant, card, by: actor.clone(), returned: false },
    ))
}

pub(crate) fn return_proxy(tournament: &Tournament, id: ProxyId) -> Decision {
    Ok(set_proxy(tournament, Proxy { returned: true, ..tournament.proxy(id).ok_or(Refusal::UnknownProxy)?.clone() }))
}
