//! A tournament in memory, driven by names.
//!
//! Games are written one to a line, as `1 Asha win Bruno`: the round, a player, the result from that player's side
//! (`v` if there is none yet) and the opponent. `1 Cato bye`, `1 Cato loss` and `1 Cato drop` have no opponent, and
//! `stage playoff` labels the rounds below it. A pod is `1 3 Asha Bruno Cato`: the round, the result and the seats.

use std::ops::Deref;
use std::sync::Arc;

use jiff::Timestamp;
use roundcall_core::people::Shop;
use roundcall_core::rounds::mending::Mending;
use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_core::sheets::mirror::{Save, Source};
use roundcall_core::sheets::{NewEntrant, RowKind, Sheet, SheetRound, SheetRow};
use roundcall_core::standings::Standing;
use roundcall_core::{
    Actor, Changes, Command, Context, CutBy, Ending, Entrant, LaterStage, Match, OfficialId, Refusal, Score, Step,
    System, Tournament,
};
use serde_json::Value;

/// A command as the API takes it, such as `command!(fix_table, entrant: 1, table: 7)`.
macro_rules! command {
    ($name:ident $(, $field:ident: $value:expr)*) => {
        serde_json::from_value::<roundcall_core::Command>(
            serde_json::json!({ "type": stringify!($name) $(, stringify!($field): $value)* })
        ).unwrap()
    };
}

/// Such as `mending!(swap, first: 1, second: 3)`.
macro_rules! mending {
    ($how:ident $(, $field:ident: $value:expr)*) => {
        serde_json::from_value::<roundcall_core::rounds::mending::Mending>(
            serde_json::json!({ "how": stringify!($how) $(, stringify!($field): $value)* })
        ).unwrap()
    };
}

/// Matches 1 and 2, at tables 1 and 2, between entrants 1 to 4.
pub(crate) const TWO_TABLES: &str = "1 Asha v Bruno \n 1 Cato v Dita";

#[derive(Clone)]
pub(crate) struct Event {
    tournament: Tournament,
    pub(crate) context: Context,
    /// With it, commands come as from the pages.
    pub(crate) shop: Option<Arc<Shop>>,
}

impl Deref for Event {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

/// Setting up.
impl Event {
    pub(crate) fn new(rules: Ruleset, seed: u8) -> Self {
        let context =
            Context { actor: Actor::Program, now: Timestamp::UNIX_EPOCH, entropy: [seed; 32], link_key: [!seed; 32] };
        let choices = Changes { name: Some("Harbour Cup".into()), ..Changes::default() };
        Self { tournament: Tournament::create(&context, rules, choices).unwrap(), context, shop: None }
    }

    pub(crate) fn vanguard() -> Self {
        Self::new(preset("vanguard"), 1)
    }

    pub(crate) fn magic() -> Self {
        Self::new(preset("magic"), 1)
    }

    pub(crate) fn of(game: &str) -> Self {
        Self::new(preset(game), 1)
    }

    pub(crate) fn with(mut self, names: &str) -> Self {
        self.must(register(names));
        self
    }

    pub(crate) fn with_field_of(mut self, count: usize) -> Self {
        self.must(register_many(count));
        self
    }

    pub(crate) fn ending(mut self, ending: Ending) -> Self {
        self.must(configure(Changes { ending: Some(ending), ..Changes::default() }));
        self
    }

    pub(crate) fn set(mut self, changes: Changes) -> Self {
        self.must(configure(changes));
        self
    }

    pub(crate) fn floor(mut self, changes: Value) -> Self {
        self.must(command!(configure, floor: changes));
        self
    }

    pub(crate) fn decks(mut self, changes: Value) -> Self {
        self.must(command!(configure, decks: changes));
        self
    }

    pub(crate) fn entry_by(mut self, changes: Value) -> Self {
        self.must(command!(configure, entry: changes));
        self
    }

    pub(crate) fn system(self, system: System) -> Self {
        self.set(Changes { system: Some(system), ..Changes::default() })
    }

    pub(crate) fn followed_by(self, stages: &[LaterStage]) -> Self {
        self.set(Changes { later_stages: Some(stages.into()), ..Changes::default() })
    }

