//! Regulars: who a name is, what bars them, and how they are shown.

use roundcall_core::people::Choice;
use roundcall_core::{Actor, Command, Ineligible, Refusal, Search};
use roundcall_store::OWNER;
use serde_json::json;

use crate::machine::{register, run};
use crate::shop::{Premises, attempt, bars, from_a_page, names, play, refusal, type_in};

#[tokio::test]
async fn the_list_fills_with_those_who_play_and_not_with_typing_mistakes_or_a_programs_bare_names() {
    let shop = Premises::new().await;
    let live = shop.event(json!({})).await;
    type_in(&live, "Ala Nowka, Omar Ali, Nobody Really").await;
    live.execute(Actor::Program, register(&["Bare Name"]), None).await.unwrap();
    run(&live, json!({"type": "rename", "entrant": 1, "name": "Ala Nowak"})).await;
    run(&live, json!({"type": "remove", "entrant": 3})).await;
    assert_eq!(shop.people().await, "");
    play(&live, 1).await;
    assert_eq!(shop.people().await, "Ala Nowak, Omar Ali");

    shop.night(json!({}), "nowak ALA, Łukasz Król").await;
    assert_eq!(shop.people().await, "Ala Nowak, Omar Ali, Łukasz Król");
    assert_eq!(shop.shop().await.played(shop.id("Ala Nowak").await).count(), 2);
}

#[tokio::test]
async fn suggestions_ignore_case_and_accents_and_put_the_most_recent_first() {
    let shop = Premises::new().await;
    shop.night(json!({"date": "2026-03-12"}), "Łukasz Król, Pauluk Jan").await;
    shop.night(json!({"date": "2026-03-05"}), "Luke Tan, Mei Lim").await;
    shop.edit("Mei Lim", |one| one.contact = "luk@example.test".into()).await;
    let known = shop.shop().await;
    let found: Vec<_> = known.suggestions("LUK").map(|(_, one, _)| one.details.name.as_str()).collect();
    assert_eq!(found, ["Łukasz Król", "Luke Tan", "Pauluk Jan"]);
    assert_eq!(known.found_by(&Search::new("luk"), true).len(), 4);
}

#[tokio::test]
async fn a_person_has_one_place_in_an_event_whatever_they_are_called_and_a_namesake_is_someone_else() {
    let shop = Premises::new().await;
    let (ala, teams) = (shop.add("Ala Nowak").await, shop.event(json!({"team_size": 2})).await);
    let team =
        |name: &str, mate: &str| json!({"name": name, "members": [{"person": ala, "name": name}, {"name": mate}]});
    run(&teams, json!({"type": "register", "entrants": [team("Owls", "Omar")]})).await;
    let again = json!({"type": "register", "entrants": [team("Voles", "Mei")]});
    assert_eq!(attempt(&teams, again.clone()).await, Some(Refusal::PersonEntered { name: "Voles".into() }));
    let removal = run(&teams, json!({"type": "remove", "entrant": 1})).await;
    run(&teams, again).await;
    assert!(matches!(
        attempt(&teams, json!({"type": "undo", "entry": removal})).await,
        Some(Refusal::PersonEntered { .. })
    ));

    shop.night(json!({}), "Ala Nowak, Ala Nowak").await;
    assert_eq!(shop.people().await, "Ala Nowak, Ala Nowak");
}

