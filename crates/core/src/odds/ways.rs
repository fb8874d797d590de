//! The ways in which a table can end.

use crate::engine::limits::SEATS;
use crate::{Games, Outcome, Tournament};

/// What a chance takes as known of the player's own match. It indexes their four figures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Given {
    Nothing,
    Win,
    Draw,
    Loss,
}

/// What it comes to for one seat. Where a draw is a loss for both, it is still given as a draw.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) given: Given,
    pub(super) outcome: Outcome,
    pub(super) games: Games,
}

impl End {
    const NO_GAMES: Games = Games::new(0, 0, 0);
    const WIN: Self = Self { given: Given::Win, outcome: Outcome::Win, games: Self::NO_GAMES };
    const LOSS: Self = Self { given: Given::Loss, outcome: Outcome::Loss, games: Self::NO_GAMES };

    fn draw(is_lost: bool) -> Self {
        Self { given: Given::Draw, outcome: if is_lost { Outcome::Loss } else { Outcome::Draw }, games: Self::NO_GAMES }
    }

    fn after(self, games: Games) -> Self {
        Self { games, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) seats: [End; SEATS],
    pub(super) likelihood: f64,
}

fn way(likelihood: f64, end: impl FnMut(usize) -> End) -> Way {
    Way { seats: std::array::from_fn(end), likelihood }
}

/// The usual ends of an even match, the draw last. `playing` says of each seat whether it can still win.
pub(super) fn likely(tournament: &Tournament, playing: &[bool], draws: f64) -> Vec<Way> {
    let rules = tournament.rules();
    let has_games = tournament.stage().best_of > 1 && !tournament.has_seats() && rules.standings.counts_games();
    let (wins, level): (&[Games], _) = match has_games {
        true => (&[Games::new(2, 0, 0), Games::new(2, 1, 0)], Games::new(1, 1, 0)),
        false => (&[End::NO_GAMES], End::NO_GAMES),
    };
    let winners: Vec<usize> = (0..playing.len()).filter(|&seat| playing[seat]).collect();
    let each = (1.0 - draws) / (winners.len() * wins.len()) as f64;
    let won = |winner: usize, games: Games| {
        way(each, |seat| if seat == winner { End::WIN.after(games) } else { End::LOSS.after(games.flipped()) })
    };
    let is_lost =
        tournament.stage().system.eliminates() || rules.matches.both_lose_at_time && !rules.matches.intentional_draws;
    let drawn = |seat| if playing.get(seat) == Some(&true) { End::draw(is_lost).after(level) } else { End::LOSS };
    let wins = winners.iter().flat_map(|&winner| wins.iter().map(move |&games| won(winner, games)));
    wins.chain([way(draws, drawn)]).collect()
}

/// Every end that the desk could enter, but for its games.
pub(super) fn possible(tournament: &Tournament, seats: usize) -> Vec<Way> {
    let draw = End::draw(tournament.stage().system.eliminates());
    let wins = (0..seats).map(|winner| way(0.0, |seat| if seat == winner { End::WIN } else { End::LOSS }));
    // Any two or more can draw. If none does, all lose.
    let drawing = (0..1u32 << seats).filter(|drawing| drawing.count_ones() != 1);
    let level = drawing.map(|drawing| way(0.0, |seat| if drawing >> seat & 1 == 1 { draw } else { End::LOSS }));
    let modified = tournament.rules().points.modified_loss.filter(|_| seats == 2);
    let modified = modified.map(|_| way(0.0, |_| End { outcome: Outcome::ModifiedLoss, ..End::LOSS }));
    wins.chain(level).chain(modified).collect()
}
