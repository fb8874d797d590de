//! A race's taps in the order in which they were made, which is not always the order in which they arrived.

use super::{Move, RaceState, ScoreSheet, Tap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaceLog {
    opening: RaceState,
    taps: Vec<Tap>,
    state: RaceState,
    /// Each with the turn in which it was made.
    pub(crate) set_aside: Vec<(u32, Tap)>,
    pub(crate) heard: usize,
    pub(crate) sheets: [Option<ScoreSheet>; 2],
}

fn play(from: &RaceState, taps: &[Tap]) -> RaceState {
    taps.iter().fold(from.clone(), |state, &tap| state.after(tap).unwrap_or(state))
}

impl RaceLog {
    pub(crate) fn new(opening: RaceState) -> Self {
        Self {
            state: opening.clone(),
            opening,
            taps: Vec::new(),
            set_aside: Vec::new(),
            heard: 0,
            sheets: [None, None],
        }
    }

    pub(crate) fn state(&self) -> &RaceState {
        &self.state
    }

    pub(crate) fn len(&self) -> usize {
        self.taps.len()
    }

    /// The server's clock may have been put back, or be behind that of another server.
    pub(crate) fn not_before_last_tap(&self, now: jiff::Timestamp) -> i64 {
        self.taps.iter().map(|tap| tap.at).fold(now.as_millisecond(), i64::max)
    }

    /// Where a tap made at that time belongs, and the time that it counts as. A phone that was cut off gets in ahead of
    /// later pauses, flags and adjustments, but never ahead of a turn that has ended.
    pub(crate) fn place_for(&self, at: i64) -> (usize, i64) {
        let yields = |tap: &&Tap| {
            tap.at > at && matches!(tap.does, Move::Pause | Move::Resume | Move::Flag | Move::Adjust { .. })
        };
        let place = self.taps.len() - self.taps.iter().rev().take_while(yields).count();
        (place, self.taps[..place].last().map_or(at, |last| at.max(last.at)))
    }

    pub(crate) fn state_before(&self, place: usize) -> RaceState {
        if place == self.taps.len() { self.state.clone() } else { play(&self.opening, &self.taps[..place]) }
    }

    pub(crate) fn state_with(&self, place: usize, tap: Tap) -> RaceState {
        play(&play(&self.state_before(place), &[tap]), &self.taps[place..])
    }

    /// Whether the same was done in that turn already, from this phone or another.
    pub(crate) fn has(&self, turn: u32, does: Move) -> bool {
        let mut state = self.opening.clone();
        let counted = self.taps.iter().map(|&tap| {
            let made_in = state.turn;
            state = play(&state, &[tap]);
            (made_in, tap)
        });
        counted.chain(self.set_aside.iter().copied()).any(|(made_in, tap)| made_in == turn && tap.does == does)
    }

    /// The race as the phone had it whose taps are set aside and unheard: those that had reached it, and then its own.
    pub(crate) fn by_the_phone(&self) -> RaceState {
        let cut_off = self.set_aside.get(self.heard).map_or(i64::MAX, |(_, tap)| tap.at);
        let known = self.taps.iter().take_while(|tap| tap.at <= cut_off).count();
        self.set_aside.iter().skip(self.heard).fold(self.state_before(known), |state, &(turn, tap)| {
            if turn == state.turn || matches!(tap.does, Move::Score { .. }) { play(&state, &[tap]) } else { state }
        })
    }

    /// Whether a team has done more than pause since that time.
    pub(crate) fn has_move_after(&self, at: i64) -> bool {
        self.taps.iter().any(|tap| tap.at > at && !matches!(tap.does, Move::Pause | Move::Resume | Move::Adjust { .. }))
    }

    /// When the clock last stopped before that place, or was last touched while it stood.
    pub(crate) fn paused_at(&self, place: usize) -> Option<i64> {
        self.taps[..place].last().map(|tap| tap.at)
    }

    /// Other than time that was given.
    pub(crate) fn last(&self) -> Option<Tap> {
        self.taps.iter().rfind(|tap| !matches!(tap.does, Move::Adjust { .. })).copied()
    }

    pub(crate) fn insert(&mut self, place: usize, tap: Tap) {
        self.state = self.state_with(place, tap);
        self.taps.insert(place, tap);
    }
}
