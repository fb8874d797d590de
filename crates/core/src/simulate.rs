//! Made-up results, for trying the engine and for sample events.

use roundcall_pairing::Draw;

use crate::{Command, Context, Games, Refusal, Score, Secret, Step, Tournament};

/// Evenly matched entrants, with one match in twenty drawn.
pub struct Dice(Draw);

impl Dice {
    pub fn new(seed: Secret) -> Self {
        // The last stream, which no tournament's own draws will reach.
        Self(Draw::new(&seed.0, u64::MAX))
    }

    pub fn score(&mut self, best_of: u8) -> Score {
        let drawn = self.0.below(20) == 0;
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
        Command::BeginRound { round, allow_rematch, scenario, minutes: None }
    }

    /// A result for every open table of the latest round.
    pub fn results(&mut self, tournament: &Tournament) -> Vec<Command> {
        let open = tournament.rounds().last().into_iter().flat_map(|round| tournament.matches_in(round));
        let mut score = || match self.score(tournament.stage().best_of) {
            Score::Draw if tournament.is_race() && self.0.below(2) == 0 => Score::ModifiedLoss,
            score => score,
        };
        open.filter(|one| one.is_open())
            .map(|one| Command::RecordResult { match_id: one.id, result: score() })
            .collect()
    }

    /// Plays rounds until the stage's ending.
    pub fn play_out(
        &mut self,
        tournament: &mut Tournament,
        context: &Context,
        allow_rematch: bool,
    ) -> Result<(), Refusal> {
        while let Step::Pair { round } = tournament.next_step() {
            tournament.execute(context, self.begin(tournament, round, allow_rematch))?;
            for command in self.results(tournament) {
                tournament.execute(context, command)?;
            }
        }
        Ok(())
    }
}
