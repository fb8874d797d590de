#![allow(clippy::unwrap_used)]

use roundcall_store::{Accounts, Database, StoreError};
use tempfile::TempDir;

const PASSWORD: &str = "plums and pears";

async fn owner() -> (TempDir, Accounts, String, String) {
    let folder = TempDir::new().unwrap();
    let accounts = Database::open(&folder.path().join("events.db")).await.unwrap().accounts();
    let link = accounts.new_password_link().await.unwrap();
    let session = accounts.set_password(&link, "Ola", PASSWORD).await.unwrap();
    (folder, accounts, link, session)
}

#[tokio::test]
async fn only_the_right_password_signs_in() {
    let (_folder, accounts, ..) = owner().await;
    assert_eq!(accounts.sign_in("plums and peas").await.unwrap(), None);
    let session = accounts.sign_in(PASSWORD).await.unwrap().unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap().unwrap().name, "Ola");
    accounts.sign_out(&session).await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
}

#[tokio::test]
async fn a_password_link_works_once() {
    let (_folder, accounts, link, _) = owner().await;
    assert!(matches!(accounts.set_password(&link, "Jan", "another password").await, Err(StoreError::LinkSpent)));
}

#[tokio::test]
async fn a_link_is_no_session_and_a_session_no_link() {
    let (_folder, accounts, _, session) = owner().await;
    let link = accounts.new_password_link().await.unwrap();
    assert_eq!(accounts.holder_of_session(&link).await.unwrap(), None);
    assert!(matches!(accounts.set_password(&session, "Jan", "another password").await, Err(StoreError::LinkSpent)));
}

#[tokio::test]
async fn a_short_password_is_refused_without_spending_the_link() {
    let (_folder, accounts, ..) = owner().await;
    let link = accounts.new_password_link().await.unwrap();
    assert!(matches!(accounts.set_password(&link, "Ola", "short").await, Err(StoreError::BadPassword)));
    assert!(accounts.holder_of_link(&link).await.unwrap().is_some());
}

#[tokio::test]
async fn a_new_password_signs_out_every_device() {
    let (_folder, accounts, _, session) = owner().await;
    let link = accounts.new_password_link().await.unwrap();
    accounts.set_password(&link, "Ola", "another password").await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
    assert_eq!(accounts.sign_in(PASSWORD).await.unwrap(), None);
}

#[tokio::test]
async fn no_password_or_token_is_on_disk() {
    let (folder, _accounts, link, session) = owner().await;
    let files = std::fs::read_dir(folder.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<u8>>()).into_owned();
    assert!(stored.contains("$argon2id$"));
    assert!([PASSWORD, &link, &session].iter().all(|secret| !stored.contains(secret)));
}