#[tokio::test]
async fn a_suspension_holds_through_its_last_day_and_a_name_close_to_a_barred_one_is_put_to_staff() {
    let shop = Premises::new().await;
    shop.add("Daniel Lee").await;
    shop.edit("Daniel Lee", |one| {
        (one.suspended_until, one.spellings) = ("2026-03-12".parse().ok(), vec!["Danny Boy".into()])
    })
    .await;
    let (during, after) =
        (shop.event(json!({"date": "2026-03-12"})).await, shop.event(json!({"date": "2026-03-13"})).await);
    for live in [&during, &after] {
        type_in(live, "Danny Boy, Dan Lee, D. Lee, Mei Lee").await;
    }
    let (suspended, alike) = (Some(Ineligible::Suspended), Some(Ineligible::Lookalike));
    assert_eq!((bars(&during).await, bars(&after).await), (vec![suspended, alike, alike, None], vec![None; 4]));
    let begin = json!({"type": "begin_round", "round": 1});
    assert!(matches!(attempt(&during, begin.clone()).await, Some(Refusal::NotEligible { count: 3, .. })));
    for entrant in 1..=3 {
        run(&during, json!({"type": "permit", "entrant": entrant, "reason": "Checked"})).await;
    }
    run(&during, begin).await;

    run(&after, json!({"type": "set_eligibility", "barred": ["Lee Daniel"]})).await;
    assert_eq!(bars(&after).await, [Some(Ineligible::Barred), None, None, None], "by now they are other people");
    run(&after, json!({"type": "set_eligibility", "barred": ["Meiling Lee"]})).await;
    assert_eq!(bars(&after).await, [None, None, None, alike], "nobody knows who that is");
}

#[tokio::test]
async fn an_official_does_not_play_under_another_name_and_their_namesake_does() {
    let shop = Premises::new().await;
    let (judge, namesake, live) = (shop.add("Jan Kot").await, shop.add("Jan Kot").await, shop.event(json!({})).await);
    run(&live, json!({"type": "appoint", "person": judge, "roles": ["judge"]})).await;
    run(&live, json!({"type": "register", "entrants": [{"person": judge, "name": "The Cat"}, {"person": namesake}]}))
        .await;
    assert_eq!(bars(&live).await, [Some(Ineligible::Official), None]);
}

#[tokio::test]
async fn a_pass_joins_and_checks_in_once_and_not_where_its_holder_may_not_play() {
    let shop = Premises::new().await;
    let (person, live) = (shop.add("Ala Nowak").await, shop.event(json!({"entry": {"check_in": true}})).await);
    let join = async |live: &std::sync::Arc<roundcall_store::Live>| {
        refusal(live.execute(Actor::Visitor, Command::Join { person, insider: None }, None).await)
    };
    assert_eq!((join(&live).await, join(&live).await, names(&live)), (None, None, "Ala Nowak".into()));
    assert!(live.read().entrants().numbered(1).unwrap().admission.checked_in);

    let later = shop.event(json!({"date": "2099-01-01", "entry": {"check_in": true}})).await;
    assert_eq!((join(&later).await, join(&later).await), (None, None));
    assert!(!later.read().entrants().numbered(1).unwrap().admission.checked_in);

    assert_eq!(join(&shop.event(json!({"entry": {"passes": false}})).await).await, Some(Refusal::SignUpClosed));
    assert_eq!(join(&shop.event(json!({"floor": {"level": 2}})).await).await, Some(Refusal::DeclarationNeeded));
    shop.edit("Ala Nowak", |one| one.suspended_until = "2099-01-01".parse().ok()).await;
    assert_eq!(join(&shop.event(json!({})).await).await, Some(Refusal::SignUpRefused));
}

#[tokio::test]
async fn a_replaced_pass_dies_with_the_links_that_it_led_to() {
    let shop = Premises::new().await;
    let (id, live) = (shop.add("Ala Nowak").await, shop.event(json!({})).await);
    type_in(&live, "Ala Nowak").await;
    let (old, link) = (
        shop.shop().await.find(id).unwrap().1.pass.clone(),
        live.read().code_of(live.read().entrants().numbered(1).unwrap()),
    );
    assert!(shop.store.shop_with_pass(&old.to_uppercase()).await.unwrap().is_some());
    for _ in 0..2 {
        shop.store.replace_pass(OWNER, &Actor::Program, id, Some(old.clone())).await.unwrap();
    }
    assert!(shop.store.shop_with_pass(&old).await.unwrap().is_none() && live.read().holder_of(&link).is_none());
    assert_eq!(shop.shop().await.find(id).unwrap().1.passes_replaced, 1);
}

