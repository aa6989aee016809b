-- Beorn's house: the bees, the tale that lets the company in by twos, a night indoors, and the ponies' return.

on_map("beorn")

local PARTS_OF_TALE = 3

local bees_are_calm = false
local plan_is_told = false
local parts_told = 0
local guests_counted = 0
local is_signalled = false
local spring_runs = false
local is_night = false
local dog_has_warned = false
local skin_is_full = false
local bear_is_seen = false

scene("beorn_tale", "Gandalf meséje", function()
  show_picture(picture("beorn"))
  play_tune(tune("c4 e4 g4 e4 f4 d4 c4:3"))
  tell_all(
    "-- …és akkor alattunk meggyulladt a fa -- mondja Gandalf, és a körmét kezdi nézegetni.\n"
      .. "-- És? És?! -- Beorn a tőkébe vágja a fejszét. -- Hányan vagytok még a lapu alatt? Jöjjön be mind, csak mondd már!\n"
      .. "A sasoknál már a térdét csapkodja. -- Ha hazugság, akkor is megér egy vacsorát. De előbb szedjétek le a követ "
      .. "a forrásomról, odaát a kertben."
  )
  curtain
  award(5)
  assemble(beorn_yard)
end)

scene("bear_dance", "A medvék tánca", function()
  note(
    "A holdfényes udvar tele van medvével. Két lábon állnak, és lassan, hang nélkül járják a kört. A legnagyobb, a "
      .. "fekete, egyszer csak felnéz az ablakra, és pontosan úgy vakarja meg a hátát, mint a házigazda."
  )
  curtain
  award(2)
end)

CHAPTERS[7] = {
  title = "Beorn háza",
  start = function()
    assemble(carrock_top)
    move(gandalf, carrock_top)
    set_leader(gandalf, bilbo)
    tell_all(
      "A sasok egy sziklán raknak le benneteket. -- Keletre lakik valaki, akinek van kamrája -- mondja Gandalf. -- "
        .. "Beornnak hívják. Nappal ember. Az éjszakáiról ne kérdezzétek."
    )
    give_page(bilbo, 1)
    give_page(thorin, 2)
    give_page(balin, 3)
    give_page(bombur, 4)
  end,
  hint = function()
    if not bees_are_calm then
      give_hint("Keleten a méheket kell lecsendesíteni.", "A ligetben talált tapló füstöl, Bofur pedig tud altatódalt.", "A méhlegelőn: Bofur, énekelj.")
    elseif parts_told < PARTS_OF_TALE then
      give_hint(
        "Egyszerre legföljebb ketten menjetek be, és csak füttyszóra. Bombur kettőnek számít.",
        "Bilbó menjen előre, és füttyentsen. Thorin ablakából küldd be a következőket.",
        "A kapuban: mindenki, maradj itt; é; füttyents; ablak 2; Fili és Kili, menjetek északra; ablak 1; füttyents; ablak 2; é."
      )
    elseif not spring_runs then
      give_hint("A kertben kő ül a forráson.", "Dori, Dwalin és Bifur is elbánik vele, az istállóban pedig rúd van.", "A kertben: Dwalin, törd szét a kőtömböt.")
    elseif is_night then
      give_hint("Kimenni tilos, kinézni nem.", "A padláson van egy ablak. Utána jöhet az alvás.", "Írd be: fel; nézz ki az ablakon; le; aludj.")
    elseif location(bilbo) ~= forest_eaves then
      give_hint(
        "Étel és víz nélkül Beorn nem enged útnak.",
        "A mézeskalács a csarnokban van, a tömlő az istállóban.",
        "Vedd fel mindkettőt, a kertben töltsd meg a tömlőt, aztán az udvaron: beszélj Beornnal."
      )
    else
      give_hint(
        "A pónikat haza kell küldeni, de Thorint meg kell győzni.",
        "Valaki követett benneteket. Balin meglátná, de a nyomok is elárulják.",
        "Írd be: Balin, kémlelj körül; vedd le a málhát; küldd haza a pónikat."
      )
    end
  end,
}

