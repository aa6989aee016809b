-- Things that switch on and off. One that is also `lightable` gives light while it is on.

---@param actor Thing
---@param thing Thing
---@param is_on boolean
---@return boolean|nil
function switch(actor, thing, is_on)
  if is(thing, "on") == is_on then return refuse(is_on and M.already_on or M.already_off) end
  if not touchable(actor, thing) then return false end
  if is_on then
    set(thing, "on")
    if is(thing, "lightable") then set(thing, "lit") end
  end
  -- Told while there is light to see it by.
  if is(thing, "vehicle") then
    tell(is_on and M.started or M.stopped)
  else
    tell(is_on and M.switched_on or M.switched_off)
  end
  if not is_on then
    unset(thing, "on")
    if is(thing, "lightable") then unset(thing, "lit") end
  end
end

---@param thing Handle
---@return Handle # the whole that is switched by way of this part, or else the thing itself
local function switched_by(thing)
  local whole = not is(thing, "switchable") and not is(thing, "lightable") and whole_of(thing)
  return whole and is(whole, "switchable") and whole or thing
end

---Whether pushing or flipping a thing switches it or its whole. A keypad, a lid or a tray is no switch.
---@param thing Handle
---@return boolean
function works_as_switch(thing)
  if is(thing, "switchable") then return is(thing, "fixed") and not is(thing, "vehicle") end
  if is(thing, "keypad") or is(thing, "openable") or is(thing, "container") or is(thing, "surface") then
    return false
  end
  return switched_by(thing) ~= thing
end

verb("switch_on", function(actor, thing)
  if is(thing, "switchable") then return switch(actor, thing, true) end
  if is(thing, "lightable") or is(thing, "lit") then return kindle(actor, thing) end
  if switched_by(thing) ~= thing then return perform("switch_on", switched_by(thing)) end
  return refuse(M.no_switch)
end)

verb("switch_off", function(actor, thing)
  if is(thing, "switchable") then return switch(actor, thing, false) end
  if is(thing, "lightable") or is(thing, "lit") then return quench(actor, thing) end
  if switched_by(thing) ~= thing then return perform("switch_off", switched_by(thing)) end
  return refuse(M.no_switch)
end)

verb("toggle", function(_, thing)
  local device = switched_by(thing)
  return perform((is(device, "on") or is(device, "lit")) and "switch_off" or "switch_on", device)
end)
