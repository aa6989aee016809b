-- A dwarf, or Gandalf, slips next door and comes back with news. He goes only where the company has been, briefly.

---Who is away, and whom he was following.
strayer = nil
local his_leader = nil

---@param hero Thing
---@return boolean
local function is_needed(hero)
  for essential in pairs(ESSENTIAL) do
    if bearer(essential) == hero then return true end
  end
  for other in heroes() do
    if leader(other) == hero then return true end
  end
  return false
end

---@param hero Thing
---@param room Room
---@param there Room
---@return boolean
local function stray(hero, room, there)
  local way, ahead = way_to(room, there), leader(hero)
  local parting = hero == gandalf and "Hogy hová, azt Gandalf nem mondja meg. Kérdezni sem volt idő."
    or "-- Mindjárt jövök, csak megnézek valamit! -- kiáltja vissza {1}."
  if not way or not is_visited(there) or is_hushed(there) or not is_free(hero, room) or is_needed(hero) then
    return false
  end
  if not claim_remark(parting) then return false end
  act_toward(hero, "go", way)
  if location(hero) ~= there then return false end
  tell_in(room, parting, hero)
  strayer, his_leader = hero, ahead
  hero.strayed_to = there
  return true
end

---@param room Room
---@return boolean # whether anyone has gone
function begin_outing(room)
  local behind = came_from(gandalf)
  if behind and is_safe_for_pastimes(behind) and random(3) == 1 and stray(gandalf, room, behind) then return true end
  if room == entrance_hall then return stray(nori, room, front_garden) end
  if room == oak_camp then return stray(ori, room, muddy_road) end
  if room == cotton_bog or room == ravine_edge then return stray(kili, room, heather_moor) end
  if room == rock_eaves then return stray(fili, room, pass_foot) end
  if room == larch_spring then return stray(bofur, room, eastern_slope) end
  if room == berry_slope then return stray(kili, room, scree_foot) end
  if room == carrock_ford then return stray(kili, room, carrock_top) end
  if room == tinder_grove then return stray(fili, room, carrock_ford) end
  if room == lake_market then return stray(gloin, room, pile_bridge) end
  if room == ash_field then return stray(oin, room, ash_landing) end
  if room == dale_ruins then return stray(kili, room, ash_field) end
  return room == gate_hall and stray(nori, room, thorin_treasury)
end

---@param room Room
---@return string
local function news_from(room)
  if room == front_garden then return "-- Három szomszéd les a sövény mögül -- jelenti Nori. -- Az egyik jegyzetel." end
  if room == muddy_road then
    return "-- Lemásoltam a mérföldkövet -- mondja Ori. -- Nincs rajta semmi, de most már pontosan."
  end
  if room == heather_moor then return "-- Láttam egy nyulat! -- lihegi Kili. -- Ő is eltévedt, ugye?" end
  if room == pass_foot then return "-- Odakint rosszabb -- jelenti Fili. -- Fogadtam rá, hát meg kellett néznem." end
  if room == eastern_slope then return "-- Bekiabáltam minden lyukba -- mondja Bofur. -- Egy mormota jelentkezett." end
  if room == scree_foot then
    return "-- Senki sem jön utánunk! -- lihegi Kili. -- Csak valami vonít. Az nem számít, ugye?"
  end
  if room == carrock_top then return "-- Fentről látszik az erdő! -- lihegi Kili. -- A vége nem. Van neki?" end
  if room == carrock_ford then return "-- Medvenyom van a parton -- mondja Fili. -- Beleálltam. Két lábbal." end
  if room == pile_bridge then return "-- Megszámoltam a cölöpöket -- mondja Glóin. -- Ez a város hitelből épült." end
  if room == ash_landing then return "-- Az ott az utolsó fűzfa! -- kiabálja Óin. -- Innen senki se lázasodjon be!" end
  if room == ash_field then return "-- Csak a mi nyomunk van a hamuban -- mondja Kili. -- Még egy egéré sincs." end
  return "-- Minden kupacra rá van írva, hány darab -- súgja Nori. -- Nem mintha számított volna."
end

---Have whoever is away come back, unless the player or the story has found him something else to do.
---@return boolean # whether he has come
function end_outing()
  local hero, ahead = strayer, his_leader
  if not hero then return false end
  local there, room = hero.strayed_to, location(ahead)
  strayer, his_leader, hero.strayed_to = nil, nil, nil
  if holder(hero) ~= there or not room or is_watched(hero) or leader(hero) or goal(hero) then return false end
  local way = way_to(there, room)
  if way then act_toward(hero, "go", way) end
  if location(hero) ~= room then
    move(hero, room)
    tell_in(room, "{1} futva {beér:def} a többieket.", hero)
  end
  set_leader(hero, ahead)
  tell_in(room, hero == gandalf and "-- Dolgom volt -- mondja Gandalf. -- Látom, megvoltatok." or news_from(there))
  return true
end

---He runs after the company when it moves on.
---@param walker Thing
function follow_from_outing(walker)
  if walker == his_leader then end_outing() end
end

-- Any order ends it, and he carries that out where he was called to.
on_order(function(actor)
  if actor == strayer then end_outing() end
end)
