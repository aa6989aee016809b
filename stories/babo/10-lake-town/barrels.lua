-- The dwarves are let out of the barrels.

---@return boolean
local function unpack_dwarves()
  set(beached_barrels, "open")
  unset(beached_barrels, "openable")
  for hero in contents(beached_barrels) do
    move(hero, lake_shore)
  end
  tell_all(
    "Reccsen az első fedél, aztán sorban a többi. Tizenhárom gyűrött, almaszagú törp borul ki a kavicsra. -- Erről -- "
      .. "mondja Thorin, és kihúz a szakállából egy szalmaszálat -- nem lesz ének."
  )
  award(2)
  show_surroundings()
  return true
end

local FORCING = action_set(DEEDS.breaking, "open", "pry", "cut", "push", "use", "leave")

before(beached_barrels, function(actor, thing, _, tool)
  if not FORCING[action()] or is(beached_barrels, "open") then return end
  if actor == dwalin or actor == bombur and action() == "push" then return unpack_dwarves() end
  if actor ~= bilbo then return refuse("A fedél nem enged. Ebben a szűk hordóban ehhez különb ököl kellene.") end
  local lever = tool or thing
  if lever ~= sting and lever ~= boat_hook then
    say("A fedél bedagadt, körömmel nem megy.")
    return not tool and (action() == "open" or action() == "pry") and ask_for("tool")
  end
  if not in_hand(actor, lever) then return false end
  tell("{actor} a fedél pereme alá {feszít} {1:acc}.", lever)
  return unpack_dwarves()
end)

before("examine", beached_barrels, function()
  if is(beached_barrels, "open") then return refuse("Üresek. Senkinek sem fognak hiányozni.") end
end)

local FREEING = action_set(DEEDS.taking, "rescue", "take_away", "take_down", "pull")

before(lake_shore, function(actor, thing, _, tool)
  if location(actor) ~= lake_shore then return end
  if not FREEING[action()] or not thing or holder(thing) ~= beached_barrels then return end
  stop_orders(actor) -- one barrel stands for all
  if actor ~= bilbo or not contains(actor, sting) and not contains(actor, boat_hook) then
    return refuse("A hordókon rajta van a fedél, és nem enged.")
  end
  return perform("open", beached_barrels, nil, tool or contains(actor, sting) and sting or boat_hook)
end)

before("leave", lake_shore, function(actor)
  if holder(actor) == beached_barrels then return perform("push", beached_barrels) end
end)

before("go", lake_shore, function()
  if direction() == "north" and not is(beached_barrels, "open") then
    return refuse("A hordókból panaszos dörömbölés szól. Előbb őket kellene kiengedni.")
  end
end)
