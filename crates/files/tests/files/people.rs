//! Lists of people, and final standings from other programs.

use roundcall_core::people::{Details, Edit, Shop};
use roundcall_core::{Context, PersonId, Uid};
use roundcall_files::{Export, File, read_people, read_standings};

use crate::refusal;

fn places(file: &str) -> String {
    let finishers = read_standings(File::new(file), file.contains("Member")).unwrap().finishers.into_iter();
    finishers
        .map(|one| format!("{} {}", one.rank.unwrap_or_default(), one.names.join("+")))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn standings_have_their_places_in_any_usual_form() {
    for file in [
        "Rank,Name,Points\n1,Iga,9\n2,Omar,6\n2,Mei,6\nDQ,Kai,3",
        "Store cup\n\nPlayer;Place\nIga;1st\nOmar;T2\nMei;2=\nKai;dsq",
        "#,Player\n1.,Iga\n2-3,Omar\n,Mei\nDQ,Kai",
        "Miejsce;Imię i nazwisko\n1.0;Iga\n2nd-3rd;Omar\n2;Mei\nDQ;Kai",
    ] {
        assert_eq!(places(file), "1 Iga, 2 Omar, 2 Mei, 0 Kai", "{file}");
    }
    assert_eq!(places("Rank,Team,Member 1,Member 2\n1,Owls,Iga,Omar"), "1 Iga+Omar");
    assert_eq!(refusal(read_standings(File::new("Rank,Name\n1,Iga\ntop,Omar"), false)), Some((Some(3), "bad-place")));
}

#[test]
fn standings_without_places_go_by_their_order_and_say_so() {
    assert_eq!(places("Name,Points\nIga,9\nOmar,6"), "1 Iga, 2 Omar");
    assert!(!read_standings(File::new("Iga\nOmar"), false).unwrap().has_places);
}

#[test]
fn an_exported_list_imports_to_the_same_people_and_changes_nothing_where_it_came_from() {
    let child = Details {
        spellings: vec!["Zosia".into(), "Lis, Z.".into()],
        contact: "+48 600 100 200".into(),
        player_ids: [("Magic".into(), "0071".into())].into(),
        notes: "=Refunded in March".into(),
        short_name: true,
        suspended_until: "2027-03-31".parse().ok(),
        ..Details::named("Zofia Lis")
    };
    let (mut shop, context, all) =
        (Shop::default(), Context::for_preview(), [Details::named("Omar"), Details::named("Omar"), child]);
    for (place, details) in all.iter().enumerate() {
        for edit in shop.add(&context, PersonId(Uid::fresh(&context, place)), details.clone()).unwrap() {
            let Edit::Put(item) = edit else { panic!("{edit:?}") };
            shop.put(item);
        }
    }
    for file in [Export::people(&shop).csv(), Export::people(&shop).xlsx().unwrap()] {
        let read = read_people(File::new(&file)).unwrap();
        let rows: Vec<_> = read.people.into_iter().map(|(_, row)| row).collect();
        assert_eq!(rows.iter().map(|row| row.details.clone().checked().unwrap()).collect::<Vec<_>>(), all);
        assert_eq!((shop.import(&context, rows).unwrap(), read.left_out), (vec![], vec![]));
    }
}

#[test]
fn a_row_can_shorten_a_suspension_keeps_the_lines_of_a_note_and_counts_once_if_repeated() {
    let (mut shop, context) = (Shop::default(), Context::for_preview());
    let omar =
        Details { notes: "One\nTwo".into(), suspended_until: "2027-03-31".parse().ok(), ..Details::named("Omar") };
    let apply = |shop: &mut Shop, edits: Vec<Edit>| {
        for edit in edits {
            let Edit::Put(item) = edit else { panic!("{edit:?}") };
            shop.put(item);
        }
    };
    let added = shop.add(&context, "u9".parse().unwrap(), omar.clone()).unwrap();
    apply(&mut shop, added);
    let read =
        read_people(File::new(b"name,notes,suspended until\nOmar,\"One\nTwo\",2027-02-01\nMei,,\nMei,,")).unwrap();
    let imported = shop.import(&context, read.people.into_iter().map(|(_, row)| row).collect()).unwrap();
    apply(&mut shop, imported);
    let mut all: Vec<_> = shop.people().map(|(_, one)| one.details.clone()).collect();
    all.sort_by_key(|one| one.name.clone());
    assert_eq!(all, [Details::named("Mei"), Details { suspended_until: "2027-02-01".parse().ok(), ..omar }]);
}

#[test]
fn any_roster_is_a_list_of_people_and_what_is_not_used_or_understood_is_said() {
    let read =
        read_people(File::new("First name,Last name,E-mail,Birthday\nIga,Wrona,iga@example.test,1 May")).unwrap();
    assert_eq!(
        (&*read.people[0].1.details.name, &*read.people[0].1.details.contact),
        ("Iga Wrona", "iga@example.test")
    );
    assert_eq!(read.left_out[0].text, "Birthday");
    assert_eq!(refusal(read_people(File::new("name,suspended until\nIga,3/4/27"))), Some((Some(2), "bad-day")));
}
