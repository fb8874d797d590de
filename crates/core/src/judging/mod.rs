//! Officials, calls, appeals and penalties.

pub(crate) mod appeals;
pub mod calls;
pub(crate) mod officials;
pub mod penalties;
pub(crate) mod state;
