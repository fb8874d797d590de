//! The state of officials, calls and penalties, and what each of their facts does to it.

use crate::engine::limits;
use crate::engine::subject::{Publishing, Subject, put};
use crate::engine::undo::{Undoing, reversed_or};
use crate::entrants::forgetting::typed::{Bearer, Typed, Visit};
use crate::judging::calls::Call;
use crate::judging::penalties::{Force, Penalty, Sanction};
use crate::{Change, EntrantId, Fact, Official, Refusal, Tournament, facts};

#[derive(Clone, Debug, Default)]
pub(crate) struct Judging {
    officials: Vec<Official>,
    calls: Vec<Call>,
    penalties: Vec<Penalty>,
}

impl Tournament {
    pub fn officials(&self) -> &[Official] {
        &self.judging.officials
    }

    /// Oldest first.
    pub fn calls(&self) -> &[Call] {
        &self.judging.calls
    }

    /// Oldest first, whatever their force.
    pub fn penalties(&self) -> &[Penalty] {
        &self.judging.penalties
    }

    pub(crate) fn put_penalty(&mut self, penalty: &Penalty) {
        put(&mut self.judging.penalties, penalty.id.index(), penalty);
        if let Some(id) = penalty.entrant {
            let disqualified = self.penalties_of(id).any(Penalty::disqualifies);
            self.entrants.get_mut(id).disqualified = disqualified;
        }
    }
}

/// Who gets it and what for, if the change gives a penalty to an entrant.
fn given(change: &Change<Option<Penalty>>) -> Option<(EntrantId, &str)> {
    change.after.as_ref().filter(|_| change.before.is_none()).and_then(|one| Some((one.entrant?, &*one.infraction)))
}

pub(crate) struct Facts;

impl Subject for Facts {
    fn apply(&self, tournament: &mut Tournament, fact: &Fact) {
        match fact {
            Fact::OfficialSet(change) => change
                .after
                .iter()
                .for_each(|official| put(&mut tournament.judging.officials, official.id.index(), official)),
            Fact::CallSet(change) => {
                change.after.iter().for_each(|call| put(&mut tournament.judging.calls, call.id.index(), call))
            }
            Fact::PenaltySet(change) => change.after.iter().for_each(|penalty| tournament.put_penalty(penalty)),
            facts!(not judging) => {}
        }
    }

