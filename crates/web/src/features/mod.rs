//! A folder for each subject, with its routes, pages, API and templates. None imports another.

pub(crate) mod accounts;
pub(crate) mod chat;
pub(crate) mod computer;
pub(crate) mod decks;
pub(crate) mod desk;
pub(crate) mod entrants;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod judging;
pub(crate) mod own;
pub(crate) mod passes;
pub(crate) mod people;
pub(crate) mod publishing;
pub(crate) mod race;
pub(crate) mod record;
pub(crate) mod room;
pub(crate) mod rounds;
pub(crate) mod seasons;
pub(crate) mod setup;
pub(crate) mod shop;
pub(crate) mod simulation;
pub(crate) mod standings;
pub(crate) mod systems;
pub(crate) mod till;
