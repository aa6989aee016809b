-- The rules: what happens when. Taking, opening, walking and the rest come from the library; write only what is
-- special here. Every key from story.ts is a global.

max_score = 2

-- A global that a rule changes is part of every save.
key_found = false

on_start(function()
  tell_all("„Hozd ki a lekvárt a kamrából, kincsem!” – kéri a nagymama.")
end)

-- A `before` rule returns true to do the action itself, false to refuse it, or nothing to let it go on.
before("look_under", mat, function(actor)
  if key_found then return end
  key_found = true
  move(key, yard)
  -- Write a sentence once. The actor reads „Találsz egy kulcsot…”, a bystander „Panni talál egy kulcsot…”.
  tell("{actor} {talál} {key:acc:egy} a lábtörlő alatt.")
  award(1)
  return true
end)

before("eat", jam, function()
  return refuse("Az a palacsintába kell!")
end)

before("give", granny, function(actor, thing)
  if thing ~= jam then return end
  move(jam, granny)
  tell("{actor} {odaad} {jam:acc} {granny:dat}. Kész a palacsinta!")
  award(1)
  the_end()
  return true
end)
