-- The Great Goblin's hall, and the flight from it.

local orator = nil
local has_had_hearing = false
local has_passed_archers = false
local is_wedged = false

local COUNTERWEIGHT = 80

---@return boolean
function gate_holds_company() return not location(great_goblin) and not is_wedged end

function goblin_hint()
  if location(great_goblin) then
    give_hint(
      "Amíg minden szem rajtatok van, moccanni sem lehet. Sötétben más volna.",
      "Thorin szónoklata vagy Bofur dala leköti őket. Közben Bilbó vagy Nori a dézsához fér.",
      "Írd be sorban: Thorin, beszélj a Nagy Kobolddal; borítsd fel a dézsát."
    )
  elseif not has_passed_archers then
    give_hint(
      "A tárnától keletre íjászok lesnek. Előbb nézz be a műhelybe: az üldözőket Glóin füstje vagy Bifur omlása "
        .. "feltartja.",
      "Csak arra lőnek, amit látnak, őrségváltáskor pedig semmire.",
      "A tárnában: oltsd el a lámpást; kelet; kelet."
    )
  elseif not is_wedged then
    give_hint(
      "A rácsot a csörlőkamra kosara emeli, ha elég nehéz, ami benne van.",
      "Üljön bele Bombur, más pedig ékelje ki a rácsot a műhely vasrúdjával. Dori a dúcfát is elbírja.",
      "A kapualjban: Bombur, menj északra, és ülj be a kosárba; Dori, menj északra, vedd fel a dúcfát, menj délre, és "
        .. "ékeld ki a rácsot."
    )
  else
    give_hint(
      "A rácson túl híd van. Ne hagyd a koboldoknak.",
      "Dwalin ökle vagy egy tünde penge elbánik vele.",
      "A hasadéknál: Dwalin, törd össze a hidat."
    )
  end
end

-- The hall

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
      goblin_hall, "A szónok kifogy a szuszból. A Nagy Kobold tapsol, aztán jutalmul mindenkire rávág egyet a "
        .. "hajcsár. Megint száz szem figyel. -- Tud még valaki valamit?"
    )
  elseif length == SPEECH_ENDS - 2 then
    tell_in(goblin_hall, "A szónok rekedni kezd. A hátsó sorokban már forgolódnak.")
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

-- The archers

---@param actor Thing
---@return boolean|nil
local function face_archers(actor)
  local here = location(actor)
  if exit_to(here, direction()) ~= archers_gallery or not is(lantern, "lit") or archers_are_changing() then return end
  if bearer(lantern) and location(lantern) == here then
    return refuse(
      "Nyílvessző pendül a lámpás keretén, és {actor} {visszaugrik}. A lőrésekből mindenre lőnek, ami világít."
    )
  end
end

before("go", goblin_tunnel, face_archers)

before("go", portcullis_gate, face_archers)

before("light", archers_gallery, function() return refuse("Az íjászok csak erre várnak.") end)

on_enter(archers_gallery, function(actor)
  tell_to(
    actor,
    archers_are_changing() and "A lőrések üresek, a váltás még a lépcsőn csörtet. Kelet és nyugat felé szabad az út."
      or "Kétfelől íjászok szuszognak, de nem látnak. A fal mentén kelet és nyugat felé lehet tapogatózni."
  )
end)

on_enter(portcullis_gate, function(actor)
  if is(portcullis, "open") and not is_wedged then tell_to(actor, "A rács fent van, de csak a lánc tartja.") end
  if has_passed_archers or not is_hero(actor) then return end
  has_passed_archers = true
  award(3)
end)

-- The portcullis

---@return integer
local function basket_load()
  local load = 0
  for item in contents(weight_basket) do
    load = load + weight(item)
  end
  return load
end

function balance_portcullis()
  local is_heavy = basket_load() >= COUNTERWEIGHT
  if is_wedged or is_heavy == is(portcullis, "open") then return end
  if is_heavy then set(portcullis, "open") else unset(portcullis, "open") end
  tell_in(
    winch_room,
    is_heavy and "A kosár nyögve lesüllyed, és odaát csikorogni kezd a rács." or "A kosár felszökken."
  )
  tell_in(
    portcullis_gate,
    is_heavy and "A rács csikorogva felemelkedik, és remegve megáll a vájat tetején." or "A rács dörögve lezuhan."
  )
end

