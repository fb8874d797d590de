//! What the desk is told, and offered.

use serde_json::json;

use crate::client::{Client, OWNER};

const FOUR: &[&str] = &["Aina", "Borys", "Chen", "Dewi"];

#[tokio::test]
async fn a_refused_list_names_its_line() {
    let client = Client::new().await;
    let event = client.create(json!({"name": "Tag", "rules": "vanguard", "team_size": 2})).await;
    let refused = event.submit("type=add_list&names=Red:+Ola,+Jan%0A%0ABlue:+Mei").await;
    assert!(refused.text.contains("because of line 3: The team size here is 2"), "{}", refused.text);
    let singles = client.event(FOUR).await;
    let upload = singles.upload("roster", "name,nation\nEwa,Stoicheia\nFarid,Keter\n").await;
    assert_eq!((upload.problem().as_str(), &upload.json()["at_line"]), ("422 unknown-nation", &json!(3)));
}

#[tokio::test]
async fn mend_takes_an_exact_name_before_a_number() {
    let client = Client::new().await;
    let event = client.event(&["007", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hana"]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    for (typed, number) in [("007", 1), ("7", 7), ("%237", 7), ("007+%231", 1), ("git", 7)] {
        event.run(json!({"type": "drop", "entrant": number})).await;
        let page = event.view(&format!("/desk/mend?how=reinstate&entrant={typed}"), &[OWNER]).await.text;
        assert!(page.contains(&event.id_of(number).await), "{typed}");
        event.run(json!({"type": "reinstate", "entrant": number, "replay": true})).await;
    }
}

#[tokio::test]
async fn reinstating_after_the_last_table_says_that_the_loss_stands_and_offers_the_table() {
    let client = Client::new().await;
    let event = client.event(&FOUR[..2]).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "drop", "entrant": 1})).await;
    assert!(event.view("/desk/players", &[OWNER]).await.text.contains("Reinstate at table 1"));
    let page = event.after("type=reinstate&entrant=1").await;
    assert!(page.contains("Their unplayed loss in round 1 stands.") && page.contains("Open table 1 again"));
    assert_eq!(event.read("").await["attention"][0]["code"], "forfeit-stands");
}

#[tokio::test]
async fn a_latecomer_without_a_table_is_a_standing_line() {
    let client = Client::new().await;
    let event = client.event(FOUR).await;
    event.run(json!({"type": "begin_round", "round": 1})).await;
    event.run(json!({"type": "register", "entrants": [{"name": "Ewa"}]})).await;
    let page = event.view("/desk", &[OWNER]).await.text;
    assert!(page.contains("Ewa has no table in round 1.") && page.contains("Seat in round 1"));
}

#[tokio::test]
async fn rounds_that_can_run_out_are_offered_a_league() {
    let client = Client::new().await;
    let event = client.event(&["A", "B", "C", "D", "E", "F", "G", "H"]).await;
    event.run(json!({"type": "configure", "ending": {"after": "rounds", "rounds": 7}})).await;
    assert!(event.view("/desk", &[OWNER]).await.text.contains("Play a round robin instead"));
    assert!(!event.after("type=play_league").await.contains("can run out"));
    assert_eq!(event.read("").await["planned_rounds"], 7);
}

#[tokio::test]
async fn a_correction_after_the_cut_says_what_follows_and_the_stage_stays_on_view() {
    let client = Client::new().await;
    let playoff = json!([{"system": "single-elimination", "cut": {"places": 2}}]);
    let event = client.create(json!({"name": "Cup", "rules": "vanguard", "later_stages": playoff})).await;
    event
        .upload(
            "sheet",
            "round,player1,player2,result\n1,Aina,Borys,win\n1,Chen,Dewi,win\n2,Aina,Chen,win\n2,Borys,Dewi,draw\n",
        )
        .await;
    let at_the_cut = event.read("/standings").await;
    event.run(json!({"type": "fix_cut"})).await;
    let page = event.after("type=correct_result&match=2&result=loss&reason=Misread").await;
    for words in ["no longer follows", "level on the line: Dewi.", "Withdraw the cut"] {
        assert!(page.contains(words), "{words}");
    }
    assert_eq!(event.read("/finalists").await["review"]["would_leave"][0]["name"], "Chen");
    event.play(3, "loss").await;
    assert_eq!(event.download("/bracket").await.status, 200);
    event.run(json!({"type": "drop", "entrant": 3})).await;
    assert!(event.view("/standings", &[]).await.text.contains("Champion"));
    assert_eq!(event.read("/standings?stage=0").await, at_the_cut);
    assert_eq!(event.download("/standings?stage=1").await.problem(), "404 stage-not-finished");
    for path in ["/standings?stage=0", "/desk/print/standings?stage=0"] {
        let page = event.view(path, &[OWNER]).await.text;
        assert!(page.contains("standings after round 2") && page.find("Aina") < page.find("Chen"), "{path}");
    }
}

#[tokio::test]
async fn those_who_wait_for_a_place_are_known_to_officials_only() {
    let client = Client::new().await;
    let event = client.event(&["Aina"]).await;
    event.run(json!({"type": "configure", "entry": {"sign_up": true, "cap": 1}, "decks": {"published": true}})).await;
    client.post(&format!("{}/sign-ups", event.api), &[], json!({"name": "Wanda Wait"})).await;
    for named in ["2".into(), event.id_of(2).await] {
        for path in
            [format!("{}/players/", event.page), format!("{}/decks/", event.page), format!("{}/decks/", event.api)]
        {
            let answer = client.get(&format!("{path}{named}"), &[]).await;
            assert!(answer.status == 404 && !answer.text.contains("Wanda"), "{path}");
        }
    }
    assert!(event.view("/desk/players/2", &[OWNER]).await.text.contains("Wanda"));
}
