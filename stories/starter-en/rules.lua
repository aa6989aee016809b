-- The rules: what happens when. Taking, opening, walking and the rest come from the library; write only what is
-- special here. Every key from story.ts is a global.

max_score = 2

-- A global that a rule changes is part of every save.
gull_fed = false

on_start(function()
  tell_all("“It's getting dark, Nell, and I can't manage the ladder with this foot,” says your uncle, the keeper. "
    .. "“You'll have to light the lamp tonight. If you can find the key.”")
end)

-- A `before` rule returns true to do the action itself, false to refuse it, or nothing to let it go on.
before("give", gull, function(actor, thing)
  if thing ~= kipper or gull_fed then return end
  gull_fed = true
  move(kipper, nil)
  move(key, jetty)
  -- Write a sentence once. The actor reads “You hold out the kipper”, a bystander “Nell holds out the kipper”.
  tell("{actor} {hold} out {kipper:acc}. The gull lunges for it, and {key:a} clatters down at {actor:poss} feet.")
  award(1)
  return true
end)

before("eat", kipper, function()
  return refuse("Someone else may want it more than you do.")
end)

after("light", lamp, function()
  tell("The beam swings out across the water, and one by one the boats turn towards it.")
  award(1)
  the_end()
end)