#[tokio::test]
async fn someone_shown_by_an_initial_is_so_in_past_events_teams_reasons_and_the_record() {
    let shop = Premises::new().await;
    let (solo, teams) = (shop.event(json!({})).await, shop.event(json!({"team_size": 2})).await);
    type_in(&solo, "Zofia Quixotowa, Omar Ali").await;
    type_in(&teams, "Zofia Quixotowa and friend: Zofia Quixotowa & Omar Ali").await;
    run(&solo, json!({"type": "pair_round", "round": 1})).await;
    run(&solo, json!({"type": "discard_draft", "round": 1, "reason": "zofia quixotowa is late"})).await;
    play(&solo, 1).await;
    run(&solo, json!({"type": "close"})).await;

    shop.edit("Zofia Quixotowa", |one| one.short_name = true).await;
    let later = shop.event(json!({})).await;
    type_in(&later, "Zofia Quixotowa").await;
    assert_eq!(
        [&solo, &teams, &later].map(|live| names(live)),
        ["Zofia Q., Omar Ali", "Zofia Q. and friend", "Zofia Q."]
    );
    assert_eq!(teams.read().entrants().numbered(1).unwrap().members[0].name, "Zofia Q.");
    let record = solo.read().record().unwrap();
    assert!(!serde_json::to_string(&record).unwrap().to_lowercase().contains("quixotowa"));
    run(&later, json!({"type": "rename", "entrant": 1, "name": "Zosia Quixotowa"})).await;
    assert_eq!(names(&later), "Zosia Q.");

    shop.edit("Zofia Quixotowa", |one| one.short_name = false).await;
    assert_eq!(
        [&solo, &teams, &later].map(|live| names(live)),
        ["Zofia Quixotowa, Omar Ali", "Zofia Quixotowa and friend", "Zosia Quixotowa"]
    );
    assert_eq!(solo.read().entrants().numbered(1).unwrap().real_name, None);
}

#[tokio::test]
async fn duplicates_are_offered_a_merge_joins_histories_and_passes_and_undoing_it_parts_them() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"attendance": 1}})).await;
    shop.night(json!({"season": season}), "Daniel Lee, Dani Lee").await;
    shop.night(json!({"season": season}), "Dan Lee, Mei Lim").await;
    shop.edit("Dan Lee", |one| one.contact = "dan@example.test".into()).await;
    let [daniel, dani, dan] = [shop.id("Daniel Lee").await, shop.id("Dani Lee").await, shop.id("Dan Lee").await];
    let before = shop.shop().await;
    assert_eq!(before.likely_duplicates(9).len(), 2);
    assert_eq!(shop.change(move |shop, _| shop.keep_apart(dan, dani)).await, None);
    assert_eq!(shop.shop().await.likely_duplicates(9).len(), 1);
    assert_eq!(
        shop.change(move |shop, _| shop.merge(daniel, dani)).await,
        Some(Refusal::PlayedTogether { name: "Friday".into() })
    );

    for _ in 0..2 {
        assert_eq!(shop.change(move |shop, _| shop.merge(daniel, dan)).await, None);
    }
    assert_eq!(shop.table(season).await, "1 Daniel Lee 2, 2 Dani Lee 1, 2 Mei Lim 1");
    let merged = shop.shop().await;
    assert_eq!(merged.holder_of(&before.find(dan).unwrap().1.pass).unwrap().1.details.contact, "dan@example.test");

    assert_eq!(shop.change(move |shop, _| shop.unmerge(daniel, dan)).await, None);
    let after = shop.shop().await;
    for id in [daniel, dan] {
        assert_eq!(after.find(id).unwrap().1.details, before.find(id).unwrap().1.details);
    }
    assert_eq!(shop.table(season).await, "1 Dan Lee 1, 1 Dani Lee 1, 1 Daniel Lee 1, 1 Mei Lim 1");
}

