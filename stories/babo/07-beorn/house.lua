-- As Beorn's guests: the blocked spring, a night indoors, provisions, and the ponies' return.

local spring_runs = false
local is_night = false
local dog_has_warned = false
local skin_is_full = false
local bear_is_seen = false

scene("bear_dance", "A medvék tánca", function()
  note(
    "A holdfényes udvar tele van medvével. Két lábon állnak, és lassan, hang nélkül járják a kört. A legnagyobb, a "
      .. "fekete, egyszer csak felnéz az ablakra, és pontosan úgy vakarja meg a hátát, mint a házigazda."
  )
  curtain()
  award(2)
end)

function beorn_house_hint()
  if not spring_runs then
    give_hint(
      "A kertben kő ül a forráson.",
      "Dori, Dwalin és Bifur is elbánik vele, az istállóban pedig rúd van.",
      "A kertben: Dwalin, törd szét a kőtömböt."
    )
  elseif is_night then
    give_hint(
      "Kimenni tilos, kinézni nem.",
      "A padláson van egy ablak. Utána jöhet az alvás.",
      "Írd be: fel; nézz ki az ablakon; le; aludj."
    )
  elseif location(bilbo) ~= forest_eaves then
    if baking_hint() then return end
    give_hint(
      "Étel és víz nélkül Beorn nem enged útnak.",
      "A mézeskalács a csarnokban van, a tömlő az istállóban.",
      "Vedd fel mindkettőt, a kertben töltsd meg a tömlőt, aztán az udvaron: beszélj Beornnal."
    )
  else
    give_hint(
      "A pónikat haza kell küldeni, de Thorint meg kell győzni.",
      "Valaki követett benneteket. Balin meglátná, de a nyomok is elárulják.",
      "Írd be: Balin, kémlelj körül; vedd le a málhát; küldd haza a pónikat."
    )
  end
end

-- The spring, and the night

---@param text string
---@return boolean
local function free_spring(text)
  spring_runs, is_night = true, true
  move(boulder_on_spring, nil)
  tell(text)
  award(3)
  assemble(beorn_hall)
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
  if not is_night or exit_to(beorn_hall, direction()) ~= beorn_yard then return end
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
  if is_night then return refuse("Súlyos talpak dobognak odakint, ütemre. Idelent egyetlen ablak sincs.") end
end)

before("look_toward", beorn_hall, function()
  if is_night then return perform("listen") end
end)

before("climb", loft_ladder, function(actor)
  return act_toward(actor, "go", location(actor) == beorn_hall and "up" or "down")
end)

---@return boolean|nil
local function watch_bears()
  if not is_night then return end
  if scene_played("bear_dance") then return refuse("Még mindig táncolnak. Ideje aludni.") end
  play_scene("bear_dance")
  return true
end

before(loft_window, watch_bears)

before("look_toward", beorn_loft, watch_bears)

before("scout", beorn_loft, watch_bears)

---@return boolean|nil
local function sleep_at_beorns()
  if not is_night then return end
  is_night = false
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

-- The road to the forest

---@param actor Thing
---@return boolean
local function fill_skin(actor)
  if not spring_runs or location(actor) ~= spring_garden then return refuse("A kerti forrásnál lehet, ha folyik.") end
  if not in_hand(actor, water_skin) then return false end
  skin_is_full = true
  water_tastes_of_goat = location(beorn_goat) == spring_garden
  tell("{actor} {teletölt} {water_skin:acc} forrásvízzel.{if water_tastes_of_goat| Zavaros, és kecskeszaga van.}")
  return true
end

before("fill", water_skin, fill_skin)

before("fill", garden_spring, function(actor)
  if not can_reach(actor, water_skin) then return refuse("Nincs mibe.") end
  return fill_skin(actor)
end)

before("pour", water_skin, fill_skin)

before("drink", water_skin, function()
  return refuse(skin_is_full and "Egy korty, nem több. Sokáig ki kell tartania." or "Üres.")
end)

