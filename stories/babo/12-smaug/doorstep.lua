-- The dwarves' work while Bilbó is below: the Mountain shakes, the stores are outside, and nobody is watching the sky.

local SECONDS_BETWEEN_TREMORS = 70
local TREMORS_TO_BURY = 4

local tremors = 0
local lookout = nil

---The company will have eaten during the siege.
stores_are_saved = false

---@return boolean
local function are_buried()
  return tremors >= TREMORS_TO_BURY
end

function shake_mountain()
  tremors = math.min(tremors + 1, TREMORS_TO_BURY + 1)
  start_timer("tremor", SECONDS_BETWEEN_TREMORS)
  if tremors > TREMORS_TO_BURY or holder(food_sacks) ~= open_threshold then return end
  local text = are_buried() and "A Hegy megint megrándul, és a küszöbön az élelmes zsákokra szakad egy szekérnyi "
    .. "törmelék."
    or "{cycle|Odalent megmozdul a sárkány. A küszöb fölött megreped a szikla.|Újabb rengés. A küszöbön kavics kopog "
      .. "az élelmes zsákokon.|A Hegy megremeg. A zsákok fölött már arasznyi a repedés.}"
  tell_in(open_threshold, text)
  tell_in(tunnel_mouth, text)
end

---With the stores indoors, a tremor only keeps the dwarves on their toes.
local function rattle_doorstep()
  if smaug_stage >= AT_DOOR then return end
  start_timer("tremor", SECONDS_BETWEEN_TREMORS)
  local text = "{cycle|Megrándul a Hegy, és kő csapódik oda, ahol az imént a zsákok voltak.|Az alagútból forró szél "
    .. "csap ki. Odalent valaki nagyot sóhajtott.|A mélyben arany zúdul, sokáig. A sárkány a másik oldalára fordult.|"
    .. "Por szitál a mennyezetről. Az ék nyikorog, de tart.|Mély dörmögés jön az alagútból. Szavak is vannak benne, "
    .. "de nem érteni.|Megint reng a föld. A rigó fölrebben, és visszaül.|Az alagút mélye egy pillanatra vörösen "
    .. "dereng.|Kődarab válik le a peremről, és sokára ér a völgybe.|Odalent farok csattan a kövön. A küszöb "
    .. "belesajdul.}"
  tell_in(open_threshold, text)
  tell_in(tunnel_mouth, text)
end

timer("tremor", function()
  if chapter ~= 12 or smaug_is_away() then return end
  if stores_are_saved then return rattle_doorstep() end
  if not are_buried() then shake_mountain() end
end)

local CARRYING = action_set(DEEDS.taking, DEEDS.shoving, DEEDS.putting, "haul", "carry_to", "rescue")

before(food_sacks, function(actor)
  local deed = action()
  if deed == "examine" and are_buried() and not stores_are_saved then
    return handled("Csak egy csücskük látszik ki a törmelék alól.")
  end
  if deed == "dig" and are_buried() and not stores_are_saved then return perform("dig") end
  if not CARRYING[deed] then return end
  if stores_are_saved then return refuse("Jó helyen vannak.") end
  if are_buried() then return refuse("Rajtuk a fél hegyoldal.") end
  if actor ~= dori then return refuse("{actor} {megránt:def} a köteget. Össze van szíjazva, és meg sem moccan.") end
  stores_are_saved = true
  move(food_sacks, tunnel_mouth)
  tell_and_report(
    "{actor} a {actor?hátadra|hátára} {vesz:def} mind a hat zsákot, és {belódít:def} őket az ajtón. -- Legalább "
      .. "éhen nem halunk. Másba igen."
  )
  return true
end)

local ENTERING = action_set("go_to", "enter", "find")

before(tunnel_opening, function(actor)
  if ENTERING[action()] then return act_toward(actor, "go", "east") end
end)

before("dig", open_threshold, function(actor)
  if not are_buried() or stores_are_saved then return end
  if actor ~= bifur then return refuse("Ahány követ {actor} {félrerak}, annyi csúszik a helyére.") end
  tremors = 0
  start_timer("tremor", SECONDS_BETWEEN_TREMORS)
  tell_and_report("{actor} {kihúz} egy követ alulról, és a törmelék magától lecsorog a párkányon. A zsákok megvannak.")
  return true
end)

---Whether someone is up on the rock, and will see Smaug early.
---@return boolean
function sky_is_watched()
  return lookout ~= nil and location(lookout) == open_threshold
end

---@param actor Thing
---@return boolean
local function climb_crag(actor)
  if actor ~= kili then return refuse("{actor} két arasznyit {jut}. A szikla kifelé dől, és alig van rajta fogás.") end
  lookout = actor
  set_leader(actor, nil)
  tell_and_report(
    "{actor} {fölszalad} a sziklára, és {lehasal} a peremén. Innen a főkapuig ellátni: ami ott kijön, arról idejében "
      .. "tudni fogtok."
  )
  return true
end

before("climb", open_threshold, climb_crag)

before("go", open_threshold, function(actor)
  if direction() == "up" then return climb_crag(actor) end
end)

on_enter(tunnel_mouth, function(actor)
  if actor ~= lookout then return end
  lookout = nil
  tell("A sziklán nem maradt őrszem.")
end)
