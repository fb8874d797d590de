//! How a closed event ended: its champion, the first three places, and the champion's way there.

use roundcall_core::standings::{MatchCount, Standing};
use roundcall_core::{Entrant, Match, Outcome, Split, Tournament};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language::Language;
use crate::matches::{self, badges};

const LAST_PLACE: usize = 3;
/// An event that is closed early can have half of its field in first place.
const MOST_PLACED: usize = 6;

#[derive(Serialize, ToSchema)]
pub struct Podium {
    /// Its division or block. Null where everyone ranks together.
    pub group: Option<String>,
    /// Null if first place is shared, or the playoff had no winner.
    pub champion: Option<Place>,
    /// The others in the first three places. Equals share a rank, and are listed all or not at all.
    pub places: Vec<Place>,
    /// The champion's matches: those of the playoff, if there was one.
    pub path: Vec<Step>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PodiumPlace)]
pub struct Place {
    pub rank: usize,
    pub number: u32,
    pub name: String,
    /// A team's, or empty.
    pub members: String,
    /// The playoff's too. A bye is a win.
    pub matches: MatchCount,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PodiumStep)]
pub struct Step {
    pub round: u32,
    /// Such as "Semifinals".
    pub name: String,
    /// Empty for a bye.
    pub opponents: String,
    /// In words, with any games.
    pub outcome: String,
    #[serde(skip)]
    pub tone: &'static str,
}

/// All their matches, the playoff's too.
pub fn whole_record(tournament: &Tournament, entrant: &Entrant) -> MatchCount {
    let mut count = MatchCount::default();
    for played in tournament.played_by(entrant) {
        *match played.outcome {
            Outcome::Win => &mut count.won,
            Outcome::Draw => &mut count.drawn,
            Outcome::Loss | Outcome::ModifiedLoss => &mut count.lost,
        } += 1;
    }
    count
}

fn path(language: Language, tournament: &Tournament, row: &Standing) -> Vec<Step> {
    let entrant = &tournament.entrants()[row.entrant];
    let in_the_playoff =
        |one: &Match| tournament.round(one.round).is_some_and(|round| tournament.stage_of(round).is_elimination());
    let step = |one: &Match| {
        let level = in_the_playoff(one).then(|| super::level_name(language, tournament, one.block, one.round));
        let badge = badges::seat(language, tournament, one, entrant.id, jiff::Timestamp::MAX);
        Step {
            round: one.round,
            name: level.flatten().unwrap_or_else(|| language.t("round").with("round", one.round)).to_string(),
            opponents: matches::names(tournament, one.entrants().iter().copied().filter(|&id| id != entrant.id)),
            outcome: badge.text,
            tone: badge.tone,
        }
    };
    tournament.matches_of(entrant).filter(|one| row.playoff.is_none() || in_the_playoff(one)).map(step).collect()
}

/// The first rows of a group, if they have won it. Where a bracket's winner was disqualified, or it was not played out, nobody has.
pub fn winners<'a>(tournament: &Tournament, rows: &'a [Standing]) -> &'a [Standing] {
    let Some(first) = rows.first().filter(|_| tournament.is_closed()) else { return &[] };
    let bracket =
        tournament.bracket_of(first.block.filter(|_| tournament.split() == Split::Divisions).unwrap_or_default());
    let has_won = |row: &&Standing| {
        row.rank == 1
            && tournament.entrants()[row.entrant].was_paired()
            && bracket.as_ref().is_none_or(|bracket| bracket.champion.entrant() == Some(row.entrant))
    };
    &rows[..rows.iter().take_while(has_won).count()]
}

/// Whoever has won their group alone. A block's leader has not met the other blocks.
pub fn champion<'a>(tournament: &Tournament, rows: &'a [Standing]) -> Option<&'a Standing> {
    let [alone] = winners(tournament, rows) else { return None };
    (alone.block.is_none() || tournament.split() == Split::Divisions).then_some(alone)
}

fn podium(language: Language, tournament: &Tournament, rows: &[Standing]) -> Podium {
    let (group, champion) = (rows[0].block, champion(tournament, rows));
    let played = rows.iter().filter(|row| tournament.entrants()[row.entrant].was_paired());
    let placed: Vec<_> = played.take_while(|row| row.rank <= LAST_PLACE).collect();
    let too_many_from = placed.get(MOST_PLACED).map_or(usize::MAX, |row| row.rank);
    let is_listed = |row: &&&Standing| row.rank < too_many_from && champion != Some(**row);
    let place = |row: &Standing| {
        let entrant = &tournament.entrants()[row.entrant];
        Place {
            rank: row.rank,
            number: entrant.number,
            name: tournament.entrants().label(entrant.id),
            members: entrant.members.iter().map(|member| &*member.name).collect::<Vec<_>>().join(", "),
            matches: whole_record(tournament, entrant),
        }
    };
    Podium {
        group: group.map(|group| super::group_name(language, tournament, group)),
        champion: champion.map(place),
        places: placed.iter().filter(is_listed).copied().map(place).collect(),
        path: champion.map(|row| path(language, tournament, row)).unwrap_or_default(),
    }
}

/// One for each part of the field that ranks apart. None until the event is closed.
pub fn podiums(language: Language, tournament: &Tournament) -> Vec<Podium> {
    if !tournament.is_closed() {
        return vec![];
    }
    let groups = tournament.standings().rows.chunk_by(|first, second| first.block == second.block);
    let all = groups.map(|rows| podium(language, tournament, rows));
    all.filter(|podium| podium.champion.is_some() || !podium.places.is_empty()).collect()
}
