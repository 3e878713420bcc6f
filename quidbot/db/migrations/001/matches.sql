-- The tables that a match began with. Matches on the same rules share one copy.
CREATE TABLE rulebooks (
    server INTEGER NOT NULL,
    digest TEXT NOT NULL,
    tables TEXT NOT NULL,
    PRIMARY KEY (server, digest)
) STRICT;

CREATE TABLE matches (
    server      INTEGER NOT NULL,
    id          INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    title       TEXT NOT NULL,
    rulebook    TEXT NOT NULL,
    seed        TEXT NOT NULL,
    practice    INTEGER NOT NULL,
    status      TEXT NOT NULL,
    referee     INTEGER,
    head        INTEGER NOT NULL,
    posted      INTEGER NOT NULL,
    wake_at     REAL,
    finished_at REAL,
    clock       TEXT NOT NULL,
    board       TEXT NOT NULL,
    result      TEXT,
    PRIMARY KEY (server, id)
) STRICT;

CREATE UNIQUE INDEX one_open_match_a_channel ON matches (server, channel) WHERE status = 'open';
CREATE INDEX matches_by_channel ON matches (server, channel, id);
CREATE INDEX matches_by_status ON matches (server, status, id);
CREATE INDEX matches_by_wake ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_behind ON matches (server)
    WHERE posted < head OR json_extract(board, '$.summoned');
CREATE INDEX matches_in_trouble ON matches (server) WHERE json_extract(board, '$.trouble') != '';

-- Kept apart from the game's state, so that undo leaves it alone and a record never shows it.
CREATE TABLE holders (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    seat   TEXT NOT NULL,
    user   INTEGER NOT NULL,
    PRIMARY KEY (server, match, seat)
) STRICT, WITHOUT ROWID;

-- One row for each accepted action, with the whole state after it. Rows are only ever added.
CREATE TABLE entries (
    server    INTEGER NOT NULL,
    match     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    request   INTEGER,
    user      INTEGER,
    user_name TEXT NOT NULL,
    body      TEXT NOT NULL,
    state     BLOB NOT NULL,
    PRIMARY KEY (server, match, number)
) STRICT;

CREATE UNIQUE INDEX entries_by_request ON entries (server, request) WHERE request IS NOT NULL;
