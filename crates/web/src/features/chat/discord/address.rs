//! Which addresses are webhooks that this server may post to.

use std::time::Duration;

const DISCORD: [&str; 6] = [
    "https://discord.com",
    "https://ptb.discord.com",
    "https://canary.discord.com",
    "https://discordapp.com",
    "https://ptb.discordapp.com",
    "https://canary.discordapp.com",
];
const LONGEST: usize = 500;

/// Where a server may post, and how soon. By default it is nowhere.
pub struct Posting {
    pub reaches_discord: bool,
    /// Each is a scheme and a host, with any port.
    pub other_origins: Vec<String>,
    /// A post waits so long, in which a slip can be undone. Waits after a failure are multiples of it.
    pub delay: Duration,
}

impl Default for Posting {
    fn default() -> Self {
        Self { reaches_discord: false, other_origins: vec![], delay: Duration::from_secs(5) }
    }
}

/// It has no `Debug` or `Display`, since it holds the secret.
pub(super) struct Address<'a> {
    origin: &'a str,
    /// Without the query.
    endpoint: &'a str,
    id: &'a str,
    thread: Option<&'a str>,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Address<'a> {
    /// `ORIGIN/api/webhooks/ID/TOKEN`, perhaps with the API's version and a thread. Nothing else can hide in it.
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let (endpoint, thread) = match text.split_once("?thread_id=") {
            Some((endpoint, thread)) => (endpoint, Some(thread)),
            None => (text, None),
        };
        let (origin, path) = endpoint.split_once("/api/")?;
        let (id, token) = match path.split('/').collect::<Vec<_>>()[..] {
            ["webhooks", id, token] => (id, token),
            [version, "webhooks", id, token] if version.strip_prefix('v').is_some_and(is_number) => (id, token),
            _ => return None,
        };
        let is_token =
            !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (text.len() <= LONGEST && is_number(id) && is_token && thread.is_none_or(is_number)).then_some(Self {
            origin,
            endpoint,
            id,
            thread,
        })
    }

    pub(super) fn is_discords(&self) -> bool {
        DISCORD.iter().any(|own| own.eq_ignore_ascii_case(self.origin))
    }

    pub(super) fn is_allowed_by(&self, posting: &Posting) -> bool {
        posting.reaches_discord && self.is_discords()
            || posting.other_origins.iter().any(|other| other.eq_ignore_ascii_case(self.origin))
    }

    /// Enough to tell it from another, and nothing of the token.
    pub(super) fn hint(&self) -> String {
        format!("{}/api/webhooks/…{}/…", self.origin, &self.id[self.id.len().saturating_sub(4)..])
    }

    /// Without `wait`, Discord reports no error for a message that it has not saved.
    pub(super) fn url(&self) -> String {
        let thread = self.thread.map(|thread| format!("&thread_id={thread}")).unwrap_or_default();
        format!("{}?wait=true{thread}", self.endpoint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_taken(text: &str) -> bool {
        let posting = Posting { reaches_discord: true, ..Posting::default() };
        Address::read(text).is_some_and(|address| address.is_allowed_by(&posting))
    }

    #[test]
    fn discords_own_addresses_are_taken() {
        assert!(is_taken("https://discord.com/api/webhooks/1/a-B_9"));
        assert!(is_taken("https://canary.discordapp.com/api/v10/webhooks/1/a?thread_id=2"));
    }

    #[test]
    fn an_address_that_only_looks_like_discords_is_refused() {
        let origins = "http://discord.com https://discord.com:8443 https://discord.com.example.test https://notdiscord.com \
                       https://discord.com@example.test https://example.test/https://discord.com https://example.test#discord.com";
        for origin in origins.split(' ') {
            assert!(!is_taken(&format!("{origin}/api/webhooks/1/a")), "{origin}");
        }
        for rest in
            ["1", "1/", "x/a", "1/..", "1/a/slack", "1/a?wait=false", "1/a?thread_id=2&b", "1/a#b", "1/a\nb", "1/ą"]
        {
            assert!(!is_taken(&format!("https://discord.com/api/webhooks/{rest}")), "{rest}");
        }
    }
}
