-- What every character has with him: pockets, which hold whatever he carries, and a body.

local POCKETABLE_WEIGHT = 2

local LOOKING_IN = { examine = true, search = true, look_under = true, touch = true, empty = true, open = true }
local PUTTING = { put_in = true, put_on = true }
local TAKING = { take = true, pick_up = true, take_away = true }
local PARTING = {
  take = true, drop = true, give = true, throw_at = true, eat = true, cut = true, smash = true, attack = true,
}
local MOVING = {
  open = true, close = true, blow = true, rub = true, shake = true, turn = true, touch = true, pick_up = true,
}

---@param actor Thing
---@param thing Thing
---@return boolean
local function put_in_pocket(actor, thing)
  if not is(thing, "fixed") and weight(thing) > POCKETABLE_WEIGHT then return refuse(M.too_big_for_pocket) end
  if not ready_to_move(actor, thing) then return false end
  move(thing, actor)
  tell(M.pocketed)
  return true
end

before(the_pockets, function(actor, thing, target)
  local deed = action()
  if thing == the_pockets then
    if LOOKING_IN[deed] then return perform("inventory") end
    if PARTING[deed] then return refuse(M.pocket_stays) end
  elseif target == the_pockets then
    if PUTTING[deed] then return put_in_pocket(actor, thing) end
    if not TAKING[deed] then return end
    if not contains(actor, thing) then return refuse(M.not_in_pocket) end
    return handled(M.unpocketed)
  end
end)

before(the_body, function(actor, thing, target)
  local deed = action()
  if thing == the_body then
    if PARTING[deed] then return refuse(M.body_is_needed) end
    if MOVING[deed] then return handled(M.body_moved) end
  elseif target == the_body and PUTTING[deed] and is(thing, "wearable") then
    return perform("wear", thing)
  elseif target == the_body and TAKING[deed] and is(thing, "worn") and contains(actor, thing) then
    return perform("take_off", thing)
  end
end)
