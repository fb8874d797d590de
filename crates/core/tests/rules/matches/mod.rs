mod end_of_time;
mod forfeits;
mod reports;
mod results;
mod teams;
