-- What Bilbó does before the dragon, other than talk.

---@saved 12-smaug/dragon.lua:last_warning
local last_warning = nil

---A deadly mistake is refused once, with a warning.
---@param warning string
---@return boolean
local function risk(warning)
  if last_warning == warning then
    disaster("Smaug nem siet, nincs miért. Egyetlen lélegzet, és a társaság betörő nélkül marad.")
    return false
  end
  last_warning = warning
  return refuse(warning)
end

before("go", red_nook, function(actor)
  if direction() ~= "east" or smaug_stage == AT_CUP or smaug_stage == AT_HALLS then return end
  if not is_invisible(actor) then return risk("A horkolás elhallgatott. Ha most meglát, véged.") end
  last_warning = nil
end)

local RASH = action_set(DEEDS.noisy, DEEDS.shoving, "attack", "wake", "throw_at", "cut")
local WORDLESS = action_set("talk", "answer", "boast", "joke", "introduce_self")

verb("speak_in_riddles", function(actor)
  if duel_is_on() and location(actor) == smaug_lair then return demand_words() end
  return refuse("Itt most megteszi az igazság is.")
end)

before("marvel", smaug, function() return perform("flatter", smaug) end)

verb("flatter", function(actor)
  if location(actor) ~= smaug_lair or smaug_stage == AT_HALLS then return tell("{actor} {mond} néhány kedves szót.") end
  if smaug_stage == AT_CUP then return refuse("Alszik, és ez így van jól.") end
  if duel_is_on() then return praise_smaug() end
  return refuse("-- Tudom -- mondja Smaug.")
end)

before(smaug_lair, function(actor, thing, target)
  if location(actor) ~= smaug_lair then return end
  if smaug_stage == AT_HALLS then return end
  local deed = action()
  if deed == "pull" and thing == golden_cup then return perform("take", thing) end
  if RASH[deed] or deed == "take_off" and thing == the_ring and smaug_stage ~= AT_CUP then
    return risk("Ez volna az utolsó ötleted. Gondold meg!")
  end
  if duel_is_on() then
    if deed == "ask" and (target == smaug_chest or target == bare_patch) then return doubt_belly() end
    if deed == "taunt" or deed == "threaten" then return insult_smaug() end
    if deed == "be_quiet" then return bore_smaug("-- Hallgatni a kövek is tudnak -- mondja Smaug.") end
    if WORDLESS[deed] and not speech() then return demand_words() end
  elseif smaug_stage ~= AT_CUP and deed == "examine" and thing == smaug_chest then
    return refuse("Ott a folt, bal oldalt. Ne bámuld, mert gyanút fog.")
  end
end)

local ROLLING = action_set("turn", "roll", "ask_for_belly")

-- He takes no orders, but has an answer for whoever tries.
on_order(smaug, function(_, thing)
  if duel_is_on() and (thing == smaug_chest or ROLLING[action()]) then
    set_actor(bilbo)
    set_commander(nil)
    doubt_belly()
    return false
  end
  act(commander(), "talk", smaug)
  return false
end)
