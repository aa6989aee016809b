-- Taking things, and putting them somewhere.

---Whether the actor may have what another character has. A friend parts with it only when he is named.
---@param actor Thing
---@param thing Thing
---@param owner Thing
---@param source Handle|nil
---@return boolean
local function may_take_from(actor, thing, owner, source)
  if not notices(owner, actor) then return true end
  if not is(owner, "generous") or kept_within(thing) then return refuse(M.will_not_part, owner) end
  return source ~= nil or refuse(M.held_by_other, owner)
end

verb("take", function(actor, thing, source)
  if thing == actor then return refuse(M.cannot_lift_self) end
  if is_character(thing) then return refuse(M.cannot_lift_person) end
  if not touchable(actor, thing) then return false end
  if is(thing, "liquid") then return take_liquid(actor, thing) end
  if is(thing, "part") then return refuse(M.is_part, holder(thing)) end
  if not is_paid_for(thing) then return false end
  if is_room(thing) or is(thing, "fixed") then return refuse(M.is_fixed) end
  if not holds_nothing_unpaid(thing) then return false end
  local place, owner = holder(thing), bearer(thing)
  if place == actor then return refuse(M.already_held) end
  if contains(thing, actor) then return refuse(is(thing, "surface") and M.bears_actor or M.holds_actor) end
  -- What lies on the floor may be said to lie by, under or behind anything.
  if source and not contains(source, thing) and (is_character(source) or not is_room(place)) then
    return refuse(M.not_there)
  end
  local is_free_end = is(thing, "long") and origin_of(thing) == thing
  if thing.tied_to and not is_free_end then return refuse(M.is_tied, thing.tied_to) end
  if owner and owner ~= actor and not may_take_from(actor, thing, owner, source) then return false end
  if not has_room(thing, actor) then return false end
  if thing.tied_to then pay_out(thing) end
  move(thing, actor)
  if is_room(place) then return tell(M.taken) end
  tell(is_character(place) and M.taken_from or is(place, "surface") and M.taken_off_top or M.taken_out, place)
end)

verb("pick_up", function(actor, thing, source)
  if not source and holder(thing) == actor and is(thing, "wearable") then return perform("wear", thing) end
  return perform("take", thing, source)
end)

verb("take_away", function(_, thing, source) return perform("take", thing, source or bearer(thing)) end)

verb("take_down", function(actor, thing, source)
  if holder(thing) == actor and is(thing, "wearable") then return perform("take_off", thing) end
  return perform("take", thing, source)
end)

---Whether the actor has the thing free to move: he picks it up or takes it off first.
---@param actor Thing
---@param thing Handle
---@return boolean
function ready_to_move(actor, thing)
  if is(thing, "liquid") then return refuse(M.needs_vessel) end
  if is(thing, "part") then return refuse(M.is_part, holder(thing)) end
  if not in_hand(actor, thing) then return false end
  return not is(thing, "worn") or perform("take_off", thing)
end

---The same, where it is to leave his keeping.
---@param actor Thing
---@param thing Handle
---@return boolean
function ready_to_part(actor, thing)
  -- Asked again, since he may only now have picked it up.
  return may_let_go(actor, thing) and ready_to_move(actor, thing) and may_let_go(actor, thing)
end

---@param actor Thing
---@param thing Handle
---@return boolean|nil
function put_down(actor, thing)
  if not contains(actor, thing) then return refuse(M.not_held) end
  if not ready_to_part(actor, thing) then return false end
  move(thing, floor_of(actor))
  tell(M.dropped)
end

verb("drop", function(actor, thing) return put_down(actor, thing) end)

---@param actor Thing
---@param thing Handle
---@param place Handle
---@param text string
---@return boolean|nil
local function put(actor, thing, place, text)
  if thing == place or contains(thing, place) then return refuse(M.inside_itself) end
  if holder(thing) == place then return refuse(M.already_in_place) end
  if is(thing, "liquid") then return perform("pour", thing, place) end
  if not touchable(actor, place) then return false end
  local is_ready = contains(actor, place) and ready_to_move or ready_to_part
  if not is_ready(actor, thing) or not has_room(thing, place) then return false end
  move(thing, place)
  tell(text)
end

---@param it Handle
---@return boolean
local function is_floor(it)
  return it == the_ground or it == the_place or is_room(it)
end

