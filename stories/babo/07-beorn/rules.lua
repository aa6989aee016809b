-- The way to Beorn: the bees, and the tale that lets the company in by twos. house.lua has the rest.

on_map("beorn")

local PARTS_OF_TALE = 3

beorn_was_bored = false

local PATIENCE = 5

local bees_are_calm = false
local plan_is_told = false
local parts_told = 0
local guests_counted = 0
local is_signalled = false

scene("beorn_tale", "Gandalf meséje", function()
  show_picture(picture("beorn"))
  play_tune(tune("c4 e4 g4 e4 f4 d4 c4:3"))
  tell_all(
    "-- …és akkor alattunk meggyulladt a fa -- mondja Gandalf, és a körmét kezdi nézegetni.\n"
      .. "-- És? És?! -- Beorn a tőkébe vágja a fejszét. -- Hányan vagytok még a lapu alatt? Jöjjön be mind, csak "
      .. "mondd már!\n"
      .. "A sasoknál már a térdét csapkodja. -- Ha hazugság, akkor is megér egy vacsorát. De előbb szedjétek le a "
      .. "követ a forrásomról, odaát a kertben."
  )
  curtain()
  award(5)
  assemble(beorn_yard)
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
  notice = function(room) beorn_notices(room) end,
  is_hushed = function(room) return room == beorn_yard and parts_told < PARTS_OF_TALE end,
  memoir = function()
    return cakes_were_spoilt and "Beornnál kalácsot sütöttünk az útra, és a feléről jobb nem beszélni."
      or beorn_was_bored and "Beornt megvárattuk a mesével, ezért a mézét csak nézhettük."
      or "Beornhoz kettesével mentünk be, és a kalácsából a kecskének sem jutott."
  end,
  hint = function()
    if not bees_are_calm then
      give_hint(
        "Keleten a méheket kell lecsendesíteni.",
        "A ligetben talált tapló füstöl, Bofur pedig tud altatódalt.",
        "A méhlegelőn: Bofur, énekelj."
      )
    elseif parts_told < PARTS_OF_TALE then
      give_hint(
        "Egyszerre legföljebb ketten menjetek be, és csak füttyszóra. Bombur kettőnek számít.",
        "Bilbó menjen előre, és füttyentsen. A következőket be is lehet hívni.",
        "A kapuban: mindenki, maradj itt; é; füttyents; Fili, gyere; füttyents; Kili, gyere."
      )
    else
      beorn_house_hint()
    end
  end,
}

-- The bees

---@param text string
---@return boolean|nil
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
    return refuse("Szikra kellene hozzá.")
  end
end)

before("examine", giant_bees, function()
  if bees_are_calm then return handled("Szuszognak a virágokon, és a lábuk is lelóg.") end
end)

verb("fumigate", function(actor)
  if bees_are_calm and location(actor) == bee_meadow then return refuse("A méhek már alszanak. Hadd aludjanak.") end
  if actor == bofur and location(actor) == bee_meadow then return perform("sing") end
  if can_reach(actor, tinder_fungus) then return perform("light", tinder_fungus) end
  return refuse("Ahhoz kellene valami, ami jól füstöl.")
end)

before("smash", tinder_fungus, function() return perform("take", tinder_fungus) end)

before("blow", giant_bees, function() return perform("fumigate") end)

after("light", tinder_fungus, smoke_bees)

on_enter(bee_meadow, smoke_bees)

before("sing", bee_meadow, function(actor)
  if bees_are_calm then return end
  if actor ~= bofur then
    return refuse("A zúgás ingerültebb lesz. A dallal nem volna baj, de a méheknek jó a fülük.")
  end
  play_tune(tune("g4 e4 g4 e4 f4 e4 d4:2 f4 d4 f4 d4 e4 d4 c4:2"))
  return calm_bees(
    "{actor} halkan {rákezd}:\n„Tente, tente, kicsi raj,\ntele a kas, semmi baj.\nCsukd be szárnyad, kis bogár,\n"
      .. "holnap is lesz napsugár.”\nA méhek sorra elülnek a virágokon."
  )
end)

before("go", bee_meadow, function()
  if direction() == "east" and not bees_are_calm then
    return refuse("A méhek fallá állnak össze az ösvény fölött. Amíg ébren vannak, itt nem jut át senki.")
  end
end)

-- The tale

