//! What a picture and a site both say: what it was, and who won.

use jiff::tz::TimeZone;
use roundcall_core::people::Shop;
use roundcall_core::standings::Standing;
use roundcall_core::{Entrant, SeasonId, Split, Tournament};
use roundcall_views::language::Language;
use roundcall_views::systems;

/// The game, and when. Before any standings, also where, and afterwards how many played.
pub(super) fn event_details(language: Language, tournament: &Tournament) -> Vec<String> {
    let (summary, standings) = (tournament.summary(), tournament.standings());
    let mut details = vec![language.game_in(&summary)];
    // An event with no date of its own has one once it has begun.
    let day = language.date(summary.day(&TimeZone::system())).to_string();
    if standings.after_round == 0 {
        details.extend((summary.date.is_none() && summary.published_rounds > 0).then_some(day));
        details.push(systems::occasion(language, tournament));
    } else {
        details.push(day);
        details.push(language.t("players-count").with("count", standings.rows.len()).to_string());
    }
    details.retain(|line| !line.is_empty());
    details
}

/// How many events count, and the day of the last.
pub(super) fn season_details(language: Language, shop: &Shop, season: SeasonId) -> Vec<String> {
    let closed: Vec<_> = shop.nights_of(season).into_iter().filter(|night| !night.is_open()).collect();
    let Some(last) = closed.last() else { return vec![language.t("season").to_string()] };
    let lines = [
        language.t("events-count").with("count", closed.len()),
        language.t("published-up-to").with("date", language.date(last.day)),
    ];
    lines.map(|line| line.to_string()).into()
}

/// The whole field, or a division or a block that ranks apart.
pub(super) struct Group<'a> {
    pub(super) name: Option<String>,
    pub(super) rows: &'a [Standing],
    /// How many of the first rows have won it. None has until the event is closed.
    pub(super) winners: usize,
    /// What those are called.
    pub(super) title: String,
}

pub(super) fn groups(language: Language, tournament: &Tournament) -> Vec<Group<'_>> {
    let standings = tournament.standings();
    let group = |rows| {
        let rows: &[Standing] = rows;
        let (block, is_division) = (rows[0].block, tournament.split() == Split::Divisions);
        let winners = systems::podium::winners(tournament, rows).len();
        let title = match winners {
            2.. => language.t("published-joint-first"),
            _ if block.is_some() && !is_division => language.t("published-first"),
            _ => language.t("status-champion"),
        };
        let name = block.map(|block| systems::group_name(language, tournament, block));
        let title = name.as_ref().map_or(title.to_string(), |name| format!("{name} · {title}"));
        Group { name, rows, winners, title }
    };
    standings.rows.chunk_by(|a, b| a.block == b.block).filter(|_| standings.after_round > 0).map(group).collect()
}

/// Empty for a player, and for a team that is named after its members.
pub(super) fn members(team: &Entrant) -> String {
    let names: Vec<&str> = team.members.iter().map(|member| &*member.name).collect();
    if names.iter().all(|name| team.name.contains(name)) { String::new() } else { names.join(", ") }
}
