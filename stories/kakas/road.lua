before("go", function(actor)
  if actor == kormos and exit_door(actor:location(), direction()) == stream then
    tell("{actor} {beledug:def} a mancsát a vízbe, és {megráz:def}. Ezen ugyan át nem {megy}, hacsak ölben nem viszik!")
    return false
  end
end)

before("swim", stream, function() return perform("go_to", stream) end)

-- Whoever is carried is no member of the party, so nothing else shows him the way.
on_enter(function(actor, room)
  if not actor:contains(kormos) then return end
  act(kormos, "look")
  if room == forest then earn("stream") end
end)

before("climb", ivy, function(actor)
  if actor ~= kormos then return refuse("A borostyán leszakadna {actor:alatt}. Könnyebb jószág kell ide.") end
  tell("{actor} {felszalad} a borostyánon, és {átugrik} a falon.")
  actor:move(actor:location() == court and gateway or court)
  describe_room(actor)
  return true
end)

---@param actor Thing
---@return boolean
local function hang_on(actor)
  if gate:is("open") then return refuse("Nyitva már a kapu, nem kell bántani a reteszt.") end
  actor:move(cord)
  tell("{actor} {felugrik}, és {rácsimpaszkodik} a madzagra. Fent a retesz! Most kellene kinyitni kívülről a kaput.")
  tell_in(gateway, "Odabent csikordul a retesz, és valaki erőlködve nyávog.")
  return true
end

before("pull", cord, hang_on)
before("push", cord, hang_on)
before("take", cord, hang_on)
before("climb", cord, hang_on)
before("jump", cord, hang_on)

before("open", gate, function()
  if not gate:is("open") and kormos:holder() ~= cord then return refuse("A kapu belülről be van reteszelve.") end
end)

before("push", gate, function() return perform("open", gate) end)

after("open", gate, function()
  kormos:move(court)
  tell_in(court, "{kormos} {elenged:def} a madzagot, és talpra {esik}.")
  earn("gate")
end)
