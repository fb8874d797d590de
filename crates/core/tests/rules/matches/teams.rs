//! Tag Fight and Trio Fight. 6.1.

use roundcall_core::sheets::Member;
use roundcall_core::{Changes, Command, LevelMatch, Refusal, Score, System};

use crate::event::Event;

fn teams(size: u8, level_match: Option<LevelMatch>) -> Event {
    Event::vanguard().set(Changes { team_size: Some(size), level_match, ..Changes::default() })
}

fn fight(size: u8, level_match: Option<LevelMatch>) -> Event {
    teams(size, level_match).after("1 Herons v Otters")
}

fn seats(event: &Event, seats: &str, decider: Option<Score>, reason: Option<&str>) -> Command {
    let seats = seats.split(' ').map(|score| score.parse().unwrap()).collect();
    let (match_id, reason) = (event.match_of(1, "Herons").id, reason.map(String::from));
    Command::RecordSeats { match_id, seats, decider, reason, undo_later: false, drops: vec![] }
}

/// For the Herons.
fn settled(event: &Event, written: &str, decider: Option<Score>) -> Result<Score, Refusal> {
    let mut event = event.clone();
    event.attempt(seats(&event, written, decider, None))?;
    Ok(event.result_of(1, "Herons").parse().unwrap())
}

#[test]
fn more_seat_wins_take_the_match() {
    let trio = fight(3, None);
    assert_eq!(settled(&trio, "win loss win", None), Ok(Score::Win));
    assert_eq!(settled(&trio, "draw double-loss loss", None), Ok(Score::Loss));
    assert_eq!(settled(&trio, "win win", None), Err(Refusal::WrongSeats { count: 3 }));
    assert_eq!(settled(&trio, "win win win", Some(Score::Loss)), Err(Refusal::DeciderNotNeeded));
}

#[test]
fn a_level_trio_draws_and_a_level_tag_plays_a_deciding_game() {
    assert_eq!(settled(&fight(3, None), "win draw loss", None), Ok(Score::Draw));
    assert_eq!(settled(&fight(2, None), "win loss", None), Err(Refusal::DeciderNeeded));
    assert_eq!(settled(&fight(2, None), "win loss", Some(Score::Loss)), Ok(Score::Loss));
    assert_eq!(settled(&fight(2, Some(LevelMatch::Draw)), "win loss", None), Ok(Score::Draw));
}

#[test]
fn the_representatives_game_settles_a_level_match_if_they_met_and_one_won() {
    let mut event = fight(3, Some(LevelMatch::Representatives));
    assert_eq!(settled(&event, "win draw loss", None), Ok(Score::Loss));
    assert_eq!(settled(&event, "win loss draw", None), Err(Refusal::DeciderNeeded));
    event.must(Command::SetRepresentative { entrant: 1.into(), seat: 1.into() });
    assert_eq!(settled(&event, "win draw loss", None), Err(Refusal::DeciderNeeded));
    event.must(Command::SetRepresentative { entrant: 2.into(), seat: 1.into() });
    assert_eq!(settled(&event, "win draw loss", None), Ok(Score::Win));
}

#[test]
fn in_a_bracket_a_level_match_is_never_left_drawn() {
    let event = teams(3, Some(LevelMatch::Draw)).system(System::SingleElimination).after("1 Herons v Otters");
    assert_eq!(settled(&event, "win draw loss", None), Err(Refusal::DeciderNeeded));
}

#[test]
fn different_seats_are_a_correction_even_with_the_same_winner() {
    let mut event = fight(3, None);
    event.must(seats(&event, "win win loss", None, None));
    assert!(event.ignores(seats(&event, "win win loss", None, None)));
    assert_eq!(event.refusal(seats(&event, "win win win", None, None)), Refusal::ResultDiffers { round: 1, table: 1 });
    event.must(seats(&event, "win win win", None, Some("Slip misread")));
    assert_eq!(event.match_of(1, "Herons").table().unwrap().result.unwrap().seats.unwrap().wins(), [3, 0]);
}

#[test]
fn a_team_fills_every_seat_and_drops_as_a_whole() {
    let mut event = fight(3, None);
    let members = ["Asha", "Bruno"].map(Member::named).into();
    assert_eq!(
        event.refusal(Command::SetMembers { entrant: 1.into(), members }),
        Refusal::WrongTeamSize { count: 3, given: 2 }
    );
    event.drop_out("Herons");
    assert_eq!((event.result_of(1, "Otters"), event.still_in()), ("win".into(), "Otters".into()));
}
