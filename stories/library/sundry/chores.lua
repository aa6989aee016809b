-- Housework, crafts and other honest labour.

verb("wash", function(actor, thing)
  if is_own_body(actor, thing) then return perform("wash_oneself") end
  return try_touching(actor, thing, M.wash)
end)

verb("tidy", function() return refuse(M.tidy) end)

verb("cook", function() return refuse(M.cook) end)

verb("heat", function(actor, thing) return decline(actor, thing, M.heat) end)

verb("cool", function(actor, thing) return decline(actor, thing, M.cool) end)

verb("stir", function(actor, thing) return try_on(actor, thing, M.stir) end)

verb("grind", function(actor, thing) return decline(actor, thing, M.grind) end)

verb("wet", function(actor, thing, target, tool)
  local liquid = not target and liquid_to_wet_with(actor, tool)
  if liquid and not contains(thing, liquid) and thing ~= liquid then return perform("pour", liquid, thing) end
  return decline(actor, thing, M.wet)
end)

verb("smear", function(actor, thing) return decline(actor, thing, M.smear) end)

verb("paint", function() return refuse(M.paint) end)

verb("write", function() return refuse(M.write) end)

verb("erase", function(actor, thing) return decline(actor, thing, M.erase) end)

verb("photograph", function() return refuse(M.photograph) end)

verb("mend", function(actor, thing) return decline(actor, thing, M.mend) end)

verb("sew", function() return refuse(M.sew) end)

verb("make", function(actor, thing)
  if can_reach(actor, thing) and is(thing, "lightable") and is(thing, "fixed") then return perform("light", thing) end
  return refuse(M.make)
end)

verb("make_fire", function(actor)
  for it in contents(location(actor)) do
    if is(it, "lightable") and is(it, "fixed") and can_reach(actor, it) then return perform("light", it) end
  end
  return refuse(M.make_fire)
end)

verb("farm", function() return refuse(M.farm) end)

verb("camp", function() return refuse(M.camp) end)

verb("send", function() return refuse(M.send) end)

verb("borrow", function(_, thing, target)
  return perform("request", thing, target)
end)

verb("waste", function(actor, thing) return decline(actor, thing, M.waste) end)

verb("keep", function() say(M.keep) end)
