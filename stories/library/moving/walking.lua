-- Walking to a place, a thing or a person, one room or one door a step.

---End the walk if the actor has come to his goal, or to where it was.
---@param actor Thing
---@param aim Handle
---@param there Room
---@return boolean|nil # nil while there is still a way to go
local function walk_ends(actor, aim, there)
  local is_found = not is_room(aim) and can_reach(actor, aim)
  if not is_found and location(actor) ~= there then return nil end
  set_goal(actor, nil)
  -- The room's description, or a scene, has just shown a person.
  if is_found and not is_character(aim) then say(M.found, aim) end
  if is_found or aim == there then return not actor._library_errand or finish_errand(actor, aim) end
  return refuse(has_light(actor) and M.gone or M.too_dark, aim)
end

---@param actor Thing
---@param aim Handle
---@return boolean
local function walk_step(actor, aim)
  local here, there = location(actor), last_seen(aim)
  local ending = walk_ends(actor, aim, there)
  if ending ~= nil then return ending end
  local way = there and route(here, there)
  if not way then return refuse(M.no_route) end
  local door = exit_door(here, way)
  if door and not is(door, "open") then
    if is(door, "locked") then return refuse(M.is_locked, door) end
    return perform("open", door) and is(door, "open")
  end
  if not act_toward(actor, "go", way) or location(actor) == here then return false end
  return goal(actor) ~= aim or walk_ends(actor, aim, there) ~= false
end

on_walk(walk_step)

---Start the actor walking, and take the first step now.
---@param actor Thing
---@param aim Handle
---@return boolean
function walk_to(actor, aim)
  forget_errand(actor)
  return set_out(actor, aim)
end

---The same, keeping the errand that he has been given.
---@param actor Thing
---@param aim Handle
---@return boolean
function set_out(actor, aim)
  set_goal(actor, aim)
  if walk_step(actor, aim) then return true end
  set_goal(actor, nil)
  return false
end

---@param actor Thing
---@param aim Handle
---@return boolean
local function has_route(actor, aim)
  local there = last_seen(aim)
  return there ~= nil and route(location(actor), there) ~= nil
end

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function go_to(actor, thing)
  local here = location(actor)
  if thing == here or thing == the_place then return refuse(M.already_there) end
  if is_room(thing) or not can_reach(actor, thing) then
    local is_only_way = direction() and exit_to(here, direction()) and not has_route(actor, thing)
    if is_only_way then return act_toward(actor, "go", direction()) end
    return walk_to(actor, thing)
  end
  local way = way_through(here, thing)
  if way then return walk_to(actor, exit_to(here, way)) end
  if is(thing, "enterable") then return perform("enter", thing) end
  if is(thing, "track") and not (direction() and exit_to(here, direction())) then return perform("go_on") end
  if direction() then return act_toward(actor, "go", direction()) end
  if not touchable(actor, thing) then return false end
  tell(M.steps_up)
end

verb("go_to", go_to)

verb("step_up", function(actor, thing)
  if is_room(thing) or thing == the_place or not can_reach(actor, thing) then return go_to(actor, thing) end
  return touchable(actor, thing) and tell(M.steps_up)
end)

---Whether going along it, or through it, takes the actor to some place of its own.
---@param actor Thing
---@param way Handle
---@return boolean
local function leads_somewhere(actor, way)
  local here = location(actor)
  if way == here or direction() and exit_to(here, direction()) and not is(way, "enterable") then return false end
  if not is_room(way) and can_reach(actor, way) then
    return way_through(here, way) ~= nil or is(way, "enterable") or not is(way, "scenery")
  end
  return has_route(actor, way)
end

verb("go_along", function(actor, thing)
  if leads_somewhere(actor, thing) then return go_to(actor, thing) end
  if direction() then return act_toward(actor, "go", direction()) end
  return perform("go_on")
end)

verb("head_for", function(actor, thing)
  local is_there = is_room(thing) and thing == location(actor) or can_reach(actor, thing) and not is(thing, "distant")
  if is_there or not can_reach(actor, thing) and has_route(actor, thing) then return go_to(actor, thing) end
  return perform("go_on")
end)

verb("find", function(actor, thing)
  if thing == location(actor) then return refuse(M.already_there) end
  local is_at_hand = can_reach(actor, thing) or contains(actor, thing)
  if is_at_hand and not is_room(thing) then return perform("where", thing) end
  return walk_to(actor, thing)
end)

verb("go_back", function(actor)
  local before = came_from(actor)
  if not before then return refuse(M.no_way_back) end
  return walk_to(actor, before)
end)

verb("come", function(actor)
  local caller = commander()
  if not caller then return refuse(M.already_there) end
  if location(caller) == location(actor) then return perform("follow", caller) end
  return walk_to(actor, location(caller))
end)

verb("follow", function(actor, thing)
  local head = thing or commander()
  if not head then return ask_for("thing") end
  if head == actor then return refuse(M.follows_self) end
  if direction() and not is_character(head) then return act_toward(actor, "go", direction()) end
  if is_room(head) and head ~= location(actor) then return perform("go_to", head) end
  if is(head, "track") then return perform("go_on") end
  if not is_character(head) then return refuse(M.cannot_follow, head) end
  set_leader(actor, head)
  tell(M.follows, head)
end)

verb("stop", function(actor)
  local head = leader(actor)
  set_leader(actor, nil)
  if head then return tell(M.stops_following, head) end
  say(M.stays)
end)
