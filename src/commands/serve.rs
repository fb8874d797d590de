use roundcall_store::{OWNER, Store};

use crate::failure::{Failure, Outcome};
use crate::logging::Logging;
use crate::server::{self, Address, Occasion};
use crate::storage::Storage;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    storage: Storage,
    #[command(flatten)]
    logging: Logging,
}

pub(crate) fn run(args: Args) -> Outcome {
    args.logging.block_on(async {
        let (listener, site) = args.address.listen()?;
        let store = Store::new(args.storage.open().await?)?;
        let (data, mut invitation) = (store.database().to_string(), None);
        if !store.accounts().has_password().await? {
            let (url, link) = (
                site.public_url.clone().filter(|_| site.is_https()).unwrap_or_else(|| site.local_url()),
                store
                    .accounts()
                    .new_password_link(OWNER)
                    .await
                    .map_err(|error| Failure::BadInput(format!("cannot use {data}: {error}")))?,
            );
            invitation = Some(format!("Open this link to set your password. It works once:\n  {url}/password/{link}"));
        }
        server::serve(
            &args.address,
            (listener, site),
            store,
            Occasion { data, invitation, quit: None, reaches_discord: true },
            std::future::pending(),
        )
        .await
    })
}
