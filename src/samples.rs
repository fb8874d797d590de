//! The demo's events. Every player is invented.

use std::sync::Arc;

use roundcall_core::rules::Preset;
use roundcall_core::sheet::NewEntrant;
use roundcall_core::simulate::Dice;
use roundcall_core::{Actor, Changes, Command, Secret};
use roundcall_store::{Live, Store};

use crate::failure::{Failure, Outcome};

pub(crate) const ORGANISER: &str = "Demo organiser";

const GIVEN_NAMES: [&str; 23] = [
    "Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Grażyna", "Hana", "Iskandar", "Julia", "Kavitha", "Łukasz",
    "Mei", "Nurul", "Oskar", "Priya", "Qistina", "Rafał", "Siti", "Tomek", "Umar", "Wei", "Żaneta",
];
const FAMILY_NAMES: [&str; 13] =
    ["Rahman", "Nowak", "Lim", "Yusof", "Wójcik", "Tan", "Nair", "Mazur", "Ismail", "Król", "Wong", "Zając", "Hassan"];

/// All different up to 299, since the two lists' lengths share no factor.
fn people() -> impl Iterator<Item = String> {
    GIVEN_NAMES.iter().cycle().zip(FAMILY_NAMES.iter().cycle()).map(|(given, family)| format!("{given} {family}"))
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
        let choices =
            Changes { name: Some(name.into()), place: Some("Sample Games Café".into()), ..Changes::default() };
        let dice = Dice::new(Secret::from_number(entrants.len() as u64));
        let live = store.create(actor(), rules, choices, vec![Command::Register { entrants }], None).await?;
        Ok(Self { live, dice })
    }

    async fn run(&self, command: Command) -> Outcome {
        self.live.execute(actor(), command, None).await?;
        Ok(())
    }

    /// Plays up to round `last`, in which `left_open` tables get no result.
    async fn play(&mut self, last: u32, left_open: usize) -> Outcome {
        for round in 1..=last {
            self.run(Command::BeginRound { round, allow_rematch: true }).await?;
            let results = self.dice.results(&self.live.read());
            for result in results.into_iter().skip(if round == last { left_open } else { 0 }) {
                self.run(result).await?;
            }
        }
        Ok(())
    }
}

pub(crate) async fn add(store: &Store) -> Outcome {
    let players = |count| people().take(count).map(NewEntrant::named).collect();
    let mut finished = Sample::new(store, "Last week’s league night", "vanguard", players(8)).await?;
    finished.play(3, 0).await?;
    finished.run(Command::Close {}).await?;
    Sample::new(store, "Sunday beginners’ cup", "vanguard", players(6)).await?;
    Sample::new(store, "Modern showdown", "magic", players(64)).await?.play(4, 9).await?;
    Sample::new(store, "Friday night Vanguard", "vanguard", players(13)).await?.play(3, 3).await
}
