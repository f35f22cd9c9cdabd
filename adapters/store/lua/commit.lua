-- Follows story.lua and lists.lua.
-- Redis does not roll back a script that fails, so all that can fail comes before the first write.
local log, notes, seen = KEYS[4], KEYS[5], KEYS[6]

local expected_version, token, seen_ms = unpack(next_list())
local snapshot = unpack(next_list())
local story_key, story_data, story_ms = unpack(next_list())
local records = next_list()
local note_pairs = next_list()

local seen_with = redis.call('GET', seen)
if seen_with then return seen_with == token and 'COMMITTED' or 'DUPLICATE' end

local counts = redis.call('HMGET', head, 'version', 'position')
local version, position = tonumber(counts[1] or 0), tonumber(counts[2] or 0)
if version ~= tonumber(expected_version) then return 'CONFLICT' end

-- Each of these fails on a key of the wrong type.
redis.call('ZCARD', order)
redis.call('HLEN', lines)
redis.call('HLEN', notes)
if redis.call('XLEN', log) ~= position then
    return redis.error_reply('DAMAGED ' .. log .. ' is not as long as its campaign says; restore it from a backup')
end

-- A server out of memory refuses a script only at its first write, and only if that write can add data.
redis.call('HSET', head, 'position', position + #records)
for index, record in ipairs(records) do
    redis.call('XADD', log, string.format('%d-0', position + index), 'record', record)
end
if snapshot then
    redis.call('HSET', head, 'version', version + 1, 'snapshot', snapshot)
end
if story_key then
    drop_old_lines()
    redis.call('ZADD', order, redis.call('HINCRBY', head, 'story', 1), story_key)
    put_line(story_key, now, position, story_data)
    keep_story_for(story_ms)
end
for index = 1, #note_pairs, 2 do
    redis.call('HSET', notes, note_pairs[index], note_pairs[index + 1])
end
redis.call('SET', seen, token, 'PX', seen_ms)
return 'COMMITTED'
