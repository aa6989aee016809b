-- The dark hollow, where a flame draws moths.

---@saved 08-mirkwood/rules.lua:balin_leads
local balin_leads = false

---@return boolean
local function lantern_burns_here()
  return is(lantern, "lit") and location(lantern) == moth_hollow
end

local function moths_come()
  if lantern_burns_here() then tell("A lángra ezer éjjeli lepke zúdul. A szárnyaktól az orrotokig sem láttok.") end
end

after("light", moth_hollow, moths_come)

on_enter(moth_hollow, function(actor)
  if actor == bilbo then moths_come() end
end)

before("scout", moth_hollow, function(actor)
  if actor ~= balin then return end
  balin_leads = true
  tell("-- Ha nem ég semmi, látom az ösvényt: egy árnyalattal kevésbé fekete -- mondja Balin. -- Fogjátok egymás övét.")
  return true
end)

before("go", moth_hollow, function()
  if direction() ~= "east" or is_past_moths then return end
  if lantern_burns_here() then return refuse("Amíg a lámpás ég, csak lepkét látni.") end
  if not balin_leads and location(foxfire) ~= moth_hollow then
    return refuse("Vakon letérnétek az ösvényről. Az orrotokig sem láttok, legalábbis a legtöbben.")
  end
end)

on_enter(black_stream_bank, function()
  if is_past_moths then return end
  is_past_moths = true
  award(3)
end)

before("go_on", moth_hollow, function(actor)
  if actor == balin and commander() and not balin_leads then return perform("scout") end
end)
