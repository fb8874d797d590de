//! Rosters as forms, ticket shops and spreadsheets save them.

use roundcall_files::{Candidate, File, Flag, Layout, Roster, Use, read_pasted, read_roster};

use crate::{TEAMS, refusal, roster_names};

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

fn rows(roster: &Roster) -> Vec<String> {
    roster.require_clear().unwrap();
    roster.rows(|_| false).candidates.into_iter().map(described).collect()
}

fn upload(file: &str) -> Roster {
    read_roster(File::new(file), Layout::default()).unwrap()
}

fn players(file: &str) -> Vec<String> {
    rows(&upload(file))
}

fn teams(file: &str) -> Vec<String> {
    rows(&read_roster(File::new(file), TEAMS).unwrap())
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
    let (omar, candidates) = ("Omar Haddad <omar@example.test>", upload(TICKETS).rows(|_| false).candidates);
    assert_eq!(players(TICKETS), ["Iga Wrona <iga@example.test>", &format!("{omar} [refunded]"), omar]);
    assert_eq!(candidates.iter().map(Candidate::is_taken).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_refund_is_a_status_that_says_so_or_a_yes_under_such_a_heading() {
    let is_refunded = |heading: &str, cell: &str| players(&format!("Name,{heading}\nIga,{cell}")) != ["Iga"];
    for status in ["Refunded", "CANCELLED", "Zwrócony", "Anulowane", "Dibatalkan"] {
        assert!(is_refunded("Status", status), "{status}");
    }
    for status in
        ["Paid", "Yes", "", "Not refunded", "Non-refundable", "Bezzwrotny", "Nie zwrócono", "Refund denied", "Pending"]
    {
        assert!(!is_refunded("Status", status), "{status}");
    }
    assert_eq!(["TRUE", "tak", "No", ""].map(|cell| is_refunded("Refunded?", cell)), [true, true, false, false]);
    assert!(
        is_refunded("Payment", "Refunded")
            && is_refunded("Cancelled at", "2031-03-01")
            && is_refunded("Status", "Transferred")
    );
    assert!(!is_refunded("Payment status", "Transferred") && !is_refunded("Cancellation deadline", "2031-03-01"));
    for status in ["waitlist", "invited", "pending_approval"] {
        assert_eq!(players(&format!("name,approval_status\nIga,{status}")), ["Iga [unconfirmed]"]);
    }
    for (heading, is_in, waits) in [
        ("Waitlisted", "no", "yes"),
        ("Waitlist status", "FALSE", "TRUE"),
        ("Waiting list position", "", "2"),
        ("Lista rezerwowa", "nie", "tak"),
        ("Confirmed?", "yes", "no"),
        ("List", "Main", "Waitlist"),
        ("Status", "Not waitlisted", "On standby"),
    ] {
        assert_eq!(
            players(&format!("name,{heading}\nOla,{is_in}\nIga,{waits}")),
            ["Ola", "Iga [unconfirmed]"],
            "{heading}"
        );
    }
    assert!(is_refunded("Withdrawn", "yes") && is_refunded("No-show", "x"));
}

#[test]
fn the_same_name_and_contact_is_a_duplicate_and_the_name_alone_a_namesake() {
    let file = "Name,Email\nŁucja,l@example.test\nlucja,L@example.test\nŁucja,other@example.test\nŁucja,\nMei,";
    let found = upload(file).rows(|one| one.name == "Mei").candidates;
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
    for name in ["Reed, Nick", "Last, James", "Gracz, Jan"] {
        assert_eq!(players(&format!("Wrona, Iga\n{name}\nTan, Mei")), ["Wrona, Iga", name, "Tan, Mei"]);
    }
    assert_eq!(upload("Nick\nIga").taken(|_| false).unwrap().1[0].text, "Nick");
    assert_eq!(players("Wrona, Iga\nKamal Namazie\nNick Tan"), ["Wrona, Iga", "Kamal Namazie", "Nick Tan"]);
    assert_eq!(
        players("Nick Tan,nick@email.test\nIga Wrona,iga@email.test"),
        ["Nick Tan <nick@email.test>", "Iga Wrona <iga@email.test>"]
    );
    assert_eq!(players("1;Nick Tan\n2;Iga Wrona"), ["Nick Tan", "Iga Wrona"]);
}

#[test]
fn where_no_heading_says_which_words_are_the_names_somebody_must_choose() {
    for file in
        ["Iga Wrona;North\nKamal Namazie;South", "Rank,Points,Spieler,Deck\n1,9,Iga,Owls", "Rank,Archetype\n1,Owls"]
    {
        assert_eq!(refusal(roster_names(file)), Some((Some(1), "no-name-column")), "{file}");
    }
    let mut unknown =
        read_roster(File::new("Wer,Wo\nIga,North"), Layout { teams: false, has_headings: Some(true) }).unwrap();
    assert_eq!((unknown.headings.len(), unknown.sample(1), unknown.sample(9)), (2, "North", ""));
    unknown.choose([Use::Name, Use::Nation].into_iter());
    assert_eq!(rows(&unknown), ["Iga of North"]);
    let bare = read_roster(File::new("Name\nIga"), Layout { teams: false, has_headings: Some(false) });
    assert_eq!(rows(&bare.unwrap()), ["Name", "Iga"]);
}

#[test]
fn a_faulty_row_is_shown_with_its_line_and_stops_the_import() {
    let file = "Number,Name,Email\n1,Iga\n2,,o@example.test\nx,Mei\n4,#REF!\n1,Kai";
    assert_eq!(players(file), ["1. Iga", "3 missing-name", "4 bad-number", "5 formula-error", "6 repeated-number"]);
    assert_eq!(refusal(roster_names(file)), Some((Some(3), "missing-name")));
    for empty in ["", "Name,Email\n"] {
        assert_eq!(refusal(roster_names(empty)), Some((None, "no-rows")));
    }
}

#[test]
fn a_ticket_whose_holder_has_given_no_name_is_nobody() {
    assert_eq!(players("First Name,Last Name\nInfo Requested,Info Requested\n"), ["2 missing-name"]);
}

#[test]
fn of_a_programs_many_names_the_persons_is_taken() {
    for file in [
        "Rank,Points,TeamPlayers1Name\n1,9,Iga Wrona",
        "PhaseName,Rank,RoundNumber,TeamName,TeamPlayers1DisplayName,TeamPlayers1FirstName,TeamPlayers1LastName,\
         TeamPlayers1Name,TeamPlayers1NameLastFirst,FormatName\nSwiss,1,4,,crow,Iga,Wrona,Iga Wrona,\"Wrona, Iga\",Draft",
        "Name,Billing Name,Lineitem name\n#1001,Iga Wrona,Entry",
        "Buyer name,Attendee name,Emergency contact name\nOdile Bak,Iga Wrona,Jan Bak",
        "Discord name,Your full name\ncrow,Iga Wrona",
        "Ref,Last,First\n,Wrona,Iga",
        "First Name,Last Name,Attendee Name\nOdile,Bak,Iga Wrona",
        "Name,Attendee\nOdile Bak,Iga Wrona",
        "Name,Attendee\nIga Wrona,Yes",
        "Name,Nickname\nIga Wrona,N/A",
        "Name,Partner's name,Team\nIga Wrona,Mei,Owls",
    ] {
        assert_eq!(players(file), ["Iga Wrona"], "{file}");
    }
}

#[test]
fn every_line_that_is_no_player_is_reported() {
    let file = "Harbour Cup\nNo.,Name,Paid,Status\n1,Iga,5\n2,Mei,5,Cancelled\n3,,,\n,,pay at the door\n,Total,10";
    let (taken, left_out) = upload(file).taken(|_| false).unwrap();
    let left_out: Vec<_> = left_out.iter().map(|one| (one.line, &*one.text, one.why)).collect();
    assert_eq!(taken.len(), 1);
    assert_eq!(
        left_out,
        [
            (1, "Harbour Cup", Flag::Note),
            (4, "Mei", Flag::Refunded),
            (6, "pay at the door", Flag::Note),
            (7, "Total", Flag::Total)
        ]
    );
    for total in
        ["TOTAL:,10", "Total players,2", "Razem,10", "Grand total,10", "Total registered,2", "2 players", "Suma,10"]
    {
        assert_eq!(roster_names(format!("Name,Paid\nSuma,5\nMei,5\n{total}")).unwrap(), ["Suma", "Mei"], "{total}");
    }
    let (pasted, left_out) = read_pasted("Friday's players:\nIga\nMei", false).unwrap().taken(|_| false).unwrap();
    assert_eq!((pasted.len(), left_out[0].line), (2, 1));
}

#[test]
fn a_partner_is_never_lost() {
    for file in [
        "Team,Captain name,Partner name\nOtters,Iga Wrona,Mei Tan",
        "Name,Captain,Teammate\nOtters,Iga Wrona,Mei Tan",
        "Team name,Your name,Your partner's name\nOtters,Iga Wrona,Mei Tan",
        "Team Name,Name,Club,Name,Club\nOtters,Iga Wrona,,Mei Tan,",
        "Team,First name,Last name,First name,Last name\nOtters,Iga,Wrona,Mei,Tan",
        "Team,Name,Partner first name,Partner last name\nOtters,Iga Wrona,Mei,Tan",
        "Team,Player 2 First Name,Player 2 Last Name,Player 1 First Name,Player 1 Last Name\nOtters,Mei,Tan,Iga,Wrona",
        "Team,First player,Second player\nOtters,Iga Wrona,Mei Tan",
        "Team,Player B,Player A\nOtters,Mei Tan,Iga Wrona",
        "Team,Name,Player 2\nOtters,Iga Wrona,Mei Tan",
        "Team,Name,Name.1\nOtters,Iga Wrona,Mei Tan",
        "Team,Captain,Co-captain\nOtters,Iga Wrona,Mei Tan",
        "Team name,Your name,Team members\nOtters,Iga Wrona,Iga Wrona and Mei Tan",
        "Drużyna;Kapitan;Partner\nOtters;Iga Wrona;Mei Tan",
        "name,team_name\nIga Wrona,Otters\nMei Tan,Otters",
    ] {
        assert_eq!(teams(file), ["Otters (Iga Wrona; Mei Tan)"], "{file}");
    }
    for headings in ["Your name,Partner's name", "Name,Teammate", "Name,Name", "Player 1,Player 2", "Captain,Partner"] {
        assert_eq!(teams(&format!("{headings}\nIga,Mei")), ["Iga & Mei (Iga; Mei)"], "{headings}");
    }
    assert_eq!(teams("Name,Partner\nIga,Mei\nMei,Iga"), ["Iga & Mei (Iga; Mei)", "Mei & Iga (Mei; Iga) [duplicate]"]);
    let unused = upload("Name,Partner\nIga,Mei").taken(|_| false).unwrap().1;
    assert_eq!((&*unused[0].text, unused[0].why), ("Partner", Flag::Column));
    assert_eq!(teams("Team,Name,Teammate 1,Teammate 2\nOtters,Iga,Mei,Kai"), ["Otters (Iga; Mei; Kai)"]);
}

#[test]
fn what_is_no_table_is_refused_as_what_it_is() {
    for (file, format) in [
        ("{\n  \"players\": [\n {\"name\": \"Iga\"}]}", "JSON"),
        ("\u{feff}[\n\"Iga\",\n\"Mei\"]", "JSON"),
        ("<players>\n<name>Iga</name>\n</players>", "XML"),
        ("<!DOCTYPE html>\n<p>Iga", "HTML"),
        ("BEGIN:VCARD\nFN:Iga", "vCard"),
    ] {
        assert!(roster_names(file).unwrap_err().to_string().starts_with(&format!("this is {format},")), "{file}");
    }
    assert_eq!(roster_names("[PRO] Iga\n<3 Mei").unwrap(), ["[PRO] Iga", "<3 Mei"]);
    let sheet = read_roster(File::new("round,player1,player2,result\n1,Iga,Mei,win"), TEAMS).unwrap();
    assert_eq!(refusal(sheet.require_clear()), Some((Some(1), "no-name-column")));
}

#[test]
fn a_ticket_holders_name_is_the_entrants_and_a_friends_is_not() {
    for file in [
        "Ticket Name,Ticket Full Name\nEntry,Iga Wrona",
        "Order Name,Ticket First Name,Ticket Last Name\nOdile,Iga,Wrona",
    ] {
        assert_eq!(rows(&upload(file)), ["Iga Wrona"], "{file}");
    }
    for question in ["\"If from a friend, what is their name?\"", "Name of your local scene"] {
        let file = format!("Team Name,Team Member #1 Name,Team Member #2 Name,{question}\nOtters,Iga,Mei,Omar");
        assert_eq!(rows(&upload(&file)), ["Otters (Iga; Mei)"], "{question}");
    }
}

#[test]
fn a_whole_name_is_not_lost_to_parts_that_say_less_and_one_that_says_otherwise_is_pointed_out() {
    let file = "name,first_name,last_name\nIga Wrona,Iga,Wrona\nMei Ling Tan,Mei,Tan\nOmar Ali,,";
    assert_eq!(crate::roster_names(file).unwrap(), ["Iga Wrona", "Mei Ling Tan", "Omar Ali"]);
    let notes = |file| upload(file).taken(|_| false).unwrap().1.into_iter().map(|one| one.text).collect::<Vec<_>>();
    assert_eq!(notes("name,first_name,last_name\nCrow,Iga,Wrona"), ["name"]);
    assert_eq!(notes("name,first_name,last_name\n\"Wrona, Iga\",Iga,Wrona"), [""; 0]);
}

#[test]
fn a_teams_leader_plays_once_and_any_other_name_that_is_passed_over_is_reported() {
    let file = "Team Name,Leader Name,Member 1,Member 2\nRiders,Ola,Jan,Mei\nOwls,Iga,Iga,Zed";
    assert_eq!(teams(file), ["Riders (Ola; Jan; Mei)", "Owls (Iga; Zed)"]);
    let notes = |file| {
        let roster = roundcall_files::read_roster(roundcall_files::File::new(file), crate::TEAMS).unwrap();
        roster.taken(|_| false).unwrap().1.into_iter().map(|one| one.text).collect::<Vec<_>>()
    };
    assert_eq!(notes("Team Name,Skipper Name,Member 1,Member 2\nRiders,Ola,Jan,Mei"), ["Skipper Name"]);
    assert_eq!(notes("Team Name,Your Name,Member 1,Member 2\nRiders,Jan,Jan,Mei"), [""; 0]);
}
