-- Going on, and going for things and people. An errand is a walk with something to do at its end.

---The one exit that does not lead back.
---@param actor Thing
---@param must_be_new boolean whether it has to lead where no hero has been
---@return string|nil
local function way_ahead(actor, must_be_new)
  local here, ahead = location(actor), nil
  for way in exits(here) do
    local there = exit_to(here, way)
    if there ~= came_from(actor) and not (must_be_new and is_visited(there)) then
      if ahead then return nil end
      ahead = way
    end
  end
  return ahead
end

verb("go_on", function(actor)
  local here = location(actor)
  local ahead = way_ahead(actor, false) or way_ahead(actor, true)
  if ahead then return act_toward(actor, "go", ahead) end
  say(M.go_on)
  describe_exits(here)
  return false
end)

---Hand a thing to someone who is at hand, or leave it in, on or by something that is.
---@param actor Thing
---@param thing Handle
---@param place Handle
---@return boolean
local function deliver(actor, thing, place)
  if is_room(place) then return contains(actor, thing) end
  if is_character(place) then return perform("give", thing, place) end
  return perform(is(place, "container") and "put_in" or is(place, "surface") and "put_on" or "put_by", thing, place)
end

---Do what the actor has walked to his goal for. One who was sent for something then starts back with it.
---@param actor Thing
---@param aim Handle
---@return boolean
function finish_errand(actor, aim)
  local thing, home = actor._library_errand, actor._library_sent_from
  forget_errand(actor)
  if thing ~= aim then return deliver(actor, thing, aim) end
  if not perform("take", thing) then return false end
  if home and home ~= location(actor) then set_goal(actor, home) end
  return true
end

---Drop what he was sent to fetch or carry.
---@param actor Thing
function forget_errand(actor)
  actor._library_errand, actor._library_sent_from = nil, nil
end

verb("fetch", function(actor, thing)
  if is_character(thing) or is_room(thing) then return perform("find", thing) end
  if can_reach(actor, thing) then return perform("take", thing) end
  actor._library_errand, actor._library_sent_from = thing, commander() and location(actor)
  return set_out(actor, thing)
end)

-- What nobody has seen yet is looked for where it is said to be.
verb("fetch_from", function(actor, thing, place)
  if last_seen(thing) and last_seen(thing) == last_seen(place) then return perform("fetch", thing) end
  if can_reach(actor, place) then return refuse(M.not_there) end
  return perform("go_to", place)
end)

---Have someone follow the actor, who sets out. Only one who has asked for it, or takes orders, comes along.
---@param actor Thing
---@param companion Thing
---@param aim Handle
---@return boolean
local function lead(actor, companion, aim)
  if not listening(companion) then return false end
  if companion ~= commander() and not is(companion, "obedient") then return refuse(M.cannot_follow, companion) end
  if aim == location(actor) or not is_room(aim) and can_reach(actor, aim) then return perform("find", aim) end
  set_leader(actor, nil)
  set_leader(companion, actor)
  tell(M.lead)
  return walk_to(actor, aim)
end

verb("lead", function(actor, thing)
  if commander() then return lead(actor, commander(), thing) end
  return perform("go_to", thing)
end)

verb("carry_to", function(actor, thing, target)
  if not target then return in_hand(actor, thing) and act_toward(actor, "go", direction()) end
  if thing == actor then return perform("go_to", target) end
  if is(thing, "vehicle") then return perform("drive", thing, target) end
  if is_character(thing) then return lead(actor, thing, target) end
  if target == location(actor) then return refuse(M.already_there) end
  if not in_hand(actor, thing) then return false end
  if not is_room(target) and can_reach(actor, target) then return deliver(actor, thing, target) end
  actor._library_errand, actor._library_sent_from = thing, nil
  return set_out(actor, target)
end)

verb("call", function(actor, thing)
  if can_reach(actor, thing) then return perform("talk", thing) end
  local there = is_character(thing) and location(thing)
  local comes = there and way_to(there, location(actor)) and is(thing, "obedient") and not is(thing, "asleep")
  tell(comes and M.call_over or M.call)
  if comes then set_goal(thing, location(actor)) end
end)

---The thing at hand that a key locks and unlocks.
---@param actor Thing
---@param key Handle
---@param place Handle where to look, at any depth
---@return Handle|nil
local function lock_in(actor, key, place)
  for it in contents(place) do
    if key_of(it) == key and can_reach(actor, it) then return it end
    local inner = lock_in(actor, key, it)
    if inner then return inner end
  end
end

---The door or the thing at hand that a key fits.
---@param actor Thing
---@param key Handle
---@return Handle|nil
function lock_for(actor, key)
  local here = location(actor)
  for way in exits(here) do
    local door = exit_door(here, way)
    if door and key_of(door) == key then return door end
  end
  return lock_in(actor, key, here)
end

verb("try_key", function(actor, thing)
  local lock = lock_for(actor, thing)
  if not lock then return refuse(M.try_key) end
  return perform(is(lock, "locked") and "open" or "lock", lock, nil, thing)
end)
