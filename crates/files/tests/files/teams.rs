use roundcall_core::engine::limits;
use roundcall_core::sheets::NewEntrant;
use roundcall_files::{FileError, read_pasted};

use crate::{read_roster, refusal, taken};

/// Each team as `name=member|member`.
fn shown(teams: Result<Vec<NewEntrant>, FileError>) -> Vec<String> {
    let show = |team: NewEntrant| {
        let members: Vec<_> = team.members.into_iter().map(|member| member.name).collect();
        format!("{}={}", team.name, members.join("|"))
    };
    teams.expect("the teams are read").into_iter().map(show).collect()
}

fn roster(text: &str) -> Vec<String> {
    shown(read_roster(text.as_bytes()))
}

#[test]
fn members_come_from_a_column_each_or_from_a_list() {
    for text in [
        "name,player 1,player 2\nRiders,Ola,Jan\nOwls,Mei,\n",
        "Teams\n\nMember #2,Team,Member #1,Players\nJan,Riders,Ola,2\n-,Owls,Mei,1\n",
        "Name,Team name,Player 1 name,Player 1 email,Player 2 name\nOla,Riders,Ola,o@x.pl,Jan\nMei,Owls,Mei,,\n",
        "Lp.;Zespół;Gracz 1;Gracz 2\n1;Riders;Ola;Jan\n2;Owls;Mei\n3;;;\n",
        "Pasukan,Pemain 1,Pemain 2\nRiders,Ola,Jan\nOwls,,Mei\n",
        "Nama pasukan,Ahli 1,Ahli 2\nRiders,Ola,Jan\nOwls,Mei,\n",
        "team,players\nRiders,\"Ola, Jan\"\nOwls,Mei\n",
        "```csv\nteam,members\nRiders,Ola+Jan\nOwls,Mei\n```\n",
        "Team, Members\nRiders, Ola & Jan\nOwls, Mei\n",
        "Drużyna;Skład\nRiders;Ola, Jan\nOwls;Mei,\n",
        "Nazwa,Gracze\nRiders,Ola/Jan\nOwls,Mei\n",
        "Pasukan\tAhli\nRiders\tOla+Jan\nOwls\tMei;\n",
    ] {
        assert_eq!(roster(text), ["Riders=Ola|Jan", "Owls=Mei"], "{text}");
        assert_eq!(shown(taken(read_pasted(text, true))), ["Riders=Ola|Jan", "Owls=Mei"], "{text}");
    }
}

#[test]
fn a_team_keeps_its_number_and_nation() {
    let teams = read_roster(b"Team no.,Team,Nation,Members\n7,Riders,North,Ola\n").unwrap();
    assert_eq!((teams[0].number, teams[0].nation.as_deref()), (Some(7), Some("North")));
}

#[test]
fn a_club_beside_people_makes_no_teams() {
    for text in [
        "name,team\nOla,Riders\nJan,Owls\n",
        "Players,Team\nOla,Riders\nJan,Riders\n",
        "Drużyna;Gracze\nRiders;Ola\n;Jan\n",
        "Nazwisko;Zespół\nOla;Riders\nJan;Owls\n",
    ] {
        assert_eq!(roster(text), ["Ola=", "Jan="], "{text}");
    }
}

#[test]
fn only_a_list_is_split_and_not_at_a_patronymic() {
    assert_eq!(roster("team,player 1\nR & D,\"Wrona, Iga\"\n"), ["R & D=Wrona, Iga"]);
    assert_eq!(roster("team,ahli\nOwls,Nur a/p Devi / Raj A/L Kumar/Żuk\n"), ["Owls=Nur a/p Devi|Raj A/L Kumar|Żuk"]);
}

#[test]
fn a_team_that_is_too_large_stays_too_large() {
    for text in ["team,members\nOwls,A+B+C+D+E+F+G\n", "team,gracz1,gracz2,gracz3,gracz4,gracz5\nOwls,A,B,C,D,E\n"] {
        assert_eq!(read_roster(text.as_bytes()).unwrap()[0].members.len(), limits::MEMBERS + 1);
    }
}

#[test]
fn a_broken_team_roster_is_refused_with_its_line() {
    for (text, line, code) in [
        ("team,player 1,member 1\nOwls,Mei,Jan\n", 1, "repeated-heading"),
        ("team,members,members\nOwls,Mei,Jan\n", 1, "repeated-heading"),
        ("team,members\nOwls,Mei,Jan\n", 2, "extra-cell"),
        ("team,members\nOwls,Mei\n,Jan\n", 3, "missing-name"),
        ("team,members\nOwls,#N/A\n", 2, "formula-error"),
        (&format!("team,members\nOwls,Mei+{}\n", "x".repeat(121)), 2, "name-too-long"),
    ] {
        assert_eq!(refusal(read_roster(text.as_bytes())), Some((Some(line), code)), "{text}");
    }
}

#[test]
fn pasted_teams_are_one_a_line() {
    for text in [
        "Riders: Ola, Jan\nOwls\n",
        "Zespół\n1. Riders:Ola & Jan\r\n\r\n2) Owls:\r\n",
        "Teams:\n```\n- Riders : Ola + Jan;\n- Owls\n```",
        "Riders\tOla\tJan\nOwls\t\t\n",
        "Riders:\tOla, Jan\nOwls\n",
        "1\tRiders\tOla\tJan\n2\tOwls\n3\t\n",
        "\tRiders\tOla\tJan\nOwls\n",
    ] {
        assert_eq!(shown(taken(read_pasted(text, true))), ["Riders=Ola|Jan", "Owls="], "{text}");
    }
}

#[test]
fn pasted_names_may_look_like_something_else() {
    assert_eq!(
        shown(taken(read_pasted("Re: Zero: Ola, Gracz\nSalt, Pepper", true))),
        ["Re: Zero=Ola|Gracz", "Salt, Pepper="]
    );
    assert_eq!(shown(taken(read_pasted("300\tOla\tJan\nOwls\tMei", true))), ["300=Ola|Jan", "Owls=Mei"]);
}

#[test]
fn pasted_members_need_a_team() {
    assert_eq!(refusal(taken(read_pasted("Owls: Mei\n: Ola, Jan", true))), Some((Some(2), "missing-name")));
    assert_eq!(refusal(taken(read_pasted("Owls\tMei\n\tOla\tJan", true))), Some((Some(2), "missing-name")));
    assert_eq!(refusal(taken(read_pasted(" \n", true))), Some((None, "no-rows")));
}
