-- Uploads that have since been replaced or reset, so that a server can go back to one.
CREATE TABLE table_versions (
    server      INTEGER NOT NULL,
    id          INTEGER NOT NULL,
    file        TEXT NOT NULL,
    replaced_at REAL NOT NULL,
    text        TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;
