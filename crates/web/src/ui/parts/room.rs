//! The desk's standing lines about the shop's other events of the day.

use roundcall_core::{CommandKind, Duty, Tournament};
use roundcall_views::setup;

use crate::server::addresses::At;
use crate::server::room::{InBoth, Overlap, Room};
use crate::server::ways::WayOut;
use crate::ui::attention::Line;
use crate::ui::page::Page;

const MOST_NAMED: usize = 8;

/// The name of each, and the address of its door or its desk. None for an official, whom another event does not know.
pub(crate) fn others(page: &Page, room: &Room, to_the_door: bool) -> Vec<(String, String)> {
    let link = |(id, other): &(String, Tournament)| {
        let at = At::event(id);
        (other.name(), if to_the_door && other.takes_money() { at.door() } else { at.desk() })
    };
    room.0.iter().filter(|_| page.actor.is_of_the_shop()).map(link).collect()
}

fn clash(page: &Page, tournament: &Tournament, room: &Room, other: &Overlap) -> Option<Line> {
    let shared = (*other.tables.first()?, *other.tables.last()?);
    let text =
        page.t("desk-tables-clash").with("event", &other.name).with("tables", setup::tables(page.language, shared));
    let (first, last) = room.free_tables(tournament.places_taken());
    let moving = WayOut::sending(
        "way-move-tables",
        &page.at,
        CommandKind::MoveToTables,
        &[("first_table", &first), ("last_table", &last)],
    );
    let ways = Some(moving.numbered(first).bound_to(tournament)).filter(|way| way.is_for(tournament, &page.actor));
    // TOM numbers a mirror's tables, so it is the other event that has to move.
    let ways = match tournament.settings().mirror {
        Some(_) => page.actor.is_of_the_shop().then(|| WayOut::to("way-other-desk", At::event(&other.id).desk())),
        None => ways,
    };
    Some(Line { id: format!("clash-{}", other.id), text: text.to_string(), ways: Vec::from_iter(ways) })
}

fn in_both(page: &Page, tournament: &Tournament, (id, other): (&str, &Tournament), one: &InBoth) -> Option<Line> {
    let name = tournament.entrants().label(tournament.entrants().find(one.here.into()).ok()?.id);
    // Dropping would take their mates out too.
    if other.has_teams() {
        let team = other.entrants().label(other.entrants().find(one.there.into()).ok()?.id);
        let text =
            page.t("desk-team-elsewhere").with("name", name).with("team", team).with("event", other.name()).to_string();
        let ways =
            Vec::from_iter(page.actor.is_of_the_shop().then(|| WayOut::to("way-other-desk", At::event(id).entrants())));
        return Some(Line { id: format!("also-{id}-{}", one.here), text, ways });
    }
    let text = page.t(if one.table.is_some() { "desk-playing-elsewhere" } else { "desk-in-elsewhere" });
    let text = text.with("name", name).with("event", other.name()).with("table", one.table.unwrap_or_default());
    let fields = [
        ("event", id.into()),
        ("there", one.there.to_string()),
        ("here", one.here.to_string()),
        ("seen", other.as_seen()),
    ];
    let joining = WayOut {
        fields: fields.map(|(name, value)| (name.into(), value)).into(),
        ..WayOut::to(
            if one.table.is_some() { "way-forfeit-and-join" } else { "way-drop-and-join" },
            page.at.drop_and_join(),
        )
    };
    // Only TOM drops someone from a mirror.
    let ways = [
        other.settings().mirror.is_none().then_some(joining),
        Some(WayOut::to("way-other-desk", At::event(id).desk())),
    ];
    let ways = ways.into_iter().flatten().filter(|_| page.actor.is_of_the_shop()).collect();
    Some(Line { id: format!("also-{id}-{}", one.here), text: text.to_string(), ways })
}

pub(crate) fn lines(page: &Page, tournament: &Tournament, room: &Room) -> Vec<Line> {
    let mut lines = Vec::new();
    for other in room.overlaps(tournament).iter().filter(|_| tournament.holds(&page.actor, Duty::Desk)) {
        lines.extend(clash(page, tournament, room, other));
        let Some((id, event)) = room.0.iter().find(|(id, _)| *id == other.id) else { continue };
        lines.extend(
            other.players.iter().take(MOST_NAMED).filter_map(|one| in_both(page, tournament, (id, event), one)),
        );
        if let Some(count @ 1..) = other.players.len().checked_sub(MOST_NAMED) {
            let text = page.t("desk-more-elsewhere").with("count", count).with("event", &other.name).to_string();
            lines.push(Line { id: format!("also-{id}"), text, ways: vec![] });
        }
    }
    lines
}
