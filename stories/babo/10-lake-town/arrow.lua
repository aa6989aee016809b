-- Bard's black arrow, and his help in return.

---@param actor Thing
---@return boolean|nil
local function fetch_arrow(actor)
  if holder(black_arrow) ~= weathercock then return end
  if actor ~= kili then
    return refuse("A sisak meredek és síkos. Két arasz után visszacsúszol.")
  end
  move(black_arrow, kili)
  tell("{actor} {felszalad} a sisakon, {kihúz:def} a nyilat a kakas farkából, és már {csúszik} is lefelé.")
  return true
end

before("climb", lake_belfry, function(actor, thing)
  if direction() ~= "down" and thing ~= belfry_ladder then return fetch_arrow(actor) end
end)

before("take", black_arrow, fetch_arrow)

local AIMING = action_set("throw_at", "attack", "shoot", "drop", "push")

---@param actor Thing
---@param thing Handle|nil
---@param tool Handle|nil
---@return boolean|nil
local function knock_arrow_down(actor, thing, _, tool)
  if holder(black_arrow) ~= weathercock or not AIMING[action()] then return end
  if actor ~= fili then return refuse("Ez csak egy kofát találna el.") end
  local missile = tool or thing
  if missile == black_arrow or missile == weathercock then
    tell("{actor} {elhajít} egy zsindelyt.")
  elseif ready_to_part(actor, missile) then
    move(missile, lake_belfry)
    tell("{actor} {elhajít} {1:acc}.", missile)
  else
    return false
  end
  move(black_arrow, lake_belfry)
  tell("A kakas megpördül, és a nyíl a deszkára koppan.")
  return true
end

before(weathercock, knock_arrow_down)

before(black_arrow, knock_arrow_down)

before("give", bard, function(actor, thing)
  if thing ~= black_arrow or bard_has_arrow then return end
  if not can_reach(actor, thing) then return false end
  local owner = bearer(thing)
  if owner and owner ~= actor then tell("{1} {előhúz:def} a nyilat, és {átad:def}.", owner) end
  move(black_arrow, bard)
  bard_has_arrow = true
  tell("Bard végighúzza az ujját a nyílon. -- Azt hittem, odaveszett. Ha rakodni kell, csak szóljatok.")
  award(3)
  return true
end)

---@return boolean|nil
local function consult_bard()
  if chapter ~= 10 then return end
  if not bard_has_arrow then
    tell(
      "-- A bíró fogadott velem, hogy nem találom el a szélkakast -- mondja Bard. -- Eltaláltam. Azóta ott a fekete "
        .. "nyilam a harangláb tetején, pedig úgy érzem, hamarosan kelleni fog."
    )
    return true
  end
  if barge_is_loaded then return end
  if not town_has_cheered then return refuse("-- Rakodnánk, de ahhoz a bíró szava kell -- mondja Bard.") end
  tell("Bard füttyent, és két íjásza a bárkába emeli az elemózsiás ládát.")
  return load_barge()
end

before("talk", bard, consult_bard)

before("rescue", bard, consult_bard)

before("ask", bard, function(_, _, subject)
  if subject == lake_barge or subject == ration_chest or subject == lake_warehouse then return consult_bard() end
end)

-- Whatever he is told to do, he answers the one who asked.
on_order(bard, function()
  if chapter ~= 10 then return end
  act(commander(), "talk", bard)
  return false
end)
