-- What characters do by themselves. A story calls these from `on_step` or a timer, with the character as the actor.
-- Each goes through the same verbs as a hero does, and gives whether he did anything.

---Come on stage in a room.
---@param character Thing
---@param room Room
---@param text string told there, with him as the actor
function enter_stage(character, room, text)
  local acting = current_actor()
  move(character, room)
  set_actor(character)
  tell(text)
  announce_entry(character)
  if acting then set_actor(acting) end
end

---Leave by an exit chosen by chance, or open its door.
---@param actor Thing
---@param within? table<Room, boolean> the only rooms that he goes to
---@return boolean
function wander(actor, within)
  local here = location(actor)
  local chosen, count = nil, 0
  for way in exits(here) do
    if not within or within[exit_to(here, way)] then
      count = count + 1
      if random(count) == 1 then chosen = way end
    end
  end
  if not chosen then return false end
  local door = exit_door(here, chosen)
  if door and not is(door, "open") then return act(actor, "open", door) end
  return act_toward(actor, "go", chosen)
end

---The first hero who is awake and whom he notices.
---@param actor Thing
---@return Thing|nil
function hero_in_sight(actor)
  for hero in heroes() do
    if hero ~= actor and not is(hero, "asleep") and notices(actor, hero) then return hero end
  end
end

---Take a thing that lies in sight; else ask aloud for it, if a hero is there to hear.
---@param actor Thing
---@param thing Thing
---@param plea? string
---@return boolean
function covet(actor, thing, plea)
  if contains(actor, thing) or is(actor, "asleep") then return false end
  if can_see(actor, thing) and not bearer(thing) then return act(actor, "take", thing) end
  if not hero_in_sight(actor) then return false end
  tell(plea or M.wants, thing)
  return true
end

---Strike at a foe in sight, with a weapon if he has one. One blow in three misses.
---@param actor Thing
---@param foe Thing|nil
---@return boolean
function fight(actor, foe)
  if not foe or is(foe, "asleep") or not notices(actor, foe) then return false end
  if random(3) == 1 then
    tell(M.missed, foe)
    return true
  end
  for item in contents(actor) do
    if is(item, "weapon") then return perform("attack", foe, nil, item) end
  end
  return perform("attack", foe)
end
