-- The arguments: how many notes to remove, their keys, then the key and value of each note to set.
local notes, removals = KEYS[1], tonumber(ARGV[1])
for index = removals + 2, #ARGV, 2 do
    redis.call('HSET', notes, ARGV[index], ARGV[index + 1])
end
for index = 2, removals + 1 do
    redis.call('HDEL', notes, ARGV[index])
end
