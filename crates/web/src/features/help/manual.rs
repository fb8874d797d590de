//! The docs as pages, for a laptop with no internet. Addresses are the files' own paths, so their links hold as written.

use askama::Template;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::server::problem::Problem;
use crate::server::state::App;
use crate::ui::page::{Page, render};

#[derive(Template)]
#[template(path = "features/help/templates/manual.html")]
struct ManualPage {
    page: Page,
    title: String,
    /// The ids and texts of its main headings.
    contents: Vec<(String, String)>,
    body: String,
}

/// As GitHub makes them, so that a link to a heading works in both places.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&one| one.is_alphanumeric() || " -_".contains(one));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn heading_text(from: &[Event]) -> String {
    let inside = from.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

impl ManualPage {
    /// Its file is `depth` folders down in the docs.
    fn of(page: Page, markdown: &str, depth: usize) -> Self {
        let mut made = Self { page, title: String::new(), contents: vec![], body: String::new() };
        let read: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
        let (mut shown, mut leads_out) = (vec![], false);
        for (place, event) in read.iter().cloned().enumerate() {
            match event {
                Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                    let text = heading_text(&read[place..]);
                    let id = anchor(&text);
                    shown.push(Event::Start(Tag::Heading { level, id: Some(id.clone().into()), classes, attrs }));
                    match level {
                        HeadingLevel::H1 => made.title = text,
                        HeadingLevel::H2 => made.contents.push((id, text)),
                        _ => {}
                    }
                }
                // The rest of the repository is not here.
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.matches("../").count() > depth => leads_out = true,
                Event::End(TagEnd::Link) if leads_out => leads_out = false,
                // What is too wide for a phone scrolls by itself, by keys too.
                Event::Start(Tag::Table(_) | Tag::CodeBlock(_)) => {
                    shown.extend([Event::Html(r#"<div class="scrolls" tabindex="0">"#.into()), event])
                }
                Event::End(TagEnd::Table | TagEnd::CodeBlock) => shown.extend([event, Event::Html("</div>".into())]),
                event => shown.push(event),
            }
        }
        html::push_html(&mut made.body, shown.into_iter());
        made
    }
}

pub(super) async fn show(State(app): State<App>, Path(name): Path<String>, page: Page) -> Result<Response, Problem> {
    let file = (app.manual)(&name).ok_or_else(Problem::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("md") => {
            return Ok(render(ManualPage::of(page, &String::from_utf8_lossy(&file), name.matches('/').count()))?
                .into_response());
        }
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => return Err(Problem::not_found()),
    };
    Ok(([(header::CONTENT_TYPE, media_type)], file).into_response())
}
