-- Helps a story read the maps that `tile_map` makes.

---The tile at a position, counted from 0 as Tiled does: its class, or else its number; nil where there is none.
---@param tiles (string|integer)[][] a map's `tiles`, or one of its `layers`
---@param x integer
---@param y integer
---@return string|integer|nil
function tile_at(tiles, x, y)
  local row = tiles[y + 1]
  local tile = row and row[x + 1]
  if tile ~= 0 then return tile end
end
