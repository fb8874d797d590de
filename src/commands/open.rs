//! What a double-click runs. Being able to write to the data, and not coming from this computer, is what signs one in.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use roundcall_store::{Database, Store, StoreError};
use roundcall_web::NotStarted;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::Notify;

use crate::failure::{Failure, Outcome};
use crate::logging::Logging;
use crate::server::{self, Address, Occasion};
use crate::storage::Storage;
use crate::{awake, output};

/// In the data folder. It is kept for the next start, so that QR codes go on working.
const PORT: &str = "port";
/// Locked for as long as the server at that port takes visitors.
const RUNNING: &str = "open.lock";
/// Starts take turns by its lock, since SQLite refuses one of two that create a database at once.
const STARTING: &str = "start.lock";
/// A click in a console window holds up whatever writes to it.
const LOG: &str = "roundcall.log";
/// For another Roundcall on this data to finish quitting.
const PATIENCE: Duration = Duration::from_secs(15);
/// For the last page to fetch its styles.
const LINGER: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    storage: Storage,
}

pub(crate) fn run(args: &Args) -> ExitCode {
    let Err(failure) = Runtime::new().map_err(Failure::from).and_then(|runtime| runtime.block_on(open(args))) else {
        return ExitCode::SUCCESS;
    };
    let not_started = match &failure {
        Failure::BadInput(cause) | Failure::InUse(cause) => {
            NotStarted { cause: cause.clone(), is_in_use: matches!(failure, Failure::InUse(_)) }
        }
        Failure::No | Failure::RematchNeeded { .. } => return failure.report(),
    };
    let status = failure.report();
    let is_shown = Runtime::new().and_then(|runtime| runtime.block_on(show(not_started))).is_ok();
    if !is_shown && std::io::stdin().is_terminal() {
        output::note("Press Enter to close.");
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    status
}

async fn show(failure: NotStarted) -> std::io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    webbrowser::open(&format!("http://{}/", listener.local_addr()?))?;
    roundcall_web::show_failure(listener, failure).await;
    Ok(())
}

fn file(folder: &Path, name: &str) -> Outcome<File> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::BadInput(format!("cannot use {} as a folder: {error}", folder.display())))?;
    let path = folder.join(name);
    let opened = OpenOptions::new().create(true).append(true).read(true).open(&path);
    opened.map_err(|error| Failure::BadInput(format!("cannot use {}: {error}", path.display())))
}

fn last_port(database: &Database) -> Option<u16> {
    database.noted(PORT)?.trim().parse().ok()
}

async fn open(args: &Args) -> Outcome {
    let folder = args.storage.folder()?;
    Logging::default().write_to(file(&folder, LOG)?);
    let turn = file(&folder, STARTING)?;
    turn.lock()?;
    let began = Instant::now();
    loop {
        let is_running = matches!(file(&folder, RUNNING)?.try_lock_shared(), Err(TryLockError::WouldBlock));
        let database = args.storage.open().await?;
        if let Some(port) = last_port(&database).filter(|_| is_running) {
            drop(turn);
            return join(&database, args.address.on_this_computer(port)).await;
        }
        match Store::new(database) {
            Err(StoreError::InUse(_)) if began.elapsed() < PATIENCE => {
                tokio::time::sleep(Duration::from_millis(250)).await
            }
            store => return start(&args.address, store?, file(&folder, RUNNING)?, turn).await,
        }
    }
}

async fn link(database: &Database, server: SocketAddr) -> Outcome<String> {
    Ok(format!("http://{server}/open/{}", database.accounts().new_opening().await?))
}

async fn join(database: &Database, server: SocketAddr) -> Outcome {
    let link = link(database, server).await?;
    database.close().await;
    output::print(&format!("Roundcall is running already. This link signs you in, once:\n  {link}"))?;
    webbrowser::open(&link).map_err(|error| Failure::BadInput(format!("cannot open the browser: {error}")))
}

async fn start(address: &Address, store: Store, running: File, turn: File) -> Outcome {
    let (database, last) = (store.database().clone(), last_port(store.database()));
    let (listener, site) = address.listen_anywhere(last)?;
    let port = site.listening.port();
    // On a full disk the events can still be read.
    if last == Some(port) || database.note(PORT, &format!("{port}\n")).is_ok() {
        running.lock()?;
    }
    drop(turn);
    let server = address.on_this_computer(port);
    let link = link(&database, server).await.unwrap_or_else(|_| format!("http://{server}/"));
    let invitation = Some(format!("If no browser opens, this link signs you in, once:\n  {link}"));
    // A browser in the terminal does not return until it is closed.
    std::thread::spawn(move || {
        webbrowser::open(&link).inspect_err(|error| tracing::warn!("cannot open the browser: {error}"))
    });
    let quit = Arc::new(Notify::new());
    let occasion =
        Occasion { data: database.to_string(), invitation, quit: Some(Arc::clone(&quit)), reaches_discord: true };
    let until = async {
        tokio::select! {
            () = quit.notified() => {}
            () = awake::keep(database) => {}
        }
        drop(running);
        tokio::time::sleep(LINGER).await;
    };
    server::serve(address, (listener, site), store, occasion, until).await
}
