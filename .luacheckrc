-- The compiler checks globals itself, and a rule may ignore the parameters that it is passed.
std = "lua54"
global = false
unused_args = false
max_line_length = false
-- `for item in iterator() do return … end` takes the first item.
ignore = { "512" }
-- A babó's chapters use `curtain`, which is Lua only after root.lua has rewritten it.
exclude_files = { "stories/babo/[0-9]*/**" }
