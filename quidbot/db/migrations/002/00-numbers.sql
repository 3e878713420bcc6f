-- The last id that each table has given out. Old buttons carry ids, so these rows outlive the ones
-- that they count: erasing a server keeps them, and restoring a backup never winds them back.
CREATE TABLE numbers (
    server INTEGER NOT NULL,
    name   TEXT NOT NULL,
    last   INTEGER NOT NULL,
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;

INSERT INTO numbers
SELECT server, 'characters', last FROM character_ids
UNION ALL SELECT server, 'teams', max(id) FROM teams GROUP BY server
UNION ALL SELECT server, 'matches', max(id) FROM matches GROUP BY server
UNION ALL SELECT server, 'seasons', max(id) FROM seasons GROUP BY server
UNION ALL SELECT server, 'meetings', max(id) FROM meetings GROUP BY server;

DROP TABLE character_ids;
