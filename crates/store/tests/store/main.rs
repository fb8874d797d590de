#![allow(clippy::unwrap_used)]

mod accounts;
mod archive;
mod backups;
mod cards;
mod formats;
mod journal;
mod machine;
mod needs_services_sharing;
mod sqlite;
