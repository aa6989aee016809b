on_step(miller, function(actor)
  if mill_door:is("locked") and random(10) == 1 then tell("{actor} nagyot {sóhajt}: „Jaj, a kulcsom!”") end
end)

before("give", miller, function(actor, thing)
  if thing ~= key then return end
  if not ready_to_part(actor, key) then return false end
  key:move(nil)
  mill_door:unset("locked")
  mill_door:set("open")
  tell("{actor} {odaad} {key:acc} a molnárnak, az meg sarkig tárja a malom ajtaját. "
    .. "„Vigyétek a lisztet, egészséggel!”")
  return true
end)

---@param thing Handle
---@return boolean|nil
local function miller_thanks(_, thing)
  if thing ~= miller or mill_door:is("locked") then return end
  tell("„Csakhogy nyitva a malmom! A liszt a tiétek.”")
  return true
end

before("talk", miller, miller_thanks)
before("ask", miller, miller_thanks)

before("give", granny, function(actor, thing)
  if thing ~= flour then return end
  if not ready_to_part(actor, flour) then return false end
  flour:move(nil)
  tell("{actor} {odaad} {flour:acc} az öreganyónak. Az gyúr, szaggat, és már dugja is a hamuba. "
    .. "„Egy pillanat, és kész!”")
  start_timer("baking", 6)
  return true
end)

timer("baking", function()
  cake:move(kitchen)
  tell_all("Pogácsaillat száll a konyhából, hét határra. Megsült az útravaló!")
  earn("cake")
end)

verb("bake", function() return refuse("Sütni az öreganyó szokott, csak liszt kell neki hozzá.") end)
