//! Turns random numbers into commands that mostly fit the event as it stands.

use proptest::prelude::*;
use roundcall_core::race::{RaceAction, RaceRequest};
use roundcall_core::{Actor, Changes, Command, Ending, LevelMatch, MatchId, OfficialId, Score, Step, System};
use serde_json::json;
use strum::VariantNames;

use super::structures::{BRACKETS, later_stages};
use super::{decks, floor};
use crate::event::{Event, configure, register, saved, sheet, undo};

pub(super) type Maker = fn(&Event, Roll) -> Command;

/// Each command with how often it is sent. Following the next step often is what gets events past round 1.
const COMMANDS: &[(usize, Maker)] = &[
    (80, lingering),
    (4, |_, roll| register(roll.pick(NAMES))),
    (1, |event, roll| Command::Rename { entrant: roll.entrant(event).into(), name: roll.next().pick(NAMES).into() }),
    (1, |event, roll| Command::Remove { entrant: roll.entrant(event).into() }),
    (4, |event, roll| Command::Drop { entrant: roll.entrant(event).into() }),
    (4, |event, roll| Command::Reinstate {
        entrant: roll.entrant(event).into(),
        replay: roll.next().pick(&[None, None, Some(true), Some(false)]),
    }),
    (1, |_, roll| Command::MixIntoSeed { value: roll.pick(&["", "415"]).into() }),
    (1, |event, roll| Command::PairRound { round: roll.round(event), allow_rematch: roll.next().coin() }),
    (1, |event, roll| Command::RedrawRound {
        round: roll.round(event),
        allow_rematch: roll.next().coin(),
        reason: None,
    }),
    (2, |event, roll| Command::BeginRound {
        round: roll.round(event),
        allow_rematch: roll.next().coin(),
        scenario: scenario(event),
        minutes: None,
        untimed: roll.next().below(4) == 0,
    }),
    (1, |event, roll| Command::DiscardDraft {
        round: roll.round(event),
        reason: roll.next().coin().then(|| "Too soon".into()),
    }),
    (1, |event, roll| Command::PublishRound { round: roll.round(event), scenario: scenario(event), minutes: None }),
    (1, |event, roll| Command::StartClock { round: roll.round(event) }),
    (2, |event, roll| Command::RecordResult {
        match_id: roll.match_id(event),
        result: roll.next().score(),
        drops: vec![],
    }),
    (3, |event, roll| Command::CorrectResult {
        match_id: roll.match_id(event),
        result: roll.next().score(),
        reason: "Misread".into(),
        undo_later: roll.next().next().coin(),
    }),
    (4, |event, roll| Command::CorrectResult {
        match_id: roll.recent_match(event),
        result: match event.rules().has_pods() {
            true => roll.next().pick(&["1", "2", "3", "draw"]).parse().unwrap(),
            false => roll.next().pick(&[Score::Win, Score::Loss, Score::DoubleLoss]),
        },
        reason: "Misread".into(),
        undo_later: true,
    }),
    (2, |event, roll| seats(event, roll.recent_match(event), roll.next(), roll.coin().then(|| "Misread".into()))),
    (1, |event, roll| Command::SetNation {
        entrant: roll.entrant(event).into(),
        nation: roll.next().pick(NATIONS).into(),
    }),
    (3, |event, roll| command!(set_division, entrant: roll.entrant(event), born: roll.next().pick(BORN))),
    (2, |_, roll| Command::DealDraft { again: roll.coin() }),
    (
        1,
        |_, roll| command!(start_draft_clock, clock: roll.pick(&["drafting", "building"]), minutes: roll.next().pick(&[None, Some(0), Some(5)])),
    ),
    (1, |event, roll| Command::SetRepresentative {
        entrant: roll.entrant(event).into(),
        seat: (roll.next().below(5) as u32).into(),
    }),
    (1, |event, roll| Command::SetBlock {
        entrant: roll.entrant(event).into(),
        block: roll.next().pick(&[None, Some(0), Some(1), Some(2), Some(3)]),
    }),
    (1, |event, roll| Command::LeaveOut { entrant: roll.entrant(event).into(), left_out: roll.next().coin() }),
    (2, |_, roll| Command::FixCut { by_lot: roll.coin() }),
    (1, |_, _| Command::PlayOn {}),
    (2, |_, roll| configure(restructuring(roll))),
    (2, |_, roll| configure(Changes { ending: Some(roll.pick(ENDINGS)), ..Changes::default() })),
    (1, |_, roll| {
        let (best_of, minutes) = (Some(roll.pick(&[1, 2, 3])), Some(roll.next().pick(&[0, 30, 45])));
        configure(Changes { best_of, minutes, ..Changes::default() })
    }),
    (8, |event, roll| undo(roll.below(event.version() as usize + 2) as u64)),
    (14, |event, roll| undo(event.version().saturating_sub(roll.below(6) as u64))),
    (1, |event, roll| Command::SetNumber { entrant: roll.entrant(event).into(), number: roll.next().entrant(event) }),
    (6, |event, roll| Command::Race(RaceRequest::now(roll.match_id(event), roll.next().pick(RACE_ACTIONS)))),
    (2, |event, roll| {
        let members: Vec<_> = roll.next().pick(TEAMS).split_whitespace().map(|name| json!({ "name": name })).collect();
        command!(set_members, entrant: roll.pick(&[1, 1, roll.entrant(event)]), members: members)
    }),
    (
        1,
        |event, roll| command!(set_race_time, match: roll.recent_match(event), team: 1, seconds: 90, reason: "Private time"),
    ),
    (
        1,
        |event, roll| command!(adjust_race_time, match: roll.recent_match(event), team: 0, seconds: 60, reason: "Private time"),
    ),
    (1, |event, roll| {
        let (ending, reason) =
            (json!({ "how": "finished", "team": roll.next().below(2) }), roll.coin().then_some("Misread"));
        command!(record_race, match: roll.recent_match(event), ending: ending, reason: reason)
    }),
    (1, |_, roll| command!(announce, text: roll.pick(&["", "Private: Asha to the desk"]))),
    (1, |event, roll| command!(forget, entrant: roll.entrant(event), seat: roll.next().pick(&[None, None, Some(1)]))),
    (1, |event, roll| {
        let others = event.others_named();
        command!(forget_name, name: roll.pick(&others.iter().map(String::as_str).chain(["Nobody"]).collect::<Vec<_>>()))
    }),
    (1, |_, _| Command::Close { dismiss: false }),
    (1, |_, _| Command::Reopen {}),
    (1, |_, roll| Command::ImportSheet(sheet(roll.pick(SHEETS)))),
    (1, |_, roll| Command::ImportSheet(saved(roll.pick(SHEETS)))),
];

