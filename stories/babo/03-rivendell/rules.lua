-- Völgyzugoly: the hidden path, the elf on the bridge, the swords' names and the moon letters.

on_map("rivendell")

local is_bridge_free = false
local are_swords_named = false
local is_book_read = false
local mirror_holder = nil

---@return boolean|nil
function is_beam_cast()
  return mirror_holder and location(mirror_holder) == moon_tower and holder(silver_tray) == mirror_holder
end

---@return Thing|nil
function beam_caster() return is_beam_cast() and mirror_holder or nil end

function lower_mirror()
  mirror_holder = nil
  silver_tray.pressure = nil
end

CHAPTERS[3] = {
  title = "Völgyzugoly",
  start = function()
    assemble(heather_moor)
    move(gandalf, heather_moor)
    set_leader(gandalf, bilbo)
    unset(lantern, "lit")
    tell_all(
      "Napok múlnak, az elemózsia fogy. -- Itt kell lennie Elrond házának, egy völgyben -- mondja Gandalf. -- Fehér "
        .. "kövek jelzik az utat. Csak a völgyet nem találom. Legutóbb még megvolt."
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_in_rivendell,
  memoir = function()
    if moon_was_missed then return "Völgyzugolyban lekéstük a holdat, és ott ragadtunk a következőig. Nem bántam." end
    return "Völgyzugolyban egy süteményes tálcával hoztuk le a holdat."
  end,
  hint = function()
    if is(valley_steps, "hidden") then
      give_hint(
        "Vizsgáld meg a fehér köveket, és menj, amerre mutatnak.",
        "A szakadék szélén az egyik bokor rejt valamit. Balin kövek nélkül is meglátja.",
        "A fennsíktól keletre: nézz a boróka alá."
      )
    elseif not is_bridge_free then
      give_hint(
        "A völgy alján egy tünde ül a hídon, és rímet vár.",
        "Mi jön a törp orra után? Bofur dala vagy Thorin köszönése is megteszi.",
        "A hídfőn írd be: szakáll."
      )
    elseif not are_swords_named then
      give_hint(
        "Elrond a nagyteremben vár. A füveskertbe is érdemes benézni.",
        "A trollok barlangjából hozott pengéken rúnák vannak.",
        "A nagyteremben: mutasd meg a tőrt Elrondnak."
      )
    elseif is_beam_cast() then
      give_hint(
        "A sugár a teraszra esik.",
        "Menjen le, akinél a térkép van. A lampionos tündéket ki lehet várni, vagy Bofur elcsalja őket egy nótával.",
        "Thorinnal: menj a teraszra; olvasd el a térképet."
      )
    elseif not scene_played("moon_letters") then
      give_hint(
        "A térképre holdfénynek kell esnie. A könyvtárban megtudod, hogyan.",
        "A tükör ma süteményes tálca. Valaki tartsa a toronyban, más pedig olvassa a térképet a teraszon.",
        "Vedd fel a tálcát; edd meg a süteményt; fel; tartsd a tálcát a holdfénybe."
      )
    else
      give_hint("Vár a Ködhegység.", "Az út a tornácról indul.", "Menj a tornácra, aztán keletre.")
    end
  end,
}

-- The way down

---@param text string
---@return boolean|nil
local function find_steps(text)
  if not is(valley_steps, "hidden") then return end
  unset(valley_steps, "hidden")
  tell(text)
  award(3)
  return true
end

local PARTING = action_set(DEEDS.shoving, DEEDS.searching, "take", "enter", "shake")

before(juniper, function()
  if not PARTING[action()] then return end
  if not is(valley_steps, "hidden") then return handled("A boróka alatt ott a fehér lépcső. Lefelé visz.") end
  return find_steps(
    "{actor} {félrehajt:def} a boróka ágait. Fehér lépcső indul alattuk lefelé. -- Mondtam én -- szól Gandalf."
  )
end)

before("go", ravine_edge, function()
  if direction() == "down" and is(valley_steps, "hidden") then return refuse("Lejárat nem látszik, csak bokrok.") end
end)

---@param actor Thing
---@return boolean|nil
local function scout_moor(actor)
  if actor ~= balin then return end
  return find_steps("-- Keleten, a szakadék szélén -- mondja Balin. -- Az a boróka egy lépcsőn ül. Ott lehet lemenni.")
end

before("scout", heather_moor, scout_moor)

before("scout", cotton_bog, scout_moor)

before("scout", ravine_edge, scout_moor)

-- The bridge

local RHYME = "„Tizenhárom vándor a hidunknál megáll,\nelöl jön az orruk, utána a…”\n"
  .. "-- Jaj, mi is? -- töpreng a tünde. -- Amíg nincs meg a rím, innen fel nem kelek. "
  .. "Pedig ma még se szép szót nem hallottam, se nótát."

on_enter(valley_bridge, function(actor)
  if is_bridge_free or not is_watched(actor) then return end
  tell_to(actor, "A híd közepén ülő tünde rázendít:")
  tell_to(actor, RHYME)
end)

---@param text string
---@return boolean
local function free_bridge(text)
  is_bridge_free = true
  tell(text)
  play_tune(tune("e5 g5 a5 g5 e5 d5 e5:3"))
  tell("A tünde talpra szökken, és meghajol. -- Tessék befáradni! A kövér urat kérjük, középen menjen.")
  award(3)
  return true
end

---@param word Handle|nil
---@return boolean|nil
local function offer_rhyme(_, word)
  if is_bridge_free then return end
  if word == beard_topic then
    return free_bridge("-- Szakáll! -- tapsol a tünde. -- Hogy ez nem szúrta ki a szememet!")
  end
  return refuse(
    "-- Nem, ez nem cseng össze -- ingatja a fejét a tünde. -- Megáll, megáll… Pedig itt van az orrom előtt. "
      .. "Illetve a tiétek alatt."
  )
end

on_await(valley_bridge, function() return not is_bridge_free end)

on_hear(valley_bridge, function(actor, listener, topic)
  if mentioned(beard_topic) then return offer_rhyme(actor, beard_topic) end
  if speech() == "statement" and not (listener and is_hero(listener)) then return offer_rhyme(actor, topic) end
end)

local ADDRESSING = action_set(DEEDS.talking, "request")

before(valley_bridge, function(actor, thing, target)
  local deed = action()
  if is_bridge_free then return end
  if deed == "answer" then return offer_rhyme(actor, thing) end
  if target == beard_topic then return offer_rhyme(actor, target) end
  if deed == "sing" then
    if actor ~= bofur then return refuse("A tünde udvariasan befogja a fülét. -- Az ötlet jó volt. A hang nem.") end
    return free_bridge(
      "Bofur visszavág:\n„Tünde ül a hídon, sima, csupasz állal,\nkönnyű csúfolódni, nehezebb szakállal!”"
    )
  elseif ADDRESSING[deed] and (not thing or thing == rhyming_elf) then
    if actor ~= thorin then
      say("A tünde biccent. -- Kedves tőled, de a házhoz rang szerint szokás bejelentkezni. Hol is tartottam?")
      return refuse(RHYME)
    end
    return free_bridge(
      "-- Thorin vagyok, Thrór unokája, és szállást kérek -- mondja Thorin. A „kérek” nehezen jön ki, de kijön."
    )
  elseif deed == "go" and direction() == "east" then
    return refuse("A tünde elfoglalja az egész hidat, és a rímére vár.")
  end
end)

before("jump", valley_bridge, function() return perform("swim") end)

before("go_to", stone_arch, function(actor) return act_toward(actor, "go", "east") end)

before("attack", rhyming_elf, function() return refuse("Vendégségbe jöttetek.") end)

-- Elrond

---@param thing Handle|nil
---@param target Handle|nil
---@return boolean|nil
local function consult(_, thing, target)
  local deed, subject = action(), thing == elrond and target or thing
  if deed == "attack" then return refuse("Vendégségbe jöttetek.") end
  if deed == "talk" or deed == "greet" or deed == "ask" and answer_of(elrond, subject) == answer_of(elrond) then
    if are_swords_named and scene_played("moon_letters") then
      return handled("-- Amit tudtam, elmondtam. Jó utat! -- búcsúzik Elrond.")
    end
  end
  if deed ~= "show" and deed ~= "give" and deed ~= "ask" then return end
  if subject == sting or subject == orcrist or subject == runes_topic then
    tell(
      "Elrond sorra a tűz felé fordítja a pengéket. -- Gondolinban kovácsolták őket, amikor még állt. Thoriné Orkrist, "
        .. "Gandalfé Glamdring: a koboldok ma is ezekkel ijesztgetik a kölykeiket. A tőrnek nincs neve. Majd kiérdemel "
        .. "egyet. Ha kéken dereng, kobold jár a közelben."
    )
    if not are_swords_named then award(3) end
    are_swords_named = true
    return true
  elseif subject == thror_map and not scene_played("moon_letters") then
    tell(
      "Elrond végighúzza az ujját az üres margón. -- Holdbetűk. Csak olyan hold fényében látszanak, amilyen ma éjjel "
        .. "jár, és csak a terasz kőasztalán. Oda viszont nyáron nem süt le. A régiek tudták a módját: "
        .. "nézzetek szét a könyvtárban."
    )
    return true
  end
end

before(elrond, consult)

on_order(elrond, function(_, thing)
  if action() ~= "read" or not thing then return end
  act(commander(), "ask", elrond, thing)
  return false
end)

---@param text string
---@return boolean
local function read_book(text)
  tell(text)
  tell(
    "„Ha a hold nem száll le az asztalhoz, vidd fel a toronyba a hétcsillagos tükröt, és tartsd a fénybe. "
      .. "Társad ezalatt odalent olvasson.” Utóirat: „A tükröt elkérte a konyha.”"
  )
  if not is_book_read then award(3) end
  is_book_read = true
  return true
end

before("read", moon_book, function(actor)
  if actor == ori then return read_book("{actor} az ujjával {követ:def} a sorokat:") end
  return refuse("Ősrégi rúnák, tele rövidítéssel. Ezt tanulni kellett valahol.")
end)

---@return boolean|nil
local function ask_librarian()
  if is(elf_librarian, "asleep") then return end
  return read_book("-- A holdról? Kívülről tudom -- ásít a könyvtáros, és elmondja:")
end

before("talk", elf_librarian, ask_librarian)

before("ask", elf_librarian, ask_librarian)

on_order(elf_librarian, function()
  if action() == "read" and ask_librarian() then return false end
end)

-- The moon letters

local MOON_VERSE = "„Ezt az ajtót csákány, varázsszó nem nyitja:\nrigó a kapusa, alkonyat a titka.\n"
  .. "Durin napján ülj a szürke kőhöz veszteg,\ns hol a fény megpihen, ott a zárat lesd meg.”"

scene("moon_letters", "A holdbetűk", function()
  show_picture(picture("rivendell"))
  play_tune(tune("a4:2 c5 e5:2 d5 c5:2 b4 a4:4"))
  tell_all(
    "A toronyból érkező sugár megáll a térképen. Az üres margón ezüst betűk ütnek át, egyik a másik után, mint dér az "
      .. "ablakon. Elrond, aki nesztelenül odalépett, felolvassa:"
  )
  tell_all(MOON_VERSE)
  tell_all("-- Durin napja az ősz végén van -- mondja Thorin. -- Addig át kell érnünk a fél világon.")
  curtain()
  award(6)
  mirror_holder = nil
  move(silver_tray, elrond_hall)
  set(lantern_bearers, "hidden")
  assemble(elrond_porch)
  move(gandalf, elrond_porch)
  set_leader(gandalf, bilbo)
  tell_all(
    "Elrond mindenkit a tornácra hívat, a tálcát pedig visszakéri a konyha. Már málházzák a pónikat: "
      .. "még holdvilágnál indulhattok."
  )
  show_surroundings()
end)

local AIMING = action_set(DEEDS.putting, "hold_fast", "hold_up", "turn", "use", "show")

before(moon_tower, function(actor, thing)
  local is_aimed = thing == silver_tray and AIMING[action()] or action() == "hold_fast" and contains(actor, silver_tray)
  if not is_aimed or scene_played("moon_letters") then return end
  if list_contents(silver_tray, "things") > 0 then
    return refuse("Amíg van rajta valami, nem tükröz.")
  end
  if holder(silver_tray) == commander() then give_to(silver_tray, actor) end
  if not in_hand(actor, silver_tray) then return false end
  mirror_holder = actor
  silver_tray.pressure = nil
  set_leader(actor, nil)
  for hero in heroes() do
    if leader(hero) == actor then set_leader(hero, nil) end
  end
  tell(
    "A törött keret nem tartja meg, így hát {actor} kézben {tart:def} a tálcát. "
      .. "A holdfény megtörik rajta, és ezüst rúdként ér le a teraszig. Ha megmozdul a kéz, odalent kialszik."
  )
  tell_in(moon_terrace, "A toronyból holdsugár vetül a kőasztalra.")
  return true
end)

on_enter(moon_terrace, function(actor)
  if is_beam_cast() then tell_to(actor, "A kőasztalon tenyérnyi holdfény remeg.") end
end)

local READING = action_set("read", "examine", "put_on", "put_in", "hold_fast", "use", "open")

before(thror_map, function(actor)
  local is_known = chapter > 3 or scene_played("moon_letters")
  if action() == "read" and is_known then return handled(MOON_VERSE) end
  if action() == "read" and chapter < 3 then
    if actor == ori then return handled(answer_of(ori, thror_map)) end
    return perform("examine", thror_map)
  end
  if chapter ~= 3 or is_known or not READING[action()] then return end
  if location(actor) ~= moon_terrace then
    if action() == "read" then
      return refuse("Ami látszik rajta, azt már kívülről tudjátok. De minek rá ekkora margó?")
    end
    return
  end
  if not is_beam_cast() then
    return refuse("A margó üres marad. Holdfény kellene rá, de az most csak a toronyba süt be.")
  end
  if lanterns_dazzle() then
    return refuse(
      "A margón megcsillan valami, de a tündék lampionjai elmossák a holdfényt. Amíg itt táncolnak, nem látszik."
    )
  end
  play_scene("moon_letters")
  return true
end)

after("wake", elf_librarian, function()
  tell("-- Csak pihentettem a szemem -- mondja. -- Kerestek valamit? Kérdezzetek.")
end)

-- The fawn

-- Óin knows which one to pick.
before("take", herb_garden, function(actor, thing)
  if actor == oin and is(thing, "scenery") and holder(plantain_leaf) == herb_garden then
    return perform("take", plantain_leaf)
  end
end)

local DRESSING = action_set("heal", "rescue", "give", "put_on", "use", "tie", "rub")

before(lame_fawn, function(actor)
  if not DRESSING[action()] then return end
  if actor ~= oin and not contains(actor, plantain_leaf) then
    return refuse("Melyik fűvel? Száz nő itt, és a szebbje mind másra való.")
  end
  move(plantain_leaf, nil)
  move(lame_fawn, nil)
  tell("{actor} útifüvet {köt} a sebre. A gida próbát lép, aztán négy lábon ugrik át a zsályán. Tényleg útifű kellett.")
  award(2)
  return true
end)

before("go", elrond_porch, function()
  if direction() ~= "east" or not are_swords_named or not scene_played("moon_letters") then return end
  begin_chapter(4)
  return true
end)
