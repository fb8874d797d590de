//! A season's table, and the results of those of its events that have no site of their own.

use std::sync::Arc;

use askama::Template;
use roundcall_core::SeasonId;
use roundcall_core::people::Shop;
use roundcall_core::seasons::{Night, Placing, Seat, TableRow};
use roundcall_views::language::Text;
use roundcall_views::seasons::{self, InvitationDocument};

use super::{Frame, INDEX, InSeason, Site, folder_of};
use crate::features::publishing::summary;
use crate::server::problem::Problem;

#[derive(Template)]
#[template(path = "features/publishing/templates/season.html")]
struct SeasonPage<'a> {
    frame: &'a Frame,
    rules: Vec<Text>,
    table: Vec<TableRow<'a>>,
    invitations: Vec<InvitationDocument>,
    /// The newest first, each with its folder.
    nights: Vec<(String, &'a Night)>,
}

#[derive(Template)]
#[template(path = "features/publishing/templates/night.html")]
struct NightPage<'a> {
    frame: &'a Frame,
    rows: Vec<(u32, String)>,
}

impl Site {
    pub(in crate::features::publishing) fn add_season(
        &mut self,
        shop: &Shop,
        id: SeasonId,
        nights: &[Arc<Night>],
    ) -> Result<(), Problem> {
        let rules = &shop.season(id)?.rules;
        let frame = &self.frame(&rules.name, summary::season_details(self.language, shop, id), None);
        let page = SeasonPage {
            frame,
            rules: seasons::rules(self.language, rules),
            table: shop.table_of(id)?,
            invitations: seasons::invitations(shop, id, true),
            nights: nights.iter().enumerate().rev().map(|(index, night)| (folder_of(index), &**night)).collect(),
        };
        self.add_page(frame, INDEX, page)
    }

    /// It names only those who are in the table. A night holds real names, which for the others were never public.
    pub(in crate::features::publishing) fn add_night(
        &mut self,
        shop: &Shop,
        night: &Night,
        season: InSeason,
    ) -> Result<(), Problem> {
        let frame = &self.frame(&night.name, vec![self.language.date(night.day).to_string()], Some(season));
        let name = |seat: &Seat| match seat.person.and_then(|id| shop.person(id)) {
            Some((_, person)) => person.details.public_name(),
            None => frame.t("published-guest").to_string(),
        };
        let row = |one: &Placing| {
            let members = || one.seats.iter().map(name).collect::<Vec<_>>().join(", ");
            Some((one.rank.filter(|_| one.has_played)?, one.team.clone().unwrap_or_else(members)))
        };
        self.add_page(frame, INDEX, NightPage { frame, rows: night.placings.iter().filter_map(row).collect() })
    }
}
