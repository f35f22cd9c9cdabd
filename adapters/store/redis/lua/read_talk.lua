-- Follows talk.lua.
local after, limit = ARGV[1], ARGV[2]
drop_old_lines()
local reply = {}
for _, key in ipairs(redis.call('ZRANGEBYSCORE', order, '(' .. after, '+inf', 'LIMIT', 0, limit)) do
    reply_with(reply, key)
end
return reply
