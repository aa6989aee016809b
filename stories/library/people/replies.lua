-- What a character answers when no rule does: from his table, or from what anyone in his place would know.

---What his table has on this very topic, leaving out his `otherwise`, and an answer that has no words just now.
---@param character Handle
---@param topic Handle
---@return string|nil
function own_answer(character, topic)
  if not is_character(character) then return nil end
  local remark = answer_of(character, topic)
  return remark ~= answer_of(character) and has_words(remark) and remark or nil
end

---Whether the actor has it at hand, or a hero has seen where it is.
---@param it Handle
---@return boolean
function whereabouts_known(it)
  local actor, room = current_actor(), last_seen(it)
  if can_reach(actor, it) then return true end
  if not room or is_room(it) and not is(it, "known") then return false end
  -- What stands in a place that no way leads back to is seldom what the player means by the word.
  if is_character(it) or not is_room(it) and not is(it, "fixed") then return true end
  return room == location(actor) or route(location(actor), room) ~= nil
end

local ASKING_PLACE = { where = true, whose = true, way = true }

---Whether the question is where it is, and that is known. Which way it goes is another matter, if it is right here.
---@param topic Handle
---@return boolean
function asks_place_of(topic)
  local kind = speech()
  if kind == "way" and can_reach(current_actor(), topic) then return false end
  return ASKING_PLACE[kind] ~= nil and whereabouts_known(topic)
end

local ASKING_LOOKS = { who = true, what = true, this = true, which = true, tell = true }

---What his usual remark would be no answer to.
local WANTS_OWN_REPLY = {
  wellbeing = true, apology = true, compliment = true, abuse = true, introduction = true, where = true, way = true,
}

---Answer from the world itself, where that is enough.
---@param listener Thing
---@param kind string|nil
---@param topic Handle|nil
---@return boolean|nil
local function reply_from_facts(listener, kind, topic)
  if kind == "identity" or kind == "tell" and topic == listener then
    tell(M.introduces_self, listener)
    if text_of(listener) then say(text_of(listener)) end
    return true
  end
  if kind == "belongings" and topic and is_character(topic) and topic ~= listener then
    return can_reach(current_actor(), topic) and perform("search", topic) or nil
  elseif kind == "belongings" and topic and topic ~= listener then
    if bearer(topic) ~= listener or not can_reach(current_actor(), topic) then return handled(M.has_none, listener) end
    return perform("where", topic)
  end
  if kind == "question" and topic and not is_character(topic) and not is_room(topic) and can_see(listener, topic)
    and (is(topic, "openable") or is(topic, "lightable")) then
    perform("examine", topic)
    tell_hidden_state(topic)
    return true
  end
  if not is(listener, "obedient") then return nil end
  if kind == "sight" then
    tell(M.sees_the_same, listener)
    return true
  elseif kind == "belongings" then
    if not describe_belongings(listener) then say(M.carries_nothing, listener) end
    return true
  elseif topic and ASKING_LOOKS[kind] and text_of(topic) and not is_room(topic) and can_see(listener, topic) then
    tell(M.looks_it_over, listener, topic)
    say(text_of(topic))
    return true
  end
end

---Whether he has something to the point for what is being said, so that a rule need not stand in for him.
---@param listener Thing
---@param topic Handle|nil
---@return boolean
function has_reply(listener, topic)
  local kind = speech()
  if topic and (own_answer(listener, topic) or asks_place_of(topic)) then return true end
  if not kind or kind == "tell" or kind == "question" then return false end
  return kind == "identity" or remark_of(listener, kind) ~= nil
end

---@param listener Thing
---@param topic Handle|nil
---@param otherwise string
local function give_reply(listener, topic, otherwise)
  local kind = speech() or action() == "ask" and remark_of(listener, "tell") and "tell" or nil
  note_listener(listener)
  if topic and asks_place_of(topic) and topic ~= listener then
    local is_in_view = can_see(listener, topic) and holder(topic) == location(listener)
    tell(is_in_view and M.points_at or M.explains, listener, topic)
    if not is_in_view then perform("where", topic) end
    return
  end
  local remark = topic and own_answer(listener, topic)
  if remark then note_answered(listener, topic) end
  if not remark and kind and kind ~= "tell" and kind ~= "question" then remark = remark_of(listener, kind) end
  if not remark and reply_from_facts(listener, kind, topic) then return end
  if not remark and is_asking() and personal_reply(listener) then return tell(personal_reply(listener), listener) end
  if not remark and action() == "ask" then remark = remark_of(listener, "tell") end
  if not remark and is_asking() then remark = remark_of(listener, "question") end
  if remark then return tell(remark) end
  remark = answer_of(listener)
  if not remark or WANTS_OWN_REPLY[kind] then
    tell(kind and REPLY_BY_KIND[kind] or is_asking() and not topic and M.does_not_know or otherwise, listener)
  end
  if remark and (not WANTS_OWN_REPLY[kind] or ASKING_PLACE[kind]) then tell(remark) end
  if not remark and (kind == "advice" or kind == "purpose") and not topic then perform("hint") end
end

---Have a character answer. If he has nothing at all, `otherwise` is told of him.
---@param listener Thing
---@param topic Handle|nil
---@param otherwise string
function reply(listener, topic, otherwise)
  give_reply(listener, topic, otherwise)
  suggest_topics(listener)
end

---By the kind of speech: what a character with no answer of his own does.
REPLY_BY_KIND = {
  yes = M.reply_to_yes,
  no = M.reply_to_no,
  apology = M.reply_to_apology,
  introduction = M.reply_to_introduction,
  compliment = M.reply_to_compliment,
  abuse = M.reply_to_abuse,
  alarm = M.reply_to_alarm,
  offer = M.reply_to_statement,
  statement = M.reply_to_statement,
  wellbeing = M.reply_to_wellbeing,
  doing = M.reply_to_doing,
  whereabouts = M.reply_to_doing,
  desire = M.reply_to_desire,
  advice = M.reply_to_advice,
  purpose = M.reply_to_advice,
  where = M.reply_to_where,
  way = M.reply_to_where,
}