before("ask", beorn, function(_, thing)
  if thing == gandalf then return refuse("-- Hirtelen haragú és lassan felejt -- mondja Gandalf. -- De a jó mesének nem tud ellenállni.") end
end)

-- The bees

local function calm_bees(text)
  if bees_are_calm then return end
  bees_are_calm = true
  tell(text)
  award(3)
  return true
end

local function smoke_bees()
  if is(tinder_fungus, "lit") and location(tinder_fungus) == bee_meadow then
    calm_bees("A füst végigkúszik a lóherén. A méhek ásítanak egyet, és hazamennek.")
  end
end

before("light", tinder_fungus, function(actor)
  if actor ~= gloin and not (is(lantern, "lit") and can_reach(actor, lantern)) then
    return refuse("Szikra kellene hozzá: Glóin kovája vagy az égő lámpás.")
  end
end)

verb("fumigate", function(actor)
  if can_reach(actor, tinder_fungus) then return perform("light", tinder_fungus) end
  return refuse("Ahhoz kellene valami, ami jól füstöl.")
end)

after("light", tinder_fungus, smoke_bees)

on_enter(bee_meadow, smoke_bees)

before("sing", bee_meadow, function(actor)
  if actor ~= bofur then return refuse("A zúgás ingerültebb lesz. Ide jobb torok kell.") end
  play_tune(tune("g4 e4 g4 e4 f4 e4 d4:2 f4 d4 f4 d4 e4 d4 c4:2"))
  return calm_bees(
    "{actor} halkan {rákezd}:\n„Zümm, zümm, este van,\nméz a kasban rendre van.\nCsukd be szárnyad, kis bogár,\n"
      .. "holnap is lesz napsugár.”\nA méhek sorra elülnek a virágokon."
  )
end)

before("go", bee_meadow, function()
  if direction() == "east" and not bees_are_calm then
    return refuse("A méhek fallá állnak össze az ösvény fölött. Valahogy el kellene álmosítani őket.")
  end
end)

-- The tale

on_enter(hedge_gate, function()
  if plan_is_told then return end
  plan_is_told = true
  set_leader(gandalf, nil)
  move(gandalf, beorn_yard)
  move(tinder_fungus, nil)
  for hero in heroes() do
    if location(hero) ~= hedge_gate then transport(hero, hedge_gate) end
  end
  tell_all(
    "-- Ennyi vendéget Beorn kidob -- mondja Gandalf. -- Én előremegyek mesélni. Bilbó jöjjön utánam, a többiek "
      .. "maradjanak itt. Ha Bilbó füttyent, jöhet kettő, aztán megint kettő. Bombur kettőnek számít."
  )
end)

---@return integer
local function guests_in_yard()
  local count = 0
  for hero in heroes() do
    if location(hero) == beorn_yard then count = count + (hero == bombur and 2 or 1) end
  end
  return count
end

local function turn_out(text)
  tell_all(text)
  tell_all("Mind a kapun kívül találjátok magatokat. -- Elölről -- szól ki Gandalf. -- Bilbó jön, a többi vár a füttyre.")
  parts_told, guests_counted, is_signalled = 0, 0, false
  for hero in heroes() do
    place_hero(hero, hedge_gate)
  end
end

on_enter(beorn_yard, function(actor)
  if parts_told == PARTS_OF_TALE or not is_hero(actor) then return end
  if guests_in_yard() - guests_counted > 2 then return turn_out("-- Ez nem vendégség, ez sáskajárás! -- bömböli Beorn.") end
  if parts_told > 0 and not is_signalled then return end
  parts_told, is_signalled = parts_told + 1, false
  if parts_told == 1 then
    tell("-- …szóval ketten-hárman keltünk át a hegyen -- meséli Gandalf --, és a barlang fala egyszer csak megnyílt.\n"
      .. "-- És mi volt mögötte? -- kérdi Beorn. Gandalf köhint. Most kellene füttyenteni.")
  elseif parts_told == 2 then
    tell_all("-- Még vendég? Mindegy, mi volt a fal mögött?\n-- Koboldok. De mi öten-hatan kivágtuk magunkat, és akkor "
      .. "felüvöltött valami -- mondja Gandalf, és megint köhint.")
  else
    play_scene("beorn_tale")
  end
end)

