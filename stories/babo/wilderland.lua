-- „térkép”: Wilderland, named as far as the heroes know it, and where they stand.

local MAP = tile_map("maps/wilderland.lua")
local P = MAP.points

---@class MapPlace
---@field title string
---@field who string tells the list of those who are there
---@field rooms Room[]
---@field heroes { column: integer, row: integer } the middle of the first row of their marks
---@field label { column: integer, row: integer }

---In the order of the journey.
---@type MapPlace[]
local PLACES = {
  { title = "Zsáklak", who = "Zsáklakban és környékén: {list:name}.", rooms = rooms_at("bag_end"),
    heroes = P.bag_end, label = P.bag_end_label },
  { title = "Trollerdő", who = "A trollok erdejében: {list:name}.", rooms = rooms_at("trolls"),
    heroes = P.trolls, label = P.trolls_label },
  { title = "Völgyzugoly", who = "Völgyzugolyban: {list:name}.", rooms = rooms_at("rivendell"),
    heroes = P.rivendell, label = P.rivendell_label },
  { title = "Ködhegység", who = "A Ködhegységben: {list:name}.", rooms = rooms_at("mountain_pass"),
    heroes = P.mountain_pass, label = P.mountain_pass_label },
  { title = "Gollam tava", who = "A hegy gyomrában: {list:name}.", rooms = rooms_at("gollam"),
    heroes = P.gollam, label = P.gollam_label },
  { title = "Sasfészek", who = "A hegyeken túl: {list:name}.", rooms = rooms_at("eagles"),
    heroes = P.eagles, label = P.eagles_label },
  { title = "Beorn háza", who = "Beorn földjén: {list:name}.", rooms = rooms_at("beorn"),
    heroes = P.beorn, label = P.beorn_label },
  { title = "Bakacsinerdő", who = "A Bakacsinerdőben: {list:name}.", rooms = rooms_at("mirkwood"),
    heroes = P.mirkwood, label = P.mirkwood_label },
  { title = "Tündepalota", who = "A tündekirály csarnokaiban: {list:name}.", rooms = rooms_at("elvenking"),
    heroes = P.elvenking, label = P.elvenking_label },
  { title = "Tóváros", who = "Tóvárosban: {list:name}.", rooms = rooms_at("lake_town"),
    heroes = P.lake_town, label = P.lake_town_label },
  { title = "Magányos Hegy", who = "A Magányos Hegynél: {list:name}.", rooms = rooms_at("lonely_mountain"),
    heroes = P.lonely_mountain, label = P.lonely_mountain_label },
}

---A place has room for three rows of two marks. Three letters tell any two heroes apart.
local MOST_MARKS, MARK_LETTERS = 6, 3
---The last mark of a crowd, by how many it has over MOST_MARKS.
local THE_REST = { "+2", "+3", "+4", "+5", "+6", "+7", "+8", "+9" }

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

---Marks the heroes at a place, those with a page first, and tells who they all are.
---@param place MapPlace
local function show_heroes(place)
  local count, marked = 0, 0
  list_clear()
  for hero in heroes() do
    if is_at(place, hero) then
      list_add(hero)
      count = count + 1
    end
  end
  if count == 0 then return end
  local left, top = place.heroes.column - (count > 1 and 1 or 0), place.heroes.row
  local room = count > MOST_MARKS and MOST_MARKS - 1 or count
  for pass = 1, 2 do
    for hero in heroes() do
      if marked < room and is_watched(hero) == (pass == 1) and is_at(place, hero) then
        mark_picture(left + marked % 2 * 2, top + marked // 2, hero, MARK_LETTERS)
        marked = marked + 1
      end
    end
  end
  if count > marked then label_picture(left + 2, top + marked // 2, THE_REST[count - MOST_MARKS]) end
  note(place.who)
end

verb("map", function()
  -- The way that a jump to a later chapter has skipped is named too.
  local farthest = #PLACES
  while farthest > 1 and not is_reached(PLACES[farthest]) do
    farthest = farthest - 1
  end
  show_picture(MAP.picture)
  list_clear()
  for index = 1, farthest do
    list_text(PLACES[index].title)
  end
  note("Vadonföldről eddig ennyi került a térképre: {list}.")
  for index = 1, farthest do
    local place = PLACES[index]
    label_picture(place.label.column, place.label.row, place.title)
    show_heroes(place)
  end
end)
