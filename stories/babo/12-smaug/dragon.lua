-- Smaug at home: the cup, the thrush, and the door that must be shut before he comes. duel.lua has the talk.

on_map("lonely_mountain")

-- How far the night has got.
local CUP, NAME, FLATTERY, NEWS, DOOR, HALLS = 1, 2, 3, 4, 5, 6
local stage = CUP
local is_cup_free = false
local last_warning = nil
local door_holder = nil

scene("smaug_wakes", "A sárkány felébred", function()
  show_picture(picture("smaug"))
  tell_all(
    "A serleg kézről kézre jár, és Balin szakállán végiggurul egy könny. Aztán a Hegy megrázkódik. Odalent valaki "
      .. "felébredt, végigszámolta a vagyonát, és eggyel kevesebb jött ki.\n"
      .. "-- Ki kell tudni, van-e gyenge pontja -- suttogja Thorin. "
      .. "-- De meg ne lásson, betörő, és a nevedet meg ne tudja!"
  )
end)

scene("smaug_flies", "Smaug kirepül", function()
  tell_all(
    "Az ajtó becsukódik, és a következő pillanatban a túloldalán elolvad a fű, a szürke kő és minden, ami kint "
      .. "maradt. A Hegy kong az ütésektől."
  )
  if smaug_knows_name then
    tell_all("-- Zsákos! -- bömböli odakint Smaug. -- Mindenki tudja meg, kinek köszönheti ezt az éjszakát!")
  elseif riddling_title then
    tell_all("Odakint Smaug bömböl: -- Még hogy „{1:text}”! Majd adok én neked talányt!", riddling_title)
  end
  tell_all(
    smaug_knows_lake and "A szárnycsapások nyílegyenesen dél felé húznak. Tudja, hová megy."
      or "Nem tudja, kin álljon bosszút, ezért órákig a hegyoldalt perzseli. Csak éjfél után fordul dél felé."
  )
  tell_all("Erre nincs többé kijárat: a kincsestermen át kell a főkapuhoz jutni.")
end)

