mod limits;
mod live;
mod page_cache;
pub(crate) mod privacy;
mod rate_limits;
mod safety;
