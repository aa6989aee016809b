-- Bilbó gets in at the gate, and goes about unseen.

---@saved 09-barrels/rules.lua:word_is_heard
local word_is_heard = false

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
  give_to(the_ring, bilbo)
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
