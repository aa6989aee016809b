-- The player's questions that the game answers itself, since they are said to nobody: who am I, where are the others.

local ALWAYS_OWN = { self = true, others = true, this = true, sight = true, belongings = true, purpose = true }

local ABOUT_LOOKS = { question = true, what = true, who = true, which = true, how_much = true }

local OWN_UNLESS_TALKING = { advice = true, where = true, whose = true, way = true }

---Whether the game itself answers a question, in place of anyone who hears it.
---@param actor Thing
---@param kind string
---@param topic Handle|nil
---@param partner Handle|nil whom he is talking to
---@return boolean
function is_own_question(actor, kind, topic, partner)
  if ALWAYS_OWN[kind] then return kind ~= "purpose" or not topic end
  if OWN_UNLESS_TALKING[kind] then return not partner end
  if not topic or not ABOUT_LOOKS[kind] or is_character(topic) or not can_reach(actor, topic) then return false end
  return not partner or not own_answer(partner, topic)
end

---@param actor Thing
---@param hero Thing
---@return Room|nil
local function known_place(actor, hero)
  return hero ~= actor and not is_invisible(hero) and location(hero) or nil
end

---Tell where the other heroes are, a sentence for each room.
---@param actor Thing
local function tell_of_others(actor)
  local is_alone = true
  for hero in heroes() do
    local room, first = known_place(actor, hero), nil
    list_clear()
    for other in heroes() do
      if room and known_place(actor, other) == room then
        first = first or other
        list_add(other)
      end
    end
    if first == hero then
      is_alone = false
      say(room == location(actor) and M.others_here or is(room, "surface") and M.others_on or M.others_in, room)
    end
  end
  if is_alone then say(M.no_others) end
end

---What a question for yes or no may be after, and a look does not tell.
---@param it Handle
function tell_hidden_state(it)
  if is(it, "openable") and not is(it, "open") then say(is(it, "locked") and M.seems_locked or M.seems_unlocked, it) end
  if is(it, "lightable") and not is(it, "lit") then say(M.state_unlit, it) end
end

---Gives nil if the game has nothing to say on it.
---@param actor Thing
---@param kind string
---@param topic Handle|nil
---@return boolean|nil
function answer_own_question(actor, kind, topic)
  if kind == "self" then
    say(M.you_are)
    if text_of(actor) then say(text_of(actor)) end
    return true
  elseif kind == "others" then
    tell_of_others(actor)
    return true
  elseif kind == "belongings" then
    if topic and is_character(topic) and topic ~= actor then
      return can_reach(actor, topic) and perform("search", topic) or refuse(M.out_of_sight, topic)
    end
    return perform("inventory")
  elseif kind == "advice" or kind == "purpose" or kind == "how" and not topic then
    return perform("hint")
  elseif kind == "where" or kind == "whose" or kind == "way" then
    if topic and whereabouts_known(topic) then return perform("where", topic) end
    if topic or kind ~= "way" then return refuse(M.place_unknown) end
    return perform("list_ways")
  elseif kind == "sight" or kind == "this" and not (topic and can_reach(actor, topic)) then
    return perform("look")
  elseif topic and can_reach(actor, topic) then
    local is_told = perform("examine", topic)
    if kind == "question" then tell_hidden_state(topic) end
    if kind == "how" then say(M.how_to_try) end
    return is_told
  end
end
