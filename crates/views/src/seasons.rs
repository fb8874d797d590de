//! Seasons as documents and in words.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use roundcall_core::Uid;
use roundcall_core::people::Shop;
use roundcall_core::seasons::{Earned, Night, SeasonRules, TableRow};
use roundcall_core::{PersonId, SeasonId};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language::{Language, Text};

/// It is public.
#[derive(Serialize, ToSchema)]
#[schema(as = SeasonRow)]
pub struct RowDocument {
    pub rank: usize,
    pub name: String,
    pub points: u64,
    /// Oldest first.
    pub events: Vec<EarnedDocument>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Earned)]
pub struct EarnedDocument {
    /// Null for a night that was run in another program.
    pub tournament: Option<String>,
    pub name: String,
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub rank: Option<u32>,
    pub won: u32,
    pub drawn: u32,
    pub points: u32,
    /// False if it is not among their best.
    pub counts: bool,
}

impl From<TableRow<'_>> for RowDocument {
    fn from(row: TableRow) -> Self {
        let earned = |Earned { night, placing, points, counts }| EarnedDocument {
            tournament: (!night.is_imported).then(|| night.id.clone()),
            name: night.name.clone(),
            date: night.day,
            rank: placing.rank,
            won: placing.won,
            drawn: placing.drawn,
            points,
            counts,
        };
        Self {
            rank: row.rank,
            name: row.person.details.public_name(),
            points: row.points,
            events: row.events.into_iter().map(earned).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
pub struct InvitationDocument {
    /// Null for someone who is only a name so far.
    pub person: Option<PersonId>,
    pub name: String,
    /// The name of the event where it was won.
    pub event: String,
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub rank: Option<u32>,
}

pub fn invitations(shop: &Shop, season: SeasonId, in_public: bool) -> Vec<InvitationDocument> {
    let document = |one: roundcall_core::seasons::Invitation| InvitationDocument {
        person: one.person,
        name: shop.name_of(one.seat, in_public),
        event: one.night.name.clone(),
        date: one.night.day,
        rank: one.placing.rank,
    };
    shop.invitations(season).into_iter().filter(|one| !in_public || one.person.is_some()).map(document).collect()
}

#[derive(Serialize, ToSchema)]
#[schema(as = SeasonEvent)]
pub struct NightDocument {
    /// A tournament's, unless it is `imported`.
    pub id: String,
    pub imported: bool,
    pub name: String,
    #[schema(value_type = String, format = Date)]
    pub date: Date,
    pub closed: bool,
    #[serde(rename = "final")]
    pub is_final: bool,
    pub entrants: usize,
    /// Whether those are teams.
    pub teams: bool,
}

impl From<&Night> for NightDocument {
    fn from(night: &Night) -> Self {
        Self {
            id: night.id.clone(),
            imported: night.is_imported,
            name: night.name.clone(),
            date: night.day,
            closed: !night.is_open(),
            is_final: night.is_final,
            teams: night.placings.iter().any(|one| one.team.is_some()),
            entrants: night.placings.iter().filter(|one| one.has_played).count(),
        }
    }
}

/// A sentence for each part that earns or decides anything.
pub fn rules(language: Language, rules: &SeasonRules) -> Vec<Text> {
    let (points, said) = (&rules.points, |key, count: u32| (count > 0).then(|| language.t(key).with("count", count)));
    let places = points.places.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let sentences = [
        said("season-for-attendance", points.attendance),
        said("season-for-win", points.win),
        said("season-for-draw", points.draw),
        (!places.is_empty()).then(|| language.t("season-for-places").with("places", places)),
        said("season-best", rules.best.unwrap_or_default()),
        said("season-invites", rules.invitations),
    ];
    sentences.into_iter().flatten().collect()
}

/// What one night did to someone's season, as it stood at the end of that day.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = SeasonMove)]
pub struct Move {
    pub season: SeasonId,
    pub season_name: String,
    /// As the public knows them. Each member of a team has their own.
    pub name: String,
    /// Less than the night earned where only their best nights count.
    pub gained: u64,
    pub points: u64,
    pub rank: usize,
    /// Before that day, whose other events may have been played at the same time. Null if it was their first.
    pub rank_before: Option<usize>,
}

/// By entrant. Empty for a night that is open, or in no season.
pub fn moves(shop: &Shop, night: &str) -> HashMap<Uid, Vec<Move>> {
    let of_season = shop.night(night).and_then(|night| Some((night, night.season?, shop.season(night.season?).ok()?)));
    let Some((night, id, season)) = of_season else { return HashMap::new() };
    let so_far = || shop.nights_of(id).into_iter().map(Arc::as_ref).filter(|other| other.day <= night.day);
    let without = shop.table(&season.rules, so_far().filter(|other| other.id != night.id));
    let without: HashMap<_, _> = without.into_iter().map(|row| (row.id, row.points)).collect();
    let before = shop.table(&season.rules, so_far().filter(|other| other.day < night.day));
    let before: HashMap<_, _> = before.into_iter().map(|row| (row.id, row.rank)).collect();
    let mut all = HashMap::<_, Vec<_>>::new();
    for row in shop.table(&season.rules, so_far()) {
        let Some(earned) = row.events.iter().find(|earned| earned.night.id == night.id) else { continue };

        all.entry(earned.placing.entrant).or_default().push(Move {
            season: id,
            season_name: season.rules.name.clone(),
            name: row.person.details.public_name(),
            gained: row.points - without.get(&row.id).unwrap_or(&0),
            points: row.points,
            rank: row.rank,
            rank_before: before.get(&row.id).copied(),
        });
    }
    all
}

impl Move {
    pub fn worded(&self, language: Language) -> [Text; 2] {
        let gain = language.t(if self.gained == 0 { "move-nothing" } else { "move-gained" });
        let place = match self.rank_before {
            Some(before) if before > self.rank => language.t("move-up").with("before", before),
            Some(_) => language.t("move-stays"),
            None => language.t("move-enters"),
        };
        [gain.with("count", self.gained).with("points", self.points), place.with("rank", self.rank)]
    }
}
