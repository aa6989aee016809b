-- The way out: behind Gollam, over him, and through the back gate.

local is_gollam_passed = false

function back_gate_hint()
  if location(bilbo) == black_lake_shore then
    give_hint(
      "Gollam elárulta, mire jó a gyűrű.",
      "Ha nem lát, azt hiszi, a kijárathoz szöktél, és odasiet.",
      "Írd be sorban: húzd fel a gyűrűt; kövesd Gollamot."
    )
    hint_as(bilbo)
  elseif not is_gollam_passed then
    give_hint("Gollam mellett nincs hely. Bántani nem kell.", "Fölötte viszont van.", "Írd be: ugord át Gollamot.")
    hint_as(bilbo)
  elseif is(water_path, "hidden") then
    give_hint(
      "A kaput csak annak nyitják ki, aki kívülről kopog. A törpök kint vannak.",
      "A forrásnál koboldok jártak vízért. A nyomuk a kapuhoz vezet.",
      "Írd be sorban: légy Thorin; észak; vizsgáld meg a sarat."
    )
  else
    give_hint(
      "Egy törp kopogjon kívül, amikor Bilbó már az őrszobában áll.",
      "A kapu a forrástól nyugatra van, az őrszoba a szűk járattól északra. A vízhordót is meg lehet várni.",
      "Thorinnal a kapunál: kopogj. Aztán: légy Bilbó; menj ki."
    )
    hint_posts(bilbo, goblin_guardroom)
    hint_as(thorin, back_gate_outside)
  end
end

-- Gollam

---After the last question Bilbó cannot leave the shore without the Ring.
function recover_ring_at_lake()
  if chapter == 5 and scene_played("last_question") and bearer(the_ring) ~= bilbo then ring_returns() end
end

on_step(gollam, recover_ring_at_lake)

after("wear", the_ring, function(actor)
  if chapter ~= 5 or location(actor) ~= black_lake_shore then return end
  say(
    "Gollam partra ugrik, és egyenesen rád néz. Aztán keresztülnéz rajtad. -- Elszökött! "
      .. "A hátsó kapuhoz megy, tudja az utat, hazudott! Oda, oda, elébe! -- És négykézláb megindul."
  )
end)

before("take_off", the_ring, function()
  if chapter == 5 then return refuse("Most csak ez az egy karika van közted és a fazék között.") end
end)

local TRAILING = action_set(DEEDS.walking, "follow", "wait")

before(black_lake_shore, function(actor, thing)
  if location(actor) ~= black_lake_shore then return end
  local deed = action()
  if not scene_played("last_question") then return end
  if not TRAILING[deed] then
    if thing == gollam and deed ~= "examine" then return refuse("A játéknak vége. Most már csak az számít, lát-e.") end
    return
  end
  if not is_invisible(actor) then return refuse("Amíg lát, három ugrással utolér. Mit is mondott a karikáról?") end
  say(
    "Gollam nyomában osonsz. A száz hasadék közül gondolkodás nélkül választ, és közben számol: kettő jobbra, hét "
      .. "balra. Egyszer csak megtorpan, és leül az út közepére. -- Tovább nem merünk. Ott koboldok vannak. "
      .. "Itt várjuk meg."
  )
  move(gollam, low_passage)
  transport(actor, low_passage)
  return true
end)

---@param text string
---@return boolean
local function pass_gollam(text)
  is_gollam_passed = true
  say(text)
  move(gollam, nil)
  say("-- Tolvaj! -- száll utánad a hangja. -- Zsákos! Megjegyeztük! -- Aztán már csak sír. Észak felé szabad az út.")
  award(3)
  return true
end

before(low_passage, function(actor, thing)
  if location(actor) ~= low_passage then return end
  local deed = action()
  if is_gollam_passed then return end
  if thing == willow_whistle and deed ~= "examine" then
    move(willow_whistle, nil)
    return pass_gollam(
      "A síp egyet szól, és elgurul visszafelé a sötétbe. Gollam felkapja a fejét, és utánamászik, át a lábad között. "
        .. "Csak a kanyarban érti meg."
    )
  elseif deed == "jump" or deed == "climb" then
    return pass_gollam("Nekifutsz, és átrepülsz a feje fölött. Két hideg kéz csap össze a sarkad mögött.")
  elseif deed == "attack" or deed == "cut" or deed == "hug" or deed == "forgive" then
    return refuse(
      "Egyetlen szúrás volna. De csak ül ott, a térdét átkulcsolva, és nem lát téged, és nincs senkije, még egy "
        .. "gyűrűje sem. Leereszted a tőrt. Kell lennie más útnak."
    )
  elseif deed == "go" and direction() == "north" or thing == gollam and deed ~= "examine" then
    return refuse(
      "Gollam faltól falig elüli a járatot, és minden neszre odakap. Így, összekuporodva alig ér a derekadig."
    )
  end
end)

-- The dwarves outside

