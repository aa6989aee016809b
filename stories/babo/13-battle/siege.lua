-- The siege: the wall, the raven's news, and the Arkenstone's way to the camp. battle.lua takes over at dawn.

on_map("lonely_mountain")

local WALL, RAVEN, NIGHT, RETURN, DAWN = 1, 2, 3, 4, 5
local stage = WALL
local has_descended = false
local may_cross = false

---@return boolean
local function is_outside()
  local here = location(bilbo)
  return here ~= gate_rampart and here ~= gate_hall and here ~= thorin_treasury
end

scene("parley", "Szóváltás a falnál", function()
  tell_all(
    "Délután Bard jön a fal alá, fegyver nélkül. -- Megöltem a sárkányotokat, és leégett érte a városom. Annyit kérek, "
      .. "amiből tető lesz télire.\n-- Sereggel jöttél kérni -- feleli Thorin. -- Egy garast sem. És aki az Arkenkövet "
      .. "rejtegeti előlem, az ne kerüljön a szemem elé!"
  )
  tell_all(
    "Beesteledik. Bilbó zsebét húzza a kő. Ha Bardnál volna, Thorin bármit megadna érte, és nem kellene meghalnia "
      .. "senkinek."
  )
end)

CHAPTERS[13] = {
  title = "Az öt sereg",
  start = function()
    show_picture(picture("lonely_mountain"))
    assemble(gate_hall)
    move(gandalf, nil)
    move(bard, bard_tent)
    if bearer(black_arrow) == bard then move(black_arrow, nil) end
    give_to(arkenstone, bilbo)
    unset(arkenstone, "lit")
    give_to(rope, bilbo)
    give_to(lantern, bilbo)
    tell_all(
      "A sárkány halálának híre gyorsabban jár, mint a gyász. Mindenki elindul a Hegy felé, Thorin pedig falat rakat a "
        .. "kapuba. Alig alszik, és ha szólnak hozzá, előbb a kezüket nézi meg. -- Azt a rést tömjétek be! -- mondja."
    )
    tell_all(
      stores_are_saved and "Kétszersült legalább van, hála Dorinak."
        or "Az élelem java a küszöbön égett. Napok óta fél adagon éltek."
    )
    tell_to(bilbo, "A kötél meg a lámpás rád maradt: a többiek keze kővel van tele.")
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_at_siege,
  is_hushed = function() return stage >= NIGHT end,
  memoir = function()
    return camp_was_overrun and "A csatát megnyertük, de a tűz későn gyulladt meg. A tábort azóta is látom égni."
      or "A csatában mindenki ott állt, ahol kellett. Hárman közülük ott is maradtak."
  end,
  hint = function()
    if stage == WALL then
      give_hint(
        "A kapucsarnokban rés van a falon.",
        "Dori beemeli a követ, Dwalin vagy Bifur beledönti a pillért.",
        "Írd be: Dori, tedd a kváderkövet a résbe."
      )
    elseif stage == RAVEN then
      give_hint(
        "A mellvéden holló vár.",
        "Balin ismerte az apját. Mással csak a kincstár aranypénzéért beszél.",
        "A mellvéden: Balin, beszélj Roákkal."
      )
    elseif stage == NIGHT and not is_outside() then
      give_hint(
        "Bilbónak le kell jutnia a mellvédről a kővel.",
        "A kötelet Bombur vagy Dori tudja megtartani. Thorint addig lefoglalja, ha Fili a kincstárba dob valamit, "
          .. "vagy ha Bofur énekel.",
        location(thorin) == gate_rampart and "Írd be: várj."
          or "A mellvéden: add oda a kötelet Bomburnak; mássz le a kötélen."
      )
    elseif stage == NIGHT then
      give_hint(
        "Bard a gázlón túl, a vezéri sátorban van.",
        "Az őrszemnek megmutathatod, mit hozol, de a gyűrűvel el is osonhatsz mellette.",
        "Írd be sorban: menj a gázlóra; mutasd meg az Arkenkövet az őrnek; menj a vezéri sátorba; add oda az "
          .. "Arkenkövet Bardnak."
      )
    elseif stage == RETURN then
      give_hint(
        "Bilbót várják a falon.",
        "Állj a várárokba, és aki fent maradt, húzzon fel.",
        "Írd be sorban: menj a várárokba; rántsd meg a kötelet."
      )
    else
      hint_in_battle()
    end
  end,
}

