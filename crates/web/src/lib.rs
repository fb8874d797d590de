//! Roundcall's pages, JSON API and live updates (internal).
