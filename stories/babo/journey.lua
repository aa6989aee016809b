-- The chapters, and what carries the company from one to the next.

max_score = 300

---@class Chapter
---@field title string
---@field start fun() puts everyone and everything as the chapter needs them, whatever went before
---@field hint fun() calls `give_hint` for where the company stands, and says what its answer needs
---@field notice? fun(room: Room) calls `notice` for what a hero alone notices there
---@field is_hushed? fun(room: Room): boolean|nil whether a scene is on there, so that nobody chatters
---@field memoir? fun(): string|false|nil a sentence for Bilbó's book on how the chapter went, in the past tense

---Each chapter's folder adds its own.
---@type table<integer, Chapter>
CHAPTERS = {}

chapter = 0

-- Holds only while `fejezet N` sets a chapter up: nobody has lost what he never had the time to.
local is_jumping = false
-- Holds only while a chapter's `start` runs, after which a change of hero is told once.
local is_opening = false

---See that some hero has a thing: its keeper gets it if none has, and lets go of what he then cannot carry.
---@param thing Thing
---@param keeper Thing
function keep(thing, keeper)
  thing.tied_to = nil
  local owner = bearer(thing)
  if owner and is_hero(owner) then return end
  give_to(thing, keeper)
end

---Have a hero put something down, but keep whatever essential thing is in it or on it.
---@param item Thing
---@param hero Thing
local function unburden(item, hero)
  for essential in pairs(ESSENTIAL) do
    if bearer(essential) == hero and contains(item, essential) then move(essential, hero) end
  end
  local room = location(hero)
  move(item, room)
  if room then tell_in(room, "{1} {letesz} {2:acc}, mert mindent nem lehet elbírni.", hero, item) end
end

---Say how something that the story needs has come to a hero. It is told before the move.
---@param thing Thing
---@param hero Thing
local function tell_return(thing, hero)
  if is_jumping or not ESSENTIAL[thing] or not location(thing) or bearer(thing) == hero then return end
  if is_with_company(thing) then return tell_all("{1} közben kézről kézre járt, és most {2:ade} van.", thing, hero) end
  tell_all("{1} kis híján ott maradt, de valaki az utolsó percben felkapta. Most {2:ade} van.", thing, hero)
end

---Put a thing in a hero's hands, whoever had it, and say so if the story needs it.
---@param thing Thing
---@param hero Thing
function give_to(thing, hero)
  if thing == the_ring and hero == bilbo and not is_jumping and bearer(thing) ~= bilbo then return ring_returns() end
  tell_return(thing, hero)
  hand_to(thing, hero)
end

---The same where the chapter tells it in its own words. If it is too much for him, he lets go of other things.
---@param thing Thing
---@param hero Thing
function hand_to(thing, hero)
  for item in contents(hero) do
    if item ~= thing and weight(item) > 0 and not ESSENTIAL[item] and overloaded_by(thing, hero) then
      unburden(item, hero)
    end
  end
  move(thing, hero)
end

ESSENTIAL = {
  [lantern] = true, [rope] = true, [sting] = true, [orcrist] = true, [arkenstone] = true,
  [thror_map] = true, [thror_key] = true, [the_ring] = true,
}

---The Ring will not be left where Bilbó cannot go back for it.
function ring_returns()
  local borrower = bearer(the_ring)
  move(the_ring, bilbo)
  if borrower and is_hero(borrower) then
    tell_to(borrower, "A gyűrű nincs sehol. Nem emlékszel, hogy letetted volna, és ez egész nap nem hagy nyugodni.")
    return tell_to(
      bilbo, "A zsebedben valami hideg lapul. A gyűrű! Pedig {1:dat} adtad. Úgy látszik, ő választ.", borrower
    )
  end
  tell_to(
    bilbo,
    "A kezed a zsebedhez téved, és valami hideget tapint. A gyűrű! Pedig megesküdnél rá, hogy letetted. Úgy látszik, "
      .. "nem szereti, ha ott felejtik."
  )
end

