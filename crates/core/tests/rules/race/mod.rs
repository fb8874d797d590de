//! Race Against the Shadow.

mod clashes;
mod clock;
mod desk;
mod machine;
mod rounds;
mod table_link;

use jiff::Timestamp;
use roundcall_core::race::{RaceAction, RaceRequest, RaceState};
use roundcall_core::{Actor, Command, MatchId, Refusal, Side};

use crate::event::{Event, preset};

fn race_of(teams: &str) -> Event {
    Event::new(preset("lotr-race"), 1).with(teams)
}

fn begin(round: u32) -> Command {
    Command::BeginRound {
        round,
        allow_rematch: false,
        scenario: Some("The Long Road".into()),
        minutes: None,
        untimed: false,
    }
}

/// Table 1 of a published round, seen from the team that starts.
struct Race {
    event: Event,
    starter: Side,
}

#[derive(Clone, Copy)]
enum By {
    Starter,
    Second,
    Desk,
}

const TABLE: MatchId = MatchId(1);

impl Race {
    fn new() -> Self {
        let mut event = race_of("Otters Herons Voles Wrens");
        event.must(begin(1));
        Self { starter: event.race(TABLE).unwrap().starter, event }
    }

    fn at(&mut self, seconds: i64, by: By) -> &mut Event {
        let entrants = self.event.find_match(TABLE).unwrap().entrants();
        self.event.context.actor = match by {
            By::Starter => Actor::Entrant { entrant: entrants[self.starter.index()] },
            By::Second => Actor::Entrant { entrant: entrants[self.starter.other().index()] },
            By::Desk => Actor::Program,
        };
        self.event.context.now = Timestamp::from_second(seconds).unwrap();
        &mut self.event
    }

    fn tap(&mut self, seconds: i64, by: By, action: RaceAction) -> Result<u64, Refusal> {
        self.at(seconds, by).attempt(Command::Race(RaceRequest::now(TABLE, action)))
    }

    /// A tap as a phone sends it: made at one time in one turn, and arriving at another.
    fn send(&mut self, arrives: i64, by: By, action: RaceAction, turn: u32, made: i64) -> Result<u64, Refusal> {
        let at = Timestamp::from_second(made).ok();
        self.at(arrives, by).attempt(Command::Race(RaceRequest {
            turn: Some(turn),
            at,
            ..RaceRequest::now(TABLE, action)
        }))
    }

    fn state(&self) -> RaceState {
        self.event.race(TABLE).unwrap()
    }

    /// Seconds used by the starter and by the other.
    fn used(&self, now: i64) -> [i64; 2] {
        [self.starter, self.starter.other()].map(|side| 45 * 60 - self.state().left_at(side, now * 1000) / 1000)
    }

    /// Of the starter and of the other, once there is a result.
    fn points(&self) -> Option<[u32; 2]> {
        let score = self.event.find_match(TABLE)?.table()?.score()?;
        Some(self.event.rules().points.for_both(if self.starter == Side::FIRST { score } else { score.flipped() }))
    }
}
