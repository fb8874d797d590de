//! Double-loss. All from 3.2.2.

use roundcall_core::{Command, Ending, Refusal, Status, Step, System};

use crate::event::{Event, pair};

fn double_loss() -> Event {
    Event::vanguard().system(System::DoubleLoss)
}

const TWO_ROUNDS: &str = "
    1 Asha win Bruno \n 1 Cato win Dita
    2 Asha win Cato  \n 2 Bruno win Dita";

#[test]
fn a_second_loss_eliminates_and_is_no_drop() {
    let mut event = double_loss().after(TWO_ROUNDS);
    assert_eq!(event.still_in(), "Asha, Bruno, Cato");
    event.must(pair(3));
    assert_eq!(event.seating(3), ["Bruno Cato", "Asha"]);
    assert_eq!(event.entrant("Dita").status, Status::Active);
}

#[test]
fn a_correction_brings_back_someone_wrongly_eliminated() {
    let mut event = double_loss().after(TWO_ROUNDS);
    event.correct("2 Dita win");
    assert_eq!(event.still_in(), "Asha, Cato, Dita");
}

#[test]
fn a_draw_is_a_loss_for_both() {
    let games = "1 Asha draw Bruno \n 1 Cato win Dita \n 2 Asha draw Cato \n 2 Bruno win Dita";
    for event in [double_loss(), Event::magic().system(System::DoubleLoss)] {
        let event = event.after(games);
        assert_eq!(event.still_in(), "Bruno, Cato");
        assert_eq!((event.row("Asha").points, event.row("Asha").matches.lost), (0, 2));
    }
}

// 3.2.2.2
#[test]
fn a_win_rate_divides_by_effective_rounds() {
    let event = double_loss().after(
        "1 Asha win Bruno \n 1 Cato bye \n 1 Dita win Emeka \n 1 Freya bye
         2 Asha win Cato  \n 2 Bruno bye \n 2 Dita bye \n 2 Freya bye
         3 Asha bye \n 3 Bruno bye \n 3 Freya bye
         4 Asha bye \n 4 Bruno loss \n 4 Freya bye
         5 Asha win Freya
         6 Asha bye \n 6 Freya bye",
    );
    let opponents = |name| {
        let rates = event.workings(event.row(name)).remove(0).terms.into_iter().map(|term| term.rate.unwrap());
        rates.map(|rate| (rate.earned, rate.possible)).collect::<Vec<_>>()
    };
    // Bruno's second loss came in round 4. Cato left after round 2 with one loss. Freya played all six.
    assert_eq!(opponents("Asha"), [(2, 4), (1, 3), (5, 6)]);
    // Dita left after round 2 with no loss.
    assert_eq!(opponents("Emeka"), [(2, 4)]);
    // (0.50 + 0.33 + 0.83) / 3
    assert_eq!(event.tiebreaks("Asha")[0], "83/150");
}

#[test]
fn the_last_two_need_leave_for_a_rematch_and_the_last_one_left_wins() {
    let mut event = double_loss().after(&format!("{TWO_ROUNDS} \n 3 Bruno win Cato \n 3 Asha bye"));
    assert_eq!(event.refusal(pair(4)), Refusal::RematchNeeded { round: 4, count: 1 });
    for (round, winner) in [(4, "Bruno"), (5, "Bruno")] {
        event.must(Command::BeginRound { round, allow_rematch: true, scenario: None, minutes: None, untimed: false });
        event.record(&format!("{round} {winner} win"));
    }
    assert_eq!(event.next_step(), Step::Close { can_play_on: false });
    assert_eq!(event.ranking(), "1 Bruno, 2 Asha, 3 Cato, 4 Dita");
}

#[test]
fn if_the_last_two_go_out_together_the_standings_decide() {
    let event = double_loss().after(
        "1 Asha win Bruno \n 1 Cato bye
         2 Asha loss Cato \n 2 Bruno loss
         3 Asha win Cato
         4 Asha draw Cato",
    );
    assert_eq!((event.still_in(), event.next_step()), (String::new(), Step::Close { can_play_on: false }));
    // Both won two of four. Cato met only Asha, and Asha also met Bruno, at 0.33.
    assert_eq!(event.ranking(), "1 Cato, 2 Asha, 3 Bruno");
}

#[test]
fn before_a_playoff_play_stops_once_the_undefeated_fit_the_places() {
    let rounds = |mut event: Event| {
        event.play_stage();
        assert_eq!(event.next_step(), Step::Cut { can_play_on: true });
        event.published_rounds()
    };
    let field = || double_loss().with_field_of(16);
    assert_eq!([8, 4, 3].map(|places| rounds(field().top(places))), [1, 2, 3]);
    assert_eq!(rounds(field().top(8).ending(Ending::Rounds { rounds: 3 })), 3);
}

#[test]
fn someone_eliminated_can_still_be_a_finalist() {
    let mut event = double_loss().top(4).after(TWO_ROUNDS);
    event.fix_cut();
    assert_eq!(event.still_in(), "Asha, Bruno, Cato, Dita");
}

#[test]
fn a_rival_who_comes_back_does_not_win_by_the_winner_having_gone_home() {
    let mut event = double_loss().after(&format!("{TWO_ROUNDS} \n 3 Bruno win Cato \n 3 Asha bye"));
    event.drop_out("Bruno");
    event.drop_out("Asha");
    event.reinstate("Bruno");
    assert_eq!(event.ranking(), "1 Asha, 2 Bruno, 3 Cato, 4 Dita");
    assert!(matches!(&event.attention()[..], [roundcall_core::Attention::WinnerLeft { name, .. }] if name == "Asha"));
    event.reinstate("Asha");
    assert_eq!((event.attention(), event.next_step()), (vec![], Step::Pair { round: 4 }));
}
