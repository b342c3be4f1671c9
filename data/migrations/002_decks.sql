-- Saved decks. They belong to a person, not to a server.
CREATE TABLE decks (
    user_id TEXT NOT NULL,
    -- The name without its case, accents and punctuation.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    -- The cards, the tags and the opening hand, as JSON.
    deck TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);

-- Decklists that are waiting for a correction, or for leave to replace a deck.
CREATE TABLE deck_drafts (
    id INTEGER PRIMARY KEY,
    user_id TEXT NOT NULL,
    token TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    list TEXT NOT NULL,
    hand INTEGER,
    may_replace INTEGER NOT NULL,
    made_at INTEGER NOT NULL
);
CREATE INDEX deck_drafts_by_user ON deck_drafts (user_id);
CREATE INDEX deck_drafts_by_age ON deck_drafts (made_at);
