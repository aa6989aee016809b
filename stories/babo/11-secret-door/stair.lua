-- The hidden stair is found and cleared.

---@saved 11-secret-door/rules.lua:has_read_wall
local has_read_wall = false

-- The stair

---@return boolean
local function find_steps()
  if not is(hidden_steps, "hidden") then return true end
  unset(hidden_steps, "hidden")
  move(unseen_steps, nil)
  tell_in(west_camp, "A kőtömbök mögött lépcső indul fölfelé.")
  award(3)
  return true
end

---@param actor Thing
---@return boolean
local function study_flank(actor)
  if actor ~= balin then return refuse("Ránc ránc hátán, mind egyforma. Ehhez gyakorlottabb szem kell.") end
  tell("{actor} sokáig {hunyorog}. -- A nyugati völgyben túl egyenesek az árnyékok. Az ott lépcső, akárki meglássa!")
  return find_steps()
end

before("scout", ravenhill, study_flank)

before(mountain_flank, study_flank)

---@return boolean|nil
local function look_for_steps()
  if is(hidden_steps, "hidden") then return refuse("Innen lentről minden kő egyforma.") end
end

before("scout", west_camp, look_for_steps)

before("search", west_camp, look_for_steps)

before(unseen_steps, look_for_steps)

on_enter(west_camp, function(actor)
  if not is(hidden_steps, "hidden") and is_watched(actor) then say("A hetedik kőtömb mögött ott a lépcső.") end
end)

---@return boolean|nil
local function recite_map()
  if chapter == 11 then
    return refuse("Fejből tudjátok: nyugati oldal, szürke kő, kopogó rigó, Durin napjának utolsó fénye.")
  end
end

before("read", thror_map, recite_map)

before("read", toymaker_lines, function(actor)
  if actor ~= ori then return refuse("Kapkodó, régi írás, tele rövidítéssel. Nem áll össze.") end
  tell(
    "{actor} halkan {olvas}: „Aki hazajön: a nyugati völgyben a hetedik kő mögött a lépcső. A rigót etessétek, hírt "
      .. "visz a mi urainknak. A kislányom hintalovát nem fejeztem be.”"
  )
  if not has_read_wall then award(3) end
  has_read_wall = true
  return find_steps()
end)

before("go", west_camp, function(actor)
  if direction() ~= "up" or actor ~= bombur or load_is_snagged or is(hidden_steps, "hidden") then return end
  set_leader(bombur, nil)
  tell("{bombur} {megpróbál:def} szemből, aztán oldalvást, de nem {fér} a lépcsőre. Itt marad a málhával.")
  return false
end)

-- The rockfall

before("go", goat_stair, function()
  if direction() == "up" and holder(rockfall) then return refuse("Kőomlás torlaszolja el a hasadékot.") end
end)

local CLEARING = action_set(DEEDS.shoving, "dig", "pry", "open", "smash", "use", "take", "climb")

---@param actor Thing
---@param thing Handle|nil
---@param tool Handle|nil
---@return boolean|nil
local function clear_rockfall(actor, thing, _, tool)
  if not holder(rockfall) or not CLEARING[action()] then return end
  local is_levered = tool == mooring_bar or thing == mooring_bar or action() == "pry" and can_reach(actor, mooring_bar)
  if actor == bifur then
    tell("{actor} {megkopogtat:def} az omlást, {kikapar} egyetlen követ, és {félreáll}. A többi magától lemegy.")
  elseif is_levered and in_hand(actor, mooring_bar) then
    tell("{actor} {nekifeszül} a vasrúdnak. A beszorult kő kifordul, és a többi utánaszalad.")
  else
    return refuse("Egy rossz mozdulat, és leszakad az egész. Puszta kézzel, találomra nem szabad.")
  end
  move(rockfall, nil)
  award(3)
  return true
end

before(rockfall, clear_rockfall)

before("dig", goat_stair, clear_rockfall)
