use roundcall_core::{Command, Refusal, Step};

use crate::event::{Event, TWO_TABLES, register, saved};

fn mirror(games: &str) -> Event {
    let mut event = Event::of("pokemon");
    event.must(Command::ImportSheet(saved(games)));
    event
}

#[test]
fn a_later_save_replaces_everything_and_players_stay_themselves_by_their_ids() {
    let mut event = mirror(TWO_TABLES);
    let bruno = event.entrant("Bruno").uid;
    let mut later = saved("1 Asha loss Bruno \n 1 Cato win Emeka \n 2 Bruno v Cato \n 2 Asha v Emeka");
    later.source.as_mut().unwrap().players[1].name = "Bruna".into();
    event.must(Command::ImportSheet(later));
    assert_eq!(event.still_in(), "Asha, Bruna, Cato, Emeka");
    assert_eq!((event.entrant("Bruna").uid, event.result_of(1, "Bruna")), (bruno, "win".into()));
    assert_eq!(mirror("1 Asha win Bruno").next_step(), Step::ImportSave);
}

#[test]
fn the_same_save_again_changes_nothing() {
    assert!(mirror(TWO_TABLES).ignores(Command::ImportSheet(saved(TWO_TABLES))));
}

#[test]
fn what_the_next_save_would_take_away_is_refused() {
    let event = mirror(TWO_TABLES);
    for command in
        [event.recording("1 Asha win"), register("Emeka"), command!(drop, entrant: 1), command!(forget, entrant: 1)]
    {
        assert_eq!(event.refusal(command), Refusal::IsMirror);
    }
}

#[test]
fn a_save_of_another_event_is_refused() {
    let mut other = saved(TWO_TABLES);
    other.source.as_mut().unwrap().source.id = "31-03-000002".into();
    assert_eq!(mirror(TWO_TABLES).refusal(Command::ImportSheet(other)), Refusal::OtherMirror);
}

#[test]
fn a_save_may_take_the_last_round_back_but_an_older_one_is_refused() {
    let rounds = ["1 Asha win Bruno", "2 Asha win Bruno", "3 Asha win Bruno"];
    let mut event = mirror(&rounds.join("\n"));
    assert_eq!(event.refusal(Command::ImportSheet(saved(rounds[0]))), Refusal::OlderSave);
    let while_round_2_was_played = saved("1 Asha win Bruno \n 2 Asha v Bruno");
    assert_eq!(event.refusal(Command::ImportSheet(while_round_2_was_played)), Refusal::OlderSave);
    event.must(Command::ImportSheet(saved(&rounds[..2].join("\n"))));
    assert_eq!(event.published_rounds(), 2);
}

#[test]
fn a_drop_beside_a_result_that_is_known_is_refused_too() {
    let leaving = command!(record_result, match: 1, result: "win", drops: [2]);
    assert_eq!(mirror("1 Asha win Bruno").refusal(leaving), Refusal::IsMirror);
}
