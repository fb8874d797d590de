//! Names, as the list of people takes them. The store's tests have the rest, with real events.

use roundcall_core::people::{Details, Edit, Shop, short_name};
use roundcall_core::setup::again::a_week_on;
use roundcall_core::{Context, PersonId, Uid};

#[test]
fn a_short_name_is_the_first_name_and_the_initial_of_the_family_or_the_father() {
    for (full, short) in [
        ("Zofia Quixotowa", "Zofia Q."),
        ("Quixotowa, Zofia", "Zofia Q."),
        ("Anna Maria żak", "Anna Ż."),
        ("Aina binti Rahman Yusof", "Aina R."),
        ("Kavitha a/p Nair", "Kavitha N."),
        ("Omar Ali (12)", "Omar A."),
        ("Ola (Kowalska)", "Ola K."),
        ("Tan, Wei Ming", "Wei T."),
        ("王小明", "○小明"),
        ("Mei", "Mei"),
    ] {
        assert_eq!([short_name(full), short_name(short)], [short; 2]);
    }
}

#[test]
fn names_are_alike_if_one_word_is_shortened_missing_or_a_slip_away() {
    let (mut shop, context) = (Shop::default(), Context::for_preview());
    for (place, name) in ["Daniel Lee", "Player 12"].into_iter().enumerate() {
        for edit in shop.add(&context, PersonId(Uid::fresh(&context, place)), Details::named(name)).unwrap() {
            let Edit::Put(item) = edit else { panic!("{edit:?}") };
            shop.put(item);
        }
    }
    for alike in ["Dan Lee", "D. Lee", "LEE, Daniel", "Danial Lee", "Daniel J Lee", "Daniel L"] {
        assert_eq!(shop.candidates(alike).len(), 1, "{alike}");
    }
    for other in ["Daniel", "Mei Lee", "Daniel Tan", "Dan Lim", "Player 13", "Player 1"] {
        assert_eq!(shop.candidates(other), [], "{other}");
    }
}

#[test]
fn a_week_on_is_the_same_weekday_and_never_in_the_past() {
    for (today, next) in [
        ("2026-03-01", "2026-03-12"),
        ("2026-03-05", "2026-03-12"),
        ("2026-03-12", "2026-03-12"),
        ("2026-03-13", "2026-03-19"),
    ] {
        assert_eq!(a_week_on("2026-03-05".parse().unwrap(), today.parse().unwrap()).to_string(), next);
    }
}
