-- The way back: the trolls' gold, the auction, and a last pipe.

on_map("bag_end")
on_map("trolls", "road.ts")

-- Chapter 2 sets it.
troll_gold_buried = false

local is_gold_dug = false
local is_alive = false
local has_spoons = false
local lots_cried = 0
local is_years_later = false

scene("last_pipe", "Az utolsó pipa", function()
  show_picture(picture("home"))
  play_tune(tune("d4:2 f#4 g4 a4:2 g4 f#4 e4:2 c#4 e4 d4:4"))
  tell_all(
    "Körbejár a dohány. Balin dúdolni kezdi a régi dalt, de más szavakkal, és Bilbó azon kapja magát, hogy tudja őket:"
  )
  tell_all(
    "„Van egy hegyünk, van egy házunk,\nvan, akire már nem várunk.\nElment a láng, jött a harmat,\n"
      .. "Suhatagban alma sarjad.\nElfogyott az út, áll a láb,\nitthon vagyunk. Nincs tovább.”"
  )
  tell_all(
    "Három füstkarika száll a mennyezet felé. A legkisebb megtalálja a nyitott ablakot, tétovázik egy kicsit a kert "
      .. "fölött, aztán elindul keletnek."
  )
end)

CHAPTERS[14] = {
  title = "Hazafelé",
  start = function()
    show_picture(picture("home"))
    -- Off stage while the pages are dealt, or one with two pages would have the road described twice.
    for hero in heroes() do
      place_hero(hero, homeward_road)
      move(hero, nil)
    end
    deal_pages(balin, balin, bilbo)
    move(bilbo, homeward_road)
    move(balin, homeward_road)
    set_leader(balin, bilbo)
    move(gandalf, homeward_road)
    set_leader(gandalf, bilbo)
    give_to(contract, balin)
    move(arkenstone, nil)
    tell_all(
      "Thorin a Hegy alatt pihen, mellén az Arkenkővel, két oldalán Filivel és Kilivel. Dáin lett a király, és Bard "
        .. "megkapta, amiből tető lesz. Tavasszal Bilbó hazaindul; Gandalf és Balin elkíséri."
    )
    show_surroundings()
  end,
  hint = function()
    if is_years_later then
      give_hint("Nincs több dolgod.", "Egy pipa még belefér.", "Írd be: gyújts rá a pipára.")
    elseif not is_gold_dug and not is_visited(stone_troll_glade) then
      give_hint(
        "Zsáklak nyugatra van. Útközben régi ismerősökbe botlasz.",
        "A trolloknál el van ásva valami. Nem kötelező kiásni, de jól jöhet.",
        "Írd be sorban: nyugat; vedd fel a merőkanalat; ásd ki a pitypangot."
      )
    elseif not is_alive then
      give_hint(
        "Zsáklak nyugatra van, és be kell bizonyítanod, hogy élsz. Útközben a trolloknál áshatsz egyet.",
        "Balinnál ott a szerződés. A jegyzőkönyvet is aláírhatod, vagy fizethetsz a trollok aranyával.",
        "Írd be sorban: menj az árverésre; írd alá a jegyzőkönyvet."
      )
    else
      give_hint(
        "Hazaértél. De megvannak az ezüstkanalak?",
        "A sógornő esernyőjét láthatatlanul kinyithatod, és Balin szeme is sokat ér. Nem kötelező.",
        "Írd be sorban: menj a kandallós szobába."
      )
    end
  end,
  notice = function(room)
    if room == homeward_road then
      notice(
        balin,
        "-- Füst, nyugaton -- {mond:def} {actor}. -- Kéményből. Rég láttam olyat, amelyik nem jelent semmit.",
        "Nyugaton kémények füstölnek. Rég láttál olyan füstöt, amelyik nem jelent semmit."
      )
    elseif room == stone_troll_glade then
      notice(
        bilbo,
        not is_gold_dug and "-- Ilyen kövér pitypang csak forgatott földben nő -- {mond:def} {actor}.",
        "Kertészszemmel nézed: ilyen kövér pitypang csak forgatott földben nő."
      )
    elseif room == shire_border then
      notice(
        balin,
        "-- Egy komód megy lefelé a dombodról -- {mond:def} {actor}. -- Négy lábon, és egyik sem a sajátja.",
        "Innen is látod: egy komódot visznek lefelé a dombról."
      )
    elseif room == auction_garden then
      notice(
        balin,
        not has_spoons and "-- Felhő sehol -- {mond:def} {actor}. -- És az a hölgy mégis ernyővel jött.",
        "Az égen egy felhő sincs, a sógornő mégis esernyővel jött."
      )
    elseif room == bare_hall then
      notice(
        bilbo,
        "-- A harmadik deszka még mindig nyikorog -- {mond:def} {actor}. -- Ezt legalább nem vitték el.",
        "A harmadik deszka ugyanúgy nyikorog a talpad alatt. Ezt legalább nem vitték el."
      )
    end
  end,
  is_hushed = function(room) return room == auction_garden and not is_alive end,
  memoir = function()
    if has_spoons then
      return is_gold_dug and "Egy bödön arannyal jöttem haza, halottként, és a kanalaimat is visszaszereztem."
        or "A trollok aranya ma is a pitypang alatt van. A kanalaim viszont megvannak, és az a fontosabb."
    end
    return is_gold_dug and "Egy bödön arannyal jöttem haza. A fele ráment a saját bútoraimra, "
      .. "a kanalak sosem lettek meg."
      or "Üres kézzel jöttem haza, üres házba. A teát azóta fakanállal keverem, és így is jó."
  end,
}

