//! Who may do what. This is the only place that decides it.

use serde::Serialize;

use crate::calls::CallStage;
use crate::penalties::Sanction;
use crate::race::RaceAction;
use crate::{Actor, Command, Entrant, EntrantId, Entry, Fact, Match, MatchId, Role, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Duty {
    /// Seeing what officials see, entering results and answering for a table.
    Serve,
    /// Entry, rounds, the clock, corrections and mending.
    Desk,
    /// Calls, extensions and penalties.
    Judge,
    Appeals,
    /// Confirming a disqualification, ruling out a finalist, unlocking a deck list and delegating appeals.
    Disqualify,
    /// Rescinding a penalty.
    Overrule,
    /// Settings, officials, eligibility, the cut, consent to an ejection, and closing.
    Organise,
}

impl Duty {
    pub const ALL: [Self; 7] =
        [Self::Serve, Self::Desk, Self::Judge, Self::Appeals, Self::Disqualify, Self::Overrule, Self::Organise];

    /// Floor rules 1.2.3 and 1.3.1. The organiser, as such, decides no appeal and overrules no judge.
    pub fn holders(self) -> &'static [Role] {
        use Role::{AppealsJudge, HeadJudge, Judge, Organiser, Staff};
        match self {
            Self::Serve => &Role::ALL,
            Self::Desk => &[Organiser, Staff, HeadJudge],
            Self::Judge => &[Organiser, Judge, HeadJudge, AppealsJudge],
            Self::Appeals => &[HeadJudge, AppealsJudge],
            Self::Disqualify => &[Organiser, HeadJudge],
            Self::Overrule => &[HeadJudge],
            Self::Organise => &[Organiser],
        }
    }

    /// What an official needs for a command. None for those that only an entrant or a visitor sends.
    fn of(command: &Command) -> Option<Self> {
        use Command as C;
        Some(match command {
            C::SignUp(_) | C::Report { .. } => return None,
            C::RecordResult { .. }
            | C::RecordSeats { reason: None, .. }
            | C::RecordRace { reason: None, .. }
            | C::Race(_)
            | C::NoShow { .. }
            | C::Concede { .. }
            | C::CallJudge { .. }
            | C::WithdrawCall { .. }
            | C::Appeal { .. }
            | C::Drop { .. }
            | C::ChooseHeroes { .. }
            | C::ReturnProxy { .. }
            | C::Undo { .. } => Self::Serve,
            C::Register { .. }
            | C::ImportSheet(_)
            | C::Rename { .. }
            | C::SetMembers { .. }
            | C::SetNation { .. }
            | C::SetRepresentative { .. }
            | C::SetBlock { .. }
            | C::SetNumber { .. }
            | C::ReplaceLink { .. }
            | C::Remove { .. }
            | C::Reinstate { .. }
            | C::CheckIn { .. }
            | C::Admit { .. }
            | C::FixTable { .. }
            | C::PairRound { .. }
            | C::RedrawRound { .. }
            | C::DiscardDraft { .. }
            | C::PublishRound { .. }
            | C::BeginRound { .. }
            | C::StartPreparation { .. }
            | C::StartClock { .. }
            | C::PauseClock { .. }
            | C::ResumeClock { .. }
            | C::SetTimeLimit { .. }
            | C::CorrectResult { .. }
            | C::RecordSeats { .. }
            | C::RecordRace { .. }
            | C::Mend { .. }
            | C::Announce { .. }
            | C::HandInDeck(_)
            | C::ReceivePaperDeck { .. }
            | C::AcceptDeck { .. }
            | C::AcceptLegalDecks {} => Self::Desk,
            C::ClaimCall { .. }
            | C::CloseCall { .. }
            | C::ExtendTime { .. }
            | C::AdjustRaceTime { .. }
            | C::Penalize(_)
            | C::Eject { .. }
            | C::StartDeckCheck { .. }
            | C::FinishDeckCheck { .. }
            | C::IssueProxy { .. } => Self::Judge,
            C::DecideAppeal { .. } => Self::Appeals,
            C::LeaveOut { .. } | C::DelegateAppeals { .. } | C::ConfirmPenalty { .. } | C::UnlockDeck { .. } => {
                Self::Disqualify
            }
            C::Rescind { .. } => Self::Overrule,
            C::Configure(_)
            | C::Appoint { .. }
            | C::SetRoles { .. }
            | C::Revoke { .. }
            | C::ReplaceInvitation { .. }
            | C::SetEligibility(_)
            | C::Permit { .. }
            | C::AwardByes { .. }
            | C::FixCut { .. }
            | C::Forget { .. }
            | C::PublishDecks { .. }
            | C::PlayOn {}
            | C::MixIntoSeed { .. }
            | C::Close {}
            | C::Reopen {} => Self::Organise,
        })
    }
}

