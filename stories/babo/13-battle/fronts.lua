-- The three places where the beacon can be lost. Who stands at each, and with what, decides whether it holds.

local ENOUGH = 5
local SECONDS_BETWEEN_WAVES = 45
local BREACHES_TO_LOSE_CAMP = 6

local wave = 0
local breaches = 0
local has_trench = false
local bats_are_charmed = false

---The goblins got among the tents before the eagles came.
camp_was_overrun = false

---Against a crowd weight counts, and against one warg at a time, the blow.
---@param hero Thing
---@param post Room
---@return integer
local function worth(hero, post)
  local points = 1
  if hero == bilbo or hero == ori or hero == oin then
    points = 0
  elseif hero == dwalin or post == dale_ford and (hero == bombur or hero == dori) then
    points = 3
  elseif hero == gloin or hero == bifur or hero == dori then
    points = 2
  end
  if post == dale_ford then
    if contains(hero, great_shield) then points = points + 2 end
  else
    if contains(hero, boar_spear) or contains(hero, orcrist) then points = points + 2 end
    if contains(hero, lantern) and is(lantern, "lit") then points = points + (hero == gloin and 3 or 1) end
  end
  return hero.is_hurt and math.max(points - 2, 0) or points
end

---The dwarf who is worth most at a post.
---@param post Room
---@param other_than? Thing
---@return Thing|nil
function keeper_of(post, other_than)
  local best = nil
  for hero in heroes() do
    if hero ~= bilbo and hero ~= other_than and location(hero) == post then
      if not best or worth(hero, post) > worth(best, post) then best = hero end
    end
  end
  return best
end

---There is room for two on the ford, and for one in the gorge.
---@param post Room
---@return integer
local function strength_of(post)
  local first = keeper_of(post)
  if not first then return 0 end
  local total = worth(first, post) + (stores_are_saved and 1 or 0)
  if post == narrow_gorge then return total + (has_trench and 2 or 0) end
  local second = keeper_of(post, first)
  return total + (second and worth(second, post) or 0) + (smaug_knows_lake and -1 or 0)
    + (holder(black_arrow) == bard and 1 or 0)
end

---@param post Room
---@return boolean
function is_held(post)
  return strength_of(post) >= ENOUGH
end

---@return boolean
function bats_are_kept_off()
  local slinger = bearer(sling)
  return holder(wounded_archer) == beacon_tower or bats_are_charmed and location(bofur) == beacon_tower
    or (slinger == bilbo or slinger == balin or slinger == nori) and location(slinger) == beacon_tower
end

---How a post would fare, as anyone can see who looks at it.
---@param post Room
---@return string # with its keeper as {1}
function report_on(post)
  local keeper, is_ford = keeper_of(post), post == dale_ford
  if not keeper then
    return is_ford and "A gázlót nem őrzi senki: a koboldok száraz lábbal járnak át rajta."
      or "A szorost nem őrzi senki: a vargok libasorban ügetnek át rajta."
  end
  if is_held(post) then
    return is_ford and "A gázlón {1} úgy {áll}, mint a hídpillér. A roham kettéválik, és elviszi a víz."
      or "A szorosban {1} {vár}. Az első varg megpróbálja, a többi tanul belőle."
  end
  if keeper.is_hurt then return "{1} sebesülten {küszködik}, és lépésről lépésre {hátrál}." end
  if worth(keeper, post) < 2 then
    return "{1} bátran {kiáll}, de az első lökéstől hanyatt {esik}. Ide más fajta törp kell."
  end
  return is_ford and "A gázlón {1} {bír:def} a nyomást, de a hely kettőre széles, és a dárdák ellen nincs mi mögé "
    .. "állni."
    or "A szorosban {1} keményen {üt}, de a vargok nekifutásból ugranak, és messzebbről harapnak, mint ameddig egy "
      .. "fejsze elér."
end

function count_breach()
  breaches = math.min(breaches + 1, BREACHES_TO_LOSE_CAMP + 1)
  if breaches == BREACHES_TO_LOSE_CAMP - 2 then
    tell_all("Ami átjutott, az már a tábor szélén jár. A tóvárosiak evezővel állnak a gyerekek elé.")
  elseif breaches == BREACHES_TO_LOSE_CAMP then
    camp_was_overrun = true
    tell_all(
      "A koboldok betörnek a sátrak közé, és fölgyújtják a téli takarókat. Dáin száz emberét küldi vissza, hogy "
        .. "kiverjék őket, és Thorin mellett megritkul a sor."
    )
    if holder(wounded_archer) == allied_camp then
      move(wounded_archer, nil)
      tell_all("A sebesült íjászt a nagyapja vonszolja el a tűz mellől, senki sem látja, hová.")
    end
  end