#[tokio::test]
async fn earlier_events_are_linked_in_one_step_and_doing_it_twice_adds_nobody() {
    let shop = Premises::new().await;
    let daniel = shop.add("Daniel Lee").await;
    for names in [["Dan Lee", "Ala Nowak", "Omar", "Omar"], ["Daniel Lee", "NOWAK Ala", "Mei", "Dan Lee"]] {
        let live = shop.event(json!({})).await;
        live.execute(Actor::Program, register(&names), None).await.unwrap();
        play(&live, 1).await;
        run(&live, json!({"type": "close"})).await;
    }
    let unlinked = async || shop.shop().await.unlinked(shop.store.nights(OWNER).await.unwrap().iter());
    let offered: Vec<_> =
        unlinked().await.into_iter().map(|one| (one.events, one.proposed, one.candidates.len())).collect();
    assert_eq!(
        offered,
        [(2, Choice::New, 1), (1, Choice::Person(daniel), 1), (1, Choice::New, 0), (2, Choice::New, 0)]
    );

    let choices = [("Dan Lee", Choice::Person(daniel)), ("Ala Nowak", Choice::New), ("Mei", Choice::Nobody)];
    for changed in [2, 0] {
        let choices = choices.map(|(name, choice)| (name.to_owned(), choice)).into();
        assert_eq!(shop.store.link_names(OWNER, &Actor::Program, choices).await.unwrap(), changed);
    }
    assert_eq!(shop.people().await, "Ala Nowak, Daniel Lee");
    assert_eq!((shop.shop().await.played(daniel).count(), unlinked().await.len()), (2, 2));
}

#[tokio::test]
async fn the_same_event_a_week_on_has_the_settings_season_officials_and_barred_list_and_offers_last_weeks_players() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {}})).await;
    let live = shop
        .event(json!({"season": season, "minutes": 35, "date": "2026-03-05", "entry": {"check_in": false, "cap": 9}}))
        .await;
    run(&live, json!({"type": "appoint", "name": "Jan Kot", "roles": ["judge"]})).await;
    run(&live, json!({"type": "set_eligibility", "barred": ["Ewa Zła"]})).await;
    type_in(&live, "Ala Nowak, Omar Ali").await;
    play(&live, 1).await;

    let (earlier, day) = (live.read_knowing().await.unwrap(), "2026-03-12".parse().unwrap());
    let (choices, commands) = earlier.again_on(day);
    let next =
        shop.store.create(OWNER, Actor::Program, earlier.rules_for_a_copy(), choices, commands, None).await.unwrap();
    assert_eq!(*next.read().settings(), roundcall_core::Settings { date: Some(day), ..earlier.settings().clone() });
    assert_eq!((next.read().eligibility(), &*next.read().officials()[0].name), (earlier.eligibility(), "Jan Kot"));
    type_in(&next, "Omar Ali").await;
    let next = next.read_knowing().await.unwrap();
    assert_eq!(next.last_players().unwrap().1.iter().map(|one| &*one.name).collect::<Vec<_>>(), ["Ala Nowak"]);
}

#[tokio::test]
async fn a_rename_to_another_regular_makes_it_them_to_a_nickname_does_not_and_a_newcomers_reaches_the_list() {
    let shop = Premises::new().await;
    let season = shop.season(json!({"points": {"attendance": 1}})).await;
    shop.night(json!({}), "Sam Wrong, Sam Right, Ala Nowak").await;
    let live = shop.event(json!({"season": season})).await;
    type_in(&live, "Sam Wrong, Ala Nowak, Jhon Tan").await;
    play(&live, 1).await;
    for (entrant, name) in [(1, "Sam Right"), (2, "The Owl"), (3, "John Tan")] {
        from_a_page(&live, json!({"type": "rename", "entrant": entrant, "name": name})).await;
    }
    run(&live, json!({"type": "close"})).await;
    shop.store.catch_up().await;
    assert_eq!(shop.table(season).await, "1 Ala Nowak 1, 1 John Tan 1, 1 Sam Right 1");

    shop.forget("Sam Wrong").await;
    assert!(!serde_json::to_string(&live.read().journal()).unwrap().contains("Wrong"));
    assert!(!shop.shop().await.is_forgetting());
}

