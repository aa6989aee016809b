-- What the dwarves really do when they are left alone, through the same verbs as the player. It happens only in the
-- rooms and to the things that are listed here, so it cannot spoil a puzzle.

---@param room Room
---@return boolean
function is_safe_for_pastimes(room)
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

---Have someone do a deed through its verb, and then say a word on it. Neither comes twice in ten minutes.
---@param doer Thing the actor of the text too
---@param text string
---@param deed string
---@param thing? Thing
---@param target? Thing
---@return boolean
function act_unasked(doer, text, deed, thing, target)
  if not claim_remark(text) or not act(doer, deed, thing, target) then return false end
  set_actor(doer)
  tell(text)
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
  if not food or not eater then return false end
  local excuse = eater == bombur and "-- Megromlott volna -- mondja Bombur. -- Akármelyik percben."
    or "-- Ez valakié volt? -- kérdi Kili teli szájjal."
  return act_unasked(eater, excuse, "eat", food)
end

---@param room Room
---@return boolean
local function pocket_trifle(room)
  local trifle = spare(ori_pencil, room, 1) or spare(quill, room, 2) or spare(clay_pipe, room, 2)
    or spare(troll_spoon, room, 3)
  if not trifle or not is_free(nori, room) then return false end
  return act_unasked(nori, "-- Nem vettem el semmit -- mondja Nori, pedig senki sem kérdezte.", "take", trifle)
end

---@param room Room
---@return boolean
local function tidy_up(room)
  local litter = spare(jug, room, 2) or spare(ori_pencil, room, 1) or spare(lantern, room, 2)
    or not rope.tied_to and spare(rope, room, 2)
  if not litter or not is_free(dori, room) or overloaded_by(litter, dori) then return false end
  return act_unasked(dori, "-- Persze, majd én összeszedem -- mondja Dori. -- Más úgysem hajol le.", "take", litter)
end

---@param room Room
---@return boolean
local function return_pencil(room)
  local finder = holder(ori_pencil)
  local is_found = finder == nori or finder == dori or finder == dwalin
  if not is_found or not is_free(finder, room) or not is_free(ori, room) then return false end
  local plea = finder == nori and "-- Nori, a ceruzám -- mondja Ori halkan. -- Kilóg a csuklyádból."
    or "-- Nem látta valaki a ceruzámat? -- kérdi Ori."
  return open_with(room, plea) and act(finder, "give", ori_pencil, ori)
end

---@param room Room
---@return boolean
local function tend_cut(room)
  if not bifur.is_cut or holder(bifur) ~= room or not is_free(oin, room) then return false end
  return act_unasked(oin, "Bifur sokáig nézi a kötést. -- Szép -- mondja.", "heal", bifur)
end

---@param room Room
---@return boolean
local function save_oil(room)
  if not is(lantern, "lit") or location(lantern) ~= room or not is_free(gloin, room) then return false end
  local reckoning = "-- Világosban? -- hördül föl Glóin. -- Tudjátok ti, mibe kerül az olaj?"
  return can_reach(gloin, lantern) and act_unasked(gloin, reckoning, "extinguish", lantern)
end

---@param room Room
---@return boolean
local function claim_heirloom(room)
  local heirloom = spare(thror_map, room, 2) or spare(thror_key, room, 2) or spare(orcrist, room, 3)
  if not heirloom or not leader(thorin) or holder(thorin) ~= room or page_owner() == thorin then return false end
  return act_unasked(thorin, "-- Ami az enyém, az nem hever a földön -- {mond:def} {actor}.", "take", heirloom)
end

---@param room Room
---@return boolean
local function toss_scone(room)
  if not spare(stray_scone, room, 1) or not is_free(fili, room) or not is_free(kili, room) then return false end
  local score = "-- Négy lépés, telibe -- mondja Fili. -- Az elkapás már Kili dolga lett volna."
  return act_unasked(fili, score, "throw_at", stray_scone, kili)
end

---@param room Room
---@return boolean
local function recover_pencil(room)
  if holder(ori_pencil) ~= nori or not is_free(nori, room) or not is_free(dwalin, room) then return false end
  return act_unasked(dwalin, "-- Orié -- mondja Dwalin.", "take_away", ori_pencil, nori)
end

---Have somebody see to what lies about, or to what another has begun.
---@param room Room
---@return boolean # whether anyone has
function finish_pastime(room)
  if not is_safe_for_pastimes(room) then return false end
  return tend_cut(room) or save_oil(room) or claim_heirloom(room) or toss_scone(room) or eat_leftovers(room)
    or pocket_trifle(room) or tidy_up(room) or random(2) == 1 and recover_pencil(room) or return_pencil(room)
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
  if not is_safe_for_pastimes(room) then return false end
  local kind = random(5)
  local is_famine = chapter == 5 or chapter == 6 or chapter == 8 or room == lake_shore
  return kind <= 2 and begin_outing(room)
    or kind <= 3 and not is_famine
      and mislay(bofur, stray_scone, room, "Bofur pogácsát talál a csuklyája fülében. -- Jó lesz rosszabb napokra.")
    or kind <= 4 and mislay(ori, ori_pencil, room, "Ori ceruzát kotor elő, leír két sort, aztán elbámészkodik.")
    or whittle(room)
end
