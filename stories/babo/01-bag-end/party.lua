-- The dwarves knock, pour in, and are fed.

scene("party", "A váratlan vendégség", function()
  show_picture(picture("bag_end"))
  play_tune(tune("d4:2 f4 g4 a4:2 g4 f4 e4:2 c4 e4 d4:4"))
  tell_all("Mire elfogy a kalács, elül a zaj. Bofur dúdolni kezd, és a többiek egyenként beszállnak:")
  tell_all(
    "„Volt egy hegyünk, volt egy házunk,\nkőbe vájtuk, benne háltunk.\nJött a szárnyas, jött a lánggal,\n"
      .. "most mi járunk a világgal.\nHosszú az út, kopik a láb,\nhazafelé megyünk tovább.”"
  )
  tell_all(
    "Thorin elmondja, amit a dal elhallgat: a Magányos Hegy alatt Smaug, a sárkány hever az ősei aranyán. Gandalf "
      .. "térképet és ezüstkulcsot tesz elé. -- Van egy rejtekajtó -- mondja. "
      .. "-- Csak valaki kell, aki halkan megy be rajta."
  )
  curtain()
  move(seed_cake, nil)
  move(ale, nil)
  move(thror_map, thorin)
  move(thror_key, thorin)
  move(contract, long_table)
  set(prying_cousin, "hidden")
  if plate_is_broken then tell_all("Glóin sóhajt, és a költségek közé beír egy tányért.") end
  tell_all("Mindenki Bilbóra néz. Az asztalon ott fekszik egy szerződés, és csak az aláírás hiányzik róla.")
end)

-- The guests

before("go", mill_bridge, function(actor)
  if not gandalf_has_smoked and actor ~= bilbo then
    return refuse("Amíg Gandalf nem ad jelet, nincs hová menni. (Bilbóhoz így jutsz vissza: {1:text}.)", way_to_bilbo())
  end
end)

local function check_table()
  if not guests_are_in or cake_served and ale_served then return end
  if not cake_served and contains(long_table, seed_cake) then
    cake_served = true
    set(seed_cake, "fixed")
    tell_in(dining_room, "A kalácsot tizenhárom szempár kíséri az asztalig.")
    award(4)
  end
  if not ale_served and (contains(long_table, ale) or contains(long_table, ale_barrel)) then
    ale_served = true
    tell_in(dining_room, "A sört elismerő morgás fogadja.")
    award(4)
  end
  if cake_served and ale_served then play_scene("party") end
end

local function welcome()
  local host_is_near = location(bilbo) == entrance_hall or location(bilbo) == front_garden
  if guests_are_in or not guests_have_knocked or not host_is_near or not is(green_door, "open") then return end
  guests_are_in = true
  unset(prying_cousin, "hidden")
  restart_beat()
  if location(bilbo) == front_garden then
    tell_all("Bilbó kint áll a vendégei között, de illendően betessékeli őket.")
  end
  award(3)
  for hero in heroes() do
    if hero ~= bilbo then place_hero(hero, dining_room) end
  end
  place_hero(bilbo, dining_room)
  tell_all(
    "Az ajtón tizenhárom törp dől be egyszerre, és Bilbót is magukkal sodorják az ebédlőig.\n"
      .. "-- Üres gyomorral nem tárgyalunk -- jelenti ki Thorin. -- Kalácsot és sört az asztalra!\n"
      .. "(A társaidnak parancsolhatsz is: Balin, kövess. Hogy ki mihez ért, megtudod, ha megvizsgálod.)"
  )
  show_surroundings()
  share_notices(bilbo)
  check_table()
end

after("knock", green_door, function(actor)
  if actor == bilbo or guests_are_in then return end
  guests_have_knocked = true
  welcome()
  if guests_are_in then return end
  say("(Most Bilbónak kell ajtót nyitnia: {1:text}.)", way_to_bilbo())
  tell_to(
    bilbo,
    location(bilbo) == front_garden and "Vendégek! Az ajtódon kopognak, pedig ott állsz mellettük. Ki kellene nyitni."
      or "Vendégek! Ajtót kellene nyitni nekik."
  )
end)

---@param actor Thing
---@return boolean|nil
local function waits_outside(actor)
  if actor == bilbo or guests_are_in then return end
  if not guests_have_knocked then return refuse("Egy törp nem ront be. Előbb kopog.") end
  return refuse("Ajtót a házigazda nyit. (Bilbóhoz: {1:text}.)", way_to_bilbo())
end

before("open", green_door, waits_outside)

before("go", front_garden, function(actor)
  if exit_to(front_garden, direction()) == entrance_hall then return waits_outside(actor) end
end)

after("open", green_door, welcome)

verb("let_in", function(actor, thing)
  if thing == gandalf and not gandalf_has_smoked then
    return refuse("-- Teát majd máskor -- mondja Gandalf. -- Most pipát.")
  end
  if chapter ~= 1 or guests_are_in or not guests_have_knocked then return refuse("Senki sem kopogott.") end
  if can_reach(actor, green_door) then return perform("open", green_door) end
  return refuse("Ahhoz az előszobába kell menni.")
end)

on_enter(entrance_hall, welcome)

on_enter(front_garden, welcome)

-- The feast

after("put_on", long_table, check_table)

on_enter(dining_room, check_table)

-- What is handed to a guest or put down beside him is served too.
before(dining_room, function(actor, thing, target)
  if location(actor) ~= dining_room then return end
  local deed = action()
  if chapter ~= 1 or deed ~= "drop" and (deed ~= "give" or target == bilbo) then return end
  if thing == ale then thing = jug end
  if thing == seed_cake or thing == ale_barrel or thing == holder(ale) then
    return perform("put_on", thing, long_table)
  end
end)

before("climb", stool, function(actor)
  if holder(stool) == actor then perform("drop", stool) end
end)

before("take", seed_cake, function(actor)
  if holder(seed_cake) ~= top_shelf or holder(actor) == stool then return end
  if actor ~= kili then
    return refuse("{actor} nem {ér:def} el. Egy jó arasz hiányzik, lábujjhegyen is.")
  end
  tell("{actor} egy szempillantás alatt {felkúszik} a polcok tetejére.")
end)

before("eat", seed_cake, function() return refuse("A vendégek elől? Az asztalon a helye.") end)

before("climb", top_shelf, function() return perform("take", seed_cake) end)

before("drink", ale, function() return refuse("Egy korty lecsúszik, de a többi a vendégeké.") end)

before("drink", ale_barrel, function() return refuse("Csapból inni? Mit szólna hozzá édesanyád?") end)

before("take", ale, function() return perform("take", jug) end)

---@param actor Thing
---@return boolean
local function draw_ale(actor)
  if not can_reach(actor, ale_barrel) then return refuse("A sör a pincében van, a hordóban.") end
  if not can_reach(actor, jug) then return refuse("Nincs mibe. A markodban nem ér fel az ebédlőig.") end
  if holder(jug) ~= actor and not perform("take", jug) then return false end
  if list_contents(jug, "things") > 0 then return refuse("A kancsóban már van valami.") end
  if overloaded_by(ale, jug) then return refuse("{actor} ennyi holmival nem {bír} el egy teli kancsót.") end
  move(ale, jug)
  tell("{actor} {teletölt} {jug:acc} habos, barna sörrel.")
  return true
end

before("fill", jug, draw_ale)

before("pour", ale_barrel, draw_ale)

before("open", ale_barrel, draw_ale)
