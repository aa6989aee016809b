-- Ties rooms to the named points of the map of Wilderland. A chapter calls `on_map`,
-- and wilderland.lua gets the result.

local points = {}
for _, layer in ipairs(dofile("maps/wilderland.lua").layers) do
  for _, object in ipairs(layer.name == "heroes" and layer.objects or {}) do points[#points + 1] = object.name end
end

---The point of each folder or file.
---@type table<string, string>
local claims = {}

command {
  name = "on_map",
  doc = "Puts the rooms of this script's folder, or of one file in it, at a point of the map of Wilderland.",
  params = { { name = "point", type = "string" }, { name = "file", type = "file", optional = true } },
  run = function(point, file)
    local known = table.concat(points, ", ")
    if not (", " .. known .. ","):find(", " .. point .. ",", 1, true) then
      refuse(("the map has no point %q; use one of %s"):format(point, known))
    end
    claims[file or calling_script():match("^(.*)/") or ""] = point
  end,
}

---@param path string
---@return string? the point of the file, or else of the nearest folder above it
local function point_of(path)
  return claims[path] or path ~= "" and point_of(path:match("^(.*)/") or "") or nil
end

command {
  name = "rooms_at",
  doc = "The rooms that `on_map` has put at a point.",
  params = { { name = "point", type = "string" } },
  run = function(point)
    local rooms = {}
    for _, handle in ipairs(handles) do
      local found = handle.kind == "room" and point_of(handle.file)
      if found == nil then
        local problem = "the room %s (%s) is not on the map; "
          .. "in a script in its folder, write on_map(point), with one of %s"
        refuse(problem:format(handle.key, handle.file, table.concat(points, ", ")))
      end
      if found == point then rooms[#rooms + 1] = handle end
    end
    return rooms
  end,
}
