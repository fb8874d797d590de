//! The odds of each event, worked out in the background.

#[derive(Default)]
pub(crate) struct Board {}
