-- The jailer is put to sleep.

---@saved 09-barrels/rules.lua:wine_is_strong
local wine_is_strong = false

on_enter(butler_nook, function()
  if wine_is_strong then return end
  say(
    "-- Ez lőre -- mondja az őr. -- Bezzeg az a fekete hordócska!\n-- Az a királyé -- sóhajt a pincemester. -- Én "
      .. "ahhoz hozzá nem nyúlok."
  )
end)

---@return boolean|nil
local function drink_up()
  if not wine_is_strong or location(wine_can) ~= butler_nook or is(elf_jailer, "asleep") then return end
  move(wine_can, nook_table)
  set(elf_jailer, "asleep")
  set(elf_butler, "asleep")
  tell(
    "-- Nocsak, megjött az íze -- mondja az őr. A második kupánál tegeződnek, a harmadiknál énekelnek, a negyediket "
      .. "már csak az asztal issza meg."
  )
  award(4)
  begin_feast()
  return true
end

---@param actor Thing
---@return boolean
local function draw_wine(actor)
  if location(actor) ~= royal_cellar then
    return drink_up() or refuse("Itt nincs miből tölteni, csak ugyanabból a lőréből.")
  end
  if not can_reach(actor, wine_can) then return refuse("Nincs mibe.") end
  if is_caught(actor) then return false end
  wine_is_strong = true
  tell("{actor} {teletölt} {wine_can:acc} a király óborával.")
  return true
end

before("fill", wine_can, draw_wine)

before("pour", wine_can, draw_wine)

before("pour", strong_wine, draw_wine)

before("open", strong_wine, draw_wine)
before("put_in", strong_wine, draw_wine)

before("pour", butler_nook, draw_wine)

before("put_in", poppy_heads, function(actor, _, target)
  if target ~= wine_can and target ~= nook_table then return end
  wine_is_strong = true
  move(poppy_heads, nil)
  tell("{actor} a borba {morzsol:def} a mákfejet.")
  drink_up()
  return true
end)

after("put_on", wine_can, drink_up)

after("drop", wine_can, drink_up)

before("give", wine_can, drink_up)

before("take", jail_keys, function()
  if not is(elf_jailer, "asleep") then
    return refuse("A kulcsok megcsörrennek, az őr odakap. Ébren nem lehet meglopni.")
  end
end)

---@param thing Handle
---@return boolean|nil
local function let_sleep(_, thing)
  local deed = action()
  if is(thing, "asleep") and (deed == "wake" or deed == "talk" or deed == "ask" or deed == "attack") then
    return refuse("Ennyi munkád van benne, hadd aludjon.")
  end
end

before(elf_jailer, let_sleep)

before(elf_butler, let_sleep)
