mod rosters;
mod signing_up;
