//! The demo's events. Every player is invented.

mod decks;
mod floor;
mod games;
mod shop;
mod till;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use roundcall_core::race::RaceAction::{self, Finish, Pass, Start};
use roundcall_core::race::{RaceChanges, RaceRequest};
use roundcall_core::ruleset::Preset;
use roundcall_core::sheets::{Member, NewEntrant};
use roundcall_core::simulation::Dice;
use roundcall_core::{Actor, BracketRules, Changes, Command, CutBy, EntryChanges, LaterStage, Secret, Step, System};
use roundcall_store::{Live, OWNER, Store};

use crate::failure::{Failure, Outcome};

pub(crate) const ORGANISER: &str = "Demo organiser";

const SHOP: &str = "Sample Games Café";

const GIVEN_NAMES: [&str; 23] = [
    "Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Grażyna", "Hana", "Iskandar", "Julia", "Kavitha", "Łukasz",
    "Mei", "Nurul", "Oskar", "Priya", "Qistina", "Rafał", "Siti", "Tomek", "Umar", "Wei", "Żaneta",
];
const FAMILY_NAMES: [&str; 13] =
    ["Rahman", "Nowak", "Lim", "Yusof", "Wójcik", "Tan", "Nair", "Mazur", "Ismail", "Król", "Wong", "Zając", "Hassan"];

const TEAMS: [&str; 7] =
    ["Mill Wardens", "Second Supper", "Grey Ferrymen", "Zielony Smok", "Pipe Smokers", "Night Watch", "Lost Ponies"];
const SCENARIOS: [&str; 3] = ["Passage Through Mirkwood", "Journey Along the Anduin", "The Hunt for Gollum"];

/// All different up to 299, since the two lists' lengths share no factor.
fn people() -> impl Iterator<Item = String> {
    GIVEN_NAMES.iter().cycle().zip(FAMILY_NAMES.iter().cycle()).map(|(given, family)| format!("{given} {family}"))
}

/// Those who play at the same time are different people, from that one on.
fn people_from(first: usize) -> impl Iterator<Item = String> {
    people().skip(first)
}

struct Sample {
    live: Arc<Live>,
    dice: Dice,
}

fn actor() -> Actor {
    Actor::Organiser { name: ORGANISER.into() }
}

impl Sample {
    async fn new(store: &Store, name: &str, preset: &str, entrants: Vec<NewEntrant>) -> Outcome<Self> {
        let rules = Preset::named(preset).ok_or_else(|| Failure::BadInput(format!("no preset {preset}")))?.rules();
        let choices = Changes { name: Some(name.into()), place: Some(SHOP.into()), ..Changes::default() };
        let dice = Dice::new(Secret::from_number(entrants.len() as u64));
        let live = store.create(OWNER, actor(), rules, choices, vec![Command::Register { entrants }], None).await?;
        Ok(Self { live, dice })
    }

    async fn run(&self, command: Command) -> Outcome {
        self.live.execute(actor(), command, None).await?;
        Ok(())
    }

    async fn at_tables(self, first: u32, last: u32) -> Outcome<Self> {
        self.run(Command::MoveToTables { first_table: first, last_table: last }).await.map(|()| self)
    }

    /// Plays up to round `last`, in which `left_open` tables get no result.
    async fn play(&mut self, last: u32, left_open: usize) -> Outcome {
        let next = self.live.read().published_rounds() + 1;
        for round in next..=last {
            if !matches!(self.live.read().next_step(), Step::Pair { .. }) {
                break;
            }
            let begin = self.dice.begin(&self.live.read(), round, true);
            self.run(begin).await?;
            if !self.live.read().is_race() {
                self.run(Command::StartClock { round }).await?;
            }
            let results = self.dice.results(&self.live.read());
            for result in results.into_iter().skip(if round == last { left_open } else { 0 }) {
                self.run(result).await?;
            }
        }
        Ok(())
    }
}

/// Round 2 of seven teams: one race under way, one awaiting its confirmation and one yet to start.
async fn race(store: &Store) -> Outcome {
    let mut people = people_from(20).map(Member::named);
    let team = |name| NewEntrant { members: people.by_ref().take(2).collect(), ..NewEntrant::named(name) };
    let mut sample = Sample::new(store, "Race at the old mill", "lotr-race", TEAMS.map(team).into())
        .await?
        .at_tables(11, 14)
        .await?;
    let scenarios = Some(SCENARIOS.map(String::from).into());
    let race = Some(RaceChanges { scenarios, ..RaceChanges::default() });
    sample.run(Command::Configure(Changes { race, ..Changes::default() })).await?;
    sample.play(2, 3).await?;
    let tables: Vec<_> = {
        let tournament = sample.live.read();
        let matches = tournament.rounds().last().into_iter().flat_map(|round| tournament.matches_in(round));
        matches.map(|one| (one.id, one.entrants()[0])).collect()
    };
    let scripts: [&[RaceAction]; 2] =
        [&[Start, Pass, Pass, Pass, Pass, Pass, Pass, Pass, Pass], &[Start, Pass, Pass, Pass, Finish]];
    for ((id, entrant), script) in tables.into_iter().zip(scripts) {
        for (taps_ago, &action) in (0..script.len() as u64).rev().zip(script) {
            let at = Some(Timestamp::now() - Duration::from_secs(taps_ago * 97));
            sample
                .live
                .execute(
                    Actor::Entrant { entrant },
                    Command::Race(RaceRequest { at, ..RaceRequest::now(id, action) }),
                    None,
                )
                .await?;
        }
    }
    Ok(())
}

