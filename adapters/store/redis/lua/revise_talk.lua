-- Follows talk.lua.
local key, data = ARGV[1], ARGV[2]
local line = get_line(key)
if line and data then
    drop_segment_of(key)
    put_line(key, line.added, line.follows, data)
elseif line then
    remove_line(key)
end
