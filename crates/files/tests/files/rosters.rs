use roundcall_core::sheets::NewEntrant;
use roundcall_files::read_pasted;

use crate::{read_roster, refusal, roster_names, taken};

fn iga_and_omar() -> Vec<NewEntrant> {
    let iga = NewEntrant { number: Some(7), nation: Some("North".into()), ..NewEntrant::named("Iga Wrona") };
    vec![iga, NewEntrant::named("Omar")]
}

#[test]
fn a_roster_has_names_and_may_have_numbers_and_nations() {
    for text in [
        "name,number,nation\nIga Wrona,7,North\nOmar,,\n",
        "Players\n\nLp.;Nacja;Imię i nazwisko;Numer\n1;North;Iga Wrona;007\n2;;Omar\n3;;;\n",
        "#,Nama,Negara,Pasukan\n7.0,Iga Wrona,North,Owls\n,Omar,,Owls\n",
        "Last name,First name,Number,Nation,Team\nWrona,Iga,7,North,Owls\n,Omar,,,Owls\n",
        "Name,Surname,Number,Nation\nIga,Wrona,7,North\nOmar,,,\n",
    ] {
        assert_eq!(read_roster(text.as_bytes()), Ok(iga_and_omar()), "{text}");
    }
}

#[test]
fn commas_stay_in_the_names_of_a_one_column_list() {
    for text in [
        "Wrona, Iga\nHale, Tom, Jr.\n",
        "Name\nWrona, Iga\nHale, Tom, Jr.\n",
        "\"Wrona, Iga\"\n\n\"Hale, Tom, Jr.\"\n",
        "\"Wrona, Iga\",,\n,,\n\"Hale, Tom, Jr.\",,\n",
    ] {
        assert_eq!(roster_names(text).unwrap(), ["Wrona, Iga", "Hale, Tom, Jr."], "{text}");
    }
}

#[test]
fn two_people_may_share_a_name() {
    assert_eq!(roster_names("name\nMei\nMei\n").unwrap(), ["Mei", "Mei"]);
}

#[test]
fn a_name_like_a_heading_does_not_hide_those_above_it() {
    assert_eq!(roster_names("Iga\nGracz\nOmar\n").unwrap(), ["Iga", "Gracz", "Omar"]);
    assert_eq!(refusal(roster_names("Iga\nGracz, Jan\nOmar\n")), Some((Some(2), "no-name-column")));
    assert_eq!(roster_names("Gracz,Talia\nOmar,Owls\n").unwrap(), ["Omar"]);
}

#[test]
fn a_number_may_be_formatted_as_spreadsheets_do() {
    let roster = read_roster("name;number\nA;1 203\nB;1,4E+01\nC;#9\nD;３\nE;5.\n".as_bytes()).unwrap();
    assert_eq!(roster.iter().map(|entrant| entrant.number).collect::<Vec<_>>(), [1203, 14, 9, 3, 5].map(Some));
}

#[test]
fn a_wrong_or_ambiguous_roster_is_refused() {
    for (text, line, code) in [
        ("name,number\nIga,7\nOmar,07", Some(3), "repeated-number"),
        ("name,number\nIga,0", Some(2), "bad-number"),
        ("name,number\nIga,1000000", Some(2), "bad-number"),
        ("name,number\nIga,2.5", Some(2), "bad-number"),
        ("name,number\nIga,1.000", Some(2), "bad-number"),
        ("name,number,nation\n,1,North", Some(2), "missing-name"),
        ("name,nation\nWrona, Iga,North", Some(2), "extra-cell"),
        ("name,Nama\nIga,Omar", Some(1), "repeated-heading"),
        ("Iga,North\nOmar,South", Some(1), "no-name-column"),
        ("Email\na@example.test\nb@example.test", Some(1), "no-name-column"),
        ("a@example.test\nb@example.test", Some(1), "no-name-column"),
        ("Phone\n600 100 200", Some(1), "no-name-column"),
        ("who;side\nIga;North", Some(1), "no-name-column"),
        ("round,table,player1,player2,result\n1,1,Iga,Omar,win", Some(1), "no-name-column"),
        ("name\n", None, "no-rows"),
        (" \n", None, "no-rows"),
    ] {
        assert_eq!(refusal(roster_names(text)), Some((line, code)), "{text}");
    }
}

#[test]
fn pasted_names_lose_their_list_marks_and_nothing_else() {
    let text = "```\n1. Wrona, Iga\r\n2) Omar\n\n - Mei\n•Kai\n5.\tOla\n6.\n2.5 Hobbits\n7 Dwarves\n-Dash-\n";
    let names = ["Wrona, Iga", "Omar", "Mei", "Kai", "Ola", "2.5 Hobbits", "7 Dwarves", "-Dash-"];
    assert_eq!(taken(read_pasted(text, false)).unwrap(), names.map(NewEntrant::named));
    let lines: Vec<_> =
        read_pasted(text, false).unwrap().taken(|_| false).unwrap().0.into_iter().map(|(line, _)| line).collect();
    assert_eq!(lines, [2, 3, 5, 6, 7, 9, 10, 11]);
}

#[test]
fn pasted_cells_read_as_a_roster_only_with_their_headings() {
    assert_eq!(taken(read_pasted("No.\tName\tNation\n7\tIga Wrona\tNorth\n\tOmar\t\n", false)), Ok(iga_and_omar()));
    assert_eq!(refusal(taken(read_pasted("Iga Wrona\tNorth\n", false))), Some((Some(1), "no-name-column")));
}

#[test]
fn the_real_name_and_contact_of_an_exported_roster_are_read_again() {
    let read = read_roster(b"number,name,real name,contact\n1,Ember,Iga Wrona,iga@example.test\n").unwrap();
    assert_eq!(
        [read[0].real_name.as_deref(), read[0].contact.as_deref()],
        [Some("Iga Wrona"), Some("iga@example.test")]
    );
}
