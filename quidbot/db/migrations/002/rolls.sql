-- Rolls outside a match. No row names an account, and a private one keeps only its dice.
CREATE TABLE rolls (
    server   INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    at       REAL NOT NULL,
    audience TEXT NOT NULL,
    match    INTEGER,
    dice     TEXT NOT NULL,
    told     TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

-- How often each face has come up. It outlasts the rolls themselves.
CREATE TABLE roll_faces (
    server INTEGER NOT NULL,
    face   INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (server, face)
) STRICT;
