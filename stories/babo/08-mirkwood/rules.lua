-- Along the forest path: the moths, the black stream, the treetop and the elves' lights. spiders.lua has the rest.

on_map("mirkwood")

local QUIET_DEEDS = action_set(DEEDS.sensing, "look", "inventory", "list_ways", "where", "ask", "watch", "scout")

local balin_leads = false
local is_past_moths = false

scene("butterflies", "A lombok fölött", function()
  show_picture(picture("mirkwood"))
  tell_all(
    "Az erdőnek föntről sem látszik a vége, de északon, nem is messze, füst száll föl a fák közül.\n"
      .. "-- Füst? -- ül föl odalent Bombur, akit négy napig semmi sem ébresztett föl. -- Az sült hús. Érzem."
  )
  curtain()
  unset(bombur, "asleep")
  award(3)
end)

CHAPTERS[8] = {
  title = "Bakacsinerdő",
  start = function()
    assemble(forest_tunnel)
    move(gandalf, nil)
    if is(lantern, "lit") then tell_all("A lámpást elfújjátok: ki tudja, meddig kell kitartania az olajnak.") end
    unset(lantern, "lit")
    tell_all(
      "Libasorban léptek be a fák közé. Az első órában még beszélgettek. A harmadik napon már suttogni sem mer senki."
    )
    give_page(bilbo, 1)
    give_page(thorin, 2)
    give_page(balin, 3)
    give_page(kili, 4)
  end,
  notice = function(room) mirkwood_notices(room) end,
  is_hushed = function(room) return room == elf_feast or not location(thorin) end,
  memoir = function()
    return bilbo_was_bitten and "A pókokat kicsúfoltam, és a bal karom azóta megérzi az esőt."
      or bombur_was_dropped and "A pókoktól mindenkit lehoztunk, Bomburt kissé gyorsabban a kelleténél."
      or "Ötven pókot csúfoltam ki, és egy sem ért hozzám."
  end,
  hint = function()
    if not is_past_moths then
      give_hint(
        "A horhosban fény kell, de a láng lepkéket vonz.",
        "A korhadék hidegen világít, Balin pedig a sötétben is lát.",
        "Oltsd el a lámpást, vedd fel az alagútban a korhadékot, és menj keletre kétszer."
      )
    elseif is(black_boat, "distant") then
      give_hint(
        "A csónakot át kell hozni.",
        "Fili beleakasztja a kötél kampóját, Kili átmászik a fűzön.",
        "Írd be: Fili, dobd a kötelet a csónakra."
      )
    elseif location(black_boat) == black_stream_bank then
      give_hint(
        "A csónak Bomburt csak egymagában bírja el.",
        "Hagyd őt utolsónak.",
        "Írd be: Bombur, maradj itt; szállj be a csónakba."
      )
    elseif location(black_boat) then
      give_hint(
        "Bombur nem ébred föl, vinni kell.",
        "Dori elbírja, a csónak pedig szánnak is jó.",
        "Írd be: Dori, vedd fel Bomburt."
      )
    elseif not scene_played("butterflies") then
      give_hint("Föntről messzebbre látni.", "A tölgyre Bilbó vagy Kili tud fölmászni.", "Írd be: mássz fel a tölgyre.")
    elseif location(thorin) then
      give_hint("Északon lakomáznak.", "Beorn óva intett, de éhen halni sem jobb.", "A völgyből: é; köszönj.")
    else
      spiders_hint()
    end
  end,
}

-- The moths

---@return boolean
local function lantern_burns_here()
  return is(lantern, "lit") and location(lantern) == moth_hollow
end

local function moths_come()
  if lantern_burns_here() then tell("A lángra ezer éjjeli lepke zúdul rá. A szárnyaktól az orrotokig sem láttok.") end
end

after("light", moth_hollow, moths_come)

on_enter(moth_hollow, function(actor)
  if actor == bilbo then moths_come() end
end)

