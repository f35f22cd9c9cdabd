-- The arguments are lists, each led by its length. What may be absent is a list that may be empty.
local cursor = 1
local function next_list()
    local list, length = {}, tonumber(ARGV[cursor])
    for index = 1, length do list[index] = ARGV[cursor + index] end
    cursor = cursor + length + 1
    return list
end
