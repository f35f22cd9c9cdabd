-- Returns a pair of position and record for each of the positions that the log has.
local log = KEYS[1]
local reply = {}
for _, position in ipairs(ARGV) do
    local entry = redis.call('XRANGE', log, position, position)[1]
    if entry then table.insert(reply, {tonumber(position), entry[2][2]}) end
end
return reply
