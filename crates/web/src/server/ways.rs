//! What a refusal, a notice or a standing line offers to do next.

use roundcall_core::{Actor, CommandKind, Duty, Tournament};

use super::addresses::At;

/// A link, or with `fields` a button that sends them to `target`.
#[derive(Clone, Debug)]
pub(crate) struct WayOut {
    pub(crate) label: &'static str,
    /// What the label's `$number` stands for.
    pub(crate) number: u32,
    pub(crate) target: String,
    pub(crate) fields: Vec<(String, String)>,
    /// What its page asks of an official.
    pub(crate) duty: Duty,
}

impl WayOut {
    pub(crate) fn to(label: &'static str, target: String) -> Self {
        Self { label, number: 0, target, fields: vec![], duty: Duty::Serve }
    }

    /// To that table's result at the desk.
    pub(crate) fn to_table(at: &At, round: u32, table: u32) -> Self {
        Self::to("way-table", format!("{}?round={round}&table={table}", at.desk())).numbered(table)
    }

    pub(crate) fn to_correct(at: &At, round: u32, table: u32) -> Self {
        Self { label: "way-correct", duty: Duty::Desk, ..Self::to_table(at, round, table) }
    }

    pub(crate) fn to_mend(label: &'static str, at: &At, query: &str) -> Self {
        Self { duty: Duty::Desk, ..Self::to(label, format!("{}?{query}", at.mend()).trim_end_matches('?').into()) }
    }

    pub(crate) fn to_settings(at: &At) -> Self {
        Self { duty: Duty::Organise, ..Self::to("tab-settings", at.settings()) }
    }

    pub(crate) fn sending(
        label: &'static str,
        at: &At,
        command: CommandKind,
        fields: &[(&str, &dyn ToString)],
    ) -> Self {
        let fields = fields.iter().map(|(name, value)| (name.to_string(), value.to_string()));
        Self::posting(label, at, [("type".into(), command.to_string())].into_iter().chain(fields).collect())
    }

    pub(crate) fn posting(label: &'static str, at: &At, fields: Vec<(String, String)>) -> Self {
        Self { fields, ..Self::to(label, at.desk_forms()) }
    }

    /// Whether that official could go through with it.
    pub(crate) fn is_for(&self, tournament: &Tournament, actor: &Actor) -> bool {
        let command = self.fields.iter().find(|(name, _)| name == "type").and_then(|(_, kind)| kind.parse().ok());
        tournament.holds(actor, self.duty) && command.is_none_or(|command| tournament.may_send(actor, command))
    }

    /// A button then acts on the event as it is now, or not at all.
    pub(crate) fn bound_to(mut self, tournament: &Tournament) -> Self {
        if !self.fields.is_empty() {
            self.fields.push(("seen".into(), tournament.as_seen()));
        }
        self
    }

    pub(crate) fn numbered(self, number: u32) -> Self {
        Self { number, ..self }
    }
}
