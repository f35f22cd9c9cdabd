-- What format 2 adds to schema.sql. Statements are parted by blank lines, since a trigger holds semicolons.
CREATE TABLE IF NOT EXISTS search_index (
    campaign TEXT NOT NULL,
    stream TEXT NOT NULL,
    segment INTEGER NOT NULL,
    shard INTEGER NOT NULL, -- Shard -1 holds the token of the segment's claim.
    data BLOB NOT NULL,
    PRIMARY KEY (campaign, stream, segment, shard)
);

-- 512 is SEGMENT_SIZE in base.py.
CREATE TRIGGER IF NOT EXISTS line_changed AFTER UPDATE ON story BEGIN
    DELETE FROM search_index WHERE campaign = old.campaign AND stream = 'talk' AND segment = (old.sequence - 1) / 512;
END;

CREATE TRIGGER IF NOT EXISTS line_removed AFTER DELETE ON story BEGIN
    DELETE FROM search_index WHERE campaign = old.campaign AND stream = 'talk' AND segment = (old.sequence - 1) / 512;
END;