impl Tournament {
    /// The entrant's match in the latest published round.
    pub fn current_match<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.matches_of(entrant).rfind(|one| one.round == self.published_rounds())
    }

    pub fn holds(&self, actor: &Actor, duty: Duty) -> bool {
        self.holds_over(actor, duty, None)
    }

    /// While there are blocks, a head judge has the last word in their own alone.
    pub fn holds_over(&self, actor: &Actor, duty: Duty, entrant: Option<EntrantId>) -> bool {
        let official = match actor {
            Actor::Organiser { .. } | Actor::Program => return true,
            Actor::Entrant { .. } | Actor::Visitor | Actor::Table { .. } => return false,
            Actor::Official { official } => self.official(*official),
        };
        let block = entrant.filter(|_| self.blocks() > 1).and_then(|id| self.block_of(&self.entrants()[id]));
        official.is_some_and(|official| {
            let elsewhere = block.is_some_and(|block| block != official.block);
            let here = |role| if role == Role::HeadJudge && elsewhere { Role::Judge } else { role };
            self.roles_of(official).any(|role| duty.holders().contains(&here(role)))
        })
    }

    /// Floor rules 1.3.1.4. Any other judge only proposes these.
    pub fn may_impose(&self, actor: &Actor, sanction: Sanction, entrant: Option<EntrantId>) -> bool {
        let duty = match sanction {
            Sanction::Ejection => Duty::Organise,
            Sanction::Disqualification => Duty::Disqualify,
            _ => Duty::Judge,
        };
        self.holds_over(actor, duty, entrant)
    }

    pub(crate) fn permits(&self, actor: &Actor, command: &Command) -> bool {
        match (actor, command) {
            (Actor::Visitor, command) => matches!(command, Command::SignUp(_)),
            (Actor::Table { match_id }, Command::Race(request)) => {
                let is_current = self.find_match(*match_id).is_some_and(|one| one.round == self.published_rounds());
                is_current
                    && request.match_id == *match_id
                    && !matches!(request.action, RaceAction::Stop | RaceAction::Confirm)
            }
            (Actor::Entrant { entrant }, command) => {
                self.entrants().is_listed(*entrant) && self.permits_entrant(&self.entrants()[*entrant], command)
            }
            (_, Command::Undo { entry }) => {
                self.holds(actor, Duty::Serve) && self.entry(*entry).is_none_or(|entry| self.may_undo(actor, entry))
            }
            (_, Command::ConfirmPenalty { penalty }) if let Some(found) = self.penalty(*penalty) => {
                self.may_impose(actor, found.sanction.max(Sanction::Disqualification), found.entrant)
            }
            // Whoever could confirm a proposal may turn it down.
            (_, Command::Rescind { penalty, .. }) if let Some(found) = self.penalty(*penalty) => {
                self.holds_over(actor, Duty::Overrule, found.entrant)
                    || found.is_proposed() && self.may_impose(actor, found.sanction, found.entrant)
            }
            (_, Command::DecideAppeal { call, .. }) => {
                self.holds_over(actor, Duty::Appeals, self.call(*call).and_then(|call| call.appellant))
            }
            (_, Command::LeaveOut { entrant, .. }) => {
                self.holds_over(actor, Duty::Disqualify, self.entrants().numbered(*entrant).map(|one| one.id))
            }
            (_, command) => Duty::of(command).is_some_and(|duty| self.holds(actor, duty)),
        }
    }

    /// A private link speaks for its entrant and their current table, and no other.
    fn permits_entrant(&self, entrant: &Entrant, command: &Command) -> bool {
        let is_own = |id: MatchId| self.current_match(entrant).is_some_and(|own| own.id == id);
        let is_self = |number: Option<u32>| number.is_none_or(|number| number == entrant.number);
        match command {
            Command::Race(request) => request.action != RaceAction::Stop && is_own(request.match_id),
            Command::Report { match_id, .. } => is_own(*match_id),
            Command::Concede { entrant, .. } | Command::Appeal { entrant, .. } => is_self(*entrant),
            Command::CallJudge { table, .. } => table.is_none(),
            Command::WithdrawCall { call } => self.call(*call).is_some_and(|call| call.caller == Some(entrant.id)),
            Command::Drop { entrant }
            | Command::ChooseHeroes { entrant, .. }
            | Command::HandInDeck(crate::decks::HandIn { entrant, .. }) => is_self(Some(*entrant)),
            _ => false,
        }
    }

    /// Officials take back their own entries, and those of others that they could have made or overruled.
    pub(crate) fn may_undo(&self, actor: &Actor, entry: &Entry) -> bool {
        let allows = |fact: &Fact| match fact {
            Fact::PenaltySet(change) => {
                self.holds_over(actor, Duty::Overrule, change.after.as_ref().and_then(|penalty| penalty.entrant))
            }
            Fact::CallSet(change) => match change.after.as_ref().filter(|call| call.stage == CallStage::Final) {
                Some(decided) => self.holds_over(actor, Duty::Appeals, decided.appellant),
                None => self.holds(actor, Duty::Judge),
            },
            Fact::DeckSet { change, .. } if change.after.iter().chain(&change.before).any(|list| list.accepted) => {
                self.holds(actor, Duty::Disqualify)
            }
            Fact::TimeExtended { .. } | Fact::DeckCheckSet(_) | Fact::ProxySet(_) => self.holds(actor, Duty::Judge),
            Fact::LeftOutSet { entrant, .. } => self.holds_over(actor, Duty::Disqualify, Some(*entrant)),
            Fact::AdmissionSet { change, .. }
                if change.before.permission != change.after.permission || change.before.byes != change.after.byes =>
            {
                self.holds(actor, Duty::Organise)
            }
            Fact::Configured { .. }
            | Fact::OfficialSet(_)
            | Fact::EligibilitySet(_)
            | Fact::CutFixed(_)
            | Fact::Closed => self.holds(actor, Duty::Organise),
            _ => self.holds(actor, Duty::Desk),
        };
        // An entry's first fact is what it was for, and the rest followed from that.
        entry.actor == *actor || entry.facts.first().is_some_and(allows)
    }
}
