//! Money across a shop's events and people, and its staff in a backup.

use std::sync::Arc;

use roundcall_core::PersonId;
use roundcall_core::till::Method;
use roundcall_store::{Employment, Live, OWNER};
use serde_json::json;

use crate::machine::{name_owner, restore, saved};
use crate::shop::{Premises, attempt, type_in};

const FEE: i64 = 500;

/// The till as a person with a pencil would keep it: each accepted command's event, entry, entrant and money.
#[derive(Default)]
struct Tally(Vec<(usize, u64, u32, [i64; 4])>);

impl Tally {
    fn sum(&self, event: usize, entrant: Option<u32>) -> [i64; 4] {
        let own = || self.0.iter().filter(|line| line.0 == event && entrant.is_none_or(|number| line.2 == number));
        std::array::from_fn(|method| own().map(|line| line.3[method]).sum())
    }
}

fn taken(live: &Live) -> [i64; 4] {
    Method::PAYING.map(|method| live.read().taken().by(method))
}

async fn one_evening(seed: u64) -> usize {
    let (shop, mut dice, mut tally) = (Premises::new().await, fastrand::Rng::with_seed(seed), Tally::default());
    let (mut events, mut people): (Vec<Arc<Live>>, Vec<PersonId>) = Default::default();
    for name in ["Ala Nowak", "Alla Nowak", "Omar Lis", "Omar Liss", "Mei Tan", "Jan Bąk", "Ewa Król"] {
        people.push(shop.add(name).await);
    }
    for names in ["Ala Nowak, Omar Lis, Mei Tan, Jan Bąk", "Alla Nowak, Omar Liss, Mei Tan, Ewa Król"] {
        events.push(shop.event(json!({"fee": FEE})).await);
        type_in(&events[events.len() - 1], names).await;
    }

    for _ in 0..60 {
        let (which, entrant, method) = (dice.usize(..2), dice.u32(1..=4), dice.usize(..4));
        let (live, paid) = (&events[which], tally.sum(which, Some(entrant)));
        let [first, second] = [(); 2].map(|()| people[dice.usize(..people.len())]);
        let only = |amount| std::array::from_fn(|place| if place == method { amount } else { 0 });
        let earlier = dice.choice(tally.0.iter().filter(|line| line.0 == which).collect::<Vec<_>>()).copied();
        let (command, entrant, moved) = match (dice.u8(..20), earlier) {
            (0..4, _) => (
                json!({"type": "pay", "entrant": entrant, "method": Method::PAYING[method], "amount": 200}),
                entrant,
                only(200),
            ),
            (4..8, _) => (
                json!({"type": "pay", "entrant": entrant, "method": Method::PAYING[method]}),
                entrant,
                only(FEE - paid.iter().sum::<i64>()),
            ),
            (8..11, _) => (json!({"type": "refund", "entrant": entrant}), entrant, paid.map(|part| -part)),
            (11..14, Some((_, entry, whose, moved))) => {
                (json!({"type": "undo", "entry": entry}), whose, moved.map(|part| -part))
            }
            (14, _) => {
                (json!({"type": dice.choice(["forget", "remove", "drop"]), "entrant": entrant}), entrant, [0; 4])
            }
            (15, _) => (json!({"type": "begin_round", "round": 1}), entrant, [0; 4]),
            (roll, _) => {
                shop.change(move |shop, _| match roll {
                    16 => shop.forget(first),
                    17 => shop.unmerge(first, second),
                    _ => shop.merge(first, second),
                })
                .await;
                shop.store.catch_up().await;
                assert_eq!(
                    [0, 1].map(|event| taken(&events[event])),
                    [0, 1].map(|event| tally.sum(event, None)),
                    "seed {seed}"
                );
                continue;
            }
        };
        let version = live.read().version();
        if attempt(live, command.clone()).await.is_none() && live.read().version() > version && moved != [0; 4] {
            tally.0.push((which, version + 1, entrant, moved));
        }
        assert_eq!(taken(live), tally.sum(which, None), "seed {seed}: {command}");
        assert!((0..=FEE).contains(&tally.sum(which, Some(entrant)).iter().sum()), "seed {seed}: {command}");
    }
    for live in &events {
        let event = live.read();
        assert_eq!(
            event.entrants().iter().map(|one| event.paid_by(one.id).total()).sum::<i64>(),
            event.taken().total()
        );
    }
    tally.0.len()
}

#[tokio::test]
async fn money_is_never_made_or_lost_by_paying_refunding_undoing_merging_people_or_forgetting_one() {
    let mut movements = 0;
    for seed in 0..12 {
        movements += one_evening(seed).await;
    }
    assert!(movements > 100, "{movements}");
}

#[tokio::test]
async fn a_backup_of_the_server_brings_the_staff_and_does_not_bring_back_one_who_was_removed() {
    let (shop, other) = (Premises::new().await, Premises::new().await);
    name_owner(&shop.store, "Ola", "plums and pears").await;
    let (accounts, job) =
        (shop.store.accounts(), Employment { employer: OWNER.into(), sees_cash_up: true, person: None });
    accounts.set_password(&accounts.hire("Zofia", &job, None).await.unwrap(), "", "figs and dates").await.unwrap();
    let backup = saved(&shop.store, None).await;

    restore(&other.store, OWNER, &backup, false).await.unwrap();
    assert!(other.store.accounts().sign_in("Zofia", "figs and dates").await.unwrap().is_some());
    let staff = other.store.accounts().staff_of(OWNER).await.unwrap();
    assert_eq!(staff[0].employment, Some(job));

    accounts.remove_employee(OWNER, &staff[0].id).await.unwrap();
    restore(&shop.store, OWNER, &backup, true).await.unwrap();
    assert!(
        accounts.staff_of(OWNER).await.unwrap().is_empty()
            && accounts.sign_in("Zofia", "figs and dates").await.unwrap().is_none()
    );
}

#[tokio::test]
async fn an_employees_first_password_comes_back_from_the_other_laptop_unless_they_are_locked_out() {
    let (first, second) = (Premises::new().await, Premises::new().await);
    name_owner(&first.store, "Ola", "plums and pears").await;
    let job = Employment { employer: OWNER.into(), sees_cash_up: false, person: None };
    first.store.accounts().hire("Zofia", &job, None).await.unwrap();
    let locked = Premises::new().await;
    for other in [&second, &locked] {
        restore(&other.store, OWNER, &saved(&first.store, None).await, false).await.unwrap();
    }
    let accounts = second.store.accounts();
    let link = accounts.new_password_link(&accounts.staff_of(OWNER).await.unwrap()[0].id).await.unwrap();
    accounts.set_password(&link, "", "figs and dates").await.unwrap();

    restore(&first.store, OWNER, &saved(&second.store, None).await, false).await.unwrap();
    assert!(first.store.accounts().sign_in("Zofia", "figs and dates").await.unwrap().is_some());

    locked.store.accounts().lock_out(OWNER).await.unwrap();
    restore(&locked.store, OWNER, &saved(&second.store, None).await, false).await.unwrap();
    assert!(locked.store.accounts().sign_in("Zofia", "figs and dates").await.unwrap().is_none());
}
