-- Finding where Thorin is kept.

---@param text string how Bilbó learns where the door is
function find_thorin(text)
  if not is(thorin_cell_door, "hidden") then return end
  unset(thorin_cell_door, "hidden")
  tell_to(bilbo, text)
  award(4)
  tell_to(bilbo, "Öt napon át hordod az üzeneteket a két cella között.")
  tell_to(thorin, "-- Bilbó vagyok -- súgja a fal. -- Ne menj sehová!")
  pass_days(5)
end

---@return boolean|nil
local function thorin_signals()
  if not is(thorin_cell_door, "hidden") then return end
  say("{actor} {megdönget:def} a falat: három hosszú, egy rövid, ahogy a bányában szokás.")
  if location(bilbo) ~= deepest_passage then
    return refuse("Semmi válasz. Most nincs odakint senki, aki meghallaná.")
  end
  find_thorin("Kopogás az északi falból! A hang nyomán kitapogatsz egy kőajtót, rajta kulcslyukat. Thorin az.")
  return true
end

before("knock", thorin_cell, thorin_signals)

before("shout", thorin_cell, thorin_signals)

---@return boolean|nil
local function call_thorin()
  if not is(thorin_cell_door, "hidden") then return end
  tell_to(thorin, "Valaki motoszkál a fal túloldalán, és nem tünde: azok nem szuszognak.")
  return refuse("Valahol megcsörren egy lánc, de nem tudni, merről. Innen ennél többet nem tehetsz.")
end

before("knock", deepest_passage, call_thorin)

before("shout", deepest_passage, call_thorin)

before("touch", deepest_passage, call_thorin)

before("listen", deepest_passage, call_thorin)
