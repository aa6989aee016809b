-- Setting a thing to a number, and dialling or typing on one. A story gives the meaning, in `before` rules.

---@param actor Thing
---@param place Handle
---@return Thing|nil
local function keypad_in(actor, place)
  for thing in contents(place) do
    local found = is(thing, "keypad") and can_reach(actor, thing) and thing or keypad_in(actor, thing)
    if found then return found end
  end
end

---If no thing was named, do it on the keypad that the actor has, or else on one that is at hand.
---@param actor Thing
---@param thing Thing|nil
---@param is_unfit string
---@param has_none string
---@param does_nothing string
---@return boolean|nil
local function key_in(actor, thing, is_unfit, has_none, does_nothing)
  if not thing then
    local keypad = keypad_in(actor, actor) or keypad_in(actor, location(actor))
    if keypad then return perform(action(), keypad) end
    return refuse(has_none)
  end
  if not is(thing, "keypad") then return refuse(is_unfit) end
  if not touchable(actor, thing) then return false end
  tell(does_nothing, typed_text())
end

verb("set_to", function() return refuse(M.cannot_be_set) end)

verb("dial", function(actor, thing) return key_in(actor, thing, M.cannot_dial_on, M.nothing_to_dial_on, M.dials) end)

verb("type_in", function(actor, thing) return key_in(actor, thing, M.cannot_type_on, M.nothing_to_type_on, M.types) end)
