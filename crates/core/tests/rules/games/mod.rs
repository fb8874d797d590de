//! Pods, age divisions and booster drafts.

mod divisions;
mod draft;
mod mirror;
mod pods;
