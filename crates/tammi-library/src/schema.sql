-- Version 1. `records` holds the games; every other table is an index that follows from it.

-- What a search scans and lists, kept narrow. An id is never given out twice, so one that a
-- script or a window remembers cannot come to mean another game.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    result     INTEGER NOT NULL, -- 0 unknown, 1 Black won, 2 drawn, 3 White won, 4 both lost
    year       INTEGER,
    black_key  TEXT NOT NULL,    -- the keys are names folded for searching
    white_key  TEXT NOT NULL,
    event_key  TEXT NOT NULL,
    date       TEXT,
    black      TEXT,
    white      TEXT,
    event      TEXT,
    opening    TEXT,
    plies      INTEGER NOT NULL
) STRICT;

CREATE TABLE records (
    game       INTEGER PRIMARY KEY,
    identity   BLOB NOT NULL UNIQUE, -- the identifying tags, the start and the main line, in full
    checksum   INTEGER NOT NULL,     -- CRC-32 of the text
    text       TEXT NOT NULL
) STRICT;

-- The first time that a game's main line reaches each position. The key is the position itself,
-- not a hash of it, so there are no false hits.
CREATE TABLE visits (
    pieces     INTEGER NOT NULL, -- Black's squares in the high 32 bits, White's in the low
    kings      INTEGER NOT NULL, -- the kings' squares, then one bit that is set if White is to move
    game       INTEGER NOT NULL,
    ply        INTEGER NOT NULL,
    next       INTEGER NOT NULL, -- captured squares, then 5 bits each of from and to; 0 if none
    result     INTEGER NOT NULL,
    PRIMARY KEY (pieces, kings, game)
) STRICT, WITHOUT ROWID;

-- The visits to opening positions, counted ahead, since there may be one for every game.
CREATE TABLE tallies (
    pieces     INTEGER NOT NULL,
    kings      INTEGER NOT NULL,
    next       INTEGER NOT NULL,
    result     INTEGER NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (pieces, kings, next, result)
) STRICT, WITHOUT ROWID;

CREATE TABLE materials (
    material   INTEGER NOT NULL, -- 4 bits each: Black's men and kings, White's men and kings
    game       INTEGER NOT NULL,
    PRIMARY KEY (material, game)
) STRICT, WITHOUT ROWID;
