local NEEDS_HANDS = action_set(DEEDS.opening, "lower", "raise")

before(function(actor)
  if actor == kormos and NEEDS_HANDS[action()] then return refuse("Ehhez kéz kellene, nem mancs.") end
end)

---@param actor Thing
---@param thing Handle|nil what the player named
---@param place Room where the bucket is to go
---@param text string
---@return boolean|nil
local function wind(actor, thing, place, text)
  if actor:location() ~= yard then return refuse("Ahhoz a kútnál kellene állni.") end
  local is_on_chain = not thing or thing == bucket or thing == well or bucket:contains(thing)
  if not is_on_chain then return refuse("{thing} nincs a vödörben.") end
  if bucket:holder() == place then return refuse("Arra már nem forog tovább a kerék.") end
  tell(text)
  tell_in(well_bottom, place == yard and "Megfeszül a lánc, és a vödör elindul fölfelé." or "Leér a vödör.")
  bucket:move(place)
  if bucket:contains(kormos) then act(kormos, "look") end
end

verb("lower", function(actor, thing)
  return wind(actor, thing, well_bottom, "{actor} {leenged} {bucket:acc}. Nyikorog a kerék, csörög a lánc.")
end)

verb("raise", function(actor, thing)
  return wind(actor, thing, yard, "{actor} {felhúz} {bucket:acc} a kútból.")
end)

---@return boolean
local function turn_wheel()
  return perform(bucket:holder() == yard and "lower" or "raise")
end

before("turn", well, turn_wheel)
before("pull", well, turn_wheel)
before("search", well, function() return perform("examine", well) end)

after("examine", well, function()
  if key:holder() == well_bottom then say("Valami megcsillan a fenekén.") end
end)

after("take", key, function() earn("key") end)

-- Borka can carry the cat, and so put him in the bucket.
before("take", kormos, function(actor, thing)
  if actor ~= borka or thing ~= kormos then return end
  if kormos:holder() == borka then return refuse(M.already_held) end
  kormos:move(borka)
  tell("{actor} ölbe {vesz} {kormos:acc}.")
  return true
end)

before("go", function(actor)
  if actor:holder() == borka then perform("leave") end
end)
