-- Getting in and out of things, and what else one does with one's own body.

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function enter(actor, thing)
  if is_room(thing) or way_through(location(actor), thing) then return perform("go_to", thing) end
  if thing == the_ground then return perform("sit") end
  if is(thing, "wearable") and not is(thing, "enterable") then return perform("wear", thing) end
  if contains(thing, actor) then return refuse(M.already_there) end
  if not is(thing, "enterable") or bearer(thing) or not location(thing) then return refuse(M.cannot_enter) end
  if not touchable(actor, thing) then return false end
  local is_seat = is(thing, "surface")
  if not is_seat and not is(thing, "open") then return refuse(M.is_closed, thing) end
  if overloaded_by(actor, thing) then return refuse(M.cannot_enter) end
  local is_climbed = direction() == "up"
  if is_seat then
    tell(
      is_climbed and M.climbs_on or is(thing, "seat") and M.sits_down or is(thing, "vehicle") and M.mounts or M.gets_on
    )
  else
    tell(is(thing, "vehicle") and M.boards or M.gets_in)
  end
  move(actor, thing)
end

verb("enter", enter)

---Sit for a moment where there is nothing to get into.
---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function settle(actor, thing)
  if is_room(thing) or thing == the_ground then return enter(actor, thing) end
  if contains(actor, thing) or thing == actor then return refuse(M.cannot_enter) end
  return touchable(actor, thing) and tell(M.settles)
end

verb("sit_by", settle)

verb("sit_on", function(actor, thing)
  local is_perch = is(thing, "scenery") and not is(thing, "enterable") and not way_through(location(actor), thing)
  if is_perch then return settle(actor, thing) end
  return enter(actor, thing)
end)

---@param actor Thing
---@param thing Handle|nil
---@return boolean|nil
local function leave(actor, thing)
  -- One verb may be for leaving a place and for leaving a thing.
  local is_place = not thing or is_room(thing) or is(thing, "fixed") or is(thing, "enterable") or is_character(thing)
  if not is_place then return perform("drop", thing) end
  local place = holder(actor)
  if is_room(place) then
    if thing == place or thing and is(thing, "scenery") or exit_to(place, "out") then
      return act_toward(actor, "go", "out")
    end
    return refuse(M.not_in_anything)
  end
  if is(place, "container") and not is(place, "open") then return refuse(M.is_closed, place) end
  move(actor, holder(place))
  tell(not is(place, "container") and M.gets_off or is(place, "vehicle") and M.alights or M.gets_out, place)
end

verb("leave", leave)

verb("get_off", function(actor, thing)
  if thing ~= location(actor) and holder(actor) == location(actor) then return refuse(M.not_in_anything) end
  return leave(actor, thing)
end)

verb("climb", function(actor, thing)
  local way, here = direction(), location(actor)
  if thing and other_end(thing) then return climb_rope(actor, thing) end
  if thing and contains(thing, actor) and thing ~= here then return perform("leave") end
  if thing and is(thing, "enterable") then
    set_direction("up")
    return perform("enter", thing)
  end
  if thing and (is_room(thing) or way_through(here, thing)) then return perform("go_to", thing) end
  if way and (not thing or exit_to(here, way)) then return act_toward(actor, "go", way) end
  return refuse(thing and (way == "down" and M.cannot_climb_down or M.cannot_climb) or M.nothing_to_climb)
end)

verb("jump", function(actor, thing)
  if thing and is(thing, "enterable") then return perform("climb", thing) end
  local is_aimed = thing and thing ~= the_ground and thing ~= the_place
  if not is_aimed and direction() == "down" and holder(actor) ~= location(actor) then return perform("leave") end
  if is_aimed or direction() and direction() ~= "up" then return refuse(M.unwise_jump) end
  tell(M.jumps)
end)

verb("swim", function() return refuse(M.cannot_swim) end)

verb("row", function(actor, thing)
  if not is(holder(actor), "vehicle") then return refuse(M.cannot_row) end
  return perform("drive", nil, thing ~= holder(actor) and thing or nil)
end)

verb("wait", function()
  if commander() then return perform("stop") end
  say(M.waits)
end)

verb("sleep", function() return refuse(M.not_sleepy) end)

verb("hide", function(actor, thing)
  if thing and is_room(thing) and thing ~= location(actor) then return perform("go_to", thing) end
  if thing and is(thing, "enterable") then return perform("enter", thing) end
  return refuse(M.nowhere_to_hide)
end)
