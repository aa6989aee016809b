-- One holds the mirror in the tower, while another reads the map on the terrace.

---@saved 03-rivendell/rules.lua:mirror_holder
local mirror_holder = nil

---@return boolean|nil
function is_beam_cast()
  return mirror_holder and location(mirror_holder) == moon_tower and holder(silver_tray) == mirror_holder
end

---@return Thing|nil
function beam_caster() return is_beam_cast() and mirror_holder or nil end

function lower_mirror()
  mirror_holder = nil
  silver_tray.pressure = nil
end

local MOON_VERSE = "„Ezt az ajtót csákány, varázsszó nem nyitja:\nrigó a kapusa, alkonyat a titka.\n"
  .. "Durin napján ülj a szürke kőhöz veszteg,\ns hol a fény megpihen, ott a zárat lesd meg.”"

scene("moon_letters", "A holdbetűk", function()
  show_picture(picture("rivendell"))
  play_tune(tune("a4:2 c5 e5:2 d5 c5:2 b4 a4:4"))
  tell_all(
    "A toronyból érkező sugár megáll a térképen. Az üres margón ezüst betűk ütnek át, egyik a másik után, mint dér az "
      .. "ablakon. Elrond, aki nesztelenül odalépett, felolvassa:"
  )
  tell_all(MOON_VERSE)
  tell_all("-- Durin napja az ősz végén van -- mondja Thorin. -- Addig át kell érnünk a fél világon.")
  curtain()
  award(6)
  mirror_holder = nil
  move(silver_tray, elrond_hall)
  set(lantern_bearers, "hidden")
  assemble(elrond_porch, true)
  move(gandalf, elrond_porch)
  set_leader(gandalf, bilbo)
  tell_all(
    "Elrond mindenkit a tornácra hívat, a tálcát pedig visszakéri a konyha. Már málházzák a pónikat: "
      .. "még holdvilágnál indulhattok."
  )
  show_surroundings()
end)

local AIMING = action_set(DEEDS.putting, "hold_fast", "hold_up", "turn", "use", "show")

before(moon_tower, function(actor, thing)
  if location(actor) ~= moon_tower then return end
  local is_aimed = thing == silver_tray and AIMING[action()] or action() == "hold_fast" and contains(actor, silver_tray)
  if not is_aimed or scene_played("moon_letters") then return end
  if list_contents(silver_tray, "things") > 0 then
    return refuse("Amíg van rajta valami, nem tükröz.")
  end
  if holder(silver_tray) == commander() then give_to(silver_tray, actor) end
  if not in_hand(actor, silver_tray) then return false end
  mirror_holder = actor
  silver_tray.pressure = nil
  set_leader(actor, nil)
  for hero in heroes() do
    if leader(hero) == actor then set_leader(hero, nil) end
  end
  tell(
    "A törött keret nem tartja meg, így hát {actor} kézben {tart:def} a tálcát. "
      .. "A holdfény megtörik rajta, és ezüst rúdként ér le a teraszig. Ha megmozdul a kéz, odalent kialszik."
  )
  tell_in(moon_terrace, "A toronyból holdsugár vetül a kőasztalra.")
  return true
end)

on_enter(moon_terrace, function(actor)
  if is_beam_cast() then tell_to(actor, "A kőasztalon tenyérnyi holdfény remeg.") end
end)

local READING = action_set("read", "examine", "put_on", "put_in", "hold_fast", "use", "open")

before(thror_map, function(actor)
  local is_known = chapter > 3 or scene_played("moon_letters")
  if action() == "read" and is_known then return handled(MOON_VERSE) end
  if action() == "read" and chapter < 3 then
    if actor == ori then return handled(answer_of(ori, thror_map)) end
    return perform("examine", thror_map)
  end
  if chapter ~= 3 or is_known or not READING[action()] then return end
  if location(actor) ~= moon_terrace then
    if action() == "read" then
      return refuse("Ami látszik rajta, azt már kívülről tudjátok. De minek rá ekkora margó?")
    end
    return
  end
  if not is_beam_cast() then
    return refuse("A margó üres marad. Holdfény kellene rá, de az most csak a toronyba süt be.")
  end
  if lanterns_dazzle() then
    return refuse(
      "A margón megcsillan valami, de a tündék lampionjai elmossák a holdfényt. Amíg itt táncolnak, nem látszik."
    )
  end
  play_scene("moon_letters")
  return true
end)
