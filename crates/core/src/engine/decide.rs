//! Handing each command to the module of its subject, once it is allowed.

use super::command::Decision;
use super::undo;
use crate::decks::{self, Due, HeroChoice};
use crate::entrants::{admission, codes, eligibility, forgetting, latecomers, leaving, links, members, registration};
use crate::judging::calls::{self, Ruling};
use crate::judging::penalties::{self, Rescinding};
use crate::judging::{appeals, officials};
use crate::matches::results::{self, Correction};
use crate::matches::{reports, teams};
use crate::people::{following, joining, linking};
use crate::record::seeds;
use crate::rounds::{self, blocks, clock, drawing, mending, room};
use crate::setup::{announcements, closing, ending, queue, settings};
use crate::sheets::{import, mirror};
use crate::systems::cut;
use crate::till::{NewPayment, door, payments, tickets, winnings};
use crate::{Changes, Command, Context, Refusal, Report, Tournament, divisions, draft, race};

impl Tournament {
    /// Works out what a command would change, without changing anything.
    pub fn decide(&self, context: &Context, mut command: Command) -> Decision {
        if !self.permits(&context.actor, &command) {
            return Err(Refusal::NotAllowed);
        }
        if self.is_closed() && !self.outlasts_closing(&command) {
            return Err(Refusal::Closed);
        }
        let leaving = command.drops_mut().map(|(table, drops)| (table, std::mem::take(drops)));
        let kind = command.kind();
        let facts = match command {
            Command::PairRound { .. }
            | Command::RedrawRound { .. }
            | Command::BeginRound { .. }
            | Command::DealDraft { .. } => {
                forgetting::without_the_forgotten(self, |rest| rest.dispatch(context, command))?
            }
            Command::SignUp(_) | Command::Join { .. } => {
                admission::unless_barred(self, self.with_people(context, command)?)?
            }
            _ => self.with_people(context, command)?,
        };
        let facts = leaving::with_drops(self, facts, leaving)?;
        mirror::require_untouched(self, kind, &facts)?;
        let facts = admission::with_promotions(self, facts)?;
        latecomers::with_missed_rounds(self, race::with_stopped_clocks(self, context.now, facts)?)
    }

    fn with_people(&self, context: &Context, command: Command) -> Decision {
        let facts = linking::with_people(self, context, command, |command| self.dispatch(context, command))?;
        Ok(divisions::with_remembered(self, context, facts))
    }

    /// What has no bearing on results, and still needs doing after the last of them.
    fn outlasts_closing(&self, command: &Command) -> bool {
        use Command as C;
        match command {
            C::Reopen {}
            | C::Close { .. }
            | C::Undo { .. }
            | C::Revoke { .. }
            | C::PublishDecks { .. }
            | C::Announce { .. }
            | C::Forget { .. }
            | C::ForgetName { .. }
            | C::LinkPeople { .. }
            | C::FollowPeople(_)
            | C::SetCodes { .. }
            | C::Pay { .. }
            | C::Refund { .. }
            | C::CollectPrize { .. }
            | C::GiveItem { .. }
            | C::ReturnProxy { .. } => true,
            C::Configure(changes) => {
                let Changes { season, is_final, ref prizes, .. } = *changes;
                (season.is_some() || prizes.is_some())
                    && *changes == Changes { season, is_final, prizes: prizes.clone(), ..Changes::default() }
            }
            C::HandInDeck(_)
            | C::ReceivePaperDeck { .. }
            | C::AcceptDeck { .. }
            | C::AcceptLegalDecks {}
            | C::UnlockDeck { .. } => self.settings().decks.due == Due::After,
            _ => false,
        }
    }

