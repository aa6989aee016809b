-- Lake-town: out of the barrels, past the guard, into the town's favour, and off with a healthy burglar.

on_map("lake_town")

bard_has_arrow = false

local is_admitted = false
local knows_prophecy = false
local is_cheered = false
local is_cured = false
local is_loaded = false

---Give the four pages to Bilbó and three dwarves, which also tells each where he is.
---@param second Thing
---@param third Thing
---@param fourth Thing
function deal_pages(second, third, fourth)
  local played = page_owner()
  give_page(bilbo, 1)
  give_page(second, 2)
  give_page(third, 3)
  give_page(fourth, 4)
  tell_new_hero(played)
end

scene("lake_feast", "A király visszatér", function()
  play_tune(tune("g4 g4 c5:2 c5 d5 e5:2 d5 c5 d5 b4 c5:4"))
  tell_all(
    "„Ha a folyón hordó ballag,\ns a hordóból szakáll sarjad,\nkirály kél át a tavon,\narany csordul a habon.\n"
      .. "Fényes lesz az éjszaka,\nfényesebb, mint valaha.”"
  )
  tell_all(
    "A terem felzúg, a polgárok az asztalra állnak. Az utolsó két soron senki sem gondolkodik el. A bíró körülnéz, "
      .. "megszámolja az éljenzőket, és kitárja a karját: -- Mindig mondtam! "
      .. "Tiétek a bárka, és vigyetek élelmet a raktárból!"
  )
end)

CHAPTERS[10] = {
  title = "Tóváros",
  start = function()
    show_picture(picture("lake_town"))
    assemble(lake_shore)
    move(gandalf, nil)
    give_to(sting, bilbo)
    for hero in heroes() do
      if hero ~= bilbo then move(hero, beached_barrels) end
    end
    tell_all("Alkonyatkor a folyó partra löki a hordókat. Tizenháromban törp ázik, a tizennegyedik utas pedig tüsszög.")
    deal_pages(thorin, balin, bombur)
    start_timer("lake_cold", 70, true)
  end,
  notice = function(room) lake_town_notices(room) end,
  memoir = function()
    return debt_is_heavy and "Tóvárosban megéljeneztek, és a számlát is kiállították: azt hiszem, még ma is tartozunk."
      or "Tóvárosból náthát vittem volna, de kikúráltak, és még a bíró sem keresett rajtunk."
  end,
  hint = function()
    if not is(beached_barrels, "open") then
      give_hint(
        "A hordók fedelét fel kell feszíteni.",
        "Jó hozzá a tőr vagy a kunyhóból a csáklya. Belülről Dwalin is kitörhet.",
        "Bilbóval: nyisd ki a hordót a tőrrel."
      )
    elseif not is_admitted then
      give_hint(
        "Az őr csak tekintélynek enged.",
        "Királyoknak ingyenes az átkelés.",
        "A hídfőn: Thorin, beszélj az őrrel."
      )
    elseif not is_cheered then
      give_hint(
        "A bírót a városházán a nép hangulata győzi meg.",
        "Bofur dala megtenné. Vagy a harang jóslata, ha Ori elolvassa, és elmondja a bírónak.",
        "A városházán: Bofur, énekelj."
      )
    elseif not is_cured then
      give_hint(
        "Tüsszögő betörővel nem lehet sárkányhoz menni.",
        "Óin a nádasban találna orvosságot, Bombur a piaci hagymából főzne a vendégházban.",
        "Vidd a hagymát Bilbóval a vendégházba, és ott: Bombur, főzd meg a hagymát."
      )
    elseif not is_loaded then
      give_hint(
        "Az élelem a rakparti raktárban van, és a bárkában a helye.",
        "Dori elbírja. Bard is berakatja, ha visszakapja a nyilát a haranglábról.",
        "A rakparton: nyisd ki a raktárat; Dori, tedd a ládát a bárkába."
      )
    elseif not leaving_hint() then
      give_hint(
        "Indulhattok. Barddal beszéltél már?",
        "A nyilát Kili lehozza a haranglábról, Fili pedig leveri. Nem kötelező.",
        "A rakparton: szállj be a bárkába."
      )
    end
  end,
}

-- The barrels

---@return boolean
local function unpack_dwarves()
  set(beached_barrels, "open")
  unset(beached_barrels, "openable")
  for hero in contents(beached_barrels) do
    move(hero, lake_shore)
  end
  tell_all(
    "Reccsen az első fedél, aztán sorban a többi. Tizenhárom gyűrött, almaszagú törp borul ki a kavicsra. -- Erről -- "
      .. "mondja Thorin, és kihúz a szakállából egy szalmaszálat -- nem lesz ének."
  )
  award(2)
  show_surroundings()
  return true
