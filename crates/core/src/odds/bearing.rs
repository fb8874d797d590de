//! Whether odds that were worked out a moment ago still hold.

use std::sync::Arc;

use crate::judging::penalties::Sanction;
use crate::{Entry, Fact, Tournament};

/// A place in one event's history. A version would not do: once restored, an event can come to it another way.
#[derive(Clone, Debug)]
pub struct Moment(Arc<Entry>);

impl Moment {
    pub fn version(&self) -> u64 {
        self.0.version
    }
}

/// What has happened since, as it bears on the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    Same,
    /// Only what the odds allowed for. Percentages have moved, and whoever was safe still is.
    Narrowed,
    /// Nothing of them may be shown.
    Void,
}

impl Tournament {
    pub fn moment(&self) -> Moment {
        Moment(Arc::clone(&self.history[self.history.len() - 1]))
    }

    pub fn bearing_since(&self, then: &Moment) -> Bearing {
        if !self.entry(then.version()).is_some_and(|own| std::ptr::eq(own, &*then.0)) {
            return Bearing::Void;
        }
        let mut bearing = Bearing::Same;
        for fact in self.history_after(then.version()).flat_map(|entry| &entry.facts) {
            bearing = bearing.max(self.bearing_of(fact));
            if bearing == Bearing::Void {
                break;
            }
        }
        bearing
    }

    /// What is not known to be harmless voids them, so that a new kind of fact can never leave a false promise.
    fn bearing_of(&self, fact: &Fact) -> Bearing {
        match fact {
            Fact::ResultSet { before: None, after: Some(_), .. } => Bearing::Narrowed,
            // In double-loss a drop can make someone else the last one left, who then ranks first.
            Fact::Dropped { .. } if !self.stage().system.counts_two_losses() => Bearing::Narrowed,
            // Its result, if it has one, is a fact of its own.
            Fact::PenaltySet(change)
                if change.before.iter().chain(&change.after).all(|one| one.sanction < Sanction::Disqualification) =>
            {
                Bearing::Same
            }
            Fact::Announced(_)
            | Fact::AnnouncementEnds(_)
            | Fact::Undid { .. }
            | Fact::Renamed { .. }
            | Fact::Linked { .. }
            | Fact::NationSet { .. }
            | Fact::CodesSet { .. }
            | Fact::LinkReplaced { .. }
            | Fact::RoundPaired { .. }
            | Fact::Explained { .. }
            | Fact::ClockSet { .. }
            | Fact::LimitSet { .. }
            | Fact::MatchMoved { .. }
            | Fact::TimeExtended { .. }
            | Fact::Reported { .. }
            | Fact::Conceded { .. }
            | Fact::Absent { .. }
            | Fact::OfficialSet(_)
            | Fact::CallSet(_)
            | Fact::DeckSet { .. }
            | Fact::DeckCheckSet(_)
            | Fact::ProxySet(_)
            | Fact::PaidSet { .. }
            | Fact::Collected { .. } => Bearing::Same,
            _ => Bearing::Void,
        }
    }
}
