-- Whole sentences that are said: who hears them, and which deed they come to. replies.lua has what he answers.

local last_listener = nil
local last_talk_room = nil

---Whether the speaker has named the one whom he is speaking to.
is_listener_named = false

---Let words with no name go to him, while the talk stays in this room.
---@param listener Handle
function note_listener(listener)
  last_listener, last_talk_room = listener, location(listener)
end

---@param actor Thing
---@param it Thing
---@return boolean
local function can_hear(actor, it)
  return it ~= actor and not is(it, "asleep") and can_reach(actor, it)
end

---@param actor Thing
---@return Handle|nil
local function partner_of(actor)
  if last_listener and last_talk_room == location(actor) and can_hear(actor, last_listener) then
    return last_listener
  end
end

---@param actor Thing
---@param topic Handle
---@return Thing|nil
local function expert_on(actor, topic)
  for other in characters() do
    if can_hear(actor, other) and own_answer(other, topic) then return other end
  end
end

---Whom words with no name are for: the last listener, else the only stranger or the only one there at all, else whoever
---has an answer on the topic. A question goes first to one who has, and finds someone in any case.
---@param actor Thing
---@param topic? Handle
---@return Handle|nil
function usual_listener(actor, topic)
  local expert = topic and expert_on(actor, topic)
  if partner_of(actor) then
    return is_asking() and expert and not own_answer(last_listener, topic) and expert or last_listener
  end
  local count, strangers, anyone, stranger = 0, 0, nil, nil
  for other in characters() do
    if can_hear(actor, other) then
      count, anyone = count + 1, anyone or other
      if not is_hero(other) then
        strangers, stranger = strangers + 1, stranger or other
      end
    end
  end
  if is_asking() then return expert or stranger or anyone end
  return strangers == 1 and stranger or count == 1 and anyone or expert
end

---The topic that the listener has an answer on, or else the first that is not himself.
---@param listener Handle|nil
---@param first Handle|nil
---@return Handle|nil
local function best_topic(listener, first)
  for topic in speech_topics() do
    if listener and own_answer(listener, topic) then return topic end
    if first == listener then first = topic end
  end
  return first
end

---@param kind string
---@return boolean|nil
local function speak_to_nobody(kind)
  if kind == "greeting" then return perform("greet") end
  if kind == "order" then return refuse(M.only_quoted) end
  if is_asking() then return refuse(M.nobody_to_ask) end
  tell(M.speaks_aloud)
end

---Turn speech into the deed that it comes to, so that the rules and the tables for that deed answer it.
---@param listener Handle
---@param kind string
---@param topic Handle|nil
---@return boolean
local function speak_to(listener, kind, topic)
  if kind == "greeting" then return perform("greet", listener) end
  if kind == "farewell" then return perform("say_goodbye", listener) end
  if kind == "thanks" then return perform("thank", listener) end
  if not topic then return perform("talk", listener) end
  if kind == "offer" and contains(current_actor(), topic) then return perform("give", topic, listener) end
  if kind == "request" then return perform("request", topic, listener) end
  if is_asking() then return perform("ask", listener, topic) end
  return perform("answer", topic, listener)
end

---@param listener Thing
---@param kind string
---@return boolean|nil
local function call_next_door(listener, kind)
  if kind == "order" then
    tell(M.talks_to)
    return hand_over(listener)
  end
  if kind == "whereabouts" then return perform("where", listener) end
  return refuse(M.too_far_to_talk, listener)
end

---A name in one of these is whom it is put to, comma or no comma: "what do we do now Nell?"
local TO_HIM = { advice = true, identity = true, doing = true, desire = true }

---Whether it is nowhere near, and nobody here has a word on it.
---@param actor Thing
---@param topic Handle
---@return boolean
local function is_far_namesake(actor, topic)
  if is(topic, "topic") or is_character(topic) or is_room(topic) or can_reach(actor, topic) then return false end
  return expert_on(actor, topic) == nil
end

on_say(function(actor, listener, topic)
  local kind, manner = speech(), speech_manner()
  if commander() and not manner then
    -- Words at the end of an order are the commander's own.
    actor, listener = commander(), actor
    set_actor(actor)
    set_commander(nil)
  elseif commander() and not is(actor, "obedient") then
    return refuse(M.disobeys, commander())
  end
  if listener == actor then listener = nil end
  if take_answer(actor, listener) then return end
  if listener and not can_reach(actor, listener) then return call_next_door(listener, kind) end
  if listener and kind == "order" then return perform("talk", listener) end

  if not listener and topic and TO_HIM[kind] and is_character(topic) and can_hear(actor, topic) then
    listener, topic = topic, nil
  end
  if is_asking() and topic and kind ~= "where" and is_far_namesake(actor, topic) then
    topic = thing_asked_about(actor) or topic
  end
  local is_named = listener ~= nil
  is_listener_named = is_named
  local is_for_game = not is_named and not manner and is_own_question(actor, kind, topic, partner_of(actor))
  if not is_named and not is_for_game then listener = usual_listener(actor, topic) end
  topic = best_topic(listener, topic)
  if listener then note_listener(listener) end
  if announce_speech(listener, topic) then return end
  if is_asking() and manner ~= "shout" and answer_from_world(actor, listener, topic) then return end
  if is_for_game then return answer_own_question(actor, kind, topic) end
  if manner == "shout" and (not perform("shout", is_named and listener or nil) or not is_named) then return end
  if listener then return speak_to(listener, kind, topic) end
  if topic and not is_asking() then return perform("answer", topic) end
  if is_asking() and answer_own_question(actor, kind, topic) ~= nil then return end
  return speak_to_nobody(kind)
end)
