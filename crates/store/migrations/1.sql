-- `login` is the name without case or accents, and null until one is chosen.
CREATE TABLE accounts (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login         TEXT UNIQUE,
    password_hash TEXT
);

INSERT INTO accounts (id, name) VALUES ('owner', '');

-- Sign-in cookies, password links and API tokens, by their SHA-256. Times are Unix seconds.
CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    account    TEXT NOT NULL REFERENCES accounts (id),
    label      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- The generation changes whenever the journal is rewritten or restored, so that every server reads all of it again.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    account    TEXT NOT NULL REFERENCES accounts (id),
    generation TEXT NOT NULL DEFAULT ''
);

-- One row a command. The key settles who wrote a version first.
CREATE TABLE entries (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    version    BIGINT NOT NULL,
    format     BIGINT NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (tournament, version)
);

-- The answer that each idempotency key got. The scope is the tournament's id, or names the account that is creating one.
CREATE TABLE requests (
    scope       TEXT NOT NULL,
    key_hash    TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    tournament  TEXT NOT NULL REFERENCES tournaments (id),
    version     BIGINT NOT NULL,
    PRIMARY KEY (scope, key_hash)
);

-- The server's card tables, as JSON. `imported_at` is in Unix microseconds, and tells a cached copy from a newer one.
CREATE TABLE card_tables (
    game        TEXT PRIMARY KEY,
    imported_at BIGINT NOT NULL,
    body        TEXT NOT NULL
);
