//! Who meets whom. The pairing crate tests the search; these test what it is told of an event.

use roundcall_core::{Command, Ending, Reason, Refusal};

use crate::event::{Event, pair};

fn paired_after(event: Event, games: &str) -> Event {
    let mut event = event.ending(Ending::Rounds { rounds: 9 }).after(games);
    event.must(pair(event.published_rounds() + 1));
    event
}

// 3.2.1
#[test]
fn equal_points_meet_and_the_leaders_sit_at_table_one() {
    let event = paired_after(Event::vanguard(), "1 Asha loss Bruno \n 1 Cato loss Dita");
    assert_eq!(event.seating(2), ["Bruno Dita", "Asha Cato"]);
    assert_eq!(event.match_of(2, "Bruno").table().unwrap().number, 1);
}

// 3.2.1
#[test]
fn avoiding_a_rematch_outranks_equal_points() {
    let event = paired_after(
        Event::magic(),
        "1 Asha win Cato
         1 Bruno win Dita
         2 Asha draw Bruno
         2 Cato draw Dita",
    );
    assert_eq!(event.match_of(3, "Asha").id, event.match_of(3, "Dita").id);
    assert_eq!(event.match_of(3, "Asha").reasons(), [Reason::AvoidsRematch]);
}

// 3.2.1
#[test]
fn a_rematch_needs_leave_and_is_marked_even_after_a_forfeit() {
    let mut event = Event::vanguard().ending(Ending::OneMore {}).after("1 Asha v Bruno");
    event.drop_out("Asha");
    event.reinstate("Asha");
    assert_eq!(event.refusal(pair(2)), Refusal::RematchNeeded { round: 2, count: 1 });
    event.must(Command::PairRound { round: 2, allow_rematch: true });
    assert_eq!(event.match_of(2, "Asha").reasons(), [Reason::Rematch, Reason::OddGroup]);
}

#[test]
fn the_bye_goes_to_the_lowest_points() {
    let event = paired_after(Event::vanguard(), "1 Asha win Bruno \n 1 Cato bye");
    assert_eq!(event.seating(2), ["Asha Cato", "Bruno"]);
    assert_eq!(event.match_of(2, "Bruno").reasons(), [Reason::ByeLowestPoints]);
}

#[test]
fn nobody_has_a_second_bye_while_another_has_had_none() {
    let event = paired_after(
        Event::vanguard(),
        "1 Asha bye
         1 Bruno bye
         1 Cato win Dita
         2 Asha loss
         2 Bruno loss
         2 Cato win Dita
         2 Dita drop",
    );
    assert_eq!(event.seating(3), ["Asha Bruno", "Cato"]);
    assert_eq!(event.match_of(3, "Cato").reasons(), [Reason::ByeFewestByes]);
}

#[test]
fn an_unpaired_loss_is_no_bye() {
    let event = paired_after(Event::vanguard(), "1 Asha loss \n 1 Bruno win Dita \n 1 Cato bye \n 1 Dita drop");
    assert_eq!(event.seating(2), ["Bruno Cato", "Asha"]);
}
