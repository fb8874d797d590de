//! A further stage, which carries results over.

use roundcall_core::{Changes, CutBy, Ending, LaterStage, Refusal, Step, System};

use crate::event::{Event, configure, register};
use crate::systems::cut::SIX;

fn second_day() -> Event {
    let ending = Some(Ending::Rounds { rounds: 1 });
    let further = LaterStage { system: System::Swiss, ending, ..LaterStage::playoff(4, CutBy::Rank) };
    let playoff = LaterStage { best_of: Some(3), minutes: Some(60), ..LaterStage::playoff(2, CutBy::Rank) };
    let mut event = Event::vanguard().followed_by(&[further, playoff]).after(SIX);
    event.fix_cut();
    event
}

#[test]
fn a_further_stage_carries_points_and_meetings_over_and_counts_its_own_rounds() {
    let mut event = second_day();
    let stayed_behind = event.tiebreaks("Bruno");
    event.play_to_form(3, "Dita Emeka");
    // Pairing on equal points would have Cato meet Dita again, and Asha has met Cato.
    let mut tables = event.seating(3);
    tables.sort();
    assert_eq!(tables, ["Asha Dita", "Cato Emeka"]);
    assert_eq!(["Emeka", "Asha", "Dita", "Cato"].map(|name| event.row(name).points), [3, 2, 2, 1]);
    assert_eq!(event.tiebreaks("Bruno"), stayed_behind);
    assert_eq!(event.next_step(), Step::Cut { can_play_on: true });
}

#[test]
fn each_stage_has_its_own_match_length_and_time() {
    let mut event = second_day();
    event.play_to_form(3, "Asha Emeka");
    event.fix_cut();
    event.play_to_form(4, "Asha");
    event.correct("4 Asha 2-1");
    assert!(matches!(event.refusal(event.correction("3 Asha 2-1", "Misread")), Refusal::ImpossibleScore { .. }));
    assert_eq!([3, 4].map(|round| event.round(round).unwrap().clock.unwrap().seconds), [1500, 3600]);
}

#[test]
fn nobody_enters_after_a_cut() {
    assert_eq!(second_day().refusal(register("Goran")), Refusal::EntryClosed);
}

#[test]
fn a_stage_under_way_keeps_its_system_and_nothing_follows_a_bracket() {
    let system = |system| configure(Changes { system: Some(system), ..Changes::default() });
    assert_eq!(Event::vanguard().after(SIX).refusal(system(System::DoubleLoss)), Refusal::StructureFixed);
    assert_eq!(Event::vanguard().top(4).refusal(system(System::SingleElimination)), Refusal::BadStages);
}
