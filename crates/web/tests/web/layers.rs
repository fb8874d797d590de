//! Imports run one way: router, features, ui and live, server.

use std::fs;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 20;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Every source file and template, by its path under `src`.
pub(crate) fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let named = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
    files_in(&root).iter().map(|path| (named(path), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn imports_run_one_way_and_no_feature_knows_another() {
    let mut faults = Vec::new();
    for (path, text) in sources() {
        let parts: Vec<&str> = path.split('/').collect();
        let own = format!("features::{}", parts.get(1).unwrap_or(&""));
        let allowed: &[&str] = match parts[0] {
            "server" => &["server"],
            "live" => &["live", "server"],
            "ui" => &["ui", "live", "server"],
            "features" => &[&own, "ui", "live", "server"],
            _ => continue,
        };
        // In a folder's own file, `super` would be a way round this.
        let text = text.replace("super::super", "crate::").replace("\"features/", "crate::features/");
        let text =
            if parts.len() <= 3 && path.ends_with("/mod.rs") { text.replace("super::", "crate::") } else { text };
        for used in text.split("crate::").skip(1).filter_map(|rest| rest.lines().next()) {
            if !allowed.iter().any(|layer| used.replace('/', "::").starts_with(layer)) {
                faults.push(format!("{path} uses {used}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_folder_of_any_crate_holds_more_than_twenty_source_files() {
    let crates = entries(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    for file in crates.iter().flat_map(|one| files_in(&one.join("src"))) {
        let folder = file.parent().unwrap();
        assert!(entries(folder).iter().filter(|path| path.is_file()).count() <= MOST_FILES, "{folder:?}");
    }
}

#[test]
fn no_page_spells_out_an_address() {
    for (path, text) in sources().iter().filter(|(path, _)| path.ends_with(".html")) {
        let text = text.replace("\"/assets/", "").replace("\"/api/v1/openapi.json", "");
        assert!(!["href=\"/", "action=\"/", "page.path }}/"].iter().any(|spelt| text.contains(spelt)), "{path}");
    }
}
