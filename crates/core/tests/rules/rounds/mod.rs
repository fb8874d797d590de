mod blocks;
mod clock;
mod drafts;
mod mending;
mod mendings;
mod on_the_day;
mod pairing;
