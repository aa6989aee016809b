-- Reads a map as Tiled exports it to Lua, and makes a picture of it. `require("tilemap")` in a story's root.lua
-- gives its scripts the command `tile_map`.

local CELL = 8
local FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
local TILE_NUMBER = (1 << 28) - 1

---@class Tile
---@field bitmap Bitmap
---@field class? string
---@field properties { text: string?, ink: string?, paper: string? }

---A map that is being drawn.
---@class Canvas
---@field map table Tiled's table
---@field path string
---@field sheets table<table, Bitmap> each tileset's image
---@field bitmap Bitmap
---@field result table what the script gets

---@param canvas Canvas
---@param is_used any
---@param option string as Tiled names it
---@param remedy string
local function refuse_if(canvas, is_used, option, remedy)
  if is_used then refuse(("%s: %s is not supported; %s"):format(canvas.path, option, remedy)) end
end

---@param canvas Canvas
local function check_map(canvas)
  local map = canvas.map
  if type(map) ~= "table" or not (map.layers and map.tilesets and map.width and map.tilewidth) then
    refuse(canvas.path .. " is not a map; in Tiled, use File > Export As > Lua files")
  end
  local orientation = ("the orientation %q"):format(map.orientation)
  refuse_if(canvas, map.orientation ~= "orthogonal", orientation, "choose Orthogonal")
  local size = ("the tile size %d×%d"):format(map.tilewidth, map.tileheight)
  refuse_if(canvas, map.tilewidth ~= map.tileheight or map.tilewidth % CELL ~= 0, size, "use 8×8, 16×16 or 24×24")
end

---A map that is made by code may give a tileset a `bitmap` in place of its `image`.
---@param canvas Canvas
---@param tileset table
---@return Bitmap
local function load_sheet(canvas, tileset)
  local of = (" (tileset %q)"):format(tileset.name)
  local has_image = tileset.image or tileset.bitmap
  refuse_if(canvas, tileset.filename and not has_image, "an external tileset" .. of, "export with Embed tilesets")
  refuse_if(canvas, not has_image, "a collection of images" .. of, "base the tileset on one PNG image")
  local is_other_size = tileset.tilewidth ~= canvas.map.tilewidth or tileset.tileheight ~= canvas.map.tileheight
  refuse_if(canvas, is_other_size, "a tile size other than the map's" .. of, "make them the same")
  local offset = tileset.tileoffset or { x = 0, y = 0 }
  refuse_if(canvas, offset.x ~= 0 or offset.y ~= 0, "a drawing offset" .. of, "set it to 0")
  local beside_map = canvas.path:match("^(.*[/\\])") or ""
  local sheet = tileset.bitmap or read_png(tileset.image:find("^/") and tileset.image or beside_map .. tileset.image)
  if tileset.transparentcolor then sheet:knock_out(tonumber(tileset.transparentcolor:sub(-6), 16)) end
  return sheet
end

---@param canvas Canvas
---@param number integer a global tile id, without its flip bits
---@return Tile
local function find_tile(canvas, number)
  local tileset
  for _, candidate in ipairs(canvas.map.tilesets) do
    if candidate.firstgid <= number then tileset = candidate end
  end
  if not tileset or number - tileset.firstgid >= tileset.tilecount then
    refuse(("%s: no tileset has the tile %d"):format(canvas.path, number))
  end
  local id, size, margin = number - tileset.firstgid, tileset.tilewidth, tileset.margin or 0
  local pitch = size + (tileset.spacing or 0)
  local x, y = margin + id % tileset.columns * pitch, margin + id // tileset.columns * pitch
  local tile = { bitmap = canvas.sheets[tileset]:crop(x, y, size, size), properties = {} }
  for _, details in ipairs(tileset.tiles or {}) do
    if details.id == id then
      refuse_if(canvas, details.animation, ("a tile animation (tile %d)"):format(id), "remove its frames")
      tile.class, tile.properties = details.class or details.type, details.properties or {}
    end
  end
  return tile
end

local MIRRORED = {}
for left, right in pairs({ ["/"] = "\\", ["("] = ")", ["<"] = ">", ["["] = "]", ["{"] = "}", ["▌"] = "▐" }) do
  MIRRORED[left], MIRRORED[right] = right, left
end

---@param text string
---@return string
local function mirror(text)
  local mirrored = ""
  for character in text:gmatch(utf8.charpattern) do
    mirrored = (MIRRORED[character] or character) .. mirrored
  end
  return mirrored
end

---@param canvas Canvas
---@param tile Tile
---@param x integer
---@param y integer
---@param gid integer
local function draw_tile(canvas, tile, x, y, gid)
  local size, across = canvas.map.tilewidth, gid & FLIPPED_HORIZONTALLY ~= 0
  local flipped = tile.bitmap:flip(across, gid & FLIPPED_VERTICALLY ~= 0, gid & FLIPPED_DIAGONALLY ~= 0)
  canvas.bitmap:draw(flipped, x * size, y * size)
  local look, cells = tile.properties, size // CELL
  if not look.text then return end
  for cell = 0, cells * cells - 1 do
    local column, row = x * cells + cell % cells, y * cells + cell // cells
    canvas.bitmap:set_characters(column, row, across and mirror(look.text) or look.text, look.ink or "grey", look.paper)
  end
end

