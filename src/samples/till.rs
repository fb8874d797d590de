//! The demo's fees and prizes.

use roundcall_core::till::{Method, Prize, Prizes};
use roundcall_core::{Changes, Command};

use super::Sample;
use crate::failure::Outcome;

/// So many have come through the door, and the rest owe.
pub(super) async fn charge(sample: &Sample, paying: u32) -> Outcome {
    let (share, item) =
        (|share| Prize { share, ..Prize::default() }, |item: &str| Prize { item: item.into(), ..Prize::default() });
    let prizes = Prizes {
        places: [30, 20, 10, 10].map(share).into(),
        win: item("Booster pack"),
        attendance: item("Promo card"),
    };
    sample.run(Command::Configure(Changes { fee: Some(600), prizes: Some(prizes), ..Changes::default() })).await?;
    for (number, method) in
        (1..=paying).zip([Method::Card, Method::Cash, Method::Card, Method::Credit].into_iter().cycle())
    {
        sample.run(Command::Arrive { entrant: number.into(), method: Some(method) }).await?;
    }
    Ok(())
}
