-- The compiler checks globals itself, and a rule may ignore the parameters that it is passed.
std = "lua54"
global = false
unused_args = false
max_line_length = 120
-- `for item in iterator() do return … end` takes the first item.
ignore = { "512" }
-- Tiled writes this file, a row of the map to a line.
files["stories/babo/maps/wilderland.lua"] = { max_line_length = false }
