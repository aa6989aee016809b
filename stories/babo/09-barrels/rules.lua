-- The Elvenking's halls: getting in, finding Thorin, and opening the cells. escape.lua has the way out.

on_map("elvenking")

local word_is_heard = false
local wine_is_strong = false

CHAPTERS[9] = {
  title = "Hordók",
  start = function()
    for hero in heroes() do
      place_hero(hero, cell_corridor)
      move(hero, dwarf_cell)
    end
    move(bilbo, elf_bridge)
    move(thorin, thorin_cell)
    move(gandalf, nil)
    give_to(sting, bilbo)
    move(orcrist, elf_treasury)
    for hero in heroes() do
      tell_to(
        hero,
        hero == bilbo and "A törpöket bekötött szemmel vezetik át egy hídon. Mire utánuk érsz, a kapu becsukódik."
          or "Nem árultad el a tündekirálynak, mi járatban vagy, ezért lakat alatt gondolkodhatsz rajta."
      )
    end
    tell_to(thorin, "Orkristot elvették tőled, és a király kincstárába vitték.")
    note("(Thorin a második ablakban ül, Balin és Dwalin a harmadikban és a negyedikben, a többi rabbal.)")
    deal_pages(thorin, balin, dwalin)
  end,
  notice = notice_in_palace,
  is_hushed = function(room) return room ~= cell_corridor or not is(dwarf_cell, "locked") end,
  memoir = function()
    return elves_are_wary and "Hetekig laktam a tündekirálynál. A végére megtudta, és azóta sem hívott meg."
      or "Hetekig laktam a tündekirálynál, és máig azt hiszi, hogy huzat volt."
  end,
  hint = function()
    if location(bilbo) == elf_bridge then
      give_hint(
        "A kapu jelszóra nyílik, a kordét pedig beviszik.",
        "Láthatatlanul kihallgathatod a vadászokat.",
        "Írd be: húzd fel a gyűrűt; hallgatózz; mondd ki a jelszót."
      )
    elseif is(thorin_cell_door, "hidden") then
      give_hint(
        "Thorint legalul őrzik, rejtett ajtó mögött.",
        "Kövesd a kuktát; vagy kopogjon Bifur a cellában; vagy álljon Bilbó a vakfolyosón, és Thorin adjon jelet.",
        "A kapucsarnokból: le; le; légy Thorin; kopogj a falon; légy Bilbó."
      )
    elseif not is(elf_jailer, "asleep") then
      give_hint(
        "Az őr a borospince fülkéjében iszik. El kellene altatni.",
        "Tölts a kannába a hordócskából, vagy tegyél bele mákfejet a konyháról. Ha tünde jár arra, előbb bújj el, "
          .. "vagy énekeltesd Bofurt.",
        "A fülkében: vedd fel a kannát; d; bújj el; töltsd meg a kannát; é; tedd a kannát az asztalra."
      )
    elseif is(dwarf_cell, "locked") then
      give_hint(
        "Aki alszik, az nem vigyáz a holmijára.",
        "A kulcscsomó az őrnél van. Norinak a raktárból egy szög is elég.",
        "A fülkében: vedd el a kulcscsomót; menj a börtönfolyosóra; nyisd ki a cellát."
      )
    elseif is(thorin_cell_door, "locked") then
      give_hint(
        "Thorin ajtajához nincs kulcs a karikán.",
        "Nori kinyitja a raktárban heverő szöggel. Dwalin be is törheti, de az lármával jár, hacsak előbb ki nem üti "
          .. "a lépcső dúcát.",
        "Írd be: menj a vakfolyosóra; Dwalin, törd be a kőajtót."
      )
    else
      escape_hint()
    end
  end,
}

-- The gate

---@param text string
---@return boolean
local function slip_in(text)
  tell(text)
  award(3)
  say("Mostantól itt laksz, csak erről senki sem tud. Meg kell tanulnod, ki mikor merre jár.")
  transport(bilbo, elf_gate_hall)
  return true
