-- Times are seconds since 1970.

-- While a campaign is being imported its version is 0, and its snapshot is the import's token.
CREATE TABLE campaigns (
    campaign TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    position INTEGER NOT NULL,
    story INTEGER NOT NULL,
    story_seconds REAL,
    snapshot BLOB
);

CREATE TABLE log (
    campaign TEXT NOT NULL,
    position INTEGER NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (campaign, position)
);

CREATE TABLE story (
    campaign TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    follows INTEGER NOT NULL,
    key TEXT NOT NULL,
    added REAL NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (campaign, sequence),
    UNIQUE (campaign, key)
);
CREATE INDEX story_by_age ON story (campaign, added);

CREATE TABLE notes (
    campaign TEXT NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (campaign, key)
);

CREATE TABLE seen (
    campaign TEXT NOT NULL,
    message TEXT NOT NULL,
    token TEXT NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (campaign, message)
) WITHOUT ROWID;
CREATE INDEX seen_by_expiry ON seen (expires);

CREATE TABLE bindings (room TEXT PRIMARY KEY, campaign TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE bot_rooms (bot TEXT NOT NULL, room TEXT NOT NULL, PRIMARY KEY (bot, room)) WITHOUT ROWID;

CREATE TABLE condemned (campaign TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE loose_values (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);

CREATE TABLE wakeups (sequence INTEGER PRIMARY KEY, campaign TEXT NOT NULL, sender TEXT NOT NULL);
