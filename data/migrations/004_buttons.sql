-- The commands behind buttons, where they are too long for the button itself to carry.
-- `reach` is the size of this row and of all that came before it, as in `answers`.
CREATE TABLE buttons (
    reach INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    user_id TEXT NOT NULL,
    command TEXT NOT NULL
);
CREATE INDEX buttons_by_user ON buttons (user_id);
