-- The door must be shut before Smaug comes, with nobody left outside.

---@saved 12-smaug/dragon.lua:door_holder
local door_holder = nil

scene("smaug_flies", "Smaug kirepül", function()
  tell_all(
    "Az ajtó becsukódik, és a következő pillanatban a túloldalán elolvad a fű, a szürke kő és minden, ami kint "
      .. "maradt. A Hegy kong az ütésektől."
  )
  if smaug_knows_name then
    tell_all("-- Zsákos! -- bömböli odakint Smaug. -- Mindenki tudja meg, kinek köszönheti ezt az éjszakát!")
  elseif riddling_title then
    tell_all("Odakint Smaug bömböl: -- Még hogy „{1:text}”! Majd adok én neked talányt!", riddling_title)
  end
  tell_all(
    smaug_knows_lake and "A szárnycsapások nyílegyenesen dél felé húznak. Tudja, hová megy."
      or "Nem tudja, kin álljon bosszút, ezért órákig a hegyoldalt perzseli. Csak éjfél után fordul dél felé."
  )
  tell_all("Erre nincs többé kijárat: a kincsestermen át kell a főkapuhoz jutni.")
end)

---@param points integer
---@return boolean
local function shut_door(points)
  smaug_stage = AT_HALLS
  for hero in heroes() do
    if location(hero) ~= tunnel_mouth and location(hero) ~= open_threshold then
      tell_all("{1} a dörgésre {visszarohan} a többiekhez.", hero)
    end
  end
  if bearer(rope) ~= bofur then tell_all("Bofur föltekeri a kötelet, és a vállára veti.") end
  assemble(tunnel_mouth, true)
  keep(lantern, bilbo)
  hand_to(rope, bofur)
  rope.tied_to = nil
  move(smaug, nil)
  move(smaug_tail, nil)
  move(smaug_chest, nil)
  set(smaug_lair, "dark")
  set(red_nook, "dark")
  set(lantern, "lit")
  unset(glittering_gems, "hidden")
  move(stone_door, nil)
  play_scene("smaug_flies")
  if points > 0 then award(points) end
  safe_point()
  show_surroundings()
  return true
end

timer("smaug_circles", function()
  if smaug_stage ~= AT_DOOR or chapter ~= 12 then return end
  tell_all("A gerinc mögött vörösen dereng az ég. Smaug befordult a nyugati oldalra.")
  start_timer("smaug_strikes", 120)
end)

timer("smaug_strikes", function()
  if smaug_stage ~= AT_DOOR or chapter ~= 12 then return end
  dwalin.is_hurt = true
  tell_all(
    "Elkéstetek: a küszöbön nappali világosság támad. Dwalin mindenkit belök az alagútba, kirúgja az éket, és "
      .. "utolsónak ugrik, égő háttal. -- Semmiség -- mondja, de a karját nem bírja fölemelni."
  )
  set_actor(bilbo)
  shut_door(0)
end)

---@return boolean
local function too_early()
  return refuse("Amíg nem muszáj, maradjon nyitva: belül nincs rajta kilincs.")
end

verb("hold_fast", function(actor, thing)
  if thing == stone_door then return end
  if is(thing, "fixed") then return refuse("{thing} támasz nélkül is {megáll}.") end
  return perform(contains(actor, thing) and "hold_up" or "take", thing)
end)

local HOLDING = action_set("hold_fast", "take", "push", "lean", "wedge")

before(stone_door, function(actor)
  local deed = action()
  if not HOLDING[deed] and deed ~= "close" and deed ~= "lock" and deed ~= "pull" then return end
  if smaug_stage ~= AT_DOOR then return too_early() end
  if not HOLDING[deed] or location(actor) ~= tunnel_mouth then return refuse(text_of(stone_door)) end
  door_holder = actor
  set_leader(actor, nil)
  tell("{actor} vállal az ajtónak {feszül}. Így már nem csapódhat be.")
  return true
end)

local LOOSENING = action_set(DEEDS.taking, DEEDS.shoving, DEEDS.breaking)

before(door_wedge, function(actor)
  if action() ~= "tie" and not LOOSENING[action()] then return end
  if smaug_stage ~= AT_DOOR then return too_early() end
  if action() == "tie" then
    if not can_reach(actor, rope) then return refuse("Ehhez a kötél is kellene.") end
    move(rope, tunnel_mouth)
    rope.tied_to = door_wedge
    tell("{actor} {átfűz:def} a kötelet az ék karikáján, a másik végét pedig {bedob:def} az alagútba.")
    return true
  end
  if not door_holder or location(door_holder) ~= tunnel_mouth then
    return refuse("Az ék megmozdul, és vele az ajtó is. Így rögtön becsapódna, és aki az éket húzza, kint rekedne.")
  end
  tell_all(
    "Az ék kiszalad. {1} recsegő derékkal {tart:def} az ajtót, amíg az utolsó csuklya is be nem csusszan.",
    door_holder
  )
  return shut_door(5)
end)

before("pull", tunnel_mouth, function(_, thing)
  if thing ~= rope or rope.tied_to ~= door_wedge then return end
  tell_all("Aki kint volt, beugrik. A kötél megfeszül, az ék kiszalad.")
  return shut_door(5)
end)
