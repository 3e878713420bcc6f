-- What people wrote for a match's log. A removed pose keeps its row, with no text, so that its
-- message is not read in again.
CREATE TABLE written (
    server   INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    match    INTEGER NOT NULL,
    entry    INTEGER,
    round    INTEGER NOT NULL,
    in_scene INTEGER NOT NULL,
    voice    TEXT NOT NULL,
    via      TEXT NOT NULL,
    seat     TEXT NOT NULL,
    name     TEXT NOT NULL,
    signed   INTEGER NOT NULL,
    text     TEXT NOT NULL,
    at       REAL NOT NULL,
    user     INTEGER,
    channel  INTEGER,
    message  INTEGER,
    PRIMARY KEY (server, id)
) STRICT;

INSERT INTO written
SELECT server, row_number() OVER (PARTITION BY server ORDER BY match, round, at, seat), match, NULL,
       round, 0, 'player', 'form', seat, name, 1, text, at, user, NULL, NULL
FROM poses;

INSERT INTO numbers SELECT server, 'poses', max(id) FROM written GROUP BY server;

DROP TABLE poses;
DROP TABLE pose_drafts;
ALTER TABLE written RENAME TO poses;

CREATE INDEX poses_by_writer ON poses (server, match, user, at);
CREATE INDEX poses_by_voice ON poses (server, match, voice) WHERE text != '';
CREATE INDEX poses_by_signature ON poses (server, user, name) WHERE via = 'typed' AND signed;
CREATE UNIQUE INDEX poses_by_message ON poses (server, message) WHERE message IS NOT NULL;

-- The message from which a match's channel has been logged. Catching up reads no further back.
CREATE TABLE logged_channels (
    server  INTEGER NOT NULL,
    match   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    first   INTEGER NOT NULL,
    PRIMARY KEY (server, match)
) STRICT;

CREATE TABLE cheers (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    side   INTEGER NOT NULL,
    PRIMARY KEY (server, match, round, user)
) STRICT;

-- The winner that each spectator named before the whistle.
CREATE TABLE picks (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    side   INTEGER NOT NULL,
    PRIMARY KEY (server, match, user)
) STRICT;
