//! Entering and correcting results.

use roundcall_core::{Command, Field, MatchId, Refusal, Score};

use crate::event::Event;

const OPEN: &str = "1 Asha v Bruno \n 1 Cato bye";

fn points_after(event: Event, result: &str) -> [u32; 3] {
    let mut event = event.after(OPEN);
    event.record(result);
    ["Asha", "Bruno", "Cato"].map(|name| event.row(name).points)
}

// 3.2.1
#[test]
fn in_vanguard_a_win_or_a_bye_is_one_point_and_a_draw_none() {
    assert_eq!(points_after(Event::vanguard(), "1 Asha win"), [1, 0, 1]);
    assert_eq!(points_after(Event::vanguard(), "1 Asha draw"), [0, 0, 1]);
}

#[test]
fn in_magic_a_win_or_a_bye_is_three_points_and_a_draw_one() {
    assert_eq!(points_after(Event::magic(), "1 Asha loss"), [0, 3, 3]);
    assert_eq!(points_after(Event::magic(), "1 Asha draw"), [1, 1, 3]);
    assert_eq!(points_after(Event::magic(), "1 Asha double-loss"), [0, 0, 3]);
}

// 5.1
#[test]
fn at_time_more_games_win_and_level_games_draw() {
    assert_eq!(points_after(Event::magic(), "1 Asha 0-1-1"), [0, 3, 3]);
    assert_eq!(points_after(Event::magic(), "1 Asha 1-1"), [1, 1, 3]);
}

// 5.1
#[test]
fn play_stops_once_a_side_has_the_wins_it_needs() {
    for (event, best_of, scores) in [(Event::vanguard(), 1, ["2-0", "1-1"]), (Event::magic(), 3, ["0-3", "2-2"])] {
        let event = event.after(OPEN);
        for score in scores {
            let refusal = event.refusal(event.recording(&format!("1 Asha {score}")));
            assert_eq!(refusal, Refusal::ImpossibleScore { score: score.into(), best_of });
        }
    }
}

#[test]
fn the_same_result_counts_once_and_a_different_one_overwrites_nothing() {
    let mut event = Event::magic().after(OPEN);
    event.record("1 Asha 1-2");
    assert!(event.ignores(event.recording("1 Bruno 2-1")));
    assert!(event.ignores(event.recording("1 Bruno win")));
    for other in ["1 Asha win", "1 Bruno 2-0"] {
        assert_eq!(event.refusal(event.recording(other)), Refusal::ResultDiffers { round: 1, table: 1 });
    }
}

#[test]
fn a_result_needs_a_table_and_a_meaning_in_the_game() {
    let event = Event::vanguard().after(OPEN);
    assert_eq!(event.refusal(event.recording("1 Cato win")), Refusal::NotATable);
    assert_eq!(event.refusal(event.recording("1 Asha modified-loss")), Refusal::ResultNotInRules);
    for match_id in [0, 3, u32::MAX].map(MatchId) {
        assert_eq!(
            event.refusal(Command::RecordResult { match_id, result: Score::Win, drops: vec![] }),
            Refusal::UnknownMatch
        );
    }
}

#[test]
fn a_correction_needs_a_result_and_a_reason() {
    let mut event = Event::vanguard().after(OPEN);
    assert_eq!(event.refusal(event.correction("1 Asha win", "Misread")), Refusal::NoResultYet { table: 1 });
    event.record("1 Asha win");
    assert_eq!(event.refusal(event.correction("1 Asha loss", " ")), Refusal::MissingText { field: Field::Reason });
    assert!(event.ignores(event.correction("1 Asha win", "Misread")));
}

#[test]
fn correcting_an_earlier_round_mends_the_standings_and_keeps_the_pairings() {
    let mut event = Event::vanguard().after(
        "1 Asha win Bruno
         1 Cato win Dita
         2 Asha v Cato
         2 Bruno v Dita",
    );
    assert_eq!(event.ranking(), "1 Asha, 1 Cato, 3 Bruno, 3 Dita");
    event.correct("1 Bruno win");
    assert_eq!(event.ranking(), "1 Bruno, 1 Cato, 3 Asha, 3 Dita");
    assert_eq!(event.seating(2), ["Asha Cato", "Bruno Dita"]);
}

#[test]
fn a_score_is_read_only_as_it_is_written() {
    for text in ["win", "loss", "draw", "double-loss", "modified-loss", "2-1", "0-0-20", "2", "draw-without-1-3"] {
        assert_eq!(text.parse::<Score>().unwrap().to_string(), text);
    }
    for text in ["", "Win", "0", "6", "2-", "-1-0", "1-1-1-1", "21-0", "+2-1"] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}
