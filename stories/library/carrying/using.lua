-- Clothes, food and drink.

verb("wear", function(actor, thing)
  -- In Hungarian, pulling up a rope or a friend is said as pulling on a boot is.
  if is_character(thing) and thing ~= actor then return perform("rescue", thing) end
  if other_end(thing) then return perform("pull", thing) end
  if not is(thing, "wearable") then return refuse(M.not_wearable) end
  if is(thing, "worn") and holder(thing) == actor then return refuse(M.already_worn) end
  if not in_hand(actor, thing) then return false end
  tell(M.put_on_garment) -- first, since it may make him invisible
  move(thing, actor)
  set(thing, "worn")
end)

verb("take_off", function(actor, thing)
  if not is(thing, "worn") or holder(thing) ~= actor then return refuse(M.not_worn) end
  unset(thing, "worn")
  tell(M.taken_off_garment)
end)

---What is fixed, such as a spring, is never used up.
---@param actor Thing
---@param thing Handle
---@param all_of_it string
---@param some_of_it string
---@param a_number_of_it string
---@return boolean|nil
local function consume(actor, thing, all_of_it, some_of_it, a_number_of_it)
  if not touchable(actor, thing) or not is_paid_for(thing) or not may_let_go(actor, thing) then return false end
  if is(thing, "fixed") then return tell(some_of_it) end
  if bearer(thing) and not in_hand(actor, is(thing, "liquid") and holder(thing) or thing) then return false end
  local count = count_asked(thing) and count_of(thing) or 1
  if count_asked(thing) or count_of(thing) > 1 then tell_of_some(a_number_of_it, thing, count) else tell(all_of_it) end
  use_up(thing, count)
end

verb("eat", function(actor, thing)
  if not is(thing, "edible") then return refuse(M.not_edible) end
  return consume(actor, thing, M.eaten, M.eaten_from, M.eaten_some)
end)

verb("drink", function(actor, thing)
  if is(thing, "drinkable") then return consume(actor, thing, M.drunk, M.drunk_from, M.drunk_some) end
  if not is(thing, "container") then return refuse(M.not_drinkable) end
  if not is(thing, "open") then return refuse(M.is_closed, thing) end
  for item in contents(thing) do
    if is(item, "drinkable") then return perform("drink", item) end
  end
  return refuse(list_contents(thing, "things") == 0 and M.is_empty or M.not_drinkable, thing)
end)
