-- How much the player wants to be told, and the lists of what he has come across.

---Every visit to a room has its full description.
always_in_full = false

---Only looking gives it.
never_in_full = false

---Points are given without a word.
awards_are_silent = false

---@param always boolean
---@param never boolean
---@param text string
local function set_descriptions(always, never, text)
  always_in_full, never_in_full = always, never
  note(text)
end

verb("describe_always", function() set_descriptions(true, false, M.describes_always) end)

verb("describe_once", function() set_descriptions(false, false, M.describes_once) end)

verb("describe_never", function() set_descriptions(false, true, M.describes_never) end)

---@param is_silent boolean
local function set_awards(is_silent)
  awards_are_silent = is_silent
  note(is_silent and M.awards_silent or M.awards_told)
end

verb("tell_awards", function() set_awards(false) end)

verb("hide_awards", function() set_awards(true) end)

verb("list_places", function()
  local is_any = false
  list_clear()
  for room in all_rooms() do
    if is_visited(room) then
      is_any = true
      list_add(room)
    end
  end
  note(is_any and M.places_visited or M.nothing_seen)
end)

verb("list_things", function()
  local is_any = false
  list_clear()
  for it in all_things() do
    if not is(it, "fixed") and not is(it, "hidden") and last_seen(it) then
      is_any = true
      list_add(it)
    end
  end
  note(is_any and M.things_seen or M.nothing_seen)
end)
