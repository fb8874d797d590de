use jiff::civil::date;
use roundcall_core::sheets::Sheet;
use roundcall_core::sheets::mirror::Save;
use roundcall_core::{Actor, Command, Refusal, Step};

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

fn changed(games: &str, change: impl FnOnce(&mut Save)) -> Command {
    let mut sheet = saved(games);
    change(sheet.source.as_mut().unwrap());
    Command::ImportSheet(sheet)
}

#[test]
fn a_save_of_another_event_replaces_this_one_only_once_the_desk_has_agreed() {
    let other = |replaces| changed("1 Emeka win Asha", |save| (save.source.id, save.replaces) = ("2".into(), replaces));
    let mut event = mirror(TWO_TABLES);
    assert_eq!(event.refusal(other(false)), Refusal::OtherMirror { name: "Harbour Cup".into(), players: 4, rounds: 1 });
    event.must(other(true));
    assert_eq!((event.still_in(), event.result_of(1, "Emeka")), ("Asha, Emeka".into(), "win".into()));
    assert!(event.ignores(other(false)));
}

#[test]
fn a_first_save_with_none_of_those_who_were_entered_is_asked_about() {
    let mut event = Event::of("pokemon");
    event.must(register("Emeka Farid"));
    let refusal = event.refusal(Command::ImportSheet(saved("1 Asha win Bruno")));
    assert_eq!(refusal, Refusal::OtherPlayers { name: "Harbour Cup".into(), players: 2 });
    event.must(Command::ImportSheet(saved("1 Asha win Emeka")));
}

#[test]
fn a_save_that_lacks_a_round_or_a_result_is_asked_about_and_a_corrected_one_is_not() {
    let mut event = mirror("1 Asha win Bruno \n 2 Asha win Bruno \n 3 Asha v Bruno");
    for (games, rounds, results) in [
        ("1 Asha win Bruno \n 2 Asha win Bruno", 1, 0),
        ("1 Asha win Bruno", 2, 1),
        ("1 Asha win Bruno \n 2 Asha v Bruno", 1, 1),
    ] {
        assert_eq!(event.refusal(Command::ImportSheet(saved(games))), Refusal::OlderSave { rounds, results });
    }
    event.must(Command::ImportSheet(saved("1 Asha loss Bruno \n 2 Asha win Bruno \n 3 Asha win Bruno")));
    let reopened = saved("1 Asha loss Bruno \n 2 Asha win Bruno \n 3 Asha v Bruno");
    assert_eq!(event.refusal(Command::ImportSheet(reopened)), Refusal::OlderSave { rounds: 0, results: 1 });
    event.must(changed("1 Asha win Bruno", |save| save.replaces = true));
    assert_eq!(event.published_rounds(), 1);
}

#[test]
fn the_date_follows_a_change_in_tom_and_otherwise_stays_as_it_was_set_here() {
    let on = |day| changed(TWO_TABLES, |save| save.source.date = Some(date(2031, 3, day)));
    let mut event = Event::of("pokemon");
    event.must(on(1));
    event.must(command!(configure, date: "2031-03-02"));
    assert!(event.ignores(on(1)));
    event.must(on(8));
    assert_eq!(event.settings().date, Some(date(2031, 3, 8)));
}

#[test]
fn no_undo_is_offered_that_a_mirror_would_refuse() {
    let mut event = Event::of("pokemon");
    event.must(register("Asha"));
    event.must(Command::ImportSheet(Sheet { rounds: vec![], ..saved(TWO_TABLES) }));
    assert!(event.history().all(|entry| !event.offers_undo(&Actor::Program, entry)));
}

#[test]
fn a_drop_beside_a_result_that_is_known_is_refused_too() {
    let leaving = command!(record_result, match: 1, result: "win", drops: [2]);
    assert_eq!(mirror("1 Asha win Bruno").refusal(leaving), Refusal::IsMirror);
}