#[tokio::test]
async fn a_childs_surname_is_hidden_however_it_is_typed_and_also_once_they_have_left() {
    let shop = Premises::new().await;
    let teams = shop.event(json!({"team_size": 2})).await;
    type_in(&teams, "Aaski and Rex Zebrov: Pia Aaski & Rex Zebrov, Owls: Omar Ali & Tan Wei Ming").await;
    play(&teams, 1).await;
    let members = json!([{"name": "Pia Aaski"}, {"name": "Mei Lim"}]);
    from_a_page(&teams, json!({"type": "set_members", "entrant": 1, "members": members})).await;
    for name in ["Pia Aaski", "Rex Zebrov", "Tan Wei Ming"] {
        shop.edit(name, |one| one.short_name = true).await;
    }
    shop.edit("Tan Wei Ming", |one| one.name = "Tan, Wei Ming".into()).await;
    assert_eq!(names(&teams), "A. and Rex Z., Owls");
    assert_eq!(teams.read().entrants().numbered(2).unwrap().members[1].name, "Wei T.");

    let (solo, [pia, rex]) = (shop.event(json!({})).await, [shop.id("Pia Aaski").await, shop.id("Rex Zebrov").await]);
    let entrants = json!([{"person": pia, "name": "Aaski"}, {"person": rex, "name": "Zebrov Rex"}]);
    run(&solo, json!({"type": "register", "entrants": entrants})).await;
    type_in(&solo, "Pia Aaski").await;
    assert_eq!(names(&solo), "Pia A., Rex Z., Pia A.");
    assert_eq!(shop.shop().await.events_behind(), [""; 0]);
}

#[tokio::test]
async fn undoing_one_of_two_merges_keeps_what_the_other_gave_and_nothing_of_the_one_who_left() {
    for order in [[0, 1], [1, 0]] {
        let shop = Premises::new().await;
        let (kept, others) = (shop.add("Dan Lee").await, [shop.add("Danny Lee").await, shop.add("Daniel Lee").await]);
        let alone = shop.shop().await.find(kept).unwrap().1.details.clone();
        for (name, id) in ["Danny Lee", "Daniel Lee"].into_iter().zip(others) {
            shop.edit(name, |one| {
                (one.short_name, one.suspended_until) = (true, "2030-01-01".parse().ok());
                (one.notes, one.contact) = (format!("About {name}"), format!("{name}'s phone"));
            })
            .await;
            shop.change(move |shop, _| shop.merge(kept, id)).await;
        }
        let [first, second] = order.map(|place| others[place]);
        shop.change(move |shop, _| shop.unmerge(kept, first)).await;
        let known = shop.shop().await;
        let (details, gone) = (&known.find(kept).unwrap().1.details, &known.find(first).unwrap().1.details.name);
        assert!(details.short_name && details.suspended_until.is_some());
        assert!(!serde_json::to_string(&known.selves(kept).collect::<Vec<_>>()).unwrap().contains(gone));
        shop.change(move |shop, _| shop.unmerge(kept, second)).await;
        assert_eq!(shop.shop().await.find(kept).unwrap().1.details, alone);
    }
}

#[tokio::test]
async fn an_entry_made_with_a_pass_goes_back_to_its_holder_when_a_merge_is_undone() {
    let shop = Premises::new().await;
    let (dan, daniel, live) = (shop.add("Dan Lee").await, shop.add("Daniel Lee").await, shop.event(json!({})).await);
    shop.change(move |shop, _| shop.merge(dan, daniel)).await;
    live.execute(Actor::Visitor, roundcall_core::Command::Join { person: daniel, insider: None }, None).await.unwrap();
    shop.change(move |shop, _| shop.unmerge(dan, daniel)).await;
    let known = shop.shop().await;
    assert_eq!([dan, daniel].map(|id| known.appearances(id).len()), [0, 1]);
}
