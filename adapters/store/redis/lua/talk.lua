-- Put in front of each script that touches a campaign's talk.
-- `order` scores each line's key by its sequence; `lines` maps the key to "<added, in ms> <follows> <data>".
-- `search_index` maps "<stream> <segment>" to a claim's token, and "<stream> <segment> <shard>" to a shard.
local head, order, lines, search_index = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local SEGMENT_SIZE, SHARDS = 512, 32 -- As in base.py.

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function put_line(key, added, follows, data)
    redis.call('HSET', lines, key, string.format('%d %d ', added, follows) .. data)
end

local function get_line(key)
    local line = key and redis.call('HGET', lines, key)
    if not line then return nil end
    local added, follows, rest = string.match(line, '^(%d+) (%d+) ()')
    return {added = tonumber(added), follows = tonumber(follows), data = string.sub(line, rest)}
end

local function drop_segment_of(key)
    local sequence = redis.call('ZSCORE', order, key)
    local segment = sequence and string.format('talk %d', math.floor((sequence - 1) / SEGMENT_SIZE))
    if not segment or redis.call('HDEL', search_index, segment) == 0 then return end
    for shard = 0, SHARDS - 1 do redis.call('HDEL', search_index, segment .. ' ' .. shard) end
end

local function remove_line(key)
    drop_segment_of(key)
    redis.call('ZREM', order, key)
    redis.call('HDEL', lines, key)
end

-- Adds the line to a reply, in the order of StoredTalk's fields.
local function reply_with(reply, key)
    local line = get_line(key)
    if line then
        table.insert(reply, {tonumber(redis.call('ZSCORE', order, key)), line.follows, key, line.data, line.added})
    end
    return reply
end

local function drop_old_lines()
    local term = tonumber(redis.call('HGET', head, 'story_ms'))
    while term do
        local key = redis.call('ZRANGE', order, 0, 0)[1]
        local line = get_line(key)
        if not key or (line and line.added > now - term) then return end
        remove_line(key)
    end
end

-- An empty term keeps the talk for good. Otherwise the keys expire with the newest line, should no call come.
local function keep_talk_for(term)
    if term == '' then
        redis.call('HDEL', head, 'story_ms')
        redis.call('PERSIST', order)
        redis.call('PERSIST', lines)
        redis.call('PERSIST', search_index)
        return
    end
    redis.call('HSET', head, 'story_ms', term)
    local newest = get_line(redis.call('ZRANGE', order, -1, -1)[1])
    if newest then
        redis.call('PEXPIREAT', order, newest.added + term)
        redis.call('PEXPIREAT', lines, newest.added + term)
        redis.call('PEXPIREAT', search_index, newest.added + term)
    end
    drop_old_lines()
end