verb("put_in", function(actor, thing, place)
  if is_floor(place) then return perform("drop", thing) end
  if place == the_hands then return perform("take", thing) end
  if not is(place, "container") then
    if key_of(place) then return perform(is(place, "locked") and "open" or "lock", place, nil, thing) end
    return refuse(M.not_container)
  end
  if not is(place, "open") and not contains(place, actor) then return refuse(M.is_closed, place) end
  return put(actor, thing, place, M.put_in)
end)

verb("put_on", function(actor, thing, place)
  if is_floor(place) then return perform("drop", thing) end
  if place == actor or place == the_hands then return perform("wear", thing) end
  if not is(place, "surface") then return refuse(M.not_surface) end
  return put(actor, thing, place, M.put_on)
end)

verb("put_by", function(actor, thing, place)
  if thing == place then return refuse(M.inside_itself) end
  if not touchable(actor, place) or not ready_to_part(actor, thing) then return false end
  move(thing, floor_of(actor))
  tell(M.put_by)
end)

verb("give", function(actor, thing, target)
  local receiver = target or commander()
  if not receiver then return ask_for("target") end
  if vessel_of(thing) then return perform("give", vessel_of(thing), receiver) end
  if receiver == actor then return refuse(contains(actor, thing) and M.already_held or M.not_held) end
  if not listening(receiver) or not touchable(actor, receiver) or not ready_to_part(actor, thing) then return false end
  if not is(receiver, "grateful") then return refuse(M.gift_refused, receiver) end
  if contains(thing, receiver) then return refuse(M.inside_itself) end
  if not has_room(thing, receiver) then return false end
  move(thing, receiver)
  tell(M.given, receiver)
end)

verb("show", function(_, thing, viewer)
  if not viewer then return ask_for("target") end
  if not listening(viewer) then return false end
  if not has_light(viewer) then return refuse(M.too_dark) end
  tell(M.shown)
  local remark = answer_of(viewer, thing)
  if remark then tell(remark) end
end)

verb("throw_at", function(actor, thing, target)
  if not ready_to_part(actor, thing) then return false end
  local is_basket = target and is(target, "container") and is(target, "open") and not is(target, "distant")
  if is_basket and not barrier(actor, target) and not overloaded_by(thing, target) and move(thing, target) then
    return tell(M.thrown_in)
  end
  move(thing, floor_of(actor))
  tell(target and target ~= thing and not is_floor(target) and M.thrown_at or M.thrown)
end)

---@param item Thing
---@return boolean
local function falls_out(item)
  if is(item, "fixed") or is(item, "hidden") or is(item, "unpaid") then return false end
  return not is_character(item) and not item.tied_to
end

---Whether what is poured out of a thing can land in or on a place.
---@param actor Thing
---@param thing Thing
---@param place Handle
---@return boolean
local function takes_load(actor, thing, place)
  if place == thing or contains(thing, place) then return refuse(M.inside_itself) end
  if is(place, "surface") then return touchable(actor, place) end
  if not is(place, "container") then return refuse(M.not_surface) end
  if not is(place, "open") then return refuse(M.is_closed, place) end
  return touchable(actor, place)
end

verb("empty", function(actor, thing, place)
  if not is(thing, "container") then return refuse(M.cannot_empty) end
  if not is(thing, "open") then return refuse(M.is_closed, thing) end
  if not touchable(actor, thing) then return false end
  if list_contents(thing, "things") == 0 then return refuse(M.is_empty, thing) end
  if contains(thing, actor) then return refuse(M.holds_actor) end
  if liquid_in(thing) then return perform("pour", liquid_in(thing), place) end
  if not is_paid_for(thing) or not may_let_go(actor, thing) then return false end
  if place and is_floor(place) then place = nil end
  if place and not takes_load(actor, thing, place) then return false end
  local is_loose = false
  for item in contents(thing) do
    is_loose = is_loose or falls_out(item)
  end
  if not is_loose then return refuse(M.nothing_falls_out) end
  if not is(thing, "fixed") and not in_hand(actor, thing) then return false end
  local landing, fallen = place or contains(actor, thing) and floor_of(actor) or location(actor), 0
  for item in contents(thing) do
    if falls_out(item) and not (place and overloaded_by(item, place)) and move(item, landing) then
      fallen = fallen + 1
    end
  end
  if fallen == 0 then return refuse(M.no_room_for_load) end
  if list_contents(thing, "things") > 0 then return tell(M.partly_emptied) end
  tell(not place and M.emptied or is(place, "surface") and M.emptied_onto or M.emptied_into)
end)
