-- Looking, searching and the other senses, and the player's own questions.

verb("look", function(actor)
  if commander() then tell_others(M.looks_around) end
  describe_room(actor, true)
end)

verb("look_toward", function(actor)
  local here, way = location(actor), direction()
  local there, door = exit_to(here, way), exit_door(here, way)
  if not there then return say(exit_refusal(here, way) or M.nothing_that_way) end
  if door and not is(door, "open") then return say(M.way_is_closed, door) end
  say(is(there, "known") and M.way_leads_to or M.way_leads_on, there)
end)

verb("inventory", function(actor)
  if not describe_belongings(actor) then say(M.carries_nothing, actor) end
end)

verb("list_ways", function(actor) describe_exits(location(actor)) end)

verb("where", function(actor, thing)
  local here = location(actor)
  if thing == actor or thing == here then return say(is(here, "surface") and M.on_top or M.inside, here) end
  if is_room(thing) then
    local way = route(here, thing)
    if not way then return refuse(M.no_route) end
    set_direction(way)
    return say(M.lies_toward)
  end
  if not can_reach(actor, thing) and not contains(actor, thing) then
    -- In the dark he still knows who has come with him.
    if is_character(thing) and leader(thing) == actor and location(thing) == here then return say(M.is_here) end
    local room = last_seen(thing)
    if is_hero(thing) and not is_invisible(thing) and location(thing) == room then
      return say(is(room, "surface") and M.is_on or M.is_in, room)
    end
    return say(is(room, "surface") and M.was_on or M.was_in, room)
  end
  local place = holder(thing)
  if not place or is_room(place) or is(thing, "part") then return say(M.is_here) end
  if is_character(thing) and not is_character(place) then
    return say(is(place, "surface") and M.sits_on or M.is_inside, place)
  end
  say(is_character(place) and M.is_with or is(place, "surface") and M.is_on or M.is_in, place)
end)

---@param it Handle
---@return boolean
local function shows_inside(it)
  return is(it, "surface") or is(it, "container") and (is(it, "open") or is(it, "transparent"))
end

---@param here Room
---@param there Room
local function look_next_door(here, there)
  local way = way_to(here, there)
  if not way then return perform("where", there) end
  set_direction(way)
  local door = exit_door(here, way)
  if door and not is(door, "open") then return say(M.way_is_closed, door) end
  say(M.seen_next_door)
end

verb("examine", function(actor, thing)
  if is_room(thing) and thing ~= location(actor) then return look_next_door(location(actor), thing) end
  if thing == the_body or thing == the_hands then return say(M.body_is_whole) end
  if is_room(thing) or thing == the_place then return perform("look") end
  if not has_light(actor) then return refuse(M.too_dark) end
  local text = text_of(thing)
  if text then say(text) end
  if is_character(thing) then
    if is(thing, "asleep") then say(M.state_asleep, thing) end
    if describe_belongings(thing) or text then return end
    return say(thing == actor and M.yourself or M.nothing_special)
  end
  local is_told = text or is(thing, "openable")
  if is(thing, "openable") then say(is(thing, "open") and M.state_open or M.state_closed, thing) end
  if is(thing, "switchable") then
    is_told = true
    say(is(thing, "on") and M.state_on or M.state_off, thing)
  elseif is(thing, "lit") and is(thing, "lightable") then
    is_told = true
    say(M.state_lit, thing)
  end
  if thing.tied_to then
    is_told = true
    say(M.is_tied, thing.tied_to)
    if other_end(thing) then say(M.reaches_into, other_end(thing)) end
  end
  if is(thing, "unpaid") and price_of(thing) then
    is_told = true
    quote_price(thing)
  end
  if not (shows_inside(thing) and describe_contents(thing)) and not is_told then say(M.nothing_special) end
end)

verb("search", function(actor, thing)
  if thing and is_room(thing) and thing ~= location(actor) then return perform("examine", thing) end
  if not thing or is_room(thing) or thing == the_place then return say(M.finds_nothing) end
  if not has_light(actor) then return refuse(M.too_dark) end
  if is_character(thing) then
    if not describe_belongings(thing) then say(M.carries_nothing, thing) end
  elseif is(thing, "container") and not shows_inside(thing) then
    return refuse(M.is_closed, thing)
  elseif not is(thing, "container") and not is(thing, "surface") then
    if text_of(thing) then say(text_of(thing)) else say(M.finds_nothing) end
  elseif describe_contents(thing) then
    for shelf in displays(thing) do
      describe_contents(shelf)
    end
  else
    say(is(thing, "container") and M.is_empty or M.is_bare, thing)
  end
end)

verb("look_under", function() say(M.finds_nothing) end)

verb("read", function() return refuse(M.nothing_to_read) end)

before("read", function(actor)
  if not has_light(actor) then return refuse(M.too_dark) end
end)

verb("listen", function() say(M.hears_nothing) end)

verb("smell", function() say(M.smells_nothing) end)

verb("touch", function(actor, thing)
  if not touchable(actor, thing) then return false end
  tell(M.touched)
end)

verb("taste", function(actor, thing)
  if not is(thing, "edible") and not is(thing, "drinkable") then return refuse(M.not_for_tasting) end
  if not touchable(actor, thing) then return false end
  say(M.tastes_good)
end)

verb("think", function() say(M.thinks) end)
