-- The entries of the ledger, a file beside the database, that have been carried out on this copy.
CREATE TABLE erasures (
    server   INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    scrubbed INTEGER NOT NULL,  -- The file has been rewritten since, so no stray bytes are left.
    PRIMARY KEY (server, entry)
) STRICT, WITHOUT ROWID;
