//! A shop to try things in.

use std::sync::Arc;

use roundcall_core::people::{Details, Edit, Shop};
use roundcall_core::ruleset::Preset;
use roundcall_core::{Actor, Command, Context, EligibilityCheck, Ineligible, PersonId, Refusal, SeasonId, Uid};
use roundcall_store::{Live, OWNER, Sent, Store, StoreError};
use serde_json::{Value, json};

use crate::machine::{Machine, run};

pub(crate) struct Premises {
    pub(crate) machine: Machine,
    pub(crate) store: Store,
}

pub(crate) fn refusal<T>(outcome: Result<T, StoreError>) -> Option<Refusal> {
    outcome.err().map(|error| if let StoreError::Refused(refusal) = error { refusal } else { panic!("{error}") })
}

pub(crate) async fn attempt(live: &Arc<Live>, command: Value) -> Option<Refusal> {
    refusal(live.execute(Actor::Program, serde_json::from_value(command).unwrap(), None).await)
}

/// As the desk types them: `Ala Nowak, Omar`, or teams as `Owls: Ala Nowak & Omar`.
pub(crate) async fn type_in(live: &Arc<Live>, names: &str) {
    let entrant = |typed: &str| match typed.split_once(": ") {
        Some((name, members)) => {
            json!({"name": name, "members": members.split(" & ").map(|name| json!({"name": name})).collect::<Vec<_>>()})
        }
        None => json!({"name": typed}),
    };
    from_a_page(live, json!({"type": "register", "entrants": names.split(", ").map(entrant).collect::<Vec<_>>()}))
        .await;
}

pub(crate) async fn from_a_page(live: &Arc<Live>, command: Value) {
    let command: Command = serde_json::from_value(command).unwrap();
    live.execute_as(Actor::Program, command, Sent { names_are_people: true, ..Sent::default() }).await.unwrap();
}

/// Whoever entered first wins each match.
pub(crate) async fn play(live: &Arc<Live>, rounds: u32) {
    for round in 1..=rounds {
        run(live, json!({"type": "begin_round", "round": round})).await;
        let event = live.read();
        for one in event.matches_in(event.round(round).unwrap()).filter(|one| one.is_open()) {
            let result = if one.entrants()[0] < one.entrants()[1] { "win" } else { "loss" };
            run(live, json!({"type": "record_result", "match": one.id, "result": result})).await;
        }
    }
}

pub(crate) async fn bars(live: &Live) -> Vec<Option<Ineligible>> {
    let event = live.read_knowing().await.unwrap();
    event.entrants().iter().map(|one| EligibilityCheck::of(&event).bar(one)).collect()
}

pub(crate) fn names(live: &Live) -> String {
    live.read().entrants().iter().map(|one| one.name.clone()).collect::<Vec<_>>().join(", ")
}

impl Premises {
    pub(crate) async fn new() -> Self {
        let (machine, store) = Machine::new().await.serving().await;
        Self { machine, store }
    }

    pub(crate) async fn shop(&self) -> Arc<Shop> {
        self.store.shop(OWNER).await.unwrap()
    }

    pub(crate) async fn change(
        &self,
        decide: impl FnOnce(&Shop, &Context) -> Result<Vec<Edit>, Refusal> + Send + 'static,
    ) -> Option<Refusal> {
        refusal(self.store.change_shop(OWNER, |shop, context| Ok((decide(shop, context)?, ()))).await)
    }

    pub(crate) async fn add(&self, name: &str) -> PersonId {
        let details = Details::named(name);
        let add = |shop: &Shop, context: &Context| {
            let id = PersonId(Uid::fresh(context, 0));
            Ok((shop.add(context, id, details)?, id))
        };
        self.store.change_shop(OWNER, add).await.unwrap()
    }

    pub(crate) async fn id(&self, name: &str) -> PersonId {
        let shop = self.shop().await;
        assert_eq!(shop.called(name).len(), 1, "{name}");
        shop.called(name)[0]
    }

    pub(crate) async fn edit(&self, name: &str, change: impl FnOnce(&mut Details)) {
        let id = self.id(name).await;
        let mut details = self.shop().await.find(id).unwrap().1.details.clone();
        change(&mut details);
        assert_eq!(self.change(move |shop, _| shop.edit(id, details, None)).await, None);
    }

    pub(crate) async fn forget(&self, name: &str) {
        let id = self.id(name).await;
        assert_eq!(self.change(move |shop, _| shop.forget(id)).await, None);
    }

    pub(crate) async fn people(&self) -> String {
        let mut names: Vec<_> = self.shop().await.people().map(|(_, one)| one.details.name.clone()).collect();
        names.sort();
        names.join(", ")
    }

    pub(crate) async fn season(&self, mut rules: Value) -> SeasonId {
        rules["name"] = "Spring".into();
        let add = |shop: &Shop, context: &Context| {
            let id = SeasonId(Uid::fresh(context, 0));
            Ok((shop.add_season(id, serde_json::from_value(rules).unwrap(), context.now)?, id))
        };
        self.store.change_shop(OWNER, add).await.unwrap()
    }

    pub(crate) async fn event(&self, mut settings: Value) -> Arc<Live> {
        settings["name"] = "Friday".into();
        let (rules, choices) = (Preset::named("magic").unwrap().rules(), serde_json::from_value(settings).unwrap());
        self.store.create(OWNER, Actor::Program, rules, choices, vec![], None).await.unwrap()
    }

    /// A league, which ends in the order of the names.
    pub(crate) async fn night(&self, mut settings: Value, names: &str) -> Arc<Live> {
        settings["system"] = "league".into();
        let (live, count) = (self.event(settings).await, names.split(", ").count() as u32);
        type_in(&live, names).await;
        play(&live, count - 1 + count % 2).await;
        run(&live, json!({"type": "close"})).await;
        live
    }

    pub(crate) async fn table(&self, season: SeasonId) -> String {
        let shop = self.shop().await;
        let rows = shop.table_of(season).unwrap().into_iter();
        rows.map(|row| format!("{} {} {}", row.rank, row.person.details.public_name(), row.points))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub(crate) async fn invited(&self, season: SeasonId) -> String {
        let shop = self.shop().await;
        shop.invitations(season).iter().map(|one| shop.name_of(one.seat, false)).collect::<Vec<_>>().join(", ")
    }
}
