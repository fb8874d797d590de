//! Fees and prizes. Roundcall keeps the tally: it takes no card and holds no balance.

pub(crate) mod door;
mod money;
pub(crate) mod payments;
pub(crate) mod prizes;
pub(crate) mod state;
pub(crate) mod tickets;
pub(crate) mod winnings;

pub use money::Currency;
pub use payments::{Amounts, Method, NewPayment, trading_day};
pub use prizes::{Award, Prize, PrizePreview, Prizes};
pub use tickets::Ticket;
pub use winnings::{ItemTie, Winner, Winnings};
