//! What a refusal, a notice or a standing line offers to do next.

/// A link, or with `fields` a button that sends them to `target`.
#[derive(Clone, Debug)]
pub(crate) struct WayOut {
    pub(super) label: &'static str,
    /// What the label's `$number` stands for.
    pub(super) number: u32,
    pub(super) target: String,
    pub(super) fields: Vec<(String, String)>,
}

impl WayOut {
    pub(super) fn to(label: &'static str, target: String) -> Self {
        Self { label, number: 0, target, fields: vec![] }
    }

    /// `home` is the desk's path.
    pub(super) fn sending(label: &'static str, home: &str, fields: &[(&str, &dyn ToString)]) -> Self {
        let fields = fields.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        Self { fields, ..Self::to(label, format!("{home}/do")) }
    }

    pub(super) fn numbered(self, number: u32) -> Self {
        Self { number, ..self }
    }
}
