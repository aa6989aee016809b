-- Out through the cellar: the dwarves in barrels, one at the winch, and Bilbó at the lever.

local LEFT_IN_PALACE = { apple_barrel, jail_keys, cooper_nail, wine_can, poppy_heads, venison_pie }

local NO_HANDLING = action_set(DEEDS.sensing, DEEDS.searching, "ask")

local has_gathered = false
local apples_are_out = false
local bombur_was_packed = false
local winch_holder = nil
local is_launched = false

scene("barrel_ride", "Hordóháton", function()
  show_picture(picture("barrels"))
  play_tune(tune("g4 e4 c4 e4 g4 g4 a4 g4 f4 d4 b3 d4 c4:3"))
  tell_all(
    "A hordók kibukkannak a csillagok alá, a legutolsón egy ázott babóval. A parton tutajosok dalolnak, és nem "
      .. "értik, miért jár ma olyan mélyen az üres hordó:\n„Ússz, te hordó, ússz a tóra,\nvisszavárunk virradóra!\n"
      .. "Tele jöttél, üres vagy már,\nmégis úgy nyögsz, mint egy kádár.”"
  )
  curtain()
  award(1)
  begin_chapter(10)
end)

function escape_hint()
  if is_launched then
    give_hint(
      "Neked nem jutott hordó.",
      "A törpök után kell ugrani, és megkapaszkodni.",
      "Írd be: ugorj le; kapaszkodj a hordóba."
    )
    hint_as(bilbo)
  elseif holder(bombur) ~= apple_barrel then
    give_hint(
      "A hordóraktárból az üres hordók kiúsznak a palotából.",
      "Bombur csak az almáshordóba fér, ha kiürítitek.",
      "A raktárban: ürítsd ki az almáshordót; Bombur, bújj az almáshordóba."
    )
    hint_as(bilbo, barrel_store, bombur, thorin)
  else
    give_hint(
      "Valaki tartsa a rácsot, a többi bújjon hordóba, Bilbó húzza meg a kart.",
      "A csörlő a raktártól délre van. Dori akármeddig bírja, más csak rövid ideig.",
      "Írd be: Dori, menj délre, és tekerd a csörlőt; Balin, bújj a hordóba; húzd meg a kart."
    )
    for hero in heroes() do
      if hero ~= winch_holder then hint_posts(hero, barrel_store) end
    end
    hint_as(bilbo)
  end
end

on_enter(barrel_store, function()
  if has_gathered or is(dwarf_cell, "locked") or is(thorin_cell_door, "locked") then return end
  if location(bilbo) ~= barrel_store or not is(elf_jailer, "asleep") then return end
  has_gathered, winch_holder = true, nil
  for hero in heroes() do
    if location(hero) ~= barrel_store then tell_all("{1} is {előkerül}: senki sem akar itt maradni.", hero) end
    if hero ~= bilbo then place_hero(hero, barrel_store) end
  end
  unset(the_ring, "worn")
  tell_all("{bilbo} a hordókra {mutat}. -- Nem -- mondja tizenhárom törp. Aztán, mivel más ötlet nincs: -- Melyikbe?")
end)

---@return boolean
local function tip_apples()
  if apples_are_out then return refuse("Már egy szem alma sincs benne.") end
  apples_are_out = true
  tell("Az almák szétgurulnak a pincében. A szaguk marad.")
  return true
end

---@param hero Thing
---@return boolean
local function awaits_barrel(hero) return hero ~= bilbo and hero ~= bombur and holder(hero) == barrel_store end

---@return boolean
local function is_anyone_unpacked()
  for hero in heroes() do
    if awaits_barrel(hero) then return true end
  end
  return false
end

---@param dwarf Thing
---@param barrel Handle|nil
---@return boolean
local function pack(dwarf, barrel)
  if dwarf == bilbo then return refuse("Valakinek kint kell maradnia, hogy meghúzza a kart.") end
  if not has_gathered then return refuse("Vagy mind, vagy senki. Előbb legyen itt mindenki, Bilbóval együtt.") end
  if not is_room(holder(dwarf)) and (dwarf == bombur or not is_anyone_unpacked()) then return true end
  if dwarf == winch_holder then return refuse("{1} a rácsot {tart:def}.", dwarf) end
  if dwarf == bombur then
    if not apples_are_out then return refuse("Bombur sorra próbálja a hordókat. Amelyik üres, az szűk, amelyik nem "
      .. "szűk, az tele van almával.") end
    move(bombur, apple_barrel)
    tell("Bombur úgy illik az almáshordóba, mint a dugó.")
    if not bombur_was_packed then award(3) end
    bombur_was_packed = true
    return true
  end
  if barrel == apple_barrel then return refuse("Az Bomburnak kell.") end
  for hero in heroes() do
    if awaits_barrel(hero) then move(hero, empty_barrels) end
  end
  tell("Ha egy megy, megy mind: a törpök morogva befészkelik magukat a szalmába.")
  return true
end

