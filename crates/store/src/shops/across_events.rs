//! What is done to many of an organiser's events at once. Each can be asked again, and then does what is left.

use roundcall_core::people::{Choice, Shop};
use roundcall_core::{Actor, Changes, Command, PersonId, Refusal, SeasonId};

use crate::{Store, StoreError};

impl Store {
    async fn command(&self, account: &str, event: &str, actor: &Actor, command: Command) -> Result<(), StoreError> {
        let live = self.tournament(event).await?;
        if live.account() != account {
            return Err(Refusal::NotAllowed.into());
        }
        live.execute(actor.clone(), command, None).await.map(drop)
    }

    /// Makes each of those names that person, wherever it is only a name. It returns how many events changed.
    pub async fn link_names(
        &self,
        account: &str,
        actor: &Actor,
        mut choices: Vec<(String, Choice)>,
    ) -> Result<usize, StoreError> {
        let (nights, mut changed) = (self.nights(account).await?, 0);
        let of = nights.clone();
        let choose = move |shop: &Shop, context: &_| {
            // Sent again, it adds nobody for a name that has been linked meanwhile.
            let open = shop.open_names(of.iter());
            choices.retain(|(name, _)| open.contains(name));
            shop.choose(context, &choices)
        };
        let (_, chosen) = self.database().change_shop(account, choose).await?;
        let shop = self.shop(account).await?;
        for night in nights {
            let links = shop.links_for(&night, &chosen);
            if links.is_empty() {
                continue;
            } else if night.is_imported {
                let chosen = chosen.clone();
                let link = move |shop: &Shop, _: &_| {
                    Ok((shop.night(&night.id).map(|night| shop.link_imported(night, &chosen)).unwrap_or_default(), ()))
                };
                self.database().change_shop(account, link).await?;
            } else {
                match self.command(account, &night.id, actor, Command::LinkPeople { links }).await {
                    // Its names are offered again once it has been restored.
                    Err(StoreError::Damaged { .. }) => continue,
                    other => other?,
                }
            }
            changed += 1;
        }
        self.settle(account).await;
        Ok(changed)
    }

    /// With the links that the old one led to, in the events that are still open. See [`Shop::replace_pass`].
    pub async fn replace_pass(
        &self,
        account: &str,
        actor: &Actor,
        id: PersonId,
        old: Option<String>,
    ) -> Result<(), StoreError> {
        let shop = self.shop(account).await?;
        let (id, person) = shop.find(id)?;
        if old.as_ref().is_some_and(|old| *old != person.pass) {
            return Ok(());
        }
        // These come first, so that asking again after a failure still reaches them.
        for one in shop.appearances(id).iter().filter(|one| one.night.is_open()) {
            match self
                .command(account, &one.night.id, actor, Command::ReplaceLink { entrant: one.placing().entrant.into() })
                .await
            {
                Err(StoreError::Damaged { .. }) => {}
                other => other?,
            }
        }
        self.change_shop(account, move |shop, context| Ok((shop.replace_pass(context, id, old.as_deref())?, ()))).await
    }

    /// Also of one that is closed.
    pub async fn set_season(
        &self,
        account: &str,
        actor: &Actor,
        event: &str,
        season: Option<SeasonId>,
    ) -> Result<(), StoreError> {
        self.command(account, event, actor, Command::Configure(Changes { season: Some(season), ..Changes::default() }))
            .await
    }
}
