-- The desolation and the doorstep: find the stair, clear it, hoist Bombur, and wait for the last light.

on_map("lonely_mountain")

thrush_is_fed = false

local has_read_wall = false
local is_load_tied = false
local is_hoisted = false
local dusk = 0
local is_keyhole_lit = false

scene("last_light", "Durin napja", function()
  show_picture(picture("lonely_mountain"))
  play_tune(tune("e5 -:1 e5 -:1 e5 -:2 a4 c5 e5 a5:4"))
  tell_all(
    "Kopp. Kopp. Kopp. A rigó csigát tör a szürke kövön. A nap már félig a föld alatt van, de egy sugara itt felejti "
      .. "magát, végigtapogatja a falat, és megáll derékmagasságban. Ahol megáll, ott egy kulcslyuk van. "
      .. "Mindig is ott volt."
  )
  curtain()
  is_keyhole_lit = true
end)

CHAPTERS[11] = {
  title = "A rejtekajtó",
  start = function()
    show_picture(picture("lonely_mountain"))
    assemble(ash_landing)
    move(gandalf, nil)
    give_to(rope, bilbo)
    tell_all(
      "Három nap evezés után elfogy a madárszó. A tóvárosiak a málhát még elviszik a nyugati völgybe, de éjszakára nem "
        .. "maradnak. Ma van az ősz utolsó napja, és a rejtekajtóhoz még az utat sem ismeritek."
    )
    deal_pages(thorin, balin, bombur)
  end,
  hint = function()
    if is(hidden_steps, "hidden") then
      give_hint(
        "A nyugati völgyből lépcső visz fel, de közelről nem látszik.",
        "Balin a hollóbércről meglátná. Suhatagban pedig Orinak akad olvasnivaló.",
        "Menj a hollóbércre, és ott: Balin, kémlelj körül."
      )
    elseif holder(rockfall) then
      give_hint(
        "A völgyből fölfelé omlás zárja el az utat.",
        "Bifur kiássa. A révben heverő vasrúddal bárki kifeszítheti.",
        "A kaptatón: Bifur, ásd ki az omlást."
      )
    elseif not is_hoisted and rope.tied_to ~= rock_tooth then
      give_hint(
        "Bombur és a málha csak kötélen jut fel.",
        "A sziklaudvar éppen a völgy fölött van.",
        "Vidd a kötelet a sziklaudvarba, és ott: kösd a kötelet a sziklafoghoz."
      )
    elseif not is_load_tied then
      give_hint(
        "A kötél másik végén is kell valaki.",
        "Bombur a nyugati völgyben ráköthetné a málhát.",
        "Írd be sorban: ablak 4; menj a nyugati völgybe; kösd a kötelet a málhához; ablak 1."
      )
    elseif not is_hoisted then
      give_hint(
        "Bombur várjon a völgyben, odafent pedig húzni kell.",
        "Dori puszta kézzel is bírja, más csak a suhatagi kút csigájával.",
        "A sziklaudvarban: Dori, húzd meg a kötelet."
      )
    elseif not is_keyhole_lit then
      give_hint(
        "Az utolsó napsugár kell, meg egy kopogó rigó.",
        "Várj a sziklaudvarban. A rigó hálás volna egy csigáért.",
        "A sziklaudvarban írd be háromszor: várj."
      )
    else
      give_hint("Megvan a kulcslyuk.", "Az ezüstkulcsot Thorin őrizte idáig.", "A sziklaudvarban: nyisd ki az ajtót.")
    end
  end,
}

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
  if actor ~= balin then return refuse("Ránc ránc hátán, mind egyforma. Balin többet látna, ha körülkémlelne.") end
  tell("{actor} sokáig {hunyorog}. -- A nyugati völgyben túl egyenesek az árnyékok. Az ott lépcső, akárki meglássa!")
  return find_steps()
end

before("scout", ravenhill, study_flank)

before(mountain_flank, study_flank)

