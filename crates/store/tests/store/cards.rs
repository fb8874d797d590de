use std::sync::Arc;

use roundcall_core::decks::{Card, CardTable, Game, Printing, Traits};

use crate::machine::Machine;

pub(crate) fn table(game: Game, names: &[&str]) -> CardTable {
    let card = |&name: &&str| Card {
        name: name.into(),
        printing: Printing::default(),
        traits: Traits::default(),
        octgn_id: String::new(),
    };
    CardTable::new(game, names.iter().map(card).collect())
}

#[tokio::test]
async fn a_table_imported_through_another_handle_replaces_the_cached_one() {
    let (machine, server) = Machine::new().await.serving().await;
    let command_line = machine.database().await.unwrap().cards();
    let held = async |game| server.cards().table(game).await.unwrap();
    assert!(held(Game::Lotr).await.is_none());

    command_line.import(&table(Game::Lotr, &["Old Ferryman"])).await.unwrap();
    server.cards().import(&table(Game::Vanguard, &["Moth Courier"])).await.unwrap();
    let (first, other_game) = (held(Game::Lotr).await.unwrap(), held(Game::Vanguard).await.unwrap());
    assert!(first.has("Old Ferryman"));
    assert!(Arc::ptr_eq(&first, &held(Game::Lotr).await.unwrap()), "an unchanged table is read again");

    let second = table(Game::Lotr, &["Reed Cutter", "Bell Ringer"]);
    command_line.import(&second).await.unwrap();
    assert_eq!(held(Game::Lotr).await.unwrap().cards(), second.cards());
    assert!(Arc::ptr_eq(&other_game, &held(Game::Vanguard).await.unwrap()));
}