    pub(crate) fn top(self, places: u32) -> Self {
        self.followed_by(&[LaterStage::playoff(places, CutBy::Rank)])
    }

    pub(crate) fn after(mut self, games: &str) -> Self {
        self.must(Command::ImportSheet(sheet(games)));
        self
    }
}

/// Acting. What is accepted returns the version that it reached, for undoing.
impl Event {
    pub(crate) fn attempt(&mut self, command: Command) -> Result<u64, Refusal> {
        self.context.entropy[0] = self.context.entropy[0].wrapping_add(1);
        if let Some(shop) = &self.shop {
            self.context.link_key[..8].copy_from_slice(&self.tournament.version().to_le_bytes());
            self.tournament =
                self.tournament.knowing(Arc::clone(shop), "own", self.context.now).taking_names_for_people();
        }
        self.tournament.execute(&self.context, command).map(|()| self.version())
    }

    #[track_caller]
    pub(crate) fn must(&mut self, command: Command) -> u64 {
        self.attempt(command).unwrap()
    }

    #[track_caller]
    pub(crate) fn refusal(&self, command: Command) -> Refusal {
        self.decide(&self.context, command).unwrap_err()
    }

    pub(crate) fn ignores(&self, command: Command) -> bool {
        self.decide(&self.context, command) == Ok(vec![])
    }

    /// Whoever sends the commands from here on.
    pub(crate) fn by(&mut self, actor: &Actor) -> &mut Self {
        self.context.actor = actor.clone();
        self
    }

    pub(crate) fn by_player(&mut self, name: &str) -> &mut Self {
        self.by(&Actor::Entrant { entrant: self.entrant(name).id })
    }

    pub(crate) fn by_owner(&mut self) -> &mut Self {
        self.by(&Actor::Program)
    }

    pub(crate) fn at(&mut self, time: &str) -> &mut Self {
        self.context.now = at(time);
        self
    }

    pub(crate) fn appoint(&mut self, role: &str) -> Actor {
        self.appoint_in(1, role)
    }

    pub(crate) fn appoint_in(&mut self, block: u8, role: &str) -> Actor {
        self.must(command!(appoint, name: format!("The {role}"), roles: [role], block: block));
        Actor::Official { official: OfficialId(self.officials().len() as u32) }
    }

    pub(crate) fn penalize(&mut self, name: &str, penalty: &str) -> u64 {
        self.must(command!(penalize, entrant: self.entrant(name).number, infraction: "other", penalty: penalty))
    }

    /// Previews a mending, and holds it to that.
    #[track_caller]
    pub(crate) fn mend(&mut self, mending: Mending) -> u64 {
        let fingerprint = self.preview(mending.clone()).unwrap().fingerprint;
        self.must(command!(mend, mending: mending, reason: "Desk error", fingerprint: fingerprint))
    }

    pub(crate) fn drop_out(&mut self, name: &str) -> u64 {
        self.must(Command::Drop { entrant: self.entrant(name).number.into() })
    }

    pub(crate) fn reinstate(&mut self, name: &str) -> u64 {
        self.must(Command::Reinstate { entrant: self.entrant(name).number.into(), replay: None })
    }

    /// Enters a result such as `1 Asha 2-1`.
    pub(crate) fn record(&mut self, game: &str) -> u64 {
        self.must(self.recording(game))
    }

    pub(crate) fn correct(&mut self, game: &str) -> u64 {
        self.must(self.correction(game, "Slip misread"))
    }

    /// Begins a round and gives every table to its first entrant.
    pub(crate) fn play(&mut self, round: u32) {
        self.must(begin(round));
        let open: Vec<_> = self.matches(round).filter(|one| one.is_open()).map(|one| one.id).collect();
        for match_id in open {
            self.must(Command::RecordResult { match_id, result: Score::Win, drops: vec![] });
        }
    }