---Put a hero in a room, awake and with no orders, and tell nobody.
---@param hero Thing
---@param room Room
function place_hero(hero, room)
  stop_orders(hero)
  unset(hero, "asleep")
  unset(hero, "hidden")
  set_leader(hero, nil)
  move(hero, room)
end

---@param room Room
---@return integer
function heroes_in(room)
  local count = 0
  for hero in heroes() do
    if location(hero) == room then count = count + 1 end
  end
  return count
end

---Name those who were posted or left somewhere apart from Bilbó, before they are brought to a room.
---@param room Room
local function tell_stragglers(room)
  local count = 0
  list_clear()
  for hero in heroes() do
    local there = location(hero)
    if there and there ~= room and there ~= location(bilbo) then
      list_add(hero)
      count = count + 1
      if hero.is_missed then bilbo.left_behind = hero end
    end
  end
  if count > 0 then
    tell_all(
      count <= 4 and "Aki másutt volt, az is csatlakozik a többiekhez: {list:name}."
        or "Aki másutt volt, az is előkerül, és a társaság megint együtt van."
    )
  end
end

---Bring all fourteen to a room, the dwarves following Bilbó. Then `show_surroundings` tells them where they are.
---@param room Room
---@param is_told? boolean the chapter says in its own words how they come together
function assemble(room, is_told)
  if not is_jumping and not is_told then tell_stragglers(room) end
  restart_idling()
  for hero in heroes() do
    hero.is_missed = nil
    place_hero(hero, room)
    if hero ~= bilbo then set_leader(hero, bilbo) end
  end
end

---Describe his room to every hero who has a page.
function show_surroundings()
  local acting = current_actor()
  for hero in heroes() do
    if is_watched(hero) and location(hero) then
      set_actor(hero)
      describe_room(hero)
    end
  end
  if acting then set_actor(acting) end
end

---What the company has for good from each chapter on.
---@param number integer
local function equip(number)
  if number < 2 then return end
  keep(thror_map, thorin)
  keep(thror_key, thorin)
  keep(lantern, bilbo)
  keep(rope, number <= 10 and bofur or bilbo)
  if number >= 3 then
    keep(sting, bilbo)
    if number <= 9 then keep(orcrist, thorin) end
  end
  if number >= 6 then give_to(the_ring, bilbo) end
end

---What the player types to get back to Bilbó.
---@return string
function way_to_bilbo() return page_owner(1) == bilbo and "ablak 1" or "légy Bilbó" end

---Say so if the story has given the selected window to another hero.
---@param played Thing whose it was
function tell_new_hero(played)
  if page_owner() ~= played and not is_opening then note("(Mostantól {1:name} vagy.)", page_owner()) end
end

---Give the four pages to Bilbó and three dwarves, which also tells each where he is.
---@param second Thing
---@param third Thing
---@param fourth Thing
function deal_pages(second, third, fourth)
  local played = page_owner()
  give_page(bilbo, 1)
  give_page(second, 2)
  give_page(third, 3)
  give_page(fourth, 4)
  tell_new_hero(played)
end

---@param number integer
---@return boolean|nil
function begin_chapter(number)
  local next_one = CHAPTERS[number]
  if not next_one then return the_end() end
  chapter = number
  forget_hint()
  tell_title("{#1:digits}. fejezet", number)
  tell_title(next_one.title)
  equip(number)
  unset(the_ring, "worn")
  unset(sting, "lit")
  local played = page_owner()
  is_opening = true
  next_one.start()
  is_opening = false
  tell_new_hero(played)
  restart_idling()
  share_notices(bilbo)
  if number > 1 then autosave() else safe_point() end
end

---End the game for now, and offer the last safe point.
---@param text string
function disaster(text)
  tell_all(text)
  offer_safe_point()
end

verb("go_to_chapter", function()
  local number = command_number()
  if number <= chapter or not CHAPTERS[number] then
    return note(
      "Ez a történet {#1:digits}. fejezete a tizennégyből. A „fejezet” szó után írt számmal előreugorhatsz, de a "
        .. "kihagyott pontok elvesznek.",
      chapter
    )
  end
  skip_chapters(number)
  is_jumping = true
  begin_chapter(number)
  is_jumping = false
end)

on_start(function() begin_chapter(1) end)
