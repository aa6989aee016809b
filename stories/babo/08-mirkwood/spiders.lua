-- The spiders: Bilbó frees himself and finds the colony. rescue.lua gets the dwarves down, and then they need a cure.

local is_lured = false

---@return boolean
function swarm_is_lured() return is_lured end

---@param is_away boolean
function set_swarm_lured(is_away) is_lured = is_away end

scene("sting_named", "Fullánk nevet kap", function()
  play_tune(tune("e4 a4 b4 e5:3"))
  tell_to(
    bilbo,
    "A pók ugrik, a tőr előrelendül, és egyszerre nagy csend lesz. Pedig {bilbo} otthon pohárral "
      .. "{visz:def} ki a pókot a kamrából.\n-- Kicsi vagy, és csípsz -- {mond:def} a pengének. "
      .. "Így kapja a Fullánk nevet."
  )
  curtain()
  sting:become("named")
  move(lone_spider, nil)
  award(4)
end)

function spiders_strike()
  for hero in heroes() do
    place_hero(hero, cocoon_branch)
    move(hero, cocoons)
  end
  place_hero(bilbo, web_thicket)
  local lacked_sting = bearer(sting) ~= bilbo
  hand_to(sting, bilbo)
  if bearer(the_ring) ~= bilbo then ring_returns() end
  unset(the_ring, "worn")
  move(leg_threads, web_thicket)
  move(lone_spider, web_thicket)
  local played = page_owner()
  give_page(fili, 2)
  give_page(balin, 3)
  give_page(kili, 4)
  give_page(bilbo, 1)
  tell_new_hero(played)
  move(thorin, nil)
  for hero in heroes() do
    if holder(hero) == cocoons then tell_to(hero, "Fejjel lefelé lógsz, bepólyálva. (Bilbóhoz: ablak 1.)") end
  end
  tell_to(bilbo, "Arra ébredsz, hogy valaki gondosan betakargatja a lábadat. Fonállal.")
  if lacked_sting then
    tell_to(bilbo, "Valami nyomja az oldaladat. A tőröd: a nagy kavarodásban valaki a kezedbe nyomta.")
  end
  safe_point()
end

function spiders_hint()
  if location(lone_spider) then
    give_hint("Bilbónál van penge.", "Előbb a lábát szabadítsd ki.", "Írd be: vágd el a fonalat; szúrd le a pókot.")
    hint_as(bilbo)
  elseif holder(fili) == cocoons then
    give_hint(
      "A törpöket keletre hurcolták. Észrevétlenül kell odajutni.",
      "A gyűrűvel fölmászhatsz a gubókhoz.",
      "Bilbóval, a vastag ágon: vágd fel a gubót."
    )
    hint_holds(bilbo, sting)
    hint_unseen()
    hint_as(bilbo, cocoon_branch)
  elseif location(balin) == cocoon_branch then
    rescue_hint()
  else
    give_hint(
      "A marásokra orvosság kell.",
      "Az útifűből Óin borogatást, Bombur főzetet készít.",
      "Írd be: Óin, gyógyítsd meg a törpöket."
    )
  end
end

-- Alone

---@param actor Thing
---@return boolean
local function cut_loose(actor)
  if not in_hand(actor, sting) then return false end
  move(leg_threads, nil)
  tell("A penge úgy szalad át a fonálon, mint a vajon. A pók meglepetten hátrál, aztán ugrásra készül.")
  return true
end

before("cut", leg_threads, cut_loose)

before("untie", leg_threads, cut_loose)

before("rescue", web_thicket, function(actor)
  if location(leg_threads) then return cut_loose(actor) end
end)

before("smash", leg_threads, function() return refuse(text_of(leg_threads)) end)

---@param actor Thing
---@return boolean
local function stab_spider(actor)
  if location(leg_threads) then return refuse("Összekötött lábbal nem éred el.") end
  if not in_hand(actor, sting) then return false end
  play_scene("sting_named")
  return true
end

before("attack", lone_spider, stab_spider)

before("cut", lone_spider, stab_spider)

before("go", web_thicket, function()
  if location(leg_threads) then return refuse("A lábad össze van kötve.") end
  if location(lone_spider) then return refuse("A pók a fonalain minden lépésedet megérzi, és eléd áll.") end
end)

-- The colony

---@param actor Thing
---@return boolean|nil
local function goes_unseen(actor)
  if exit_to(location(actor), direction()) ~= spider_colony or is_invisible(actor) then return end
  return refuse("Ott ötven pók van. Aki látható, az vacsora.")
end

before("go", dry_streambed, goes_unseen)

before("go", cocoon_branch, goes_unseen)

---@param thing Handle
---@return boolean|nil
local function keep_ring_on(_, thing)
  if thing == the_ring then return refuse("Ennyi szem előtt? A gyűrű maradjon, ahol van.") end
end

before("take_off", spider_colony, keep_ring_on)

before("take_off", bramble_patch, keep_ring_on)

before("climb", hanging_thread, function(actor)
  return act_toward(actor, "go", location(actor) == spider_colony and "up" or "down")
end)

---@return boolean
local function too_near() return refuse("Innen csak a törpökre hoznád őket.") end

before("taunt", cocoon_branch, too_near)

before("taunt", spider_colony, too_near)

before("sing", spider_colony, too_near)

before("shout", spider_colony, too_near)

before("throw_at", spider_colony, too_near)

-- The remedy

---@param text string
---@return boolean
local function cure(text)
  tell_all(text)
  award(3)
  tell_all(
    "Balin megszámolja a társaságot, aztán még egyszer. -- Hol van Thorin? -- kérdi.\nA fák mögül íjak bújnak elő, "
      .. "mindegyik mögött egy tünde. {bilbo} még éppen be {tud} lépni egy bokor mögé."
  )
  begin_chapter(9)
  return true
end

---@param actor Thing
---@return boolean
local function poultice(actor)
  if actor ~= oin then return refuse("Rágni kell? Főzni? Rákötni? Találomra csak ártanál.") end
  return cure("-- Megmondtam, hogy útifű! -- Óin rág, tapaszt, kötöz, és a törpök lassan visszakapják a színüket.")
end

before("heal", cold_fire_ring, poultice)

before("rescue", cold_fire_ring, poultice)

before("take", plantain, poultice)

before("put_on", plantain, poultice)

before("smash", plantain, poultice)

before("use", plantain, poultice)

before("cook", cold_fire_ring, function(actor)
  if actor == bombur then
    return cure("Bombur főzetet forral az útifűből. Olyan rossz, hogy mindenki talpra ugrik tőle.")
  end
end)
