//! What the commands that run a server share: where it listens, its banner, and how it stops.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::http::Uri;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use roundcall_store::Store;
use roundcall_web::{Capacity, Options, Posting, Server, Site};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Notify;

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(rust_embed::Embed)]
#[folder = "docs"]
struct Docs;

pub(crate) const PORT: u16 = 8080;
/// Tried after a busy one, since they are as easy to type.
const NEAR_PORTS: u16 = 9;
/// A hall's phones all connect in the same second when a round is published.
const BACKLOG: u32 = 8192;
/// For the database and backups.
const SPARE_FILES: u64 = 64;
/// Enough for the largest halls. A system that allows fewer is worth a word.
const AMPLE_CONNECTIONS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Address {
    /// The address to listen on. The default lets phones on the same network connect
    #[arg(long, env = "ROUNDCALL_HOST", default_value = "0.0.0.0", value_name = "ADDR", value_parser = host)]
    host: IpAddr,
    /// The port to listen on; 0 takes any free one [default: 8080]
    #[arg(long, env = "ROUNDCALL_PORT", value_name = "N")]
    port: Option<u16>,
    /// The address that players use, if it is not this computer's own, such as https://events.example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// Take each client's address from X-Forwarded-For. Only for a server that nobody can reach but through a proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The most connections at once, if the system allows as many open files. One address may have three quarters
    #[arg(long, default_value_t = 60_000, value_name = "N", value_parser = clap::value_parser!(u32).range(4..))]
    max_connections: u32,
    /// How long a client may stall before it is dropped
    #[arg(long, default_value_t = 30, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..))]
    client_timeout: u16,
    /// Take webhooks at this origin too, besides Discord's own. Every organiser can then make the server post there
    #[arg(long, env = "ROUNDCALL_WEBHOOK_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = origin)]
    webhook_origin: Vec<String>,
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let two servers have one port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) fn origin(text: &str) -> Result<String, String> {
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
    fn capacity(&self) -> Capacity {
        let wanted = u64::from(self.max_connections) + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        Capacity {
            connections: files.saturating_sub(SPARE_FILES).max(4) as usize,
            patience: Duration::from_secs(self.client_timeout.into()),
        }
    }

    pub(crate) fn listen(&self) -> Outcome<(TcpListener, Site)> {
        let address = SocketAddr::new(self.host, self.port.unwrap_or(PORT));
        let listener = bind(address).map_err(|error| {
            Failure::BadInput(match error.kind() {
                ErrorKind::AddrInUse => format!(
                    "port {} is already in use, perhaps by another Roundcall. Stop that program, or choose another with --port.",
                    address.port()
                ),
                _ => format!("cannot listen on {address}: {error}"),
            })
        })?;
        self.with_site(listener)
    }

    /// On the port that was asked for, or else the `usual` one. If that is busy, on another.
    pub(crate) fn listen_anywhere(&self, usual: Option<u16>) -> Outcome<(TcpListener, Site)> {
        let free = |port| {
            // Windows and macOS would let another program keep the port on loopback, where the browser goes.
            if self.host.is_unspecified() {
                drop(bind((Ipv4Addr::LOCALHOST, port).into())?);
            }
            bind((self.host, port).into())
        };
        let first = self.port.or(usual).unwrap_or(PORT);
        let near = (first..=first.saturating_add(NEAR_PORTS)).find_map(|port| free(port).ok());
        let any = || free(0).map_err(|error| Failure::BadInput(format!("cannot listen on {}: {error}", self.host)));
        self.with_site(near.map_or_else(any, Ok)?)
    }

    pub(crate) fn on_this_computer(&self, port: u16) -> SocketAddr {
        Site { listening: (self.host, port).into(), public_url: None }.local_address()
    }

    fn with_site(&self, listener: TcpListener) -> Outcome<(TcpListener, Site)> {
        let site = Site { listening: listener.local_addr()?, public_url: self.public_url.clone() };
        Ok((listener, site))
    }
}

/// What differs between the commands that serve.
pub(crate) struct Occasion {
    /// Where the data is, in words.
    pub(crate) data: String,
    pub(crate) invitation: Option<String>,
    /// Given by a double-click, whose pages have a button for it.
    pub(crate) quit: Option<Arc<Notify>>,
    /// A demo's invented players stay out of real channels.
    pub(crate) reaches_discord: bool,
}

fn banner(
    site: &Site,
    shared: &[String],
    cramped: Option<usize>,
    Occasion { data, invitation, quit, .. }: Occasion,
) -> String {
    let stopping = if quit.is_some() { "" } else { " Ctrl+C stops it." };
    let mut lines = vec![format!("Roundcall {} is running.{stopping}\n", env!("CARGO_PKG_VERSION"))];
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
    lines
        .extend(cramped.map(|most| {
            format!("  Connections       at most {most}, by the system's limit on open files (ulimit -n)")
        }));
    lines.extend(invitation.map(|invitation| format!("\n{invitation}")));
    // Last, since a small window shows only the end.
    lines.extend(quit.map(|_| "\nTo stop Roundcall, close this window or choose Quit in its pages.".into()));
    lines.join("\n")
}

/// Serves until the system tells it to stop, or `until`.
pub(crate) async fn serve(
    address: &Address,
    (listener, site): (TcpListener, Site),
    store: Store,
    occasion: Occasion,
    until: impl Future<Output = ()>,
) -> Outcome {
    let admin_token = std::env::var("ROUNDCALL_ADMIN_TOKEN")
        .ok()
        .map(|token| token.trim().to_owned())
        .filter(|token| !token.is_empty());
    let server = Server::new(
        store,
        Options {
            admin_token,
            behind_proxy: address.behind_proxy,
            quit: occasion.quit.clone(),
            manual: |name| Docs::get(name).map(|file| file.data),
            posting: Posting {
                reaches_discord: occasion.reaches_discord,
                other_origins: address.webhook_origin.clone(),
                ..Posting::default()
            },
            ..Options::new(site.clone())
        },
    );
    let signal = stop_signal()?;
    let stop = async {
        tokio::select! {
            () = signal => {}
            () = until => {}
        }
    };
    let capacity = address.capacity();
    let cramped =
        Some(capacity.connections).filter(|&most| most < AMPLE_CONNECTIONS.min(address.max_connections as usize));
    output::print(&banner(&site, &server.addresses(), cramped, occasion))?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), connections = capacity.connections, "started");
    server.run(listener, capacity, stop).await;
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
