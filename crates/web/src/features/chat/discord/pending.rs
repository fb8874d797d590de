//! A waiting post, held against its event as that is now.

use std::sync::Arc;

use jiff::SignedDuration;
use roundcall_core::Tournament;
use roundcall_store::StoreError;
use roundcall_store::discord::{Progress, Topic, Waiting};
use roundcall_views::language::Language;
use sha2::{Digest, Sha256};

use crate::features::chat::wording::EventText;
use crate::server::state::App;

/// Discord's limit. It is counted here in UTF-16, which is never fewer than characters.
const MESSAGE_LENGTH: usize = 2000;
/// Of the standings, in each block or division.
const PLACES: usize = 32;
/// In place of a count of lines.
const ALL_SENT: u32 = u32::MAX;

fn keeps_for(topic: Topic) -> SignedDuration {
    match topic {
        Topic::Pairings | Topic::Standings => SignedDuration::from_hours(3),
        Topic::Champion => SignedDuration::from_hours(24),
    }
}

/// Of what a post tells, whatever the language and the names, but for a winner's.
fn fingerprint(event: &Tournament, topic: Topic) -> String {
    let figures: Vec<usize> = match event.round_in_play().filter(|_| topic == Topic::Pairings) {
        Some(round) => {
            let seated = event.matches_in(round).flat_map(|one| {
                let table = one.table().map_or(0, |table| table.number as usize);
                one.entrants().iter().flat_map(move |entrant| [table, entrant.index()])
            });
            seated.collect()
        }
        None => {
            event.standings().rows.iter().flat_map(|row| [row.entrant.index(), row.rank, row.points as usize]).collect()
        }
    };
    let words: Vec<String> = match topic {
        Topic::Pairings => event
            .round_in_play()
            .iter()
            .flat_map(|round| &round.race)
            .map(|race| format!("{} {}", race.scenario, race.minutes))
            .collect(),
        Topic::Standings => vec![],
        Topic::Champion => event
            .standings()
            .rows
            .iter()
            .filter(|row| row.rank == 1)
            .map(|row| event.entrants().label(row.entrant))
            .collect(),
    };
    let figures = figures.into_iter().flat_map(|one| (one as u64).to_le_bytes());
    hex::encode(Sha256::digest(figures.chain(words.concat().into_bytes()).collect::<Vec<_>>()))
}

/// As many whole lines as fit, and how many those are. A line that is too long by itself is cut.
fn first_message(lines: &[String]) -> (String, usize) {
    let mut length = 0;
    let fits = |line: &&String| {
        length += line.encode_utf16().count() + 1;
        length <= MESSAGE_LENGTH + 1
    };
    match (lines.iter().take_while(fits).count(), lines.first()) {
        (0, Some(long)) => (long.chars().take(MESSAGE_LENGTH / 2 - 1).chain(['…']).collect(), 1),
        (count, _) => (lines[..count].join("\n"), count),
    }
}

pub(super) struct Pending {
    pub(super) post: Waiting,
    pub(super) event: Arc<Tournament>,
    fingerprint: String,
}

impl Pending {
    /// None if it is stale, or has all been sent.
    async fn of(app: &App, post: &Waiting) -> Result<Option<Self>, StoreError> {
        if post.age > keeps_for(post.topic) {
            return Ok(None);
        }
        let event = match app.store.tournament(&post.tournament).await {
            Ok(live) => live.read(),
            Err(StoreError::UnknownTournament | StoreError::Damaged { .. }) => return Ok(None),
            Err(other) => return Err(other),
        };
        let fingerprint = fingerprint(&event, post.topic);
        let is_due = post.topic.round_in(&event) == Some(post.round)
            && post.sent != Progress { fingerprint: fingerprint.clone(), lines: ALL_SENT };
        // A command is on disk a moment before it is in memory.
        Ok((is_due || event.version() < post.version).then(|| Self { post: post.clone(), event, fingerprint }))
    }

    /// Those of that shop, oldest first, and the rows that need wait no longer.
    pub(super) async fn all(app: &App, account: &str) -> Result<(Vec<Self>, Vec<Waiting>), StoreError> {
        let (mut pending, mut over) = (vec![], vec![]);
        for post in app.store.database().discord().waiting(account).await? {
            match Self::of(app, &post).await? {
                Some(one) => pending.push(one),
                None => over.push(post),
            }
        }
        Ok((pending, over))
    }

    pub(super) fn text(&self, language: Language) -> EventText<'_> {
        let (id, event) = (&self.post.tournament, &self.event);
        EventText { language: language.for_event(event), id, event, topic: self.post.topic }
    }

    /// With how far the post will then have come.
    pub(super) fn next_message(&self, app: &App, language: Language) -> (String, Progress) {
        let sent = &self.post.sent;
        let is_begun = sent.fingerprint == self.fingerprint;
        let lines = self.text(language).lines(app, PLACES, !is_begun && !sent.fingerprint.is_empty());
        let from = if is_begun { sent.lines as usize } else { 0 };
        let rest: Vec<_> = lines.iter().skip(from).map(|line| line.for_discord()).collect();
        let (message, count) = first_message(&rest);
        let lines = if count == rest.len() { ALL_SENT } else { (from + count) as u32 };
        (message, Progress { fingerprint: self.fingerprint.clone(), lines })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_takes_whole_lines_up_to_discords_limit() {
        let taken = |second: usize| first_message(&["🂡".repeat(500), "a".repeat(second)]).1;
        assert_eq!((taken(999), taken(1000)), (2, 1));
    }

    #[test]
    fn a_line_that_is_longer_than_a_message_is_cut() {
        let (message, count) = first_message(&["🂡".repeat(3000), "next".into()]);
        assert!(count == 1 && message.ends_with('…') && message.encode_utf16().count() <= MESSAGE_LENGTH);
    }
}
