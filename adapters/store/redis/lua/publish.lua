-- Follows talk.lua.
local token, version, position, talk, snapshot, talk_ms = unpack(ARGV)
if redis.call('HGET', head, 'imported') == token then return 1 end -- The first answer was lost.
if redis.call('HGET', head, 'importing') ~= token then return 0 end
redis.call('HSET', head, 'version', version, 'position', position, 'story', talk, 'snapshot', snapshot)
redis.call('HSET', head, 'imported', token)
redis.call('HDEL', head, 'importing')
keep_talk_for(talk_ms)
return 1
