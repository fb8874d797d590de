//! A booster draft's pods as pages list them.

use roundcall_core::{Entrant, Tournament};
use roundcall_views::language::{Language, Text};
use roundcall_views::systems::draft::pod_name;

/// Each one's name, and its seats with who has them.
pub(crate) type Pods = Vec<(Text, Vec<(usize, String)>)>;

pub(crate) fn pods(language: Language, tournament: &Tournament) -> Pods {
    pods_where(language, tournament, |_| true)
}

pub(crate) fn pods_where(language: Language, tournament: &Tournament, is_wanted: impl Fn(u8) -> bool) -> Pods {
    let labelled = |(seat, one): (usize, &Entrant)| (seat, tournament.entrants().label(one.id));
    let all = (0..).zip(tournament.drafters()).filter(|(pod, seats)| is_wanted(*pod) && !seats.is_empty());
    all.map(|(pod, seats)| (pod_name(language, pod), seats.into_iter().map(labelled).collect())).collect()
}
