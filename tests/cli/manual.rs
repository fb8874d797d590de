use std::fs;
use std::path::Path;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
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
