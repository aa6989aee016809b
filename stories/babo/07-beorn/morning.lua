-- The morning's work: one group bakes in the hall, the other sees to the water, and the goat visits both.

cakes_were_spoilt = false
water_tastes_of_goat = false

local BAKED, SCORCHING, BURNT = 2, 6, 9
local GOAT_ROUND = { beorn_yard, beorn_stable, beorn_hall, spring_garden }

local skin_is_down = false

function begin_morning_work()
  move(honey_dough, beorn_hall)
  move(beorn_goat, beorn_yard)
  set_leader(bombur, nil)
  set_leader(gloin, bombur)
  restart_beat()
  tell_all("Bombur le sem veszi a szemét a tésztáról: ő innen nem mozdul. Glóin vele marad, mert odakint harmat van.")
end

---@return boolean
local function skin_hangs() return not skin_is_down and holder(water_skin) == beorn_stable end

---@return boolean # whether there was one to give
function baking_hint()
  if holder(honey_dough) and not is(clay_oven, "lit") then
    give_hint(
      "A csarnokban hideg a kemence.",
      "A nyirkos fával Glóin elbánik, de az égő lámpás is segít.",
      "A csarnokban: Glóin, gyújtsd meg a kemencét."
    )
    hint_at(beorn_hall, gloin)
  elseif holder(honey_dough) then
    give_hint("A tészta szakácsra vár.", "Bombur ért hozzá.", "A csarnokban: Bombur, süsd meg a tésztát.")
    hint_at(beorn_hall, bombur)
  elseif skin_hangs() then
    give_hint(
      "Amíg a kalács sül, a többiek hozhatják a tömlőt az istállóból.",
      "Kili fölmászik érte, Fili leveri, a szekérrúddal pedig bárki eléri.",
      "Az istállóban: Kili, mássz fel a tömlőért; vedd fel a tömlőt."
    )
    hint_at(beorn_stable, kili)
  elseif holder(honey_cakes) == clay_oven then
    give_hint(
      "A kalácsot ki kell venni, mielőtt odaég.",
      "Akkor jó, amikor már illata van.",
      "A csarnokban: várj; várj; vedd ki a mézeskalácsot."
    )
    hint_at(beorn_hall)
  else
    return false
  end
  return true
end

-- The oven

---@param actor Thing
---@return boolean
local function fire_oven(actor)
  if is(clay_oven, "lit") then return refuse("Már duruzsol.") end
  if not holder(honey_dough) then return refuse("Minek? Nincs mit sütni benne.") end
  if actor == gloin then
    tell("{actor} {átrak:def} a hasábokat, és egyetlen szikrát {üt}. A kemence felmordul.")
  elseif is(lantern, "lit") and can_reach(actor, lantern) then
    tell("{actor} addig {tart:def} a lámpást a hasábok alá, amíg meg nem adják magukat.")
  else
    return refuse("A hasábok nyirkosak. Sisteregnek egyet, és ennyiben maradnak.")
  end
  set(clay_oven, "lit")
  return true
end

before("light", clay_oven, fire_oven)

before("heat", clay_oven, fire_oven)

before("make_fire", beorn_hall, fire_oven)

-- "Rakj tüzet" finds the hearth's fire, which burns already.
before("light", beorn_hall, function(actor, thing)
  if holder(honey_dough) and thing and is(thing, "scenery") then return fire_oven(actor) end
end)

before("extinguish", clay_oven, function() return refuse("Majd kialszik magától. A komondor vigyáz rá.") end)

---@param actor Thing
---@return boolean|nil
local function bake(actor)
  if not holder(honey_dough) then return end
  if actor ~= bombur then return refuse("A tészta könyékig ragad, és nem enged. Érzi, hogy nem értesz hozzá.") end
  if not is(clay_oven, "lit") then return refuse("A kemence hideg, mint a kút.") end
  move(honey_dough, nil)
  move(honey_cakes, clay_oven)
  restart_beat()
  tell("{actor} {gyúr}, {nyújt}, {szaggat}, és alig {eszik} belőle. A kalács sülni kezd.")
  return true
end

before("cook", beorn_hall, bake)

before("squeeze", honey_dough, bake)

before("put_in", clay_oven, function(actor, thing)
  if thing == honey_dough then return bake(actor) end
  return refuse("Az nem lenne jobb tőle, ha megsülne.")
end)

