//! Choosing finalists. 3.2.4.

use std::collections::HashSet;

use roundcall_core::systems::cut::Chance;
use roundcall_core::{Command, CutBy, LaterStage, Refusal};

use crate::event::{Event, begin, preset, undo};

/// Asha and Emeka have two wins, Cato and Dita one, and Bruno and Freya none. They rank in that order, by OWP.
pub(crate) const SIX: &str = "
    1 Asha win Bruno \n 1 Cato win Dita   \n 1 Emeka win Freya
    2 Asha win Cato  \n 2 Emeka win Bruno \n 2 Dita win Freya";

/// Asha leads, and Bruno and Cato are exactly level.
const LEVEL: &str = "1 Asha win Bruno \n 1 Cato win Dita \n 2 Asha win Cato \n 2 Bruno win Dita";

fn having(event: &Event, chance: Chance) -> String {
    let candidates = event.proposal().unwrap().candidates.into_iter().filter(|one| one.chance == chance);
    candidates.map(|one| event.entrants().label(one.entrant)).collect::<Vec<_>>().join(", ")
}

fn leave_out(event: &mut Event, name: &str) {
    event.must(Command::LeaveOut { entrant: event.entrant(name).number.into(), left_out: true });
}

/// The nations are Asha's, Emeka's, Cato's and Dita's.
fn by_nation(places: u32, by: CutBy, nations: &str) -> Event {
    let mut event = Event::vanguard().followed_by(&[LaterStage::playoff(places, by)]).after(SIX);
    for (name, nation) in ["Asha", "Emeka", "Cato", "Dita"].into_iter().zip(nations.split(' ')) {
        let nation = nation.replace("eter", "eter Sanctuary").replace("Brandt", "Brandt Gate");
        event.must(Command::SetNation { entrant: event.entrant(name).number.into(), nation });
    }
    event
}

// 3.2.4.1
#[test]
fn by_rank_the_next_moves_up_for_anyone_left_out_or_dropped() {
    let mut event = Event::vanguard().top(3).after(SIX);
    assert_eq!(having(&event, Chance::In), "Asha, Emeka, Cato");
    leave_out(&mut event, "Asha");
    event.drop_out("Cato");
    assert_eq!([Chance::LeftOut, Chance::Dropped].map(|chance| having(&event, chance)), ["Asha", "Cato"]);
    event.fix_cut();
    assert_eq!(event.finalists(), "Emeka, Dita, Bruno");
}

#[test]
fn a_tie_on_the_line_is_shown_and_settled_by_recorded_lot() {
    let outcomes = (0..12).map(|seed| {
        let mut event = Event::new(preset("vanguard"), seed).top(2).after(LEVEL);
        assert_eq!(having(&event, Chance::Tied), "Bruno, Cato");
        assert_eq!(event.refusal(Command::FixCut { by_lot: false }), Refusal::TieOnTheLine { count: 2 });
        event.must(Command::FixCut { by_lot: true });
        assert!(event.cut().is_some_and(|cut| cut.tied.len() == 2 && cut.draw.is_some()));
        event.finalists()
    });
    assert_eq!(outcomes.collect::<HashSet<_>>(), ["Asha, Bruno", "Asha, Cato"].map(String::from).into());
}

#[test]
fn equal_seeds_go_by_the_same_lot() {
    let outcomes = (0..12).map(|seed| {
        let mut event = Event::new(preset("vanguard"), seed).top(3).after(LEVEL);
        event.fix_cut();
        assert!(event.cut().unwrap().draw.is_some());
        event.finalists()
    });
    assert_eq!(outcomes.collect::<HashSet<_>>(), ["Asha, Bruno, Cato", "Asha, Cato, Bruno"].map(String::from).into());
}

// 3.2.4.2
#[test]
fn by_nation_one_loss_goes_first_where_fewest_undefeated_play_the_nation() {
    let third = |nations| having(&by_nation(3, CutBy::Nation, nations), Chance::In);
    assert_eq!(third("Keter Brandt keter Stoicheia"), "Asha, Emeka, Dita");
    assert_eq!(third("Keter Brandt Keter Brandt"), "Asha, Emeka, Cato");
}

#[test]
fn an_undefeated_entrant_who_is_left_out_still_counts_for_their_nation() {
    let mut event = by_nation(2, CutBy::Nation, "Keter Brandt Keter Stoicheia");
    leave_out(&mut event, "Asha");
    assert_eq!(having(&event, Chance::In), "Emeka, Dita");
}

#[test]
fn by_lot_only_the_overflowing_tier_is_drawn() {
    let event = by_nation(3, CutBy::NationThenLot, "Keter Brandt Keter Brandt");
    assert_eq!([Chance::In, Chance::Tied].map(|chance| having(&event, chance)), ["Asha, Emeka", "Cato, Dita"]);
}

#[test]
fn too_few_by_nation_adds_nobody_and_shrinks_the_bracket() {
    let mut event = by_nation(8, CutBy::Nation, "Keter Brandt Keter Stoicheia");
    event.fix_cut();
    assert_eq!((event.finalists(), event.planned_rounds()), ("Asha, Emeka, Cato, Dita".into(), Some(4)));
}

#[test]
fn a_cut_by_nation_waits_for_the_nations_that_matter() {
    let refusal = by_nation(4, CutBy::Nation, "Keter Brandt Keter").refusal(Command::FixCut { by_lot: true });
    assert_eq!(refusal, Refusal::NationMissing { name: "Dita".into(), count: 1 });
}

#[test]
fn later_corrections_and_drops_change_neither_list_nor_seeds() {
    let mut event = Event::vanguard().top(4).after(SIX);
    event.fix_cut();
    event.correct("2 Freya win");
    event.correct("1 Freya win");
    event.drop_out("Cato");
    assert_eq!(event.finalists(), "Asha, Emeka, Cato, Dita");
    event.must(begin(3));
    assert_eq!(event.seating(3), ["Asha Dita", "Emeka"]);
    assert_eq!((event.row("Freya").points, event.row("Freya").rank), (2, 5));
}

// 3.2.5
#[test]
fn the_final_order_is_by_round_reached_and_then_by_seed() {
    let mut event = Event::vanguard().top(4).after(SIX);
    let figures = event.tiebreaks("Dita");
    event.fix_cut();
    event.play_to_form(3, "Dita Emeka");
    event.play_to_form(4, "Dita");
    assert_eq!(event.ranking(), "1 Dita, 2 Emeka, 3 Asha, 4 Cato, 5 Bruno, 6 Freya");
    assert_eq!((event.row("Dita").points, event.tiebreaks("Dita")), (1, figures));
}

#[test]
fn a_cut_can_be_undone_until_a_round_rests_on_it() {
    let mut event = Event::vanguard().top(4).after(SIX);
    let fixed = event.fix_cut();
    let begun = event.must(begin(3));
    assert_eq!(event.refusal(undo(fixed)), Refusal::LaterRoundPaired { round: 3 });
    event.must(undo(begun));
    event.must(undo(fixed));
    assert_eq!((event.cut(), event.active().count()), (None, 6));
}
