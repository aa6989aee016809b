-- A character's own questions and menus, and what the player could ask him about next.

local MAX_OPTIONS = 14

---@param hero Thing
local function close_question(hero)
  hero._library_question, hero._library_asker, hero._library_options = nil, nil, nil
  hero._library_asked_in = nil
end

---Put a question to the actor, which the `on_answer` rule of that name gets the answer to. It stays open until he
---answers, is asked another, or leaves the room or the asker.
---@param question string
---@param asker Handle
---@param text string told with the asker as {1}
---@param options? string[] a menu of up to 14, less those with no words just now; without, it wants a yes or a no
---@return boolean # true, so that a `before` rule can return it
function pose(question, asker, text, options)
  local hero = current_actor()
  tell(text, asker)
  note_listener(asker)
  -- A bit for each option that is shown.
  local shown, bit, count = 0, 1, 0
  for index = 1, options and math.min(#options, MAX_OPTIONS) or 0 do
    if has_words(options[index]) then
      shown, count = shown + bit, count + 1
      say_numbered(count, options[index])
    end
    bit = bit * 2
  end
  hero._library_question, hero._library_asker, hero._library_options = question, asker, options and shown
  hero._library_asked_in = location(hero)
  return true
end

---@param shown integer
---@param number integer
---@return integer|nil # the index of the option that was shown with that number
local function option_numbered(shown, number)
  for index = 1, MAX_OPTIONS do
    if shown % 2 == 1 then
      if number == 1 then return index end
      number = number - 1
    end
    shown = shown // 2
  end
end

---Take what is being said as the answer to the actor's open question, if it is one.
---@param actor Thing
---@param listener Handle|nil
---@return boolean
function take_answer(actor, listener)
  local question, asker, shown = actor._library_question, actor._library_asker, actor._library_options
  if not question or listener and listener ~= asker then return false end
  if actor._library_asked_in ~= location(actor) or not can_reach(actor, asker) or is(asker, "asleep") then
    close_question(actor)
    return false
  end
  local option = shown and typed_number() and typed_number() > 0 and option_numbered(shown, typed_number())
  if shown and not option then return typed_number() ~= nil and not refuse(M.no_such_option) end
  if not shown and speech() ~= "yes" and speech() ~= "no" then return false end
  close_question(actor)
  announce_answer(question, asker, speech() == "yes", option or nil)
  return true
end

---Tell the actor what he could ask a character about, if there is anything.
---@param character Thing
---@return boolean
function suggest_topics(character)
  local has_any = false
  list_clear()
  for topic in suggestions(character) do
    list_add(topic)
    has_any = true
  end
  if has_any then say(M.could_ask, character) end
  return has_any
end

verb("list_topics", function(actor)
  local has_any = false
  for other in characters() do
    if other ~= actor and notices(other, actor) and can_see(actor, other) then
      has_any = suggest_topics(other) or has_any
    end
  end
  if not has_any then say(M.nothing_to_ask) end
end)
