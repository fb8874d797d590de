use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag};

use super::{pages, parts, root};
use crate::Folder;
use crate::serving::{SERVE, Server};

/// The files that a page links to, each with any heading's anchor.
fn links(page: &Path, text: &str) -> Vec<(PathBuf, String)> {
    let address = |part| match part {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    };
    let target = |address: String| {
        let (file, anchor) = address.split_once('#').unwrap_or((&address, ""));
        let path = if file.is_empty() { page.into() } else { page.with_file_name(file) };
        (path.canonicalize().unwrap_or(path), anchor.into())
    };
    parts(text).filter_map(address).filter(|address| !address.starts_with("https://")).map(target).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_which_the_program_also_serves() {
    let (folder, docs) = (Folder::with(&[]), root().join("docs").canonicalize().unwrap());
    let (server, mut dead) = (Server::start(&folder, SERVE), vec![]);
    for (page, text) in pages() {
        for (file, anchor) in links(&page, &text) {
            let holds = match file.strip_prefix(&docs) {
                Ok(name) => {
                    let answer = server.get(&format!("/manual/{}", name.display()).replace('\\', "/"));
                    answer.starts_with("HTTP/1.0 200")
                        && (anchor.is_empty() || answer.contains(&format!(" id=\"{anchor}\"")))
                }
                Err(_) => std::fs::read_to_string(&file).is_ok_and(|text| {
                    anchor.is_empty() || text.to_lowercase().contains(&format!("# {}\n", anchor.replace('-', " ")))
                }),
            };
            dead.extend((!holds).then(|| format!("{}: {}#{anchor}", page.display(), file.display())));
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn the_guides_first_page_lists_every_page_of_the_docs() {
    let (index, all) = (root().join("docs/guide/README.md"), pages());
    let text = std::fs::read_to_string(&index).unwrap();
    let listed: BTreeSet<_> = links(&index, &text).into_iter().map(|(file, _)| file).collect();
    let in_the_docs = all.iter().map(|(page, _)| page).filter(|page| page.parent() != Some(root()) && **page != index);
    let missing: Vec<_> = in_the_docs.filter(|page| !listed.contains(&page.canonicalize().unwrap())).collect();
    assert!(listed.len() > 30 && missing.is_empty(), "{missing:#?}");
}

#[test]
fn the_manual_serves_nothing_outside_the_docs_and_links_to_nothing_there() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, SERVE);
    assert!(server.get("/manual/..%2FREADME.md").starts_with("HTTP/1.0 404"));
    let page = server.get("/manual/dev/architecture.md");
    assert!(page.contains("<p>Contributing says") && !page.contains("CONTRIBUTING.md"));
}
