-- What players wrote for a match's log: one pose for a character in a round.
CREATE TABLE poses (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    seat   TEXT NOT NULL,
    name   TEXT NOT NULL,
    text   TEXT NOT NULL,
    at     REAL NOT NULL,
    user   INTEGER,
    PRIMARY KEY (server, match, round, seat)
) STRICT;

-- A message's words, kept while its writer says whose pose it is. These rows are disposable.
CREATE TABLE pose_drafts (
    server  INTEGER NOT NULL,
    user    INTEGER NOT NULL,
    message INTEGER NOT NULL,
    text    TEXT NOT NULL,
    at      REAL NOT NULL,
    PRIMARY KEY (server, user)
) STRICT;
