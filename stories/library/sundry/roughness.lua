-- Ways to hurt someone, and to try to.

verb("kick", function(actor, thing, _, tool) return strike(actor, thing, tool, M.kick) end)

verb("slap", function(actor, thing, _, tool) return strike(actor, thing, tool, M.slap) end)

verb("stab", function(actor, thing, _, tool) return strike(actor, thing, tool, M.stab) end)

verb("kill", function(actor, thing, _, tool) return strike(actor, thing, tool, M.kill) end)

verb("strangle", function() return refuse(M.strangle) end)

verb("wrestle", function(actor, thing) return try_touching(actor, thing, M.wrestle) end)

verb("pinch", function(actor, thing) return try_touching(actor, thing, M.pinch) end)

verb("poke", function(actor, thing) return try_touching(actor, thing, M.poke) end)

verb("aim", function() tell(M.aim) end)

verb("hunt", function() return refuse(M.hunt) end)

verb("take_revenge", function() return refuse(M.take_revenge) end)

verb("trample", function(actor, thing) return try_on(actor, thing, M.trample) end)

verb("tear", function(actor, thing) return decline(actor, thing, M.tear) end)

verb("blow_up", function(actor, thing) return decline(actor, thing, M.blow_up) end)

verb("force", function(actor, thing)
  if is(thing, "openable") and not is(thing, "locked") then return refuse(M.force_needless) end
  return try_on(actor, thing, M.force) and false
end)
