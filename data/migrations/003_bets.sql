-- Bets on a shuffle. A row holds all that is needed to deal it and to show it again.
-- Fractions are text, `numerator/denominator` in hex, since they outgrow SQLite's integers.
CREATE TABLE bets (
    serial INTEGER PRIMARY KEY,
    chat_id TEXT NOT NULL,
    id TEXT NOT NULL,
    -- It only moves forward: open, taken, settled; or open, withdrawn.
    state TEXT NOT NULL CHECK (state IN ('open', 'taken', 'settled', 'withdrawn')),
    proposer TEXT NOT NULL,
    backs_yes INTEGER NOT NULL,
    against TEXT,
    taker TEXT NOT NULL,
    word TEXT NOT NULL,
    blind INTEGER NOT NULL,
    rematch_of TEXT,
    expires_at INTEGER NOT NULL,
    -- Roughly the bytes of the row, by which each proposer's share of the file is bounded.
    size INTEGER NOT NULL,
    secret BLOB NOT NULL,
    commitment TEXT NOT NULL,
    -- What the backer of yes gains on average, and whether that rests on a simulation.
    expected TEXT NOT NULL,
    estimated INTEGER NOT NULL,
    -- JSON: the chance, the committed terms, the question with its deck, and what was dealt.
    chance TEXT NOT NULL,
    terms TEXT NOT NULL,
    question TEXT NOT NULL,
    outcome TEXT NOT NULL,
    UNIQUE (chat_id, id)
);
CREATE INDEX bets_by_state ON bets (chat_id, state, expires_at);
CREATE INDEX bets_by_proposer ON bets (proposer, state, expires_at, size);
CREATE INDEX bets_by_taker ON bets (taker);
CREATE INDEX bets_by_against ON bets (against);

-- Running totals, which change in the transaction that settles a bet or reveals a round.
CREATE TABLE standings (
    chat_id TEXT NOT NULL,
    player TEXT NOT NULL,
    bets INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    estimates INTEGER NOT NULL,
    points TEXT NOT NULL,
    expected TEXT NOT NULL,
    closest TEXT NOT NULL,
    PRIMARY KEY (chat_id, player)
);
CREATE INDEX standings_by_player ON standings (player);

-- Rounds of guessing at a chance.
CREATE TABLE rounds (
    serial INTEGER PRIMARY KEY,
    chat_id TEXT NOT NULL,
    id TEXT NOT NULL,
    asker TEXT NOT NULL,
    reading TEXT NOT NULL,
    -- The deck and the sizes of the sets, in words.
    setting TEXT NOT NULL,
    chance TEXT NOT NULL,
    deadline INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    UNIQUE (chat_id, id)
);
CREATE INDEX rounds_by_asker ON rounds (asker);

CREATE TABLE guesses (
    round INTEGER NOT NULL REFERENCES rounds (serial) ON DELETE CASCADE,
    player TEXT NOT NULL,
    guess TEXT NOT NULL,
    PRIMARY KEY (round, player)
);
CREATE INDEX guesses_by_player ON guesses (player);
