-- Every table starts with `server`, and numbers its rows within that server. So a server can be
-- moved to another database whole, and the ids in its old buttons still hold.

CREATE TABLE servers (
    server   INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
) STRICT;

CREATE TABLE uploads (
    server INTEGER NOT NULL,
    file   TEXT NOT NULL,
    text   TEXT NOT NULL,
    PRIMARY KEY (server, file)
) STRICT;
