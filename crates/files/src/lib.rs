//! Roundcall's readers and writers of sheets and rosters (internal).
