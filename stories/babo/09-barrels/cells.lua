-- What passes through the bars, and how the cells are opened.

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function prison_news(actor, thing)
  if speech() or actor ~= bilbo or holder(thing) ~= dwarf_cell then return end
  stop_orders(actor) -- Balin answers for all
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

---@param actor Thing
---@return boolean|nil
local function try_nearest_lock(actor)
  if location(actor) == cell_corridor then return perform("open", dwarf_cell) end
  if can_reach(actor, thorin_cell_door) then return perform("open", thorin_cell_door) end
end

before("use", jail_keys, try_nearest_lock)
before("use", cooper_nail, try_nearest_lock)