CHAPTERS[12] = {
  title = "Smaug",
  start = function()
    show_picture(picture("smaug"))
    assemble(open_threshold)
    move(gandalf, nil)
    move(thrush, open_threshold)
    hand_to(lantern, bilbo)
    hand_to(rope, bilbo)
    tell_all(
      "Thorin megköszörüli a torkát, és a szerződés hetedik pontjáról kezd beszélni. Az a lényege, hogy Bilbó most "
        .. "lemegy, és felhoz valamit a kincsből. A lámpást meg a kötelet már a kezébe is nyomták."
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_under_mountain,
  is_hushed = function(room) return stage == DOOR or stage ~= HALLS and (room == smaug_lair or room == red_nook) end,
  memoir = function()
    if smaug_knows_lake then
      return "Egy szóval többet mondtam a sárkánynak a kelleténél, és azt a szót Tóváros fizette meg."
    end
    if smaug_knows_name then
      return "Bemutatkoztam egy sárkánynak. A jó modornak is van határa, de én csak utólag találtam meg."
    end
    if smaug_knows_dwarves or smaug_knows_door then
      return "A sárkány többet tudott meg tőlem, mint akartam, de én is őtőle."
    end
    return "Elbeszélgettem egy sárkánnyal, és csak ő árult el valamit."
  end,
  hint = function()
    if stage == CUP then
      give_hint(
        "Bilbó hozza el a serleget a kincsesteremből, és adja oda Thorinnak.",
        "A sárkány farkát a rigótollal megcsiklandozhatod, vagy kivárhatod, míg odébb teszi.",
        "Írd be sorban: menj a kincsesterembe; várj; vedd fel a serleget; keresd meg Thorint; add oda neki a serleget."
      )
    elseif duel_is_on() then
      hint_in_duel()
    elseif stage == NEWS then
      give_hint(
        "Amit láttál, azt Tóvárosban kellene tudniuk.",
        "A küszöbön ül valaki, aki ért a szóból, és repülni is tud.",
        "Írd be sorban: menj a küszöbre; beszélj a rigóval."
      )
    elseif stage == DOOR then
      give_hint(
        "Az ajtót be kell csukni, de úgy, hogy senki se rekedjen kint.",
        "Egyvalaki belülről tartja, egy másik kint kihúzza az éket. Vagy kötelet kötsz az ékre, és bentről húzod meg.",
        "Írd be sorban: légy Bombur; menj az alagútszájba; tartsd az ajtót; légy Bilbó; menj a küszöbre; húzd ki az "
          .. "éket."
      )
    else
      hint_in_halls()
    end
  end,
}

---Whether Smaug has left the Mountain.
---@return boolean
function smaug_is_away()
  return stage == HALLS
end

---@return boolean
function duel_is_on()
  return chapter == 12 and (stage == NAME or stage == FLATTERY)
end

function pass_naming()
  if stage == NAME then award(4) end
  stage = FLATTERY
end

function win_duel()
  stage = NEWS
  award(4)
end

-- The parser takes his name for the dragon himself, but everyone's answers are filed under the topic.
before("ask", smaug, function(_, thing, subject)
  if subject == smaug and thing ~= smaug then return perform("ask", thing, smaug_topic) end
end)

---@param subject Handle|nil
---@return boolean|nil
local function brief_burglar(_, _, subject)
  if stage >= NEWS or chapter ~= 12 then return end
  if subject and subject ~= smaug and subject ~= smaug_topic and subject ~= contract then return end
  return refuse(
    stage == CUP and "-- Egyetlen darabot hozz, fiam, és mutasd meg Thorinnak -- súgja Balin. -- Siess, de ne kapkodj."
      or "-- Húzd fel azt a gyűrűt, fiam -- súgja Balin. -- És amit egyszer kimondtál előtte, azt nem szívod vissza."
  )
end

before("ask", balin, brief_burglar)

before("talk", balin, function(actor) return chapter == 12 and hand_over(balin) or brief_burglar(actor, nil, nil) end)

-- The cup

before("go", tunnel_mouth, function(actor)
  local is_inward = exit_to(tunnel_mouth, direction()) == mountain_tunnel
  if stage == HALLS then
    if not is_inward then return refuse("Az ajtó helyén fél hegyoldal van.") end
  elseif is_inward and actor ~= bilbo then
    if is_watched(actor) or commander() then
      say("Már az első lépés végigdöng az alagúton. Vasalt csizmában egy tapodtat sem tovább.")
    end
    return false
  end
end)

before("go", smaug_lair, function()
  if stage ~= HALLS and direction() ~= "west" then return refuse("Arra a sárkányon át vezet az út.") end
end)

on_enter(smaug_lair, function()
  if stage == CUP and not is_cup_free then
    say("A serleg karnyújtásnyira van, csakhogy rajta pihen a sárkány farka.")
  end
  if duel_is_on() then open_duel() end
end)

---Once Smaug is awake, there is no going in for the Ring without the Ring.
local function recover_ring()
  if stage ~= CUP and location(the_ring) == smaug_lair and location(bilbo) ~= smaug_lair then ring_returns() end
end

on_enter(red_nook, recover_ring)

local SNORES = {
  "Smaug horkant egyet, és elolvad egy gyertyatartó.",
  "Smaug álmában számol. Négyszázezernél elakad, és elölről kezdi.",
  "Egy korona gurul le a halomról, sokáig pörög, és eldől. A horkolás kihagy, aztán folytatódik.",
}

-- A save of the first release may have the Ring there already.
on_step(smaug, function()
  if chapter ~= 12 then return end
  recover_ring()
  if stage == CUP then remark(SNORES) end
end)

before("listen", smaug_lair, function()
  if stage == CUP then return handled("Horkol. Belégzéskor megindulnak felé az érmék, kilégzéskor visszacsörögnek.") end
  if stage ~= HALLS then return handled("A bordái mögött úgy zúg valami, mint kéményben a tűz.") end
end)

---@param text string
---@return boolean|nil
local function free_cup(text)
  if is_cup_free then return end
  is_cup_free = true
  tell(text)
  return true
end

before("take", golden_cup, function()
  if not is_cup_free then return refuse("Rajta van a farka hegye. Ha kirántod alóla, felébred.") end
end)

before("wait", smaug_lair, function()
  return free_cup("Száz szívverésig állsz mozdulatlanul. Smaug álmában cuppog egyet, és odébb teszi a farkát.")
end)

verb("tickle", function(actor, thing)
  if thing ~= smaug and thing ~= smaug_tail then return refuse("Most senkinek sincs kedve nevetni.") end
  if not contains(actor, thrush_feather) then
    return refuse("Az ujjad túl vaskos ehhez: arra ébredne, nem vakarózna.")
  end
  return free_cup("A farok megborzong, és összekunkorodik, mint a malacé. A serleg szabad.")
    or refuse("Egyszer elég volt.")
end)

before("use", thrush_feather, function(actor)
  if location(actor) == smaug_lair and stage == CUP then return perform("tickle", smaug_tail) end
end)

---@param actor Thing
---@return boolean|nil
local function hand_in_cup(actor)
  if stage ~= CUP or not can_reach(actor, thorin) then return end
  stage = NAME
  move(golden_cup, thorin)
  unset(smaug, "asleep")
  play_scene("smaug_wakes")
  award(4)
  recover_ring()
  shake_mountain()
  safe_point()
  return true
end

before("give", golden_cup, hand_in_cup)

before("show", golden_cup, hand_in_cup)

after("take", golden_cup, function(actor)
  if actor == thorin then hand_in_cup(actor) end
end)

-- The talk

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
  if direction() ~= "east" or stage == CUP or stage == HALLS then return end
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
  if location(actor) ~= smaug_lair or stage == HALLS then return tell("{actor} {mond} néhány kedves szót.") end
  if stage == CUP then return refuse("Alszik, és ez így van jól.") end
  if duel_is_on() then return praise_smaug() end
  return refuse("-- Tudom -- mondja Smaug.")
end)

