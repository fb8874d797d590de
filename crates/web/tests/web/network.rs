//! Which address phones are given. The adapters are lists, and nothing is sent.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::body::Body;
use axum::extract::ConnectInfo;
use axum::http::Request;
use futures_util::StreamExt;
use roundcall_web::{Adapter, CameInBy};
use serde_json::json;
use tempfile::TempDir;
use tower::ServiceExt;

use crate::client::{Client, Event, FORM, OWNER};

const PHONE: &str = "Mozilla/5.0 (iPhone) Mobile/15E148 Safari/604.1";
type Plugged = Arc<Mutex<Vec<Adapter>>>;

fn adapter(name: &str, ip: &str) -> Adapter {
    Adapter { name: name.into(), ip: ip.parse().unwrap(), is_point_to_point: false, hardware: None }
}

async fn laptop(folder: TempDir, adapters: Vec<Adapter>) -> (Client, Plugged) {
    let plugged = Arc::new(Mutex::new(adapters));
    let listed = Arc::clone(&plugged);
    let client = Client::within(folder, |options| {
        options.site.listening = "0.0.0.0:8080".parse().unwrap();
        options.adapters = Arc::new(move || listed.lock().unwrap().clone());
    });
    (client.await, plugged)
}

async fn given(event: &Event<'_>) -> String {
    event.read("/network").await["addresses"][0].as_str().unwrap().replace("http://", "").replace(":8080", "")
}

async fn come_in(client: &Client, from: &str, by: &str, agent: &str) {
    let request = Request::get("/healthz").header("user-agent", agent).extension(CameInBy(by.parse().unwrap()));
    let request = request.extension(ConnectInfo(SocketAddr::new(from.parse().unwrap(), 5000)));
    client.router.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
}

