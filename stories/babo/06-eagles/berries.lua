-- A supper of berries, blue or black.

---@return boolean
local function name_berries()
  tell("-- A kék áfonya -- mondja Óin. -- A fekete is ehető, de csak egyszer.")
  return true
end

before("ask", berry_slope, function(_, thing)
  if thing == oin then return name_berries() end
end)

---@param actor Thing
---@return boolean|nil
local function eat_berries(actor)
  if action() == "examine" and actor == oin then return name_berries() end
  if action() ~= "eat" and action() ~= "taste" and action() ~= "take" then return end
  if berries_are_eaten then return refuse("Már csak a levele maradt.") end
  berries_are_eaten = true
  tell("Nekiestek az áfonyának. Mire elfogy, minden szakáll lila, és Bombur is hajlandó továbbmenni.")
  award(3)
  return true
end

before(blue_berries, eat_berries)

before(black_berries, function(actor)
  if action() == "examine" and actor == oin then return name_berries() end
  if action() == "eat" or action() == "taste" or action() == "take" then
    return refuse("-- Azt ne! -- rikkantja Óin, aki máskor semmit sem vesz észre. -- Nadragulya!")
  end
end)

-- Whatever is aimed at the bird stays in the hand.
before("throw_at", berry_slope, function()
  return refuse("A fajd már a mozdulatra a bokor mögé lép. Kár volna bármit utána hajítani.")
end)

before("go", berry_slope, function()
  if direction() == "south" and not berries_are_eaten then
    return refuse("Két napja nem ettetek. Éhgyomorra egy tapodtat sem!")
  end
end)
