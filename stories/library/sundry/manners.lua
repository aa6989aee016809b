-- How one treats people, short of blows.

verb("say_goodbye", function(actor, thing)
  return be_civil(actor, thing, M.say_goodbye, "farewell")
end)

verb("introduce_self", function(actor, thing)
  return be_civil(actor, thing, M.introduce_self, "introduction")
end)

verb("shake_hands", function(actor, thing) return address(actor, thing, M.shake_hands) end)

verb("seek_help", function(actor, thing)
  if not address(actor, thing, M.seek_help) then return false end
  tell(remark_of(thing, "advice") or answer_of(thing) or M.reply_to_advice, thing)
end)

verb("haggle", function(actor, thing) return address(actor, thing, M.haggle) end)

verb("apologise", function(actor, thing)
  return be_civil(actor, thing, M.apologise, "apology")
end)

verb("forgive", function() tell(M.forgive) end)

verb("praise", function(actor, thing) return address(actor, thing, M.praise) end)

verb("flatter", function(actor, thing) return address(actor, thing, M.flatter) end)

verb("propose", function() return refuse(M.propose) end)

verb("kiss", function(actor, thing) return try_touching(actor, thing, M.kiss) end)

verb("comfort", function(actor, thing) return address(actor, thing, M.comfort) end)

verb("stroke", function(actor, thing) return try_touching(actor, thing, M.stroke) end)

verb("tickle", function(actor, thing) return try_touching(actor, thing, M.tickle) end)

verb("taunt", function(actor, thing) return address(actor, thing, M.taunt) end)

verb("scold", function(actor, thing) return address(actor, thing, M.scold) end)

verb("threaten", function(actor, thing) return address(actor, thing, M.threaten) end)

verb("warn", function(actor, thing) return address(actor, thing, M.warn) end)

verb("argue", function() tell(M.argue) end)

verb("beg", function() tell(M.beg) end)

verb("promise", function() tell(M.promise) end)

verb("tell_lie", function() return refuse(M.tell_lie) end)

verb("joke", function() tell(M.joke) end)

verb("boast", function() tell(M.boast) end)

verb("teach", function(actor, thing) return address(actor, thing, M.teach) end)

verb("invite", function() return refuse(M.invite) end)

verb("lure", function() return refuse(M.lure) end)

verb("send_away", function(actor, thing, target)
  if thing == actor or not is(thing, "obedient") then return refuse(M.send_away) end
  if direction() then return act_toward(thing, "go", direction()) end
  if target and is_room(target) and target ~= location(thing) then return act(thing, "go_to", target) end
  return refuse(M.send_away)
end)

verb("halt", function() return refuse(M.halt) end)

verb("assist", function() return refuse(M.assist) end)

verb("heal", function() return refuse(M.heal) end)

verb("defend", function() tell(M.defend) end)

verb("keep_watch", function() tell(M.keep_watch) end)

verb("obey", function() say(M.obey) end)

verb("name_it", function() return refuse(M.name_it) end)

verb("toast", function() tell(M.toast) end)

verb("phone", function() return refuse(M.phone) end)

verb("let_be", function() tell(M.let_be) end)

verb("let_in", function() return refuse(M.let_in) end)