const NAMES: &[&str] = &["Asha", "asha", "Bruno", "Cato Dita", ""];

const TEAMS: &[&str] = &["", "Ola Jan", "Jan Ola", "Jan Mei", "Mei Ola Jan", "Ola Jan Mei"];

const NATIONS: &[&str] = &["Stoicheia", "stoicheia", "Dark States", "", "Keter"];

const SCORES: &[&str] =
    &["win", "loss", "draw", "double-loss", "modified-loss", "1-0", "1-2", "1-1-1", "3-0", "2", "4", "draw-without-1"];

/// A junior, a senior and a master in 1970, when these events are held.
pub(super) const BORN: &[Option<u32>] = &[Some(1962), Some(1955), Some(1940), None];

const RACE_ACTIONS: &[RaceAction] = {
    use RaceAction::*;
    &[Start, Start, Pass, Finish, Eliminated, Pause, Stop, TakeBack, Confirm]
};

const ENDINGS: &[Ending] = &[
    Ending::Advised {},
    Ending::OneMore {},
    Ending::Rounds { rounds: 0 },
    Ending::Rounds { rounds: 1 },
    Ending::Rounds { rounds: 6 },
    Ending::OneUndefeated {},
    Ending::FewerActive { count: 5 },
    Ending::FewerUndefeated { count: 3 },
];

const SHEETS: &[&str] = &[
    "1 P1 2-1 P2 \n 1 Asha bye \n 1 Bruno loss \n 1 P2 drop \n 2 P1 v Asha",
    "1 P1 win P2 \n 1 P3 bye \n stage Sunday \n 2 P1 draw P3",
    "1 P1 win P2 \n 1 P3 win P4 \n stage playoff \n 2 P1 v P3",
    "1 2 P1 P2 P3 \n 1 draw-without-1 P4 P5 P6 P7 \n 2 v P1 P2 P4 P5",
    "stage playoff \n 1 P1 win P2 \n 1 P3 draw P4 \n 1 P5 win P6 \n 2 P1 bye \n 2 P5 v P7",
];

/// Plain numbers rather than a command, so that a failing run shrinks and still fits the event.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roll([usize; 3], usize);

pub(super) fn rolls() -> impl Strategy<Value = Roll> {
    ([0..makers().count(), 0..1000, 0..1000], 0..1000usize).prop_map(|(numbers, sender)| Roll(numbers, sender))
}