    fn is_valid(&self, tournament: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::OfficialSet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= tournament.judging.officials.len()
                    && one.block < limits::BLOCKS as u8
                    && one.generation < u32::MAX
            }),
            Fact::CallSet(change) => change.before.iter().chain(&change.after).all(|call| {
                let mut actors =
                    call.judge.iter().chain(&call.seconded_by).chain(call.final_word.as_ref().map(|word| &word.by));
                call.id.index() <= tournament.judging.calls.len()
                    && call.caller.iter().chain(&call.appellant).all(|id| tournament.has_entrant(id))
                    && actors.all(|actor| tournament.knows(actor))
            }),
            Fact::PenaltySet(change) => change.before.iter().chain(&change.after).all(|one| {
                one.id.index() <= tournament.judging.penalties.len()
                    && one.entrant.iter().all(|id| tournament.has_entrant(id))
                    && tournament.knows(&one.by)
                    && one.displaced.and_then(|result| result.winner()).is_none_or(|winner| {
                        one.served_at
                            .and_then(|id| tournament.any_match(id))
                            .is_some_and(|at| at.entrants().contains(&winner))
                    })
            }),
            facts!(not judging) => false,
        }
    }

    fn opposite(&self, tournament: &Tournament, _: &Undoing, fact: Fact) -> Result<Fact, Refusal> {
        Ok(match fact {
            Fact::OfficialSet(change) => {
                change.before.iter().try_for_each(|official| tournament.require_sole_head(official))?;
                let now = change.after.as_ref().and_then(|official| tournament.official(official.id));
                Fact::OfficialSet(reversed_or(change, now, |official| Official {
                    roles: Default::default(),
                    ..official
                })?)
            }
            Fact::CallSet(change) => {
                let now = change.after.as_ref().and_then(|call| tournament.call(call.id));
                Fact::CallSet(Box::new(reversed_or(*change, now, Call::set_aside)?))
            }
            Fact::PenaltySet(change) => {
                let now = change.after.as_ref().and_then(|penalty| tournament.penalty(penalty.id));
                Fact::PenaltySet(Box::new(reversed_or(*change, now, |penalty| Penalty {
                    force: Force::Rescinded,
                    ..penalty
                })?))
            }
            facts!(not judging) => return Err(Refusal::CannotBeUndone),
        })
    }

    fn moves_standings(&self, _: &Tournament, fact: &Fact) -> bool {
        match fact {
            Fact::PenaltySet(change) => change.after.iter().any(|one| one.sanction >= Sanction::Disqualification),
            Fact::OfficialSet(_) | Fact::CallSet(_) => false,
            facts!(not judging) => false,
        }
    }

    fn rests_on(&self, tournament: &Tournament, fact: &Fact, unseen: &Fact) -> bool {
        match fact {
            Fact::PenaltySet(change) => {
                let served_at = change.after.as_ref().and_then(|one| one.served_at);
                match unseen {
                    // Two judges at one table would otherwise give it twice.
                    Fact::PenaltySet(other) => given(change).is_some_and(|one| Some(one) == given(other)),
                    Fact::ResultSet { match_id, .. } => change.before.is_some() && served_at == Some(*match_id),
                    _ => served_at.is_some_and(|id| tournament.brought(unseen, id)),
                }
            }
            Fact::CallSet(change) => {
                let by_table =
                    change.after.as_ref().filter(|call| call.caller.is_none()).and_then(|call| call.match_id);
                by_table.is_some_and(|id| tournament.brought(unseen, id))
            }
            Fact::OfficialSet(change) => {
                let serving = |change: &Change<Option<Official>>| {
                    change.after.as_ref().filter(|one| one.serves()).map(|one| one.id)
                };
                matches!(unseen, Fact::OfficialSet(other) if serving(change).is_some() && serving(change) == serving(other))
            }
            facts!(not judging) => false,
        }
    }

    fn in_public(&self, _: &Tournament, _: &Publishing, fact: &Fact) -> Option<Fact> {
        match fact {
            Fact::OfficialSet(_) | Fact::CallSet(_) | Fact::PenaltySet(_) => None,
            facts!(not judging) => None,
        }
    }

    fn erase(&self, fact: &mut Fact, erase: Visit) {
        match fact {
            Fact::CallSet(change) => {
                for Call {
                    note,
                    ruling,
                    final_word,
                    match_id,
                    caller,
                    appellant,
                    judge,
                    seconded_by,
                    id: _,
                    stage: _,
                    spectator: _,
                    since: _,
                    penalty: _,
                    dismissed: _,
                    time_lapsed: _,
                } in change.both().flatten()
                {
                    let (by, word) = final_word.as_mut().map(|word| (&mut word.by, &mut word.ruling)).unzip();
                    for text in [note, ruling].into_iter().chain(word) {
                        let others = caller.iter().chain(&*appellant).copied().collect();
                        erase(Typed::Among(Vec::from_iter(*match_id), others), text);
                    }
                    judge.iter_mut().chain(seconded_by).chain(by).for_each(|actor| actor.erase(erase));
                }
            }
            Fact::PenaltySet(change) => {
                for Penalty {
                    person,
                    note,
                    reason,
                    entrant,
                    by,
                    id: _,
                    infraction: _,
                    sanction: _,
                    round: _,
                    force: _,
                    served_at: _,
                    removed: _,
                    displaced: _,
                } in change.both().flatten()
                {
                    for text in [note, reason] {
                        erase(Typed::About { entrant: *entrant, person: person.clone() }, text);
                    }
                    erase(Typed::Name(Bearer::Offender(*entrant)), person);
                    by.erase(erase);
                }
            }
            Fact::OfficialSet(change) => {
                for Official { name, id, person: _, uid: _, roles: _, block: _, generation: _, invited_by: _ } in
                    change.both().flatten()
                {
                    erase(Typed::Name(Bearer::Official(*id)), name);
                }
            }
            facts!(not judging) => {}
        }
    }
}
