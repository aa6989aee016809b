-- Doors, locks and lights, and the many things that hands can try.

---Whether the actor holds what locks and unlocks the thing. If he has named nothing, he is asked.
---@param actor Thing
---@param thing Handle
---@param tool Handle|nil
---@return boolean
local function has_key(actor, thing, tool)
  if not tool then return ask_for("tool") end
  if not tool_in_hand(actor, tool) then return false end
  return tool == key_of(thing) or refuse(M.wrong_key)
end

verb("open", function(actor, thing, _, tool)
  if not is(thing, "openable") then return refuse(is(thing, "open") and M.already_open or M.not_openable) end
  if is(thing, "open") then return refuse(M.already_open) end
  if not touchable(actor, thing) then return false end
  local was_locked = is(thing, "locked")
  if was_locked then
    if not key_of(thing) then return refuse(M.is_locked, thing) end
    if not tool then say(M.is_locked, thing) end
    if not has_key(actor, thing, tool) then return false end
    unset(thing, "locked")
  end
  set(thing, "open")
  tell(was_locked and M.opened_with or M.opened)
  if is(thing, "container") and has_light(actor) and not contains(thing, actor) and describe_contents(thing) then
    for shelf in displays(thing) do
      describe_contents(shelf)
    end
  end
end)

verb("close", function(actor, thing)
  if not is(thing, "openable") then return refuse(M.not_closable) end
  if not is(thing, "open") then return refuse(M.already_closed) end
  if not touchable(actor, thing) then return false end
  tell(M.closed) -- first, while those inside can still see it
  unset(thing, "open")
end)

-- Locking only shuts what has no lock.
verb("lock", function(actor, thing, _, tool)
  if not key_of(thing) then return perform("close", thing) end
  if is(thing, "locked") then return refuse(M.already_locked) end
  if not touchable(actor, thing) or not has_key(actor, thing, tool) then return false end
  tell(M.locked_with)
  unset(thing, "open")
  set(thing, "locked")
end)

---The one door of a room that has no other, or none that is also closed.
---@param room Room
---@param closed_only boolean
---@return Thing|nil
local function only_door(room, closed_only)
  local found
  for way in exits(room) do
    local door = exit_door(room, way)
    if door and door ~= found and not (closed_only and is(door, "open")) then
      if found then return nil end
      found = door
    end
  end
  return found
end

verb("knock", function(actor, thing, _, tool)
  if not thing then
    local door = only_door(location(actor), true) or only_door(location(actor), false)
    if door then return perform("knock", door, nil, tool) end
    return ask_for("thing")
  end
  if is_character(thing) then return refuse(M.knock_on_person) end
  if not touchable(actor, thing) then return false end
  tell(M.knocked)
end)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
function kindle(actor, thing)
  if is(thing, "lit") then return refuse(M.already_lit) end
  if not is(thing, "lightable") then return refuse(M.not_lightable) end
  if not touchable(actor, thing) then return false end
  local was_dark = not has_light(actor)
  set(thing, "lit")
  tell(M.lit)
  if was_dark then describe_room(actor) end
end

---@param actor Thing
---@param thing Handle
---@return boolean|nil
function quench(actor, thing)
  if not is(thing, "lit") then return refuse(M.not_lit) end
  if not is(thing, "lightable") then return refuse(M.cannot_extinguish) end
  if not touchable(actor, thing) then return false end
  tell(M.extinguished)
  unset(thing, "lit")
  if not has_light(actor) then describe_room(actor) end
end

verb("light", function(actor, thing)
  if is(thing, "switchable") and is(thing, "lightable") then return switch(actor, thing, true) end
  return kindle(actor, thing)
end)

verb("extinguish", function(actor, thing)
  if is(thing, "switchable") and is(thing, "lightable") then return switch(actor, thing, false) end
  return quench(actor, thing)
end)

