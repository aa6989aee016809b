-- Choosing one of the lines that fit the moment. A list of lines is a function that offers each in turn, because code
-- and prose stay on the disk, while a table's entries would take memory.

-- These hold only while `pick_line` runs.
local viewer = nil
local offered = 0
local first_wanted = 0
local has_told = false
local is_quiet = false

---Whether he is up and about in a place, and not the one through whose eyes it is seen.
---@param who Thing
---@param place Handle
---@return boolean
local function is_at_ease(who, place)
  if who == viewer or holder(who) ~= place or goal(who) then return false end
  return not is(who, "asleep") and not is(who, "hidden") and not is_invisible(who)
end

---The lines are in the third person, so those who are in one do not read it.
---@param text string
---@param who? Thing
---@param other? Handle
local function offer(text, who, other)
  offered = offered + 1
  if has_told or first_wanted == 0 or offered < first_wanted or not claim_remark(text) then return end
  has_told = true
  for hero in heroes() do
    local is_reader = hero == viewer or who ~= viewer and hero ~= who and hero ~= other and not is(hero, "asleep")
    if is_reader and is_watched(hero) and location(hero) == location(viewer) then tell_to(hero, text, other, who) end
  end
end

---Offer something that the place itself does.
---@param text string
function happens(text) offer(text) end

---Offer what someone says in danger, when the chapter has asked for quiet.
---@param who Thing
---@param text string
---@param other? Handle {1}: a thing, or a companion who must be there as well
function calls(who, text, other)
  local room = location(viewer)
  if not is_at_ease(who, room) or other and is_character(other) and not is_at_ease(other, room) then return end
  offer(text, who, other)
end

---Offer what someone says at other times, which can be heard in the dark too. He is {2}.
---@param who Thing
---@param text string
---@param other? Handle
function says(who, text, other)
  if not is_quiet then calls(who, text, other) end
end

---The same for what must be seen.
---@param who Thing
---@param text string
---@param other? Handle
function does(who, text, other)
  if has_light(viewer) then says(who, text, other) end
end

---Offer what someone says of one who need not be there, and who is {1}.
---@param who Thing
---@param text string
---@param subject Thing
function says_of(who, text, subject)
  if who ~= subject and is_at_ease(who, location(viewer)) then offer(text, who, subject) end
end

---Offer what someone says to Bilbó.
---@param who Thing
---@param text string
function says_to_bilbo(who, text)
  if location(bilbo) == location(viewer) and not is_invisible(bilbo) then says(who, text) end
end

---Offer what someone says from inside a sack, a cell or a barrel.
---@param place Thing
---@param who Thing
---@param text string
function says_from(place, who, text)
  if location(place) == location(viewer) and is_at_ease(who, place) then offer(text, who) end
end

---Offer what goes through Bilbó's head, on his own page.
---@param text string
function bilbo_feels(text)
  if viewer == bilbo then offer(text, bilbo) end
end

---Tell one of the lines, chosen by chance among those that fit and have not come in the last ten minutes.
---@param lines fun(room: Room)
---@param hero Thing it is told where he is, and he has no part in it
---@return boolean # whether there was one
function pick_line(lines, hero)
  local room = location(hero)
  viewer, is_quiet = hero, is_hushed(room)
  lines(room)
  if offered > 0 then
    first_wanted, offered = random(offered), 0
    lines(room)
    if not has_told and first_wanted > 1 then
      first_wanted, offered = 1, 0
      lines(room)
    end
  end
  local was_told = has_told
  viewer, offered, first_wanted, has_told, is_quiet = nil, 0, 0, false, false
  return was_told
end
