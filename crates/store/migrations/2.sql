-- The program then moves each event's rows into `journals`, and drops this table. A server of format 1 can write to neither.
ALTER TABLE entries RENAME TO entries_without_checksums;

-- One row a command. `generation` is that of the event's row in `tournaments`, so a whole journal is swapped by
-- changing that; it begins with the event's id and a dash. Each checksum covers the one before it too.
CREATE TABLE journals (
    generation TEXT NOT NULL,
    version    BIGINT NOT NULL,
    format     BIGINT NOT NULL,
    body       TEXT NOT NULL,
    checksum   BIGINT NOT NULL,
    PRIMARY KEY (generation, version)
);

-- Where the journal ends.
ALTER TABLE tournaments ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN checksum BIGINT NOT NULL DEFAULT 0;
-- What lists show, as JSON, and what they are sorted by. The time is in Unix microseconds.
ALTER TABLE tournaments ADD COLUMN summary TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN summary_checksum BIGINT NOT NULL DEFAULT 0;
-- Its name, place, game and date, without case or accents.
ALTER TABLE tournaments ADD COLUMN found_by TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN closed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN damaged BIGINT NOT NULL DEFAULT 0;
-- The version that still needs an automatic backup, or 0; or -1 where one can wait, as after an upgrade.
ALTER TABLE tournaments ADD COLUMN backup_due BIGINT NOT NULL DEFAULT 0;
-- From its first round until it is closed, the time of the last change by the rounds' clock. Otherwise 0.
ALTER TABLE tournaments ADD COLUMN played_at BIGINT NOT NULL DEFAULT 0;
-- When it was last restored, or 0. A history that is cut short without a later one of these was lost.
ALTER TABLE tournaments ADD COLUMN restored_at BIGINT NOT NULL DEFAULT 0;
-- How many of its rows in `losses` the desk has not yet seen.
ALTER TABLE tournaments ADD COLUMN lost BIGINT NOT NULL DEFAULT 0;

CREATE INDEX tournaments_in_play ON tournaments (played_at) WHERE played_at <> 0;
CREATE INDEX tournaments_open_first ON tournaments (closed, created_at DESC, id);
CREATE INDEX tournaments_of_account ON tournaments (account, closed, created_at DESC, id);
CREATE INDEX tournaments_newest_first ON tournaments (created_at DESC, id);
CREATE INDEX tournaments_damaged ON tournaments (id) WHERE damaged > 0;
CREATE INDEX tournaments_to_back_up ON tournaments (backup_due) WHERE backup_due <> 0;
CREATE INDEX requests_of_tournament ON requests (tournament);

-- Journals that no event has: those that a restore began to write at `since`, in Unix microseconds, and with 0 those
-- that are done with. One with lost entries is kept until the end of time.
CREATE TABLE loose_journals (
    generation TEXT PRIMARY KEY,
    tournament TEXT NOT NULL,
    since      BIGINT NOT NULL
);

-- Entries that a server had in memory when the database went back to before them. `generation` is that of a loose
-- journal that holds them, and empty once the desk has seen them. Version 0 is a restore that was lost.
-- One that a restore has brought back gets a version below 0.
CREATE TABLE losses (
    tournament TEXT NOT NULL,
    version    BIGINT NOT NULL,
    made_at    BIGINT NOT NULL,
    generation TEXT NOT NULL,
    PRIMARY KEY (tournament, version, made_at)
);

-- What must not come back with a backup, as JSON. It outlasts the event.
CREATE TABLE withdrawals (
    tournament TEXT PRIMARY KEY,
    body       TEXT NOT NULL,
    checksum   BIGINT NOT NULL
);

-- Each forgetting and deleting, in order. A folder of backups notes how far it has come, by number and stamp.
-- `purged` is set once the database's own files hold no trace.
CREATE TABLE erasures (
    number     BIGINT PRIMARY KEY,
    stamp      TEXT NOT NULL,
    tournament TEXT NOT NULL,
    purged     BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX erasures_to_purge ON erasures (number) WHERE purged = 0;

ALTER TABLE card_tables ADD COLUMN checksum BIGINT NOT NULL DEFAULT 0;

-- Each organiser's people and seasons. `version` rises with every change to their items, and `settled` is the last
-- with which all their events were in step.
CREATE TABLE shops (
    account    TEXT PRIMARY KEY,
    version    BIGINT NOT NULL,
    settled    BIGINT NOT NULL DEFAULT 0,
    backup_due BIGINT NOT NULL DEFAULT 0
);

-- A person, a season, or what an event came to, as JSON. `changed` is the shop's version when it was written, or 0 for
-- an event of bare names, which no server keeps in memory. `pass` is the SHA-256 of a person's.
CREATE TABLE shop_items (
    id       TEXT PRIMARY KEY,
    account  TEXT NOT NULL,
    changed  BIGINT NOT NULL,
    pass     TEXT,
    checksum BIGINT NOT NULL,
    body     TEXT NOT NULL
);

CREATE INDEX shop_items_by_change ON shop_items (account, changed, checksum);
CREATE INDEX shop_items_by_pass ON shop_items (pass) WHERE pass IS NOT NULL;

-- An employee's account names that of their shop, and may name the person who they are there. One who has been `removed`
-- keeps a row without a name, so that no backup brings them back.
ALTER TABLE accounts ADD COLUMN employer TEXT;
ALTER TABLE accounts ADD COLUMN sees_cash_up BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN person TEXT;
ALTER TABLE accounts ADD COLUMN removed BIGINT NOT NULL DEFAULT 0;

-- Each new password adds a random word, so a restore can tell that a backup's has taken the place of the one here.
ALTER TABLE accounts ADD COLUMN password_line TEXT NOT NULL DEFAULT '';

-- Each shop's Discord webhook, which is in no backup. `topics` has a bit for each thing that is posted. Nothing is sent
-- before `busy_until`, which is one server's turn or Discord's rate limit, and no post before `retry_at`. `outcome` is
-- that of the last try, as JSON. Times are Unix microseconds.
CREATE TABLE discord_webhooks (
    account    TEXT PRIMARY KEY,
    address    TEXT NOT NULL,
    language   TEXT NOT NULL,
    topics     BIGINT NOT NULL,
    busy_until BIGINT NOT NULL DEFAULT 0,
    retry_at   BIGINT NOT NULL DEFAULT 0,
    failures   BIGINT NOT NULL DEFAULT 0,
    outcome    TEXT NOT NULL DEFAULT '',
    sent_at    BIGINT NOT NULL DEFAULT 0,
    last_test  TEXT NOT NULL DEFAULT ''
);

-- What is to be posted, or has been. It holds no text, which is made from the event as it is when it is sent. `due_at`
-- is 0 unless it waits, since that `version` of the event. `lines` of the post with that `fingerprint` have gone.
CREATE TABLE discord_posts (
    tournament  TEXT NOT NULL,
    topic       BIGINT NOT NULL,
    round       BIGINT NOT NULL,
    account     TEXT NOT NULL,
    version     BIGINT NOT NULL,
    due_at      BIGINT NOT NULL,
    fingerprint TEXT NOT NULL DEFAULT '',
    lines       BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, topic, round)
);

CREATE INDEX discord_posts_waiting ON discord_posts (account) WHERE due_at <> 0;

-- Events of which nothing is posted. A row outlasts its event, which may be restored.
CREATE TABLE discord_kept_out (
    tournament TEXT PRIMARY KEY
);

-- One random name, by which a folder of backups tells this database from one that has taken its place.
CREATE TABLE own_name (
    name TEXT NOT NULL
);
