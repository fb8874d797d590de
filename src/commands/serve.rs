use roundcall_store::{Database, OWNER, Store};

use crate::failure::Outcome;
use crate::server::{self, Address, Storage};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    storage: Storage,
}

pub(crate) fn run(args: Args) -> Outcome {
    server::block_on(async {
        let (listener, site) = args.address.listen().await?;
        let path = args.storage.database_path()?;
        let store = Store::new(Database::open(&path).await?)?;
        let mut invitation = None;
        if !store.accounts().has_password().await? {
            let (url, link) = (site.local_url(), store.accounts().new_password_link(OWNER).await?);
            invitation = Some(format!("Open this link to set your password. It works once:\n  {url}/password/{link}"));
        }
        server::serve(listener, site, store, &path.display().to_string(), invitation).await
    })
}