before("talk", balin, function()
  if not is_years_later or speech() then return end
  return hand_over(balin) or refuse("-- A fogasod még üres? -- kérdi Balin. Bólintasz. -- Jól van.")
end)

-- The trolls' gold

on_enter(stone_troll_glade, function(actor)
  if actor ~= bilbo or is_gold_dug then return end
  -- One who is walking home would pass the gold before he could read of it.
  if goal(actor) and came_from(actor) == homeward_road then stop_orders(actor) end
  say(
    troll_gold_buried and "-- Bifur ide ásta az aranyat -- mondja Balin. -- Azt üzeni, a tiéd."
      or "-- A trollok aranyát tavaly én kapartam el ide -- mondja Gandalf. -- Gondoltam, visszafelé jól jön."
  )
end)

before("dig", stone_troll_glade, function(actor)
  if is_gold_dug then return refuse("Több nincs, csak giliszta.") end
  if not contains(actor, troll_ladle) and not contains(actor, sting) then
    return refuse("Kellene valami, amivel ásni lehet.")
  end
  is_gold_dug = true
  move(dandelion_patch, nil)
  give_to(troll_gold_pot, actor)
  tell("{actor} {kifordít} a pitypang alól egy bödön aranyat, és {leporol:def}.")
  award(3)
  return true
end)

-- The auction

---@param text string
---@return boolean
local function come_alive(text)
  is_alive = true
  unset(the_ring, "worn")
  tell(text)
  tell("Áthúz egy szót, és fölé írja: ,,él''. -- Az árverés elmarad! -- A tömeg csalódottan rakja le a párnákat.")
  award(3)
  return true
end

local PROOFS = {
  [contract] = "A kikiáltó végigolvassa a szerződést. -- Ilyet halott nem ír alá. Élő sem, de az nem az én dolgom.",
  [handkerchief] = "A kikiáltó megnézi a monogramot. -- Egy évig úton, és megvan a zsebkendője! Ez csak Zsákos lehet.",
  [troll_gold_pot] = "A kikiáltó a bödönbe néz. -- Akinek ennyi pénze van, uram, az nem lehet halott.",
}

---@param thing Handle
---@return boolean|nil
local function offer_proof(_, thing)
  if is_alive then return end
  if not PROOFS[thing] then return refuse("-- Szép darab, de nem okirat -- mondja a kikiáltó.") end
  return come_alive(PROOFS[thing])
end

before("show", auctioneer, offer_proof)

before("give", auctioneer, offer_proof)

before("talk", auctioneer, function()
  if is_alive then return refuse("-- Részvétem a feltámadáshoz, uram. Az illetéket majd postán kérjük.") end
end)

---@return boolean|nil
local function protest()
  if not is_alive then return refuse(answer_of(auctioneer)) end
end

before("answer", auction_garden, protest)

before("shout", auction_garden, protest)

before("argue", auction_garden, protest)

before("dismiss", auction_garden, protest)

before("greet", auction_garden, protest)

on_hear(auction_garden, function()
  if not is_asking() then return protest() end
end)

on_order(auctioneer, function()
  act(commander(), "talk", auctioneer)
  return false
end)

before(missing_spoons, function() return refuse("Sehol egy kanál. Csak a sógornő esernyője csilingel.") end)

verb("vouch", function(actor)
  if location(actor) ~= auction_garden then return refuse("Itt senki sem kételkedik.") end
  return protest()
end)