end

---@return boolean
local function too_visible()
  return refuse("Így rögtön meglátnának a tündék.")
end

---@param actor Thing
---@return boolean
local function eavesdrop(actor)
  if not is_invisible(actor) then return too_visible() end
  word_is_heard = true
  return handled("Egy vadász könyökéig lopózol. -- Bükkmakk -- súgja a kapunak, és már bent is van.")
end

before("listen", elf_bridge, eavesdrop)

before("follow", elf_hunters, eavesdrop)

before("go_to", elf_hunters, eavesdrop)

before("go_to", elf_gate, eavesdrop)

before("go", elf_bridge, function()
  if direction() == "north" or direction() == "in" then
    return refuse("A kapu zárva, és nincs rajta se kilincs, se kulcslyuk.")
  end
end)

---@param actor Thing
---@param thing Handle|nil
---@return boolean|nil
local function say_word(actor, thing)
  if thing ~= gate_word then return end
  if not word_is_heard then return refuse("Előbb ki kellene hallgatni, pontosan hogyan mondják.") end
  if not is_invisible(actor) then return too_visible() end
  return slip_in("A kapu kinyílik, vár egy kicsit, aztán sértődötten becsukódik. Addigra bent vagy.")
end

before("answer", elf_bridge, say_word)

on_utter(elf_bridge, say_word)

on_hear(elf_bridge, function(actor)
  if mentioned(gate_word) then return say_word(actor, gate_word) end
  if is_asking() and mentioned(elf_hunters) then return handled("Egyetlen szót súgnak, de innen nem érteni.") end
end)

before("talk", elf_gate, function(actor) return say_word(actor, gate_word) end)

---@return boolean
local function ride_cart()
  move(the_ring, bilbo)
  set(the_ring, "worn")
  return slip_in(
    "Befészkeled magad az almák közé. A kordé bedöcög a kapun, te pedig felhúzod a gyűrűt, és lecsusszansz róla."
  )
end

before("enter", apple_cart, ride_cart)

before("climb", apple_cart, ride_cart)

before("hide", elf_bridge, ride_cart)

-- Going unseen

---Whether elves are there, and awake.
---@param room Room|nil
---@return boolean
local function has_eyes(room)
  if room == royal_cellar or room == butler_nook then return not is(elf_jailer, "asleep") end
  return room == elf_gate_hall or room == elf_throne_room or room == elf_kitchen
end

---@param actor Thing
---@return boolean|nil
local function stay_unseen(actor)
  if is_hero(actor) and has_eyes(exit_to(location(actor), direction())) and not is_invisible(actor) then
    return too_visible()
  end
end

before("go", cell_corridor, stay_unseen)

before("go", barrel_store, stay_unseen)

before("go", elf_treasury, stay_unseen)

before("take_off", the_ring, function(actor)
  if has_eyes(location(actor)) then return too_visible() end
end)

before("listen", elf_throne_room, function()
  return handled(
    "-- A vezérük maradjon legalul, a fal mögött -- mondja a király. -- Kopogjon csak, arra úgysem jár senki."
  )
end)

before("take", orcrist, function()
  if location(orcrist) == elf_treasury then
    return refuse("Ha egy kard magától kisétálna, föllármázná a palotát. Itt kell hagynod.")
  end
end)

-- Thorin

---@param text string how Bilbó learns where the door is
function find_thorin(text)
  if not is(thorin_cell_door, "hidden") then return end
  unset(thorin_cell_door, "hidden")
  tell_to(bilbo, text)
  award(4)
  tell_to(bilbo, "Öt napon át hordod az üzeneteket a két cella között.")
  tell_to(thorin, "-- Bilbó vagyok -- súgja a fal. -- Ne menj sehová!")
  pass_days(5)
end