end

function begin_waves()
  move(great_shield, allied_camp)
  move(boar_spear, allied_camp)
  move(sling, allied_camp)
  start_timer("wave", SECONDS_BETWEEN_WAVES, true)
end

---The full report is told once, and only a word of it while nothing changes.
---@param post Room
local function tell_outcome(post)
  local report, keeper = report_on(post), keeper_of(post)
  if report ~= post.last_report or keeper ~= post.last_keeper then
    post.last_report, post.last_keeper = report, keeper
    return tell_all(report, keeper)
  end
  tell_all(
    is_held(post) and "{1} {cycle|most is tart|ezt is kiállja|nem enged|a tiétek marad|megint falnak bizonyul}."
      or "{1} {cycle|most sem tart|megint átereszti őket|ezúttal is enged|tárva-nyitva áll|rostának bizonyul}.",
    post
  )
end

-- Drums, horns, bats, and round again.
timer("wave", function()
  if chapter ~= 13 or scene_played("eagles_return") then return stop_timer("wave") end
  wave = wave % 3 + 1
  if wave == 3 then
    tell_in(
      beacon_tower, bats_are_kept_off() and "{cycle|A denevérek a toronyra csapnak, aztán szétrebbennek.|A denevérek "
        .. "megint nekifutnak a toronynak, és megint meggondolják.|A fekete felhő kettéválik a torony előtt.|Egy raj a "
        .. "máglya fölé kanyarodik, de nem mer leszállni.|A denevérek nagy ívben kerülik a tornyot.}" or "{cycle|"
          .. "Denevérek lepik el a tornyot, és nedves szárnnyal csapkodják a rőzsét.|Megint denevérek ülnek a "
          .. "máglyára, és csöpög róluk a pára.|A torony elsötétül a bőrszárnyaktól.|Denevérek vágódnak a rőzsének, "
          .. "százával.|A raj visszajön, és végigveri a máglyát.}"
    )
    return tell_in(battle_plain, "{cycle|A denevérek felhője a toronyra ereszkedik. Utána mindig a dobok jönnek.|A "
      .. "torony eltűnik a denevérek között. A dobosok már emelik a verőt.|Odafent megint a denevéreké a torony. Most "
      .. "a dobok következnek.|Fekete örvény csavarodik a torony köré. A folyónál készülődnek.|A denevérek a toronyra "
      .. "zúdulnak, és Bolg a gázló felé int.}")
  end
  local post = wave == 1 and dale_ford or narrow_gorge
  tell_all(wave == 1 and "{cycle|Dobok: roham indul a gázló ellen.|Megint a dobok, a gázló felől.|A folyónál "
    .. "fölpörögnek a dobok.|Dobpergés, és a koboldok újra a gázlónak futnak.|A gázlónál fölcsap a víz: jön a "
    .. "következő roham.}"
    or "{cycle|Kürt szól: a vargok a szorosnak rontanak.|Újra a kürt, és vonítás a szoros felől.|A szirtek közt "
      .. "fölharsan a kürt.|Kürtszó: a falka megint a szorosba tódul.|A szorosból karmok csikorgása hallik, és "
      .. "mögöttük a kürt.}")
  tell_outcome(post)
  if not is_held(post) then count_breach() end
end)

---@param actor Thing
---@param room Room
local function take_post(actor, room)
  if not battle_is_joined() or not is_hero(actor) or actor == bilbo or leader(actor) then return end
  if keeper_of(room) == actor then
    say(
      is_held(room) and "{actor} {megvet:def} a {actor?lábadat|lábát}. Itt nem megy át senki." or "{actor} "
        .. "{megvet:def} a {actor?lábadat|lábát}, de ez így kevés lesz."
    )
  end
end

on_enter(dale_ford, take_post)

on_enter(narrow_gorge, take_post)

before("dig", narrow_gorge, function(actor)
  if has_trench then return refuse("Az árok kész, mélyebb már csak kút lehetne.") end
  if actor ~= bifur then return refuse("{actor} {kapar} egy kicsit. Csupa kő: ebben meg kellene találni az eret.") end
  has_trench = true
  tell_and_report(
    "{actor} {megtalál:def} a kő erét, és keresztben {fölhasít:def} az utat. Itt több varg nem vesz lendületet."
  )
  return true
end)

