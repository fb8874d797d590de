use serde_json::json;

use crate::client::Client;

const NAMES: [&str; 5] = ["Łukasz Żak", "Ahmad", "Ahmad", "=SUM(A1)", "陈美玲"];

#[tokio::test]
async fn a_download_has_its_type_and_a_plain_file_name_whatever_the_event_is_called() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    event.run(json!({"type": "configure", "name": "Łódź \"Open\"; ../2031"})).await;
    for (file, kind, start) in [
        ("roster.csv", "text/csv; charset=utf-8", "\u{feff}number,name\n"),
        ("results.csv", "text/csv; charset=utf-8", "\u{feff}round,table,"),
        ("standings.csv", "text/csv; charset=utf-8", "\u{feff}rank,number,name,points,"),
        ("standings.xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "PK"),
        ("standings.txt", "text/plain; charset=utf-8", "Łódź"),
    ] {
        let answer = event.download(&format!("/exports/{file}")).await;
        assert_eq!(answer.header("content-type"), kind);
        assert_eq!(answer.header("content-disposition"), format!("attachment; filename=\"lodz-open-2031-{file}\""));
        assert!(answer.text.starts_with(start), "{file}: {}", answer.text);
    }
    for file in ["roster", "roster.txt", "results.pdf", "decks.csv", "standings.csv%22"] {
        assert_eq!(event.download(&format!("/exports/{file}")).await.problem(), "404 not-found", "{file}");
    }
    event.run(json!({"type": "configure", "name": "卡片"})).await;
    assert!(event.download("/exports/roster.csv").await.header("content-disposition").contains("\"event-roster.csv\""));
}

#[tokio::test]
async fn an_exported_roster_and_sheet_import_again_to_the_same_standings() {
    let client = Client::new().await;
    let magic = || client.create(json!({"name": "Friday", "rules": "magic"}));
    let event = magic().await;
    event.run(json!({"type": "register", "entrants": NAMES.map(|name| json!({ "name": name }))})).await;
    event.play(1, "2-1").await;
    event.play(2, "0-2").await;
    let (results, standings) =
        (event.download("/exports/results.csv").await, event.download("/exports/standings.csv").await);
    assert!(results.text.contains(",'=SUM(A1),") && results.text.contains(",2–1"), "{}", results.text);
    for ending in ["csv", "xlsx"] {
        let copy = magic().await;
        for (export, route) in [("roster", "/roster"), ("results", "/sheet")] {
            let sent = copy.send_file(route, &event.download(&format!("/exports/{export}.{ending}")).await.bytes).await;
            assert_eq!(sent.status, 200, "{}", sent.text);
        }
        assert_eq!(copy.names().await, NAMES);
        assert_eq!(copy.download("/exports/standings.csv").await.text, standings.text);
    }
}

#[tokio::test]
async fn a_draft_is_in_no_export() {
    let client = Client::new().await;
    let event = client.event(&NAMES).await;
    event.play(1, "win").await;
    let before = event.download("/exports/results.csv").await.text;
    event.run(json!({"type": "pair_round", "round": 2})).await;
    assert_eq!(event.download("/exports/results.csv").await.text, before);
}

#[tokio::test]
async fn standings_for_a_chat_are_a_line_a_player() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys"]).await;
    event.upload("sheet", "round,player1,player2,result\n1,Aina,Borys,loss\n").await;
    let text = event.download("/exports/standings.txt").await.text;
    let lines: Vec<_> = text.lines().filter(|line| !line.is_empty()).collect();
    assert_eq!(lines[..2], ["Friday", "Standings after round 1"]);
    assert!(lines[2].starts_with("1. Borys – ") && lines[2].ends_with("(1–0–0)") && lines.len() == 4, "{text}");
}

#[tokio::test]
async fn a_finished_stages_figures_stay_as_they_were_at_its_cut_wherever_they_are_shown() {
    let client = Client::new().await;
    let event = client.event(&["Aina", "Borys", "Chen", "Dewi", "Ewa"]).await;
    let playoff = json!([{"system": "single-elimination", "cut": {"places": 2}}]);
    event.run(json!({"type": "configure", "later_stages": playoff})).await;
    event.play(1, "win").await;
    event.play(2, "win").await;
    let [winner, _] = event.seated_at(1).await;
    let paths = [format!("/standings/{winner}"), "/exports/standings.csv".into()];
    let read = async |query: &str| {
        [
            event.download(&format!("{}{query}", paths[0])).await.text,
            event.download(&format!("{}{query}", paths[1])).await.text,
        ]
    };
    let before = read("").await;
    event.run(json!({"type": "fix_cut", "by_lot": true})).await;
    event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": "Misread"})).await;
    assert_eq!(read("?stage=0").await, before);
    assert!(read("").await.iter().zip(&before).all(|(now, then)| now != then));
    let link = format!("/players/{winner}?stage=0");
    assert!(event.view("/standings?stage=0", &[]).await.text.contains(&link));
    let points = serde_json::from_str::<serde_json::Value>(&before[0]).unwrap()["points"].clone();
    let page = event.view(&link, &[]).await.text;
    assert!(page.contains(&format!("<dt>Points</dt><dd>{points}</dd>")) && page.contains("has been corrected since"));
}
