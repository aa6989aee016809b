-- About every half minute, something happens unasked where the player is looking. One timer drives all of it.

local SHORTEST_WAIT = 24
local WAIT_SPREAD = 10
---How long a scene, or anybody else's remark, is left to stand alone.
local PAUSE = 10
local OUTING_SECONDS = 10

---Let nothing happen unasked for half a minute from now.
function restart_idling() start_timer("idling", SHORTEST_WAIT + random(WAIT_SPREAD)) end

---A save may come with the timer standing.
function keep_idling()
  if time_left("idling") == 0 then restart_idling() end
end

on_step(bombur, keep_idling)

---@param room Room
local function chapter_lines(room)
  if chapter == 1 then return bag_end_lines(room) end
  if chapter == 2 then return troll_wood_lines(room) end
  if chapter == 3 then return rivendell_lines(room) end
  if chapter == 4 then return mountain_pass_lines(room) end
  if chapter == 5 then return gollam_lines(room) end
  if chapter == 6 then return eagle_lines(room) end
  if chapter == 7 then return beorn_lines(room) end
  if chapter == 8 then return mirkwood_lines(room) end
  if chapter == 9 then return elf_hall_lines(room) end
  if chapter == 10 then return lake_town_lines(room) end
  if chapter == 11 then return secret_door_lines(room) end
  if chapter == 12 then return smaug_lines(room) end
  if chapter == 13 then return siege_lines(room) end
  return homeward_lines(room)
end

---Where an enemy has the word, or a friend is dying: there nothing at all happens unasked.
---@param room Room
---@return boolean
local function is_grave(room)
  if chapter == 2 then return room == troll_clearing and not trolls_are_stone() end
  if chapter == 12 then return room == location(smaug) end
  if chapter == 13 then return kin_have_fallen() end
  return room == goblin_hall or room == location(gollam) or room == elf_feast or room == under_stream
end

---Whether the company has no mind for chatter there. The place itself still stirs.
---@param room Room
---@return boolean
function is_hushed(room)
  local asks_for_quiet = CHAPTERS[chapter].is_hushed
  return is_grave(room) or asks_for_quiet and asks_for_quiet(room) or false
end

---Whether the company has the leisure for its habits and its memories.
---@param room Room
---@return boolean
local function is_at_leisure(room)
  if is_hushed(room) then return false end
  if chapter == 2 then return trolls_are_stone() or room == muddy_road or room == oak_camp or room == watch_ruin end
  if chapter == 4 then return not scene_played("goblin_capture") end
  if chapter == 6 then return room ~= warg_glade and room ~= pine_boughs and room ~= oak_fork and room ~= pine_top end
  if chapter == 8 then return not spider_is_slain() or room == cold_fire_ring end
  if chapter == 13 then return not battle_is_joined() end
  return chapter ~= 9 and chapter ~= 14
end

---@param hero Thing
---@param room Room
---@return boolean # whether anything has happened
local function liven_up(hero, room)
  local has_lingered = bilbo.lingers_in == room
  bilbo.lingers_in = room
  if has_lingered and share_clue(hero) then return true end
  if not is_at_leisure(room) then
    return pick_line(chapter_lines, hero) or chapter ~= 13 and heroes_in(room) <= 2 and pick_line(bilbo_lines, hero)
  end
  if has_lingered and (finish_pastime(room) or pick_line(missing_lines, hero)) then return true end
  local kind = random(10)
  return kind <= 2 and has_lingered and begin_pastime(room)
    or kind <= 4 and pick_line(memory_lines, hero)
    or kind == 5 and pick_line(habit_lines, hero)
    or (kind == 6 or kind == 7) and act_on_want(room)
    or pick_line(chapter_lines, hero)
    or pick_line(habit_lines, hero)
    or pick_line(bilbo_lines, hero)
end

timer("idling", function()
  restart_idling()
  if end_outing() then return end
  local hero = page_owner()
  local room = location(hero)
  if not room or is(hero, "asleep") then return end
  if goal(hero) or quiet_time() < PAUSE or is_grave(room) then return start_timer("idling", PAUSE) end
  if liven_up(hero, room) and strayer then start_timer("idling", OUTING_SECONDS) end
end)
