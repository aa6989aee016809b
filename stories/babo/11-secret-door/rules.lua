-- The desolation and the doorstep: find the stair, clear it, hoist Bombur, and wait for the last light.

on_map("lonely_mountain")

thrush_is_fed = false
edge_is_safe = false

local has_read_wall = false
local is_load_tied = false
local is_snagged = false
local is_swung_free = false
local is_hoisted = false
local dusk = 0
local is_keyhole_lit = false

scene("last_light", "Durin napja", function()
  show_picture(picture("lonely_mountain"))
  play_tune(tune("e5 -:1 e5 -:1 e5 -:2 a4 c5 e5 a5:4"))
  if sun_was_missed then tell_all("A felhő alja fölhasad, és a nap még egyszer kinéz alóla.") end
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
        .. "{if biscuits_got_wet| A kétszersült az úton kizöldült.}"
        .. "{if debt_is_heavy| Glóin azóta is a kamatot számolja.}"
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = function(room) mountain_notices(room) end,
  memoir = function()
    return sun_was_missed and "Durin napján már mind lemondtunk az ajtóról, csak egy rigó nem."
      or crows_have_told and "Bombur húsz öl magasan lógott, és a Hegy összes varja látta."
      or "Az ajtóhoz idejében értünk, és Bombur is, a málha tetején."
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
        "Írd be sorban: légy Bombur; menj a nyugati völgybe; kösd a kötelet a málhához; légy Bilbó."
      )
    elseif not is_hoisted and not edge_is_safe then
      give_hint(
        "A sziklafog éle elvágná a kötelet.",
        "A zugban puha moha van, Dwalin pedig le is verheti az élét.",
        "A sziklaudvarban: Dwalin, üsd meg a sziklafogat."
      )
    elseif is_snagged then
      give_hint(
        "A teher beakadt, és föntről nem lehet kiszabadítani.", "Bombur súlya kilendítené.", "Bomburral: hintázz."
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
  if direction() ~= "up" or actor ~= bombur or is(hidden_steps, "hidden") then return end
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
    "{actor} a sziklafogra {hurkol} {rope:acc}, a végét pedig {leenged:def} a völgybe."
  )
  tell_in(west_camp, "Kötélvég ereszkedik le a magasból.")
  return true
end

---@param actor Thing
---@return boolean
local function hoist(actor)
  if not is_load_tied then
    return refuse("Üresen jönne fel. A másik végén még nincs semmi.")
  end
  if location(bombur) ~= west_camp then return refuse("Bombur nincs a völgyben, pedig ez az egyetlen járat.") end
  if actor ~= dori and not can_reach(actor, well_pulley) then
    return refuse("Meg sem mozdul. A málha és Bombur együtt több, mint amit a két karod ér.")
  end
  if not edge_is_safe then
    return refuse("A kötél megcsikordul a sziklafog élén, és egy szála elpattan. Gyorsan visszaengeditek.")
  end
  if is_snagged then return refuse("Feszül, de nem jön. Ezt föntről nem lehet kirángatni.") end
  tell(
    actor == dori and "{actor} a {actor?markodba|markába} {köp}, és húzni {kezd}."
      or "{actor} {átvet:def} a kötelet a csigán, és húzni {kezd}."
  )
  if not is_swung_free then
    is_snagged = true
    tell_all("A málha elindul, a tetején Bomburral. Félúton aztán beszorul egy kiugró kő alá, és ott marad.")
    crows_see_hoist()
    return true
  end
  is_hoisted = true
  tell_all("Lassan forogva fölér a málha, a tetején Bomburral, aki csukott szemmel eszik.")
  crows_see_hoist()
  award(5)
  for hero in heroes() do
    if location(hero) == west_camp then
      if hero ~= bombur then tell_all("A kötélen {1} is {felkapaszkodik}.", hero) end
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
  if location(actor) ~= rock_bay then return end
  local deed, is_rigged = action(), rope.tied_to == rock_tooth
  if is_hoisted then
    if thing == rope and (deed == "wear" or deed == "pull") then return lower_rope(actor) end
    return
  end
  if is_rigged and HOISTING[deed] then
    if thing == rope or thing == baggage_below or thing == well_pulley and deed == "use" then return hoist(actor) end
  end
  if thing == baggage_below and HOISTING[deed] then return refuse("Húsz öllel rövidebb a karod a kelleténél.") end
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

local BLUNTING = action_set(DEEDS.breaking, "dig", "grind")
local PADDING = action_set(DEEDS.putting, "cover")