---Try to move a thing about, to no effect.
---@param actor Thing
---@param thing Handle
---@param text string
---@return boolean|nil
local function jostle(actor, thing, text)
  if is_character(thing) then return refuse(thing == actor and M.cannot_lift_self or M.hands_off) end
  if not touchable(actor, thing) then return false end
  if is_room(thing) or is(thing, "fixed") then return refuse(M.does_not_move) end
  tell(text)
end

verb("push", function(actor, thing)
  if works_as_switch(thing) then return perform("toggle", thing) end
  return jostle(actor, thing, M.pushed)
end)

verb("pull", function(actor, thing, target)
  if other_end(thing) and origin_of(thing) ~= thing then return haul_in(thing) end
  if is(thing, "wearable") and (target == actor or target == the_hands) then
    return perform(is(thing, "worn") and "take_off" or "wear", thing)
  end
  if target and contains(target, thing) and not is(thing, "fixed") then return perform("take", thing, target) end
  return jostle(actor, thing, M.pulled)
end)

verb("turn", function(actor, thing, lock)
  if lock and key_of(lock) == thing then return perform(is(lock, "locked") and "open" or "lock", lock, nil, thing) end
  return jostle(actor, thing, M.turned)
end)

verb("shake", function(actor, thing)
  if is(thing, "asleep") then return perform("wake", thing) end
  return jostle(actor, thing, M.shaken)
end)

verb("rub", function(actor, thing)
  if not touchable(actor, thing) then return false end
  tell(M.rubbed)
end)

verb("blow", function(actor, thing)
  if is(thing, "lit") and is(thing, "lightable") then return perform("extinguish", thing) end
  if not touchable(actor, thing) then return false end
  tell(M.blown)
end)

-- A rope can be tied to what is fixed, and stays there until it is untied or cut.
verb("tie", function(actor, thing, target, tool)
  if tool and not is(tool, "binding") then return refuse(M.not_binding, tool) end
  if not is(thing, "binding") then return refuse(M.pointless_tie) end
  if other_end(thing) then return refuse(M.is_tied, thing.tied_to) end
  if not target then return ask_for("target") end
  if not is(target, "fixed") or target == the_place or target == the_hands then return refuse(M.cannot_tie_to) end
  if not touchable(actor, target) or not ready_to_part(actor, thing) then return false end
  tell(M.tied)
  move(thing, floor_of(actor))
  thing.tied_to = target
end)

verb("untie", function(actor, thing)
  if not thing.tied_to then return refuse(M.not_tied) end
  if not touchable(actor, thing) then return false end
  if other_end(thing) then return untie_long(thing) end
  thing.tied_to = nil
  tell(M.untied)
end)

verb("cut", function(actor, thing, _, tool)
  if not tool then return ask_for("tool") end
  if not is(tool, "sharp") then return refuse(M.not_sharp) end
  if not in_hand(actor, tool) then return false end
  if is_character(thing) then return perform("attack", thing, nil, tool) end
  if thing.tied_to then return perform("untie", thing) end
  return refuse(M.pointless_cut)
end)

verb("smash", function(_, thing, _, tool)
  if is_character(thing) then return perform("attack", thing, nil, tool) end
  return refuse(M.pointless_smash)
end)

verb("dig", function() return refuse(M.pointless_dig) end)

verb("use", function(actor, thing, target)
  if target and key_of(target) then return perform("open", target, nil, thing) end
  if target and is(thing, "weapon") then return perform("attack", target, nil, thing) end
  if lock_for(actor, thing) then return perform("try_key", thing) end
  if is(thing, "switchable") or works_as_switch(thing) then return perform("switch_on", thing) end
  if is(thing, "vehicle") or is(thing, "seat") then return perform("enter", thing) end
  if is(thing, "lightable") then return perform("light", thing) end
  if is(thing, "wearable") then return perform("wear", thing) end
  if is(thing, "openable") and not is(thing, "open") then return perform("open", thing) end
  return refuse(M.how_to_use)
end)
