DROP TABLE voided_matches;  -- Now a column of `matches`.

CREATE INDEX meetings_by_fixture ON meetings (server, season, fixture, id);

UPDATE matches SET overruled = 1 WHERE (server, id) IN (
    SELECT e.server, e.match FROM meetings e JOIN meetings later USING (server, season, fixture)
    WHERE later.id > e.id AND later.match ISNULL
      AND min(later.home, later.away) = min(e.home, e.away)
      AND max(later.home, later.away) = max(e.home, e.away)
);

-- Matches whose result may no longer change: their season is closed, or a later match or entry
-- counts for their fixture.
CREATE VIEW locked_matches AS
SELECT e.server, e.match, CASE s.stage WHEN 'closed' THEN 'closed' ELSE 'replaced' END AS why
FROM meetings e JOIN seasons s ON s.server = e.server AND s.id = e.season
WHERE e.match NOTNULL AND (s.stage = 'closed' OR EXISTS (
    SELECT 1 FROM meetings later
    LEFT JOIN matches m ON m.server = later.server AND m.id = later.match
    WHERE later.server = e.server AND later.season = e.season AND later.fixture = e.fixture
      AND later.id > e.id AND m.void ISNULL
      AND json_extract(m.result, '$.ending') IS NOT 'abandoned'
));

-- What staff have ruled by hand. House Points given between seasons have no season.
CREATE TABLE adjustments (
    server INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    season INTEGER,
    kind   TEXT NOT NULL,
    team   INTEGER NOT NULL,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX adjustments_by_season ON adjustments (server, season, id);

ALTER TABLE tallies ADD COLUMN goals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN saves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;  -- Official, and not void.

UPDATE tallies SET counts = FALSE
WHERE (server, match) IN (SELECT server, id FROM matches WHERE void NOTNULL);

-- Only these two triggers write `tallies`, so no undo or correction can leave them behind. A match
-- is always inserted unfinished, and copying a server's rows to another database sets nothing off.
DROP TRIGGER tallies_follow_results;

CREATE TRIGGER tallies_follow_results AFTER UPDATE OF result ON matches
WHEN new.result IS NOT old.result AND NOT new.practice
BEGIN
    DELETE FROM tallies WHERE server = new.server AND match = new.id;
    INSERT INTO tallies
    SELECT
        new.server, new.id, key, new.game,
        json_extract(value, '$.character'),
        json_extract(value, '$.name'),
        json_extract(value, '$.side'),
        (SELECT team FROM characters
         WHERE server = new.server AND id = json_extract(value, '$.character')),
        json_extract(value, '$.side') IS json_extract(new.result, '$.winner'),
        json_extract(value, '$.glory'),
        json_extract(value, '$.glory') * json_extract(new.result, '$.glory_worth'),
        json_extract(value, '$.performance'),
        json_extract(value, '$.moments'),
        json_extract(value, '$.moments_won'),
        json_extract(value, '$.snitches'),
        json_extract(value, '$.injuries'),
        coalesce(json_extract(value, '$.goals'), 0),
        coalesce(json_extract(value, '$.saves'), 0),
        new.official AND new.void ISNULL
    FROM json_each(new.result, '$.tallies')
    WHERE json_extract(new.result, '$.ending') IS NOT 'abandoned';
END;

CREATE TRIGGER tallies_follow_marks AFTER UPDATE OF official, void ON matches
WHEN new.official != old.official OR new.void IS NOT old.void
BEGIN
    UPDATE tallies SET counts = new.official AND new.void ISNULL
    WHERE server = new.server AND match = new.id;
END;

-- A school year's end, with what it takes to go back.
CREATE TABLE year_turns (
    server INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

-- A skill bought with XP. `held` says that the sheet has it now: it goes if its XP is voided.
CREATE TABLE raises (
    server    INTEGER NOT NULL,
    id        INTEGER NOT NULL,
    character INTEGER NOT NULL,
    at        REAL NOT NULL,
    skill     TEXT NOT NULL,
    level     INTEGER NOT NULL,
    cost      INTEGER NOT NULL,
    held      INTEGER NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX raises_by_character ON raises (server, character);
