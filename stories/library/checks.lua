-- What many verbs must make sure of first. Each tells the actor why, and gives false, if it is not so.

---Whether the actor can lay hands on it.
---@param actor Thing
---@param it Handle
---@return boolean
function touchable(actor, it)
  if is(it, "distant") then return refuse(M.is_distant, it) end
  local between = barrier(actor, it)
  if between then return refuse(M.is_closed, between) end
  return true
end

---Whether the actor has it. He picks it up first if it lies about.
---@param actor Thing
---@param it Handle
---@return boolean
function in_hand(actor, it)
  if contains(actor, it) then return touchable(actor, it) end
  return perform("take", it)
end

---Whether the actor has the tool, if one was named. Bare hands will always do.
---@param actor Thing
---@param tool Handle|nil
---@return boolean
function tool_in_hand(actor, tool)
  return not tool or tool == the_hands or in_hand(actor, tool)
end

---The heaviest thing that a character has, if he could carry `thing` but for what he has.
---@param character Thing
---@param thing Thing
---@return Thing|nil
local function burden_of(character, thing)
  if weight(thing) > capacity_of(character) then return nil end
  local heaviest
  for item in contents(character) do
    if not is(item, "secret") and (not heaviest or weight(item) > weight(heaviest)) then heaviest = item end
  end
  return heaviest
end

---Whether the deed's thing is light enough to go there.
---@param thing Thing
---@param place Handle
---@return boolean
function has_room(thing, place)
  local overloaded = overloaded_by(thing, place)
  if not overloaded then return true end
  if is_character(overloaded) then
    local burden = burden_of(overloaded, thing)
    return refuse(burden and M.overloaded or M.too_heavy, overloaded, burden)
  end
  return refuse(is(overloaded, "surface") and M.does_not_fit_on or M.does_not_fit, overloaded)
end

---Whether it is someone who is awake to be spoken to.
---@param it Handle
---@return boolean
function listening(it)
  if not is_character(it) then return refuse(M.not_alive, it) end
  if is(it, "asleep") then return refuse(M.state_asleep, it) end
  return true
end

---Whether one character is awake and sees another. It tells nobody anything.
---@param watcher Thing
---@param it Handle
---@return boolean
function notices(watcher, it)
  return not is(watcher, "asleep") and can_see(watcher, it)
end

---Where what a character lets go of ends up. It tells nobody anything.
---@param actor Thing
---@return Handle
function floor_of(actor)
  local place = holder(actor)
  if is_character(place) then return location(actor) end
  return place
end
