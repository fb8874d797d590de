//! What an event is set up as, how far it has come, and closing it.

pub mod again;
pub(crate) mod announcements;
pub(crate) mod attention;
pub(crate) mod closing;
pub(crate) mod ending;
pub(crate) mod policies;
pub(crate) mod progress;
pub(crate) mod queue;
pub(crate) mod settings;
pub(crate) mod stages;
pub(crate) mod state;
pub(crate) mod summary;
