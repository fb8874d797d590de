mod forms;
mod history;
mod stale;
