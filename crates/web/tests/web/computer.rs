//! What a double-click opens: signing in by its link, a forgotten password, the data's place, and quitting.

use std::sync::Arc;

use futures_util::FutureExt;
use serde_json::json;
use tempfile::TempDir;
use tokio::sync::Notify;

use crate::client::{Client, FORM, OWNER, eventually};

async fn link(client: &Client) -> String {
    format!("/open/{}", client.accounts.new_opening().await.unwrap())
}

#[tokio::test]
async fn the_link_signs_the_owner_in_once_and_coming_from_this_computer_does_not() {
    let client = Client::new().await;
    let link = link(&client).await;
    let cookie = client.get(&link, &[]).await.cookie();
    assert_eq!(client.get("/api/v1/computer", &[("cookie", &cookie)]).await.status, 200);
    let again = client.get(&link, &[]).await;
    assert!(again.header("set-cookie").is_empty() && again.text.contains("already used"));
    assert_eq!(client.get(&link, &[("cookie", &cookie)]).await.header("location"), "/");
    assert_eq!(client.get("/api/v1/computer", &[]).await.status, 401);
    let other_kind = client.password_link.replace("/password/", "/open/");
    assert!(client.get(&other_kind, &[]).await.header("set-cookie").is_empty());
}

#[tokio::test]
async fn an_event_is_run_without_a_password_or_a_name() {
    let client = Client::new().await;
    let cookie = client.get(&link(&client).await, &[]).await.cookie();
    let owner = [("cookie", cookie.as_str())];
    let id =
        client.post("/api/v1/tournaments", &owner, json!({"name": "Friday", "rules": "vanguard"})).await.json()["id"]
            .clone();
    let history = client.get(&format!("/t/{}/desk/history", id.as_str().unwrap()), &owner).await;
    assert!(history.text.contains("Organiser"), "{}", history.text);
}

#[tokio::test]
async fn only_a_browser_that_a_double_click_opened_sets_a_password_without_the_last() {
    let client = Client::new().await;
    let elsewhere = client.set_password(&client.password_link, "Ola").await;
    assert_eq!(client.post("/account/new-password", &[FORM, ("cookie", &elsewhere)], "").await.status, 403);
    let here = client.get(&link(&client).await, &[]).await.cookie();
    assert!(client.get("/account", &[("cookie", &here)]).await.text.contains("without knowing the old"));
    let form = client.post("/account/new-password", &[FORM, ("cookie", &here)], "").await;
    client.post(form.header("location"), &[FORM], "name=Ola&password=figs+and+dates").await.cookie();
    client.post("/sign-in", &[FORM], "password=figs+and+dates").await.cookie();
    assert_eq!(client.get("/api/v1/computer", &[("cookie", &elsewhere)]).await.status, 401);
}

#[tokio::test]
async fn the_owner_is_told_where_the_data_is_and_quits_only_what_a_double_click_started() {
    let quit = Arc::new(Notify::new());
    let client = Client::within(TempDir::new().unwrap(), |options| options.quit = Some(Arc::clone(&quit))).await;
    assert!(
        client.get("/", &[OWNER]).await.text.contains(">Quit<") && !client.get("/", &[]).await.text.contains(">Quit<")
    );
    let page = client.get("/computer", &[OWNER]).await.text;
    assert!(page.contains(client.folder.path().to_str().unwrap()) && !page.contains("An event is under way"));
    client.event(&["Aina", "Borys"]).await.run(json!({"type": "begin_round", "round": 1})).await;
    assert!(client.get("/computer", &[OWNER]).await.text.contains("An event is under way"));
    let other = client.invite("Piotr").await;
    assert_eq!(client.post("/api/v1/computer/quit", &[("cookie", &other)], "").await.status, 403);
    assert!(quit.notified().now_or_never().is_none());
    assert!(client.post("/computer/quit", &[OWNER, FORM], "").await.text.contains("Everything is saved"));
    assert!(quit.notified().now_or_never().is_some());
    assert_eq!(client.post("/api/v1/computer/quit", &[OWNER], "").await.status, 204);

    assert_eq!(Client::new().await.post("/api/v1/computer/quit", &[OWNER], "").await.problem(), "409 cannot-quit");
}

#[tokio::test]
async fn quitting_says_when_the_stick_is_behind() {
    let client = Client::within(TempDir::new().unwrap(), |options| options.quit = Some(Arc::default())).await;
    let stick = TempDir::new().unwrap();
    let set = client.post("/backups/second-folder", &[OWNER, FORM], format!("path={}", stick.path().display())).await;
    assert_eq!(set.status, 303);
    stick.close().unwrap();
    client.event(&["Aina", "Borys"]).await.play(1, "win").await;
    eventually(async || client.get("/computer", &[OWNER]).await.text.contains("not reaching the second folder")).await;
    assert!(client.post("/computer/quit", &[OWNER, FORM], "").await.text.contains("the backups are behind"));
}
