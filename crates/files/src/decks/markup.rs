//! Takes BBCode, Markdown and links off a line of a pasted list.

use std::sync::LazyLock;

use regex_lite::Regex;
use roundcall_core::entrants::names;

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the tests use every pattern")
}

static CARD_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"https?://[^\s\])]*/card/(\w+)"));
static MARKDOWN_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([^\]]*)\]\(https?://[^)]*\)"));
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\[/?(b|i|u|url|color|size|list|quote|code|\*)(=[^\]]*)?\]|\[https?://[^\]]*\]|https?://\S+|\*\*|__|`")
});
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|[\s#])[*_]([^*_\s][^*_]*)[*_]($|\s)"));
static NUMBERING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d{1,2}[.)] "));

/// The plain words, and the card's code if a link gave one. Tabs become bars, to keep cells apart.
pub(super) fn strip(line: &str, dashes_are_bullets: bool) -> (String, String) {
    let code = CARD_LINK.captures(line).map(|link| link[1].to_owned()).unwrap_or_default();
    let line = names::tidy(&line.trim().replace('\t', " | "));
    let line = MARKDOWN_LINK.replace_all(&line, "$1");
    let line = NOISE.replace_all(&line, "");
    let line = EMPHASIS.replace_all(&line, "$1$2$3");
    let bare = line.trim_start_matches(['#', '*', '•', '·', '◦', '▪', '●', '○', '‣', '–', '—', '>', ' ']);
    // A dash that touches a number may be a minus, which stays to make the line unreadable.
    let is_bullet = |rest: &&str| {
        dashes_are_bullets && !rest.starts_with('?') || rest.starts_with(|c: char| c == ' ' || c.is_alphabetic())
    };
    (names::tidy(&NUMBERING.replace(bare.strip_prefix('-').filter(is_bullet).unwrap_or(bare), "")), code)
}
