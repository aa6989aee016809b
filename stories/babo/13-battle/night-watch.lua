-- While Bilbó is out with the Arkenstone, Thorin cannot sleep, and those inside must keep him off the wall.

local PACING = { thorin_treasury, thorin_treasury, gate_hall, gate_rampart, gate_hall }
local SECONDS_AT_STOP, SHORT_DELAY, LONG_DELAY = 40, 240, 900

local stop = 1

---Thorin has seen the rope, and knows who went down it.
thorin_saw_rope = false

---@param room Room
local function bring_thorin(room)
  if location(thorin) == room then return end
  stroll(thorin, room)
  if is_watched(thorin) then transport(thorin, room) end
end

---@param seconds integer
local function keep_thorin_busy(seconds)
  stop = 1
  if location(thorin) == gate_rampart then bring_thorin(gate_hall) end
  bring_thorin(thorin_treasury)
  start_timer("thorin_paces", seconds)
end

function begin_night_watch()
  move(wall_chips, fili)
  move(treasury_door, gate_hall)
  start_timer("thorin_paces", SECONDS_AT_STOP)
end

timer("thorin_paces", function()
  if not is_siege_night() or thorin_saw_rope then return end
  start_timer("thorin_paces", SECONDS_AT_STOP)
  if is_watched(thorin) then return end
  stop = stop % #PACING + 1
  bring_thorin(PACING[stop])
  local holder_of_rope, is_bilbo_out = bearer(rope), holder(wall_rope) and location(bilbo) ~= gate_rampart
  if location(thorin) == gate_hall and stop == 3 then
    tell_in(gate_rampart, "{cycle|Odalent csizma koppan: Thorin a létra felé tart.|Megreccsen a létra alsó foka. "
      .. "Thorin az.|Odalent gyűrűk koccannak a létrához: Thorin fölfelé készül.|A csarnokban elhallgat a horkolás: "
      .. "Thorin megy át rajta, a létra felé.}")
  elseif location(thorin) == gate_rampart and is_bilbo_out and holder_of_rope then
    thorin_saw_rope, holder_of_rope.is_hurt = true, true
    tell_all(
      "Thorin megáll a mellvéden, és sokáig nézi a kötelet. -- Ki van a másik végén?\n{1} nem {felel}. Thorin keze "
        .. "lecsap, és a gyűrűi csontig vágnak. Aztán leül a kőre, és vár.", holder_of_rope
    )
  end
end)

local ENTERING = action_set("go_to", "enter", "find", "open")

before(treasury_door, function(actor)
  if ENTERING[action()] then return walk_to(actor, thorin_treasury) end
end)

-- Any clink from the treasury has him count it all again.
before(gate_hall, function(actor, thing, target)
  if location(actor) ~= gate_hall then return end
  local is_thrown = action() == "throw_at" or thing == wall_chips and (action() == "drop" or action() == "use")
  if not is_siege_night() or thorin_saw_rope or not is_thrown or target and is_hero(target) then return end
  if not can_reach(actor, thing) or ESSENTIAL[thing] or is(thing, "scenery") or is_character(thing) then return end
  if actor ~= fili then
    return refuse(
      "{actor} {céloz}, aztán {leereszt:def} a {actor?kezedet|kezét}. A kincstár ajtaja csak résnyire áll, és húsz "
        .. "lépés."
    )
  end
  if thing ~= wall_chips then move(thing, thorin_treasury) end
  tell_and_report(
    "{actor} {lendít} egyet. A dobás átsuhan az ajtórésen, és a legtávolabbi kupac csörögve megindul. -- Ki van ott? "
      .. "-- kiáltja Thorin, és elölről kezdi a számolást."
  )
  if smaug_knows_dwarves then
    tell("De a sárkány szava óta fél füllel mindig kifelé figyel. Ez nem tart ki reggelig.")
  end
  keep_thorin_busy(smaug_knows_dwarves and SHORT_DELAY or LONG_DELAY)
  return true
end)

---@param actor Thing
---@return boolean|nil
local function sing_to_thorin(actor)
  if not is_siege_night() or thorin_saw_rope then return end
  if actor ~= bofur then return refuse("-- Csend legyen! -- csattan Thorin hangja. -- Elvétem a számolást.") end
  tell_and_report(
    "{actor} halkan {belekezd} abba a dalba, amelyet Zsáklakban énekeltetek. Thorin leül az aranyra, és egy időre "
      .. "elfelejti, hová indult."
  )
  keep_thorin_busy(SHORT_DELAY)
  return true
end

before("sing", gate_hall, sing_to_thorin)

before("sing", thorin_treasury, sing_to_thorin)

BEATS[13] = function()
  if not is_siege_night() then return end
  walk_sentry()
  if location(thorin) == thorin_treasury and next_stop(treasury_door, 4) == 0 then
    tell_in(gate_hall, "{cycle|A kincstárban Thorin a harmadik kupacnál tart.|Odabent megáll a csörgés, aztán "
      .. "újrakezdődik.|Thorin árnyéka átmegy az ajtórés fényén, és vissza.|-- Enyém -- hallik a kincstárból. -- Ez "
      .. "is.|A kincstárban megcsikordul a kréta: újabb vonás.}")
  end
end
