//! Who may do what. This is the only place that decides it.

use serde::Serialize;

use crate::entrants::eligibility::likeness;
use crate::judging::calls::Call;
use crate::judging::penalties::Sanction;
use crate::race::RaceAction;
use crate::{
    Actor, Cause, Command, CommandKind, Entrant, EntrantId, Entry, Fact, Match, MatchId, PersonId, Role, Search,
    Tournament, Who,
};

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
    /// Seeing what the till has taken. It is the owner's to give, and only to the shop's staff.
    CashUp,
}

impl Duty {
    pub const ALL: [Self; 8] = [
        Self::Serve,
        Self::Desk,
        Self::Judge,
        Self::Appeals,
        Self::Disqualify,
        Self::Overrule,
        Self::Organise,
        Self::CashUp,
    ];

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
            Self::CashUp => &[],
        }
    }

    /// What an official needs for a command. None for those that only an entrant or a visitor sends.
    fn of(command: CommandKind) -> Option<Self> {
        use CommandKind as C;
        Some(match command {
            C::SignUp | C::Join | C::Report => return None,
            C::RecordResult
            | C::RecordSeats
            | C::RecordRace
            | C::Race
            | C::MoveMatch
            | C::HearClash
            | C::NoShow
            | C::Concede
            | C::CallJudge
            | C::WithdrawCall
            | C::Appeal
            | C::Drop
            | C::ChooseHeroes
            | C::ReturnProxy
            | C::Undo => Self::Serve,
            C::Register
            | C::ImportSheet
            | C::Rename
            | C::SetMembers
            | C::LinkPeople
            | C::SetNation
            | C::SetDivision
            | C::DealDraft
            | C::StartDraftClock
            | C::SetRepresentative
            | C::SetBlock
            | C::SetNumber
            | C::ReplaceLink
            | C::Remove
            | C::Reinstate
            | C::CheckIn
            | C::SetCodes
            | C::Arrive
            | C::DismissAbsent
            | C::TakeTickets
            | C::Pay
            | C::Refund
            | C::CollectPrize
            | C::Admit
            | C::FixTable
            | C::PairRound
            | C::RedrawRound
            | C::DiscardDraft
            | C::PublishRound
            | C::BeginRound
            | C::StartPreparation
            | C::StartClock
            | C::PauseClock
            | C::ResumeClock
            | C::SetTimeLimit
            | C::SetTimeLeft
            | C::CorrectResult
            | C::Mend
            | C::Announce
            | C::HandInDeck
            | C::ReceivePaperDeck
            | C::AcceptDeck
            | C::AcceptLegalDecks => Self::Desk,
            C::ClaimCall
            | C::ApplyPenalty
            | C::CloseCall
            | C::ExtendTime
            | C::AdjustRaceTime
            | C::SetRaceTime
            | C::Penalize
            | C::Eject
            | C::StartDeckCheck
            | C::FinishDeckCheck
            | C::IssueProxy => Self::Judge,
            C::DecideAppeal => Self::Appeals,
            C::LeaveOut | C::DelegateAppeals | C::ConfirmPenalty | C::UnlockDeck => Self::Disqualify,
            C::Rescind => Self::Overrule,
            C::Configure
            | C::Appoint
            | C::SetRoles
            | C::Revoke
            | C::ReplaceInvitation
            | C::SetEligibility
            | C::Permit
            | C::AwardByes
            | C::FixCut
            | C::Forget
            | C::ForgetName
            | C::FollowPeople
            | C::NoteSuccessor
            | C::GiveItem
            | C::MoveToTables
            | C::PublishDecks
            | C::PlayOn
            | C::MixIntoSeed
            | C::Close
            | C::Reopen => Self::Organise,
        })
    }
}

impl Tournament {
    /// The entrant's match in the latest published round.
    pub fn current_match<'a>(&'a self, entrant: &'a Entrant) -> Option<&'a Match> {
        self.matches_of(entrant).rfind(|one| one.round == self.published_rounds())
    }

