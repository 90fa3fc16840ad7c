-- Version 1. Times are milliseconds of uptime.

CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- The state before the first event, as the API's JSON.
    opening TEXT NOT NULL,
    opened INTEGER NOT NULL,
    is_second_of_pair INTEGER NOT NULL,
    -- The SHA-256 of each secret.
    black_token BLOB,
    white_token BLOB,
    invite BLOB,
    -- From when nothing more can happen; null until the game is over.
    closes INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX games_by_closing ON games (closes);

CREATE TABLE events (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    -- As the API's JSON.
    event TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
