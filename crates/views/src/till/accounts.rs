//! What each entrant has paid, and what is still to be settled with them.

use std::collections::HashSet;

use roundcall_core::{Entrant, Tournament};

use super::{money, parts};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Owes,
    NeverCame,
    Overpaid,
    Settled,
}

pub struct Account<'a> {
    pub entrant: &'a Entrant,
    pub name: String,
    pub standing: Standing,
    /// By method. Empty if they have paid nothing.
    pub paid: String,
    pub is_only_waived: bool,
    /// Empty for someone who has settled.
    pub remark: String,
}

/// Their public name, and their real one if that is another.
pub fn name_at_the_desk(tournament: &Tournament, entrant: &Entrant) -> String {
    let label = tournament.entrants().label(entrant.id);
    entrant
        .real_name
        .as_ref()
        .filter(|_| !tournament.has_teams())
        .map_or(label.clone(), |real| format!("{real} ({label})"))
}

/// Of all who owe or have paid, by name. Those with something to settle come first.
pub fn of(language: Language, tournament: &Tournament) -> Vec<Account<'_>> {
    let (settings, absent) =
        (tournament.settings(), tournament.paid_and_absent().map(|one| one.id).collect::<HashSet<_>>());
    let account = |entrant| {
        let (owed, paid) = (tournament.owed_by(entrant), tournament.paid_by(entrant.id));
        let (standing, key, amount) = match paid.total() - i64::from(settings.fee) {
            _ if owed > 0 => (Standing::Owes, "account-owes", owed.into()),
            _ if paid.is_nothing() => return None,
            _ if absent.contains(&entrant.id) => (Standing::NeverCame, "account-never-came", 0),
            over @ 1.. => (Standing::Overpaid, "account-overpaid", over),
            _ => (Standing::Settled, "", 0),
        };
        let remark = (!key.is_empty())
            .then(|| language.t(key).with("amount", money(language, &settings.currency, amount)).to_string());
        let is_only_waived = paid.total() == 0;
        let (name, paid) = (name_at_the_desk(tournament, entrant), parts(language, &settings.currency, paid));
        Some(Account { entrant, name, standing, paid, is_only_waived, remark: remark.unwrap_or_default() })
    };
    let mut all: Vec<_> = tournament.entrants().iter().filter_map(account).collect();
    language.sort_by_name(&mut all, |one| &one.name);
    all.sort_by_key(|one| one.standing);
    all
}
