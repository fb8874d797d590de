#![allow(clippy::unwrap_used)]

mod accounts;
mod archive;
mod backups;
mod cards;
mod damage;
mod discord;
mod formats;
mod games;
mod journal;
mod keeping_people;
mod machine;
mod migration;
mod needs_services_sharing;
mod people;
mod seasons;
mod shop;
mod sqlite;
mod till;
mod withdrawals;
