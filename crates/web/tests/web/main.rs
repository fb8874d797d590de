#![allow(clippy::unwrap_used)]

mod api;
mod client;
mod pages;
mod safety;
mod translations;
