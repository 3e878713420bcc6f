-- Every match but practice counted in format 1, and goes on counting.
ALTER TABLE matches ADD COLUMN official INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN void TEXT;
ALTER TABLE matches ADD COLUMN overruled INTEGER NOT NULL DEFAULT 0;

UPDATE matches SET
    official = NOT practice,
    void = (SELECT reason FROM voided_matches v WHERE v.server = matches.server AND v.match = matches.id),
    clock = json_set(clock, '$.warned', json('false'));

-- Waking gives a lobby its time to lapse.
UPDATE matches SET wake_at = 1
WHERE status = 'open' AND wake_at ISNULL AND json_extract(board, '$.trouble') = '';

-- People who want no DM when it is their turn.
CREATE TABLE muted (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    PRIMARY KEY (server, user)
) STRICT, WITHOUT ROWID;

-- The finished rounds of a match's states, from this entry until the next row's.
CREATE TABLE pasts (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    past   BLOB NOT NULL,
    PRIMARY KEY (server, match, entry)
) STRICT;

-- The bodies of a sealed match's entries, one to a line, compressed together.
CREATE TABLE histories (
    server  INTEGER NOT NULL,
    match   INTEGER NOT NULL,
    entries BLOB NOT NULL,
    PRIMARY KEY (server, match)
) STRICT;

-- A sealed match keeps two states: at the whistle, and at the end.
INSERT INTO histories
SELECT server, id, deflate((
    SELECT group_concat(body, char(10))
    FROM (SELECT body FROM entries e WHERE e.server = m.server AND e.match = m.id ORDER BY number)
))
FROM matches m WHERE status = 'sealed';

CREATE TEMP TABLE kept_entries AS
SELECT m.server, m.id AS match, m.head, (
    SELECT max(number) FROM entries e
    WHERE e.server = m.server AND e.match = m.id AND json_extract(body, '$.step') = 'lobby'
) AS whistle
FROM matches m WHERE status = 'sealed';

UPDATE entries SET request = NULL, body = '', state = x''
FROM kept_entries k
WHERE k.server = entries.server AND k.match = entries.match AND number NOT IN (k.head, k.whistle);

DROP TABLE kept_entries;
