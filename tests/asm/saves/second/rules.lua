fresh = 11
---@saved rules.lua:counts
local tallies = array(5, 0)
weak_spot = spoon
favourite = nil
mood = "morcos"
---@saved knocks
raps = 100
axe.handle = 2
axe.edge = 3
apple.ripe = true

timer("storm", function() tell_all("Vihar jön.") end)
timer("bell", function() tell_all("Megszólal a harang, {#1:digits}.", random(1000)) end)

before("take", pearl, function()
  fresh, raps, mood, favourite, weak_spot = 0, 0, "vidám", pearl, pearl
  tallies[5] = 1
  apple.ripe = nil
  axe.owner = rose
  start_timer("storm", 1)
end)

verb("report", function()
  note("Számok: {#1:digits} és {#2:digits}.", raps, -tallies[2])
  note("Él: {#1:digits}, harang: {#2:digits}.", axe.edge, time_left("bell"))
  if mood == "vidám" then note("Vidám.") end
  if favourite == axe and axe.owner == peter then note("Péteré a balta.") end
  if not apple.ripe then note("Éretlen.") end
  local is_fresh = fresh == 11 and axe.handle == 2 and weak_spot == spoon and time_left("storm") == 0
  if is_fresh then note("Ami új, az friss.") end
end)
