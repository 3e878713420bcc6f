-- A match to come. A friendly has no season or fixture.
CREATE TABLE bookings (
    server    INTEGER NOT NULL,
    id        INTEGER NOT NULL,
    season    INTEGER,
    fixture   INTEGER,
    home      INTEGER NOT NULL,
    away      INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    user      INTEGER,  -- Who will referee it.
    official  INTEGER NOT NULL,
    pace      TEXT,
    stage     TEXT NOT NULL,
    at        INTEGER,
    offers    TEXT NOT NULL,
    called_up TEXT NOT NULL,
    note      TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX bookings_by_stage ON bookings (server, stage);
CREATE INDEX bookings_by_fixture ON bookings (server, season, fixture);

-- An answer is for one time, so a tick in a vote is Going once that time is fixed.
CREATE TABLE booking_replies (
    server    INTEGER NOT NULL,
    booking   INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    user      INTEGER NOT NULL,
    character INTEGER NOT NULL,  -- 0 for someone who will watch.
    answer    TEXT NOT NULL,
    shown_at  REAL NOT NULL,     -- Until then, others are shown `was`.
    was       TEXT,
    PRIMARY KEY (server, booking, at, user, character)
) STRICT, WITHOUT ROWID;