fn makers() -> impl Iterator<Item = Maker> {
    COMMANDS
        .iter()
        .chain(floor::COMMANDS)
        .chain(floor::JUDGING)
        .chain(floor::MENDING)
        .chain(decks::COMMANDS)
        .chain(super::people::COMMANDS)
        .chain(super::till::COMMANDS)
        .flat_map(|&(weight, maker)| std::iter::repeat_n(maker, weight))
}

#[test]
fn every_command_is_among_those_that_are_played() {
    let event = Event::vanguard().with_field_of(4);
    let played: Vec<_> =
        makers().map(|maker| format!("{:?}", maker(&event, Roll::fixed(1)).kind()).to_lowercase()).collect();
    let unplayed = Command::VARIANTS.iter().filter(|kind| !played.contains(&kind.replace('_', "")));
    assert_eq!(unplayed.collect::<Vec<_>>(), [] as [&&str; 0]);
}

impl Roll {
    pub(super) fn fixed(number: usize) -> Self {
        Self([number; 3], 0)
    }

    /// `on_the_floor`, every second one is a judge's or a race's, so that they build on each other.
    pub(super) fn command(self, event: &Event, on_the_floor: bool) -> Command {
        let judging = floor::JUDGING.iter().flat_map(|&(weight, maker)| std::iter::repeat_n(maker, weight));
        let maker =
            if on_the_floor && self.1 / 500 == 0 { judging.cycle().nth(self.0[0]) } else { makers().nth(self.0[0]) };
        maker.unwrap()(event, self.next())
    }

    /// Now and then anyone at all, and otherwise someone who may well be allowed to send it.
    pub(super) fn sender(self, event: &Event, command: &Command) -> Actor {
        let roll = Self::fixed(self.1 / 10);
        let player = event.entrants().numbered(roll.entrant(event));
        let official = Actor::Official { official: OfficialId(roll.below(event.officials().len() + 1) as u32 + 1) };
        let reporter = |id| event.any_match(id).map(|one| Actor::Entrant { entrant: roll.pick(one.entrants()) });
        match (self.1 % 10, command) {
            (9, _) | (4.., Command::CallJudge { .. }) => {
                player.map_or(Actor::Visitor, |one| Actor::Entrant { entrant: one.id })
            }
            (8, _)
            | (
                5..,
                Command::Penalize(_)
                | Command::CloseCall { .. }
                | Command::DecideAppeal { .. }
                | Command::Rescind { .. },
            ) => official,
            (3, Command::Race(request)) => Actor::Table { match_id: request.match_id },
            (4.., Command::Race(request)) => reporter(request.match_id).unwrap_or(Actor::Visitor),
            (_, Command::Report { match_id, .. }) => reporter(*match_id).unwrap_or(Actor::Visitor),
            (_, Command::SignUp(_)) => Actor::Visitor,
            _ => Actor::Program,
        }
    }

    pub(super) fn next(mut self) -> Self {
        self.0.rotate_left(1);
        self
    }

    pub(super) fn below(self, bound: usize) -> usize {
        self.0[0] % bound
    }

