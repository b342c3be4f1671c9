-- The bytes held by each table that `bounds.py` keeps within a size.
CREATE TABLE totals (
    name TEXT PRIMARY KEY,
    bytes INTEGER NOT NULL
) WITHOUT ROWID;

-- Exact answers, under a hash of the engine revision and the question. Losing them loses nothing.
CREATE TABLE answers (
    serial INTEGER PRIMARY KEY,
    size INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    answer TEXT NOT NULL
);
INSERT INTO totals VALUES ('answers', 0);
CREATE TRIGGER answers_added AFTER INSERT ON answers
BEGIN UPDATE totals SET bytes = bytes + new.size WHERE name = 'answers'; END;
CREATE TRIGGER answers_changed AFTER UPDATE ON answers
BEGIN UPDATE totals SET bytes = bytes + new.size - old.size WHERE name = 'answers'; END;
CREATE TRIGGER answers_removed AFTER DELETE ON answers
BEGIN UPDATE totals SET bytes = bytes - old.size WHERE name = 'answers'; END;

-- What each person has asked in the open, for /lookup.
CREATE TABLE history (
    serial INTEGER PRIMARY KEY,
    size INTEGER NOT NULL,
    chat_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    question TEXT NOT NULL,
    reading TEXT NOT NULL,
    -- The words that a search looks through.
    words TEXT NOT NULL,
    -- `options` is JSON, or null if the question cannot be run again, as on someone's saved deck.
    command TEXT NOT NULL,
    options TEXT,
    -- The answer as it was given, which is shown only while `revision` is the engines' own.
    headline TEXT NOT NULL,
    figures TEXT NOT NULL,
    revision TEXT NOT NULL,
    times INTEGER NOT NULL,
    UNIQUE (chat_id, question, user_id)
);
CREATE INDEX history_by_chat ON history (chat_id, serial);
CREATE INDEX history_by_user ON history (user_id);
INSERT INTO totals VALUES ('history', 0);
CREATE TRIGGER history_added AFTER INSERT ON history
BEGIN UPDATE totals SET bytes = bytes + new.size WHERE name = 'history'; END;
CREATE TRIGGER history_changed AFTER UPDATE ON history
BEGIN UPDATE totals SET bytes = bytes + new.size - old.size WHERE name = 'history'; END;
CREATE TRIGGER history_removed AFTER DELETE ON history
BEGIN UPDATE totals SET bytes = bytes - old.size WHERE name = 'history'; END;

-- What the bot must remember about itself between runs.
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
