//! Whether a ticket's holder is coming.

use crate::left_out::Flag;
use crate::table::key;

#[rustfmt::skip]
const REFUNDED: &[&str] = &[
    "refund", "cancel", "notattending", "notgoing", "deleted", "void", "transferred", "declined", "expired", "failed",
    "withdr", "chargeback", "noshow", "zwro", "anul", "rezygn", "wycofa", "batal", "dipulangkan", "tarikdiri",
];
const DENIALS: [&str; 9] =
    ["notrefund", "norefund", "nonrefund", "refundable", "notcancel", "partial", "denied", "bezzwrot", "niezwro"];
pub(super) const WAITING: &[&str] = &["waitlist", "waitinglist", "standby", "rezerwow", "oczekujac", "senaraimenunggu"];
const UNCONFIRMED: [&str; 4] = ["invited", "pendingapproval", "unconfirmed", "notapproved"];

/// Whether it is a status under any heading.
pub(super) fn is_plain(cell: &str) -> bool {
    [
        "refunded",
        "cancelled",
        "canceled",
        "zwrócono",
        "anulowane",
        "dibatalkan",
        "waitlist",
        "waitlisted",
        "waiting list",
    ]
    .iter()
    .any(|word| cell.eq_ignore_ascii_case(word))
}

/// By a status that says so, a yes, a day or an amount under a heading that does, or a no under "Attending".
pub(super) fn flag(heading: &str, cell: &str) -> Option<Flag> {
    let (heading, answer) = (key(heading), key(cell));
    let says =
        |key: &str| REFUNDED.iter().any(|word| key.contains(word)) && !DENIALS.iter().any(|word| key.contains(word));
    let is_yes =
        ["yes", "true", "y", "x", "tak", "ya"].contains(&&*answer) || cell.contains(|c| matches!(c, '1'..='9'));
    let is_no_to =
        |questions: &[&str]| ["no", "false", "nie", "tidak"].contains(&&*answer) && questions.contains(&&*heading);
    let waits = |key: &str| WAITING.iter().any(|word| key.contains(word));
    // Of a payment, "transferred" says how it was made.
    let is_paid = heading.contains("pay") && answer == "transferred";
    let is_refunded =
        says(&answer) && !is_paid || is_yes && says(&heading) || is_no_to(&["rsvp", "attending", "going"]);
    let is_unconfirmed = UNCONFIRMED.iter().any(|word| answer.contains(word))
        || waits(&answer) && !answer.starts_with("not")
        || is_yes && waits(&heading)
        || is_no_to(&["confirmed", "approved"]);
    is_refunded.then_some(Flag::Refunded).or(is_unconfirmed.then_some(Flag::Unconfirmed))
}
