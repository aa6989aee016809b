-- Hints. The third is what to type, and after it a chapter says who and what that needs, and where. The first need
-- that is not met is told as commands too, so that the hints lead to the end from wherever things have been left.

---@saved journey.lua:hint_subject
local subject = nil
---@saved journey.lua:hint_level
local level = 0
-- Holds only while a hint is given: the answer has been told, and nothing yet that must come before it.
local is_answer_bare = false

---Give the next of three hints: a nudge, a pointer, then what to type.
---@param nudge string
---@param pointer string
---@param answer string commands with semicolons between them, after a colon
function give_hint(nudge, pointer, answer)
  level = subject == nudge and math.min(level + 1, 3) or 1
  subject, is_answer_bare = nudge, level == 3
  note(level == 1 and nudge or level == 2 and pointer or answer)
  note(
    level < 3 and "(Ha ez kevés, írd be még egyszer: tipp.)"
      or "{first|(Ahol pontosvesszőt látsz, ott üss Entert, és új sorban folytasd.)}"
  )
end

function forget_hint() subject = nil end

verb("hint", function()
  CHAPTERS[chapter].hint()
  is_answer_bare = false
end)

---Tell the player to be a hero, and to take him to a room.
---@param hero Thing
---@param room? Room
---@return boolean # whether that gets him there: through unknown rooms only the next step can be named
local function send(hero, room)
  is_answer_bare = false
  note("(Ehhez még nincs minden a helyén. Előbb az alábbiakat írd be, aztán kérj újra tippet.)")
  if page_owner() ~= hero then note("Légy {1:name}.", hero) end
  if not room or location(hero) == room then return true end
  if is(room, "known") and route(location(hero), room) then
    note(is(room, "surface") and "Menj {1:sub}." or "Menj {1:ill}.", room)
    return true
  end
  set_direction(own_route(hero, room))
  note("Menj {direction}.")
  return false
end

---@param hero Thing
---@param room Room|nil
---@return boolean
local function can_go(hero, room)
  return room ~= nil and location(hero) ~= nil and (location(hero) == room or own_route(hero, room) ~= nil)
end

---The answer needs something typed first.
---@param hero Thing
---@param command string
---@param thing? Thing {1}
function hint_first(hero, command, thing)
  if is_answer_bare and send(hero) then note(command, thing) end
end

---The answer needs a hero to be in a room.
---@param hero Thing
---@param room Room
function hint_posts(hero, room)
  if is_answer_bare and location(hero) ~= room and can_go(hero, room) then send(hero, room) end
end

---@param hero Thing
---@return Thing|nil
local function heaviest_load(hero)
  local heaviest = nil
  for item in contents(hero) do
    if not heaviest or weight(item) > weight(heaviest) then heaviest = item end
  end
  return heaviest
end

---The answer needs others to see a thing, which they cannot while its bearer is invisible.
---@param thing Thing
function hint_shows(thing)
  local owner = bearer(thing)
  if owner and is_invisible(owner) then hint_first(owner, "Húzd le {1:acc}.", the_ring) end
end

---The answer needs a hero to have a thing.
---@param hero Thing
---@param thing Thing
function hint_holds(hero, thing)
  local owner, room = bearer(thing), location(thing)
  if owner == hero then return end
  hint_shows(thing)
  local is_lost_in_dark = not owner and location(hero) == room and not has_light(hero) and not can_reach(hero, thing)
  if is_lost_in_dark and thing ~= lantern then
    hint_holds(hero, lantern)
    hint_first(hero, "Gyújtsd meg {1:acc}.", lantern)
  end
  if not is_answer_bare or not can_go(hero, room) or not send(hero, room) then return end
  if overloaded_by(thing, hero) then note("Tedd le {1:acc}.", heaviest_load(hero)) end
  local place = holder(thing)
  if is(place, "openable") and not is(place, "open") then note("Nyisd ki {1:acc}.", place) end
  if owner then note("{2:name}, add ide {1:acc}.", thing, owner) else note("Vedd fel {1:acc}.", thing) end
end

---@param hero Thing
---@param room Room
---@param needed? Thing
local function fetches(hero, room, needed)
  if needed and not is_hero(needed) and not bearer(needed) and location(needed) ~= room then
    hint_holds(hero, needed)
  end
end

---@param room Room
---@param needed? Thing
local function joins(room, needed)
  local hero = needed and (is_hero(needed) and needed or bearer(needed))
  if hero and is_hero(hero) then hint_posts(hero, room) end
end

---The answer is for a hero to type, in a room, where some other heroes or things must be as well.
---@param hero Thing
---@param room? Room
---@param first? Thing
---@param second? Thing
function hint_as(hero, room, first, second)
  if room then
    fetches(hero, room, first)
    fetches(hero, room, second)
    hint_posts(hero, room)
    joins(room, first)
    joins(room, second)
  end
  if is_answer_bare and page_owner() ~= hero then send(hero) end
end

---The same where anyone can type it.
---@param room Room
---@param first? Thing
---@param second? Thing
function hint_at(room, first, second)
  hint_as(location(page_owner()) == room and page_owner() or bilbo, room, first, second)
end

---The answer needs the lantern not to burn in anyone's hand.
function hint_darkness()
  if is(lantern, "lit") and is_with_company(lantern) then hint_first(bearer(lantern), "Oltsd el {1:acc}.", lantern) end
end

---The answer needs Bilbó to be invisible.
function hint_unseen()
  hint_holds(bilbo, the_ring)
  if not is_invisible(bilbo) then hint_first(bilbo, "Húzd fel {1:acc}.", the_ring) end
end
