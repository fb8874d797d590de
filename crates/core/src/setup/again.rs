//! A new event like an earlier one.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::race::RaceChanges;
use crate::ruleset::{Preset, Ruleset};
use crate::seasons::{Night, Placing, Seat};
use crate::sheets::mirror::POOL_MARK;
use crate::sheets::{Member, NewEntrant};
use crate::{Changes, Command, DeckChanges, Eligibility, EntryChanges, FloorChanges, LaterStage, Stage, Tournament};

/// The first day from `today` on that is some weeks after the `last`.
pub fn a_week_on(last: Date, today: Date) -> Date {
    let weeks = ((today - last).get_days() + 6).div_euclid(7).max(1);
    last.saturating_add((7 * weeks).days())
}

impl Tournament {
    /// A preset as it is today. House rules stay as they were.
    pub fn rules_for_a_copy(&self) -> Ruleset {
        self.preset().and_then(Preset::named).map_or_else(|| self.rules().clone(), Preset::rules)
    }

    /// Those choices, with this event's policies unless they were only what its rules said.
    pub fn with_policies(&self, choices: Changes) -> Changes {
        let (own, usual) = (self.settings(), self.rules().matches);
        let floor = FloorChanges {
            preparation: Some(own.floor.preparation).filter(|&own| own != usual.preparation),
            extra_turns: Some(own.floor.extra_turns).filter(|&own| own != usual.extra_turns),
            ..own.floor.clone().into()
        };
        let entry = Some(EntryChanges { meeting: None, ..own.entry.clone().into() });
        let extended = choices.decks.as_ref().and_then(|chosen| chosen.extended).or(Some(own.decks.extended));
        let decks = Some(DeckChanges { published: None, extended, ..own.decks.clone().into() });
        Changes { entry, decks, floor: Some(floor), infractions: Some(own.infractions.clone()), ..choices }
    }

    /// As [`Tournament::again_on`], in the season that is on by now.
    pub fn another_week(&self, day: Date) -> (Changes, Vec<Command>) {
        let (choices, commands) = self.again_on(day);
        (
            Changes { season: Some(self.settings().season.and_then(|id| self.shop().season_now(id))), ..choices },
            commands,
        )
    }

    /// The settings of the same event on that day, and the commands that give it this one's officials and barred list.
    pub fn again_on(&self, day: Date) -> (Changes, Vec<Command>) {
        let (own, first) = (self.settings().clone(), self.settings().stages[0].clone());
        let later = |Stage { system, cut, best_of, minutes, ending, bracket, label: _ }| {
            Some(LaterStage {
                system,
                cut: cut?,
                best_of: Some(best_of),
                minutes: Some(minutes),
                ending: Some(ending),
                bracket,
            })
        };
        let race = own.race.map(|race| RaceChanges {
            scenarios: Some(race.scenarios),
            start_numbers: Some(race.start_numbers),
            order: Some(race.order),
            spread_byes: Some(race.spread_byes),
        });
        let season = own.season.filter(|&id| self.shop().season(id).is_ok());
        let choices = Changes {
            name: Some(own.name),
            place: Some(own.place),
            date: Some(Some(day)),
            time_zone: own.time_zone,
            system: Some(first.system),
            best_of: Some(first.best_of),
            minutes: Some(first.minutes),
            ending: Some(first.ending),
            bracket: Some(first.bracket),
            later_stages: Some(own.stages.into_iter().skip(1).filter_map(later).collect()),
            blocks: Some(own.blocks),
            draft: Some(own.draft),
            one_pool: Some(own.one_pool),
            team_size: Some(own.team_size),
            level_match: own.level_match,
            season: Some(season),
            fee: Some(own.fee),
            currency: Some(own.currency),
            prizes: Some(own.prizes),
            race,
            ..Changes::default()
        };
        let appoint = |one: &crate::Official| Command::Appoint {
            name: one.name.clone(),
            roles: one.roles.clone(),
            block: Some((one.block + 1).min(own.blocks)),
            person: one.person().filter(|&id| self.shop().person(id).is_some()),
        };
        let is_someone = |name: &&String| !crate::entrants::forgetting::typed::is_alias(name);
        let barred = self.eligibility().barred.iter().filter(is_someone).cloned().collect();
        let officials = self.officials().iter().filter(|one| one.serves() && one.block < own.blocks).map(appoint);
        let lists = Command::SetEligibility(Eligibility { barred, invited: vec![] });
        (self.with_policies(choices), officials.chain([lists]).collect())
    }

    /// The latest night of the same name, or else of the same game, and those of its people or teams who have not entered here.
    pub fn last_players(&self) -> Option<(&Night, Vec<NewEntrant>)> {
        let (shop, outside) = (self.shop(), self.outside.as_ref()?);
        let today = self.settings().date.unwrap_or_else(|| self.day_at(outside.now));
        let fits = |night: &&Night| {
            let has_people = |one: &Placing| {
                one.has_played
                    && one.team.is_some() == self.has_teams()
                    && one.seats.iter().any(|seat| seat.person.is_some())
            };
            night.id != outside.event
                && night.day <= today
                && night.game == self.rules().game
                && night.placings.iter().any(has_people)
        };
        let night = shop
            .nights()
            .map(Arc::as_ref)
            .filter(fits)
            .max_by_key(|night| (night.name == self.name(), night.time()))?;
        let pools = format!("{}{POOL_MARK}", night.name);
        let beside = shop
            .nights()
            .map(Arc::as_ref)
            .filter(fits)
            .filter(|other| other.day == night.day && other.name.starts_with(&pools));
        let placings = [night].into_iter().chain(beside).flat_map(|night| &night.placings);
        Some((night, self.not_entered(placings.filter(|one| one.has_played), true)))
    }

    /// For a season's final: those who hold an invitation and have not entered here.
    pub fn invited_players(&self) -> Option<Vec<NewEntrant>> {
        let season = self.settings().season.filter(|_| self.settings().is_final)?;
        let mut held = self.shop().invitations(season);
        held.dedup_by(|one, other| std::ptr::eq(one.placing, other.placing));
        let placings = held.iter().map(|one| one.placing).filter(|one| one.team.is_some() == self.has_teams());
        Some(self.not_entered(placings, false))
    }

    fn not_entered<'a>(&self, placings: impl Iterator<Item = &'a Placing>, checked_in: bool) -> Vec<NewEntrant> {
        let (shop, entered) = (self.shop(), self.people_entered());
        let member = |seat: &Seat| {
            let person = seat.person.and_then(|id| shop.person(id)).map(|(id, _)| id);
            let name = shop.name_of(seat, false);
            (!name.is_empty() && person.is_none_or(|id| !entered.contains(&id)))
                .then(|| Member { person, ..Member::named(name) })
        };
        let entrant = |one: &Placing| {
            let mut members = one.seats.iter().map(member).collect::<Option<Vec<_>>>()?;
            members.iter().find(|member| member.person.is_some())?;
            match &one.team {
                Some(team) => Some(NewEntrant { members, checked_in, ..NewEntrant::named(team) }),
                None => members.pop().map(|own| NewEntrant {
                    person: own.person,
                    checked_in,
                    ..NewEntrant::named(own.name)
                }),
            }
        };
        placings.filter_map(entrant).collect()
    }
}
