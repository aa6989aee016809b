-- A `long` rope that is tied at one end reaches into a second room. While it does, a portion of it stands for the tied
-- end, in the room where it is tied. Whatever moves the free end, a timer keeps the two in step.

---@param rope Thing
---@return Thing|nil
local function tied_end(rope)
  for pile in piles() do
    if pile ~= rope and origin_of(pile) == rope and holder(pile) then return pile end
  end
end

---Bring a rope's tied end on stage or take it off, and pull the free end out of a hand that has gone too far.
---@param rope Thing
local function follow_rope(rope)
  local home, far, here = rope._library_tied_in, rope._library_reaches, location(rope)
  local tail = tied_end(rope)
  if not rope.tied_to or not here or here == home then
    if tail then move(tail, nil) end
    rope._library_reaches = nil
    if not rope.tied_to or not here then rope._library_tied_in = nil end
    return
  end
  if here ~= far and way_to(home, here) then
    rope._library_reaches = here
  elseif here ~= far then
    tell_in(here, M.rope_runs_out, rope)
    move(rope, far or home)
    if not far then return end
  end
  if tail then return end
  tail = spare_of(rope)
  tail.tied_to = rope.tied_to
  move(tail, home)
end

timer("ropes", function()
  local is_any_tied = false
  for pile in piles() do
    if pile._library_tied_in then
      follow_rope(pile)
      is_any_tied = true
    end
  end
  if not is_any_tied then stop_timer("ropes") end
end)

---Let a tied rope's free end leave the room where it is.
---@param rope Thing
function pay_out(rope)
  rope._library_tied_in = rope._library_tied_in or location(rope)
  start_timer("ropes", 0, true)
end

---Have a tied rope's free end lie in another room, whether or not an exit leads there. It can then be climbed.
---@param rope Thing
---@param room Room
function hang_rope(rope, room)
  pay_out(rope)
  rope._library_reaches = room
  move(rope, room)
  follow_rope(rope)
end

---@param it Handle either end of a rope
---@return Room|nil # where its other end is, if that is another room
function other_end(it)
  local rope = origin_of(it)
  local room = it == rope and rope._library_tied_in or it ~= rope and location(rope)
  return room ~= location(it) and room or nil
end

---@param actor Thing
---@param it Thing either end of a rope that reaches into another room
---@return boolean|nil
function climb_rope(actor, it)
  local there = other_end(it)
  local way = way_to(location(actor), there)
  if way then return act_toward(actor, "go", way) end
  travel(actor, there, M.climbs_along)
end

---Pull in a rope by its tied end.
---@param tail Thing
---@return boolean|nil
function haul_in(tail)
  local rope = origin_of(tail)
  if bearer(rope) then return refuse(M.rope_is_held) end
  tell(M.hauled_in)
  move(rope, location(tail))
  follow_rope(rope)
end

---Untie a rope that reaches into another room, which can be done only where it is tied.
---@param it Thing either end
---@return boolean|nil
function untie_long(it)
  local rope = origin_of(it)
  if it == rope then return refuse(M.tied_elsewhere) end
  tell(M.untied)
  if not bearer(rope) then move(rope, location(it)) end
  rope.tied_to = nil
  follow_rope(rope)
end

verb("lower", function(actor, thing, target)
  if not is(thing, "long") then
    if target and is(target, "container") then return perform("put_in", thing, target) end
    return put_down(actor, thing)
  end
  if other_end(thing) then return refuse(M.rope_is_out) end
  if not thing.tied_to then return refuse(M.tie_it_first) end
  local here = location(actor)
  local way = target and (is_room(target) and way_to(here, target) or way_through(here, target))
    or direction() or "down"
  local there, door = exit_to(here, way), exit_door(here, way)
  if not there then return refuse(M.nowhere_to_lower) end
  if door and not is(door, "open") then return refuse(M.is_closed, door) end
  set_direction(way)
  tell(M.lowered)
  hang_rope(thing, there)
end)