before(honey_cakes, function()
  local is_wanted = DEEDS.taking[action()] or action() == "pull_out" or action() == "take_away"
  if is_wanted and holder(honey_cakes) == clay_oven and press(clay_oven, 0) < BAKED then
    return refuse("Még sápadt, és a közepe nyers. Illata sincs.")
  end
end)

local function let_cakes_bake()
  if holder(honey_cakes) ~= clay_oven then return end
  local time = press(clay_oven, 1)
  if time == BAKED then
    tell_all("Mézillat járja be a tanyát. A méhek is fölnéznek.")
  elseif time == SCORCHING then
    tell_all("A mézillatba valami kesernyés keveredik.")
  elseif time == BURNT then
    cakes_were_spoilt = true
    move(honey_cakes, beorn_hall)
    tell_all(
      "Fekete füst dől a csarnokból. A komondor a lapáttal kirántja a kalácsot, és leteszi a küszöbre. A fele szén, "
        .. "a másik felével kell átkelni az erdőn."
    )
  end
end

-- The skin

---@param text string
---@return boolean
local function bring_skin_down(text)
  skin_is_down = true
  move(water_skin, beorn_stable)
  water_skin:become("unhooked")
  tell(text)
  return true
end

local REACHING = action_set(
  DEEDS.taking, "take_down", "climb", "jump", "throw_at", "attack", "pull", "push", "use", "poke", "fetch"
)

before(beorn_stable, function(actor, thing, target, tool)
  local deed = action()
  if not skin_hangs() or not REACHING[deed] or location(actor) ~= beorn_stable then return end
  local is_poled = tool == cart_pole or thing == cart_pole and deed == "use" or contains(actor, cart_pole)
  if thing ~= water_skin and target ~= water_skin and deed ~= "climb" and not (deed == "use" and is_poled) then
    return
  end
  if is_poled then return bring_skin_down("{actor} {megbök:def} a tömlőt a rúddal, és az a szénába pottyan.") end
  if actor == kili then
    return bring_skin_down("{actor} {felszalad} az oszlopon, {köszön} a fecskéknek, és {ledob:def} a tömlőt.")
  end
  if actor == fili then return bring_skin_down("{actor} {elhajít} egy patkót, és a tömlő a szénába pottyan.") end
  if deed == "throw_at" then return refuse("Csak a fecskefészket találnád el, és azt Beorn megtudná.") end
  return refuse("Beorn oda akasztotta, ahol neki kézre esik. Két törpnyi hiányzik hozzá.")
end)

-- The goat

local function goat_moves()
  if not holder(beorn_goat) then return end
  local room = walk_round(
    beorn_goat,
    GOAT_ROUND,
    "{cycle|A kecske továbbáll|A kecskének dolga akad|A kecske elkocog|A kecske mekeg egyet, és elindul|"
      .. "A kecske sarkon fordul} {1} felé.",
    "{cycle|Beállít a kecske, és körülnéz, mi ehető|Paták kopognak: itt a kecske|Megjön a kecske, pontosan, mint az "
      .. "adószedő|Előbb a szaga érkezik meg, aztán a kecske|Itt a kecske, és még mindig rág valamit}."
  )
  if room == spring_garden then
    tell_in(room, "{cycle|Mind a négy lábával beleáll a vályúba|Megint a vályúban hűsöl|A szakállát a vízbe lógatja|"
      .. "Nagyot tüsszent a vályúba|A vályúban áll, és a saját képét rágja}.")
  elseif room == beorn_hall and not cakes_were_spoilt then
    if not holder(honey_dough) and holder(honey_cakes) ~= beorn_hall then return end
    if hero_in(room) then
      return tell_in(room, "{first|Az útravalót méregeti, de amíg látják, nem mer hozzányúlni.|}")
    end
    cakes_were_spoilt = true
    tell_all("A csarnokból elégedett mekegés hallatszik. Senki sem őrizte az útravalót, és a fele odavan.")
  end
end

local SHOOING = action_set(DEEDS.breaking, DEEDS.shoving, DEEDS.taking, "dismiss", "send_away", "threaten", "scold")

before(beorn_goat, function(actor)
  if not SHOOING[action()] then return end
  if actor ~= dwalin then
    return refuse("A kecske leszegi a fejét, és farkasszemet néz. Csak annak enged, aki nála is konokabb.")
  end
  move(beorn_goat, nil)
  tell(
    "{actor} {leguggol}, és szó nélkül {néz:def} a kecskét. Az sokáig bírja, aztán fölmegy a tetőre, és ott is marad."
  )
  return true
end)

function morning_beat()
  let_cakes_bake()
  goat_moves()
end
