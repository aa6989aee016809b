-- Finds what someone has to say. Each speaker is one function, a chain of conditions, which takes no memory as a table
-- would. The first line that holds is said, so a line for a later moment stands before the everyday one.

---He is asked about a room, thing or topic, or with a kind of speech. Three more words ask for his line on this chapter
---("now"), on an obstacle that is past ("done"), and for sending the asker on to {1} ("refer").
---@alias Voice fun(about: Handle|string): string|nil

local VOICES = {
  [bilbo] = bilbo_says, [thorin] = thorin_says, [balin] = balin_says, [dwalin] = dwalin_says, [fili] = fili_says,
  [kili] = kili_says, [dori] = dori_says, [nori] = nori_says, [ori] = ori_says, [oin] = oin_says,
  [gloin] = gloin_says, [bifur] = bifur_says, [bofur] = bofur_says, [bombur] = bombur_says, [gandalf] = gandalf_says,
  [elrond] = elrond_says, [rhyming_elf] = rhyming_elf_says, [elf_librarian] = elf_librarian_says,
  [great_goblin] = great_goblin_says, [goblin_guards] = goblin_guards_says, [gollam] = gollam_says,
  [eagle_lord] = eagle_lord_says, [beorn] = beorn_says, [lone_spider] = lone_spider_says,
  [lake_guard] = lake_guard_says, [lake_master] = lake_master_says, [bard] = bard_says, [smaug] = smaug_says,
  [roac] = roac_says, [dain] = dain_says, [auctioneer] = auctioneer_says, [greedy_cousin] = greedy_cousin_says,
  [elvenking] = elvenking_says, [elf_butler] = elf_butler_says, [elf_jailer] = elf_jailer_says,
}

---@param who Handle
---@return boolean
function is_of_company(who) return who == gandalf or is_hero(who) end

---@param who Handle
---@return boolean
function has_voice(who) return VOICES[who] ~= nil end

---@param it Handle|string
---@return boolean
local function is_of_royal_kin(it) return it == thorin or it == fili or it == kili end

---Whether the moment leaves him no words on it, so that the chapter tells what he does.
---@param who Handle
---@param about Handle|string
---@return boolean
function is_past_talk(who, about)
  if who == gollam then return scene_played("last_question") end
  if chapter ~= 13 or not battle_is_joined() then return false end
  return is_of_royal_kin(who) or kin_have_fallen() and not is_of_royal_kin(about)
end

---@param who Handle
---@param about Handle|string
---@return string|nil
function line_of(who, about)
  local voice = who == thorin and thorin_is_sick() and gold_sick_thorin_says or VOICES[who]
  if not voice or is_past_talk(who, about) or is_news_to(who, about) then return nil end
  return voice(about)
end

---What only he, or few, of the company can say of it.
---@param who Handle
---@param about Handle
---@return string|nil
local function expert_line(who, about)
  if is_past_talk(who, about) or is_news_to(who, about) or who == thorin and thorin_is_sick() then return nil end
  return stands_in_way(about) and clue(who, about) or lore(who, about)
end

---@param who Handle
---@param topic Handle
---@return string|nil
function line_on_topic(who, topic)
  if topic == who then return line_of(who, "identity") end
  if not is_of_company(who) then return line_of(who, topic) end
  -- The parser takes any stone for the Arkenstone, which only its own names mean before the Mountain.
  if topic == arkenstone and chapter < 12 and speech() and not mentioned(glittering_gems) then return nil end
  if topic == the_place or topic == location(who) then return line_of(who, "now") end
  local it = instance_of(topic)
  local is_met = it and (last_seen(it) or speech() == "where")
  return is_met and stands_in_way(it) and expert_line(who, it) or expert_line(who, topic) or line_of(who, topic)
end

---His line on the subject that a thing comes under. That is no answer to an obstacle, whose clue another has.
---@param who Handle
---@param it Handle
---@return string|nil
function line_on_subject(who, it)
  local subject = subject_of(it)
  if not subject or stands_in_way(it) or is_character(it) and not last_seen(it) then return nil end
  local line = line_on_topic(who, subject) or own_answer(who, subject)
  -- One word can name both: "the steps" are the hidden ones, and the mountainside that hides them.
  if line and speech() and not stands_in_way(subject) and obstacle_mentioned() then return nil end
  return line
end

---Someone else who knows about it: one who is there, if any is.
---@param asked Handle
---@param topic Handle
---@return Thing|nil
function who_knows(asked, topic)
  local actor, absent = current_actor(), nil
  local it, subject = instance_of(topic), subject_of(topic)
  for other in characters() do
    local is_here = can_reach(actor, other)
    local is_about = is_here or is_hero(other) and location(other)
    if is_about and other ~= asked and other ~= actor and not is(other, "asleep") then
      if expert_line(other, topic) or it and expert_line(other, it) or subject and expert_line(other, subject)
        or not is_hero(other) and own_answer(other, topic) then
        if is_here then return other end
        absent = absent or other
      end
    end
  end
  return absent
end
