use crate::failure::{Failure, Outcome};
use crate::logging;
use crate::output;
use crate::server::{self, PORT};
use crate::storage::Storage;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    storage: Storage,
    /// The port that the server listens on
    #[arg(long, default_value_t = PORT, value_name = "N")]
    port: u16,
    /// The server's public address, for a link to open on another computer
    #[arg(long, value_name = "URL", value_parser = server::origin)]
    public_url: Option<String>,
    /// Another organiser than the server's owner
    #[arg(long, default_value = "", hide_default_value = true, value_name = "NAME")]
    organiser: String,
}

pub(crate) fn run(args: Args) -> Outcome {
    logging::block_on(async {
        let accounts = args.storage.open_existing().await?.accounts();
        let unknown = || Failure::BadInput(format!("no organiser is called {:?}", args.organiser));
        let link = accounts.new_password_link(&accounts.named(&args.organiser).await?.ok_or_else(unknown)?.id).await?;
        output::note(
            "With the server running, open this link within a day. It works once, and signs out every device:",
        );
        let origin = args.public_url.unwrap_or_else(|| format!("http://127.0.0.1:{}", args.port));
        output::print(&format!("{origin}/password/{link}"))
    })
}
