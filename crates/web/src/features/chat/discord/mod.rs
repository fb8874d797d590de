//! Posting to a shop's Discord webhook.

pub(super) mod address;
pub(super) mod api;
pub(super) mod page;
mod pending;
pub(super) mod poster;
mod request;
