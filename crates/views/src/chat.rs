//! Lines for a chat, in which what people typed stays text.

/// It shows as nothing, and parts what a chat would read as a mention, a link or an emoji's name.
const PARTING: char = '\u{200b}';

/// Without it, the figures beside an Arabic or Hebrew name would be drawn on its other side.
const LEFT_TO_RIGHT: char = '\u{200e}';

pub enum Line {
    Heading(String),
    Text(String),
    /// One of this server's own addresses.
    Link(String),
}

fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// `literal` writes a character that could be markup.
fn inert(text: &str, literal: impl Fn(char, &mut String)) -> String {
    let mut inert = String::new();
    // A line that opens with a sign may be a quotation, a heading, a list or a command.
    inert.extend(text.starts_with(|first: char| first.is_ascii_punctuation()).then_some(PARTING));
    inert.extend(text.contains(runs_leftwards).then_some(LEFT_TO_RIGHT));
    let mut characters = text.chars().peekable();
    while let Some(one) = characters.next() {
        literal(one, &mut inert);
        let joins = "@:.<]".contains(one) && characters.peek().is_some_and(|next| !next.is_whitespace());
        inert.extend(joins.then_some(PARTING));
        let goes_on =
            || characters.clone().find(|next| !next.is_whitespace() && *next != '\u{200c}').is_some_and(runs_leftwards);
        inert.extend((runs_leftwards(one) && !goes_on()).then_some(LEFT_TO_RIGHT));
    }
    inert
}

impl Line {
    /// Chats share no way of escaping, so the signs of markup give way to others that look like them.
    pub fn for_any_chat(&self) -> String {
        let alike = |one| match one {
            '*' => '∗',
            '_' => '＿',
            '~' => '∼',
            '`' => 'ˋ',
            '|' => '∣',
            '\\' => '＼',
            other => other,
        };
        match self {
            Self::Heading(text) | Self::Text(text) => inert(text, |one, line| line.push(alike(one))),
            Self::Link(address) => address.clone(),
        }
    }

    pub fn for_discord(&self) -> String {
        let escape =
            |one, line: &mut String| line.extend("\\*_~`|[]<".contains(one).then_some('\\').into_iter().chain([one]));
        match self {
            Self::Heading(text) => format!("**{}**", inert(text, escape)),
            Self::Text(text) => inert(text, escape),
            Self::Link(address) => address.clone(),
        }
    }
}

pub fn to_paste(lines: &[Line]) -> String {
    lines.iter().map(Line::for_any_chat).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(typed: &str) -> [String; 2] {
        let line = Line::Text(typed.into());
        [line.for_any_chat(), line.for_discord()].map(|text| text.replace(PARTING, "·"))
    }

    #[test]
    fn an_ordinary_name_is_left_as_it_is() {
        let line = "1) Anne-Marie O’Neil (陈美玲) #4 against Zofia Q.";
        assert_eq!(both(line), [line, line]);
    }

    #[test]
    fn a_name_that_runs_leftwards_leaves_its_figures_where_they_are() {
        assert_eq!(both("5) عبد الله · 1 pt")[0], "\u{200e}5) عبد الله\u{200e} · 1 pt");
    }

    #[test]
    fn mentions_and_links_are_parted() {
        assert_eq!(both("a @everyone <@12>"), ["a @·everyone <·@·12>", r"a @·everyone \<·@·12>"]);
        assert_eq!(both("a [b](https://c.test)"), ["a [b]·(https:·//c.·test)", r"a \[b\]·(https:·//c.·test)"]);
    }

    #[test]
    fn markup_is_escaped_for_discord_and_replaced_for_other_chats() {
        assert_eq!(both(r"a *_~`|\"), ["a ∗＿∼ˋ∣＼", r"a \*\_\~\`\|\\"]);
        assert_eq!(both("# Cup"), ["·# Cup", "·# Cup"]);
    }
}
