before("go", garden, function(actor)
  if direction() == "east" and bars(guard, actor) then return false end
end)

on_start(function() set(ring, "cloaking") end)
