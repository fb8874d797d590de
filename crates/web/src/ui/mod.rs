//! What the features share: the frame, forms, notices, paging and the page cache.

pub(crate) mod attention;
pub(crate) mod feature;
pub(crate) mod fields;
mod form_reading;
pub(crate) mod forms;
pub(crate) mod frame;
mod help;
mod icons;
pub(crate) mod json;
pub(crate) mod notices;
pub(crate) mod page;
pub(crate) mod page_cache;
pub(crate) mod paging;
pub(crate) mod parts;
pub(crate) mod problems;
pub(crate) mod share;
pub(crate) mod subject;
pub(crate) mod times;
pub(crate) mod uploads;
