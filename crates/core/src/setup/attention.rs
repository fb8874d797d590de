//! What the desk has still to put right, or should know before it goes on.

use serde::Serialize;
use utoipa::ToSchema;

use crate::decks::Due;
use crate::{CommandKind, EntrantId, EntrantState, MatchId, PenaltyId, Step, Tournament, Uid};

/// How many entrants get a line of their own, or are named in one.
const NAMED: usize = 5;

/// It stands for as long as its cause does. It serialises as a `code` and the values that its message speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Attention {
    /// Calls that are left from a round that is over.
    Undecided {
        count: usize,
    },
    Appealed {
        count: usize,
    },
    Proposed {
        count: usize,
    },
    /// A loss that has no next match in sight. `round` is that of the match just played, if it could take that.
    Unserved {
        penalty: PenaltyId,
        name: String,
        round: Option<u32>,
    },
    Checking {
        count: usize,
    },
    /// Taps at that race came too late to count.
    Clash {
        #[serde(rename = "match")]
        match_id: MatchId,
        round: u32,
        table: u32,
    },
    HeldUp {
        count: usize,
    },
    /// Sign-ups that may be someone who had entered already.
    InDoubt {
        count: usize,
    },
    Absent {
        count: usize,
    },
    NoTable {
        entrant: Uid,
        name: String,
        round: u32,
    },
    /// They are back, and the match that they lost by leaving could still be played.
    ForfeitStands {
        entrant: Uid,
        name: String,
        table: u32,
    },
    /// They dropped as the winner, and a rival has come back since.
    WinnerLeft {
        entrant: Uid,
        name: String,
    },
    /// Their list is of another nation than the one that the cut would go by.
    OtherNation {
        entrant: Uid,
        name: String,
        nation: String,
    },
    /// A correction would give another list. Undoing `entry` withdraws the cut.
    CutOutdated {
        entry: u64,
    },
    /// The stage plans more `rounds` than are `sure` to need no rematch.
    MayRunOut {
        count: usize,
        rounds: u32,
        sure: u32,
        can_be_league: bool,
    },
    OtherCutAdvised {
        count: usize,
        places: u32,
    },
    /// They play with the oldest, until their year of birth is given.
    NoDivision {
        count: usize,
        names: String,
    },
    MissingDecks {
        count: usize,
    },
    ProxiesOut {
        count: usize,
    },
    MissingPlayerIds {
        count: usize,
    },
    MissingDeckCodes {
        count: usize,
    },
    QueueReady {
        count: usize,
    },
    /// It has been put out of use under an open match.
    TableOut {
        #[serde(rename = "match")]
        match_id: MatchId,
        table: u32,
    },
    PastLastTable {
        count: usize,
        table: u32,
    },
    /// Once the last round has been played.
    Owed {
        count: usize,
        amount: u64,
    },
    /// Items whose places are shared, and that the organiser has yet to give to one of the equals.
    ItemsTied {
        count: usize,
    },
    /// What they collected is not what is due now.
    PrizeChanged {
        entrant: Uid,
        name: String,
    },
}

impl Tournament {
    pub fn attention(&self) -> Vec<Attention> {
        let step = self.next_step();
        let is_playing = matches!(step, Step::StartClock { .. } | Step::EnterResults { .. });
        let is_over = matches!(step, Step::Close { .. } | Step::Closed);
        let counted = |applies: bool, count: &dyn Fn() -> usize| applies.then(count).filter(|&count| count > 0);
        let in_state = |state| self.entrants().iter().filter(move |one| self.state_of(one) == state);
        let (open, unbegun) = (!self.is_closed(), self.published_rounds() == 0);
        let mut all = Vec::new();

        if open {
            all.extend(self.about_the_floor(is_playing));
        }
        all.extend(counted(open, &|| self.held_up().len()).map(|count| Attention::HeldUp { count }));
        let in_doubt = || in_state(EntrantState::Waiting).filter(|one| one.admission.in_doubt).count();
        all.extend(counted(open, &in_doubt).map(|count| Attention::InDoubt { count }));
        let absent = || in_state(EntrantState::NotCheckedIn).count();
        all.extend(counted(open && self.settings().entry.check_in, &absent).map(|count| Attention::Absent { count }));
        if open {
            all.extend(self.about_seats());
            all.extend(self.about_nations());
            let unknown: Vec<_> =
                self.without_division().filter(|_| !self.has_fixed_divisions()).map(|one| one.id).collect();
            all.extend(
                unknown.first().map(|_| Attention::NoDivision { count: unknown.len(), names: self.labels(&unknown) }),
            );
            all.extend(self.about_the_cut());
        }
        if open && !self.stage_has_begun() && self.settings().mirror.is_none() {
            all.extend(self.about_the_plan());
        }
        let wants_decks = self.settings().decks.due == Due::Before && unbegun || is_over;
        all.extend(counted(wants_decks, &|| self.missing_decks()).map(|count| Attention::MissingDecks { count }));
        let proxies = || self.proxies().iter().filter(|proxy| !proxy.returned).count();
        all.extend(counted(is_over, &proxies).map(|count| Attention::ProxiesOut { count }));
        let lacking = |which: usize| self.entrants().iter().filter(|one| self.lacks_codes(one)[which]).count();
        let entry = &self.settings().entry;
        all.extend(counted(entry.player_ids, &|| lacking(0)).map(|count| Attention::MissingPlayerIds { count }));
        all.extend(counted(entry.deck_codes, &|| lacking(1)).map(|count| Attention::MissingDeckCodes { count }));
        all.extend(
            counted(self.is_ready_queue(), &|| self.places_taken()).map(|count| Attention::QueueReady { count }),
        );
        all.extend(
            self.on_tables_out()
                .take(NAMED)
                .map(|(one, table)| Attention::TableOut { match_id: one.id, table: table.number }),
        );
        let table = self.settings().floor.last_table;
        all.extend(
            counted(open, &|| self.past_the_last_table()).map(|count| Attention::PastLastTable { count, table }),
        );
        if is_over || !self.till.collected.is_empty() {
            all.extend(self.about_the_till(is_over));
        }
        all
    }

