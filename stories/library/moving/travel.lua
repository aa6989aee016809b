-- Going from room to room, alone or with followers.

---Whether a guard keeps the actor from going on, which he then says. He stops only whom he notices.
---@param guard Thing
---@param actor Thing
---@return boolean
function bars(guard, actor)
  if guard == actor or not notices(guard, actor) then return false end
  tell(M.bars_way, guard)
  return true
end

---Whether the actor stands in the room itself, getting out of whatever he is in.
---@param actor Thing
---@return boolean
local function on_foot(actor)
  local place = holder(actor)
  if is_room(place) then return true end
  if is_character(place) then return refuse(M.is_carried) end
  return perform("leave", place) and on_foot(actor)
end

---Put a character in a room with no word of his going, as after a fall. His walk and his sentence end.
---@param character Thing
---@param room Room
function transport(character, room)
  local acting = current_actor()
  set_actor(character)
  stop_orders(character)
  move(character, room)
  describe_room(character)
  announce_entry(character)
  if acting then set_actor(acting) end
end

---Take the actor and his followers to a room, whether or not an exit leads there.
---@param actor Thing
---@param room Room
---@param text? string what is told as they leave
function travel(actor, room, text)
  set_leader(actor, nil)
  local is_company = gather_party()
  -- Those who set out by themselves on the same tick can still be told of in one sentence.
  if text == M.leaves and not is_company then
    tell(M.leaves_alone)
  elseif text == M.leaves and party_is_known() then
    tell_party(M.leaves_together)
    tell_others(text)
  elseif text then
    tell(text)
  end
  move_party(room)
  if direction() then tell_others(is_company and M.arrives or M.arrives_alone) end
  describe_room_to_party()
  announce_party(room)
  end_party()
end

---The one exit of a room that has no other.
---@param room Room
---@return string|nil
local function only_exit(room)
  if list_exits(room) ~= 1 then return nil end
  for way in exits(room) do
    return way
  end
end

verb("go", function(actor)
  local here, way = location(actor), direction()
  local there = exit_to(here, way)
  if not there then
    local refusal = exit_refusal(here, way)
    if refusal then return refuse(refusal) end
    if (way == "out" or way == "down") and holder(actor) ~= here then return perform("leave") end
    local other = way == "out" and only_exit(here)
    if other then return act_toward(actor, "go", other) end
    say(M.no_way)
    describe_exits(here)
    return false
  end
  local place = holder(actor)
  local vehicle = place ~= here and is(place, "vehicle") and place
  if place ~= here and not vehicle and not on_foot(actor) then return false end
  local door = exit_door(here, way)
  if door and not is(door, "open") then return refuse(is(door, "locked") and M.is_locked or M.is_closed, door) end
  if vehicle then return drive_to(actor, vehicle, there) end
  travel(actor, there, M.leaves)
end)