end

local FORCING = action_set(DEEDS.breaking, "open", "pry", "cut", "push", "use", "leave")

before(beached_barrels, function(actor, thing, _, tool)
  if not FORCING[action()] or is(beached_barrels, "open") then return end
  if actor == dwalin or actor == bombur and action() == "push" then return unpack_dwarves() end
  if actor ~= bilbo then return refuse("A fedél nem enged. Ebben a szűk hordóban ehhez különb ököl kellene.") end
  local lever = tool or thing
  if lever ~= sting and lever ~= boat_hook then
    say("A fedél bedagadt, körömmel nem megy.")
    return not tool and (action() == "open" or action() == "pry") and ask_for("tool")
  end
  return in_hand(actor, lever) and unpack_dwarves()
end)

before("examine", beached_barrels, function()
  if is(beached_barrels, "open") then return refuse("Üresek. Senkinek sem fognak hiányozni.") end
end)

local FREEING = action_set(DEEDS.taking, "rescue", "take_away", "take_down", "pull")

before(lake_shore, function(actor, thing, _, tool)
  if not FREEING[action()] or not thing or holder(thing) ~= beached_barrels then return end
  stop_orders(actor) -- one barrel stands for all
  if actor ~= bilbo or not contains(actor, sting) and not contains(actor, boat_hook) then
    return refuse("A hordókon rajta van a fedél, és nem enged.")
  end
  return perform("open", beached_barrels, nil, tool or contains(actor, sting) and sting or boat_hook)
end)

before("leave", lake_shore, function(actor)
  if holder(actor) == beached_barrels then return perform("push", beached_barrels) end
end)

before("go", lake_shore, function()
  if direction() == "north" and not is(beached_barrels, "open") then
    return refuse("A hordókból panaszos dörömbölés szól. Előbb őket kellene kiengedni.")
  end
end)

-- The guard

---@return boolean
local function admit()
  is_admitted = true
  tell("Az őr a táblára néz, lekaparja róla a mohát, aztán lekapja a sisakját, és felrántja a sorompót.")
  award(2)
  return true
end

local SPEAKING = action_set(DEEDS.talking, "answer")

