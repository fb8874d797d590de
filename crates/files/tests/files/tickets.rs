//! What a ticket file says was paid, for a fee of 5 euros.

use roundcall_core::till::Currency;
use roundcall_files::{File, Flag, Layout, LeftOut, Lined, read_roster};

fn read(file: &str) -> Result<(Lined, Vec<LeftOut>), String> {
    let roster =
        read_roster(File::new(file), Layout::default()).unwrap().charging(500, &Currency::coded("EUR").unwrap());
    roster.taken(|_| false).map_err(|error| error.problem.to_string())
}

/// For each row, such as `online 500`, or `-`.
fn paid(file: &str) -> String {
    let one = |(_, one): (usize, roundcall_core::sheets::NewEntrant)| {
        one.paid.map_or("-".into(), |paid| format!("{} {}", paid.method.name(), paid.amount.unwrap()))
    };
    read(file).unwrap().0.into_iter().map(one).collect::<Vec<String>>().join(", ")
}

#[test]
fn a_column_of_what_was_paid_holds_amounts_up_to_the_fee_or_a_yes() {
    for heading in ["Paid", "Paid online", "Total Paid", "Entry fees paid", "Zapłacono", "Dibayar"] {
        assert_eq!(
            paid(&format!("Name,{heading}\nAla Lis,€5.40\nJan Bąk,2\nMei Tan,yes\nOmar Ali,\nEwa Król,cash")),
            "online 500, online 200, online 500, -, cash 500",
            "{heading}"
        );
    }
    assert_eq!(paid("Name,Paid\nAla Lis,1\nJan Bąk,0"), "online 500, -");
    assert_eq!(paid("Name,Fees Paid,Total Paid,Order Type\nAla Lis,0.40,5.40,Paid with Cash"), "cash 500");
}

#[test]
fn what_is_still_to_be_paid_is_no_payment() {
    assert_eq!(paid("Name,To be paid,Paid\nAla Lis,5,0\nJan Bąk,0,5"), "-, online 500");
    assert_eq!(paid("Imię i nazwisko,Do zapłacenia\nAla Lis,5"), "-");
    assert_eq!(paid("Name,Total Paid,Payment Method\nAla Lis,5,Pay at the door\nJan Bąk,5,Stripe"), "-, online 500");
}

#[test]
fn a_price_is_paid_only_where_its_row_says_so() {
    for status in ["Not yet paid", "Payment due", "Pay on arrival", "Reserved", "partially_paid", ""] {
        assert_eq!(
            paid(&format!("Name,Price,Status\nAla Lis,5,{status}\nJan Bąk,4,Completed")),
            "-, online 400",
            "{status}"
        );
    }
    let shop = "Billing Name,Financial Status,Fulfillment Status,Total,Lineitem price\nAla Lis,paid,pending,5.00,5.00\nJan Bąk,paid,pending,0.00,5.00";
    assert_eq!(paid(shop), "online 500, -");
}

#[test]
fn a_price_with_no_word_of_payment_is_not_taken_and_is_mentioned() {
    let (entrants, notes) = read("Name,Ticket Type,Ticket Price\nAla Lis,Standard,5").unwrap();
    assert_eq!((entrants[0].1.paid, notes[0].why, &*notes[0].text), (None, Flag::Column, "Ticket Price"));
}

#[test]
fn a_status_alone_is_the_whole_fee() {
    for (heading, yes) in [("Payment", "Paid"), ("Paid status", "Yes"), ("Status", "Opłacone")] {
        assert_eq!(paid(&format!("Name,{heading}\nAla Lis,{yes}\nJan Bąk,No")), "online 500, -", "{heading}");
    }
}

#[test]
fn an_amount_in_another_currency_is_refused_with_its_cause() {
    for file in ["Name,Paid\nAla Lis,$5.00", "Name,Paid (USD)\nAla Lis,5.00", "Name,Paid,Currency\nAla Lis,5.00,USD"] {
        assert!(read(file).unwrap_err().contains("5.00"), "{file}");
    }
}

#[test]
fn a_heading_that_says_more_than_paid_is_only_mentioned() {
    for heading in ["Nieopłacone", "Not yet paid", "Paid parking", "Paid on"] {
        let (entrants, notes) = read(&format!("Name,{heading}\nAla Lis,yes")).unwrap();
        assert_eq!((entrants[0].1.paid, &*notes[0].text), (None, heading));
    }
}

#[test]
fn a_payments_own_status_outweighs_the_rest_of_its_row() {
    for status in ["no", "due", "Pay at the venue"] {
        assert_eq!(
            paid(&format!("Name,Total paid,Payment status,Order status\nAla Lis,5,{status},completed")),
            "-",
            "{status}"
        );
    }
    assert_eq!(paid("Name,Ticket type,Status\nAla Lis,Free,Completed"), "-");
    assert_eq!(
        paid("Name,Paid,Amount,Ticket type\nAla Lis,yes,2.00,In-store entry\nJan Bąk,Paid by card,5,"),
        "online 200, card 500"
    );
}

#[test]
fn a_repeated_row_adds_its_payment_to_the_one_that_is_kept() {
    assert_eq!(paid("Name,Email,Paid\nAla Lis,ala@example.org,0\nAla Lis,ala@example.org,5"), "online 500");
}
