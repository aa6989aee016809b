-- The gallery where the archers shoot at any light.

---@param actor Thing
---@return boolean|nil
local function face_archers(actor)
  local here = location(actor)
  if exit_to(here, direction()) ~= archers_gallery or not is(lantern, "lit") or archers_are_changing() then return end
  if bearer(lantern) and location(lantern) == here then
    return refuse(
      "Nyílvessző pendül a lámpás keretén, és {actor} {visszaugrik}. A lőrésekből mindenre lőnek, ami világít."
    )
  end
end

before("go", goblin_tunnel, face_archers)

before("go", portcullis_gate, face_archers)

before("light", archers_gallery, function() return refuse("Az íjászok csak erre várnak.") end)

on_enter(archers_gallery, function(actor)
  tell_to(
    actor,
    archers_are_changing() and "A lőrések üresek, a váltás még a lépcsőn csörtet. Kelet és nyugat felé szabad az út."
      or "Kétfelől íjászok szuszognak, de nem látnak. A fal mentén kelet és nyugat felé lehet tapogatózni."
  )
end)

on_enter(portcullis_gate, function(actor)
  if is(portcullis, "open") and not gate_is_wedged then tell_to(actor, "A rács fent van, de csak a lánc tartja.") end
  if archers_are_passed or not is_hero(actor) then return end
  archers_are_passed = true
  award(3)
end)
