-- What hands can try on a thing.

verb("press", function(actor, thing)
  if is(thing, "switchable") or works_as_switch(thing) then return perform("toggle", thing) end
  return try_on(actor, thing, M.press)
end)

verb("roll", function(actor, thing) return try_moving(actor, thing, M.roll) end)

verb("overturn", function(actor, thing)
  if way_through(location(actor), thing) then return perform("smash", thing) end
  return decline(actor, thing, M.overturn)
end)

verb("flip", function(actor, thing)
  if works_as_switch(thing) then return perform("toggle", thing) end
  return try_moving(actor, thing, M.flip)
end)

verb("brandish", function(actor, thing) return try_moving(actor, thing, M.brandish) end)

verb("pull_out", function(actor, thing, target)
  if other_end(thing) and origin_of(thing) ~= thing then return haul_in(thing) end
  if is(thing, "openable") and is(thing, "fixed") then return perform("open", thing) end
  if is(thing, "fixed") or is_character(thing) or is_room(thing) then return try_moving(actor, thing, M.pulled) end
  if holder(thing) == actor then return tell(M.pull_out) end
  return perform("take", thing, target and contains(target, thing) and target or nil)
end)

verb("pluck", function(actor, thing, target)
  if is(thing, "fixed") then return decline(actor, thing, M.pluck) end
  return perform("take", thing, target)
end)

verb("toll", function(actor, thing) return try_on(actor, thing, M.toll) end)

verb("ring_bell", function(_, thing)
  say(M.ring_bell)
  return perform("knock", thing)
end)

verb("squeeze", function(actor, thing) return try_on(actor, thing, M.squeeze) end)

verb("bend_it", function(actor, thing) return decline(actor, thing, M.bend_it) end)

verb("scratch", function(actor, thing)
  if is_own_body(actor, thing) then return perform("itch") end
  return try_touching(actor, thing, M.scratch)
end)

verb("bury", function(actor, thing) return decline(actor, thing, M.bury) end)

verb("tinker", function(actor, thing) return try_on(actor, thing, M.tinker) end)

verb("cover", function(actor, thing) return decline(actor, thing, M.cover) end)

verb("uncover", function() say(M.uncover) end)

verb("block", function(actor, thing) return decline(actor, thing, M.block) end)

verb("fasten", function(actor, thing) return decline(actor, thing, M.fasten) end)

verb("combine", function() return refuse(M.combine) end)

verb("swap", function() return refuse(M.swap) end)

verb("divide", function(actor, thing) return decline(actor, thing, M.divide) end)

verb("drill", function(actor, thing) return decline(actor, thing, M.drill) end)

verb("sharpen", function(actor, thing) return decline(actor, thing, M.sharpen) end)

verb("shine_on", function() return refuse(M.shine_on) end)

verb("exhale", function(_, thing)
  if thing and is(thing, "lit") then return perform("extinguish", thing) end
  tell(M.exhale)
end)

verb("lick", function(actor, thing) return try_touching(actor, thing, M.lick) end)

verb("bite", function(actor, thing)
  if not is(thing, "edible") then return refuse(M.bite) end
  return touchable(actor, thing) and is_paid_for(thing) and tell(M.eaten_from)
end)

verb("sip", function(actor, thing)
  if not is(thing, "drinkable") and not holds_drink(thing) then return refuse(M.not_drinkable) end
  return touchable(actor, thing) and is_paid_for(thing) and tell(M.drunk_from)
end)

verb("have_meal", function() return refuse(M.have_meal) end)

verb("smoke", function() return refuse(M.smoke) end)

verb("hold_up", function(actor, thing)
  return in_hand(actor, thing) and tell(M.hold_up)
end)

verb("operate", function(actor, thing) return decline(actor, thing, M.operate) end)
