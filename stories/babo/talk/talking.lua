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
function is_ready(listener)
  return listener ~= current_actor() and is_character(listener) and not is(listener, "asleep")
    and can_reach(current_actor(), listener)
end

---Whether it is a question of where something is, and the library can tell that.
---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean
local function asks_known_place(listener, topic)
  if not topic or not asks_place_of(topic) then return false end
  return not (listener and is_hero(topic) and stands_in_way(topic) and clue(listener, topic))
end

---The first line that `find` gives on the topic, or on another noun of the same sentence.
---@param find fun(who: Handle, topic: Handle): string|nil
---@param listener Thing
---@param topic Handle
---@return string|nil
local function first_line(find, listener, topic)
  local line = topic ~= listener and find(listener, topic) or nil
  if line or not speech() then return line end
  for other in speech_topics() do
    line = line or other ~= listener and other ~= topic and find(listener, other) or nil
  end
  return line
end

---@param listener Thing
---@param topic Handle
---@return string|nil
local function line_to_the_point(listener, topic)
  -- The „eddig” of „hol voltál eddig?” brings up whatever was named last.
  if speech() == "whereabouts" then return line_of(listener, "whereabouts") end
  return first_line(line_on_topic, listener, topic)
    or is_of_company(listener) and first_line(line_on_subject, listener, topic)
    or topic == listener and line_of(listener, ABOUT_HIMSELF[speech()] and speech() or "identity")
    or nil
end

-- Before the chapters, whose rules on a speaker and on his room all run later than these

---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean|nil
local function answer_at_once(_, listener, topic)
  local deed, line = action(), nil
  if deed ~= "ask" and deed ~= "talk" or not listener or not is_ready(listener) then return end
  -- What Smaug is told, and what Gollam is asked, may be a move in their game.
  if listener == smaug or listener == gollam and topic then return end
  if deed == "ask" and topic and not asks_known_place(listener, topic) then
    line = line_to_the_point(listener, topic)
  elseif deed == "talk" and ABOUT_HIMSELF[speech()] then
    line = line_of(listener, speech())
  end
  if not line then return end
  tell_others((deed == "ask" or is_asking()) and M.asks or M.talks_to)
  return speak(listener, line)
end

before(bilbo, answer_at_once)
before(thorin, answer_at_once)
before(balin, answer_at_once)
before(dwalin, answer_at_once)
before(fili, answer_at_once)
before(kili, answer_at_once)
before(dori, answer_at_once)
before(nori, answer_at_once)
before(ori, answer_at_once)
before(oin, answer_at_once)
before(gloin, answer_at_once)
before(bifur, answer_at_once)
before(bofur, answer_at_once)
before(bombur, answer_at_once)
before(gandalf, answer_at_once)
before(elrond, answer_at_once)
before(rhyming_elf, answer_at_once)
before(elf_librarian, answer_at_once)
before(great_goblin, answer_at_once)
before(goblin_guards, answer_at_once)
before(gollam, answer_at_once)
before(eagle_lord, answer_at_once)
before(beorn, answer_at_once)
before(lake_guard, answer_at_once)
before(lake_master, answer_at_once)
before(bard, answer_at_once)
before(roac, answer_at_once)
before(auctioneer, answer_at_once)

-- After them

---@param listener Thing
---@param topic Handle|nil
---@return string|nil
local function line_on_kind(listener, topic)
  local kind = speech() or topic and (action() == "ask" and "tell" or "statement") or "now"
  if kind == "sight" or kind == "belongings" then return nil end
  if kind == "advice" or kind == "tell" and not topic then return line_of(listener, "now") end
  if kind == "whereabouts" then return line_of(listener, "doing") end
  if kind == "others" then return line_of(listener, dwarves_topic) end
  if (kind == "why" or kind == "when") and line_of(listener, kind) then return line_of(listener, kind) end
  if is_asking() and not ABOUT_HIMSELF[kind] then kind = topic and "tell" or "question" end
  return line_of(listener, kind)
end

---Answer unless the library does it better: from his table, or from what lies before his eyes.
---@param listener Handle|nil
---@param topic Handle|nil
---@param opening string what the others see the speaker do
---@return boolean|nil
local function respond(listener, topic, opening)
  if not listener or not has_voice(listener) or not is_ready(listener) then return end
  if asks_known_place(listener, topic) or topic and own_answer(listener, topic) then return end
  local line = topic and (line_to_the_point(listener, topic) or first_line(line_on_subject, listener, topic))
  local expert, is_shown = nil, false
  if not line and topic and action() == "ask" and is_of_company(listener) then
    topic = speech() and obstacle_mentioned() or topic
    line = line_on_topic(listener, topic)
    expert = not line and who_knows(listener, topic) or nil
    line = line or expert and line_of(listener, "refer")
      or stands_in_way(topic) == false and last_seen(topic) and line_of(listener, "done")
    is_shown = not line and not is_room(topic) and text_of(topic) and can_see(listener, topic)
  end
  line = line or line_on_kind(listener, topic)
  if not line then return end
  if speech() or topic then tell_others(opening) else tell(opening) end
  if expert and is_ready(expert) and line_to_the_point(expert, topic) then
    if is_listener_named or not speech() then tell(line, expert) end
    return speak(expert, line_to_the_point(expert, topic))
  end
  if not is_shown then return speak(listener, line, expert) end
  note_listener(listener)
  tell(M.looks_it_over, listener, topic)
  return handled(text_of(topic))
