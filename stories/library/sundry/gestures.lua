-- What one does with one's own face and limbs.

verb("smile", function(_, thing) tell(thing and M.smile_at or M.smile) end)

verb("frown", function() tell(M.frown) end)

verb("wink", function(_, thing) tell(thing and M.wink_at or M.wink) end)

verb("nod", function(_, thing) tell(thing and M.nod_at or M.nod) end)

verb("shrug", function() tell(M.shrug) end)

verb("point", function() tell(M.point) end)

verb("bow", function(actor, thing)
  return be_civil(actor, thing, thing and M.bow_at or M.bow, "greeting")
end)

verb("kneel", function() tell(M.kneel) end)

verb("crouch", function() tell(M.crouch) end)

verb("stretch", function() tell(M.stretch) end)

verb("dance", function(_, thing) tell(thing and M.dance_at or M.dance) end)

verb("spin", function() tell(M.spin) end)

verb("tumble", function() tell(M.tumble) end)

verb("stamp", function() tell(M.stamp) end)

verb("pace", function() tell(M.pace) end)

verb("shiver", function() tell(M.shiver) end)

verb("itch", function() tell(M.itch) end)

verb("spit", function() return refuse(M.spit) end)

verb("relieve_oneself", function() return refuse(M.relieve_oneself) end)

verb("fall", function() return refuse(M.fall) end)

verb("faint", function() return refuse(M.faint) end)

verb("die", function() return refuse(M.die) end)

verb("fly", function() return refuse(M.fly) end)

verb("slide", function() return refuse(M.slide) end)

verb("lean", function(actor, thing) return try_touching(actor, thing, M.lean) end)

verb("hold_on", function(actor, thing) return try_touching(actor, thing, M.hold_on) end)

verb("dodge", function() tell(M.dodge) end)

verb("warm_up", function(_, thing) tell(thing and M.warm_up_at or M.warm_up) end)

verb("groom", function(actor, thing) tell(thing and not is_own_body(actor, thing) and M.groom_at or M.groom) end)

verb("change_clothes", function() return refuse(M.change_clothes) end)

verb("lie_down", function() tell(M.lie_down) end)

verb("rest", function() tell(M.rest) end)

verb("wake_up", function() say(M.wake_up) end)

verb("bathe", function() return refuse(M.bathe) end)

verb("wash_oneself", function() tell(M.wash_oneself) end)

verb("wade", function() return refuse(M.wade) end)

verb("dive", function() return refuse(M.dive) end)

verb("hurry", function() return refuse(M.hurry) end)

verb("blink", function() tell(M.blink) end)

verb("lie_on", function(_, thing)
  if thing == the_ground then return perform("lie_down") end
  return perform("enter", thing)
end)
