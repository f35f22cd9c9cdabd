-- Sets a key that has no value yet, and returns the value that it has now.
local key, value = KEYS[1], ARGV[1]
local current = redis.call('GET', key)
if current then return current end
redis.call('SET', key, value)
return value