    /// While play goes on, more falls due all the time, so only what someone has had too much of is told.
    fn about_the_till(&self, is_over: bool) -> Vec<Attention> {
        let (count, amount) = self.owed();
        let winnings = self.winnings();
        let tied =
            Some(winnings.open_ties().count()).filter(|&count| count > 0).map(|count| Attention::ItemsTied { count });
        let changed = winnings
            .winners
            .iter()
            .filter(|one| {
                if is_over {
                    one.differs()
                } else {
                    one.collected.as_ref().is_some_and(|had| !had.beyond(&one.due).is_nothing())
                }
            })
            .take(NAMED)
            .map(|one| Attention::PrizeChanged {
                entrant: self.entrants()[one.entrant].uid,
                name: self.entrants().label(one.entrant),
            });
        (count > 0 && is_over)
            .then_some(Attention::Owed { count, amount })
            .into_iter()
            .chain(tied)
            .chain(changed)
            .collect()
    }

    fn about_the_floor(&self, is_playing: bool) -> Vec<Attention> {
        let open = self.unsettled();
        let is_left_over = |id: Option<MatchId>| {
            !is_playing || id.and_then(|id| self.find_match(id)).is_some_and(|one| one.round < self.published_rounds())
        };
        let some = |count: usize| (count > 0).then_some(count);
        let counted = [
            some(open.appeals.len()).map(|count| Attention::Appealed { count }),
            some(open.proposals.len()).map(|count| Attention::Proposed { count }),
            some(open.calls.iter().filter(|call| is_left_over(call.match_id)).count())
                .map(|count| Attention::Undecided { count }),
            some(open.checks.iter().filter(|check| is_left_over(Some(check.match_id))).count())
                .map(|count| Attention::Checking { count }),
        ];
        let unserved = open.unserved.iter().filter_map(|penalty| {
            let (name, round) =
                (self.entrants().label(penalty.entrant?), self.could_take(penalty).map(|(one, _)| one.round));
            Some(Attention::Unserved { penalty: penalty.id, name, round })
        });
        let clashes = self.clashes().filter_map(|(one, _)| {
            Some(Attention::Clash { match_id: one.id, round: one.round, table: one.table()?.number })
        });
        counted.into_iter().flatten().chain(unserved.take(NAMED)).chain(clashes.take(NAMED)).collect()
    }

    fn about_seats(&self) -> Vec<Attention> {
        let (name, round) = (|id| self.entrants().label(id), self.published_rounds());
        let unseated = self.without_a_table().into_iter().take(NAMED);
        let unseated = unseated.map(|one| Attention::NoTable { entrant: one.uid, name: name(one.id), round });
        let tables =
            self.round(round).into_iter().flat_map(|round| self.matches_in(round)).filter_map(|one| one.table());
        let forfeited = tables.filter(|table| table.result.is_some_and(|result| result.forfeit));
        let back = forfeited.filter_map(|table| {
            let mut seated = table.entrants.iter().map(|&id| &self.entrants()[id]);
            let one = seated.find(|one| one.is_active() && self.replayable(one).is_some())?;
            Some(Attention::ForfeitStands { entrant: one.uid, name: name(one.id), table: table.number })
        });
        let winners = self.entrants().iter().filter(|one| self.left_too_soon(one) && !one.forgotten);
        let winners = winners.map(|one| Attention::WinnerLeft { entrant: one.uid, name: name(one.id) });
        unseated.chain(back.take(NAMED)).chain(winners).collect()
    }

    fn about_nations(&self) -> Vec<Attention> {
        let by_nation = self.next_stage().and_then(|next| next.cut).is_some_and(|cut| cut.by != crate::CutBy::Rank);
        let differing = by_nation.then(|| self.active()).into_iter().flatten().filter_map(|one| {
            Some(Attention::OtherNation {
                nation: self.other_nation(one)?,
                entrant: one.uid,
                name: self.entrants().label(one.id),
            })
        });
        differing.take(NAMED).collect()
    }

    /// Until the next stage is published, which settles the list for good.
    fn about_the_cut(&self) -> Option<Attention> {
        if self.published_rounds() >= self.first_round() || self.review_of_cut()?.still_follows() {
            return None;
        }
        let mut standing = self.history().filter(|entry| !self.is_undone(entry.version));
        let entry = standing.rfind(|entry| entry.command == Some(CommandKind::FixCut))?.version;
        Some(Attention::CutOutdated { entry })
    }

    pub fn about_the_plan(&self) -> Vec<Attention> {
        let (count, rounds) = (self.field_size(), self.planned_rounds().unwrap_or_default());
        let can_be_league = self.rounds().is_empty() && self.rules().has_duels() && self.settings().draft.is_none();
        let short =
            self.rounds_without_rematch().map(|sure| Attention::MayRunOut { count, rounds, sure, can_be_league });
        short
            .into_iter()
            .chain(
                self.other_cut_advised()
                    .map(|places| Attention::OtherCutAdvised { count: self.size_for_the_cut(), places }),
            )
            .collect()
    }

    /// The first few, for a sentence.
    pub fn labels(&self, ids: &[EntrantId]) -> String {
        let named = ids.iter().take(NAMED).map(|&id| self.entrants().label(id));
        named.chain((ids.len() > NAMED).then(|| "…".into())).collect::<Vec<_>>().join(", ")
    }
}