---@param width integer
---@param height integer
---@return (string|integer)[][]
local function empty_grid(width, height)
  local grid = {}
  for y = 1, height do
    grid[y] = {}
    for x = 1, width do grid[y][x] = 0 end
  end
  return grid
end

---A hidden layer is not drawn, but a script can still ask for its tiles.
---@param canvas Canvas
---@param layer table
---@param is_visible boolean
local function read_tiles(canvas, layer, is_visible)
  local format = ("the tile layer format %s (layer %q)"):format(layer.encoding, layer.name)
  refuse_if(canvas, layer.encoding ~= "lua", format, "in Map Properties, choose CSV")
  refuse_if(canvas, layer.chunks, "an infinite map", "in Map Properties, clear Infinite")
  local width, height = canvas.map.width, canvas.map.height
  if #layer.data ~= width * height then
    local problem = "%s: layer %q has %d tiles, and the map needs %d"
    refuse(problem:format(canvas.path, layer.name, #layer.data, width * height))
  end
  local grid = empty_grid(width, height)
  for index, gid in ipairs(layer.data) do
    if gid ~= 0 then
      local x, y, tile = (index - 1) % width, (index - 1) // width, find_tile(canvas, gid & TILE_NUMBER)
      grid[y + 1][x + 1] = tile.class or gid & TILE_NUMBER
      if is_visible then
        draw_tile(canvas, tile, x, y, gid)
        canvas.result.tiles[y + 1][x + 1] = grid[y + 1][x + 1]
      end
    end
  end
  canvas.result.layers[layer.name] = grid
end

---Each named point or rectangle, with its custom properties. Tiled measures them in pixels.
---@param canvas Canvas
---@param layer table
local function read_objects(canvas, layer)
  local points, size = canvas.result.points, canvas.map.tilewidth
  for _, object in ipairs(layer.objects) do
    local of = (" (object %q)"):format(object.name)
    refuse_if(canvas, object.gid, "a tile object" .. of, "put the tile on a tile layer")
    local is_plain = object.shape == "point" or object.shape == "rectangle"
    refuse_if(canvas, not is_plain, ("the shape %q"):format(object.shape) .. of, "use a point or a rectangle")
    refuse_if(canvas, (object.rotation or 0) ~= 0, "rotation" .. of, "set it to 0")
    if points[object.name] then
      refuse(("%s: two objects are named %q; rename one"):format(canvas.path, object.name))
    end
    local point = {}
    for name, value in pairs(object.properties or {}) do point[name] = value end
    point.x, point.y = math.floor(object.x / size), math.floor(object.y / size)
    point.column, point.row = math.floor(object.x / CELL), math.floor(object.y / CELL)
    point.columns = math.ceil((object.x + (object.width or 0)) / CELL) - point.column
    point.rows = math.ceil((object.y + (object.height or 0)) / CELL) - point.row
    if object.name ~= "" then points[object.name] = point end
  end
end

---@param canvas Canvas
---@param layers table[]
---@param is_visible boolean
local function read_layers(canvas, layers, is_visible)
  for _, layer in ipairs(layers) do
    local of, is_shown = (" (layer %q)"):format(layer.name), is_visible and layer.visible ~= false
    local is_drawn = is_shown and layer.type ~= "objectgroup"
    refuse_if(canvas, is_drawn and (layer.opacity or 1) ~= 1, "opacity" .. of, "set it to 1")
    refuse_if(canvas, is_drawn and layer.tintcolor, "a tint color" .. of, "clear it")
    refuse_if(canvas, (layer.offsetx or 0) ~= 0 or (layer.offsety or 0) ~= 0, "a layer offset" .. of, "set it to 0")
    if layer.type == "tilelayer" then
      read_tiles(canvas, layer, is_shown)
    elseif layer.type == "objectgroup" then
      read_objects(canvas, layer)
    elseif layer.type == "group" then
      read_layers(canvas, layer.layers, is_shown)
    else
      refuse_if(canvas, is_shown, "an image layer" .. of, "hide it, or draw it with tiles")
    end
  end
end

---@param map table what a file exported by Tiled returns
---@param path string that file, from the story's folder
---@return table
local function read_map(map, path)
  local canvas = { map = map, path = path, sheets = {} }
  check_map(canvas)
  for _, tileset in ipairs(map.tilesets) do canvas.sheets[tileset] = load_sheet(canvas, tileset) end
  local bitmap = Bitmap.new(map.width * map.tilewidth, map.height * map.tileheight)
  local red, green, blue = table.unpack(map.backgroundcolor or { 0, 0, 0 })
  bitmap:fill(0, 0, bitmap.width, bitmap.height, red << 16 | green << 8 | blue)
  canvas.bitmap = bitmap
  canvas.result = { width = map.width, height = map.height, layers = {}, points = {} }
  canvas.result.tiles = empty_grid(map.width, map.height)
  read_layers(canvas, map.layers, true)
  canvas.result.picture = add_picture(bitmap)
  return canvas.result
end

local maps = {}

command {
  name = "tile_map",
  doc = "Reads a map that Tiled has exported to Lua: its picture, width, height, tiles, layers and points.",
  params = { { name = "file", type = "file" } },
  run = function(path)
    maps[path] = maps[path] or read_map(dofile(path), path)
    return maps[path]
  end,
}