    pub(super) fn pick<T: Copy>(self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(super) fn coin(self) -> bool {
        self.below(2) == 1
    }

    pub(super) fn score(self) -> Score {
        self.pick(SCORES).parse().unwrap()
    }

    pub(super) fn entrant(self, event: &Event) -> u32 {
        self.below(event.entrants().len() + 2) as u32
    }

    pub(super) fn round(self, event: &Event) -> u32 {
        let last = event.rounds().len() as u32;
        self.pick(&[last, last, last + 1, last + 1, last + 2, last.saturating_sub(1)])
    }

    fn match_id(self, event: &Event) -> MatchId {
        let given = (1..).take_while(|&id| event.any_match(MatchId(id)).is_some()).count();
        MatchId(self.below(given + 2) as u32)
    }

    /// One of the last three rounds, where a correction is most likely to reach a bracket.
    pub(super) fn recent_match(self, event: &Event) -> MatchId {
        let rounds = event.rounds().iter().rev().take(3);
        let ids: Vec<_> = rounds.flat_map(|round| event.matches_in(round)).map(|one| one.id).collect();
        if ids.is_empty() { MatchId(0) } else { self.pick(&ids) }
    }
}

fn restructuring(roll: Roll) -> Changes {
    let (mut changes, value) = (Changes::default(), roll.next());
    match roll.below(8) {
        0 => {
            changes.system =
                Some(value.pick(&[System::Swiss, System::DoubleLoss, System::League, System::SingleElimination]))
        }
        1 => changes.bracket = Some(value.pick(BRACKETS)),
        2 => changes.blocks = Some(value.below(4) as u8),
        3 => changes.team_size = Some(value.below(5) as u8),
        4 => changes.level_match = Some(value.pick(&[LevelMatch::Draw, LevelMatch::Representatives])),
        5 => changes.one_pool = Some(value.coin()),
        6 => changes = serde_json::from_value(json!({ "draft": { "pod": 4, "inside_pods": value.coin() } })).unwrap(),
        _ => changes.later_stages = Some(later_stages(value.below(1000), 1)),
    }
    changes
}

fn needs_winner(event: &Event, id: MatchId) -> bool {
    event.find_match(id).is_some_and(|one| event.needs_winner(one))
}

/// With a deciding game where one is needed.
fn seats(event: &Event, match_id: MatchId, roll: Roll, reason: Option<String>) -> Command {
    let score = |place: u8| [Score::Win, Score::Loss, Score::Draw][roll.below(81) / 3usize.pow(place.into()) % 3];
    let seats: Vec<_> = (0..event.settings().team_size).map(score).collect();
    let level = event.find_match(match_id).is_some_and(|found| event.settle_seats(found, &seats, None).is_err());
    Command::RecordSeats {
        match_id,
        seats,
        decider: level.then(|| if needs_winner(event, match_id) { Score::Win } else { score(3) }),
        reason,
        undo_later: true,
        drops: vec![],
    }
}

/// The next step, but slow to close, since a closed event refuses nearly everything.
fn lingering(event: &Event, roll: Roll) -> Command {
    match event.next_step() {
        Step::Close { can_play_on: true } if roll.below(8) > 0 => Command::PlayOn {},
        Step::ImportSave if roll.below(8) > 0 => Command::ImportSheet(saved(roll.next().pick(SHEETS))),
        Step::Close { .. } if roll.below(8) > 0 => undo(event.version().saturating_sub(roll.next().below(6) as u64)),
        _ => following(event, roll),
    }
}

/// What the desk would offer, with a rematch allowed.
pub(super) fn following(event: &Event, roll: Roll) -> Command {
    if let Some(held) = event.held_up().first().filter(|_| !event.is_closed()) {
        return Command::Permit { entrant: held.number.into(), reason: "Private: a namesake".into() };
    }
    if matches!(event.next_step(), Step::Cut { .. } | Step::Close { .. }) {
        match (&event.unsettled().appeals[..], &event.unsettled().proposals[..]) {
            ([call, ..], _) => return command!(decide_appeal, call: call.id, upheld: true, ruling: "Private ruling"),
            (_, [proposal, ..]) => return command!(rescind, penalty: proposal.id, reason: "Private grounds"),
            _ => {}
        }
    }
    match event.next_step() {
        Step::Register => match event.entrants().iter().find(|one| one.is_active() && !event.is_admitted(one)) {
            Some(one) if one.admission.waiting => Command::Admit { entrant: one.number.into() },
            Some(one) => command!(check_in, entrant: one.number),
            None => register("Emeka"),
        },
        Step::Pair { round } => Command::PairRound { round, allow_rematch: true },
        Step::Redraw { round } => Command::RedrawRound { round, allow_rematch: true, reason: None },
        Step::Publish { round } => Command::PublishRound { round, scenario: scenario(event), minutes: None },
        Step::StartClock { round } => Command::StartClock { round },
        Step::EnterResults { round } => {
            let open: Vec<_> = event.matches(round).filter(|one| one.is_open()).map(|one| one.id).collect();
            if event.has_seats() {
                return seats(event, roll.pick(&open), roll.next(), None);
            }
            if event.rules().has_pods() {
                let pod = event.find_match(roll.pick(&open)).unwrap();
                let seats = pod.table().unwrap().by_seat().filter(|&(seat, _)| !event.seats_out(pod).has(seat));
                let results: Vec<_> = seats.map(|(seat, _)| Score::WonBy(seat)).chain([Score::Draw]).collect();
                return Command::RecordResult { match_id: pod.id, result: roll.next().pick(&results), drops: vec![] };
            }
            let results = [Score::Win, Score::Loss, Score::Win, Score::Loss, Score::Draw];
            let result = roll.next().pick(&results[..5 - usize::from(needs_winner(event, roll.pick(&open)))]);
            Command::RecordResult { match_id: roll.pick(&open), result, drops: vec![] }
        }
        Step::Cut { .. } => match event.proposal().unwrap().without_nation.first() {
            Some(&id) => Command::SetNation {
                entrant: event.entrants()[id].number.into(),
                nation: roll.pick(&NATIONS[..3]).into(),
            },
            None => Command::FixCut { by_lot: true },
        },
        Step::Close { .. } | Step::ImportSave => Command::Close { dismiss: true },
        Step::Closed => Command::Reopen {},
    }
}

fn scenario(event: &Event) -> Option<String> {
    event.is_race().then(|| "The Long Road".into())
}
