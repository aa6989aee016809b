-- The ring in the mud, and what Bilbó finds and will not part with in the dark.

local GROPING = action_set(DEEDS.searching, "touch", "dig", "climb", "go")

before(shaft_bottom, function(actor, thing)
  if location(actor) ~= shaft_bottom then return end
  local deed = action()
  if holder(the_ring) then return end
  if thing == sting then return refuse("Előbb tapogasd meg a földet. Lehet, hogy egy szakadék szélén térdelsz.") end
  if not GROPING[deed] and thing ~= the_ground then return end
  move(the_ring, actor)
  say(
    "Magad előtt tapogatsz. Iszap, kavics, iszap. Aztán valami, ami túl kerek ahhoz, hogy kavics legyen: egy gyűrű. "
      .. "Zsebre vágod."
  )
  award(3)
  set(sting, "lit")
  say(
    "Ahogy felegyenesedsz, a tőr kicsúszik a hüvelyéből. Kéken dereng! "
      .. "A koboldok messze vannak, de az orrodig így is ellátsz."
  )
  describe_room(actor)
  return true
end)

before(sting, function(_, _, place)
  local deed = action()
  local is_parting = DEEDS.letting_go[deed] or deed == "extinguish"
  local is_stowing = (deed == "put_in" or deed == "put_on") and (is(place, "container") or is(place, "surface"))
  if chapter == 5 and (is_parting or is_stowing) then return refuse("Az egyetlen fényedet? Nem.") end
end)

before(the_ring, function(_, thing)
  local deed = action()
  if chapter ~= 5 or thing ~= the_ring then return end
  if DEEDS.letting_go[deed] or deed == "show" then
    return refuse("Már mozdulna a kezed, aztán mégsem. Furcsa: nem akaródzik.")
  elseif deed == "wear" and not scene_played("last_question") then
    return refuse("Ahogy az ujjad hegyére ér, eltűnik a falról az árnyékod. Ijedtedben visszadugod a zsebedbe.")
  end
end)

---@param actor Thing
---@return boolean|nil
local function unwrap(actor)
  if action() == "examine" or not can_reach(actor, folded_rag) then return end
  if holder(willow_whistle) then return refuse("Más nincs benne.") end
  move(willow_whistle, actor)
  say(
    "A rongyban egy fűzfasíp van. Gyerekjáték. Sokáig nézed, és már nem tudsz egészen úgy félni a gazdájától, mint "
      .. "eddig. Elteszed."
  )
  award(2)
  return true
end

before(folded_rag, unwrap)
