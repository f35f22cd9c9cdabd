-- Follows talk.lua.
drop_old_lines()
local reply = {}
for _, sequence in ipairs(ARGV) do
    reply_with(reply, redis.call('ZRANGEBYSCORE', order, sequence, sequence)[1])
end
return reply