    /// Begins a round and gives every table to the smaller number, or to the one named among `upsets`.
    pub(crate) fn play_to_form(&mut self, round: u32, upsets: &str) {
        self.must(begin(round));
        let open: Vec<_> = self.matches(round).filter(|one| one.is_open()).cloned().collect();
        for one in open {
            let seated = one.entrants().iter().map(|&id| &self.entrants()[id]);
            let winner = seated.min_by_key(|one| (!words(upsets).contains(&one.name.as_str()), one.number)).unwrap();
            self.record(&format!("{round} {} win", winner.name));
        }
    }

    pub(crate) fn play_stage(&mut self) {
        while let Step::Pair { round } = self.next_step() {
            self.play_to_form(round, "");
        }
    }

    pub(crate) fn fix_cut(&mut self) -> u64 {
        self.must(Command::FixCut { by_lot: false })
    }

    /// Corrects a result, and agrees to whatever that undoes.
    pub(crate) fn overturn(&mut self, game: &str) -> u64 {
        let (one, result) = self.read(game);
        self.must(Command::CorrectResult { match_id: one.id, result, reason: "Slip misread".into(), undo_later: true })
    }

    pub(crate) fn recording(&self, game: &str) -> Command {
        let (one, result) = self.read(game);
        Command::RecordResult { match_id: one.id, result, drops: vec![] }
    }

    pub(crate) fn correction(&self, game: &str, reason: &str) -> Command {
        let (one, result) = self.read(game);
        Command::CorrectResult { match_id: one.id, result, reason: reason.into(), undo_later: false }
    }

    fn read(&self, game: &str) -> (&Match, Score) {
        let [round, name, score] = words(game)[..] else { panic!("not a result: {game}") };
        let (one, score) = (self.match_of(round.parse().unwrap(), name), score.parse::<Score>().unwrap());
        (one, if one.entrants()[0] == self.entrant(name).id { score } else { score.flipped() })
    }
}

/// Looking.
impl Event {
    pub(crate) fn entrant(&self, name: &str) -> &Entrant {
        self.entrants().iter().find(|entrant| entrant.name == name).expect(name)
    }

    /// Such as `1 Asha, 2 Bruno`, by number.
    pub(crate) fn roster(&self) -> String {
        listed(self.entrants().iter().map(|entrant| format!("{} {}", entrant.number, entrant.name)))
    }

    pub(crate) fn matches(&self, round: u32) -> impl Iterator<Item = &Match> {
        self.matches_in(self.round(round).unwrap())
    }

    pub(crate) fn match_of(&self, round: u32, name: &str) -> &Match {
        self.matches_of(self.entrant(name)).find(|one| one.round == round).expect(name)
    }

    pub(crate) fn table_of(&self, round: u32, name: &str) -> u32 {
        self.match_of(round, name).table().unwrap().number
    }

    pub(crate) fn tables(&self, round: u32) -> Vec<u32> {
        self.matches(round).filter_map(|one| Some(one.table()?.number)).collect()
    }

    /// From that player's side, and `v` while there is none.
    pub(crate) fn result_of(&self, round: u32, name: &str) -> String {
        let result = self.match_of(round, name).table().unwrap().result;
        result.map_or("v".into(), |result| result.score_for(self.entrant(name).id).to_string())
    }

    /// Such as `["Asha Bruno", "Cato"]`: the tables in order, each by alphabet, then the bye.
    pub(crate) fn seating(&self, round: u32) -> Vec<String> {
        let names = |one: &Match| {
            let mut names: Vec<_> = one.entrants().iter().map(|&id| self.entrants().label(id)).collect();
            names.sort();
            names.join(" ")
        };
        self.matches(round).map(names).collect()
    }

    /// Such as `1 Asha, 2 Bruno, 2 Cato`, by rank.
    pub(crate) fn ranking(&self) -> String {
        listed(self.standings().rows.iter().map(|row| format!("{} {}", row.rank, self.entrants().label(row.entrant))))
    }

    /// By seed.
    pub(crate) fn finalists(&self) -> String {
        listed(self.cut().unwrap().finalists.iter().map(|&id| self.entrants().label(id)))
    }

    pub(crate) fn still_in(&self) -> String {
        listed(self.active().map(|entrant| entrant.name.clone()))
    }

