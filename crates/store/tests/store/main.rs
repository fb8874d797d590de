#![allow(clippy::unwrap_used)]

mod accounts;
mod archive;
mod backups;
mod cards;
mod equipped_sharing;
mod formats;
mod journal;
mod machine;
mod sqlite;