before("scout", moth_hollow, function(actor)
  if actor ~= balin then return end
  balin_leads = true
  tell("-- Ha nem ég semmi, látom az ösvényt: egy árnyalattal kevésbé fekete -- mondja Balin. -- Fogjátok egymás övét.")
  return true
end)

before("go", moth_hollow, function()
  if direction() ~= "east" or is_past_moths then return end
  if lantern_burns_here() then return refuse("Amíg a lámpás ég, csak lepkét látni.") end
  if not balin_leads and location(foxfire) ~= moth_hollow then
    return refuse("Vakon letérnétek az ösvényről. Az orrotokig sem láttok, legalábbis a legtöbben.")
  end
end)

on_enter(black_stream_bank, function()
  if is_past_moths then return end
  is_past_moths = true
  award(3)
end)

-- The black stream

---@param text string
---@return boolean
local function fetch_boat(text)
  if not is(black_boat, "distant") then return refuse("A csónak már itt van.") end
  unset(black_boat, "distant")
  tell(text)
  award(3)
  return true
end

before("throw_at", black_stream_bank, function(actor, thing)
  if thing ~= rope then return refuse("Kár volna érte: amit ez a víz elnyel, azt nem adja vissza.") end
  if actor ~= fili then return refuse("A kampó egy arasszal a karika mellett csobban a vízbe. Óvatosan kihúzzátok.") end
  return fetch_boat(
    "{actor} {megpörget} {rope:acc}. A kampó csendül a karikán, és a csónak engedelmesen átsiklik hozzátok."
  )
end)

before("climb", leaning_willow, function(actor)
  if actor ~= kili then
    return refuse("Egy rossz fogás, és száz év alvás. Az ág már az első lépésnél meginog alattad.")
  end
  return fetch_boat("{actor} {végigfut} az ágon, {leugrik} a túlparton, és a csónakban állva {visszatér}.")
end)

---@param actor Thing
---@return boolean
local function cross_stream(actor)
  if location(actor) ~= black_stream_bank then return refuse("Ahhoz előbb a partra kell menni.") end
  if is(black_boat, "distant") then
    return refuse("Ebbe a vízbe lépni sem szabad. A csónak pedig a túlparton van.")
  end
  if actor == bombur then
    set_leader(bombur, nil)
    tell("-- Én majd a végén, egyedül -- mondja Bombur, miután megnézte a csónakot.")
    return true
  end
  if leader(bombur) then
    return refuse(
      "Bombur is beszáll, és a víz a peremig ér. Gyorsan kikászálódtok. Ahová ti mentek, oda ő is jön: ez most a baj."
    )
  end
  round_up(black_stream_bank, "Addig kiáltoztok a parton, amíg az ösvényen hagyottak is oda nem találnak.")
  assemble(far_stream_bank)
  move(black_boat, far_stream_bank)
  set(bombur, "asleep")
  tell_all(
    "Négyesével keltek át, Bombur a végén, egyedül. Már a parton áll, amikor szarvas ront ki a sásból. Bombur "
      .. "udvariasan hátralép. Mire kihúzzátok, mosolyog és horkol."
  )
  award(2)
  show_surroundings()
  return true
end

before("pull", black_boat, function()
  if is(black_boat, "distant") then
    return refuse("Tizenkét lépésre van, és nincs rajta semmi, aminél fogva húzni lehetne.")
  end
end)

before("fill", black_stream_bank, function() return perform("drink", black_water) end)

before("enter", black_stream_bank, cross_stream)

before("jump", black_stream_bank, cross_stream)

before("scout", black_stream_bank, function() return perform("examine", black_boat) end)

before("row", black_stream_bank, cross_stream)

before("go_to", black_stream_bank, function(actor, thing)
  if thing == black_boat or thing == black_water then return cross_stream(actor) end
end)

before("go", black_stream_bank, function(actor)
  if direction() == "east" then return cross_stream(actor) end
end)