---@return boolean|nil
local function thorin_signals()
  if not is(thorin_cell_door, "hidden") then return end
  say("{actor} {megdönget:def} a falat: három hosszú, egy rövid, ahogy a bányában szokás.")
  if location(bilbo) ~= deepest_passage then
    return refuse("Semmi válasz. Most nincs odakint senki, aki meghallaná.")
  end
  find_thorin("Kopogás az északi falból! A hang nyomán kitapogatsz egy kőajtót, rajta kulcslyukat. Thorin az.")
  return true
end

before("knock", thorin_cell, thorin_signals)

before("shout", thorin_cell, thorin_signals)

---@return boolean|nil
local function call_thorin()
  if not is(thorin_cell_door, "hidden") then return end
  tell_to(thorin, "Valaki motoszkál a fal túloldalán, és nem tünde: azok nem szuszognak.")
  return refuse("Valahol megcsörren egy lánc, de nem tudni, merről. Innen ennél többet nem tehetsz.")
end

before("knock", deepest_passage, call_thorin)

before("shout", deepest_passage, call_thorin)

before("touch", deepest_passage, call_thorin)

before("listen", deepest_passage, call_thorin)

-- The wine

on_enter(butler_nook, function()
  if wine_is_strong then return end
  say(
    "-- Ez lőre -- mondja az őr. -- Bezzeg az a fekete hordócska!\n-- Az a királyé -- sóhajt a pincemester. -- Én "
      .. "ahhoz hozzá nem nyúlok."
  )
end)

---@return boolean|nil
local function drink_up()
  if not wine_is_strong or location(wine_can) ~= butler_nook or is(elf_jailer, "asleep") then return end
  move(wine_can, nook_table)
  set(elf_jailer, "asleep")
  set(elf_butler, "asleep")
  tell(
    "-- Nocsak, megjött az íze -- mondja az őr. A második kupánál tegeződnek, a harmadiknál énekelnek, a negyediket "
      .. "már csak az asztal issza meg."
  )
  award(4)
  begin_feast()
  return true
end

---@param actor Thing
---@return boolean
local function draw_wine(actor)
  if location(actor) ~= royal_cellar then
    return drink_up() or refuse("Itt nincs miből tölteni, csak ugyanabból a lőréből.")
  end
  if not can_reach(actor, wine_can) then return refuse("Nincs mibe.") end
  if is_caught(actor) then return false end
  wine_is_strong = true
  tell("{actor} {teletölt} {wine_can:acc} a király óborával.")
  return true
end

before("fill", wine_can, draw_wine)

before("pour", wine_can, draw_wine)

before("pour", strong_wine, draw_wine)

before("open", strong_wine, draw_wine)

before("pour", butler_nook, draw_wine)

before("put_in", poppy_heads, function(actor, _, target)
  if target ~= wine_can and target ~= nook_table then return end
  wine_is_strong = true
  move(poppy_heads, nil)
  tell("{actor} a borba {morzsol:def} a mákfejet.")
  drink_up()
  return true
end)

after("put_on", wine_can, drink_up)

after("drop", wine_can, drink_up)

before("give", wine_can, drink_up)

before("take", jail_keys, function()
  if not is(elf_jailer, "asleep") then
    return refuse("A kulcsok megcsörrennek, az őr odakap. Ébren nem lehet meglopni.")
  end
end)

---@param thing Handle
---@return boolean|nil
local function let_sleep(_, thing)
  local deed = action()
  if is(thing, "asleep") and (deed == "wake" or deed == "talk" or deed == "ask" or deed == "attack") then
    return refuse("Ennyi munkád van benne, hadd aludjon.")
  end
end

before(elf_jailer, let_sleep)

before(elf_butler, let_sleep)

-- The cells

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function prison_news(actor, thing)
  if speech() or actor ~= bilbo or holder(thing) ~= dwarf_cell then return end
  if is(elf_jailer, "asleep") then return refuse("-- Később mesélsz -- súgja Balin. -- Most nyisd ki!") end
  return handled(
    "-- Bilbó! Tudtam én! -- súgja Balin. -- Thorint külön vitték. Járj nyitott szemmel, fiam, mi meg idebent "
      .. "tesszük, amit lehet."
  )
