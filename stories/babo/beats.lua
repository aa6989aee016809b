-- The chapters' slow clock. At each beat enemies take a step of their round, and deadlines draw nearer.

local BEAT_SECONDS = 35

---What moves by itself in each chapter. Its counts are properties, so a save without them starts every round afresh.
---@type table<integer, fun()>
BEATS = {}

---Give the player a whole beat from now.
function restart_beat() start_timer("beat", BEAT_SECONDS) end

local function beat()
  local advance = BEATS[chapter]
  if not advance then return end
  restart_beat()
  advance()
end

timer("beat", beat)

on_start(restart_beat)

-- A save may come with the clock standing.
on_turn(function()
  if BEATS[chapter] and time_left("beat") == 0 then restart_beat() end
end)

-- Waiting lasts until something happens, so a round can be watched under `körökre` too.
after("wait", function(actor)
  if actor ~= page_owner() or commander() then return end
  beat()
  share_clue(actor)
end)

---Take someone one stop further on his round.
---@param walker Thing
---@param stops integer
---@return integer # the stop, counted from 0
function next_stop(walker, stops)
  walker.stop = ((walker.stop or 0) + 1) % stops
  return walker.stop
end

---Bring a deadline nearer by so many beats, or put it off.
---@param threat Thing
---@param beats integer
---@return integer # how many have passed
function press(threat, beats)
  threat.pressure = math.max((threat.pressure or 0) + beats, 0)
  return threat.pressure
end

---@param room Room
---@return Thing|nil
function hero_in(room)
  for hero in heroes() do
    if location(hero) == room then return hero end
  end
end
