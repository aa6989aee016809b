knocks = 0
gone = 5
mood = "nyugodt"
favourite = nil
weak_spot = spoon
local counts = array(3, 0)
apple.ripe = true
axe.edge = 3

timer("drip", function() tell_all("Csöpög az eresz.") end)
timer("bell", function() tell_all("Megszólal a harang, {#1:digits}.", random(1000)) end)

before("take", apple, function()
  knocks = knocks + 7
  gone = gone + 1
  mood = "vidám"
  favourite = axe
  weak_spot = basket
  counts[2] = -300
  apple.ripe = nil
  axe.edge = 9
  axe.owner = peter
  start_timer("bell", 40, true)
  start_timer("drip", 500)
end)

on_step(cat, function()
  if random(8) == 1 then move(cat, random(2) == 1 and kitchen or yard) end
end)

on_enter(kitchen, function() autosave() end)

on_enter(pit, function()
  tell_all("Beomlik a verem.")
  offer_safe_point()
end)

verb("report", function()
  note("Számok: {#1:digits} és {#2:digits}.", knocks, -counts[2])
  note("Él: {#1:digits}, harang: {#2:digits}.", axe.edge, time_left("bell"))
  if mood == "vidám" then note("Vidám.") end
  if favourite == axe and axe.owner == peter then note("Péteré a balta.") end
  if not apple.ripe then note("Éretlen.") end
end)
