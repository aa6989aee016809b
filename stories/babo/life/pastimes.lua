-- What the dwarves really do when they are left alone, through the same verbs as the player. It happens only in the
-- rooms and to the things that are listed here, so it cannot spoil a puzzle.

---@param room Room
---@return boolean
local function is_safe(room)
  return room == mill_bridge or room == entrance_hall or room == parlour or room == green_dragon
    or room == muddy_road or room == oak_camp or room == troll_trail
    or room == heather_moor or room == cotton_bog or room == ravine_edge or room == elrond_porch
    or room == pass_foot or room == rock_eaves or room == eastern_slope or room == larch_spring
    or room == scree_foot or room == berry_slope or room == eagle_ledge
    or room == carrock_top or room == carrock_ford or room == tinder_grove or room == beorn_stable
    or room == forest_tunnel or room == lake_shore or room == pile_bridge or room == lake_market
    or room == ash_landing or room == ash_field or room == dale_ruins or room == west_camp or room == gate_hall
end

---Whether he is only tagging along: he has no page, and nobody has posted him or sent him anywhere.
---@param hero Thing
---@param room Room
---@return boolean
function is_free(hero, room)
  local ahead = leader(hero)
  if not ahead or is_watched(hero) or goal(hero) or is(hero, "asleep") or is(hero, "hidden") then return false end
  return holder(hero) == room and location(ahead) == room
end

---@param room Room
---@param text string
---@return boolean # false if it has been told in the last ten minutes
local function open_with(room, text)
  if not claim_remark(text) then return false end
  tell_in(room, text)
  return true
end

---@param thing Thing
---@param room Room
---@param from_chapter integer the first in which nothing needs it
---@return Thing|false
local function spare(thing, room, from_chapter)
  return chapter >= from_chapter and holder(thing) == room and not is(thing, "hidden") and thing
end

---@param room Room
---@return boolean
local function eat_leftovers(room)
  local food = spare(stray_scone, room, 1) or spare(seed_cake, room, 2) or spare(roast_mutton, room, 3)
    or spare(elf_pastry, room, 4)
  local eater = is_free(bombur, room) and bombur or is_free(kili, room) and kili
  if not food or not eater or not act(eater, "eat", food) then return false end
  open_with(
    room,
    eater == bombur and "-- Megromlott volna -- mondja Bombur. -- Akármelyik percben."
      or "-- Ez valakié volt? -- kérdi Kili teli szájjal."
  )
  return true
end

---@param room Room
---@return boolean
local function pocket_trifle(room)
  local trifle = spare(ori_pencil, room, 1) or spare(quill, room, 2) or spare(clay_pipe, room, 2)
    or spare(troll_spoon, room, 3)
  if not trifle or not is_free(nori, room) or not act(nori, "take", trifle) then return false end
  open_with(room, "-- Nem vettem el semmit -- mondja Nori, pedig senki sem kérdezte.")
  return true
end

---@param room Room
---@return boolean
local function tidy_up(room)
  local litter = spare(jug, room, 2) or spare(ori_pencil, room, 1)
  if not litter or not is_free(dori, room) or not act(dori, "take", litter) then return false end
  open_with(room, "-- Persze, majd én összeszedem -- mondja Dori. -- Más úgysem hajol le.")
  return true
end

---@param room Room
---@return boolean
local function return_pencil(room)
  local finder = holder(ori_pencil)
  if finder ~= nori and finder ~= dori or not is_free(finder, room) or not is_free(ori, room) then return false end
  local plea = finder == nori and "-- Nori, a ceruzám -- mondja Ori halkan. -- Kilóg a csuklyádból."
    or "-- Nem látta valaki a ceruzámat? -- kérdi Ori."
  return open_with(room, plea) and act(finder, "give", ori_pencil, ori)
end

---@param room Room
---@return boolean
local function tend_cut(room)
  return bifur.is_cut and holder(bifur) == room and is_free(oin, room) and act(oin, "heal", bifur) or false
end

---Have somebody see to what lies about, or to what another has begun.
---@param room Room
---@return boolean # whether anyone has
function finish_pastime(room)
  if not is_safe(room) then return false end
  return tend_cut(room) or eat_leftovers(room) or pocket_trifle(room) or tidy_up(room) or return_pencil(room)
end

---@param owner Thing
---@param trifle Thing
---@param room Room
---@param text string how he comes to have it in his hand
---@return boolean
local function mislay(owner, trifle, room, text)
  local is_elsewhere = (bearer(trifle) or owner) == owner and holder(trifle) ~= room
  if not is_elsewhere or not is_free(owner, room) or not open_with(room, text) then return false end
  move(trifle, owner)
  return act(owner, "drop", trifle)
end

---@param room Room
---@return boolean
local function whittle(room)
  if bifur.is_cut or not is_free(bifur, room) then return false end
  if not open_with(room, "Bifur lovacskát farag. Megszalad a bicska. -- Vér -- mondja, és nézi az ujját.") then
    return false
  end
  bifur.is_cut = true
  return true
end

---@param room Room
---@return boolean # whether anyone has begun something
function begin_pastime(room)
  if not is_safe(room) then return false end
  local kind = random(5)
  local is_famine = chapter == 5 or chapter == 6 or chapter == 8 or room == lake_shore
  return kind <= 2 and begin_outing(room)
    or kind <= 3 and not is_famine
      and mislay(bofur, stray_scone, room, "Bofur pogácsát talál a csuklyája fülében. -- Jó lesz rosszabb napokra.")
    or kind <= 4 and mislay(ori, ori_pencil, room, "Ori ceruzát kotor elő, leír két sort, aztán elbámészkodik.")
    or whittle(room)
end
