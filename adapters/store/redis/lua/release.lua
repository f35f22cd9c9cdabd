-- Removes a key only if it has this value.
local key, value = KEYS[1], ARGV[1]
if redis.call('GET', key) == value then redis.call('DEL', key) end
