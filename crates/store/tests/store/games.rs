//! A shop's own games.

use roundcall_core::people::GameId;
use roundcall_core::ruleset::{Preset, Ruleset};
use roundcall_store::OWNER;

use crate::machine::{restore, saved};
use crate::shop::Premises;

fn id() -> GameId {
    "u7".parse().unwrap()
}

fn called(name: &str) -> Ruleset {
    Ruleset { game: name.into(), ..Preset::named("pokemon").unwrap().rules() }
}

async fn rules(premises: &Premises) -> Vec<Ruleset> {
    premises.shop().await.games().map(|(_, game)| game.rules.clone()).collect()
}

#[tokio::test]
async fn a_game_outlasts_a_restart_until_it_is_deleted() {
    let here = Premises::new().await;
    here.change(|shop, _| Ok(shop.add_game(id(), called("Tide Wars")).unwrap())).await;
    let Premises { machine, store } = here;
    store.close().await;
    drop(store);
    let here = Premises { store: machine.open().await.unwrap(), machine };
    assert_eq!(rules(&here).await, [called("Tide Wars")]);
    here.change(|shop, _| Ok(shop.delete_game(id(), Some(1)).unwrap())).await;
    assert_eq!(rules(&here).await, []);
}

#[tokio::test]
async fn a_backup_brings_a_game_to_another_laptop_and_never_undoes_a_later_change() {
    let (here, there) = (Premises::new().await, Premises::new().await);
    here.change(|shop, _| Ok(shop.add_game(id(), called("Tide Wars")).unwrap())).await;
    let earlier = saved(&here.store, None).await;
    here.change(|shop, _| Ok(shop.edit_game(id(), called("Tide Wars II"), Some(1)).unwrap())).await;
    let later = saved(&here.store, None).await;
    for (backup, name) in [(&earlier, "Tide Wars"), (&later, "Tide Wars II"), (&earlier, "Tide Wars II")] {
        restore(&there.store, OWNER, backup, false).await.unwrap();
        assert_eq!(rules(&there).await, [called(name)]);
    }
}
