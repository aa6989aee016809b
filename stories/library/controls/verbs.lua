-- Setting a thing to a number, and dialling or typing on one. A story gives the meaning, in `before` rules.

---@param actor Thing
---@param whole Handle|nil if given, the keypad must be a part of it
---@return Thing|nil # a keypad at hand; one that the actor has, if there is a choice
local function keypad_near(actor, whole)
  local found = nil
  for thing in all_things() do
    if is(thing, "keypad") and can_reach(actor, thing) and (not whole or whole_of(thing) == whole) then
      if contains(actor, thing) then return thing end
      found = found or thing
    end
  end
  return found
end

---Do it on the keypad of the thing that was named, or on any at hand if none was.
---@param actor Thing
---@param thing Thing|nil
---@param is_unfit string
---@param has_none string
---@param does_nothing string
---@return boolean|nil
local function key_in(actor, thing, is_unfit, has_none, does_nothing)
  if not thing or not is(thing, "keypad") then
    local keypad = keypad_near(actor, thing)
    if keypad then return perform(action(), keypad) end
    return refuse(thing and is_unfit or has_none)
  end
  if not touchable(actor, thing) then return false end
  tell(does_nothing, typed_text())
end

verb("set_to", function(_, thing)
  local dial = only_part(thing)
  if dial then return perform("set_to", dial) end
  return refuse(M.cannot_be_set)
end)

verb("dial", function(actor, thing) return key_in(actor, thing, M.cannot_dial_on, M.nothing_to_dial_on, M.dials) end)

verb("type_in", function(actor, thing) return key_in(actor, thing, M.cannot_type_on, M.nothing_to_type_on, M.types) end)