#[tokio::test]
async fn virtual_and_point_to_point_adapters_come_last() {
    let (client, plugged) = laptop(TempDir::new().unwrap(), vec![]).await;
    let event = client.event(&["Aina"]).await;
    let real = [adapter("Wi-Fi", "10.0.0.7"), adapter("en0", "172.20.10.2"), adapter("Ethernet", "100.70.1.9")];
    let others = [
        adapter("Ethernet 2", "192.168.56.1"),
        adapter("VirtualBox Host-Only Network", "192.168.57.1"),
        Adapter { hardware: Some([0x0a, 0, 0x27, 0, 0, 9]), ..adapter("Ethernet 3", "192.168.58.1") },
        adapter("vEthernet (WSL)", "192.168.160.1"),
        adapter("VMware Network Adapter VMnet8", "192.168.40.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("br-1f2e3d", "192.168.49.1"),
        adapter("utun4", "10.8.0.2"),
        adapter("ProtonVPN", "10.2.0.2"),
        Adapter { is_point_to_point: true, ..adapter("office", "192.168.9.2") },
    ];
    for (real, other) in real.iter().flat_map(|real| others.iter().map(move |other| (real, other))) {
        *plugged.lock().unwrap() = vec![other.clone(), real.clone()];
        assert_eq!(given(&event).await, real.ip.to_string(), "against {}", other.name);
    }
    *plugged.lock().unwrap() = vec![adapter("Ethernet", "192.168.1.4"), adapter("wlp3s0", "10.0.0.7")];
    assert_eq!(given(&event).await, "10.0.0.7");
}

#[tokio::test]
async fn the_address_that_phones_came_in_by_beats_the_guess_and_a_choice_beats_both() {
    let adapters =
        vec![adapter("Wi-Fi", "10.0.0.7"), adapter("bridge100", "192.168.2.1"), adapter("docker0", "172.17.0.1")];
    let (client, plugged) = laptop(TempDir::new().unwrap(), adapters).await;
    let event = client.event(&["Aina"]).await;
    come_in(&client, "172.17.0.2", "172.17.0.1", "curl/8").await;
    come_in(&client, "172.17.0.1", "172.17.0.1", PHONE).await;
    assert_eq!(given(&event).await, "10.0.0.7");
    come_in(&client, "192.168.2.5", "192.168.2.1", PHONE).await;
    assert_eq!(given(&event).await, "192.168.2.1");

    let page = format!("{}/desk/connect", event.page);
    assert_eq!(client.post(&page, &[OWNER, FORM], "address=http://172.17.0.1:8080").await.status, 303);
    assert!(event.view("/desk/print/poster", &[OWNER]).await.text.contains("172.17.0.1:8080"));
    let choose = async |address| client.post("/api/v1/computer/address", &[OWNER], json!({ "address": address })).await;
    assert_eq!(choose(Some("http://203.0.113.9:8080")).await.problem(), "409 address-gone");
    let chosen = plugged.lock().unwrap().pop().unwrap();
    assert_eq!(given(&event).await, "192.168.2.1");
    plugged.lock().unwrap().push(chosen);
    assert_eq!(given(&event).await, "172.17.0.1");
    assert_eq!(choose(None).await.status, 204);
    assert_eq!(given(&event).await, "192.168.2.1");
}

#[tokio::test]
async fn the_desk_is_told_of_a_new_address_until_it_has_seen_that_one() {
    let (client, plugged) = laptop(TempDir::new().unwrap(), vec![adapter("Wi-Fi", "10.0.0.7")]).await;
    let event = client.event(&["Aina"]).await;
    let desk = async |event: &Event<'_>| event.view("/desk", &[OWNER]).await.text;
    let join = |ip| *plugged.lock().unwrap() = vec![adapter("Wi-Fi", ip)];
    plugged.lock().unwrap().clear();
    assert!(desk(&event).await.contains("has left its network"));
    join("10.0.0.7");
    assert!(!desk(&event).await.contains("address-changed"));
    join("10.0.0.8");
    assert_eq!(
        event.read("/network").await["change"],
        json!({"from": "http://10.0.0.7:8080", "to": "http://10.0.0.8:8080"})
    );
    let later = client.event(&["Borys"]).await;
    assert!(!desk(&later).await.contains("address-changed"));
    join("10.0.0.9");
    let seen = format!("{}/desk/connect/seen", event.page);
    client.post(&seen, &[OWNER, FORM], "address=http://10.0.0.8:8080").await;
    assert!(desk(&event).await.contains("The address for phones has changed"));
    client.post(&seen, &[OWNER, FORM], "address=http://10.0.0.9:8080").await;
    assert!(!desk(&event).await.contains("address-changed") && desk(&later).await.contains("address-changed"));

    plugged.lock().unwrap().clear();
    client.post(&seen, &[OWNER, FORM], "address=").await;
    assert!(!desk(&event).await.contains("address-changed"));
    join("172.20.10.2");
    assert!(desk(&event).await.contains("The address for phones has changed"));
    for (shown, is_stale) in [("10.0.0.9", true), ("172.20.10.2", false)] {
        let mut projector = client.follow(&format!("{}/live?at=http://{shown}:8080", event.page), &[]).await;
        assert_eq!(String::from_utf8_lossy(&projector.next().await.unwrap().unwrap()).contains("again"), is_stale);
    }
}

#[tokio::test]
async fn a_choice_outlasts_a_restart() {
    let adapters = vec![adapter("Wi-Fi", "10.0.0.7"), adapter("Ethernet", "192.168.1.4")];
    let (client, _) = laptop(TempDir::new().unwrap(), adapters.clone()).await;
    client.post("/api/v1/computer/address", &[OWNER], json!({"address": "http://192.168.1.4:8080"})).await;
    let folder = TempDir::new().unwrap();
    std::fs::copy(client.folder.path().join("network.json"), folder.path().join("network.json")).unwrap();
    let (client, _) = laptop(folder, adapters).await;
    assert_eq!(given(&client.event(&["Aina"]).await).await, "192.168.1.4");
}
