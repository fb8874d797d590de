//! What the commands that run a server share: where it listens, where its data lives, and its banner.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use axum::http::Uri;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use roundcall_store::Store;
use roundcall_web::{Options, Site};
use tokio::net::TcpListener;

use crate::failure::{Failure, Outcome};
use crate::output;

pub(crate) const PORT: u16 = 8080;
const DATABASE_FILE: &str = "roundcall.db";

#[derive(clap::Args)]
pub(crate) struct Address {
    /// The address to listen on. The default lets phones on the same network connect
    #[arg(long, default_value = "0.0.0.0", value_name = "ADDR", value_parser = host)]
    host: IpAddr,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = PORT, value_name = "N")]
    port: u16,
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

fn host(text: &str) -> Result<IpAddr, String> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "give an IP address, such as 0.0.0.0 or 127.0.0.1".into())
}

impl Address {
    pub(crate) async fn listen(&self) -> Outcome<(TcpListener, Site)> {
        let address = SocketAddr::new(self.host, self.port);
        let listener = TcpListener::bind(address).await.map_err(|error| {
            Failure::BadInput(match error.kind() {
                ErrorKind::AddrInUse => format!(
                    "port {} is already in use, perhaps by another Roundcall. Stop that program, or add --port {}.",
                    self.port,
                    self.port.checked_add(1).unwrap_or(PORT)
                ),
                _ => format!("cannot listen on {address}: {error}"),
            })
        })?;
        let site = Site { listening: listener.local_addr()?, public_url: self.public_url.clone() };
        Ok((listener, site))
    }
}

#[derive(clap::Args)]
pub(crate) struct Storage {
    /// The folder for events and the password [default: Roundcall's folder in your user's application data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A database to use instead of the one in the data folder, as sqlite:FILE
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

impl Storage {
    pub(crate) fn existing_database(&self) -> Outcome<PathBuf> {
        let (path, hint) = (self.database_path()?, "Give the same --data or --database as when starting the server.");
        if path.is_file() {
            Ok(path)
        } else {
            Err(Failure::BadInput(format!("there is no data at {}. {hint}", path.display())))
        }
    }

    pub(crate) fn database_path(&self) -> Outcome<PathBuf> {
        let path = match (&self.database, &self.data) {
            (Some(url), _) => match url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")) {
                Some(file) => file.into(),
                None => return Err(Failure::BadInput("--database takes only SQLite, written as sqlite:FILE".into())),
            },
            (None, Some(folder)) => folder.join(DATABASE_FILE),
            (None, None) => match directories::ProjectDirs::from("", "", "Roundcall") {
                Some(folders) => folders.data_local_dir().join(DATABASE_FILE),
                None => return Err(Failure::BadInput("there is no home folder: choose a folder with --data".into())),
            },
        };
        Ok(std::path::absolute(path)?)
    }
}

pub(crate) fn block_on(work: impl Future<Output = Outcome>) -> Outcome {
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(tracing_subscriber::filter::LevelFilter::WARN)
        .init();
    tokio::runtime::Runtime::new()?.block_on(work)
}

fn banner(site: &Site, data: &str, invitation: Option<String>) -> String {
    let shared = site.shared_urls();
    let mut lines = vec![format!("Roundcall {} is running. Ctrl+C stops it.\n", env!("CARGO_PKG_VERSION"))];
    if let Some(code) = shared.first().and_then(|url| QrCode::new(url).ok()) {
        // Drawn for a dark terminal. Phones read it on a light one too.
        let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        lines.push(format!("{picture}\n"));
    }
    lines.push(format!("  On this computer  {}", site.local_url()));
    lines.extend(shared.iter().map(|url| format!("  On phones         {url}")));
    if shared.is_empty() {
        lines.push("  On phones         not reachable: there is no network, or --host is this computer alone".into());
    }
    lines.push(format!("  Data              {data}"));
    lines.extend(invitation.map(|invitation| format!("\n{invitation}")));
    lines.join("\n")
}

/// Serves until told to stop. Every answered command is on disk already, so there is nothing to wait for.
pub(crate) async fn serve(
    listener: TcpListener,
    site: Site,
    store: Store,
    data: &str,
    invitation: Option<String>,
) -> Outcome {
    let admin_token = std::env::var("ROUNDCALL_ADMIN_TOKEN").ok().map(|token| token.trim().to_owned());
    let options = Options { site: site.clone(), admin_token: admin_token.filter(|token| !token.is_empty()) };
    let router = roundcall_web::router(store, options);
    output::print(&banner(&site, data, invitation))?;
    tokio::select! {
        served = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).into_future() => Ok(served?),
        stopped = stop_signal() => Ok(stopped?),
    }
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