before("sing", beacon_tower, function(actor)
  if actor ~= bofur then return refuse("A denevérek föl sem veszik. Ők egészen más hangokon élnek.") end
  bats_are_charmed = true
  set_leader(actor, nil)
  tell_and_report(
    "{actor} olyan magas hangot {fog}, hogy már nem is hallani. A denevérek egymásnak repülnek, és messze elkerülik "
      .. "a tornyot."
  )
  return true
end)

local SLINGING = action_set("use", "shoot", "throw_at", "shake", "attack")

before(sling, function(actor)
  if not SLINGING[action()] or not battle_is_joined() then return end
  if location(actor) ~= beacon_tower then return refuse("Páncélos koboldnak ez csak kopogás. Apróbb vadra való.") end
  if not in_hand(actor, sling) then return false end
  if actor ~= bilbo and actor ~= balin and actor ~= nori then
    return refuse("{actor} {mellélő}. Ehhez jobb szem és könnyebb kéz kell.")
  end
  tell("{actor} {leszed} egy denevért, aztán még egyet. A többi tisztes távolba húzódik.")
  return true
end)

before("give", black_arrow, function(actor, thing, target)
  if chapter ~= 13 or target ~= bard or not contains(actor, thing) then return end
  move(black_arrow, bard)
  return handled("-- Most hozod? -- kérdi Bard. Aztán a gázló felé néz. -- Jó. Lesz még helye.")
end)

-- From the tower, or with Balin's eyes from anywhere, both posts can be judged before the fire is risked.
before("scout", function(actor)
  if chapter ~= 13 or not battle_is_joined() or scene_played("eagles_return") then return end
  if actor ~= balin and location(actor) ~= beacon_tower then return end
  say(report_on(dale_ford), keeper_of(dale_ford))
  return handled(report_on(narrow_gorge), keeper_of(narrow_gorge))
end)

-- The three of them have their own battle.
---@return boolean|nil
local function stay_by_thorin()
  if chapter == 13 and battle_is_joined() and location(current_actor()) == battle_plain then
    return refuse(
      current_actor() == thorin and "Thorin Bolg felé tör, és nem néz hátra." or "{actor} a {actor?fejedet|fejét} "
        .. "{ráz:def}: ma Thorin mellett a {actor?helyed|helye}."
    )
  end
end

on_order(thorin, stay_by_thorin)

on_order(fili, stay_by_thorin)

on_order(kili, stay_by_thorin)

function hint_at_fronts()
  if not is_held(narrow_gorge) then
    give_hint(
      "A szorosban egyetlen törp fér el. Számít, hogy ki, és hogy mi van nála.",
      "Dwalin a tábori lándzsával megtartja, vagy Glóin az égő lámpással. Bifur árkot áshat elé. A sebesültet Óin "
        .. "rendbe hozza.",
      dwalin.is_hurt and "Ahol mindketten ott vannak: Óin, gyógyítsd meg Dwalint."
        or "Írd be sorban: légy Dwalin; menj a szorosba; légy Bifur; menj a szorosba; áss."
    )
    if dwalin.is_hurt then hint_as(oin, location(dwalin)) end
  elseif not is_held(dale_ford) then
    give_hint(
      "A gázlón ketten férnek el, és ott a súly számít.",
      "Bombur és Dori való oda, vagy egyikük a tábori pajzzsal. A sebesültet Óin rendbe hozza.",
      bombur.is_hurt and "Ahol mindketten ott vannak: Óin, gyógyítsd meg Bomburt."
        or dori.is_hurt and "Ahol mindketten ott vannak: Óin, gyógyítsd meg Dorit."
        or "Írd be sorban: légy Bombur; menj a gázlóra; légy Dori; menj a gázlóra."
    )
    if bombur.is_hurt or dori.is_hurt then hint_as(oin, location(bombur.is_hurt and bombur or dori)) end
  elseif not bats_are_kept_off() then
    give_hint(
      "A denevérek elvernék a lángot.",
      "Elűzi őket a sebesült íjász, ha bekötözik; Bilbó, Balin vagy Nori a parittyával; vagy Bofur a hangjával.",
      "Írd be sorban: légy Bofur; menj az őrtoronyba; énekelj."
    )
  else
    give_hint(
      "Jöhet a jelzőtűz.",
      "Glóin bármit meggyújt, de a lámpás is megteszi.",
      "Írd be sorban: légy Glóin; menj az őrtoronyba; gyújtsd meg a máglyát."
    )
  end
end