---@return boolean
local function take_leave()
  if not scene_played("beorn_tale") then return refuse("-- Csitt! -- legyint Beorn. -- A mesét hallgatom.") end
  if not spring_runs then
    return refuse("-- Előbb a forrás, aztán a vacsora -- mondja Beorn, és nyugatra bök, a kert felé.")
  end
  if not bearer(honey_cakes) then
    return refuse("-- A mézeskalács nélkül? -- kérdi Beorn. -- Az erdőben nem terem semmi.")
  end
  if not skin_is_full or not bearer(water_skin) then
    return refuse("-- Teli tömlő nélkül egy lépést se -- mondja Beorn.")
  end
  round_up(beorn_yard, "Beorn elbődül, és aki még a tanyán dolgozott, az is előkerül.")
  if cakes_were_spoilt then
    tell_all("Beorn megméri a tenyerén a kalácsot. -- Kevés lesz -- mondja. -- De több liszt nincs.")
  end
  if bearer(cart_pole) then tell_all("A szekérrudat szó nélkül elveszi, és visszaviszi az istállóba.") end
  move(beorn_goat, nil)
  tell_all(
    "-- Három dolgot jegyezzetek meg -- mondja Beorn. -- A fekete patakhoz ne érjetek. Az ösvényről le ne térjetek. "
      .. "A pónikat pedig az erdő szélén küldjétek haza.\nNégy napig poroszkáltok a pusztán."
  )
  award(3)
  assemble(forest_eaves)
  move(gandalf, forest_eaves)
  move(cart_pole, beorn_stable)
  show_surroundings()
  return true
end

before("talk", beorn, take_leave)

before("greet", beorn, take_leave)

before("thank", beorn, take_leave)

---@return boolean
local function see_bear()
  if bear_is_seen then return handled("A medve ott ül a halmon, és már nem is tesz úgy, mintha szikla volna.") end
  bear_is_seen = true
  tell(
    "Mancsnyomok, végig a pónik mögött! A halmon pedig megvakarja a hátát az, amit eddig sziklának néztetek. "
      .. "{thorin} nagyot {nyel}."
  )
  return true
end

before("examine", gorse_knoll, see_bear)

before("search", gorse_knoll, see_bear)

before("scout", forest_eaves, function(actor)
  if actor == balin then return see_bear() end
end)

---@return boolean|nil
local function unload()
  if not holder(pony_packs) then return end
  move(pony_packs, nil)
  tell("Leszeditek a málhát, és szétosztjátok. Mindenki a másikét találja könnyebbnek.")
  return true
end

before("take", pony_packs, unload)

before("untie", pony_packs, unload)

before("take", lent_ponies, unload)

---@return boolean
local function thorin_objects()
  return refuse("-- Kár volna a pónikért -- mondja Thorin. -- Ki tudná meg? Nem követett minket senki.")
end

before(forest_eaves, function(actor, thing)
  if location(actor) ~= forest_eaves then return end
  local deed = action()
  if deed == "look_toward" and direction() == "west" or deed == "show" and thing == gorse_knoll then
    return see_bear()
  end
  if thing ~= thorin or actor == thorin or deed ~= "talk" and deed ~= "ask" then return end
  if bear_is_seen then return refuse("-- Küldjük haza őket -- mondja Thorin. -- Kezdettől ezt mondom.") end
  return thorin_objects()
end)

---@return boolean
local function send_ponies()
  if not bear_is_seen then return thorin_objects() end
  if holder(pony_packs) then return refuse("A málhával együtt? Azt előbb le kellene venni.") end
  tell_all(
    "A pónik elügetnek, és a halomról utánuk cammog valami fekete. Gandalf nem száll le a lováról.\n"
      .. "-- Engem délen várnak -- mondja. -- Ne nézzetek így: itt hagyom nektek Bilbót. Még nem tudjátok, milyen sok "
      .. "az."
  )
  award(4)
  begin_chapter(8)
  return true
end

verb("dismiss", function() return refuse("{thing} nem {megy} sehová.") end)

before("dismiss", lent_ponies, send_ponies)

before("drop", lent_ponies, send_ponies)

before("untie", lent_ponies, send_ponies)
