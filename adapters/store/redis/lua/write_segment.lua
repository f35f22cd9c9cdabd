-- Follows talk.lua. The arguments after the token are the shards.
local segment, token = ARGV[1], ARGV[2]
if redis.call('HGET', search_index, segment) ~= token then return end
for shard = 0, SHARDS - 1 do
    redis.call('HSET', search_index, segment .. ' ' .. shard, ARGV[3 + shard])
end
