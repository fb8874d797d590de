//! Reading a ruleset, and refusing one that no event could be run by.

use super::{Points, Ruleset, StandingsRules};
use crate::engine::limits;
use crate::entrants::names;

const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

impl Ruleset {
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > limits::RULESET_BYTES {
            return Err(RulesError(format!("a ruleset is at most {} bytes", limits::RULESET_BYTES)));
        }
        let mut rules: Self = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            RulesError(format!("line {}: {}", before.matches('\n').count() + 1, error.message()))
        })?;
        rules.game = names::tidy(&rules.game);
        crate::engine::format1::upgrade_rules(&mut rules);
        rules.check()?;
        Ok(rules)
    }

    pub(crate) fn check(&self) -> Result<(), RulesError> {
        let require = |holds: bool, rule: String| if holds { Ok(()) } else { Err(RulesError(rule)) };
        let Points { win, draw, loss, modified_loss } = self.points;
        let tiebreaks = &self.standings.tiebreaks;
        require(self.format == FORMAT, format!("format is {}, and this version reads up to {FORMAT}", self.format))?;
        require(
            (1..=limits::NAME_CHARS).contains(&names::tidy(&self.game).chars().count()),
            format!("game must be a name of 1 to {} characters", limits::NAME_CHARS),
        )?;
        require(win <= limits::POINTS, format!("points.win must be at most {}", limits::POINTS))?;
        require(
            win > loss && [draw, modified_loss.unwrap_or(loss)].iter().all(|points| (loss..=win).contains(points)),
            "points.win must be more than points.loss, and the other points between the two".into(),
        )?;
        require(matches!(self.matches.best_of, 1 | 3), "matches.best_of must be 1 or 3".into())?;
        require(
            (1..=limits::MINUTES).contains(&self.matches.minutes),
            format!("matches.minutes must be from 1 to {}", limits::MINUTES),
        )?;
        require(
            self.matches.preparation <= limits::PREPARATION,
            format!("matches.preparation must be at most {}", limits::PREPARATION),
        )?;
        require(
            u32::from(self.matches.extra_turns) <= limits::EXTRA_TURNS,
            format!("matches.extra_turns must be at most {}", limits::EXTRA_TURNS),
        )?;
        require(
            (2..=limits::SEATS).contains(&self.matches.seats.into()),
            format!("matches.seats must be from 2 to {}", limits::SEATS),
        )?;
        require(
            !self.has_pods() || self.matches.best_of == 1 && self.race.is_none() && self.draft.is_none(),
            "with more than two matches.seats, a match is one game, and there is no race and no draft".into(),
        )?;
        require(
            self.matches.extra_turns_in_bracket.is_none_or(|turns| u32::from(turns) <= limits::EXTRA_TURNS),
            format!("matches.extra_turns_in_bracket must be at most {}", limits::EXTRA_TURNS),
        )?;
        require(
            self.draft.is_none_or(|draft| draft.is_valid()),
            format!("draft.pod must be an even number from 4 to 12, and its minutes from 1 to {}", limits::MINUTES),
        )?;
        require(
            self.divisions.as_ref().is_none_or(|divisions| divisions.is_valid() && self.race.is_none() && self.draft.is_none()),
            "divisions.ages must have 2 to 8 different names and rise by `up_to`, which the last one leaves out; divisions.season_starts is a month; a race and a draft have no divisions".into(),
        )?;
        let advice = &self.pairing.without_playoff;
        require(
            advice.is_sorted_by(|a, b| a.from < b.from)
                && advice.iter().all(|row| (1..=limits::ROUNDS).contains(&row.rounds)),
            format!("pairing.without_playoff must rise by `from`, and advise 1 to {} rounds", limits::ROUNDS),
        )?;
        let advice = &self.pairing.before_playoff;
        require(
            advice.is_sorted_by(|a, b| a.from < b.from)
                && advice.iter().all(|row| (1..=limits::ROUNDS).contains(&row.rounds)),
            format!("pairing.before_playoff must rise by `from`, and advise 1 to {} rounds", limits::ROUNDS),
        )?;
        require(
            self.pairing.league_up_to <= limits::ROUNDS,
            format!("pairing.league_up_to must be at most {}", limits::ROUNDS),
        )?;
        require(
            tiebreaks.iter().enumerate().all(|(place, tiebreak)| !tiebreaks[..place].contains(tiebreak)),
            "standings.tiebreaks names one twice".into(),
        )?;
        if let Some(race) = &self.race {
            require(modified_loss.is_some(), "a race needs points.modified_loss".into())?;
            require(self.matches.best_of == 1, "a race needs matches.best_of = 1".into())?;
            require(
                (1..=limits::MEMBERS).contains(&race.team_size.into()),
                format!("race.team_size must be from 1 to {}", limits::MEMBERS),
            )?;
            require(
                race.least_minutes >= 1
                    && race.most_minutes <= limits::MINUTES
                    && race.minutes().contains(&self.matches.minutes),
                format!(
                    "race.least_minutes, matches.minutes and race.most_minutes must rise from 1 to {}",
                    limits::MINUTES
                ),
            )?;
        }
        let StandingsRules { decimals, mean_decimals, bye_opponents, floor, ceiling, .. } = &self.standings;
        require(
            self.standings.columns().eq(tiebreaks.iter().copied().take(self.standings.columns().count())),
            "standings.tiebreaks must end with head-to-head, if it has it".into(),
        )?;
        require(
            ceiling.iter().all(|most| most.value() >= floor.value()),
            "standings.ceiling is below the floor".into(),
        )?;
        require(
            usize::from(*bye_opponents) < limits::SEATS,
            format!("standings.bye_opponents must be less than {}", limits::SEATS),
        )?;
        require(
            *decimals.max(mean_decimals) <= Some(6),
            "standings.decimals and mean_decimals must be at most 6".into(),
        )
    }
}
