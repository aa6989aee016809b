-- Down the scree, a supper of berries, and the eyrie. trees.lua has the night between.

on_map("eagles")

local has_eaten = false
local lord_is_pleased = false

CHAPTERS[6] = {
  title = "Farkasok és sasok",
  start = function()
    assemble(scree_top)
    move(gandalf, scree_top)
    set_leader(gandalf, bilbo)
    tell_all(
      "Megvagytok mind, de a pónik és az elemózsia a hegyben maradt. Sötétedésig messze kell jutni a koboldoktól."
    )
    deal_pages(thorin, kili, bombur)
  end,
  notice = notice_beyond_the_mountains,
  is_hushed = function(room) return room == warg_glade or company_is_treed() end,
  memoir = function()
    if pine_was_scorched then return "Magunk alatt gyújtottuk fel a fát, és a sasok csak másodszorra vettek észre." end
    return "Egy fenyő tetejéről integettem a sasoknak. Otthon ezt nem szoktam mesélni."
  end,
  hint = function()
    if location(bilbo) == scree_top then
      give_hint(
        "Az omladékon nem lehet megállni.",
        "A kéreg jó szánkó, a tuskó kötelet tart, Bifur pedig ásni tud.",
        "Írd be: ülj a kéregre."
      )
    elseif not has_eaten then
      give_hint(
        "Az irtáson van mit enni, de nem mindegy, mit.",
        "Figyeld a fajdot, vagy kérdezd Óint.",
        "Az irtáson: egyél a kék bogyóból."
      )
    elseif not scene_played("eagle_flight") then
      trees_hint()
    else
      give_hint(
        "A saskirály királlyal tárgyal, vagy azzal, aki jót tett vele.",
        "A szárnyát Óin vagy a moha rendbe hozza. Bombur sültje is megenyhíti.",
        "A fészekben: Óin, gyógyítsd meg a sast; beszélj a sassal."
      )
    end
  end,
}

-- The scree

---@param text string
---@return boolean
local function descend(text)
  tell_all(text)
  award(3)
  keep(rope, bofur)
  move(bark_sled, nil)
  assemble(scree_foot)
  move(gandalf, scree_foot)
  show_surroundings()
  share_notices(bilbo)
  return true
end

---@return boolean
local function ride_bark()
  return descend("Mind a kéregre ültök, Bombur leghátul. Ami ezután jön, az zaj, por és egy hosszú, közös kiáltás.")
end

---@return boolean
local function climb_scree()
  if rope.tied_to ~= scree_stump then
    return refuse("Az omladék minden lépésre megindul. Talpon ezt nem ússzátok meg.")
  end
  hand_to(rope, bofur)
  return descend("A kötélbe kapaszkodva, háttal ereszkedtek le. Kili jön utolsónak, és a kötelet is hozza.")
end

verb("slide", function() return refuse("Itt nincs min lecsúszni.") end)

before("slide", scree_top, ride_bark)

before("enter", bark_sled, ride_bark)

before("use", bark_sled, ride_bark)

before("climb", scree_top, climb_scree)

before("jump", scree_top, climb_scree)

before("go", scree_top, function()
  if direction() == "down" or direction() == "east" then return climb_scree() end
end)

before("dig", scree_top, function(actor)
  if actor ~= bifur then return refuse("A gödör rögtön betemeti magát. Tudni kellene, melyik kő tartja a többit.") end
  return descend("Bifur megkopogtatja a hegyet, kihúz belőle három követ, és az omladék lépcsővé rendeződik.")
end)

-- Supper

---@return boolean
local function name_berries()
  tell("-- A kék áfonya -- mondja Óin. -- A fekete is ehető, de csak egyszer.")
  return true
end

before("ask", berry_slope, function(_, thing)
  if thing == oin then return name_berries() end
end)

---@param actor Thing
---@return boolean|nil
local function eat_berries(actor)
  if action() == "examine" and actor == oin then return name_berries() end
  if action() ~= "eat" and action() ~= "taste" and action() ~= "take" then return end
  if has_eaten then return refuse("Már csak a levele maradt.") end
  has_eaten = true
  tell("Nekiestek az áfonyának. Mire elfogy, minden szakáll lila, és Bombur is hajlandó továbbmenni.")
  award(3)
  return true
end

before(blue_berries, eat_berries)

before(black_berries, function(actor)
  if action() == "examine" and actor == oin then return name_berries() end
  if action() == "eat" or action() == "taste" or action() == "take" then
    return refuse("-- Azt ne! -- rikkantja Óin, aki máskor semmit sem vesz észre. -- Nadragulya!")
  end
end)

-- Whatever is aimed at the bird stays in the hand.
before("throw_at", berry_slope, function()
  return refuse("A fajd már a mozdulatra a bokor mögé lép. Kár volna bármit utána hajítani.")
end)

before("go", berry_slope, function()
  if direction() == "south" and not has_eaten then
    return refuse("Két napja nem ettetek. Éhgyomorra egy tapodtat sem!")
  end
end)

-- The eyrie

---@param text string
---@return boolean
local function please_lord(text)
  tell_all(text)
  if not lord_is_pleased then award(2) end
  lord_is_pleased = true
  return true
end

---@param actor Thing
---@param thing Handle|nil
---@return boolean|nil
local function mend_wing(actor, thing)
  if is_hero(thing) then return end
  if actor ~= oin and not can_reach(actor, ledge_moss) then
    return refuse("Vérezne, és nincs mit a sebre tenni.")
  end
  if not holder(wing_arrow) then return refuse("A szárny már rendben van.") end
  move(wing_arrow, nil)
  return please_lord("A nyílhegy kijön, a sebet bekötitek. A király kitárja a szárnyát. -- Kérjetek valamit -- mondja.")
end

before("heal", eagle_nest, mend_wing)

before("rescue", eagle_nest, mend_wing)

before("pull", wing_arrow, mend_wing)

before("take", wing_arrow, mend_wing)

before("put_on", wing_arrow, mend_wing)

before("cook", eagle_ledge, function(actor)
  if actor ~= bombur or not can_reach(actor, eagle_hare) then return end
  move(eagle_hare, nil)
  return please_lord(
    "Bombur ropogósra süti a nyulat, és felküldi a fészekbe. -- Ezt eddig rosszul csináltuk -- szól le a király."
  )
end)

---@param actor Thing
---@return boolean
local function ask_for_lift(actor)
  if actor ~= thorin and not lord_is_pleased then
    return refuse(
      "-- Nem vagyunk öszvérek -- mondja a sas. -- Kicsoda kéri, és mit tett értem? -- Megmozdítja a bal szárnyát, "
        .. "és felszisszen."
    )
  end
  tell_all("-- A nagy folyóig elviszünk -- bólint a saskirály. -- Aki fészkelődik, azt félúton letesszük.")
  move(ledge_moss, nil)
  move(eagle_hare, nil)
  begin_chapter(7)
  return true
end

before("give", eagle_lord, function(_, thing)
  if thing == eagle_hare then return refuse("-- Nyersen én is tudom -- mondja a sas.") end
end)

before("cook", eagle_nest, function() return refuse("Tűz a párkányon van.") end)

before("wave", eagle_nest, ask_for_lift)

before("call_for_help", eagle_nest, ask_for_lift)

before("seek_help", eagle_lord, ask_for_lift)

before("greet", eagle_lord, ask_for_lift)

before("talk", eagle_lord, ask_for_lift)

before("ask", eagle_lord, ask_for_lift)

before("enter", eagle_lord, ask_for_lift)

before("climb", eagle_lord, ask_for_lift)
