//! Made-up results, for trying the engine and for sample events.

pub mod forecast;

use roundcall_pairing::Draw;

use crate::{Command, Context, Games, Match, Refusal, Score, Secret, Step, Tournament};

/// Evenly matched entrants, with one match in twenty drawn outside a bracket.
pub struct Dice(Draw);

impl Dice {
    pub fn new(seed: Secret) -> Self {
        // The last stream, which no tournament's own draws will reach.
        Self(Draw::new(&seed.0, u64::MAX))
    }

    fn score(&mut self, best_of: u8, may_draw: bool) -> Score {
        let drawn = self.0.below(20) == 0 && may_draw;
        let score = match (best_of, drawn) {
            (1, true) => Score::Draw,
            (1, false) => Score::Win,
            (_, true) => Score::Games(Games::new(1, 1, 1)),
            (_, false) => Score::Games(Games::new(2, self.0.below(2) as u8, 0)),
        };
        if self.0.below(2) == 0 { score } else { score.flipped() }
    }

    /// In a Race, with a scenario from the pool.
    pub fn begin(&self, tournament: &Tournament, round: u32, allow_rematch: bool) -> Command {
        let scenario = tournament.settings().race.as_ref().map(|race| {
            race.scenarios
                .iter()
                .cycle()
                .nth(round as usize - 1)
                .cloned()
                .unwrap_or_else(|| format!("Scenario {round}"))
        });
        Command::BeginRound { round, allow_rematch, scenario, minutes: None, untimed: false }
    }

    /// A result for every open table of the latest round.
    pub fn results(&mut self, tournament: &Tournament) -> Vec<Command> {
        let open = tournament.rounds().last().into_iter().flat_map(|round| tournament.matches_in(round));
        open.filter(|one| one.is_open()).map(|one| self.result(tournament, one)).collect()
    }

    fn result(&mut self, tournament: &Tournament, one: &Match) -> Command {
        let (match_id, stage) = (one.id, tournament.stage());
        if one.entrants().len() > 2 {
            // Each seat wins as often as the pod is drawn.
            let all: Vec<Score> = tournament.possible_results(one).all().collect();
            return Command::RecordResult { match_id, result: all[self.0.below(all.len())], drops: vec![] };
        }
        let mut score = || self.score(stage.best_of, !stage.is_elimination());
        if tournament.has_seats() {
            let seats: Vec<Score> = (0..tournament.settings().team_size).map(|_| score()).collect();
            let decider = tournament.settle_seats(one, &seats, None).is_err().then(score);
            return Command::RecordSeats { match_id, seats, decider, reason: None, undo_later: false, drops: vec![] };
        }
        let result = match score() {
            Score::Draw if tournament.rules_allow(Score::ModifiedLoss) && self.0.below(2) == 0 => Score::ModifiedLoss,
            score => score,
        };
        Command::RecordResult { match_id, result, drops: vec![] }
    }

    /// Plays every stage to its ending.
    pub fn play_out(
        &mut self,
        tournament: &mut Tournament,
        context: &Context,
        allow_rematch: bool,
    ) -> Result<(), Refusal> {
        loop {
            match tournament.next_step() {
                Step::Pair { round } => tournament.execute(context, self.begin(tournament, round, allow_rematch))?,
                Step::Cut { .. } => tournament.execute(context, Command::FixCut { by_lot: true })?,
                _ => return Ok(()),
            }
            for command in self.results(tournament) {
                tournament.execute(context, command)?;
            }
        }
    }
}
