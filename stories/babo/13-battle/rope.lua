-- Bilbó goes down the wall and up again, on a rope that another holds.

---@saved 13-battle/siege.lua:has_descended
local has_descended = false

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
    return refuse("Egy próbarántás, és majdnem ketten estek le. Ezt a törpöt magaddal vinnéd.")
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
  if actor ~= bilbo or siege_stage < AT_NIGHT then
    return refuse("A Hegyet senki sem hagyhatja el: ez a király parancsa.")
  end
  if not belayer() then
    return refuse("Öt öl mély, és a kötél másik vége a levegőben lógna.")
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
  if siege_stage == AT_NIGHT then
    tell_to(bilbo, "A kötél felhúz a mellvédre. A kő még mindig a zsebedben van.")
    transport(bilbo, gate_rampart)
    return true
  end
  siege_stage = AT_DAWN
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
  if location(actor) ~= gate_rampart then return end
  local deed = action()
  if deed == "go" and direction() == "south" or deed == "jump" then return descend(actor) end
  if deed == "climb" and (thing or siege_stage >= AT_NIGHT and belayer()) then return descend(actor) end
  if deed == "tie" and not (target and is_hero(target)) then
    return refuse("Nincs mihez kötni: a fal teteje sima, mint az asztal.")
  end
  if siege_stage < AT_NIGHT then return end
  if actor == belayer() and bilbo_is_outside() then
    if deed == "pull" or deed == "wear" then
      if location(bilbo) == wall_foot then return haul_up() end
      return refuse("A kötél üres. Bilbó még nincs a fal tövében.")
    end
    if deed == "go" or thing == rope and deed ~= "examine" then
      return refuse("Bilbó odakint van. A kötelet nem lehet elengedni.")
    end
  end
  if bilbo_is_outside() or thing ~= rope and thing ~= bilbo then return end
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
  if siege_stage == AT_RETURN then
    tell_in(gate_rampart, "Odalent csobban a víz: Bilbó visszajött.")
  end
end)

local SIGNALLING = action_set("pull", "shake", "shout", "climb", "take")

before(wall_foot, function(actor, thing)
  if location(actor) ~= wall_foot then return end
  local deed = action()
  if direction() == "down" then return end
  if deed == "go" and direction() == "up" or SIGNALLING[deed] and (deed ~= "take" or thing == wall_rope) then
    if siege_stage == AT_DAWN then return refuse("A falat reggel maga Thorin döntötte ki. Nincs már ott senki.") end
    return haul_up()
  end
end)
