//! The docs hold: their links, their commands and the tests that they name.

mod links;
mod needs_services;

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser};

use crate::Folder;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every page of the docs and of the top folder, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs/guide", "docs/reference", "docs/reference/rules", "docs/dev"];
    let paths =
        folders.iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap()).map(|one| one.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn parts(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

fn all_text_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // Some fixtures are not text.
    let text = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    paths.map(|path| if path.is_dir() { all_text_in(&path) } else { text(path) }).collect()
}

/// Those in the last column of any table.
fn assert_named_tests_exist(pages: &str) {
    let code = ["crates", "tests"].map(|folder| all_text_in(&root().join(folder))).concat();
    let last_cells = pages.lines().filter(|line| line.starts_with('|')).filter_map(|row| row.rsplit('|').nth(1));
    let named: Vec<_> = last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let missing: Vec<_> = named.iter().filter(|name| !code.contains(&format!("fn {name}("))).collect();
    assert!(named.len() > 20 && missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn every_test_that_the_rules_pages_name_exists() {
    assert_named_tests_exist(&all_text_in(&root().join("docs/reference/rules")));
}

#[test]
fn every_test_that_the_reliability_page_names_exists() {
    assert_named_tests_exist(&fs::read_to_string(root().join("docs/dev/reliability.md")).unwrap());
}

#[test]
fn every_command_that_a_sentence_names_exists_with_its_options() {
    let (folder, mut count) = (Folder::with(&[]), 0);
    for (path, text) in pages() {
        for part in parts(&text) {
            let Event::Code(code) = part else { continue };
            // The first is a pattern, and the second a sheet's heading.
            let is_command = |args: &&str| !args.starts_with("COMMAND") && *args != "id";
            let Some(args) = code.strip_prefix("roundcall ").filter(is_command) else { continue };
            let run = folder.run(&format!("{} --help", args.replace("SHELL", "bash")));
            assert_eq!(run.status, 0, "{}: {code}: {}", path.display(), run.err);
            count += 1;
        }
    }
    assert!(count > 10);
}
