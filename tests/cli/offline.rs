use crate::Folder;

const SHEET: &str = "round,table,player1,player2,result
1,1,Aina,Borys,win
1,2,Chen,Dewi,win
2,1,Aina,Chen,win
2,2,Borys,Dewi,win
";

#[test]
fn standings_give_ranks_points_and_unrounded_tiebreaks() {
    let wanted = "rank,name,points,owp,oowp
1,Aina,2,0.5,0.665
2,Borys,1,0.665,0.5
2,Chen,1,0.665,0.5
4,Dewi,0,0.5,0.665
";
    assert_eq!(Folder::with(&[("a.csv", SHEET)]).out("standings a.csv --format csv"), wanted);
}

#[test]
fn pair_prints_the_only_round_without_a_rematch() {
    let round = Folder::with(&[("a.csv", SHEET)]).out("pair a.csv --format csv --seed 1");
    assert!(round.starts_with("round,table,player1,player2,result\n3,1,Aina,Dewi,\n3,2,"), "{round}");
}

#[test]
fn a_needed_rematch_exits_3_until_it_is_allowed() {
    let folder = Folder::with(&[("a.csv", &format!("{SHEET}3,1,Aina,Dewi,win\n3,2,Borys,Chen,win\n"))]);
    let refused = folder.run("pair a.csv");
    assert_eq!((refused.status, refused.out.as_str()), (3, ""));
    assert_eq!(folder.out("pair a.csv --allow-rematch").matches("A rematch allowed").count(), 2);
}

#[test]
fn without_a_seed_the_one_drawn_is_named_and_repeats_the_run() {
    let folder = Folder::with(&[]);
    let first = folder.run("simulate --entrants 20 --format csv");
    let seed = first.err.trim().trim_start_matches("Drawn with ").trim_end_matches('.');
    assert_eq!(folder.out(&format!("simulate --entrants 20 --format csv {seed}")), first.out);
}

#[test]
fn a_simulated_sheet_ranks_as_the_simulation_did() {
    let folder = Folder::with(&[]);
    let options = "--entrants 33 --rules magic --seed 5";
    folder.write("a.csv", folder.out(&format!("simulate {options} --format csv")));
    let sorted = |table: String| table.lines().map(String::from).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(folder.out("standings a.csv --rules magic")), sorted(folder.out(&format!("simulate {options}"))));
}

#[test]
fn a_shown_preset_can_be_changed_and_used() {
    let folder = Folder::with(&[("a.csv", SHEET)]);
    folder.write("house.toml", folder.out("rules show vanguard").replace("win = 1", "win = 4"));
    assert!(folder.out("standings a.csv --rules house.toml --format csv").contains("1,Aina,8,"));
}

#[test]
fn namesakes_are_told_apart_by_number_from_one_round_to_the_next() {
    let folder = Folder::with(&[("roster.csv", "name\nAhmad\nAhmad\n")]);
    folder.write("a.csv", format!("{}win\n", folder.out("pair --roster roster.csv --format csv").trim_end()));
    let standings = folder.out("standings a.csv --roster roster.csv --format csv");
    assert_eq!((standings.lines().count(), standings.matches("Ahmad #").count()), (3, 2));
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let (date, open) = (SHEET.replace("Chen,win", "Chen,02-Jan"), SHEET.replace("Borys,Dewi,win", "Borys,Dewi,"));
    let folder = Folder::with(&[
        ("a.csv", SHEET),
        ("date.csv", &date),
        ("open.csv", &open),
        ("bad.toml", "format = 1\ngame = 7"),
    ]);
    for (args, cause) in [
        ("standings date.csv", "date.csv: line 4: \"02-Jan\" is a score that a spreadsheet made into a date"),
        ("pair open.csv", "Borys against Dewi has no result in round 2"),
        ("standings missing.csv", "missing.csv: "),
        ("standings a.csv --rules chess", "neither a file nor one of the presets"),
        ("standings a.csv --rules bad.toml", "bad.toml: line 2: "),
        ("rules show chess", "not a preset"),
        ("simulate --entrants 65537", "2..=65536"),
    ] {
        let run = folder.run(args);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn finalists_are_seeded_by_rank_and_the_next_moves_up_for_someone_excluded() {
    let folder = Folder::with(&[("a.csv", SHEET)]);
    let wanted = "seed,name,opponent\n1,Aina,bye\n2,Chen,Dewi\n3,Dewi,Chen\n";
    assert_eq!(folder.out("finalists a.csv --places 3 --exclude Borys --format csv"), wanted);
    assert!(folder.run("finalists a.csv --places 2").err.contains("settled by lot: Borys, Chen"));
    assert_eq!(folder.run("finalists a.csv --places 2 --exclude Nobody").status, 2);
}

#[test]
fn completions_are_printed_for_each_shell() {
    let folder = Folder::with(&[]);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = folder.out(&format!("completions {shell}"));
        assert!(["roundcall", "verify", "allow-rematch"].iter().all(|word| script.contains(word)), "{shell}");
    }
    assert_eq!(folder.run("completions dos").status, 2);
}

#[test]
fn one_encoding_serves_a_roster_from_excel_beside_the_sheet_that_pair_wrote() {
    let folder = Folder::with(&[("a.csv", "Cup\nround,player1,player2,result\n1,Łucja,Ala,win\n")]);
    folder.write("roster.csv", b"name,status\n\xa3ucja\nala\nMei\nJan,Refunded\n");
    assert!(folder.run("standings a.csv --roster roster.csv").err.contains("--encoding"));
    let done = folder.run("standings a.csv --roster roster.csv --encoding windows-1250 --format csv");
    let names: Vec<_> = done.out.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(names, ["Łucja", "Ala", "Mei"]);
    for note in
        ["a.csv: Line 1 is left out", "“Jan”. Refunded or cancelled", "in no round, so still to be paired: 1 (Mei)"]
    {
        assert!(done.err.contains(note), "{}", done.err);
    }
}
