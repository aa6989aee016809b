-- The bees that bar the path until they are lulled.

---@param text string
---@return boolean|nil
local function calm_bees(text)
  if bees_are_calm then return end
  bees_are_calm = true
  tell(text)
  award(3)
  return true
end

local function smoke_bees()
  if is(tinder_fungus, "lit") and location(tinder_fungus) == bee_meadow then
    calm_bees("A füst végigkúszik a lóherén. A méhek ásítanak egyet, és hazamennek.")
  end
end

before("light", tinder_fungus, function(actor)
  if is(tinder_fungus, "lit") then return end
  if actor ~= gloin and not (is(lantern, "lit") and can_reach(actor, lantern)) then
    return refuse("Szikra kellene hozzá.")
  end
end)

before("examine", giant_bees, function()
  if bees_are_calm then return handled("Szuszognak a virágokon, és a lábuk is lelóg.") end
end)

verb("fumigate", function(actor)
  if bees_are_calm and location(actor) == bee_meadow then return refuse("A méhek már alszanak. Hadd aludjanak.") end
  if actor == bofur and location(actor) == bee_meadow then return perform("sing") end
  if can_reach(actor, tinder_fungus) then return perform("light", tinder_fungus) end
  return refuse("Ahhoz kellene valami, ami jól füstöl.")
end)

local function break_off() return perform("take", tinder_fungus) end
before("smash", tinder_fungus, break_off)
before("cut", tinder_fungus, break_off)
before("pry", tinder_fungus, break_off)
before("play_music", bee_meadow, function() return perform("sing") end)
before("smoke", giant_bees, function() return perform("fumigate") end)

before("blow", giant_bees, function() return perform("fumigate") end)

after("light", tinder_fungus, smoke_bees)

on_enter(bee_meadow, smoke_bees)

before("sing", bee_meadow, function(actor)
  if bees_are_calm then return end
  if actor ~= bofur then
    return refuse("A zúgás ingerültebb lesz. A dallal nem volna baj, de a méheknek jó a fülük.")
  end
  play_tune(tune("g4 e4 g4 e4 f4 e4 d4:2 f4 d4 f4 d4 e4 d4 c4:2"))
  return calm_bees(
    "{actor} halkan {rákezd}:\n„Tente, tente, kicsi raj,\ntele a kas, semmi baj.\nCsukd be szárnyad, kis bogár,\n"
      .. "holnap is lesz napsugár.”\nA méhek sorra elülnek a virágokon."
  )
end)

before("go", bee_meadow, function()
  if direction() == "east" and not bees_are_calm then
    return refuse("A méhek fallá állnak össze az ösvény fölött. Amíg ébren vannak, itt nem jut át senki.")
  end
end)