before("swim", black_stream_bank, function() return refuse("Két tempó, és elaludnál. A harmadik már nem kellene.") end)

---@param text string
---@return boolean
local function carry_bombur(text)
  tell_all(text)
  award(2)
  assemble(hungry_valley)
  set(bombur, "asleep")
  move(black_boat, nil)
  move(foxfire, nil)
  move(honey_cakes, nil)
  move(water_skin, nil)
  tell_all(
    "A csónak elmarad, a korhadék kihuny. {if cakes_were_spoilt|A megfogyatkozott kalács már másnap elfogy|"
      .. "Négy nap múlva elfogy az utolsó morzsa}, aztán az utolsó korty is"
      .. "{if water_tastes_of_goat|, és most már a kecskeízét is visszasírjátok}."
  )
  show_surroundings()
  return true
end

---@return boolean
local function sled_bombur()
  return carry_bombur(
    "Bomburt a csónakba gurítjátok, és húzzátok az avaron, amíg a feneke el nem kopik. Mármint a csónaké."
  )
end

verb("haul", function(_, thing) return perform("take", thing) end)

before(far_stream_bank, function(actor, thing, target)
  if location(actor) ~= far_stream_bank then return end
  local deed = action()
  if deed == "go" and direction() == "east" or (deed == "pull" or deed == "enter") and thing == black_boat then
    return refuse("Bomburt nem hagyhatjátok itt. A maga lábán pedig nem jön.")
  end
  if thing ~= bombur then return end
  if target == black_boat then return sled_bombur() end
  if deed ~= "take" and deed ~= "rescue" and deed ~= "pull" and deed ~= "carry_to" then return end
  if actor ~= dori then return refuse("Az egyik lábát sikerül fölemelni. A többi marad.") end
  return carry_bombur("-- Tudtam -- mondja Dori, és a hátára veszi Bomburt. -- Már Zsáklakban tudtam.")
end)

---@return boolean|nil
local function sleeps_on()
  if chapter == 8 and is(bombur, "asleep") then
    return refuse("-- Még egy kis mártást -- motyogja Bombur, és alszik tovább.")
  end
end

before("wake", bombur, sleeps_on)

before("heal", bombur, sleeps_on)

-- The treetop and the lights

---@param actor Thing
---@return boolean
local function climb_giant_oak(actor)
  if location(actor) ~= hungry_valley then return refuse("Ahhoz előbb oda kell érni.") end
  if actor ~= bilbo and actor ~= kili then return refuse("A harmadik ág reccsen egyet. Ehhez túl nehéz vagy.") end
  tell("{actor} {nekivág} a borostyánnak, és {eltűnik} a lombok között.")
  transport(actor, butterfly_crown)
  if not scene_played("butterflies") then play_scene("butterflies") end
  return true
end

before("climb", hungry_valley, climb_giant_oak)

before("go", hungry_valley, function(actor)
  if direction() == "up" then return climb_giant_oak(actor) end
  if not scene_played("butterflies") then
    if direction() == "north" then
      return refuse("Letérni az ösvényről, csak úgy? Innen lentről semmi sem látszik arra.")
    end
  elseif direction() == "east" then
    return refuse("Étlen nem juttok ki az erdőből. A füst északon volt.")
  end
end)

on_enter(elf_feast, function()
  round_up(elf_feast, "A pecsenye szagára az is utánatok jön, akinek maradnia kellett volna.")
end)

before(elf_feast, function(actor)
  -- The rule also runs when the clearing is only spoken of.
  if location(actor) ~= elf_feast or QUIET_DEEDS[action()] or not is_bidden(actor) then return end
  tell_all(
    "Alig mozdultok, minden fény kialszik. Kiabáltok, tapogatóztok, egymás hangja után futtok, "
      .. "és a hangok egyenként elmaradnak."
  )
  spiders_strike()
  return true
end)
