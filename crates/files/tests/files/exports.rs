//! What is exported stays what it was, in a spreadsheet and when it is imported again.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use roundcall_core::ruleset::Preset;
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::{Actor, Changes, Command, Context, CutBy, Ending, LaterStage, Step, System, Tournament};
use roundcall_files::{Export, File, Flag, Layout, read_roster};

use crate::properties::{name, seeded};
use crate::{read_sheet, taken};

const AWKWARD: [&str; 10] = ["=1+1", "'x", "007", "2-1", "'007", "'=1", "1e5", "300", "Bye", "Wrona, Iga"];

fn context() -> Context {
    Context { actor: Actor::Program, now: Default::default(), entropy: [1; 32], link_key: [2; 32] }
}

fn must(event: &mut Tournament, command: Command) {
    event.execute(&context(), command).unwrap();
}

fn event(preset: &str, changes: Changes, entrants: Vec<NewEntrant>) -> Tournament {
    let changes = Changes { name: Some("Harbour Cup".into()), ..changes };
    // Without a list of nations, any text is one.
    let rules = roundcall_core::ruleset::Ruleset { nations: vec![], ..Preset::named(preset).unwrap().rules() };
    let mut event = Tournament::create(&context(), rules, changes).unwrap();
    if !entrants.is_empty() {
        must(&mut event, Command::Register { entrants });
    }
    event
}

fn play(event: &mut Tournament, round: u32, scores: &mut impl Iterator<Item = &'static str>) {
    must(event, Command::BeginRound { round, allow_rematch: true, scenario: None, minutes: None, untimed: true });
    let open: Vec<_> =
        event.matches_in(event.round(round).unwrap()).filter(|one| one.is_open()).map(|one| one.id).collect();
    for (match_id, score) in open.into_iter().zip(scores) {
        // A bracket may allow no draw.
        if event
            .execute(&context(), Command::RecordResult { match_id, result: score.parse().unwrap(), drops: vec![] })
            .is_err()
        {
            must(event, Command::RecordResult { match_id, result: roundcall_core::Score::Win, drops: vec![] });
        }
    }
}

fn awkward() -> Tournament {
    let mut event = event("magic", Changes::default(), AWKWARD.map(NewEntrant::named).into());
    play(&mut event, 1, &mut ["2-1", "1-1-1", "0-2", "win", "draw"].into_iter());
    event
}

fn saved(export: Export, as_xlsx: bool) -> Vec<u8> {
    if as_xlsx { export.xlsx().unwrap() } else { export.csv() }
}

fn column(export: Export, column: usize) -> Vec<Data> {
    let mut workbook = Xlsx::new(Cursor::new(export.xlsx().unwrap())).unwrap();
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
    workbook.worksheet_range("Sheet1").unwrap().rows().skip(1).map(|row| row[column].clone()).collect()
}

fn uploaded(file: &[u8], teams: bool) -> Vec<NewEntrant> {
    taken(read_roster(File::new(file), Layout { teams, has_headings: None })).unwrap()
}

