//! Finished stages' standings, and corrections that come after a cut. Section 3.2.4.

use roundcall_core::Attention;

use crate::event::{Event, begin, undo};

const QUALIFYING: &str = "1 Asha win Bruno \n 1 Cato win Dita \n 2 Asha win Cato \n 2 Bruno win Dita
    3 Asha win Dita \n 3 Cato win Bruno";

fn cut() -> (Event, u64) {
    let mut event = Event::vanguard().top(2).after(QUALIFYING);
    let version = event.fix_cut();
    (event, version)
}

#[test]
fn a_finished_stages_standings_stay_as_they_were_at_its_cut() {
    let at_the_cut = Event::vanguard().top(2).after(QUALIFYING).standings().clone();
    let (mut event, _) = cut();
    event.play_to_form(4, "Cato");
    event.correct("3 Bruno win");
    assert!(event.ranking().starts_with("1 Cato"));
    assert_eq!(event.at_end_of(Some(0)).unwrap().standings(), &at_the_cut);
    assert_eq!(event.at_end_of(Some(1)).err(), Some(roundcall_core::Refusal::StageNotFinished));
}

#[test]
fn so_do_those_of_a_stage_that_was_imported() {
    let event = Event::vanguard().after(&format!("{QUALIFYING} \n stage playoff \n 4 Cato win Asha"));
    assert_eq!(event.at_end_of(Some(0)).unwrap().standings(), Event::vanguard().after(QUALIFYING).standings());
}

#[test]
fn a_correction_after_the_cut_says_whether_the_list_still_follows() {
    let (mut event, fixed) = cut();
    assert_eq!(event.review_of_cut(), None);
    event.drop_out("Asha");
    event.correct("2 Dita win");
    assert!(event.review_of_cut().unwrap().still_follows());
    event.correct("2 Bruno win");
    event.correct("3 Bruno win");
    let review = event.review_of_cut().unwrap();
    assert_eq!([event.labels(&review.would_enter), event.labels(&review.would_leave)], ["Bruno", "Cato"]);
    assert_eq!(
        (event.finalists().as_str(), event.attention()),
        ("Asha, Cato", vec![Attention::CutOutdated { entry: fixed }])
    );
    event.reinstate("Asha");
    event.must(undo(fixed));
    event.fix_cut();
    assert_eq!(event.finalists(), "Asha, Bruno");
}

#[test]
fn once_the_playoff_is_published_the_desk_is_asked_no_more() {
    let (mut event, _) = cut();
    event.must(begin(4));
    event.correct("3 Bruno win");
    assert_eq!((event.review_of_cut().unwrap().still_follows(), event.attention()), (false, vec![]));
}

#[test]
fn someone_who_leaves_after_the_cut_had_not_left_the_stage_before_it() {
    let mut event = Event::vanguard().with_field_of(4).top(2);
    event.play_stage();
    event.fix_cut();
    event.drop_out("P1");
    assert!(event.at_end_of(Some(0)).unwrap().standings().rows.iter().all(|row| !row.has_left));
}
