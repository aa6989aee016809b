-- The Arkenstone is taken past the sentry to Bard.

---@saved 13-battle/siege.lua:may_cross
local may_cross = false

before("go", dale_ford, function(actor)
  local is_watching = holder(camp_sentries) and not may_cross
  if siege_stage == AT_DAWN and direction() == "north" then return refuse("Arra már a koboldok az urak.") end
  if siege_stage == AT_NIGHT and direction() == "south" and is_watching and not is_invisible(actor) then
    return refuse("-- Állj! -- Egy tünde őrszem lép eléd. -- Ki vagy, és mi járatban?")
  end
end)

before(camp_sentries, function(actor, thing)
  if location(actor) ~= dale_ford then return end
  if not HAILING[action()] and action() ~= "show" and action() ~= "answer" then return end
  local shows_stone = action() == "show" and thing == arkenstone
  if not shows_stone and not may_cross and (smaug_knows_name or elves_are_wary) then
    return refuse(
      smaug_knows_name and "-- A te nevedet ordította a sárkány, amikor a várost gyújtotta -- mondja az őr. -- A "
        .. "puszta szavadra nem engedlek át."
        or "-- A király megmondta, hogy a törpök tolvajának egy szavát se higgyük -- mondja az őr. -- Szónál több kell."
    )
  end
  may_cross = true
  unset(the_ring, "worn")
  if shows_stone then
    return handled(
      "Fölhajtod a rongy sarkát. Az őr arcára fehér fény esik. -- Keletre a nagy sátor -- mondja rekedten."
    )
  end
  return handled(
    "Bardot keresed, mondod, és fázik a lábad. -- Te vagy az, aki a pincénkben tüsszögött? -- kérdi az őr, és félreáll."
  )
end)

---@return boolean|nil
local function name_oneself()
  if siege_stage == AT_NIGHT and holder(camp_sentries) then return perform("talk", camp_sentries) end
end

before("answer", dale_ford, name_oneself)

on_await(dale_ford, function() return siege_stage == AT_NIGHT and not may_cross and holder(camp_sentries) end)

on_hear(dale_ford, name_oneself)

before("go", allied_camp, function()
  if siege_stage ~= AT_DAWN and direction() == "west" then return refuse("Arra csak a sötét síkság van.") end
end)

before(bard_tent, function(actor, thing)
  if location(actor) ~= bard_tent then return end
  if siege_stage == AT_RETURN and thing == bard and HAILING[action()] then
    return refuse("-- Vigyázok rá -- mondja Bard. -- Te meg magadra.")
  end
  if siege_stage ~= AT_NIGHT then return end
  if HAILING[action()] then return refuse("-- Ha Thorin üzent, mondd -- szól Bard. -- Ha hoztál valamit, add ide.") end
  if thing ~= arkenstone or action() == "examine" then return end
  siege_stage = AT_RETURN
  may_cross = true
  unset(the_ring, "worn")
  move(arkenstone, bard)
  unset(arkenstone, "secret")
  move(gandalf, bard_tent)
  say(
    "Kibontod a rongyot, és a sátorban megvirrad. -- Ez az én részem a kincsből -- mondod. -- Cseréljétek békére.\n"
      .. "-- Ezért megöl téged -- mondja Bard. -- Maradj itt.\n-- Nem lehet. Valaki tartja a kötelet.\n"
      .. "A sarokban egy öregember hátratolja a kámzsáját. -- Mondtam én, hogy jó leszel -- mondja Gandalf."
  )
  award(5)
  return true
end)

local ON_THE_BANK = 2

---The sentry walks the bank for one beat in four, unless somebody is on his stones.
function walk_sentry()
  if not bilbo_is_outside() or holder(camp_sentries) and hero_in(dale_ford) then return end
  if next_stop(camp_sentries, 4) == ON_THE_BANK then
    move(camp_sentries, nil)
    tell_in(wall_foot, "{cycle|A gázlónál az őrszem vállára veti az íját, és elindul a parton.|Az őrszem megint "
      .. "otthagyja a köveket, és végigsétál a parton.|A gázlón nincs senki: az őrszem a nádast járja.|Az őrszem "
      .. "léptei elhalnak a folyó mentén.|Az őrszem megmozgatja a lábát, és újabb körre indul.}")
  elseif not holder(camp_sentries) then
    move(camp_sentries, dale_ford)
    local text = "{cycle|Az őrszem visszaáll a gázló túlsó kövére.|Megcsillan egy íj: az őrszem megjött.|A gázlón "
      .. "megint ott a karcsú árnyék.|Az őrszem visszatér, és a kezébe lehel.|Kavics roppan: az őrszem újra a helyén "
      .. "van.}"
    tell_in(wall_foot, text)
    tell_in(dale_ford, text)
  end
end
