use jiff::civil::date;
use roundcall_core::sheets::Sheet;
use roundcall_core::sheets::mirror::Save;
use roundcall_core::sheets::pools::{Shares, share_out};
use roundcall_core::{Actor, Command, Refusal, Step, Tournament};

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

fn changed(games: &str, change: impl FnOnce(&mut Save)) -> Sheet {
    let mut sheet = saved(games);
    change(sheet.source.as_mut().unwrap());
    sheet
}

fn pool(divisions: &str, games: &str) -> Sheet {
    changed(games, |save| save.source.pool = divisions.split('+').map(Into::into).collect())
}

fn asked(events: &[&Tournament], pools: Vec<Sheet>) -> Option<Refusal> {
    share_out(events, pools).unwrap().question(events)
}

fn lacking(names: &[&str], rounds: usize, results: usize) -> Option<Refusal> {
    let (players, names) = (names.len(), names.join(", "));
    Some(Refusal::OlderSave { name: "Harbour Cup".into(), players, rounds, results, names, forgotten: 0 })
}

#[test]
fn a_save_of_another_event_is_asked_about_and_then_replaces_this_one() {
    let other = changed("1 Emeka win Asha", |save| save.source.id = "2".into());
    let mut event = mirror("1 Asha win Bruno \n 1 Cato v Dita");
    let question = Refusal::OtherMirror { name: "Harbour Cup".into(), players: 3, rounds: 1, results: 1 };
    assert_eq!(asked(&[&event], vec![other.clone()]), Some(question));
    event.must(Command::ImportSheet(other.clone()));
    assert_eq!((event.still_in(), event.result_of(1, "Emeka")), ("Asha, Emeka".into(), "win".into()));
    assert_eq!(asked(&[&event], vec![other]), None);
}

#[test]
fn a_save_that_lacks_someone_who_was_entered_is_asked_about_unless_they_are_in_another_pool() {
    let mut event = Event::of("pokemon");
    event.must(register("Asha Emeka Farid"));
    assert_eq!(asked(&[&event], vec![saved("1 Asha win Bruno")]), lacking(&["Emeka", "Farid"], 0, 0));
    assert_eq!(asked(&[&event], vec![pool("junior", "1 Emeka win Farid"), saved("1 Asha win Bruno")]), None);
}

#[test]
fn a_save_that_lacks_a_round_or_lacks_or_changes_a_result_is_asked_about() {
    let event = mirror("1 Asha win Bruno \n 2 Asha win Bruno \n 3 Asha v Bruno");
    for (games, question) in [
        ("1 Asha win Bruno \n 2 Asha win Bruno", lacking(&[], 1, 0)),
        ("1 Asha win Bruno", lacking(&[], 2, 1)),
        ("1 Asha win Bruno \n 2 Asha v Bruno", lacking(&[], 1, 1)),
        ("1 Asha loss Bruno \n 2 Asha win Bruno \n 3 Asha v Bruno", lacking(&[], 0, 1)),
        ("1 Asha win Bruno \n 2 Asha win Bruno \n 3 Asha win Bruno", None),
    ] {
        assert_eq!(asked(&[&event], vec![saved(games)]), question, "{games}");
    }
}

#[test]
fn each_pool_goes_to_the_event_of_its_oldest_division_and_one_that_has_joined_another_is_emptied() {
    let (masters, mut juniors) = (mirror("1 Asha win Bruno"), Event::of("pokemon"));
    juniors.must(Command::ImportSheet(pool("junior", "1 Cato win Dita")));
    let names = |pools| {
        let Shares { taken, left } = share_out(&[&masters, &juniors], pools).unwrap();
        taken.iter().chain(&left).map(|pool| pool.names.join(" ")).collect::<Vec<_>>()
    };
    let [young, middle, old] =
        [("junior", "1 Cato v Dita"), ("senior", "1 Emeka v Farid"), ("masters", "1 Asha v Bruno")]
            .map(|(divisions, games)| pool(divisions, games));
    assert_eq!(names(vec![young.clone(), middle.clone(), old.clone()]), ["Asha Bruno", "Cato Dita", "Emeka Farid"]);
    assert_eq!(names(vec![young.clone(), middle]), ["Emeka Farid", "Cato Dita"]);
    assert_eq!(names(vec![pool("junior+senior+masters", "1 Asha v Cato")]), ["Asha Cato", ""]);
    assert_eq!(asked(&[&masters, &juniors], vec![young, old]), lacking(&[], 0, 2));
}

#[test]
fn the_date_follows_a_change_in_tom_and_otherwise_stays_as_it_was_set_here() {
    let on = |day| Command::ImportSheet(changed(TWO_TABLES, |save| save.source.date = Some(date(2031, 3, day))));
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
    for later in [vec![], vec![saved(TWO_TABLES)]] {
        later.into_iter().for_each(|save| _ = event.must(Command::ImportSheet(save)));
        assert!(event.history().all(|entry| !event.offers_undo(&Actor::Program, entry)));
    }
}

#[test]
fn a_drop_beside_a_result_that_is_known_is_refused_too() {
    let leaving = command!(record_result, match: 1, result: "win", drops: [2]);
    assert_eq!(mirror("1 Asha win Bruno").refusal(leaving), Refusal::IsMirror);
}

#[test]
fn someone_whose_id_is_corrected_stays_themselves_and_a_namesake_of_another_age_does_not_become_them() {
    let with = |id: &str, born| {
        changed(TWO_TABLES, |save| (save.players[0].player_id, save.players[0].born) = (Some(id.into()), Some(born)))
    };
    let mut event = Event::of("pokemon");
    let mut asha_after = |id, born| {
        event.must(Command::ImportSheet(with(id, born)));
        event.entrant("Asha").uid
    };
    let first = asha_after("101", 1940);
    assert_eq!(asha_after("901", 1940), first);
    assert_ne!(asha_after("902", 1965), first);
}

#[test]
fn a_name_that_was_typed_in_a_hurry_takes_toms_spelling_and_a_nickname_stays() {
    let mut event = Event::of("pokemon");
    event.must(
        command!(register, entrants: serde_json::json!([{"name": "oneil"}, {"name": "Pika", "real_name": "bruno"}])),
    );
    let first = event.entrant("oneil").uid;
    event.must(Command::ImportSheet(saved("1 O'Neil win Bruno")));
    assert_eq!((event.still_in(), event.entrant("O'Neil").uid), ("O'Neil, Pika".into(), first));
}
