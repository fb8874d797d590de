//! Every way to set an event up.

use proptest::prelude::*;
use proptest::sample::select;
use roundcall_core::{BracketRules, Changes, CutBy, Ending, LaterStage, LevelMatch, Placement, System};

pub(super) const BRACKETS: &[BracketRules] = &[
    BracketRules { placement: Placement::Seeded, third_place: false },
    BracketRules { placement: Placement::Seeded, third_place: true },
    BracketRules { placement: Placement::Reseeded, third_place: true },
    BracketRules { placement: Placement::Random, third_place: false },
];

/// Nothing, a playoff, a further stage or both, each by digits of `choice`.
pub(super) fn later_stages(choice: usize, blocks: u8) -> Vec<LaterStage> {
    let by = [CutBy::Rank, CutBy::Nation, CutBy::NationThenLot][choice / 5 % 3];
    let places = [2, 3, 4, 6, 8u32][choice / 15 % 5].next_multiple_of(blocks.into());
    let playoff = LaterStage { bracket: BRACKETS[choice / 75 % 4], ..LaterStage::playoff(places, by) };
    let further = LaterStage { system: System::Swiss, ending: Some(Ending::Rounds { rounds: 2 }), ..playoff.clone() };
    match choice % 5 {
        0 => vec![],
        1 => vec![further],
        2 => vec![further, playoff],
        _ => vec![playoff],
    }
}

pub(super) fn structures() -> impl Strategy<Value = Changes> {
    let systems =
        select(&[System::Swiss, System::Swiss, System::DoubleLoss, System::League, System::SingleElimination][..]);
    let level = select(&[LevelMatch::Draw, LevelMatch::Representatives, LevelMatch::DecidingGame][..]);
    let (blocks, team_sizes) = (select(&[1, 1, 1, 2, 3u8][..]), select(&[1, 1, 2, 3u8][..]));
    (systems, blocks, team_sizes, level, select(BRACKETS), 0..300usize).prop_map(
        |(system, blocks, team_size, level, bracket, later)| {
            let staged = system != System::SingleElimination;
            Changes {
                system: Some(system),
                blocks: staged.then_some(blocks),
                team_size: Some(team_size),
                level_match: Some(level),
                bracket: Some(bracket),
                later_stages: staged.then(|| later_stages(later, blocks)),
                ..Changes::default()
            }
        },
    )
}

pub(super) fn playoff(places: u32) -> Changes {
    Changes { later_stages: Some(vec![LaterStage::playoff(places, CutBy::Rank)]), ..Changes::default() }
}
