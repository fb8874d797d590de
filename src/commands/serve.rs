use axum::http::Uri;
use roundcall_store::{Database, Store};
use roundcall_web::Site;

use crate::failure::Outcome;
use crate::server::{self, Address, Storage};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    storage: Storage,
    /// The address that players use, if it is not this computer's own, such as https://events.example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
}

fn origin(text: &str) -> Result<String, String> {
    let uri: Uri = text.parse().map_err(|error| format!("{error}"))?;
    match (uri.scheme_str(), uri.authority(), uri.path(), uri.query()) {
        (Some(scheme @ ("http" | "https")), Some(host), "/", None) => Ok(format!("{scheme}://{host}")),
        _ => Err("give a scheme and a host without a path, such as https://events.example.org".into()),
    }
}

pub(crate) fn run(args: Args) -> Outcome {
    server::block_on(async {
        let listener = args.address.listen().await?;
        let site = Site { listening: listener.local_addr()?, public_url: args.public_url };
        let path = args.storage.database_path()?;
        let store = Store::new(Database::open(&path).await?)?;
        let mut invitation = None;
        if !store.accounts().has_password().await? {
            let (url, link) =
                (site.public_url.clone().unwrap_or(site.local_url()), store.accounts().new_password_link().await?);
            invitation = Some(format!("Open this link to set your password. It works once:\n  {url}/password/{link}"));
        }
        server::serve(listener, site, store, &path.display().to_string(), invitation).await
    })
}
