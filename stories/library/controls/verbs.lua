-- Setting a thing to a number, and dialling or typing on one. A story gives the meaning, in `before` rules.

---@param actor Thing
---@param keypad Thing
---@return integer # how likely it is to be meant: one dials on what one carries, and an unlocked door needs no code
local function likelihood(actor, keypad)
  if action() == "dial" and contains(actor, keypad) then return 3 end
  local whole = whole_of(keypad) or keypad
  return way_through(location(actor), whole) and not is(whole, "locked") and 1 or 2
end

---@param actor Thing
---@param whole Handle|nil if given, the keypad must be a part of it
---@return Thing|false|nil # the likeliest keypad at hand; false if two are as likely
local function keypad_near(actor, whole)
  local found, best = nil, 0
  for thing in all_things() do
    if is(thing, "keypad") and can_reach(actor, thing) and (not whole or whole_of(thing) == whole) then
      local score = likelihood(actor, thing)
      if score >= best then found, best = score > best and thing, score end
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
    if keypad == false and not thing then return ask_for("thing") end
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

---@param actor Thing
---@param thing Thing|nil
---@return boolean|nil
local function type_on(actor, thing) return key_in(actor, thing, M.cannot_type_on, M.nothing_to_type_on, M.types) end

verb("type_code", type_on)

verb("type_in", type_on)
