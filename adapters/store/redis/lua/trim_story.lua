-- Follows talk.lua.
local term = ARGV[1]
if redis.call('EXISTS', head) == 1 then
    drop_old_lines() -- A longer term must not bring back what ran out under the old one.
    keep_talk_for(term)
end
