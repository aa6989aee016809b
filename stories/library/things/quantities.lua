-- Things with a count. The engine divides a pile when the player names a number, and joins the portions afterwards.

---Take some of a pile out of the world.
---@param thing Thing
---@param count integer
function use_up(thing, count)
  local left = count_of(thing) - count
  if left > 0 then set_count(thing, left) else move(thing, nil) end
end

---How many of a thing are in a place or with a character, at any depth, in whatever portions.
---@param place Handle
---@param thing Thing
---@return integer
function count_within(place, thing)
  local count = 0
  for pile in piles() do
    if origin_of(pile) == origin_of(thing) and contains(place, pile) then count = count + count_of(pile) end
  end
  return count
end

---Put more of a thing in a place, or in a character's hands.
---@param place Handle
---@param thing Thing
---@param count integer
---@return boolean # false if it lies in too many places already
function supply(place, thing, count)
  local origin = origin_of(thing)
  for pile in piles() do
    if origin_of(pile) == origin and contains(place, pile) and not is(pile, "unpaid") then
      set_count(pile, count_of(pile) + count)
      return true
    end
  end
  local pile = holder(origin) and spare_of(origin) or not holder(origin) and origin
  if not pile then return false end
  unset(pile, "unpaid")
  set_count(pile, count)
  return move(pile, place)
end

---Tell of some of a pile, which is `{1}`.
---@param text string
---@param thing Thing
---@param count integer
---@param second? Handle
function tell_of_some(text, thing, count, second)
  local whole = count_of(thing)
  set_count(thing, count)
  tell(text, thing, second)
  set_count(thing, whole)
end
