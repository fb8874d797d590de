//! What a refusal, a notice or a standing line offers to do next.

use roundcall_core::{Actor, Duty, Tournament};

/// A link, or with `fields` a button that sends them to `target`.
#[derive(Clone, Debug)]
pub(crate) struct WayOut {
    pub(crate) label: &'static str,
    /// What the label's `$number` stands for.
    pub(crate) number: u32,
    pub(crate) target: String,
    pub(crate) fields: Vec<(String, String)>,
}

impl WayOut {
    pub(crate) fn to(label: &'static str, target: String) -> Self {
        Self { label, number: 0, target, fields: vec![] }
    }

    /// `home` is the desk's path.
    pub(crate) fn sending(label: &'static str, home: &str, fields: &[(&str, &dyn ToString)]) -> Self {
        let fields = fields.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Self { fields, ..Self::to(label, format!("{home}/do")) }
    }

    /// Whether that official could go through with it.
    pub(crate) fn is_for(&self, tournament: &Tournament, actor: &Actor) -> bool {
        let command = self.fields.iter().find(|(name, _)| name == "type").and_then(|(_, kind)| kind.parse().ok());
        let duty = match self.target.split('?').next().and_then(|path| path.rsplit('/').next()) {
            Some("settings") => Duty::Organise,
            Some("mend") => Duty::Desk,
            _ if self.label == "way-correct" => Duty::Desk,
            _ => Duty::Serve,
        };
        tournament.holds(actor, duty) && command.is_none_or(|command| tournament.may_send(actor, command))
    }

    /// A button then acts on the event as it was at that version, or not at all.
    pub(crate) fn bound_to(mut self, version: u64) -> Self {
        if !self.fields.is_empty() {
            self.fields.push(("seen".into(), version.to_string()));
        }
        self
    }

    pub(crate) fn numbered(self, number: u32) -> Self {
        Self { number, ..self }
    }
}
