-- The Lord of the Eagles is asked for a lift.

---@saved 06-eagles/rules.lua:lord_is_pleased
local lord_is_pleased = false

---@param text string
---@return boolean
local function please_lord(text)
  tell_all(text)
  if not lord_is_pleased then award(2) end
  lord_is_pleased = true
  return true
end

---@param actor Thing
---@param thing Handle|nil
---@return boolean|nil
local function mend_wing(actor, thing)
  if is_hero(thing) then return end
  if actor ~= oin and not can_reach(actor, ledge_moss) then
    return refuse("Vérezne, és nincs mit a sebre tenni.")
  end
  if not holder(wing_arrow) then return refuse("A szárny már rendben van.") end
  move(wing_arrow, nil)
  return please_lord("A nyílhegy kijön, a sebet bekötitek. A király kitárja a szárnyát. -- Kérjetek valamit -- mondja.")
end

before("heal", eagle_nest, mend_wing)

before("rescue", eagle_nest, mend_wing)

before("pull", wing_arrow, mend_wing)

before("take", wing_arrow, mend_wing)

before("put_on", wing_arrow, mend_wing)

before("cook", eagle_ledge, function(actor)
  if actor ~= bombur or not can_reach(actor, eagle_hare) then return end
  move(eagle_hare, nil)
  return please_lord(
    "Bombur ropogósra süti a nyulat, és felküldi a fészekbe. -- Ezt eddig rosszul csináltuk -- szól le a király."
  )
end)

---@param actor Thing
---@return boolean
local function ask_for_lift(actor)
  if actor ~= thorin and not lord_is_pleased then
    return refuse(
      "-- Nem vagyunk öszvérek -- mondja a sas. -- Kicsoda kéri, és mit tett értem? -- Megmozdítja a bal szárnyát, "
        .. "és felszisszen."
    )
  end
  tell_all("-- A nagy folyóig elviszünk -- bólint a saskirály. -- Aki fészkelődik, azt félúton letesszük.")
  move(ledge_moss, nil)
  move(eagle_hare, nil)
  begin_chapter(7)
  return true
end

before("give", eagle_lord, function(_, thing)
  if thing == eagle_hare then return refuse("-- Nyersen én is tudom -- mondja a sas.") end
end)

before("cook", eagle_nest, function() return refuse("Tűz a párkányon van.") end)

before("wave", eagle_nest, ask_for_lift)

before("call_for_help", eagle_nest, ask_for_lift)

before("seek_help", eagle_lord, ask_for_lift)

before("greet", eagle_lord, ask_for_lift)

before("talk", eagle_lord, ask_for_lift)

before("ask", eagle_lord, ask_for_lift)

before("enter", eagle_lord, ask_for_lift)

before("climb", eagle_lord, ask_for_lift)
