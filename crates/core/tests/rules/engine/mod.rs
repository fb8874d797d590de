mod ids;
mod journal;
mod limits;
mod permissions;
mod stale;
mod undo;
