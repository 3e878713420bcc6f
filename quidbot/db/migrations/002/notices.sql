-- Posts, DMs and scheduled events that belong to no match's own run of posts.
CREATE TABLE notices (
    server   INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    key      TEXT,
    channel  INTEGER NOT NULL,
    user     INTEGER,
    at       REAL NOT NULL,
    version  INTEGER NOT NULL,
    body     TEXT,           -- What is still to be sent. It goes once Discord has it.
    messages TEXT NOT NULL,  -- The ids that Discord gave it.
    tried    TEXT,           -- The body of a send that may have got through unrecorded.
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX notices_by_key ON notices (server, key);
CREATE INDEX notices_owed ON notices (server, id) WHERE body IS NOT NULL;
CREATE INDEX old_dms ON notices (server, at) WHERE kind = 'dm';

CREATE TABLE closed_dms (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    told   INTEGER NOT NULL,
    PRIMARY KEY (server, user)
) STRICT, WITHOUT ROWID;

-- Buttons that the bot is to press itself.
CREATE TABLE alarms (
    server  INTEGER NOT NULL,
    button  TEXT NOT NULL,
    channel INTEGER NOT NULL,
    at      REAL NOT NULL,
    PRIMARY KEY (server, button)
) STRICT;

CREATE INDEX alarms_by_time ON alarms (at);
