-- What a character sets out to do by himself. He walks there by his own knowledge of the map, a step at a time, and
-- uses the same verbs as a hero does. None of it is an order.

---Have him give up what he intends.
---@param character Thing
function abandon(character)
  set_busy(character, false)
  character._library_intent, character._library_intent_thing, character._library_intent_target = nil, nil, nil
end

---Have him go and do something, in place of what he intended before. With a target, he first fetches the thing.
---@param character Thing
---@param deed action_name "go_to" only takes him there
---@param thing? Handle
---@param target? Handle
function intend(character, deed, thing, target)
  character._library_intent, character._library_intent_thing, character._library_intent_target = deed, thing, target
  set_busy(character, true)
end

---The action that he is on his way to do.
---@param character Thing
---@return action_name|nil
function intention(character)
  return is_busy(character) and character._library_intent or nil
end

---@param it Handle
---@return Room|nil # for a door, one of its rooms
local function place_of(it)
  if location(it) then return location(it) end
  for room in all_rooms() do
    if way_through(room, it) then return room end
  end
end

---Open what is in the way, with its key if he has that.
---@param actor Thing
---@param it Thing
---@return boolean
local function open_up(actor, it)
  local key = is(it, "locked") and key_of(it)
  return perform("open", it, nil, key and contains(actor, key) and key or nil) and is(it, "open")
end

---@param actor Thing
---@param aim Handle
---@return boolean # false if he can get no nearer
local function approach(actor, aim)
  local here, there = location(actor), place_of(aim)
  if there == here then
    local lid = barrier(actor, aim)
    return lid ~= nil and open_up(actor, lid)
  end
  local way = there and own_route(actor, there)
  if not way then return false end
  local door, next_room = exit_door(here, way), exit_to(here, way)
  if door and not is(door, "open") then return open_up(actor, door) end
  return act_toward(actor, "go", way) and location(actor) == next_room
end

---@param actor Thing
---@param it Handle|nil
---@return boolean
local function is_at_hand(actor, it)
  if not it or is(it, "topic") then return true end
  if is_room(it) then return location(actor) == it end
  return can_reach(actor, it) and not barrier(actor, it)
end

on_busy(function(actor)
  if is(actor, "asleep") then return end
  local deed, thing, target = actor._library_intent, actor._library_intent_thing, actor._library_intent_target
  local is_carried = target and not (is_room(thing) or is_character(thing) or is(thing, "fixed") or is(thing, "topic"))
  local is_fetching = is_carried and not contains(actor, thing)
  local aim = is_carried and not is_fetching and target or thing
  if not deed then return abandon(actor) end
  if not is_at_hand(actor, aim) then
    local has_moved = approach(actor, aim)
    if intention(actor) == deed and actor._library_intent_thing == thing then
      if not has_moved or deed == "go_to" and is_at_hand(actor, aim) then abandon(actor) end
    end
  elseif is_fetching then
    if not perform("take", thing) or not contains(actor, thing) then abandon(actor) end
  else
    abandon(actor)
    if deed ~= "go_to" then perform(deed, thing, target) end
  end
end)

---Walk from each room of a list to the next, round and round. For `on_step`.
---@param actor Thing
---@param rooms Room[]
function keep_round(actor, rooms)
  actor._library_round = (actor._library_round or 0) % #rooms + 1
  intend(actor, "go_to", rooms[actor._library_round])
end

---Set about each entry of a schedule when its time has come; if late, do them all in order. For `on_step`.
---@param actor Thing
---@param schedule table[] entries of a time by `clock`, an action, its thing and its target, earliest first
---@param period? integer the time, up to 16,000, after which it all comes round again
function keep_schedule(actor, schedule, period)
  -- Entries are counted through two periods, so that one that comes round again is not taken for done.
  local now, due, done = period and clock(2 * period) or clock(), 0, actor._library_schedule or 0
  if period and now >= period then
    now, due = now - period, #schedule
  end
  for _, entry in ipairs(schedule) do
    if entry[1] <= now then due = due + 1 end
  end
  if due % (2 * #schedule) == done then return end
  local entry = schedule[done % #schedule + 1]
  actor._library_schedule = (done + 1) % (2 * #schedule)
  intend(actor, entry[2], entry[3], entry[4])
end

local USUAL_QUIET = 20

---@param actor Thing
---@return boolean
local function has_audience(actor)
  for page = 1, 4 do
    local hero = page_owner(page)
    if hero ~= actor and notices(hero, actor) then return true end
  end
  return false
end

---Have the actor make one of some remarks, if a player is there to see it. None comes twice in 600 seconds or turns.
---@param lines string[] those with no words just now are passed over
---@param quiet? integer how long it must be since anyone's last remark; 20 unless given
---@return boolean # whether he made one
function remark(lines, quiet)
  if quiet_time() < (quiet or USUAL_QUIET) then return false end
  local actor = current_actor()
  if is(actor, "asleep") or not has_audience(actor) then return false end
  local start = random(#lines)
  for offset = 1, #lines do
    local line = lines[(start + offset) % #lines + 1]
    if claim_remark(line) then
      tell(line)
      return true
    end
  end
  return false
end
