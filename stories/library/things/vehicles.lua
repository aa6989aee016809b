-- Vehicles, which go where their rider goes, and seats.

---Take a vehicle to a room, with all who are in it and those who follow its driver on foot.
---@param driver Thing
---@param vehicle Thing
---@param room Room
---@return boolean|nil
function drive_to(driver, vehicle, room)
  if is(vehicle, "switchable") and not is(vehicle, "on") then return refuse(M.not_started, vehicle) end
  if not is_paid_for(vehicle) then return false end
  local here = location(driver)
  tell(is(vehicle, "surface") and M.rides_off or M.drives_off, vehicle)
  set_leader(driver, nil)
  -- The driver stays behind for a moment, so that his party is those on foot.
  move(driver, here)
  for rider in characters() do
    if holder(rider) == vehicle then
      move(rider, room) -- so that he knows where he came from
      move(rider, vehicle)
    end
  end
  move(vehicle, room)
  gather_party()
  move_party(room)
  move(driver, vehicle)
  tell_others(M.drives_in, vehicle)
  describe_room_to_party()
  announce_party(room)
  end_party()
  for rider in characters() do
    if rider ~= driver and contains(vehicle, rider) then
      set_actor(rider)
      describe_room(rider)
      announce_entry(rider)
    end
  end
end

---@param actor Thing
---@param flag flag_name
---@return Thing|nil # the first thing with the flag that stands in his room, and that he can get on
local function nearest(actor, flag)
  for it in contents(location(actor)) do
    if is(it, flag) and can_reach(actor, it) and not overloaded_by(actor, it) then return it end
  end
end

verb("drive", function(actor, thing, target)
  local way, place = direction(), holder(actor)
  local vehicle = thing or is(place, "vehicle") and place or nearest(actor, "vehicle")
  if not vehicle then return refuse(M.nothing_to_drive) end
  if not is(vehicle, "vehicle") then return refuse(M.not_vehicle) end
  if place ~= vehicle and not perform("enter", vehicle) then return false end
  if target then return perform("go_to", target) end
  if way then return act_toward(actor, "go", way) end
  if place ~= vehicle then return end
  say(M.go_on)
  describe_exits(location(actor))
  return false
end)

verb("sit", function(actor)
  if is(holder(actor), "seat") then return refuse(M.seated, holder(actor)) end
  local seat = nearest(actor, "seat")
  if seat then return perform("enter", seat) end
  tell(M.sits)
end)