local function whistle()
  if parts_told == PARTS_OF_TALE then return end
  guests_counted, is_signalled = guests_in_yard(), true
  tell("{actor} {füttyent} egyet, mintha csak a rigóknak szólna.")
  tell_in(hedge_gate, "Füttyszó az udvarból: mehet a következő kettő.")
  say("(A kint várakozókhoz: ablak 2.)")
  return true
end

before("shout", beorn_yard, whistle)

before("wave", beorn_yard, whistle)

before("go", beorn_yard, function()
  if parts_told < PARTS_OF_TALE then return refuse("-- Mese közben nem mászkálunk -- mordul Beorn.") end
end)

-- The spring, and the night

local function free_spring(text)
  spring_runs, is_night = true, true
  move(boulder_on_spring, nil)
  tell(text)
  award(3)
  assemble(beorn_hall)
  move(gandalf, beorn_hall)
  move(beorn, nil)
  tell_all(
    "A víz bugyogva megindul, és Beorn állja a szavát: van vacsorára cipó, túró, lépes méz. Sötétedéskor feláll. "
      .. "-- Aludjatok. Akármit hallotok, reggelig ki ne lépjen senki -- mondja, és kimegy."
  )
  show_surroundings()
  safe_point()
  return true
end

local function shift_boulder(actor)
  if actor == dori then return free_spring("{actor} {felnyalábol} {boulder_on_spring:acc}, és arrébb {tesz:def}, mint egy kosár tojást.") end
  if not can_reach(actor, cart_pole) then return refuse("Meg se moccan. Dori ereje kellene hozzá, vagy egy hosszú rúd.") end
  return free_spring("{actor} a kő alá {dug:def} a rudat, és {ránehezedik}. A kő kelletlenül odébb gördül.")
end

verb("pry", function(_, thing, _, tool) return perform("push", thing, nil, tool) end)

before("push", boulder_on_spring, shift_boulder)

before("pull", boulder_on_spring, shift_boulder)

before("take", boulder_on_spring, shift_boulder)

before("use", spring_garden, function(actor, thing)
  if thing == cart_pole and not spring_runs then return shift_boulder(actor) end
end)

before("smash", boulder_on_spring, function(actor)
  if actor ~= dwalin then return refuse("Ezt csak Dwalin ökle tudná.") end
  return free_spring("{actor} {megköp:def} a {actor?markodat|markát}, és egyet {üt}. A kőtömbből sóder lesz.")
end)

before("dig", spring_garden, function(actor)
  if spring_runs then return end
  if actor ~= bifur then return refuse("Bifur tudná, hol kell.") end
  return free_spring("{actor} gödröt {ás} a kő mellé, és az magától belegurul.")
end)

before("drink", garden_spring, function()
  if not spring_runs then return refuse("Egy csepp sem jön, amíg rajta a kő.") end
end)

before("go", beorn_hall, function()
  if not is_night or direction() == "up" then return end
  if dog_has_warned then
    disaster("Az ajtó előtt fekete hegy áll, és megfordul. Reggel Beorn nagyon sajnálja a dolgot.")
    return false
  end
  dog_has_warned = true
  return refuse("A komondor elfekszik a küszöbön. Odakint valami nagy szuszog. Aki most átlép a kutyán, nem jön vissza.")
end)

before("listen", beorn_hall, function()
  if is_night then return refuse("Súlyos talpak dobognak odakint, ütemre. A padlásról talán látni is lehetne.") end
end)

before("climb", loft_ladder, function(actor) return act_toward(actor, "go", location(actor) == beorn_hall and "up" or "down") end)

local function watch_bears()
  if not is_night then return end
  if scene_played("bear_dance") then return refuse("Még mindig táncolnak. Ideje aludni.") end
  play_scene("bear_dance")
  return true
end

before(loft_window, watch_bears)

before("look_toward", beorn_loft, watch_bears)

before("scout", beorn_loft, watch_bears)

