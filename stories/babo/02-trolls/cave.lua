-- The trolls' cave: its door, its swords and its gold.

---@saved 02-trolls/trolls.lua:is_door_opened
local is_door_opened = false

before("smash", troll_door, function(actor)
  if is(troll_door, "open") then return end
  if actor ~= dwalin then return refuse("A repedésből por pereg, de ennél nagyobb ütéshez szokott.") end
  tell("{actor} {megkeres:def} a repedést, és egyetlenegyszer {odavág}. A zár kiesik.")
  unset(troll_door, "locked")
  return perform("open", troll_door)
end)

before("open", troll_door, function(actor, _, _, tool)
  if not tool and is(troll_door, "locked") and contains(actor, troll_cave_key) then
    return perform("open", troll_door, nil, troll_cave_key)
  end
end)

before("put_in", troll_door, function(_, thing) return perform("open", troll_door, nil, thing) end)

before("use", troll_cave_key, function(actor)
  if can_reach(actor, troll_door) then return perform("open", troll_door, nil, troll_cave_key) end
end)

after("open", troll_door, function()
  if is_door_opened then return end
  is_door_opened = true
  move(troll_cave_key, nil)
  award(1)
end)

---@param actor Thing
---@return boolean
local function rummage(actor)
  if swords_are_found then return refuse("Ami maradt, az csakugyan ócskavas.") end
  if not has_light(actor) then return refuse(M.too_dark) end
  swords_are_found = true
  hand_to(sting, bilbo)
  hand_to(orcrist, thorin)
  tell_all(
    "A rozsda alól két kard és egy tőr bukkan elő, olyan fényesen, mintha most tették volna le őket. Az egyik kard "
      .. "Gandalfé lesz, a másik Thoriné. A tőr senkinek sem elég hosszú, csak Bilbónak.\n"
      .. "-- Rúnák -- hümmög Gandalf. -- Tudok valakit keleten, aki elolvassa."
  )
  award(2)
  return true
end

before(scrap_heap, function(actor)
  if STEALING[action()] or action() == "look_under" or action() == "dig" then return rummage(actor) end
end)

before("search", troll_cave, function(actor, thing)
  if not thing or thing == troll_cave or thing == the_place then return rummage(actor) end
end)

before("dig", troll_cave, function(actor, thing)
  if troll_gold_buried or thing == scrap_heap then return end
  if actor ~= bifur and not can_reach(actor, troll_spoon) then
    return refuse("A földet keményre taposták. Körömmel reggelig tartana.")
  end
  troll_gold_buried = true
  move(troll_hoard, nil)
  tell("{actor} {kivonszol:def} a fazekat a kőtrollokhoz, {elás:def}, és {visszaballag}. Jobb őrt keresve sem találni.")
  award(2)
  return true
end)

-- No exit joins two chapters, so the list of ways lacks this one.
---@param actor Thing
local function show_road(actor)
  if swords_are_found then tell_to(actor, "Kelet felé, a gyalogúton is tovább lehet menni.") end
end

on_enter(troll_doorstep, show_road)

after("look", troll_doorstep, show_road)

before("go_to", road_east, function(actor) return act_toward(actor, "go", "east") end)

before("go", troll_doorstep, function()
  if direction() ~= "east" or not swords_are_found then return end
  set_leader(gandalf, nil)
  begin_chapter(3)
  return true
end)
