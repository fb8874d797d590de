//! The demo's shop: its regulars, and a season that is half played.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use roundcall_core::people::Details;
use roundcall_core::seasons::{Points, SeasonRules};
use roundcall_core::sheets::NewEntrant;
use roundcall_core::{Changes, Command, SeasonId, Uid};
use roundcall_store::{OWNER, Store};

use super::{SHOP, Sample, people};
use crate::failure::Outcome;

const WEEKS_PLAYED: usize = 4;

pub(super) async fn add(store: &Store) -> Outcome {
    let points = Points { attendance: 1, win: 3, draw: 1, places: vec![3, 2, 1] };
    let rules = SeasonRules {
        name: "Winter league".into(),
        points,
        best: Some(6),
        invitations: 1,
        bar_invited: false,
        follows: None,
    };
    let begin = |shop: &roundcall_core::people::Shop, context: &roundcall_core::Context| {
        let id = SeasonId(Uid::fresh(context, 0));
        Ok(([shop.describe(Some(SHOP), Some("EUR"))?, shop.add_season(id, rules, context.now)?].concat(), id))
    };
    let (season, today) =
        (store.change_shop(OWNER, begin).await?, TimeZone::system().to_datetime(Timestamp::now()).date());
    for week in 0..WEEKS_PLAYED {
        // Somebody else stays at home each week.
        let present = people().take(14).enumerate().filter(|(place, _)| (place + week) % (5 + week) != 0);
        let mut night =
            Sample::new(store, "Weekly league", "vanguard", present.map(|(_, name)| NewEntrant::named(name)).collect())
                .await?;
        let date = Some(Some(today.saturating_sub((7 * (WEEKS_PLAYED - week) as i32).days())));
        night.run(Command::Configure(Changes { date, season: Some(Some(season)), ..Changes::default() })).await?;
        night.play(4, 0).await?;
        night.run(Command::Close { dismiss: false }).await?;
    }
    let describe = |shop: &roundcall_core::people::Shop, context: &roundcall_core::Context| {
        let child = Details { short_name: true, notes: "Comes with her father.".into(), ..Details::named("Zofia Lis") };
        let new = [child, Details::named("Borys Novak")].into_iter().enumerate();
        let added = new
            .map(|(place, details)| shop.add(context, roundcall_core::PersonId(Uid::fresh(context, place)), details));
        Ok((added.collect::<Result<Vec<_>, _>>()?.concat(), ()))
    };
    Ok(store.change_shop(OWNER, describe).await?)
}
