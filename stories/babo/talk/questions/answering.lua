-- Questions that are answered by their words, before their topic is looked at. The other files here are chains of
-- conditions, each with a line that has no speaker yet; the first that holds is said.

---@param room Room
---@return boolean
function is_at(room) return location(current_actor()) == room end

---@param who Thing
---@param other_than? Thing
---@return boolean
local function may_speak(who, other_than)
  local actor = current_actor()
  -- A voice is heard in the dark too.
  return who ~= other_than and who ~= actor and location(who) == location(actor) and not is(who, "asleep")
    and not (who == thorin and thorin_is_sick()) and not is_past_talk(who, "now")
end

---Whoever of the company is there to take up a question.
---@param other_than? Thing
---@return Thing|nil
local function spokesman(other_than)
  if may_speak(gandalf, other_than) then return gandalf end
  if may_speak(balin, other_than) then return balin end
  for hero in heroes() do
    if hero ~= bilbo and may_speak(hero, other_than) then return hero end
  end
end

---@param who Thing
---@return string
local function attribution(who)
  if who == gandalf or who == beorn or who == bifur then return "{2:text} -- dörmögi {1:name}." end
  if who == bombur then return "{2:text} -- szuszogja {1:name}." end
  if who == gollam then return "{2:text} -- sziszegi {1:name}." end
  if chapter == 9 or chapter == 12 and who ~= smaug then return "{2:text} -- súgja {1:name}." end
  return "{2:text} -- {random|mondja|feleli} {1:name}."
end

---Have someone say a line. The asker who has nobody to ask thinks it.
---@param who Thing
---@param line string
---@param subject? Thing whom the line names, so that another should say it
---@return boolean|nil
function fact(who, line, subject)
  if who == subject then who = spokesman(subject) end
  if not who then return nil end
  if who == current_actor() then return handled("{1:text} -- gondolod.", line) end
  note_listener(who)
  tell_others("{actor} {kérdez} valamit {1:abl}.", who)
  tell(attribution(who), who, line)
  return true
end

---@param who Thing
---@return boolean|nil
function tell_of_arms(who)
  if not trolls_are_stone() then return fact(who, "-- Egy-két késen kívül semmi. Útra készültünk, nem háborúra") end
  return fact(who, "-- A három tünde penge a trollok barlangjából. Másunk nincs, csak az eszünk")
end

---@param who Thing
---@return boolean|nil
function give_aim(who)
  if who == current_actor() or is_news_to(who, road_topic) or gandalf_lacks_pipe() then return nil end
  tell(present_aim(), who)
  return true
end

---What a question is after, where that is more than its kind.
---@return string
local function question_point()
  if speech_has(ASKS.outcome) then return "outcome" end
  if speech_has(ASKS.danger) then return "danger" end
  if speech_has(ASKS.food) then return "food" end
  if speech_has(ASKS.distance) then return "distance" end
  if speech_has(ASKS.number) then return "number" end
  if speech_has(ASKS.sound) then return "sound" end
  if speech_has(ASKS.smell) then return "smell" end
  if speech_has(ASKS.looks) then return "looks" end
  if speech() == "way" then return "where" end
  return speech()
end

---@param who Thing
---@param point string
---@return boolean|nil
local function own_answers(who, point)
  if who == gandalf then return gandalf_answers(who, point) end
  if who == thorin then return thorin_is_sick() and sick_thorin_answers(who, point) or nil end
  if who == rhyming_elf then return elf_answers(who) end
  if who == elrond then return elrond_answers(who) end
  if who == great_goblin then return great_goblin_answers(who) end
  if who == eagle_lord then return eagle_lord_answers(who, point) end
  if who == beorn then return beorn_answers(who) end
  if who == lake_guard then return lake_guard_answers(who) end
  if who == lake_master then return master_answers(who) end
  if who == bard then return bard_answers(who) end
  if who == smaug then return smaug_answers(who) end
  if who == auctioneer then return auctioneer_answers(who, point) end
end

---@param who Thing
---@param point string
---@return boolean|nil
local function chapter_answers(who, point)
  if chapter == 1 then return asked_at_bag_end(who, point) end
  if chapter == 2 then return asked_among_trolls(who, point) end
  if chapter == 3 then return asked_at_rivendell(who, point) end
  if chapter == 4 then return asked_among_goblins(who, point) end
  if chapter == 5 then return asked_in_the_dark(who, point) end
  if chapter == 6 then return asked_under_eagles(who, point) end
  if chapter == 7 then return asked_at_beorns(who, point) end
  if chapter == 8 then return asked_in_mirkwood(who, point) end
  if chapter == 9 then return asked_in_the_palace(who, point) end
  if chapter == 10 then return asked_in_lake_town(who, point) end
  if chapter == 11 then return asked_at_the_door(who, point) end
  if chapter == 12 then return asked_under_the_mountain(who, point) end
  if chapter == 13 then return asked_at_the_siege(who, point) end
  return asked_at_home(who, point)
