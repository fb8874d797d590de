use roundcall_core::record::Record;
use serde_json::json;

use crate::client::{Client, OWNER};

const FOUR: [&str; 4] = ["Aina", "Borys", "Chen", "Dewi"];

#[tokio::test]
async fn the_record_is_public_only_while_the_event_is_closed_and_lists_what_people_decided() {
    let client = Client::new().await;
    let event = client.event(&FOUR).await;
    let path = format!("{}/record", event.api);
    event.run(json!({"type": "pair_round", "round": 1})).await;
    event.submit("type=redraw_round&round=1&reason=Shown+too+early").await;
    event.run(json!({"type": "publish_round", "round": 1})).await;
    event.finish(1, "win").await;
    event.run(json!({"type": "correct_result", "match": event.read("/rounds/1").await["matches"][0]["id"], "result": "loss", "reason": "The slip was misread"})).await;
    assert_eq!(client.get(&path, &[OWNER]).await.problem(), "409 not-closed");
    let fairness = event.view("/fairness", &[]).await.text;
    event.run(json!({"type": "close"})).await;

    let file = client.get(&path, &[]).await;
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"friday-record.json\"");
    let record: Record = serde_json::from_str(&file.text).unwrap();
    assert!(fairness.contains(&record.seeds[0].hash));
    assert_eq!(record.verify(None).faults, []);
    let page = event.view("/record", &[]).await.text;
    for line in [
        "The record verifies",
        "A draw of round 1 was discarded. Reason: “Shown too early”.",
        "The result of round 1, table 1 was changed. Reason: “The slip was misread”.",
    ] {
        assert!(page.contains(line), "{line}");
    }

    event.run(json!({"type": "reopen"})).await;
    assert_eq!(client.get(&path, &[]).await.problem(), "409 not-closed");
    assert_eq!(event.view("/record", &[]).await.status, 409);
}

#[tokio::test]
async fn the_records_page_is_that_of_a_restored_event_though_its_version_is_the_same() {
    let client = Client::new().await;
    let event = client.event(&FOUR).await;
    event.play(1, "win").await;
    let backup = event.download("/backup").await.bytes;
    for reason in ["The slip was misread", "The players swapped seats"] {
        client.send("POST", "/api/v1/backups?replace=true", &[OWNER], backup.clone().into()).await;
        event.run(json!({"type": "correct_result", "match": 1, "result": "loss", "reason": reason})).await;
        event.run(json!({"type": "close"})).await;
        assert!(event.view("/record", &[]).await.text.contains(reason), "{reason}");
    }
}
