-- What goes on inside one's head.

verb("give_up", function() say(M.give_up) end)

verb("ponder", function(_, thing) say(thing and M.ponder_at or M.ponder) end)

verb("remember", function() say(M.remember) end)

verb("forget", function() say(M.forget) end)

verb("dream", function() say(M.dream) end)

verb("hope", function() say(M.hope) end)

verb("worry", function() say(M.worry) end)

verb("calm_down", function() tell(M.calm_down) end)

verb("rage", function() tell(M.rage) end)

verb("be_glad", function() say(M.be_glad) end)

verb("love", function() say(M.love) end)

verb("hate", function() say(M.hate) end)

verb("trust", function() say(M.trust) end)

verb("decide", function() say(M.decide) end)

verb("guess", function() say(M.guess) end)

verb("learn", function() say(M.learn) end)

verb("investigate", function() say(M.investigate) end)

verb("take_care", function() say(M.take_care) end)

verb("endure", function() say(M.endure) end)

verb("be_ashamed", function() say(M.be_ashamed) end)

verb("marvel", function(_, thing)
  tell(thing and M.marvel_at or M.marvel)
  if thing then return perform("examine", thing) end
end)

verb("watch", function(_, thing)
  if thing and not is_character(thing) then return perform("examine", thing) end
  tell(thing and M.watch_at or M.watch)
end)

verb("count", function(_, thing)
  say(not thing and M.count or count_of(thing) > 1 and M.count_pile or M.count_at)
end)

verb("measure", function(_, _, target) say(target and M.measure_against or M.measure) end)

verb("pray", function() tell(M.pray) end)

verb("cast_spell", function() tell(M.cast_spell) end)

verb("say_magic_word", function() say(M.say_magic_word) end)

verb("diagnose", function() say(M.diagnose) end)

verb("tell_time", function() say(M.tell_time) end)

verb("vanish", function() return refuse(M.vanish) end)

verb("win", function() return refuse(M.win) end)

verb("begin", function() return refuse(M.begin) end)

verb("work", function() return refuse(M.work) end)

verb("play", function(_, thing) tell(thing and M.play_at or M.play) end)

verb("pretend", function() tell(M.pretend) end)

verb("happen", function() return refuse(M.happen) end)

verb("look_up", function(_, _, target)
  if target then return perform("read", target) end
  return refuse(M.look_up)
end)