---Whether the siege is over and the battle has begun.
---@return boolean
function battle_is_joined()
  return stage == DAWN
end

---@return boolean
function is_siege_night()
  return chapter == 13 and (stage == NIGHT or stage == RETURN)
end

before("examine", thorin, function()
  if chapter ~= 13 or stage == DAWN then return end
  return handled("Beesett az arca, és minden ujján gyűrű van. Aki megszólítja, annak előbb a zsebét nézi meg.")
end)

before("wait", gate_rampart, function()
  if stage ~= NIGHT or location(thorin) ~= gate_rampart or is_watched(thorin) then return end
  say("Thorin végignéz a sátrakon, és megszámolja a tüzeket is.")
  return act_toward(thorin, "go", "down")
end)

before("talk", bombur, function(actor)
  if stage ~= NIGHT or actor ~= bilbo then return end
  return hand_over(bombur)
    or refuse("-- Ha sétálni mennél, én nem láttam -- súgja Bombur. -- Ha én tartom a kötelet, el nem rántasz.")
end)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function speak_to_thorin(actor, thing)
  if chapter ~= 13 or stage == DAWN or thing ~= thorin or actor == thorin or speech() and action() == "talk" then
    return
  end
  if action() == "talk" and hand_over(thorin) then return true end
  return refuse("-- Megtaláltad? -- kérdi Thorin. Másról napok óta nem lehet beszélni vele.")
end

before("talk", thorin, speak_to_thorin)

before("ask", thorin, speak_to_thorin)

-- The wall

---@param text string
---@return boolean
local function close_breach(text)
  stage = RAVEN
  tell(text)
  move(ashlar_block, nil)
  move(cracked_pillar, nil)
  award(3)
  tell_all("A fal kész. Odafent, a mellvéden rekedt károgás hallatszik.")
  return true
end

local LIFTING = action_set(DEEDS.taking, "put_in", "put_on", "push", "close", "lock")
local FELLING = action_set(DEEDS.shoving, DEEDS.breaking, "dig")

-- With a hole in the wall, "the stone" is not the one in Bilbó's pocket.
before("put_in", arkenstone, function(_, thing, target)
  if stage == WALL and thing == arkenstone and target == wall_breach then
    return perform("put_in", ashlar_block, target)
  end
end)

before("climb", gate_hall, function(actor) return act_toward(actor, "go", "up") end)

before(gate_hall, function(actor, thing)
  if stage ~= WALL then
    if thing == wall_breach then return refuse("A fal kész, egy késpenge sem férne a kövei közé.") end
    return
  end
  if LIFTING[action()] and (thing == ashlar_block or thing == wall_breach) then
    if actor ~= dori then return refuse("{actor} {nekiveselkedik}, de a kőnek csak az egyik sarka mozdul.") end
    return close_breach("{actor} a helyére {emel:def} a követ, és most az egyszer nem {zsörtölődik}.")
  end
  if FELLING[action()] and thing == cracked_pillar then
    if actor ~= dwalin and actor ~= bifur then
      return refuse("A pillér megremeg, és állva marad. Vagy nagyobb ütés kell neki, vagy tudni, hol a gyengéje.")
    end
    return close_breach("{actor} egyetlen helyen {nyúl} a pillérhez, és az illedelmesen befekszik a résbe.")
  end
end)

-- The raven

local HAILING = action_set(DEEDS.talking, "listen")

