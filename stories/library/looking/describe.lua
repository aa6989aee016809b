-- Descriptions of rooms and of what things hold. They are said to the actor.

---Say which ways lead out of a room.
---@param room Room
function describe_exits(room)
  say(list_exits(room) > 0 and M.ways_out or M.no_ways_out)
end

---Say what is in or on a thing, if it has anything on show.
---@param place Handle
---@param briefly? boolean a crowd of companions is counted, not named
---@return boolean
function describe_contents(place, briefly)
  local is_surface = is(place, "surface")
  if list_contents(place, "characters") > 0 then
    local count = say_own_sentences()
    local companions = briefly and list_drop_companions(true) or 0
    if companions > 0 then say(is_surface and M.companions_on or M.companions_in, place, companions) end
    count = count - companions
    if count > 0 then say(is_surface and M.people_on or count == 1 and M.person_in or M.people_in, place) end
  end
  if list_contents(place, "things") == 0 then return false end
  if say_own_sentences() > 0 then say(is_surface and M.things_on or M.things_in, place) end
  return true
end

---Say what a character has and wears, and what shows inside those.
---@param character Thing
---@return boolean # whether he has anything
function describe_belongings(character)
  local carried = list_contents(character, "things")
  if carried > 0 then say(M.carries, character) end
  local borne = list_contents(character, "characters")
  if borne > 0 then say(M.carries_people, character) end
  local worn = list_contents(character, "worn")
  if worn > 0 then say(M.wears, character) end
  for place in displays(character) do
    describe_contents(place)
  end
  return carried + borne + worn > 0
end

---@param room Room
---@param in_full boolean|nil
---@param by_name boolean|nil
local function describe_people(room, in_full, by_name)
  if list_contents(room, "characters") == 0 then return end
  local count = say_own_sentences()
  local companions = not by_name and list_drop_companions(not in_full) or 0
  if companions > 0 then say(M.companions_here, companions) end
  count = count - companions
  if count > 0 then say(list_is_new() and M.strangers_here or M.people_here) end
end

---@param actor Thing
---@param in_full boolean|nil
---@param by_name? boolean he has asked to see the room, so even a crowd of companions is named
local function describe_lit_room(actor, in_full, by_name)
  local room = location(actor)
  set_role(in_full and "label" or "room")
  say(M.heading, room)
  if in_full then say(text_of(room)) end
  local place = holder(actor)
  if place ~= room then
    say(is_character(place) and M.carried_by or is(place, "container") and M.inside or M.seated, place)
  end
  describe_people(room, in_full, by_name)
  if list_contents(room, "things") > 0 and say_own_sentences() > 0 then say(M.things_here) end
  for shelf in displays(room) do
    describe_contents(shelf, not by_name)
  end
  if in_full and list_exits(room) > 0 then say(M.ways_out) end
end

---Describe the actor's room to him alone: in full on his first visit or when he looks, else by its name.
---@param actor Thing
---@param in_full? boolean
function describe_room(actor, in_full)
  local is_lit, by_name = has_light(actor), in_full
  in_full = is_lit and first_visit(actor) and not never_in_full or in_full or always_in_full
  if not is_watched(actor) then return end
  local asker = commander()
  set_commander(nil)
  light_is_told(actor)
  if is_lit then describe_lit_room(actor, in_full, by_name) else say(M.darkness) end
  set_commander(asker)
end

---Those who come together see the same, so it is worked out once for all who are to have it in the same length.
---@param head Thing
---@param are_newcomers boolean
local function describe_to_chorus(head, are_newcomers)
  local member = begin_chorus(are_newcomers)
  if not member then return end
  set_actor(member)
  local in_full = are_newcomers and not never_in_full or always_in_full
  if has_light(member) then describe_lit_room(member, in_full) else say(M.darkness) end
  set_actor(head)
  end_chorus()
end

---Describe their room to the actor's party, as `describe_room` would to each.
function describe_room_to_party()
  local head, asker = current_actor(), commander()
  set_commander(nil)
  describe_to_chorus(head, true)
  describe_to_chorus(head, false)
  if has_light(head) then visit_with_party() end
  set_commander(asker)
end

on_light(function(actor)
  if is(actor, "asleep") then return end
  if not has_light(actor) then return say(M.light_goes) end
  say(M.light_comes)
  describe_room(actor)
end)

on_view(function(actor)
  if location(actor) then describe_room(actor, true) end
end)
