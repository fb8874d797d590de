//! What a keyed box offers when what was typed could be several: each a letter away.

pub(crate) const KEYS: [char; 8] = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

pub(crate) struct Pick {
    pub(crate) key: char,
    pub(crate) href: String,
    pub(crate) label: String,
    pub(crate) note: String,
}

pub(crate) struct Picks {
    pub(crate) all: Vec<Pick>,
    /// Whether some were found that have no key.
    pub(crate) has_more: bool,
}

impl Picks {
    /// From each one's address, label and note.
    pub(crate) fn of(mut found: impl Iterator<Item = (String, String, String)>) -> Self {
        let all = KEYS
            .into_iter()
            .zip(&mut found)
            .map(|(key, (href, label, note))| Pick { key, href, label, note })
            .collect();
        Self { all, has_more: found.next().is_some() }
    }

    /// It changes when a key would lead elsewhere.
    pub(crate) fn signature(&self) -> String {
        self.all.iter().map(|one| &*one.href).collect::<Vec<_>>().join(" ")
    }
}