before(lake_bridgehead, function(actor, thing, target)
  if location(actor) ~= lake_bridgehead then return end
  if thing and thing ~= lake_guard and target ~= lake_guard and action() ~= "answer" then return end
  if is_admitted then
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
  if direction() ~= "east" or is_admitted then return end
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

-- The feast

local MASTER_IDLES = {
  "A bíró ásít, és megnézi, ásít-e más is.",
  "Az asztal végén nevet valaki. A bíró kivárja, hányan, aztán ő is.",
  "A bíró kihalássza az aranyláncát a halászléből.",
}

on_step(lake_master, function()
  if chapter == 10 and not is_cheered and random(15) == 1 then remark(MASTER_IDLES) end
end)

---@param actor Thing
---@return boolean
local function win_town(actor)
  is_cheered = true
  play_scene("lake_feast")
  move(warehouse_key, actor)
  tell("{actor} {megkap} {warehouse_key:acc}.")
  award(4)
  if is_cured then summon_to_master() end
  return true
end

before("sing", lake_town_hall, function(actor)
  if is_cheered then return end
  if actor ~= bofur then return refuse("A lárma elnyeli. Egyetlen kanál sem áll meg a levegőben.") end
  tell("{actor} {felugrik} egy padra, és {rázendít} egy régi tóvárosi dalra:")
  return win_town(actor)
end)

before("read", dale_bell, function(actor)
  if actor ~= ori then return refuse("Régi, kopott rúnák. Egyet fölismersz, de az is lehet légypiszok.") end
  knows_prophecy = true
  tell(
    "{actor} {körbejár:def} a harangot. Jóslat áll rajta egy királyról, aki hordóban érkezik. "
      .. "Odalent erről senki sem tud."
  )
  return true
end)

before(lake_town_hall, function(actor, thing, target)
  if location(actor) ~= lake_town_hall then return end
  local is_speech = not thing or action() == "answer"
  if action() == "make_speech" and not is_cheered then return perform("talk", lake_master) end
  if action() == "request" and target == lake_master and not is_cheered then return perform("talk", target) end
  if not SPEAKING[action()] or thing ~= lake_master and not is_speech then return end
  if holder(masters_bond) then
    return refuse("-- Csak egy aláírás -- mondja a bíró. -- Elolvasni igazán fölösleges.")
  end
  if is_cheered then return refuse("-- Jó utat, jó utat! -- mondja a bíró. -- Minél előbb, annál jobbat.") end
  if not knows_prophecy then
    if is_speech then
      return refuse("Beszédet már sokat hallottak. Olyasmire figyelnének föl, ami róluk szól, és régi.")
    end
    return
  end
  tell("{actor} csendet {kér}, és {elmond:def}, mi áll a harangon:")
  return win_town(actor)
end)

-- Bilbó's cold

timer("lake_cold", function()
  if chapter ~= 10 or is_cured then return stop_timer("lake_cold") end
  tell_in(location(bilbo), "{bilbo} akkorát {tüsszent}, hogy "
    .. "{cycle|a tavon felrebbennek a kacsák|valahol ugatni kezd egy kutya|"
    .. "a túlsó partról is egészséget kívánnak|lerepül egy csuklya|a halak mélyebbre húzódnak|megfordul a szélkakas|"
    .. "a Hegy felé mindenki aggódva odanéz|egy sirály elejti a vacsoráját|még a gém is lábat vált}.")
end)

before("ask", head_cold, function()
  if chapter == 10 and not is_cured then
    return refuse("Ahány törp, annyi tanács. Olyat kellene kérdezni, aki ért is hozzá.")
  end
end)

verb("sneeze", function() tell("{actor} {tüsszent} egyet.") end)

---@param remedy Thing
---@return boolean
local function cure(remedy)
  is_cured = true
  move(remedy, nil)
  tell("{bilbo} {kortyol}, {könnyezik}, {gőzölög}, és egyszer csak megint {kap} levegőt.")
  award(2)
  if is_cheered then summon_to_master() end
  return true
end

---@param actor Thing
---@return boolean|nil
local function gather_mint(actor)
  if holder(water_mint) or is_cured then return end
  if actor ~= oin then return refuse(text_of(lake_weeds)) end
  move(water_mint, oin)
  tell("{actor} {beleszagol} a gazba, és {kihúz} belőle egy csokor vízimentát. Ezzel már meg lehet gyógyítani Bilbót.")
  return true
end

local GATHERING = action_set(DEEDS.taking, "search", "examine", "smell", "find")

before(reed_bank, function(actor, thing)
  if GATHERING[action()] and (not thing or thing == lake_weeds) then return gather_mint(actor) end
end)

---@param actor Thing
---@return boolean|nil
local function dose(actor)
  if chapter ~= 10 or is_cured then return end
  if actor == oin and location(oin) == reed_bank then gather_mint(oin) end
  if not can_reach(actor, water_mint) then return refuse("Üres kézzel nem lehet náthát gyógyítani.") end
  if not can_reach(oin, bilbo) then return refuse("Ehhez olyan is kell, aki tudja az adagját, meg a beteg is.") end
  tell("{oin} {belemorzsol:def} a mentát egy kulacsba, és nem {tűr} ellentmondást.")
  return cure(water_mint)
end

before("heal", bilbo, dose)

local DOSING = action_set(DEEDS.consuming, "cook", "use")

before(water_mint, function(actor, _, target)
  if DOSING[action()] or action() == "give" and target == bilbo then return dose(actor) end
end)

before("cook", lake_guest_house, function(actor, thing)
  if is_cured or actor ~= bombur or thing == water_mint then return end
  if not can_reach(actor, lake_onion) then return refuse("Üres fazékból nem lesz leves.") end
  if not can_reach(actor, bilbo) then return refuse("A leves forrón hat. Előbb kerüljön elő a beteg.") end
  tell("{actor} olyan hagymalevest {főz}, hogy bepárásodik tőle a szomszéd ablaka is.")
  return cure(lake_onion)
end)

before("put_in", lake_guest_house, function(_, thing)
  if thing == lake_onion then return refuse("Nem elég beletenni, meg is kell főzni.") end
end)

before("cook", lake_onion, function(actor)
  if location(actor) ~= lake_guest_house then return refuse("Fazék is kell hozzá.") end
end)

-- The black arrow

---@param actor Thing
---@return boolean|nil
local function fetch_arrow(actor)
  if holder(black_arrow) ~= weathercock then return end
  if actor ~= kili then
    return refuse("A sisak meredek és síkos. Két arasz után visszacsúszol.")
  end
  move(black_arrow, kili)
  tell("{actor} {felszalad} a sisakon, {kihúz:def} a nyilat a kakas farkából, és már {csúszik} is lefelé.")
  return true
end

before("climb", lake_belfry, function(actor, thing)
  if direction() ~= "down" and thing ~= belfry_ladder then return fetch_arrow(actor) end
end)

before("take", black_arrow, fetch_arrow)

local AIMING = action_set("throw_at", "attack", "shoot", "drop")

---@param actor Thing
---@param thing Handle|nil
---@param tool Handle|nil
---@return boolean|nil
local function knock_arrow_down(actor, thing, _, tool)
  if holder(black_arrow) ~= weathercock or not AIMING[action()] then return end
  if actor ~= fili then return refuse("Ez csak egy kofát találna el.") end
  local missile = tool or thing
  if missile == black_arrow or missile == weathercock then
    tell("{actor} {elhajít} egy zsindelyt.")
  elseif ready_to_part(actor, missile) then
    move(missile, lake_belfry)
    tell("{actor} {elhajít} {1:acc}.", missile)
  else
    return false
  end
  move(black_arrow, lake_belfry)
  tell("A kakas megpördül, és a nyíl a deszkára koppan.")
  return true
end

before(weathercock, knock_arrow_down)

before(black_arrow, knock_arrow_down)

---@return boolean
local function load_barge()
  is_loaded = true
  move(ration_chest, lake_barge)
  set(ration_chest, "fixed")
  award(2)
  return true
end

before("give", bard, function(actor, thing)
  if thing ~= black_arrow or bard_has_arrow then return end
  if not can_reach(actor, thing) then return false end
  local owner = bearer(thing)
  if owner and owner ~= actor then tell("{1} {előhúz:def} a nyilat, és {átad:def}.", owner) end
  move(black_arrow, bard)
  bard_has_arrow = true
  tell("Bard végighúzza az ujját a nyílon. -- Azt hittem, odaveszett. Ha rakodni kell, csak szóljatok.")
  award(3)
  return true
end)

---@return boolean|nil
local function consult_bard()
  if chapter ~= 10 then return end
  if not bard_has_arrow then
    tell(
      "-- A bíró fogadott velem, hogy nem találom el a szélkakast -- mondja Bard. -- Eltaláltam. Azóta ott a fekete "
        .. "nyilam a harangláb tetején, pedig úgy érzem, hamarosan kelleni fog."
    )
    return true
  end
  if is_loaded then return end
  if not is_cheered then return refuse("-- Rakodnánk, de ahhoz a bíró szava kell -- mondja Bard.") end
  tell("Bard füttyent, és két íjásza a bárkába emeli az elemózsiás ládát.")
  return load_barge()
end

before("talk", bard, consult_bard)

before("rescue", bard, consult_bard)

before("ask", bard, function(_, _, subject)
  if subject == lake_barge or subject == ration_chest or subject == lake_warehouse then return consult_bard() end
end)

-- Whatever he is told to do, he answers the one who asked.
on_order(bard, function()
  if chapter ~= 10 then return end
  act(commander(), "talk", bard)
  return false
end)

-- Provisions, and away

before("open", lake_warehouse, function(actor, _, _, tool)
  if not tool and is(lake_warehouse, "locked") and can_reach(actor, warehouse_key) then
    move(warehouse_key, actor)
    return perform("open", lake_warehouse, nil, warehouse_key)
  end
end)

local HAULING = action_set(DEEDS.taking, DEEDS.shoving, "put_in", "put_by")

before(ration_chest, function(actor)
  if is_loaded or not HAULING[action()] then return end
  if actor ~= dori then return refuse("Meg sem moccan. Ezt nem átlagos vállra szögelték össze.") end
  tell("{actor} a {actor?válladra|vállára} {kap:def} a ládát, és zsörtölődve {letesz:def} a bárkában.")
  return load_barge()
end)

---@return boolean
local function embark()
  if not is_cheered then return refuse("A bárka a városé. A bíró engedélye nélkül nem oldják el.") end
  if not is_cured then return refuse("Bilbó tüsszentése a Hegyig elhallatszana. Előbb ki kell kúrálni.") end
  if not is_loaded then return refuse("Élelem nélkül? A láda még nincs a bárkában.") end
  if holder(masters_bond) then return refuse("Az evezősök karba tett kézzel ülnek. A bíró még vár egy aláírást.") end
  if holder(barge_chain) then return refuse("A bárka egy ölet siklik, aztán megrándul. Láncon van.") end
  if holder(barge_leak) then return refuse("A fenekén lék bugyog. Ezzel a tó közepéig jutnátok, lefelé.") end
  round_up(lake_quay, "Indulás előtt mindenkit összeszedtek a városból, és Balin kétszer is megszámolja a társaságot.")
  tell_all("Reggel az egész város integet. Csak Bard nem: ő a tetőket nézi, és a vödröket számolja.")
  begin_chapter(11)
  return true
end

before("enter", lake_barge, embark)

before("go_to", lake_barge, function(actor)
  if location(actor) == lake_quay then return embark() end
end)

before("row", lake_quay, embark)

before("go", lake_quay, function()
  if direction() == "north" or direction() == "in" then return embark() end
end)