---@param text string
---@return boolean|nil
function find_water_path(text)
  if not is(water_path, "hidden") then return end
  unset(water_path, "hidden")
  tell(text)
  award(2)
  return true
end

---@param actor Thing
---@return boolean|nil
local function read_tracks(actor)
  if location(actor) ~= larch_spring then return end
  return find_water_path(
    "Koboldnyomok! Vízért jártak ide. {actor} {követ:def} őket: nyugatra, két szikla között ösvény bújik meg."
  )
    or refuse("A nyomok nyugatra vezetnek.")
end

before(spring_tracks, read_tracks)

before("search", larch_spring, read_tracks)

before("ask", dori, function(_, _, topic)
  if chapter == 5 and topic == bilbo then return handled("-- Az előbb még a hátamon volt -- motyogja Dori.") end
end)

---@param actor Thing
---@return boolean|nil
local function scout_slope(actor)
  if actor == balin then
    return find_water_path("-- A forrástól nyugatra füstöl egy szikla -- mondja Balin. -- És ösvény is visz oda.")
  end
end

before("scout", larch_spring, scout_slope)

before("scout", eastern_slope, scout_slope)

-- The gate

before("read", larch_spring, function(actor, thing)
  if not thing or not is(thing, "scenery") then return end
  if actor ~= ori then return refuse("Koboldbetűk. Innen nézve mind káromkodás.") end
  return find_water_path(
    "-- Az egyik nem káromkodás -- mondja Ori. -- ,,Kapu: két kő közt, napnyugatnak.'' És csakugyan ott az ösvény."
  )
    or handled("A többit Ori nem hajlandó felolvasni.")
end)

on_enter(goblin_guardroom, function()
  if is(goblin_back_door, "open") then return end
  say(
    "Az őr keresztülnéz rajtad. A kapun tábla lóg: „KINYITNI CSAK HA KÍVÜLRŐL KOPOGNAK.”"
  )
end)

---@param actor Thing
---@return boolean
local function call_guard(actor)
  if is(goblin_back_door, "open") and not goblin_back_door.is_ajar then
    return refuse("Nyitva van. Most Bilbón a sor.")
  end
  goblin_back_door.is_ajar = nil
  tell_in(back_gate_outside, "{actor} akkora lármát {csap}, hogy zeng a kapu, aztán irány a kőtömb mögé!")
  if location(bilbo) ~= goblin_guardroom then
    return refuse(
      "Egy kobold kidugja az orrát, káromkodik, és újra bereteszel. Egy babó éppen kifért volna mellette, ha ott van."
    )
  end
  set(goblin_back_door, "open")
  tell_all(
    "Az őr résnyire nyitja a kaput, és hunyorogva kiáll a napra. -- Ki az? "
      .. "Addig innen el nem megyek, amíg meg nem mondod!"
  )
  return true
end

before(back_gate_outside, function(actor, thing)
  if location(actor) ~= back_gate_outside then return end
  local deed = action()
  if DEEDS.noisy[deed] or deed == "knock" or deed == "throw_at" then return call_guard(actor) end
  if deed == "go" and direction() ~= "east" or deed == "attack" then
    return refuse("Egy kiáltás, és az egész hegy a nyakatokon van. Bilbónak kell kijönnie.")
  end
  if deed == "open" and thing == goblin_back_door then
    return refuse("Se kilincs, se kulcslyuk. Ezt csak belülről nyitják.")
  end
end)

before(goblin_guardroom, function(actor, thing)
  if location(actor) ~= goblin_guardroom then return end
  local deed = action()
  local is_leaving = deed == "go" and direction() ~= "south" or deed == "hide" and thing == goblin_back_door
  if is_leaving and is(goblin_back_door, "open") then
    tell_all(
      "Bilbó oldalvást préseli magát a résbe, és megszorul. Kifújja az összes levegőt, amit reggeli óta vett. "
        .. "Hat rézgomb pattan az őr képébe a semmiből, és a babó kint van a napon.\n"
        .. "A kőtömb mögött lehúzza a gyűrűt, és megkocogtatja Balin vállát. Nagy az öröm. "
        .. "Mindent elmesél, egy apróságot kivéve. Gandalf sokáig nézi."
    )
    play_tune(tune("g4 c5 e5 g5:2 e5 g5:4"))
    award(4)
    if bearer(lantern) ~= bilbo then tell_all("Bilbó visszakapja a lámpását is.") end
    hand_to(lantern, bilbo)
    set_leader(gandalf, nil)
    move(actor, back_gate_outside)
    begin_chapter(6)
    return true
  elseif deed == "knock" then
    return refuse("Az őr felkapja a fejét, aztán megnézi a táblát. -- Ez belülről volt -- állapítja meg, és visszaül.")
  elseif deed == "examine" or deed == "read" then
    return
  elseif thing == gate_guard or thing == goblin_back_door and deed ~= "go_to" then
    return refuse(
      "Az őr egyetlen füttyel idecsődítené a többit. A reteszről csak a parancs kedvéért száll le."
    )
  end
end)
