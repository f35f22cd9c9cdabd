local lease, holder, term = KEYS[1], ARGV[1], ARGV[2]
local current = redis.call('GET', lease)
if current and current ~= holder then return 0 end
redis.call('SET', lease, holder, 'PX', term)
return 1
