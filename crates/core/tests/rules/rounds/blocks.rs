//! Blocks. 1.3.1.4.

use roundcall_core::{Changes, Command, CutBy, LaterStage, Refusal, System};

use crate::event::{Event, begin, configure, register};

fn in_blocks(blocks: u8, entrants: usize) -> Event {
    Event::vanguard().set(Changes { blocks: Some(blocks), ..Changes::default() }).with_field_of(entrants)
}

fn sizes(event: &Event) -> Vec<usize> {
    let size = |block| event.entrants().iter().filter(|entrant| event.block_of(entrant) == Some(block)).count();
    (0..event.blocks()).map(size).collect()
}

/// P1 to P4 in the first block and P5 and P6 in the second, played to form.
fn two_leagues() -> Event {
    let mut event = in_blocks(2, 6).system(System::League).top(4);
    for entrant in 1..=6 {
        event.must(Command::SetBlock { entrant: entrant.into(), block: Some(if entrant <= 4 { 1 } else { 2 }) });
    }
    event.play_stage();
    event
}

#[test]
fn blocks_are_dealt_evenly_and_a_late_entrant_joins_the_smallest() {
    let mut event = in_blocks(3, 17);
    event.play(1);
    assert_eq!(sizes(&event), [6, 6, 5]);
    event.must(register("Asha"));
    event.must(begin(2));
    assert_eq!(sizes(&event), [6, 6, 6]);
    assert_eq!(
        event.refusal(Command::SetBlock { entrant: 1.into(), block: Some(2) }),
        Refusal::BlockFixed { name: "P1".into() }
    );
}

#[test]
fn blocks_pair_apart_on_tables_of_their_own() {
    let mut event = in_blocks(2, 12);
    for round in 1..=2 {
        event.play(round);
        let tables: Vec<_> = event.matches(round).map(|one| (one.block, one.table().unwrap().number)).collect();
        assert_eq!(tables, [(0, 1), (0, 2), (0, 3), (1, 11), (1, 12), (1, 13)]);
        for one in event.matches(round) {
            assert!(one.entrants().iter().all(|&id| event.block_of(&event.entrants()[id]) == Some(one.block)));
        }
    }
}

#[test]
fn blocks_rank_apart_and_one_that_has_finished_sits_out() {
    let event = two_leagues();
    assert_eq!(event.ranking(), "1 P1, 2 P2, 3 P3, 4 P4, 1 P5, 2 P6");
    assert_eq!([event.row("P1").rounds, event.row("P5").rounds], [3, 1]);
}

#[test]
fn blocks_share_the_places_and_merge_with_their_winners_seeded_first() {
    let mut event = two_leagues();
    event.fix_cut();
    assert_eq!(event.finalists(), "P1, P5, P2, P6");
    event.must(begin(4));
    assert_eq!((event.blocks(), event.seating(4)), (1, vec!["P1 P6".into(), "P2 P5".into()]));
    let later_stages = Some(vec![LaterStage::playoff(8, CutBy::Rank)]);
    let uneven = configure(Changes { later_stages, ..Changes::default() });
    assert_eq!(in_blocks(3, 9).refusal(uneven), Refusal::PlacesUneven { blocks: 3 });
}
