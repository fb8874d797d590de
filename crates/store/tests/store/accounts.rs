use roundcall_store::{Accounts, OWNER, StoreError};

use crate::machine::{Machine, PASSWORD};

async fn owner() -> (Machine, Accounts, String, String) {
    let machine = Machine::new().await;
    let accounts = machine.database().await.unwrap().accounts();
    let link = accounts.new_password_link(OWNER).await.unwrap();
    let session = accounts.set_password(&link, "Ola", PASSWORD).await.unwrap();
    (machine, accounts, link, session)
}

#[tokio::test]
async fn only_the_right_password_signs_in() {
    let (_machine, accounts, ..) = owner().await;
    assert_eq!(accounts.sign_in("Ola", "plums and peas").await.unwrap(), None);
    let session = accounts.sign_in("Ola", PASSWORD).await.unwrap().unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap().unwrap().name, "Ola");
    accounts.sign_out(&session).await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
}

#[tokio::test]
async fn a_password_link_works_once() {
    let (_machine, accounts, link, _) = owner().await;
    assert!(matches!(accounts.set_password(&link, "Jan", "another password").await, Err(StoreError::LinkSpent)));
}

#[tokio::test]
async fn a_link_is_no_session_and_a_session_no_link() {
    let (_machine, accounts, _, session) = owner().await;
    let link = accounts.new_password_link(OWNER).await.unwrap();
    assert_eq!(accounts.holder_of_session(&link).await.unwrap(), None);
    assert!(matches!(accounts.set_password(&session, "Jan", "another password").await, Err(StoreError::LinkSpent)));
}

#[tokio::test]
async fn a_short_password_is_refused_without_spending_the_link() {
    let (_machine, accounts, ..) = owner().await;
    let link = accounts.new_password_link(OWNER).await.unwrap();
    assert!(matches!(accounts.set_password(&link, "Ola", "short").await, Err(StoreError::BadPassword)));
    assert!(accounts.holder_of_link(&link).await.unwrap().is_some());
}

#[tokio::test]
async fn a_new_password_signs_out_every_device() {
    let (_machine, accounts, _, session) = owner().await;
    let link = accounts.new_password_link(OWNER).await.unwrap();
    accounts.set_password(&link, "Ola", "another password").await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
    assert_eq!(accounts.sign_in("Ola", PASSWORD).await.unwrap(), None);
}

/// Invites Piotr, who sets his password. Returns his id and his session.
async fn piotr(accounts: &Accounts) -> (String, String) {
    let link = accounts.invite("Piotr", None).await.unwrap();
    let session = accounts.set_password(&link, "Piotr", "another password").await.unwrap();
    (accounts.holder_of_session(&session).await.unwrap().unwrap().id, session)
}

#[tokio::test]
async fn each_organiser_signs_in_by_their_own_name_and_password() {
    let (_machine, accounts, _, owners_session) = owner().await;
    let (id, _) = piotr(&accounts).await;
    let who = async |name, password| {
        let session = accounts.sign_in(name, password).await.unwrap()?;
        Some(accounts.holder_of_session(&session).await.unwrap()?.id)
    };
    assert_eq!(who(" PIOTR ", "another password").await, Some(id));
    assert_eq!(who("", PASSWORD).await.as_deref(), Some(OWNER));
    assert_eq!(who("Piotr", PASSWORD).await, None);
    assert_eq!(who("Nobody", PASSWORD).await, None);
    assert!(accounts.holder_of_session(&owners_session).await.unwrap().unwrap().is_owner());
}

#[tokio::test]
async fn two_organisers_cannot_share_a_name() {
    let (_machine, accounts, ..) = owner().await;
    assert!(matches!(accounts.invite("OLA", None).await, Err(StoreError::NameTaken)));
    let link = accounts.invite("Adam", None).await.unwrap();
    assert!(matches!(accounts.set_password(&link, "ola", PASSWORD).await, Err(StoreError::NameTaken)));
    assert!(accounts.holder_of_link(&link).await.unwrap().is_some());
    let listed: Vec<_> = accounts.all().await.unwrap().into_iter().map(|one| (one.name, one.can_sign_in)).collect();
    assert_eq!(listed, [("Ola".into(), true), ("Adam".into(), false)]);
}

#[tokio::test]
async fn an_api_token_works_until_its_own_organiser_revokes_it() {
    let (_machine, accounts, ..) = owner().await;
    let (other, _) = piotr(&accounts).await;
    let token = accounts.new_api_token(OWNER, "Stream", None).await.unwrap();
    let kept = accounts.new_api_token(OWNER, "Website", None).await.unwrap();
    let id = accounts.api_tokens(OWNER).await.unwrap().remove(0).id;
    assert_eq!(accounts.api_tokens(&other).await.unwrap(), []);

    accounts.revoke_api_token(&other, &id).await.unwrap();
    let (account, label) = accounts.holder_of_api_token(&token).await.unwrap().unwrap();
    assert_eq!([account.name, label], ["Ola", "Stream"]);
    accounts.revoke_api_token(OWNER, &id).await.unwrap();
    assert_eq!(accounts.holder_of_api_token(&token).await.unwrap(), None);
    assert!(accounts.holder_of_api_token(&kept).await.unwrap().is_some());
}

#[tokio::test]
async fn an_api_token_is_no_session_and_neither_its_id_nor_a_session_is_a_token() {
    let (_machine, accounts, _, session) = owner().await;
    let token = accounts.new_api_token(OWNER, "Stream", None).await.unwrap();
    assert_eq!(accounts.holder_of_session(&token).await.unwrap(), None);
    for other in [session, accounts.api_tokens(OWNER).await.unwrap().remove(0).id] {
        assert_eq!(accounts.holder_of_api_token(&other).await.unwrap(), None);
    }
}

#[tokio::test]
async fn an_api_token_survives_a_new_password() {
    let (_machine, accounts, ..) = owner().await;
    let token = accounts.new_api_token(OWNER, "Stream", None).await.unwrap();
    let link = accounts.new_password_link(OWNER).await.unwrap();
    accounts.set_password(&link, "Ola", "another password").await.unwrap();
    assert!(accounts.holder_of_api_token(&token).await.unwrap().is_some());
}

#[tokio::test]
async fn locking_out_closes_every_way_in_for_that_organiser_until_a_new_link() {
    let (_machine, accounts, _, owners_session) = owner().await;
    let (id, session) = piotr(&accounts).await;
    let token = accounts.new_api_token(&id, "Stream", None).await.unwrap();
    let link = accounts.new_password_link(&id).await.unwrap();
    accounts.lock_out(&id).await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap(), None);
    assert_eq!(accounts.holder_of_link(&link).await.unwrap(), None);
    assert_eq!(accounts.sign_in("Piotr", "another password").await.unwrap(), None);
    assert!(accounts.holder_of_session(&owners_session).await.unwrap().is_some());

    let link = accounts.new_password_link(&id).await.unwrap();
    let session = accounts.set_password(&link, "Piotr", PASSWORD).await.unwrap();
    assert_eq!(accounts.holder_of_session(&session).await.unwrap().unwrap().id, id);
    assert_eq!(accounts.holder_of_api_token(&token).await.unwrap(), None);
}
