mod discord;
mod stand_in;
mod texts;
