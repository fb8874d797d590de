//! Ranking and its workings. Vanguard's is from 3.2.1.2.

mod definitions;

use crate::event::Event;

/// Win rates: Asha 1, Cato and Emeka 0.67, Bruno and Dita 0.33.
const THREE_ROUNDS: &str = "
    1 Asha win Bruno
    1 Cato win Dita
    1 Emeka bye
    2 Asha win Cato
    2 Emeka win Dita
    2 Bruno bye
    3 Asha win Emeka
    3 Bruno loss Cato
    3 Dita bye";

#[test]
fn before_any_round_everyone_shares_first_place_on_the_floor() {
    let event = Event::vanguard().with("Bruno Asha");
    assert_eq!(event.ranking(), "1 Bruno, 1 Asha");
    assert_eq!(event.tiebreaks("Asha"), ["33/100", "33/100"]);
    assert_eq!(Event::magic().with("Asha").tiebreaks("Asha"), ["1/3", "1/3", "1/3"]);
}

#[test]
fn equal_points_rank_by_the_opponents_win_rate() {
    let event = Event::vanguard().after(THREE_ROUNDS);
    assert_eq!(event.ranking(), "1 Asha, 2 Emeka, 3 Cato, 4 Bruno, 5 Dita");
    // (1 + 0.33) / 2, with the bye left out, against (0.33 + 1 + 0.33) / 3.
    assert_eq!([&event.tiebreaks("Emeka")[0], &event.tiebreaks("Cato")[0]], ["133/200", "83/150"]);
}

#[test]
fn the_second_tiebreak_is_the_unrounded_mean_of_the_opponents_first() {
    // (167/200 + 83/150 + 133/200) / 3
    assert_eq!(Event::vanguard().after(THREE_ROUNDS).tiebreaks("Asha"), ["167/300", "154/225"]);
}

#[test]
fn the_second_tiebreak_parts_those_level_on_the_first() {
    let event = Event::vanguard().after("1 Cato bye \n 1 Asha win Bruno");
    assert_eq!(event.ranking(), "1 Asha, 2 Cato, 3 Bruno");
    assert_eq!([event.tiebreaks("Asha"), event.tiebreaks("Cato")], [["33/100", "1"], ["33/100", "33/100"]]);
}

#[test]
fn a_win_rate_rounds_half_up() {
    let games = (2..=8).map(|round| format!("{round} Asha {}\n", if round <= 5 { "bye" } else { "loss" }));
    let event = Event::vanguard().after(&format!("1 Asha win Bruno\n{}", games.collect::<String>()));
    assert_eq!(event.tiebreaks("Bruno")[0], "63/100");
}

#[test]
fn rounds_missed_lower_a_win_rate_in_vanguard_but_not_in_magic() {
    let games = "1 Asha win Bruno \n 2 Bruno bye";
    assert_eq!(Event::vanguard().after(games).tiebreaks("Bruno")[0], "1/2");
    assert_eq!(Event::magic().after(games).tiebreaks("Bruno")[0], "1");
}

#[test]
fn someone_met_twice_counts_twice() {
    let event = Event::vanguard().after(
        "1 Asha loss Bruno
         2 Asha loss Bruno
         3 Asha win Cato",
    );
    // (0.67 + 0.67 + 0.33) / 3
    assert_eq!(event.tiebreaks("Asha")[0], "167/300");
}

#[test]
fn only_complete_rounds_count() {
    let mut event = Event::vanguard().after("1 Asha v Bruno \n 1 Cato v Dita \n 1 Emeka bye");
    event.record("1 Bruno win");
    assert_eq!((event.standings().after_round, event.row("Bruno").points, event.row("Emeka").points), (0, 0, 0));
    event.record("1 Cato win");
    assert_eq!(event.standings().after_round, 1);
    assert_eq!(event.ranking(), "1 Bruno, 1 Cato, 3 Emeka, 4 Asha, 4 Dita");
}

#[test]
fn magic_ranks_by_opponents_matches_then_own_games_then_opponents_games() {
    let event = Event::magic().after(
        "1 Asha 2-1 Bruno
         1 Cato 2-0 Dita
         2 Asha 1-1-1 Cato
         2 Bruno 2-0 Dita",
    );
    assert_eq!(event.ranking(), "1 Asha, 2 Cato, 3 Bruno, 4 Dita");
    // Matches: Asha and Cato 2/3, Bruno 1/2, Dita the floor. Games: 10/18, 10/15, 9/15 and the floor.
    assert_eq!(event.tiebreaks("Asha"), ["7/12", "5/9", "19/30"]);
    assert_eq!(event.tiebreaks("Cato"), ["1/2", "2/3", "4/9"]);
}

#[test]
fn in_magic_a_bye_is_two_games_won_an_unpaired_loss_two_lost_and_a_word_none() {
    let event = Event::magic().after(
        "1 Asha bye
         2 Asha loss
         3 Asha 1-0 Bruno
         4 Asha win Bruno",
    );
    assert_eq!(event.tiebreaks("Asha")[1], "3/5");
    assert_eq!(event.tiebreaks("Bruno"), ["3/4", "1/3", "3/5"]);
}

#[test]
fn a_working_shows_each_opponent_and_where_the_floor_applied() {
    let event = Event::vanguard().after("1 Asha win Bruno \n 2 Asha bye \n 3 Asha loss Cato \n 1 Cato bye");
    let workings = event.workings(event.row("Asha"));
    let terms = workings[0].terms.iter().map(|term| {
        let rate = term.rate.unwrap();
        (
            term.round,
            event.entrants()[term.entrant.unwrap()].name.as_str(),
            rate.earned,
            rate.possible,
            rate.floored,
            term.value,
        )
    });
    assert_eq!(terms.collect::<Vec<_>>(), [(Some(1), "Bruno", 0, 3, true, 0.33), (Some(3), "Cato", 2, 3, false, 0.67)]);
    assert_eq!(workings[1].terms.iter().map(|term| (term.rate, term.value)).collect::<Vec<_>>(), [(None, 0.67); 2]);
}
