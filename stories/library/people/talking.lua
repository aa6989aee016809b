-- Talking to characters, and whether they take orders.

on_order(function(actor, thing)
  if is(actor, "asleep") then return refuse(M.state_asleep, actor) end
  if is(actor, "obedient") then return end
  local asker, wish = commander(), action()
  if thing and (wish == "where" or wish == "examine") then
    act(asker, "ask", actor, thing)
  elseif wish == "greet" or wish == "thank" then
    act(asker, wish, actor)
  elseif wish == "give" then
    act(asker, "request", thing, actor)
  else
    say(M.disobeys, asker)
  end
  return false
end)

verb("talk", function(actor, thing)
  if thing == actor then return tell(M.talks_to_self) end
  if not listening(thing) then return false end
  if speech() and speech() ~= "order" then
    tell_others(is_asking() and M.asks or M.talks_to)
  else
    tell(M.talks_to)
  end
  if not hand_over(thing) then reply(thing, nil, M.no_reply) end
end)

verb("ask", function(actor, thing, topic)
  if thing == actor then return tell(M.talks_to_self) end
  if not listening(thing) then return false end
  tell_others(M.asks)
  reply(thing, topic, M.knows_nothing)
end)

-- One verb may be for asking a person to do something, and for asking for a thing.
verb("ask_of", function(_, thing) return perform(is_character(thing) and "talk" or "request", thing) end)

verb("request", function(actor, thing, target)
  if is_character(thing) and not target and can_reach(actor, thing) then return perform("talk", thing) end
  local owner = can_reach(actor, thing) and bearer(thing)
  if owner == actor then return refuse(M.already_held) end
  if target and not listening(target) then return false end
  if not owner and speech() and can_reach(actor, thing) and not is(thing, "fixed") then
    return perform("take", thing)
  end
  if not owner and target and not is_hero(target) and answer_of(target, thing) then
    return refuse(answer_of(target, thing))
  end
  if not owner or target and target ~= owner then return refuse(target and M.has_none or M.nobody_has, target) end
  if not listening(owner) then return false end
  tell(M.requests, thing, owner)
  if not is(owner, "generous") then return refuse(M.will_not_part, owner) end
  if not has_room(thing, actor) then return false end
  return act(owner, "give", thing, actor)
end)

verb("answer", function(actor, thing, target)
  if speech() then tell_others(M.said) else tell(M.said) end
  if speech() and not target then say(M.speaks_aloud) end
  if target and target ~= actor and listening(target) then reply(target, thing, M.no_reply) end
end)

verb("greet", function(actor, thing)
  if thing == actor then return tell(M.talks_to_self) end
  local only = not thing and usual_listener(actor)
  if only then return perform("greet", only) end
  if thing and not listening(thing) then return false end
  tell(M.greets)
  if not thing then return end
  note_listener(thing)
  tell(remark_of(thing, "greeting") or answer_of(thing) or M.greets_back, thing)
  suggest_topics(thing)
end)

verb("thank", function(actor, thing)
  tell(M.thanks)
  if not thing or thing == actor or not is_character(thing) or is(thing, "asleep") then return end
  tell(remark_of(thing, "thanks") or M.reply_to_thanks, thing)
end)

verb("shout", function() tell(M.shouts) end)

verb("sing", function() tell(M.sings) end)

verb("wave", function() tell(M.waves) end)

verb("be_quiet", function() say(M.keeps_quiet) end)

verb("hug", function(actor, thing)
  if not touchable(actor, thing) then return false end
  tell(M.hugs)
end)

verb("wake", function(actor, thing)
  if not is(thing, "asleep") then return refuse(M.not_asleep) end
  if not touchable(actor, thing) then return false end
  unset(thing, "asleep")
  if thing.health == 0 then thing.health = 1 end
  tell(M.wakes)
end)

verb("rescue", function(_, thing)
  if thing.tied_to then return perform("untie", thing) end
  return refuse(M.needs_no_help)
end)
