-- „térkép”: Wilderland as far as the heroes know it, with each of them where he stands.

local MAP = tile_map("maps/wilderland.lua")
local P = MAP.points

---@class MapPlace
---@field title string
---@field who string tells the list of those who are there
---@field rooms Room[]
---@field heroes { column: integer, row: integer } the middle of the first row of their marks
---@field label { column: integer, row: integer }
---@field area { column: integer, row: integer, columns: integer, rows: integer } what being there uncovers

---In the order of the journey.
---@type MapPlace[]
local PLACES = {
  { title = "Zsáklak", who = "Zsáklakban és környékén: {list:name}.", rooms = rooms_at("bag_end"),
    heroes = P.bag_end, label = P.bag_end_label, area = P.bag_end_area },
  { title = "Trollerdő", who = "A trollok erdejében: {list:name}.", rooms = rooms_at("trolls"),
    heroes = P.trolls, label = P.trolls_label, area = P.trolls_area },
  { title = "Völgyzugoly", who = "Völgyzugolyban: {list:name}.", rooms = rooms_at("rivendell"),
    heroes = P.rivendell, label = P.rivendell_label, area = P.rivendell_area },
  { title = "Ködhegység", who = "A Ködhegységben: {list:name}.", rooms = rooms_at("mountain_pass"),
    heroes = P.mountain_pass, label = P.mountain_pass_label, area = P.mountain_pass_area },
  { title = "Gollam tava", who = "A hegy gyomrában: {list:name}.", rooms = rooms_at("gollam"),
    heroes = P.gollam, label = P.gollam_label, area = P.gollam_area },
  { title = "Sasfészek", who = "A hegyeken túl: {list:name}.", rooms = rooms_at("eagles"),
    heroes = P.eagles, label = P.eagles_label, area = P.eagles_area },
  { title = "Beorn háza", who = "Beorn földjén: {list:name}.", rooms = rooms_at("beorn"),
    heroes = P.beorn, label = P.beorn_label, area = P.beorn_area },
  { title = "Bakacsinerdő", who = "A Bakacsinerdőben: {list:name}.", rooms = rooms_at("mirkwood"),
    heroes = P.mirkwood, label = P.mirkwood_label, area = P.mirkwood_area },
  { title = "Tündepalota", who = "A tündekirály csarnokaiban: {list:name}.", rooms = rooms_at("elvenking"),
    heroes = P.elvenking, label = P.elvenking_label, area = P.elvenking_area },
  { title = "Tóváros", who = "Tóvárosban: {list:name}.", rooms = rooms_at("lake_town"),
    heroes = P.lake_town, label = P.lake_town_label, area = P.lake_town_area },
  { title = "Magányos Hegy", who = "A Magányos Hegynél: {list:name}.", rooms = rooms_at("lonely_mountain"),
    heroes = P.lonely_mountain, label = P.lonely_mountain_label, area = P.lonely_mountain_area },
}

---Where the marks of one row go, from the middle outward.
local MARK_COLUMNS = { 0, 1, -1, 2, -2 }

---@param place MapPlace
---@param hero Thing
---@return boolean
local function is_at(place, hero)
  local here = hero:location()
  for _, room in ipairs(place.rooms) do
    if room == here then return true end
  end
  return false
end

---@param place MapPlace
---@return boolean
local function is_reached(place)
  for _, room in ipairs(place.rooms) do
    if is_visited(room) then return true end
  end
  -- A dark room has not been described.
  for hero in heroes() do
    if is_at(place, hero) then return true end
  end
  return false
end

---Marks the heroes at a place, and tells who they are.
---@param place MapPlace
local function show_heroes(place)
  local count = 0
  list_clear()
  for hero in heroes() do
    if is_at(place, hero) then
      local column = place.heroes.column + MARK_COLUMNS[count % #MARK_COLUMNS + 1]
      mark_picture(column, place.heroes.row + count // #MARK_COLUMNS, hero)
      list_add(hero)
      count = count + 1
    end
  end
  if count > 0 then note(place.who) end
end

verb("map", function()
  -- The way that a jump to a later chapter has skipped is shown too, so that the map has no holes.
  local farthest = #PLACES
  while farthest > 1 and not is_reached(PLACES[farthest]) do
    farthest = farthest - 1
  end
  open_picture(MAP.picture)
  list_clear()
  for index = 1, farthest do
    local place = PLACES[index]
    draw_picture(place.area.column, place.area.row, place.area.columns, place.area.rows)
    list_text(place.title)
  end
  note("Vadonföldről eddig ennyi került a térképre: {list}.")
  for index = 1, farthest do
    local place = PLACES[index]
    label_picture(place.label.column, place.label.row, place.title)
    show_heroes(place)
  end
end)