local LOTS = {
  "-- Egy pár papucs, soha nem használt! Ki ad érte két garast?",
  "-- Huszonnégy tányér, egy csorba sem! Először... másodszor...",
  "-- Egy éléskamra, törp járta állapotban!",
}

on_step(auctioneer, function()
  -- Bombur, who does this in the other chapters, has stayed in the Mountain.
  if chapter == 14 then keep_idling() end
  if is_alive or lots_cried == #LOTS or location(bilbo) ~= auction_garden or random(5) > 1 then return end
  lots_cried = lots_cried + 1
  tell(LOTS[lots_cried])
end)

before("sign", auction_book, function(actor)
  if is_alive or actor ~= bilbo then return refuse("Ide csak a néhai aláírása kellett.") end
  return come_alive("A kikiáltó összeveti a két aláírást. A kacskaringó ugyanaz, csak a kéz lett biztosabb.")
end)

verb("bid", function(actor)
  if location(actor) ~= auction_garden or is_alive then return refuse("Itt semmi sem eladó.") end
  if not can_reach(actor, troll_gold_pot) then return refuse("Miből? A trollok aranya most jól jönne.") end
  return come_alive(PROOFS[troll_gold_pot])
end)

before("go", auction_garden, function()
  if direction() ~= "east" and not is_alive then
    return refuse("-- Hagyatékba belépni tilos! -- szól rád a kikiáltó. -- Főleg az örökhagyónak.")
  end
end)

---@param text string
---@return boolean
local function spill_spoons(text)
  has_spoons = true
  tell(text)
  tell("Tizenkét ezüstkanál csörren a fűbe. A sógornőnek hirtelen eszébe jut, hogy otthon hagyta a tűzön a lekvárt.")
  move(silver_spoons, bilbo)
  move(greedy_cousin, nil)
  move(cousin_umbrella, nil)
  move(missing_spoons, nil)
  award(2)
  return true
end

local PRYING = action_set("open", "take", "shake", "search", "pull", "request")

before("search", greedy_cousin, function()
  return refuse("A sógornő hátrál egy lépést, és két kézzel szorítja magához az esernyőt.")
end)

before(cousin_umbrella, function(actor)
  if actor == balin and action() == "examine" then return perform("scout") end
  if not PRYING[action()] then return end
  if not is_invisible(actor) then return refuse("A sógornő a kezedre csap vele. Le nem veszi rólad a szemét.") end
  return spill_spoons("Az esernyő egyszer csak magától kinyílik.")
end)

before("scout", auction_garden, function(actor)
  if actor ~= balin or has_spoons then return end
  return spill_spoons(
    "-- Asszonyom, mindjárt esik! -- szól Balin az eget kémlelve. A sógornő gépiesen kinyitja az esernyőt."
  )
end)

before("put_on", empty_pegs, function() return refuse("Ezt most hagyd üresen.") end)

-- Years later

-- The years pass on the threshold, so that the room is seen as it is after them.
before("go", bare_hall, function()
  if direction() ~= "west" then return end
  is_years_later = true
  restart_idling()
  move(bilbo, last_fireside)
  place_hero(balin, last_fireside)
  move(gandalf, last_fireside)
  move(sting, last_fireside)
  set(sting, "scenery")
  unset(the_ring, "worn")
  tell_all(
    "Mire minden visszakerül a helyére, elmúlik hét év. Egy őszi estén kopognak: Gandalf az, és Balin, új csuklyában. "
      .. "Elmondják, hogy a Hegyben megint szólnak az üllők, és Bombur már csak két széken fér el. Aztán elfogynak a "
      .. "hírek, és ez a legjobb része az estének. Ideje rágyújtani."
  )
  show_surroundings()
  return true
end)

before("put_on", last_fireside, function(_, thing)
  if thing == sting then return refuse("Már ott lóg, a kandalló fölött. Jó helyen van.") end
end)

before("go", last_fireside, function() return refuse("Voltál már eleget úton.") end)

---@return boolean
local function last_pipe()
  read_from_book()
  play_scene("last_pipe")
  award(2)
  the_end()
  return true
end

verb("smoke_pipe", function(actor)
  if location(actor) == last_fireside then return last_pipe() end
  return refuse("Most nincs itt a pipázás ideje.")
end)

local SHARING = action_set("light", "give", "use", "fill", "blow")

before(evening_pipe, function()
  if SHARING[action()] then return last_pipe() end
end)
