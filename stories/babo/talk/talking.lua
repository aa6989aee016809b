-- Who answers, and when. A line on the very thing that was asked comes before the chapters' rules. Plain talk,
-- greetings, and owning that he does not know come after them, so a chapter can still make a puzzle of those.

local ASKING_PLACE = { where = true, whose = true, way = true }

local ABOUT_HIMSELF = {
  identity = true, wellbeing = true, doing = true, desire = true, whereabouts = true, compliment = true, abuse = true,
}

---@param listener Thing
---@param line string
---@param named? Thing
---@return boolean
local function speak(listener, line, named)
  note_listener(listener)
  tell(line, named)
  return true
end

---@param listener Handle
---@return boolean
local function is_ready(listener)
  return listener ~= current_actor() and is_character(listener) and not is(listener, "asleep")
    and can_reach(current_actor(), listener)
end

---Whether the library can say where it is.
---@param topic Handle|nil
---@return boolean
local function asks_known_place(topic)
  return topic ~= nil and ASKING_PLACE[speech()] == true and whereabouts_known(topic)
end

---His line on the topic, or else on another noun of the same sentence.
---@param listener Thing
---@param topic Handle
---@return string|nil
local function line_to_the_point(listener, topic)
  local line = topic ~= listener and line_on_topic(listener, topic)
  if line or not speech() then return line or line_on_topic(listener, topic) end
  for other in speech_topics() do
    line = line or other ~= listener and other ~= topic and line_on_topic(listener, other)
  end
  return line or topic == listener and line_of(listener, ABOUT_HIMSELF[speech()] and speech() or "identity") or nil
end

-- Before the chapters

before("ask", function(_, listener, topic)
  -- A question to these two may be a move in their game.
  if listener == smaug or listener == gollam then return end
  if not topic or not is_ready(listener) or asks_known_place(topic) then return end
  local line = line_to_the_point(listener, topic)
  if not line then return end
  tell_others(M.asks)
  return speak(listener, line)
end)

before("talk", function(_, listener)
  if not ABOUT_HIMSELF[speech()] or listener == smaug or not is_ready(listener) then return end
  local line = line_of(listener, speech())
  if not line then return end
  tell_others(is_asking() and M.asks or M.talks_to)
  return speak(listener, line)
end)

-- After them

---@param listener Thing
---@param topic Handle
---@return boolean|nil
local function answer_on_topic(listener, topic)
  local subject = subject_of(topic)
  local line = line_to_the_point(listener, topic) or subject and (line_of(listener, subject) or own_answer(listener, subject))
  if line then return speak(listener, line) end
  if not is_of_company(listener) or not is_asking() and speech() then return end
  local expert = who_knows(listener, topic)
  line = expert and line_of(listener, "refer")
  if line then return speak(listener, line, expert) end
  line = stands_in_way(topic) == false and last_seen(topic) and line_of(listener, "done")
  if line then return speak(listener, line) end
  if is_room(topic) or is(topic, "topic") or not text_of(topic) or not can_see(listener, topic) then return end
  note_listener(listener)
  tell(M.looks_it_over, listener, topic)
  return handled(text_of(topic))
end

---@param listener Thing
---@param topic Handle|nil
---@return string|nil
local function line_on_kind(listener, topic)
  local kind = speech() ~= "order" and speech() or topic and (action() == "ask" and "tell" or "statement") or "now"
  if kind == "sight" or kind == "belongings" then return nil end
  if kind == "tell" and not topic then return line_of(listener, "now") end
  if kind == "whereabouts" then return line_of(listener, "doing") end
  if is_asking() and not ABOUT_HIMSELF[kind] then kind = topic and "tell" or "question" end
  return line_of(listener, kind)
end

---@param listener Thing
---@param topic Handle|nil
---@param otherwise string
local function respond(listener, topic, otherwise)
  if not asks_known_place(topic) and not (topic and own_answer(listener, topic)) then
    if topic and answer_on_topic(listener, topic) then return end
    local line = line_on_kind(listener, topic)
    if line then return speak(listener, line) end
  end
  reply(listener, topic, otherwise)
end

verb("talk", function(actor, listener)
  if listener == actor then return tell(M.talks_to_self) end
  if not listening(listener) then return false end
  if speech() and speech() ~= "order" then
    tell_others(is_asking() and M.asks or M.talks_to)
  else
    tell(M.talks_to)
  end
  if not hand_over(listener) then respond(listener, nil, M.no_reply) end
end)

verb("ask", function(actor, listener, topic)
  if listener == actor then return tell(M.talks_to_self) end
  if not listening(listener) then return false end
  tell_others(M.asks)
  respond(listener, topic, M.knows_nothing)
end)

verb("answer", function(actor, topic, listener)
  if speech() then tell_others(M.said) else tell(M.said) end
  if speech() and not listener then say(M.speaks_aloud) end
  if listener and listener ~= actor and listening(listener) then respond(listener, topic, M.no_reply) end
end)

verb("greet", function(actor, listener)
  if listener == actor then return tell(M.talks_to_self) end
  if listener and not listening(listener) then return false end
  local kind = speech() == "farewell" and "farewell" or "greeting"
  if kind == "greeting" then tell(M.greets) end
  if not listener then return end
  speak(listener, line_of(listener, kind) or remark_of(listener, kind) or answer_of(listener) or M.greets_back, listener)
  if kind == "greeting" then suggest_topics(listener) end
end)

verb("thank", function(_, listener)
  tell(M.thanks)
  if not listener or not is_ready(listener) then return end
  speak(listener, line_of(listener, "thanks") or remark_of(listener, "thanks") or M.reply_to_thanks, listener)
end)

-- Questions that need another listener, or none

---@param topic Handle
---@return boolean|nil
local function locate(topic)
  if topic == dwarves_topic then return answer_own_question(current_actor(), "others", nil) end
  local it = instance_of(topic)
  if not it then return nil end
  perform("where", it)
  return true
end

before("request", function(_, thing, giver)
  local it = instance_of(thing)
  if it then return perform("request", it, giver) end
end)

---Have one of the company take up a question that was put to nobody.
---@param topic Handle
---@return boolean|nil
local function volunteer(topic)
  for other in characters() do
    if is_of_company(other) and other ~= topic and is_ready(other) and line_on_topic(other, topic) then
      perform("ask", other, topic)
      return true
    end
  end
end

on_hear(function(actor, listener, topic)
  local kind = speech()
  if listener and is(listener, "asleep") and not speech_manner() then return listening(listener) end
  if topic and ASKING_PLACE[kind] and locate(topic) then return true end
  if not listener then
    if topic and is_asking() and not can_reach(actor, topic) and not asks_known_place(topic) then
      return volunteer(topic)
    end
  elseif (kind == "purpose" or kind == "way") and not topic and is_of_company(listener) then
    if is_past_talk(listener, kind) then return end
    if gandalf_lacks_pipe() or listener == thorin and thorin_is_sick() then
      return speak(listener, line_of(listener, "desire"))
    end
    if not is_news_to(listener, road_topic) then return speak(listener, present_aim(), listener) end
  end
end)
