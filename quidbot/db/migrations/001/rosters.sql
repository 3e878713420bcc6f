CREATE TABLE teams (
    server  INTEGER NOT NULL,
    id      INTEGER NOT NULL,
    key     TEXT NOT NULL,
    side    TEXT NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, id),
    UNIQUE (server, key)
) STRICT;

CREATE TABLE characters (
    server     INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    key        TEXT NOT NULL,
    team       INTEGER,
    owner      INTEGER,
    owner_name TEXT,
    retired    INTEGER NOT NULL,
    approved   INTEGER NOT NULL,
    proposal   TEXT,
    feedback   TEXT NOT NULL,
    sheet      TEXT NOT NULL,
    PRIMARY KEY (server, id),
    UNIQUE (server, key)
) STRICT;

CREATE INDEX characters_by_team ON characters (server, team);
CREATE INDEX characters_by_owner ON characters (server, owner);

-- Old buttons carry a character's id, so a deleted character's is never given out again.
CREATE TABLE character_ids (
    server INTEGER PRIMARY KEY,
    last   INTEGER NOT NULL
) STRICT;

-- A roster that has been read and previewed, and waits for Confirm.
CREATE TABLE roster_drafts (
    server  INTEGER NOT NULL,
    key     TEXT NOT NULL,
    made_at REAL NOT NULL,
    roster  TEXT NOT NULL,
    PRIMARY KEY (server, key)
) STRICT;

CREATE TABLE roster_draft_owners (
    server INTEGER NOT NULL,
    draft  TEXT NOT NULL,
    entry  INTEGER NOT NULL,
    owner  INTEGER NOT NULL,
    PRIMARY KEY (server, draft, entry)
) STRICT;
