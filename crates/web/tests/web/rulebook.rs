//! What the floor rules ask to be told to people, rather than enforced.

use serde_json::json;

use crate::client::{Client, OWNER};

// 1.3.1.1
#[tokio::test]
async fn the_public_page_announces_the_place_date_time_and_format() {
    let client = Client::new().await;
    let settings = json!({"name": "Open", "rules": "vanguard", "system": "double-loss", "place": "Pier 4", "date": "2031-03-08", "entry": {"starts": "10:30"}});
    let page = client.create(settings).await.view("", &[]).await.text;
    assert!(["Pier 4", "8 March 2031", "10:30", "Double-loss"].iter().all(|part| page.contains(part)), "{page}");
}

// 1.3.1.1, 1.3.1.4
#[tokio::test]
async fn the_report_names_whoever_was_disqualified_ejected_or_penalised_and_why() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    for (entrant, penalty, note) in [(1, "disqualification", "Stacked the deck"), (2, "warning", "Slow twice")] {
        event.run(json!({"type": "penalize", "entrant": entrant, "infraction": "other", "penalty": penalty, "note": note})).await;
    }
    event.run(json!({"type": "eject", "person": "A photographer", "note": "Coached from behind"})).await;
    let report = event.view("/desk/print/report", &[OWNER]).await.text;
    let parts = [
        "Disqualifications and ejections",
        "Aina",
        "Stacked the deck",
        "A photographer",
        "Coached from behind",
        "Other penalties",
        "Borys",
        "Slow twice",
    ];
    let places: Vec<_> = parts.iter().map(|part| report.find(part).expect(part)).collect();
    assert!(places.is_sorted(), "{report}");
}

// 6.1
#[tokio::test]
async fn the_desk_is_warned_of_a_name_that_is_in_two_teams() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Tag", "rules": "vanguard", "team_size": 2})).await;
    event.submit("type=add_one&name=Otters:+Aina,+Borys").await;
    let done = event.submit("type=add_one&name=Herons:+Chen,+aina").await;
    assert!(client.get(done.header("location"), &[OWNER]).await.text.contains("aina is in more than one team"));
}

// 6.2.2
#[tokio::test]
async fn the_rules_page_and_the_slips_say_whether_team_mates_may_confer() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Tag", "rules": "vanguard", "team_size": 2})).await;
    event.submit("type=add_list&names=Otters%0AHerons").await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    for (conferring, words) in [(false, "may not confer"), (true, "may confer")] {
        event.run(json!({"type": "configure", "floor": {"conferring": conferring}})).await;
        for page in ["/about", "/desk/print/slips"] {
            assert!(event.view(page, &[OWNER]).await.text.contains(words), "{page}");
        }
    }
}
