//! Rosters as forms, ticket shops and spreadsheets save them.

use encoding_rs::Encoding;
use roundcall_files::{Candidate, ENCODINGS, Flag, Upload, Use, read_upload};

use crate::refusal;

pub(crate) const FORM: &str = "\"Timestamp\",\"Username\",\"Is this your first tournament?\",\"What is your name?\",\"Email Address\",\"Deck name\",\"Which nation do you play?\"\n\
    \"2031/03/01 9:15:02 AM GMT+8\",\"iw\",\"No\",\"Iga Wrona\",\"iga@example.test\",\"Embers\",\"Stoicheia\"\n\
    \"2031/03/01 9:20:44 AM GMT+8\",\"cw\",\"Yes\",\" 陈伟 \",\"wei@example.test\",\"Tides,\nagain\",\"\"\n";

pub(crate) const TICKETS: &str = "Order #,Order Date,Event Name,Buyer First Name,Buyer Last Name,First Name,Last Name,Email,Quantity,Ticket Type,Attendee #,Order Type,Attendee Status\n\
    901,2031-03-01,Harbour Cup,Odile,Bak,Iga,Wrona,iga@example.test,1,Entry,11,Eventbrite Completed,Attending\n\
    902,2031-03-01,Harbour Cup,Odile,Bak,Omar,Haddad,omar@example.test,1,Entry,12,Refunded,Not Attending\n\
    903,2031-03-02,Harbour Cup,Omar,Haddad,Omar,Haddad,omar@example.test,1,Entry,13,Free Order,Checked In\n";

pub(crate) const BY_PERSON: &str = "Drużyna;Imię;Nazwisko;Status\nWydry;Iga;Wrona;\nCzaple;Omar;Haddad;\n\
    Czaple;Kai;Lis;Zwrot\nwydry;Mei;Tan;\nCzaple;Jan;Bąk;\n";