before(barrel_store, function(actor, thing, target)
  if location(actor) ~= barrel_store then return end
  local deed = action()
  if deed == "look" and is_launched then return refuse("A csapóajtó tátva, alatta zúg a víz. Csak lefelé van út.") end
  if deed == "leave" and holder(actor) == empty_barrels then
    move(actor, barrel_store)
    tell("{actor} {kimászik} a hordóból.")
    return true
  end
  if deed == "put_in" and is_hero(thing) then return pack(thing, target) end
  if thing == apple_barrel and deed == "eat" and not apples_are_out then
    return refuse("Ennyi almát még Bombur sem győz hajnalig.")
  end
  if thing == apple_barrel and (deed == "empty" or deed == "take" or deed == "eat") then return tip_apples() end
  if thing == apple_barrel and deed == "push" and not apples_are_out then return tip_apples() end
  if thing == apple_barrel and not apples_are_out and (deed == "search" or deed == "examine") then
    return refuse("Kétszer akkora, mint a többi, de színültig van almával.")
  end
  if thing ~= empty_barrels and thing ~= apple_barrel then return end
  if deed == "enter" or deed == "hide" or deed == "climb" or deed == "go_to" then return pack(actor, thing) end
end)

before("close", empty_barrels, function() return refuse("A fedeleket az utolsó pillanatban húzzák magukra.") end)

---@param actor Thing
---@return boolean|nil
local function release_winch(actor)
  if actor ~= winch_holder then return end
  winch_holder = nil
  tell_all("A rács nagyot csobbanva visszazuhan.")
  return true
end

timer("winch_slips", function()
  if not winch_holder or winch_holder == dori or chapter ~= 9 then return end
  tell_all("{1} nem {bír:def} tovább: a küllők kiszaladnak a {1?kezedből|kezéből}.", winch_holder)
  release_winch(winch_holder)
end)

-- A call to everybody is not meant for him.
on_order(function(actor, thing)
  if actor == winch_holder and (thing == empty_barrels or thing == apple_barrel) then
    return refuse("{actor} nem {enged:def} el a csörlőt.")
  end
end)

before(water_winch, function(actor)
  local deed = action()
  if deed == "drop" then return release_winch(actor) end
  if NO_HANDLING[deed] or deed == "tie" or deed == "smash" then return end
  if actor == bilbo then return refuse("{actor} {ráakaszkodik}, de a csörlő észre sem veszi.") end
  if actor == bombur then return refuse("Bombur elbírná, de utána nem tudna hordóra ugrani.") end
  winch_holder = actor
  set_leader(actor, nil)
  tell("{actor} {nekifeszül} a küllőknek. A rács csöpögve fölemelkedik, és fönt marad, amíg {actor?tartod|tartja}.")
  if actor ~= dori then
    tell("A {actor?karod|karja} máris remeg.")
    start_timer("winch_slips", 150)
  end
  tell_in(barrel_store, "Dél felől lánc csörög: nyitva a víz útja.")
  return true
end)

on_enter(barrel_store, release_winch)

---@return boolean
local function jump_after()
  if not is_launched then return refuse("A csapóajtó még csukva van.") end
  tell("Befogod az orrodat, és ugrasz.")
  transport(bilbo, under_stream)
  return true
end

---@param actor Thing
---@return boolean
local function launch(actor)
  if is_launched then return jump_after() end
  if actor ~= bilbo then
    return refuse("Aki a kart húzza, annak nem jut hordó. Törpnek túl sok a vasa ahhoz, hogy ússzon.")
  end
  for hero in heroes() do
    local is_packed = holder(hero) == empty_barrels or holder(hero) == apple_barrel
    if not is_packed and hero ~= bilbo and hero ~= winch_holder then return refuse("{1} még nincs hordóban.", hero) end
  end
  if not winch_holder then
    return refuse("Lenézel a résen. A víz dél felé valami vason torlódik: a hordók fennakadnának a rácson.")
  end
  is_launched = true
  tell_all(
    "A csapóajtó megnyílik, és a hordók egymás után a vízbe dübörögnek. {1} az utolsó pillanatban a küllők "
      .. "közé {rúg:def} a {1?csizmádat|csizmáját}, és {beugrik} egy üresbe.",
    winch_holder
  )
  winch_holder = nil
  award(5)
  for hero in heroes() do
    if hero ~= bilbo then move(hero, empty_barrels) end
  end
  move(empty_barrels, under_stream)
  unset(empty_barrels, "open")
  set(empty_barrels, "hidden")
  tell_to(bilbo, "Remek terv volt. Csak most veszed észre, hogy egyvalaki kimaradt belőle. Föntről léptek közelednek.")
  stop_timer("midnight_round")
  for _, thing in ipairs(LEFT_IN_PALACE) do
    if bearer(thing) == bilbo then tell_to(bilbo, "{1:acc} itt hagyod: csak lehúzna a vízben.", thing) end
    move(thing, nil)
  end
  return true
end

before(cellar_hatch, function(actor)
  if not NO_HANDLING[action()] then return launch(actor) end
end)

before("push", empty_barrels, launch)

before("jump", barrel_store, jump_after)

before("swim", barrel_store, jump_after)

before("go", barrel_store, function(actor)
  if direction() == "in" and not is_launched then return pack(actor, nil) end
  if is_launched then
    return direction() == "down" and jump_after() or refuse("Arról tündék jönnek. Csak lefelé van út.")
  end
end)

verb("grab", function() return refuse("Most nem kell kapaszkodni.") end)

before(under_stream, function(actor, thing)
  if location(actor) ~= under_stream then return end
  if actor ~= bilbo then return refuse("Sötét van, forog a világ, és minden csupa szalma. (Írd be: légy Bilbó.)") end
  if action() == "grab" or action() == "stop" or thing == last_barrel and action() ~= "examine" then
    play_scene("barrel_ride")
    return true
  end
end)