before(roac, function(actor, thing)
  local is_paid = action() == "give" and thing == bright_coin
  if stage > RAVEN or not is_paid and not HAILING[action()] then return end
  if stage == WALL then return refuse("A holló a résre néz. Félkész házba nem hoz hírt.") end
  if not is_paid and actor ~= balin then
    return refuse("-- Téged nem ismerlek -- recsegi a holló. -- Idegennek a hír portéka.")
  end
  stage = NIGHT
  if is_paid then move(bright_coin, nil) end
  move(roac, nil)
  tell(
    "-- Az apám még vitt levelet a tieiteknek -- recsegi Roák. -- Dáin kétnapi járásra van, ötszáz fejszével. Északon "
      .. "meg mozog valami, ami nem szereti a napot. Én a helyetekben barátokat gyűjtenék, nem köveket."
  )
  award(3)
  play_scene("parley")
  for hero in heroes() do
    if hero ~= bilbo and hero ~= bombur and hero ~= dori then place_hero(hero, gate_hall) end
  end
  place_hero(thorin, thorin_treasury)
  place_hero(bombur, gate_rampart)
  place_hero(dori, gate_hall)
  place_hero(bilbo, gate_rampart)
  rope.tied_to = nil
  if bearer(rope) ~= bilbo then tell_to(bilbo, "Lefekvés előtt magadhoz veszed a kötelet, párnának.") end
  hand_to(rope, bilbo)
  tell_all(
    "Bombur áll őrt, Bilbó fölmegy mellé, a többiek a kapucsarnokban vackolnak. Thorin a kincstárban számol, de "
      .. "nincs maradása: időnként kijön, és fölnéz a mellvédre."
  )
  note("(A második ablak mostantól Filié.)")
  deal_pages(fili, balin, bombur)
  begin_night_watch()
  share_notices(fili)
  share_notices(bilbo)
  return true
end)

-- The rope

---Who is on the wall with the rope and can hold it.
---@return Thing|nil
local function belayer()
  local who = bearer(rope)
  if (who == bombur or who == dori) and location(who) == gate_rampart then return who end
end

---@param who Handle|nil
---@return boolean
local function hand_rope(who)
  if who ~= bombur and who ~= dori then
    return refuse("Egy próbarántás, és majdnem ketten estek le. Ide nehezebb vagy erősebb törp kell.")
  end
  hand_to(rope, who)
  rope.tied_to = nil
  set_leader(who, nil)
  tell("{1} a {1?derekadra|derekára} {teker:def} a kötelet, és nem {kérdez} semmit.", who)
  return true
end

---@param actor Thing
---@return boolean
local function descend(actor)
  if actor ~= bilbo or stage < NIGHT then return refuse("A Hegyet senki sem hagyhatja el: ez a király parancsa.") end
  if not belayer() then
    return refuse("Öt öl mély. Valakinek tartania kellene a kötelet, aki elég nehéz vagy elég erős.")
  end
  if location(thorin) == gate_rampart and not thorin_saw_rope then return refuse("Thorin szeme láttára nem lehet.") end
  tell("{actor} {átlép:def} a mellvédet, és {lecsúszik} a sötétbe.")
  move(wall_rope, wall_foot)
  transport(bilbo, wall_foot)
  if not has_descended then award(2) end
  has_descended = true
  return true
end

---@return boolean
local function haul_up()
  if stage == NIGHT then
    tell_to(bilbo, "A kötél felhúz a mellvédre. A kő még mindig a zsebedben van.")
    transport(bilbo, gate_rampart)
    return true
  end
  stage = DAWN
  tell_all(
    thorin_saw_rope and "A kötél megfeszül. Odafent Thorin keze húzza, és reggelig nem ereszti el Bilbó gallérját."
      or "A kötél megfeszül, és Bilbó még hajnal előtt újra a falon van. Senki sem kérdezi, miért vizes a lába."
  )
  move(wall_rope, nil)
  move(treasury_door, nil)
  award(2)
  begin_battle()
  return true
end

before(gate_rampart, function(actor, thing, target)
  local deed = action()
  if deed == "go" and direction() == "south" or deed == "jump" then return descend(actor) end
  if deed == "climb" and (thing or stage >= NIGHT and belayer()) then return descend(actor) end
  if deed == "tie" and not (target and is_hero(target)) then
    return refuse("Nincs mihez kötni. Valakinek tartania kell.")
  end
  if stage < NIGHT then return end
  if actor == belayer() and is_outside() then
    if deed == "pull" or deed == "wear" then
      if location(bilbo) == wall_foot then return haul_up() end
      return refuse("A kötél üres. Bilbó még nincs a fal tövében.")
    end
    if deed == "go" or thing == rope and deed ~= "examine" then
      return refuse("Bilbó odakint van. A kötelet nem lehet elengedni.")
    end
  end
  if is_outside() or thing ~= rope and thing ~= bilbo then return end
  if deed == "drop" or deed == "throw_at" or deed == "use" then
    if location(bilbo) ~= gate_rampart then return end
    set_actor(bilbo)
    return descend(bilbo)
  end
  if thing ~= rope then return end
  if deed == "hold_fast" or deed == "take" and (actor == bombur or actor == dori) then return hand_rope(actor) end
  if deed == "give" or deed == "tie" then return hand_rope(target) end
end)

