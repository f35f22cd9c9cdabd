-- Follows lists.lua.
local head, notes = KEYS[1], KEYS[2]
local fence_field, fence = unpack(next_list())
local removals = next_list()
local note_pairs = next_list()

if redis.call('EXISTS', head) == 0 then return end
if fence then
    local newest = tonumber(redis.call('HGET', head, fence_field) or 0)
    if tonumber(fence) < newest then return end
    if tonumber(fence) > newest then redis.call('HSET', head, fence_field, fence) end
end
for index = 1, #note_pairs, 2 do
    redis.call('HSET', notes, note_pairs[index], note_pairs[index + 1])
end
for _, key in ipairs(removals) do
    redis.call('HDEL', notes, key)
end
