-- Follows talk.lua and lists.lua. The keys after the notes are seen ids, and the last list says when each expires.
local log, notes = KEYS[5], KEYS[6]
local token = unpack(next_list())
local records, talk, note_pairs, expiries = next_list(), next_list(), next_list(), next_list()
if redis.call('HGET', head, 'importing') ~= token then return 0 end

local staged = redis.call('XLEN', log) -- A batch whose answer was lost comes again.
for index = 1, #records, 2 do
    if tonumber(records[index]) > staged then
        redis.call('XADD', log, records[index] .. '-0', 'record', records[index + 1])
    end
end
for index = 1, #talk, 5 do
    local sequence, follows, key, data, added = unpack(talk, index, index + 4)
    redis.call('ZADD', order, sequence, key)
    put_line(key, tonumber(added), tonumber(follows), data)
end
for index = 1, #note_pairs, 2 do
    redis.call('HSET', notes, note_pairs[index], note_pairs[index + 1])
end
for index, expiry in ipairs(expiries) do
    redis.call('SET', KEYS[6 + index], token)
    redis.call('PEXPIREAT', KEYS[6 + index], expiry)
end
return 1
