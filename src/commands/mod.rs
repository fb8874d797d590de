pub(crate) mod demo;
pub(crate) mod finalists;
pub(crate) mod pair;
pub(crate) mod reset_password;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod simulate;
pub(crate) mod standings;
