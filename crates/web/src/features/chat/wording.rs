//! Pairings, standings and a season's table as lines. They have no columns, since chats have no fixed-width type.

use roundcall_core::people::Shop;
use roundcall_core::standings::Standing;
use roundcall_core::{Match, Reason, Refusal, Round, SeasonId, Seating, Split, Tournament};
use roundcall_store::discord::Topic;
use roundcall_views::language::{Language, Text};
use roundcall_views::{matches, standings, systems};

use crate::server::addresses::At;
use crate::server::state::App;
use crate::ui::parts::standing::StandingRow;
use roundcall_views::chat::Line;

/// Of a list, or of each of its blocks and divisions.
pub(super) const MOST_ROWS: usize = 512;

/// A venue's own address would lead nowhere from a chat.
fn link(app: &App, path: &str) -> Option<Line> {
    app.site.public_url.as_ref().map(|origin| Line::Link(format!("{origin}{path}")))
}

fn listed<T>(language: Language, rows: &[T], most: usize, line: impl Fn(&T) -> String) -> Vec<Line> {
    let more = (rows.len() > most).then(|| language.t("chat-more").with("count", rows.len() - most).to_string());
    rows.iter().take(most).map(line).chain(more).map(Line::Text).collect()
}

/// Not "1.", which chats take for a list and number anew, so that equals would no longer share a place.
fn placed(rank: usize, name: &str) -> String {
    format!("{rank}) {name}")
}

pub(super) struct EventText<'a> {
    pub(super) language: Language,
    pub(super) id: &'a str,
    pub(super) event: &'a Tournament,
    pub(super) topic: Topic,
}

impl EventText<'_> {
    pub(super) fn title(&self) -> Text {
        match self.round() {
            Some(round) => self.language.t("chat-pairings").with("round", round.number),
            None => standings::standings_title(self.language, self.event),
        }
    }

    fn round(&self) -> Option<&Round> {
        self.event.round_in_play().filter(|_| self.topic == Topic::Pairings)
    }

    /// `most` is the number of places that each list of standings has.
    pub(super) fn lines(&self, app: &App, most: usize, is_correction: bool) -> Vec<Line> {
        let (language, event, at) = (self.language, self.event, At::event(self.id));
        let title = [
            Some(self.title().to_string()),
            self.round().and_then(|round| systems::round_name(language, event, round)),
            is_correction.then(|| language.t("chat-corrected").to_string()),
        ];
        let title = title.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let (body, page) = match self.round() {
            Some(round) => (self.pairings(round), at.public()),
            None => (self.standings(most), at.standings()),
        };
        let head = [Line::Heading(event.name()), Line::Text(title)];
        head.into_iter().chain(body).chain(link(app, &page)).collect()
    }

    fn pairings(&self, round: &Round) -> Vec<Line> {
        let (language, event) = (self.language, self.event);
        let mut lines = Vec::from_iter(round.race.as_ref().map(|race| {
            let minutes = language.t("minutes-a-team").with("minutes", race.minutes);
            Line::Text(format!("{} · {minutes}", event.publicly(&race.scenario)))
        }));
        let mut all: Vec<&Match> = event.matches_in(round).collect();
        let part = |one: &Match| systems::part_name(language, event, one);
        all.sort_by_cached_key(|one| part(one).map(|_| one.block));
        for together in all.chunk_by(|a, b| a.block == b.block || part(a).is_none()) {
            lines.extend(part(together[0]).map(Line::Heading));
            lines.extend(listed(language, together, MOST_ROWS, |one| self.pairing(one)));
        }
        lines
    }

    fn pairing(&self, one: &Match) -> String {
        let (language, label) = (self.language, |id| self.event.entrants().label(id));
        let line = match &one.seating {
            Seating::Table(table) => language
                .t(if table.reasons.contains(&Reason::ThirdPlace) { "chat-table-for-third" } else { "chat-table" })
                .with("table", table.number)
                .with("names", matches::versus(language, self.event, table)),
            Seating::Bye { entrant, .. } => language.t("chat-bye").with("name", label(*entrant)),
            Seating::UnpairedLoss { entrant } => language.t("chat-unpaired").with("name", label(*entrant)),
        };
        line.to_string()
    }

    fn standings(&self, most: usize) -> Vec<Line> {
        let (language, event, rows) = (self.language, self.event, &self.event.standings().rows);
        // Blocks that never met have no one winner, and each list shows its own.
        let has_winner = event.split() == Split::Divisions || rows.first().is_some_and(|row| row.block.is_none());
        let winners = || match systems::podium::champion(event, rows).filter(|row| row.block.is_none()) {
            Some(row) => language.t("champion").with("name", event.entrants().label(row.entrant)).to_string(),
            None => systems::winners(language, event),
        };
        let winners = (event.is_closed() && has_winner).then(|| Line::Heading(winners()));
        let mut lines = Vec::from_iter(winners.filter(|_| !rows.is_empty()));
        for block in rows.chunk_by(|a, b| a.block == b.block) {
            lines.extend(block[0].block.map(|block| Line::Heading(systems::group_name(language, event, block))));
            lines.extend(listed(language, block, most, |row| self.standing(row)));
        }
        lines
    }

    fn standing(&self, row: &Standing) -> String {
        let StandingRow { rank, label, points, matches, tag, .. } = StandingRow::of(self.language, self.event, row);
        // An event that is one bracket has no points.
        let figures = (!self.event.settings().stages[0].is_elimination())
            .then(|| format!("{} ({matches})", self.language.t("points-short").with("count", points)));
        [Some(placed(rank, &label)), figures, tag].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// None until someone has a place.
pub(super) fn season(app: &App, language: Language, shop: &Shop, id: SeasonId) -> Result<Option<Vec<Line>>, Refusal> {
    let (name, table) = (shop.season(id)?.rules.name.clone(), shop.table_of(id)?);
    let counted = shop.nights_of(id).into_iter().filter(|night| !night.is_open()).count();
    let head = [Line::Heading(name), Line::Text(language.t("season-counted").with("count", counted).to_string())];
    let rows = listed(language, &table, MOST_ROWS, |row| {
        let points = language.t("points-short").with("count", row.points);
        format!("{} · {points}", placed(row.rank, &row.person.details.public_name()))
    });
    Ok((!rows.is_empty()).then(|| head.into_iter().chain(rows).chain(link(app, &At::default().season(&id))).collect()))
}
