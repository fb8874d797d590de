//! Roundcall's journal and accounts on disk (internal).