end

before("talk", function(_, listener)
  if speech() == "order" or not listener or not is_ready(listener) then return end
  if not speech() and hand_over(listener) then return handled(M.talks_to) end
  return respond(listener, nil, is_asking() and M.asks or M.talks_to)
end)

before("ask", function(_, listener, topic) return respond(listener, topic, M.asks) end)

before("answer", function(_, topic, listener) return respond(listener, topic, M.said) end)

---@param listener Handle|nil
---@param kind string
---@param opening? string
---@return boolean|nil
local function be_polite(listener, kind, opening)
  local line = listener and is_ready(listener) and line_of(listener, kind)
  if not line then return end
  if opening then tell(opening) end
  return speak(listener, line)
end

before("greet", function(_, listener)
  if speech() == "farewell" then return be_polite(listener, "farewell") end
  return be_polite(listener, "greeting", M.greets)
end)

before("thank", function(_, listener) return be_polite(listener, "thanks", M.thanks) end)

-- Questions that need another listener, or none

---@param topic Handle
---@return boolean|nil
local function locate(topic)
  if topic == dwarves_topic then return answer_own_question(current_actor(), "others", nil) end
  local it = instance_of(topic)
  if not it or not whereabouts_known(it) then return nil end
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

---The one speaker there who is not of the company; Gandalf at the player's elbow does not make it two.
---@return Thing|nil
function host()
  for other in characters() do
    if has_voice(other) and not is_of_company(other) and is_ready(other) then return other end
  end
end

---@param actor Thing
---@param topic Handle|nil
---@return boolean|nil
local function find_listener(actor, topic)
  local kind = speech()
  if speech_manner() == "shout" then return end
  if topic then
    return is_asking() and not can_reach(actor, topic) and not asks_known_place(nil, topic) and volunteer(topic) or nil
  end
  if kind ~= "greeting" and not ABOUT_HIMSELF[kind] or not host() then return end
  perform(kind == "greeting" and "greet" or "talk", host())
  return true
end

---What any of the company says of the errand itself.
---@param listener Thing
---@param topic Handle|nil
---@return boolean|nil
local function speak_of_errand(listener, topic)
  local kind = speech()
  if is_past_talk(listener, kind) or kind == "why" and line_of(listener, kind) then return end
  if topic == advice_topic then return perform("hint") end
  local is_of_amount, line = kind == "when" or kind == "how_much", nil
  local asks_reason = kind == "why" and speech_has("? ide, itt, megyünk, kell")
  if not topic and (kind == "purpose" or kind == "way" or asks_reason) then
    line = present_aim()
  elseif kind == "when" and topic == gandalf and not location(gandalf) then
    line = "-- Amikor már lemondtunk róla -- mondja {1:name}. -- Eddig mindig így jött."
  elseif kind == "when" and not topic or is_of_amount and topic == road_topic
    or kind == "how_much" and topic == weather_topic then
    line = present_deadline()
  end
  if not line or is_news_to(listener, road_topic) then return end
  local is_preoccupied = gandalf_lacks_pipe() or listener == thorin and thorin_is_sick()
  return speak(listener, is_preoccupied and line_of(listener, "desire") or line, listener)
end

on_hear(function(actor, listener, topic)
  if listener and is(listener, "asleep") and not speech_manner() then return listening(listener) end
  if answer_by_words(actor, listener, topic) then return true end
  if topic and ASKING_PLACE[speech()] and locate(topic) then return true end
  if answer_by_verb(listener, topic) then return true end
  if not listener then return find_listener(actor, topic) end
  if is_of_company(listener) then return speak_of_errand(listener, topic) end
end)

-- At the lake any other question is taken for a guess, or has him say the riddle again.
on_hear(gollam, function(_, _, topic)
  if not is_ready(gollam) or is_past_talk(gollam, "now") then return end
  if riddle_is_open() and speech_has("? időt, gondolkod-, gondolkoz-; ! nem") then
    return fact(gollam, "-- Gondolkodjon csak, sétáljon. Csak ne előttünk, mert attól megéhezünk")
  end
  if speech() == "alarm" and riddle_is_open() and gollam_answers(gollam) then return true end
  if not is_asking() or topic == the_ring then return end
  if riddle_is_open() and gollam_answers(gollam) then return true end
  if riddle_is_open() and speech_has(ASKS.again) then return perform("greet", gollam) end
  local line = topic and line_on_topic(gollam, topic) or not topic and line_of(gollam, speech())
  if line then return speak(gollam, line) end
end)
