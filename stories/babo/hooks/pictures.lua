-- The command `picture`: paints one of the chapters' pictures from maps/pictures.lua with the tileset's stamps.

local COLUMNS, ROWS, TILE = 24, 10, 8

local tileset = Tileset.read(read_file("maps/tileset.txt"))
local sketches = dofile("maps/pictures.lua")

---A stamp's name, its left column (or several), and its top row.
---@class Stroke
---@field [1] string
---@field [2] integer|integer[]
---@field [3] integer
---@field across? integer times side by side
---@field down? integer times one below another
---@field flip? "x"|"y"|"xy"
---@field swap? string pairs of colours, each from and to

---A mountain is no stamp: its top is two tiles wide, and it spreads for `down` rows, shaded on the right.
---@param canvas Bitmap
---@param stroke Stroke
---@param left integer
local function paint_mountain(canvas, stroke, left)
  local swap = stroke.swap or ""
  local lit, shaded = swap:match("%f[%a]e(%a)") or "e", swap:match("%f[%a]a(%a)") or "a"
  local sides = { { -1, left, "", swap }, { 1, left + 1, "x", ("e%s a%s"):format(shaded, lit) } }
  for step = 0, stroke.down - 1 do
    for _, side in ipairs(sides) do
      local direction, middle, flip, colours = table.unpack(side)
      for out = 0, step do
        local inner = (out * 2 + step * step) % 5 < 2 and "crag" or "e"
        local is_ridge = out == 0 and (step % 3 == 0) == (direction > 0)
        local stamp = out == step and "slope" or is_ridge and "ridge" or inner
        tileset:paint(canvas, stamp, middle + direction * out, stroke[3] + step, flip, colours)
      end
    end
  end
  tileset:paint(canvas, "snow", left, stroke[3], "", swap)
end

---@param canvas Bitmap
---@param stroke Stroke
---@param left integer
local function paint_stamp(canvas, stroke, left)
  local name = stroke[1]
  for across = 0, (stroke.across or 1) - 1 do
    for down = 0, (stroke.down or 1) - 1 do
      local column, row = left + across * tileset:width(name), stroke[3] + down * tileset:height(name)
      tileset:paint(canvas, name, column, row, stroke.flip or "", stroke.swap or "")
    end
  end
end

---@param strokes Stroke[]
---@return integer
local function paint(strokes)
  local canvas = Bitmap.new(COLUMNS * TILE, ROWS * TILE)
  for _, stroke in ipairs(strokes) do
    for _, left in ipairs(type(stroke[2]) == "table" and stroke[2] or { stroke[2] }) do
      (stroke[1] == "mountain" and paint_mountain or paint_stamp)(canvas, stroke, left)
    end
  end
  make_blocks(canvas)
  return add_picture(canvas)
end

local painted = {}

command {
  name = "picture",
  doc = "The number of a picture in maps/pictures.lua, for `show_picture`.",
  params = { { name = "name", type = "string" } },
  run = function(name)
    if not sketches[name] then refuse(("there is no picture %q; add it to maps/pictures.lua"):format(name)) end
    painted[name] = painted[name] or paint(sketches[name])
    return painted[name]
  end,
}