on_enter(hedge_gate, function()
  if plan_is_told then return end
  plan_is_told = true
  set_leader(gandalf, nil)
  move(gandalf, beorn_yard)
  round_up(hedge_gate, "Gandalf addig vár a kapuban, amíg az utolsó törp is oda nem ér.")
  if bearer(tinder_fungus) then
    move(tinder_fungus, nil)
    tell_all("A taplót Gandalf az árokba dobatja: Beorn méheinek a füstjével nem illik beállítani.")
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

---@param text string
local function turn_out(text)
  tell_all(text)
  tell_all(
    "Mind a kapun kívül találjátok magatokat. -- Elölről -- szól ki Gandalf. -- Bilbó jön, a többi vár a füttyre."
  )
  parts_told, guests_counted, is_signalled = 0, 0, false
  for hero in heroes() do
    place_hero(hero, hedge_gate)
  end
end

on_enter(beorn_yard, function(actor)
  if parts_told == PARTS_OF_TALE or not is_hero(actor) then return end
  if guests_in_yard() - guests_counted > 2 then
    return turn_out("-- Ez nem vendégség, ez sáskajárás! -- bömböli Beorn.")
  end
  if parts_told > 0 and not is_signalled then return end
  parts_told, is_signalled, beorn.pressure = parts_told + 1, false, nil
  if parts_told == 1 then
    tell("-- …szóval ketten-hárman keltünk át a hegyen -- meséli Gandalf --, és a barlang fala egyszer csak megnyílt.\n"
      .. "-- És mi volt mögötte? -- kérdi Beorn. Gandalf köhint, és a kapu felé sandít.")
  elseif parts_told == 2 then
    tell_all("-- Még vendég? Mindegy, mi volt a fal mögött?\n-- Koboldok. De mi öten-hatan kivágtuk magunkat, és akkor "
      .. "felüvöltött valami -- mondja Gandalf, és megint köhint.")
  else
    play_scene("beorn_tale")
  end
end)

---@return boolean|nil
local function whistle()
  if parts_told == PARTS_OF_TALE then return end
  guests_counted, is_signalled = guests_in_yard(), true
  tell("{actor} {füttyent} egyet, mintha csak a rigóknak szólna.")
  tell_in(hedge_gate, "Füttyszó az udvarból: mehet a következő kettő.")
  for page = 1, 4 do
    if location(page_owner(page)) == hedge_gate then
      say("(A kint várakozókhoz: ablak {#1:digits}.)", page)
      break
    end
  end
  return true
end

before("shout", beorn_yard, whistle)

before("whistle", beorn_yard, whistle)

before("wave", beorn_yard, whistle)

before("listen", beorn_yard, function()
  if parts_told < PARTS_OF_TALE then return refuse("Gandalf addig köhécsel, amíg új vendég nem jön.") end
end)

before("go", beorn_yard, function()
  if parts_told < PARTS_OF_TALE then return refuse("-- Mese közben nem mászkálunk -- mordul Beorn.") end
end)

-- Gandalf can spin the tale out only so long, and outside the cover is being eaten.
local function tale_drags()
  local time = press(beorn, 1)
  if time == 2 then
    tell_in(beorn_yard, "Gandalf {cycle|az időjárásra tér ki|a pipáját kezdi tisztogatni}. Beorn a fejszéjét nézegeti.")
    tell_in(hedge_gate, "Egy birka {cycle|legelni kezdi a laput a fejetek fölül|újabb lapulevelet húz le rólatok}.")
  elseif time == PATIENCE - 1 then
    tell_in(beorn_yard, "-- Lesz ennek folytatása? -- kérdi Beorn, és {cycle|ásít|fölvesz egy hasábot}.")
    tell_in(hedge_gate, "A lapu fogytán van. {cycle|Bombur már félig kilátszik|Már a csuklyák is kilátszanak}.")
  elseif time == PATIENCE + 1 and not beorn_was_bored then
    beorn_was_bored = true
    tell_all(
      "Beorn megunja, és fölhasogat egy öl fát. -- A mesét végighallgatom -- mondja. -- De aki megvárat, az nem kap "
        .. "mézet a vacsorához."
    )
  end
end

BEATS[7] = function()
  if parts_told > 0 and parts_told < PARTS_OF_TALE then tale_drags() end
  morning_beat()
end
