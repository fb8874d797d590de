//! The history's sentences about settings and announcements.

use roundcall_core::{Fact, FloorPolicy, Settings, facts};

use super::Narrator;
use crate::language::Text;
use crate::setup::{ending, race_pairing};
use crate::till::money;

impl Narrator<'_> {
    pub(super) fn about_setup(self, fact: &Fact) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        vec![match fact {
            Fact::Created(creation) => {
                t("did-create").with("game", self.language.game(&creation.rules, creation.preset.is_some()))
            }
            Fact::Configured { before, after } => return self.changes(before, after),
            Fact::Announced(change) if change.after.is_empty() => t("did-take-announcement-down"),
            Fact::Announced(change) => t("did-announce-text").with("text", &change.after),
            Fact::AnnouncementEnds(_) => return vec![],
            Fact::SuccessorOpened { event } => {
                t(if event.is_empty() { "did-delete-successor" } else { "did-open-successor" })
            }
            // An undo is told by what it took back.
            Fact::Undid { .. } => return vec![],
            facts!(not setup) => return vec![],
        }]
    }

    fn changes(self, before: &Settings, after: &Settings) -> Vec<Text> {
        let t = |key: &'static str| self.language.t(key);
        let tables = |settings: &Settings| (settings.floor.first_table, settings.floor.last_table);
        let mut changes = vec![
            (before.name != after.name, t("did-set-name").with("name", &after.name)),
            (before.place != after.place || before.date != after.date, t("did-set-place-or-date")),
        ];
        changes.extend([
            (
                before.season != after.season || before.is_final != after.is_final,
                t(if after.season.is_some() { "did-set-season" } else { "did-leave-season" }),
            ),
            (before.entry != after.entry, t("did-set-entry")),
            (
                before.decks.published != after.decks.published,
                t(if after.decks.published { "did-publish-decks" } else { "did-hide-decks" }),
            ),
            (before.decks != after.decks && before.decks.published == after.decks.published, t("did-set-decks")),
            (
                before.fee != after.fee,
                t("did-set-fee").with("amount", money(self.language, &after.currency, after.fee)),
            ),
            (
                before.currency != after.currency && before.fee == after.fee,
                t("did-set-currency").with("currency", after.currency.code()),
            ),
            (before.prizes != after.prizes, t("did-set-prizes")),
            (
                tables(before) != tables(after),
                t("did-set-tables").with("tables", crate::setup::tables(self.language, tables(after))),
            ),
            (
                FloorPolicy {
                    first_table: after.floor.first_table,
                    last_table: after.floor.last_table,
                    ..before.floor.clone()
                } != after.floor,
                t("did-set-floor"),
            ),
            (before.infractions != after.infractions, t("did-set-catalogue")),
        ]);
        changes.push((before.team_size != after.team_size, t("did-set-team-size").with("count", after.team_size)));
        if let Some((before, after)) = before.race.as_ref().zip(after.race.as_ref()) {
            let [numbers, order, byes] = race_pairing(self.language, after);
            changes.extend([
                (before.scenarios != after.scenarios, t("did-set-pool")),
                (before.start_numbers != after.start_numbers, numbers),
                (before.order != after.order, order),
                (before.spread_byes != after.spread_byes, byes),
            ]);
        }
        let shape = |settings: &Settings| {
            let stages: Vec<_> = settings.stages.iter().map(|stage| (stage.system, stage.cut, stage.bracket)).collect();
            (stages, settings.blocks, settings.level_match, settings.draft, settings.one_pool)
        };
        changes.push((shape(before) != shape(after), t("did-set-structure")));
        for (before, after) in before.stages.iter().zip(&after.stages) {
            changes.extend([
                (before.best_of != after.best_of, t("did-set-best-of").with("count", after.best_of)),
                (before.minutes != after.minutes, t("did-set-minutes").with("minutes", after.minutes)),
                (
                    before.ending != after.ending,
                    t("did-set-ending").with("ending", ending(self.language, after.ending)),
                ),
            ]);
        }
        let said: Vec<_> = changes.into_iter().filter_map(|(changed, sentence)| changed.then_some(sentence)).collect();
        if said.is_empty() { vec![t("did-set-settings")] } else { said }
    }
}