/// Such as `Otters (Iga; Mei) <contact> [refunded]`, or the line and code of a problem.
fn described(Candidate { line, entrant, flag }: Candidate) -> String {
    let entrant = match entrant {
        Ok(entrant) => entrant,
        Err(problem) => return format!("{line} {}", problem.code()),
    };
    let members: Vec<_> = entrant.members.into_iter().map(|member| member.name).collect();
    let parts = [
        entrant.number.map(|number| format!("{number}.")),
        Some(entrant.name),
        entrant.real_name.map(|name| format!("is {name}")),
        (!members.is_empty()).then(|| format!("({})", members.join("; "))),
        entrant.nation.map(|nation| format!("of {nation}")),
        entrant.contact.map(|contact| format!("<{contact}>")),
        flag.map(|flag| format!("[{}]", <&str>::from(flag))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn rows(upload: &Upload) -> Vec<String> {
    upload.candidates(|_| false).into_iter().map(described).collect()
}

fn upload(file: &str) -> Upload {
    read_upload(file.as_bytes(), None, None, false).unwrap()
}

fn players(file: &str) -> Vec<String> {
    rows(&upload(file))
}

fn teams(file: &str) -> Vec<String> {
    rows(&read_upload(file.as_bytes(), None, None, true).unwrap())
}

#[test]
fn a_forms_questions_are_its_headings_in_three_languages() {
    assert_eq!(players(FORM), ["Iga Wrona of Stoicheia <iga@example.test>", "陈伟 <wei@example.test>"]);
    let polish =
        "Sygnatura czasowa,Nazwa użytkownika,Imię i nazwisko,Numer telefonu\n2031-03-01,lb,Łucja Bąk,+48 500 000 000";
    assert_eq!(players(polish), ["Łucja Bąk <+48 500 000 000>"]);
    let malay =
        "Cap masa,Nama pengguna,Nama penuh (seperti dalam IC),Alamat e-mel\n1/3/2031,rk,Ravi a/l Kumar,r@example.test";
    assert_eq!(players(malay), ["Ravi a/l Kumar <r@example.test>"]);
}

#[test]
fn a_name_may_be_in_two_columns_in_either_order() {
    for headings in ["Last name,First name", "Surname,Name", "Nazwisko,Imię", "Nama keluarga,Nama pertama"] {
        assert_eq!(players(&format!("{headings}\nWrona,Iga\n,Mei")), ["Iga Wrona", "Mei"], "{headings}");
    }
}

#[test]
fn a_nickname_is_shown_and_the_name_kept_for_officials() {
    assert_eq!(players("Name,Nickname\nIga Wrona,Crow\nMei Tan,"), ["Crow is Iga Wrona", "Mei Tan"]);
}

#[test]
fn a_ticket_names_its_attendee_and_a_refunded_one_is_left_out() {
    let (omar, candidates) = ("Omar Haddad <omar@example.test>", upload(TICKETS).candidates(|_| false));
    assert_eq!(players(TICKETS), ["Iga Wrona <iga@example.test>", &format!("{omar} [refunded]"), omar]);
    assert_eq!(candidates.iter().map(Candidate::is_taken).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_refund_is_a_status_that_says_so_or_a_yes_under_such_a_heading() {
    let is_refunded = |heading: &str, cell: &str| players(&format!("Name,{heading}\nIga,{cell}")) != ["Iga"];
    for status in ["Refunded", "CANCELLED", "Zwrócony", "Anulowane", "Dibatalkan"] {
        assert!(is_refunded("Status", status), "{status}");
    }
    for status in ["Paid", "Yes", "", "Not refunded", "Non-refundable", "Bezzwrotny", "Nie zwrócono"] {
        assert!(!is_refunded("Status", status), "{status}");
    }
    assert_eq!(["TRUE", "tak", "No", ""].map(|cell| is_refunded("Refunded?", cell)), [true, true, false, false]);
}

#[test]
fn the_same_name_and_contact_is_a_duplicate_and_the_name_alone_a_namesake() {
    let file = "Name,Email\nŁucja,l@example.test\nlucja,L@example.test\nŁucja,other@example.test\nŁucja,\nMei,";
    let found = upload(file).candidates(|name| name == "Mei");
    let expected = [
        (None, true),
        (Some(Flag::Duplicate), false),
        (Some(Flag::Namesake), true),
        (Some(Flag::Namesake), true),
        (Some(Flag::Registered), false),
    ];
    assert_eq!(found.iter().map(|one| (one.flag, one.is_taken())).collect::<Vec<_>>(), expected);
}

#[test]
fn a_team_may_be_a_row_with_a_column_for_each_seat() {
    for headings in [
        "Team name,Player 1,Player 2",
        "Name,Member 1,Member 2",
        "Team name,Player 1 full name,Player 2 full name",
        "Nazwa drużyny,Imię i nazwisko gracza 1,Imię i nazwisko gracza 2",
        "Nama pasukan,Nama pemain 1,Nama pemain 2",
    ] {
        assert_eq!(
            teams(&format!("{headings}\nOtters,\"Wrona, Iga\",Mei")),
            ["Otters (Wrona, Iga; Mei)"],
            "{headings}"
        );
    }
}

#[test]
fn seats_go_by_their_headings_numbers_and_not_by_the_columns_order() {
    assert_eq!(teams("Player 2,Team,Player 1\nMei,Otters,Iga"), ["Otters (Iga; Mei)"]);
}

#[test]
fn the_frame_round_text_from_a_chat_is_nobody() {
    assert_eq!(players("```csv\nNumber,Name\n1,Iga\n```"), ["1. Iga"]);
}

#[test]
fn a_team_may_list_its_people_in_one_cell() {
    for headings in ["Team,Members", "Team,Players", "Drużyna,Skład", "Drużyna,Zawodnicy", "Pasukan,Ahli"] {
        assert_eq!(teams(&format!("{headings}\nOtters,Iga & Mei")), ["Otters (Iga; Mei)"], "{headings}");
    }
}

#[test]
fn rows_of_people_are_gathered_into_their_teams() {
    let expected = ["Wydry (Iga Wrona; Mei Tan)", "Czaple (Omar Haddad; Jan Bąk)", "Czaple (Kai Lis) [refunded]"];
    assert_eq!(teams(BY_PERSON), expected);
    assert_eq!(teams("Team,Players\nOtters,Iga\nOtters,Mei"), ["Otters (Iga; Mei)"]);
    assert_eq!(players(BY_PERSON)[0], "Iga Wrona");
}

#[test]
fn a_spreadsheet_may_have_a_title_gaps_and_its_headings_again() {
    let file = "Names for the Harbour Cup;;\n;;\nLp.;Zawodnik;Nacja\n1;Iga;Stoicheia\n;;\nLp.;Zawodnik;Nacja\n2;Mei;";
    assert_eq!(players(file), ["1. Iga of Stoicheia", "2. Mei"]);
}

#[test]
fn without_headings_nobody_is_taken_for_one() {
    assert_eq!(players("Wrona, Iga\nKamal Namazie\nNick Tan"), ["Wrona, Iga", "Kamal Namazie", "Nick Tan"]);
    assert_eq!(players("Nick Tan,nick@email.test\nIga Wrona,iga@email.test"), ["Nick Tan", "Iga Wrona"]);
    assert_eq!(players("1;Nick Tan\n2;Iga Wrona"), ["Nick Tan", "Iga Wrona"]);
    assert_eq!(players("Iga Wrona;North\nKamal Namazie;South"), ["Iga Wrona", "Kamal Namazie"]);
}

#[test]
fn the_headings_and_the_columns_uses_can_be_chosen() {
    let mut unknown = read_upload(b"Wer,Wo\nIga,North", None, Some(true), false).unwrap();
    assert_eq!((unknown.headings.len(), unknown.sample(1), unknown.sample(9)), (2, "North", ""));
    unknown.uses[1] = Use::Nation;
    assert_eq!(rows(&unknown), ["Iga of North"]);
    assert_eq!(rows(&read_upload(b"Name\nIga", None, Some(false), false).unwrap()), ["Name", "Iga"]);
}

#[test]
fn each_offered_encoding_can_be_chosen() {
    let names = ["Łucja 陈", "Śliwa Bąk", "Śliwa Bąk", "Søren Müller", "Łucja 陈", "陈伟", "陳偉", "さくら"];
    for (label, name) in ENCODINGS.into_iter().zip(names) {
        let text = format!("PKP Team\n{name}\n");
        let bytes = match label {
            "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0.into_owned(),
        };
        assert_eq!(rows(&read_upload(&bytes, Some(label), None, false).unwrap()), ["PKP Team", name], "{label}");
    }
    assert_eq!(rows(&read_upload(b"PK\xb3", Some("windows-1252"), None, false).unwrap()), ["PK³"]);
}

#[test]
fn a_name_that_the_chosen_encoding_cannot_read_is_a_fault_of_its_row() {
    let upload = read_upload(b"Name\nIga\n\xa3ucja", Some("utf-8"), None, false).unwrap();
    assert_eq!(rows(&upload), ["Iga", "3 broken-encoding"]);
}

#[test]
fn a_faulty_row_is_shown_with_its_line_and_stops_the_import() {
    let file = "Number,Name\n1,Iga\n2,\nx,Mei\n4,#REF!";
    assert_eq!(players(file), ["1. Iga", "3 missing-name", "4 bad-number", "5 formula-error"]);
    assert!(upload(file).candidates(|_| false).iter().all(Candidate::is_taken));
    for empty in ["", "Name,Email\n"] {
        assert_eq!(refusal(read_upload(empty.as_bytes(), None, None, false)), Some((None, "no-rows")));
    }
}

#[test]
fn a_ticket_whose_holder_has_given_no_name_is_nobody() {
    let upload = read_upload(b"First Name,Last Name\nInfo Requested,Info Requested\n", None, None, false).unwrap();
    assert_eq!(upload.candidates(|_| false).into_iter().map(described).collect::<Vec<_>>(), ["2 missing-name"]);
}
