//! Handing out the prizes.

use askama::Template;
use roundcall_core::till::{Award, ItemTie, Winner};
use roundcall_core::{Duty, Tournament, Uid};
use roundcall_views::till::accounts::name_at_the_desk;
use roundcall_views::till::{self};

use crate::server::auth::{self, Staff};
use crate::server::state::Event;
use crate::ui::frame::{Frame, Side};
use crate::ui::page::{Page, Rendered, render};
use crate::ui::paging::Paged;

#[derive(Template)]
#[template(path = "features/till/templates/prizes.html")]
struct Prizes<'a> {
    page: &'a Page,
    frame: Frame,
    is_played_out: bool,
    /// Shares are of what has been paid, so they grow as debts come in.
    waits_for_fees: bool,
    ties: Vec<(ItemTie, Equals)>,
    rows: Paged<Row>,
}

/// Each one's id and name, and whether they have the item.
type Equals = Vec<(Uid, String, bool)>;

struct Row {
    id: Uid,
    place: Option<u32>,
    name: String,
    due: String,
    collected: bool,
    /// Empty if they owe nothing.
    owes: String,
    /// For someone who has had something else: that, and how to put it right.
    change: Vec<String>,
}

fn row(page: &Page, tournament: &Tournament, winner: Winner) -> Row {
    let (entrant, currency) = (&tournament.entrants()[winner.entrant], &tournament.settings().currency);
    let worded = |key: &str, award: &Award| {
        (!award.is_nothing())
            .then(|| page.t(key).with("prize", till::award(page.language, currency, award)).to_string())
    };
    let change = winner.collected.iter().filter(|_| winner.differs()).flat_map(|had| {
        [
            worded("prize-had", had),
            worded("prize-to-give", &winner.due.beyond(had)),
            worded("prize-to-take-back", &had.beyond(&winner.due)),
        ]
    });
    Row {
        id: entrant.uid,
        place: winner.place,
        name: name_at_the_desk(tournament, entrant),
        due: till::award(page.language, currency, &winner.due),
        collected: winner.has_collected(),
        owes: Some(tournament.owed_by(entrant))
            .filter(|&owed| owed > 0)
            .map(|owed| page.t("account-owes").with("amount", page.money(currency, owed)).to_string())
            .unwrap_or_default(),
        change: change.flatten().collect(),
    }
}

pub(super) async fn show(Staff(actor): Staff, Event(live): Event, page: Page) -> Rendered {
    let (tournament, page, search) = (live.read(), &page, page.search());
    auth::require(&tournament, &actor, Duty::Desk)?;
    let (mut all, entrants) = (tournament.winnings(), tournament.entrants());
    all.winners.retain(|one| entrants[one.entrant].is_found_by_staff(&search));

    let with_equals = |tie: ItemTie| {
        let equals =
            tie.among.iter().map(|&id| (entrants[id].uid, entrants.label(id), tie.given_to == Some(id))).collect();
        (tie, equals)
    };
    render(Prizes {
        page,
        frame: Frame::new(page, &tournament, Side::Desk),
        is_played_out: tournament.is_played_out(),
        waits_for_fees: tournament.settings().prizes.has_shares() && tournament.owing().next().is_some(),
        ties: all.ties.into_iter().filter(|tie| tie.needs_a_choice).map(with_equals).collect(),
        rows: Paged::of(page, all.winners, |one| row(page, &tournament, one)),
    })
}