---@return boolean|nil
local function look_for_steps()
  if is(hidden_steps, "hidden") then return refuse("Innen lentről minden kő egyforma. A hollóbércről többet látni.") end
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
  if actor ~= ori then return refuse("Kapkodó, régi írás. Ori ki tudná betűzni.") end
  tell(
    "{actor} halkan {olvas}: „Aki hazajön: a nyugati völgyben a hetedik kő mögött a lépcső. A rigót etessétek, hírt "
      .. "visz a mi urainknak. A kislányom hintalovát nem fejeztem be.”"
  )
  if not has_read_wall then award(3) end
  has_read_wall = true
  return find_steps()
end)

before("go", west_camp, function(actor)
  if direction() ~= "up" or actor ~= bombur or is(hidden_steps, "hidden") then return end
  set_leader(bombur, nil)
  tell("{bombur} {megpróbál:def} szemből, aztán oldalvást, de nem {fér} a lépcsőre. Kötél kell ide, odafentről.")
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
    return refuse("Egy rossz mozdulat, és leszakad az egész. Bifur kellene ide, vagy egy hosszú rúd.")
  end
  move(rockfall, nil)
  award(3)
  return true
end

before(rockfall, clear_rockfall)

before("dig", goat_stair, clear_rockfall)

-- The hoist

---@param actor Thing
---@return boolean
local function lower_rope(actor)
  if is_hoisted then return refuse("Már minden fent van.") end
  if rope.tied_to == rock_tooth then return refuse("A kötél már leér a völgybe.") end
  if not can_reach(actor, rope) then return refuse("Ehhez a kötél is kellene.") end
  move(rope, rock_bay)
  rope.tied_to = rock_tooth
  move(dangling_rope, west_camp)
  tell(
    "{actor} a sziklafogra {hurkol} {rope:acc}, a végét pedig {leenged:def} a völgybe. Odalent kell rákötni a terhet."
  )
  tell_in(west_camp, "Kötélvég ereszkedik le a magasból.")
  return true
end

---@param actor Thing
---@return boolean
local function hoist(actor)
  if not is_load_tied then
    return refuse("Üresen jönne fel. Odalent valakinek rá kell kötnie a málhát. (Bombur: ablak 4.)")
  end
  if location(bombur) ~= west_camp then return refuse("Bombur nincs a völgyben, pedig ez az egyetlen járat.") end
  if actor ~= dori and not can_reach(actor, well_pulley) then
    return refuse("Meg sem mozdul. Ehhez Dori kell, vagy egy emelőcsiga, amilyen a kutakon van.")
  end
  is_hoisted = true
  tell(
    actor == dori and "{actor} a {actor?markodba|markába} {köp}, és húzni {kezd}."
      or "{actor} {átvet:def} a kötelet a csigán, és húzni {kezd}."
  )
  tell_all(
    "Lassan forogva felemelkedik a málha, a tetején Bomburral, aki csukott szemmel eszik. Most már csak várni kell."
  )
  award(5)
  for hero in heroes() do
    if location(hero) == west_camp then
      place_hero(hero, rock_bay)
      set_leader(hero, hero ~= bilbo and bilbo or nil)
      set_actor(hero)
      describe_room(hero)
    end
  end
  move(company_baggage, rock_bay)
  move(dangling_rope, nil)
  set(baggage_below, "hidden")
  rope.tied_to = nil
  return true
end

local HOISTING = action_set(DEEDS.taking, "pull", "wear", "use", "turn")

before(rock_bay, function(actor, thing, target)
  local deed, is_rigged = action(), rope.tied_to == rock_tooth
  if is_hoisted then
    if thing == rope and (deed == "wear" or deed == "pull") then return lower_rope(actor) end
    return
  end
  if is_rigged and HOISTING[deed] then
    if thing == rope or thing == baggage_below or thing == well_pulley and deed == "use" then return hoist(actor) end
  end
  if thing == baggage_below and HOISTING[deed] then return refuse("Előbb le kellene engedni a kötelet.") end
  if thing == well_pulley and (target == rope or target == rock_tooth) then
    return refuse("Elég, ha kéznél van, amikor húzod.")
  end
  if thing ~= rope then return end
  if is_rigged and (deed == "untie" or deed == "cut" or deed == "climb") then
    return refuse("Bombur ezen fog feljönni. Kíméld.")
  end
  if deed == "tie" or deed == "drop" or deed == "throw_at" or deed == "use" or deed == "put_on" then
    return lower_rope(actor)
  end
end)

---@param actor Thing
---@return boolean
local function tie_load(actor)
  if not holder(dangling_rope) then return refuse("A kötelet odafentről kellene leereszteni.") end
  if is_load_tied then return refuse("Rajta van. Most odafent húzzák meg!") end
  is_load_tied = true
  tell("{actor} {ráköt:def} a málhát a kötélre. Bomburnak a tetején lesz a helye. Most odafent húzzák meg!")
  tell_in(rock_bay, "A kötél kétszer megrándul: odalent elkészültek.")
  return true
end

before("tie", west_camp, function(actor)
  if not is_hoisted then return tie_load(actor) end
end)

before(dangling_rope, function(actor)
  if HOISTING[action()] or action() == "climb" then return tie_load(actor) end
end)

-- The doorstep

local DUSK = {
  "A nap lejjebb csúszik, az árnyékok megnyúlnak. A törpök a falat nézik, a fal nem néz vissza.",
  "Az ég alja kivörösödik. A rigó elrepül, és egy csigával a csőrében tér vissza.",
}

---@return boolean|nil
local function let_sun_sink()
  if is_keyhole_lit then return end
  if not is_hoisted then return refuse("Napnyugtáig van még idő, és Bombur meg a málha odalent vár.") end
  dusk = dusk + 1
  if dusk > #DUSK then play_scene("last_light") else tell(DUSK[dusk]) end
  return true
end

before("wait", rock_bay, let_sun_sink)

before("sit", rock_bay, let_sun_sink)

before("sleep", rock_bay, let_sun_sink)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function feed_thrush(actor, thing)
  if thing == well_pulley then return refuse("A rigó nem ilyen csigára gondolt.") end
  if thing ~= garden_snail then return end
  move(garden_snail, nil)
  thrush_is_fed = true
  tell("A rigó elveszi a csigát, és meghajol, ahogy a régi udvarban tanulta. Ezt nem fogja elfelejteni.")
  award(2)
  if is_hoisted and not is_keyhole_lit then play_scene("last_light") end
  return true
end

before("give", thrush, feed_thrush)

before("throw_at", thrush, feed_thrush)

before("put_on", grey_stone, feed_thrush)

before("examine", smooth_wall, function()
  if is_keyhole_lit then return refuse("A napsugár egy apró kulcslyukon pihen. Éppen egy ezüstkulcsra való.") end
end)

before("find", smooth_wall, function(actor)
  if location(actor) == rock_bay then return perform("examine", smooth_wall) end
end)

on_step(thrush, function()
  if chapter == 11 and not thrush_is_fed and random(15) == 1 then
    tell("A rigó megforgat egy üres csigaházat, és sóhajt.")
  end
end)

local UNLOCKING = action_set("open", "push", "put_in", "turn", "use")

---@param actor Thing
---@return boolean|nil
local function unlock(actor)
  if not UNLOCKING[action()] or chapter ~= 11 or location(actor) ~= rock_bay then return end
  if not is_keyhole_lit then return refuse("Nincs rajta se kilincs, se kulcslyuk. Az csak napnyugtakor látszik.") end
  if not can_reach(actor, thror_key) then return refuse("Az ezüstkulcs nincs itt. A sugár türelmes: megvárja.") end
  tell_all(
    "Az ezüstkulcs úgy fordul meg a zárban, mintha tegnap olajozták volna. "
      .. "A falból ajtó lesz, az ajtóból sötétség, és a sötétségből meleg, poshadt szél fúj."
  )
  award(4)
  begin_chapter(12)
  return true
end

before(smooth_wall, unlock)

before(thror_key, unlock)