after(winch_room, function(actor)
  balance_portcullis()
  if action() ~= "enter" or is_wedged then return end
  if not is(portcullis, "open") then say("A kosár megrezzen, de ennyi súly még kevés.") end
  set_leader(actor, nil)
end)

---@param actor Thing
---@param prop Handle|nil
---@return boolean
local function prop_gate(actor, prop)
  if is_wedged then return refuse("Tart az már.") end
  if not prop and contains(actor, pit_prop) then prop = pit_prop end
  if not prop then prop = can_reach(actor, iron_bar) and iron_bar or can_reach(actor, pit_prop) and pit_prop end
  if prop ~= iron_bar and prop ~= pit_prop then
    return refuse("Ami itt kéznél van, azt ez a rács elharapná, mint a répát.")
  end
  if not is(portcullis, "open") then
    return refuse("Előbb fel kellene emelni a rácsot. A lánca az északi kamrába fut.")
  end
  local porter = bearer(prop)
  if porter and porter ~= actor then return act(porter, "wedge", portcullis) end
  if not in_hand(actor, prop) then return false end
  is_wedged = true
  tell("{actor} a rács alá {feszít} {1:acc}. Recseg, de tart.", prop)
  move(prop, nil)
  award(5)
  tell_all("-- Mindenki ide! -- kiáltja Gandalf. A kosár kiürül, az utóvéd is beér, a rács pedig fent marad.")
  assemble(portcullis_gate)
  move(gandalf, portcullis_gate)
  set_leader(gandalf, bilbo)
  show_surroundings()
  return true
end

verb("wedge", function() return refuse("Itt nincs mit kiékelni.") end)

local PROPPING = action_set("wedge", "put_by", "put_in", "use", "hold_fast", "push")

before(portcullis_gate, function(actor, thing, target, tool)
  local deed = action()
  if PROPPING[deed] and target == portcullis then return prop_gate(actor, thing) end
  if PROPPING[deed] and (thing == iron_bar or thing == pit_prop) then return prop_gate(actor, thing) end
  if thing == portcullis and (deed == "wedge" or deed == "hold_fast" or deed == "tie") then
    return prop_gate(actor, tool)
  end
  if is_wedged then return end
  if thing == portcullis and (deed == "open" or deed == "take" or deed == "pull") and not is(portcullis, "open") then
    return refuse("Kézzel meg sem moccan. A lánca az északi kamrába fut.")
  elseif deed == "go" and direction() == "east" and is(portcullis, "open") then
    return refuse("És aki a kosárban ül? Ha kiszáll, a rács lezuhan. Ő ideát maradna.")
  end
end)

-- The bridge

scene("bilbo_falls", "Dori hátán", function()
  tell_all(
    "A híd lassan, szinte udvariasan fordul le a mélybe. Futás tovább! Bilbó lába rövid ehhez az iramhoz, ezért Dori a "
      .. "hátára kapja. -- Megint én -- morogja.\nEgy oldaljáratból szürke kéz nyúl ki, és elkapja Dori bokáját. "
      .. "Bilbó repül, gurul, aztán sokáig csak esik. Messze fent még látja Gandalf botjának villanását. Aztán semmit."
  )
  curtain()
  set_leader(gandalf, nil)
  begin_chapter(5)
end)

---@param text string
---@return boolean
local function fell_bridge(text)
  tell("Megvárjátok, míg az utolsó törp is átdöng a pallókon.")
  tell(text)
  award(4)
  play_scene("bilbo_falls")
  return true
end

local BREAKING = action_set(DEEDS.shoving, DEEDS.breaking, "cut", "untie", "use")

before(plank_bridge, function(actor, thing, _, tool)
  local deed = action()
  if not BREAKING[deed] then return end
  local blade = tool or deed == "use" and thing or deed == "cut" and (contains(actor, sting) and sting or orcrist)
  if blade and is(blade, "sharp") and contains(actor, blade) then
    return fell_bridge("{actor} {suhint} egyet. A tünde penge úgy megy át a tartókötélen, mintha ott sem volna.")
  end
  if actor ~= dwalin then return refuse("A cölöp reccsen, de áll. A tartókötelek meg sem rezdülnek.") end
  return fell_bridge("{actor} a markába {köp}, és {lesújt} a cölöpre. -- Hm -- mondja.")
end)

before("cut", chasm_bridge, function(_, thing, _, tool)
  if thing == rope then return perform("cut", plank_bridge, nil, tool) end
end)
