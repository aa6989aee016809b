-- The breach in the wall is closed.

---@param text string
---@return boolean
local function close_breach(text)
  siege_stage = AT_RAVEN
  tell(text)
  move(ashlar_block, nil)
  move(cracked_pillar, nil)
  award(3)
  tell_all("A fal kész. Odafent, a mellvéden rekedt károgás hallatszik.")
  return true
end

local LIFTING = action_set(DEEDS.taking, "put_in", "put_on", "push", "close", "lock", "block", "mend", "fill")
local FELLING = action_set(DEEDS.shoving, DEEDS.breaking, "dig")

-- With a hole in the wall, "the stone" is not the one in Bilbó's pocket.
before("put_in", arkenstone, function(_, thing, target)
  if siege_stage == AT_WALL and thing == arkenstone and target == wall_breach then
    return perform("put_in", ashlar_block, target)
  end
end)

before("climb", gate_hall, function(actor)
  return act_toward(actor, "go", location(actor) == gate_hall and "up" or "down")
end)

before(gate_hall, function(actor, thing)
  if location(actor) ~= gate_hall then return end
  if siege_stage ~= AT_WALL then
    if thing == wall_breach then return refuse("A fal kész, egy késpenge sem férne a kövei közé.") end
    return
  end
  if LIFTING[action()] and (thing == ashlar_block or thing == wall_breach) then
    if actor ~= dori then return refuse("{actor} {nekiveselkedik}, de a kőnek csak az egyik sarka mozdul.") end
    return close_breach("{actor} a helyére {emel:def} a követ, és most az egyszer nem {zsörtölődik}.")
  end
  if FELLING[action()] and thing == cracked_pillar then
    if actor ~= dwalin and actor ~= bifur then
      return refuse("A pillér megremeg, és állva marad. Ennél többet is kibírt már.")
    end
    if actor == dwalin then return close_breach("{actor} egyet {üt}. A pillér dübörögve a résbe dől.") end
    return close_breach("{actor} egyetlen helyen {nyúl} a pillérhez, és az illedelmesen befekszik a résbe.")
  end
end)
