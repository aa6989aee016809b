-- Bilbó's cold, and its two cures.

timer("lake_cold", function()
  if chapter ~= 10 or cold_is_cured then return stop_timer("lake_cold") end
  tell_in(location(bilbo), "{bilbo} akkorát {tüsszent}, hogy "
    .. "{cycle|a tavon felrebbennek a kacsák|valahol ugatni kezd egy kutya|"
    .. "a túlsó partról is egészséget kívánnak|lerepül egy csuklya|a halak mélyebbre húzódnak|megfordul a szélkakas|"
    .. "a Hegy felé mindenki aggódva odanéz|egy sirály elejti a vacsoráját|még a gém is lábat vált}.")
end)

before("ask", head_cold, function()
  if chapter == 10 and not cold_is_cured then
    return refuse("Ahány törp, annyi tanács. Olyat kellene kérdezni, aki ért is hozzá.")
  end
end)

verb("sneeze", function() tell("{actor} {tüsszent} egyet.") end)

---@param remedy Thing
---@return boolean
local function cure(remedy)
  cold_is_cured = true
  move(remedy, nil)
  tell("{bilbo} {kortyol}, {könnyezik}, {gőzölög}, és egyszer csak megint {kap} levegőt.")
  award(2)
  if town_has_cheered then summon_to_master() end
  return true
end

---@param actor Thing
---@return boolean|nil
local function gather_mint(actor)
  if holder(water_mint) or cold_is_cured then return end
  if actor ~= oin then return refuse(text_of(lake_weeds)) end
  move(water_mint, oin)
  tell("{actor} {beleszagol} a gazba, és {kihúz} belőle egy csokor vízimentát. Ezzel már meg lehet gyógyítani Bilbót.")
  return true
end

local GATHERING = action_set(DEEDS.taking, "search", "examine", "smell", "find")

before(reed_bank, function(actor, thing)
  if location(actor) ~= reed_bank then return end
  if GATHERING[action()] and (not thing or thing == lake_weeds) then return gather_mint(actor) end
end)

---@param actor Thing
---@return boolean|nil
local function dose(actor)
  if chapter ~= 10 or cold_is_cured then return end
  if actor == oin and location(oin) == reed_bank then gather_mint(oin) end
  if not can_reach(actor, water_mint) then return refuse("Üres kézzel nem lehet náthát gyógyítani.") end
  if not can_reach(oin, bilbo) then return refuse("Ehhez olyan is kell, aki tudja az adagját, meg a beteg is.") end
  tell("{oin} {belemorzsol:def} a mentát egy kulacsba, és nem {tűr} ellentmondást.")
  return cure(water_mint)
end

before("heal", bilbo, dose)

local DOSING = action_set(DEEDS.consuming, "cook", "use")

before(water_mint, function(actor, _, target)
  if DOSING[action()] or action() == "give" and target == bilbo then return dose(actor) end
end)

before("cook", lake_guest_house, function(actor, thing)
  if cold_is_cured or actor ~= bombur or thing == water_mint then return end
  if not can_reach(actor, lake_onion) then return refuse("Üres fazékból nem lesz leves.") end
  if not can_reach(actor, bilbo) then return refuse("A leves forrón hat. Előbb kerüljön elő a beteg.") end
  tell("{actor} olyan hagymalevest {főz}, hogy bepárásodik tőle a szomszéd ablaka is.")
  return cure(lake_onion)
end)

before("put_in", lake_guest_house, function(_, thing)
  if thing == lake_onion then return refuse("Nem elég beletenni, meg is kell főzni.") end
end)

before("cook", lake_onion, function(actor)
  if location(actor) ~= lake_guest_house then return refuse("Fazék is kell hozzá.") end
end)
