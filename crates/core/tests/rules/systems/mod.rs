mod after_the_cut;
pub(crate) mod brackets;
pub(crate) mod cut;
mod double_loss;
mod league;
