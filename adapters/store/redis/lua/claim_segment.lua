-- Follows talk.lua.
local segment, token = ARGV[1], ARGV[2]
if redis.call('HEXISTS', head, 'snapshot') == 0 then return end
redis.call('HSET', search_index, segment, token)
local left = redis.call('PTTL', lines) -- The index must not outlive the talk of a campaign that has fallen silent.
if left > 0 then redis.call('PEXPIRE', search_index, left) end