---@param actor Thing
---@param thing Handle|nil
---@param target Handle|nil
---@param tool Handle|nil
---@return boolean|nil
local function mind_edge(actor, thing, target, tool)
  local deed, pad = action(), tool or thing
  if not BLUNTING[deed] and not PADDING[deed] or pad == rope or pad == well_pulley then return end
  if target ~= rock_tooth and thing ~= rock_tooth and pad ~= moss_pad then return end
  if edge_is_safe then return refuse("A kötélnek már nem árt.") end
  if BLUNTING[deed] then
    if actor ~= dwalin and actor ~= bifur then return refuse("Lepattan egy szilánk, és ami marad, még élesebb.") end
    tell("{actor} hármat {üt} a sziklafog tövére. Olyan gömbölyű lesz, mint egy cipó.")
  else
    if pad == rock_tooth and can_reach(actor, moss_pad) then pad = moss_pad end
    if pad ~= moss_pad then return refuse("Azt az él egy rántásra átvágná. Vastagabb és síkosabb kell.") end
    move(moss_pad, nil)
    tell("{actor} a sziklafog élére {gyömöszöl:def} a mohát. Ezen a kötél úgy fut majd, mint a vajon.")
  end
  edge_is_safe = true
  return true
end

before(rock_tooth, mind_edge)

before(rope, function(actor, thing, target, tool)
  if thing == moss_pad and rope.tied_to == rock_tooth then return mind_edge(actor, thing, target, tool) end
end)

local SWINGING = action_set(DEEDS.shoving, "jump", "kick", "shake", "lean", "rescue", "dance")

before(west_camp, function(actor)
  if not is_snagged or location(actor) ~= west_camp then return end
  local deed = action()
  if actor == bombur and (DEEDS.walking[deed] or deed == "climb" or deed == "leave" or deed == "untie") then
    return refuse("Tíz öl magasan ülsz egy bálán, és a fejed fölött kő van. A kötél minden mozdulatodra meglódul.")
  end
  if not SWINGING[deed] then return end
  if actor ~= bombur then return refuse("Innen lentről nem éred el. Odafönt csak egyvalaki van.") end
  is_snagged, is_swung_free = false, true
  tell(
    "{actor} {hátradől}, aztán előre, aztán megint hátra. Ekkora ingának a kő sem áll ellen: a málha kilendül alóla."
  )
  tell_in(rock_bay, "A kötél nagyot lendül, és megint szabadon fut.")
  return true
end)

---@param actor Thing
---@return boolean
local function tie_load(actor)
  if not holder(dangling_rope) then return refuse("Idelent nincs mihez kötni.") end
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
  if is_snagged then return end
  if HOISTING[action()] or action() == "climb" then return tie_load(actor) end
end)

-- The doorstep

local DUSK = {
  "A nap lejjebb csúszik, az árnyékok megnyúlnak. A törpök a falat nézik, a fal nem néz vissza.",
  "Az ég alja kivörösödik. A rigó elrepül, és egy csigával a csőrében tér vissza.",
}

---@return boolean|nil
function let_sun_sink()
  if is_keyhole_lit then return end
  if not is_hoisted then return refuse("Napnyugtáig van még idő, és Bombur meg a málha odalent vár.") end
  dusk = dusk + 1
  if dusk > #DUSK then play_scene("last_light") else tell_in(rock_bay, DUSK[dusk]) end
  return true
end

-- Until the load is up, waiting is for watching the crows.
before("wait", rock_bay, function()
  if is_hoisted and not commander() then return let_sun_sink() end
end)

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
  if is_keyhole_lit then return refuse("A napsugár egy apró kulcslyukon pihen.") end
end)

before("find", smooth_wall, function(actor)
  if location(actor) == rock_bay then return perform("examine", smooth_wall) end
end)

on_step(thrush, function()
  if chapter ~= 11 or thrush_is_fed or random(15) ~= 1 then return end
  tell(
    "{first|A rigó megforgat egy üres csigaházat, és sóhajt.|A rigó a szürke kőhöz feni a csőrét, és rátok néz.|"
      .. "A rigó elugrál a zug széléig, de a vizes mohára nem lép rá.|}"
  )
end)

local UNLOCKING = action_set("open", "push", "put_in", "turn", "use")

---@param actor Thing
---@return boolean|nil
local function unlock(actor)
  if not UNLOCKING[action()] or chapter ~= 11 or location(actor) ~= rock_bay then return end
  if not is_keyhole_lit then return refuse("Nincs rajta se kilincs, se kulcslyuk. Egyelőre.") end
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