local function sleep_at_beorns()
  if not is_night then return end
  is_night = false
  assemble(beorn_hall)
  move(honey_cakes, beorn_hall)
  move(beorn, beorn_yard)
  move(gandalf, beorn_yard)
  tell_all(
    "Reggel Beorn dugja be a fejét, bogáncsos szakállal. -- Utánajártam: igaz a mese. Kaptok pónit az erdőig. "
      .. "Fogjátok a mézeskalácsot, töltsétek meg az istállóból a tömlőt, aztán szóljatok, az udvaron leszek."
  )
  return true
end

before("sleep", beorn_hall, sleep_at_beorns)

before("sleep", beorn_loft, sleep_at_beorns)

before("wait", beorn_hall, sleep_at_beorns)

before("enter", straw_beds, function() return perform("sleep") end)

-- The road to the forest

local function fill_skin(actor)
  if not spring_runs or location(actor) ~= spring_garden then return refuse("A kerti forrásnál lehet, ha folyik.") end
  if not in_hand(actor, water_skin) then return false end
  skin_is_full = true
  tell("{actor} {teletölt} {water_skin:acc} forrásvízzel.")
  return true
end

before("fill", water_skin, fill_skin)

before("pour", water_skin, fill_skin)

before("drink", water_skin, function() return refuse(skin_is_full and "Egy korty, nem több. Sokáig ki kell tartania." or "Üres.") end)

local function take_leave()
  if parts_told < PARTS_OF_TALE then return refuse("-- Csitt! -- legyint Beorn. -- A mesét hallgatom.") end
  if not spring_runs then return refuse("-- Előbb a forrás, aztán a vacsora -- mondja Beorn, és nyugatra bök, a kert felé.") end
  if not bearer(honey_cakes) then return refuse("-- A mézeskalács nélkül? -- kérdi Beorn. -- Az erdőben nem terem semmi.") end
  if not skin_is_full or not bearer(water_skin) then return refuse("-- Teli tömlő nélkül egy lépést se -- mondja Beorn.") end
  tell_all(
    "-- Három dolgot jegyezzetek meg -- mondja Beorn. -- A fekete patakhoz ne érjetek. Az ösvényről le ne térjetek. "
      .. "A pónikat pedig az erdő szélén küldjétek haza.\nNégy napig poroszkáltok a pusztán."
  )
  award(3)
  assemble(forest_eaves)
  move(gandalf, forest_eaves)
  move(cart_pole, beorn_stable)
  show_surroundings()
  return true
end

before("talk", beorn, take_leave)

before("greet", beorn, take_leave)

before("thank", beorn, take_leave)

local function see_bear()
  bear_is_seen = true
  tell("Mancsnyomok, végig a pónik mögött! A halmon pedig, amit eddig sziklának néztetek, megvakarja a hátát. Thorin nagyot nyel.")
  return true
end

before("examine", gorse_knoll, see_bear)

before("search", gorse_knoll, see_bear)

before("scout", forest_eaves, function(actor)
  if actor == balin then return see_bear() end
end)

before("take", pony_packs, function()
  move(pony_packs, nil)
  tell("Leszeditek a málhát, és szétosztjátok. Mindenki a másikét találja könnyebbnek.")
  return true
end)

local function send_ponies()
  if not bear_is_seen then return refuse("-- Kár volna értük -- mondja Thorin. -- Ki tudná meg? Nem követett minket senki.") end
  if holder(pony_packs) then return refuse("A málhával együtt? Azt előbb le kellene venni.") end
  tell_all(
    "A pónik elügetnek, és a halomról utánuk cammog valami fekete. Gandalf nem száll le a lováról.\n"
      .. "-- Engem délen várnak -- mondja. -- Ne nézzetek így: itt hagyom nektek Bilbót. Még nem tudjátok, milyen sok az."
  )
  award(4)
  begin_chapter(8)
  return true
end

verb("dismiss", function() return refuse("{thing} nem {megy} sehová.") end)

before("dismiss", lent_ponies, send_ponies)

before("drop", lent_ponies, send_ponies)

before("untie", lent_ponies, send_ponies)
