//! The pairing crate, tested through its public interface.

mod by_number;
mod draws;
mod exactness;
mod fairness;
mod fields;
mod limits;
mod mending;
mod oracles;
mod pods;
mod rules;
