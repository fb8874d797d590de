//! Roundcall's pages, JSON API and live updates. This crate is internal: its API may change in any release.
//!
//! Imports run one way: `router`, `features`, `ui` and `live`, `server`.
//!
//! ```
//! use roundcall_store::{Database, Store};
//! use roundcall_web::{Capacity, Options, Server, Site};
//!
//! # tokio::runtime::Runtime::new().unwrap().block_on(async {
//! let folder = tempfile::tempdir().unwrap();
//! let store = Store::new(Database::open(&folder.path().join("events.db")).await.unwrap()).unwrap();
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
//! let site = Site { listening: listener.local_addr().unwrap(), public_url: None };
//! let server = Server::new(store, Options::new(site));
//! server.run(listener, Capacity { connections: 100, patience: std::time::Duration::from_secs(30) }, std::future::ready(())).await;
//! # })
//! ```

mod features;
mod live;
mod router;
mod server;
mod ui;

pub use features::chat::Posting;
pub use features::computer::failure::{NotStarted, show_failure};
pub use router::{Options, Server};
pub use server::limits::connections::{CameInBy, Capacity};
pub use server::network::adapters::Adapter;
pub use server::network::site::Site;
pub use server::state::Manual;