on_enter(wall_foot, function()
  if stage == RETURN then
    tell_in(gate_rampart, "Odalent csobban a víz: Bilbó visszajött.")
  end
end)

local SIGNALLING = action_set("pull", "shake", "shout", "climb", "take")

before(wall_foot, function(_, thing)
  local deed = action()
  if direction() == "down" then return end
  if deed == "go" and direction() == "up" or SIGNALLING[deed] and (deed ~= "take" or thing == wall_rope) then
    if stage == DAWN then return refuse("A falat reggel maga Thorin döntötte ki. Nincs már ott senki.") end
    return haul_up()
  end
end)

-- The camp

before("go", dale_ford, function(actor)
  if stage == DAWN and direction() == "north" then return refuse("Arra már a koboldok az urak.") end
  if stage == NIGHT and direction() == "south" and not may_cross and not is_invisible(actor) then
    return refuse("-- Állj! -- Egy tünde őrszem lép eléd. -- Ki vagy, és mi járatban?")
  end
end)

before(camp_sentries, function(_, thing)
  if not HAILING[action()] and action() ~= "show" and action() ~= "answer" then return end
  local shows_stone = action() == "show" and thing == arkenstone
  if not shows_stone and not may_cross and (smaug_knows_name or elves_are_wary) then
    return refuse(
      smaug_knows_name and "-- A te nevedet ordította a sárkány, amikor a várost gyújtotta -- mondja az őr. -- A "
        .. "puszta szavadra nem engedlek át."
        or "-- A király megmondta, hogy a törpök tolvajának egy szavát se higgyük -- mondja az őr. -- Szónál több kell."
    )
  end
  may_cross = true
  unset(the_ring, "worn")
  if shows_stone then
    return handled(
      "Fölhajtod a rongy sarkát. Az őr arcára fehér fény esik. -- Keletre a nagy sátor -- mondja rekedten."
    )
  end
  return handled(
    "Bardot keresed, mondod, és fázik a lábad. -- Te vagy az, aki a pincénkben tüsszögött? -- kérdi az őr, és félreáll."
  )
end)

---@return boolean|nil
local function name_oneself()
  if stage == NIGHT then return perform("talk", camp_sentries) end
end

before("answer", dale_ford, name_oneself)

on_await(dale_ford, function() return stage == NIGHT and not may_cross end)

on_hear(dale_ford, name_oneself)

before("go", allied_camp, function()
  if stage ~= DAWN and direction() == "west" then return refuse("Arra csak a sötét síkság van.") end
end)

before(bard_tent, function(_, thing)
  if stage == RETURN and thing == bard and HAILING[action()] then
    return refuse("-- Vigyázok rá -- mondja Bard. -- Te meg magadra.")
  end
  if stage ~= NIGHT then return end
  if HAILING[action()] then return refuse("-- Ha Thorin üzent, mondd -- szól Bard. -- Ha hoztál valamit, add ide.") end
  if thing ~= arkenstone or action() == "examine" then return end
  stage = RETURN
  may_cross = true
  unset(the_ring, "worn")
  move(arkenstone, bard)
  unset(arkenstone, "secret")
  move(gandalf, bard_tent)
  say(
    "Kibontod a rongyot, és a sátorban megvirrad. -- Ez az én részem a kincsből -- mondod. -- Cseréljétek békére.\n"
      .. "-- Ezért megöl téged -- mondja Bard. -- Maradj itt.\n-- Nem lehet. Valaki tartja a kötelet.\n"
      .. "A sarokban egy öregember hátratolja a kámzsáját. -- Mondtam én, hogy jó leszel -- mondja Gandalf."
  )
  award(5)
  return true
end)
