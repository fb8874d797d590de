use std::fs;
use std::path::Path;

fn all_text_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // Some fixtures are not text.
    let text = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    paths.map(|path| if path.is_dir() { all_text_in(&path) } else { text(path) }).collect()
}

#[test]
fn every_test_that_the_rules_pages_name_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (pages, code) = (all_text_in(&root.join("docs/rules")), all_text_in(&root.join("crates")));
    let last_cells = pages.lines().filter(|line| line.starts_with('|')).filter_map(|row| row.rsplit('|').nth(1));
    let named: Vec<_> = last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let missing: Vec<_> = named.iter().filter(|name| !code.contains(&format!("fn {name}("))).collect();
    assert!(named.len() > 20 && missing.is_empty(), "missing: {missing:?}");
}
