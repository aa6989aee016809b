-- Questions that the world itself answers, whoever is asked: is it locked, what is that noise, is anyone here.

---@param actor Thing
---@return boolean
local function tell_who_is_here(actor)
  local is_anyone = false
  list_clear()
  for other in characters() do
    if other ~= actor and can_see(actor, other) then
      is_anyone = true
      list_add(other)
    end
  end
  return handled(is_anyone and M.people_here or has_light(actor) and M.nobody_here or M.darkness)
end

---@param actor Thing
---@param is_food boolean only what can be eaten or drunk
---@return boolean
local function tell_what_lies_about(actor, is_food)
  local is_any = false
  list_clear()
  for it in all_things() do
    local is_wanted = is_food and (is(it, "edible") or is(it, "drinkable")) or not is_food and not is(it, "fixed")
    if is_wanted and (is_food or not bearer(it)) and not is(it, "topic") and can_see(actor, it) then
      is_any = true
      list_add(it)
    end
  end
  return handled(is_any and M.things_here or is_food and M.no_food_here or M.nothing_loose_here)
end

---The thing at hand that the question names, though the parser may have taken the word for a topic or a far namesake.
---@param actor Thing
---@return Handle|nil
function thing_asked_about(actor)
  for topic in speech_topics() do
    if not is_room(topic) and topic ~= the_place and can_reach(actor, topic) then return topic end
  end
  for it in contents(location(actor)) do
    if it ~= actor and mentioned(it) and can_reach(actor, it) then return it end
  end
end

---@param it Handle
---@return boolean|nil
local function tell_state(it)
  if is_character(it) then
    if speech_has(ASKS.sleep) then return handled(is(it, "asleep") and M.state_asleep or M.state_awake, it) end
    if speech_has(ASKS.health) then return handled(is(it, "asleep") and M.state_asleep or M.looks_unhurt, it) end
    if speech_has(ASKS.load) then return perform("search", it) or true end
  elseif is(it, "openable") and speech_has(ASKS.lock) then
    say(is(it, "open") and M.state_open or M.state_closed, it)
    tell_hidden_state(it)
    return true
  elseif is(it, "lightable") and speech_has(ASKS.flame) then
    return handled(is(it, "lit") and M.state_lit or M.state_unlit, it)
  elseif speech_has(ASKS.food) then
    return handled((is(it, "edible") or is(it, "drinkable")) and M.looks_wholesome or M.looks_unwholesome, it)
  end
end

---@param actor Thing
---@param it Handle|nil at hand
---@return boolean|nil
local function use_senses(actor, it)
  if speech_has(ASKS.sound) then return perform("listen", it) or true end
  if speech_has(ASKS.smell) then return perform("smell", it) or true end
  if it and speech_has(ASKS.looks) then return perform("examine", it) or true end
  if it and is(it, "container") and speech_has(ASKS.contents) then return perform("search", it) or true end
  if speech_has(ASKS.anyone) then return tell_who_is_here(actor) end
  if not has_light(actor) then return speech_has(ASKS.darkness) and handled(M.no_light_here) or nil end
  if it then return nil end
  if speech_has(ASKS.loot) then return tell_what_lies_about(actor, false) end
  if speech_has(ASKS.food) and not is_listener_named then
    return tell_what_lies_about(actor, true)
  end
end

---Gives nil if it is no such question.
---@param actor Thing
---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean|nil
function answer_from_world(actor, listener, topic)
  local kind, it = speech(), thing_asked_about(actor)
  if kind == "tell" or kind == "where" or kind == "wellbeing" then return nil end
  if kind == "belongings" and listener and it and not is_character(it) and bearer(it) then
    return perform("where", it) or true
  end
  if speech_has(ASKS.having) and not (topic and whereabouts_known(topic)) and not it then
    return handled(M.nobody_has)
  end
  if it and bearer(it) and speech_has(ASKS.having) then return perform("where", it) or true end
  if it and it ~= listener and kind ~= "why" and kind ~= "how" and tell_state(it) then return true end
  if not is_listener_named and speech_has(ASKS.score) then return perform("show_score") or true end
  if not topic and speech_has(ASKS.own_health) then return perform("diagnose") or true end
  if not topic and speech_has(ASKS.playing) then return perform("list_commands") or true end
  local is_known_to_him = listener and topic and own_answer(listener, topic)
  if is_known_to_him and not speech_has(ASKS.looks) then return nil end
  if use_senses(actor, it) then return true end
  if not listener and speech_has(ASKS.time) then return perform("tell_time") or true end
  if it or is_listener_named or topic and is(topic, "topic") or not speech_has(ASKS.presence) then return nil end
  return topic and whereabouts_known(topic) and perform("where", topic) or handled(M.none_in_sight)
end

---What anyone says when he is asked how he feels, or whether he will help.
---@param listener Thing
---@return string|nil
function personal_reply(listener)
  if speech_has(ASKS.hunger) then return M.reply_to_hunger end
  if speech_has(ASKS.weariness) then return M.reply_to_weariness end
  if speech_has(ASKS.fear) then return M.reply_to_fear end
  if speech_has(ASKS.company) then return is(listener, "obedient") and M.reply_will_come or M.reply_will_stay end
  if is(listener, "obedient") and speech_has(ASKS.help) then return M.reply_will_help end
end
