-- The arguments: how many notes to remove, their keys, then the key and value of each note to set.
local head, notes, removals = KEYS[1], KEYS[2], tonumber(ARGV[1])
if redis.call('EXISTS', head) == 0 then return end
for index = removals + 2, #ARGV, 2 do
    redis.call('HSET', notes, ARGV[index], ARGV[index + 1])
end
for index = 2, removals + 1 do
    redis.call('HDEL', notes, ARGV[index])
end
