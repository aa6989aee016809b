-- About the branches, and the burning cone.

timer("wargs_prowl", function()
  stop_timer("wargs_prowl")
  tell_in(pine_boughs, "Odalent állkapocs csattan. A falka megkóstolja a fenyő kérgét.")
end)

on_enter(pine_boughs, function(actor)
  if actor ~= warg_decoy then return end
  warg_decoy = nil
  tell("A varg visszakocog a fenyő alá.")
end)

---@param actor Thing
---@return boolean
local function jump_off(actor) return act_toward(actor, "go", "down") end

before("jump", pine_boughs, jump_off)

before("jump", oak_fork, jump_off)

before("go", oak_fork, function(actor)
  if actor == bombur then return refuse("Az az ág {actor?alattad|Bombur alatt} letörne.") end
end)

before("go_to", stout_oak, function(actor)
  if location(actor) == pine_boughs then return act_toward(actor, "go", "east") end
end)

before("climb", oak_fork, function(actor, thing)
  if thing == tall_pine then return act_toward(actor, "go", "west") end
end)

before("climb", pine_boughs, function(actor, thing)
  if thing == stout_oak then return act_toward(actor, "go", "east") end
end)

before("go", pine_boughs, function(actor)
  if direction() == "up" and actor ~= bilbo and actor ~= kili then
    return refuse("A törzs meghajlik. Oda föl csak a legkönnyebbek mehetnek.")
  end
end)

---@param text string
---@return boolean
local function kindle(text)
  set(pine_cone, "lit")
  tell(text)
  move(pine_cone, commander() or current_actor())
  return true
end

before("light", pine_cone, function(actor)
  if is(pine_cone, "lit") then return end
  if actor ~= gloin and not (is(lantern, "lit") and can_reach(actor, lantern)) then
    return refuse("Nincs mivel. Fél kézzel, ebben a szélben a szikra nem fog.")
  end
  return kindle("{actor} {meggyújt} {thing:acc}. A gyanta sercegve lobban fel.")
end)

-- „Dobd meg a vargot” names the warg alone; there is only one thing here to throw.
before("throw_at", warg_chief, function(_, thing)
  if thing == warg_chief then return perform("throw_at", pine_cone) end
end)

before("aim", warg_chief, function() return perform("throw_at", pine_cone) end)

before("smash", pine_cone, function() return perform("take", pine_cone) end)

before("drop", pine_cone, function() return perform("throw_at", pine_cone) end)

before("give", pine_cone, function(_, _, target)
  if target == gandalf then
    return kindle("Gandalf megérinti a botjával a tobozt, és az zöld lánggal ég. -- Dobni ti dobjatok.")
  end
end)

on_order(gandalf, function(_, thing)
  if thing ~= pine_cone then return end
  act(commander(), "give", pine_cone, gandalf)
  return false
end)

before("throw_at", pine_cone, function(actor)
  if glade_is_burning then return refuse("Tűzből már több is van a kelleténél.") end
  local hits, burns = actor == fili or location(actor) == oak_fork or warg_is_at(tall_pine), is(pine_cone, "lit")
  unset(pine_cone, "lit")
  move(pine_cone, pine_boughs)
  if not hits then
    return refuse("Mellé. A vezér most messze van ehhez a karhoz. Toboz szerencsére akad még.")
  end
  if not burns then
    return refuse("A toboz koppan a varg fején, az meg ásít. A hideg tobozt megszokta. Toboz akad még.")
  end
  glade_is_burning = true
  unset(circling_eagles, "hidden")
  tell_all(
    "Az égő toboz a vezér bundájába ragad. A varg hempereg, a falka szétszalad, csakhogy lángot fog az "
      .. "avar is. A füst fölött nagy szárnyak köröznek: sasok! A vezér pedig megperzselve, tajtékozva jön vissza."
  )
  if not pine_was_scorched then award(4) end
  tall_pine.pressure, warg_chief.stop = nil, nil
  restart_beat()
  return true
end)
