//! Which commands make something worth posting.

use jiff::{SignedDuration, Timestamp};
use roundcall_core::{Entry, Fact, Tournament};
use serde::{Deserialize, Serialize};

/// An event is history once it was closed, or last played, so long ago.
const HISTORY: SignedDuration = SignedDuration::from_hours(72);

/// In the order in which they are posted when one command brings several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = ChatTopic)]
pub enum Topic {
    Standings,
    Pairings,
    /// The final result.
    Champion,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::Pairings, Self::Standings, Self::Champion];

    /// As it is stored.
    pub(super) fn bit(self) -> i64 {
        match self {
            Self::Standings => 1,
            Self::Pairings => 2,
            Self::Champion => 4,
        }
    }

    pub(super) fn among(bits: i64) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |topic| bits & topic.bit() != 0)
    }

    /// The round that the event's post on this would be about, or 0 for the final result. None if there is none now.
    pub fn round_in(self, event: &Tournament) -> Option<u32> {
        let last_complete = || event.rounds().iter().rfind(|round| round.is_complete());
        match self {
            Self::Pairings => event.round_in_play().map(|round| round.number),
            Self::Standings => last_complete().filter(|_| !event.is_closed()).map(|round| round.number),
            Self::Champion => last_complete().filter(|_| event.is_closed()).map(|_| 0),
        }
    }
}

fn publishes(fact: &Fact) -> bool {
    matches!(fact, Fact::RoundPublished { .. })
}

fn seats(fact: &Fact) -> bool {
    publishes(fact) || matches!(fact, Fact::RoundMended(_) | Fact::MatchMoved { .. })
}

fn imports(fact: &Fact) -> bool {
    matches!(fact, Fact::SheetImported { .. })
}

fn sets_a_result(fact: &Fact) -> bool {
    matches!(fact, Fact::ResultSet { .. })
}

fn changes_a_disqualification(fact: &Fact) -> bool {
    matches!(fact, Fact::PenaltySet(change) if change.before.iter().chain(&change.after).any(|one| one.disqualifies()))
}

fn having(event: &Tournament, such: fn(&Fact) -> bool) -> impl DoubleEndedIterator<Item = &Entry> {
    event.history().filter(move |entry| entry.facts.iter().any(such))
}

/// One save may be of an event that is long over. A second shows that it is going on.
fn follows_saves(event: &Tournament) -> bool {
    event.settings().mirror.is_some() && having(event, imports).nth(1).is_some()
}

/// False for one that was only imported, and for an old one that is being tidied up.
fn is_current(event: &Tournament, now: Timestamp) -> bool {
    let is_old = |entry: &Entry| now.duration_since(entry.at) > HISTORY;
    let last_round = having(event, publishes).next_back();
    let after_last_round = event.history_after(last_round.map_or(0, |entry| entry.version));
    let was_closed_long_ago =
        after_last_round.filter(|entry| is_old(entry)).any(|entry| entry.facts.contains(&Fact::Closed));
    let last_played = having(event, |fact| seats(fact) || imports(fact) || sets_a_result(fact)).next_back();
    (last_round.is_some() || follows_saves(event)) && !was_closed_long_ago && !last_played.is_some_and(is_old)
}

/// What the event's last entry brings, each with its round.
pub(super) fn of(event: &Tournament) -> Vec<(Topic, u32)> {
    let Some(entry) = event.entry(event.version()) else { return vec![] };
    let has = |such: fn(&Fact) -> bool| entry.facts.iter().any(such);
    let is_a_save = has(imports) && follows_saves(event);
    let is_news = |&(topic, round): &(Topic, u32)| match topic {
        Topic::Pairings => is_a_save || has(seats),
        // In a bracket, the next pairings say who went on.
        Topic::Standings => {
            (is_a_save
                || (has(seats) || has(sets_a_result) || has(changes_a_disqualification))
                    && round == event.published_rounds())
                && event.round(round).is_some_and(|round| !event.stage_of(round).is_elimination())
        }
        Topic::Champion => has(|fact| matches!(fact, Fact::Closed)),
    };
    let standing = Topic::ALL.into_iter().filter_map(|topic| Some((topic, topic.round_in(event)?)));
    let news: Vec<_> = standing.filter(is_news).collect();
    if news.is_empty() || is_current(event, entry.at) { news } else { vec![] }
}

#[cfg(test)]
mod tests {
    use roundcall_core::ruleset::Preset;
    use roundcall_core::{Actor, Changes, Context};
    use serde_json::{Value, json};

    use super::*;

    fn on(day: i64) -> Context {
        let now = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * (20_000 + day));
        Context { actor: Actor::Program, now, entropy: [7; _], link_key: [9; _] }
    }

    fn run(event: &mut Tournament, day: i64, command: Value) -> Vec<(Topic, u32)> {
        event.execute(&on(day), serde_json::from_value(command).unwrap()).unwrap();
        of(event)
    }

    fn played() -> Tournament {
        let choices = Changes { name: Some("Friday".into()), ..Changes::default() };
        let mut event = Tournament::create(&on(0), Preset::named("vanguard").unwrap().rules(), choices).unwrap();
        run(&mut event, 0, json!({"type": "register", "entrants": [{"name": "Aina"}, {"name": "Borys"}]}));
        assert_eq!(run(&mut event, 0, json!({"type": "begin_round", "round": 1})), [(Topic::Pairings, 1)]);
        let result = json!({"type": "record_result", "match": 1, "result": "win"});
        assert_eq!(run(&mut event, 0, result), [(Topic::Standings, 1)]);
        event
    }

    #[test]
    fn closing_an_event_that_was_left_open_for_weeks_is_no_news() {
        assert_eq!(run(&mut played(), 1, json!({"type": "close"})), [(Topic::Champion, 0)]);
        assert_eq!(run(&mut played(), 20, json!({"type": "close"})), []);
    }

    #[test]
    fn correcting_an_old_event_is_no_news() {
        let mut event = played();
        run(&mut event, 0, json!({"type": "close"}));
        run(&mut event, 20, json!({"type": "reopen"}));
        let correction = json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Misread"});
        assert_eq!(run(&mut event, 20, correction), []);
        assert_eq!(run(&mut event, 20, json!({"type": "close"})), []);
    }
}