end

before("talk", cell_corridor, prison_news)

---@param actor Thing
---@param thing Handle
---@param target Handle|nil
---@return boolean|nil
local function pass_through_bars(actor, thing, target)
  if not target or target ~= dwarf_cell and not is_hero(target) or not contains(actor, thing) then return end
  if location(nori) ~= location(actor) then return end
  if is_caught(actor) then return false end
  if thing == venison_pie then
    move(venison_pie, nil)
    tell("A pástétom tizenkétfelé törik. Bombur szerint ez volt a szökés legfontosabb része.")
    award(2)
    pass_days(2)
    return true
  end
  if thing ~= cooper_nail then return end
  move(cooper_nail, nori)
  tell("A szög kézről kézre jár, és eltűnik Nori ujjai között. -- Csak szólj, mit nyissak ki.")
  return true
end

before("give", venison_pie, pass_through_bars)

before("put_in", venison_pie, pass_through_bars)

before("give", cooper_nail, pass_through_bars)

before("put_in", cooper_nail, pass_through_bars)

---@param actor Thing
---@param door Handle
---@return boolean|nil
local function unlock(actor, door)
  if not is(door, "locked") then return end
  local has_keys, has_pick = contains(actor, jail_keys), actor == nori and contains(nori, cooper_nail)
  local is_forced = action() == "smash"
  if not is_forced and not has_pick and not (has_keys and door == dwarf_cell) then
    return refuse(actor == nori and "-- Puszta kézzel? -- kérdi Nori. -- Mindenemet elszedték."
      or has_keys and "Sorra próbálod a kulcsokat. Egyik sem ebbe a zárba való." or "Zárva van.")
  end
  if not is(elf_jailer, "asleep") then
    return refuse("-- Még ne -- súgja Balin. -- Amíg az őr ébren van odaát, tíz lépésre sem jutnánk.")
  end
  unset(door, "locked")
  set(door, "open")
  if location(bilbo) == location(actor) and is(the_ring, "worn") then
    unset(the_ring, "worn")
    tell_to(bilbo, "Lehúzod a gyűrűt, hogy lássák, kit kell követni.")
  end
  for hero in heroes() do
    if door == dwarf_cell and holder(hero) == dwarf_cell or door ~= dwarf_cell and hero == thorin then
      move(hero, location(actor))
      set_leader(hero, bilbo)
    end
  end
  tell(
    door == dwarf_cell and "A zár enged. Tizenkét törp tódul ki lábujjhegyen, akkora zajjal, mint egy kisebb vásár."
      or "A kőajtó elfordul. -- Zsákos úr -- mondja Thorin --, kezdem érteni, mit látott benned Gandalf."
  )
  award(door == dwarf_cell and 2 or 1)
  share_notices(bilbo)
  if is_forced and holder(stair_prop) then raise_alarm("A dörrenés fölszalad a lépcsőn, egészen a trónteremig.") end
  return true
end

before("open", dwarf_cell, unlock)

before("open", thorin_cell_door, unlock)

before("smash", thorin_cell_door, function(actor, door)
  if not is(door, "locked") then return end
  if actor ~= dwalin then return refuse("{actor} {nekimegy} a kőnek. A kő bírja jobban.") end
  tell("{actor} {megkeres:def} a zár helyét, és {odacsap}.")
  return unlock(actor, door)
end)

---@return boolean
local function leave_open()
  return refuse("Ezt az ajtót senki sem akarja még egyszer csukva látni.")
end

before("close", dwarf_cell, leave_open)

before("close", thorin_cell_door, leave_open)

before("rescue", cell_corridor, function(actor) return unlock(actor, dwarf_cell) end)