    fn dispatch(&self, context: &Context, command: Command) -> Decision {
        let Context { actor, now, .. } = context;
        match command {
            Command::Configure(changes) => {
                let aged = changes.date.flatten().map(|day| divisions::moved_to(self, context, day));
                Ok([settings::configure(self, changes)?, aged.unwrap_or_default()].concat())
            }
            Command::Register { entrants } => registration::register(self, context, entrants),
            Command::Rename { entrant, name } => registration::rename(self, actor, entrant, &name),
            Command::SetMembers { entrant, members } => members::set(self, context, entrant, &members),
            Command::LinkPeople { links } => linking::link(self, context, &links),
            Command::FollowPeople(lost) => following::follow(self, lost),
            Command::Join { person, insider } => joining::join(self, context, person, insider),
            Command::SetNation { entrant, nation } => registration::set_nation(self, entrant, &nation),
            Command::SetDivision { entrant, born, division } => {
                divisions::set(self, context, entrant, born, division.as_deref())
            }
            Command::DealDraft { again } => self.require_no_draft().and_then(|()| draft::dealing::deal(self, again)),
            Command::StartDraftClock { clock, minutes } => draft::clocks::start(self, *now, clock, minutes),
            Command::SetRepresentative { entrant, seat } => teams::set_representative(self, entrant, seat),
            Command::SetBlock { entrant, block } => blocks::choose(self, entrant, block),
            Command::LeaveOut { entrant, left_out } => cut::leave_out(self, entrant, left_out),
            Command::FixCut { by_lot } => cut::fix(self, by_lot),
            Command::PlayOn {} => ending::play_on(self),
            Command::SetNumber { entrant, number } => race::set_number(self, entrant, number),
            Command::ReplaceLink { entrant } => links::replace(self, entrant),
            Command::Remove { entrant } => registration::remove(self, entrant),
            Command::Drop { entrant } => leaving::drop_out(self, entrant),
            Command::Reinstate { entrant, replay } => leaving::reinstate(self, entrant, replay),
            Command::MixIntoSeed { value } => seeds::mix_in(self, &value),
            Command::PairRound { round, allow_rematch } => drawing::pair(self, round, allow_rematch),
            Command::RedrawRound { round, allow_rematch, reason } => {
                rounds::explained(drawing::redraw(self, round, allow_rematch)?, reason.as_deref())
            }
            Command::DiscardDraft { round, reason } => {
                rounds::explained(rounds::discard(self, round)?, reason.as_deref())
            }
            Command::PublishRound { round, scenario, minutes } => {
                rounds::publish(self, round, scenario.as_deref(), minutes)
            }
            Command::StartPreparation { round } => clock::prepare(self, *now, round),
            Command::StartClock { round } => clock::start(self, *now, round),
            Command::PauseClock { round } => clock::pause(self, *now, round),
            Command::ResumeClock { round } => clock::resume(self, *now, round),
            Command::SetTimeLeft { round, seconds } => clock::set_left(self, context.now, round, seconds),
            Command::SetTimeLimit { round, minutes } => clock::set_limit(self, round, minutes),
            Command::BeginRound { round, allow_rematch, scenario, minutes, untimed } => {
                rounds::begin(self, *now, round, allow_rematch, scenario.as_deref(), minutes, untimed)
            }
            Command::RecordResult { match_id, result, drops: _ } => results::record(self, match_id, result),
            Command::CorrectResult { match_id, result, reason, undo_later } => {
                results::correct(self, match_id, result, Correction { reason: &reason, undo_later, by: Some(actor) })
            }
            Command::RecordSeats { match_id, seats, decider, reason, undo_later, drops: _ } => {
                let correction = reason.as_deref().map(|reason| Correction { reason, undo_later, by: Some(actor) });
                teams::record(self, match_id, &seats, decider, correction)
            }
            Command::MoveMatch { match_id, table } => room::move_match(self, match_id, table),
            Command::MoveToTables { first_table, last_table } => room::move_to_tables(self, first_table, last_table),
            Command::Race(request) => race::act(self, context, &request),
            Command::AdjustRaceTime { match_id, team, seconds, reason } => {
                race::adjust(self, context.now, match_id, team, seconds, Some(&reason))
            }
            Command::SetRaceTime { match_id, team, seconds, reason } => {
                race::set_time(self, context.now, match_id, team, seconds, &reason)
            }
            Command::RecordRace { match_id, ending, sheets, reason, drops: _ } => {
                let correction =
                    reason.as_deref().map(|reason| Correction { reason, undo_later: false, by: Some(actor) });
                race::record(self, match_id, ending, sheets, correction)
            }
            Command::HearClash { match_id } => race::hear(self, match_id),
            Command::Appoint { name, person, roles, block } => {
                officials::appoint(self, context, (&name, person), roles, block)
            }
            Command::SetRoles { official, roles, block } => officials::set_roles(self, official, roles, block),
            Command::DelegateAppeals { official, appeals } => officials::delegate(self, official, appeals),
            Command::Revoke { official } => officials::revoke(self, official),
            Command::ReplaceInvitation { official } => officials::replace_invitation(self, actor, official),
            Command::SetEligibility(lists) => eligibility::set(self, &lists),
            Command::SignUp(form) => admission::sign_up(self, context, form),
            Command::Permit { entrant, reason } => admission::permit(self, entrant, &reason),
            Command::CheckIn { entrant, checked_in, paid } => admission::check_in(self, entrant, checked_in, paid),
            Command::SetCodes { entrant, player_id, deck_code } => {
                codes::set(self, entrant, player_id.as_deref(), deck_code.as_deref())
            }
            Command::Arrive { entrant, method } => door::arrive(self, context, entrant, method),
            Command::TakeTickets { tickets } => tickets::take(self, context, tickets),
            Command::DismissAbsent { entrants } => door::dismiss(self, entrants),
            Command::Pay { entrant, method, amount } => {
                payments::pay(self, context, entrant, NewPayment { method, amount })
            }
            Command::Refund { entrant } => payments::refund(self, context, entrant),
            Command::CollectPrize { entrant, collected } => winnings::collect(self, entrant, collected.unwrap_or(true)),
            Command::GiveItem { place, entrant } => winnings::give_item(self, place, entrant),
            Command::NoteSuccessor(event) => queue::note_successor(self, event),
            Command::Admit { entrant } => admission::admit(self, entrant),
            Command::AwardByes { entrant, rounds } => admission::award_byes(self, entrant, rounds),
            Command::FixTable { entrant, table } => admission::fix_table(self, entrant, table),
            Command::Report { match_id, result, cause } => {
                reports::report(self, actor, match_id, Report { result, cause })
            }
            Command::Concede { entrant, match_id, game } => reports::concede(self, context, entrant, match_id, game),
            Command::NoShow { match_id, absent } => reports::no_show(self, match_id, &absent),
            Command::CallJudge { table, spectator, note } => calls::call(self, context, table, spectator, &note),
            Command::WithdrawCall { call } => calls::withdraw(self, actor, call),
            Command::ClaimCall { call } => calls::claim(self, context, call),
            Command::CloseCall { call, ruling, seconds, turns } => {
                calls::close(self, actor, call, Ruling { text: &ruling, seconds, turns })
            }
            Command::Appeal { entrant, call, penalty } => appeals::appeal(self, context, entrant, call, penalty),
            Command::DecideAppeal { call, upheld, ruling, seconds, result, undo_later, stay_out } => {
                let rescinding = Rescinding { reason: &ruling, result, undo_later, stay_out };
                appeals::decide(self, actor, call, upheld, Ruling { text: &ruling, seconds, turns: 0 }, rescinding)
            }
            Command::ExtendTime { match_id, seconds, turns, reason } => {
                clock::extend(self, match_id, seconds, turns, &reason)
            }
            Command::Penalize(new) => penalties::penalize(self, actor, &new),
            Command::Eject { person, note } => penalties::eject(self, actor, &person, &note),
            Command::ConfirmPenalty { penalty } => penalties::confirm(self, penalty),
            Command::ApplyPenalty { penalty, undo_later } => penalties::apply_to_last(self, penalty, undo_later),
            Command::Rescind { penalty, reason, result, undo_later, stay_out } => {
                penalties::rescind(self, actor, penalty, Rescinding { reason: &reason, result, undo_later, stay_out })
            }
            Command::Mend { mending, reason, fingerprint } => {
                mending::mend(self, context, mending, &reason, fingerprint.as_deref())
            }
            Command::HandInDeck(list) => decks::hand_in(self, actor, list),
            Command::ReceivePaperDeck { entrant, seat } => decks::receive_paper(self, entrant, seat),
            Command::AcceptDeck { entrant, seat, reason } => decks::accept(self, actor, entrant, seat, &reason),
            Command::AcceptLegalDecks {} => decks::accept_legal(self),
            Command::UnlockDeck { entrant, seat, reason } => decks::unlock(self, entrant, seat, &reason),
            Command::PublishDecks { published } => {
                let decks = Some(crate::DeckChanges { published: Some(published), ..Default::default() });
                settings::configure(self, Changes { decks, ..Changes::default() })
            }
            Command::ChooseHeroes { entrant, seat, heroes, mates } => {
                decks::choose_heroes(self, actor, entrant, &[vec![HeroChoice { seat, heroes }], mates].concat())
            }
            Command::StartDeckCheck { table } => decks::start_check(self, context, table),
            Command::FinishDeckCheck { check, finding, seconds, penalty } => {
                decks::finish_check(self, context, check, &finding, seconds, penalty.as_ref())
            }
            Command::IssueProxy { entrant, card } => decks::issue_proxy(self, actor, entrant, &card),
            Command::ReturnProxy { proxy } => decks::return_proxy(self, proxy),
            Command::Announce { text, minutes } => announcements::announce(self, *now, &text, minutes),
            Command::Forget { entrant, seat } => forgetting::forget(self, entrant, seat),
            Command::ForgetName { name } => forgetting::forget_name(self, &name),
            Command::Undo { entry } => undo::undo(self, context, entry),
            Command::Close { dismiss } => closing::close(self, *now, dismiss),
            Command::Reopen {} => closing::reopen(self, context),
            Command::ImportSheet(sheet) => match &sheet.source {
                Some(save) => mirror::replace(self, context, &sheet, save),
                None => import::import(self, context, &sheet),
            },
        }
    }

    /// Decides and applies at once, for a tournament that lives only in memory.
    pub fn execute(&mut self, context: &Context, command: Command) -> Result<(), Refusal> {
        let (kind, facts) = (command.kind(), self.decide(context, command)?);
        if !facts.is_empty() {
            match self.next_entry(context, kind, facts) {
                entry if entry.erases() => *self = self.after(entry),
                entry => self.apply(entry),
            }
        }
        Ok(())
    }
}
