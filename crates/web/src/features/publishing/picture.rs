//! What the picture of an event or a season shows.

use roundcall_core::people::Colour;
use roundcall_core::people::Shop;
use roundcall_core::standings::Standing;
use roundcall_core::systems::bracket::Seat;
use roundcall_core::{Refusal, SeasonId, Tournament};
use roundcall_files::{Picture, PictureLine, Place, Shape};
use roundcall_views::language::Language;
use roundcall_views::standings::standings_title;

use super::summary::{self, Group};
use crate::ui::parts::standing::StandingRow;

/// Divisions and blocks share them.
const PLACES: usize = 8;

fn title_card(shop: &Shop, shape: Shape, title: &str, details: Vec<String>) -> Picture {
    Picture {
        shape,
        shop: shop.name().into(),
        colour: shop.look().colour.unwrap_or(Colour::DEFAULT).0,
        logo: shop.look().logo.clone(),
        title: title.into(),
        details,
        heading: String::new(),
        lines: vec![],
        footnote: String::new(),
    }
}

fn is_shared(rank: usize, ranks: impl Iterator<Item = usize>) -> bool {
    ranks.filter(|&other| other == rank).nth(1).is_some()
}

/// Those who are level with the last one shown, and found no room.
fn level_beyond(shown: usize, ranks: impl Iterator<Item = usize>) -> usize {
    let mut ranks = ranks.skip(shown - 1);
    let last = ranks.next();
    ranks.take_while(|&rank| Some(rank) == last).count()
}

fn counted(language: Language, key: &str, count: usize) -> Option<String> {
    (count > 0).then(|| language.t(key).with("count", count).to_string())
}

fn place(language: Language, tournament: &Tournament, group: &Group, row: &Standing) -> Place {
    let StandingRow { label, tag, points, matches, .. } = StandingRow::of(language, tournament, row);
    // Points from before a playoff would seem to contradict its order.
    let figure = match row.playoff {
        Some(_) if tournament.is_closed() && row.rank == 1 => String::new(),
        Some(_) => tag.unwrap_or_default(),
        None => format!("{matches} · {}", language.t("points-short").with("count", points)),
    };
    Place {
        rank: row.rank,
        is_shared: is_shared(row.rank, group.rows.iter().map(|other| other.rank)),
        has_medal: group.winners > 0,
        name: label,
        note: summary::members(&tournament.entrants()[row.entrant]),
        figure,
    }
}

pub(super) fn of_event(language: Language, shop: &Shop, tournament: &Tournament, shape: Shape) -> Picture {
    let language = language.for_event(tournament);
    let groups = summary::groups(language, tournament);
    let (each, mut lines, mut level) = ((PLACES + 1) / groups.len().max(1), vec![], 0);
    let each = each.clamp(1, PLACES);
    for group in groups.iter().take(PLACES) {
        lines.extend(group.name.clone().filter(|_| group.winners == 0).map(PictureLine::Group));
        for (at, row) in group.rows.iter().take(each).enumerate() {
            let place = place(language, tournament, group, row);
            lines.push(match at < group.winners {
                true => PictureLine::Champion(group.title.clone(), place),
                false => PictureLine::Place(place),
            });
        }
        level += level_beyond(each, group.rows.iter().map(|row| row.rank));
    }
    let lacks_champion = tournament.bracket().is_some_and(|bracket| bracket.champion == Seat::Empty);
    let footnotes = [
        (lacks_champion && groups.len() == 1).then(|| language.t("no-champion").to_string()),
        counted(language, "published-level", level),
        counted(language, "published-groups", groups.len().saturating_sub(PLACES)),
    ];
    Picture {
        heading: standings_title(language, tournament).to_string(),
        lines,
        footnote: footnotes.into_iter().flatten().collect::<Vec<_>>().join(" "),
        ..title_card(shop, shape, &tournament.name(), summary::event_details(language, tournament))
    }
}

pub(super) fn of_season(language: Language, shop: &Shop, id: SeasonId, shape: Shape) -> Result<Picture, Refusal> {
    let table = shop.table_of(id)?;
    let ranks = || table.iter().map(|row| row.rank);
    let places = table.iter().take(PLACES).map(|row| Place {
        rank: row.rank,
        is_shared: is_shared(row.rank, ranks()),
        has_medal: true,
        name: row.person.details.public_name(),
        note: String::new(),
        figure: language.t("points-short").with("count", row.points).to_string(),
    });
    Ok(Picture {
        heading: language.t("published-season-table").to_string(),
        lines: places.map(PictureLine::Place).collect(),
        footnote: counted(language, "published-level", level_beyond(PLACES, ranks())).unwrap_or_default(),
        ..title_card(shop, shape, &shop.season(id)?.rules.name, summary::season_details(language, shop, id))
    })
}
