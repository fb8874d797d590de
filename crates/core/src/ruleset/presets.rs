//! The games that are built in.

use super::Ruleset;

/// A ruleset that ships with Roundcall.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub toml: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "vanguard", toml: include_str!("../../presets/vanguard.toml") },
    Preset { name: "lotr-race", toml: include_str!("../../presets/lotr-race.toml") },
    Preset { name: "magic", toml: include_str!("../../presets/magic.toml") },
    Preset { name: "magic-draft", toml: include_str!("../../presets/magic-draft.toml") },
    Preset { name: "commander", toml: include_str!("../../presets/commander.toml") },
    Preset { name: "pokemon", toml: include_str!("../../presets/pokemon.toml") },
    Preset { name: "lorcana", toml: include_str!("../../presets/lorcana.toml") },
    Preset { name: "one-piece", toml: include_str!("../../presets/one-piece.toml") },
    Preset { name: "vanguard-standard", toml: include_str!("../../presets/vanguard-standard.toml") },
];

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        PRESETS.iter().find(|preset| preset.name == name).copied()
    }

    pub fn rules(self) -> Ruleset {
        Ruleset::from_toml(self.toml).expect("a test reads every preset")
    }
}
