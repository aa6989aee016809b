-- The thrush, the last light and the keyhole.

---@saved 11-secret-door/rules.lua:dusk
local dusk = 0

scene("last_light", "Durin napja", function()
  show_picture(picture("lonely_mountain"))
  play_tune(tune("e5 -:1 e5 -:1 e5 -:2 a4 c5 e5 a5:4"))
  if sun_was_missed then tell_all("A felhő alja fölhasad, és a nap még egyszer kinéz alóla.") end
  tell_all(
    "Kopp. Kopp. Kopp. A rigó csigát tör a szürke kövön. A nap már félig a föld alatt van, de egy sugara itt felejti "
      .. "magát, végigtapogatja a falat, és megáll derékmagasságban. Ahol megáll, ott egy kulcslyuk van. "
      .. "Mindig is ott volt."
  )
  curtain()
  keyhole_is_lit = true
end)

local DUSK = {
  "A nap lejjebb csúszik, az árnyékok megnyúlnak. A törpök a falat nézik, a fal nem néz vissza.",
  "Az ég alja kivörösödik. A rigó elrepül, és egy csigával a csőrében tér vissza.",
}

---@return boolean|nil
function let_sun_sink()
  if keyhole_is_lit then return end
  if not load_is_hoisted then return refuse("Napnyugtáig van még idő, és Bombur meg a málha odalent vár.") end
  dusk = dusk + 1
  if dusk > #DUSK then play_scene("last_light") else tell_in(rock_bay, DUSK[dusk]) end
  return true
end

-- Until the load is up, waiting is for watching the crows.
before("wait", rock_bay, function()
  if load_is_hoisted and not commander() then return let_sun_sink() end
end)

before("sit", rock_bay, let_sun_sink)

before("sleep", rock_bay, let_sun_sink)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function feed_thrush(actor, thing)
  if thing == well_pulley then return refuse("A rigó nem ilyen csigára gondolt.") end
  if thing ~= garden_snail then return end
  move(garden_snail, nil)
  thrush_is_fed = true
  tell("A rigó elveszi a csigát, és meghajol, ahogy a régi udvarban tanulta. Ezt nem fogja elfelejteni.")
  award(2)
  if load_is_hoisted and not keyhole_is_lit then play_scene("last_light") end
  return true
end

before("give", thrush, feed_thrush)

before("throw_at", thrush, feed_thrush)

before("put_on", grey_stone, feed_thrush)

before("examine", smooth_wall, function()
  if keyhole_is_lit then return refuse("A napsugár egy apró kulcslyukon pihen.") end
end)

---@param actor Thing
---@return boolean|nil
local function look_for_door(actor)
  if location(actor) == rock_bay then return perform("examine", smooth_wall) end
end

before("find", smooth_wall, look_for_door)
before("where", smooth_wall, look_for_door)

on_step(thrush, function()
  if chapter ~= 11 or thrush_is_fed or random(15) ~= 1 then return end
  tell(
    "{first|A rigó megforgat egy üres csigaházat, és sóhajt.|A rigó a szürke kőhöz feni a csőrét, és rátok néz.|"
      .. "A rigó elugrál a zug széléig, de a vizes mohára nem lép rá.|}"
  )
end)

local UNLOCKING = action_set("open", "push", "put_in", "turn", "use")

---@param actor Thing
---@return boolean|nil
local function unlock(actor)
  if not UNLOCKING[action()] or chapter ~= 11 or location(actor) ~= rock_bay then return end
  if not keyhole_is_lit then return refuse("Nincs rajta se kilincs, se kulcslyuk. Egyelőre.") end
  if not can_reach(actor, thror_key) then return refuse("Az ezüstkulcs nincs itt. A sugár türelmes: megvárja.") end
  tell_all(
    "Az ezüstkulcs úgy fordul meg a zárban, mintha tegnap olajozták volna. "
      .. "A falból ajtó lesz, az ajtóból sötétség, és a sötétségből meleg, poshadt szél fúj."
  )
  award(4)
  begin_chapter(12)
  return true
end

before(smooth_wall, unlock)

before(thror_key, unlock)
