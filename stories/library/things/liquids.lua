-- Liquids, which go only from vessel to vessel. One that is fixed, such as a spring, never runs out.

---@param vessel Handle
---@return Thing|nil
function liquid_in(vessel)
  for item in contents(vessel) do
    if is(item, "liquid") and not is(item, "hidden") then return item end
  end
end

---The vessel that a liquid is in, if that can be carried.
---@param liquid Handle
---@return Thing|nil
function vessel_of(liquid)
  local vessel = is(liquid, "liquid") and holder(liquid)
  return vessel and is(vessel, "vessel") and not is(vessel, "fixed") and vessel or nil
end

---Whether the actor can pour from where a liquid is. He picks up its vessel, if that can be carried.
---@param actor Thing
---@param liquid Thing
---@return boolean
local function can_pour(actor, liquid)
  if not touchable(actor, liquid) or not is_paid_for(liquid) then return false end
  local vessel = holder(liquid)
  return not vessel or is_room(vessel) or is(vessel, "fixed") or in_hand(actor, vessel)
end

---@param actor Thing
---@param liquid Thing
---@param vessel Thing
---@param text string with the liquid as `{1}` and the vessel as `{2}`
---@return boolean|nil
local function decant(actor, liquid, vessel, text)
  if not is(vessel, "open") then return refuse(M.is_closed, vessel) end
  if liquid_in(vessel) then return refuse(M.already_filled, liquid_in(vessel), vessel) end
  if not touchable(actor, vessel) or not can_pour(actor, liquid) then return false end
  local portion = liquid
  if is(liquid, "fixed") then
    if not is(vessel, "fixed") and not in_hand(actor, vessel) then return false end
    portion = spare_of(liquid)
    if not portion then return refuse(M.enough_drawn) end
    unset(portion, "fixed")
    unset(portion, "scenery")
  end
  if not has_room(portion, vessel) then return false end
  tell(text, liquid, vessel)
  move(portion, vessel)
end

---@param actor Thing
---@return Thing|nil # a liquid at hand that never runs out
local function spring_near(actor)
  for pile in piles() do
    if is(pile, "liquid") and is(pile, "fixed") and can_reach(actor, pile) then return pile end
  end
end

---Draw some of a liquid into an empty vessel that the actor has, or take the one that it is in: hands will not hold it.
---@param actor Thing
---@param liquid Thing
---@return boolean
function take_liquid(actor, liquid)
  local source = is(origin_of(liquid), "fixed") and origin_of(liquid)
  if source and can_reach(actor, source) then
    for item in contents(actor) do
      if is(item, "vessel") and not liquid_in(item) then return perform("fill", item, nil, source) end
    end
  end
  if vessel_of(liquid) then return perform("take", vessel_of(liquid)) end
  return refuse(M.needs_vessel)
end

---What the actor would water something with: the tool's liquid, or else what he has drawn from a spring.
---@param actor Thing
---@param tool Handle|nil
---@return Handle|nil
function liquid_to_wet_with(actor, tool)
  if tool and not is(tool, "fixed") then return is(tool, "liquid") and tool or liquid_in(tool) end
  for pile in piles() do
    if is(pile, "liquid") and is(origin_of(pile), "fixed") and contains(actor, pile) then
      if not tool or origin_of(pile) == tool then return pile end
    end
  end
end

verb("fill", function(actor, thing, target, tool)
  if is(thing, "liquid") then return take_liquid(actor, thing) end
  local source = tool or target or spring_near(actor)
  local liquid = source and (is(source, "liquid") and source or liquid_in(source))
  if not liquid then return refuse(M.cannot_fill) end
  if not is(thing, "vessel") then return refuse(M.holds_no_liquid, thing) end
  -- Its name fits what has been drawn from a spring as well as the spring.
  if is(origin_of(liquid), "fixed") and liquid == tool and can_reach(actor, origin_of(liquid)) then
    liquid = origin_of(liquid)
  end
  return decant(actor, liquid, thing, M.filled)
end)

verb("pour", function(actor, thing, target)
  if not is(thing, "liquid") then
    if liquid_in(thing) then return perform("pour", liquid_in(thing), target) end
    return refuse(is(thing, "vessel") and list_contents(thing, "things") == 0 and M.is_empty or M.cannot_pour, thing)
  end
  if target and is(target, "vessel") then
    return decant(actor, thing, target, is(thing, "fixed") and M.filled or M.poured_in)
  end
  if is(thing, "fixed") then return refuse(M.needs_vessel) end
  if target and is_character(target) then
    return refuse(target == actor and M.not_on_oneself or M.would_mind, target)
  end
  if target and is(target, "container") and not liquid_in(target) then return refuse(M.holds_no_liquid, target) end
  if not can_pour(actor, thing) or target and not touchable(actor, target) then return false end
  tell(target and target ~= the_ground and M.poured_on or M.poured_out)
  move(thing, nil)
end)
