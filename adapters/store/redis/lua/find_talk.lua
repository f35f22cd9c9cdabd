-- Follows talk.lua.
local key = ARGV[1]
drop_old_lines()
return reply_with({}, key)