    pub(crate) fn champion(&self) -> Option<String> {
        self.bracket().unwrap().champion.entrant().map(|id| self.entrants().label(id))
    }

    pub(crate) fn row(&self, name: &str) -> &Standing {
        self.standings().row_of(self.entrant(name).id).expect(name)
    }

    /// The exact tiebreaks, once checked against those in the standings.
    pub(crate) fn tiebreaks(&self, name: &str) -> Vec<String> {
        let workings = self.workings(self.row(name));
        assert_eq!(workings.iter().map(|working| working.value).collect::<Vec<_>>(), self.row(name).tiebreaks);
        workings.into_iter().map(|working| working.fraction).collect()
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub(crate) fn at(time: &str) -> Timestamp {
    format!("2031-03-08T{time}Z").parse().unwrap()
}

pub(crate) fn mend(mending: Mending) -> Command {
    command!(mend, mending: mending, reason: "Desk error")
}

pub(crate) fn preset(name: &str) -> Ruleset {
    Preset::named(name).unwrap().rules()
}

pub(crate) fn sheet(games: &str) -> Sheet {
    let (mut sheet, mut stage) = (Sheet::default(), "");
    for (line, text) in (1..).zip(games.trim().lines()) {
        let mut player = |name: &str| {
            sheet.names.iter().position(|known| known == name).unwrap_or_else(|| {
                sheet.names.push(name.into());
                sheet.names.len() - 1
            })
        };
        let (round, kind) = match words(text)[..] {
            ["stage", label] => {
                stage = label;
                continue;
            }
            [round, name, "bye"] => (round, RowKind::Bye(player(name))),
            [round, name, "loss"] => (round, RowKind::UnpairedLoss(player(name))),
            [round, name, "drop"] => (round, RowKind::Drop(player(name))),
            [round, first, result, second] => {
                let score = (result != "v").then(|| result.parse().unwrap());
                (round, RowKind::table(None, [first, second].map(player), score))
            }
            [round, result, ref seats @ ..] if seats.len() > 2 => {
                let score = (result != "v").then(|| result.parse().unwrap());
                (round, RowKind::table(None, seats.iter().copied().map(player), score))
            }
            _ => panic!("not a game: {text}"),
        };
        let round: usize = round.parse().unwrap();
        if round > sheet.rounds.len() {
            sheet.rounds.push(SheetRound { stage: stage.into(), system: None, rows: vec![] });
        }
        sheet.rounds[round - 1].rows.push(SheetRow { line, kind });
    }
    sheet
}

/// The same as another program's save, in which each player's id is their name.
pub(crate) fn saved(games: &str) -> Sheet {
    let sheet = sheet(games);
    let player = |name: &String| NewEntrant { player_id: Some(name.clone()), ..NewEntrant::named(name) };
    let source = Source {
        id: "31-03-000001".into(),
        pool: vec!["masters".into()],
        finished: false,
        has_other_pools: false,
        date: None,
    };
    let players = sheet.names.iter().map(player).collect();
    Sheet { source: Some(Save { source, name: "Harbour Cup".into(), players, moves: Default::default() }), ..sheet }
}

pub(crate) fn register(names: &str) -> Command {
    Command::Register { entrants: names.split_whitespace().map(NewEntrant::named).collect() }
}

pub(crate) fn register_many(count: usize) -> Command {
    Command::Register { entrants: (1..=count).map(|number| NewEntrant::named(format!("P{number}"))).collect() }
}

pub(crate) fn configure(changes: Changes) -> Command {
    Command::Configure(changes)
}

pub(crate) fn pair(round: u32) -> Command {
    Command::PairRound { round, allow_rematch: false }
}

pub(crate) fn redraw(round: u32) -> Command {
    Command::RedrawRound { round, allow_rematch: false, reason: None }
}

pub(crate) fn publish(round: u32) -> Command {
    Command::PublishRound { round, scenario: None, minutes: None }
}

pub(crate) fn begin(round: u32) -> Command {
    Command::BeginRound { round, allow_rematch: false, scenario: None, minutes: None, untimed: false }
}

pub(crate) fn undo(entry: u64) -> Command {
    Command::Undo { entry }
}
