-- What one hero notices in a room and the others do not. A chapter's `notice` says who notices what, and where.

-- Flags that mean nothing else on a room mark which of its notices have been spoken, and so cost no memory.
local SPOKEN = { "grateful", "generous", "obedient" }

-- These hold only while a chapter's `notice` runs.
local count = 0
local viewer = nil
local is_asked = false
local is_looking = false
local is_lingering = false
local has_answered = false

---One of a room's three notices at most, always in the same order. He speaks it once, and sees it whenever he looks.
---@param hero Thing the actor of both texts
---@param spoken string|false|nil none while there is nothing to notice
---@param own? string what he reads himself, if not what he says
function notice(hero, spoken, own)
  count = count + 1
  local room = location(viewer)
  if not spoken or location(hero) ~= room or is(hero, "asleep") or not has_words(spoken) then return end
  set_actor(hero)
  if is_asked and hero == viewer or not is_asked and not is(room, SPOKEN[count]) then
    set(room, SPOKEN[count])
    has_answered = true
    tell(spoken)
  elseif hero == viewer and is_looking then
    tell_to(hero, own or spoken)
  end
end

---A notice that points to a way through. It is kept back until the player looks again, asks, waits or lingers.
---@param hero Thing
---@param spoken string|false|nil
---@param own? string
function tip_off(hero, spoken, own)
  notice(hero, (is_asked or is_looking or is_lingering and not has_answered) and spoken, own)
end

---Have the heroes who are with him say what they have not yet said of the place.
---@param hero Thing
---@param alone? boolean only he speaks, though he has before
---@return boolean # whether anyone has spoken
function share_notices(hero, alone)
  local notices, room = CHAPTERS[chapter].notice, location(hero)
  if not notices or not room then return false end
  local acting = current_actor()
  count, viewer, is_asked, has_answered = 0, hero, alone or false, false
  notices(room)
  if acting then set_actor(acting) end
  local has_spoken = has_answered
  count, viewer, is_asked, has_answered = 0, nil, false, false
  return has_spoken
end

---Have one of them come out with a clue that he has kept back.
---@param hero Thing
---@return boolean # whether anyone has
function share_clue(hero)
  is_lingering = true
  local has_spoken = share_notices(hero)
  is_lingering = false
  return has_spoken
end

on_enter(function(actor)
  if is_watched(actor) then share_notices(actor) end
end)

after("look", function(actor)
  is_looking = true
  share_notices(actor, commander() ~= nil)
  is_looking = false
end)

on_hear(function(actor, listener)
  if speech() == "sight" and listener and is_hero(listener) and listener ~= actor then
    return share_notices(listener, true) or nil
  end
end)
