-- Gandalf asks for a pipe, and marks the door.

on_enter(study, function()
  if chapter == 1 and holder(long_pipe) == desk_drawer and not gandalf_has_smoked then
    say("(Amiről olvasol, azt megvizsgálhatod, kinyithatod, felveheted. Vissza így jutsz: keresd meg Gandalfot.)")
  end
end)

---@return boolean
local function open_drawer() return perform("open", desk_drawer) end

before("open", desk, open_drawer)

before("search", desk, function()
  if not is(desk_drawer, "open") then return open_drawer() end
end)

before("pull", desk_drawer, open_drawer)

before("push", desk_drawer, function() return perform("close", desk_drawer) end)

before("go_to", bag_end_hill, function() return perform("go_to", entrance_hall) end)

before("give", gandalf, function(actor, thing)
  if chapter ~= 1 or gandalf_has_smoked or thing ~= long_pipe and thing ~= clay_pipe then return end
  if not ready_to_part(actor, thing) then return false end
  tell(M.given, gandalf)
  move(thing, gandalf)
  gandalf_has_smoked = true
  award(4)
  unset(door_mark, "hidden")
  unset(green_door, "open")
  move(gandalf, dining_room)
  tell(
    "Gandalf rágyújt, és fúj egy füstkarikát, amely elindul kelet felé. -- Te jó leszel -- mondja. A botjával jelet "
      .. "karcol az ajtóra, betessékeli Bilbót a tulajdon házába, és becsukja maguk mögött az ajtót.\n"
      .. "(A hídon várakozó törpöket is te irányítod. Írd be: ablak 2, aztán: menj az előkertbe.)"
  )
  tell_in(mill_bridge, "A dombtetőről füstkarika száll fel. Ez a jel: irány az előkert, és illik kopogni is.")
  transport(bilbo, entrance_hall)
  tell_to(bilbo, "Gandalf meg sem áll az ebédlőig.")
  return true
end)

---@param actor Thing
---@return boolean|nil
local function find_old_pipe(actor)
  if holder(clay_pipe) or gandalf_has_smoked then return end
  move(clay_pipe, location(actor))
  tell("{actor} {belenyúl} a mellény zsebébe, és kipottyan belőle egy cseréppipa.")
  return true
end

before("search", scarecrow, find_old_pipe)

before("read", door_mark, function(actor)
  return handled(
    actor == ori and "Azt jelenti: ,,Itt lakik, akit kerestek, de ő még nem tudja.''"
      or "Régi törp rúna, tudós kéz írása. Ezt ma már a törpök közül is kevesen olvassák."
  )
end)

-- „Tessék, itt a pipa.”
on_hear(front_garden, function(actor)
  local pipe = contains(actor, long_pipe) and long_pipe or contains(actor, clay_pipe) and clay_pipe
  if gandalf_has_smoked or not pipe or not mentioned(pipe) or is_asking() then return end
  return perform("give", pipe, gandalf)
end)
