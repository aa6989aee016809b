-- The spring is freed, which earns a night indoors.

---@saved 07-beorn/house.lua:dog_has_warned
local dog_has_warned = false

scene("bear_dance", "A medvék tánca", function()
  note(
    "A holdfényes udvar tele van medvével. Két lábon állnak, és lassan, hang nélkül járják a kört. A legnagyobb, a "
      .. "fekete, egyszer csak felnéz az ablakra, és pontosan úgy vakarja meg a hátát, mint a házigazda."
  )
  curtain()
  award(2)
end)

---@param text string
---@return boolean
local function free_spring(text)
  spring_runs, is_night_at_beorns = true, true
  move(boulder_on_spring, nil)
  tell(text)
  award(3)
  assemble(beorn_hall, true)
  move(gandalf, beorn_hall)
  move(beorn, nil)
  tell_all(
    "A víz bugyogva megindul, és Beorn állja a szavát: mindenkit beterel a házba. Van vacsorára cipó, túró"
      .. "{if beorn_was_bored|, a lépes mézet pedig egymaga eszi meg, lassan|, lépes méz}. Sötétedéskor feláll. "
      .. "-- Aludjatok. Akármit hallotok, reggelig ki ne lépjen senki -- mondja, és kimegy."
  )
  show_surroundings()
  safe_point()
  return true
end

---@param actor Thing
---@return boolean
local function shift_boulder(actor)
  if actor == dori then
    return free_spring("{actor} {felnyalábol} {boulder_on_spring:acc}, és arrébb {tesz:def}, mint egy kosár tojást.")
  end
  if not can_reach(actor, cart_pole) then
    return refuse("Meg se moccan. Fogás volna rajta, csak az erő kevés.")
  end
  return free_spring("{actor} a kő alá {dug:def} a rudat, és {ránehezedik}. A kő kelletlenül odébb gördül.")
end

verb("pry", function(_, thing, _, tool) return perform("push", thing, nil, tool) end)

before("push", boulder_on_spring, shift_boulder)

before("pull", boulder_on_spring, shift_boulder)

before("take", boulder_on_spring, shift_boulder)

before("use", spring_garden, function(actor, thing)
  if thing == cart_pole and not spring_runs then return shift_boulder(actor) end
end)

before("smash", boulder_on_spring, function(actor)
  if actor ~= dwalin then return refuse("A kő nem veszi észre. Az öklöd igen.") end
  return free_spring("{actor} {megköp:def} a {actor?markodat|markát}, és egyet {üt}. A kőtömbből sóder lesz.")
end)

before("dig", spring_garden, function(actor)
  if spring_runs then return end
  if actor ~= bifur then return refuse("Kaparsz egy gödröt, de rossz helyen: a kő csak jobban megül.") end
  return free_spring("{actor} gödröt {ás} a kő mellé, és az magától belegurul.")
end)

before("drink", garden_spring, function()
  if not spring_runs then return refuse("Egy csepp sem jön, amíg rajta a kő.") end
end)

before("go", beorn_hall, function()
  if not is_night_at_beorns or exit_to(beorn_hall, direction()) ~= beorn_yard then return end
  if dog_has_warned then
    disaster("Az ajtó előtt fekete hegy áll, és megfordul. Reggel Beorn nagyon sajnálja a dolgot.")
    return false
  end
  dog_has_warned = true
  return refuse(
    "A komondor elfekszik a küszöbön. Odakint valami nagy szuszog. Aki most átlép a kutyán, nem jön vissza."
  )
end)

before("listen", beorn_hall, function()
  if is_night_at_beorns then return refuse("Súlyos talpak dobognak odakint, ütemre. Idelent egyetlen ablak sincs.") end
end)

before("look_toward", beorn_hall, function()
  if is_night_at_beorns then return perform("listen") end
end)

before("climb", loft_ladder, function(actor)
  return act_toward(actor, "go", location(actor) == beorn_hall and "up" or "down")
end)

---@return boolean|nil
local function watch_bears()
  if not is_night_at_beorns then return end
  if scene_played("bear_dance") then return refuse("Még mindig táncolnak. Ideje aludni.") end
  play_scene("bear_dance")
  return true
end

before(loft_window, watch_bears)

before("look_toward", beorn_loft, watch_bears)

before("scout", beorn_loft, watch_bears)

---@return boolean|nil
local function sleep_at_beorns()
  if not is_night_at_beorns then return end
  is_night_at_beorns = false
  assemble(beorn_hall)
  move(beorn, beorn_yard)
  move(gandalf, beorn_yard)
  tell_all(
    "Reggel Beorn dugja be a fejét, bogáncsos szakállal. -- Utánajártam: igaz a mese. Kaptok pónit az erdőig. "
      .. "A mézeskalácsot süssétek meg magatok, a tömlő az istállóban van. A kecskére vigyázzatok. Ha minden megvan, "
      .. "az udvaron találtok."
  )
  begin_morning_work()
  show_surroundings()
  return true
end

before("sleep", beorn_hall, sleep_at_beorns)

before("sleep", beorn_loft, sleep_at_beorns)

before("wait", beorn_hall, sleep_at_beorns)

before("enter", straw_beds, function() return perform("sleep") end)