    /// Whether theirs is that table's link, or one of its entrants'.
    pub fn is_at_table(&self, actor: &Actor, match_id: MatchId) -> bool {
        let is_seated = |entrant| self.find_match(match_id).is_some_and(|one| one.entrants().contains(&entrant));
        *actor == Actor::Table { match_id } || actor.entrant().is_some_and(is_seated)
    }

    pub fn holds(&self, actor: &Actor, duty: Duty) -> bool {
        self.holds_over(actor, duty, None)
    }

    /// While there are blocks, a head judge has the last word in their own alone.
    pub fn holds_over(&self, actor: &Actor, duty: Duty, entrant: Option<EntrantId>) -> bool {
        let official = match actor {
            Actor::Organiser { .. } | Actor::Program => return true,
            Actor::Employee { sees_cash_up, .. } if duty == Duty::CashUp => return *sees_cash_up,
            // Floor rules 1.2.4: nobody judges an event that they play in.
            Actor::Employee { plays, .. } => {
                return !plays || matches!(duty, Duty::Serve | Duty::Desk | Duty::Organise);
            }
            Actor::Entrant { .. } | Actor::Visitor | Actor::Table { .. } => return false,
            Actor::Official { official } => self.official(*official),
        };
        let block = entrant.filter(|_| self.has_blocks()).and_then(|id| self.block_of(&self.entrants()[id]));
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

    /// Whether that official could send a command of that kind at all. What it is about may still be beyond them.
    pub fn may_send(&self, actor: &Actor, command: CommandKind) -> bool {
        if matches!(command, CommandKind::Forget | CommandKind::ForgetName) && self.employee_behind(actor).is_some() {
            return false;
        }
        let turns_down = command == CommandKind::Rescind && self.holds(actor, Duty::Disqualify);
        turns_down || Duty::of(command).is_some_and(|duty| self.holds(actor, duty))
    }

    /// Floor rules 1.2.3. Only a head judge hears an appeal against themselves, as there is nobody above.
    pub fn may_hear(&self, actor: &Actor, call: &Call) -> bool {
        let duty = if call.judge.as_ref() == Some(actor) { Duty::Overrule } else { Duty::Appeals };
        self.holds_over(actor, duty, call.appellant)
    }

    pub(crate) fn permits(&self, actor: &Actor, command: &Command) -> bool {
        match (actor, command) {
            (Actor::Visitor, command) => matches!(command, Command::SignUp(_) | Command::Join { .. }),
            (Actor::Table { match_id }, Command::Race(request)) => {
                let is_current = self.find_match(*match_id).is_some_and(|one| one.round == self.published_rounds());
                (is_current || request.turn.is_some())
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
            (_, Command::DecideAppeal { call, .. }) if let Some(found) = self.call(*call) => {
                self.may_hear(actor, found)
            }
            (_, Command::LeaveOut { entrant, .. }) => {
                self.holds_over(actor, Duty::Disqualify, self.entrants().find(*entrant).ok().map(|one| one.id))
            }
            (_, Command::RecordSeats { reason: Some(_), .. } | Command::RecordRace { reason: Some(_), .. }) => {
                self.holds(actor, Duty::Desk)
            }
            (_, Command::Forget { .. } | Command::ForgetName { .. }) => self.may_send(actor, command.kind()),
            (_, command) => Duty::of(command.kind()).is_some_and(|duty| self.holds(actor, duty)),
        }
    }

    /// A private link speaks for its entrant and their current table, and no other.
    fn permits_entrant(&self, entrant: &Entrant, command: &Command) -> bool {
        let is_own = |id: MatchId| self.current_match(entrant).is_some_and(|own| own.id == id);
        let is_self =
            |who: Option<Who>| who.is_none_or(|who| [entrant.number.into(), entrant.uid.into()].contains(&who));
        match command {
            // A phone that was cut off may send its taps only in a later round.
            Command::Race(request) => {
                let was_own = request.turn.is_some() && self.matches_of(entrant).any(|one| one.id == request.match_id);
                request.action != RaceAction::Stop && (is_own(request.match_id) || was_own)
            }
            Command::Report { match_id, .. } => is_own(*match_id),
            Command::SetCodes { entrant: who, .. } => is_self(Some(*who)) && self.takes_own_codes(entrant),
            Command::Concede { entrant, .. } | Command::Appeal { entrant, .. } => is_self(*entrant),
            Command::CallJudge { table, .. } => table.is_none(),
            Command::WithdrawCall { call } => self.call(*call).is_some_and(|call| call.caller == Some(entrant.id)),
            Command::Drop { entrant }
            | Command::ChooseHeroes { entrant, .. }
            | Command::HandInDeck(crate::decks::HandIn { entrant, .. }) => is_self(Some(*entrant)),
            _ => false,
        }
    }

    /// After their first pairing, only the desk changes them.
    pub fn takes_own_codes(&self, entrant: &Entrant) -> bool {
        let entry = &self.settings().entry;
        (entry.player_ids || entry.deck_codes) && !self.seated_after(entrant, 0) && !self.is_closed()
    }

    /// Whether that employee has a place here: as that person if the owner has said who they are, or else by name.
    pub fn has_playing(&self, name: &str, person: Option<PersonId>) -> bool {
        let person = person.and_then(|id| self.shop().person(id)).map(|(id, _)| id);
        let (search, like) = (Search::new(name), likeness(name));
        let is_them = |one: &Entrant| match person {
            Some(person) if !one.links.is_empty() => self.people_of(one).any(|id| id == person),
            _ => one.is_found_by_staff(&search) && one.seats().any(|(_, own)| likeness(own) == like),
        };
        self.entrants().iter().any(|one| one.holds_a_place() && is_them(one))
    }

    /// Officials take back their own entries, and those of others that they could have made or overruled.
    pub(crate) fn may_undo(&self, actor: &Actor, entry: &Entry) -> bool {
        use CommandKind as C;
        let Some(command) = entry.command else { return self.holds(actor, Duty::Desk) };
        let concerned = entry.facts.iter().find_map(|fact| match fact {
            Fact::PenaltySet(change) => change.after.as_ref()?.entrant,
            Fact::CallSet(change) => change.after.as_ref()?.appellant,
            Fact::LeftOutSet { entrant, .. } => Some(*entrant),
            _ => None,
        });
        let has = |is: fn(&Fact) -> bool| entry.facts.iter().any(is);
        let overturns = |fact: &Fact| {
            matches!(fact, Fact::ResultSet { before: Some(before), after: Some(after), .. }
                if before.cause == Cause::Penalty && before.verdict != after.verdict)
        };
        let hears = || {
            entry.facts.iter().all(|fact| !matches!(fact, Fact::CallSet(change) if change.after.iter().any(|call| !self.may_hear(actor, call))))
        };
        let duty = match command {
            // Floor rules 1.2.3: whoever entered an appeal, it is the head judge's to dispose of.
            C::Appeal => return hears(),
            C::DecideAppeal if !hears() => return false,
            _ if entry.actor == *actor => return true,
            C::Penalize | C::Eject | C::ConfirmPenalty | C::ApplyPenalty | C::DecideAppeal => Duty::Overrule,
            C::FinishDeckCheck if has(|fact| matches!(fact, Fact::PenaltySet(_))) => Duty::Overrule,
            C::CorrectResult | C::RecordSeats | C::RecordRace if has(overturns) => Duty::Overrule,
            C::CallJudge | C::WithdrawCall | C::ReturnProxy => Duty::Judge,
            C::AcceptDeck | C::AcceptLegalDecks | C::ReceivePaperDeck => Duty::Disqualify,
            other => Duty::of(other).filter(|&duty| duty != Duty::Serve).unwrap_or(Duty::Desk),
        };
        self.holds_over(actor, duty, concerned)
    }
}
