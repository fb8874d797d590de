//! How much a client may ask for: bodies, connections, slow answers and rates.

pub(crate) mod bodies;
pub(crate) mod connections;
pub(crate) mod heavy;
pub(crate) mod rate_limit;
