//! Who may do what. This is the only place that decides it.

use crate::race::RaceAction;
use crate::{Actor, Command, Entrant, Match, Tournament};

impl Tournament {
    /// The entrant's match in the latest published round.
    pub fn current_match<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.matches_of(entrant).rfind(|one| one.round == self.published_rounds())
    }

    pub(crate) fn permits(&self, actor: &Actor, command: &Command) -> bool {
        match (actor, command) {
            (Actor::Organiser { .. } | Actor::Program, _) => true,
            (Actor::Entrant { entrant }, Command::Race(request)) => {
                let own = self.current_match(&self.entrants()[*entrant]);
                request.action != RaceAction::Stop && own.is_some_and(|own| own.id == request.match_id)
            }
            (Actor::Entrant { .. }, _) => false,
        }
    }
}
