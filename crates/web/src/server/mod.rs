//! The state, who is asking, limits and problems.

pub(crate) mod addresses;
pub(crate) mod assets;
pub(crate) mod auth;
pub(crate) mod brand;
pub(crate) mod card_tables;
pub(crate) mod commands;
pub(crate) mod download;
pub(crate) mod jobs;
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod mirrors;
pub(crate) mod network;
pub(crate) mod odds;
pub(crate) mod presence;
pub(crate) mod problem;
pub(crate) mod queues;
pub(crate) mod room;
pub(crate) mod state;
pub(crate) mod ways;