before(smaug_lair, function(actor, thing, target)
  if stage == HALLS then return end
  local deed = action()
  if deed == "pull" and thing == golden_cup then return perform("take", thing) end
  if RASH[deed] or deed == "take_off" and thing == the_ring and stage ~= CUP then
    return risk("Ez volna az utolsó ötleted. Gondold meg!")
  end
  if duel_is_on() then
    if deed == "ask" and (target == smaug_chest or target == bare_patch) then return doubt_belly() end
    if deed == "taunt" or deed == "threaten" then return insult_smaug() end
    if deed == "be_quiet" then return bore_smaug("-- Hallgatni a kövek is tudnak -- mondja Smaug.") end
    if WORDLESS[deed] and not speech() then return demand_words() end
  elseif stage ~= CUP and deed == "examine" and thing == smaug_chest then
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

-- The thrush

local TELLING = action_set(DEEDS.talking, "answer", "dismiss")

on_order(thrush, function()
  act(commander(), "talk", thrush)
  return false
end)

before(tunnel_mouth, function(actor, thing)
  if stage ~= NEWS or actor ~= bilbo or not TELLING[action()] then return end
  if action() == "talk" and hand_over(thing) then return true end
  return refuse(
    "-- Csupasz folt? -- kapja fel a fejét Balin. -- Ezt Tóvárosban kellene tudniuk, még ma éjjel. De ahhoz szárny "
      .. "kell, fiam."
  )
end)

before(open_threshold, function(actor)
  if stage ~= NEWS or actor ~= bilbo or not TELLING[action()] then return end
  stage = DOOR
  unset(the_ring, "worn")
  move(thrush, nil)
  tell(
    "{actor} {elmond:def}, mit {actor?láttál|látott}: bal oldalt, tenyérnyi. "
      .. "A rigó végighallgatja, és elnyilall dél felé."
  )
  if thrush_is_fed then tell("A csigáért cserébe kétszer olyan gyorsan.") end
  award(4)
  tell_all("A Hegy túloldalán szárnyak csattannak. -- Jön! -- kiáltja Balin. -- Be kell csukni az ajtót, de belülről!")
  if sky_is_watched() then
    tell_all("-- Még csak a főkapunál köröz! -- kiáltja Kili a szikláról. -- Szólok, ha fordul!")
  end
  if smaug_knows_door then tell_all("Smaug nem keresgél. Tudja, melyik oldalon van az ajtó.") end
  start_timer("smaug_circles", (smaug_knows_door and 45 or 150) + (sky_is_watched() and 120 or 0))
  return true
end)

-- The door

---@param points integer
---@return boolean
local function shut_door(points)
  stage = HALLS
  for hero in heroes() do
    if location(hero) ~= tunnel_mouth and location(hero) ~= open_threshold then
      tell_all("{1} a dörgésre {visszarohan} a többiekhez.", hero)
    end
  end
  if bearer(rope) ~= bofur then tell_all("Bofur föltekeri a kötelet, és a vállára veti.") end
  assemble(tunnel_mouth)
  keep(lantern, bilbo)
  hand_to(rope, bofur)
  rope.tied_to = nil
  move(smaug, nil)
  move(smaug_tail, nil)
  move(smaug_chest, nil)
  set(smaug_lair, "dark")
  set(red_nook, "dark")
  set(lantern, "lit")
  unset(glittering_gems, "hidden")
  move(stone_door, nil)
  play_scene("smaug_flies")
  if points > 0 then award(points) end
  safe_point()
  show_surroundings()
  return true
end

timer("smaug_circles", function()
  if stage ~= DOOR or chapter ~= 12 then return end
  tell_all("A gerinc mögött vörösen dereng az ég. Smaug befordult a nyugati oldalra.")
  start_timer("smaug_strikes", 120)
end)

timer("smaug_strikes", function()
  if stage ~= DOOR or chapter ~= 12 then return end
  dwalin.is_hurt = true
  tell_all(
    "Elkéstetek: a küszöbön nappali világosság támad. Dwalin mindenkit belök az alagútba, kirúgja az éket, és "
      .. "utolsónak ugrik, égő háttal. -- Semmiség -- mondja, de a karját nem bírja fölemelni."
  )
  set_actor(bilbo)
  shut_door(0)
end)

---@return boolean
local function too_early()
  return refuse("Amíg nem muszáj, maradjon nyitva: belül nincs rajta kilincs.")
end

verb("hold_fast", function(_, thing)
  if thing ~= stone_door then return perform("take", thing) end
end)

local HOLDING = action_set("hold_fast", "take", "push")

before(stone_door, function(actor)
  local deed = action()
  if not HOLDING[deed] and deed ~= "close" and deed ~= "lock" and deed ~= "pull" then return end
  if stage ~= DOOR then return too_early() end
  if not HOLDING[deed] or location(actor) ~= tunnel_mouth then return refuse(text_of(stone_door)) end
  door_holder = actor
  set_leader(actor, nil)
  tell("{actor} vállal az ajtónak {feszül}. Így már nem csapódhat be.")
  return true
end)

local LOOSENING = action_set(DEEDS.taking, DEEDS.shoving, DEEDS.breaking)

before(door_wedge, function(actor)
  if action() ~= "tie" and not LOOSENING[action()] then return end
  if stage ~= DOOR then return too_early() end
  if action() == "tie" then
    if not can_reach(actor, rope) then return refuse("Ehhez a kötél is kellene.") end
    move(rope, tunnel_mouth)
    rope.tied_to = door_wedge
    tell("{actor} {átfűz:def} a kötelet az ék karikáján, a másik végét pedig {bedob:def} az alagútba.")
    return true
  end
  if not door_holder or location(door_holder) ~= tunnel_mouth then
    return refuse("Az ék megmozdul, és vele az ajtó is. Így rögtön becsapódna, és aki az éket húzza, kint rekedne.")
  end
  tell_all(
    "Az ék kiszalad. {1} recsegő derékkal {tart:def} az ajtót, amíg az utolsó csuklya is be nem csusszan.",
    door_holder
  )
  return shut_door(5)
end)

before("pull", tunnel_mouth, function(_, thing)
  if thing ~= rope or rope.tied_to ~= door_wedge then return end
  tell_all("Aki kint volt, beugrik. A kötél megfeszül, az ék kiszalad.")
  return shut_door(5)
end)
