mod money;
mod payments;
mod prizes;
mod room;
