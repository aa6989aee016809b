-- Gandalf's tale, which lets the company in by twos.

local PATIENCE = 5
---@saved 07-beorn/rules.lua:plan_is_told
local plan_is_told = false
---@saved 07-beorn/rules.lua:guests_counted
local guests_counted = 0
---@saved 07-beorn/rules.lua:is_signalled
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
  assemble(beorn_yard, true)
end)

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
  for hero in heroes() do
    set_leader(hero, nil)
  end
  tell_in(hedge_gate, "A törpök behúzódnak a lapulevelek alá.")
end)

before("whistle", hedge_gate, function()
  if tale_parts_told < PARTS_OF_TALE then return refuse("Innen hiába: a jelet az udvarról várják.") end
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
  tale_parts_told, guests_counted, is_signalled = 0, 0, false
  for hero in heroes() do
    place_hero(hero, hedge_gate)
  end
end

on_enter(beorn_yard, function(actor)
  if tale_parts_told == PARTS_OF_TALE or not is_hero(actor) then return end
  if guests_in_yard() - guests_counted > 2 then
    return turn_out("-- Ez nem vendégség, ez sáskajárás! -- bömböli Beorn.")
  end
  if tale_parts_told > 0 and not is_signalled then return end
  tale_parts_told, is_signalled, beorn.pressure = tale_parts_told + 1, false, nil
  if tale_parts_told == 1 then
    tell("-- …szóval ketten-hárman keltünk át a hegyen -- meséli Gandalf --, és a barlang fala egyszer csak megnyílt.\n"
      .. "-- És mi volt mögötte? -- kérdi Beorn. Gandalf köhint, és a kapu felé sandít.")
  elseif tale_parts_told == 2 then
    tell_all("-- Még vendég? Mindegy, mi volt a fal mögött?\n-- Koboldok. De mi öten-hatan kivágtuk magunkat, és akkor "
      .. "felüvöltött valami -- mondja Gandalf, és megint köhint.")
  else
    play_scene("beorn_tale")
  end
end)

---@return boolean|nil
local function whistle()
  if tale_parts_told == PARTS_OF_TALE then return end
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
  if tale_parts_told < PARTS_OF_TALE then return refuse("Gandalf addig köhécsel, amíg új vendég nem jön.") end
end)

before("go", beorn_yard, function()
  if tale_parts_told < PARTS_OF_TALE then return refuse("-- Mese közben nem mászkálunk -- mordul Beorn.") end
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
  if tale_parts_told > 0 and tale_parts_told < PARTS_OF_TALE then tale_drags() end
  morning_beat()
end

function tale_hint()
  give_hint(
    "Egyszerre legföljebb ketten menjetek be, és csak füttyszóra. Bombur kettőnek számít.",
    "Bilbó menjen előre, és füttyentsen. A következőket be is lehet hívni.",
    tale_parts_told == 0 and "A kapuban: mindenki, maradj itt; é; füttyents; Fili, gyere; füttyents; Kili, gyere."
      or is_signalled and "A kapuban: mindenki, maradj itt; észak." or "Az udvaron: füttyents."
  )
  if tale_parts_told == 0 then return hint_as(bilbo, hedge_gate, fili, kili) end
  if not is_signalled then return hint_as(hero_in(beorn_yard)) end
  for hero in heroes() do
    if location(hero) ~= beorn_yard then return hint_as(hero, hedge_gate) end
  end
end