fn with_nations(entrants: impl Iterator<Item = NewEntrant>) -> Vec<NewEntrant> {
    let nations = Preset::named("vanguard").map(|preset| preset.rules().nations).unwrap_or_default();
    entrants
        .zip(nations.iter().cycle())
        .map(|(entrant, nation)| NewEntrant { nation: Some(nation.clone()), ..entrant })
        .collect()
}

/// A double-loss event in two blocks that waits for its cut, a Trio Fight in its semifinals, and a league.
async fn other_systems(store: &Store) -> Outcome {
    let players = |first, count| with_nations(people_from(first).take(count).map(NewEntrant::named));
    let mut league =
        Sample::new(store, "Kitchen table league", "vanguard", players(34, 4)).await?.at_tables(15, 16).await?;
    league.run(Command::Configure(Changes { system: Some(System::League), ..Changes::default() })).await?;
    league.play(2, 1).await?;

    let mut regional =
        Sample::new(store, "Double-loss regional", "vanguard", players(40, 96)).await?.at_tables(101, 160).await?;
    let later_stages = Some(vec![LaterStage::playoff(16, CutBy::Nation)]);
    regional
        .run(Command::Configure(Changes {
            system: Some(System::DoubleLoss),
            blocks: Some(2),
            later_stages,
            ..Changes::default()
        }))
        .await?;
    regional.play(3, 0).await?;

    let mut people = people_from(140).map(Member::named);
    let names = TEAMS.iter().chain(&["Paper Cranes", "Kopi Tiga", "Three Aces", "Late Risers", "Blue Monday"]);
    let teams = names.map(|&name| NewEntrant { members: people.by_ref().take(3).collect(), ..NewEntrant::named(name) });
    let mut trio =
        Sample::new(store, "Trio Fight cup", "vanguard", with_nations(teams)).await?.at_tables(21, 26).await?;
    let bracket = BracketRules { third_place: true, ..BracketRules::default() };
    let later_stages = Some(vec![LaterStage { bracket, ..LaterStage::playoff(6, CutBy::Rank) }]);
    trio.run(Command::Configure(Changes { team_size: Some(3), later_stages, ..Changes::default() })).await?;
    trio.play(4, 0).await?;
    trio.run(Command::FixCut { by_lot: true }).await?;
    trio.play(6, 1).await
}

pub(crate) async fn add(store: &Store) -> Outcome {
    shop::add(store).await?;
    let players = |count| people().take(count).map(NewEntrant::named).collect();
    let mut finished = Sample::new(store, "Last week’s league night", "vanguard", players(8)).await?;
    till::charge(&finished, 7).await?;
    finished.play(3, 0).await?;
    decks::hand_in(&finished).await?;
    finished.run(Command::AcceptLegalDecks {}).await?;
    finished.run(Command::Close { dismiss: false }).await?;
    finished.run(Command::PublishDecks { published: true }).await?;
    let entry = Some(EntryChanges {
        announcement: Some("Bring a deck and a pen. New players are welcome, and we lend decks.".into()),
        starts: Some("14:00".into()),
        sign_up: Some(true),
        cap: Some(16),
        nicknames: Some(true),
        ..EntryChanges::default()
    });
    let fresh = Sample::new(store, "Sunday beginners’ cup", "vanguard", players(6)).await?;
    let date = TimeZone::system().to_datetime(Timestamp::now()).date().nth_weekday(1, Weekday::Sunday).ok();
    fresh.run(Command::Configure(Changes { entry, date: Some(date), ..Changes::default() })).await?;
    till::charge(&fresh, 2).await?;
    other_systems(store).await?;
    race(store).await?;
    games::add(store).await?;
    let modern = people_from(180).take(64).map(NewEntrant::named).collect();
    Sample::new(store, "Modern showdown", "magic", modern).await?.at_tables(31, 62).await?.play(4, 9).await?;
    let mut friday =
        Sample::new(store, "Friday night Vanguard", "vanguard", players(13)).await?.at_tables(1, 8).await?;
    till::charge(&friday, 11).await?;
    friday.play(3, 3).await?;
    decks::hand_in(&friday).await?;
    friday.run(Command::StartDeckCheck { table: Some(3) }).await?;
    floor::busy(&friday).await
}
