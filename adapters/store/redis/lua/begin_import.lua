-- The keys are all of a campaign's, its head first.
local head, token = KEYS[1], ARGV[1]
if redis.call('HEXISTS', head, 'snapshot') == 1 then return 0 end
redis.call('UNLINK', unpack(KEYS))
redis.call('HSET', head, 'importing', token)
return 1
