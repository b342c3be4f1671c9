-- The commands behind buttons, where they are too long for the button itself to carry.
CREATE TABLE buttons (
    serial INTEGER PRIMARY KEY,
    size INTEGER NOT NULL,
    key TEXT NOT NULL UNIQUE,
    user_id TEXT NOT NULL,
    command TEXT NOT NULL
);
CREATE INDEX buttons_by_user ON buttons (user_id);
INSERT INTO totals VALUES ('buttons', 0);
CREATE TRIGGER buttons_added AFTER INSERT ON buttons
BEGIN UPDATE totals SET bytes = bytes + new.size WHERE name = 'buttons'; END;
CREATE TRIGGER buttons_changed AFTER UPDATE ON buttons
BEGIN UPDATE totals SET bytes = bytes + new.size - old.size WHERE name = 'buttons'; END;
CREATE TRIGGER buttons_removed AFTER DELETE ON buttons
BEGIN UPDATE totals SET bytes = bytes - old.size WHERE name = 'buttons'; END;
