//! Those that need other programs. Some stop PostgreSQL, so run them one at a time.

mod clock;
mod connecting;
mod flush;
mod full_disk;
mod going_back;
mod mixed;
mod outages;
mod proxy;
mod relay;
mod sharing;
mod surroundings;
