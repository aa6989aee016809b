-- The hidden steps down from the moor.

---@param text string
---@return boolean|nil
local function find_steps(text)
  if not is(valley_steps, "hidden") then return end
  unset(valley_steps, "hidden")
  tell(text)
  award(3)
  return true
end

local PARTING = action_set(DEEDS.shoving, DEEDS.searching, "take", "enter", "shake")

before(juniper, function()
  if not PARTING[action()] then return end
  if not is(valley_steps, "hidden") then return handled("A boróka alatt ott a fehér lépcső. Lefelé visz.") end
  return find_steps(
    "{actor} {félrehajt:def} a boróka ágait. Fehér lépcső indul alattuk lefelé. -- Mondtam én -- szól Gandalf."
  )
end)

before("go", ravine_edge, function()
  if direction() == "down" and is(valley_steps, "hidden") then return refuse("Lejárat nem látszik, csak bokrok.") end
end)

---@param actor Thing
---@return boolean|nil
local function scout_moor(actor)
  if actor ~= balin then return end
  return find_steps("-- Keleten, a szakadék szélén -- mondja Balin. -- Az a boróka egy lépcsőn ül. Ott lehet lemenni.")
end

before("scout", heather_moor, scout_moor)

before("scout", cotton_bog, scout_moor)

before("scout", ravine_edge, scout_moor)
