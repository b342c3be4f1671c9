-- Exact answers, under a hash of the engine revision and the question. Losing them loses nothing.
-- `reach` is the size of this row and of all that came before it, so the oldest rows beyond
-- the cache's bound can be found without adding anything up.
CREATE TABLE answers (
    reach INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    answer TEXT NOT NULL
);

-- What each person has asked in the open, for /lookup. `reach` bounds it in the same way.
CREATE TABLE history (
    reach INTEGER PRIMARY KEY,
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
    asked_at INTEGER NOT NULL,
    UNIQUE (chat_id, question, user_id)
);
CREATE INDEX history_by_chat ON history (chat_id, reach);
CREATE INDEX history_by_user ON history (user_id);

-- What the bot must remember about itself between runs.
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
