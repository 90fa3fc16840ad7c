-- Version 2 adds the players, so that a search by name reads only that player's games.

-- Every name that a game has had. Unlike the other tables, `person` does not follow from the games.
CREATE TABLE players (
    key        TEXT PRIMARY KEY, -- as in `games`
    person     TEXT NOT NULL     -- the same key for all the spellings that the user has joined
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_person ON players (person);
CREATE INDEX games_by_black ON games (black_key);
CREATE INDEX games_by_white ON games (white_key);
CREATE INDEX games_by_year ON games (year);

INSERT INTO players SELECT black_key, black_key FROM games UNION SELECT white_key, white_key FROM games;

CREATE TRIGGER players_of_new_game AFTER INSERT ON games BEGIN
    INSERT OR IGNORE INTO players VALUES (new.black_key, new.black_key), (new.white_key, new.white_key);
END;
