use roundcall_store::{Database, OWNER, Store, random_token};

use crate::failure::Outcome;
use crate::logging;
use crate::samples;
use crate::server::{self, Address, Occasion};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    address: Address,
}

pub(crate) fn run(args: Args) -> Outcome {
    let folder = tempfile::Builder::new().prefix("roundcall-demo-").tempdir()?;
    logging::block_on(async {
        let (listener, site) = args.address.listen()?;
        let store = Store::new(Database::open(&folder.path().join("demo.db")).await?)?;
        let (link, password) = (store.accounts().new_password_link(OWNER).await?, random_token::<12>()?);
        let session = store.accounts().set_password(&link, samples::ORGANISER, &password).await?;
        samples::add(&store).await?;
        let url = site.local_url();
        let invitation = format!("This link signs you in (the password is {password}):\n  {url}/sign-in/{session}");
        let data = "sample events with invented players, thrown away on stopping".into();
        let occasion = Occasion { data, invitation: Some(invitation), quit: None, reaches_discord: false };
        server::serve(&args.address, (listener, site), store, occasion, std::future::pending()).await
    })
}
