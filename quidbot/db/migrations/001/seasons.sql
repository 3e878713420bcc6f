CREATE TABLE seasons (
    server INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    key    TEXT NOT NULL,
    stage  TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

CREATE UNIQUE INDEX seasons_by_name ON seasons (server, key) WHERE stage != 'deleted';
CREATE INDEX seasons_by_stage ON seasons (server, stage, id);

-- Each end is a team, or in a knock-out the winner of an earlier fixture.
CREATE TABLE fixtures (
    server    INTEGER NOT NULL,
    season    INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    round     INTEGER NOT NULL,
    home      INTEGER,
    away      INTEGER,
    home_from INTEGER,
    away_from INTEGER,
    PRIMARY KEY (server, season, number)
) STRICT, WITHOUT ROWID;

-- Each try at settling a fixture: a match, whose result is read from it, or an entry by hand.
CREATE TABLE meetings (
    server  INTEGER NOT NULL,
    id      INTEGER NOT NULL,
    season  INTEGER NOT NULL,
    fixture INTEGER NOT NULL,
    home    INTEGER NOT NULL,
    away    INTEGER NOT NULL,
    match   INTEGER,
    entered TEXT,
    PRIMARY KEY (server, id),
    UNIQUE (server, match),
    CHECK ((match ISNULL) != (entered ISNULL))
) STRICT;

CREATE INDEX meetings_by_season ON meetings (server, season, id);

CREATE TABLE voided_matches (
    server INTEGER NOT NULL,
    match  INTEGER NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (server, match)
) STRICT, WITHOUT ROWID;

-- What each player took from each finished match, so that a career is found by index.
CREATE TABLE tallies (
    server      INTEGER NOT NULL,
    match       INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    game        TEXT NOT NULL,
    character   INTEGER,
    name        TEXT NOT NULL,
    side        INTEGER NOT NULL,
    team        INTEGER,  -- The character's at full time. A camp's sides are not teams.
    won         INTEGER NOT NULL,
    glory       INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    performance INTEGER NOT NULL,
    moments     INTEGER NOT NULL,
    moments_won INTEGER NOT NULL,
    snitches    INTEGER NOT NULL,
    injuries    INTEGER NOT NULL,
    PRIMARY KEY (server, match, place)
) STRICT, WITHOUT ROWID;

CREATE INDEX tallies_by_character ON tallies (server, character);

-- Nothing else writes `tallies`, so no undo or correction can leave them behind. A match is always
-- inserted unfinished, and copying a server's rows to another database sets nothing off.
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
        json_extract(value, '$.injuries')
    FROM json_each(new.result, '$.tallies')
    WHERE json_extract(new.result, '$.ending') IS NOT 'abandoned';
END;
