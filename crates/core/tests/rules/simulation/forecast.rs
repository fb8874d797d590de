//! The forecast at set-up.

use roundcall_core::simulation::forecast::{Forecast, Spread, forecast};
use roundcall_core::{Changes, CutBy, LaterStage, System};

use crate::event::Event;

fn foreseen(event: &Event, entrants: u32) -> Forecast {
    forecast(event.rules(), event.settings(), entrants).unwrap()
}

#[test]
fn a_fixed_structure_has_one_length() {
    let foreseen = foreseen(&Event::vanguard().top(4), 16);
    // Four rounds and two more of 25 minutes, with five changeovers of 10.
    assert_eq!(foreseen.rounds, Spread { least: 6, median: 6, most: 6 });
    assert_eq!(foreseen.minutes.median, 200);
    let (seen, through) = foreseen.records.iter().fold((0, 0), |sum, one| (sum.0 + one.seen, sum.1 + one.through));
    assert_eq!((seen, through), (16 * foreseen.runs, 4 * foreseen.runs));
    let (best, worst) = (foreseen.records[0], foreseen.records[foreseen.records.len() - 1]);
    assert_eq!([(best.won, best.through), (worst.won, worst.through)], [(4, best.seen), (0, 0)]);
}

#[test]
fn double_loss_has_a_range_which_is_the_same_each_time() {
    let event = Event::vanguard().system(System::DoubleLoss);
    let first = foreseen(&event, 8);
    assert!(first.rounds.least < first.rounds.most && first.records.is_empty(), "{first:?}");
    assert_eq!(first, foreseen(&event, 8));
}

#[test]
fn teams_in_blocks_with_a_cut_by_nation_can_be_foreseen_at_any_size() {
    let event = Event::vanguard()
        .set(Changes { team_size: Some(2), blocks: Some(2), system: Some(System::DoubleLoss), ..Changes::default() })
        .followed_by(&[LaterStage::playoff(4, CutBy::Nation)]);
    for entrants in [2, 3, 13] {
        let records = foreseen(&event, entrants).records;
        assert!(!records.is_empty() && records.iter().all(|one| one.lost < 2 || one.through == 0), "{records:?}");
    }
}

#[test]
fn the_forecast_counts_on_everyone_checking_in() {
    let event = Event::vanguard().entry_by(serde_json::json!({ "check_in": true }));
    assert_eq!(
        roundcall_core::simulation::forecast::forecast(event.rules(), event.settings(), 16).unwrap().rounds.median,
        4
    );
}