end

---@param who Thing
---@param topic Handle|nil
---@return boolean|nil
local function answer_of_himself(who, topic)
  if who == current_actor() or topic and is_character(topic) and topic ~= who then return nil end
  if speech_has(ASKS.hunger) then return tell_of_hunger(who) end
  if speech_has(ASKS.weariness) then return tell_of_weariness(who) end
  if speech_has(ASKS.company) or speech_has(ASKS.help) and speech() ~= "advice" then return tell_of_willingness(who) end
  local line = speech_has(ASKS.fear) and line_of(who, fear_topic)
    or (speech_has(ASKS.injury) or speech_has("? boldog-, elégedett-, szomorú-, örülsz, izgatott-, ideges-, kedved"))
    and line_of(who, "wellbeing")
  if not line then return nil end
  note_listener(who)
  tell(line)
  return true
end

---@param who Thing
---@param point string
---@param topic Handle|nil
---@return boolean|nil
local function tell_outlook(who, point, topic)
  local is_obstacle = topic and stands_in_way(topic)
  if point == "danger" and not is_obstacle or point == "outcome" and not topic then return tell_of_danger(who) end
  if point == "distance" then return tell_of_distance(who) end
  if not topic and speech_has("? mi történt, mi volt ez, hogy kerül-, hogyan kerül-") then
    return tell_what_happened(who) or give_aim(who)
  end
  if not topic and point == "purpose" then return give_aim(who) end
end

---Whether the topic's own line, clue, description or place is the better answer.
---@param who Thing
---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean
local function is_for_topic(who, listener, topic)
  if not topic then return false end
  if asks_place_of(topic) or stands_in_way(topic) and clue(who, topic) then return true end
  if listener and not is_of_company(listener) and (line_of(listener, topic) or own_answer(listener, topic)) then
    return true
  end
  if speech() == "tell" then return who ~= current_actor() end
  if speech_has("? szereted, szeretsz, tetszik, szerinted, utálod") and line_on_topic(who, topic) then return true end
  if not speech_has("? mi ez, mi az, mik ezek, mik azok, ki ez, ki az, kicsoda, micsoda") then return false end
  return thing_asked_about(current_actor()) ~= nil or who ~= current_actor() and line_on_topic(who, topic) ~= nil
end

---The gist of what the question names; or for one that weighs up a deed, the first hint.
---@param who Thing
---@return boolean|nil
local function answer_broadly(who)
  if chapter <= 7 and gist_in_the_west(who) or chapter > 7 and gist_in_the_east(who) then return true end
  if speech() == "how" and not speech_has(ASKS.looks) then return perform("hint") end
  if speech() == "question" and speech_has("? -jek, -junk, -jünk, érdemes, kellene, kéne") then
    return perform("hint")
  end
end

---Whether it is a question of where someone or something portable is, and that has been seen.
---@param topic Handle|nil
---@return boolean
local function seeks_what_was_seen(topic)
  local it = topic and (instance_of(topic) or topic)
  if not it or speech() ~= "where" or is_room(it) or not whereabouts_known(it) then return false end
  if is_character(it) then return can_reach(current_actor(), it) end
  return bearer(it) ~= nil or not is(it, "fixed") and route(location(current_actor()), last_seen(it)) ~= nil
end

---@param actor Thing
---@param listener Handle|nil
---@param topic Handle|nil
---@return boolean|nil
function answer_by_words(actor, listener, topic)
  if speech_manner() == "shout" or listener and is_past_talk(listener, "now") then return nil end
  local is_plea = speech() == "request" and not thing_asked_about(actor)
  if not is_asking() and not is_plea then return answer_remark(actor, listener, spokesman()) end
  if seeks_what_was_seen(topic) then return nil end
  local point, stranger = question_point(), not is_listener_named and host()
  if stranger and own_answers(stranger, point) then return true end
  if listener and is_ready(listener) and own_answers(listener, point) then return true end
  local is_companion = listener and is_of_company(listener) and may_speak(listener)
  if is_listener_named and not is_companion then return nil end
  local who = is_companion and listener or spokesman() or actor
  return answer_by_gift(who) or chapter_answers(who, point) or asked_on_the_road(who, point)
    or asked_of_peoples(who, point) or asked_of_surroundings(who)
    or not stranger and answer_of_himself(who, topic) or tell_outlook(who, point, topic)
    or not is_for_topic(who, listener, topic) and answer_broadly(who) or nil
end

verb("tell_time", function(actor) return tell_of_hour(spokesman() or actor) end)
