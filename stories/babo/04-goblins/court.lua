-- The Great Goblin's hall: one holds the floor while another puts out the fire.

---@saved 04-goblins/caves.lua:orator
local orator = nil
local has_had_hearing = false

local SPEECH_ENDS = 8

---The orator goes on, until he runs out of words.
function sit_in_court()
  if not orator then
    return tell_in(
      goblin_hall, "{first|A Nagy Kobold a trón karfáján dobol. -- Nos? Ki beszél?|Egy kobold sorra megtapogatja a "
        .. "foglyokat, és Bombur mellé krétával keresztet rajzol.|Odakint pónik nyerítenek, "
        .. "aztán már nem.|-- Unatkozom -- mondja a Nagy Kobold, és erre az őrök is elsápadnak.|Behoznak egy ládát. "
        .. "Csörög.|}"
    )
  end
  local length = press(great_goblin, 1)
  if length == SPEECH_ENDS then
    orator, great_goblin.pressure, has_had_hearing = nil, nil, true
    tell_in(
      goblin_hall, "{cycle|A szónok kifogy a szuszból. A Nagy Kobold tapsol, aztán jutalmul mindenkire rávág egyet a "
        .. "hajcsár. Megint száz szem figyel. -- Tud még valaki valamit?|A szónok elhallgat, és a hajcsár megint "
        .. "körbejár az ostorral. Minden szem visszafordul a foglyokra.|Ennek is vége. -- Tovább! -- bömböli a Nagy "
        .. "Kobold, és a csarnok újra titeket bámul.}"
    )
  elseif length == SPEECH_ENDS - 2 then
    tell_in(goblin_hall, "{cycle|A szónok rekedni kezd. A hátsó sorokban már forgolódnak.|A szónok torka kapar. Egy "
      .. "kobold már a foglyok felé sandít.|A szónok ismételni kezdi magát, és ez még a koboldoknak is föltűnik.}")
  elseif length % 2 == 1 then
    tell_in(
      goblin_hall,
      orator == bofur and "{first|Bofur új versszakba kezd.|A koboldok már ütemre verik a pajzsukat.|}"
        or "{first|Thorin a dédapja érdemeinél tart. A Nagy Kobold bólogat.|Thorin rátér a hágók vámjának "
          .. "történetére. Egy őr állva elalszik.|}"
    )
  end
end

---@param actor Thing
---@param text string
---@return boolean
local function hold_court(actor, text)
  if orator then return refuse("Minden szem a szónokon van. Kár volna most másra terelni őket.") end
  orator = actor
  tell(text)
  tell("Minden kobold odafordul. A foglyok sorára senki sem ügyel.")
  if not has_had_hearing then award(3) end
  has_had_hearing = true
  return true
end

---@param actor Thing
---@return boolean
local function douse(actor)
  if not orator then
    return refuse("Száz szem figyel, és egy ostor máris csattan. Jobb dolguk úgysincs, mint titeket nézni.")
  end
  if actor ~= bilbo and actor ~= nori then
    return refuse("A lánc nem ér el odáig, és ezen a csuklón szorosan áll a bilincs.")
  end
  tell("{actor} {kibújik} a bilincsből, {odaoson} a dézsához, és {kirúg:def} a rövidebbik lábát.")
  award(4)
  tell_all(
    "A tűz egyetlen hosszú szisszenéssel kimúlik. A sötétben kék láng lobban: Glamdring az, és aki tartja, eddig egy "
      .. "oszlop mögött várt erre. A Nagy Kobold lefordul a trónról, a lánc szétpattan.\n"
      .. "-- Futás! -- kiáltja Gandalf. Három kanyarral odébb Bilbó kezébe nyomja a lámpást, rákoppint, "
      .. "és az meggyullad. Mögöttetek megszólalnak a dobok."
  )
  move(great_goblin, nil)
  assemble(goblin_tunnel)
  move(gandalf, goblin_tunnel)
  set_leader(gandalf, bilbo)
  hand_to(lantern, bilbo)
  set(lantern, "lit")
  restart_beat()
  show_surroundings()
  share_notices(bilbo)
  safe_point()
  return true
end

local PLEADING = action_set(DEEDS.talking, "answer", "flatter", "request")
local SPILLING = action_set(
  DEEDS.shoving, DEEDS.breaking, "pour", "empty", "extinguish", "use", "turn", "shake", "take", "throw_at", "go_to"
)

before(goblin_hall, function(actor, thing)
  if location(actor) ~= goblin_hall then return end
  local deed = action()
  if deed == "sing" then
    if actor ~= bofur then return refuse("Egy csont repül feléd. Ennél még ők is szebben énekelnek.") end
    return hold_court(actor, "{actor} {rázendít} a negyven versszakos nótára. A refrént már a koboldok is fújják.")
  elseif PLEADING[deed] and (not thing or not is_hero(thing)) then
    if actor ~= thorin then
      return refuse("-- Szolgával nem tárgyalok! -- bömböli a Nagy Kobold. -- Ki a vezéretek?")
    end
    return hold_court(
      actor,
      "-- Mélységek ura! -- kezdi Thorin. -- Engedd meg, hogy röviden bemutatkozzam, az ősapámtól fogva.\n"
        .. "A Nagy Koboldot még senki sem szólította így. Hátradől."
    )
  elseif (thing == slop_tub or thing == goblin_fire) and SPILLING[deed] then
    return douse(actor)
  elseif deed == "attack" or deed == "go" or deed == "leave" or deed == "cut" or deed == "light" then
    return refuse("Láncon, száz kobold között, ekkora fényben?")
  elseif thing == goblin_chain and deed ~= "examine" then
    return refuse(text_of(goblin_chain))
  end
end)
