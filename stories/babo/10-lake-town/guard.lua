-- The guard at the bridge, who lets in only somebody.

---@return boolean
local function admit()
  guard_has_admitted = true
  tell("Az őr a táblára néz, lekaparja róla a mohát, aztán lekapja a sisakját, és felrántja a sorompót.")
  award(2)
  return true
end

SPEAKING = action_set(DEEDS.talking, "answer")

before(lake_bridgehead, function(actor, thing, target)
  if location(actor) ~= lake_bridgehead then return end
  if thing and thing ~= lake_guard and target ~= lake_guard and action() ~= "answer" then return end
  if guard_has_admitted then
    if not SPEAKING[action()] then return end
    return refuse("-- A bíró úr a városházán van, felség! -- Az őr a biztonság kedvéért mindenkit felségez.")
  end
  local is_presented = (thing == thorin or target == thorin) and can_reach(actor, thorin)
  if is_presented or actor == thorin and SPEAKING[action()] then
    tell(
      "-- Thorin vagyok, Thrór unokája, a Hegy királya. Hazafelé tartok. "
        .. "-- Csurom víz, mégis minden szava koronát visel."
    )
    return admit()
  end
  if (action() == "show" or action() == "give") and (thing == thror_key or thing == thror_map) then
    tell("{actor} az őr orra alá {tart:def} Thrór királyi címerét.")
    return admit()
  end
end)

before("go", lake_bridgehead, function()
  if direction() ~= "east" or guard_has_admitted then return end
  if is_invisible(bilbo) then return refuse("Egymagad átosonhatnál, de a törpöket be kell jelenteni.") end
  return refuse(answer_of(lake_guard))
end)

before("go_to", lake_bridgehead, function(actor, thing)
  if is(thing, "track") then return act_toward(actor, "go", "east") end
end)

before("go_to", pile_bridge, function(actor, thing)
  if location(actor) == pile_bridge and is(thing, "track") then return act_toward(actor, "go", "east") end
end)

on_hear(lake_market, function()
  if speech() ~= "how_much" then return end
  return handled("-- Királynak meg a kíséretének ingyen, lelkem! -- kiáltja egy kofa. -- Majd megadjátok aranyban.")
end)

before("read", lake_bridgehead, function(actor, thing)
  if actor ~= ori or not is(thing, "scenery") then return end
  tell("{actor} az ujjával {kitapogat:def} a betűket a moha alatt: „Király: ingyen.”")
  return true
end)
