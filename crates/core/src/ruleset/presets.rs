//! The games that are built in.

use std::sync::LazyLock;

use super::Ruleset;

/// A ruleset that ships with Roundcall.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub toml: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset { name: "vanguard", toml: include_str!("../../presets/vanguard.toml") },
    Preset { name: "vanguard-standard", toml: include_str!("../../presets/vanguard-standard.toml") },
    Preset { name: "lotr-race", toml: include_str!("../../presets/lotr-race.toml") },
    Preset { name: "magic", toml: include_str!("../../presets/magic.toml") },
    Preset { name: "magic-draft", toml: include_str!("../../presets/magic-draft.toml") },
    Preset { name: "commander", toml: include_str!("../../presets/commander.toml") },
    Preset { name: "pokemon", toml: include_str!("../../presets/pokemon.toml") },
    Preset { name: "lorcana", toml: include_str!("../../presets/lorcana.toml") },
    Preset { name: "one-piece", toml: include_str!("../../presets/one-piece.toml") },
];

/// The name of each one's game, since every page of an event asks for it.
static GAMES: LazyLock<Vec<String>> = LazyLock::new(|| PRESETS.iter().map(|preset| preset.rules().game).collect());

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        PRESETS.iter().find(|preset| preset.name == name).copied()
    }

    /// The one whose rules have that `game`.
    pub fn of_game(game: &str) -> Option<Self> {
        PRESETS.iter().zip(&*GAMES).find(|(_, own)| *own == game).map(|(&preset, _)| preset)
    }

    pub fn rules(self) -> Ruleset {
        Ruleset::from_toml(self.toml).expect("a test reads every preset")
    }
}
