-- Follows talk.lua and lists.lua.
-- Redis does not roll back a script that fails, so all that can fail comes before the first write.
local log, notes, seen = KEYS[5], KEYS[6], KEYS[7]

local expected_version, token, seen_ms = unpack(next_list())
local snapshot = unpack(next_list())
local talk_key, talk_data = unpack(next_list())
local talk_ms, term_change = unpack(next_list())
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
redis.call('HLEN', search_index)
if redis.call('XLEN', log) ~= position then
    return redis.error_reply('DAMAGED ' .. log .. ' is not as long as its campaign says; restore it from a backup')
end

-- So does a command that the user's ACL forbids. Redis 6.2 cannot be asked.
if redis.acl_check_cmd then
    local needed = {{'XADD', log, '*', 'record', ''}, {'HSET', notes, '', ''}, {'SET', seen, ''}}
    if talk_ms then
        for _, command in ipairs({
            {'ZADD', order, '0', ''}, {'ZRANGE', order, '0', '0'}, {'ZREM', order, ''}, {'HINCRBY', head, '', '1'},
            {'HGET', lines, ''}, {'HDEL', lines, ''}, {'PERSIST', lines}, {'PEXPIREAT', lines, '0'},
            {'ZSCORE', order, ''},
        }) do table.insert(needed, command) end
    end
    for _, command in ipairs(needed) do
        if not redis.acl_check_cmd(unpack(command)) then
            return redis.error_reply('NOPERM this user may not run ' .. command[1] .. ' on ' .. command[2])
        end
    end
end

-- A server out of memory refuses a script only at its first write, and only if that write can add data.
redis.call('HSET', head, 'position', position + #records)
for index, record in ipairs(records) do
    redis.call('XADD', log, string.format('%d-0', position + index), 'record', record)
end
if snapshot then
    redis.call('HSET', head, 'version', version + 1, 'snapshot', snapshot)
end
if talk_ms and term_change ~= 'BACKDATED' then drop_old_lines() end
if talk_key then
    drop_segment_of(talk_key)
    redis.call('ZADD', order, redis.call('HINCRBY', head, 'story', 1), talk_key)
    put_line(talk_key, now, position, talk_data)
end
if talk_ms then keep_talk_for(talk_ms) end
for index = 1, #note_pairs, 2 do
    redis.call('HSET', notes, note_pairs[index], note_pairs[index + 1])
end
redis.call('SET', seen, token, 'PX', seen_ms)
return 'COMMITTED'
