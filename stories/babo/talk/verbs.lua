-- Questions that turn on their verb: „ki tud mászni?”, „mit eszel?”

---@param deed action_name
---@return Thing|nil
local function best_at(deed)
  if deed == "climb" then return kili end
  if deed == "look" or deed == "scout" or deed == "watch" or deed == "examine" then return balin end
  if deed == "smash" or deed == "attack" then return dwalin end
  if deed == "throw_at" or deed == "aim" or deed == "shoot" then return fili end
  if deed == "take" or deed == "fetch" or deed == "carry_to" or deed == "push" then return dori end
  if deed == "open" or deed == "force" then return nori end
  if deed == "read" or deed == "write" then return ori end
  if deed == "heal" then return oin end
  if deed == "light" or deed == "make_fire" then return gloin end
  if deed == "dig" then return bifur end
  if deed == "sing" or deed == "play_music" then return bofur end
  if deed == "cook" then return bombur end
end

---@param deed action_name
---@return Handle|nil
local function topic_of(deed)
  if deed == "eat" or deed == "drink" or deed == "cook" then return food_topic end
  if deed == "go" or deed == "go_to" or deed == "come" or deed == "follow" then return road_topic end
  if deed == "sing" or deed == "play_music" then return song_topic end
  if deed == "attack" or deed == "shoot" then return weapons_topic end
  if deed == "climb" then return climbing_topic end
  if deed == "cast_spell" then return magic_topic end
  if deed == "pay" or deed == "buy" then return gold_topic end
end

---@param actor Thing
---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean|nil
function answer_by_verb(actor, listener, topic)
  local deed, kind = speech_action(), speech()
  if not deed or not is_asking() or not listener or not is_of_company(listener) then return nil end
  local best = kind == "who" and best_at(deed)
  if best and best ~= actor and best ~= listener and location(best) then
    return handled("{random|-- Ehhez {2:name} ért|-- Ez {2:name} dolga} -- mondja {1:name}.", listener, best)
  elseif best == listener then
    return handled("-- Ki más, mint én? -- feleli {1:name}.", listener)
  elseif not topic and topic_of(deed) and (kind == "what" or kind == "question") then
    perform("ask", listener, topic_of(deed))
    return true
  end
end