/// Equals are listed by number, which a sheet does not hold, so the rows are sorted.
fn standings(event: &Tournament) -> Vec<String> {
    let rows = event.standings().rows.iter().map(|row| {
        let (name, active) =
            (event.entrants().label(row.entrant), event.entrants()[row.entrant].is_active() || row.rank == 1);
        format!("{} {name} {active} {:?} {} {:?} {:?}", row.rank, row.seed, row.points, row.matches, row.tiebreaks)
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort();
    rows
}

#[test]
fn in_csv_a_name_that_would_be_run_or_converted_gains_an_apostrophe() {
    assert_eq!(
        String::from_utf8(Export::roster(&awkward()).csv()).unwrap(),
        "\u{feff}number,name\n1,'=1+1\n2,'x\n3,'007\n4,'2-1\n5,''007\n6,''=1\n7,'1e5\n8,300\n9,Bye\n10,\"Wrona, Iga\"\n"
    );
}

#[test]
fn in_xlsx_names_are_cells_of_text_and_figures_are_numbers() {
    let event = awkward();
    assert_eq!(
        column(Export::roster(&event), 1)[..4],
        ["=1+1", "'x", "007", "2-1"].map(|name| Data::String(name.into()))
    );
    let names = [column(Export::standings(&event, event.standings()), 2), column(Export::results(&event, &[]), 2)];
    assert!(names.concat().iter().all(|cell| matches!(cell, Data::String(_))));
    assert_eq!(column(Export::standings(&event, event.standings()), 3)[0], Data::Float(3.0));
}

#[test]
fn scores_are_written_with_a_dash_that_makes_no_date() {
    let (event, scores) = (awkward(), ["2–1", "1–1–1", "0–2", "win", "draw"]);
    assert_eq!(column(Export::results(&event, &[]), 4), scores.map(|score| Data::String(score.into())));
    let text = String::from_utf8(Export::results(&event, &[]).csv()).unwrap();
    assert_eq!(text.lines().skip(1).map(|line| line.rsplit(',').next().unwrap()).collect::<Vec<_>>(), scores);
}

#[test]
fn an_export_says_what_a_sheet_cannot_hold_and_its_import_passes_that_on() {
    let names = ["Iga", "Omar", "Mei", "Kai", "Ola", "Jan", "Nur", "Wei"].map(NewEntrant::named);
    let mut event = event("vanguard", Changes { blocks: Some(2), ..Changes::default() }, names.into());
    play(&mut event, 1, &mut std::iter::repeat("win"));
    let left_out = roundcall_files::read_sheet(File::new(&Export::results(&event, &event.sheet_omissions()).csv()))
        .unwrap()
        .left_out;
    assert_eq!(left_out.iter().map(|one| (&*one.text, one.why)).collect::<Vec<_>>(), [("blocks", Flag::Omitted)]);
}

fn text() -> impl Strategy<Value = String> + Clone {
    let plain = select(&["Iga", "Iga", "iga", "Łucja", "陈伟", "Name", "Nick", "#1", "Ravi a/l Kumar"][..]);
    prop_oneof![plain.prop_map(String::from), select(&AWKWARD[..]).prop_map(String::from), name().boxed()]
}

fn entrants(seats: usize) -> impl Strategy<Value = Vec<NewEntrant>> {
    // A dash alone is an empty seat.
    let member = text().prop_filter("a seat is taken", |name| name != "–").prop_map(Member::named);
    let optional = || proptest::option::of(text());
    let one = (text(), [optional(), optional(), optional()], vec(member, seats), 1..=2u8).prop_map(
        move |(name, [nation, real_name, contact], members, seat)| {
            let representative = (seats > 0).then_some(seat);
            NewEntrant {
                name,
                number: None,
                nation,
                members,
                representative,
                real_name,
                contact,
                ..NewEntrant::default()
            }
        },
    );
    // One name with one contact cannot enter twice.
    vec(one, 1..8)
        .prop_map(|mut all| {
            all.iter_mut().skip(1).for_each(|one| one.contact = None);
            all
        })
        .prop_map(|all| (1..).zip(all).map(|(place, one)| NewEntrant { number: Some(place * 3), ..one }).collect())
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn an_exported_roster_imports_again_the_same(entrants in prop_oneof![entrants(0), entrants(2)], as_xlsx: bool) {
        let team_size = entrants[0].members.len().max(1) as u8;
        let event = event("vanguard", Changes { team_size: Some(team_size), ..Changes::default() }, entrants.clone());
        let file = saved(Export::roster(&event), as_xlsx);
        prop_assert_eq!(&uploaded(&file, team_size > 1), &entrants);
        // Also where nobody has said that it is an event of teams.
        let unseated = entrants.into_iter().map(|one| NewEntrant { representative: None, ..one });
        prop_assert_eq!(uploaded(&file, false), unseated.collect::<Vec<_>>());
    }

    #[test]
    fn an_exported_event_imports_again_to_the_same_standings_in_every_system(
        preset in select(&["vanguard", "magic"][..]),
        system in select(&[System::Swiss, System::DoubleLoss, System::League, System::SingleElimination][..]),
        (further, places, seats) in (any::<bool>(), proptest::option::of(2..7u32), select(&[1, 1, 3u8][..])),
        names in vec(text(), 5..12),
        scores in vec(select(&["2-1", "0-2", "1-1-1", "win", "win", "loss", "draw", "double-loss"][..]), 7),
        happenings in vec((0..6, 1..13u32), 1..9),
        as_xlsx: bool,
    ) {
        let playoff = places.map(|places| LaterStage::playoff(places, CutBy::Rank));
        let swiss = LaterStage { system: System::Swiss, ending: Some(Ending::Rounds { rounds: 1 }), ..LaterStage::playoff(6, CutBy::Rank) };
        let later = further.then_some(swiss).into_iter().chain(playoff).filter(|_| system != System::SingleElimination);
        let plain = Changes { best_of: Some(3), team_size: Some(seats), ..Changes::default() };
        let changes = Changes { system: Some(system), ending: Some(Ending::Rounds { rounds: 3 }), later_stages: Some(later.collect()), ..plain.clone() };
        let entrant = |name| NewEntrant { members: ["A", "B", "C"].map(Member::named)[..if seats > 1 { 3 } else { 0 }].into(), ..NewEntrant::named(name) };
        // The first name is always shared.
        let mut played = event(preset, changes, names.iter().chain(&names[..1]).map(entrant).collect());
        let mut scores = scores.into_iter().cycle();
        for (what, entrant) in happenings {
            if !matches!(played.next_step(), Step::Pair { .. }) {
                let _ = played.execute(&context(), Command::FixCut { by_lot: true });
                let _ = (what == 0).then(|| played.execute(&context(), Command::Drop { entrant: entrant.into() }));
            }
            let Step::Pair { round } = played.next_step() else { break };
            play(&mut played, round, &mut scores);
            let dropped = played.entrants().iter().find(|one| !one.is_active()).map_or(entrant, |one| one.number);
            let _ = played.execute(&context(), match what {
                0..3 => Command::Drop { entrant: entrant.into() },
                3..5 => Command::Reinstate { entrant: dropped.into(), replay: Some(false) },
                _ => Command::Register { entrants: vec![NewEntrant::named(format!("Late {round}"))] },
            });
        }
        prop_assume!(played.sheet_omissions().is_empty());
        let sheet = read_sheet(saved(Export::results(&played, &[]), as_xlsx)).unwrap();
        for roster in [vec![], uploaded(&saved(Export::roster(&played), as_xlsx), seats > 1)] {
            let mut again = event(preset, plain.clone(), roster);
            must(&mut again, Command::ImportSheet(sheet.clone()));
            prop_assert_eq!(standings(&again), standings(&played), "{}", roundcall_files::write_sheet(&sheet));
        }
    }
}
